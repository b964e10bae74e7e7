//! Notes as text, read by the compiler.
//!
//! Each word is one step of time: `c5` or `f#4` starts a note, `-` holds it and `.` is a rest.
//! Middle C is `c4`. Bars end in `|`, and a bar of the wrong length does not compile.

/// A step a byte: [`REST`], [`HOLD`] or a pitch as MIDI numbers it.
pub type Line = &'static [u8];

pub const REST: u8 = 0;
pub const HOLD: u8 = 1;
pub const OCTAVE: u8 = 12;

macro_rules! notes {
    ($text:literal) => {{
        use $crate::audio::notation::{count_steps, read};
        &const { read::<{ count_steps($text) }>($text) }
    }};
}
pub(super) use notes;

/// The pitch of the note that starts on this step, and how many steps it lasts.
pub fn note_at(line: Line, step: usize) -> Option<(u8, usize)> {
    let (&pitch, after) = line.get(step..)?.split_first()?;
    if pitch == REST || pitch == HOLD {
        return None;
    }
    let holds = after.iter().take_while(|&&next| next == HOLD).count();
    Some((pitch, 1 + holds))
}

const fn starts_step(letter: u8) -> bool {
    matches!(letter, b'a'..=b'g' | b'-' | b'.')
}

pub const fn count_steps(text: &str) -> usize {
    let mut steps = 0;
    let mut bars = 0;
    let mut bar_steps = 0;
    let mut letters = text.as_bytes();
    while let [letter, rest @ ..] = letters {
        if starts_step(*letter) {
            steps += 1;
        } else if *letter == b'|' {
            bars += 1;
            if bars == 1 {
                bar_steps = steps;
            }
            assert!(steps == bars * bar_steps, "the bars differ in length");
        }
        letters = rest;
    }
    steps
}

pub const fn read<const STEPS: usize>(text: &str) -> [u8; STEPS] {
    let mut line = [REST; STEPS];
    let mut step = 0;
    let mut letters = text.as_bytes();
    while let [letter, rest @ ..] = letters {
        if starts_step(*letter) {
            line[step] = match letters {
                [b'.', ..] => REST,
                [b'-', ..] => HOLD,
                [_, b'#', octave, ..] => pitch(*letter, *octave) + 1,
                [_, octave, ..] => pitch(*letter, *octave),
                _ => panic!("a note needs an octave"),
            };
            step += 1;
        } else {
            let is_known = matches!(letter, b'#' | b'0'..=b'9' | b'|' | b' ' | b'\n');
            assert!(is_known, "this is no note");
        }
        letters = rest;
    }
    line
}

const fn pitch(name: u8, octave: u8) -> u8 {
    assert!(octave.is_ascii_digit(), "a note needs an octave");
    let above_c = match name {
        b'c' => 0,
        b'd' => 2,
        b'e' => 4,
        b'f' => 5,
        b'g' => 7,
        b'a' => 9,
        _ => 11,
    };
    (octave - b'0' + 1) * OCTAVE + above_c
}
