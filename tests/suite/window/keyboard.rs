//! Layouts, odd keys, and keys that a window manager wants.

use super::desktop::{Desktop, Manager};
use super::{SCREEN, STILL, still};

/// X's codes for the places where a US keyboard has these keys.
const Z_PLACE: &str = "52";
const X_PLACE: &str = "53";
const C_PLACE: &str = "54";
const ONE_PLACE: &str = "10";
const TWO_PLACE: &str = "11";
const KIOSK: &str = "--kiosk --modes classic,matrix --seed 42 --interval 60000";

#[test]
#[ignore = "needs Xvfb, setxkbmap and xdotool"]
fn letters_work_in_every_layout_even_one_chosen_in_play() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let keys = "--key-right z --key-down x --key-drop c --key-ccw none --key-cw up --key-hold none";
    let _game = desktop.start(&format!("{STILL} {keys}"));
    let by_place = format!("{Z_PLACE} {X_PLACE} {C_PLACE}");
    let mut input = String::new();
    // Given a letter, xdotool switches to the layout that has it.
    for (layouts, keys) in [
        ("ru", by_place.as_str()),
        ("ru,us", "z x c"),
        ("de", "z x c"),
        ("ru,fr", "z x c"),
    ] {
        desktop.tool(&format!("setxkbmap {layouts}"));
        desktop.keys(keys);
        input += "right down drop ";
        desktop.sees_board(&still(&input));
    }
}

#[test]
#[ignore = "needs Xvfb, setxkbmap and xdotool"]
fn a_kiosks_start_buttons_work_on_a_french_keyboard() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    desktop.tool("setxkbmap fr");
    for start in [ONE_PLACE, TWO_PLACE] {
        let _game = desktop.start(KIOSK);
        desktop.keys(&format!("Escape {start}"));
        desktop.sees_board(&still(""));
    }
}

#[test]
#[ignore = "needs Xvfb, setxkbmap and xdotool"]
fn any_key_wakes_a_kiosk() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    desktop.tool("setxkbmap ru");
    for key in ["Print", "XF86AudioMute", "Cyrillic_ya"] {
        let _game = desktop.start(KIOSK);
        // If it were still asleep, the start button would only wake it.
        desktop.keys(&format!("{key} {ONE_PLACE}"));
        desktop.sees_board(&still(""));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_kiosk_keeps_its_keys_from_the_window_manager_but_for_alt_f4() {
    let desktop = Desktop::new(SCREEN, Manager::Openbox);
    let mut game = desktop.start(&format!("{STILL} --kiosk --drop-guard 0"));
    desktop.sees_window(SCREEN);
    desktop.sees_board(&still(""));
    // To openbox these are: the window's menu, Close, and the next desktop.
    desktop.keys("alt+space Up Return ctrl+alt+Right");
    desktop.sees_board(&still("ccw drop drop cw cw ccw right"));
    desktop.keys("alt+F4");
    assert_eq!(game.status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn alt_f4_does_not_quit_a_cabinet_and_its_quit_key_does() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let mut game = desktop.start(&format!("{STILL} --kiosk --quit-key f12"));
    desktop.keys("alt+F4");
    desktop.sees_board(&still("ccw"));
    desktop.keys("Right");
    desktop.sees_board(&still("ccw right"));
    desktop.xdotool("keydown F12");
    // The shipped units start the game again after any other status.
    assert_eq!(game.status(), Some(0));
}
