//! The `tetraframe` command: a thin host around the library.
#![deny(unsafe_code)]

mod host;

fn main() -> std::process::ExitCode {
    // minifb crashes when XMODIFIERS names an input method that is not running.
    #[cfg(feature = "window")]
    #[allow(unsafe_code)]
    // SAFETY: no other thread exists yet.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
    host::main()
}
