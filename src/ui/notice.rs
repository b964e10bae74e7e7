//! The status line, which tells the player, once, of each trouble with storage. It answers a file or a link too.

use crate::clock::Stopwatch;
use crate::game::seconds;
use crate::locale::{Line, Phrase};
use crate::raster::{Rect, line_count, wrap};
use crate::storage::{Request, names};
use crate::view::layout::{page_scale, rim};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen};
use crate::view::{Frame, Tone};
use alloc::{format, string::String, vec::Vec};

const NOTICE_TICKS: u32 = seconds(6);
/// A notice that is longer than this is cut.
const NOTICE_LINES: i32 = 3;
/// In font pixels: any higher, and the line would touch the board.
const MOST_LIFT: i32 = 3;
const REMEMBERED: usize = 8;

#[derive(PartialEq, Eq)]
enum Trouble {
    Failure(Phrase),
    /// The file of this name was set aside, and what could be read was kept.
    Damaged(String),
    /// Why a file was refused, as the log has it.
    Refused(String),
    /// The answer to something that the player has just done.
    Said(String),
}

#[derive(Default)]
pub struct Notice {
    /// Oldest first. The last `unseen` of them are on screen or waiting their turn.
    troubles: Vec<Trouble>,
    unseen: usize,
    /// Whether storage fails because it is not allowed.
    pub is_blocked: bool,
    /// Whether the last try to store a setting failed, and the last to store anything else.
    is_config_failing: bool,
    is_data_failing: bool,
    shown: Stopwatch,
}

impl Notice {
    fn showing(&self) -> Option<&Trouble> {
        self.troubles.get(self.troubles.len() - self.unseen)
    }

    pub fn report(&mut self, request: &Request, worked: bool) {
        match request.name() {
            _ if worked && !request.stores() => {}
            names::CONFIG => self.is_config_failing = !worked,
            names::RECORDING => {}
            _ => self.is_data_failing = !worked,
        }
        let trouble = match (worked, request.name(), request.warning()) {
            (false, ..) if self.is_blocked => Trouble::Failure(Phrase::StorageBlocked),
            (false, names::CONFIG, _) => Trouble::Failure(Phrase::CannotSaveSettings),
            (false, names::RECORDING, _) => Trouble::Failure(Phrase::CannotRecord),
            (false, ..) => Trouble::Failure(Phrase::CannotSave),
            (true, name, Some(_)) if request.is_accepted() => Trouble::Damaged(name.into()),
            (true, name, Some(warning)) => Trouble::Refused(format!("{name}: {warning}")),
            (true, _, None) => return,
        };
        if self.troubles.contains(&trouble) {
            return;
        }
        if self.troubles.len() >= REMEMBERED {
            self.troubles.remove(0);
        }
        self.troubles.push(trouble);
        self.unseen = self.troubles.len().min(self.unseen + 1);
    }

    /// Shows a text at once, in place of the last such.
    pub fn say(&mut self, text: String) {
        let is_said = |trouble: &Trouble| matches!(trouble, Trouble::Said(_));
        self.unseen -= usize::from(self.showing().is_some_and(is_said));
        self.troubles.retain(|trouble| !is_said(trouble));
        self.troubles
            .insert(self.troubles.len() - self.unseen, Trouble::Said(text));
        self.unseen += 1;
        self.shown.restart();
    }

    pub fn is_data_failing(&self) -> bool {
        self.is_data_failing
    }

    /// Why scores and saves are not being stored, for a screen on which one would have been.
    pub fn data_failure(&self) -> Option<Phrase> {
        self.cause().filter(|_| self.is_data_failing)
    }

    pub fn config_failure(&self) -> Option<Phrase> {
        self.cause()
            .filter(|_| self.is_config_failing || self.is_blocked)
    }

    /// There is no need of it while a notice is showing.
    fn cause(&self) -> Option<Phrase> {
        let cause = if self.is_blocked {
            Phrase::NotSavedBlocked
        } else {
            Phrase::NotSavedFull
        };
        self.showing().is_none().then_some(cause)
    }

    pub fn tick(&mut self) {
        if self.unseen == 0 {
            return;
        }
        self.shown.tick();
        if self.shown.ticks() == NOTICE_TICKS {
            self.shown.restart();
            self.unseen -= 1;
        }
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.showing().map(|_| self.shown.left_of(NOTICE_TICKS))
    }

    /// Every screen leaves its last line free for this, so that it covers nothing. The screen's own
    /// `message` comes before any trouble.
    pub fn draw(&self, frame: &mut Frame<'_>, message: Option<Line>, is_muted: bool) {
        let bounds = frame.bounds;
        let scale = page_scale(bounds);
        let width = bounds.width / scale;
        let origin = (
            0,
            bounds.height - (LINE_HEIGHT - 1 + rim(bounds).min(MOST_LIFT)) * scale,
        );
        let mut pen = Pen::new(frame, origin, scale);
        if let Some(message) = message.filter(|_| !matches!(self.showing(), Some(Trouble::Said(_))))
        {
            return draw_line(&mut pen, width, message.cut(width - 4).as_str());
        }
        let text = match self.showing() {
            Some(Trouble::Failure(phrase)) => pen.words().line(*phrase),
            Some(Trouble::Damaged(name)) => pen.words().with(Phrase::Damaged, &[name]),
            Some(Trouble::Refused(text) | Trouble::Said(text)) => Line::of(text),
            None if is_muted => return pen.say(2, 0, LABEL, Phrase::Muted),
            None => return,
        };
        let text = text.as_str();
        // A long notice is shown a line at a time.
        let lines = line_count(text, width - 4).clamp(1, NOTICE_LINES) as u32;
        let number = pen.frame.beat(self.shown.ticks(), NOTICE_TICKS / lines);
        let line = wrap(text, width - 4).nth(number as usize).unwrap_or("");
        draw_line(&mut pen, width, line);
    }
}

fn draw_line(pen: &mut Pen<'_, '_>, width: i32, text: &str) {
    pen.fill(
        Rect::new(0, 0, width + 1, LINE_HEIGHT + MOST_LIFT),
        Tone::Highlight,
    );
    pen.text(width / 2, 0, CHOSEN.centred(), &text);
}
