//! A visit to a kiosk by somebody who has nothing but a finger.

use super::{Label, Site};
use crate::support::process::eventually;
use crate::support::{Finger, Rig};
use std::time::Duration;

/// The kiosk's settings. With no confetti, the results hold still.
const SETTINGS: &str = "kiosk=on; language=de en; modes=sprint marathon; idle=3600; effects=off";
/// A screen that has just come up ignores taps for less than this, and looks no different meanwhile.
const DEAF_TIME: Duration = Duration::from_millis(600);

/// The command line for a kiosk to be visited.
pub fn flags(degrees: u32) -> String {
    let flag = |setting: &str| format!("--{}", setting.replace(' ', ","));
    let flags: Vec<_> = SETTINGS.split("; ").map(flag).collect();
    format!("{} --rotate={degrees}", flags.join(" "))
}

/// Wakes it, picks a language and a mode, plays to the end, gives initials and plays again.
pub fn pay(site: &mut impl Site, size: (usize, usize), degrees: u32) {
    let mut twin = Finger::new(Rig::new(&format!("{SETTINGS}; rotate={degrees}")), size);
    twin.degrees = degrees;
    site.stroke(twin.on_canvas((5, 5)), None);
    twin.tap_at((5, 5));
    tap(site, &mut twin, "English");
    // Marathon is the same word in German, so it does not show that the language has changed.
    site.reads(&Label::find(twin.wait(90), "Tap a game to play it"));
    tap(site, &mut twin, "Marathon");
    site.reads(&Label::find(twin.wait(90), "HOLD"));

    play(site, &twin);
    twin.rig.top_out();
    // The twin was topped out by keys, so a tap brings back its prompts for a finger.
    twin.tap_at((5, 5));
    for key in ["Initials", "J", "I", "M", "ok"] {
        tap(site, &mut twin, key);
    }
    eventually("the initials", || {
        site.stored("scores.txt").contains(" JIM ")
    });
    tap(site, &mut twin, "Play again");
    site.reads(&Label::find(twin.wait(90), "HOLD"));
}

/// Waits for the words to show, and taps them on both screens.
#[track_caller]
fn tap(site: &mut impl Site, twin: &mut Finger, text: &str) {
    let label = Label::find(twin.wait(90), text);
    site.reads(&label);
    std::thread::sleep(DEAF_TIME);
    site.stroke(label.middle, None);
    let (x, y) = label.middle;
    twin.rig.app.pointer_down(0, x, y);
    twin.rig.app.pointer_up(0, x, y);
}

/// Turns, moves and drops each piece, in a part of the picture where the results have no button.
fn play(site: &mut impl Site, twin: &Finger) {
    let step = twin.size.0.min(twin.size.1) as i32 / 12;
    let at = |across, down| twin.on_canvas((across * step, down * step));
    let mut game = String::new();
    eventually("the end of the game", || {
        site.stroke(at(6, 1), None);
        site.stroke(at(6, 1), Some(at(5, 1)));
        site.stroke(at(6, 1), Some(at(6, 3)));
        game = site.stored("last.replay");
        !game.is_empty()
    });
    let has = |button| game.split_whitespace().any(|word| word == button);
    // Which way a tap turns depends on the half of the screen, and so on the screen's shape.
    assert!(has("cw") != has("ccw"), "{game}");
    assert!(has("left") && has("drop"), "{game}");
    assert!(!has("right"), "{game}");
}
