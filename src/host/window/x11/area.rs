//! A rectangle as X counts it.

use tetraframe::Rect;

#[derive(Clone, Copy)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    /// Xlib gives a size as signed, though none is negative.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width: width as u32,
            height: height as u32,
        }
    }

    pub fn size(self) -> (usize, usize) {
        (self.width as usize, self.height as usize)
    }

    pub fn right(self) -> i32 {
        self.x + self.width as i32
    }

    pub fn holds_middle_of(self, other: Self) -> bool {
        let x = other.x + other.width as i32 / 2;
        let y = other.y + other.height as i32 / 2;
        (self.x..self.right()).contains(&x) && (self.y..self.y + self.height as i32).contains(&y)
    }

    /// An area of this size in the middle of `self`.
    pub fn centred(self, (width, height): (usize, usize)) -> Self {
        let (width, height) = (width as u32, height as u32);
        Self {
            x: self.x + self.width.saturating_sub(width) as i32 / 2,
            y: self.y + self.height.saturating_sub(height) as i32 / 2,
            width,
            height,
        }
    }
}

impl From<&Rect> for Area {
    fn from(rect: &Rect) -> Self {
        Self {
            x: rect.x() as i32,
            y: rect.y() as i32,
            width: rect.width() as u32,
            height: rect.height() as u32,
        }
    }
}
