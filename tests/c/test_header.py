"""Holds the header to the library: the Rust source is put into C, and the compiler compares the two."""

import pathlib
import re
import subprocess
import unittest

from interface import HEADER, LIBRARY, SOURCE, Header

RUST = "\n".join(file.read_text() for file in SOURCE.glob("*.rs"))
# What each release has promised. These files are never edited.
RELEASED = list((pathlib.Path(__file__).parent / "released").glob("*.h"))
C_TYPES = {
    "": "void",
    "c_char": "char",
    "c_int": "int",
    "c_void": "void",
    "i16": "int16_t",
    "i32": "int32_t",
    "u8": "uint8_t",
    "u32": "uint32_t",
    "u64": "uint64_t",
    "usize": "size_t",
    "Text": "const char *",
    "Read": "tetraframe_read_fn",
    "Write": "tetraframe_write_fn",
    "Host": "tetraframe_app",
    **{name: f"tetraframe_{name.lower()}" for name in ("Settings", "Game", "Match")},
    **{f"{name}Handle": f"tetraframe_{name.lower()} *" for name in ("App", "Settings", "Game", "Match")},
    **{f"C{name}": f"tetraframe_{name.lower()}" for name in ("Event", "State", "Placement")},
}


def in_c(kind):
    for pattern, form in [
        (r"(?:Option|Handle)<(.*)>", "{}"),
        (r"(?:Out|Box)<(.*)>|\*mut (.*)", "{} *"),
        (r"\*const (.*)", "{} const *"),
    ]:
        if match := re.fullmatch(pattern, kind):
            return form.format(in_c(match[match.lastindex]))
    return C_TYPES[kind]


def declaration(name, parameters, answer):
    kinds = [in_c(kind.strip()) for kind in re.findall(r"\w+: ([^,]+)", parameters)]
    return f"{in_c(answer)} {name}({', '.join(kinds) or 'void'});"


def rust_in_c(header):
    """Declarations that conflict with the header's, and assertions that fail, where the two differ."""
    signature = r"\(([^)]*)\)(?: -> ([^{;]*[^{; ]))?"
    for name in header.functions:
        yield declaration(
            f"tetraframe_{name}", *re.search(rf"fn tetraframe_{name}{signature}", RUST).groups("")
        )
    for name in "Read", "Write":
        found = re.search(rf'type {name} =\s*unsafe extern "C" fn{signature}', RUST)
        yield "typedef " + declaration(f"(*{in_c(name)})", *found.groups())
    for name in header.numbers:
        number = re.search(rf"const {name}: \w+ = (-?\d+);", RUST)[1]
        yield f'_Static_assert(TETRAFRAME_{name} == {number}, "{name}");'
    for name, fields in header.structs.items():
        body = re.search(rf"#\[repr\(C\)\]\npub struct C{name.title()} \{{(.*?)\}}", RUST, re.DOTALL)[1]
        ours = [(in_c(kind), it, n) for it, kind, n in re.findall(r"(\w+): \[?(\w+)(?:; (\d+)\])?,", body)]
        yield f'_Static_assert({int(ours == fields)}, "the fields of {name}");'


def complaints(header, text=None):
    # Rust has no const for a handle.
    source = (text or header.text).replace("const tetraframe_", "tetraframe_") + "\n".join(rust_in_c(header))
    compiler = ["cc", "-std=c11", "-pedantic", "-Wall", "-Wextra", "-fsyntax-only", "-xc", "-"]
    return subprocess.run(compiler, input=source, text=True, capture_output=True, check=False).stderr


def symbols(which):
    listed = subprocess.check_output(["nm", "--dynamic", which, "--just-symbols", LIBRARY], text=True)
    return {name.partition("@")[0] for name in listed.split()}


class HeaderTest(unittest.TestCase):
    def test_the_library_exports_what_the_header_declares_and_nothing_else(self):
        self.assertEqual(symbols("--defined-only"), {f"tetraframe_{name}" for name in HEADER.functions})

    def test_types_numbers_and_structs_are_those_of_the_header_and_of_each_release(self):
        self.assertTrue(RELEASED)
        for header in HEADER, *map(Header, RELEASED):
            self.assertEqual(complaints(header), "")

    def test_a_header_that_differs_is_found_out(self):
        for right, wrong in [
            ("uint64_t elapsed_us", "uint32_t elapsed_us"),
            ("const uint8_t **bytes", "const uint8_t *bytes"),
            ("BUTTON_HOLD = 6", "BUTTON_HOLD = 9"),
        ]:
            self.assertIn("error", complaints(HEADER, HEADER.text.replace(right, wrong)))

    def test_cpp_reads_it(self):
        subprocess.run(
            ["c++", "-Wall", "-Werror", "-fsyntax-only", "-xc++", SOURCE / "tetraframe.h"], check=True
        )

    def test_a_panic_unwinds_and_so_can_be_caught(self):
        self.assertIn("_Unwind_RaiseException", symbols("--undefined-only"))
