//! Puzzles as a player meets them, and as people write them.

use crate::support::{Rig, state};
use tetraframe::{Mode, Replay, Status};

const PUZZLE: &str = "tetraframe replay 3\nmode puzzle\nname My Gap\nnote Slide it over.\n\
    pieces I\nrow XXXX....XX\ntask lines 1\n";

fn opened(text: &str) -> Rig {
    let mut rig = Rig::new("");
    rig.app.open(text.as_bytes()).unwrap();
    rig.wait_for_play();
    rig
}

#[test]
fn a_lesson_can_be_undone_and_retried_and_gets_its_tick_only_when_solved() {
    let mut rig = Rig::new("");
    let start = state(rig.choose("Learn").choose("Drop").wait_for_play().game());
    rig.keys("left left space 60").shows("NOT YET");
    assert_eq!(rig.keys("u").game().stats().pieces(), 0);
    assert_eq!(
        state(rig.keys("left left space r until-play").game()),
        start
    );
    assert!(!rig.text("progress.txt").contains("solved"));

    rig.keys("space until-results").shows("SOLVED!");
    rig.choose("Next lesson").wait_for_play().shows("Move");
    let mut rig = rig.quit().restarted("");
    rig.choose("Learn").shows("First moves|1/5");
    assert_eq!(rig.confirm().shows("Drop|✓").selected().unwrap(), "Move");
    assert_eq!(rig.scores(0), [""; 0]);
}

#[test]
fn the_solution_is_shown_on_request_and_earns_no_tick() {
    let mut rig = Rig::new("");
    rig.choose("Learn")
        .choose("Build a roof")
        .keys("until-play left");
    let before = state(rig.game());
    rig.keys("h").wait_until("the solution's end", |rig| {
        rig.game().status() == Status::Won
    });
    assert_eq!(state(rig.back().game()), before);
    assert!(!rig.quit().text("progress.txt").contains("solved"));
}

#[test]
fn a_lesson_has_its_advice_in_each_language() {
    let advice = |language: &str| {
        let mut rig = Rig::new("");
        rig.choose("Learn").choose("Drop").wait_for_play();
        rig.app.set("language", language).unwrap();
        rig.texts().into_iter().max_by_key(String::len).unwrap()
    };
    let all = std::collections::BTreeSet::from(["en", "de", "fr", "es"].map(advice));
    assert_eq!(all.len(), 4, "{all:?}");
}

#[test]
fn a_puzzle_from_an_editor_shows_its_words_and_is_solved() {
    let from_notepad = format!("\u{feff}{}", PUZZLE.replace('\n', " \r\n"));
    for text in [PUZZLE, &from_notepad] {
        let mut rig = opened(text);
        rig.shows("My Gap|Slide it over.");
        assert!(!rig.keys("esc").rows().contains(&"Solution".into()));
        rig.keys("enter until-play right space until-results")
            .shows("SOLVED!");
        assert!(!rig.text("progress.txt").contains("solved"));
    }
}

#[test]
fn a_faulty_puzzle_is_refused_with_its_line_and_the_cause() {
    for (old, new, line, cause) in [
        ("task lines 1", "", 2, "needs a task"),
        ("pieces I", "", 2, "needs pieces"),
        ("lines 1", "lines 0", 7, "from 1 to 999"),
        ("lines 1", "wins 1", 7, "one of lines"),
        ("lines 1", "lines 1\ntask lines 2", 8, "already given"),
        ("mode puzzle", "mode sprint", 7, "needs mode puzzle"),
        ("My Gap", "My \u{1b}[2JGap", 3, "control"),
    ] {
        let fault = Replay::parse(PUZZLE.replace(old, new).as_bytes()).unwrap_err();
        assert!(
            fault.line() == Some(line) && fault.to_string().contains(cause),
            "{fault}"
        );
    }
}

#[test]
fn practice_keeps_its_position_as_a_challenge() {
    let mut rig = Rig::playing(Mode::Practice, "");
    rig.keys("left space c right space");
    let (board, next, held) = (
        rig.game().to_string(),
        rig.game().next().to_vec(),
        rig.game().held(),
    );
    rig.keys("esc").choose("Keep board").choose("Keep");
    let [name] = rig.names_with("-practice-position-")[..] else {
        panic!("{:?}", rig.disk.keys());
    };
    let other = opened(rig.text(name));
    let game = other.game();
    assert_eq!(
        (game.to_string(), game.next(), game.held()),
        (board, &next[..], held)
    );
}
