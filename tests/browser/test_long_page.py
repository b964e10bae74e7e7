"""The game in a frame of a long page, which must go on scrolling and keep its own input."""

from case import ABOVE_THE_FRAME, IN_THE_FRAME, PHONE, InChromium, InFirefox
from waiting import until

KIOSK = "?kiosk=on&modes=marathon"
OVER_THE_GAME = (200, 300)


def scroll_top(page):
    """Where the page is, once it has stood still for some frames."""
    return page.run("""new Promise(function wait(resolve, _, top = scrollY, frames = 0) {
        if (frames === 10) resolve(top);
        else requestAnimationFrame(() => wait(resolve, _, scrollY, scrollY === top ? frames + 1 : 0));
    })""")


class LongPage:
    def assert_wheel_scrolls(self, page, game):
        page.tab.wheel_down(*game.in_tab(*OVER_THE_GAME))
        page.wait_for("scrollY > 0")
        until(lambda: page.run("scrollTo(0, 0)") or scroll_top(page) == 0, "the top of the page")

    def test_the_page_scrolls_except_while_the_game_is_entered(self):
        for is_same_origin in True, False:
            page, game = self.embed(is_same_origin=is_same_origin)
            self.assert_wheel_scrolls(page, game)

            game.click(*IN_THE_FRAME)
            with game.hearing("wheel"):
                page.tab.wheel_down(*game.in_tab(*OVER_THE_GAME))
            game.start_marathon()
            game.press("ArrowLeft", "ArrowDown", "End", "Space")
            self.assertEqual(scroll_top(page), 0)

            page.click(*ABOVE_THE_FRAME)
            game.wait_for_words("paused")
            self.assertEqual(game.moves(), ["left", "down", "drop"])
            self.assert_wheel_scrolls(page, game)
            game.run("localStorage.clear()")
            page.tab.close()

    def test_tab_leads_out_of_the_frame_except_in_play(self):
        page, game = self.embed()
        game.click(*IN_THE_FRAME)
        game.start_marathon()
        game.press("Tab", "Space", "Escape")
        self.assertEqual(game.moves(), ["flip", "drop"])
        page.tab.press("Tab")
        page.wait_for("document.activeElement.text === 'More'")

    def test_a_game_that_takes_the_screen_keeps_the_keyboard(self):
        for query in KIOSK, "?fullscreen=on":
            page, game = self.embed(query)
            page.run("frames[0].focus()")
            game.wait_for("document.hasFocus()")
            game.press("Tab")
            game.wait_for("document.fullscreenElement !== null")
            game.press("Tab", "Tab", "ArrowDown")
            self.assertEqual(game.run("probes.keptKeys"), ["Tab", "Tab", "Tab", "ArrowDown"])
            page.tab.close()

    def test_only_its_own_input_gives_a_kiosk_the_screen_and_sound(self):
        page, game = self.embed(KIOSK)
        page.click(*ABOVE_THE_FRAME)
        self.assertTrue(game.run("navigator.userActivation.hasBeenActive"))
        game.post("{ volume: 60 }")
        game.hover(*OVER_THE_GAME)
        self.assertEqual(game.after_a_frame("[probes.screenRequests, 'speaker' in probes]"), [0, False])
        game.click(*OVER_THE_GAME)
        game.wait_for("document.fullscreenElement !== null")


class LongPageInFirefox(LongPage, InFirefox):
    pass


class LongPageInChromium(LongPage, InChromium):
    def test_a_swipe_scrolls_the_page_until_the_game_is_tapped(self):
        page, game = self.embed(screen=PHONE, is_same_origin=False)

        def swipe_up():
            page.tab.drag_up(*game.in_tab(*OVER_THE_GAME))

        swipe_up()
        page.wait_for("scrollY > 0")
        self.assertFalse(game.run("document.hasFocus()"))
        until(lambda: page.run("scrollTo(0, 0)") or scroll_top(page) == 0, "the top of the page")

        game.swipe(game.place_of("Marathon"))
        game.wait_for_play()
        swipe_up()
        self.assertEqual((scroll_top(page), game.is_in_play()), (0, True))

        page.swipe(ABOVE_THE_FRAME)
        game.wait_for_words("paused")
        swipe_up()
        page.wait_for("scrollY > 0")
