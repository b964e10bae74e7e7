//! Dig, practice, the half turn, the handling options and the feedback.

use crate::properties::pick;
use crate::scores::SCORE;
use crate::screens::continued;
use crate::support::{Disk, Rig, play, replay, state, tap};
use tetraframe::{Button, Cell, Event, Game, Mode, Piece, Replay, Setup, Status};

const GOOD: u32 = 0x22c55e;
const DANGER: u32 = 0xef4444;
/// The outline of a ghost in white.
const HINT: u32 = 0xfacc15;

/// The board and the pieces, whatever the time.
fn position(game: &Game) -> String {
    format!(
        "{:?} {:?} {}\n{game}",
        game.next(),
        game.held(),
        game.stats().score()
    )
}

fn holes(game: &Game) -> Vec<usize> {
    let rows = game.to_string();
    rows.lines()
        .filter(|row| row.contains('X'))
        .filter_map(|row| row.find('.'))
        .collect()
}

#[test]
fn garbage_starts_as_high_as_is_due_and_no_hole_is_under_another() {
    for (size, goal, rows) in [
        ((10, 20), 18, 9),
        ((10, 20), 5, 5),
        ((4, 9), 0, 4),
        ((32, 40), 100, 9),
    ] {
        let mut columns = Vec::new();
        for seed in 0..300 {
            let setup = Setup::new(Mode::Dig)
                .size(size.0, size.1)
                .goal(goal)
                .seed(seed);
            let holes = holes(&Game::new(&setup).unwrap());
            assert!(holes.len() == rows && holes.windows(2).all(|pair| pair[0] != pair[1]));
            columns.extend(holes);
        }
        assert!((0..size.0).all(|column| columns.contains(&column)));
    }
}

#[test]
fn the_bot_digs_and_its_game_ranks_in_a_file_of_version_2() {
    let text = tetraframe::cli::bot_replay(Default::default(), 1, Mode::Dig, 36_000).unwrap();
    let game = Replay::parse(text.replace("\nseed ", "\n# ").as_bytes())
        .unwrap()
        .play();
    assert_eq!((game.status(), game.stats().dug()), (Status::Won, 18));
    assert!(text.starts_with("tetraframe replay 2\n") && game.stats().split_ticks().is_sorted());

    let mut rig = continued(
        "dig; goal 1; holes 9; pieces I",
        "cw right right right right 9",
        "",
    );
    assert!(
        rig.keys("until-play space")
            .text("scores.txt")
            .starts_with("tetraframe scores 2\n")
    );
    assert!(
        Rig::on(rig.disk, "", 1)
            .score(1)
            .text("scores.txt")
            .contains("\ndig,goal=1 ")
    );
    assert!(
        Rig::new("")
            .score(1)
            .text("scores.txt")
            .starts_with("tetraframe scores 1\n")
    );
}

#[test]
fn a_recording_is_version_2_only_if_it_must_be() {
    for (mode, flags, keys, version) in [
        (Mode::Sprint, "irs=off; das-cut=0", "space", 1),
        (Mode::Classic, "irs=on; das-cut=50", "space", 1),
        (Mode::Sprint, "soft-drop-carry=off", "space", 2),
        (Mode::Sprint, "", "a", 2),
        (Mode::Classic, "", "a", 1),
        (Mode::Practice, "", "space", 2),
    ] {
        let mut rig = Rig::playing(mode, flags);
        let text = rig.keys(keys).keys("1").end_game().text("last.replay");
        assert!(
            text.starts_with(&format!("tetraframe replay {version}\n")),
            "{text}"
        );
    }
}

#[test]
fn a_host_reads_what_a_lock_was_worth() {
    let well = "; row XXXXXXXXX.".repeat(8);
    let mut game = play(
        &format!("practice; pieces II{well}"),
        "cw +right 20 -right drop cw left +right 20 -right",
    );
    game.press(Button::Drop);
    let Event::Locked(lock) = game.events()[0] else {
        panic!()
    };
    assert!(lock.is_back_to_back() && lock.is_perfect_clear());
    assert_eq!([lock.combo(), lock.attack(), lock.faults()], [1, 10, 1]);
    let stats = game.stats();
    assert_eq!(
        [
            stats.attack(),
            stats.presses(),
            stats.perfect_clears(),
            stats.best_combo()
        ],
        [14, 7, 1, 1]
    );
    assert_eq!(
        (
            [1, 2, 3, 4].map(|rows| stats.clears(rows)),
            stats.pieces_of(Piece::I)
        ),
        ([0, 0, 0, 2], 2)
    );
}

#[test]
fn undo_and_redo_walk_the_line_that_is_kept_and_recorded() {
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let flags = pick(
            &mut rng,
            &["", "size=5x8", "irs=on; soft-drop-carry=off; das-cut=50"],
        );
        let mut rig = Rig::on(Disk::new(), flags, seed);
        let (mut line, mut at) = (vec![position(rig.start(Mode::Practice).game())], 0usize);
        for _ in 0..60 {
            let is_playing = rig.game().status() == Status::Playing;
            match rng.u8(..5) {
                0 => {
                    rig.keys("left u");
                    at = at.saturating_sub(1);
                }
                1 if at + 1 < line.len() => {
                    rig.keys("c y");
                    at += 1;
                }
                _ if is_playing => {
                    rig.keys(pick(
                        &mut rng,
                        &["left", "+right 14 -right", "a", "x 300", "+down 9 -down"],
                    ))
                    .keys("space");
                    at += 1;
                    line.truncate(at);
                    line.push(position(rig.game()));
                }
                _ => {}
            }
            assert_eq!(position(rig.game()), line[at], "seed {seed}");
        }
        rig.keys("1").end_game();
        assert_eq!(state(&rig.stored_game("last.replay")), state(rig.game()));
        assert!(rig.scores(SCORE).is_empty());
    }
}

#[test]
fn a_held_undo_goes_from_a_top_out_back_to_the_start() {
    let mut rig = Rig::playing(Mode::Practice, "");
    let start = position(rig.game());
    rig.keys("c").top_out().keys("500 +u 200 -u");
    assert_eq!(position(rig.game()), start);
    assert_eq!(rig.keys("+y 200").game().status(), Status::Over);
}

#[test]
fn practice_waits_and_comes_to_rest_saved() {
    let mut rig = Rig::playing(Mode::Practice, "");
    let before = position(rig.keys("space").game());
    assert_eq!(position(rig.wait(5000).game()), before);
    assert_eq!(rig.app.until_change(), None);
    assert_eq!(
        state(&rig.stored_game("save-practice.replay")),
        state(rig.game())
    );
}

#[test]
fn a_kiosk_offers_practice_only_if_it_is_named() {
    let rows = Rig::new("kiosk=on").keys("enter").rows();
    assert!(rows.contains(&"Versus".into()) && !rows.contains(&"Practice".into()));
    let mut named = Rig::new("kiosk=on; modes=retro practice");
    assert_eq!(
        named.keys("enter").choose("Practice").game().mode(),
        Mode::Practice
    );
}

#[test]
fn the_hint_shows_the_bots_place_until_the_piece_has_gone() {
    let mut rig = continued(
        &format!("practice; pieces IO{}", "; row XXXXXXXXX.".repeat(4)),
        "",
        "effects=off",
    );
    let marks = |rig: &mut Rig| {
        let picture = rig.picture();
        let is_marked = |row: &usize| picture.pixel(160 + 190, 60 + 20 * row + 10) == HINT;
        (16..20).filter(is_marked).count()
    };
    assert_eq!(marks(&mut rig), 0);
    assert_eq!(marks(rig.keys("h left")), 4);
    assert_eq!(marks(rig.keys("space")), 0);
}

#[test]
fn one_key_takes_over_a_paused_replay_with_its_hold_and_pieces_to_come() {
    let input = "hold 5 left drop 5 right right drop 5 cw drop 99";
    let mut rig = Rig::new("");
    rig.app.watch(replay("marathon; seed 9", input));
    let before = rig.keys("12 space").game().clone();
    let mut original = before.clone();
    let taken = rig.keys("t").game();
    assert_eq!(
        (taken.mode(), taken.held(), taken.to_string()),
        (Mode::Practice, before.held(), before.to_string())
    );
    for key in ["c", "space", "c", "space", "space", "space"] {
        let button = if key == "c" {
            Button::Hold
        } else {
            Button::Drop
        };
        tap(&mut original, button);
        rig.keys(key);
        assert_eq!(
            (rig.game().next(), rig.game().to_string()),
            (original.next(), original.to_string())
        );
    }
    assert_eq!(
        state(&rig.quit().stored_game("save-practice.replay")),
        state(rig.game())
    );
}

#[test]
fn the_end_of_a_lost_game_is_taken_over_just_before_its_last_move() {
    let mut rig = Rig::new("");
    let lost = replay("sprint", &"1 drop ".repeat(30));
    let stack = |game: &Game| {
        (-20..40)
            .flat_map(|y| (0..10).map(move |x| (x, y)))
            .filter(|&(x, y)| matches!(game.cell(x, y), Cell::Locked(_)))
            .count()
    };
    rig.app.watch(lost.clone());
    let taken = rig.keys("end t").game();
    assert_eq!(
        (taken.status(), stack(taken)),
        (Status::Playing, stack(&lost.play()) - 4)
    );

    rig.app.watch(replay("retro", "9"));
    assert_eq!(rig.keys("end t").game().mode(), Mode::Retro);
}

#[test]
fn a_split_is_green_when_ahead_of_the_best_and_red_when_behind() {
    let race = "tetraframe replay 1\nmode sprint\nsize 4x20\ngoal 8\npieces IIIIIIIIIIIIII\nplay 1";
    let on = |mut disk: Disk, flags| {
        disk.insert("save.replay".into(), race.into());
        let mut rig = Rig::on(disk, flags, 1);
        rig.keys("enter enter until-play");
        rig
    };
    let best = on(Disk::new(), "")
        .keys(&"20 space ".repeat(8))
        .disk
        .clone();
    let colours = |flags, keys| {
        let picture = on(best.clone(), flags).keys(keys).wait(200).picture();
        [GOOD, DANGER].map(|colour| picture.pixels().contains(&colour))
    };
    assert_eq!(colours("", "5 space"), [false, false]);
    assert_eq!(colours("", "5 space 5 space"), [true, false]);
    assert_eq!(colours("", "5 space 50 space"), [false, true]);
    assert_eq!(colours("feedback=off", "5 space 50 space"), [false, false]);
}

#[test]
fn in_practice_a_fault_shows_the_shorter_way() {
    let is_taught = |mode, keys| {
        let mut rig = continued(&format!("{mode}; pieces OOOOOOOO"), "", "");
        rig.wait_for_play()
            .keys(keys)
            .wait(30)
            .picture()
            .pixels()
            .contains(&DANGER)
    };
    assert!(is_taught("practice", "left left left left space"));
    assert!(!is_taught("practice", "+left 20 -left space"));
    assert!(!is_taught("sprint", "left left left left space"));
}
