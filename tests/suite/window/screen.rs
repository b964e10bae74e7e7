//! Sizes, monitors, fullscreen, and other things on the screen.

use super::desktop::{Desktop, Manager, cell_of_board};
use super::{SCREEN, STILL, kiosk_title, still};
use crate::support::Rig;
use crate::support::process::{Running, eventually};
use std::fs;
use std::time::Duration;
use tetraframe::Picture;

const EVERY_MANAGER: [Manager; 2] = [Manager::None, Manager::Openbox];

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_picture_stays_sharp_when_resized_and_losing_focus_pauses() {
    let desktop = Desktop::new((1280, 1024), Manager::Openbox);
    let _game = desktop.start(STILL);
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool(&format!(
        "windowmove {window} 0 0 windowsize {window} 1001 777"
    ));
    desktop.waits_to_see(|screen| cell_of_board(screen, &still("")) > Some(30));

    desktop.xdotool(&format!("keydown Left key Right windowminimize {window}"));
    let save = desktop.data("save-classic.replay");
    let saved = desktop.recorded(&save, |_| true);
    // The key comes up elsewhere. If it were still taken for held, the piece would slide back.
    desktop.xdotool(&format!("keyup Left windowactivate --sync {window}"));
    // Half a second is long enough for a held key to repeat.
    desktop.keys("p Right Right sleep 0.5 key space p");
    let expected = still("right right right drop").to_string();
    assert_eq!(saved.to_string(), still("right").to_string());
    desktop.recorded(&save, |game| game.to_string() == expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_screen_that_would_show_wrong_colours_is_refused() {
    for bits in [8, 16, 30] {
        let desktop = Desktop::with_depth(SCREEN, bits, Manager::None);
        let mut game = desktop.spawn(&mut desktop.command(""));
        assert_eq!(game.status(), Some(1), "{bits} bits");
        let lines = desktop.complaints();
        assert!(
            matches!(&lines[..], [line] if line.ends_with("set the screen to 24-bit colour")),
            "{bits} bits: {lines:?}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_covered_window_is_whole_again_when_uncovered() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let _game = desktop.start("");
    desktop.xdotool("mousemove 0 0");
    // Nothing on it changes, so only the repair can bring it back.
    let title = Rig::new("").keys("3600").picture();
    desktop.sees(&title);
    for cover in ["classic --cell 12", "classic --fullscreen"] {
        let cover = Running(desktop.command(cover).spawn().unwrap());
        desktop.waits_to_see(|screen| screen.find(&title).is_none());
        drop(cover);
        desktop.sees(&title);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_kiosk_covers_the_screen_and_escape_does_not_quit_it() {
    for (size, manager, rotate) in [
        ((1920, 1080), Manager::None, 0),
        ((1920, 1080), Manager::Openbox, 90),
        ((1080, 1920), Manager::None, 0),
        ((1080, 1920), Manager::Openbox, 0),
    ] {
        let desktop = Desktop::new(size, manager);
        let mut game = desktop.start(&format!("--kiosk --rotate {rotate}"));
        // The screen must be the picture exactly, so a pointer that shows would fail.
        desktop.xdotool("mousemove 500 500");
        desktop.sees_window(size);
        desktop.keys("Escape Escape Escape");
        desktop.sees(&kiosk_title(&format!("rotate={rotate}"), size));
        assert!(game.is_running());
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn f11_switches_fullscreen_without_stopping_the_game_and_is_remembered() {
    let size = (1280, 1024);
    for manager in EVERY_MANAGER {
        let desktop = Desktop::new(size, manager);
        let game = desktop.start(STILL);
        desktop.keys("F11 Right");
        desktop.sees_window(size);
        assert!(desktop.sees_board(&still("right")) > 30);
        let config = desktop.home().join(".config/tetraframe/config");
        eventually("the setting", || {
            fs::read_to_string(&config).is_ok_and(|text| text.contains("fullscreen = on"))
        });
        drop(game);

        let _game = desktop.start(STILL);
        desktop.sees_window(size);
        desktop.keys("F11 Right");
        desktop.sees_window(Rig::new("").app.preferred_size());
        desktop.xdotool("mousemove 0 0");
        assert_eq!(desktop.sees_board(&still("right")), 20);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xrandr and xdotool"]
fn fullscreen_covers_one_monitor_of_two() {
    for manager in EVERY_MANAGER {
        let mut desktop = Desktop::new((1600, 600), Manager::None);
        desktop.tool("xrandr --setmonitor left 800/200x600/150+0+0 screen");
        desktop.tool("xrandr --setmonitor right 800/200x600/150+800+0 none");
        desktop.start_manager(manager);
        let _game = desktop.start(&format!("{STILL} --fullscreen"));
        desktop.sees_window(SCREEN);
        desktop.sees_board(&still(""));
        for pointer_x in [10, 1590] {
            desktop.xdotool(&format!("mousemove {pointer_x} 10 key Right"));
        }
        desktop.waits_to_see(|screen| {
            [0, 800].into_iter().any(|left| {
                let monitor = screen.crop(left, 0, SCREEN.0, SCREEN.1);
                cell_of_board(&monitor, &still("right right")).is_some()
            })
        });
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_first_window_is_larger_on_4k_unless_the_cell_is_set() {
    let cell_on = |size, flags: &str| {
        let desktop = Desktop::new(size, Manager::Openbox);
        let _game = desktop.start(&format!("{STILL} {flags}"));
        desktop.sees_board(&still(""))
    };
    assert_eq!(cell_on((2560, 1440), ""), 20);
    assert_eq!(cell_on((3840, 2160), "--cell 20"), 20);

    let desktop = Desktop::new((3840, 2160), Manager::Openbox);
    let _game = desktop.start(STILL);
    desktop.waits_to_see(|screen| cell_of_board(screen, &still("")) >= Some(30));
}

#[test]
#[ignore = "needs Xvfb, xset and xdotool"]
fn a_kiosk_keeps_the_screen_saver_off_and_a_desktop_game_does_not() {
    let start = |flags: &str| {
        let desktop = Desktop::new(SCREEN, Manager::None);
        let game = desktop.start(&format!("{STILL} {flags}"));
        desktop.sees_board(&still(""));
        // Xvfb cannot blank, but it can cover the screen with a pattern.
        desktop.tool("xset s noblank s 4 4");
        (game, desktop)
    };
    let (_game, kiosk) = start("--kiosk");
    let (_game, desktop) = start("--fullscreen");
    desktop.waits_to_see(|screen| cell_of_board(screen, &still("")).is_none());
    // The kiosk's saver was set first, so it is overdue. It must stay away for three seconds more.
    for _ in 0..10 {
        assert!(cell_of_board(&kiosk.screenshot(), &still("")).is_some());
        std::thread::sleep(Duration::from_millis(300));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn in_fullscreen_the_pointer_shows_from_a_move_until_a_key() {
    let desktop = Desktop::new(SCREEN, Manager::Openbox);
    let _game = desktop.start(&format!("{STILL} --fullscreen"));
    desktop.sees_window(SCREEN);
    desktop.sees_board(&still(""));
    for (y, key, input) in [(300, "Right", "right"), (310, "Left", "right left")] {
        let without_pointer = desktop.screenshot();
        desktop.xdotool(&format!("mousemove 400 {y}"));
        let on_the_arrow = |screen: &Picture| {
            (0..12)
                .map(|n| screen.pixel(402, y + n))
                .collect::<Vec<_>>()
        };
        desktop.waits_to_see(|screen| on_the_arrow(screen) != on_the_arrow(&without_pointer));
        desktop.keys(key);
        desktop.sees_board(&still(input));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_bears_the_venues_title() {
    let desktop = Desktop::new(SCREEN, Manager::Openbox);
    let mut command = desktop.command("--title Tetraframe-Musée");
    let _game = desktop.run(&mut command);
    assert_eq!(
        desktop.xdotool("getactivewindow getwindowname"),
        "Tetraframe-Musée"
    );
    assert_eq!(
        desktop.xdotool("search --classname ^tetraframe$"),
        desktop.xdotool("getactivewindow")
    );
}
