use crate::raster::Rect;
use alloc::vec::Vec;

/// Each rectangle costs a pass over the scene, and its host a transfer.
const MAX_RECTS: usize = 16;

/// What must be painted again, as a few rectangles that do not overlap.
pub struct Damage {
    rects: Vec<Rect>,
}

impl Damage {
    pub fn new() -> Self {
        Self {
            rects: Vec::with_capacity(MAX_RECTS),
        }
    }

    pub fn clear(&mut self) {
        self.rects.clear();
    }

    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }

    pub fn add(&mut self, mut rect: Rect) {
        if rect.is_empty() {
            return;
        }
        while let Some(index) = self.to_merge_with(rect) {
            rect = rect.union(self.rects.swap_remove(index));
        }
        self.rects.push(rect);
    }

    /// One that `rect` overlaps or continues or, if there is no room, the cheapest one to join.
    fn to_merge_with(&self, rect: Rect) -> Option<usize> {
        let (mut cheapest, mut least_waste) = (0, i64::MAX);
        for (index, known) in self.rects.iter().enumerate() {
            let waste = known.union(rect).area() - known.area() - rect.area();
            if waste == 0 || known.overlaps(rect) {
                return Some(index);
            }
            if waste < least_waste {
                (cheapest, least_waste) = (index, waste);
            }
        }
        (self.rects.len() == MAX_RECTS).then_some(cheapest)
    }
}
