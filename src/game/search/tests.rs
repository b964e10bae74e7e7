use super::{Descent, Place, Search};
use crate::game::{
    Button, Event, Field, Game, Lock, Mode, Piece, Placed, Rules, Setup, Spin, Stack, Turn,
};
use alloc::{collections::BTreeSet, string::String, vec, vec::Vec};

fn tap(game: &mut Game, button: Button) -> Option<Lock> {
    game.press(button);
    let lock = game.events().iter().find_map(|event| match event {
        Event::Locked(lock) => Some(*lock),
        _ => None,
    });
    game.release(button);
    lock
}

fn for_spins(game: &Game) -> Search {
    let mut search = Search::new(game.rules(), game.field(), Descent::ToFloor);
    search.seeks_spins = true;
    search
}

fn explored(game: &Game) -> Search {
    let (mut search, at) = (for_spins(game), game.piece().unwrap());
    search.explore(&Stack::of(game.field()), at.piece, search.pose_of(at));
    search
}

/// Takes the piece to a place by the real rules.
fn follow(mut game: Game, goal: &Place) -> Lock {
    loop {
        let search = explored(&game);
        let (button, is_last) = search.first_button(search.find(goal.pose, goal.spin).unwrap());
        if let Some(lock) = tap(&mut game, button)
            .or_else(|| is_last.then(|| tap(&mut game, Button::Drop).unwrap()))
        {
            return lock;
        }
    }
}

/// A stack full of nooks.
fn ragged(setup: Setup, height: usize, rng: &mut fastrand::Rng) -> Game {
    let mut cell = |x| if x > 0 && rng.u32(..5) < 2 { 'X' } else { '.' };
    let width = setup.size.0;
    let rows: Vec<String> = (0..height)
        .map(|_| (0..width).map(&mut cell).collect())
        .collect();
    Game::new(&setup.rows(&Vec::from_iter(rows.iter().map(String::as_str)))).unwrap()
}

fn ragged_games() -> impl Iterator<Item = Game> {
    let (mut rng, setup) = (
        fastrand::Rng::with_seed(1),
        Setup::new(Mode::Practice).soft_drop(0),
    );
    let pieces = Piece::ALL.into_iter().cycle().take(700);
    pieces.map(move |piece| ragged(setup.clone().pieces(&[piece]), 7, &mut rng))
}

#[test]
fn every_route_ends_in_its_cells_with_its_spin() {
    let (mut minis, mut spins) = (0, 0);
    for game in ragged_games() {
        let search = explored(&game);
        for goal in &search.places {
            let lock = follow(game.clone(), goal);
            let cells = search.placed(lock.piece(), goal.pose).cells();
            assert_eq!((lock.cells(), lock.spin()), (cells, goal.spin), "\n{game}");
            minis += u32::from(goal.spin == Some(Spin::Mini));
            spins += u32::from(goal.spin == Some(Spin::Full));
        }
    }
    assert!(minis > 20 && spins > 20, "{minis} and {spins}");
}

#[test]
fn the_quick_list_has_nearly_all_places_and_only_those_with_a_route() {
    let (mut listed, mut found) = (0, 0);
    for game in ragged_games() {
        let (all, mut quick, at) = (explored(&game), for_spins(&game), game.piece().unwrap());
        quick.list(&Stack::of(game.field()), at.piece, all.pose_of(at));
        for place in &quick.places {
            assert!(all.find(place.pose, place.spin).is_some(), "\n{game}");
        }
        listed += quick.places.len();
        found += all.places.len();
    }
    assert!(listed * 100 >= found * 99, "{listed} of {found}");
}

#[test]
fn a_piece_that_sinks_cannot_cross_a_wall() {
    let setup = Setup::new(Mode::Practice).pieces(&[Piece::O]);
    let game = Game::new(&setup.rows(&["..X......."; 2])).unwrap();
    let at = game.piece().unwrap();
    let leftmost = [Descent::ToFloor, Descent::Sinking].map(|descent| {
        let mut search = Search::new(game.rules(), game.field(), descent);
        search.list(&Stack::of(game.field()), at.piece, search.pose_of(at));
        search.places.iter().map(|found| found.pose.x).min()
    });
    assert_eq!(leftmost, [Some(0), Some(3)]);
}

/// Every place, by trying each of the engine's own moves from each state.
fn places_by_the_rules(game: &Game, is_instant: bool) -> BTreeSet<[(i32, i32); 4]> {
    let (field, mut seen, mut places) = (game.field(), BTreeSet::new(), BTreeSet::new());
    let mut open = vec![game.piece().unwrap()];
    while let Some(at) = open.pop() {
        if seen.insert((at.turns, at.x, at.y)) {
            places.insert(field.landing(at).cells());
            let turned = |turn| Some(game.rules().turned(field, at, turn)?.0);
            let down = if is_instant {
                Some(field.landing(at))
            } else {
                field.moved(at, 0, 1)
            };
            let (left, right) = (field.moved(at, -1, 0), field.moved(at, 1, 0));
            open.extend(
                [turned(Turn::Cw), turned(Turn::Ccw), left, right, down]
                    .into_iter()
                    .flatten(),
            );
        }
    }
    places
}

#[test]
fn placements_are_all_the_places_that_the_rules_allow_and_each_locks_as_foretold() {
    let (mut rng, mut tucks) = (fastrand::Rng::with_seed(2), 0);
    for round in 0..3000 {
        let size = rng
            .choice([(10, 20), (10, 20), (4, 4), (5, 12), (32, 40)])
            .unwrap();
        let setup = Setup::new(Mode::ALL[round % Mode::ALL.len()]).seed(rng.u64(..));
        let setup = setup
            .size(size.0, size.1)
            .soft_drop(rng.choice([0, 50]).unwrap());
        let is_instant = setup.soft_drop_ms == 0 && setup.rules().down_can_be_instant;
        let mut game = ragged(setup, rng.u32(..size.1.min(19) as u32) as usize, &mut rng);
        game.receive(rng.u32(..4), 0);
        for _ in 0..rng.u32(..4) {
            tap(
                &mut game,
                rng.choice([Button::Cw, Button::Left, Button::Down])
                    .unwrap(),
            );
        }
        if game.piece().is_none() {
            continue;
        }
        let placements = game.placements();
        let places = BTreeSet::from_iter(placements.iter().map(|it| it.lock().cells()));
        assert_eq!(places, places_by_the_rules(&game, is_instant), "\n{game}");
        assert_eq!(places.len(), placements.len());
        for placement in placements {
            let mut after = game.clone();
            after.place(&placement);
            assert_eq!(
                after.events()[0],
                Event::Locked(*placement.lock()),
                "\n{game}"
            );
            assert_eq!(after.stats().pieces(), game.stats().pieces() + 1);
            tucks += u32::from(placement.buttons().contains(&Button::Down));
        }
    }
    assert!(tucks > 5000, "{tucks}");
}

fn sequences(field: &Field, queue: &[Piece]) -> usize {
    let (rules, piece) = (Rules::of(Mode::Marathon), queue[0]);
    let mut search = Search::new(rules, field, Descent::ByRow);
    search.explore(
        &Stack::of(field),
        piece,
        search.pose_of(rules.spawned(piece, field.width)),
    );
    let onward = |at: Placed| {
        let mut field = field.clone();
        at.cells().into_iter().for_each(|(x, y)| field.fill(x, y));
        field.remove(field.completed_by(&at));
        sequences(&field, &queue[1..])
    };
    match queue.len() {
        1 => search.places.len(),
        _ => search
            .places
            .iter()
            .map(|it| onward(search.placed(piece, it.pose)))
            .sum(),
    }
}

/// The figures are those of the move generator cobra-movegen.
#[test]
fn placement_counts_match_an_outside_move_generator() {
    use Piece::*;
    for (queue, counts) in [
        ([I, O, L, J], [17, 153, 5_266, 188_374]),
        ([T, I, O, L], [34, 600, 5_578, 201_082]),
        ([L, J, S, Z], [34, 1_176, 21_200, 391_681]),
    ] {
        let found = [1, 2, 3, 4].map(|n| sequences(&Field::new(10, 20, true), &queue[..n]));
        assert_eq!(found, counts, "{queue:?}");
    }
}
