//! Writes the replay format, in the lowest version that can say what happened.

use super::record::{FORMAT, Replay, Step};
use crate::game::{Game, Param};
use crate::text::append;
use alloc::{format, string::String};
use core::fmt;

const PIECES_PER_LINE: usize = 70;
const HOLES_PER_LINE: usize = 30;
const WRAP_COLUMN: usize = 72;

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(&self.play()))
    }
}

impl Replay {
    /// The file that plays to `game`. Every setting in force and every piece dealt is written out,
    /// so that it plays the same after a default or fastrand's stream changes.
    pub(crate) fn text(&self, game: &Game) -> String {
        self.write(Some(game))
    }

    /// The file with no piece or hole in it that its seed gives.
    pub(super) fn short_text(&self) -> String {
        let mut short = self.clone();
        short.setup = short.setup.unscripted();
        if let Some(rival) = &mut short.rival {
            rival.setup = rival.setup.clone().unscripted();
        }
        short.write(None)
    }

    fn write(&self, dealt_in: Option<&Game>) -> String {
        let (mut version, mut text) = self.side(dealt_in);
        if let Some(rival) = &self.rival {
            let (its_version, its_text) = rival.side(dealt_in.map(|_| rival.play()).as_ref());
            append!(text, "\nplayer 2{its_text}");
            version = version.max(its_version);
        }
        format!("tetraframe {FORMAT} {version}{text}\n")
    }

    /// One player's lines, and the version that they need. They list all that was dealt in a game, if
    /// one is given.
    fn side(&self, dealt_in: Option<&Game>) -> (u64, String) {
        let setup = &self.setup;
        let steps_version = self.steps.iter().map(|step| step.version()).max();
        let mut version = setup.rules().format_version.max(steps_version.unwrap_or(1));
        let mut text = format!("\nmode {}", setup.mode);
        for (name, words) in [("name", &setup.name), ("note", &setup.note)] {
            if !words.is_empty() {
                append!(text, "\n{name} {words}");
                version = version.max(3);
            }
        }
        for (feat, wanted) in setup.feats.wanted() {
            append!(text, "\ntask {} {wanted}", feat.spec());
        }
        // A puzzle has the pieces that it lists, and no more.
        let dealt_in = dealt_in.filter(|_| !setup.rules().is_puzzle());
        for &param in Param::ALL {
            match setup.get(param) {
                // The options' defaults are the rules of version 1, and will never change.
                Some(amount) if param.is_option() && Some(amount) == param.spec().default => {}
                Some(amount) => {
                    append!(text, "\n{param} {amount}");
                    version = version.max(if param.is_option() { 2 } else { 1 });
                }
                None => {}
            }
        }
        if let Some(piece) = setup.held {
            append!(text, "\nheld {}", piece.letter());
            version = version.max(2);
        }
        let mut garbage = setup.garbage();
        let holes = if setup.rules().digs {
            dealt_in.map_or(0, Game::rows_risen).max(setup.holes.len())
        } else {
            0
        };
        for count in 0..holes {
            if count % HOLES_PER_LINE == 0 {
                text += "\nholes";
            }
            append!(text, " {}", garbage.next_hole());
        }
        let mut dealer = setup.dealer();
        let dealt = dealt_in.map_or(0, |game| game.dealer().dealt);
        for count in 0..dealt.max(setup.pieces.len()) {
            if count % PIECES_PER_LINE == 0 {
                text += "\npieces ";
            }
            text.push(dealer.deal().letter());
        }
        for row in &setup.rows {
            append!(text, "\nrow {row}");
        }
        text += "\nplay";
        write_input(&mut text, &self.steps);
        (version, text)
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
        match step {
            Step::Ticks(ticks) => append!(*text, "{ticks}"),
            Step::Garbage { rows, hole } => append!(*text, "garbage:{rows}:{hole}"),
            Step::Win => *text += "win",
            Step::Set(handling) => append!(*text, "{handling}"),
            Step::Press(button) if steps.next_if_eq(&&Step::Release(button)).is_some() => {
                *text += button.name();
            }
            Step::Press(button) => text.extend(["+", button.name()]),
            Step::Charged(direction) => text.extend(["++", direction.name()]),
            Step::Release(button) => text.extend(["-", button.name()]),
        }
    }
}
