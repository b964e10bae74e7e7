"""An agent in Python, with ctypes alone. It plays a round against the bot, and prints the replay.

cargo build --release --example tetraframe_c --no-default-features
python3 examples/tetraframe_c/agent.py target/release/examples/libtetraframe_c.so >round.replay
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_char, c_char_p, c_int32, c_size_t, c_uint32, c_uint64, c_void_p, sizeof
from itertools import pairwise

AGENT, BOT = 0, 1
LEVEL = 1
# Late in a long round, pieces lock by themselves. With a greater lead in pieces, it is a draw.
MOST_LEAD = 2
# The board of versus, in which every placement ends with a drop.
WIDTH, HEIGHT = 10, 20
ROOM = 256
BUTTON_DROP = 5
STATUS_NAMES = ["drew", "lost", "won"]


class State(ctypes.Structure):
    _fields_ = (
        ("ticks", c_uint64),
        *((name, c_uint32) for name in ("status", "width", "height", "score", "lines", "level")),
        *((name, c_uint32) for name in ("pieces", "attack", "incoming", "may_hold")),
        ("falling", c_char),
        ("held", c_char),
        ("next", c_char * 6),
    )


class Placement(ctypes.Structure):
    _fields_ = (
        ("x", c_int32 * 4),
        ("y", c_int32 * 4),
        *((name, c_uint32) for name in ("lines", "spin", "attack", "points")),
    )


# From tetraframe.h, for the functions that are used here.
ARGUMENTS: dict[str, list[type]] = {
    "game_buttons": [c_void_p, c_size_t, POINTER(c_uint32), c_size_t],
    "game_cells": [c_void_p, c_char_p, c_size_t],
    "game_fork": [c_void_p, c_uint64, POINTER(c_void_p)],
    "game_place": [c_void_p, c_size_t],
    "game_placements": [c_void_p, POINTER(Placement), c_size_t, c_size_t],
    "game_state": [c_void_p, POINTER(State), c_size_t],
    "match_copy_game": [c_void_p, c_size_t, POINTER(c_void_p)],
    "match_new": [c_char_p, POINTER(c_void_p)],
    "match_press": [c_void_p, c_size_t, c_uint32],
    "match_release": [c_void_p, c_size_t, c_uint32],
    "match_replay": [c_void_p, POINTER(c_char_p)],
    "match_set_bot": [c_void_p, c_size_t, c_uint32],
    "match_tick": [c_void_p],
}

library = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libtetraframe_c.so")
library.tetraframe_message.restype = c_char_p


def call(name: str, *values: object) -> int:
    function = getattr(library, f"tetraframe_{name}")
    function.argtypes = ARGUMENTS[name]
    answer: int = function(*values)
    if answer < 0:
        raise RuntimeError(library.tetraframe_message().decode())
    return answer


@contextmanager
def made(kind: str, maker: str, *values: object) -> Iterator[c_void_p]:
    """A new game or match, which is freed afterwards."""
    handle = c_void_p()
    call(maker, *values, byref(handle))
    try:
        yield handle
    finally:
        getattr(library, f"tetraframe_{kind}_free")(handle)


def state_of(match: c_void_p, seat: int) -> State:
    state = State()
    with made("game", "match_copy_game", match, seat) as game:
        call("game_state", game, byref(state), sizeof(state))
    return state


def cost(game: c_void_p, index: int) -> int:
    """How bad the stack is after a placement: its height, its holes and its steps."""
    cells = ctypes.create_string_buffer(WIDTH * HEIGHT)
    with made("game", "game_fork", game, 0) as after:
        call("game_place", after, index)
        call("game_cells", after, cells, len(cells))
    # Each column from its highest cell down. Small letters are the next piece.
    columns = [cells.raw[x::WIDTH].lstrip(b".ioljszt") for x in range(WIDTH)]
    heights = [len(column) for column in columns]
    holes = sum(column.count(b".") for column in columns)
    return 3 * sum(heights) + 4 * holes + sum(abs(left - right) for left, right in pairwise(heights))


def choose(match: c_void_p) -> list[int]:
    """The buttons of the best placement, if there is any."""
    placements, buttons = (Placement * ROOM)(), (c_uint32 * ROOM)()
    with made("game", "match_copy_game", match, AGENT) as game:
        count = call("game_placements", game, placements, ROOM, sizeof(Placement))
        if count == 0:
            return []
        best = min(range(count), key=lambda index: cost(game, index))
        length = call("game_buttons", game, best, buttons, ROOM)
        return list(buttons[:length])


def tap(match: c_void_p, buttons: list[int]) -> None:
    for button in buttons:
        call("match_press", match, AGENT, button)
        call("match_release", match, AGENT, button)


def main() -> None:
    with made("match", "match_new", b"tetraframe replay 2\nmode versus\nseed 7") as match:
        call("match_set_bot", match, BOT, LEVEL)
        steered_piece = None
        while not call("match_tick", match):
            ours, theirs = (state_of(match, seat).pieces for seat in (AGENT, BOT))
            if ours > theirs + MOST_LEAD:
                break
            # It steers at once, as the bot does, so that gravity does not take the piece astray.
            if steered_piece != ours and (buttons := choose(match)):
                tap(match, buttons[:-1])
                steered_piece = ours
            # Buttons take no time. An agent that did not wait for the bot would win on speed alone.
            if ours < theirs:
                tap(match, [BUTTON_DROP])
        replay, end = c_char_p(), state_of(match, AGENT)
        call("match_replay", match, byref(replay))
        print((replay.value or b"").decode(), end="")
        print(f"# The agent {STATUS_NAMES[end.status]}, with {end.lines} lines.")


if __name__ == "__main__":
    main()
