//! The sound of each thing that can happen. The commoner it is, the quieter and shorter.

use super::instrument::{Instrument, Wave};
use super::mixer::Channel;
use super::score::{Effect, effect, part};

// The wave, the peak in thousandths, then the fade and the release in milliseconds.
const TICK: Instrument = Instrument::new(Wave::Triangle, 130, 14, 10);
const BLIP: Instrument = Instrument::new(Wave::Square, 70, 50, 12);
const FLUTE: Instrument = Instrument::new(Wave::Triangle, 125, 110, 30);
const THUD: Instrument = Instrument::new(Wave::Triangle, 240, 50, 20).falling(110);
const THUMP: Instrument = Instrument::new(Wave::Triangle, 300, 70, 25).falling(90);
const SWISH: Instrument = Instrument::new(Wave::Noise, 150, 35, 20).falling(60);
const CHIME: Instrument = Instrument::new(Wave::Square, 150, 220, 45);
const BELL: Instrument = Instrument::new(Wave::Triangle, 170, 160, 90);
const HORN: Instrument = Instrument::new(Wave::Pulse, 230, 600, 45).with_vibrato();
const DEEP: Instrument = Instrument::new(Wave::Triangle, 150, 500, 60);

pub const MENU_MOVE: &Effect = &effect(Channel::Menu, 45, &[part(FLUTE, "g5")]);
pub const MENU_CHOOSE: &Effect = &effect(Channel::Menu, 45, &[part(FLUTE, "e5 g5 c6 -")]);
pub const MENU_LEAVE: &Effect = &effect(Channel::Menu, 45, &[part(FLUTE, "g5 c5 -")]);

pub const MOVE: &Effect = &effect(Channel::Move, 30, &[part(TICK, "d6")]);
pub const TURN: &Effect = &effect(Channel::Turn, 25, &[part(BLIP, "e5 a5")]);
pub const HOLD: &Effect = &effect(Channel::Turn, 35, &[part(FLUTE, "a5 d5 g5 -")]);
pub const LOCK: &Effect = &effect(Channel::Landing, 90, &[part(THUD, "g3")]);
pub const DROP: &Effect = &effect(
    Channel::Landing,
    60,
    &[part(THUMP, "c4 -"), part(SWISH, "c7 .")],
);

pub const SINGLE: &Effect = &effect(Channel::Clear, 50, &[part(CHIME, "c5 e5 - -")]);
pub const DOUBLE: &Effect = &effect(Channel::Clear, 50, &[part(CHIME, "c5 e5 g5 - - -")]);
pub const TRIPLE: &Effect = &effect(Channel::Clear, 50, &[part(CHIME, "c5 e5 g5 c6 - - - -")]);
pub const QUAD: &Effect = &effect(
    Channel::Clear,
    50,
    &[
        part(CHIME, "c5 e5 g5 c6 d6 e6 g6 -  -  -  -  -"),
        part(DEEP, " c3 -  -  g3 -  -  c4 -  -  -  -  -"),
    ],
);
#[rustfmt::skip]
pub const PERFECT_CLEAR: &Effect = &effect(
    Channel::Clear,
    60,
    &[
        part(CHIME, "c5 e5 g5 d5 f5 a5 e5 g5 b5 c6 -  -  -  -  -  -  -  -"),
        part(BELL, " .  .  .  .  .  .  .  .  .  .  e6 g6 c7 g6 c7 e7 -  -"),
        part(DEEP, " c3 -  -  f3 -  -  g3 -  -  c4 -  -  -  -  -  -  -  -"),
    ],
);

// These four come with a clear. Their rests make them take turns with it and with each other.
pub const SPIN: &Effect = &effect(Channel::Spin, 28, &[part(BELL, "d6 a5 e6 a5 g6 -")]);
/// Moved up the scale as the combo grows.
pub const COMBO: &Effect = &effect(Channel::Combo, 60, &[part(BELL, ". . . c5 . c5 - -")]);
pub const BACK_TO_BACK: &Effect = &effect(
    Channel::BackToBack,
    70,
    &[part(BELL, ". . . . . . g6 c7 g6 c7 - -")],
);
pub const LEVEL: &Effect = &effect(
    Channel::Level,
    75,
    &[part(HORN, ". . . . . g4 c5 d5 g5 . d5 g5 - - -")],
);

/// An attack flies across to the other board.
pub const ATTACK: &Effect = &effect(
    Channel::Attack,
    40,
    &[part(SWISH, "c7 . c7 . c7"), part(BLIP, "c6 a5 g5 e5 d5 c5")],
);
/// The rests delay the warning until the attack's own sound has ended.
pub const INCOMING: &Effect = &effect(Channel::Garbage, 60, &[part(HORN, ". . . . d4 c4 -")]);
pub const RISE: &Effect = &effect(Channel::Garbage, 45, &[part(DEEP, ". c3 d3 e3 f3 -")]);

pub const DANGER: &Effect = &effect(Channel::Danger, 85, &[part(HORN, "b4 f4 . b4 f4 -")]);
pub const COUNT: &Effect = &effect(Channel::Clock, 130, &[part(CHIME, "g4")]);
pub const GO: &Effect = &effect(Channel::Clock, 300, &[part(CHIME, "g5")]);
pub const SECOND: &Effect = &effect(Channel::Clock, 60, &[part(BELL, "d6")]);
pub const LAST_SECOND: &Effect = &effect(Channel::Clock, 55, &[part(BELL, "g6 . g6")]);

pub const WIN: &Effect = &effect(
    Channel::Ending,
    95,
    &[
        part(HORN, ". . e5 g5 c6 . a5 c6 d6 . e6 - - - - -"),
        part(DEEP, ". . c3 -  -  . f3 -  g3 . c4 - - - - -"),
    ],
);
pub const TOP_OUT: &Effect = &effect(
    Channel::Ending,
    130,
    &[
        part(HORN, ". e5 c5 d5 b4 c5 f4 - a4 - - -"),
        part(DEEP, ". a3 -  g3 -  f3 d3 - a2 - - -"),
    ],
);
/// A record's fanfare follows the sound of the win or the top-out.
#[rustfmt::skip]
pub const RECORD: &Effect = &effect(
    Channel::Record,
    85,
    &[
        part(HORN, ". g5 . e5 g5 c6 - . a5 . f5 a5 d6 - b5 d6 e6 - -  -  -  -  - -"),
        part(BELL, ". .  . .  .  e6 - . .  . .  .  f6 - .  .  .  . g6 c7 e7 c7 - -"),
        part(DEEP, ". c3 - -  -  c4 - . f3 - -  -  g3 - -  -  c4 - -  -  -  -  - -"),
    ],
);
