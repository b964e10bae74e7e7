//! Two players at one keyboard.

use super::desktop::{Desktop, Manager};
use super::manager::{WIDE, sizes};
use crate::errands::{Label, Site, versus};
use crate::support::{Finger, Rig};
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
    let mut desktop = Desktop::new(WIDE, Manager::Openbox);
    let _game = desktop.start("versus --effects off");
    let mut rig = Rig::new("effects=off");
    rig.app.play(Mode::Versus);
    let size = rig.app.preferred_size();
    let mut twin = Finger::new(rig, size);
    desktop.keys("Right");
    twin.rig.keys("right");
    desktop.reads(&Label::find(&mut twin, "READY"));
    desktop.keys("d");
    twin.rig.keys("d 270");
    let mut twin = Finger::new(twin.rig, sizes()[1]);
    versus::play(&mut desktop, &tap, &mut twin, ["space", "enter"]);

    desktop.keys("Return");
    twin.rig.keys("enter 90");
    desktop.reads(&Label::find(&mut twin, "HOLD"));
}
