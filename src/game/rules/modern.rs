//! SRS, bags, hold, lock delay and T-spins.

use super::record::{Above, Finish, Flips, Gravity, Kicks, Levels, Rules, Shapes, Smooth, Spawn};
use super::states::square;
use crate::game::dealer::Deal;
use crate::game::points::{AttackTable, ChainTable, Scoring};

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

const I_FLIPS: Flips = [
    &[(0, 0), (0, 1)],
    &[(0, 0), (1, 0)],
    &[(0, 0), (0, -1)],
    &[(0, 0), (-1, 0)],
];

const JLSTZ_FLIPS: Flips = [
    &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

const GRAVITY: Smooth = Smooth {
    is_automatic: true,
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
};

pub const MARATHON: Rules = Rules {
    default_size: (10, 20),
    shapes: &Shapes::new([
        square(".... #### .... ...."),
        square("## ##"),
        square("..# ### ..."),
        square("#.. ### ..."),
        square(".## ##. ..."),
        square("##. .## ..."),
        square(".#. ### ..."),
    ]),
    spawn: Spawn::Above,
    kicks: Some(&[I_KICKS, JLSTZ_KICKS]),
    flips: Some(&[I_FLIPS, JLSTZ_FLIPS]),
    above: Above::AllEnd,
    falls_on_entry: true,
    countdown: true,
    deal: Deal::Bag,
    previews: 5,
    hold: true,
    ghost: true,
    effects: true,
    retro_look: false,
    drop_points: Some(2),
    down_points: 1,
    down_locks: false,
    down_can_be_instant: true,
    gravity: Gravity::Smooth(&GRAVITY),
    charge: None,
    entry_delay: None,
    scoring: Scoring::Chained(&ChainTable {
        plain: [0, 100, 300, 500, 800],
        mini: [100, 200, 400],
        spin: [400, 800, 1200, 1600],
        perfect: [0, 800, 1200, 1800, 2000],
        perfect_back_to_back_quad: 3200,
        combo_step: 50,
        attack: AttackTable {
            plain: [0, 0, 1, 2, 4],
            spin: [0, 2, 4, 6],
            back_to_back: 1,
            combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
            perfect: 10,
        },
    }),
    levels: Levels::ByLines,
    finish: Finish::Lines(150),
    digs: false,
    has_rival: false,
    has_options: true,
    judges_finesse: true,
    is_for_training: false,
    has_undo: false,
    is_ranked: true,
    can_be_taken_over: true,
    format_version: 1,
};

pub const SPRINT: Rules = Rules {
    is_for_training: true,
    levels: Levels::None,
    finish: Finish::Race(40),
    ..MARATHON
};

pub const ULTRA: Rules = Rules {
    is_for_training: true,
    levels: Levels::None,
    finish: Finish::Time(7200),
    ..MARATHON
};

pub const DIG: Rules = Rules {
    finish: Finish::Race(18),
    digs: true,
    format_version: 2,
    ..SPRINT
};

pub const PRACTICE: Rules = Rules {
    countdown: false,
    gravity: Gravity::Smooth(&Smooth {
        is_automatic: false,
        ..GRAVITY
    }),
    finish: Finish::Never,
    has_undo: true,
    is_ranked: false,
    format_version: 2,
    ..SPRINT
};

pub const PUZZLE: Rules = Rules {
    finish: Finish::Feats,
    is_for_training: false,
    can_be_taken_over: false,
    format_version: 3,
    ..PRACTICE
};

pub const VERSUS: Rules = Rules {
    levels: Levels::ByTime(1200),
    finish: Finish::Never,
    has_rival: true,
    is_ranked: false,
    format_version: 2,
    ..MARATHON
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::piece::Turn;
    use crate::game::{Field, Piece, Placed};
    use alloc::vec::Vec;

    /// All eight turns, as they are usually published: 0-R, R-0, R-2, 2-R, 2-L, L-2, L-0, 0-L.
    const TURNS: [(u8, Turn); 8] = [
        (0, Turn::Cw),
        (1, Turn::Ccw),
        (1, Turn::Cw),
        (2, Turn::Ccw),
        (2, Turn::Cw),
        (3, Turn::Ccw),
        (3, Turn::Cw),
        (0, Turn::Ccw),
    ];
    const JLSTZ: &str = "0,0 -1,0 -1,1 0,-2 -1,-2; 0,0 1,0 1,-1 0,2 1,2; 0,0 1,0 1,-1 0,2 1,2; \
        0,0 -1,0 -1,1 0,-2 -1,-2; 0,0 1,0 1,1 0,-2 1,-2; 0,0 -1,0 -1,-1 0,2 -1,2; \
        0,0 -1,0 -1,-1 0,2 -1,2; 0,0 1,0 1,1 0,-2 1,-2";
    const I: &str = "0,0 -2,0 1,0 -2,-1 1,2; 0,0 2,0 -1,0 2,1 -1,-2; 0,0 -1,0 2,0 -1,2 2,-1; \
        0,0 1,0 -2,0 1,-2 -2,1; 0,0 2,0 -1,0 2,1 -1,-2; 0,0 -2,0 1,0 -2,-1 1,2; \
        0,0 1,0 -2,0 1,-2 -2,1; 0,0 -1,0 2,0 -1,2 2,-1";

    fn in_the_middle(piece: Piece, turns: u8) -> Placed {
        Placed {
            piece,
            turns,
            shape: MARATHON.shape(piece, turns),
            x: 3,
            y: 8,
        }
    }

    fn full_but_for(places: &[Placed]) -> Field {
        let mut field = Field::new(10, 20, true);
        let cells = (0..200).map(|n| (n % 10, n / 10));
        cells
            .filter(|cell| places.iter().all(|at| !at.cells().contains(cell)))
            .for_each(|(x, y)| field.fill(x, y));
        field
    }

    fn check_offsets(piece: Piece, turns: u8, turn: Turn, offsets: &str) {
        let from = in_the_middle(piece, turns);
        let turned = in_the_middle(piece, turn.after(turns));
        let places: Vec<_> = offsets
            .split_whitespace()
            .filter_map(|pair| pair.split_once(','))
            .map(|(x, y)| turned.moved(x.parse().unwrap(), -y.parse::<i32>().unwrap()))
            .collect();
        assert_eq!(places.len(), MARATHON.kicks(piece, turns, turn).0.len());
        for (kick, &place) in places.iter().enumerate() {
            assert_eq!(
                MARATHON.turned(&full_but_for(&[place]), from, turn),
                Some((place, kick))
            );
            let among_later = MARATHON.turned(&full_but_for(&places[kick..]), from, turn);
            assert!(among_later.is_some_and(|(_, taken)| taken <= kick));
        }
        assert_eq!(MARATHON.turned(&full_but_for(&[]), from, turn), None);
    }

    #[test]
    fn every_kick_is_taken_when_it_is_the_first_that_fits() {
        for piece in Piece::ALL.into_iter().filter(|&piece| piece != Piece::O) {
            let table = if piece == Piece::I { I } else { JLSTZ };
            for (offsets, (turns, turn)) in table.split(';').zip(TURNS) {
                check_offsets(piece, turns, turn, offsets);
            }
        }
    }

    #[test]
    fn every_flip_offset_is_taken_when_it_is_the_first_that_fits() {
        const JLSTZ: &str = "0,0 0,1 1,1 -1,1 1,0 -1,0; 0,0 1,0 1,2 1,1 0,2 0,1; \
            0,0 0,-1 -1,-1 1,-1 -1,0 1,0; 0,0 -1,0 -1,2 -1,1 0,2 0,1";
        const I: &str = "0,0 0,1; 0,0 1,0; 0,0 0,-1; 0,0 -1,0";
        for piece in Piece::ALL.into_iter().filter(|&piece| piece != Piece::O) {
            let table = if piece == Piece::I { I } else { JLSTZ };
            for (offsets, turns) in table.split(';').zip(0..) {
                check_offsets(piece, turns, Turn::Flip, offsets);
            }
        }
    }

    #[test]
    fn the_gravity_table_is_the_formula() {
        let Gravity::Smooth(smooth) = MARATHON.gravity else {
            panic!()
        };
        for (&microticks, below) in smooth.row_microticks.iter().zip(0..) {
            let seconds: f64 = (0..below).map(|_| 0.8 - 0.007 * f64::from(below)).product();
            assert_eq!(microticks, (60e6 * seconds + 0.5) as u32);
        }
    }
}
