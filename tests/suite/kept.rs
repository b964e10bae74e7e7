//! What the screen says is kept is kept, and each game is counted once.

use crate::scores::{INITIALS, SCORE};
use crate::support::{DAY, Disk, NOW, Rig};
use tetraframe::{App, AppEvent, Key, Mode, Settings};

/// The games and seconds of each mode, on the rig's one day.
fn plays(disk: &Disk) -> String {
    let text = str::from_utf8(&disk["plays-2026.txt"]).unwrap();
    text.lines().last().unwrap()["2026-12-25 ".len()..].into()
}

fn paused_marathon(disk: Disk, seed: u64) -> Rig {
    let mut rig = Rig::on(disk, "initials=off", seed);
    rig.start(Mode::Marathon).keys("space 120 esc");
    rig
}

fn as_utf16(text: &str) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

#[test]
fn the_initials_beside_saved_are_the_stored_ones_at_every_key() {
    let mut rig = Rig::new("");
    rig.score(3).open_initials();
    for (keys, stored) in [("", "---"), ("r o", "RO-"), ("b", "ROB"), ("esc", "---")] {
        let texts = rig.keys(keys).texts();
        assert_eq!(rig.scores(INITIALS), [stored]);
        assert!(texts.contains(&stored.replace("O-", "O")) && texts.contains(&"saved".into()));
    }
}

#[test]
fn initials_that_the_disk_has_not_taken_are_not_called_saved() {
    let mut rig = Rig::new("");
    rig.score(3).open_initials().changes_left = 0;
    assert!(!rig.keys("r").texts().contains(&"saved".into()));
    rig.changes_left = usize::MAX;
    assert_eq!(rig.quit().scores(INITIALS), ["R--"]);
}

#[test]
fn a_visitor_who_leaves_in_the_middle_of_the_initials_keeps_those_shown() {
    let mut rig = Rig::new("kiosk=on; time-limit=1; idle=5; rude=CAA");
    rig.start(Mode::Retro).keys("down").open_initials();
    assert_eq!(rig.keys("up up").scores(INITIALS), ["---"]);
    assert_eq!(rig.keys("up 300").scores(INITIALS), ["DAA"]);
    let told = rig.events().into_iter().find_map(|event| match event {
        AppEvent::Finished(summary) => summary.initials().map(String::from),
        _ => None,
    });
    assert_eq!(told.as_deref(), Some("DAA"));
    assert!(rig.text("today.txt").contains(" DAA "));
}

#[test]
fn a_score_from_before_midnight_stays_out_of_the_new_days_table() {
    let mut rig = Rig::new("kiosk=on; time-limit=1");
    rig.start(Mode::Retro).keys("down").open_initials();
    rig.app.set_clock(NOW + DAY);
    rig.keys("up enter enter enter");
    assert_eq!(rig.scores(INITIALS), ["BAA"]);
    assert_eq!(rig.texts().iter().filter(|text| *text == "BAA").count(), 1);
    assert!(!rig.text("today.txt").contains("BAA"));
}

#[test]
fn the_pause_menu_promises_a_save_only_where_there_will_be_one() {
    let mut rig = Rig::on(paused_marathon(Disk::new(), 1).disk, "", 2);
    let promises = |rig: &mut Rig| {
        let said = rig.keys("esc").select("Main menu").texts().join(" ");
        said.contains("kept for later")
    };
    assert!(!promises(rig.start(Mode::Marathon).keys("down 5")));
    assert!(promises(rig.keys("esc").wait_for_play().keys("space")));
}

#[test]
fn a_game_that_a_second_copy_replaces_is_counted() {
    let mut second = Rig::new("");
    second.disk = paused_marathon(Disk::new(), 2).quit().disk.clone();
    second.start(Mode::Marathon).keys("space").quit();
    assert_eq!(second.scores(SCORE).len(), 1);
    assert_eq!(plays(&second.disk), "marathon 1 2");
}

#[test]
fn two_copies_that_keep_replacing_each_others_save_count_each_game_once() {
    let mut copies = [1, 2].map(|seed| paused_marathon(Disk::new(), seed));
    let mut disk = Disk::new();
    for _ in 0..3 {
        for copy in &mut copies {
            copy.disk = disk;
            disk = copy.keys("esc").wait_for_play().keys("60 esc").disk.clone();
        }
    }
    for copy in &mut copies {
        copy.disk = disk;
        disk = copy.choose("End game").disk.clone();
    }
    assert_eq!(plays(&disk), "marathon 2 10");
}

#[test]
fn a_score_with_no_lock_ranks_though_the_modes_save_had_not_been_read() {
    let old = paused_marathon(Disk::new(), 1).disk;
    let mut rig = Rig::new("");
    (rig.app, rig.disk) = (App::new(Settings::default(), 2), old.clone());
    rig.app.set_clock(NOW);
    rig.app.play(Mode::Marathon);
    for _ in 0..100 {
        rig.app.advance(crate::support::TICK);
    }
    rig.app.key_down(Key::Down);
    assert!(rig.quit().app.is_stored());
    assert_eq!(rig.scores(SCORE), ["1"]);
    assert_eq!(plays(&rig.disk), "marathon 1 0");
    assert_eq!(
        rig.disk["save-marathon.replay"],
        old["save-marathon.replay"]
    );
}

#[test]
fn a_stored_file_in_utf16_is_set_aside_with_its_cause() {
    let mut sound = paused_marathon(Disk::new(), 1);
    sound.score(2);
    for name in [
        "scores.txt",
        "choices.txt",
        "plays-2026.txt",
        "save-marathon.replay",
    ] {
        let foreign = as_utf16(sound.text(name));
        let mut rig = Rig::holding(name, &foreign);
        rig.score(1).quit();
        assert_eq!(rig.warnings.len(), 1, "{name}");
        assert!(rig.warnings[0].contains("save the file as UTF-8"), "{name}");
        assert!(rig.disk.values().any(|bytes| *bytes == foreign));
        assert!(!rig.text(name).contains(['\0', '\u{fffd}']), "{name}");
    }
}

#[test]
fn a_menu_takes_its_keys_whatever_else_they_are_bound_to() {
    for key in ["enter", "down", "escape"] {
        for action in ["mute", "restart", "pause", "undo", "hint"] {
            let mut rig = Rig::new(&format!("initials=off; key-{action}={key}"));
            rig.choose("Settings").keys("esc").choose("Sprint");
            rig.wait_for_play().end_game().wait_for_results();
            rig.choose("Main menu").choose("Quit");
            assert!(rig.app.has_quit(), "{action} on {key}");
        }
    }

    let mut rig = Rig::new("");
    rig.choose("Settings")
        .choose("Mute")
        .keys("enter")
        .back_to("Quit");
    assert_eq!(rig.app.get("key-mute").unwrap(), "enter");
    assert!(rig.choose("Quit").app.has_quit());
}
