//! The modes that reproduce two small JavaScript games (see `docs/rules.md`). `classic` is one of them,
//! and `matrix` and `table` are the two ways in which the other turns its pieces.

use super::record::{Above, Finish, Gravity, Levels, Rules, Shapes, Spawn};
use super::states::{listed, square, tight};
use crate::game::dealer::Deal;
use crate::game::points::Scoring;

pub const CLASSIC: Rules = Rules {
    default_size: (12, 20),
    shapes: &Shapes::new([
        square("#... #... #... #..."),
        square("## ##"),
        square("#.. #.. ##."),
        square("##. #.. #.."),
        square("#.. ##. .#."),
        square(".#. ##. #.."),
        square("... ### .#."),
    ]),
    spawn: Spawn::Corner,
    kicks: None,
    flips: None,
    above: Above::Ceiling,
    falls_on_entry: false,
    countdown: false,
    deal: Deal::Uniform,
    previews: 1,
    hold: false,
    ghost: false,
    effects: false,
    retro_look: false,
    drop_points: Some(0),
    down_points: 0,
    down_locks: false,
    down_can_be_instant: false,
    gravity: Gravity::Heartbeat,
    charge: None,
    entry_delay: None,
    scoring: Scoring::Lines,
    levels: Levels::None,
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

const AT_ORIGIN: [(i32, i32); 2] = [(0, 0); 2];

pub const MATRIX: Rules = Rules {
    shapes: &Shapes::new([
        tight("####", [(0, 0), (1, -1)]),
        tight("## ##", [(1, 0); 2]),
        tight("### #..", AT_ORIGIN),
        tight("### ..#", AT_ORIGIN),
        tight(".## ##.", AT_ORIGIN),
        tight("##. .##", AT_ORIGIN),
        tight("### .#.", AT_ORIGIN),
    ]),
    spawn: Spawn::LeftOfMiddle,
    above: Above::AnyEnds,
    down_locks: true,
    ..CLASSIC
};

pub const TABLE: Rules = Rules {
    shapes: &Shapes::new([
        listed(&[
            [(0, 0), (1, 0), (2, 0), (3, 0)],
            [(1, -1), (1, 0), (1, 1), (1, 2)],
        ]),
        listed(&[[(1, 0), (2, 0), (1, 1), (2, 1)]]),
        listed(&[
            [(0, 0), (1, 0), (2, 0), (0, 1)],
            [(0, 0), (1, 0), (1, 1), (1, 2)],
            [(2, 0), (0, 1), (1, 1), (2, 1)],
            [(0, 0), (0, 1), (0, 2), (1, 2)],
        ]),
        listed(&[
            [(0, 0), (1, 0), (2, 0), (2, 1)],
            [(1, 0), (1, 1), (1, 2), (0, 2)],
            [(0, 0), (0, 1), (1, 1), (2, 1)],
            [(0, 0), (1, 0), (0, 1), (0, 2)],
        ]),
        listed(&[
            [(1, 0), (2, 0), (0, 1), (1, 1)],
            [(0, 0), (0, 1), (1, 1), (1, 2)],
        ]),
        listed(&[
            [(0, 0), (1, 0), (1, 1), (2, 1)],
            [(1, 0), (1, 1), (0, 1), (0, 2)],
        ]),
        listed(&[
            [(0, 0), (1, 0), (2, 0), (1, 1)],
            [(1, -1), (1, 0), (1, 1), (0, 0)],
            [(0, 0), (1, 0), (2, 0), (1, -1)],
            [(1, -1), (1, 0), (1, 1), (2, 0)],
        ]),
    ]),
    ..MATRIX
};
