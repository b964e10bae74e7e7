"""The mouse and fingers. The phone is Chromium's imitation of one."""

from case import PHONE, PHONE_ON_ITS_SIDE, InChromium, InFirefox
from waiting import until

MIDDLE = (195, 400)
PHONE_UPSIDE_DOWN = (*PHONE, True)
STILL = "?effects=off"


class Mouse:
    def test_the_mouse_chooses_from_the_menu(self):
        game = self.open()
        game.click(*game.place_of("Marathon"))
        game.wait_for_play()
        self.assertIn("played marathon", game.stored("choices.txt"))

    def test_a_mouse_is_not_taken_for_a_finger(self):
        layouts = []
        for query in STILL, STILL + "&touch=on":
            game = self.open(query)
            game.click(2, 2)
            layouts.append(game.after_a_frame("probes.texts()"))
        self.assertNotEqual(*layouts)


class MouseInFirefox(Mouse, InFirefox):
    pass


class MouseInChromium(Mouse, InChromium):
    pass


class Fingers(InChromium):
    def start_by_touch(self, query=""):
        game = self.open(query, PHONE)
        game.swipe(game.place_of("Marathon"))
        game.wait_for_play()
        return game

    def test_a_phone_s_very_first_picture_is_laid_out_for_fingers(self):
        def first_picture(query, screen):
            return self.open(query, screen).run("probes.firstTexts")

        narrow_window = (*PHONE[:3], False)
        self.assertEqual(first_picture(STILL, PHONE), first_picture(STILL + "&touch=on", narrow_window))
        self.assertNotEqual(first_picture(STILL, PHONE), first_picture(STILL, narrow_window))

    def test_the_layout_follows_what_points_on_a_machine_with_both(self):
        game = self.open(STILL, (800, 600, 1, False))

        def layout_after(action, place):
            action(*place)
            return game.after_a_frame("probes.texts()")

        for_mouse = layout_after(game.hover, (2, 2))
        self.assertNotEqual(layout_after(game.swipe, [(2, 2)]), for_mouse)
        self.assertEqual(layout_after(game.hover, (4, 4)), for_mouse)

    def test_a_setting_from_the_page_leaves_a_phone_a_phone(self):
        _, game = self.embed(STILL, PHONE)
        for_fingers = game.picture()
        game.post("{ 'touch-buttons': false }")
        self.assertEqual(game.picture(), for_fingers)

    def test_fingers_play_with_sound(self):
        game = self.start_by_touch()
        game.swipe(MIDDLE)
        game.swipe(MIDDLE, (165, 400), (135, 400))
        # A flick that a busy machine draws out is only a drag, so there are several.
        for _ in range(3):
            game.swipe(MIDDLE, (195, 520))
        game.wait_for("probes.loudest > 0.02")
        game.load()
        self.assertLessEqual({"cw", "left", "drop"}, set(game.moves()))

    def test_two_thumbs_hold_two_buttons(self):
        game = self.start_by_touch("?touch-buttons=on")
        left_button, turn_button = (43, 803), (347, 803)
        game.tab.touch("touchStart", left_button)
        game.tab.touch("touchStart", left_button, turn_button)
        game.tab.touch("touchEnd")
        game.press("Space", "Escape")
        self.assertRegex(game.stored("save-marathon.replay"), r"\+left\s[\d\s]*\+?cw\s")

    def test_a_touch_is_cancelled_so_that_ios_shows_no_magnifier(self):
        game = self.open(screen=PHONE)
        with game.hearing("touchstart"):
            game.swipe((2, 2))
        self.assertTrue(game.run("probes.heard.touchstart.event.defaultPrevented"))

    def test_turning_the_phone_under_a_finger_moves_nothing_and_pauses(self):
        for screen in PHONE_ON_ITS_SIDE, PHONE_UPSIDE_DOWN:
            game = self.start_by_touch()
            game.press("Space")
            game.tab.touch("touchStart", (150, 300))
            game.tab.set_screen(*screen)
            until(lambda game=game: not game.is_in_play(), "a pause")
            game.tab.touch("touchMove", (300, 240))
            game.tab.touch("touchEnd")
            game.wait_for_words("paused")
            self.assertEqual(game.moves(), ["drop"])
            game.run("localStorage.clear()")
            game.tab.close()

    def test_the_game_draws_at_a_new_size_before_it_hears_of_a_finger_there(self):
        game = self.open(screen=PHONE)
        # Both happen before the browser has had a frame in which to tell of the size.
        calls = game.run("""{
            const canvas = document.querySelector("canvas");
            probes.calls = [];
            canvas.style.cssText = "width: 300px; height: 200px";
            canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 7, clientX: 10, clientY: 20 }));
            [...probes.calls];
        }""")
        self.assertEqual(calls, [["resize", 900, 600], ["draw"], ["pointer_move", 7, 30, 60]])
