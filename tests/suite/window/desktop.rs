//! An X server and a home folder of the test's own.

use crate::support::process::{Running, eventually};
use crate::support::{Picture, binary};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use tetraframe::{Game, Replay, Style};

pub struct Desktop {
    display: String,
    _programs: Vec<Running>,
    folder: TempDir,
}

impl Desktop {
    pub fn new(size: &str, window_manager: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let options = format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {size}x24 -fbdir .");
        let mut server = Running(
            Command::new("Xvfb")
                .args(options.split(' '))
                .current_dir(&folder)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let (display, mut programs) = (format!(":{number}"), vec![server]);
        if window_manager {
            let mut openbox = Command::new("openbox");
            openbox
                .args(["--startup", "touch managed"])
                .env("DISPLAY", &display)
                .env("HOME", folder.path())
                .current_dir(&folder)
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            programs.insert(0, Running(openbox.spawn().expect("openbox is installed")));
            eventually("openbox", || folder.path().join("managed").exists());
        }
        let desktop = Self {
            display,
            _programs: programs,
            folder,
        };
        // Under a window manager the pointer shows in screenshots; without one, keys follow it.
        if window_manager {
            desktop.xdotool("mousemove 0 0");
        }
        desktop
    }

    pub fn home(&self) -> &Path {
        self.folder.path()
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.home().join(".local/share/tetraframe").join(name)
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.data(name)).unwrap_or_default()
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = binary(self.home());
        command
            .env("DISPLAY", &self.display)
            .env("XMODIFIERS", "@im=not-running")
            .args(args.split_whitespace());
        command
    }

    pub fn start(&self, args: &str) -> Running {
        self.run(&mut self.command(args))
    }

    /// Returns once the game has drawn.
    pub fn run(&self, command: &mut Command) -> Running {
        eventually("an empty screen", || !self.shows_game());
        let game = Running(command.spawn().unwrap());
        eventually("the first frame", || self.shows_game());
        game
    }

    /// Every screen has something in the accent colour.
    fn shows_game(&self) -> bool {
        self.screenshot().pixels.contains(&0xfacc15)
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool")
            .args(words.split_whitespace())
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed");
        assert!(output.status.success(), "xdotool {words}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Taps of a millisecond or two.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 2 {keys}"));
    }

    /// Xvfb keeps the screen in an XWD file.
    pub fn screenshot(&self) -> Picture {
        let bytes = fs::read(self.home().join("Xvfb_screen0")).unwrap();
        let field =
            |index: usize| u32::from_be_bytes(bytes[4 * index..][..4].try_into().unwrap()) as usize;
        let (start, stride) = (field(0) + 12 * field(19), field(12));
        Picture::from_fn((field(4), field(5)), |x, y| {
            u32::from_le_bytes(bytes[start + y * stride + 4 * x..][..4].try_into().unwrap())
                & 0xffffff
        })
    }

    #[track_caller]
    pub fn sees(&self, picture: &Picture) {
        eventually("the picture; the screen is in target/tmp/pictures", || {
            let screen = self.screenshot();
            let found = screen.contains(picture);
            if !found {
                screen.save("window.png");
            }
            found
        });
    }

    #[track_caller]
    pub fn sees_board(&self, game: &Game, cell: usize) {
        self.sees(&Picture::of_board(game, cell, Style::default()));
    }

    /// Waits for a replay file to hold a game that passes the test.
    #[track_caller]
    pub fn recorded(&self, path: &Path, test: impl Fn(&Game) -> bool) -> Game {
        let read = || Some(Replay::parse(&fs::read(path).ok()?).unwrap().play()).filter(&test);
        eventually("the recording", || read().is_some());
        read().unwrap()
    }
}
