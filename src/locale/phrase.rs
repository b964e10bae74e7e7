//! The table of phrases.
//!
//! To add a phrase, give it a row here and a line in each file of `docs/languages`.

use crate::table::table;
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

const fn row(name: &'static str, room: u8, english: &'static str) -> PhraseSpec {
    PhraseSpec {
        name,
        room,
        english,
    }
}

impl Phrase {
    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|phrase| same(name, phrase.spec().name))
    }
}

table! {
    /// A phrase. Its row gives its name in a file, its room and its English.
    enum Phrase: PhraseSpec {
        // The game and its modes.
        LanguageName = row("language-name", 10, "English");
        Tagline = row("tagline", 38, "a falling-block game");
        Classic = row("classic", 9, "Classic");
        Matrix = row("matrix", 9, "Matrix");
        Table = row("table", 9, "Table");
        Marathon = row("marathon", 9, "Marathon");
        Endless = row("endless", 9, "Endless");
        Sprint = row("sprint", 8, "Sprint");
        Ultra = row("ultra", 9, "Ultra");
        Retro = row("retro", 9, "Retro");
        Dig = row("dig", 8, "Dig");
        Practice = row("practice", 9, "Practice");
        Versus = row("versus", 9, "Versus");
        Puzzle = row("puzzle", 9, "Puzzle");
        AboutVersus = row("about-versus", TWO_LINES, "Clear lines to send blocks to the bot. Bot 1 is easy, and bot 5 is hard.");
        AboutPuzzle = row("about-puzzle", TWO_LINES, "Do the task with the pieces that you are given.");
        AboutDig = row("about-dig", TWO_LINES, "A race! Dig through {} lines of grey blocks.");
        AboutPractice = row("about-practice", TWO_LINES, "Nothing falls by itself. Take pieces back, or ask for a hint.");
        AboutClassic = row("about-classic", TWO_LINES, "Calm and simple. Each line that you fill is a point.");
        AboutMatrix = row("about-matrix", TWO_LINES, "Like Classic, but pieces start in the middle.");
        AboutTable = row("about-table", TWO_LINES, "Like Matrix, but pieces turn in another way.");
        AboutMarathon = row("about-marathon", TWO_LINES, "Clear {} lines while it gets faster and faster.");
        AboutEndless = row("about-endless", TWO_LINES, "It gets faster and never ends. How long can you last?");
        AboutSprint = row("about-sprint", TWO_LINES, "A race! Clear {} lines as fast as you can.");
        AboutUltra = row("about-ultra", TWO_LINES, "Score all that you can in two minutes.");
        AboutRetro = row("about-retro", TWO_LINES, "Hard, like the games of 1989. Clear four lines at once to score big.");

        // The title and the menus.
        Continue = row("continue", 9, "Continue");
        HighScores = row("high-scores", 19, "High scores");
        Settings = row("settings", 11, "Settings");
        Help = row("help", 19, "Help");
        Quit = row("quit", 11, "Quit");
        Language = row("language", 8, "Language");
        Resume = row("resume", 11, "Resume");
        Restart = row("restart", 11, "Restart");
        EndGame = row("end-game", 11, "End game");
        PlayAgain = row("play-again", 14, "Play again");
        WatchReplay = row("watch-replay", 14, "Watch replay");
        MainMenu = row("main-menu", 11, "Main menu");
        AboutContinue = row("about-continue", TWO_LINES, "Go on with your {} game, at {} points.");
        AboutContinueRace = row("about-continue-race", TWO_LINES, "Go on with your {} game, with {} lines to go.");
        AboutScores = row("about-scores", TWO_LINES, "The ten best games of each kind, and their replays.");
        AboutSettings = row("about-settings", TWO_LINES, "Controls, sound and looks.");
        AboutHelp = row("about-help", TWO_LINES, "The rules and the controls.");
        AboutQuit = row("about-quit", TWO_LINES, "Close the game.");
        Daily = row("daily", 9, "Daily");
        AboutDaily = row("about-daily", TWO_LINES, "Today's {} has the same pieces for everyone. Play on many days in a row!");
        DayN = row("day-n", 8, "day {}");
        Learn = row("learn", 18, "Learn");
        AboutLearn = row("about-learn", TWO_LINES, "Small puzzles, from your first move to T-spins.");
        Progress = row("progress", 18, "Progress");
        AboutProgress = row("about-progress", TWO_LINES, "Your history, your last game, and the games that you kept.");
        PlayGame = row("play-game", 18, "Play {}");
        ModernGames = row("modern-games", 18, "Modern games");
        ClassicGames = row("classic-games", 18, "Classic games");
        StartLevel = row("start-level", 16, "Start level");
        AboutStartLevel = row("about-start-level", TWO_LINES, "Where {} begins. A higher level is faster, and scores more.");
        BestN = row("best-n", 8, "best {}");
        ReplacesSave = row("replaces-save", TWO_LINES, "This ends your saved {} game, and keeps its score.");
        FirstPieceEndsSave = row("first-piece-ends-save", 38, "Landing a piece ends your saved game");
        Position = row("position", 9, "Position");
        LevelN = row("level-n", 9, "level {}");
        NLines = row("n-lines", 9, "{} lines");
        // No longer shown, but a released phrase file may name it.
        StyleN = row("style-n", 10, "style {}");
        BoardN = row("board-n", 10, "board {}");
        NSecondsARow = row("n-seconds-a-row", 16, "{} s a row");

        // In play.
        Score = row("score", 6, "Score");
        Best = row("best", 6, "Best");
        Level = row("level", 7, "Level");
        ToGo = row("to-go", 7, "To go");
        Lines = row("lines", 6, "Lines");
        Time = row("time", 7, "Time");
        Hold = row("hold", 5, "Hold");
        Next = row("next", 5, "Next");
        Danger = row("danger", 10, "Danger");
        Hurry = row("hurry", 10, "Hurry!");
        Paused = row("paused", 7, "Paused");
        AboutResume = row("about-resume", 30, "Go on playing");
        AboutRestart = row("about-restart", 30, "Keep the score, start again");
        AboutEnd = row("about-end", 30, "Keep the score and stop here");
        AboutLeaving = row("about-leaving", 30, "The game is kept for later");
        AboutRestartUnranked = row("about-restart-unranked", 30, "Give up and start again");
        AboutEndUnranked = row("about-end-unranked", 30, "Stop here, with no score kept");
        AboutLeavingUnstored = row("about-leaving-unstored", 30, "Kept only until you close it");
        Sure = row("sure", 7, "Sure?");
        AgainToRestart = row("again-to-restart", 32, "{} again starts a new game");
        HasNoKey = row("has-no-key", 22, "{} has no key");
        SwipeUp = row("swipe-up", 8, "Swipe ↑");
        Replay = row("replay", 8, "Replay");
        Demo = row("demo", 8, "Demo");
        StillThere = row("still-there", 15, "Still there?");
        PressAButton = row("press-a-button", 15, "Press a button");
        PressAnyButton = row("press-any-button", 38, "Press any button");
        TouchToPlay = row("touch-to-play", 38, "Touch to play");
        TouchTheScreen = row("touch-the-screen", 15, "Touch anywhere");
        TapToPlay = row("tap-to-play", 38, "Tap a game to play it");
        Drag = row("drag", 8, "Drag");
        Tap = row("tap", 8, "Tap");
        Click = row("click", 8, "Click");
        Flick = row("flick", 8, "Flick ↓");
        BackToBack = row("back-to-back", 16, "Back to back");
        Mini = row("mini", 16, "Mini");
        Spin = row("spin", 16, "T-spin");
        Single = row("single", 16, "Single");
        Double = row("double", 16, "Double");
        Triple = row("triple", 16, "Triple");
        Quad = row("quad", 16, "Quad");
        PerfectClear = row("perfect-clear", 16, "Perfect clear");
        ComboN = row("combo-n", 16, "Combo {}");
        Speed = row("speed", 6, "Speed");
        Keys = row("keys", 6, "Keys");
        Faults = row("faults", 6, "Faults");
        Split = row("split", 7, "Split");
        Attack = row("attack", 7, "Attack");
        ShorterWay = row("shorter-way", 16, "Shorter way");
        JustDrop = row("just-drop", 16, "Just drop");
        HoldKey = row("hold-key", 16, "Hold {}");
        TapKey = row("tap-key", 16, "Tap {}");
        TimesN = row("times-n", 16, "{} x{}");
        Stuck = row("stuck", 7, "Stuck!");
        Muted = row("muted", 38, "Sound is off");

        // Results and scores.
        YouWin = row("you-win", 18, "You win");
        GameOver = row("game-over", 18, "Game over");
        TimeUp = row("time-up", 18, "Time up");
        NewRecord = row("new-record", 18, "New record");
        NumberN = row("number-n", 18, "Number {}!");
        BestToday = row("best-today", 16, "Best today");
        NumberNToday = row("number-n-today", 16, "No. {} today");
        AllTime = row("all-time", 12, "All time");
        Today = row("today", 7, "Today");
        NBetter = row("n-better", 30, "{} better than before");
        FirstScore = row("first-score", 38, "The first on the list");
        NBehind = row("n-behind", 30, "{} behind the best");
        TiedWithBest = row("tied-with-best", 38, "The same as the best");
        NLinesShort = row("n-lines-short", 30, "{} lines to go");
        NoPoints = row("no-points", 38, "Clear a line to get on the list");
        NotRanked = row("not-ranked", 38, "Not ranked: it began from a position");
        NeverRanked = row("never-ranked", 38, "Practice is never ranked");
        Saved = row("saved", 10, "saved");
        YourInitials = row("your-initials", 24, "Your initials");
        Initials = row("initials", 10, "Initials");
        NOfNLines = row("n-of-n-lines", 12, "{}/{} lines");
        OtherLetters = row("other-letters", 24, "Pick other letters");
        TopTen = row("top-ten", 12, "top ten");
        Statistics = row("statistics", 12, "statistics");
        Pieces = row("pieces", 7, "Pieces");
        PiecesASecond = row("pieces-a-second", 12, "Pieces/s");
        KeysAPiece = row("keys-a-piece", 12, "Keys a piece");
        AttackAMinute = row("attack-a-minute", 12, "Attack/min");
        You = row("you", 6, "You");
        BestCombo = row("best-combo", 10, "Best combo");
        Singles = row("singles", 10, "Singles");
        Doubles = row("doubles", 10, "Doubles");
        Triples = row("triples", 10, "Triples");
        Quads = row("quads", 7, "Quads");
        Spins = row("spins", 10, "T-spins");
        Minis = row("minis", 10, "Minis");
        Perfects = row("perfects", 10, "Perfect");
        Who = row("who", 7, "Who");
        Date = row("date", 10, "Date");
        NoScores = row("no-scores", 30, "No scores yet. Be the first!");
        PickToWatch = row("pick-to-watch", 26, "Pick a game to watch it");
        ReplayEnd = row("replay-end", 8, "end");
        TickN = row("tick-n", 8, "tick {}");

        // Races, puzzles, kept games and the history.
        SeedN = row("seed-n", 12, "seed {}");
        RaceIt = row("race-it", 8, "Race it");
        AboutRaceIt = row("about-race-it", TWO_LINES, "Play the same pieces, with this game beside you.");
        RaceBest = row("race-best", 14, "Race the best");
        PlayIt = row("play-it", 14, "Play it");
        AboutPlayIt = row("about-play-it", TWO_LINES, "Start from this board, with these pieces.");
        AboutTakeOver = row("about-take-over", TWO_LINES, "Play on from this moment, in practice.");
        Ahead = row("ahead", 6, "Ahead");
        Behind = row("behind", 6, "Behind");
        ToBeat = row("to-beat", 6, "Beat");
        ReplayWins = row("replay-wins", 18, "Replay wins");
        NAheadOfReplay = row("n-ahead-of-replay", 28, "{} ahead of the replay");
        NBehindReplay = row("n-behind-replay", 28, "{} behind the replay");
        Solved = row("solved", 18, "Solved!");
        NotYet = row("not-yet", 7, "Not yet");
        InARow = row("in-a-row", 10, "In a row");
        Solution = row("solution", 11, "Solution");
        AboutSolution = row("about-solution", 30, "Watch how it is done");
        Lessons = row("lessons", 14, "Lessons");
        NextLesson = row("next-lesson", 14, "Next lesson");
        NextBot = row("next-bot", 14, "Next bot");
        WonNLostN = row("won-n-lost-n", 24, "won {}, lost {}");
        ThisGame = row("this-game", 19, "This game");
        Keep = row("keep", 14, "Keep");
        KeepOrSend = row("keep-or-send", 14, "Keep or send");
        AboutKeep = row("about-keep", TWO_LINES, "You will find it under Progress, in Kept games.");
        StopKeeping = row("stop-keeping", 20, "Stop keeping");
        KeepBoard = row("keep-board", 11, "Keep board");
        AboutKeepBoard = row("about-keep-board", 30, "Keep it as a challenge");
        Round = row("round", 14, "Round");
        RoundN = row("round-n", 10, "round {}");
        Download = row("download", 20, "Download");
        AboutDownload = row("about-download", TWO_LINES, "A file that any copy of the game can open.");
        CopyLink = row("copy-link", 20, "Copy link");
        AboutCopyLink = row("about-copy-link", TWO_LINES, "The link holds the whole game. Send it to a friend.");
        LinkCopied = row("link-copied", 38, "The link is copied");
        TooLongForLink = row("too-long-for-link", 38, "Too long for a link: download it");
        History = row("history", 19, "History");
        AboutHistory = row("about-history", TWO_LINES, "Your latest games, averages and totals, for each kind of game.");
        NoHistory = row("no-history", TWO_LINES, "Finish a game, and it will be here.");
        LastN = row("last-n", 12, "Last {}");
        Games = row("games", 12, "Games");
        MostSent = row("most-sent", 12, "Most sent");
        WonLost = row("won-lost", 12, "Won–lost");
        LastGame = row("last-game", 19, "Last game");
        AboutLastGame = row("about-last-game", TWO_LINES, "Watch the game that you last finished.");
        KeptGames = row("kept-games", 19, "Kept games");
        AboutKeptGames = row("about-kept-games", TWO_LINES, "Watch, race or send the games that you kept.");
        NoKeptGames = row("no-kept-games", TWO_LINES, "After a game, choose Keep, and it will be here.");
        OpenFile = row("open-file", 19, "Open a file");
        AboutOpenFile = row("about-open-file", TWO_LINES, "A replay or a puzzle, your own or a friend's.");
        BackUp = row("back-up", 19, "Back up");
        AboutBackUp = row("about-back-up", TWO_LINES, "One file with all your scores, games and settings.");
        Restore = row("restore", 19, "Restore");
        AboutRestore = row("about-restore", TWO_LINES, "Adds a backup to what is here. Nothing is replaced.");
        Restored = row("restored", 38, "The backup has been added");

        // Versus.
        Friend = row("friend", 9, "friend");
        BotN = row("bot-n", 9, "bot {}");
        PlayerN = row("player-n", 10, "Player {}");
        ShortPlayerN = row("short-player-n", 3, "P{}");
        AboutFriend = row("about-friend", TWO_LINES, "Two players! Clear lines to send blocks to the other side.");
        TwoPlayers = row("two-players", 19, "Two players");
        AboutTwoPlayers = row("about-two-players", TWO_LINES, "The keys of two players at one keyboard.");
        PressToJoin = row("press-to-join", 34, "Press a key to join");
        PressButtonToJoin = row("press-button-to-join", 34, "Press a button to join");
        Ready = row("ready", 8, "Ready");
        Pad = row("pad", 7, "pad");
        FirstToN = row("first-to-n", 38, "Rounds to win: {}");
        OrAPad = row("or-a-pad", 38, "A gamepad can join too.");
        StartingInN = row("starting-in-n", 38, "Starting in {}");
        BotJoinsInN = row("bot-joins-in-n", 38, "The bot joins in {}");
        Sent = row("sent", 5, "Sent");
        ShortBackToBack = row("short-back-to-back", 5, "B2B");
        Winner = row("winner", 8, "Winner");
        Loser = row("loser", 8, "Out");
        Draw = row("draw", 8, "Draw");
        NameWins = row("name-wins", 20, "{} wins");
        Rematch = row("rematch", 14, "Rematch");
        Dug = row("dug", 12, "Dug");
        AboutRestartMatch = row("about-restart-match", 30, "Start the match again");
        AboutEndMatch = row("about-end-match", 30, "The match ends here");

        // Help, and the names of the actions.
        HowToPlay = row("how-to-play", 19, "How to play");
        Aim = row("aim", TWO_LINES, "Fill a line to clear it. The game is over when the stack reaches the top.");
        ShortAim = row("short-aim", 38, "Fill a line to clear it");
        HelpNote = row("help-note", TWO_LINES, "Hold keeps a piece for later, in games with a Hold box. Esc always pauses.");
        HelpNoteHold = row("help-note-hold", TWO_LINES, "Hold keeps a piece for later, in games with a Hold box.");
        HelpNoteTouch = row("help-note-touch", TWO_LINES, "Hold keeps a piece for later. Settings has buttons for your thumbs.");
        Move = row("move", 15, "Move");
        DragSideways = row("drag-sideways", 20, "Drag sideways");
        TapOnLeft = row("tap-on-left", 20, "Tap the left edge");
        ClickOnLeft = row("click-on-left", 20, "Click the left edge");
        DragDown = row("drag-down", 20, "Drag down");
        FlickDown = row("flick-down", 20, "Flick down");
        FlickUp = row("flick-up", 20, "Swipe up");
        MoveLeft = row("move-left", 15, "Move left");
        MoveRight = row("move-right", 15, "Move right");
        MoveDown = row("move-down", 15, "Move down");
        Turn = row("turn", 15, "Turn right");
        TurnBack = row("turn-back", 15, "Turn left");
        Flip = row("flip", 15, "Half turn");
        Undo = row("undo", 15, "Undo");
        Redo = row("redo", 15, "Redo");
        Hint = row("hint", 15, "Hint");
        Drop = row("drop", 15, "Drop");
        Pause = row("pause", 15, "Pause");
        RetryRace = row("retry-race", 15, "Retry");
        Mute = row("mute", 15, "Mute");
        ButtonN = row("button-n", 10, "Button {}");
        ShortButtonN = row("short-button-n", 6, "Btn {}");
        Start = row("start", 6, "Start");
        Combo = row("combo", 16, "Combo");
        AboutSpin = row("about-spin", TWO_LINES, "Turn a T into a tight slot as its last move. It scores and attacks more.");
        AboutBackToBack = row("about-back-to-back", TWO_LINES, "B2B: a quad or T-spin after another, with no plain clear between. A bonus.");
        AboutCombo = row("about-combo", TWO_LINES, "Clear lines with piece after piece. Each one scores more.");
        AboutFaults = row("about-faults", TWO_LINES, "Presses that a piece did not need. Fewer faults make you faster.");
        AboutSpeed = row("about-speed", TWO_LINES, "Pieces a second. Keys is how many presses each piece took.");

        // The settings screen.
        Das = row("das", 21, "Slide wait (DAS)");
        Arr = row("arr", 21, "Slide step (ARR)");
        SoftDrop = row("soft-drop", 21, "Soft drop");
        TryIt = row("try-it", 10, "Try it");
        Sound = row("sound", 21, "Sound");
        Music = row("music", 21, "Music");
        Volume = row("volume", 21, "Volume");
        Ghost = row("ghost", 21, "Ghost piece");
        Effects = row("effects", 21, "Effects");
        Patterns = row("patterns", 21, "Patterns");
        Theme = row("theme", 16, "Colours");
        ThemeDark = row("theme-dark", 16, "dark");
        ThemeLight = row("theme-light", 16, "light");
        ThemeSunset = row("theme-sunset", 16, "sunset");
        ThemeHighContrast = row("theme-high-contrast", 16, "high contrast");
        ThemeColourBlind = row("theme-colour-blind", 16, "colour-blind");
        Fullscreen = row("fullscreen", 21, "Full screen");
        Feedback = row("feedback", 21, "Live figures");
        DasCut = row("das-cut", 21, "New piece waits");
        SoftDropCarry = row("soft-drop-carry", 21, "Down carries on");
        SoftDropFirst = row("soft-drop-first", 21, "Fall into gaps");
        Irs = row("irs", 21, "Turn early (IRS)");
        Ihs = row("ihs", 21, "Hold early (IHS)");
        AboutFeedback = row("about-feedback", TWO_LINES, "Shows your speed and wasted moves in races and practice.");
        AboutDasCut = row("about-das-cut", TWO_LINES, "A held key waits this long, so that a new piece does not fly to the wall.");
        AboutSoftDropCarry = row("about-soft-drop-carry", TWO_LINES, "Turn it off, and a held Down will not slam the next piece.");
        AboutSoftDropFirst = row("about-soft-drop-first", TWO_LINES, "With a soft drop of 0, a sliding piece never skips a gap.");
        AboutIrs = row("about-irs", TWO_LINES, "A turn key that you keep down turns the next piece too.");
        AboutIhs = row("about-ihs", TWO_LINES, "The hold key, kept down, holds the next piece too.");
        AboutDas = row("about-das", TWO_LINES, "How long you hold left or right before the piece slides.");
        AboutArr = row("about-arr", TWO_LINES, "The time between steps of a slide. 0 goes straight to the wall.");
        AboutSoftDrop = row("about-soft-drop", TWO_LINES, "The time that a row takes while you hold Down.");
        AboutTryIt = row("about-try-it", TWO_LINES, "Hold ← or → to slide the piece.");
        AboutSound = row("about-sound", TWO_LINES, "All sound effects and music.");
        AboutMusic = row("about-music", TWO_LINES, "Tunes while you play.");
        AboutVolume = row("about-volume", TWO_LINES, "How loud it is.");
        AboutGhost = row("about-ghost", TWO_LINES, "Shows where the piece will land, in games with a Hold box.");
        AboutEffects = row("about-effects", TWO_LINES, "Flashes, bursts and all other motion.");
        AboutPatterns = row("about-patterns", TWO_LINES, "Marks each piece, to tell them apart without colour.");
        AboutTheme = row("about-theme", TWO_LINES, "The colours of the whole game.");
        AboutLanguage = row("about-language", TWO_LINES, "The language of the whole game.");
        AboutFullscreen = row("about-fullscreen", TWO_LINES, "The game fills the whole screen.");
        FromNextGame = row("from-next-game", TWO_LINES, "This changes from your next game.");
        NMilliseconds = row("n-milliseconds", 7, "{} ms");
        NPercent = row("n-percent", 7, "{} %");
        On = row("on", 7, "on");
        Off = row("off", 7, "off");
        Or = row("or", 4, "or");
        NoKey = row("no-key", 16, "none");
        PressAKey = row("press-a-key", 16, "press a key");
        Taken = row("taken", TWO_LINES, "{} was taken from {}.");
        Swapped = row("swapped", TWO_LINES, "{} now has {}.");
        PressAPadButton = row("press-a-pad-button", 16, "press a button");
        PadButtons = row("pad-buttons", 16, "Buttons");
        KeysPage = row("keys-page", 16, "Keys");
        MoreKeys = row("more-keys", 16, "More");
        Handling = row("handling", 16, "Handling");
        Look = row("look", 16, "Look");
        AboutKeys = row("about-keys", TWO_LINES, "Choose what moves, turns, drops and holds.");
        AboutMoreKeys = row("about-more-keys", TWO_LINES, "Pause, retry, undo, redo, hint and mute.");
        AboutHandling = row("about-handling", TWO_LINES, "How fast a piece slides and falls while you hold it.");
        AboutFineHandling = row("about-fine-handling", TWO_LINES, "Finer points, for fast players.");
        AboutSecondHandling = row("about-second-handling", TWO_LINES, "The handling of the second player in a match.");
        AboutPlayerKeys = row("about-player-keys", TWO_LINES, "This player's keys, when two share the keyboard.");
        AboutLook = row("about-look", TWO_LINES, "Colours, patterns and all that moves.");
        MusicVolume = row("music-volume", 21, "Music volume");
        AboutMusicVolume = row("about-music-volume", TWO_LINES, "How loud the music is beside the sound effects.");
        EffectsVolume = row("effects-volume", 21, "Effects volume");
        AboutEffectsVolume = row("about-effects-volume", TWO_LINES, "How loud the sound effects are beside the music.");
        TouchButtons = row("touch-buttons", 21, "Thumb buttons");
        AboutTouchButtons = row("about-touch-buttons", TWO_LINES, "Large buttons on the screen, as well as the gestures.");
        AskInitials = row("ask-initials", 21, "Use initials");
        AboutAskInitials = row("about-ask-initials", TWO_LINES, "Puts your initials beside your high scores.");
        DropGuard = row("drop-guard", 21, "Drop guard");
        AboutDropGuard = row("about-drop-guard", TWO_LINES, "A second drop within this time is ignored.");
        BotPace = row("bot-pace", 21, "Bot pace");
        AboutBotPace = row("about-bot-pace", TWO_LINES, "Makes every bot slower or faster, for a match between two levels.");

        // Key caps.
        KeyEnter = row("key-enter", 6, "Enter");
        KeyEscape = row("key-escape", 6, "Esc");
        KeySpace = row("key-space", 6, "Space");
        KeyTab = row("key-tab", 6, "Tab");
        KeyBackspace = row("key-backspace", 6, "Bksp");
        KeyInsert = row("key-insert", 6, "Ins");
        KeyDelete = row("key-delete", 6, "Del");
        KeyHome = row("key-home", 6, "Home");
        KeyEnd = row("key-end", 6, "End");
        KeyPageUp = row("key-page-up", 6, "PgUp");
        KeyPageDown = row("key-page-down", 6, "PgDn");
        KeyShift = row("key-shift", 6, "Shift");
        KeyCtrl = row("key-ctrl", 6, "Ctrl");
        KeyAlt = row("key-alt", 6, "Alt");
        KeyOnLeft = row("key-on-left", 5, "L{}");
        KeyOnRight = row("key-on-right", 5, "R{}");
        KeyNumpad = row("key-numpad", 8, "Num{}");
        KeyPad = row("key-pad", 8, "Pad{}");
        KeyLetters = row("key-letters", 6, "A-Z");

        // The hints at the foot of a screen.
        HintMove = row("hint-move", 10, "move");
        HintDown = row("hint-down", 10, "down");
        HintTurn = row("hint-turn", 10, "turn");
        HintDrop = row("hint-drop", 10, "drop");
        HintHold = row("hint-hold", 10, "hold");
        HintPause = row("hint-pause", 10, "pause");
        HintRetry = row("hint-retry", 10, "retry");
        HintFlip = row("hint-flip", 10, "half turn");
        HintUndo = row("hint-undo", 10, "undo");
        HintRedo = row("hint-redo", 10, "redo");
        HintHint = row("hint-hint", 10, "hint");
        HintKeys = row("hint-keys", 10, "keys");
        HintMouse = row("hint-mouse", 10, "mouse");
        HintGestures = row("hint-gestures", 10, "gestures");
        HintButtons = row("hint-buttons", 10, "buttons");
        HintPlayBot = row("hint-play-bot", 16, "play the bot");
        HintTakeOver = row("hint-take-over", 10, "try it");
        HintRace = row("hint-race", 10, "race");
        HintMore = row("hint-more", 10, "more");
        HintSolution = row("hint-solution", 10, "solution");
        HintWords = row("hint-words", 10, "words");
        HintPick = row("hint-pick", 10, "pick");
        HintOk = row("hint-ok", 10, "ok");
        HintPlay = row("hint-play", 10, "play");
        HintBack = row("hint-back", 10, "back");
        HintMenu = row("hint-menu", 10, "menu");
        HintChange = row("hint-change", 10, "change");
        HintMode = row("hint-mode", 10, "mode");
        HintWatch = row("hint-watch", 10, "watch");
        HintLetter = row("hint-letter", 10, "letter");
        HintNext = row("hint-next", 10, "next");
        HintSkip = row("hint-skip", 10, "skip");
        HintCancel = row("hint-cancel", 10, "cancel");
        HintSet = row("hint-set", 10, "set");
        HintAdd = row("hint-add", 10, "add");
        HintReset = row("hint-reset", 10, "reset");
        HintTry = row("hint-try", 10, "try");
        HintStep = row("hint-step", 10, "step");
        HintSpeed = row("hint-speed", 10, "speed");
        HintSeek = row("hint-seek", 10, "skip");
        // These two are no longer shown, but a released phrase file may name them.
        HintLeapBack = row("hint-leap-back", 10, "-30 s");
        HintLeapOn = row("hint-leap-on", 10, "+30 s");

        // Notices.
        CannotSave = row("cannot-save", TWO_LINES, "Cannot save: disk full or read-only");
        StorageBlocked = row("storage-blocked", TWO_LINES, "Cannot save: the browser blocks storage");
        NotSavedFull = row("not-saved-full", 38, "Not saved: disk full or read-only");
        NotSavedBlocked = row("not-saved-blocked", 38, "Not saved: the browser blocks storage");
        CannotSaveSettings = row("cannot-save-settings", TWO_LINES, "Cannot save your settings");
        Damaged = row("damaged", TWO_LINES, "Damaged, copy kept: {}");
        CannotRecord = row("cannot-record", TWO_LINES, "Cannot write the recording");

        // At a venue.
        AboutUltraLimited = row("about-ultra-limited", TWO_LINES, "Score all that you can. You have {}.");
        AboutEndlessLimited = row("about-endless-limited", TWO_LINES, "It gets faster and faster. Can you last until {}?");
        Prize = row("prize", 12, "Prize!");
        PrizeN = row("prize-n", 10, "prize {}");
        PrizeForScore = row("prize-for-score", 32, "Score {} and win a prize");
        PrizeForTime = row("prize-for-time", 32, "Finish in {} for a prize");
        PrizeWon = row("prize-won", 38, "You have won a prize!");
        AboutPrize = row("about-prize", TWO_LINES, "Show this screen to the staff.");
        ScoresAway = row("scores-away", 38, "New scores cannot be read just now");
        Staff = row("staff", 18, "Staff");
        RemoveEntry = row("remove-entry", 19, "Remove an entry");
        AboutRemoveEntry = row("about-remove-entry", TWO_LINES, "It goes from both tables. A backup is kept.");
        RemoveName = row("remove-name", 16, "Remove {}");
        Removed = row("removed", 38, "Removed. A backup is kept.");
        ClearToday = row("clear-today", 19, "Clear today");
        AboutClearToday = row("about-clear-today", TWO_LINES, "Today's tables begin afresh. Those of all time stay.");
        GoBack = row("go-back", 19, "Back");
        ThisMonth = row("this-month", 12, "This month");
        ThisYear = row("this-year", 12, "This year");
        Minutes = row("minutes", 10, "Minutes");
        LastFault = row("last-fault", 17, "Last fault");
        NoFault = row("no-fault", 38, "No fault since the start");

        // The lessons.
        ChapterFirstMoves = row("chapter-first-moves", 16, "First moves");
        AboutChapterFirstMoves = row("about-chapter-first-moves", TWO_LINES, "Drop, move, turn and hold your first pieces.");
        LessonDrop = row("lesson-drop", 16, "Drop");
        AdviceDrop = row("advice-drop", TWO_LINES, "Drop the piece into the gap. A full line goes away!");
        LessonMove = row("lesson-move", 16, "Move");
        AdviceMove = row("advice-move", TWO_LINES, "Move the piece right, over the gap. Then drop it.");
        LessonTurnRight = row("lesson-turn-right", 16, "Turn right");
        AdviceTurnRight = row("advice-turn-right", TWO_LINES, "Turn the piece right once, and it fits. Then drop it.");
        LessonTurnLeft = row("lesson-turn-left", 16, "Turn left");
        AdviceTurnLeft = row("advice-turn-left", TWO_LINES, "Now turn the other way: once to the left. Then drop it.");
        LessonHold = row("lesson-hold", 16, "Hold");
        AdviceHold = row("advice-hold", TWO_LINES, "This piece does not fit. Put it in Hold and drop the next one.");
        ChapterQuads = row("chapter-quads", 16, "Quads and combos");
        AboutChapterQuads = row("about-chapter-quads", TWO_LINES, "Clear four lines at once, or clear with piece after piece.");
        LessonFirstQuad = row("lesson-first-quad", 16, "First quad");
        AdviceFirstQuad = row("advice-first-quad", TWO_LINES, "Stand the long piece up and drop it on the right. That is a quad!");
        LessonFillFirst = row("lesson-fill-first", 16, "Fill first");
        AdviceFillFirst = row("advice-fill-first", TWO_LINES, "Fill the small gap first. Then the long piece makes a quad.");
        LessonSaveTheLongOne = row("lesson-save-the-long-one", 16, "Save it");
        AdviceSaveTheLongOne = row("advice-save-the-long-one", TWO_LINES, "Too soon for a quad! Hold the long piece and fill the gaps first.");
        LessonCombo = row("lesson-combo", 16, "Combo");
        AdviceCombo = row("advice-combo", TWO_LINES, "Clear a line with every piece, three times in a row.");
        LessonBackToBack = row("lesson-back-to-back", 16, "Back to back");
        AdviceBackToBack = row("advice-back-to-back", TWO_LINES, "Make a quad, fill the gap, then make another. It is worth more!");
        ChapterDigging = row("chapter-digging", 16, "Digging");
        AboutChapterDigging = row("about-chapter-digging", TWO_LINES, "Dig down through the grey blocks, one hole at a time.");
        LessonTopFirst = row("lesson-top-first", 16, "Top first");
        AdviceTopFirst = row("advice-top-first", TWO_LINES, "Clear the top lines first. That opens the hole below.");
        LessonKeepItOpen = row("lesson-keep-it-open", 16, "Keep it open");
        AdviceKeepItOpen = row("advice-keep-it-open", TWO_LINES, "Fill the top hole, but do not cover the one below.");
        LessonStandUp = row("lesson-stand-up", 16, "Stand them up");
        AdviceStandUp = row("advice-stand-up", TWO_LINES, "Stand each zigzag piece up, and it digs two lines.");
        LessonLiftTheLid = row("lesson-lift-the-lid", 16, "Lift the lid");
        AdviceLiftTheLid = row("advice-lift-the-lid", TWO_LINES, "Hold the long piece. Clear the two top lines to open the deep hole.");
        LessonDeepDig = row("lesson-deep-dig", 16, "Dig deep");
        AdviceDeepDig = row("advice-deep-dig", TWO_LINES, "One piece for each hole. Look where the next holes are first!");
        ChapterTucks = row("chapter-tucks", 16, "Tucks");
        AboutChapterTucks = row("about-chapter-tucks", TWO_LINES, "Lower a piece, then slide it in under a roof.");
        LessonFirstTuck = row("lesson-first-tuck", 16, "Under the roof");
        AdviceFirstTuck = row("advice-first-tuck", TWO_LINES, "Do not drop yet! Move down to the floor, then left under the roof.");
        LessonLongSlide = row("lesson-long-slide", 16, "Long slide");
        AdviceLongSlide = row("advice-long-slide", TWO_LINES, "Move the long piece down, then slide it right to the wall.");
        LessonCave = row("lesson-cave", 16, "The cave");
        AdviceCave = row("advice-cave", TWO_LINES, "Go down beside the roof, slide left into the cave, and drop.");
        LessonFootFirst = row("lesson-foot-first", 16, "Foot first");
        AdviceFootFirst = row("advice-foot-first", TWO_LINES, "Turn right, move down, then slide the foot into the little hole.");
        LessonTwoTucks = row("lesson-two-tucks", 16, "Both sides");
        AdviceTwoTucks = row("advice-two-tucks", TWO_LINES, "Slide one foot in on the left and one on the right. Then the square.");
        ChapterSpins = row("chapter-spins", 16, "T-spins");
        AboutChapterSpins = row("about-chapter-spins", TWO_LINES, "Turn the T into a gap where it could never fall.");
        LessonFirstSpin = row("lesson-first-spin", 16, "First T-spin");
        AdviceFirstSpin = row("advice-first-spin", TWO_LINES, "Turn right, move all the way down, then turn right again.");
        LessonSpinLeft = row("lesson-spin-left", 16, "The other way");
        AdviceSpinLeft = row("advice-spin-left", TWO_LINES, "Turn left, move down into the hole, then turn left again.");
        LessonBuildARoof = row("lesson-build-a-roof", 16, "Build a roof");
        AdviceBuildARoof = row("advice-build-a-roof", TWO_LINES, "A T-spin needs a roof. Put the square over one end of the gap.");
        LessonBuildTheSlot = row("lesson-build-the-slot", 16, "Save the T");
        AdviceBuildTheSlot = row("advice-build-the-slot", TWO_LINES, "Hold the T. Make a roof on the left, fill the right, then spin.");
        LessonTripleSpin = row("lesson-triple-spin", 16, "Three lines");
        AdviceTripleSpin = row("advice-triple-spin", TWO_LINES, "Move down flat, slide left under the roof, then turn right.");
        ChapterPerfectClears = row("chapter-perfect-clears", 16, "Perfect clears");
        AboutChapterPerfectClears = row("about-chapter-perfect-clears", TWO_LINES, "Fit the pieces together so that not one block is left.");
        LessonAllGone = row("lesson-all-gone", 16, "Two halves");
        AdviceAllGone = row("advice-all-gone", TWO_LINES, "Lay one piece flat on the right. Turn the other twice to fit on top.");
        LessonThreePieces = row("lesson-three-pieces", 16, "Three pieces");
        AdviceThreePieces = row("advice-three-pieces", TWO_LINES, "Stand two pieces up, toe to toe. The square goes between them.");
        LessonOneTooMany = row("lesson-one-too-many", 16, "One too many");
        AdviceOneTooMany = row("advice-one-too-many", TWO_LINES, "You need only three of these pieces. Leave the square in Hold.");
        LessonSpinAndSweep = row("lesson-spin-and-sweep", 16, "Spin and sweep");
        AdviceSpinAndSweep = row("advice-spin-and-sweep", TWO_LINES, "Make a roof on the right, spin the T in, then clear the rest.");
        LessonFromNothing = row("lesson-from-nothing", 16, "From nothing");
        AdviceFromNothing = row("advice-from-nothing", TWO_LINES, "Five pieces fill two lines. Keep them all flat and low.");
    }
}
