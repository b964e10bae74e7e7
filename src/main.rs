//! The `tetraframe` command: a thin host around the library.
#![deny(unsafe_code)]
// Explorer opens no console window for a program of this kind.
#![cfg_attr(all(feature = "window", not(test)), windows_subsystem = "windows")]

mod host;

fn main() -> std::process::ExitCode {
    host::main()
}
