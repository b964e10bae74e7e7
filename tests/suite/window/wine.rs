//! The Windows program under Wine. `.ci/wine` builds it.

use super::desktop::{Desktop, Manager, cell_of_board};
use super::manager::{MATCH, WIDE, watch_a_match};
use super::pointer::{hover_click_and_turn_the_wheel, make_fifty_quick_taps_between_keys};
use super::{SCREEN, STILL, far_zone, pause_and_quit, score_and_end, still};
use crate::support::process::{Running, eventually};
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::thread::sleep;
use std::time::Duration;

/// The tests share a prefix, and so a Wine server, which can serve only one display.
static PREFIX_IN_USE: Mutex<()> = Mutex::new(());

struct Wine {
    desktop: Desktop,
    folder: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    fn new(size: (usize, usize), manager: Manager) -> Self {
        let folder = std::env::var_os("TETRAFRAME_WINE");
        let folder = PathBuf::from(folder.expect("TETRAFRAME_WINE names the folder from .ci/wine"));
        let wine = Self {
            _turn: PREFIX_IN_USE
                .lock()
                .unwrap_or_else(|turn| turn.into_inner()),
            desktop: Desktop::new(size, manager),
            folder,
        };
        let _ = fs::remove_dir_all(wine.stored(""));
        wine
    }

    fn program(&self, line: &str) -> Command {
        let mut command = self.desktop.program(line);
        command
            .env("WINEPREFIX", self.folder.join("prefix"))
            .env("WINEPATH", &self.folder)
            .env("WINEDEBUG", "-all")
            .env("WINEDLLOVERRIDES", "xinput1_4=builtin")
            .env("TZ", far_zone(&self.desktop).0);
        command
    }

    fn start(&self, args: &str) -> Running {
        self.desktop
            .run(&mut self.program(&format!("wine tetraframe.exe {args}")))
    }

    /// In the usual folder.
    fn stored(&self, name: &str) -> PathBuf {
        let user = self.desktop.tool("id -un");
        let folder = format!("prefix/drive_c/users/{user}/AppData/Roaming/tetraframe");
        self.folder.join(folder).join(name)
    }

    #[track_caller]
    fn stores(&self, name: &str, text: &str) {
        let path = self.stored(name);
        eventually(text, || {
            fs::read_to_string(&path).is_ok_and(|found| found.contains(text))
        });
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // It ends only this prefix's programs.
        let _ = self.program("wineserver --kill").status();
        let _ = self.program("wineserver --wait").status();
    }
}

#[test]
#[ignore = "needs Wine, and the program from .ci/wine"]
fn a_game_a_score_and_a_setting_are_stored() {
    let size = (1280, 1024);
    let wine = Wine::new(size, Manager::Openbox);
    let desktop = &wine.desktop;
    let mut game = wine.start(&format!("{STILL} --record NUL"));
    desktop.keys("Right x Down space");
    let expected = still("right cw down drop");
    assert_eq!(desktop.sees_board(&expected), 20);
    desktop.keys("F11");
    desktop.sees_window(size);
    desktop.waits_to_see(|screen| cell_of_board(screen, &expected) > Some(30));
    wine.stores("config", "fullscreen = on");
    desktop.keys("F11");
    desktop.waits_to_see(|screen| cell_of_board(screen, &expected) == Some(20));
    desktop.keys(&pause_and_quit());
    assert_eq!(game.status(), Some(0), "{:?}", desktop.complaints());
    let saved = desktop.recorded(&wine.stored("save-classic.replay"), |_| true);
    assert_eq!(saved.to_string(), expected.to_string());

    let mut game = wine.start("retro");
    desktop.keys(&score_and_end());
    wine.stores("scores.txt", "\nretro ");
    wine.stores("scores.txt", &far_zone(desktop).1);
    desktop.keys("alt+F4");
    assert_eq!(game.status(), Some(0));
}

#[test]
#[ignore = "needs Wine, and the program from .ci/wine"]
fn a_kiosk_covers_the_screen_takes_alt_for_a_button_and_closes_on_alt_f4() {
    let wine = Wine::new(SCREEN, Manager::None);
    let desktop = &wine.desktop;
    let mut game = wine.start(&format!("{STILL} --kiosk"));
    desktop.sees_window(SCREEN);
    desktop.keys("Right Alt_L");
    desktop.sees_board(&still("right ccw"));
    // There is no window manager to take this, so it reaches the game as it does on Windows.
    desktop.keys("alt+F4");
    assert_eq!(game.status(), Some(0));
}

#[test]
#[ignore = "needs Wine, and the program from .ci/wine"]
fn the_mouse_hovers_and_scrolls_and_no_quick_click_is_lost() {
    let wine = Wine::new(SCREEN, Manager::None);
    let mut game = wine.start("--fullscreen");
    hover_click_and_turn_the_wheel(&wine.desktop);
    wine.desktop.keys("alt+F4");
    assert_eq!(game.status(), Some(0));

    let _game = wine.start(&format!("{STILL} --das 1000 --fullscreen --record out"));
    wine.desktop.sees_window(SCREEN);
    make_fifty_quick_taps_between_keys(&wine.desktop, false);
}

#[test]
#[ignore = "needs Wine, and the program from .ci/wine"]
fn it_opens_no_console_and_its_commands_still_print() {
    const GUI_SUBSYSTEM: u8 = 2;
    let wine = Wine::new(SCREEN, Manager::None);
    let program = fs::read(wine.folder.join("tetraframe.exe")).unwrap();
    let header = usize::from(u16::from_le_bytes([program[0x3c], program[0x3d]]));
    assert_eq!(program[header + 0x5c], GUI_SUBSYSTEM);

    // `script` gives it a terminal, which Wine turns into a console.
    let mut command = wine.program("script --quiet /dev/null --command");
    command.arg("wine cmd /c 'tetraframe.exe --version & tetraframe.exe scores >scores'");
    let printed = command.stdin(Stdio::null()).output().unwrap().stdout;
    let printed = String::from_utf8_lossy(&printed);
    assert!(printed.contains(env!("CARGO_PKG_VERSION")), "{printed}");
    let scores = fs::read_to_string(wine.desktop.home().join("scores")).unwrap();
    assert_eq!(scores, "No scores yet.\n");
}

#[test]
#[ignore = "needs Wine, and the program from .ci/wine"]
fn the_window_grows_for_a_match_and_goes_back() {
    let wine = Wine::new(WIDE, Manager::Openbox);
    let [during, after] = watch_a_match(&wine.desktop, wine.start(MATCH));
    assert!(during[0] >= 0 && during[2] <= WIDE.0 as i32, "{during:?}");
    assert!(during[0] <= after[0] && during[2] >= after[2] && during[1] == after[1]);
}

#[test]
#[ignore = "needs Wine, and the program from .ci/wine"]
fn it_plays_on_a_windows_with_no_xinput() {
    let wine = Wine::new(SCREEN, Manager::None);
    let mut command = wine.program(&format!("wine tetraframe.exe {STILL}"));
    let _game = wine
        .desktop
        .run(command.env("WINEDLLOVERRIDES", "xinput1_4="));
    wine.desktop.keys("Right");
    wine.desktop.sees_board(&still("right"));
}

/// A game whose XInput is the stand-in of `.ci/xinput.c`, which says how a pad's state is written.
struct PadGame {
    game: Running,
    log: PathBuf,
    lines: u32,
}

impl PadGame {
    const SLOT: u32 = 2;
    const AT_REST: &str = "0";

    fn start(wine: &Wine, args: &str) -> Self {
        let log = wine.desktop.home().join("calls");
        let mut command = wine.program(&format!("wine tetraframe.exe {args}"));
        command.env("WINEDLLOVERRIDES", "xinput1_4=native");
        command.stdin(Stdio::piped());
        command.stdout(fs::File::create(&log).unwrap());
        let game = wine.desktop.run(&mut command);
        Self {
            game,
            log,
            lines: 0,
        }
    }

    fn calls(&self) -> Vec<String> {
        let text = fs::read_to_string(&self.log).unwrap();
        text.lines().map(String::from).collect()
    }

    /// With no state, the pad is pulled out.
    fn set(&mut self, state: &str) {
        let input = self.game.0.stdin.as_mut().unwrap();
        input
            .write_all(format!("{} {state}\n", Self::SLOT).as_bytes())
            .unwrap();
        self.lines += 1;
    }

    fn until_read(&self) {
        let call = format!("slot {} after {}", Self::SLOT, self.lines);
        eventually(&call, || self.calls().contains(&call));
    }

    fn show(&mut self, state: &str) {
        self.set(state);
        self.until_read();
    }

    fn tap(&mut self, state: &str) {
        self.show(state);
        self.show(Self::AT_REST);
    }

    /// Waits for two seconds in which the game asks about no slot but these.
    fn asks_only_about(&self, slots: &[u32]) {
        eventually("the calls to stop", || {
            let before = self.calls().len();
            sleep(Duration::from_secs(2));
            let is_allowed = |call: &String| {
                slots
                    .iter()
                    .any(|slot| call.starts_with(&format!("slot {slot} ")))
            };
            self.calls()[before..].iter().all(is_allowed)
        });
    }
}

#[test]
#[ignore = "needs Wine, and the program from .ci/wine"]
fn a_pad_plays_and_only_a_slot_with_a_pad_is_polled() {
    let wine = Wine::new(SCREEN, Manager::Openbox);
    let keys = "--das 1000 --soft-drop 1000 --key-ccw pad2,pad7 --key-right right,pad4,pad5,pad8 --key-down down,pad11 \
        --key-left left,pad6,pad9,pad12";
    let mut pad = PadGame::start(&wine, &format!("{STILL} {keys}"));
    let mut input = String::new();
    pad.until_read();
    pad.asks_only_about(&[]);
    pad.show(PadGame::AT_REST);
    for (state, meaning) in [
        ("1000", "cw"),
        ("2000", "ccw"),
        ("4000", "drop"),
        ("8000", "right"),
        ("0100", "right"),
        ("0200", "left"),
        ("0020", "left"),
        ("0040", "down"),
        ("0080", "left"),
        ("0001", "cw"),
        ("0002", "down"),
        ("0004", "left"),
        ("0008", "right"),
        ("0 255 0", "ccw"),
        ("0 0 255", "right"),
        ("0 0 0 32767 0", "right"),
        ("0 0 0 0 32767", "cw"),
        ("0 0 0 0 -32768", "down"),
        // 31° above left.
        ("0 0 0 -28087 16876", "left"),
    ] {
        pad.tap(state);
        input += &format!(" {meaning}");
        wine.desktop.sees_board(&still(&input));
    }
    pad.asks_only_about(&[PadGame::SLOT]);

    let is_paused = |screen: &_| cell_of_board(screen, &still(&input)).is_none();
    pad.show("");
    wine.desktop.waits_to_see(is_paused);
    pad.asks_only_about(&[]);
    pad.show(PadGame::AT_REST);
    pad.tap("0010");
    wine.desktop.sees_board(&still(&input));
}

#[test]
#[ignore = "needs Wine, and the program from .ci/wine"]
fn a_pad_is_not_heard_without_the_focus() {
    let wine = Wine::new(SCREEN, Manager::Openbox);
    let desktop = &wine.desktop;
    let mut pad = PadGame::start(&wine, &format!("{STILL} --das 1000"));
    let window = desktop.xdotool("getactivewindow");
    pad.show(PadGame::AT_REST);
    desktop.xdotool(&format!("windowminimize --sync {window}"));
    pad.asks_only_about(&[]);

    // Start is down as the focus returns. If that resumed the game, the next press would pause it.
    pad.set("0010");
    desktop.xdotool(&format!("windowactivate --sync {window}"));
    pad.until_read();
    pad.show(PadGame::AT_REST);
    pad.tap("0010");
    pad.tap("0008");
    desktop.sees_board(&still("right"));
}
