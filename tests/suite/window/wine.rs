//! The Windows program under Wine. `.ci/wine` builds it.

use super::desktop::{Desktop, Manager, cell_of_board};
use super::pointer::{hover_click_and_turn_the_wheel, make_fifty_quick_taps_between_keys};
use super::{SCREEN, STILL, far_zone, pause_and_quit, score_and_end, still};
use crate::support::process::{Running, eventually};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};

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
