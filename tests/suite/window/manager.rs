//! What a window manager does to the game, and what the game asks of it.

use super::desktop::{Desktop, Manager, cell_of_board};
use super::{STILL, still};
use crate::support::Rig;
use crate::support::process::{Running, eventually};
use std::fs;
use std::thread::sleep;
use std::time::Duration;
use tetraframe::{Mode, Picture, Style};

pub const WIDE: (usize, usize) = (1280, 1024);
/// A match that needs no menu to start it, and that Escape ends.
pub const MATCH: &str = "demo versus";

/// openbox, with these parts in its `rc.xml`.
fn openbox_with(parts: &str) -> Desktop {
    let mut desktop = Desktop::new(WIDE, Manager::None);
    let folder = desktop.home().join(".config/openbox");
    fs::create_dir_all(&folder).unwrap();
    let config =
        format!("<openbox_config xmlns='http://openbox.org/3.4/rc'>{parts}</openbox_config>");
    fs::write(folder.join("rc.xml"), config).unwrap();
    desktop.start_manager(Manager::Openbox);
    desktop
}

fn rule(effect: &str) -> String {
    format!("<applications><application class='Tetraframe'>{effect}</application></applications>")
}

fn hot_key(key: &str, action: &str) -> String {
    format!("<keyboard><keybind key='{key}'>{action}</keybind></keyboard>")
}

/// The sizes of a window before a match and during one.
pub fn sizes() -> [(usize, usize); 2] {
    let mut app = Rig::new("").app;
    let (width, height) = app.preferred_size();
    app.demo(Mode::Versus);
    let wanted = app.wanted_width(height).unwrap();
    assert!(wanted > width);
    [(width, height), (wanted, height)]
}

/// The left, top and right edges of the game's picture on the screen.
fn edges(desktop: &Desktop) -> [i32; 3] {
    let window = desktop.xdotool("search --onlyvisible --name ^Tetraframe$");
    let facts = desktop.tool(&format!("xwininfo -id {window}"));
    let [left, top, width] = ["upper-left X:", "upper-left Y:", "Width:"].map(|name| {
        let (_, rest) = facts.split_once(name).unwrap();
        rest.split_whitespace().next().unwrap().parse().unwrap()
    });
    [left, top, left + width]
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_rule_for_the_windows_class_applies_at_every_start() {
    let desktop = openbox_with(&rule(
        "<size><width>601</width><height>502</height></size><decor>no</decor>",
    ));
    for _ in 0..10 {
        let _game = desktop.start(STILL);
        desktop.sees_window((601, 502));
        desktop.keys("Right");
        desktop.sees_board(&still("right"));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_volume_key_neither_pauses_nor_leaves_a_key_down() {
    let louder = "<action name='Execute'><command>touch louder</command></action>";
    let desktop = openbox_with(&hot_key("XF86AudioRaiseVolume", louder));
    let _game = desktop.start(&format!("{STILL} --das 1000"));
    desktop.xdotool("keydown Right XF86AudioRaiseVolume keyup Right XF86AudioRaiseVolume");
    eventually("the hot key", || desktop.home().join("louder").exists());
    // That is longer than a held key takes to repeat, and than a grab is borne with.
    desktop.xdotool("sleep 1.5 key Right");
    desktop.sees_board(&still("right right"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_menu_that_keeps_the_keyboard_pauses() {
    let menu = "<action name='ShowMenu'><menu>client-menu</menu><position><x>0</x><y>0</y></position></action>";
    let desktop = openbox_with(&hot_key("F12", menu));
    let _game = desktop.start(STILL);
    desktop.sees_board(&still(""));
    desktop.keys("F12");
    desktop.waits_to_see(|screen| cell_of_board(screen, &still("")).is_none());
    desktop.keys("Escape p Right");
    desktop.sees_board(&still("right"));
}

/// Returns the window's edges during the match and after it.
pub fn watch_a_match(desktop: &Desktop, _game: Running) -> [[i32; 3]; 2] {
    let [usual, grown] = sizes();
    desktop.sees_window(grown);
    let during = edges(desktop);
    desktop.keys("Escape");
    desktop.sees_window(usual);
    [during, edges(desktop)]
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwininfo"]
fn a_window_grows_for_a_match_and_goes_back() {
    for manager in [Manager::None, Manager::Openbox] {
        let desktop = Desktop::new(WIDE, manager);
        let [[left, top, right], after] = watch_a_match(&desktop, desktop.start(MATCH));
        let gains = (after[0] - left, right - after[2]);
        assert!(gains.0.abs_diff(gains.1) <= 1, "{gains:?}");
        assert_eq!(top, after[1]);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwininfo"]
fn a_window_that_grows_stays_on_the_screen_and_off_its_panels() {
    let at_the_right = rule("<position force='yes'><x>-0</x><y>100</y></position>");
    let desktop = openbox_with(&format!(
        "<margins><right>50</right></margins>{at_the_right}"
    ));
    let [during, after] = watch_a_match(&desktop, desktop.start(MATCH));
    assert_eq!(during[1..], after[1..]);
    assert!((1220..=1230).contains(&during[2]), "{during:?}");

    let narrow = Desktop::new((600, 600), Manager::None);
    let _game = narrow.start(MATCH);
    narrow.sees_window((600, sizes()[0].1));
    assert_eq!(edges(&narrow)[0], 0);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwininfo"]
fn a_window_that_is_sized_maximized_or_fullscreen_is_left_alone() {
    let desktop = openbox_with(&hot_key("F12", "<action name='ToggleMaximize'/>"));
    let [usual, grown] = sizes();
    let size_it = format!("getactivewindow windowsize {} 500", grown.0 + 40);
    for (there, back) in [
        (size_it.as_str(), None),
        ("key F12", Some("F12")),
        ("key F11", Some("F11")),
    ] {
        let _game = desktop.start(MATCH);
        desktop.sees_window(grown);
        desktop.xdotool(there);
        let width = || edges(&desktop)[2] - edges(&desktop)[0];
        eventually(there, || width() > grown.0 as i32);
        desktop.keys("Escape");
        sleep(Duration::from_secs(1));
        assert!(width() > grown.0 as i32, "{there}");
        if let Some(key) = back {
            desktop.keys(key);
            desktop.sees_window(usual);
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_process_holds_one_picture_and_not_two() {
    let desktop = Desktop::new((2000, 2000), Manager::Openbox);
    let game = desktop.start(&format!("{STILL} --cell 70 --sound off"));
    let (width, height) = Rig::new("cell=70").app.preferred_size();
    desktop.sees(&Picture::of_board(&still(""), &Style::default().cell(70)));
    let status = fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
    let (_, rest) = status.split_once("RssAnon:").unwrap();
    let kilobytes: usize = rest.split_whitespace().next().unwrap().parse().unwrap();
    assert_eq!(kilobytes * 1024 / (4 * width * height), 1, "{kilobytes} kB");
}
