"""Plays the site in target/web in Chromium. `.ci/web` builds it first.

What a player did is read back from the replays that the game stores.
"""

import base64
import gzip
import pathlib
import time
import unittest

from chromium import Chromium, Tab, until
from server import Server

HERE = pathlib.Path(__file__).resolve().parent
TARGET = HERE.parent.parent / "target"
# A tripwire, which catches only an accident.
MAX_WIRE_BYTES = 220_000
DESKTOP = (800, 600)
PHONE = (390, 844, 3, True)
PHONE_ON_ITS_SIDE = (844, 390, 3, True)
ALT, CTRL = 1, 2
SOUTH, WEST, NORTH, START, PAD_UP, PAD_DOWN, PAD_LEFT = 0, 2, 3, 9, 12, 13, 14
# From the top of a fresh title menu.
TO_MARATHON = ("ArrowDown", "Enter")
TO_SETTINGS = ("ArrowUp", "ArrowUp", "Enter")
# From the top of the pause menu.
TO_END_GAME = ("ArrowDown", "ArrowDown", "Enter")
REST_S = 0.7
IS_SHOWN = "probes.painted.length > 0"


def moves_in(replay):
    """The buttons that were pressed, in order."""
    words = replay.partition("\nplay\n")[2].split()
    return [word.lstrip("+") for word in words if not word.isdigit() and word[0] != "-"]


class Game(Tab):
    def __init__(self, browser, screen):
        super().__init__(browser)
        self.call("Page.addScriptToEvaluateOnNewDocument", source=(HERE / "probes.js").read_text())
        self.set_screen(*screen)

    def load(self, address):
        self.go(address)
        self.wait_for(IS_SHOWN)

    def reload(self):
        self.load(None)

    def stored(self, name):
        return self.run(f"localStorage.getItem('tetraframe/{name}')") or ""

    def moves(self):
        return moves_in(self.stored("save-marathon.replay"))

    def scores(self):
        return [line for line in self.stored("scores.txt").splitlines() if line.startswith("marathon ")]

    def picture(self):
        """A hash of the canvas, after the next frame."""
        return self.run("new Promise(requestAnimationFrame).then(probes.pictureHash)")

    def corner(self):
        """The colour at the bottom right, where the game's notices are."""
        return self.run("new Promise(requestAnimationFrame).then(() => probes.pixels().at(-1))")

    def is_at_rest(self):
        frames = self.run("probes.frames")
        time.sleep(REST_S)
        return self.run("probes.frames") == frames

    def wait_for_play(self):
        """The page keeps Ctrl+Down from the browser only in play. It lowers the piece a row."""
        until(lambda: self.run("""
            !dispatchEvent(new KeyboardEvent("keydown", {code: "ArrowDown", ctrlKey: true, cancelable: true}))
            && dispatchEvent(new KeyboardEvent("keyup", {code: "ArrowDown"}))"""), "play to begin")

    def start_marathon(self):
        self.press(*TO_MARATHON)
        self.wait_for_play()

    def score_and_end(self):
        self.press("Space", "Escape", *TO_END_GAME)

    def change_pad(self, index, change):
        reads = self.run(f"probes.pads[{index}].{change}; probes.padReads")
        self.wait_for(f"probes.padReads > {reads}")

    def press_pad(self, index, *buttons):
        for button in buttons:
            for is_down in "true", "false":
                self.change_pad(index, f"buttons[{button}].pressed = {is_down}")


class Play(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.server = Server({file.name: file.read_bytes() for file in (TARGET / "web").iterdir()})
        self.addCleanup(self.server.close)

    def tab(self, screen=DESKTOP, browser=None):
        game = Game(browser or self.browser, screen)
        self.addCleanup(game.browser.send, "Target.closeTarget", targetId=game.target)
        self.addCleanup(lambda: self.assertEqual(game.events("Runtime.exceptionThrown"), []))
        return game

    def open(self, query="", screen=DESKTOP, browser=None):
        game = self.tab(screen, browser)
        game.load(self.server.address + query)
        return game

    def assert_sharp(self, game, width, height):
        game.wait_for(f"document.querySelector('canvas').width === {width}")
        until(game.is_at_rest, "a still picture")
        screenshot = base64.b64encode(game.screenshot()).decode()
        self.assertEqual(game.run(f"probes.compare('{screenshot}')"), [[width, height], [width, height], 0])
        self.assertGreater(game.run("new Set(probes.pixels()).size"), 3)

    def test_bytes_over_the_wire(self):
        game = self.open()
        started_ms = game.run("performance.now()")
        game.start_marathon()
        print(f"{self.server.bytes_sent} bytes, shown within {started_ms:.0f} ms", end=" ", flush=True)
        self.assertLessEqual(self.server.bytes_sent, MAX_WIRE_BYTES)
        self.assertEqual(game.warnings(), [])

    def test_keys_play_and_the_game_continues_after_a_reload(self):
        game = self.open()
        game.start_marathon()
        game.press("ArrowLeft", "KeyX", "KeyZ", "ShiftLeft", "Space")
        game.reload()
        played = game.moves()
        self.assertEqual(played[-5:], ["left", "cw", "ccw", "hold", "drop"])

        game.press("Enter", "Enter")
        game.wait_for_play()
        game.press("ArrowRight", "Space", "Escape")
        self.assertEqual(game.moves()[: len(played)], played)
        self.assertEqual(game.moves()[-2:], ["right", "drop"])

    def test_the_browser_keeps_its_own_keys(self):
        game = self.open("?key-left=left-bracket&key-right=apostrophe")
        game.press("ArrowLeft", modifiers=ALT)
        self.assertEqual(game.run("probes.keptKeys"), [])
        game.start_marathon()
        game.run("probes.keptKeys = []")
        game.press("KeyC", "KeyR", modifiers=CTRL)
        game.press("F5", "F11", "BracketLeft", "Quote", "Tab", "Space", "Escape")
        self.assertEqual(game.run("probes.keptKeys"), ["BracketLeft", "Quote", "Tab", "Space", "Escape"])
        self.assertEqual(game.moves()[-4:], ["left", "right", "flip", "drop"])
        self.assertNotIn("hold", game.moves())

    def test_the_mouse_chooses_from_the_menu(self):
        game = self.open()
        game.click(DESKTOP[0] / 2, DESKTOP[1] / 2)
        self.assertIn("played", game.stored("choices.txt"))

    def test_fingers_play_on_a_phone_whose_pixels_are_sharp(self):
        game = self.open(screen=PHONE)
        self.assert_sharp(game, 1170, 2532)
        marathon_row, middle = (120, 322), (195, 400)
        game.swipe(marathon_row)
        game.wait_for_play()
        game.swipe(middle)
        game.swipe(middle, (165, 400), (135, 400))
        # A flick that a busy machine draws out is only a drag, so there are several.
        for _ in range(3):
            game.swipe(middle, (195, 520))
        game.reload()
        self.assertLessEqual({"cw", "left", "drop"}, set(game.moves()))
        game.set_screen(*PHONE_ON_ITS_SIDE)
        self.assert_sharp(game, 2532, 1170)

    def test_two_thumbs_hold_two_buttons(self):
        game = self.open("?touch-buttons=on", PHONE)
        game.start_marathon()
        left_button, turn_button = (43, 803), (347, 803)
        game.touch("touchStart", left_button)
        game.touch("touchStart", left_button, turn_button)
        game.touch("touchEnd")
        game.press("Space", "Escape")
        self.assertRegex(game.stored("save-marathon.replay"), r"\+left\s[\d\s]*\+?cw\s")

    def test_pixels_are_sharp_at_a_density_that_is_no_whole_number(self):
        browser = Chromium("--force-device-scale-factor=1.25", "--window-size=803,701")
        self.addCleanup(browser.close)
        game = self.tab(browser=browser)
        game.call("Emulation.clearDeviceMetricsOverride")
        game.load(self.server.address)
        window = game.call("Page.getLayoutMetrics")["layoutViewport"]
        self.assertEqual(game.run("devicePixelRatio"), 1.25)
        self.assert_sharp(game, window["clientWidth"], window["clientHeight"])

    def test_only_changes_are_painted_and_a_menu_rests(self):
        game = self.open()
        until(game.is_at_rest, "the title to rest")
        game.run("probes.painted = []")
        game.press("ArrowDown")
        until(game.is_at_rest, "the title to rest again")
        self.assertTrue(0 < sum(game.run("probes.painted")) < DESKTOP[0] * DESKTOP[1] / 2)

    def test_a_hidden_tab_pauses_and_saves(self):
        game = self.open()
        game.start_marathon()
        game.press("Space")
        self.tab().call("Page.bringToFront")
        game.wait_for("document.hidden")
        self.assertEqual(game.moves()[-1], "drop")
        game.call("Page.bringToFront")
        game.wait_for("!document.hidden")
        # These keys end a game only from the pause menu.
        game.press(*TO_END_GAME)
        self.assertEqual(len(game.scores()), 1)

    def test_the_back_button_returns_to_the_paused_game(self):
        self.server.files["other.html"] = b"Another page"
        game = self.open()
        game.start_marathon()
        game.press("Space")
        game.go(self.server.address + "other.html")
        self.assertEqual(game.moves()[-1], "drop")
        game.run("history.back()")
        until(lambda: game.events("Page.frameNavigated")[-1]["type"] == "BackForwardCacheRestore", "Back")
        game.press(*TO_END_GAME)
        self.assertEqual(len(game.scores()), 1)

    def test_scores_of_two_tabs_outlast_closing_and_reloading(self):
        first, second = self.open(), self.open()
        for game in first, second:
            game.call("Page.bringToFront")
            game.start_marathon()
            game.score_and_end()
        scores = second.scores()
        self.assertEqual(len(scores), 2)

        first.call("Page.bringToFront")
        first.reload()
        first.press("Enter")
        first.wait_for_play()
        first.press("KeyC", "Space")
        first.call("Page.close")
        until(lambda: second.moves()[-2:] == ["hold", "drop"], "the closed tab's save")
        self.assertEqual(second.scores(), scores)

    def test_a_full_storage_is_told_of_and_loses_nothing_once_there_is_room(self):
        game = self.open("?effects=off")
        game.start_marathon()
        game.press("Space", "Escape")
        usual = game.corner()
        game.press("Enter")
        game.wait_for_play()
        game.run("""for (let size = 1 << 23; size >= 1; size /= 2) {
            try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
        }""")
        game.press("Space", "Escape")
        self.assertNotEqual(game.corner(), usual)
        game.press(*TO_END_GAME)
        self.assertEqual(game.scores(), [])
        game.run("localStorage.removeItem('filler')")
        game.reload()
        self.assertEqual(len(game.scores()), 1)

    def test_a_blocked_storage_is_told_of_and_the_game_plays_on(self):
        browser = Chromium(preferences={"profile": {"default_content_setting_values": {"cookies": 2}}})
        self.addCleanup(browser.close)
        game = self.open(browser=browser)
        notice = game.corner()
        self.assertRaisesRegex(RuntimeError, "SecurityError", game.stored, "scores.txt")
        until(lambda: game.corner() != notice, "the notice to go")
        game.start_marathon()

    def test_settings_come_from_the_address(self):
        game = self.open("?title=<b>%25c</b>&colour-background=%23102030&level=7&volume=loud&colour=red")
        self.assertEqual(game.run("document.title"), "<b>%c</b>")
        self.assertTrue(game.run("probes.pixels().includes(0xff302010)"))
        volume, colour = game.warnings()
        self.assertIn("volume must be 0 to 100", volume)
        self.assertIn("unknown setting 'colour'", colour)
        game.start_marathon()
        game.press("Space", "Escape")
        self.assertIn("\nlevel 7\n", game.stored("save-marathon.replay"))
        self.assertEqual(game.stored("config"), "")

    def test_settings_come_from_the_embedding_page(self):
        self.server.files["outer.html"] = b"""<iframe src="index.html?title=First" width=520 height=480
            onload="contentWindow.postMessage({tetraframe: {'colour-background': '#102030'}}, '*')"></iframe>"""
        page = self.tab()
        page.go(self.server.address + "outer.html")
        page.wait_for(f"frames[0].eval('{IS_SHOWN} && probes.pixels().includes(0xff302010)')")
        self.assertEqual(page.run("frames[0].document.title"), "First")
        page.run("frames[0].postMessage({tetraframe: {volume: 101, title: 'Second'}}, '*')")
        page.wait_for("frames[0].document.title === 'Second'")
        self.assertIn("volume must be 0 to 100", page.warnings()[0])

        page.click(20, 20)
        # Outside play, Tab leads on through the page.
        page.press("ArrowDown", "Space", "End", "Tab")
        self.assertEqual(page.run("frames[0].eval('probes.keptKeys')"), ["ArrowDown", "Space", "End"])

    def test_the_player_s_settings_outlast_a_reload(self):
        game = self.open("?effects=off")
        dark = game.picture()
        game.press(*TO_SETTINGS, *["ArrowDown"] * 10, "ArrowRight")
        self.assertIn("theme = light", game.stored("config"))
        game.load(self.server.address + "?effects=off")
        self.assertNotEqual(game.picture(), dark)
        game.load(self.server.address + "?effects=off&theme=dark")
        self.assertEqual(game.picture(), dark)

    def test_it_speaks_the_browser_s_language(self):
        game = self.open("?effects=off")
        english = game.picture()
        game.load(self.server.address + "?effects=off&language=de")
        german = game.picture()
        self.assertNotEqual(german, english)
        game.call("Emulation.setUserAgentOverride", userAgent="", acceptLanguage="sv,de-CH,en")
        game.load(self.server.address + "?effects=off")
        self.assertEqual(game.picture(), german)

    def test_there_is_no_quit(self):
        game = self.open("?effects=off&quit=on")
        self.assertEqual(game.warnings(), ["tetraframe: quit cannot be set in a browser"])
        # On a title that has a Quit, Escape moves the cursor there.
        title = game.picture()
        game.press("Escape")
        self.assertEqual(game.picture(), title)

    def test_fullscreen_follows_the_setting(self):
        game = self.open("?fullscreen=on")
        game.press("ArrowDown")
        game.wait_for("document.fullscreenElement !== null")
        game.run("document.exitFullscreen()")
        game.press("ArrowUp", *TO_SETTINGS, *["ArrowDown"] * 12)
        self.assertTrue(game.run("document.fullscreenElement === null"))
        for state in "!==", "===":
            game.press("Enter")
            game.wait_for(f"document.fullscreenElement {state} null")

    def test_sound_starts_with_a_key_comes_out_whole_and_rests(self):
        game = self.open()
        game.call("Input.dispatchMouseEvent", type="mouseMoved", x=DESKTOP[0] / 2, y=DESKTOP[1] / 2)
        self.assertFalse(game.run("'speaker' in probes"))
        game.press("Enter")
        game.wait_for("probes.flawlessSeconds > 1 && probes.loudest > 0.02")
        game.press("Escape")
        game.wait_for("probes.speaker.state === 'suspended'")
        game.run("probes.loudest = 0")
        game.press("Enter")
        game.wait_for("probes.loudest > 0.02")

    def test_a_mock_gamepad_plays(self):
        game = self.open()
        game.run("probes.plugIn(0)")
        game.press_pad(0, PAD_DOWN, SOUTH)
        game.wait_for_play()
        for lean in 0.2, 0, -0.9, -0.4, -0.9, 0:
            game.change_pad(0, f"axes[0] = {lean}")
        game.press_pad(0, SOUTH, WEST)
        # Pulling it out pauses, which saves.
        game.run("probes.pads[0] = null")
        until(lambda: game.moves()[-3:] == ["left", "cw", "drop"], "the pad's moves")
        self.assertEqual((game.moves().count("left"), game.moves().count("right")), (1, 0))

    def test_two_mock_gamepads_are_two_players(self):
        game = self.open("?rounds=1")
        game.run("probes.plugIn(0); probes.plugIn(1)")
        to_match_with_a_friend = [*[PAD_UP] * 4, PAD_LEFT, SOUTH]
        game.press_pad(0, *to_match_with_a_friend)
        for pad in 0, 1:
            game.press_pad(pad, SOUTH)
        game.wait_for_play()
        game.press_pad(0, NORTH, WEST)
        game.press_pad(1, PAD_LEFT, WEST, START)
        game.press(*TO_END_GAME)
        sides = game.stored("last.replay").split("\nplayer 2\n")
        self.assertEqual([moves_in(side)[-2:] for side in sides], [["hold", "drop"], ["left", "drop"]])

    def test_a_plain_cargo_build_plays_too(self):
        wasm = (TARGET / "cross/wasm32-unknown-unknown/release/examples/web.wasm").read_bytes()
        self.server.files = {
            "index.html": (HERE.parent.parent / "examples/web/index.html").read_bytes(),
            "web.wasmz": gzip.compress(wasm),
        }
        game = self.open()
        game.start_marathon()
        game.score_and_end()
        self.assertEqual(len(game.scores()), 1)

    def test_a_missing_file_is_told_of(self):
        del self.server.files["web.wasmz"]
        page = Tab(self.browser)
        self.addCleanup(page.call, "Page.close")
        page.go(self.server.address)
        page.wait_for("document.body.textContent.includes('web.wasmz gave status 404')")


if __name__ == "__main__":
    unittest.main(verbosity=2)
