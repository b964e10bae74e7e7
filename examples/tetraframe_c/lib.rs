//! The game for C. `tetraframe.h` says what each function does and what its caller must see to.
//!
//! The browser's host is built on `boundary`, `app` and `input` too.
#![allow(clippy::missing_safety_doc, reason = "the header has the contract")]

mod app;
mod boundary;
mod events;
mod game;
mod hosting;
mod input;
mod matches;
mod settings;
mod storage;
