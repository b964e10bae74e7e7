"""Settings from the player, the address, the browser and the embedding page."""

from case import InChromium, InFirefox

BACKGROUND = "probes.pixels().includes(0xff302010)"


class Settings:
    def test_settings_come_from_the_address(self):
        game = self.open("?title=<b>%25c</b>&colour-background=%23102030&level=7&volume=loud&colour=red")
        self.assertEqual(game.run("document.title"), "<b>%c</b>")
        self.assertTrue(game.run(BACKGROUND))
        volume, colour = game.warnings()
        self.assertIn("volume must be 0 to 100", volume)
        self.assertIn("unknown setting 'colour'", colour)
        game.start_marathon()
        game.press("Space", "Escape")
        self.assertIn("\nlevel 7\n", game.stored("save-marathon.replay"))
        self.assertEqual(game.stored("config"), "")

    def test_the_player_s_settings_outlast_a_reload(self):
        game = self.open()
        game.select_setting("Look", "Colours")
        game.press("ArrowRight")
        self.assertIn("theme = light", game.stored("config"))
        game.load()
        self.assertEqual(game.setting("theme"), "light")
        game.load(self.server.address + "?theme=dark")
        self.assertEqual(game.setting("theme"), "dark")

    def test_the_embedding_page_gives_settings_from_the_frame_s_load_on(self):
        on_load = """document.querySelector("iframe").onload = () =>
            frames[0].postMessage({ tetraframe: { "colour-background": "#102030" } }, "*")"""
        _, game = self.embed("?title=First", is_same_origin=False, script=on_load)
        game.wait_for(BACKGROUND)
        self.assertEqual(game.run("document.title"), "First")
        game.post("{ volume: 101, title: 'Second', storage: 'other' }")
        self.assertEqual(game.run("document.title"), "Second")
        volume, storage = game.warnings()
        self.assertIn("volume must be 0 to 100", volume)
        self.assertIn("storage can only be set in the address", storage)

    def test_a_message_s_values_are_read_as_javascript_means_them(self):
        _, game = self.embed()
        game.post("{ volume: 56.99999, das: 83.3, ghost: false, 'key-drop': ['space', 'v'], title: 'Ours' }")
        names = "volume", "das", "ghost", "key-drop", "title"
        self.assertEqual([game.setting(name) for name in names], ["57", "83", "off", "space v", "Ours"])
        game.post("{ title: null, volume: undefined, 'key-hint': null }")
        names = "title", "volume", "key-hint"
        self.assertEqual([game.setting(name) for name in names], ["Tetraframe", "50", "h pad9"])
        self.assertEqual(game.warnings(), [])

        game.post("{ title: { toString: 1 }, quit: null }")
        self.assertEqual([game.run("document.title"), game.setting("quit")], ["Tetraframe", "off"])
        self.assertEqual(len(game.warnings()), 2)

    def test_a_message_gets_the_config_s_warnings_once(self):
        _, game = self.embed()
        for settings, warning in [
            ("{ 'colour-background': '#000', 'colour-text': '#000' }", "colour-text #000000 is too like"),
            ("{ volume: 10 }", None),
            # The second change mends the first.
            ("{ 'colour-text': '#111', 'colour-background': '#fff' }", None),
            ("{ title: 'Snow ☃' }", "no glyph"),
            ("{ title: 'The museum of everything that falls' }", "title has room for 24 letters"),
        ]:
            game.post(settings)
            warnings = game.run("probes.warnings.splice(0)")
            if warning:
                self.assertIn(warning, " ".join(warnings))
            else:
                self.assertEqual(warnings, [])

    def test_only_a_page_that_asks_is_sent_the_events(self):
        listen = "told = []; addEventListener('message', ({ data }) => data.event && told.push(data))"
        page, game = self.embed("?initials=off", is_same_origin=False, script=listen)
        game.click(2, 2)
        game.start_marathon()
        self.assertEqual(page.run("told"), [])
        game.post("{ events: true }")
        game.top_out()
        page.wait_for("told.length >= 2")
        alive, finished, *_ = page.run("told")
        self.assertEqual((alive["event"], finished["event"]), ("alive", "finished"))
        self.assertEqual((finished["reason"], finished["place"], finished["prize"]), ("topped-out", 1, False))
        self.assertEqual(game.scores()[0].split()[1], str(finished["score"]))

    def test_the_page_s_language_follows_the_game_s(self):
        _, game = self.embed("?language=de")
        self.assertEqual(game.run("document.documentElement.lang"), "de")
        game.post("{ language: 'en' }")
        self.assertEqual(game.run("document.documentElement.lang"), "en")
        game.post("{ language: 'fr' }")
        self.assertEqual(game.run("document.documentElement.lang"), "fr")


class SettingsInFirefox(Settings, InFirefox):
    pass


class SettingsInChromium(Settings, InChromium):
    def test_it_opens_on_marathon(self):
        for query, mode in ("", "marathon"), ("?first-mode=sprint&storage=other", "sprint"):
            game = self.open(query)
            game.press("Enter")
            game.wait_for_play()
            self.assertIn(mode, game.words())

    def test_it_speaks_the_browser_s_language(self):
        game = self.open("?effects=off")
        english = game.picture()
        game.load(self.server.address + "?effects=off&language=de")
        german = game.picture()
        self.assertNotEqual(german, english)
        game.tab.call("Emulation.setUserAgentOverride", userAgent="", acceptLanguage="sv,de-CH,en")
        game.load(self.server.address + "?effects=off")
        self.assertEqual((game.picture(), game.run("document.documentElement.lang")), (german, "de"))
