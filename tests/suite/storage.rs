//! Saves, and storage that is damaged, newer, full or shared.

use crate::scores::{ID, INITIALS, SCORE};
use crate::support::{Disk, Rig, TICK, state};
use tetraframe::Mode;

#[test]
fn a_killed_game_leaves_a_save_at_most_ten_seconds_old() {
    let mut rig = Rig::playing(Mode::Classic, "");
    for _ in 0..40 {
        rig.keys("right 47");
        let saved = if !rig.disk.contains_key("save-classic.replay") {
            0
        } else {
            rig.stored_game("save-classic.replay").stats().ticks()
        };
        assert!(rig.ticks() - saved <= 600);
    }
}

#[test]
fn continue_opens_paused_and_deals_the_pieces_it_would_have() {
    for mode in [Mode::Classic, Mode::Marathon, Mode::Retro] {
        let mut first = Rig::playing(mode, "size=20x40");
        first.keys("space +left 40").app.quit();
        first.serve();
        let mut second = Rig::on(first.disk.clone(), "das=900", 99);
        assert_eq!(state(second.keys("enter 100").game()), state(first.game()));
        let rest = "-left enter until-play space 20 space +right 30 space 9000";
        assert_eq!(
            state(second.keys(rest).game()),
            state(first.keys(rest).game())
        );
    }
}

#[test]
fn a_finished_game_cannot_be_continued() {
    let mut rig = Rig::playing(Mode::Classic, "");
    assert!(
        rig.keys("right 400")
            .disk
            .contains_key("save-classic.replay")
    );
    assert!(!rig.top_out().disk.contains_key("save-classic.replay"));
}

#[test]
fn a_game_with_a_chosen_seed_keeps_to_its_own_table_when_continued() {
    let mut rig = Rig::playing(Mode::Marathon, "seed=3");
    let mut rig = Rig::on(rig.keys("space p").disk.clone(), "", 1);
    rig.keys("enter enter until-play").top_out();
    assert_eq!(rig.scores(0), ["marathon,seed=3"]);
}

#[test]
fn a_damaged_file_is_set_aside_and_what_can_be_read_is_kept() {
    let good = Rig::new("")
        .score(3)
        .score(5)
        .score(8)
        .text("scores.txt")
        .to_owned();
    let scores = [good.replace("retro 5", "retro \0\0").as_bytes(), b"\xff"].concat();
    let save = b"tetraframe replay 1\nmode classic\nplay\n70 right\n9 dr\xff";
    let mut rig = Rig::on(
        Disk::from([
            ("scores.txt".into(), scores.clone()),
            ("save.replay".into(), save.into()),
        ]),
        "",
        1,
    );
    assert_eq!(rig.scores(SCORE), ["8", "3"]);
    assert_eq!(rig.keys("enter").ticks(), 70);
    assert!(
        rig.disk
            .iter()
            .filter(|(name, _)| name.contains(".damaged-"))
            .map(|(_, bytes)| &bytes[..])
            .eq([&save[..], &scores])
    );
    assert!(rig.warnings[0].starts_with("damaged at line 4; set aside as scores.txt.damaged-"));
    assert!(Rig::on(rig.disk, "", 1).warnings.is_empty());
}

#[test]
fn a_damaged_version_line_is_not_taken_for_a_newer_version() {
    let mut rig = Rig::holding("scores.txt", b"tetraframe scores 1\0\0\0\0");
    assert_eq!(rig.score(2).scores(SCORE), ["2"]);
    assert!(rig.warnings[0].starts_with("damaged at line 1"));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let disk = Disk::from(
        [
            ("scores.txt", "scores"),
            ("save.replay", "replay"),
            ("last.replay", "replay"),
            ("choices.txt", "choices"),
            ("plays-2026.txt", "plays"),
            ("progress.txt", "progress"),
            ("history-2026-12.txt", "history"),
        ]
        .map(|(name, format)| {
            (
                name.into(),
                format!("tetraframe {format} 9\nnew things").into(),
            )
        }),
    );
    let mut rig = Rig::on(disk.clone(), "", 1);
    rig.score(4).keys("until-results a b c enter");
    // Its score has nowhere to go, so the game stays in its save.
    assert!(rig.disk.remove("save-retro.replay").is_some() && !rig.app.is_stored());
    assert!(
        rig.disk == disk
            && rig
                .warnings
                .iter()
                .all(|warning| warning.contains("newer version"))
    );
}

#[test]
fn a_scores_file_over_the_limit_is_left_untouched() {
    let huge = vec![b'?'; (1 << 20) + 1];
    let mut rig = Rig::holding("scores.txt", &huge);
    assert!(rig.score(1).disk["scores.txt"] == huge && rig.warnings[0].contains("over 1 MiB"));
}

#[test]
fn a_full_disk_warns_once_and_scores_wait_for_it() {
    let (mut full, mut sound) = (Rig::new(""), Rig::new(""));
    full.changes_left = 0;
    let mut look_alike = |keys| full.keys(keys).picture() == sound.keys(keys).picture();
    assert_eq!(
        ["", "enter", "360", "600"].map(&mut look_alike),
        [true, false, true, true]
    );
    // The results say "saved" only when it is.
    assert!(
        full.score(5).wait_for_results().picture() != sound.score(5).wait_for_results().picture()
    );
    full.changes_left = usize::MAX;
    assert!(full.keys("a b c enter").picture() == sound.keys("a b c enter").picture());
    assert_eq!(
        (full.scores(SCORE), full.scores(INITIALS)),
        (vec!["5"], vec!["ABC"])
    );
}

#[test]
fn wherever_the_power_fails_every_stored_score_has_its_replay() {
    let mut rig = Rig::new("");
    (1..=10).for_each(|points| _ = rig.score(points));
    for changes in 0..8 {
        let mut cut = Rig::on(rig.disk.clone(), "", 2);
        cut.changes_left = changes;
        cut.score(15);
        assert_eq!(
            cut.scores(ID)
                .iter()
                .filter(|id| cut.disk.contains_key(&format!("retro-{id}.replay")))
                .count(),
            10
        );
    }
}

#[test]
fn two_copies_lose_none_of_each_others_scores() {
    let mut copies = [1, 2].map(|seed| Rig::on(Disk::new(), "", seed));
    let mut disk = Disk::new();
    for (copy, keys) in [
        (0, ""),
        (1, ""),
        (0, "until-results o n e enter"),
        (1, "until-results t w o enter"),
    ] {
        copies[copy].disk = disk;
        if keys.is_empty() {
            copies[copy].score(copy + 1);
        }
        disk = copies[copy].keys(keys).disk.clone();
    }
    assert_eq!(copies[1].scores(INITIALS), ["TWO", "ONE"]);
}

#[test]
fn a_host_that_is_slow_to_poll_finds_no_backlog() {
    let mut rig = Rig::playing(Mode::Classic, "");
    rig.serve();
    (0..3000).for_each(|_| rig.app.advance(TICK));
    assert_eq!(std::iter::from_fn(|| rig.app.poll()).count(), 1);
}
