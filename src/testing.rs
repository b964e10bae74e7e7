//! What only this crate's tests and benchmarks need. None of it is promised.

use crate::app::App;
use crate::play::Match;
use crate::raster::Rect;
use alloc::{format, string::String, vec::Vec};

pub use crate::bot::{FEATURES, FIERCE, Weights};

/// The texts, fills and boards of the picture last drawn, back to front, each with its left, top,
/// right and bottom edge.
pub fn outline(app: &App) -> Vec<([i32; 4], Option<String>)> {
    let parts = app.display.shown.outline().into_iter();
    parts.map(|(area, text)| (edges(area), text)).collect()
}

/// What can be tapped in the picture last drawn, back to front, each with its edges and its kind.
pub fn targets(app: &App) -> Vec<([i32; 4], String)> {
    let targets = app.display.shown.targets().iter();
    targets
        .map(|(area, target)| (edges(*area), format!("{target:?}")))
        .collect()
}

fn edges(area: Rect) -> [i32; 4] {
    [area.x, area.y, area.right(), area.bottom()]
}

/// Has a seat's bot do its work for the next tick now, so that the work can be timed.
pub fn think(round: &mut Match, seat: usize) {
    round.round.seat_mut(seat).think();
}

/// Has a seat's bot try other weights than its level's.
pub fn set_weights(round: &mut Match, seat: usize, weights: Weights) {
    round.round.seat_mut(seat).set_weights(weights);
}
