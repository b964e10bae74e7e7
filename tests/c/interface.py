"""The header as it is written, and the library as ctypes then calls it."""

import ctypes
import pathlib
import re

PROJECT = pathlib.Path(__file__).resolve().parent.parent.parent
SOURCE = PROJECT / "examples/tetraframe_c"
LIBRARY = PROJECT / "target/release/examples/libtetraframe_c.so"
COMMAND = PROJECT / "target/release/tetraframe"
SCALARS = {
    "char": ctypes.c_char,
    "int": ctypes.c_int,
    "int32_t": ctypes.c_int32,
    "size_t": ctypes.c_size_t,
    "uint32_t": ctypes.c_uint32,
    "uint64_t": ctypes.c_uint64,
}


class Header:
    def __init__(self, path):
        self.text = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL)
        self.numbers = {name: int(it) for name, it in re.findall(r"TETRAFRAME_(\w+) = (-?\d+)", self.text)}
        # Each function's parameters, and each struct's fields, as (type, name) and (type, name, length).
        self.functions = {
            name: re.findall(r"\s*([^,]*[ *])(\w+)(?:,|$)", parameters)
            for name, parameters in re.findall(r"[ *]tetraframe_(\w+)\(([^)]*)\);", self.text)
        }
        self.structs = {
            name: re.findall(r"(\w+) (\w+)(?:\[(\d+)\])?;", fields)
            for name, fields in re.findall(r"struct tetraframe_(\w+) \{(.*?)\}", self.text, re.DOTALL)
        }

    def struct(self, name):
        fields = [(it, SCALARS[kind] * int(n) if n else SCALARS[kind]) for kind, it, n in self.structs[name]]
        return type(name, (ctypes.Structure,), {"_fields_": fields})


HEADER = Header(SOURCE / "tetraframe.h")
library = ctypes.CDLL(LIBRARY)
library.tetraframe_message.restype = ctypes.c_char_p


def call(name, *values):
    function = getattr(library, f"tetraframe_{name}")
    function.argtypes = [SCALARS.get(kind.strip(), ctypes.c_void_p) for kind, _ in HEADER.functions[name]]
    return function(*values)


def message():
    return library.tetraframe_message().decode()
