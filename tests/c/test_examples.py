"""The two examples, built and run as their own comments say."""

import os
import pathlib
import re
import subprocess
import sys
import tempfile
import time
import unittest

from interface import COMMAND, LIBRARY, PROJECT, SOURCE

PATIENCE_S = 120
SHELL_BLUE = bytes.fromhex("1e3a5f")
WIDTH = 960


class Examples(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options))
        self.addCleanup(process.terminate)
        return process

    def test_the_agents_round_plays_to_the_end_that_it_tells_of(self):
        replay = subprocess.check_output([sys.executable, SOURCE / "agent.py", LIBRARY], text=True)
        [(end, lines)] = re.findall(r"# The agent (won|lost|drew), with (\d+) lines", replay)
        (self.folder / "round").write_text(replay)
        played = subprocess.check_output([COMMAND, "replay", self.folder / "round", "--print"], text=True)
        status = {"won": "won", "lost": "over", "drew": "playing"}[end]
        self.assertRegex(played, f"status {status}\n.*\n.*\nlines {lines}\n")
        self.assertGreater(int(lines), 10)

    def test_the_kiosk_plays_in_its_part_of_the_window_and_is_clean_under_valgrind(self):
        build = re.search(r"\*   (cc .*?)\n \*   target/kiosk", (SOURCE / "kiosk.c").read_text(), re.DOTALL)[
            1
        ]
        subprocess.run(
            build.replace("\n *", "\n") + " -Wall -Wextra -Werror", shell=True, cwd=PROJECT, check=True
        )
        (self.folder / "config").write_text("modes = marathon\ninitials = off\n")
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x540x24", "-noreset")
        environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": f":{int(server.stdout.readline())}",
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(self.folder / "sound"),
            # Otherwise SDL loads OpenGL's drivers and tries to launch D-Bus, and both of those leak.
            **{f"DBUS_{bus}_BUS_ADDRESS": f"unix:path={self.folder}/no-bus" for bus in ("SESSION", "SYSTEM")},
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        log = self.folder / "valgrind"
        valgrind = ["valgrind", "--error-exitcode=9", "--leak-check=full", f"--log-file={log}"]
        kiosk = self.start(*valgrind, PROJECT / "target/kiosk", self.folder, env=environment)

        def run(*command):
            return subprocess.check_output(command, env=environment, timeout=PATIENCE_S)

        run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Our museum")
        deadline = time.monotonic() + PATIENCE_S
        while not (self.folder / "scores.txt").exists():
            self.assertLess(time.monotonic(), deadline, "no game was finished")
            run("xdotool", "key", "F2", "key", "Up", "sleep", "0.1")
        pixels = run("import", "-window", "root", "-depth", "8", "rgb:-")
        is_shells = [pixels[3 * at : 3 * at + 3] == SHELL_BLUE for at in range(len(pixels) // 3)]
        self.assertEqual((is_shells.index(False), is_shells.count(False)), (30 * WIDTH + 410, 520 * 480))

        kiosk.terminate()
        printed, _ = kiosk.communicate(timeout=PATIENCE_S)
        self.assertEqual(kiosk.returncode, 0, log.read_text())
        self.assertIn("ERROR SUMMARY: 0 errors", log.read_text())
        [score] = re.findall(r"\nmarathon (\d+)", (self.folder / "scores.txt").read_text())
        self.assertIn(f"marathon: {score} points, place 1", printed)
        self.assertTrue(any((self.folder / "sound").read_bytes()))
