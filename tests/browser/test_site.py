"""The files: their size, their picture and sound, and what is said when one is wrong."""

import base64
import gzip

from case import PHONE, PHONE_ON_ITS_SIDE, PROJECT, InChromium, InFirefox, site, two_files, with_probes
from game import Game, Page
from waiting import until

# A tripwire, which catches only an accident.
MAX_WIRE_BYTES = 320_000
EMPTY_MODULE = b"\0asm\1\0\0\0"


class Site:
    def assert_sharp(self, game, width, height):
        game.wait_for(f"document.querySelector('canvas').width === {width}")
        until(game.is_at_rest, "a still picture")
        screenshot = base64.b64encode(game.tab.screenshot()).decode()
        self.assertEqual(game.run(f"probes.compare('{screenshot}')"), [[width, height], [width, height], 0])
        self.assertGreater(game.run("new Set(probes.pixels()).size"), 3)

    def test_bytes_over_the_wire(self):
        server = self.serve(site())
        page = Page(self.tab())
        page.tab.go(server.address)
        started_ms = page.wait_for("!document.querySelector('canvas').hidden && performance.now()")
        page.run(f"Promise.all({list(server.files)}.map((name) => fetch(name))).then(() => true)")
        to_play, in_all = sum(two_files(server.asked).values()), sum(server.asked.values())
        print(f"{to_play} bytes of {in_all}, shown within {started_ms:.0f} ms", end=" ", flush=True)
        self.assertLessEqual(in_all, MAX_WIRE_BYTES)

    def test_a_plain_cargo_build_plays_too(self):
        wasm = (PROJECT / "target/cross/wasm32-unknown-unknown/release/examples/web.wasm").read_bytes()
        page = (PROJECT / "examples/web/index.html").read_bytes()
        self.server.files = with_probes({"index.html": page, "web.wasmz": gzip.compress(wasm)})
        game = self.open()
        game.start_marathon()
        game.top_out()
        until(game.scores, "the score")

    def test_only_changes_are_painted_and_a_menu_rests(self):
        game = self.open()
        width, height = game.run("[innerWidth, innerHeight]")
        self.assert_sharp(game, width, height)
        game.run("probes.painted = []")
        game.press("ArrowDown")
        until(game.is_at_rest, "the title to rest again")
        self.assertTrue(0 < sum(game.run("probes.painted")) < width * height / 2)
        self.assertEqual(game.warnings(), [])

    def test_a_wrong_file_is_named_with_the_cause(self):
        whole = self.server.files.pop("web.wasmz")
        half = whole[: len(whole) // 2]
        page = Page(self.tab())
        for body, headers, cause in [
            (None, {}, "gave status 404"),
            (
                b"<!doctype html>Log in",
                {"Content-Type": "text/html"},
                "is not gzipped; the server sent text/html",
            ),
            (gzip.decompress(whole), {}, "is not gzipped"),
            (half, {}, "is cut short or damaged"),
            (b"", {}, "is cut short or damaged"),
            (half, {"Content-Length": len(whole)}, "is cut short or damaged"),
            (gzip.compress(EMPTY_MODULE), {}, "is of another build than index.html"),
        ]:
            with self.subTest(cause):
                if body is not None:
                    self.server.files["web.wasmz"] = body
                self.server.headers["web.wasmz"] = headers
                self.assert_cannot_run(page, cause)

    def test_a_page_that_names_no_build_tells_of_a_wrong_game(self):
        source = (PROJECT / "examples/web/index.html").read_bytes()
        page = Page(self.tab())
        for body, cause in (b"Other bytes", "was refused by the browser"), (EMPTY_MODULE, "is older than"):
            self.server.files = with_probes({"index.html": source, "web.wasmz": gzip.compress(body)})
            self.assert_cannot_run(page, cause)

    def assert_cannot_run(self, page, cause):
        page.tab.go(self.server.address)
        until(lambda: self.server.faults, "the fault")
        self.server.faults.clear()
        self.assertIn(f"cannot run: web.wasmz {cause}", page.run("document.body.innerText"))


class SiteInFirefox(Site, InFirefox):
    def test_a_game_that_is_cut_off_as_its_tab_closes_is_not_called_again(self):
        game = self.open()
        game.start_marathon()
        game.run("""{
            addEventListener("pagehide", () => report(probes.isPainting ? "cut off" : "closed at rest"));
            watch(CanvasRenderingContext2D.prototype, "putImageData", () => {
                probes.isPainting = true;
                for (const end = performance.now() + 100; performance.now() < end; );
                probes.isPainting = false;
            });
            setInterval(() => ["keydown", "keyup"].forEach((type) =>
                dispatchEvent(new KeyboardEvent(type, { code: "ArrowUp" }))));
        }""")
        game.wait_for("'isPainting' in probes")
        game.tab.close()
        until(lambda: self.server.faults, "the tab to close")
        self.assertEqual(self.server.faults.pop(), "cut off")


class SiteInChromium(Site, InChromium):
    def test_pixels_are_sharp_on_a_phone_either_way_up(self):
        game = self.open(screen=PHONE)
        self.assert_sharp(game, 1170, 2532)
        game.tab.set_screen(*PHONE_ON_ITS_SIDE)
        self.assert_sharp(game, 2532, 1170)

    def test_pixels_are_sharp_at_a_density_that_is_no_whole_number(self):
        tab = self.tab(browser=self.own_browser("--force-device-scale-factor=1.25", "--window-size=803,701"))
        tab.call("Emulation.clearDeviceMetricsOverride")
        game = Game(tab)
        game.load(self.server.address)
        window = tab.call("Page.getLayoutMetrics")["layoutViewport"]
        self.assertEqual(game.run("devicePixelRatio"), 1.25)
        self.assert_sharp(game, window["clientWidth"], window["clientHeight"])

    def test_a_page_opened_from_disk_says_that_it_needs_a_server(self):
        page = Page(self.tab())
        page.tab.go((PROJECT / "target/web/index.html").as_uri())
        page.wait_for(
            "document.body.innerText.includes('web.wasmz could not be fetched; it needs a web server')"
        )

    def test_sound_starts_with_a_key_comes_out_whole_and_rests(self):
        game = self.open()
        game.hover(*game.place_of("Settings"))
        self.assertFalse(game.run("'speaker' in probes"))
        game.start_marathon()
        game.wait_for("probes.flawlessSeconds > 1 && probes.loudest > 0.02")
        game.press("Escape")
        game.wait_for("probes.speaker.state === 'suspended'")
        game.run("probes.loudest = 0")
        game.press("Enter")
        game.wait_for("probes.loudest > 0.02")
