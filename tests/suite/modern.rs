//! The modern rules, and faults that players have reported in other games.

use crate::support::{Rig, column, play, row, tap};
use tetraframe::{Button, Cell, Event, Game, Mode, Piece, Setup, Spin, Status};

const WIDE: &str = "marathon; size 32x20; pieces TTT";

fn locked(header: &str, input: &str) -> u32 {
    play(header, input).stats().pieces()
}

#[test]
fn tapping_left_while_holding_right_does_not_stop_the_move_right() {
    let start = column(&play(WIDE, ""));
    assert_eq!(
        [
            "+right 10",
            "+right 10 left",
            "+right 10 left 10",
            "+right 10 left 14"
        ]
        .map(|input| column(&play(WIDE, input)) - start),
        [2, 1, 2, 4]
    );
}

#[test]
fn turning_holding_and_a_new_piece_keep_the_auto_repeat() {
    assert_eq!(
        column(&play(WIDE, "+right 9 cw ccw 1 cw ccw 2")),
        column(&play(WIDE, "+right 12"))
    );
    for change in ["hold", "drop"] {
        assert_eq!(
            column(&play(WIDE, &format!("+right 10 {change} 2"))),
            column(&play(WIDE, "")) + 1
        );
    }
}

#[test]
fn a_drop_then_a_move_within_one_tick_lands_where_the_ghost_was() {
    let mut rig = Rig::playing(Mode::Marathon, "");
    let ghost = rig.game().ghost().unwrap();
    rig.keys("+space +left 1");
    assert!(
        ghost
            .iter()
            .all(|&(x, y)| matches!(rig.game().cell(x, y), Cell::Locked(_)))
    );
}

#[test]
fn a_drop_just_after_the_piece_locked_by_itself_does_not_throw_the_next() {
    let header = "marathon; soft-drop 0";
    assert_eq!(
        [0, 5, 6].map(|late| locked(header, &format!("down 30 {late} drop"))),
        [1, 1, 2]
    );
    assert_eq!(locked(header, "drop drop"), 2);
}

#[test]
fn holding_space_for_five_seconds_drops_one_piece() {
    let mut rig = Rig::playing(Mode::Marathon, "");
    // The system repeats the press.
    rig.keys(&"+space 2 ".repeat(150));
    assert_eq!(rig.game().stats().pieces(), 1);
}

#[test]
fn an_untouched_piece_locks_exactly_30_ticks_after_landing() {
    for level in [1, 9, 20] {
        let mut game = Game::new(&Setup::new(Mode::Marathon).level(level)).unwrap();
        while row(&game) < 19 {
            game.tick();
        }
        (0..29).for_each(|_| game.tick());
        assert_eq!(game.stats().pieces(), 0);
        game.tick();
        assert_eq!(game.stats().pieces(), 1);
    }
}

#[test]
fn no_input_keeps_a_piece_alive_for_ever() {
    // Each of these, every tick, would do it in some game.
    let tricks: [&[Button]; 5] = [
        &[Button::Cw],
        &[Button::Cw, Button::Ccw],
        &[Button::Left, Button::Right],
        &[Button::Down, Button::Ccw],
        &[Button::Cw, Button::Hold, Button::Left],
    ];
    for (trick, seed) in tricks.into_iter().cycle().zip(0..70) {
        let mut game = Game::new(&Setup::new(Mode::Marathon).seed(seed)).unwrap();
        let mut rng = fastrand::Rng::with_seed(seed);
        while game.stats().pieces() == 0 {
            trick
                .iter()
                .filter(|_| seed < 35 || rng.bool())
                .for_each(|&button| tap(&mut game, button));
            game.tick();
            assert!(game.stats().ticks() < 22 * 600, "{trick:?}");
        }
    }
}

#[test]
fn a_piece_kept_off_the_ground_locks_on_the_600th_tick_without_progress() {
    // Turning there and back on the floor lifts a T by a row, which takes it 60 ticks to fall.
    let hopping = format!("down {}", "cw ccw 60 ".repeat(9));
    assert_eq!(
        [59, 60].map(|ticks| locked(
            "marathon; soft-drop 0; pieces T",
            &format!("{hopping} cw ccw {ticks}")
        )),
        [0, 1]
    );
}

#[test]
fn swapping_with_a_held_piece_leaves_the_queue_alone() {
    let before = play("marathon; pieces TIOLJSZT", "hold drop");
    let after = play("marathon; pieces TIOLJSZT", "hold drop hold hold");
    assert_eq!(
        (after.next(), after.held()),
        (before.next(), Some(Piece::O))
    );
}

#[test]
fn turning_a_new_piece_into_the_hidden_rows_is_not_a_top_out() {
    let game = play("marathon; pieces IO", "cw 5 cw 5 cw 60 drop");
    assert_eq!((game.status(), game.stats().pieces()), (Status::Playing, 1));
    assert_eq!(
        play("marathon; pieces I", "cw").cell(5, -1),
        Cell::Falling(Piece::I)
    );
}

#[test]
fn a_spin_needs_three_corners_and_a_turn_last() {
    let spin = |rows: &str, input: &str| {
        let mut game = play(
            &format!("marathon; size 5x6; soft-drop 0; pieces T; {rows}"),
            input,
        );
        game.press(Button::Drop);
        let Event::Locked(lock) = game.events()[0] else {
            panic!()
        };
        (lock.spin(), lock.lines(), lock.points())
    };
    let slot = "row XX...; row X...X; row XX.XX";
    assert_eq!(spin(slot, "cw down cw"), (Some(Spin::Full), 2, 1200));
    assert_eq!(spin(slot, "cw down ccw"), (Some(Spin::Mini), 1, 200));
    assert_eq!(spin(slot, "cw"), (None, 1, 100));
    assert_eq!(spin("row X...X; row XX.XX", "cw down cw"), (None, 2, 1500));
}
