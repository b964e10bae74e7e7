//! The screens. Each is one file or folder, with its state, its behaviour and its picture.
//! `challenge` is what play hands on to the results.

pub mod attract;
mod challenge;
pub mod demo;
mod games;
mod help;
pub mod join;
pub mod keep;
pub mod learn;
pub mod play;
mod prize;
mod progress;
mod results;
pub mod scoreboard;
mod scores;
mod settings;
pub mod staff;
pub mod title;
pub mod viewer;

#[cfg(test)]
#[path = "../../docs/screen.rs"]
#[expect(dead_code, reason = "the manual's sample is only compiled")]
mod sample;
