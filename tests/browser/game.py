"""The game in a tab or in one of its frames, as a player and probes.js see it.

Rows are found by their names, and what a player did is read back from the replays that are stored.
"""

import contextlib
import json
import re
import time

from waiting import until

REST_S = 0.7
SOUTH, WEST, NORTH, START, PAD_UP, PAD_LEFT = 0, 2, 3, 9, 12, 14


def moves_in(replay):
    """The buttons that were pressed, in order."""
    words = replay.partition("\nplay\n")[2].split()
    return [word.lstrip("+") for word in words if not word.isdigit() and word[0] != "-"]


class Page:
    """A document that has the probes."""

    def __init__(self, tab):
        self.tab = tab

    def run(self, script):
        return self.tab.run(script)

    def wait_for(self, script):
        return until(lambda: self.run(script), script)

    def in_tab(self, x, y):
        return x, y

    @contextlib.contextmanager
    def hearing(self, event, count=1):
        """Waits until what is done inside it has reached the document."""
        before = self.run(f"probes.heard.{event}.count")
        yield
        self.wait_for(f"probes.heard.{event}.count >= {before + count}")

    def press(self, *chords):
        for chord in chords:
            with self.hearing("keyup", len(chord.split("+"))):
                self.tab.press(chord)

    def click(self, x, y):
        with self.hearing("pointerup"):
            self.tab.click(*self.in_tab(x, y))

    def hover(self, x, y):
        self.tab.move_mouse(*self.in_tab(x + 2, y))
        self.tab.move_mouse(*self.in_tab(x, y))
        place = "probes.heard.pointermove.event"
        self.wait_for(f"Math.hypot({place}?.clientX - {x}, {place}?.clientY - {y}) < 1.5")

    def swipe(self, *places):
        """With one place, it is a tap."""
        self.tab.swipe(*(self.in_tab(*place) for place in places))


class Game(Page):
    def wait_until_shown(self):
        self.wait_for("probes.painted.length > 0")

    def load(self, address=None):
        """With no address, it reloads."""
        self.tab.go(address)
        self.wait_until_shown()

    def after_a_frame(self, script):
        return self.run(f"new Promise(requestAnimationFrame).then(() => {script})")

    def picture(self):
        return self.after_a_frame("probes.pictureHash()")

    def words(self):
        """All the text on the canvas, in lower case."""
        return self.after_a_frame("probes.texts().map(({ text }) => text).join(' ').toLowerCase()")

    def wait_for_words(self, words):
        until(lambda: words in self.words(), f"'{words}' on the canvas")

    def find(self, name):
        """The middle of the last text drawn that is `name`, but for a "Play" or a term in brackets."""
        is_named = re.compile(rf"(play )?{re.escape(name)}( \(.*)?", re.IGNORECASE).fullmatch
        texts = reversed(self.after_a_frame("probes.texts()"))
        return next(((text["x"], text["y"]) for text in texts if is_named(text["text"])), None)

    def place_of(self, name):
        return until(lambda: self.find(name), f"'{name}' on the canvas")

    def select(self, row):
        """Scrolls a menu to a row, and points at it."""
        self.hover(*until(lambda: self.find(row) or self.press("ArrowDown"), f"the row '{row}'"))

    def choose(self, row):
        self.select(row)
        self.press("Enter")

    def select_setting(self, page, row):
        self.choose("Settings")
        self.choose(page)
        self.select(row)

    def is_in_play(self):
        return self.run("probes.isInPlay()")

    def wait_for_play(self):
        until(self.is_in_play, "play to begin")

    def start_marathon(self):
        self.choose("Marathon")
        self.wait_for_play()

    def start_kiosk(self):
        """The kiosk must offer one mode. The key that starts a game does nothing in it."""
        until(lambda: self.press("Digit1") or self.is_in_play(), "play to begin")

    def top_out(self):
        until(lambda: self.press("Space") or not self.is_in_play(), "the game to end")

    def download(self, row):
        """Chooses a row, and returns the name and the text of the file that the browser then saves."""
        self.choose(row)
        folder = self.tab.browser.downloads

        def whole_files():
            files = list(folder.glob("*"))
            return all(file.suffix in (".txt", ".replay") and file.stat().st_size for file in files) and files

        [file] = until(whole_files, "the download")
        text = file.read_text()
        file.unlink()
        return file.name, text

    def drop(self, contents):
        """`contents` is JavaScript."""
        self.run(f"""{{
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([{contents}], "dropped"));
            dispatchEvent(new DragEvent("drop", {{ dataTransfer, cancelable: true }}));
        }}""")

    def is_at_rest(self):
        frames = self.run("probes.frames")
        time.sleep(REST_S)
        return self.run("probes.frames") == frames

    def setting(self, name):
        return self.run(f"probes.setting('{name}')")

    def warnings(self):
        return self.run("probes.warnings")

    def calls(self, pattern):
        """The page's calls on the game since this was last asked, of those whose names match."""
        return self.run(f"probes.calls.splice(0).filter(([name]) => /{pattern}/.test(name))")

    def storage(self):
        return self.run("({ ...localStorage })")

    def store(self, texts):
        """Puts these into the storage, each under its whole key."""
        self.run(f"void Object.assign(localStorage, {json.dumps(texts)})")

    def stored(self, name):
        return self.storage().get(f"tetraframe/{name}", "")

    def moves(self):
        return moves_in(self.stored("save-marathon.replay"))

    def scores(self):
        return [line for line in self.stored("scores.txt").splitlines() if line.startswith("marathon ")]

    def change_pad(self, index, *changes):
        script = "".join(f"probes.pads[{index}].{change}; " for change in changes)
        self.wait_for(f"probes.padReads > {self.run(script + 'probes.padReads')}")

    def press_pad(self, index, *buttons):
        for button in buttons:
            for is_down in "true", "false":
                self.change_pad(index, f"buttons[{button}].pressed = {is_down}")


class FramedGame(Game):
    def __init__(self, tab, index):
        super().__init__(tab)
        self.index = index

    def run(self, script):
        return self.tab.run(f"probes.runInFrame({self.index}, {json.dumps(script)})")

    def in_tab(self, x, y):
        frame = f"document.querySelectorAll('iframe')[{self.index}]"
        left, top = self.tab.run(f"['x', 'y'].map((axis) => {frame}.getBoundingClientRect()[axis])")
        return left + x, top + y

    def post(self, settings):
        """`settings` is JavaScript. The game has taken them when this returns, as messages keep order."""
        self.tab.run(f"frames[{self.index}].postMessage({{ tetraframe: {settings} }}, '*')")
        self.run("true")
