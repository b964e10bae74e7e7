//! Two players at one keyboard.

use super::SCREEN;
use super::desktop::{Desktop, Manager};
use crate::errands::{Label, Site, versus};
use crate::support::Rig;
use tetraframe::{Button, Mode};

fn tap(desktop: &mut Desktop, seat: usize, button: Button) {
    let keys = match button {
        Button::Left => ["a", "Left"],
        Button::Right => ["d", "Right"],
        _ => ["space", "Return"],
    };
    desktop.keys(keys[seat]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_whole_match_is_played_from_both_halves_of_the_keyboard() {
    let mut desktop = Desktop::new(SCREEN, Manager::Openbox);
    let _game = desktop.start("versus --effects off");
    let mut twin = Rig::new("effects=off");
    twin.app.play(Mode::Versus);
    let size = twin.app.preferred_size();
    desktop.keys("Right");
    desktop.reads(&Label::find(twin.keys("right"), size, "READY"));
    desktop.keys("d");
    twin.keys("d 270");
    versus::play(&mut desktop, &tap, (&mut twin, size), ["space", "enter"]);

    desktop.keys("Return");
    desktop.reads(&Label::find(twin.keys("enter 90"), size, "HOLD"));
}
