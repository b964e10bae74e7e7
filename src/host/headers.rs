//! For tests: has a C compiler hold our numbers against the kernel's headers.

use std::io::Write;
use std::process::{Command, Stdio};

/// Each pair is an expression in C and the value that we take it to have.
///
/// `ABI_CC` names the compiler when the test runs under emulation of another machine.
pub fn assert_agree(headers: &[&str], pairs: &[(&str, usize)]) {
    let mut source = String::from("#include <stddef.h>\n");
    for header in headers {
        source += &format!("#include <{header}>\n");
    }
    for (theirs, ours) in pairs {
        source += &format!("_Static_assert({theirs} == {ours}u, \"{theirs}\");\n");
    }
    let compiler = std::env::var("ABI_CC").unwrap_or("cc".into());
    let mut child = Command::new(compiler)
        .args(["-fsyntax-only", "-xc", "-"])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(source.as_bytes()).unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
}
