//! Everything that release 8f95bf3 offered, used as its programs use it. Never edit this file: if
//! it fails, the change is what is wrong. It shares no code with the other tests for that reason.

use std::collections::HashMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;
use tetraframe::{
    App, Button, Canvas, Cell, Change, Error, Event, Game, Key, Lock, Mode, Piece, Replay, Request,
    Settings, Setup, Spin, Stats, Status, Style, draw_board,
};

const TICK: Duration = Duration::from_nanos(16_666_667);
const MODES: [(Mode, &str); 7] = [
    (Mode::Classic, "classic"),
    (Mode::Matrix, "matrix"),
    (Mode::Table, "table"),
    (Mode::Marathon, "marathon"),
    (Mode::Sprint, "sprint"),
    (Mode::Ultra, "ultra"),
    (Mode::Retro, "retro"),
];

/// Each setting, its default where it had one, and another value.
const SETTINGS: [(&str, &str, &str); 40] = [
    ("size", "", "8x16"),
    ("interval", "1000", "500"),
    ("level", "", "7"),
    ("goal", "", "25"),
    ("das", "167", "100"),
    ("arr", "33", "0"),
    ("soft-drop", "33", "0"),
    ("seed", "", "18446744073709551615"),
    ("ghost", "on", "off"),
    ("effects", "on", "off"),
    ("patterns", "off", "on"),
    ("cell", "", "200"),
    ("fullscreen", "off", "on"),
    ("rotate", "0", "270"),
    ("key-left", "left", "j"),
    ("key-right", "right", "l"),
    ("key-down", "down", "k"),
    ("key-cw", "up x pad1", "i"),
    ("key-ccw", "z left-ctrl pad2", "u"),
    ("key-drop", "space pad3", "m tab"),
    ("key-hold", "c left-shift pad4", "a"),
    ("key-pause", "p pad-start", "f11"),
    ("key-restart", "r f5", "none"),
    ("kiosk", "off", "on"),
    ("modes", "", "retro classic"),
    ("idle", "60", "3600"),
    ("time-limit", "300", "0"),
    ("message", "", "Welcome"),
    ("initials", "on", "off"),
    ("rude", "", "ABC XYZ"),
    ("quit-key", "none", "f12"),
    ("stick-left", "left", "d"),
    ("stick-right", "right", "g"),
    ("stick-down", "down", "f"),
    ("stick-up", "up", "r"),
    ("button-1", "left-ctrl enter pad1", "a"),
    ("button-2", "left-alt pad2", "s"),
    ("button-3", "space pad3", "q"),
    ("button-4", "left-shift pad4", "w"),
    ("button-start", "", "5 6"),
];

fn shareable<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn value<T: Clone + Eq>() {}
fn plain<T: Copy + Eq>() {}
fn hashable<T: Copy + Eq + Hash>() {}
fn printable<T: Display>() {}

/// Holds at compile time.
const _: fn() = || {
    let _ = [
        shareable::<App>,
        shareable::<Button>,
        shareable::<Cell>,
        shareable::<Change>,
        shareable::<Error>,
        shareable::<Event>,
        shareable::<Game>,
        shareable::<Key>,
        shareable::<Lock>,
        shareable::<Mode>,
        shareable::<Piece>,
        shareable::<Replay>,
        shareable::<Request>,
        shareable::<Settings>,
        shareable::<Setup>,
        shareable::<Spin>,
        shareable::<Stats>,
        shareable::<Status>,
        shareable::<Style>,
        value::<Change>,
        value::<Error>,
        value::<Replay>,
        value::<Setup>,
        value::<Stats>,
        plain::<Cell>,
        plain::<Event>,
        plain::<Lock>,
        plain::<Spin>,
        plain::<Status>,
        plain::<Style>,
        hashable::<Button>,
        hashable::<Key>,
        hashable::<Mode>,
        hashable::<Piece>,
        printable::<Error>,
        printable::<Game>,
        printable::<Key>,
        printable::<Mode>,
        printable::<Settings>,
        printable::<Status>,
    ];
    let _: fn(Canvas<'static>) -> Box<dyn Debug + Send + Sync> = |canvas| Box::new(canvas);
    let _: fn(Error) -> Box<dyn std::error::Error> = |fault| Box::new(fault);
    let _: fn(&Game) -> Game = Game::clone;
    let _: fn(&Settings) -> Settings = Settings::clone;
    let _: fn() -> Stats = Stats::default;
    let _: fn(&App) -> bool = App::changed;
    let _: fn(&App) -> Duration = App::sleep_time;
    let _: fn(&App) -> (usize, usize) = App::preferred_size;
};

fn replay(body: &str) -> Replay {
    Replay::parse(format!("tetraframe replay 1\n{body}").as_bytes()).unwrap()
}

#[test]
fn modes_pieces_cells_and_keys_keep_their_names() {
    for (mode, name) in MODES {
        assert!(Mode::ALL.contains(&mode));
        assert_eq!(mode.to_string(), name);
        assert_eq!(name.to_uppercase().parse(), Ok(mode));
    }
    let statuses = [Status::Playing, Status::Over, Status::Won];
    assert_eq!(statuses.map(|s| s.to_string()), ["playing", "over", "won"]);
    use Piece::{I, J, L, O, S, T, Z};
    assert_eq!(
        String::from_iter([I, O, L, J, S, Z, T].map(Piece::letter)),
        "IOLJSZT"
    );
    let cells = [Cell::Empty, Cell::Falling(T), Cell::Locked(T), Cell::Filler];
    assert_eq!(cells.map(Cell::letter), ['.', 't', 'T', 'X']);

    let keys = [
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::Enter,
        Key::Escape,
        Key::Space,
        Key::Tab,
        Key::Backspace,
        Key::Insert,
        Key::Delete,
        Key::Home,
        Key::End,
        Key::PageUp,
        Key::PageDown,
        Key::Pause,
        Key::LeftShift,
        Key::RightShift,
        Key::LeftCtrl,
        Key::RightCtrl,
        Key::LeftAlt,
        Key::RightAlt,
        Key::F(12),
        Key::Numpad(0),
        Key::Pad(16),
        Key::PadStart,
    ];
    let typed = "a9'`\\,=[]-.;/".chars().map(Key::Char);
    let names = "left right up down enter escape space tab backspace insert delete home end \
        page-up page-down pause left-shift right-shift left-ctrl right-ctrl left-alt right-alt \
        f12 numpad0 pad16 pad-start a 9 apostrophe backquote backslash comma equals left-bracket \
        right-bracket minus period semicolon slash";
    let keys: Vec<_> = keys.into_iter().chain(typed).collect();
    assert_eq!(keys.len(), names.split(' ').count());
    for (key, name) in keys.into_iter().zip(names.split(' ')) {
        assert_eq!(key.to_string(), name);
        let mut settings = Settings::default();
        settings.set("quit-key", name).unwrap();
        assert_eq!(printed(&settings.to_string(), "quit-key"), name);
    }
    assert_eq!(Key::Other.to_string(), "other");
}

#[test]
fn a_game_takes_buttons_and_reports_what_they_did() {
    let setup = Setup::new(Mode::Marathon)
        .seed(42)
        .size(8, 16)
        .interval(500)
        .level(3)
        .goal(20)
        .das(100)
        .arr(0)
        .soft_drop(17);
    assert!(Game::new(&setup.clone().size(2, 2)).is_err());
    assert!(Game::new(&setup.clone().level(0)).is_err());
    let mut game = Game::new(&setup).unwrap();
    assert_eq!((game.mode(), game.size()), (Mode::Marathon, (8, 16)));
    assert_eq!(game.cell(2, 0), Cell::Falling(Piece::J));
    assert_eq!(game.ghost(), Some([(2, 14), (2, 15), (3, 15), (4, 15)]));
    assert_eq!(game.next().len(), 5);

    for (button, events) in [
        (Button::Left, &[Event::Moved][..]),
        (Button::Right, &[Event::Moved]),
        (Button::Down, &[Event::Moved]),
        (Button::Cw, &[Event::Turned]),
        (Button::Ccw, &[Event::Turned]),
        (Button::Hold, &[Event::Held, Event::Appeared]),
    ] {
        assert!(Button::ALL.contains(&button));
        game.press(button);
        assert_eq!(game.events(), events);
        game.release(button);
        assert_eq!(game.events(), []);
    }
    assert_eq!(game.held(), Some(Piece::J));

    // A slide and a fall in one tick are one move.
    game.press(Button::Left);
    game.press(Button::Down);
    (0..6).for_each(|_| game.tick());
    assert_eq!(game.events(), [Event::Moved]);

    game.press(Button::Drop);
    let &[Event::Locked(lock), Event::Appeared] = game.events() else {
        panic!("{:?}", game.events());
    };
    assert_eq!(lock.piece(), Piece::L);
    assert_eq!(lock.cells(), [(2, 14), (0, 15), (1, 15), (2, 15)]);
    assert_eq!((lock.lines(), lock.points()), (0, 0));
    assert!(!matches!(lock.spin(), Some(Spin::Mini | Spin::Full)));
    let stats: &Stats = game.stats();
    assert_eq!(
        [stats.score(), stats.lines(), stats.level(), stats.pieces()],
        [24, 0, 3, 1]
    );
    assert_eq!(stats.ticks(), 6u64);

    while game.status() == Status::Playing {
        game.release(Button::Drop);
        game.press(Button::Drop);
    }
    assert_eq!(game.events().last(), Some(&Event::Ended));
}

#[test]
fn a_replay_is_read_played_and_drawn() {
    let replay = replay(
        "mode classic\nsize 4x4\ninterval 1000\nlevel 1\ngoal 0\ndas 167\narr 33\nsoft-drop 33\n\
        seed 1\npieces OT\nrow ..XX\nplay 5 +drop -drop 3",
    );
    assert_eq!(replay.play_to(4).stats().lines(), 0);
    let game = replay.play();
    assert_eq!(game.to_string(), "....\nttt.\n.t..\nOO..\n");
    let fault = Replay::parse(b"tetraframe replay 1\nmode chess").unwrap_err();
    assert_eq!(fault.line(), Some(2));

    let mut pixels = vec![1; 100 * 50];
    assert!(Canvas::new(&mut pixels, 100, 51).is_err());
    let mut canvas = Canvas::with_stride(&mut pixels, 90, 50, 100).unwrap();
    assert_eq!(canvas.size(), (90, 50));
    let style = Style::default().cell(10).ghost(true).patterns(false);
    draw_board(&game, &style, &mut canvas.region(50, 10, 40, 40));
    let row: Vec<_> = pixels[45 * 100..][49..54].to_vec();
    assert_eq!(row, [1, 0xffffff, 0, 0xfacc15, 0xfacc15]);
}

fn serve(app: &mut App, stored: &mut HashMap<String, Vec<u8>>) {
    while let Some(mut request) = app.poll() {
        let changes: Vec<Change> = request.changes(stored.get(request.name()).map(Vec::as_slice));
        for change in changes {
            match change.bytes() {
                Some(bytes) => stored.insert(change.name().into(), bytes.into()),
                None => stored.remove(change.name()),
            };
        }
        assert_eq!(request.warning(), None::<&Error>);
        app.finish(request, true);
    }
}

fn tap(app: &mut App, key: Key) {
    app.key_down(key);
    app.key_up(key);
}

#[test]
fn a_host_drives_the_app() {
    let mut stored = HashMap::new();
    let mut app = App::new(Settings::default(), 7);
    app.set_clock(Duration::from_secs(1_798_200_000));
    serve(&mut app, &mut stored);
    assert!(app.game().is_none() && !app.is_attracting() && !app.wants_fullscreen());
    let (width, height) = app.preferred_size();
    assert_eq!((width, height), (520, 480));
    let mut pixels = vec![0; width * height];

    tap(&mut app, Key::Enter);
    assert_eq!(app.game().map(Game::mode), Some(Mode::Classic));
    assert!(app.changed());
    app.draw(&mut Canvas::new(&mut pixels, width, height).unwrap());
    assert!(!app.changed() && pixels.contains(&0x2a2a2a));
    assert!(app.sleep_time() < Duration::from_millis(2));
    app.advance(Duration::from_secs(9));
    assert_eq!(app.game().unwrap().stats().ticks(), 6);

    app.play(Mode::Retro);
    (0..3).for_each(|_| tap(&mut app, Key::Down));
    app.focus_lost();
    app.advance(TICK);
    assert_eq!(app.game().unwrap().stats().ticks(), 0);
    tap(&mut app, Key::Escape);
    while app.game().unwrap().status() == Status::Playing {
        app.advance(TICK);
    }
    app.quit();
    serve(&mut app, &mut stored);
    assert!(app.has_quit());
    let scores = String::from_utf8_lossy(&stored["scores.txt"]);
    assert!(scores.contains("\nretro 3 0 ") && scores.contains(" 2026-12-25 --- "));
    assert!(Replay::parse(&stored["last.replay"]).is_ok());

    let mut settings = Settings::default();
    settings.set("kiosk", "on").unwrap();
    let mut app = App::new(settings, 7);
    assert!(app.is_attracting() && app.wants_fullscreen());
    app.demo(Mode::Ultra);
    assert_eq!(app.game().map(Game::mode), Some(Mode::Ultra));
    app.watch(replay("mode table\nplay 9"));
    app.advance(TICK);
    assert_eq!(app.game().unwrap().stats().ticks(), 1);
}

/// The value that a printed config gives a setting.
fn printed<'a>(config: &'a str, name: &str) -> &'a str {
    let value = |line: &'a str| line.strip_prefix(name)?.strip_prefix(" = ");
    config.lines().find_map(value).unwrap().trim_matches('"')
}

#[test]
fn every_setting_keeps_its_name_and_default() {
    let defaults = Settings::default().to_string();
    for (name, default, other) in SETTINGS {
        // A default may gain keys after those it had.
        assert!(default.is_empty() || printed(&defaults, name).starts_with(default));
        let mut by_flag = Settings::default();
        by_flag.set(name, other).unwrap();
        assert_eq!(printed(&by_flag.to_string(), name), other);
        let mut by_file = Settings::default();
        assert_eq!(by_file.load(format!("{name} = {other}").as_bytes()), []);
        assert_eq!(printed(&by_file.to_string(), name), other);
    }
    let section = b"[marathon]\nsize = 8x16\ninterval = 500\nlevel = 2\ngoal = 9";
    let mut settings = Settings::default();
    assert_eq!(settings.load(section), []);
    let mut app = App::new(settings, 1);
    app.play(Mode::Marathon);
    assert_eq!(app.game().map(Game::size), Some((8, 16)));
}

fn run(home: &Path, args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tetraframe"))
        .env_clear()
        .env("HOME", home)
        .env("APPDATA", home)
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

#[test]
fn every_command_and_flag_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    for (name, _, other) in SETTINGS {
        let config = run(home, &["settings", &format!("--{name}"), other]).stdout;
        assert_eq!(printed(&String::from_utf8(config).unwrap(), name), other);
    }
    for args in ["--help", "-h", "help"] {
        assert!(output(home, args).contains("--data-dir"));
    }
    for args in ["--version", "-V"] {
        assert!(output(home, args).starts_with("tetraframe "));
    }
    std::fs::write(home.join("mine"), "das = 50").unwrap();
    let config = output(home, "--kiosk --arr=0 --config mine -- settings");
    let values = ["kiosk", "arr", "das"].map(|name| printed(&config, name));
    assert_eq!(values, ["on", "0", "50"]);

    output(home, "demo sprint --seed 1 --ticks 600 --record game");
    let state = output(home, "replay game --print --at 0");
    for line in ["status playing", "ticks 0", "score 0", "lines 0"] {
        assert!(state.lines().any(|printed| printed == line), "{state}");
    }
    assert!(state.ends_with("\n..........\n"));
    output(home, "replay game --frame out --board-only --cell 5");
    let frame = std::fs::read(home.join("out")).unwrap();
    assert!(frame.starts_with(b"P6\n50 100\n255\n") && frame.len() == 14 + 50 * 100 * 3);

    let scores = "tetraframe scores 1\nclassic 7 7 1200 2026-12-25 ADA 516af232b9b198d6\n";
    std::fs::write(home.join("scores.txt"), scores).unwrap();
    assert!(output(home, "scores --data-dir .").contains("ADA"));
    assert!(!output(home, "scores --reset --data-dir .").contains("ADA"));
    assert_eq!(run(home, &["--no-such-flag"]).status.code(), Some(2));
}

/// With no display these get as far as asking for one: status 1, not the 2 of a wrong command line.
#[test]
#[cfg(target_os = "linux")]
fn every_command_that_needs_a_screen_is_taken() {
    let home = tempfile::tempdir().unwrap();
    output(home.path(), "demo --ticks 1 --record game");
    let others = [
        "--record out",
        "--console --framebuffer missing",
        "demo",
        "demo retro",
        "replay game",
    ];
    for args in MODES.map(|(_, name)| name).into_iter().chain(others) {
        let words: Vec<_> = args.split(' ').collect();
        assert_eq!(run(home.path(), &words).status.code(), Some(1), "{args}");
    }
}

#[test]
fn every_cargo_feature_is_offered() {
    let manifest = include_str!("../../Cargo.toml");
    for feature in [
        "default = [\"window\"",
        "window =",
        "wayland =",
        "console =",
    ] {
        assert!(manifest.lines().any(|line| line.starts_with(feature)));
    }
}
