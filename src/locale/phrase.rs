//! The table of phrases.
//!
//! To add a phrase, give it a row here and a line in each file of `docs/languages`.

use crate::text::same;

/// The room of a sentence that may take two lines of a page.
const TWO_LINES: u8 = 76;

/// One row of the table.
pub struct PhraseSpec {
    /// Its name in a phrase file. A released name never changes.
    pub name: &'static str,
    /// The most Latin letters that fit where it is shown.
    pub room: u8,
    /// Each `{}` stands for a number or a name.
    pub english: &'static str,
}

macro_rules! phrases {
    ($($id:ident: $name:literal, $room:expr, $english:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($id),* }

        impl Phrase {
            pub const ALL: &[Self] = &[$(Self::$id),*];
        }

        static SPECS: &[PhraseSpec] = &[$(PhraseSpec { name: $name, room: $room, english: $english }),*];
    };
}

impl Phrase {
    pub fn spec(self) -> &'static PhraseSpec {
        &SPECS[self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|phrase| same(name, phrase.spec().name))
    }
}

phrases! {
    // The game and its modes.
    LanguageName: "language-name", 10, "English";
    Tagline: "tagline", 38, "a falling-block game";
    Classic: "classic", 9, "Classic";
    Matrix: "matrix", 9, "Matrix";
    Table: "table", 9, "Table";
    Marathon: "marathon", 9, "Marathon";
    Endless: "endless", 9, "Endless";
    Sprint: "sprint", 8, "Sprint";
    Ultra: "ultra", 9, "Ultra";
    Retro: "retro", 9, "Retro";
    Dig: "dig", 8, "Dig";
    Practice: "practice", 9, "Practice";
    Versus: "versus", 9, "Versus";
    AboutVersus: "about-versus", TWO_LINES, "Beat the bot! Clear lines to send blocks to the other side.";
    AboutDig: "about-dig", TWO_LINES, "A race! Dig through {} lines of grey blocks.";
    AboutPractice: "about-practice", TWO_LINES, "Nothing falls by itself. Take pieces back, or ask for a hint.";
    AboutClassic: "about-classic", TWO_LINES, "Calm and simple. Each line that you fill is a point.";
    AboutMatrix: "about-matrix", TWO_LINES, "Like Classic, but pieces start in the middle.";
    AboutTable: "about-table", TWO_LINES, "Like Matrix, but pieces turn in another way.";
    AboutMarathon: "about-marathon", TWO_LINES, "Clear {} lines while it gets faster and faster.";
    AboutEndless: "about-endless", TWO_LINES, "It gets faster and never ends. How long can you last?";
    AboutSprint: "about-sprint", TWO_LINES, "A race! Clear {} lines as fast as you can.";
    AboutUltra: "about-ultra", TWO_LINES, "Score all that you can in two minutes.";
    AboutRetro: "about-retro", TWO_LINES, "Hard, like the games of 1989. Clear four lines at once to score big.";

    // The title and the menus.
    Continue: "continue", 9, "Continue";
    HighScores: "high-scores", 19, "High scores";
    Settings: "settings", 11, "Settings";
    Help: "help", 19, "Help";
    Quit: "quit", 11, "Quit";
    Language: "language", 8, "Language";
    Resume: "resume", 11, "Resume";
    Restart: "restart", 11, "Restart";
    EndGame: "end-game", 11, "End game";
    PlayAgain: "play-again", 14, "Play again";
    WatchReplay: "watch-replay", 14, "Watch replay";
    MainMenu: "main-menu", 11, "Main menu";
    AboutContinue: "about-continue", TWO_LINES, "Go on with your {} game, at {} points.";
    AboutScores: "about-scores", TWO_LINES, "The ten best games of each kind, and their replays.";
    AboutSettings: "about-settings", TWO_LINES, "Keys, sound and looks.";
    AboutHelp: "about-help", TWO_LINES, "How to play, and the keys.";
    AboutQuit: "about-quit", TWO_LINES, "Close the game.";
    ReplacesSave: "replaces-save", TWO_LINES, "This ends your saved {} game, and keeps its score.";
    Position: "position", 9, "Position";
    ReplacesPosition: "replaces-position", 60, "Once more, and this replaces your saved position.";
    LevelN: "level-n", 9, "level {}";
    NLines: "n-lines", 9, "{} lines";
    StyleN: "style-n", 10, "style {}";
    BoardN: "board-n", 10, "board {}";
    NSecondsARow: "n-seconds-a-row", 16, "{} s a row";

    // In play.
    Score: "score", 6, "Score";
    Best: "best", 6, "Best";
    Level: "level", 7, "Level";
    ToGo: "to-go", 7, "To go";
    Lines: "lines", 6, "Lines";
    Time: "time", 7, "Time";
    Hold: "hold", 5, "Hold";
    Next: "next", 5, "Next";
    Danger: "danger", 10, "Danger";
    Hurry: "hurry", 10, "Hurry!";
    Paused: "paused", 7, "Paused";
    AboutResume: "about-resume", 30, "Go on playing";
    AboutRestart: "about-restart", 30, "Keep the score, start again";
    AboutEnd: "about-end", 30, "Keep the score and stop here";
    AboutLeaving: "about-leaving", 30, "The game is kept for later";
    Replay: "replay", 8, "Replay";
    Demo: "demo", 8, "Demo";
    StillThere: "still-there", 15, "Still there?";
    PressAButton: "press-a-button", 15, "Press a button";
    PressAnyButton: "press-any-button", 38, "Press any button";
    TouchToPlay: "touch-to-play", 38, "Touch to play";
    TouchTheScreen: "touch-the-screen", 15, "Touch anywhere";
    TapToPlay: "tap-to-play", 38, "Tap a game to play it";
    Drag: "drag", 8, "Drag";
    Tap: "tap", 8, "Tap";
    Flick: "flick", 8, "Flick";
    BackToBack: "back-to-back", 16, "Back to back";
    Mini: "mini", 16, "Mini";
    Spin: "spin", 16, "T-spin";
    Single: "single", 16, "Single";
    Double: "double", 16, "Double";
    Triple: "triple", 16, "Triple";
    Quad: "quad", 16, "Quad";
    PerfectClear: "perfect-clear", 16, "Perfect clear";
    ComboN: "combo-n", 16, "Combo {}";
    Speed: "speed", 6, "Speed";
    Keys: "keys", 6, "Keys";
    Faults: "faults", 6, "Faults";
    Split: "split", 7, "Split";
    Attack: "attack", 7, "Attack";
    ShorterWay: "shorter-way", 16, "Shorter way";
    JustDrop: "just-drop", 16, "Just drop";
    HoldKey: "hold-key", 16, "Hold {}";
    TapKey: "tap-key", 16, "Tap {}";
    TimesN: "times-n", 16, "{} x{}";
    Stuck: "stuck", 7, "Stuck!";
    Muted: "muted", 38, "Sound is off";

    // Results and scores.
    YouWin: "you-win", 18, "You win";
    GameOver: "game-over", 18, "Game over";
    TimeUp: "time-up", 18, "Time up";
    NewRecord: "new-record", 18, "New record";
    NumberN: "number-n", 18, "Number {}!";
    BestToday: "best-today", 16, "Best today";
    NumberNToday: "number-n-today", 16, "No. {} today";
    AllTime: "all-time", 12, "All time";
    Today: "today", 7, "Today";
    NBetter: "n-better", 30, "{} better than before";
    FirstScore: "first-score", 38, "The first on the list";
    NBehind: "n-behind", 30, "{} behind the best";
    TiedWithBest: "tied-with-best", 38, "The same as the best";
    NLinesShort: "n-lines-short", 30, "{} lines to go";
    NoPoints: "no-points", 38, "Clear a line to get on the list";
    NotRanked: "not-ranked", 38, "Not ranked: the seed was chosen";
    NeverRanked: "never-ranked", 38, "Practice is never ranked";
    Saved: "saved", 10, "saved";
    YourInitials: "your-initials", 24, "Your initials";
    OtherLetters: "other-letters", 24, "Pick other letters";
    TopTen: "top-ten", 12, "top ten";
    Statistics: "statistics", 12, "statistics";
    Pieces: "pieces", 7, "Pieces";
    PiecesASecond: "pieces-a-second", 12, "Pieces/s";
    KeysAPiece: "keys-a-piece", 12, "Keys a piece";
    AttackAMinute: "attack-a-minute", 12, "Attack/min";
    You: "you", 6, "You";
    BestCombo: "best-combo", 10, "Best combo";
    Singles: "singles", 10, "Singles";
    Doubles: "doubles", 10, "Doubles";
    Triples: "triples", 10, "Triples";
    Quads: "quads", 7, "Quads";
    Spins: "spins", 10, "T-spins";
    Minis: "minis", 10, "Minis";
    Perfects: "perfects", 10, "Perfect";
    Who: "who", 7, "Who";
    Date: "date", 10, "Date";
    NoScores: "no-scores", 30, "No scores yet. Be the first!";
    ReplayEnd: "replay-end", 8, "end";
    TickN: "tick-n", 8, "tick {}";

    // Versus.
    Friend: "friend", 9, "friend";
    BotN: "bot-n", 9, "bot {}";
    PlayerN: "player-n", 10, "Player {}";
    ShortPlayerN: "short-player-n", 3, "P{}";
    AboutFriend: "about-friend", TWO_LINES, "Two players! Clear lines to send blocks to the other side.";
    TwoPlayers: "two-players", 19, "Two players";
    AboutTwoPlayers: "about-two-players", TWO_LINES, "The keys of both players, and the handling of the second.";
    PressToJoin: "press-to-join", 34, "Press a key to join";
    PressButtonToJoin: "press-button-to-join", 34, "Press a button to join";
    Ready: "ready", 8, "Ready";
    Pad: "pad", 7, "pad";
    FirstToN: "first-to-n", 38, "Rounds to win: {}";
    OrAPad: "or-a-pad", 38, "A gamepad can join too.";
    StartingInN: "starting-in-n", 38, "Starting in {}";
    BotJoinsInN: "bot-joins-in-n", 38, "The bot joins in {}";
    Sent: "sent", 5, "Sent";
    Winner: "winner", 8, "Winner";
    Loser: "loser", 8, "Out";
    Draw: "draw", 8, "Draw";
    NameWins: "name-wins", 20, "{} wins";
    Rematch: "rematch", 14, "Rematch";
    Dug: "dug", 12, "Dug";
    AboutRestartMatch: "about-restart-match", 30, "Start the match again";
    AboutEndMatch: "about-end-match", 30, "The match ends here";

    // Help, and the names of the actions.
    HowToPlay: "how-to-play", 19, "How to play";
    Aim: "aim", TWO_LINES, "Fill a line to clear it. The game is over when the stack reaches the top.";
    ShortAim: "short-aim", 38, "Fill a line to clear it";
    HelpNote: "help-note", TWO_LINES, "Hold keeps a piece for later, in games with a Hold box. Esc always pauses.";
    MoveLeft: "move-left", 15, "Move left";
    MoveRight: "move-right", 15, "Move right";
    MoveDown: "move-down", 15, "Move down";
    Turn: "turn", 15, "Turn right";
    TurnBack: "turn-back", 15, "Turn left";
    Flip: "flip", 15, "Half turn";
    Undo: "undo", 15, "Undo";
    Redo: "redo", 15, "Redo";
    Hint: "hint", 15, "Hint";
    Drop: "drop", 15, "Drop";
    Pause: "pause", 15, "Pause";
    RetryRace: "retry-race", 15, "Retry a race";
    Mute: "mute", 15, "Mute";
    ButtonN: "button-n", 10, "Button {}";
    ShortButtonN: "short-button-n", 6, "Btn {}";
    Start: "start", 6, "Start";

    // The settings screen.
    Das: "das", 21, "Slide wait (DAS)";
    Arr: "arr", 21, "Slide step (ARR)";
    SoftDrop: "soft-drop", 21, "Soft drop";
    TryIt: "try-it", 10, "Try it";
    Sound: "sound", 21, "Sound";
    Music: "music", 21, "Music";
    Volume: "volume", 21, "Volume";
    Ghost: "ghost", 21, "Ghost piece";
    Effects: "effects", 21, "Effects";
    Patterns: "patterns", 21, "Patterns";
    Theme: "theme", 16, "Colours";
    ThemeDark: "theme-dark", 16, "dark";
    ThemeLight: "theme-light", 16, "light";
    ThemeSunset: "theme-sunset", 16, "sunset";
    ThemeHighContrast: "theme-high-contrast", 16, "high contrast";
    ThemeColourBlind: "theme-colour-blind", 16, "colour-blind";
    Fullscreen: "fullscreen", 21, "Full screen";
    Feedback: "feedback", 21, "Live figures";
    DasCut: "das-cut", 21, "New piece waits";
    SoftDropCarry: "soft-drop-carry", 21, "Down carries on";
    SoftDropFirst: "soft-drop-first", 21, "Fall into gaps";
    Irs: "irs", 21, "Turn early (IRS)";
    Ihs: "ihs", 21, "Hold early (IHS)";
    AboutFeedback: "about-feedback", TWO_LINES, "Pieces a second, keys a piece, wasted keys and splits, while you play.";
    AboutDasCut: "about-das-cut", TWO_LINES, "A held key waits this long, so that a new piece does not fly to the wall.";
    AboutSoftDropCarry: "about-soft-drop-carry", TWO_LINES, "Turn it off, and a held Down will not slam the next piece.";
    AboutSoftDropFirst: "about-soft-drop-first", TWO_LINES, "With a soft drop of 0, a sliding piece never skips a gap.";
    AboutIrs: "about-irs", TWO_LINES, "A turn key that you keep down turns the next piece too.";
    AboutIhs: "about-ihs", TWO_LINES, "The hold key, kept down, holds the next piece too.";
    AboutDas: "about-das", TWO_LINES, "How long you hold a key before the piece slides.";
    AboutArr: "about-arr", TWO_LINES, "The time between steps of a slide. 0 goes straight to the wall.";
    AboutSoftDrop: "about-soft-drop", TWO_LINES, "The time that a row takes while you hold Down.";
    AboutTryIt: "about-try-it", TWO_LINES, "Hold ← or → to slide the piece.";
    AboutSound: "about-sound", TWO_LINES, "All sound effects and music.";
    AboutMusic: "about-music", TWO_LINES, "Tunes while you play.";
    AboutVolume: "about-volume", TWO_LINES, "How loud it is.";
    AboutGhost: "about-ghost", TWO_LINES, "Shows where the piece will land, in games with a Hold box.";
    AboutEffects: "about-effects", TWO_LINES, "Flashes, bursts and all other motion.";
    AboutPatterns: "about-patterns", TWO_LINES, "Marks each piece, to tell them apart without colour.";
    AboutTheme: "about-theme", TWO_LINES, "The colours of the whole game.";
    AboutLanguage: "about-language", TWO_LINES, "The language of the whole game.";
    AboutFullscreen: "about-fullscreen", TWO_LINES, "F11 does this too.";
    FromNextGame: "from-next-game", TWO_LINES, "This changes from your next game.";
    NMilliseconds: "n-milliseconds", 7, "{} ms";
    NPercent: "n-percent", 7, "{} %";
    On: "on", 7, "on";
    Off: "off", 7, "off";
    Or: "or", 4, "or";
    NoKey: "no-key", 16, "none";
    PressAKey: "press-a-key", 16, "press a key";
    Taken: "taken", TWO_LINES, "{} was taken from {}.";

    // Key caps.
    KeyEnter: "key-enter", 6, "Enter";
    KeyEscape: "key-escape", 6, "Esc";
    KeySpace: "key-space", 6, "Space";
    KeyTab: "key-tab", 6, "Tab";
    KeyBackspace: "key-backspace", 6, "Bksp";
    KeyInsert: "key-insert", 6, "Ins";
    KeyDelete: "key-delete", 6, "Del";
    KeyHome: "key-home", 6, "Home";
    KeyEnd: "key-end", 6, "End";
    KeyPageUp: "key-page-up", 6, "PgUp";
    KeyPageDown: "key-page-down", 6, "PgDn";
    KeyShift: "key-shift", 6, "Shift";
    KeyCtrl: "key-ctrl", 6, "Ctrl";
    KeyAlt: "key-alt", 6, "Alt";
    KeyOnLeft: "key-on-left", 5, "L{}";
    KeyOnRight: "key-on-right", 5, "R{}";
    KeyNumpad: "key-numpad", 8, "Num{}";
    KeyPad: "key-pad", 8, "Pad{}";
    KeyLetters: "key-letters", 6, "A-Z";

    // The hints at the foot of a screen.
    HintMove: "hint-move", 10, "move";
    HintDown: "hint-down", 10, "down";
    HintTurn: "hint-turn", 10, "turn";
    HintDrop: "hint-drop", 10, "drop";
    HintHold: "hint-hold", 10, "hold";
    HintPause: "hint-pause", 10, "pause";
    HintRetry: "hint-retry", 10, "retry";
    HintFlip: "hint-flip", 10, "flip";
    HintUndo: "hint-undo", 10, "undo";
    HintRedo: "hint-redo", 10, "redo";
    HintHint: "hint-hint", 10, "hint";
    HintKeys: "hint-keys", 10, "keys";
    HintPlayBot: "hint-play-bot", 16, "play the bot";
    HintTakeOver: "hint-take-over", 10, "try it";
    HintPick: "hint-pick", 10, "pick";
    HintOk: "hint-ok", 10, "ok";
    HintPlay: "hint-play", 10, "play";
    HintBack: "hint-back", 10, "back";
    HintMenu: "hint-menu", 10, "menu";
    HintChange: "hint-change", 10, "change";
    HintMode: "hint-mode", 10, "mode";
    HintWatch: "hint-watch", 10, "watch";
    HintLetter: "hint-letter", 10, "letter";
    HintNext: "hint-next", 10, "next";
    HintSkip: "hint-skip", 10, "skip";
    HintCancel: "hint-cancel", 10, "cancel";
    HintSet: "hint-set", 10, "set";
    HintAdd: "hint-add", 10, "add";
    HintReset: "hint-reset", 10, "reset";
    HintTry: "hint-try", 10, "try";
    HintStep: "hint-step", 10, "step";
    HintSpeed: "hint-speed", 10, "speed";
    HintSeek: "hint-seek", 10, "skip";
    HintLeapBack: "hint-leap-back", 10, "-30 s";
    HintLeapOn: "hint-leap-on", 10, "+30 s";

    // Notices.
    CannotSave: "cannot-save", TWO_LINES, "Cannot save: disk full or read-only";
    CannotSaveSettings: "cannot-save-settings", TWO_LINES, "Cannot save your settings";
    Damaged: "damaged", TWO_LINES, "Damaged, copy kept: {}";
    CannotRecord: "cannot-record", TWO_LINES, "Cannot write the recording";
}
