//! The unattended cabinet.

use crate::properties::{KEYS, pick};
use crate::scores::INITIALS;
use crate::support::{Disk, Rig, column, turned};
use tetraframe::{Key, Mode, Status};

fn kiosk(flags: &str) -> Rig {
    Rig::new(&format!("kiosk=on; {flags}"))
}

#[test]
fn any_key_wakes_it_and_does_nothing_else() {
    let title = kiosk("").keys("q").picture();
    for key in KEYS {
        let mut rig = kiosk("");
        assert!(rig.wait(700).app.is_attracting());
        for _ in 0..100 {
            rig.app.key_down(key);
            rig.wait(1);
        }
        assert!(rig.picture() == title && !rig.app.is_attracting(), "{key}");
    }
}

#[test]
fn four_directions_and_one_button_do_everything() {
    for button in ["ctrl", "enter"] {
        let mut rig = kiosk("");
        rig.keys(&format!(
            "up [Marathon] {button} until-play left right down {button}"
        ));
        while rig.game().status() == Status::Playing {
            rig.keys("up");
        }
        assert!(
            rig.text("last.replay")
                .contains("play\nleft right down cw drop")
        );
        rig.keys(&format!(
            "until-initials up {button} down {button} {button}"
        ));
        assert_eq!(rig.scores(INITIALS), ["BZA"]);
        assert_eq!(rig.keys(button).game().status(), Status::Playing);
    }
}

#[test]
fn an_ipacs_other_buttons_turn_back_drop_hold_flip_and_start() {
    let mut rig = kiosk("modes=ultra; time-limit=1");
    assert!(
        rig.keys("start start until-play alt space shift start z x 60")
            .text("last.replay")
            .ends_with("play\nccw drop hold flip 60\n")
    );
}

#[test]
fn no_key_quits_changes_settings_or_resumes_a_game() {
    let save = b"tetraframe replay 1\nmode retro\nplay 50".to_vec();
    let mut rig = Rig::on(
        Disk::from([("save.replay".into(), save.clone())]),
        "kiosk=on; modes=table sprint",
        1,
    );
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        rig.app.key_down(pick(&mut rng, &KEYS));
        (0..4).for_each(|_| rig.app.key_up(pick(&mut rng, &KEYS)));
        rig.wait(rng.u32(..9));
        assert!(
            !rig.app.has_quit()
                && rig
                    .app
                    .game()
                    .is_none_or(|game| matches!(game.mode(), Mode::Table | Mode::Sprint))
        );
    }
    assert!(
        rig.disk["save.replay"] == save
            && !rig.disk.contains_key("config")
            && rig.disk.contains_key("last.replay")
    );
}

#[test]
fn the_quit_key_must_be_held() {
    let mut rig = kiosk("quit-key=f5");
    assert_eq!(
        ["+f5 179 -f5 9", "+f5 179", "1"].map(|keys| rig.keys(keys).app.has_quit()),
        [false, false, true]
    );
}

#[test]
fn a_game_ends_at_five_minutes_and_losing_focus_does_not_pause_it() {
    let mut rig = kiosk("interval=60000; first-mode=classic");
    rig.keys("enter enter").app.focus_lost();
    assert_eq!(rig.keys(&"right 1000 ".repeat(19)).ticks(), 5 * 60 * 60);
}

#[test]
fn every_screen_returns_to_attract_when_left_alone_or_with_a_button_stuck() {
    let results = format!(
        "enter [Marathon] enter until-play {} until-results",
        "space ".repeat(20)
    );
    for keys in [
        "enter",
        "enter enter",
        &results,
        &format!("{results} enter enter enter"),
    ] {
        let mut rig = kiosk("idle=20");
        rig.keys(keys).keys(&"+left 1 ".repeat(1199));
        assert!(!rig.app.is_attracting());
        assert!(rig.keys("+left 1").app.is_attracting());
        assert!(rig.keys(&"+left 1 ".repeat(99)).app.is_attracting());
    }
}

#[test]
fn a_stuck_stick_stops_steering_and_leaves_the_other_buttons_working() {
    let mut rig = kiosk("modes=classic");
    rig.keys("+left +up 1000 enter right right 60 space");
    assert!(rig.game().stats().pieces() == 1 && column(rig.keys("right 60").game()) == 1);
}

#[test]
fn rude_initials_are_refused_and_the_operator_can_add_to_them() {
    for (flags, picks) in [("", [0, 18, 18]), ("rude=xyz, abc", [0, 1, 2])] {
        let mut rig = kiosk(flags);
        rig.start(Mode::Marathon).top_out().open_initials();
        for ups in picks {
            rig.keys(&"up ".repeat(ups)).keys("enter");
        }
        assert_eq!(rig.scores(INITIALS), ["---"]);
        assert!(rig.keys("up enter enter enter").scores(INITIALS)[0].starts_with('B'));
    }
}

#[test]
fn no_bright_pixel_stays_the_same_through_the_attract_cycle() {
    let is_bright = |pixel: u32| pixel.to_be_bytes().iter().any(|&channel| channel >= 0x60);
    for size in [(320, 240), (1920, 1080), (480, 800), (1080, 1920)] {
        let mut rig = kiosk("message=Welcome to the museum of blocks; modes=marathon");
        let first = rig.picture_at(size).pixels().to_vec();
        let mut always_lit: Vec<_> = first.iter().map(|&pixel| is_bright(pixel)).collect();
        for _ in 0..10 {
            let picture = rig.picture_at(size);
            assert!(picture.pixels().contains(&0xffffff));
            for (at, lit) in always_lit.iter_mut().enumerate() {
                *lit &= picture.pixels()[at] == first[at];
            }
            rig.wait(24 * 60);
        }
        assert!(
            !always_lit.contains(&true) && rig.disk.is_empty(),
            "{size:?}"
        );
    }
}

#[test]
fn rotation_turns_the_whole_picture() {
    let picture = |degrees, size| {
        Rig::playing(Mode::Marathon, &format!("rotate={degrees}; patterns=on"))
            .keys("left space c 2")
            .picture_at(size)
    };
    for (width, height) in [(481, 803), (150, 97)] {
        let mut expected = picture(0, (width, height));
        for degrees in [90, 180, 270] {
            expected = turned(&expected);
            assert!(picture(degrees, expected.size()) == expected, "{degrees}");
        }
    }
}

#[test]
fn a_direction_stuck_on_one_device_still_works_on_another() {
    let mut rig = Rig::playing(Mode::Classic, "kiosk=on; interval=60000");
    rig.app.device_key_down(7, Key::Left);
    assert_eq!(column(rig.keys("1000 right right right left 60").game()), 2);
}
