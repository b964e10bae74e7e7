use super::outlook::Judge;
use super::weights::{FEATURES, Feature, Weights};
use crate::bot::{Aim, Level, Player};
use crate::game::{Button, Game, Mode, Setup, Spin, Stack};
use crate::replay::Replay;
use alloc::{format, string::String, vec::Vec};

/// A game whose header lines are separated by `;`, and its rows by spaces.
fn with_rows(header: &str, rows: &str) -> Game {
    let replay: Replay = format!("tetraframe replay 2\nmode {}", header.replace(';', "\n"))
        .parse()
        .unwrap();
    Game::new(&replay.setup.rows(&Vec::from_iter(rows.split(' ')))).unwrap()
}

/// How many of a feature a stack has; its mirror image must have as many.
fn count(feature: Feature, rows: &str) -> i32 {
    let mut weights: Weights = [0; FEATURES.len()];
    weights[feature as usize] = 1;
    let judge = Judge::new(weights, 20, true);
    let mirror = |row: &str| row.chars().rev().collect::<String>();
    let mirrored = rows.split(' ').map(mirror).collect::<Vec<_>>().join(" ");
    let [count, mirrored_count] = [rows, &mirrored]
        .map(|rows| judge.rate(&Stack::of(with_rows("practice", rows).field()), 0));
    assert_eq!(count, mirrored_count);
    count
}

#[test]
fn features_of_a_stack() {
    let rows = "..XX...... X.X.....X. X.XXXXXXX. X.X.XXXXX. XXXXXXXXX.";
    for (feature, expected) in [
        (Feature::Peak, 5),
        (Feature::Hole, 2),
        (Feature::HoledRow, 2),
        (Feature::Overhang, 1),
        (Feature::Cover, 1),
        (Feature::Bump, 3 + 4 + 2 + 1),
        (Feature::BumpSquared, 9 + 16 + 4 + 1),
        (Feature::Pit, 1),
        (Feature::ReadyRow, 1),
        (Feature::WellAtWall, 1),
    ] {
        assert_eq!(
            count(feature, rows),
            expected,
            "{}",
            FEATURES[feature as usize]
        );
    }
}

const DOUBLE: &str = "XXX....... XX...XXXXX XXX.XXXXXX";
const TRIPLE: &str = "XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX";

#[test]
fn a_slot_is_known_by_its_rows_and_its_roof_is_no_flaw() {
    assert_eq!(count(Feature::Slot2, DOUBLE), 1);
    assert_eq!(count(Feature::DeepSlot3, TRIPLE), 1);
    assert_eq!(count(Feature::Hole, DOUBLE), 0);
    let single = "XXX....... XX...XXXX. XXX.XXXXXX";
    assert_eq!(
        [Feature::Slot1, Feature::Slot2].map(|slot| count(slot, single)),
        [1, 0]
    );
}

fn bot(game: &Game, level: u32) -> Player {
    let level = Level::new(level);
    Player::new(game, Aim::Attack { level, seed: 0 })
}

/// Plays until this many pieces have locked, and returns each tap with its tick.
fn taps(game: &mut Game, level: u32, pieces: u32) -> Vec<(u64, Button)> {
    let (mut bot, mut taps) = (bot(game, level), Vec::new());
    while game.is_playing() && game.stats().pieces() < pieces {
        while let Some(button) = bot.next_tap(game) {
            taps.push((game.stats().ticks(), button));
            game.press(button);
            game.release(button);
        }
        game.tick();
    }
    taps
}

#[test]
fn it_spins_a_t_at_any_soft_drop_speed_and_gravity() {
    for header in [
        "practice;soft-drop 0",
        "practice;soft-drop 500",
        "marathon;level 20",
    ] {
        let mut game = with_rows(&format!("{header};pieces OTTTTT"), DOUBLE);
        taps(&mut game, 5, 4);
        assert!(game.stats().spins(Spin::Full) > 0, "{header}\n{game}");
    }
}

#[test]
fn it_sees_neither_past_the_previews_nor_the_holes_to_come() {
    let first_piece = |seed, hole, rows| {
        let mut game = with_rows(
            &format!("versus;seed {seed};pieces JSOLZI"),
            &["XXXXXXX..."; 9].join(" "),
        );
        game.receive(rows, hole);
        taps(&mut game, 5, 1)
    };
    for other in 1..10 {
        assert_eq!(first_piece(other, other, 6), first_piece(0, 0, 6));
    }
}

#[test]
fn it_digs_out_from_under_garbage() {
    for seed in 0..3 {
        let mut game = Game::new(&Setup::new(Mode::Versus).seed(seed)).unwrap();
        for hole in [1, 7, 4, 9, 2, 6] {
            game.receive(2, hole);
        }
        taps(&mut game, 5, 80);
        assert!(game.is_playing() && game.stats().dug() >= 8, "\n{game}");
    }
}
