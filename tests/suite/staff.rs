//! What staff do: on their screen, and with `tetraframe scores`.

use crate::command_line::run;
use crate::days::visit;
use crate::properties::{KEYS, pick};
use crate::support::{Disk, Finger, Rig, data, venue};
use std::fs;
use tempfile::{TempDir, tempdir};
use tetraframe::{AppEvent, Key, Mode};

const CONFIG: &str = "staff-key = f9\ntime-limit = 1\n";
const OPEN: &str = "+f9 180 -f9";

/// Games of 5 and 3 points, both by BAA.
fn played() -> Rig {
    let mut rig = Rig::kiosk(CONFIG);
    visit(visit(&mut rig, 5), 3);
    rig
}

fn points(rig: &Rig) -> [Vec<u32>; 2] {
    let fresh = rig.restarted("kiosk=on");
    [fresh.app.high_scores(), fresh.app.high_scores_today()]
        .map(|all| Vec::from_iter(all.iter().map(|it| it.score())))
}

fn is_staffs(rig: &mut Rig) -> bool {
    rig.texts().contains(&"STAFF".into())
}

#[test]
fn only_holding_the_key_opens_it_and_it_closes_by_itself() {
    let mut rig = Rig::kiosk(CONFIG);
    assert!(rig.keys("+f9 179 -f9 9 f9").app.is_attracting());
    assert!(is_staffs(rig.keys(OPEN)) && rig.confirm().app.is_attracting());
    assert!(rig.keys(OPEN).wait(3600).app.is_attracting());
    assert!(
        !is_staffs(Rig::kiosk("").keys(OPEN)) && !is_staffs(Rig::new("staff-key=f9").keys(OPEN))
    );
}

#[test]
fn no_visitors_key_or_touch_reaches_it_even_if_the_operator_names_one() {
    for key in ["1", "space", "pad1", "escape", "g"] {
        let (settings, warnings) = venue(&format!("staff-key = f9 {key}"), &[]);
        assert!(
            warnings.len() == 1 && warnings[0].contains("will not work as staff-key"),
            "{key}"
        );
        Rig::starting_from(settings, || {
            let mut rig = Rig::new("kiosk=on");
            assert!(
                !is_staffs(rig.keys(&format!("+{key} 200 -{key}"))) && is_staffs(rig.keys(OPEN))
            );
        });
    }
    let (mut rig, mut rng) = (Rig::kiosk(CONFIG), fastrand::Rng::with_seed(1));
    for _ in 0..300 {
        let (key, x, y) = (pick(&mut rng, &KEYS), rng.i32(0..520), rng.i32(0..480));
        assert_ne!(key, Key::F(9));
        rig.app.key_down(key);
        rig.app.pointer_down(0, x, y);
        assert!(!is_staffs(rig.wait(rng.u32(..250))));
        rig.app.pointer_up(0, x, y);
        rig.app.key_up(key);
    }
}

#[test]
fn a_game_waits_under_it() {
    let mut rig = Rig::kiosk("staff-key = f9");
    rig.start(Mode::Marathon)
        .keys("space")
        .keys(OPEN)
        .wait(600)
        .confirm();
    assert_eq!((rig.ticks(), rig.game().stats().pieces()), (180, 1));
}

#[test]
fn an_entry_goes_from_both_tables_after_a_question_and_stays_in_a_backup() {
    let mut rig = played();
    let before = rig.disk.clone();
    rig.keys(OPEN)
        .choose("Remove an entry")
        .keys("down enter")
        .shows("SURE?")
        .confirm();
    assert_eq!(rig.disk, before);
    rig.choose("Remove an entry")
        .keys("down enter")
        .choose("Remove BAA")
        .shows("Removed");
    let [all_time, today] = points(&rig);
    assert!(all_time.len() == 1 && today == all_time);
    for name in ["scores.txt", "today.txt"] {
        assert_eq!(
            rig.disk[rig.names_with(&format!("{name}.backup-"))[0]],
            before[name]
        );
    }
    assert_eq!(rig.names_with("retro-").len(), 2);
}

#[test]
fn a_finger_clears_today_and_it_is_stored_once_the_disk_works() {
    let mut finger = Finger::new(played(), (1080, 1920));
    finger.rig.changes_left = 0;
    finger.rig.keys(OPEN).app.touch_screen_connected();
    finger
        .tap("Clear today")
        .wait(60)
        .tap("Clear today")
        .wait(60);
    assert!(finger.rig.app.high_scores_today().is_empty() && finger.sees("today.txt cannot be"));
    finger.rig.changes_left = usize::MAX;
    assert_eq!(points(finger.rig.wait(4000)), [vec![5, 3], vec![]]);
}

#[test]
fn it_says_removed_only_once_the_disk_has_it() {
    let says_removed = |rig: &mut Rig| rig.texts().iter().any(|it| it.starts_with("Removed"));
    let mut rig = played();
    rig.changes_left = 0;
    rig.keys(OPEN)
        .choose("Remove an entry")
        .keys("down enter")
        .choose("Remove BAA");
    assert!(!says_removed(&mut rig));
    rig.changes_left = usize::MAX;
    rig.wait_until("the removal is told of", says_removed);
    assert_eq!(points(&rig).map(|all| all.len()), [1, 1]);
}

#[test]
fn it_shows_the_plays_and_the_last_fault() {
    let mut rig = played();
    rig.disk
        .get_mut("plays-2026.txt")
        .unwrap()
        .extend(b"2026-12-01 dig 10 598\n2026-01-01 dig 100 6000\n");
    rig.keys(OPEN)
        .shows("Today|2|1|This month|12|10|This year|112|110|No fault");
    rig.app.device_failed("no sound");
    rig.shows("Last fault|2026-12-25 12:00:00|no sound");
    // Looking has not cost the next game its count.
    visit(&mut rig, 1).keys(OPEN).shows("Today|3|");
}

fn volume(rig: &mut Rig) -> u32 {
    let percent = |event| match event {
        AppEvent::Volume { percent, .. } => Some(percent),
        _ => None,
    };
    rig.events().into_iter().rev().find_map(percent).unwrap()
}

#[test]
fn their_volume_outlasts_a_visit_and_a_restart_but_not_the_operators_next_word() {
    let mut rig = Rig::kiosk(CONFIG);
    assert_eq!(
        volume(rig.keys(OPEN).keys("[Volume] left left left left 4000")),
        30
    );
    assert_eq!(
        rig.disk["staff.txt"],
        fs::read(data("fixtures/staff.txt")).unwrap()
    );
    assert_eq!(rig.text("config"), CONFIG);
    assert_eq!(
        ["", "volume=80"].map(|flag| volume(&mut rig.restarted(&format!("kiosk=on; {flag}")))),
        [30, 80]
    );
}

/// A home whose folder `bar` has tables of long ago, and of a day that the command takes for today.
fn bar() -> TempDir {
    let home = tempdir().unwrap();
    let entries = "tetraframe scores 3\n\
        retro 900 9 600 2026-12-25 BUM 00000001000000e1\nretro 800 8 600 2026-12-25 --- 0000000200000002\n\
        sprint,goal=20 70 20 1727 2026-12-25 JO- 0000000300000003 =cmd|x\nultra 6 0 7200 2026-12-25 BUM 0000000400000004\n";
    fs::create_dir(home.path().join("bar")).unwrap();
    for name in ["scores.txt", "today.txt"] {
        fs::write(home.path().join("bar").join(name), entries).unwrap();
    }
    home
}

#[test]
fn the_csv_has_no_formula() {
    let expected = "table,place,initials,score,lines,seconds,date,replay\n\
        sprint goal=20,1,JO,70,20,28.78,2026-12-25,sprint-0000000300000003.replay\n\
        ultra,1,BUM,6,0,120.00,2026-12-25,ultra-0000000400000004.replay\n\
        retro,1,BUM,900,9,10.00,2026-12-25,retro-00000001000000e1.replay\n\
        retro,2,,800,8,10.00,2026-12-25,retro-0000000200000002.replay\n";
    assert_eq!(
        run(bar().path(), "scores --csv --data-dir bar"),
        (0, expected.into(), "".into())
    );
}

#[test]
fn remove_takes_initials_or_an_id_from_both_files_and_keeps_backups() {
    for (who, left) in [
        ("bum", 2),
        ("Jo", 3),
        ("00000001000000E1", 3),
        ("retro-0000000200000002.replay", 3),
    ] {
        let home = bar();
        let read = |name: &str| fs::read_to_string(home.path().join("bar").join(name)).unwrap();
        let before = read("scores.txt");
        let (status, _, said) = run(
            home.path(),
            &format!("scores --data-dir bar --remove {who}"),
        );
        assert_eq!((status, said.lines().count()), (0, 2), "{said}");
        for (name, line) in ["scores.txt", "today.txt"].into_iter().zip(said.lines()) {
            assert_eq!(read(name).matches("2026-12-25").count(), left, "{who}");
            assert_eq!(read(line.rsplit(' ').next().unwrap()), before);
        }
    }
    for (args, status, cause) in [
        ("--remove ZED", 1, "no entry has 'ZED'"),
        ("--remove=---", 2, "up to three letters"),
        ("--remove ../x", 2, "up to three letters"),
        ("--remove BUM --reset", 2, "not both"),
    ] {
        let home = bar();
        let (code, _, said) = run(home.path(), &format!("scores --data-dir bar {args}"));
        assert!(code == status && said.contains(cause), "{said}");
        assert_eq!(fs::read_dir(home.path().join("bar")).unwrap().count(), 2);
    }
}

#[test]
fn today_prints_and_resets_only_this_days_tables() {
    let home = bar();
    assert_eq!(
        run(home.path(), "scores --today --data-dir bar").1,
        "No scores yet.\n"
    );
    // Its day began two hours ago, or 22 hours ago, so it cannot end while the test runs.
    let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap();
    for hours_ago in [2, 22] {
        let hour = (now.as_secs() / 3600 + 24 - hours_ago) % 24;
        let mut rig = Rig::kiosk(&format!("{CONFIG}day-starts = {hour}"));
        rig.app.set_clock(now);
        fs::write(
            home.path().join("bar/today.txt"),
            &visit(&mut rig, 7).disk["today.txt"],
        )
        .unwrap();
        let mut command = crate::support::binary(home.path());
        command
            .env("TZ", "UTC")
            .args(format!("scores --today --csv --data-dir bar --day-starts {hour}").split(' '));
        assert!(
            String::from_utf8(command.output().unwrap().stdout)
                .unwrap()
                .contains("\nretro,1,BAA,7,")
        );
    }
    run(home.path(), "scores --today --reset --data-dir bar");
    assert!(!home.path().join("bar/today.txt").exists());
    assert!(run(home.path(), "scores --data-dir bar").1.contains("BUM"));
}

#[test]
fn a_running_kiosk_follows_a_removal_and_does_not_bring_the_entry_back() {
    let mut rig = played();
    rig.shows("BAA");
    let empty = Disk::from(
        ["scores.txt", "today.txt"].map(|name| (name.into(), "tetraframe scores 1\n".into())),
    );
    rig.disk.extend(empty);
    assert!(!rig.wait(120).texts().contains(&"BAA".into()));
    assert_eq!(points(visit(&mut rig, 1)), [[1], [1]]);
}

#[test]
fn a_mistyped_folder_is_warned_of() {
    let home = tempdir().unwrap();
    for command in ["scores", "scores --today", "plays", "history --csv"] {
        assert_eq!(
            run(home.path(), &format!("{command} --data-dir barr")).2,
            "tetraframe: barr: the folder is not there\n"
        );
        assert_eq!(run(home.path(), command).2, "");
    }
}

#[test]
fn check_fails_for_any_warning_and_prints_them_all() {
    let home = tempdir().unwrap();
    let check = |config: &str| {
        fs::write(home.path().join("c"), config).unwrap();
        let (status, out, said) = run(home.path(), "settings --check --config c");
        assert_eq!(out, "");
        (status, said.lines().count())
    };
    assert_eq!(
        check(include_str!("../../packaging/tetraframe.conf")),
        (0, 0)
    );
    let manual = include_str!("../../docs/staff.md")
        .split("```")
        .nth(1)
        .unwrap();
    assert_eq!(check(manual.strip_prefix("ini").unwrap()), (0, 0));
    assert_eq!(check("idle = soon"), (1, 1));
    assert_eq!(
        check("rude = 88\nlogo = missing.ppm\nlanguage = xx"),
        (1, 3)
    );
    assert_eq!(run(home.path(), "settings --check --config mistyped").0, 1);
    assert_eq!(run(home.path(), "settings --check").0, 0);
}
