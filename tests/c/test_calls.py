"""What each function does, with right arguments and with wrong ones."""

import ctypes
import json
import pathlib
import subprocess
import tempfile
import types
import unittest
from ctypes import CFUNCTYPE, POINTER, byref, c_char_p, c_int, c_size_t, c_void_p, sizeof

from interface import COMMAND, HEADER, call, message

N = types.SimpleNamespace(**HEADER.numbers)
Event, State, Placement = map(HEADER.struct, ["event", "state", "placement"])
Read = CFUNCTYPE(c_int, c_void_p, c_char_p, POINTER(c_char_p), POINTER(c_size_t))
Write = CFUNCTYPE(c_int, c_void_p, c_char_p, c_void_p, c_size_t)
SPRINT = b"tetraframe replay 2\nmode sprint\nseed 7\n"
VERSUS = b"tetraframe replay 2\nmode versus\nseed 7\n"
T_SLOT = SPRINT + b"pieces TIOLJS\nheld Z\nrow XXXX......\nrow XXX...XXXX\nrow XXXX.XXXXX"
TICK_US, NOW = 16_667, 1_798_200_000


class Memory:
    """A host's own storage."""

    def __init__(self):
        self.files, self.is_full = {}, False
        self.callbacks = Read(self.read), Write(self.write)

    def read(self, _, name, start, size):
        if name in self.files:
            start[0], size[0] = self.files[name], len(self.files[name])
        return 0

    def write(self, _, name, start, size):
        if self.is_full:
            return -1
        self.files.pop(name, None)
        if start:
            self.files[name] = ctypes.string_at(start, size)
        return 0


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def ok(self, name, *values):
        answer = call(name, *values)
        self.assertGreaterEqual(answer, 0, f"{name}: {message()}")
        return answer

    def make(self, kind, maker, *values):
        handle = c_void_p()
        self.ok(maker, *values, byref(handle))
        self.addCleanup(call, f"{kind}_free", handle)
        return handle

    def settings(self, config=b""):
        settings = self.make("settings", "settings_new")
        self.assertEqual(self.ok("settings_load", settings, config, len(config)), 0, message())
        return settings

    def app(self, config=b""):
        return self.make("app", "app_new", self.settings(config), 1, 48_000)

    def game(self, replay=SPRINT):
        return self.make("game", "game_new", replay)

    def match(self, replay=VERSUS):
        return self.make("match", "match_new", replay)

    def state(self, game):
        state = State()
        self.ok("game_state", game, byref(state), sizeof(state))
        return state

    def placements(self, game):
        room = (Placement * 256)()
        return room[: self.ok("game_placements", game, room, len(room), sizeof(Placement))]

    def events(self, app):
        event = Event()
        while self.ok("app_next_event", app, byref(event), sizeof(event)):
            yield Event.from_buffer_copy(event)

    def wait(self, app, ticks):
        for _ in range(ticks):
            self.ok("app_advance", app, TICK_US, NOW)

    def tap(self, app, *names):
        for name in names:
            for is_down in 1, 0:
                self.ok("app_key", app, 0, name, is_down)

    def top_out(self, app):
        self.ok("app_play", app, b"marathon")
        self.wait(app, 200)
        while self.ok("app_flags", app) & N.IS_IN_PLAY:
            self.tap(app, b"Space")
            self.wait(app, 1)


class Refusals(Case):
    def right_arguments(self, name):
        out, room = c_void_p(), (ctypes.c_uint64 * 4096)()
        read, write = Memory().callbacks
        sizes = {"app_next_event": Event, "game_state": State, "game_placements": Placement}
        by_type = {
            "settings": lambda: self.settings(b"logo = volume"),
            "app": self.app,
            "game": self.game,
            "match": self.match,
        }
        by_name = {
            "name": b"left" if name == "app_key" else b"volume",
            "value": b"20",
            "folder": bytes(self.folder),
            "bytes": SPRINT,
            "size": sizeof(sizes[name]) if name in sizes else 200 if name == "game_cells" else len(SPRINT),
            "mode": b"dig",
            "replay": SPRINT,
            "read": read,
            "write": write,
            "sample_rate_hz": 48_000,
            "room": 256,
            "context": None,
        }
        for kind, parameter in HEADER.functions[name]:
            if kind.endswith("**"):
                yield byref(out)
            elif parameter in by_type:
                yield by_type[parameter]()
            else:
                yield by_name.get(parameter, room if "*" in kind else 0)

    def test_any_pointer_that_is_null(self):
        tried = 0
        for name, parameters in HEADER.functions.items():
            if name.endswith("_free"):
                call(name, None)
            elif name != "message":
                self.ok(name, *self.right_arguments(name))
                for index, (kind, parameter) in enumerate(parameters):
                    if ("*" in kind or "tetraframe_" in kind) and parameter != "context":
                        values = list(self.right_arguments(name))
                        values[index] = None
                        self.assertEqual(call(name, *values), N.ERROR_NULL, f"{name}: {parameter}")
                        tried += 1
        self.assertGreater(tried, 70)

    def test_wrong_sizes_numbers_and_texts(self):
        app, game, solo, out = self.app(), self.game(), self.match(SPRINT), c_void_p()
        room, most = (ctypes.c_uint64 * 4096)(), 2**64 - 1
        for number, cause, *wrong in [
            (N.ERROR_SIZE, "has 56 bytes, not 55", "game_state", game, room, 55),
            (N.ERROR_SIZE, "has 56 bytes, not 0", "app_next_event", app, room, 0),
            (N.ERROR_SIZE, "has 48 bytes", "game_placements", game, room, 256, 47),
            (N.ERROR_SIZE, "room for 3", "game_placements", game, room, 3, 48),
            (N.ERROR_SIZE, "200 are needed", "game_cells", game, room, 199),
            (N.ERROR_SIZE, "needs 100 pixels", "app_draw", app, room, 99, 10, 10, 10),
            (N.ERROR_SIZE, "stride", "app_draw", app, room, 100, 10, 10, 9),
            (N.ERROR_SIZE, "65535", "app_draw", app, room, 100, most, most, most),
            (N.ERROR_SIZE, "aligned", "app_draw", app, ctypes.addressof(room) + 1, 100, 10, 10, 10),
            (N.ERROR_SIZE, "no buffer", "app_sound", app, room, most),
            (N.ERROR_UNKNOWN, "no button 8", "game_press", game, 8),
            (N.ERROR_UNKNOWN, "no button 99", "match_release", solo, 0, 99),
            (N.ERROR_UNKNOWN, "no placement 34", "game_place", game, 34),
            (N.ERROR_UNKNOWN, "no seat 1", "match_copy_game", solo, 1, byref(out)),
            (N.ERROR_UNKNOWN, "no seat 2", "match_place", self.match(), 2, 0),
            (N.ERROR_UNKNOWN, "0 to 5, not 6", "match_set_bot", solo, 0, 6),
            (N.ERROR_UNKNOWN, "no key", "app_key", app, 0, b"\x1b[2J", 1),
            (N.ERROR_UNKNOWN, "marathon", "app_play", app, b"chess"),
            (N.ERROR_UNKNOWN, "settings name []", "settings_load_file", self.settings(), b"a", b"", 0),
            (N.ERROR_REFUSED, "UTF-8", "app_play", app, b"\xff"),
            (N.ERROR_REFUSED, "volume", "app_set", app, b"volume", b"loud"),
            (N.ERROR_REFUSED, "line 4", "game_new", SPRINT + b"row X", byref(out)),
            (N.ERROR_REFUSED, "not a replay", "app_open", app, b"", 0),
            (N.ERROR_REFUSED, "sample rate", "app_new", self.settings(), 1, 0, byref(out)),
        ]:
            with self.subTest(cause):
                self.assertEqual(call(*wrong), number, message())
                self.assertIn(cause, message())
                self.assertNotIn("\x1b", message())
        self.assertEqual((out.value, self.state(game).pieces), (None, 0))

    def test_the_largest_numbers_do_no_harm(self):
        app, (least, most) = self.app(b"kiosk = on\nevents = on"), (-(2**31), 2**31 - 1)
        for _ in range(3):
            self.ok("app_advance", app, 2**64 - 1, 2**64 - 1)
            self.ok("app_next_report", app, byref(c_char_p()))
            self.ok("app_store_in_folder", app, bytes(self.folder))
            for action in "down", "move", "up":
                self.ok(f"app_pointer_{action}", app, 2**32 - 1, least, most)
            self.ok("app_wheel", app, least)
            self.ok("app_pad", app, 2**32 - 1, most)
            self.ok("app_draw", app, (ctypes.c_uint32 * 1)(), 1, 1, 1, 1)

    def test_a_callback_cannot_call_in(self):
        app, answers = self.app(), set()
        read = Read(lambda *_: answers.add(call("app_quit", app)) or 0)
        self.ok("app_store", app, read, Memory().callbacks[1], None)
        self.assertEqual((answers, self.ok("app_flags", app) & N.HAS_QUIT), ({N.ERROR_BUSY}, 0))


class Hosting(Case):
    def test_a_game_is_drawn_heard_and_told_of(self):
        app, samples = self.app(b"events = on"), (ctypes.c_int16 * 4800)()
        self.assertEqual(self.ok("app_flags", app), N.IS_STORED | N.IS_SILENT)
        pixels = (ctypes.c_uint32 * (600 * 480))(*[7] * (600 * 480))
        self.assertEqual(self.ok("app_changed", app), 1)
        self.ok("app_draw", app, pixels, len(pixels), 520, 480, 600)
        self.assertEqual((self.ok("app_changed", app), pixels[:].count(7)), (0, 80 * 480))
        self.assertIn(0xFFFFFF, pixels)

        self.top_out(app)
        self.ok("app_sound", app, samples, len(samples))
        self.assertGreater(max(samples), 500)
        self.wait(app, 200)
        self.tap(app, b"a", b"d", b"KeyA")
        self.ok("app_quit", app)
        events = list(self.events(app))
        self.assertEqual(
            [(it.kind, it.value) for it in events[:5]],
            [(N.EVENT_STARTED, 0), *((N.EVENT_COUNTDOWN, n) for n in (3, 2, 1)), (N.EVENT_RUNNING, 1)],
        )
        self.assertLessEqual({N.EVENT_LOCKED, N.EVENT_DANGER, N.EVENT_STOPPED}, {it.kind for it in events})
        end = events[-1]
        self.assertEqual(
            (end.kind, end.value, end.mode, end.place),
            (N.EVENT_FINISHED, N.REASON_TOPPED_OUT, b"marathon", 1),
        )
        text, reports = c_char_p(), []
        while self.ok("app_next_report", app, byref(text)):
            reports.append(json.loads(text.value))
        [finished] = (it for it in reports if it["event"] == "finished")
        self.assertEqual(
            [finished["score"], finished["ticks"], finished["initials"] or ""],
            [end.score, end.ticks, end.initials.decode()],
        )

    def test_own_storage_that_is_full_loses_nothing_once_there_is_room(self):
        app, memory = self.app(), Memory()
        memory.is_full = True
        self.top_out(app)
        self.assertEqual(call("app_store", app, *memory.callbacks, None), N.ERROR_STORAGE)
        self.assertIn("cannot be written", message())
        memory.is_full = False
        self.ok("app_quit", app)
        self.ok("app_store", app, *memory.callbacks, None)
        self.assertTrue(self.ok("app_flags", app) & N.IS_STORED)

        later = self.app()
        self.ok("app_store", later, *memory.callbacks, None)
        self.tap(later, b"Return")
        self.top_out(later)
        self.ok("app_store", later, *memory.callbacks, None)
        self.assertEqual(memory.files[b"scores.txt"].count(b"\nmarathon "), 2)

    def test_a_folder_has_the_config_and_the_scores_that_the_command_reads(self):
        (self.folder / "config").write_bytes(b"\xef\xbb\xbfkiosk = on\r\nlogo = gone.ppm\r\nnonsense\r\n")
        settings = self.settings()
        self.assertEqual(self.ok("settings_load_folder", settings, bytes(self.folder)), 2)
        self.assertRegex(message(), "config: line 3.*\n.*gone.ppm")
        self.assertEqual(self.ok("settings_load_file", settings, b"gone.ppm", b"P6 1 1 255 abc", 14), 0)
        app = self.make("app", "app_new", settings, 1, 44_100)
        self.assertEqual(
            self.ok("app_flags", app) & (N.IS_KIOSK | N.IS_ATTRACTING), N.IS_KIOSK | N.IS_ATTRACTING
        )
        self.ok("app_open", app, SPRINT, len(SPRINT))
        self.assertEqual(next(self.events(app)).mode, b"sprint")

        desktop = self.app()
        self.top_out(desktop)
        self.ok("app_store_in_folder", desktop, bytes(self.folder))
        self.assertIn(b"marathon", subprocess.check_output([COMMAND, "scores", "--data-dir", self.folder]))

    def test_settings_that_cannot_work_are_told_of(self):
        self.assertEqual(self.ok("settings_check", self.settings(b"kiosk = on\nstaff-key = space")), 1)
        self.assertIn("staff-key", message())


class Agents(Case):
    def test_a_spin_is_listed_and_played_in_a_fork_alone(self):
        game, cells = self.game(T_SLOT), ctypes.create_string_buffer(200)
        start = self.state(game)
        self.assertEqual((start.falling, start.held, start.next, start.may_hold), (b"T", b"Z", b"IOLJS", 1))
        index, best = max(enumerate(self.placements(game)), key=lambda pair: pair[1].attack)
        self.assertEqual((best.lines, best.spin, best.attack, best.points), (2, N.SPIN_FULL, 4, 1200))
        self.assertEqual(list(zip(best.x, best.y, strict=True)), [(3, 18), (4, 18), (5, 18), (4, 19)])
        fork, buttons = self.make("game", "game_fork", game, 1), (ctypes.c_uint32 * 256)()
        count = self.ok("game_buttons", game, index, buttons, len(buttons))
        self.assertEqual(buttons[count - 1], N.BUTTON_DROP)
        self.assertIn(buttons[count - 2], (N.BUTTON_CW, N.BUTTON_CCW))
        self.ok("game_place", fork, index)
        self.assertEqual(self.ok("game_cells", fork, cells, len(cells)), 200)
        self.assertEqual((cells.raw[:10], cells.raw[180:]), (b"...iiii...", b"..........XXXX......"))
        self.assertEqual([(it.lines, it.attack) for it in map(self.state, (game, fork))], [(0, 0), (2, 4)])

    def test_each_button_is_the_one_of_its_name(self):
        match, text = self.match(SPRINT), c_char_p()
        buttons = {name[7:].lower(): it for name, it in HEADER.numbers.items() if name.startswith("BUTTON_")}
        game = self.game()
        for number in buttons.values():
            for action in "press", "release":
                self.ok(f"match_{action}", match, 0, number)
                self.ok(f"game_{action}", game, number)
        self.ok("match_tick", match)
        self.ok("game_tick", game)
        self.ok("match_replay", match, byref(text))
        self.assertEqual(text.value.decode().partition("\nplay")[2].split(), [*buttons, "1"])
        self.assertEqual(bytes(self.state(game)), bytes(self.state(self.game(text.value))))

    def test_the_bot_beats_an_agent_that_takes_the_first_place(self):
        match = self.match()
        self.ok("match_set_bot", match, 1, 3)
        while not self.ok("match_tick", match):
            self.ok("match_place", match, 0, 0)
        ends = [self.state(self.make("game", "match_copy_game", match, seat)).status for seat in (0, 1)]
        self.assertEqual(ends, [N.STATUS_OVER, N.STATUS_WON])
