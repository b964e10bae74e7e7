//! The one interface between the stack and a screen.

use super::menu::{Menu, Row};
use super::services::Services;
use crate::game::Setup;
use crate::input::Press;
use crate::locale::Line;
use crate::play::{Rival, Round, Seat};
use crate::replay::Replay;
use crate::storage::{Reason, Saved};
use crate::view::Frame;
use alloc::{boxed::Box, vec::Vec};
use core::panic::{RefUnwindSafe, UnwindSafe};

/// One thing that fills the window. Only `draw` must be written: with that alone, Escape goes back.
///
/// The bounds are those that [`App`](crate::App) promises.
pub trait Screen: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Draws the whole picture. It is called often, so it should not allocate.
    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services);

    /// The rows of its menu. They are asked for again after every input.
    fn rows(&self, _services: &Services) -> Vec<Row> {
        Vec::new()
    }

    fn input(&mut self, _input: Input, _menu: &mut Menu, _services: &mut Services) -> Command {
        Command::Pass
    }

    /// A sixtieth of a second has passed with this screen on top.
    fn tick(&mut self, _menu: &Menu, _services: &mut Services) -> Command {
        Command::Pass
    }

    /// How many ticks may pass before `tick` does anything, so that the host can sleep. `None` is for
    /// ever. What only moves in the picture tells the [`Frame`] instead.
    fn ticks_to_change(&self, _services: &Services) -> Option<u32> {
        None
    }

    /// Only a screen with a game on it has more to say than the default.
    fn status(&self, _services: &Services) -> ScreenStatus<'_> {
        ScreenStatus::default()
    }

    /// What it has to say in the status line.
    fn message(&self, _services: &Services) -> Option<Line> {
        None
    }

    /// Does a bot's work for the next tick, ahead of it.
    fn think(&mut self) {}
}

/// What a screen is told. Keys, sticks, fingers and the mouse all come as the same inputs.
pub enum Input {
    /// A key or a button went down. If the screen passes, the menu gets it.
    Pressed(Press),
    /// The row of this number was chosen, by a key or a tap.
    Chosen(usize),
    /// A row's dial was turned by -1 or 1.
    Turned { row: usize, step: i32 },
    /// The screen's [`Target::Own`](crate::input::Target::Own) of this number was tapped.
    OwnTarget(usize),
    /// A finger is `part` of the `whole` way along its [`Target::Slider`](crate::input::Target::Slider).
    Slid { part: i32, whole: i32 },
    /// Other keys are down than before.
    HeldChanged,
    /// The window has lost the keyboard, or a pad was pulled out.
    Interrupted,
    /// Storage has answered, or the host has changed a setting.
    Updated,
    /// Storage has read the replay that was asked for.
    Loaded(Box<Replay>),
    /// The host is ready for the save that [`Services::is_save_due`] asked for.
    Save,
    /// The screen is about to be closed, or the program to end. Whatever would be lost must be stored.
    Leaving(Reason),
}

/// What a screen answers.
pub enum Command {
    /// The screen has no use for the input.
    Pass,
    Done,
    /// Done, and a key that is held does it again.
    Repeat,
    /// Puts a screen on top of this one.
    Open(Box<dyn Screen>),
    /// Puts a screen in place of this one, which is not told that it is leaving.
    Swap(Box<dyn Screen>),
    /// Puts the viewer on top of this one.
    Watch(Box<Replay>),
    /// Goes to the screen that this one was opened from, or else to the title.
    Back,
    /// This and the next two close every screen first.
    Start(Start),
    /// To the title or, in a kiosk that has none, to rest.
    MainMenu,
    Quit,
}

/// A game for a person to play.
pub enum Start {
    /// With a fresh seed, unless the settings name one.
    Game(Setup),
    /// From a replay's header, with the player's own handling. Any input is raced or, in a puzzle, is
    /// the solution.
    Challenge(Box<Replay>),
    /// As a challenge with no input, but with the set-up's own handling.
    Exact(Setup),
    Save(Box<Saved>),
    Match(Rival),
}

impl Command {
    pub fn challenge(replay: Replay) -> Self {
        Self::Start(Start::Challenge(Box::new(replay)))
    }
}

/// All that the stack and the host know of a screen.
#[derive(Default)]
pub struct ScreenStatus<'a> {
    pub role: Role,
    /// The round being played, just finished, replayed or demonstrated.
    pub round: Option<&'a Round>,
    /// The recording that it races.
    pub pacer: Option<&'a Seat>,
    /// Whether that round's time runs.
    pub is_running: bool,
    /// The round's tick at which a kiosk ends it.
    pub limit_ticks: Option<u64>,
    /// Whether two people share the keyboard.
    pub is_for_two: bool,
    /// Whether top tens are on screen, which a kiosk then keeps up with what others store.
    pub shows_scores: bool,
}

impl<'a> ScreenStatus<'a> {
    /// The second board on screen.
    pub fn rival(&self) -> Option<&'a Seat> {
        self.round?.seats().get(1).or(self.pacer)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// The arrows move a cursor, as they do in a paused game too.
    #[default]
    Menu,
    /// The arrows steer a piece.
    Play,
    Replay,
    Demo,
    Attract,
}
