use super::moves::{Moves, Visit};
use super::outlook::Judge;
use super::stack::Stack;
use super::weights::{FEATURES, Feature, Weights};
use crate::bot::{Aim, Level, Player};
use crate::game::{Button, Event, Game, Lock, Mode, Piece, Setup, Spin};
use crate::replay::Replay;
use alloc::{format, string::String, vec::Vec};

/// A game whose header lines are separated by `;`.
fn game(header: &str) -> Game {
    let text = format!("tetraframe replay 2\nmode {}", header.replace(';', "\n"));
    Replay::parse(text.as_bytes()).unwrap().play()
}

fn with_rows(header: &str, rows: &str) -> Game {
    let rows: String = rows.split(' ').map(|row| format!(";row {row}")).collect();
    game(&format!("{header}{rows}"))
}

fn tap(game: &mut Game, button: Button) -> Option<Lock> {
    game.press(button);
    let lock = game.events().iter().find_map(|event| match event {
        Event::Locked(lock) => Some(*lock),
        _ => None,
    });
    game.release(button);
    lock
}

fn explored(game: &Game) -> Moves {
    let (mut moves, at) = (Moves::new(game, true), game.piece().unwrap());
    let stack = &Stack::of(game.field());
    moves.explore(stack, at.piece, moves.pose_of(at));
    moves
}

/// Takes the piece to a placement by the real rules.
fn follow(mut game: Game, goal: &Visit) -> Lock {
    loop {
        let moves = explored(&game);
        let (button, is_last) = moves.first_button(moves.find(goal.pose, goal.spin).unwrap());
        if let Some(lock) = tap(&mut game, button)
            .or_else(|| is_last.then(|| tap(&mut game, Button::Drop).unwrap()))
        {
            return lock;
        }
    }
}

/// Stacks full of nooks, with each piece in turn.
fn ragged_games() -> impl Iterator<Item = Game> {
    let mut rng = fastrand::Rng::with_seed(1);
    Piece::ALL.into_iter().cycle().take(700).map(move |piece| {
        let mut cell = |x| if x > 0 && rng.u32(..5) < 2 { 'X' } else { '.' };
        let rows: Vec<String> = (0..7).map(|_| (0..10).map(&mut cell).collect()).collect();
        let header = format!("practice;soft-drop 0;pieces {}", piece.letter());
        with_rows(&header, &rows.join(" "))
    })
}

#[test]
fn every_route_ends_in_its_cells_with_its_spin() {
    let (mut minis, mut spins) = (0, 0);
    for game in ragged_games() {
        let moves = explored(&game);
        for goal in &moves.placements {
            let lock = follow(game.clone(), goal);
            let (x, y) = (goal.pose.x, goal.pose.y);
            let cells = moves.form(lock.piece(), goal.pose.turns).cells;
            let cells = cells.map(|(dx, dy)| (i32::from(x + dx), 19 - i32::from(y + dy)));
            assert_eq!((lock.cells(), lock.spin()), (cells, goal.spin), "\n{game}");
            minis += u32::from(goal.spin == Some(Spin::Mini));
            spins += u32::from(goal.spin == Some(Spin::Full));
        }
    }
    assert!(minis > 20 && spins > 20, "{minis} and {spins}");
}

#[test]
fn the_quick_list_has_nearly_all_placements_and_only_those_with_a_route() {
    let (mut listed, mut found) = (0, 0);
    for game in ragged_games() {
        let (all, at) = (explored(&game), game.piece().unwrap());
        let mut quick = Moves::new(&game, true);
        quick.list(&Stack::of(game.field()), at.piece, all.pose_of(at));
        for placement in &quick.placements {
            assert!(
                all.find(placement.pose, placement.spin).is_some(),
                "\n{game}"
            );
        }
        listed += quick.placements.len();
        found += all.placements.len();
    }
    assert!(listed * 100 >= found * 99, "{listed} of {found}");
}

#[test]
fn a_piece_that_sinks_cannot_cross_a_wall() {
    let game = with_rows("practice;pieces O", "..X....... ..X.......");
    let at = game.piece().unwrap();
    let leftmost = [false, true].map(|sinks| {
        let mut moves = Moves::new(&game, true);
        moves.sinks = sinks;
        moves.list(&Stack::of(game.field()), at.piece, moves.pose_of(at));
        moves.placements.iter().map(|found| found.pose.x).min()
    });
    assert_eq!(leftmost, [Some(0), Some(3)]);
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
            tap(game, button);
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
