/// Pixels that [`App::draw_changes`](crate::App::draw_changes) painted, counted from the top left
/// of the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    /// The left edge.
    pub fn x(&self) -> usize {
        self.x as usize
    }

    /// The top edge.
    pub fn y(&self) -> usize {
        self.y as usize
    }

    /// The width, which is never 0.
    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// The height, which is never 0.
    pub fn height(&self) -> usize {
        self.height as usize
    }

    pub(crate) const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }

    fn between(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, right - left, bottom - top)
    }

    pub(crate) fn middle_x(self) -> i32 {
        self.x + self.width / 2
    }

    pub(crate) fn middle_y(self) -> i32 {
        self.y + self.height / 2
    }

    pub(crate) fn with_width(self, width: i32) -> Self {
        Self { width, ..self }
    }

    pub(crate) fn with_height(self, height: i32) -> Self {
        Self { height, ..self }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub(crate) fn area(self) -> i64 {
        i64::from(self.width) * i64::from(self.height)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self::between(
            self.x.min(other.x),
            self.y.min(other.y),
            self.right().max(other.right()),
            self.bottom().max(other.bottom()),
        )
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self::between(
            self.x.max(other.x),
            self.y.max(other.y),
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        )
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width, self.height)
    }

    /// A rectangle of this size with the same middle.
    pub(crate) fn centred(self, width: i32, height: i32) -> Self {
        let (dx, dy) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::new(self.x + dx, self.y + dy, width, height)
    }

    /// Splits the rectangle into a top part of this height, and the rest.
    pub(crate) fn split_at(self, height: i32) -> (Self, Self) {
        let rest = Self::new(self.x, self.y + height, self.width, self.height - height);
        (self.with_height(height), rest)
    }

    /// One square of a grid that starts at the rectangle's top left.
    pub(crate) fn cell(self, side: i32, (column, row): (i32, i32)) -> Self {
        Self::new(self.x + column * side, self.y + row * side, side, side)
    }

    /// Smaller by `by` on every side; larger if that is negative.
    pub(crate) fn inset(self, by: i32) -> Self {
        Self::new(
            self.x + by,
            self.y + by,
            self.width - 2 * by,
            self.height - 2 * by,
        )
    }

    /// Where the rectangle lands when the `(width, height)` space around it turns clockwise.
    pub(crate) fn turned(self, quarters: u8, (width, height): (i32, i32)) -> Self {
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
