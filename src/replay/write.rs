//! Writes the replay format, in the lowest version that can say what happened.

use super::record::{FORMAT, Replay, Step};
use crate::game::{Game, Param};
use alloc::{format, string::String};

const PIECES_PER_LINE: usize = 70;
const WRAP_COLUMN: usize = 72;

impl Replay {
    /// The file that plays to `game`. Every setting in force and every piece dealt is written out,
    /// so that it plays the same after a default or fastrand's stream changes.
    pub(crate) fn text(&self, game: &Game) -> String {
        let setup = &self.setup;
        let version = self.steps.iter().map(|step| step.version()).max();
        let mut text = format!(
            "tetraframe {FORMAT} {}\nmode {}",
            version.unwrap_or(1),
            setup.mode
        );
        for param in Param::ALL {
            if let Some(amount) = setup.get(param) {
                text += &format!("\n{param} {amount}");
            }
        }
        let mut dealer = setup.dealer();
        for count in 0..game.pieces_dealt().max(setup.pieces.len()) {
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
        write_input(&mut text, &self.steps);
        text + "\n"
    }
}

fn write_input(text: &mut String, steps: &[Step]) {
    let mut line_end = 0;
    let mut steps = steps.iter().peekable();
    while let Some(&step) = steps.next() {
        if text.len() >= line_end {
            line_end = text.len() + WRAP_COLUMN;
            text.push('\n');
        } else {
            text.push(' ');
        }
        let (sign, button) = match step {
            Step::Ticks(ticks) => {
                *text += &format!("{ticks}");
                continue;
            }
            Step::Press(button) if steps.next_if_eq(&&Step::Release(button)).is_some() => {
                ("", button)
            }
            Step::Press(button) => ("+", button),
            Step::Charged(direction) => ("++", direction),
            Step::Release(button) => ("-", button),
        };
        *text += sign;
        *text += button.name();
    }
}
