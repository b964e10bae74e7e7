//! A replay, and adding to it.

use crate::game::{Button, Game, Handling, Setup, seconds};
use alloc::{boxed::Box, vec::Vec};

pub const FORMAT: &str = "replay";
/// The newest version of the format. Every older one is read too.
pub const VERSION: u64 = 3;
pub const MAX_DAYS: u32 = 30;
pub const MAX_TICKS: u64 = seconds(MAX_DAYS * 24 * 60 * 60) as u64;
/// This many steps and their pieces fit in a file that the reader takes. Changes of handling are
/// longer words, but far too rare to matter.
const MAX_STEPS: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Ticks(u32),
    Press(Button),
    /// A press of a direction that repeats with no first wait.
    Charged(Button),
    Release(Button),
    Garbage {
        rows: u8,
        hole: u8,
    },
    /// The other player topped out.
    Win,
    /// The player changed one setting of their handling.
    Set(Handling),
}

impl Step {
    /// Plays the step on `game`. A wait runs only one of its ticks.
    #[inline(always)] // Playback runs this for every step, and the shipped profile would not inline it.
    pub fn apply(self, game: &mut Game) {
        match self {
            Self::Ticks(_) => game.tick(),
            Self::Press(button) => game.press(button),
            Self::Charged(direction) => game.press_charged(direction),
            Self::Release(button) => game.release(button),
            Self::Garbage { rows, hole } => game.receive(rows.into(), hole.into()),
            Self::Win => game.win(),
            Self::Set(handling) => game.set_handling(handling),
        }
    }

    /// The first version of the format that has a word for this step.
    pub fn version(self) -> u64 {
        match self {
            Self::Set(_) => 3,
            Self::Charged(_) | Self::Press(Button::Flip) | Self::Release(Button::Flip) => 2,
            Self::Garbage { .. } | Self::Win => 2,
            Self::Ticks(_) | Self::Press(_) | Self::Release(_) => 1,
        }
    }
}

/// A recorded or hand-written game, in the plain-text replay format. It prints as its file, and a
/// [`Match`](crate::Match) records one.
///
/// It is also a short way to set up a board for a test, with some input:
///
/// ```
/// # use tetraframe::Replay;
/// let text = "tetraframe replay 1
///     mode classic
///     size 4x4
///     pieces OT
///     row ..XX
///     play drop";
/// let game = text.parse::<Replay>()?.play();
/// assert_eq!(game.stats().lines(), 1);
/// assert_eq!(game.to_string(), "....\nttt.\n.t..\nOO..\n");
/// # Ok::<(), tetraframe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Always passes [`Setup::check`].
    pub(crate) setup: Setup,
    pub(super) steps: Vec<Step>,
    /// The second player's side of a match. That side has no rival of its own.
    pub(crate) rival: Option<Box<Self>>,
    /// With recording off, the replay keeps its set-up but no steps, and never reaches a host.
    pub(crate) is_recording: bool,
}

impl Replay {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            setup,
            steps: Vec::new(),
            rival: None,
            is_recording: true,
        }
    }

    /// What its game starts from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The second player's side, if this is a round of `versus` that has one. Each side holds all
    /// that happened to it, and plays alone.
    pub fn rival(&self) -> Option<&Self> {
        self.rival.as_deref()
    }

    pub(crate) fn record(&mut self, step: Step) {
        match (self.steps.last_mut(), step) {
            _ if !self.is_recording => {}
            (Some(Step::Ticks(total)), Step::Ticks(more)) => *total += more,
            _ => self.steps.push(step),
        }
    }

    /// Whether `game`, which this records, must end here for the recording to stay readable.
    pub(crate) fn is_full(&self, game: &Game) -> bool {
        let sides = if game.rules().has_rival { 2 } else { 1 };
        self.steps.len() >= MAX_STEPS / sides || game.stats().ticks() >= MAX_TICKS - 1
    }

    pub(crate) fn has_input(&self) -> bool {
        self.steps
            .iter()
            .any(|step| !matches!(step, Step::Ticks(_) | Step::Set(_)))
    }

    /// Whether this setting has this value after the last step.
    pub(crate) fn ends_with_handling(&self, wanted: Handling) -> bool {
        let changes = self.steps.iter().filter_map(|&step| match step {
            Step::Set(handling) => Some(handling),
            _ => None,
        });
        let mut newest_first = changes.rev().chain(self.setup.handling());
        newest_first.find(|handling| handling.param == wanted.param) == Some(wanted)
    }

    /// Whether this is the game of `earlier`, at the same point or a later one.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        // Undo takes input back.
        self.is_at_or_past(earlier) || (self.has_deal_of(earlier) && self.setup.rules().has_undo)
    }

    fn has_deal_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.setup, &other.setup);
        (ours.mode, ours.seed, &ours.rows) == (theirs.mode, theirs.seed, &theirs.rows)
    }

    /// Whether it has all of `earlier`'s input.
    pub(crate) fn is_at_or_past(&self, earlier: &Self) -> bool {
        let same_input = match earlier.steps.split_last() {
            // The last wait may have grown since.
            Some((Step::Ticks(_), before)) => self.steps.starts_with(before),
            _ => self.steps.starts_with(&earlier.steps),
        };
        self.has_deal_of(earlier) && same_input
    }
}
