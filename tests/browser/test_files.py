"""Links, downloads, dropped and picked files, backups and the daily game."""

import json
import pathlib
import re
import tempfile

from case import PHONE, PROJECT, InChromium, InFirefox
from game import moves_in
from native import Native
from waiting import until

SHORT_GAME = "tetraframe replay 1\nmode marathon\nseed 7\nplay left drop 30 drop 30\n"
PUZZLE = "tetraframe replay 3\nmode puzzle\nname <b>Mine</b>\npieces I\nrow XXX....XXX\ntask lines 1\n"


class Files:
    def setUp(self):
        super().setUp()
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.native = Native(self.folder)

    def link(self, replay=SHORT_GAME):
        """What follows the server's address."""
        return self.native.replay(replay, "--link", self.server.address).removeprefix(self.server.address)

    def test_a_game_from_the_window_is_raced_by_its_link_and_the_download_ends_alike_natively(self):
        theirs = self.native.play("marathon", "Left", "space", "Right", "Right", "space")
        game = self.open(self.link(theirs))
        game.wait_for_words(f"marathon: {self.native.end_of(theirs)['score']}")
        self.assertEqual(
            self.native.replay(game.download("Download")[1], "--print"), self.native.replay(theirs, "--print")
        )

        game.choose("Race it")
        game.wait_for_play()
        game.wait_for_words("replay")
        game.top_out()
        board = game.run("probes.game()")[1]
        [score] = until(lambda: re.findall(r"marathon,seed=\d+ (\d+)", game.stored("scores.txt")), "a score")
        game.wait_for_words("the replay")
        game.choose("Keep or send")
        name, ours = game.download("Download")
        self.assertRegex(name, rf"^tetraframe-[-0-9]{{10}}-marathon-{score}-points-[0-9a-f]{{8}}\.replay$")
        self.assertEqual(*(re.search(r"\nseed \d+", replay)[0] for replay in (ours, theirs)))
        self.assertEqual([self.native.end_of(ours)[key] for key in ("status", "score")], ["over", score])
        self.assertTrue(self.native.replay(ours, "--print").endswith(board.strip()))
        self.assertEqual((game.scores(), game.warnings()), ([], []))

    def test_a_reload_goes_on_with_the_race_and_does_not_open_its_link_again(self):
        game = self.open("?das=100" + self.link())
        game.choose("Race it")
        game.wait_for_play()
        game.press("Space")
        self.assertEqual(game.run("location.href"), self.server.address + "?das=100")
        game.load()
        game.choose("Continue")
        game.press("Enter")
        game.wait_for_play()
        game.wait_for_words("replay")

    def test_a_link_that_comes_in_play_saves_the_game_and_a_cut_one_says_so(self):
        game = self.open()
        game.start_marathon()
        game.press("Space")
        game.run(f"location.hash = '{self.link()}'")
        game.wait_for_words("race it")
        self.assertEqual(game.moves(), ["drop"])
        game.run(f"location.hash = '{self.link()[:-9]}'")
        game.wait_for_words("cut short")

    def test_a_dropped_file_opens_unless_it_is_none_of_ours(self):
        game = self.open()
        for contents, words in [
            ("new Uint8Array(2 ** 26)", "16 mib"),
            ("new Uint8Array([0x89, 0xff, 0])", "utf-8"),
            (json.dumps("tetraframe backup 1\nfile config\n|das = 50\nend\n"), "choose restore"),
            (json.dumps(PUZZLE), "<b>mine</b>"),
            (json.dumps("\ufeff" + SHORT_GAME.replace("\n", "\r\n")), "replay"),
        ]:
            game.drop(contents)
            game.wait_for_words(words)
        self.assertEqual((game.stored("config"), game.run("document.body.innerText")), ("", ""))

    def test_a_kiosk_takes_no_link_and_no_file(self):
        game = self.open("?kiosk=on&modes=marathon" + self.link())
        game.drop(json.dumps(PUZZLE))
        game.start_kiosk()
        self.assertIn("marathon", game.words())
        self.assertNotIn("replay", game.words())

    def test_three_dates_deal_their_known_games(self):
        lines = (PROJECT / "tests/fixtures/daily.txt").read_text().splitlines()
        for date, mode, pieces, *rows in (line.split() for line in lines if not line.startswith("#")):
            game = self.open(f"?storage={date}")
            game.run(f"window.Date = class extends Date {{ constructor() {{ super('{date}T12:00'); }} }}; 0")
            game.choose("Daily")
            game.wait_for_play()
            game.wait_for_words(mode)
            first_five, board = game.run("probes.game()")
            game.press(*["Space"] * 5)
            self.assertEqual(first_five + game.run("probes.game()")[0], pieces[:10])
            self.assertEqual([row for row in board.split() if "X" in row], rows)


class FilesInFirefox(Files, InFirefox):
    pass


class FilesInChromium(Files, InChromium):
    def clipboard(self):
        page = self.open()
        page.tab.browser.call("Browser.grantPermissions", permissions=["clipboardReadWrite"])
        self.addCleanup(page.tab.browser.call, "Browser.resetPermissions")
        return page.run("navigator.clipboard.readText()")

    def test_a_finger_copies_a_link_with_none_of_the_page_s_settings(self):
        game = self.open("?theme=light" + self.link(), PHONE)
        game.swipe(game.place_of("Copy link"))
        game.wait_for_words("copied")
        self.assertEqual(self.clipboard(), self.server.address + self.link())

    def test_a_frame_that_is_denied_the_clipboard_still_copies(self):
        link = self.link(SHORT_GAME + "drop")
        _, game = self.embed(link, is_same_origin=False)
        self.assertFalse(game.run("document.featurePolicy.allowsFeature('clipboard-write')"))
        game.click(*game.place_of("Copy link"))
        game.wait_for_words("copied")
        self.assertEqual(self.clipboard(), self.server.address + link)

    def test_the_same_file_can_be_picked_twice(self):
        (self.folder / "picked").write_text(SHORT_GAME)
        game = self.open()
        for _ in range(2):
            game.choose("Progress")
            with game.tab.picking(self.folder / "picked"):
                game.choose("Open a file")
            game.wait_for_words("replay 0:")
            game.press("Escape")

    def test_a_backup_restores_everything_beside_what_is_there(self):
        def after_a_game(query, *keys):
            game = self.open(query)
            game.start_marathon()
            game.press(*keys)
            game.top_out()
            game.choose("Keep or send")
            game.choose("Keep")
            game.press("Escape")
            game.choose("Main menu")
            game.choose("Progress")
            return game

        old = after_a_game("?storage=old&initials=off", "ArrowLeft")
        old.store(
            {
                "tetraframe:old/config": "das = 50\n",
                "tetraframe:old/save-dig.replay": SHORT_GAME.replace("marathon", "dig"),
            }
        )
        name, backup = old.download("Back up")
        self.assertRegex(name, r"^tetraframe-backup-[-0-9]{10}\.txt$")
        (self.folder / name).write_text(backup)

        new = after_a_game("?initials=off", "ArrowRight")
        for _ in range(2):
            with new.tab.picking(self.folder / name):
                new.choose("Restore")
            new.wait_for_words("has been added")
        new.load()
        [history] = (text for key, text in new.storage().items() if key.startswith("tetraframe/history"))
        counts = [
            len(new.scores()),
            history.count("\nmarathon "),
            new.stored("progress.txt").count("\nkept "),
        ]
        self.assertEqual((counts, new.setting("das"), new.warnings()), ([2, 2, 2], "50", []))
        self.assertEqual(moves_in(new.stored("save-dig.replay")), ["left", "drop", "drop"])
