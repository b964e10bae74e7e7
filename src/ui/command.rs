use super::event::Reason;
use crate::bot::Level;
use crate::config::Setting;
use crate::game::Mode;

/// A game that the title offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub mode: Mode,
    /// Whether it is the mode with its goal taken away.
    pub is_endless: bool,
}

impl Offer {
    pub fn of(mode: Mode) -> Self {
        Self {
            mode,
            is_endless: false,
        }
    }
}

/// What a menu's row, a key or the passing of time asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Continue,
    Play(Offer),
    /// Against the bot, or by way of the join screen against a friend.
    Match(Option<Level>),
    /// The two on the join screen start.
    Joined,
    /// A round is over, and the match is not.
    EndRound,
    NextRound,
    Scores,
    Settings,
    /// Those of each of two players.
    PlayerSettings,
    Help,
    /// On to the next of the languages on offer.
    Language,
    /// One of them, counted from 0.
    Speak(usize),
    Quit,
    Pause,
    Resume,
    /// Gives up the game in progress for a new one.
    Restart,
    End(Reason),
    /// A new game, from the results.
    Again,
    Rematch,
    Watch,
    /// Plays on in practice from the replay's position.
    TakeOver,
    MainMenu,
    /// To the screen that this one was opened from.
    Back,
    /// Opens the replay of a place in a top ten, counted from 0.
    Place(usize),
    Setting(Setting),
    /// The row whose left and right steer a piece.
    TryHandling,
    Demo(Mode),
    Attract,
}
