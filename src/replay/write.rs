//! Writes the replay format.

use super::{FORMAT, Replay, Step, VERSION};
use crate::setting::Setting;
use alloc::{format, string::String};

const PIECES_PER_LINE: usize = 70;
const WRAP_COLUMN: usize = 72;

/// Every setting in force and every piece dealt is written out, so that the file plays the same
/// after a default or fastrand's stream changes.
pub fn text(replay: &Replay, pieces_dealt: usize) -> String {
    let setup = &replay.setup;
    let mut text = format!("tetraframe {FORMAT} {VERSION}\nmode {}", setup.mode);
    for &setting in Setting::OF_GAME {
        if let Some(value) = setup.get(setting) {
            text += &format!("\n{setting} {value}");
        }
    }
    let mut dealer = setup.dealer();
    for count in 0..pieces_dealt.max(setup.pieces.len()) {
        if count % PIECES_PER_LINE == 0 {
            text += "\npieces ";
        }
        text.push(dealer.deal().letter());
    }
    for row in &setup.rows {
        text += "\nrow ";
        text.extend(row.iter().map(|cell| cell.letter()));
    }
    text += "\nplay";

    let mut line_end = 0;
    let mut steps = replay.steps.iter().peekable();
    while let Some(&step) = steps.next() {
        if text.len() >= line_end {
            line_end = text.len() + WRAP_COLUMN;
            text.push('\n');
        } else {
            text.push(' ');
        }
        let (sign, button) = match step {
            Step::Ticks(ticks) => {
                text += &format!("{ticks}");
                continue;
            }
            Step::Press(button) if steps.next_if_eq(&&Step::Release(button)).is_some() => {
                ("", button)
            }
            Step::Press(button) => ("+", button),
            Step::Release(button) => ("-", button),
        };
        text += sign;
        text += button.name();
    }
    text + "\n"
}
