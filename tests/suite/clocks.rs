//! Limits and saving read the visit's clock, which undo does not move; and a host's settings apply at once.

use crate::support::Rig;
use tetraframe::{AppEvent, Mode, Reason, Status};

fn reason(rig: &mut Rig) -> Option<Reason> {
    rig.events().iter().find_map(|event| match event {
        AppEvent::Ended(summary) => Some(summary.reason()),
        _ => None,
    })
}

#[test]
fn practice_is_saved_within_ten_seconds_though_undo_turns_its_time_back() {
    let mut rig = Rig::playing(Mode::Practice, "");
    rig.keys("space");
    for _ in 0..10 {
        rig.keys("30 space 30 u");
    }
    assert_eq!(rig.ticks(), 0);
    assert!(rig.stored_game("save-practice.replay").stats().pieces() >= 1);
}

#[test]
fn a_time_limit_counts_the_visit_whether_practice_is_undone_or_left_to_rest() {
    for second in ["30 space 30 x", "60"] {
        let mut rig = Rig::playing(Mode::Practice, "kiosk=on; modes=practice; time-limit=10");
        for _ in 0..9 {
            assert_eq!(reason(rig.keys(second)), None);
        }
        assert_eq!(reason(rig.wait(59)), None);
        assert_eq!(reason(rig.wait(1)), Some(Reason::TimeUp), "{second}");
    }
}

#[test]
fn a_time_limit_that_is_set_in_play_applies_to_that_game() {
    let mut rig = Rig::playing(Mode::Classic, "kiosk=on");
    rig.wait(120).app.set("time-limit", "5").unwrap();
    assert_eq!(reason(rig.wait(179)), None);
    assert_eq!(reason(rig.wait(1)), Some(Reason::TimeUp));

    let mut lifted = Rig::playing(Mode::Classic, "kiosk=on; time-limit=2");
    lifted.app.set("time-limit", "0").unwrap();
    assert_eq!(reason(lifted.wait(600)), None);
    assert_eq!(lifted.game().status(), Status::Playing);

    // A limit that has passed already wakes a sleeping host at the next tick.
    lifted.app.set("time-limit", "1").unwrap();
    lifted.app.catch_up(lifted.app.until_change().unwrap());
    assert_eq!(reason(&mut lifted), Some(Reason::TimeUp));
    assert_eq!(lifted.ticks(), 601);
}

#[test]
fn an_idle_time_that_has_passed_already_starts_the_attract_cycle() {
    let mut rig = Rig::new("kiosk=on");
    rig.keys("enter 600").app.set("idle", "5").unwrap();
    rig.app.catch_up(rig.app.until_change().unwrap());
    assert!(rig.app.is_attracting());
}

#[test]
fn every_setting_that_changes_the_picture_says_so_at_once() {
    let changes = [
        ("rotate", "180"),
        ("rotate", "90"),
        ("theme", "light"),
        ("colour-background", "#102030"),
        ("language", "de"),
        ("title", "Blocks"),
        ("touch", "on"),
        ("quit", "off"),
    ];
    for (name, value) in changes {
        let mut rig = Rig::new("");
        let before = rig.picture_at((480, 480));
        rig.app.set(name, value).unwrap();
        assert!(rig.app.changed(), "{name}");
        let picture = rig.picture_at((480, 480));
        assert!(picture != before && !rig.app.changed(), "{name}");
    }
}
