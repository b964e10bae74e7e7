//! Fingers and the mouse.

use crate::support::{Finger, Rig, column, replay, row};
use fastrand::Rng;
use tetraframe::{Mode, Status};

const WINDOW: (usize, usize) = (520, 480);
const CELL: i32 = 20;
const BOARD: (i32, i32) = (260, 150);

fn playing(mode: Mode, flags: &str) -> Finger {
    Finger::new(Rig::playing(mode, flags), WINDOW)
}

fn pieces(finger: &Finger) -> u32 {
    finger.rig.game().stats().pieces()
}

#[test]
fn a_visitor_needs_no_key_and_sees_none_named_however_the_screen_is_turned() {
    for (degrees, size) in [
        (0, (960, 540)),
        (90, (960, 540)),
        (180, (480, 320)),
        (270, WINDOW),
    ] {
        let flags = format!("kiosk=on; modes=marathon sprint; language=de en; rotate={degrees}");
        let mut finger = Finger::new(Rig::new(&flags), size);
        finger.degrees = degrees;
        let names_no_key = |finger: &mut Finger| {
            assert!(
                !["Button", "Btn", "Enter", "Esc", "↑↓"]
                    .iter()
                    .any(|key| finger.sees(key))
            );
        };
        finger.tap_at((5, 5)).wait(30).tap("English");
        let [_, top, right, _] = finger.wait(30).edges_of("level 1");
        names_no_key(finger.tap_at((right - 2, top)));
        names_no_key(finger.tap("Marathon").wait_for_play());
        assert_eq!(finger.rig.game().stats().level(), 2);
        while finger.rig.game().status() == Status::Playing {
            finger.drag((160, 100), (0, 150), 4, 0);
        }
        names_no_key(finger.wait_for_results().tap("Initials").wait(30));
        for key in ["J", "X", "←", "I", "M", "ok"] {
            // The letters that have been given are drawn last, and are not for tapping.
            let texts = finger.texts();
            let [left, top, ..] = texts.iter().find(|(_, text)| text == key).unwrap().0;
            finger.tap_at((left, top));
        }
        assert_eq!(finger.rig.scores(5), ["JIM"]);
        assert!(finger.wait(30).tap("statistics").sees("Pieces"));
        names_no_key(&mut finger);
        assert_eq!(
            finger.tap("Play again").rig.game().status(),
            Status::Playing
        );

        assert!(finger.wait(3600).rig.app.is_attracting());
        assert!(
            finger
                .tap_at((5, 5))
                .tap("English")
                .wait(3600)
                .rig
                .app
                .is_attracting()
        );
    }
}

#[test]
fn the_prompt_names_a_touch_screen_once_there_is_known_to_be_one() {
    let asks_for_touch = |rig: Rig| Finger::new(rig, WINDOW).sees("TOUCH TO PLAY");
    assert!(!asks_for_touch(Rig::new("kiosk=on")));
    assert!(asks_for_touch(Rig::new("kiosk=on; touch=on")));
    let mut rig = Rig::new("kiosk=on");
    rig.app.touch_screen_connected();
    assert!(asks_for_touch(rig));
}

#[test]
fn a_drag_moves_column_for_column_and_a_tap_turns() {
    let mut finger = playing(Mode::Practice, "seed=3");
    let start = column(finger.rig.game());
    finger.down(0, BOARD);
    for cells in [1, 3, -2, 0, -3] {
        finger.go(0, (BOARD.0 + cells * CELL, BOARD.1));
        assert_eq!(column(finger.rig.game()), start + cells);
    }
    // It comes straight back from the wall, however far the finger went on.
    finger
        .go(0, (-5 * CELL, BOARD.1))
        .go(0, (-4 * CELL, BOARD.1));
    assert_eq!(column(finger.up(0, (-4 * CELL, BOARD.1)).rig.game()), 1);

    let mut by_keys = Rig::playing(Mode::Practice, "seed=3");
    by_keys.keys(&"left ".repeat(9)).keys("right up");
    finger.drag(BOARD, (CELL / 3, CELL / 2), 5, 0);
    assert_eq!(finger.rig.game().to_string(), by_keys.game().to_string());
}

#[test]
fn a_slow_drag_down_lowers_and_never_locks_and_a_flick_drops() {
    for mode in [Mode::Classic, Mode::Matrix, Mode::Marathon, Mode::Retro] {
        let mut finger = playing(mode, "interval=60000");
        let start = row(finger.rig.game());
        finger.drag(BOARD, (CELL / 2, 3 * CELL), 20, 0);
        assert_eq!(row(finger.rig.game()), start + 3, "{mode}");
        finger.drag((BOARD.0, 0), (0, 23 * CELL), 10, 8);
        assert_eq!((row(finger.rig.game()), pieces(&finger)), (19, 0), "{mode}");

        let mut finger = playing(mode, "interval=60000");
        finger.drag(BOARD, (CELL / 2, 4 * CELL), 5, 0);
        match mode {
            Mode::Retro => assert_eq!(row(finger.rig.game()), 19),
            _ => assert_eq!(pieces(&finger), 1, "{mode}"),
        }
    }
}

#[test]
fn a_drag_that_drifts_never_drops() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut finger = playing(Mode::Practice, "");
        let (start, across) = (row(finger.rig.game()), rng.i32(CELL..6 * CELL));
        let by = (
            if rng.bool() { across } else { -across },
            rng.i32(0..across * 9 / 10),
        );
        let (ticks, end) = (rng.i32(1..20), (BOARD.0 + by.0, BOARD.1 + by.1));
        finger.down(0, BOARD);
        for tick in 1..=ticks {
            finger.wait(1).go(
                0,
                (BOARD.0 + by.0 * tick / ticks, BOARD.1 + by.1 * tick / ticks),
            );
        }
        assert_eq!(row(finger.rig.game()), start, "seed {seed}");
        // A thumb hooks downwards as it lifts.
        finger
            .wait(rng.u32(..9))
            .up(0, (end.0, end.1 + rng.i32(0..6 * CELL)));
        assert_eq!(pieces(&finger), 0, "seed {seed}");
    }
}

#[test]
fn a_brisk_or_slanting_drag_down_only_lowers() {
    for (by, ticks) in [((0, 8 * CELL), 26), ((6 * CELL, 7 * CELL), 7)] {
        let mut finger = playing(Mode::Practice, "");
        assert_eq!(
            pieces(finger.drag((BOARD.0, 50), by, ticks, 0)),
            0,
            "{by:?}"
        );
    }
}

#[test]
fn a_finger_that_has_rested_after_a_move_can_flick() {
    let mut finger = playing(Mode::Practice, "");
    let moved = (BOARD.0 + 2 * CELL, BOARD.1);
    finger.down(0, BOARD).go(0, moved).wait(15);
    assert_eq!(pieces(finger.up(0, (moved.0, moved.1 + 4 * CELL))), 1);
}

#[test]
fn a_double_tap_only_wakes_a_kiosk() {
    let mut twin = Finger::new(Rig::new("kiosk=on"), WINDOW);
    let label = twin.tap_at((5, 5)).rig.selected().unwrap();
    let row = twin.find(&label);
    let mut finger = Finger::new(Rig::new("kiosk=on"), WINDOW);
    assert!(
        finger
            .tap_at(row)
            .wait(10)
            .tap_at(row)
            .rig
            .app
            .game()
            .is_none()
    );
    assert!(finger.wait(20).tap_at(row).rig.app.game().is_some());
}

#[test]
fn a_flick_that_began_for_one_piece_does_not_drop_the_next() {
    let mut finger = playing(Mode::Practice, "");
    finger.down(0, BOARD).rig.keys("space");
    let start = row(finger.rig.game());
    finger.up(0, (BOARD.0, BOARD.1 + 9 * CELL));
    assert_eq!((pieces(&finger), row(finger.rig.game())), (1, start));
}

#[test]
fn the_hold_frame_holds_against_the_bot_too_and_practice_has_buttons() {
    let mut finger = playing(Mode::Versus, "bot=1");
    let [left, top, ..] = finger
        .texts()
        .iter()
        .find(|(_, text)| text == "HOLD")
        .unwrap()
        .0;
    assert!(finger.tap_at((left, top)).rig.game().held().is_some());

    let mut finger = playing(Mode::Practice, "");
    assert!(finger.tap("HOLD").rig.game().held().is_some());
    finger.drag(BOARD, (0, 4 * CELL), 2, 0);
    assert_eq!(
        [pieces(finger.tap("undo")), pieces(finger.tap("redo"))],
        [0, 1]
    );
    assert!(finger.tap("‖").sees("PAUSED"));
    assert!(!finger.tap("Resume").sees("PAUSED"));
}

#[test]
fn thumbs_hold_buttons_together_and_roll_between_the_directions() {
    for size in [(960, 540), (540, 960)] {
        let mut finger = Finger::new(Rig::playing(Mode::Marathon, "touch-buttons=on"), size);
        let [left, right, drop] = ["←", "→", "⤓"].map(|icon| finger.find(icon));
        assert!([left, drop].iter().all(|at| at.1 > size.1 as i32 / 2));
        assert_eq!(column(finger.down(1, left).wait(20).rig.game()), 0);
        finger.down(2, drop).up(2, drop).wait(10);
        assert_eq!((pieces(&finger), column(finger.rig.game())), (1, 0));
        let rolled = column(finger.go(1, right).up(1, right).wait(20).rig.game());
        assert_eq!(rolled, 1);
    }
}

#[test]
fn a_crumb_neither_wakes_a_kiosk_nor_keeps_it_awake_nor_is_in_a_fingers_way() {
    let mut finger = Finger::new(Rig::new("kiosk=on; idle=20; modes=marathon"), WINDOW);
    assert!(finger.down(9, BOARD).wait(1000).rig.app.is_attracting());
    assert!(finger.up(9, BOARD).rig.app.is_attracting());

    finger
        .down(9, BOARD)
        .tap_at(BOARD)
        .wait_for_play()
        .down(8, BOARD);
    assert_eq!(pieces(finger.drag(BOARD, (0, 4 * CELL), 2, 0)), 1);
    for tick in 0..1200 {
        finger
            .go(8, (BOARD.0 + tick % 5, BOARD.1 - tick % 3))
            .wait(1);
    }
    assert!(finger.rig.app.is_attracting());
}

#[test]
fn every_row_on_a_touch_screen_is_a_twelfth_of_its_short_side() {
    let rows = Rig::new("").rows();
    for size in [(320, 240), (800, 480), (1920, 1080), (1080, 1920)] {
        let mut finger = Finger::new(Rig::new("touch=on"), size);
        let (first, second) = (finger.find(&rows[0]), finger.find(&rows[1]));
        assert!(
            second.1 - first.1 >= size.0.min(size.1) as i32 / 14,
            "{size:?}"
        );
    }
}

#[test]
fn a_long_menu_is_dragged_or_wheeled_and_stays_put_under_the_mouse() {
    let flags = "touch=on; language=en de";
    // From a row's label, and from its value.
    for words in ["Versus", "bot 1"] {
        let mut finger = Finger::new(Rig::new(flags), WINDOW);
        assert!(!finger.sees("Quit"));
        let from = finger.find(words);
        assert!(finger.drag(from, (0, -400), 20, 0).sees("Quit"));
        assert!(finger.rig.app.game().is_none());
    }

    let mut mouse = Finger::new(Rig::new(flags), WINDOW);
    let versus = mouse.find("Versus");
    assert!(mouse.go(0, versus).sees("to the bot"));
    assert_eq!(mouse.find("Versus"), versus);
    mouse.rig.app.wheel(2);
    assert_eq!(mouse.find("Versus"), (versus.0, versus.1 - 80));
}

#[test]
fn a_click_on_the_replays_bar_seeks_and_a_drag_along_it_scrubs() {
    let mut rig = Rig::new("");
    rig.app.watch(replay("classic", "1200"));
    let mut mouse = Finger::new(rig, WINDOW);
    // The floor of the board.
    let (left, width, y) = (140, 12 * CELL, 462);
    assert_eq!(mouse.tap_at((left + width / 4, y)).rig.ticks(), 300);
    assert_eq!(mouse.tap("‖").wait(50).rig.ticks(), 300);
    assert_eq!(
        mouse.drag((left, y), (width / 2, -200), 4, 0).rig.ticks(),
        600
    );
    assert_eq!(mouse.drag((left, y), (9999, 0), 1, 0).rig.ticks(), 1200);
    assert!(mouse.tap("×").rig.app.game().is_none());
}
