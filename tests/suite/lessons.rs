//! The lessons: each solution wins, and none can be passed without the move that it teaches.

use std::collections::{BTreeMap, HashSet};
use std::{fs, path::Path};
use tetraframe::Button::{self, Ccw, Cw, Down, Drop, Flip, Hold, Left, Right};
use tetraframe::{Event, Game, Replay, Status};

/// The very first lesson, which teaches the drop itself.
const FIRST: &str = "drop";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Sideways,
    /// Either way, since three turns one way make one the other way.
    Turn,
    Hold,
    Tuck,
    Spin,
}

const TAUGHT: &[(&str, Move)] = &[
    ("move", Move::Sideways),
    ("turn-right", Move::Turn),
    ("turn-left", Move::Turn),
    ("hold", Move::Hold),
    ("first-quad", Move::Turn),
    ("save-the-long-one", Move::Hold),
    ("stand-up", Move::Turn),
    ("lift-the-lid", Move::Hold),
    ("first-tuck", Move::Tuck),
    ("long-slide", Move::Tuck),
    ("cave", Move::Tuck),
    ("foot-first", Move::Tuck),
    ("foot-first", Move::Turn),
    ("two-tucks", Move::Tuck),
    ("first-spin", Move::Spin),
    ("spin-left", Move::Spin),
    ("build-a-roof", Move::Spin),
    ("build-the-slot", Move::Spin),
    ("triple-spin", Move::Spin),
    ("all-gone", Move::Turn),
    ("one-too-many", Move::Hold),
    ("spin-and-sweep", Move::Spin),
];

struct Lesson {
    start: Game,
    solution: Vec<Button>,
}

fn lessons() -> BTreeMap<String, Lesson> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lessons");
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "replay"))
        .map(|path| {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let text = fs::read_to_string(&path).unwrap();
            let (header, input) = text.split_once("\nplay").expect(&name);
            let start = Replay::parse(header.as_bytes()).expect(&name).play();
            let solution = input.split_whitespace().map(button).collect();
            (name, Lesson { start, solution })
        })
        .collect()
}

fn button(word: &str) -> Button {
    match word {
        "left" => Left,
        "right" => Right,
        "down" => Down,
        "cw" => Cw,
        "ccw" => Ccw,
        "drop" => Drop,
        "hold" => Hold,
        _ => panic!("{word} is not a tap that every hand has"),
    }
}

fn after(game: &Game, buttons: &[Button]) -> Game {
    let mut game = game.clone();
    for &button in buttons {
        game.press(button);
        game.release(button);
    }
    game
}

/// The game after each different lock that these buttons and then a drop can make.
fn locks_by(game: &Game, buttons: &[Button]) -> Vec<Game> {
    let (mut seen, mut locks) = (HashSet::new(), HashSet::new());
    let (mut open, mut games) = (vec![game.clone()], Vec::new());
    while let Some(mut game) = open.pop() {
        for &button in buttons {
            let moved = after(&game, &[button]);
            // The button counts too, since a spin depends on the last one.
            if seen.insert((moved.falling(), button)) {
                open.push(moved);
            }
        }
        game.press(Drop);
        let is_new = game.events().iter().any(|event| match event {
            Event::Locked(lock) => locks.insert((lock.cells(), lock.points())),
            _ => false,
        });
        if is_new {
            game.release(Drop);
            games.push(game);
        }
    }
    games
}

fn locks_without(game: &Game, banned: Move) -> Vec<Game> {
    let buttons: &[Button] = match banned {
        Move::Sideways => &[Down, Cw, Ccw, Flip],
        Move::Turn => &[Left, Right, Down],
        Move::Tuck | Move::Spin => &[Left, Right, Cw, Ccw, Flip],
        // The game's own search is far quicker. It takes one route to each place, so it could
        // miss a spin: list no lesson with a task of spins under `Hold`.
        Move::Hold => {
            let places = game.placements();
            return places.iter().map(|it| after(game, it.buttons())).collect();
        }
    };
    let mut games = locks_by(game, buttons);
    if game.held().is_some() || !game.next().is_empty() {
        games.extend(locks_by(&after(game, &[Hold]), buttons));
    }
    games
}

fn can_win_without(game: &Game, banned: Move) -> bool {
    match game.status() {
        Status::Playing => locks_without(game, banned)
            .iter()
            .any(|next| can_win_without(next, banned)),
        status => status == Status::Won,
    }
}

#[test]
fn each_of_the_thirty_solutions_wins_with_its_last_press() {
    let lessons = lessons();
    assert_eq!(lessons.len(), 30);
    for (name, Lesson { start, solution }) in &lessons {
        let all_but_last = after(start, &solution[..solution.len() - 1]);
        assert_eq!(all_but_last.status(), Status::Playing, "{name}");
        assert_eq!(after(start, solution).status(), Status::Won, "{name}");
    }
}

#[test]
fn merely_dropping_passes_only_the_first_lesson() {
    for (name, lesson) in lessons() {
        let expected = if name == FIRST {
            Status::Won
        } else {
            Status::Over
        };
        // Six pieces are in sight, and one may be held.
        let status = after(&lesson.start, &[Drop; 7]).status();
        assert_eq!(status, expected, "{name}");
    }
}

#[test]
fn no_lesson_is_passed_without_the_move_that_it_teaches() {
    let lessons = lessons();
    for &(name, taught) in TAUGHT {
        let is_passed = can_win_without(&lessons[name].start, taught);
        assert!(!is_passed, "{name} needs no {taught:?}");
    }
}

/// A search that never found anything would pass the test above.
#[test]
fn the_search_wins_where_the_banned_move_is_not_needed() {
    let lessons = lessons();
    for (name, banned) in [
        ("turn-left", Move::Sideways),
        ("first-tuck", Move::Turn),
        ("cave", Move::Hold),
        ("foot-first", Move::Hold),
        ("lift-the-lid", Move::Tuck),
        ("all-gone", Move::Spin),
    ] {
        let is_passed = can_win_without(&lessons[name].start, banned);
        assert!(is_passed, "{name} without {banned:?}");
    }
}
