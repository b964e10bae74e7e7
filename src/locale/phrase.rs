//! The phrases, and a language as a value.

use super::format::Line;
use core::fmt::{Display, Write};

macro_rules! phrases {
    ($($id:ident $english:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($id),* }

        /// A line a phrase, in the order of [`Phrase`].
        const ENGLISH: &str = concat!($($english, "\n"),*);
        const PHRASES: usize = [$(Phrase::$id),*].len();
    };
}

phrases! {
    Tagline "a falling-block game",
    Classic "Classic",
    Matrix "Matrix",
    Table "Table",
    Marathon "Marathon",
    Sprint "Sprint",
    Ultra "Ultra",
    Retro "Retro",
    AboutClassic "Steady pace, a point a row",
    AboutMatrix "Classic, turning about a corner",
    AboutTable "Classic, with turns from a table",
    AboutEndless "Modern rules, without end",
    AboutMarathon "Clear {} lines as it speeds up",
    AboutSprint "Clear {} lines as fast as you can",
    AboutUltra "Score all you can in two minutes",
    AboutRetro "1989 console rules: no hold, no drop",

    Continue "Continue",
    HighScores "High scores",
    Settings "Settings",
    Help "Help",
    Quit "Quit",
    Resume "Resume",
    Restart "Restart",
    EndGame "End game",
    PlayAgain "Play again",
    WatchReplay "Watch replay",
    MainMenu "Menu",
    AboutContinue "Go on with your {} game",
    AboutScores "The top tens and their replays",
    AboutSettings "Handling, looks and keys",
    AboutHelp "The aim and the keys",
    AboutQuit "Close the game",
    ReplacesSave "Replaces your saved game",
    LevelN "level {}",
    Variant "variant",

    Score "Score",
    Best "Best",
    Level "Level",
    ToGo "To go",
    Lines "Lines",
    Time "Time",
    Hold "Hold",
    Next "Next",
    Danger "Danger",
    Paused "Paused",
    StillThere "Still there?",
    PressAButton "Press a button",
    PressAnyButton "Press any button",
    BackToBack "Back to back",
    MiniSpin "Mini T-spin",
    Spin "T-spin",
    Single "Single",
    Double "Double",
    Triple "Triple",
    Quad "Quad",
    PerfectClear "Perfect clear",
    ComboN "Combo\u{a0}{}",

    Finished "Finished",
    YouWin "You win",
    GameOver "Game over",
    TimeUp "Time up",
    Ended "Ended",
    PlaceN "Number {} in the top ten",
    PlaceNSaved "Number {} in the top ten, saved",
    NotRanked "Not ranked: the seed was chosen",
    OtherLetters "Please pick other letters",
    Pieces "Pieces",
    PiecesASecond "Pieces/s",
    BestCombo "Best combo",
    Singles "Singles",
    Doubles "Doubles",
    Triples "Triples",
    Quads "Quads",
    Spins "T-spins",
    Minis "Minis",
    Perfects "Perfect",
    Who "Who",
    Date "Date",
    NoScores "No scores yet. Be the first!",
    ReplayEnd "end",
    TickN "tick {}",

    HowToPlay "How to play",
    Aim "Fill a row to clear it. The game is over when the stack reaches the top.",
    HelpNote "Esc always pauses. Hold is for Marathon, Sprint and Ultra.",
    Move "Move",
    MoveLeft "Move left",
    MoveRight "Move right",
    MoveDown "Move down",
    Turn "Turn",
    TurnBack "Turn back",
    Drop "Drop",
    Pause "Pause",
    RetryRace "Retry a race",
    StickN "Stick {}",
    ButtonN "Button {}",
    ShortButtonN "Btn {}",

    Das "DAS",
    Arr "ARR",
    SoftDrop "Soft-drop",
    Ghost "Ghost",
    Effects "Effects",
    Patterns "Patterns",
    AboutDas "Wait before a held key repeats",
    AboutArr "Time between repeats; 0 is instant",
    AboutSoftDrop "Time a row takes with Down held",
    AboutGhost "Show where the piece will land",
    AboutEffects "Lock flash, drop trail, line clear",
    AboutPatterns "Mark each piece with a pattern",
    On "on",
    Off "off",
    NoKey "none",
    PressAKey "press a key",
    PressUpToN "Press up to {} keys",
    Clash "Clash: {} will be taken from {}",

    HintMove "move",
    HintDown "down",
    HintTurn "turn",
    HintDrop "drop",
    HintHold "hold",
    HintPause "pause",
    HintRetry "retry",
    HintPick "pick",
    HintOk "ok",
    HintPlay "play",
    HintBack "back",
    HintMenu "menu",
    HintChange "change",
    HintMode "mode",
    HintWatch "watch",
    HintLetter "letter",
    HintNext "next",
    HintInitials "initials",
    HintSkip "skip",
    HintDone "done",
    HintCancel "cancel",
    HintRebind "rebind",
    HintDefault "default",
    HintStep "step",
    HintSpeed "speed",
    HintSeek "5 s",
    HintLeapBack "-30 s",
    HintLeapOn "+30 s",

    CannotSave "Cannot save: the disk may be full or read-only",
    CannotSaveSettings "Cannot save the settings: their file may be read-only",
    CannotRecord "Cannot write the recording: the disk may be full",
}

/// One language.
pub struct Words {
    /// A line a phrase.
    text: &'static str,
    /// Where each line ends, after its line break.
    ends: [u16; PHRASES],
}

impl Words {
    pub fn english() -> Self {
        let mut ends = [0; PHRASES];
        for (end, (at, _)) in ends.iter_mut().zip(ENGLISH.match_indices('\n')) {
            *end = at as u16 + 1;
        }
        Self {
            text: ENGLISH,
            ends,
        }
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        let index = phrase as usize;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start.into()..usize::from(self.ends[index]) - 1]
    }

    /// In capitals.
    pub fn loud(&self, phrase: Phrase) -> Line {
        Line::of(&self.get(phrase)).upper()
    }

    /// With a value in place of each `{}`.
    pub fn with(&self, phrase: Phrase, values: &[&dyn Display]) -> Line {
        let mut line = Line::default();
        let mut values = values.iter();
        for part in self.get(phrase).split_inclusive("{}") {
            // An error only says that the line is full.
            let _ = match (part.strip_suffix("{}"), values.next()) {
                (Some(before), Some(value)) => write!(line, "{before}{value}"),
                _ => line.write_str(part),
            };
        }
        line
    }
}
