//! The real binary in a real window, with real keys. `.ci/run` installs what these tests need.

mod classic;
mod desktop;
mod disk;
mod full_disk;
mod keyboard;
mod manager;
mod operator;
mod playing;
mod pointer;
mod screen;
mod sound;
mod stopping;
mod versus;
mod wayland;
mod wine;

use crate::support::{Rig, play};
use desktop::Desktop;
use tetraframe::{Game, Mode, Picture};

const SCREEN: (usize, usize) = (800, 600);
/// A game in which nothing falls by itself while a test looks.
const STILL: &str = "classic --seed 42 --interval=60000";

/// The keys, for `xdotool`, that choose the row of this name from the menu that `twin` shows. A real
/// window cannot be asked for its rows, but an app with the same settings and files has the same.
#[track_caller]
fn keys_to_choose(twin: &mut Rig, label: &str) -> String {
    let rows = twin.rows();
    let Some(steps) = rows.iter().position(|row| row == label) else {
        panic!("no row is called {label:?}, only {rows:?}");
    };
    twin.choose(label);
    "Down ".repeat(steps) + "Return"
}

/// Scores in retro, and ends the game from the pause screen. It is one point, or more if a busy
/// machine stretches the tap to two ticks, after which the key repeats.
fn score_and_end() -> String {
    let end = keys_to_choose(Rig::playing(Mode::Retro, "").keys("down esc"), "End game");
    format!("Down Escape {end}")
}

/// Quits from the pause screen of [`STILL`].
fn quit_from_pause() -> String {
    keys_to_choose(Rig::playing(Mode::Classic, "").keys("space esc"), "Quit")
}

fn pause_and_quit() -> String {
    format!("Escape {}", quit_from_pause())
}

/// [`STILL`] after this input.
fn still(input: &str) -> Game {
    play("classic; seed 42", input)
}

/// What a kiosk shows once it has been woken and left alone.
fn kiosk_title(flags: &str, size: (usize, usize)) -> Picture {
    Rig::new(&format!("kiosk=on; {flags}"))
        .keys("esc 600")
        .picture_at(size)
}

/// A time zone whose date is not now UTC's, and that date.
fn far_zone(desktop: &Desktop) -> (&'static str, String) {
    let hour: u32 = desktop.tool("date -u +%H").parse().unwrap();
    // Neither is within an hour of its midnight.
    let zone = if hour < 11 {
        "Etc/GMT+12"
    } else {
        "Etc/GMT-14"
    };
    (zone, desktop.tool(&format!("env TZ={zone} date +%F")))
}
