"""Gamepads, which are a mock of `navigator.getGamepads`."""

import math

from case import InChromium, InFirefox
from game import NORTH, PAD_LEFT, PAD_UP, SOUTH, START, WEST, moves_in
from waiting import until


def lean(game, degrees, reach=1.0):
    """Leans the stick so many degrees above left."""
    x, y = (-reach * along(math.radians(degrees)) for along in (math.cos, math.sin))
    game.change_pad(0, f"axes = [{x}, {y}]")


def pressed(game):
    return [name for _, _, name, is_down in game.calls("key") if is_down]


class Pads:
    def test_a_pad_plays(self):
        game = self.open()
        game.run("probes.plugIn(0)")
        game.select("Marathon")
        game.press_pad(0, SOUTH)
        game.wait_for_play()
        for reach in 0.2, 0, 0.9, 0.4, 0.9, 0:
            lean(game, 31, reach)
        game.press_pad(0, SOUTH, WEST)
        # Pulling it out pauses, which saves.
        game.run("probes.pads[0] = null")
        self.assertEqual(until(game.moves, "the save"), ["left", "cw", "drop"])


class PadsInFirefox(Pads, InFirefox):
    pass


class PadsInChromium(Pads, InChromium):
    def test_no_diagonal_is_up(self):
        game = self.open()
        game.run("probes.plugIn(0)")
        for degrees, keys in [
            *((degrees, ["left"]) for degrees in (-31, 0, 31, 45, 59)),
            *((degrees, ["up"]) for degrees in (61, 90, 119)),
            *((degrees, ["right"]) for degrees in (121, 135, 149, 180)),
            (-45, ["left", "down"]),
            (-90, ["down"]),
        ]:
            for reach in 0.3, 0.55, 0.75, 1, 0.4, 0:
                lean(game, degrees, reach)
            self.assertEqual(pressed(game), keys, f"{degrees} degrees above left")

    def test_a_stick_that_wavers_between_two_directions_presses_each_once(self):
        game = self.open()
        game.run("probes.plugIn(0)")
        for degrees in 58, 62, 58, 62:
            lean(game, degrees)
        self.assertEqual(pressed(game), ["left", "up"])

    def test_a_d_pad_s_diagonal_moves_before_it_is_up(self):
        game = self.open()
        game.run("probes.plugIn(0)")
        game.change_pad(0, *(f"buttons[{button}].pressed = true" for button in (PAD_UP, PAD_LEFT)))
        self.assertEqual(pressed(game), ["left", "up"])

    def test_two_pads_are_two_players(self):
        game = self.open("?kiosk=on&modes=versus&rounds=1")
        game.run("probes.plugIn(0); probes.plugIn(1)")

        def press_start():
            game.press_pad(1, START)
            game.press_pad(0, START)

        until(lambda: press_start() or game.is_in_play(), "the match to begin")
        game.press_pad(0, NORTH, WEST)
        game.press_pad(1, PAD_LEFT)
        until(lambda: game.press_pad(1, WEST) or not game.is_in_play(), "the match to end")
        sides = until(lambda: game.stored("last.replay"), "the replay").split("\nplayer 2\n")
        self.assertCountEqual([moves_in(side)[:2] for side in sides], [["hold", "drop"], ["left", "drop"]])
