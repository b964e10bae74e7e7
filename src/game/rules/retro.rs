//! The 1989 NES game (NTSC), on our 60-tick clock.

use super::record::{
    Above, Charge, EntryDelay, Finish, Gravity, Levels, Rules, Shapes, Spawn, Stepped,
};
use super::states::{listed, pivoted};
use crate::game::dealer::Deal;
use crate::game::points::Scoring;

pub const RETRO: Rules = Rules {
    default_size: (10, 20),
    shapes: &Shapes::new([
        listed(&[
            [(-2, 0), (-1, 0), (0, 0), (1, 0)],
            [(0, -2), (0, -1), (0, 0), (0, 1)],
        ]),
        listed(&[[(-1, 0), (0, 0), (-1, 1), (0, 1)]]),
        pivoted([(-1, 0), (0, 0), (1, 0), (-1, 1)]),
        pivoted([(-1, 0), (0, 0), (1, 0), (1, 1)]),
        listed(&[
            [(0, 0), (1, 0), (-1, 1), (0, 1)],
            [(0, -1), (0, 0), (1, 0), (1, 1)],
        ]),
        listed(&[
            [(-1, 0), (0, 0), (0, 1), (1, 1)],
            [(1, -1), (0, 0), (1, 0), (0, 1)],
        ]),
        pivoted([(-1, 0), (0, 0), (1, 0), (0, 1)]),
    ]),
    spawn: Spawn::Middle,
    kicks: None,
    flips: None,
    above: Above::Lost,
    falls_on_entry: false,
    countdown: false,
    deal: Deal::Reroll,
    previews: 1,
    hold: false,
    ghost: false,
    effects: true,
    retro_look: true,
    drop_points: None,
    down_points: 1,
    down_locks: true,
    down_can_be_instant: false,
    gravity: Gravity::Stepped(&Stepped {
        row_ticks: [
            48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2,
            2, 2, 2, 1,
        ],
        first_step_ticks: 96,
        down_ticks: 2,
    }),
    charge: Some(Charge {
        full_ticks: 16,
        repeat_ticks: 6,
    }),
    entry_delay: Some(EntryDelay {
        floor_ticks: 10,
        band_ticks: 2,
        max_ticks: 18,
        clear_ticks: 18,
    }),
    scoring: Scoring::Levelled(&[0, 40, 100, 300, 1200]),
    levels: Levels::FromStart,
    finish: Finish::Never,
    digs: false,
    has_rival: false,
    has_options: false,
    judges_finesse: false,
    is_for_training: false,
    has_undo: false,
    is_ranked: true,
    can_be_taken_over: false,
    format_version: 1,
};
