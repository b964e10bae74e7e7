//! "Lanterns": a lilting song in B minor, whose chorus opens into the major, over a harp. Each bar
//! has four beats of three steps.

use crate::audio::instrument::{BRUSH, HAT, Instrument, KICK, Wave};
use crate::audio::notation::notes;
use crate::audio::score::{Part, Section, Tune, part};

#[rustfmt::skip]
pub static TUNE: Tune = Tune {
    key: 2,
    beats_a_minute: 94,
    steps_a_beat: 3,
    swing_percent: 50,
    melody: Instrument::new(Wave::Triangle, 62, 900, 70).with_vibrato(),
    harmony: Instrument::new(Wave::Pulse, 29, 150, 90),
    bass: Instrument::new(Wave::Triangle, 56, 700, 40),
    sections: &[
        &VERSE, &VERSE_ANSWER, &CHORUS, &CHORUS_ANSWER,
        &VERSE, &VERSE_ANSWER, &HUSH, &CHORUS, &CHORUS_ANSWER,
    ],
};

static ROCKING: &[Part] = &[
    part(KICK, "a2 .  .  .  .  ."),
    part(HAT, " .  .  a8 a8 .  a8"),
];
static DANCING: &[Part] = &[
    part(KICK, " a2 .  .  .  .  .  a2 .  a2 .  .  ."),
    part(BRUSH, ".  .  .  e7 .  .  .  .  .  e7 .  ."),
    part(HAT, "  .  a8 a8 .  .  a8"),
];
static RESTING: &[Part] = &[part(HAT, ". . . a8 . .")];

/// Am, F, C, G.
static VERSE: Section = Section {
    melody: notes(
        "a4 -  e5 e5 -  d5 e5 -  g5 e5 -  -  | f5 -  e5 c5 -  a4 c5 -  -  -  -  .  |
         g4 -  e5 e5 -  d5 e5 -  g5 c6 -  b5 | g5 -  -  d5 -  e5 d5 -  -  -  -  .  |",
    ),
    harmony: notes(
        ".  a3 c4 e4 c4 a3 .  a3 c4 e4 c4 a3 | .  a3 c4 f4 c4 a3 .  a3 c4 f4 g4 a4 |
         .  g3 c4 e4 c4 g3 .  g3 c4 e4 c4 g3 | .  g3 b3 d4 b3 g3 .  b3 d4 g4 d4 b3 |",
    ),
    bass: notes(
        "a2 -  -  -  -  .  e3 -  -  a2 -  .  | f2 -  -  -  -  .  c3 -  -  f2 -  .  |
         c3 -  -  -  -  .  g2 -  -  c3 -  .  | g2 -  -  -  -  .  d3 -  -  g2 -  .  |",
    ),
    beat: ROCKING,
};

/// Am, F, Dm and Em, Am.
static VERSE_ANSWER: Section = Section {
    melody: notes(
        "a4 -  e5 e5 -  d5 e5 -  g5 a5 -  -  | c6 -  a5 f5 -  g5 a5 -  -  -  -  .  |
         f5 e5 d5 a5 -  f5 e5 d5 b4 g5 -  e5 | a5 -  -  -  -  -  -  -  .  .  .  .  |",
    ),
    harmony: notes(
        ".  a3 c4 e4 c4 a3 .  a3 c4 e4 c4 a3 | .  a3 c4 f4 c4 a3 .  c4 f4 a4 f4 c4 |
         .  a3 d4 f4 d4 a3 .  g3 b3 e4 b3 g3 | .  a3 c4 e4 a4 b4 c5 b4 a4 e4 f4 g4 |",
    ),
    bass: notes(
        "a2 -  -  -  -  .  e3 -  -  a2 -  .  | f2 -  -  -  -  .  c3 -  -  f3 -  .  |
         d3 -  -  -  -  .  e3 -  -  e2 -  .  | a2 -  -  e3 -  -  a2 -  -  g2 -  .  |",
    ),
    beat: ROCKING,
};

/// F, G, Em, Am: a leap up and a slow fall, then the same a step lower.
static CHORUS: Section = Section {
    melody: notes(
        "c5 f5 g5 a5 -  -  -  -  g5 a5 -  c6 | b5 -  -  g5 -  -  d5 -  -  -  -  .  |
         b4 d5 e5 g5 -  -  -  -  e5 g5 -  b5 | a5 -  -  e5 -  -  c5 -  -  -  -  .  |",
    ),
    harmony: notes(
        "a3 c4 f4 a4 f4 c4 a3 c4 f4 a4 f4 c4 | b3 d4 g4 b4 g4 d4 b3 d4 g4 b4 a4 g4 |
         g3 b3 e4 g4 e4 b3 g3 b3 e4 g4 e4 b3 | a3 c4 e4 a4 e4 c4 a3 c4 e4 a4 g4 e4 |",
    ),
    bass: notes(
        "f2 -  f2 c3 -  .  f3 -  f3 c3 -  .  | g2 -  g2 d3 -  .  g3 -  g3 d3 -  .  |
         e2 -  e2 b2 -  .  e3 -  e3 b2 -  .  | a2 -  a2 e3 -  .  a2 -  a2 c3 -  .  |",
    ),
    beat: DANCING,
};

/// Dm, G, C and F, E: the highest note of the song, and the way back to the minor.
static CHORUS_ANSWER: Section = Section {
    melody: notes(
        "a4 d5 e5 f5 -  -  -  -  e5 f5 -  a5 | g5 -  -  b5 -  -  d6  -  c6 b5  -  -  |
         c6 -  g5 e5 -  g5 a5 -  f5 c5 -  d5 | e5 -  -  -  -  -  .   .  .  g#4 -  b4 |",
    ),
    harmony: notes(
        "a3 d4 f4 a4 f4 d4 a3 d4 f4 a4 f4 d4 | b3 d4 g4 b4 g4 d4 b3  d4 g4 b4  g4 d4 |
         c4 e4 g4 c5 g4 e4 c4 f4 a4 f4 c4 a3 | b3 e4 a4 b4 a4 e4 g#4 e4 b3 .   .  .  |",
    ),
    bass: notes(
        "d3 -  d3 a2 -  .  d3 -  d3 a2 -  .  | g2 -  g2 d3 -  .  g2  -  a2 b2  -  .  |
         c3 -  c3 g2 -  .  f2 -  f2 f3 -  .  | e3 -  -  b2 -  -  e2  -  -  -   -  .  |",
    ),
    beat: DANCING,
};

/// Fmaj7, Em7, Dm7, E. The drums drop out, and the harp answers each long note.
static HUSH: Section = Section {
    melody: notes(
        "e5 -  -  -  -  -  .  .  .  a5 -  g5 | d5 -  -  -  -   -  .  .  .   g5 -  e5 |
         c5 -  -  -  -  -  .  .  .  f5 -  e5 | b4 -  -  -  -   -  -  -  -   .  .  .  |",
    ),
    harmony: notes(
        ".  .  .  f4 a4 c5 e5 -  -  .  .  .  | .  .  .  e4 g4  b4 d5 -  -   .  .  .  |
         .  .  .  d4 f4 a4 c5 -  -  .  .  .  | .  .  .  e4 g#4 b4 e5 b4 g#4 e4 g#4 b4 |",
    ),
    bass: notes(
        "f3 -  -  -  -  -  -  -  -  c3 -  -  | e3 -  -  -  -   -  -  -  -   b2 -  -  |
         d3 -  -  -  -  -  -  -  -  a2 -  -  | e3 -  -  -  -   -  e2 -  -   -  -  .  |",
    ),
    beat: RESTING,
};
