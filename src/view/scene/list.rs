//! The reused list that a scene is, and the two things that the view can write into.

use super::item::{Item, Paint};
use crate::blocks::unit_px;
use crate::config::Settings;
use crate::input::{Hit, Target};
use crate::raster::{BoardArea, Canvas, Colour, Rect};
use alloc::{string::String, vec::Vec};

/// Room for the busiest moment on a board of the usual size, so that play does not allocate.
const EXPECTED_ITEMS: usize = 200;
const EXPECTED_DATA: usize = 1024;
const EXPECTED_TARGETS: usize = 16;
/// A pointer is brought in to this, which is off any screen and far from overflowing.
const FARTHEST_PX: i32 = 1 << 20;

/// What a scene is laid out for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Format {
    /// Of the picture, before it is turned.
    pub size: (i32, i32),
    /// Clockwise quarter turns from the picture to the buffer.
    pub quarters: u8,
    pub background: Colour,
}

impl Format {
    pub fn bounds(self) -> Rect {
        Rect::new(0, 0, self.size.0, self.size.1)
    }

    /// The part of the buffer that a rectangle of the picture covers.
    pub fn in_buffer(self, rect: Rect) -> Rect {
        rect.intersection(self.bounds())
            .turned(self.quarters, self.size)
    }
}

/// Takes a picture from the view, back to front.
pub trait Sink {
    fn add(&mut self, area: Rect, paint: Paint, data: &[u32]);

    /// A tap in `area` means `target`.
    fn add_target(&mut self, _area: Rect, _target: Target) {}
}

pub struct Scene {
    pub format: Format,
    /// Each item has the index at which its data ends. The data starts where the last item's ended.
    items: Vec<(Rect, Paint, u32)>,
    data: Vec<u32>,
    targets: Vec<(Rect, Target)>,
}

impl Scene {
    pub fn new() -> Self {
        Self {
            format: Format::default(),
            items: Vec::with_capacity(EXPECTED_ITEMS),
            data: Vec::with_capacity(EXPECTED_DATA),
            targets: Vec::with_capacity(EXPECTED_TARGETS),
        }
    }

    /// Empties it, and makes room for so many boards.
    pub fn clear(&mut self, format: Format, boards: usize) {
        self.format = format;
        self.items.clear();
        self.items.reserve(boards * EXPECTED_ITEMS);
        self.data.clear();
        self.targets.clear();
    }

    fn item(&self, index: usize) -> Option<Item<'_>> {
        let &(area, paint, end) = self.items.get(index)?;
        let start = index
            .checked_sub(1)
            .map_or(0, |before| self.items[before].2);
        let data = &self.data[start as usize..end as usize];
        Some(Item { area, paint, data })
    }

    fn items(&self, from: usize) -> impl Iterator<Item = Item<'_>> {
        (from..).map_while(|index| self.item(index))
    }

    /// Paints the part of the buffer that `canvas` is, whose top left is at `corner` of the whole.
    pub fn paint(&self, canvas: &mut Canvas<'_>, corner: (i32, i32), settings: &Settings) {
        let format = self.format;
        let canvas = &mut canvas.showing(format.size, format.quarters, corner);
        let hides_all = |item: Item<'_>| item.is_opaque() && canvas.is_inside(item.area);
        let lowest = (0..self.items.len()).rfind(|&index| self.item(index).is_some_and(hides_all));
        if lowest.is_none() {
            canvas.fill(format.bounds(), format.background);
        }
        for item in self.items(lowest.unwrap_or(0)) {
            if canvas.shows(item.bounds()) {
                item.paint(canvas, settings);
            }
        }
    }

    /// Tells each rectangle of the buffer where this may look other than `old`.
    pub fn differences(&self, old: &Self, mut tell: impl FnMut(Rect)) {
        let mut tell = |rect| tell(self.format.in_buffer(rect));
        if self.format != old.format {
            return tell(self.format.bounds());
        }
        // Items that both have, in the same order, paint the same. All others are damage.
        let mut next_old = 0;
        for item in self.items(0) {
            let Some(gone) = old.items(next_old).position(|known| known.is_like(&item)) else {
                tell(item.bounds());
                continue;
            };
            for known in old.items(next_old) {
                if known.is_like(&item) {
                    item.differences(&known, &mut tell);
                    break;
                }
                tell(known.bounds());
            }
            next_old += gone + 1;
        }
        old.items(next_old).for_each(|known| tell(known.bounds()));
    }

    /// Back to front, where each text, plain fill and board is, and what a text says.
    pub fn outline(&self) -> Vec<(Rect, Option<String>)> {
        let part = |item: Item<'_>| match item.paint {
            Paint::Text { .. } => Some((item.area, Some(item.chars().collect()))),
            _ => item.is_opaque().then_some((item.area, None)),
        };
        self.items(0).filter_map(part).collect()
    }

    /// Back to front, each text that is in sight and its place in the buffer.
    pub fn texts(&self) -> Vec<(Rect, String)> {
        let mut texts: Vec<(Rect, String)> = Vec::new();
        let mut follows_letter = false;
        for item in self.items(0) {
            let Paint::Text { scale, .. } = item.paint else {
                continue;
            };
            // A word in many colours is drawn a letter at a time.
            let is_letter = item.data.len() == 1;
            let leads_up = |area: &Rect| {
                area.y == item.area.y && (0..=scale).contains(&(item.area.x - area.right()))
            };
            match texts.last_mut() {
                Some((area, text)) if is_letter && follows_letter && leads_up(area) => {
                    *area = area.union(item.area);
                    text.extend(item.chars());
                }
                _ => texts.push((item.area, item.chars().collect())),
            }
            follows_letter = is_letter;
        }
        texts.retain_mut(|(area, _)| {
            *area = self.format.in_buffer(*area);
            !area.is_empty()
        });
        texts
    }

    /// Where the boards are, unless the picture is turned.
    pub fn boards(&self) -> Vec<BoardArea> {
        let board = |item: Item<'_>| match item.paint {
            Paint::Board(blocks) if self.format.quarters == 0 => Some(BoardArea {
                area: item.area,
                cell_px: blocks.cell_px,
                border_px: unit_px(blocks.cell_px),
            }),
            _ => None,
        };
        self.items(0).filter_map(board).collect()
    }

    /// Back to front.
    pub fn targets(&self) -> &[(Rect, Target)] {
        &self.targets
    }

    /// The pixel of the picture that is at (x, y) of the buffer, and what is there.
    pub fn hit(&self, x: i32, y: i32) -> Hit {
        let near = |px: i32| px.clamp(-FARTHEST_PX, FARTHEST_PX);
        let buffer = self.format.in_buffer(self.format.bounds());
        let back = (4 - self.format.quarters) % 4;
        let pixel = Rect::new(near(x), near(y), 1, 1).turned(back, (buffer.width, buffer.height));
        let hit = self.targets.iter().rfind(|(area, _)| area.overlaps(pixel));
        Hit {
            at: (pixel.x, pixel.y),
            target: hit.map(|hit| hit.1),
            area: hit.map_or(pixel, |hit| hit.0),
        }
    }
}

impl Sink for Scene {
    fn add(&mut self, area: Rect, paint: Paint, data: &[u32]) {
        self.data.extend_from_slice(data);
        self.items.push((area, paint, self.data.len() as u32));
    }

    fn add_target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }
}

/// Compares a picture with a scene as it is drawn, and keeps none of it.
pub struct Comparison<'a> {
    scene: &'a Scene,
    count: usize,
    differs: bool,
}

impl<'a> Comparison<'a> {
    pub fn with(scene: &'a Scene) -> Self {
        Self {
            scene,
            count: 0,
            differs: false,
        }
    }

    pub fn differs(&self) -> bool {
        self.differs || self.count != self.scene.items.len()
    }
}

impl Sink for Comparison<'_> {
    fn add(&mut self, area: Rect, paint: Paint, data: &[u32]) {
        self.differs |= self.scene.item(self.count) != Some(Item { area, paint, data });
        self.count += 1;
    }
}
