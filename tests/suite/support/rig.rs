//! A host for tests: an app, a clock that is told what time it is, and a disk in memory.

use super::Picture;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;
use tetraframe::{App, AppEvent, Game, Key, Mode, Replay, Settings};

pub const TICK: Duration = Duration::from_nanos(16_666_667);
/// 2026-12-25.
pub const NOW: Duration = Duration::from_secs(1_798_200_000);
pub const DAY: Duration = Duration::from_secs(86_400);

pub type Disk = BTreeMap<String, Vec<u8>>;

thread_local! {
    static FIRST_SETTINGS: RefCell<Settings> = RefCell::default();
}

pub struct Rig {
    pub app: App,
    pub disk: Disk,
    /// How many more changes work, as if the disk filled or the power failed then.
    pub changes_left: usize,
    pub warnings: Vec<String>,
}

impl Rig {
    /// `flags` is `name=value` pairs separated by `;`.
    pub fn on(disk: Disk, flags: &str, seed: u64) -> Self {
        let mut settings = FIRST_SETTINGS.with_borrow(Settings::clone);
        settings.load(disk.get("config").map_or(&[], Vec::as_slice));
        for (name, value) in flags.split(';').filter_map(|flag| flag.split_once('=')) {
            settings.set(name.trim(), value).unwrap();
        }
        let mut rig = Self {
            app: App::new(settings, seed),
            disk,
            changes_left: usize::MAX,
            warnings: Vec::new(),
        };
        rig.app.set_clock(NOW);
        rig.serve();
        rig
    }

    /// Every rig that `run` makes has these settings under its own.
    pub fn starting_from(settings: Settings, run: impl FnOnce()) {
        let before = FIRST_SETTINGS.replace(settings);
        run();
        FIRST_SETTINGS.set(before);
    }

    pub fn new(flags: &str) -> Self {
        Self::on(Disk::new(), flags, 1)
    }

    pub fn holding(name: &str, bytes: &[u8]) -> Self {
        Self::on(Disk::from([(name.into(), bytes.into())]), "", 1)
    }

    pub fn playing(mode: Mode, flags: &str) -> Self {
        let mut rig = Self::new(flags);
        rig.start(mode);
        rig
    }

    /// Starts a game and waits out any countdown.
    pub fn start(&mut self, mode: Mode) -> &mut Self {
        self.app.play(mode);
        self.wait(
            if matches!(
                mode,
                Mode::Marathon | Mode::Sprint | Mode::Ultra | Mode::Dig | Mode::Versus
            ) {
                90
            } else {
                0
            },
        )
    }

    /// Scores `points` in retro, up to 18, and ends the game from the pause screen.
    pub fn score(&mut self, points: usize) -> &mut Self {
        self.start(Mode::Retro)
            .keys(&"down ".repeat(points))
            .keys("esc down down enter")
    }

    /// Drops pieces until the game is over.
    pub fn top_out(&mut self) -> &mut Self {
        while self.game().status() == tetraframe::Status::Playing {
            self.keys("space");
        }
        self
    }

    pub fn serve(&mut self) {
        while let Some(mut request) = self.app.poll() {
            let changes = request.changes(self.disk.get(request.name()).map(Vec::as_slice));
            let worked = changes.len() <= self.changes_left;
            for change in changes.iter().take(self.changes_left) {
                self.changes_left -= 1;
                match change.bytes() {
                    Some(bytes) => self.disk.insert(change.name().into(), bytes.into()),
                    None => self.disk.remove(change.name()),
                };
            }
            self.warnings
                .extend(request.warning().map(ToString::to_string));
            self.app.finish(request, worked);
        }
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.app.advance(TICK);
            self.serve();
        }
        self
    }

    /// Like a replay's input, with keys for buttons: `left`, `+left`, `-left` or a number of ticks.
    pub fn keys(&mut self, script: &str) -> &mut Self {
        for word in script.split_whitespace() {
            if let Ok(ticks) = word.parse() {
                self.wait(ticks);
                continue;
            }
            let key = key(word.trim_start_matches(['+', '-']));
            if !word.starts_with('-') {
                self.app.key_down(key);
            }
            if !word.starts_with('+') {
                self.app.key_up(key);
            }
            self.serve();
        }
        self
    }

    pub fn click(&mut self, x: i32, y: i32) {
        self.app.pointer_down(0, x, y);
        self.app.pointer_up(0, x, y);
    }

    pub fn quit(&mut self) -> &mut Self {
        self.app.quit();
        self.serve();
        self
    }

    pub fn events(&mut self) -> Vec<AppEvent> {
        std::iter::from_fn(|| self.app.next_event()).collect()
    }

    /// The replay of each line of the scores file.
    pub fn replay_names(&self) -> Vec<String> {
        let name =
            |(table, id): (&str, &str)| format!("{}-{id}.replay", table.split(',').next().unwrap());
        self.scores(0)
            .into_iter()
            .zip(self.scores(6))
            .map(name)
            .collect()
    }

    pub fn game(&self) -> &Game {
        self.app.game().expect("a game is on screen")
    }

    pub fn ticks(&self) -> u64 {
        self.game().stats().ticks()
    }

    pub fn text(&self, name: &str) -> &str {
        self.disk
            .get(name)
            .map_or("", |bytes| str::from_utf8(bytes).unwrap())
    }

    pub fn stored_game(&self, name: &str) -> Game {
        Replay::parse(&self.disk[name]).unwrap().play()
    }

    /// One column of the scores file.
    pub fn scores(&self, column: usize) -> Vec<&str> {
        self.text("scores.txt")
            .lines()
            .skip(2)
            .map(|line| line.split(' ').nth(column).unwrap())
            .collect()
    }

    pub fn picture_at(&mut self, size: (usize, usize)) -> Picture {
        Picture::drawn(size, |canvas| self.app.draw(canvas))
    }

    pub fn picture(&mut self) -> Picture {
        self.picture_at(self.app.preferred_size())
    }
}

fn key(name: &str) -> Key {
    match name {
        "left" => Key::Left,
        "right" => Key::Right,
        "up" => Key::Up,
        "down" => Key::Down,
        "enter" => Key::Enter,
        "esc" => Key::Escape,
        "space" => Key::Space,
        "ctrl" => Key::LeftCtrl,
        "alt" => Key::LeftAlt,
        "shift" => Key::LeftShift,
        "tab" => Key::Tab,
        "del" => Key::Delete,
        "home" => Key::Home,
        "end" => Key::End,
        "f5" => Key::F(5),
        "f11" => Key::F(11),
        "start" => Key::Char('1'),
        "start2" => Key::Char('2'),
        letter => Key::Char(letter.parse().unwrap()),
    }
}
