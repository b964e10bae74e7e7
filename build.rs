//! Leaves the unwind tables out of the Linux release binary. It aborts on a panic and has no
//! symbols for a backtrace, so they are a tenth of its size for nothing.

use std::{env, fs, path::Path};

const SCRIPT: &str =
    "SECTIONS { /DISCARD/ : { *(.eh_frame) *(.gcc_except_table*) } } INSERT AFTER .text;\n";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let var = |name| env::var(name).unwrap_or_default();
    let shipped =
        var("CARGO_CFG_TARGET_OS") == "linux" && var("OPT_LEVEL") == "z" && var("DEBUG") == "false";
    // Other linkers, such as mold, do not read this script.
    let default_linker =
        var("RUSTC_LINKER").is_empty() && !var("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if shipped && default_linker {
        let script = Path::new(&var("OUT_DIR")).join("no-unwind-tables.ld");
        fs::write(&script, SCRIPT).expect("OUT_DIR is writable");
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
        println!("cargo::rustc-link-arg-bins=-Wl,--no-eh-frame-hdr");
    }
}
