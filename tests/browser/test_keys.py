"""The keyboard: what is the game's, and what the browser's."""

import re

from case import PROJECT, InChromium, InFirefox
from game import moves_in
from waiting import until

KEPT_BY_BROWSERS = re.compile(r"(left|right)-(ctrl|alt)|f(1|3|5|6|7|10|11|12)")
KIOSK = "?kiosk=on&modes=marathon"


class Keys:
    def test_keys_play_and_the_game_continues_after_a_reload(self):
        game = self.open()
        game.start_marathon()
        game.press("ArrowLeft", "KeyX", "KeyZ", "ShiftLeft", "Space")
        game.load()
        played = game.moves()
        self.assertEqual(played, ["left", "cw", "ccw", "hold", "drop"])

        game.choose("Continue")
        game.wait_for_words("paused")
        game.press("Enter")
        game.wait_for_play()
        game.press("ArrowRight", "Space", "Escape")
        self.assertEqual(game.moves(), [*played, "right", "drop"])

    def test_the_browser_keeps_its_own_keys(self):
        game = self.open("?key-left=left-bracket&key-right=apostrophe")
        game.press("AltLeft+ArrowRight")
        self.assertEqual(game.run("probes.keptKeys"), ["AltLeft"])
        game.start_marathon()
        game.run("probes.keptKeys = []")
        game.press("ControlLeft+KeyC", "BracketLeft", "Quote", "Tab", "ControlLeft+Space", "Escape")
        kept = ["ControlLeft", "BracketLeft", "Quote", "Tab", "ControlLeft", "Space", "Escape"]
        self.assertEqual(game.run("probes.keptKeys"), kept)
        self.assertEqual(game.moves(), ["left", "right", "flip", "drop"])

    def test_a_cabinet_s_ctrl_and_alt_lose_no_letter(self):
        game = self.open(KIOSK)
        game.start_kiosk()
        game.press("ControlLeft+KeyZ", "AltLeft+KeyZ")
        game.top_out()
        replay = until(lambda: game.stored("last.replay"), "the replay")
        self.assertEqual(moves_in(replay)[:4], ["cw", "flip", "ccw", "flip"])

    def test_there_is_no_quit(self):
        game = self.open("?quit=on")
        self.assertEqual(game.warnings(), ["tetraframe: quit cannot be set in a browser"])
        self.assertEqual(game.setting("quit"), "off")

    def test_fullscreen_follows_the_setting(self):
        game = self.open("?fullscreen=on")
        game.press("ArrowDown")
        game.wait_for("document.fullscreenElement !== null")
        game.run("document.exitFullscreen()")
        until(lambda: game.setting("fullscreen") == "off", "the setting to follow")
        until(game.is_at_rest, "the window to settle")
        game.select_setting("Look", "Full screen")
        self.assertTrue(game.run("document.fullscreenElement === null"))
        game.press("Enter")
        game.wait_for("document.fullscreenElement !== null")


class KeysInChromium(Keys, InChromium):
    def test_no_default_is_a_key_that_a_browser_keeps(self):
        table = (PROJECT / "src/config/schema.rs").read_text()
        names = re.findall(r'row\("([\w-]+)", Kind::Keys\((?:Desktop|Halves)', table)
        self.assertLessEqual({"key-ccw", "key-restart", "key-hint", "p2-ccw"}, set(names))
        game = self.open()
        for name in names:
            self.assertEqual(list(filter(KEPT_BY_BROWSERS.fullmatch, game.setting(name).split())), [], name)

    def test_reset_goes_to_the_browser_s_own_default(self):
        game = self.open("?key-ccw=q")
        game.select_setting("Keys", "Turn left")
        game.click(*game.place_of("reset"))
        self.assertEqual(game.setting("key-ccw"), "z pad2")

    def test_reload_and_fullscreen_are_left_to_the_browser_in_play(self):
        game = self.open()
        game.start_marathon()
        game.run("probes.keptKeys = []")
        game.press("F5", "F11", "ControlLeft+KeyR")
        self.assertEqual(game.run("probes.keptKeys"), ["ControlLeft"])

    def test_only_a_kiosk_guards_the_drop(self):
        for query, guard_ms in ("", "0"), (KIOSK, "50"), (KIOSK + "&drop-guard=0", "0"):
            self.assertEqual(self.open(query).setting("drop-guard"), guard_ms)


class KeysInFirefox(Keys, InFirefox):
    def test_two_players_buttons_do_not_close_a_cabinet_s_tab(self):
        game = self.open(KIOSK)
        game.start_kiosk()
        game.wait_for("document.fullscreenElement !== null")
        game.press("ControlLeft+KeyW", "Escape", "ArrowLeft")
        self.assertTrue(game.run("document.fullscreenElement !== null"))

    def test_the_menu_bar_does_not_take_the_keys_in_play(self):
        game = self.open()
        game.start_marathon()
        for chord in "AltLeft", "F10", "AltLeft+KeyF":
            game.press(chord, "ArrowLeft", "ArrowRight")
        game.press("Space", "Escape")
        self.assertEqual(game.moves(), [*["left", "right"] * 3, "drop"])
