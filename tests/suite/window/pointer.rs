//! The mouse, and a touch screen as X passes it on.

use super::desktop::{Desktop, Manager};
use super::{SCREEN, STILL, still};
use crate::errands::visit;
use crate::support::{Finger, Rig};
use std::fs;
use tetraframe::Picture;

fn visit_kiosk(manager: Manager, degrees: u32) {
    let mut desktop = Desktop::new(SCREEN, manager);
    let _game = desktop.start(&visit::flags(degrees));
    desktop.sees_window(SCREEN);
    visit::pay(&mut desktop, SCREEN, degrees);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_whole_visit_needs_only_the_pointer() {
    visit_kiosk(Manager::None, 0);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_whole_visit_to_a_screen_on_its_side_needs_only_the_pointer() {
    visit_kiosk(Manager::Openbox, 90);
}

/// The game is [`STILL`], and records to `out`.
pub fn make_fifty_quick_taps_between_keys(desktop: &Desktop, keeps_order: bool) {
    desktop.sees_board(&still(""));
    let tap = "mousedown 1 sleep 0.001 mouseup 1";
    let round = format!("{tap} key --delay 1 Right {tap} key --delay 1 Left ");
    desktop.xdotool(&format!("mousemove 400 300 {} key p", round.repeat(25)));
    let path = desktop.home().join("out");
    desktop.recorded(&path, |game| game.stats().presses() > 0);
    let text = fs::read_to_string(path).unwrap();
    let words = text
        .split_whitespace()
        .map(|word| word.trim_start_matches('+'));
    let mut presses: Vec<_> = words
        .filter(|word| ["cw", "left", "right"].contains(word))
        .collect();
    let mut expected = ["cw", "right", "cw", "left"].repeat(25);
    if !keeps_order {
        presses.sort_unstable();
        expected.sort_unstable();
    }
    assert_eq!(presses, expected);
}

/// Not under openbox: while that is busy, clicks this quick reach no program, `xev` included.
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn fifty_quick_taps_are_all_seen_in_order_with_the_keys() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let _game = desktop.start(&format!("{STILL} --das 1000 --record out"));
    make_fifty_quick_taps_between_keys(&desktop, true);
}

/// The game is on its title, in fullscreen.
pub fn hover_click_and_turn_the_wheel(desktop: &Desktop) {
    let mut twin = Finger::new(Rig::new("fullscreen=on"), SCREEN);
    let at @ (x, y) = twin.find("Settings");
    let is_like = |expected: &Picture, screen: &Picture| {
        let is_under_pointer = |n: usize| {
            (n % SCREEN.0).abs_diff(x as usize) + (n / SCREEN.0).abs_diff(y as usize) < 48
        };
        let mut pairs = screen.pixels().iter().zip(expected.pixels()).enumerate();
        pairs.all(|(n, (seen, expected))| seen == expected || is_under_pointer(n))
    };
    let at_rest = |twin: &mut Finger| twin.wait(3600).rig.picture_at(SCREEN);
    desktop.sees_window(SCREEN);

    let hovered = at_rest(twin.go(0, at));
    // On Windows, the first move that a window gets does not count, so the pointer trembles.
    let offset = std::cell::Cell::new(0);
    desktop.waits_to_see(|screen| {
        desktop.xdotool(&format!(
            "mousemove {} {y}",
            x - offset.replace(1 - offset.get())
        ));
        is_like(&hovered, screen)
    });
    desktop.xdotool("click 1");
    let clicked = at_rest(twin.tap_at(at));
    desktop.waits_to_see(|screen| is_like(&clicked, screen));
    desktop.xdotool("click 5 click 5 click 5 click 4");
    twin.rig.app.wheel(3);
    twin.rig.app.wheel(-1);
    let scrolled = at_rest(&mut twin);
    desktop.waits_to_see(|screen| is_like(&scrolled, screen));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_hovers_clicks_and_scrolls() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let _game = desktop.start("--fullscreen");
    hover_click_and_turn_the_wheel(&desktop);
}
