//! SRS, bags, hold, lock delay and T-spins.

use super::states::square;
use super::{
    Above, ChainTable, Deal, Finish, Gravity, Kicks, Levels, Rules, Scoring, Smooth, Spawn,
};

const I_KICKS: Kicks = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

const JLSTZ_KICKS: Kicks = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

pub const MARATHON: Rules = Rules {
    default_size: (10, 20),
    shapes: &[
        square(".... #### .... ...."),
        square("## ##"),
        square("..# ### ..."),
        square("#.. ### ..."),
        square(".## ##. ..."),
        square("##. .## ..."),
        square(".#. ### ..."),
    ],
    spawn: Spawn::Above,
    kicks: Some(&[I_KICKS, JLSTZ_KICKS]),
    above: Above::AllEnd,
    deal: Deal::Bag,
    previews: 5,
    hold: true,
    ghost: true,
    effects: true,
    drop_points: Some(2),
    down_points: 1,
    down_locks: false,
    gravity: Gravity::Smooth(&Smooth {
        // (0.8 - 0.007(L - 1))^(L - 1) seconds at level L.
        row_microticks: [
            60_000_000, 47_580_000, 37_067_760, 28_363_748, 21_311_816, 15_720_213, 11_380_635,
            8_084_084, 5_632_935, 3_849_095, 2_578_575, 1_693_061, 1_089_200, 686_361, 423_517,
            255_813, 151_205, 87_428, 49_434, 27_324,
        ],
        lock_ticks: 30,
        restarts: 15,
        stall_ticks: 600,
        drop_guard_ticks: 6,
    }),
    charge: None,
    entry: None,
    scoring: Scoring::Chained(&ChainTable {
        plain: [0, 100, 300, 500, 800],
        mini: [100, 200, 400],
        spin: [400, 800, 1200, 1600],
        perfect: [0, 800, 1200, 1800, 2000],
        perfect_back_to_back_quad: 3200,
        combo_step: 50,
    }),
    levels: Levels::ByLines,
    finish: Finish::Lines(150),
};

pub const SPRINT: Rules = Rules {
    levels: Levels::None,
    finish: Finish::Race(40),
    ..MARATHON
};

pub const ULTRA: Rules = Rules {
    levels: Levels::None,
    finish: Finish::Time(7200),
    ..MARATHON
};
