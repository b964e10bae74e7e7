//! An X server and a home folder of the test's own.

use crate::errands::Site;
use crate::support::process::{Running, Server, eventually};
use crate::support::{Disk, Rig, binary, computed, witness};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;
use tetraframe::{Game, Picture, Replay, Style};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manager {
    None,
    Openbox,
}

pub struct Desktop {
    display: String,
    manager: Option<Running>,
    pub server: Server,
    folder: TempDir,
}

impl Desktop {
    pub fn new(size: (usize, usize), manager: Manager) -> Self {
        Self::with_depth(size, 24, manager)
    }

    pub fn with_depth((width, height): (usize, usize), bits: u8, manager: Manager) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let screen = format!("{width}x{height}x{bits}");
        let options = format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {screen} -fbdir .");
        let mut server = Running(
            Command::new("Xvfb")
                .args(options.split(' '))
                .current_dir(&folder)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let mut number = String::new();
        let mut output = BufReader::new(server.0.stdout.take().unwrap());
        output.read_line(&mut number).unwrap();
        let mut desktop = Self {
            display: format!(":{}", number.trim()),
            manager: None,
            server: Server(server),
            folder,
        };
        desktop.start_manager(manager);
        desktop
    }

    pub fn start_manager(&mut self, manager: Manager) {
        if manager == Manager::None {
            return;
        }
        let mut openbox = self.program("openbox");
        openbox.args(["--startup", "touch managed"]);
        openbox.stdout(Stdio::null()).stderr(Stdio::null());
        self.manager = Some(Running(openbox.spawn().expect("openbox is installed")));
        eventually("openbox", || self.home().join("managed").exists());
        // Under a window manager the pointer shows in screenshots; without one, keys follow it.
        self.xdotool("mousemove 0 0");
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

    /// An app in this process, with the files that the game has stored here.
    pub fn twin(&self) -> Rig {
        let files = fs::read_dir(self.data("")).unwrap().map(Result::unwrap);
        let read = |file: fs::DirEntry| {
            let name = file.file_name().into_string().unwrap();
            (name, fs::read(file.path()).unwrap())
        };
        Rig::on(files.map(read).collect::<Disk>(), "", 1)
    }

    /// Some other program, at home on this desktop. `line` is split at its spaces.
    pub fn program(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("DISPLAY", &self.display)
            .env("HOME", self.home())
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .current_dir(self.home());
        command
    }

    fn output(&self, line: &str) -> Output {
        let output = self.program(line).output();
        output.unwrap_or_else(|fault| panic!("{line}: {fault}"))
    }

    /// Runs a program to its end, and returns what it printed.
    #[track_caller]
    pub fn tool(&self, line: &str) -> String {
        let output = self.output(line);
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    #[track_caller]
    pub fn xdotool(&self, words: &str) -> String {
        self.tool(&format!("xdotool {words}"))
    }

    /// Taps of a millisecond or two.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 2 {keys}"));
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = binary(self.home());
        self.attach(&mut command).args(args.split_whitespace());
        command
    }

    /// Gives a game this display, and an input method that would crash minifb.
    pub fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("DISPLAY", &self.display)
            .env("XMODIFIERS", "@im=not-running")
    }

    pub fn start(&self, args: &str) -> Running {
        self.run(&mut self.command(args))
    }

    /// Does not wait for a window.
    pub fn spawn(&self, command: &mut Command) -> Running {
        command.stderr(File::create(self.home().join("complaints")).unwrap());
        Running(command.spawn().unwrap())
    }

    /// Returns once keys would reach the game.
    pub fn run(&self, command: &mut Command) -> Running {
        eventually("an empty screen", || !self.has_game());
        let mut game = self.spawn(command);
        eventually("the window", || {
            assert!(game.is_running(), "{:?}", self.complaints());
            self.has_game()
        });
        game
    }

    /// The lines that the last game to start has written to standard error.
    pub fn complaints(&self) -> Vec<String> {
        let text = fs::read_to_string(self.home().join("complaints")).unwrap();
        text.lines().map(String::from).collect()
    }

    fn has_game(&self) -> bool {
        let search = match self.manager {
            Some(_) => "xdotool getwindowfocus getwindowname",
            None => "xdotool search --onlyvisible --name Tetraframe getwindowname",
        };
        self.output(search).stdout.starts_with(b"Tetraframe")
    }

    /// Waits for the game's window to have this width and height.
    #[track_caller]
    pub fn sees_window(&self, (width, height): (usize, usize)) {
        let expected = format!("Geometry: {width}x{height}");
        eventually(&expected, || {
            let output =
                self.output("xdotool search --onlyvisible --name ^Tetraframe$ getwindowgeometry");
            String::from_utf8_lossy(&output.stdout).contains(&expected)
        });
    }

    /// Xvfb keeps the screen in an XWD file.
    pub fn screenshot(&self) -> Picture {
        let bytes = fs::read(self.home().join("Xvfb_screen0")).unwrap();
        let word = |at: usize| <[u8; 4]>::try_from(&bytes[at..at + 4]).unwrap();
        let field = |index: usize| u32::from_be_bytes(word(4 * index)) as usize;
        // The header, then a table of colours.
        let start = field(0) + 12 * field(19);
        let stride = field(12);
        computed((field(4), field(5)), |x, y| {
            u32::from_le_bytes(word(start + y * stride + 4 * x))
        })
    }

    #[track_caller]
    pub fn waits_to_see(&self, is_right: impl Fn(&Picture) -> bool) {
        /// Keeps the screen if the wait fails.
        struct Witness<'a>(&'a Desktop);
        impl Drop for Witness<'_> {
            fn drop(&mut self) {
                if std::thread::panicking() {
                    eprintln!("see {}", witness(&self.0.screenshot(), "window.png"));
                }
            }
        }
        let _witness = Witness(self);
        eventually("the picture", || is_right(&self.screenshot()));
    }

    #[track_caller]
    pub fn sees(&self, picture: &Picture) {
        self.waits_to_see(|screen| screen.find(picture).is_some());
    }

    /// Waits for the board, exact to the pixel at some size of cell. Returns that size.
    #[track_caller]
    pub fn sees_board(&self, game: &Game) -> usize {
        let found = std::cell::Cell::new(None);
        self.waits_to_see(|screen| {
            found.set(cell_of_board(screen, game));
            found.get().is_some()
        });
        found.get().unwrap()
    }

    /// Waits for a replay file to hold a game that passes the test.
    #[track_caller]
    pub fn recorded(&self, path: &Path, test: impl Fn(&Game) -> bool) -> Game {
        let read = || Some(Replay::parse(&fs::read(path).ok()?).unwrap().play()).filter(&test);
        eventually("the recording", || read().is_some());
        read().unwrap()
    }
}

impl Site for Desktop {
    fn screen(&mut self) -> Picture {
        self.screenshot()
    }

    fn stored(&mut self, name: &str) -> String {
        self.text(name)
    }

    fn stroke(&mut self, (x, y): (i32, i32), to: Option<(i32, i32)>) {
        let slide = to.map_or(String::new(), |(x, y)| format!("mousemove {x} {y}"));
        self.xdotool(&format!("mousemove {x} {y} mousedown 1 {slide} mouseup 1"));
    }
}

pub fn cell_of_board(screen: &Picture, game: &Game) -> Option<usize> {
    let largest = screen.size().1 / game.size().1;
    (16..=largest).find(|&cell| {
        screen
            .find(&Picture::of_board(game, &Style::default().cell(cell)))
            .is_some()
    })
}
