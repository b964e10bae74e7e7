//! "Stroll": an easy swing in B flat major, over a walking bass. Each bar has eight steps.

use crate::audio::instrument::{BRUSH, HAT, Instrument, KICK, Wave};
use crate::audio::notation::notes;
use crate::audio::score::{Part, Section, Tune, part};

#[rustfmt::skip]
pub static TUNE: Tune = Tune {
    key: -2,
    beats_a_minute: 116,
    steps_a_beat: 2,
    swing_percent: 63,
    melody: Instrument::new(Wave::Square, 38, 420, 40).with_vibrato(),
    harmony: Instrument::new(Wave::Pulse, 38, 170, 30),
    bass: Instrument::new(Wave::Triangle, 66, 450, 25),
    sections: &[
        &QUESTION, &HALF_ANSWER, &QUESTION, &ANSWER,
        &BRIDGE, &BRIDGE_HOME, &QUESTION, &ANSWER,
        &CHAT, &CHAT_HOME,
    ],
};

static SWING: &[Part] = &[
    part(KICK, " c3 .  .  .  c3 .  .  ."),
    part(BRUSH, ".  .  g7 .  .  .  g7 ."),
    part(HAT, "  c9 .  .  c9 c9 .  .  c9"),
];
static TIPTOE: &[Part] = &[part(HAT, ". . c9 . . . c9 c9")];

/// C, Am, F, G. The harmony fills the gap that the melody leaves.
static QUESTION: Section = Section {
    melody: notes(
        "e5 g5 .  e5 a5 g5 -  .  | e5 -  c5 d5 e5 c5 a4 .  |
         .  a4 c5 d5 f5 -  e5 c5 | d5 -  -  -  .  .  .  .  |",
    ),
    harmony: notes(
        ".  .  e4 .  .  .  g4 .  | .  .  e4 .  .  .  c4 .  |
         .  .  f4 .  .  .  a4 .  | .  .  b3 .  g4 a4 b4 g4 |",
    ),
    bass: notes(
        "c3 -  .  .  g2 -  .  g#2 | a2 -  .  .  e3 -  .  .  |
         f3 -  .  .  c3 -  a2 -   | g2 -  .  .  d3 -  b2 -  |",
    ),
    beat: SWING,
};

/// C, A7, D7, G7: it wanders off, and has to ask again.
static HALF_ANSWER: Section = Section {
    melody: notes(
        "e5  g5 .  e5 a5 g5 -  .  | c#5 -  e5 g5 a#5 a5 -  g5 |
         f#5 -  d5 .  a4 c5 e5 d5 | -   -  .  .  .   g4 c5 d5 |",
    ),
    harmony: notes(
        ".   .  e4  . .  .  g4  . | .   .  g4 .  .   .  e4 .  |
         .   .  f#4 . .  .  f#4 . | .   .  f4 .  b3  .  .  .  |",
    ),
    bass: notes(
        "c3  -  e3 -  c3 -  b2  - | a2  -  c#3 - e3  -  c#3 - |
         d3  -  a2 -  d3 -  f#3 - | g3  -  f3  - d3  -  g2  - |",
    ),
    beat: SWING,
};

/// C7, F and Fm, C and G, C.
static ANSWER: Section = Section {
    melody: notes(
        "e5 g5 .  e5 c6  a#5 -  g5 | a5 -  f5 .  g#5 -  f5  d5 |
         e5 g5 .  c5 d#5 d5  .  b4 | c5 -  -  -  .   .  .   .  |",
    ),
    harmony: notes(
        ".  .  e4 .  .   .   g4 .  | .  .  a4 .  .   .  g#4 .  |
         .  .  g4 .  .   .   f4 .  | .  .  e4 g4 a4  g4 c5  .  |",
    ),
    bass: notes(
        "c3 -  g2 -  c3  -   e3 -  | f3 -  c3 -  f3  -  g#2 -  |
         g2 -  e3 -  g3  -   g2 -  | c3 -  g2 -  c3  -  .   .  |",
    ),
    beat: SWING,
};

/// F, Em, Dm, C: long notes, stepping down.
static BRIDGE: Section = Section {
    melody: notes(
        "a5 -  -  -  -  g5 f5 a5 | g5 -  -  e5 -  -  b4 .  |
         f5 -  -  -  -  e5 d5 f5 | e5 -  -  c5 -  -  g4 .  |",
    ),
    harmony: notes(
        ".  f4 a4 c5 a4 .  .  .  | .  e4 g4 b4 g4 .  .  .  |
         .  d4 f4 a4 f4 .  .  .  | .  c4 e4 g4 e4 .  .  .  |",
    ),
    bass: notes(
        "f3 -  -  c3 f3 -  c3 -  | e3 -  -  b2 e3 -  b2 -  |
         d3 -  -  a2 d3 -  b2 -  | c3 -  -  g2 c3 -  e3 -  |",
    ),
    beat: SWING,
};

/// F, Em and A7, D7, G7: the same, but it climbs, and slides back into the question.
static BRIDGE_HOME: Section = Section {
    melody: notes(
        "a5 -   -   -  -   b5 c6  a5 | b5 -  g5 e5 -  -  c#5 e5  |
         d5 f#5 a5  c6 -   -  a5  .  | g5 .  g5 .  g5 f5 d5  d#5 |",
    ),
    harmony: notes(
        ".  f4  a4  c5 a4  .  .   .  | .  e4 g4 .  .  a4 g4  .   |
         .  .   f#4 .  a4  .  f#4 .  | b4 .  b4 .  b4 .  .   .   |",
    ),
    bass: notes(
        "f3 -   -   c3 f3  -  c3  -  | e3 -  b2 -  a2 -  e3  -   |
         d3 -   a2  -  d3  -  f#3 -  | g3 .  g3 .  g2 -  b2  -   |",
    ),
    beat: SWING,
};

/// Am, then Dm. The band stops, and the bass mimics the melody.
static CHAT: Section = Section {
    melody: notes(
        "a4 c5 e5 d#5 e5 .  .  . | .  .  .  .   .  .  e5 .  |
         d5 f5 a5 g#5 a5 .  .  . | .  .  .  .   .  .  a5 b5 |",
    ),
    harmony: notes(
        "e4 .  .  .   .  .  .  . | a3 c4 e4 d#4 e4 .  .  .  |
         f4 .  .  .   .  .  .  . | d4 f4 a4 g#4 a4 .  .  .  |",
    ),
    bass: notes(
        "a2 -  .  .   .  .  .  . | a2 c3 e3 d#3 e3 -  .  .  |
         d3 -  .  .   .  .  .  . | d3 f3 a3 g#3 a3 -  .  .  |",
    ),
    beat: TIPTOE,
};

/// F, F sharp diminished, C and A7, Dm and G.
static CHAT_HOME: Section = Section {
    melody: notes(
        "c6 .  a5 .  f5 g5 a5 .   | c6  .  a5 .  d#5 -  f#5 .  |
         g5 -  e5 g5 a5 -  e5 c#5 | d5  -  f5 .  b4  -  .   .  |",
    ),
    harmony: notes(
        "a4 .  f4 .  .  .  c5 .   | a4  .  f#4 . .   .  a4  .  |
         .  .  g4 .  .  .  g4 .   | .   .  a4 .  .   .  f4  g4 |",
    ),
    bass: notes(
        "f3 -  c3 -  a2 -  f3 -   | f#3 -  c3 -  a2  -  d#3 -  |
         g3 -  c3 -  a2 -  c#3 -  | d3  -  a2 -  g2  -  b2  -  |",
    ),
    beat: SWING,
};
