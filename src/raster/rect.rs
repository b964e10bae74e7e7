#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Smaller by `by` on every side; larger if that is negative.
    pub fn inset(self, by: i32) -> Self {
        Self::new(
            self.x + by,
            self.y + by,
            self.width - 2 * by,
            self.height - 2 * by,
        )
    }

    /// Where this lands when the `(width, height)` space around it turns clockwise.
    pub fn turned(self, quarters: u8, (width, height): (i32, i32)) -> Self {
        match quarters {
            0 => self,
            1 => Self::new(height - self.bottom(), self.x, self.height, self.width),
            2 => Self::new(
                width - self.right(),
                height - self.bottom(),
                self.width,
                self.height,
            ),
            _ => Self::new(self.y, width - self.right(), self.height, self.width),
        }
    }
}
