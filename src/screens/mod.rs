//! The screens. Each is one file or folder, with its state, its behaviour and its picture.

pub mod attract;
pub mod demo;
mod games;
mod help;
pub mod join;
pub mod play;
mod results;
mod scores;
mod settings;
pub mod title;
pub mod viewer;

#[cfg(test)]
#[path = "../../docs/screen.rs"]
#[expect(dead_code, reason = "the manual's sample is only compiled")]
mod sample;
