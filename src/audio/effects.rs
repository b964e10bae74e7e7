//! The sound of each thing that can happen. The commoner it is, the quieter and shorter.

use super::instrument::{Instrument, Wave};
use super::mixer::Channel;
use super::notation::notes;
use super::score::{Effect, Part};

// The wave, the peak in thousandths, then the fade and the release in milliseconds.
static TICK: Instrument = Instrument::new(Wave::Triangle, 130, 14, 10);
static BLIP: Instrument = Instrument::new(Wave::Square, 70, 50, 12);
static FLUTE: Instrument = Instrument::new(Wave::Triangle, 125, 110, 30);
static THUD: Instrument = Instrument::new(Wave::Triangle, 240, 50, 20).falling(110);
static THUMP: Instrument = Instrument::new(Wave::Triangle, 300, 70, 25).falling(90);
static SWISH: Instrument = Instrument::new(Wave::Noise, 150, 35, 20).falling(60);
static CHIME: Instrument = Instrument::new(Wave::Square, 150, 220, 45);
static BELL: Instrument = Instrument::new(Wave::Triangle, 170, 160, 90);
static HORN: Instrument = Instrument::new(Wave::Pulse, 230, 600, 45).with_vibrato();
static DEEP: Instrument = Instrument::new(Wave::Triangle, 150, 500, 60);

const fn effect(channel: Channel, step_ms: u32, parts: &'static [Part]) -> Effect {
    Effect {
        channel,
        step_ms,
        parts,
    }
}

pub static MENU_MOVE: Effect = effect(Channel::Menu, 45, &[(&FLUTE, notes!("g5"))]);
pub static MENU_CHOOSE: Effect = effect(Channel::Menu, 45, &[(&FLUTE, notes!("e5 g5 c6 -"))]);
pub static MENU_LEAVE: Effect = effect(Channel::Menu, 45, &[(&FLUTE, notes!("g5 c5 -"))]);

pub static MOVE: Effect = effect(Channel::Move, 30, &[(&TICK, notes!("d6"))]);
pub static TURN: Effect = effect(Channel::Turn, 25, &[(&BLIP, notes!("e5 a5"))]);
pub static HOLD: Effect = effect(Channel::Turn, 35, &[(&FLUTE, notes!("a5 d5 g5 -"))]);
pub static LOCK: Effect = effect(Channel::Landing, 90, &[(&THUD, notes!("g3"))]);
pub static DROP: Effect = effect(
    Channel::Landing,
    60,
    &[(&THUMP, notes!("c4 -")), (&SWISH, notes!("c7 ."))],
);

pub static SINGLE: Effect = effect(Channel::Clear, 50, &[(&CHIME, notes!("c5 e5 - -"))]);
pub static DOUBLE: Effect = effect(Channel::Clear, 50, &[(&CHIME, notes!("c5 e5 g5 - - -"))]);
pub static TRIPLE: Effect = effect(
    Channel::Clear,
    50,
    &[(&CHIME, notes!("c5 e5 g5 c6 - - - -"))],
);
pub static QUAD: Effect = effect(
    Channel::Clear,
    50,
    &[
        (&CHIME, notes!("c5 e5 g5 c6 d6 e6 g6 -  -  -  -  -")),
        (&DEEP, notes!(" c3 -  -  g3 -  -  c4 -  -  -  -  -")),
    ],
);
#[rustfmt::skip]
pub static PERFECT_CLEAR: Effect = effect(
    Channel::Clear,
    60,
    &[
        (&CHIME, notes!("c5 e5 g5 d5 f5 a5 e5 g5 b5 c6 -  -  -  -  -  -  -  -")),
        (&BELL, notes!(" .  .  .  .  .  .  .  .  .  .  e6 g6 c7 g6 c7 e7 -  -")),
        (&DEEP, notes!(" c3 -  -  f3 -  -  g3 -  -  c4 -  -  -  -  -  -  -  -")),
    ],
);

// These come with a clear, so they take turns with it and with each other.
pub static SPIN: Effect = effect(Channel::Spin, 28, &[(&BELL, notes!("d6 a5 e6 a5 g6 -"))]);
/// Moved up the scale as the combo grows.
pub static COMBO: Effect = effect(Channel::Combo, 60, &[(&BELL, notes!(". . . c5 . c5 - -"))]);
pub static BACK_TO_BACK: Effect = effect(
    Channel::BackToBack,
    70,
    &[(&BELL, notes!(". . . . . . g6 c7 g6 c7 - -"))],
);
pub static LEVEL: Effect = effect(
    Channel::Level,
    75,
    &[(&HORN, notes!(". . . . . g4 c5 d5 g5 . d5 g5 - - -"))],
);

/// It flies across to the other board.
pub static ATTACK: Effect = effect(
    Channel::Attack,
    40,
    &[
        (&SWISH, notes!("c7 . c7 . c7")),
        (&BLIP, notes!("c6 a5 g5 e5 d5 c5")),
    ],
);
/// It arrives as the attack lands.
pub static INCOMING: Effect = effect(Channel::Garbage, 60, &[(&HORN, notes!(". . . . d4 c4 -"))]);
pub static RISE: Effect = effect(Channel::Garbage, 45, &[(&DEEP, notes!(". c3 d3 e3 f3 -"))]);

pub static DANGER: Effect = effect(Channel::Danger, 85, &[(&HORN, notes!("b4 f4 . b4 f4 -"))]);
pub static COUNT: Effect = effect(Channel::Clock, 130, &[(&CHIME, notes!("g4"))]);
pub static GO: Effect = effect(Channel::Clock, 300, &[(&CHIME, notes!("g5"))]);
pub static SECOND: Effect = effect(Channel::Clock, 60, &[(&BELL, notes!("d6"))]);
pub static LAST_SECOND: Effect = effect(Channel::Clock, 55, &[(&BELL, notes!("g6 . g6"))]);

pub static WIN: Effect = effect(
    Channel::Ending,
    95,
    &[
        (&HORN, notes!(". . e5 g5 c6 . a5 c6 d6 . e6 - - - - -")),
        (&DEEP, notes!(". . c3 -  -  . f3 -  g3 . c4 - - - - -")),
    ],
);
pub static TOP_OUT: Effect = effect(
    Channel::Ending,
    130,
    &[
        (&HORN, notes!(". e5 c5 d5 b4 c5 f4 - a4 - - -")),
        (&DEEP, notes!(". a3 -  g3 -  f3 d3 - a2 - - -")),
    ],
);
/// It follows the win or the top-out.
#[rustfmt::skip]
pub static RECORD: Effect = effect(
    Channel::Record,
    85,
    &[
        (&HORN, notes!(". g5 . e5 g5 c6 - . a5 . f5 a5 d6 - b5 d6 e6 - -  -  -  -  - -")),
        (&BELL, notes!(". .  . .  .  e6 - . .  . .  .  f6 - .  .  .  . g6 c7 e7 c7 - -")),
        (&DEEP, notes!(". c3 - -  -  c4 - . f3 - -  -  g3 - -  -  c4 - -  -  -  -  - -")),
    ],
);
