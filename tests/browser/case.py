"""What every test has: a server with the site in target/web, which `.ci/web` builds, and a browser.

A class of tests that is no `TestCase` is mixed with `InChromium` and with `InFirefox`.
"""

import atexit
import functools
import pathlib
import unittest

from chromium import Chromium
from firefox import Firefox
from game import FramedGame, Game, Page
from server import Server

HERE = pathlib.Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
PROBES = b"<script>%s</script>" % (HERE / "probes.js").read_bytes()
PHONE = (390, 844, 3, True)
PHONE_ON_ITS_SIDE = (844, 390, 3, True)
# The frame is the one in docs/browser.md.
FRAME = """<iframe src="{}" width="520" height="480" allow="fullscreen; gamepad" title="Tetraframe"
    style="display: block; border: 0; max-width: 100%"></iframe>"""
LONG_PAGE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
    <body style="margin: 0"><p style="margin: 0; height: 60px">Our museum</p>
    {}<a href="#">More</a><p style="height: 5000px">"""
ABOVE_THE_FRAME = (200, 30)
IN_THE_FRAME = (4, 240)


def site():
    return {file.name: file.read_bytes() for file in (PROJECT / "target/web").iterdir()}


def two_files(files):
    return {name: files[name] for name in ("index.html", "web.wasmz")}


def with_probes(files):
    script = b'<script type="module">'
    return {**files, "index.html": files["index.html"].replace(script, PROBES + script)}


@functools.cache
def shared(browser_type):
    browser = browser_type()
    atexit.register(browser.close)
    return browser


class Case(unittest.TestCase):
    browser_type = None

    def setUp(self):
        self.server = self.serve(with_probes(site()))

    def serve(self, files):
        server = Server(files)
        self.addCleanup(server.close)
        self.addCleanup(lambda: self.assertEqual(server.faults, []))
        return server

    def own_browser(self, *flags, preferences=None):
        browser = self.browser_type(*flags, preferences=preferences)
        self.addCleanup(browser.close)
        return browser

    def tab(self, screen=None, browser=None):
        tab = (browser or shared(self.browser_type)).new_tab()
        self.addCleanup(tab.close)
        if screen:
            tab.set_screen(*screen)
        return tab

    def open(self, query="", screen=None, browser=None):
        game = Game(self.tab(screen, browser))
        game.load(self.server.address + query)
        game.wait_for("document.hasFocus()")
        return game

    def embed(self, query="", screen=None, is_same_origin=True, script=""):
        """Returns a long page, and the game in its frame."""
        server = self.server if is_same_origin else self.serve({})
        html = LONG_PAGE.format(FRAME.format(self.server.address + query)) + f"<script>{script}</script>"
        server.files["long.html"] = html.encode() + PROBES
        page = Page(self.tab(screen))
        page.tab.go(server.address + "long.html")
        game = FramedGame(page.tab, 0)
        game.wait_until_shown()
        return page, game


class InChromium(Case):
    browser_type = Chromium


class InFirefox(Case):
    browser_type = Firefox
