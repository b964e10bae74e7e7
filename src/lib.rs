//! A falling-block game that draws into a `u32` pixel buffer. The library is `no_std` with `alloc`:
//! it has no clock, no files and no window. There are three ways in.
//!
//! **The logic alone**, with a renderer or an agent of your own: [`Game`]. A [`Match`] records games and
//! sets two against each other, and [`Bot`] plays them.
//!
//! ```
//! use tetraframe::{Button, Cell, Game, Mode, Setup};
//!
//! let mut game = Game::new(&Setup::new(Mode::Classic).seed(7))?;
//! game.press(Button::Drop);
//! game.release(Button::Drop);
//! game.tick();
//! assert!((0..12).any(|x| matches!(game.cell(x, 19), Cell::Locked(_))));
//! # Ok::<(), tetraframe::Error>(())
//! ```
//!
//! **Pixels**: [`draw_board`] and [`draw_screen`] paint a [`Canvas`] over your own buffer. For an LED wall
//! there is [`Style::flat`], and for a microcontroller [`Canvas::strip`]. A unit test takes a [`Picture`].
//!
//! ```
//! use tetraframe::{Game, Mode, Picture, Setup, Style};
//!
//! let game = Game::new(&Setup::new(Mode::Classic))?;
//! let picture = Picture::of_board(&game, &Style::default());
//! assert_eq!(picture.pixel(120, 200), 0x2a2a2a); // where two lines of the net cross
//! # Ok::<(), tetraframe::Error>(())
//! ```
//!
//! **The whole product**, inside your own loop: [`App`], with [`Settings`] and [`Request`], and
//! [`Synth`] for its sound.
//!
//! The feature `std` adds `Folder`, which stores an app's files on disk. The other features serve only
//! the binary. With `default-features = false`, fastrand is the one dependency.
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod app;
mod audio;
mod blocks;
mod bot;
#[doc(hidden)]
pub mod cli;
mod clock;
mod config;
mod error;
#[cfg(feature = "std")]
mod folder;
mod game;
mod input;
mod lessons;
mod locale;
mod play;
mod prose;
mod raster;
mod replay;
mod screens;
mod storage;
mod table;
#[doc(hidden)]
pub mod testing;
mod text;
mod ui;
mod view;

pub use app::{App, HighScore};
pub use audio::Synth;
pub use blocks::{Style, draw_board};
pub use bot::Bot;
pub use config::Settings;
pub use error::Error;
#[cfg(feature = "std")]
pub use folder::Folder;
pub use game::{
    Button, Cell, Event, Game, Lock, Mode, Piece, Placement, Position, Setup, Spin, Stats, Status,
};
pub use input::Key;
pub use play::Match;
pub use raster::{Canvas, Picture, Rect};
pub use replay::Replay;
pub use storage::{Change, Reason, Request, Summary, backup};
pub use ui::AppEvent;
pub use view::draw_screen;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingManual;

#[cfg(doctest)]
#[doc = include_str!("../docs/testing.md")]
struct TestingManual;

#[cfg(doctest)]
#[doc = include_str!("../docs/agents.md")]
struct AgentsManual;

#[cfg(doctest)]
#[doc = include_str!("../docs/sound.md")]
struct SoundManual;
