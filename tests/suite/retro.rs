//! Retro's timings, to the tick.

use crate::support::{column, place, play, row, rows, tap};
use tetraframe::{Button, Status};

#[test]
fn the_first_step_takes_96_ticks_and_the_rest_go_by_level() {
    for (level, ticks) in [
        48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2,
    ]
    .into_iter()
    .enumerate()
    {
        let header = format!("retro; level {level}; pieces O");
        assert_eq!(
            [95, 96, 95 + ticks, 96 + ticks].map(|tick| row(&play(&header, &tick.to_string()))),
            [1, 2, 2, 3]
        );
    }
}

#[test]
fn level_29_takes_one_tick_a_row() {
    let mut game = play(
        &format!("retro; size 4x10; level 19; pieces {}", "I".repeat(240)),
        "",
    );
    while game.stats().level() < 29 || place(&game).is_none() {
        game.tick();
    }
    assert_eq!(game.stats().lines(), 230);
    (0..3).for_each(|_| game.tick());
    assert_eq!(row(&game), 3);
}

#[test]
fn auto_repeat_comes_at_16_then_every_6_whatever_the_settings() {
    let header = "retro; size 32x20; das 17; arr 0; pieces O";
    assert_eq!(
        [0, 15, 16, 21, 22].map(|tick| column(&play(header, &format!("+right {tick}")))),
        [16, 16, 17, 17, 18]
    );
}

#[test]
fn a_blocked_shift_charges_fully_and_the_charge_waits_through_the_entry_delay() {
    let to_the_wall_and_lock = format!("left left left left +left {}", "down ".repeat(19));
    assert_eq!(
        [10, 11, 16, 17].map(|tick| column(&play(
            "retro; pieces OO",
            &format!("{to_the_wall_and_lock} {tick}")
        ))),
        [4, 3, 3, 2]
    );
}

#[test]
fn a_held_down_takes_two_ticks_a_row_scores_and_stops_with_its_piece() {
    assert_eq!(
        [1, 2, 4].map(|tick| row(&play("retro; pieces O", &format!("+down {tick}")))),
        [2, 3, 4]
    );
    let game = play("retro; pieces OO", "+down 36 10 47");
    assert_eq!((row(&game), game.stats().score()), (1, 18));
}

#[test]
fn the_entry_delay_grows_with_the_height_of_the_lock() {
    for (height, ticks) in [
        (0, 10),
        (1, 10),
        (2, 12),
        (5, 12),
        (6, 14),
        (9, 14),
        (10, 16),
        (13, 16),
        (14, 18),
        (20, 18),
    ] {
        for (width, extra) in [(5, 0), (4, 18)] {
            let stack = format!("; row .{}", "X".repeat(width - 1)).repeat(height);
            let mut game = play(&format!("retro; size {width}x30; pieces IO{stack}"), "");
            while place(&game).is_some() {
                tap(&mut game, Button::Down);
            }
            while place(&game).is_none() {
                game.tick();
            }
            assert_eq!(game.stats().ticks(), ticks + extra, "{height}");
        }
    }
}

#[test]
fn there_is_no_drop_or_hold_and_cells_above_the_board_are_lost() {
    assert_eq!(
        rows(&play("retro; size 4x4; pieces T", "drop hold")),
        ".ttt ..t. .... ...."
    );
    let game = play(
        "retro; size 8x4; pieces IO; row X.......; row X.......",
        "cw left left left left down 18",
    );
    assert_eq!(
        (
            game.status(),
            game.cell(0, 0).letter(),
            game.cell(0, -1).letter()
        ),
        (Status::Playing, 'I', '.')
    );
}
