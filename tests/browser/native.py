"""The native program, which `.ci/web` builds, in a folder of its own."""

import os
import subprocess

from case import PROJECT
from waiting import PATIENCE_S, until

PROGRAM = PROJECT / "target/release/tetraframe"


class Native:
    def __init__(self, folder):
        self.folder = folder
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "ALSA_CONFIG_PATH": os.devnull}

    def run(self, *command):
        options = {"cwd": self.folder, "env": self.environment, "capture_output": True, "text": True}
        return subprocess.run(command, check=False, **options).stdout.strip()

    def replay(self, text, *flags):
        (self.folder / "given").write_text(text)
        return self.run(PROGRAM, "replay", "given", *flags)

    def end_of(self, replay):
        """The figures that `--print` gives, by name."""
        lines = self.replay(replay, "--print").splitlines()
        return dict(line.split() for line in lines if " " in line)

    def play(self, mode, *keys):
        """Plays in a real window until the game is over. Returns the recording."""
        options = {"cwd": self.folder, "env": self.environment}
        with subprocess.Popen(
            ["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **options
        ) as screen:
            self.environment["DISPLAY"] = f":{int(screen.stdout.readline())}"
            game = subprocess.Popen([PROGRAM, mode, "--fullscreen", "--record", "recording"], **options)
            try:
                until(lambda: self.run("xdotool", "key", *keys) or self.recording(), "the game to end")
            finally:
                game.terminate()
                game.wait(PATIENCE_S)
                screen.terminate()
        return self.recording()

    def recording(self):
        file = self.folder / "recording"
        return file.exists() and self.end_of(text := file.read_text())["status"] == "over" and text
