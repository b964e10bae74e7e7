//! The top tens.

use crate::support::{Disk, Rig};
use tetraframe::Mode;

const TABLE: usize = 0;
pub const SCORE: usize = 1;
const TICKS: usize = 3;
const DATE: usize = 4;
pub const INITIALS: usize = 5;
pub const ID: usize = 6;

#[test]
fn a_score_is_stored_the_moment_the_game_ends_and_the_initials_after() {
    let mut rig = Rig::new("");
    rig.score(7);
    assert_eq!(
        [TABLE, SCORE, DATE, INITIALS].map(|column| rig.scores(column)),
        [["retro"], ["7"], ["2026-12-25"], ["---"]]
    );
    assert_eq!(
        rig.stored_game(&format!("retro-{}.replay", rig.scores(ID)[0]))
            .stats()
            .score(),
        7
    );
    assert_eq!(
        rig.keys("until-initials r p z enter").scores(INITIALS),
        ["RPZ"]
    );
}

#[test]
fn initials_can_be_picked_with_the_arrows_skipped_or_turned_off() {
    for (flags, keys, initials) in [
        (
            "",
            "[Initials] enter up up right down right right up left enter",
            "CZB",
        ),
        ("", "a esc", "---"),
        ("initials=off", "a b c enter", "---"),
    ] {
        assert_eq!(
            Rig::new(flags)
                .score(1)
                .wait_for_results()
                .keys(keys)
                .scores(INITIALS),
            [initials]
        );
    }
}

#[test]
fn ten_are_kept_with_their_replays_and_no_others() {
    let mut rig = Rig::new("");
    for points in [5, 1, 9, 3, 12, 7, 2, 11, 4, 10, 8, 6, 2, 0] {
        rig.score(points);
    }
    assert_eq!(
        rig.scores(SCORE),
        ["12", "11", "10", "9", "8", "7", "6", "5", "4", "3"]
    );
    let mut expected: Vec<_> = rig
        .scores(ID)
        .iter()
        .map(|id| format!("retro-{id}.replay"))
        .chain(
            [
                "choices.txt",
                "history-2026-12.txt",
                "last.replay",
                "plays-2026.txt",
                "progress.txt",
                "scores.txt",
            ]
            .map(String::from),
        )
        .collect();
    expected.sort();
    assert!(rig.disk.keys().eq(&expected));
}

#[test]
fn a_tie_goes_to_the_older_game() {
    let mut rig = Rig::new("");
    assert_eq!(
        rig.score(3)
            .keys("until-results o l d enter")
            .score(3)
            .keys("until-initials n e w enter")
            .scores(INITIALS),
        ["OLD", "NEW"]
    );
}

#[test]
fn other_sizes_and_a_chosen_seed_rank_apart() {
    let mut disk = Disk::new();
    for (flags, seed) in ["level=9; das=50; goal=5; size=10x20", "size=8x20", "seed=1"]
        .into_iter()
        .zip(1..)
    {
        disk = Rig::on(disk, flags, seed).score(2).disk.clone();
    }
    assert_eq!(
        Rig::on(disk, "", 1).scores(TABLE),
        ["retro", "retro,size=8x20", "retro,seed=1"]
    );
}

#[test]
fn a_sprint_ranks_by_time_and_only_when_won() {
    let mut rig = Rig::new("");
    assert!(rig.start(Mode::Sprint).top_out().scores(TABLE).is_empty());
    for ticks in [50, 20, 30] {
        let save =
            format!("tetraframe replay 1\nmode sprint\nsize 4x20\ngoal 1\npieces I\nplay {ticks}");
        rig.disk.insert("save.replay".into(), save.into());
        rig = Rig::on(rig.disk, "", 1);
        rig.keys("enter enter until-play space");
    }
    assert_eq!(
        (rig.scores(TABLE)[0], rig.scores(TICKS)),
        ("sprint,size=4x20,goal=1", vec!["20", "30", "50"])
    );
}

#[test]
fn the_bot_never_enters_the_scores() {
    let mut rig = Rig::new("goal=2");
    rig.app.demo(Mode::Marathon);
    assert!(rig.wait(3000).disk.is_empty());
}
