//! What a window system does for the game.

use super::pads::Pads;
use crate::host::report::Failure;
use std::time::Duration;
use tetraframe::{App, Key, Rect};

pub enum Event {
    KeyDown(Key),
    KeyUp(Key),
    /// The mouse's first button, or a finger that the system passes off as that. In pixels from
    /// the top left of the picture; a drag may leave it.
    PointerDown(i32, i32),
    PointerMove(i32, i32),
    PointerUp(i32, i32),
    /// In notches, downwards.
    Wheel(i32),
    FocusLost,
    Close,
}

/// `pixels` has `width` times `height` of them.
#[derive(Default)]
pub struct Picture {
    pub pixels: Vec<u32>,
    pub width: usize,
    pub height: usize,
}

pub trait Surface {
    /// Adds what has happened to `events`, without waiting.
    fn read(&mut self, events: &mut Vec<Event>);
    fn has_focus(&self) -> bool;
    /// The width and height in pixels.
    fn size(&self) -> (usize, usize);
    /// Covers one monitor, or undoes that.
    fn set_fullscreen(&mut self, is_on: bool);
    /// Called only for a change, since some systems count the calls.
    fn show_pointer(&mut self, is_visible: bool);
    /// Puts off the screen saver, as a key would.
    fn keep_awake(&mut self);
    /// Shows the parts of `picture` that changed, and any that the screen has lost.
    fn present(&mut self, picture: &Picture, changes: &[Rect]) -> Result<(), Failure>;
    /// As [`Port::wait`](crate::host::session::Port::wait).
    fn wait(&mut self, app: &App, pads: &Pads, limit: Duration) -> Result<(), Failure>;
}
