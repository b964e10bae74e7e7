//! Notes as text, read by the compiler.
//!
//! Each word is one step of time: `c5` or `f#4` starts a note, `-` holds it and `.` is a rest.
//! Middle C is `c4`. Bars end in `|`, and a bar of the wrong length does not compile.

pub const REST: u8 = 0;
pub const HOLD: u8 = 1;
pub const OCTAVE: u8 = 12;

/// Four bars of sixteen steps.
const MAX_STEPS: usize = 64;

/// What one instrument plays, step by step. It is an array so that the compiler can fill it.
pub struct Notes {
    steps: [u8; MAX_STEPS],
    len: usize,
}

impl Notes {
    /// A byte for each step: [`REST`], [`HOLD`] or a pitch as MIDI numbers it.
    pub fn steps(&self) -> &[u8] {
        &self.steps[..self.len]
    }
}

/// The pitch of the note that starts on this step, and how many steps it lasts.
pub fn note_at(line: &[u8], step: usize) -> Option<(u8, usize)> {
    let (&pitch, after) = line.get(step..)?.split_first()?;
    if pitch == REST || pitch == HOLD {
        return None;
    }
    let holds = after.iter().take_while(|&&next| next == HOLD).count();
    Some((pitch, 1 + holds))
}

pub const fn notes(text: &str) -> Notes {
    let mut steps = [REST; MAX_STEPS];
    let mut len = 0;
    let mut bars = 0;
    let mut bar_steps = 0;
    let mut letters = text.as_bytes();
    while let [letter, rest @ ..] = letters {
        match letter {
            b'a'..=b'g' | b'-' | b'.' => {
                steps[len] = first_step(letters);
                len += 1;
            }
            b'|' => {
                bars += 1;
                if bars == 1 {
                    bar_steps = len;
                }
                assert!(len == bars * bar_steps, "the bars differ in length");
            }
            b'#' | b'0'..=b'9' | b' ' | b'\n' => {}
            _ => panic!("this is no note"),
        }
        letters = rest;
    }
    Notes { steps, len }
}

const fn first_step(letters: &[u8]) -> u8 {
    match *letters {
        [b'.', ..] => REST,
        [b'-', ..] => HOLD,
        [name, b'#', octave, ..] => pitch(name, octave) + 1,
        [name, octave, ..] => pitch(name, octave),
        _ => panic!("a note needs an octave"),
    }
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
