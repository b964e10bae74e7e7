//! The bot, through the command that writes its games.

use crate::support::binary;
use tetraframe::{Game, Replay, Status};

const HOUR_TICKS: u64 = 60 * 60 * 60;

fn demo(mode: &str, seed: u64, ticks: u64) -> Game {
    let home = tempfile::tempdir().unwrap();
    assert!(
        binary(home.path())
            .args(format!("demo {mode} --seed {seed} --ticks {ticks} --record out").split(' '))
            .status()
            .unwrap()
            .success()
    );
    Replay::parse(&std::fs::read(home.path().join("out")).unwrap())
        .unwrap()
        .play()
}

#[test]
fn it_plays_every_mode_at_a_pace_that_can_be_watched() {
    for mode in [
        "classic", "matrix", "table", "marathon", "sprint", "ultra", "retro",
    ] {
        let game = demo(mode, 1, 2400);
        assert!(
            game.stats().lines() >= 8 && (25..=100).contains(&game.stats().pieces()),
            "{mode}: {:?}",
            game.stats()
        );
        assert_eq!(game.stats().ticks(), 2400);
    }
}

#[test]
#[ignore = "plays 300 hours of game time; .ci/run runs it"]
fn it_wins_or_survives_an_hour_on_98_of_100_seeds() {
    std::thread::scope(|scope| {
        for (mode, wanted) in [
            ("sprint", Status::Won),
            ("marathon", Status::Won),
            ("classic", Status::Playing),
            ("matrix", Status::Playing),
            ("table", Status::Playing),
        ] {
            scope.spawn(move || {
                let good = (0..100)
                    .filter(|&seed| demo(mode, seed, HOUR_TICKS).status() == wanted)
                    .count();
                println!("{mode}: {good} of 100");
                assert!(good >= 98);
            });
        }
    });
}
