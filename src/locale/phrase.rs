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
    Endless "Endless",
    Sprint "Sprint",
    Ultra "Ultra",
    Retro "Retro",
    Dig "Dig",
    Practice "Practice",
    Versus "Versus",
    AboutVersus "Clear lines to send blocks to the other side. The last one standing wins.",
    AboutDig "A race! Dig through {} lines of grey blocks.",
    AboutPractice "Nothing falls by itself. Take pieces back, or ask for a hint.",
    AboutClassic "Calm and simple. Each line that you fill is a point.",
    AboutMatrix "Like Classic, but pieces start in the middle.",
    AboutTable "Like Matrix, but pieces turn in another way.",
    AboutMarathon "Clear {} lines while it gets faster and faster.",
    AboutEndless "It gets faster and never ends. How long can you last?",
    AboutSprint "A race! Clear {} lines as fast as you can.",
    AboutUltra "Score all that you can in two minutes.",
    AboutRetro "Hard, like the games of 1989. Clear four lines at once to score big.",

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
    MainMenu "Main menu",
    AboutContinue "Go on with your {} game, at {} points.",
    AboutScores "The ten best games of each kind, and their replays.",
    AboutSettings "Keys, sound and looks.",
    AboutHelp "How to play, and the keys.",
    AboutQuit "Close the game.",
    ReplacesSave "This ends your saved {} game, and keeps its score.",
    LevelN "level {}",
    NLines "{} lines",
    StyleN "style {}",
    BoardN "board {}",
    NSecondsARow "{} s a row",

    Score "Score",
    Best "Best",
    Level "Level",
    ToGo "To go",
    Lines "Lines",
    Time "Time",
    Hold "Hold",
    Next "Next",
    Danger "Danger",
    Hurry "Hurry!",
    Paused "Paused",
    AboutResume "Go on playing",
    AboutRestart "Keep the score, start again",
    AboutEnd "Keep the score and stop here",
    AboutLeaving "The game is kept for later",
    Replay "Replay",
    Demo "Demo",
    StillThere "Still there?",
    PressAButton "Press a button",
    PressAnyButton "Press any button",
    BackToBack "Back to back",
    Mini "Mini",
    Spin "T-spin",
    Single "Single",
    Double "Double",
    Triple "Triple",
    Quad "Quad",
    PerfectClear "Perfect clear",
    ComboN "Combo {}",
    Speed "Speed",
    Keys "Keys",
    Faults "Faults",
    Split "Split",
    Attack "Attack",
    ShorterWay "Shorter way",
    JustDrop "Just drop",
    HoldKey "Hold {}",
    TapKey "Tap {}",
    TimesN "{} x{}",
    Stuck "Stuck!",
    Muted "Sound is off",

    YouWin "You win",
    GameOver "Game over",
    TimeUp "Time up",
    NewRecord "New record",
    NumberN "Number {}!",
    NBetter "{} better than before",
    FirstScore "The first on the list",
    NBehind "{} behind the best",
    TiedWithBest "The same as the best",
    NLinesShort "{} lines to go",
    NoPoints "Clear a line to get on the list",
    NotRanked "Not ranked: the seed was chosen",
    NeverRanked "Practice is never ranked",
    Saved "saved",
    YourInitials "Your initials",
    OtherLetters "Pick other letters",
    TopTen "top ten",
    Statistics "statistics",
    Pieces "Pieces",
    PiecesASecond "Pieces/s",
    KeysAPiece "Keys a piece",
    AttackAMinute "Attack/min",
    You "You",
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
    Aim "Fill a line to clear it. The game is over when the stack reaches the top.",
    ShortAim "Fill a line to clear it",
    HelpNote "Hold keeps a piece for later, in games with a Hold box. Esc always pauses.",
    MoveLeft "Move left",
    MoveRight "Move right",
    MoveDown "Move down",
    Turn "Turn right",
    TurnBack "Turn left",
    Flip "Half turn",
    Undo "Undo",
    Redo "Redo",
    Hint "Hint",
    Drop "Drop",
    Pause "Pause",
    RetryRace "Retry a race",
    Mute "Mute",
    ButtonN "Button {}",
    ShortButtonN "Btn {}",
    Start "Start",

    Das "Slide wait (DAS)",
    Arr "Slide step (ARR)",
    SoftDrop "Soft drop",
    TryIt "Try it",
    Sound "Sound",
    Music "Music",
    Volume "Volume",
    Ghost "Ghost piece",
    Effects "Effects",
    Patterns "Patterns",
    Fullscreen "Full screen",
    Feedback "Live figures",
    DasCut "New piece waits",
    SoftDropCarry "Down carries on",
    SoftDropFirst "Fall into gaps",
    Irs "Turn early (IRS)",
    Ihs "Hold early (IHS)",
    AboutFeedback "Pieces a second, keys a piece, wasted keys and splits, while you play.",
    AboutDasCut "A held key waits this long, so that a new piece does not fly to the wall.",
    AboutSoftDropCarry "Turn it off, and a held Down will not slam the next piece.",
    AboutSoftDropFirst "With a soft drop of 0, a sliding piece never skips a gap.",
    AboutIrs "A turn key that you keep down turns the next piece too.",
    AboutIhs "The hold key, kept down, holds the next piece too.",
    AboutDas "How long you hold a key before the piece slides.",
    AboutArr "The time between steps of a slide. 0 goes straight to the wall.",
    AboutSoftDrop "The time that a row takes while you hold Down.",
    AboutTryIt "Hold ← or → to slide the piece.",
    AboutSound "All sound effects and music.",
    AboutMusic "Tunes while you play.",
    AboutVolume "How loud it is.",
    AboutGhost "Shows where the piece will land, in games with a Hold box.",
    AboutEffects "Flashes, bursts and all other motion.",
    AboutPatterns "Marks each piece, to tell them apart without colour.",
    AboutFullscreen "F11 does this too.",
    FromNextGame "This changes from your next game.",
    On "on",
    Off "off",
    Or "or",
    NoKey "none",
    PressAKey "press a key",
    Taken "{} was taken from {}.",

    HintMove "move",
    HintDown "down",
    HintTurn "turn",
    HintDrop "drop",
    HintHold "hold",
    HintPause "pause",
    HintRetry "retry",
    HintFlip "flip",
    HintUndo "undo",
    HintRedo "redo",
    HintHint "hint",
    HintTakeOver "try it",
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
    HintSkip "skip",
    HintCancel "cancel",
    HintSet "set",
    HintAdd "add",
    HintReset "reset",
    HintTry "try",
    HintStep "step",
    HintSpeed "speed",
    HintSeek "skip",
    HintLeapBack "-30 s",
    HintLeapOn "+30 s",

    CannotSave "Cannot save: disk full or read-only",
    CannotSaveSettings "Cannot save your settings",
    Damaged "Damaged, copy kept: {}",
    CannotRecord "Cannot write the recording",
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
