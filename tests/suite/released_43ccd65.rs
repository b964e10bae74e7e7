//! Everything that release 43ccd65 added to 8f95bf3, used as its programs use it. Never edit this
//! file: if it fails, the change is what is wrong. It shares no code with the other tests for that
//! reason, and knows nothing of the layout of a menu or the wording of a message.

use std::collections::HashMap;
use std::fmt::{Debug, Display};
use std::fs;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;
use tetraframe::{
    App, AppEvent, Bot, Button, Canvas, Cell, Error, Event, Game, Key, Lock, Match, Mode, Piece,
    Placement, Reason, Rect, Replay, Settings, Setup, Spin, Stats, Status, Style, Summary, Synth,
    draw_board, draw_screen,
};

const TICK: Duration = Duration::from_nanos(16_666_667);
const TICKS_PER_SECOND: u32 = 60;
const SCREEN: (usize, usize) = (520, 480);
const MODES: [(Mode, &str); 3] = [
    (Mode::Dig, "dig"),
    (Mode::Practice, "practice"),
    (Mode::Versus, "versus"),
];

const SWITCH: &[&str] = &["on", "off"];
const MILLISECONDS: &[&str] = &["0", "1000"];
const COLOUR: &[&str] = &["#0a5fc8"];
const THEMES: &[&str] = &["dark", "light", "sunset", "high-contrast", "colour-blind"];

/// Each setting that is not a key, its default where it had one, and values that it took. `phrases`
/// and `font` name files, and have tests of their own.
const SETTINGS: &[(&str, &str, &[&str])] = &[
    ("das-cut", "0", MILLISECONDS),
    ("soft-drop-carry", "on", SWITCH),
    ("soft-drop-first", "off", SWITCH),
    ("irs", "off", SWITCH),
    ("ihs", "off", SWITCH),
    ("feedback", "on", SWITCH),
    ("touch", "off", SWITCH),
    ("touch-buttons", "off", SWITCH),
    ("quit", "on", SWITCH),
    ("recording", "on", SWITCH),
    ("sound", "on", SWITCH),
    ("music", "on", SWITCH),
    ("volume", "50", &["0", "100"]),
    (
        "title",
        "Tetraframe",
        &["Spaß Museum", "Twenty-four letters long"],
    ),
    ("theme", "dark", THEMES),
    ("colour-background", "", COLOUR),
    ("colour-text", "", COLOUR),
    ("colour-accent", "", COLOUR),
    ("colour-i", "", COLOUR),
    ("colour-o", "", COLOUR),
    ("colour-l", "", COLOUR),
    ("colour-j", "", COLOUR),
    ("colour-s", "", COLOUR),
    ("colour-z", "", COLOUR),
    ("colour-t", "", COLOUR),
    (
        "language",
        "auto",
        &["auto", "en", "de", "fr", "es", "de-ch", "de en fr"],
    ),
    ("bot", "", &["1", "2", "3", "4", "5"]),
    ("rounds", "2", &["1", "9"]),
    ("p2-das", "167", &["17", "1000"]),
    ("p2-arr", "33", MILLISECONDS),
    ("p2-soft-drop", "33", MILLISECONDS),
    ("p2-das-cut", "0", MILLISECONDS),
    ("p2-soft-drop-carry", "on", SWITCH),
    ("p2-soft-drop-first", "off", SWITCH),
    ("p2-irs", "off", SWITCH),
    ("p2-ihs", "off", SWITCH),
    ("sticks", "", &["1", "2"]),
    // Older settings that took new values.
    ("modes", "", &["versus practice dig"]),
    ("message", "", &["¡Grüße, à 5 € «ça» va!"]),
];

/// Each key setting and its default keys.
const KEY_SETTINGS: &[(&str, &str)] = &[
    ("key-flip", "a tab pad6"),
    ("key-undo", "u backspace pad7"),
    ("key-redo", "y delete pad8"),
    ("key-hint", "h f1 pad9"),
    ("key-mute", "m f8"),
    ("p1-left", "a"),
    ("p1-right", "d"),
    ("p1-down", "s"),
    ("p1-cw", "w"),
    ("p1-ccw", "q"),
    ("p1-flip", "e"),
    ("p1-drop", "space"),
    ("p1-hold", "left-shift"),
    ("p2-left", "left"),
    ("p2-right", "right"),
    ("p2-down", "down"),
    ("p2-cw", "up"),
    ("p2-ccw", "period right-ctrl"),
    ("p2-flip", "slash"),
    ("p2-drop", "enter"),
    ("p2-hold", "right-shift"),
    ("button-5", "z pad5"),
    ("button-6", "x pad6"),
    ("p2-stick-left", "d"),
    ("p2-stick-right", "g"),
    ("p2-stick-down", "f"),
    ("p2-stick-up", "r"),
    ("p2-button-1", "a"),
    ("p2-button-2", "s"),
    ("p2-button-3", "q"),
    ("p2-button-4", "w"),
    ("p2-button-5", "i"),
    ("p2-button-start", "2"),
];

/// Other ways to write a line of the config file, each with the setting and the value that it means.
const SPELLINGS: &[(&str, &str, &str)] = &[
    ("DAS_Cut: 100 ms", "das-cut", "100"),
    ("das = 83.3", "das", "83"),
    ("p2-arr = 16,7", "p2-arr", "17"),
    ("volume = 20% ; quiet", "volume", "20"),
    ("irs = yes", "irs", "on"),
    ("irs = true", "irs", "on"),
    ("irs = 1", "irs", "on"),
    ("music = no", "music", "off"),
    ("music = false", "music", "off"),
    ("music = 0", "music", "off"),
    ("color-accent = #FB0 # amber", "colour-accent", "#ffbb00"),
    ("colour-i = \"00305e\"", "colour-i", "#00305e"),
    ("colour-o = 0x00305e", "colour-o", "#00305e"),
    ("theme = High Contrast", "theme", "high-contrast"),
    ("theme = color-blind", "theme", "colour-blind"),
    ("language = de_CH.UTF-8, EN", "language", "de-ch en"),
    ("title = “Room #4”", "title", "Room #4"),
    ("title = Stop; go", "title", "Stop; go"),
    (
        "key-flip = Right Shift, Page Up",
        "key-flip",
        "right-shift page-up",
    ),
    ("key-flip = ; /", "key-flip", "semicolon slash"),
];

/// Each key whose name is a word, and all of its names.
const KEY_NAMES: &[(Key, &str)] = &[
    (Key::Left, "left leftarrow arrowleft ←"),
    (Key::Right, "right rightarrow arrowright →"),
    (Key::Up, "up uparrow arrowup ↑"),
    (Key::Down, "down downarrow arrowdown ↓"),
    (Key::Enter, "enter return"),
    (Key::Escape, "escape esc"),
    (Key::Space, "space spacebar"),
    (Key::Tab, "tab"),
    (Key::Backspace, "backspace bksp"),
    (Key::Insert, "insert ins"),
    (Key::Delete, "delete del"),
    (Key::Home, "home"),
    (Key::End, "end"),
    (Key::PageUp, "page-up pgup"),
    (Key::PageDown, "page-down pgdn pgdown"),
    (Key::Pause, "pause"),
    (Key::LeftShift, "left-shift shift lshift shiftl shiftleft"),
    (Key::RightShift, "right-shift rshift shiftr shiftright"),
    (
        Key::LeftCtrl,
        "left-ctrl ctrl control lctrl leftcontrol controll controlleft",
    ),
    (
        Key::RightCtrl,
        "right-ctrl rctrl rightcontrol controlr controlright",
    ),
    (Key::LeftAlt, "left-alt alt lalt altl altleft"),
    (Key::RightAlt, "right-alt ralt altr altright altgr"),
    (Key::PadStart, "pad-start start"),
    (Key::Char('\''), "apostrophe"),
    (Key::Char('`'), "backquote grave backtick"),
    (Key::Char('\\'), "backslash"),
    (Key::Char(','), "comma"),
    (Key::Char('='), "equals equal"),
    (Key::Char('['), "left-bracket"),
    (Key::Char(']'), "right-bracket"),
    (Key::Char('-'), "minus dash hyphen"),
    (Key::Char('.'), "period dot fullstop"),
    (Key::Char(';'), "semicolon"),
    (Key::Char('/'), "slash"),
    (Key::Char('a'), "a"),
    (Key::Char('0'), "0"),
    (Key::F(12), "f12"),
    (Key::Numpad(9), "numpad9 num9 kp9"),
    (Key::Pad(16), "pad16"),
];

/// The names of the phrases with no `{}`, with one, and with two.
const PHRASES: [&str; 3] = [
    "language-name tagline classic matrix table marathon endless sprint ultra retro dig practice \
    versus about-versus about-practice about-classic about-matrix about-table about-endless \
    about-ultra about-retro continue high-scores settings help quit language resume restart \
    end-game play-again watch-replay main-menu about-scores about-settings about-help about-quit \
    score best level to-go lines time hold next danger hurry paused about-resume about-restart \
    about-end about-leaving replay demo still-there press-a-button press-any-button \
    touch-to-play touch-the-screen tap-to-play drag tap flick back-to-back mini spin single \
    double triple quad perfect-clear speed keys faults split attack shorter-way just-drop stuck \
    muted you-win game-over time-up new-record best-today all-time today first-score \
    tied-with-best no-points not-ranked never-ranked saved your-initials other-letters top-ten \
    statistics pieces pieces-a-second keys-a-piece attack-a-minute you best-combo singles \
    doubles triples quads spins minis perfects who date no-scores replay-end friend about-friend \
    two-players about-two-players press-to-join press-button-to-join ready pad or-a-pad sent \
    winner loser draw rematch dug about-restart-match about-end-match how-to-play aim short-aim \
    help-note move-left move-right move-down turn turn-back flip undo redo hint drop pause \
    retry-race mute start das arr soft-drop try-it sound music volume ghost effects patterns \
    theme theme-dark theme-light theme-sunset theme-high-contrast theme-colour-blind fullscreen \
    feedback das-cut soft-drop-carry soft-drop-first irs ihs about-feedback about-das-cut \
    about-soft-drop-carry about-soft-drop-first about-irs about-ihs about-das about-arr \
    about-soft-drop about-try-it about-sound about-music about-volume about-ghost about-effects \
    about-patterns about-theme about-language about-fullscreen from-next-game on off or no-key \
    press-a-key key-enter key-escape key-space key-tab key-backspace key-insert key-delete \
    key-home key-end key-page-up key-page-down key-shift key-ctrl key-alt key-letters hint-move \
    hint-down hint-turn hint-drop hint-hold hint-pause hint-retry hint-flip hint-undo hint-redo \
    hint-hint hint-keys hint-play-bot hint-take-over hint-pick hint-ok hint-play hint-back \
    hint-menu hint-change hint-mode hint-watch hint-letter hint-next hint-skip hint-cancel \
    hint-set hint-add hint-reset hint-try hint-step hint-speed hint-seek hint-leap-back \
    hint-leap-on cannot-save cannot-save-settings cannot-record",
    "about-dig about-marathon about-sprint replaces-save level-n n-lines style-n board-n \
    n-seconds-a-row combo-n hold-key tap-key number-n number-n-today n-better n-behind \
    n-lines-short tick-n bot-n player-n short-player-n first-to-n starting-in-n bot-joins-in-n \
    name-wins button-n short-button-n n-milliseconds n-percent key-on-left key-on-right \
    key-numpad key-pad damaged",
    "about-continue times-n taken",
];

fn shareable<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn value<T: Clone + Eq>() {}
fn hashable<T: Copy + Eq + Hash>() {}
fn printable<T: Display>() {}

/// Holds at compile time.
#[allow(clippy::type_complexity, reason = "each signature is spelled out")]
const _: fn() = || {
    let _ = [
        shareable::<AppEvent>,
        shareable::<Bot>,
        shareable::<Match>,
        shareable::<Placement>,
        shareable::<Reason>,
        shareable::<Rect>,
        shareable::<Summary>,
        shareable::<Synth>,
        value::<AppEvent>,
        value::<Placement>,
        value::<Summary>,
        hashable::<Reason>,
        hashable::<Rect>,
        printable::<Replay>,
    ];
    let _: fn(&str) -> Result<Key, Error> = str::parse::<Key>;
    let _: fn(&Game, &Settings, &mut Canvas<'_>) = draw_screen;
    let _: fn(&mut App, Duration) = App::catch_up;
    let _: fn(&mut App, usize, usize) -> &[Rect] = App::changes;
    let _: fn(&mut App, u32, Key) = App::device_key_down;
    let _: fn(&mut App, u32, Key) = App::device_key_up;
    let _: for<'a> fn(&'a mut App, &mut Canvas<'_>) -> &'a [Rect] = App::draw_changes;
    let _: fn(&App, &str) -> Option<String> = App::get;
    let _: fn(&App) -> bool = App::is_stored;
    let _: fn(&mut App) -> Option<AppEvent> = App::next_event;
    let _: fn(&mut App, u32) = App::pad_connected;
    let _: fn(&mut App, u32) = App::pad_disconnected;
    let _: fn(&mut App, u32, i32, i32) = App::pointer_down;
    let _: fn(&mut App, u32, i32, i32) = App::pointer_move;
    let _: fn(&mut App, u32, i32, i32) = App::pointer_up;
    let _: fn(&App) -> Option<&Game> = App::rival;
    let _: fn(&mut App, &str, &str) -> Result<(), Error> = App::set;
    let _: fn(&mut App) = App::think;
    let _: fn(&App) -> &str = App::title;
    let _: fn(&mut App) = App::touch_screen_connected;
    let _: fn(&mut App, &str) -> Result<(), Error> = App::unset;
    let _: fn(&App) -> Option<Duration> = App::until_change;
    let _: fn(&mut App, i32) = App::wheel;
    let _: fn(u32, u64) -> Bot = Bot::new;
    let _: fn(&mut Bot, &Game) -> Option<Button> = Bot::next_tap;
    let _: fn(&'static mut [u32], usize, usize, usize) -> Result<Canvas<'static>, Error> =
        Canvas::strip;
    let _: fn(Cell) -> u32 = Cell::colour;
    let _: fn(&Game) -> Option<(Piece, [(i32, i32); 4])> = Game::falling;
    let _: fn(&Game, u64) -> Game = Game::fork;
    let _: fn(&Game) -> u32 = Game::incoming;
    let _: fn(&Game) -> u32 = Game::incoming_ready;
    let _: fn(&Game) -> bool = Game::may_hold;
    let _: fn(&Game) -> Vec<Placement> = Game::placements;
    let _: fn(&mut Game, u32, usize) = Game::receive;
    let _: fn(&Game, Piece) -> [(i32, i32); 4] = Game::shape;
    let _: fn(&mut Game) = Game::win;
    let _: fn(&Lock) -> u32 = Lock::attack;
    let _: fn(&Lock) -> u32 = Lock::combo;
    let _: fn(&Lock) -> u32 = Lock::faults;
    let _: fn(&Lock) -> bool = Lock::is_back_to_back;
    let _: fn(&Lock) -> bool = Lock::is_perfect_clear;
    let _: fn(&Lock) -> u32 = Lock::sent;
    let _: fn(&Match) -> &[(usize, Event)] = Match::events;
    let _: fn(&Match, usize) -> &Game = Match::game;
    let _: fn(&Match) -> bool = Match::is_over;
    let _: fn(&mut Match, usize, Button) = Match::press;
    let _: fn(&mut Match, usize, Button) = Match::release;
    let _: fn(&Match) -> Replay = Match::replay;
    let _: fn(&mut Match, usize, u32) = Match::set_bot;
    let _: fn(&Setup) -> Result<Match, Error> = Match::solo;
    let _: fn(&mut Match) = Match::tick;
    let _: fn(&Setup, &Setup) -> Result<Match, Error> = Match::versus;
    let _: fn(&Match) -> Option<usize> = Match::winner;
    let _: fn(Piece) -> u32 = Piece::colour;
    let _: fn(&Placement) -> &[Button] = Placement::buttons;
    let _: fn(&Placement) -> &Lock = Placement::lock;
    let _: fn(&Rect) -> usize = Rect::height;
    let _: fn(&Rect) -> usize = Rect::width;
    let _: fn(&Rect) -> usize = Rect::x;
    let _: fn(&Rect) -> usize = Rect::y;
    let _: fn(&Replay) -> Option<&Replay> = Replay::rival;
    let _: fn(&Settings) -> Vec<Error> = Settings::check;
    let _: fn(&Settings) -> Vec<String> = Settings::files;
    let _: fn(&mut Settings, &str, &[u8]) -> Vec<Error> = Settings::load_file;
    let _: fn(&mut Settings, &str) = Settings::set_locale;
    let _: fn(Setup, u32) -> Setup = Setup::das_cut;
    let _: fn(Setup, bool) -> Setup = Setup::ihs;
    let _: fn(Setup, bool) -> Setup = Setup::irs;
    let _: fn(Setup, bool) -> Setup = Setup::soft_drop_carry;
    let _: fn(Setup, bool) -> Setup = Setup::soft_drop_first;
    let _: fn(&Stats) -> u32 = Stats::attack;
    let _: fn(&Stats) -> u32 = Stats::best_combo;
    let _: fn(&Stats, usize) -> u32 = Stats::clears;
    let _: fn(&Stats) -> u32 = Stats::dug;
    let _: fn(&Stats) -> u32 = Stats::faults;
    let _: fn(&Stats) -> u32 = Stats::perfect_clears;
    let _: fn(&Stats, Piece) -> u32 = Stats::pieces_of;
    let _: fn(&Stats) -> u32 = Stats::presses;
    let _: fn(&Stats) -> u32 = Stats::sent;
    let _: fn(&Stats, Spin) -> u32 = Stats::spins;
    let _: fn(&Stats) -> [Option<u64>; 4] = Stats::split_ticks;
    let _: fn(Style, usize) -> Style = Style::flat;
    let _: fn(&Summary) -> Option<&str> = Summary::initials;
    let _: fn(&Summary) -> bool = Summary::is_demo;
    let _: fn(&Summary) -> Mode = Summary::mode;
    let _: fn(&Summary) -> Option<usize> = Summary::place;
    let _: fn(&Summary) -> Reason = Summary::reason;
    let _: fn(&Summary) -> &Stats = Summary::stats;
    let _: fn(&Summary) -> Option<[u32; 2]> = Summary::wins;
    let _: fn(&mut Synth, &mut [i16]) = Synth::fill;
    let _: fn(&mut Synth, &AppEvent) = Synth::hear;
    let _: fn(&Synth) -> bool = Synth::is_silent;
    let _: fn(u32) -> Synth = Synth::new;

    let _: [fn(u32) -> Event; 2] = [Event::Level, Event::Received];
    let _: fn(bool) -> Event = Event::Danger;
    let _: [fn(u32) -> AppEvent; 2] = [AppEvent::Countdown, AppEvent::SecondsLeft];
    let _: [fn(Summary) -> AppEvent; 2] = [AppEvent::Ended, AppEvent::Finished];
    let _: fn(AppEvent) = |event| match event {
        AppEvent::Started { mode, is_demo, .. } => {
            let _: (Mode, bool) = (mode, is_demo);
        }
        AppEvent::Running {
            mode,
            level,
            in_danger,
            is_replay,
            has_bot_rival,
            ..
        } => {
            let _: (Mode, u32, [bool; 3]) = (mode, level, [in_danger, is_replay, has_bot_rival]);
        }
        AppEvent::Game { seat, event, .. } => {
            let _: (usize, Event) = (seat, event);
        }
        AppEvent::Volume { percent, music, .. } => {
            let _: (u32, bool) = (percent, music);
        }
        _ => {}
    };
};

/// A replay's file, from its lines with `;` between them.
fn replay_text(lines: &str) -> String {
    format!("tetraframe replay 2\n{}\n", lines.replace(';', "\n"))
}

fn replay(lines: &str) -> Replay {
    Replay::parse(replay_text(lines).as_bytes()).unwrap()
}

fn has_line(text: &str, line: &str) -> bool {
    text.lines().any(|it| it == line)
}

/// Taps the buttons, of which the last locks the piece.
fn lock_after(game: &mut Game, buttons: &[Button]) -> Lock {
    let mut locked = None;
    for &button in buttons {
        game.press(button);
        locked = game.events().iter().find_map(|event| match event {
            Event::Locked(lock) => Some(*lock),
            _ => None,
        });
        game.release(button);
    }
    locked.unwrap()
}

#[test]
fn modes_and_keys_keep_their_names() {
    for (mode, name) in MODES {
        assert!(Mode::ALL.contains(&mode));
        assert_eq!(mode.to_string(), name);
        assert_eq!(name.to_uppercase().parse(), Ok(mode));
    }
    for &(key, names) in KEY_NAMES {
        for name in names.split(' ') {
            assert_eq!(name.parse(), Ok(key), "{name}");
            assert_eq!(name.to_uppercase().parse(), Ok(key), "{name}");
        }
    }
    for mark in "'`\\,=[]-.;/".chars() {
        assert_eq!(mark.to_string().parse(), Ok(Key::Char(mark)));
    }
    assert_eq!("Left Shift".parse(), Ok(Key::LeftShift));
    assert!("no such key".parse::<Key>().is_err());
}

#[test]
fn a_game_tells_a_renderer_and_an_agent_what_a_player_sees() {
    let mut game = replay("mode marathon; pieces TI; row XXXXXX....").play();
    assert_eq!(game.shape(Piece::T), [(1, 0), (0, 1), (1, 1), (2, 1)]);
    assert_eq!(
        game.falling(),
        Some((Piece::T, [(4, -1), (3, 0), (4, 0), (5, 0)]))
    );
    assert!(Button::ALL.contains(&Button::Flip));
    game.press(Button::Flip);
    assert_eq!(
        game.falling(),
        Some((Piece::T, [(3, 0), (4, 0), (5, 0), (4, 1)]))
    );
    assert!(game.may_hold());
    game.press(Button::Hold);
    assert!(!game.may_hold());

    let mut fork = game.fork(7);
    assert_eq!(
        (fork.to_string(), fork.next()),
        (game.to_string(), game.next())
    );
    let placements = game.placements();
    assert_eq!(placements.len(), 17);
    let clearing = placements.iter().find(|it| it.lock().lines() == 1).unwrap();
    assert_eq!(
        lock_after(&mut fork, clearing.buttons()).cells(),
        clearing.lock().cells()
    );
    assert_eq!((fork.stats().lines(), game.stats().lines()), (1, 0));
}

#[test]
fn locks_and_stats_count_what_was_earned() {
    use Button::{Cw, Drop, Left, Right};
    let well = "; row XXXXXXXXX.".repeat(8);
    let mut game = replay(&format!("mode versus; pieces II{well}")).play();
    game.receive(1, 0);
    assert_eq!((game.incoming(), game.incoming_ready()), (1, 0));
    (0..30).for_each(|_| game.tick());
    assert_eq!((game.incoming(), game.incoming_ready()), (1, 1));

    let counts = |lock: Lock| [lock.attack(), lock.sent(), lock.combo(), lock.faults()];
    let first = lock_after(&mut game, &[Cw, Right, Right, Right, Right, Drop]);
    assert_eq!(counts(first), [4, 3, 0, 3]);
    assert!(!first.is_back_to_back() && !first.is_perfect_clear());
    let second = lock_after(
        &mut game,
        &[Left, Cw, Right, Right, Right, Right, Right, Drop],
    );
    assert_eq!(counts(second), [10, 10, 1, 5]);
    assert!(second.is_back_to_back() && second.is_perfect_clear());

    let stats = game.stats();
    assert_eq!(
        [
            stats.attack(),
            stats.sent(),
            stats.best_combo(),
            stats.faults()
        ],
        [14, 13, 1, 8]
    );
    assert_eq!([1, 2, 3, 4].map(|rows| stats.clears(rows)), [0, 0, 0, 2]);
    assert_eq!([Piece::I, Piece::T].map(|it| stats.pieces_of(it)), [2, 0]);
    assert_eq!([stats.perfect_clears(), stats.presses()], [1, 14]);
    game.win();
    assert_eq!((game.status(), game.falling()), (Status::Won, None));

    let spun = replay(
        "mode marathon; pieces T; row XXXX......; row XXX...XXXX; row XXXX.XXXXX; \
        play cw +down 40 -down cw drop",
    )
    .play();
    assert_eq!(
        [Spin::Full, Spin::Mini].map(|it| spun.stats().spins(it)),
        [1, 0]
    );
    let dig = replay("mode dig; pieces I; holes 5 0; goal 2; play 20 cw drop").play();
    assert_eq!(dig.stats().dug(), 1);
    let race = replay("mode sprint; size 4x20; goal 4; pieces II; play 20 drop 30 drop").play();
    assert_eq!(race.stats().split_ticks(), [Some(20), Some(50), None, None]);
}

#[test]
fn a_match_records_a_game_with_its_handling() {
    let setup = Setup::new(Mode::Dig)
        .seed(3)
        .das_cut(100)
        .soft_drop_carry(false)
        .soft_drop_first(true)
        .irs(true)
        .ihs(true);
    assert!(Match::solo(&setup.clone().size(2, 2)).is_err());
    let mut solo = Match::solo(&setup).unwrap();
    for (button, event) in [(Button::Left, Event::Shifted), (Button::Down, Event::Fell)] {
        solo.press(0, button);
        assert!(solo.events().contains(&(0, event)));
        solo.release(0, button);
    }
    solo.tick();
    assert!(!solo.is_over());

    let recorded = solo.replay();
    let text = recorded.to_string();
    for line in [
        "das-cut 100",
        "soft-drop-carry off",
        "soft-drop-first on",
        "irs on",
        "ihs on",
    ] {
        assert!(has_line(&text, line), "{text}");
    }
    assert_eq!(Replay::parse(text.as_bytes()).as_ref(), Ok(&recorded));
    assert_eq!(recorded.play().to_string(), solo.game(0).to_string());
    assert!(recorded.rival().is_none());
}

#[test]
fn a_match_sets_two_games_against_each_other() {
    let setup = Setup::new(Mode::Versus).seed(7);
    assert!(Match::versus(&setup, &Setup::new(Mode::Sprint)).is_err());
    let mut round = Match::versus(&setup, &setup).unwrap();
    round.set_bot(0, 1);
    round.set_bot(1, 5);
    let mut events = Vec::new();
    while round.game(0).incoming() == 0 {
        assert!(!round.is_over());
        round.tick();
        events.extend_from_slice(round.events());
    }
    assert!(
        events
            .iter()
            .any(|it| matches!(it, (0, Event::Received(1..))))
    );

    round.set_bot(0, 0);
    while !round.is_over() {
        round.press(0, Button::Drop);
        events.extend_from_slice(round.events());
        round.release(0, Button::Drop);
        round.tick();
        events.extend_from_slice(round.events());
    }
    assert_eq!(round.winner(), Some(1));
    for event in [
        (0, Event::Danger(true)),
        (0, Event::ToppedOut),
        (1, Event::Won),
    ] {
        assert!(events.contains(&event), "{event:?}");
    }
    let recorded = round.replay();
    assert_eq!(recorded.play().status(), Status::Over);
    assert_eq!(
        recorded.rival().unwrap().play().stats(),
        round.game(1).stats()
    );
}

#[test]
fn the_bot_plays_a_hosts_own_game_the_same_way_each_time() {
    let finished = |level| {
        let mut game = Game::new(&Setup::new(Mode::Sprint).goal(4)).unwrap();
        let mut bot = Bot::new(level, 7);
        while game.status() == Status::Playing {
            while let Some(button) = bot.next_tap(&game) {
                game.press(button);
                game.release(button);
            }
            game.tick();
        }
        assert_eq!(game.status(), Status::Won);
        game.stats().clone()
    };
    for level in 1..=5 {
        assert_eq!(finished(level), finished(level));
    }
}

fn drawn((width, height): (usize, usize), draw: impl FnOnce(&mut Canvas<'_>)) -> Vec<u32> {
    let mut pixels = vec![1; width * height];
    draw(&mut Canvas::new(&mut pixels, width, height).unwrap());
    pixels
}

#[test]
fn a_board_is_drawn_flat_and_in_strips() {
    let game = replay("mode classic; size 4x5; pieces OT; play drop").play();
    let (o, t) = (Piece::O.colour(), Piece::T.colour());
    assert_eq!(o, 0xfacc15);
    assert_eq!(
        [Cell::Locked(Piece::O), Cell::Falling(Piece::T)].map(Cell::colour),
        [o, t]
    );
    let style = Style::default().flat(1);
    let whole = drawn((4, 5), |canvas| draw_board(&game, &style, canvas));
    assert_eq!(
        whole,
        [0, 0, 0, 0, t, t, t, 0, 0, t, 0, 0, o, o, 0, 0, o, o, 0, 0]
    );

    let mut rows = [1; 8];
    draw_board(
        &game,
        &style,
        &mut Canvas::strip(&mut rows, 4, 5, 1).unwrap(),
    );
    assert_eq!(rows, whole[4..12]);
}

fn settings(config: &str) -> Settings {
    let mut settings = Settings::default();
    assert_eq!(settings.load(config.as_bytes()), [], "{config}");
    settings
}

fn play_screen(settings: &Settings) -> Vec<u32> {
    let game = replay("mode marathon; pieces T").play();
    drawn(SCREEN, |canvas| draw_screen(&game, settings, canvas))
}

#[test]
fn the_play_screen_is_drawn_in_the_colours_and_the_language_of_the_settings() {
    let plain = play_screen(&Settings::default());
    assert!(plain.contains(&Piece::T.colour()));
    let own = play_screen(&settings("colour-t = #12c456\ncolour-background = #00305e"));
    assert!(own.contains(&0x12c456) && own.contains(&0x00305e));

    for (language, locale) in [("de", "de_DE.UTF-8"), ("fr", "fr_FR"), ("es", "es")] {
        let by_name = settings(&format!("language = {language}"));
        assert!(play_screen(&by_name) != plain, "{language}");
        let mut by_locale = Settings::default();
        by_locale.set_locale(locale);
        let [by_name, by_locale] = [by_name, by_locale].map(|settings| {
            let mut app = App::new(settings, 7);
            app.play(Mode::Classic);
            drawn(SCREEN, |canvas| app.draw(canvas))
        });
        assert!(by_name == by_locale, "{locale}");
    }
}

fn app(config: &str) -> App {
    App::new(settings(config), 7)
}

fn tap(app: &mut App, key: Key) {
    app.key_down(key);
    app.key_up(key);
}

fn events(app: &mut App) -> Vec<AppEvent> {
    std::iter::from_fn(|| app.next_event()).collect()
}

/// Runs the app as a host does, and returns what happened.
fn wait(app: &mut App, seconds: u32) -> Vec<AppEvent> {
    let mut all = events(app);
    for _ in 0..seconds * TICKS_PER_SECOND {
        app.advance(TICK);
        app.think();
        all.extend(events(app));
    }
    all
}

/// A game whose countdown is over.
fn playing(mode: Mode, config: &str) -> App {
    let mut app = app(config);
    app.play(mode);
    for _ in 0..10 * TICKS_PER_SECOND {
        if app.game().is_some_and(|game| game.stats().ticks() > 0) {
            return app;
        }
        app.advance(TICK);
    }
    panic!("{mode} never began");
}

fn top_out(app: &mut App) -> Vec<AppEvent> {
    let mut all = Vec::new();
    for _ in 0..100 {
        if app.game().unwrap().status() != Status::Playing {
            break;
        }
        tap(app, Key::Space);
        all.extend(wait(app, 1));
    }
    all
}

fn ended(events: &[AppEvent]) -> &Summary {
    let summary = events.iter().find_map(|event| match event {
        AppEvent::Ended(summary) => Some(summary),
        _ => None,
    });
    summary.expect("a game has ended")
}

fn has_on_board(events: &[AppEvent], wanted: Event) -> bool {
    events
        .iter()
        .any(|it| matches!(it, AppEvent::Game { seat: 0, event, .. } if *event == wanted))
}

fn serve(app: &mut App, stored: &mut HashMap<String, Vec<u8>>) {
    while let Some(mut request) = app.poll() {
        for change in request.changes(stored.get(request.name()).map(Vec::as_slice)) {
            match change.bytes() {
                Some(bytes) => stored.insert(change.name().into(), bytes.into()),
                None => stored.remove(change.name()),
            };
        }
        app.finish(request, true);
    }
}

#[test]
fn a_host_hears_a_game_from_its_countdown_to_its_initials() {
    let mut stored = HashMap::new();
    let mut app = app("volume = 20\nmusic = off");
    serve(&mut app, &mut stored);
    assert!(matches!(
        app.next_event(),
        Some(AppEvent::Volume {
            percent: 20,
            music: false,
            ..
        })
    ));
    app.play(Mode::Marathon);
    let start = wait(&mut app, 10);
    assert!(start.iter().any(|it| matches!(
        it,
        AppEvent::Started {
            mode: Mode::Marathon,
            is_demo: false,
            ..
        }
    )));
    assert!((1..=3).all(|count| start.contains(&AppEvent::Countdown(count))));
    assert!(start.iter().any(|it| matches!(
        it,
        AppEvent::Running {
            mode: Mode::Marathon,
            level: 1,
            in_danger: false,
            is_replay: false,
            has_bot_rival: false,
            ..
        }
    )));

    let end = top_out(&mut app);
    assert!(has_on_board(&end, Event::ToppedOut) && end.contains(&AppEvent::Stopped));
    let summary = ended(&end);
    assert_eq!(
        (summary.mode(), summary.reason()),
        (Mode::Marathon, Reason::ToppedOut)
    );
    assert_eq!(summary.stats(), app.game().unwrap().stats());
    assert!(!summary.is_demo() && summary.wins().is_none() && !app.is_stored());
    serve(&mut app, &mut stored);

    wait(&mut app, 10);
    "ada".chars().for_each(|it| tap(&mut app, Key::Char(it)));
    tap(&mut app, Key::Enter);
    let finished = events(&mut app).into_iter().find_map(|event| match event {
        AppEvent::Finished(summary) => Some(summary),
        _ => None,
    });
    let finished = finished.unwrap();
    assert_eq!(
        (finished.place(), finished.initials()),
        (Some(1), Some("ADA"))
    );
    serve(&mut app, &mut stored);
    assert!(app.is_stored());
}

#[test]
fn a_host_hears_why_a_game_ended() {
    let mut demo = app("goal = 2\nbot = 5");
    demo.demo(Mode::Sprint);
    let won = wait(&mut demo, 30);
    assert!(ended(&won).is_demo() && ended(&won).reason() == Reason::Won);

    let timed = wait(
        &mut playing(Mode::Classic, "kiosk = on\ntime-limit = 12"),
        13,
    );
    assert!((1..=10).all(|left| timed.contains(&AppEvent::SecondsLeft(left))));
    assert_eq!(ended(&timed).reason(), Reason::TimeUp);

    let left = wait(&mut playing(Mode::Classic, "kiosk = on\nidle = 5"), 6);
    assert_eq!(ended(&left).reason(), Reason::LeftIdle);

    let mut kiosk = playing(Mode::Classic, "kiosk = on");
    kiosk.play(Mode::Retro);
    assert_eq!(ended(&events(&mut kiosk)).reason(), Reason::Ended);

    let mut versus = playing(Mode::Versus, "bot = 1\nrounds = 1");
    let mut lost = top_out(&mut versus);
    assert_eq!(versus.rival().map(Game::status), Some(Status::Won));
    lost.extend(wait(&mut versus, 10));
    assert_eq!(ended(&lost).wins(), Some([0, 1]));
}

#[test]
fn a_host_hears_the_menus_and_a_replay() {
    let mut app = app("");
    tap(&mut app, Key::Down);
    assert!(events(&mut app).contains(&AppEvent::MenuMoved));
    tap(&mut app, Key::Up);
    tap(&mut app, Key::Enter);
    assert!(events(&mut app).contains(&AppEvent::MenuChosen));
    tap(&mut app, Key::Escape);
    tap(&mut app, Key::Escape);
    assert!(events(&mut app).contains(&AppEvent::MenuLeft));

    let (pieces, drops) = ("I".repeat(10), "1 drop ".repeat(10));
    app.watch(replay(&format!(
        "mode marathon; size 4x20; pieces {pieces}; play {drops} 9"
    )));
    let watched = wait(&mut app, 1);
    assert!(watched.iter().any(|it| matches!(
        it,
        AppEvent::Running {
            is_replay: true,
            ..
        }
    )));
    assert!(has_on_board(&watched, Event::Level(2)) && app.rival().is_none());
}

#[test]
fn a_synth_turns_events_into_samples() {
    let mut app = playing(Mode::Marathon, "");
    let mut synth = Synth::new(48_000);
    assert!(synth.is_silent());
    tap(&mut app, Key::Space);
    events(&mut app).iter().for_each(|event| synth.hear(event));
    assert!(!synth.is_silent());
    let mut samples = [0; 4800];
    synth.fill(&mut samples);
    assert!(samples.iter().any(|&sample| sample != 0));
}

fn falling_column(app: &App) -> i32 {
    app.game().unwrap().falling().unwrap().1[0].0
}

#[test]
fn a_host_passes_on_pads_and_pointers() {
    let mut app = playing(Mode::Marathon, "");
    let start = falling_column(&app);
    app.pad_connected(3);
    app.device_key_down(3, Key::Left);
    app.device_key_up(3, Key::Left);
    assert_eq!(falling_column(&app), start - 1);

    drawn(SCREEN, |canvas| app.draw(canvas));
    app.pointer_down(9, 260, 240);
    for x in (260..=340).step_by(4) {
        app.advance(TICK);
        app.pointer_move(9, x, 240);
    }
    app.pointer_up(9, 340, 240);
    assert!(falling_column(&app) > start);

    let ticks = app.game().unwrap().stats().ticks();
    app.pad_disconnected(3);
    app.wheel(1);
    wait(&mut app, 1);
    assert_eq!(app.game().unwrap().stats().ticks(), ticks);

    let attract = |has_touch_screen| {
        let mut kiosk = App::new(settings("kiosk = on"), 7);
        if has_touch_screen {
            kiosk.touch_screen_connected();
        }
        drawn(SCREEN, |canvas| kiosk.draw(canvas))
    };
    assert!(attract(true) != attract(false));
}

#[test]
fn a_host_draws_only_what_has_changed() {
    let (width, height) = SCREEN;
    let mut app = playing(Mode::Classic, "");
    let before = drawn(SCREEN, |canvas| app.draw(canvas));
    tap(&mut app, Key::Right);
    let mut after = before.clone();
    let changes = app
        .draw_changes(&mut Canvas::new(&mut after, width, height).unwrap())
        .to_vec();
    assert!(after != before && after == drawn(SCREEN, |canvas| app.draw(canvas)));
    for index in (0..after.len()).filter(|&index| after[index] != before[index]) {
        assert!(changes.iter().any(|it| {
            (it.x()..it.x() + it.width()).contains(&(index % width))
                && (it.y()..it.y() + it.height()).contains(&(index / width))
        }));
    }

    tap(&mut app, Key::Right);
    assert!(!app.changes(width, height).is_empty());
    assert!(app.changes(width, height).is_empty());
}

#[test]
fn a_host_sleeps_until_something_changes() {
    let mut app = playing(Mode::Classic, "");
    let start = app.game().unwrap().falling();
    for _ in 0..TICKS_PER_SECOND {
        drawn(SCREEN, |canvas| app.draw(canvas));
        let sleep = app.until_change().unwrap();
        assert!(sleep <= Duration::from_secs(1));
        app.catch_up(sleep);
        if app.game().unwrap().falling() != start {
            break;
        }
    }
    assert_eq!(app.game().unwrap().stats().ticks(), 60);
}

#[test]
fn a_host_changes_settings_while_it_runs() {
    let mut app = app("title = Hall 2");
    assert_eq!(app.title(), "Hall 2");
    app.set("title", "Hall 3").unwrap();
    assert_eq!(
        (app.title(), app.get("title")),
        ("Hall 3", Some("Hall 3".into()))
    );
    app.unset("title").unwrap();
    assert_eq!(app.title(), "Hall 2");
    assert!(app.set("volume", "loud").is_err() && app.unset("no-such-setting").is_err());
    assert_eq!([app.get("no-such-setting"), app.get("seed")], [None, None]);
}

/// Each setting with each value that it took.
fn values() -> impl Iterator<Item = (&'static str, &'static str)> {
    let others = SETTINGS
        .iter()
        .flat_map(|&(name, _, values)| values.iter().map(move |&value| (name, value)));
    let keys = KEY_SETTINGS
        .iter()
        .flat_map(|&(name, _)| [(name, "j f9 numpad4 pad16"), (name, "none")]);
    others.chain(keys)
}

#[test]
fn every_setting_keeps_its_name_its_default_and_its_values() {
    let defaults = app("");
    for &(name, default, _) in SETTINGS.iter().filter(|it| !it.1.is_empty()) {
        assert_eq!(defaults.get(name).unwrap(), default, "{name}");
    }
    for &(name, keys) in KEY_SETTINGS {
        // A default may gain keys.
        let now = defaults.get(name).unwrap();
        assert!(
            keys.split(' ')
                .all(|key| now.split(' ').any(|it| it == key)),
            "{name} = {now}"
        );
    }
    for (name, value) in values() {
        let mut by_flag = Settings::default();
        by_flag.set(name, value).unwrap();
        assert_eq!(App::new(by_flag, 7).get(name).unwrap(), value, "{name}");
        assert_eq!(in_force(&format!("{name} = {value}"), name), value);
    }
    for &(line, name, value) in SPELLINGS {
        assert_eq!(in_force(line, name), value, "{line}");
    }
}

/// A doubtful line may earn a warning, and still applies.
fn in_force(config: &str, name: &str) -> String {
    let mut settings = Settings::default();
    settings.load(config.as_bytes());
    App::new(settings, 7).get(name).unwrap()
}

#[test]
fn each_mode_has_a_section() {
    for (mode, name) in MODES {
        let app = playing(mode, &format!("bot = 1\n[{name}]\nsize = 8x16"));
        assert_eq!(app.game().map(Game::size), Some((8, 16)));
    }
}

#[test]
fn every_phrase_keeps_its_name_and_its_blanks() {
    let warnings = |file: &str| {
        let mut settings = settings("phrases = words.txt");
        settings.load_file("words.txt", file.as_bytes())
    };
    for (blanks, names) in PHRASES.into_iter().enumerate() {
        for name in names.split(' ') {
            let line = format!("{name} = x{}", "{}".repeat(blanks));
            assert_eq!(warnings(&format!("{line}\n[it]\n{line}")), [], "{line}");
        }
    }
    assert_ne!(warnings("no-such-phrase = x"), []);
    assert_ne!(warnings("level-n = x"), []);
}

/// Adds Japanese, whose name is one character.
const WORDS: &str = "[ja]\nlanguage-name = 日\n";
const FONT: &str = "65E5:00003FFC200420042004200420043FFC20042004200420042004200420043FFC\n";

#[test]
fn a_host_loads_the_files_that_the_settings_name() {
    let mut settings = settings("language = ja en\nphrases = a.txt, b.txt\nfont = own.hex");
    assert_eq!(settings.files(), ["a.txt", "b.txt", "own.hex"]);
    assert_ne!(settings.check(), []);
    assert_eq!(settings.load_file("a.txt", WORDS.as_bytes()), []);
    assert_eq!(settings.load_file("b.txt", b"tagline = Hall 2"), []);
    assert_ne!(settings.check(), []);
    assert_eq!(settings.load_file("own.hex", FONT.as_bytes()), []);
    assert_eq!(settings.check(), []);
}

fn run(home: &Path, args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tetraframe"))
        .env_clear()
        .env("HOME", home)
        .env("APPDATA", home)
        // No sound card, whatever this machine has.
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .current_dir(home)
        .args(args)
        .output()
        .unwrap()
}

fn output(home: &Path, args: &str) -> String {
    let output = run(home, &args.split(' ').collect::<Vec<_>>());
    assert!(output.status.success(), "{args}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The value that a printed config gives a setting.
fn printed<'a>(config: &'a str, name: &str) -> &'a str {
    let value = |line: &'a str| line.strip_prefix(name)?.strip_prefix(" = ");
    config.lines().find_map(value).unwrap().trim_matches('"')
}

#[test]
fn every_setting_is_a_flag() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    for (name, value) in values() {
        let config = run(home, &["settings", &format!("--{name}"), value]).stdout;
        assert_eq!(printed(&String::from_utf8(config).unwrap(), name), value);
    }
    let config = output(home, "--irs settings --touch --color-t=#123");
    let given = ["irs", "touch", "colour-t"].map(|name| printed(&config, name));
    assert_eq!(given, ["on", "on", "#112233"]);
}

#[test]
fn phrases_prints_a_file_that_loads() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    for language in ["", " en", " de", " fr", " es", " it"] {
        let file = output(home, &format!("phrases{language}"));
        let mut settings = settings("phrases = words.txt");
        assert_eq!(settings.load_file("words.txt", file.as_bytes()), []);
        assert!(language.is_empty() || has_line(&file, &format!("[{}]", language.trim())));
    }

    // A config file's paths start from its own folder, and a flag's from the current one.
    fs::create_dir(home.join("venue")).unwrap();
    fs::write(
        home.join("venue/config"),
        "phrases = words.txt\nfont = own.hex",
    )
    .unwrap();
    fs::write(home.join("venue/words.txt"), WORDS).unwrap();
    fs::write(home.join("venue/own.hex"), FONT).unwrap();
    for flags in [
        "--config venue/config",
        "--phrases venue/words.txt --font venue/own.hex",
    ] {
        let file = output(home, &format!("phrases ja {flags}"));
        assert!(printed(&file, "language-name").starts_with('日'), "{flags}");
    }
}

#[test]
fn replay_prints_the_figures_of_either_player_and_writes_the_sound() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let prints = |args: &str, lines: &[&str]| {
        let state = output(home, args);
        assert!(lines.iter().all(|line| has_line(&state, line)), "{state}");
    };
    let well = "; row XXXXXXXXX.".repeat(5);
    let round = replay_text(&format!(
        "mode versus; pieces I{well}; play 30 cw right right right right drop 30 win; \
        player 2; mode versus; held T; play 30 garbage:4:3 flip ++left 30"
    ));
    fs::write(home.join("round"), round).unwrap();
    let first = [
        "status won",
        "pieces 1",
        "attack 4",
        "faults 3",
        "sent 4",
        "incoming 0",
    ];
    prints("replay round --print", &first);
    prints("replay round --print --player 1", &first);
    prints("replay round --print --player 2", &["sent 0", "incoming 4"]);
    let dig = replay_text("mode dig; pieces I; holes 5 0; goal 2; play 20 cw drop");
    fs::write(home.join("dig"), dig).unwrap();
    prints("replay dig --print", &["dug 1"]);

    output(home, "replay round --frame out --player 2");
    assert!(fs::read(home.join("out")).unwrap().starts_with(b"P6\n"));
    output(
        home,
        "replay round --wav out.wav --music off --volume 100 --at 45",
    );
    let wav = fs::read(home.join("out.wav")).unwrap();
    assert!(wav.starts_with(b"RIFF") && wav[8..16] == *b"WAVEfmt ");
    // PCM, one channel, 48 kHz, 96,000 bytes a second, two bytes a sample, 16 bits.
    assert_eq!(
        wav[20..36],
        [1, 0, 1, 0, 0x80, 0xbb, 0, 0, 0, 0x77, 1, 0, 2, 0, 16, 0]
    );
    assert!(wav[1000..].iter().any(|&byte| byte != 0));
}

#[test]
fn demo_records_each_mode_at_a_level_of_the_bot() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    for (mode, name) in MODES {
        output(
            home,
            &format!("demo {name} --bot 5 --seed 1 --ticks 300 --record {name}"),
        );
        let recorded = Replay::parse(&fs::read(home.join(name)).unwrap()).unwrap();
        let game = recorded.play();
        assert!(game.mode() == mode && game.stats().pieces() > 0);
        assert_eq!(recorded.rival().is_some(), mode == Mode::Versus);
    }
}

#[test]
fn plays_prints_a_table_or_csv() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let file = "tetraframe plays 1\n2026-12-24 marathon 12 3400\n";
    fs::write(home.join("plays-2026.txt"), file).unwrap();
    for (args, gap) in [
        ("plays --data-dir .", ' '),
        ("plays --csv --data-dir .", ','),
    ] {
        let table = output(home, args);
        // A row may gain columns after these.
        let has_row = |row: [&str; 4]| {
            table
                .lines()
                .any(|line| line.split(gap).filter(|it| !it.is_empty()).take(4).eq(row))
        };
        assert!(has_row(["day", "mode", "games", "minutes"]), "{table}");
        assert!(has_row(["2026-12-24", "marathon", "12", "56.7"]), "{table}");
    }
}

/// With no display these get as far as asking for one: status 1, not the 2 of a wrong command line.
#[test]
#[cfg(target_os = "linux")]
fn every_command_that_needs_a_screen_is_taken() {
    let home = tempfile::tempdir().unwrap();
    for args in [
        "dig",
        "practice",
        "versus",
        "versus --bot 3",
        "demo dig",
        "demo practice",
        "demo versus --bot 5",
        "classic --sound",
    ] {
        let words: Vec<_> = args.split(' ').collect();
        assert_eq!(run(home.path(), &words).status.code(), Some(1), "{args}");
    }
}

#[test]
fn every_cargo_feature_is_offered() {
    let manifest = include_str!("../../Cargo.toml");
    let (_, rest) = manifest.split_once("[features]").unwrap();
    let mut features = rest.lines().take_while(|line| !line.starts_with('['));
    assert!(features.any(|line| line.starts_with("cpal =")));
}
