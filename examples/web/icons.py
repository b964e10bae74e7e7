"""Draws the icons of manifest.json into the folder named. The pieces are packaging/tetraframe.svg's."""

import pathlib
import struct
import sys
import zlib

SIDES_PX = 256, 512
CELLS = [
    ".TTT",
    "..T.",
    "J...",
    "JJJ.",
]
PALETTE = {".": "000000", "border": "ffffff", "T": "a855f7", "J": "3b82f6"}
# A phone may cut the icon to a circle of 80% of its side, and the cells stay inside that.
SIDE_UNITS = 128
CELL_UNITS = 18
MARGIN_UNITS = (SIDE_UNITS - len(CELLS) * CELL_UNITS) // 2
BITS_PER_PIXEL = 8
INDEXED_COLOUR = 3
NO_FILTER = b"\0"


def colour_at(x: int, y: int) -> str:
    """A block is its colour, in a black ring, in a white border."""
    column, across = divmod(x - MARGIN_UNITS, CELL_UNITS)
    row, down = divmod(y - MARGIN_UNITS, CELL_UNITS)
    if not (0 <= row < len(CELLS) and 0 <= column < len(CELLS)) or CELLS[row][column] == ".":
        return "."
    ring = min(across, down, CELL_UNITS - 1 - across, CELL_UNITS - 1 - down)
    return {0: "border", 1: "."}.get(ring, CELLS[row][column])


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(side_px: int) -> bytes:
    units = [px * SIDE_UNITS // side_px for px in range(side_px)]
    names = list(PALETTE)
    rows = (NO_FILTER + bytes(names.index(colour_at(x, y)) for x in units) for y in units)
    chunks = [
        chunk(b"IHDR", struct.pack(">IIBBxxx", side_px, side_px, BITS_PER_PIXEL, INDEXED_COLOUR)),
        chunk(b"PLTE", bytes.fromhex("".join(PALETTE.values()))),
        chunk(b"IDAT", zlib.compress(b"".join(rows), zlib.Z_BEST_COMPRESSION)),
        chunk(b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


for side_px in SIDES_PX:
    pathlib.Path(sys.argv[1], f"icon-{side_px}.png").write_bytes(png(side_px))
