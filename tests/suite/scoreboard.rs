//! The screen with no game.

use crate::properties::KEYS;
use crate::support::{DAY, Disk, NOW, Rig};

fn board() -> Rig {
    let scores = "tetraframe scores 2\nclassic 9 9 600 2026-01-01 OLD 0000000100000001\n\
        dig 1 18 2400 2026-01-01 DIG 0000000200000002\nultra,seed=3 1 1 1 2026-01-01 WHO 0000000300000003\n";
    Rig::on(
        Disk::from([("scores.txt".into(), scores.into())]),
        "scoreboard=on; language=en de",
        1,
    )
}

/// As a cabinet would.
fn add(rig: &mut Rig, table: &str, initials: &str, id: u64) {
    for name in ["scores.txt", "today.txt"] {
        let file = rig
            .disk
            .entry(name.into())
            .or_insert("tetraframe scores 2\n".into());
        file.extend(format!("{table} 77 7 700 2026-12-25 {initials} {id:08x}00000000\n").bytes());
    }
}

#[test]
fn it_shows_each_table_in_each_language_and_writes_nothing() {
    let mut rig = board();
    let before = rig.disk.clone();
    for (name, caption, who) in [
        ("CLASSIC", "ALL TIME", "OLD"),
        ("DIG", "ALL TIME", "DIG"),
        ("KLASSIK", "HEUTE", "OLD"),
    ] {
        rig.shows(name).shows(caption).shows(who).wait(600);
    }
    for key in KEYS {
        assert!(rig.tap(key).app.is_attracting());
    }
    rig.click(100, 100);
    assert!(rig.wait(9000).app.game().is_none() && rig.quit().disk == before);
}

#[test]
fn a_new_entry_is_on_screen_within_five_seconds_whenever_it_comes_and_so_is_a_second() {
    for start in (61..1300).step_by(37) {
        let mut rig = board();
        add(rig.wait(start), "retro", "NEW", 8);
        add(&mut rig, "marathon,seed=daily", "TWO", 9);
        let seen = String::from_iter((0..30).map(|_| rig.wait(10).texts().join("|")));
        assert!(
            seen.contains("|NEW|77|") && seen.contains("|TWO|77|"),
            "{start}"
        );
    }
}

#[test]
fn initials_follow_and_a_new_day_empties_only_todays_side() {
    let mut rig = board();
    add(rig.wait(100), "retro", "---", 8);
    add(rig.wait(130).shows("|---|77|"), "retro", "ADA", 8);
    rig.wait(120).shows("|ADA|77|").app.set_clock(NOW + DAY);
    assert_eq!(
        rig.wait(1).texts().iter().filter(|it| *it == "ADA").count(),
        1
    );
}

#[test]
fn while_its_folder_is_away_it_keeps_its_tables_and_says_so() {
    let mut rig = board();
    for _ in 0..500 {
        rig.app.advance(crate::support::TICK);
        while let Some(request) = rig.app.poll() {
            rig.app.finish(request, false);
        }
    }
    rig.shows("|OLD|9|").shows("New scores cannot be read");
    assert!(!rig.wait(120).texts().concat().contains("annot"));
    rig.app.storage_stalled();
    rig.shows("New scores cannot be read");
}
