"""Saves and scores: when they are stored, under which keys, and what is said when they cannot be."""

import urllib.parse

from case import PROJECT, InChromium, InFirefox
from chromium import Chromium
from firefox import Firefox
from game import moves_in
from waiting import until

BLOCKED = "the browser blocks storage"
BLOCKING_STORAGE = {
    Chromium: {"profile": {"default_content_setting_values": {"cookies": 2}}},
    Firefox: {"network.cookie.cookieBehavior": 2},
}
FILL_UP = """for (let size = 1 << 23; size >= 1; size /= 2) {
    try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
}"""


class Storage:
    def test_what_the_last_release_stored_opens(self):
        files = (PROJECT / "tests/fixtures/43ccd65-desktop").iterdir()
        old = {f"tetraframe/{file.name}": file.read_text() for file in files}
        game = self.open()
        game.store(old)
        game.load(self.server.address + "?language=en")
        self.assertEqual((game.warnings(), game.storage()), ([], old))
        self.assertEqual((game.run("document.title"), game.setting("das")), ("Spaß Museum", "117"))

        game.choose("Continue")
        game.wait_for_words("paused")
        game.press("Enter")
        game.wait_for_play()
        game.press("Space", "Escape")
        self.assertEqual(game.moves(), [*moves_in(old["tetraframe/save-marathon.replay"]), "drop"])
        game.press("Enter")
        game.wait_for_play()
        game.top_out()
        until(lambda: game.stored("scores.txt") != old["tetraframe/scores.txt"], "the new score")
        self.assertRegex(game.stored("scores.txt"), r"dig,goal=4 1092 5 218 2026-12-25 MEI")

    def test_a_hidden_tab_pauses_and_saves(self):
        game = self.open()
        game.start_marathon()
        game.press("Space")
        self.tab().bring_to_front()
        game.wait_for("document.hidden")
        self.assertEqual(game.moves(), ["drop"])
        game.tab.bring_to_front()
        game.wait_for_words("paused")

    def test_scores_of_two_tabs_outlast_closing_and_reloading(self):
        first, second = self.open(), self.open()
        for count, game in enumerate([first, second], 1):
            game.tab.bring_to_front()
            game.start_marathon()
            game.top_out()
            until(lambda count=count: len(second.scores()) == count, "the score")
        scores = second.scores()

        first.tab.bring_to_front()
        first.load()
        first.start_marathon()
        first.press("KeyC", "Space")
        first.tab.close()
        until(lambda: second.moves() == ["hold", "drop"], "the closed tab's save")
        self.assertEqual(second.scores(), scores)

    def test_a_full_storage_is_told_of_and_loses_nothing_once_there_is_room(self):
        game = self.open()
        game.start_marathon()
        game.run(FILL_UP)
        game.press("Space", "Escape")
        game.wait_for_words("full")
        game.press("Enter")
        game.wait_for_play()
        game.top_out()
        game.run("localStorage.removeItem('filler')")
        self.assertEqual(game.scores(), [])
        game.load()
        self.assertEqual(len(game.scores()), 1)

    def start_with_a_full_storage(self, files):
        game = self.open()
        game.start_marathon()
        game.store(files)
        game.run(FILL_UP)
        return game

    def test_a_full_storage_gives_up_its_oldest_history_for_a_score(self):
        spared = [
            "tetraframe/history-2002-01.txt",
            "tetraframe/history-2000-01.txt.damaged-0123456789abcdef",
            "tetraframe:hall/history-2000-01.txt",
            "history-2000-01.txt",
        ]
        month = "#" * 20_000
        oldest = {"tetraframe/history-2001-11.txt": "#", "tetraframe/history-2001-12.txt": month}
        game = self.start_with_a_full_storage({**oldest, **dict.fromkeys(spared, month)})
        game.top_out()
        until(game.scores, "the score")
        stored = game.storage()
        self.assertEqual([key for key in [*oldest, *spared] if key in stored], spared)
        self.assertIn("history-2001-12.txt was removed to make room", " ".join(game.warnings()))

    def test_history_stays_if_its_room_would_not_be_enough(self):
        months = {"tetraframe/history-2001-11.txt": "#", "tetraframe/history-2001-12.txt": "##"}
        game = self.start_with_a_full_storage(months)
        game.press("Space", "Escape")
        game.wait_for_words("full")
        self.assertLessEqual(months.items(), game.storage().items())

    def test_a_blocked_storage_is_told_of_and_the_game_plays_on(self):
        game = self.open(browser=self.own_browser(preferences=BLOCKING_STORAGE[self.browser_type]))
        self.assertRaisesRegex(RuntimeError, "SecurityError", game.storage)
        self.assertIn(BLOCKED, " ".join(text["text"] for text in game.run("probes.firstTexts")))
        until(lambda: "cannot save" not in game.words(), "the notice to go")
        game.start_marathon()
        game.press("Space", "Escape")
        game.wait_for_words(f"not saved: {BLOCKED}")
        game.press("Escape")
        game.wait_for_play()
        game.top_out()
        game.wait_for_words("play again")
        self.assertIn(f"not saved: {BLOCKED}", game.words())


class StorageInFirefox(Storage, InFirefox):
    pass


class StorageInChromium(Storage, InChromium):
    def test_the_back_button_returns_to_the_paused_game(self):
        self.server.files["other.html"] = b"Another page"
        game = self.open()
        game.start_marathon()
        game.press("Space")
        game.tab.go(self.server.address + "other.html")
        self.assertEqual(game.moves(), ["drop"])
        game.run("history.back()")
        navigations = "Page.frameNavigated"
        until(lambda: game.tab.events(navigations)[-1]["type"] == "BackForwardCacheRestore", "Back")
        game.wait_for_words("paused")

    def test_each_name_has_a_storage_of_its_own(self):
        game = self.open()
        prefixes = {
            "": "tetraframe/",
            "hall": "tetraframe:hall/",
            "hall/": "tetraframe:hall%2F/",
            "hall%2F": "tetraframe:hall%252F/",
            "../Spaß\n#1": "tetraframe:..%2FSpa%C3%9F%0A%231/",
        }
        for name, prefix in prefixes.items():
            others = game.storage()
            game.load(self.server.address + "?storage=" + urllib.parse.quote(name, safe=""))
            self.assertEqual((game.warnings(), game.find("Continue")), ([], None))
            game.start_marathon()
            game.press("Space", "Escape")
            game.load()
            self.assertIsNotNone(game.find("Continue"))
            stored = game.storage()
            self.assertIn(prefix + "save-marathon.replay", stored)
            self.assertEqual({key: stored[key] for key in stored if not key.startswith(prefix)}, others)
