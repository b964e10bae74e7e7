//! The `tetraframe` command: a thin host around the library.
#![deny(unsafe_code)]
// Explorer opens no console window for a program of this kind.
#![cfg_attr(all(feature = "window", not(test)), windows_subsystem = "windows")]

#[allow(
    dead_code,
    reason = "this is the library's module, and only embedders use some of it"
)]
mod folder;
mod host;

// What `folder` takes from the root of its crate.
use tetraframe::{App, Change, Error, Request, Settings};

fn main() -> std::process::ExitCode {
    host::main()
}
