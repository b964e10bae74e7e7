//! Set-ups, positions, matches and storage, as a Rust program uses them.

use crate::support::{Rig, binary, play, replay, state};
use std::collections::HashSet;
use std::fs;
use tetraframe::Piece::{I, O, S, T};
use tetraframe::{App, Button, Event, Folder, Game, Key, Match, Mode, Replay, Settings, Setup};

#[test]
fn a_setup_in_code_is_the_one_in_text_and_reads_back() {
    let text =
        "tetraframe replay 2\nmode marathon\nseed 9\nsize 5x8\nlevel 3\ngoal 12\ninterval 400
        das 90\narr 10\nsoft-drop 20\ndas-cut 30\nsoft-drop-carry off\nsoft-drop-first on\nirs on
        pieces TI\nheld S\nrow x . l . .\nrow XXXX.";
    let board = Setup::new(Mode::Marathon)
        .seed(9)
        .size(5, 8)
        .level(3)
        .goal(12)
        .interval(400);
    let timed = board.das(90).arr(10).soft_drop(20).das_cut(30);
    let handled = timed.soft_drop_carry(false).soft_drop_first(true).irs(true);
    let it = handled
        .pieces(&[T, I])
        .hold(S)
        .rows(&["x . l . .", "XXXX."]);
    assert_eq!(text.parse::<Replay>().unwrap().setup(), &it);

    assert_eq!(
        (it.get_mode(), it.get_seed(), it.get_size()),
        (Mode::Marathon, 9, (5, 8))
    );
    assert_eq!(
        [it.get_level(), it.get_goal(), it.get_interval()],
        [3, 12, 400]
    );
    assert_eq!(
        [
            it.get_das(),
            it.get_arr(),
            it.get_soft_drop(),
            it.get_das_cut()
        ],
        [90, 10, 20, 30]
    );
    assert_eq!(
        [it.get_soft_drop_carry(), it.get_soft_drop_first()],
        [false, true]
    );
    assert_eq!([it.get_irs(), it.get_ihs()], [true, false]);
    assert_eq!((it.get_pieces(), it.get_hold()), (&[T, I][..], Some(S)));
    assert_eq!(it.get_rows(), ["X.L..", "XXXX."]);

    let recorded = Match::solo(&it).unwrap().replay().to_string();
    let again = recorded.parse::<Replay>().unwrap().play();
    assert_eq!(state(&again), state(&Game::new(&it).unwrap()));
    assert_eq!(
        "mode classic".parse::<Replay>().unwrap_err().line(),
        Some(1)
    );
}

#[test]
fn a_position_that_cannot_be_is_refused_by_its_cause() {
    let small = Setup::new(Mode::Practice).size(4, 4);
    let holes = replay("dig; holes 9", "").setup().clone();
    for (setup, cause) in [
        (
            small.clone().rows(&["..."]),
            "the row is 3 wide, but the board is 4",
        ),
        (small.clone().rows(&["XXXX"]), "the row is full"),
        (small.clone().rows(&["X..."; 5]), "too many rows"),
        (
            small.clone().rows(&["#..."]),
            "cells are . X I O L J S Z T, not '#'",
        ),
        (small.clone().rows(&["é..."]), "cells are"),
        (
            Setup::new(Mode::Puzzle).pieces(&[]),
            "a puzzle needs pieces",
        ),
        (holes.size(4, 4), "a hole is in column 0 to 3"),
    ] {
        let mut app = App::new(Settings::default(), 1);
        let faults = [
            Game::new(&setup).err(),
            Match::solo(&setup).err(),
            app.start(&setup).err(),
        ];
        assert!(
            faults
                .iter()
                .all(|it| it.as_ref().unwrap().to_string().contains(cause)),
            "{faults:?}"
        );
        assert!(app.game().is_none());
    }
    // A row never becomes a line of the replay.
    let typed = Match::solo(&small.rows(&["X.\n.."])).unwrap().replay();
    assert_eq!(typed.setup().get_rows(), ["X..."]);
}

#[test]
fn an_app_starts_exactly_its_setup_again_and_keeps_it_out_of_the_usual_tables() {
    let setup = Setup::new(Mode::Marathon)
        .das(17)
        .arr(0)
        .rows(&["XXXX..XXXX"])
        .pieces(&[O, T])
        .hold(I);
    let mut rig = Rig::new("das=300");
    rig.app.start(&setup).unwrap();
    for _ in 0..2 {
        assert_eq!(
            rig.wait_for_play().game().position(),
            Game::new(&setup).unwrap().position()
        );
        assert_eq!(
            rig.keys("space +left 3 -left").game().falling().unwrap().1[1].0,
            0
        );
        rig.keys("esc").choose_surely("Restart");
    }
    rig.wait_for_play().keys("space").quit();
    assert_eq!((rig.scores(0), rig.names_with("save").len()), (vec![], 1));
    let mut later = rig.restarted("");
    assert_eq!(later.choose("Continue").game().stats().lines(), 1);
    assert!(later.app.start(&Setup::new(Mode::Versus)).is_err());
}

#[test]
fn positions_are_equal_when_the_same_can_be_done() {
    let position =
        |header: &str, input| play(&format!("versus; pieces OOOOOOOOO{header}"), input).position();
    let same = [
        position("", "drop left left drop"),
        position("; seed 5", "left left 10 drop drop"),
        position("; row ..XXTT....; row ..XXTT....", ""),
    ];
    assert_eq!(HashSet::from(same).len(), 1);

    let all = [
        position("", ""),
        position("", "left"),
        position("", "hold"),
        position("; held O", ""),
        position("; size 10x21", ""),
        position("", "garbage:1:0"),
        position("", "garbage:1:0 30"),
        position("", "win"),
        // The board is empty again, but a combo has begun.
        position("; row XXXX..XXXX; row XXXX..XXXX", "drop"),
        play("versus; pieces OOOOOT", "").position(),
        play("sprint; pieces OOOOOO", "").position(),
    ];
    assert_eq!(HashSet::from(all.clone()).len(), all.len());
}

#[test]
fn a_clone_of_a_match_plays_on_alike_and_alone() {
    let setup = Setup::new(Mode::Versus).seed(3);
    let mut round = Match::versus(&setup, &setup).unwrap();
    round.set_bot(0, 2);
    round.set_bot(1, 4);
    (0..205).for_each(|_| round.tick());
    let (mut clone, then) = (round.clone(), round.replay());
    (0..900).for_each(|_| clone.tick());
    assert_eq!(round.replay(), then);
    (0..900).for_each(|_| round.tick());
    assert!(round.replay() == clone.replay() && round.replay() != then);
}

#[test]
fn one_call_plays_a_placement_whatever_is_held_and_a_match_records_it() {
    let setup = Setup::new(Mode::Sprint).irs(true).ihs(true);
    let (mut game, mut round) = (Game::new(&setup).unwrap(), Match::solo(&setup).unwrap());
    for held in [
        Button::Left,
        Button::Cw,
        Button::Down,
        Button::Drop,
        Button::Hold,
    ] {
        game.press(held);
        round.press(0, held);
        let placement = game.placements().pop().unwrap();
        game.place(&placement);
        round.place(0, &placement);
        assert_eq!(
            game.events(),
            [Event::Locked(*placement.lock()), Event::Appeared]
        );
        assert!(
            round
                .events()
                .contains(&(0, Event::Locked(*placement.lock())))
        );
    }
    assert_eq!(
        [state(round.game(0)), state(&round.replay().play())],
        [state(&game), state(&game)]
    );
}

fn app_in(folder: &Folder) -> (App, Vec<String>) {
    let mut settings = Settings::default();
    let warnings = folder.load_settings(&mut settings);
    (App::new(settings, 1), warnings)
}

fn top_out_and_quit(app: &mut App) {
    app.play(Mode::Marathon);
    for _ in 0..400 {
        app.advance(crate::support::TICK);
        app.key_down(Key::Space);
        app.key_up(Key::Space);
        if app.game().unwrap().status() != tetraframe::Status::Playing {
            break;
        }
    }
    app.quit();
}

#[test]
fn a_folder_keeps_what_the_command_and_the_next_start_read() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("new/games");
    let folder = Folder::new(&path);
    let (mut app, warnings) = app_in(&folder);
    folder.serve(&mut app).unwrap();
    assert!(warnings.is_empty() && !path.exists());
    top_out_and_quit(&mut app);
    folder.serve(&mut app).unwrap();
    assert!(app.is_stored());

    fs::write(
        path.join("config"),
        "\u{feff}volume = 30\r\nlogo = gone.ppm\r\nnonsense = 1\r\n",
    )
    .unwrap();
    let (mut next, warnings) = app_in(&folder);
    folder.serve(&mut next).unwrap();
    assert_eq!(
        (next.high_scores().len(), next.get("volume").unwrap()),
        (1, "30".into())
    );
    assert!(
        warnings[0].contains("config: line 3") && warnings[1].contains("gone.ppm"),
        "{warnings:?}"
    );
    let printed = binary(home.path())
        .args(["scores", "--data-dir"])
        .arg(&path)
        .output()
        .unwrap();
    assert!(
        String::from_utf8(printed.stdout)
            .unwrap()
            .contains("marathon")
    );
}

#[test]
fn a_folder_that_cannot_be_written_names_the_file_and_loses_nothing_once_it_can() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("games");
    fs::write(&path, "a file is in the way").unwrap();
    let (folder, mut app) = (Folder::new(&path), App::new(Settings::default(), 1));
    app.play(Mode::Classic);
    app.key_down(Key::Space);
    app.focus_lost();
    assert!(
        folder
            .serve(&mut app)
            .unwrap_err()
            .to_string()
            .contains("games/")
    );
    assert!(!app.is_stored());
    fs::remove_file(&path).unwrap();
    app.quit();
    folder.serve(&mut app).unwrap();
    assert!(app.is_stored() && path.join("save-classic.replay").exists());
}

#[test]
fn a_kiosk_that_always_starts_from_one_seed_keeps_every_visitors_score() {
    let mut rig = Rig::new("kiosk=on");
    for keys in ["space space", "space left space space", "space"] {
        rig = Rig::on(rig.disk.clone(), "kiosk=on", 7);
        rig.start(Mode::Marathon).keys(keys).quit();
    }
    assert_eq!(rig.scores(0).len(), 3);
}

#[test]
fn the_results_of_a_touch_kiosk_stay_inside_a_region_of_any_height() {
    let mut rig = Rig::playing(Mode::Marathon, "kiosk=on; touch=on");
    rig.top_out()
        .open_initials()
        .keys("enter enter enter 200")
        .shows("Play again");
    for height in 400..600 {
        rig.picture_at((520, height));
        for ([left, _, right, _], target) in tetraframe::testing::targets(&rig.app) {
            assert!(left >= 0 && right <= 520, "{target} at 520x{height}");
        }
    }
}
