//! "Downhill": a race in G Mixolydian, that leans ahead of the beat. Each bar has sixteen steps.

use crate::audio::instrument::{BRUSH, HAT, Instrument, KICK, Wave};
use crate::audio::notation::{Notes, notes};
use crate::audio::score::{Part, Section, Tune, part};

#[rustfmt::skip]
pub static TUNE: Tune = Tune {
    key: 0,
    beats_a_minute: 138,
    steps_a_beat: 4,
    swing_percent: 50,
    melody: Instrument::new(Wave::Pulse, 60, 480, 35).with_vibrato(),
    harmony: Instrument::new(Wave::Square, 18, 130, 30),
    bass: Instrument::new(Wave::Triangle, 70, 260, 15),
    sections: &[
        &DASH, &DASH_ANSWER, &CLIMB, &CLIMB_ANSWER, &DASH, &DASH_ANSWER,
        &GLIDE, &GLIDE_ANSWER, &CLIMB, &CLIMB_ANSWER,
    ],
};

static DRIVING: &[Part] = &[
    part(KICK, " c3 .  .  .  .  .  c3 .  c3 .  .  .  .  .  .  ."),
    part(BRUSH, ".  .  .  .  g7 -  .  ."),
    part(HAT, "  .  .  c9 .  .  .  c9 .  .  .  c9 .  .  .  c9 c9"),
];
static POUNDING: &[Part] = &[
    part(KICK, " c3 .  .  ."),
    part(BRUSH, ".  .  .  .  g7 -  .  .  .  .  .  .  g7 -  .  g7"),
    part(HAT, "  .  .  c9 c9"),
];
static COASTING: &[Part] = &[
    part(KICK, "c3 .  .  .  .  .  .  ."),
    part(HAT, " .  .  .  .  c9 .  c9 ."),
];

/// G, F, C, G. The harmony tumbles through the gap at the end.
static DASH: Section = Section {
    melody: notes(
        "g5 -  .  d5 -  .  g5 .  a5 -  b5 -  .  g5 .  .  |
         a5 -  .  f5 -  .  c5 .  .  .  c5 d5 f5 .  g5 .  |
         e5 -  .  c5 -  .  e5 .  g5 -  a5 -  .  g5 e5 .  |
         d5 -  -  -  -  -  .  .  .  .  .  .  .  .  .  .  |",
    ),
    harmony: notes(
        "b4 -  .  b4 -  .  b4 .  .  .  g4 .  .  .  d4 .  |
         c5 -  .  a4 -  .  a4 .  .  .  f4 .  .  .  c4 .  |
         g4 -  .  g4 -  .  g4 .  .  .  e4 .  .  .  c4 .  |
         b4 -  .  .  .  .  g5 f5 d5 .  b4 .  g4 a4 b4 d5 |",
    ),
    bass: notes(
        "g2 -  .  g2 -  .  g3 .  g2 -  d3 -  g3 .  g2 .  |
         f2 -  .  f2 -  .  f3 .  f2 -  c3 -  f3 .  f2 .  |
         c3 -  .  c3 -  .  g3 .  c3 -  g2 -  c3 .  a2 .  |
         g2 -  .  g2 -  .  g3 .  g2 -  d3 -  f3 .  d3 .  |",
    ),
    beat: DRIVING,
};

/// G, F, C and Dm, G.
static DASH_ANSWER: Section = Section {
    melody: notes(
        "g5 -  .  d5 -  .  g5 .  a5 -  b5 -  .  d6 .  .  |
         c6 -  .  a5 -  .  f5 .  .  .  f5 g5 a5 .  c6 .  |
         g5 -  .  e5 -  .  c5 .  a5 -  .  f5 -  .  d5 .  |
         g5 -  -  -  -  -  .  .  .  .  .  .  .  .  .  .  |",
    ),
    harmony: notes(
        "b4 -  .  b4 -  .  b4 .  .  .  g4 .  .  .  d4 .  |
         a4 -  .  c5 -  .  a4 .  .  .  f4 .  .  .  a4 .  |
         e4 -  .  g4 -  .  e4 .  f4 -  .  a4 -  .  f4 .  |
         b4 -  .  .  .  .  g4 b4 d5 .  g5 .  d5 b4 a4 g4 |",
    ),
    bass: notes(
        "g2 -  .  g2 -  .  g3 .  g2 -  d3 -  g3 .  g2 .  |
         f2 -  .  f2 -  .  f3 .  f2 -  c3 -  f3 .  f2 .  |
         c3 -  .  c3 -  .  g3 .  d3 -  .  d3 -  .  a2 .  |
         g2 -  .  g2 -  .  g3 .  g2 -  b2 -  d3 .  g3 .  |",
    ),
    beat: DRIVING,
};

/// Em, C, Dm, Em: one figure, a step higher each time.
static CLIMB: Section = Section {
    melody: notes(
        "b4 .  b4 .  e5 -  -  .  b4 .  e5 .  g5 -  -  .  |
         c5 .  c5 .  e5 -  -  .  c5 .  e5 .  a5 -  g5 .  |
         d5 .  d5 .  f5 -  -  .  d5 .  f5 .  a5 -  -  .  |
         b5 -  -  a5 -  -  g5 -  e5 -  -  -  -  -  .  .  |",
    ),
    harmony: notes(
        ".  .  g4 .  .  .  g4 b4 .  .  g4 .  .  .  b4 g4 |
         .  .  g4 .  .  .  g4 c5 .  .  g4 .  .  .  c5 g4 |
         .  .  a4 .  .  .  a4 d5 .  .  a4 .  .  .  d5 a4 |
         g4 -  -  c5 -  -  b4 -  .  .  g4 .  e4 g4 b4 g4 |",
    ),
    bass: notes(
        "e2 -  e3 .  e2 -  e3 .  e2 -  e3 .  e2 -  d3 .  |
         c3 -  g3 .  c3 -  g3 .  c3 -  g3 .  c3 -  g3 .  |
         d3 -  a3 .  d3 -  a3 .  d3 -  a3 .  d3 -  a3 .  |
         e3 -  .  e3 -  .  b2 -  e2 -  e3 .  g2 -  b2 .  |",
    ),
    beat: POUNDING,
};

/// Am, C, F, Dm: it reaches the top, and runs down into the dash.
static CLIMB_ANSWER: Section = Section {
    melody: notes(
        "c5 .  c5 .  e5 -  -  .  c5 .  e5 .  a5 -  -  .  |
         e5 .  e5 .  g5 -  -  .  e5 .  g5 .  c6 -  b5 .  |
         a5 -  -  f5 -  -  a5 -  c6 -  -  a5 -  -  c6 -  |
         d6 -  -  -  -  -  -  -  .  .  d5 .  e5 .  f5 .  |",
    ),
    harmony: notes(
        ".  .  a4 .  .  .  a4 c5 .  .  a4 .  .  .  c5 a4 |
         .  .  c5 .  .  .  g4 c5 .  .  c5 .  .  .  g4 c5 |
         c5 -  -  a4 -  -  c5 -  f5 -  -  c5 -  -  f5 -  |
         f5 d5 a4 f4 f5 d5 a4 f4 d4 .  f4 .  g4 .  a4 .  |",
    ),
    bass: notes(
        "a2 -  a3 .  a2 -  a3 .  a2 -  a3 .  a2 -  g2 .  |
         c3 -  g3 .  c3 -  g3 .  c3 -  g3 .  c3 -  e3 .  |
         f3 -  .  f3 -  .  c3 -  f2 -  .  f2 -  .  c3 -  |
         d3 -  d3 .  d3 -  d3 .  d3 -  d3 .  c3 .  a2 .  |",
    ),
    beat: POUNDING,
};

/// C, G, F, Dm, under both halves of the glide.
const RIPPLE: Notes = notes(
    "c4 e4 g4 c5 g4 e4 c4 e4 g4 c5 g4 e4 c4 e4 g4 e4 |
     b3 d4 g4 b4 g4 d4 b3 d4 g4 b4 g4 d4 b3 d4 g4 d4 |
     a3 c4 f4 a4 f4 c4 a3 c4 f4 a4 f4 c4 a3 c4 f4 c4 |
     a3 d4 f4 a4 f4 d4 a3 d4 f4 a4 f4 d4 a3 d4 f4 d4 |",
);
const LONG_STRIDES: Notes = notes(
    "c3 -  -  -  -  -  c3 -  -  -  -  -  g2 -  -  .  |
     g2 -  -  -  -  -  g2 -  -  -  -  -  d3 -  -  .  |
     f2 -  -  -  -  -  f2 -  -  -  -  -  c3 -  -  .  |
     d3 -  -  -  -  -  d3 -  -  -  -  -  a2 -  -  .  |",
);

/// A rest from the pedals.
static GLIDE: Section = Section {
    melody: notes(
        "e5 -  -  -  -  -  -  -  -  -  -  -  d5 -  e5 -  |
         g5 -  -  -  -  -  d5 -  -  -  -  -  -  -  .  .  |
         c5 -  -  -  -  -  -  -  -  -  -  -  a4 -  c5 -  |
         f5 -  -  -  -  -  e5 -  -  -  -  -  d5 -  -  .  |",
    ),
    harmony: RIPPLE,
    bass: LONG_STRIDES,
    beat: COASTING,
};

static GLIDE_ANSWER: Section = Section {
    melody: notes(
        "e5 -  -  -  -  -  -  -  -  -  -  -  g5 -  a5 -  |
         b5 -  -  -  -  -  d6 -  -  -  -  -  b5 -  g5 -  |
         a5 -  -  -  -  -  -  -  -  -  -  -  g5 -  f5 -  |
         d5 -  -  -  -  -  -  -  -  -  .  .  f5 e5 d5 c5 |",
    ),
    harmony: RIPPLE,
    bass: LONG_STRIDES,
    beat: DRIVING,
};
