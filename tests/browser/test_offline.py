"""The home screen, playing offline, and updates: what offline.js does, and what it leaves alone."""

import gzip
import json

from case import PHONE, InChromium, InFirefox, site, two_files, with_probes
from game import Game, Page
from waiting import until

IS_INSTALLED = "navigator.serviceWorker.getRegistration().then((it) => it?.active?.state === 'activated')"
WORKERS = "navigator.serviceWorker.getRegistrations().then((all) => all.map((it) => it.active?.scriptURL))"
KEPT = """caches.keys()
    .then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
    .then((lists) => lists.flat().map(({ url }) => new URL(url).pathname).sort())"""
CUSTOM_SECTION = 0


def build(number):
    """The site, with a number in its page and in its game."""
    files = with_probes(site())
    name = b"build %d" % number
    section = bytes([CUSTOM_SECTION, len(name) + 1, len(name)]) + name
    game = gzip.compress(gzip.decompress(files["web.wasmz"]) + section, compresslevel=1)
    old_name, new_name = (zipped[-8:].hex().encode() for zipped in (files["web.wasmz"], game))
    page = files["index.html"].replace(old_name, new_name) + b"<script>pageBuild = %d</script>" % number
    return {**files, "index.html": page, "web.wasmz": game}


def builds_of(game):
    """The numbers of the page and of the game that it runs."""
    return game.run("[pageBuild, probes.lastByteOfGame - '0'.charCodeAt()]")


class Offline:
    def install(self, address=""):
        game = self.open(address)
        game.wait_for(IS_INSTALLED)
        return game

    def test_after_one_visit_it_plays_offline_in_a_folder_with_any_settings(self):
        self.server.files = {f"games/blocks/{name}": body for name, body in self.server.files.items()}
        game = self.install("games/blocks/?title=First")
        self.server.is_away = True
        for page, title in ("", "Second"), ("index.html", "Third"):
            game.load(f"{self.server.address}games/blocks/{page}?title={title}#{title}")
            self.assertEqual(game.run("document.title"), title)
        game.start_marathon()
        game.top_out()
        until(game.scores, "the score")
        self.assertEqual(game.warnings(), [])

    def test_an_update_waits_for_the_next_visit_and_is_then_kept(self):
        self.server.files = build(1)
        game = self.install()
        game.load()
        game.start_marathon()
        game.press("Space", "Escape")
        for number in 2, 3:
            self.server.files = build(number)
            self.server.files["offline.js"] += b"// %d" % number
            other = self.open()
            self.assertEqual(builds_of(other), [number, number])
        game.tab.bring_to_front()
        game.wait_for("document.hasFocus()")
        game.press("Enter")
        game.wait_for_play()
        game.press("KeyC", "Escape")
        self.assertEqual((builds_of(game), game.moves()), ([1, 1], ["drop", "hold"]))

        self.server.is_away = True
        game.load()
        self.assertEqual(builds_of(game), [3, 3])
        self.assertEqual(game.run(KEPT), ["/index.html", "/web.wasmz", "/web.wasmz"])

    def test_half_an_update_is_not_taken(self):
        old, new = build(1), build(2)
        self.server.files = old
        game = self.install()
        damaged = new["web.wasmz"][:1000] + new["web.wasmz"][2000:]
        for name, files in {
            "only the page": {**new, "web.wasmz": old["web.wasmz"]},
            "only the game": {**old, "web.wasmz": new["web.wasmz"]},
            "a cut game": {**new, "web.wasmz": new["web.wasmz"][:1000]},
            "a damaged game": {**new, "web.wasmz": damaged},
        }.items():
            with self.subTest(name):
                self.server.files = files
                game.load()
                self.assertEqual(builds_of(game), [1, 1])
        self.server.files = new
        game.load()
        self.assertEqual(builds_of(game), [2, 2])

    def test_a_stalled_update_lets_the_kept_game_play_and_arrives_later(self):
        self.server.files = build(1)
        game = self.install()
        self.server.files = build(2)
        with self.server.stalling("web.wasmz"):
            game.load()
            self.assertEqual(builds_of(game), [1, 1])
        until(lambda: game.run(KEPT).count("/web.wasmz") == 2, "the new game")
        self.server.is_away = True
        until(lambda: game.load() or builds_of(game) == [2, 2], "the new build")

    def test_with_no_worker_a_cached_page_does_not_run_a_newer_game(self):
        self.server.files = two_files(build(1))
        self.server.headers["index.html"] = {"Cache-Control": "max-age=3600"}
        _, game = self.embed()
        self.assertEqual(builds_of(game), [1, 1])
        self.server.files = two_files(build(2))
        _, game = self.embed()
        self.assertEqual(builds_of(game), [2, 2])

    def test_the_other_pages_of_the_site_are_left_alone(self):
        self.server.files["other.html"] = b"Old"
        self.server.files["other.txt"] = b"Old"
        page = self.install()
        page.run("caches.open('theirs').then((cache) => cache.put('theirs.txt', new Response('')))")
        for text in "Old", "New":
            self.server.files["other.html"] = self.server.files["other.txt"] = text.encode()
            page.tab.go(self.server.address + "other.html")
            self.assertEqual(page.run("document.body.innerText"), text)
            self.assertEqual(page.run("fetch('other.txt').then((answer) => answer.text())"), text)
        page.load(self.server.address)
        self.assertEqual(page.run(KEPT), ["/index.html", "/theirs.txt", "/web.wasmz"])
        self.server.is_away = True
        self.assertEqual(page.run("fetch('other.html').then(() => 'kept', () => 'away')"), "away")

    def test_the_worker_goes_when_another_page_takes_the_game_s_place(self):
        page = self.install()
        self.server.files = {"index.html": b"Our new shop"}
        page.tab.go()
        self.assertEqual(page.run("document.body.innerText"), "Our new shop")
        self.assertEqual((page.run(WORKERS), page.run(KEPT)), ([], []))

    def assert_asks_for_no_worker(self, game):
        game.start_marathon()
        asked = set(self.server.asked) - {"long.html", "favicon.ico", "theirs.js"}
        self.assertLessEqual(asked, {"index.html", "blocks.html", "web.wasmz"})
        self.assertEqual(game.warnings(), [])

    def test_a_frame_asks_for_only_two_files(self):
        page, game = self.embed()
        game.click(2, 2)
        self.assert_asks_for_no_worker(game)
        self.assertEqual(page.run(WORKERS), [])

    def test_a_page_under_another_name_takes_no_folder(self):
        self.server.files["blocks.html"] = self.server.files["index.html"]
        self.assert_asks_for_no_worker(self.open("blocks.html"))

    def test_the_site_s_own_worker_stays(self):
        self.server.files |= {"theirs.js": b"", "long.html": b""}
        page = Page(self.tab())
        page.tab.go(self.server.address + "long.html")
        page.run("navigator.serviceWorker.register('theirs.js').then(() => true)")
        page.wait_for(IS_INSTALLED)
        game = self.open()
        self.assert_asks_for_no_worker(game)
        self.assertEqual(game.run(WORKERS), [self.server.address + "theirs.js"])

    def test_two_files_alone_play_as_a_page_of_their_own(self):
        self.server.files = two_files(self.server.files)
        game = self.open()
        until(lambda: "offline.js" in self.server.asked, "the worker to be missed")
        game.start_marathon()
        self.assertEqual((game.warnings(), game.run("document.body.innerText")), ([], ""))
        self.assertNotIn("manifest.json", self.server.asked)


class OfflineInFirefox(Offline, InFirefox):
    pass


class OfflineInChromium(Offline, InChromium):
    def test_it_may_be_installed_from_a_folder(self):
        self.server.files = {f"blocks/{name}": body for name, body in self.server.files.items()}
        address = self.server.address + "blocks/"
        game = Game(self.tab(PHONE))
        game.load(address + "?theme=light")
        game.wait_for("document.querySelector('[rel=manifest]') !== null")
        answer = game.tab.call("Page.getAppManifest")
        self.assertEqual((answer["errors"], answer["manifest"]["startUrl"]), ([], address))
        self.assertEqual(game.tab.call("Page.getInstallabilityErrors")["installabilityErrors"], [])

        apple_icon = game.run("document.querySelector('[rel=apple-touch-icon]').getAttribute('href')")
        icons = {icon["src"]: icon["sizes"] for icon in json.loads(answer["data"])["icons"]}
        self.assertIn(apple_icon, icons)
        for name, size in icons.items():
            image = f"fetch('{name}').then((answer) => answer.blob()).then(createImageBitmap)"
            self.assertEqual(game.run(image + ".then((it) => `${it.width}x${it.height}`)"), size)
