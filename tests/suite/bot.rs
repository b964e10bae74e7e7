//! The bot, through the command that writes its games and through a match.

use crate::support::{binary, heap};
use tetraframe::{Button, Game, Match, Mode, Replay, Setup, Spin, Status, testing};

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

fn alone(setup: &Setup, level: u32, pieces: u32) -> Game {
    let mut round = Match::solo(setup).unwrap();
    round.set_bot(0, level);
    while !round.is_over() && round.game(0).stats().pieces() < pieces {
        round.tick();
        assert!(round.game(0).stats().ticks() < HOUR_TICKS, "it has stalled");
    }
    round.game(0).clone()
}

fn versus(levels: [u32; 2], seed: u64) -> Match {
    let setup = Setup::new(Mode::Versus).seed(seed);
    let mut round = Match::versus(&setup, &setup).unwrap();
    round.set_bot(0, levels[0]);
    round.set_bot(1, levels[1]);
    round
}

fn wins(levels: [u32; 2], rounds: u64) -> [u32; 2] {
    let mut wins = [0; 2];
    for seed in 0..rounds {
        let mut round = versus(levels, seed);
        while !round.is_over() {
            round.tick();
        }
        if let Some(seat) = round.winner() {
            wins[seat] += 1;
        }
    }
    wins
}

#[test]
fn a_seed_gives_the_same_round_on_every_target_whenever_the_bot_thinks() {
    let [plain, thoughtful] = [0, 2].map(|thoughts| {
        let mut round = versus([5, 2], 7);
        for _ in 0..900 {
            (0..2 * thoughts).for_each(|n| testing::think(&mut round, n % 2));
            round.tick();
        }
        round
    });
    assert_eq!(plain.replay(), thoughtful.replay());
    let figures = [0, 1].map(|seat| {
        let stats = plain.game(seat).stats();
        [stats.pieces(), stats.presses(), stats.score()]
    });
    assert_eq!(figures, [[34, 270, 8407], [10, 45, 448]]);
}

#[test]
fn each_level_is_faster_than_the_last_and_attacks_more() {
    let setup = Setup::new(Mode::Practice).seed(1);
    let stats = [1, 2, 3, 4, 5].map(|level| alone(&setup, level, 70).stats().clone());
    for pair in stats.windows(2) {
        let [lower, higher] = pair else { panic!() };
        assert!(lower.lines() >= 10, "{lower:?}");
        assert!(higher.ticks() < lower.ticks());
        let rows = u64::from(higher.attack()) * lower.ticks();
        assert!(rows > u64::from(lower.attack()) * higher.ticks());
    }
    assert!((70 * 22..70 * 27).contains(&stats[4].ticks()));
    assert!(stats[4].spins(Spin::Full) >= 4);
}

#[test]
fn two_equal_bots_do_not_mirror_each_other() {
    for level in 1..=5 {
        let mut round = versus([level; 2], 0);
        let parted = (0..3600).any(|_| {
            round.tick();
            let scores = [0, 1].map(|seat| round.game(seat).stats().score());
            round.game(0).stats().pieces() > 20 && scores[0] != scores[1]
        });
        assert!(parted, "level {level}");
    }
}

#[test]
fn the_levels_play_every_mode_on_every_size_of_board() {
    for &mode in Mode::ALL {
        for level in [1, 3, 5] {
            let game = alone(&Setup::new(mode), level, 40);
            assert!(game.stats().lines() >= 3, "{mode}, level {level}\n{game}");
            for (width, height) in [(4, 4), (4, 40), (32, 4), (32, 40)] {
                let game = alone(&Setup::new(mode).size(width, height), level, 12);
                let is_roomy = (width, height) == (32, 40);
                assert!(game.status() != Status::Over || !is_roomy, "{mode}");
            }
        }
    }
}

#[test]
fn level_5_goes_on_at_the_highest_gravity() {
    let game = alone(&Setup::new(Mode::Marathon).level(20), 5, 200);
    assert_eq!(game.status(), Status::Playing);
    assert!(game.stats().attack() >= 80, "{:?}", game.stats());
}

#[test]
fn it_takes_over_in_the_middle_of_a_piece() {
    let setup = Setup::new(Mode::Versus).seed(3);
    let mut round = Match::versus(&setup, &setup).unwrap();
    for button in [Button::Drop, Button::Hold, Button::Left, Button::Down] {
        round.press(0, button);
        (0..20).for_each(|_| round.tick());
    }
    round.set_bot(0, 3);
    (0..1800).for_each(|_| round.tick());
    assert!(round.game(0).stats().lines() >= 8, "\n{}", round.game(0));
}

#[test]
fn it_takes_little_memory_and_allocates_nothing_once_it_has_started() {
    for (level, most_bytes) in [(1, 50_000), (3, 50_000), (5, 110_000)] {
        let mut round = versus([0, 0], 1);
        let idle = heap::usage();
        round.set_bot(0, level);
        let bytes = heap::usage().live_bytes - idle.live_bytes;
        println!("level {level} takes {bytes} bytes");
        assert!(bytes < most_bytes);
        round.set_bot(1, 3);
        // A recording's first step allocates.
        round.tick();
        for _ in 0..1200 {
            let before = heap::usage();
            testing::think(&mut round, 0);
            assert_eq!(heap::usage().growths, before.growths);
            round.tick();
            assert_eq!(heap::usage().allocations, before.allocations);
        }
    }
}

#[test]
#[ignore = "searches for half a minute; .ci/run runs it"]
fn level_5_passes_its_attack_target_on_ten_seeds() {
    let games = (0..10).map(|seed| alone(&Setup::new(Mode::Practice).seed(seed), 5, 500));
    let attack = games.map(|game| {
        assert_eq!(game.status(), Status::Playing);
        game.stats().attack()
    });
    let rate = f64::from(attack.sum::<u32>()) / 5000.0;
    println!("{rate:.3} attack a piece");
    assert!(rate > 0.72);
}

#[test]
#[ignore = "plays 200 rounds; .ci/run runs it"]
fn each_level_beats_the_one_below_in_40_of_50_rounds() {
    for level in 2..=5 {
        let wins = wins([level, level - 1], 50);
        println!("level {level}: {wins:?}");
        assert!(wins[0] >= 40);
    }
}

#[test]
#[ignore = "plays 300 rounds; .ci/run runs it"]
fn neither_seat_has_an_edge() {
    for level in 1..=3 {
        let wins = wins([level; 2], 100);
        println!("level {level}: {wins:?}");
        assert!(wins.iter().all(|wins| (38..=62).contains(wins)));
    }
}
