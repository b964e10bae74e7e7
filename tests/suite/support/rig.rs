//! A host for tests: an app, a clock that is told what time it is, and a disk in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;
use tetraframe::{App, AppEvent, Game, Key, Mode, Picture, Replay, Settings};

pub const TICK: Duration = Duration::from_nanos(16_666_667);
/// 2026-12-25.
pub const NOW: Duration = Duration::from_secs(1_798_200_000);
pub const DAY: Duration = Duration::from_secs(86_400);
/// Whatever a test waits for comes within a minute.
const MAX_WAIT_TICKS: u32 = 3600;

pub type Disk = BTreeMap<String, Vec<u8>>;

thread_local! {
    static FIRST_SETTINGS: RefCell<Option<Settings>> = RefCell::default();
}

/// Those of [`Rig::starting_from`], while it runs.
pub fn first_settings() -> Option<Settings> {
    FIRST_SETTINGS.with_borrow(Option::clone)
}

pub struct Rig {
    pub app: App,
    pub disk: Disk,
    /// How many more changes work, as if the disk filled or the power failed then.
    pub changes_left: usize,
    pub warnings: Vec<String>,
    /// Events that a wait has taken from the app, and a test has not yet.
    heard: Vec<AppEvent>,
    is_game_running: bool,
}

impl Rig {
    /// `flags` is `name=value` pairs separated by `;`.
    pub fn on(disk: Disk, flags: &str, seed: u64) -> Self {
        let mut settings = first_settings().unwrap_or_default();
        settings.load(disk.get("config").map_or(&[], Vec::as_slice));
        for (name, value) in flags.split(';').filter_map(|flag| flag.split_once('=')) {
            settings.set(name.trim(), value).unwrap();
        }
        let mut rig = Self {
            app: App::new(settings, seed),
            disk,
            changes_left: usize::MAX,
            warnings: Vec::new(),
            heard: Vec::new(),
            is_game_running: false,
        };
        rig.app.set_clock(NOW);
        rig.serve();
        rig
    }

    /// Every rig that `run` makes has these settings under its own.
    pub fn starting_from(settings: Settings, run: impl FnOnce()) {
        let before = FIRST_SETTINGS.replace(Some(settings));
        run();
        FIRST_SETTINGS.set(before);
    }

    pub fn new(flags: &str) -> Self {
        Self::on(Disk::new(), flags, 1)
    }

    pub fn holding(name: &str, bytes: &[u8]) -> Self {
        Self::on(Disk::from([(name.into(), bytes.into())]), "", 1)
    }

    /// A kiosk with this config file.
    pub fn kiosk(config: &str) -> Self {
        Self::on(
            Disk::from([("config".into(), config.into())]),
            "kiosk=on",
            1,
        )
    }

    pub fn playing(mode: Mode, flags: &str) -> Self {
        let mut rig = Self::new(flags);
        rig.start(mode);
        rig
    }

    /// Starts a game and waits out any countdown. Two friends are left to join.
    pub fn start(&mut self, mode: Mode) -> &mut Self {
        self.app.play(mode);
        if self.app.game().is_some() {
            self.wait_for_play();
        }
        self
    }

    /// Scores `points` in retro, up to 18, and ends the game from the pause screen.
    pub fn score(&mut self, points: usize) -> &mut Self {
        self.start(Mode::Retro)
            .keys(&"down ".repeat(points))
            .end_game()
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

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_met: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..MAX_WAIT_TICKS {
            if is_met(self) {
                return self;
            }
            self.wait(1);
        }
        panic!("waited in vain for {what}, at {:?}", self.texts());
    }

    /// Until any countdown is over, so that the next tick is the game's.
    #[track_caller]
    pub fn wait_for_play(&mut self) -> &mut Self {
        self.wait_until("play", |rig| {
            rig.listen();
            rig.is_game_running
        })
    }

    /// Like a replay's input, with keys for buttons: `left`, `+left`, `-left` or a number of ticks.
    /// `[End game]` selects that row, and `until-play`, `until-results` and `until-initials` get to those.
    #[track_caller]
    pub fn keys(&mut self, script: &str) -> &mut Self {
        if let Some((before, rest)) = script.split_once('[') {
            let (label, after) = rest.split_once(']').unwrap();
            return self.keys(before).select(label).keys(after);
        }
        for word in script.split_whitespace() {
            match (word, word.parse()) {
                (_, Ok(ticks)) => self.wait(ticks),
                ("until-play", _) => self.wait_for_play(),
                ("until-results", _) => self.wait_for_results(),
                ("until-initials", _) => self.open_initials(),
                _ => self.key(word),
            };
        }
        self
    }

    /// Plays the input of a replay's first side with the usual keys.
    pub fn follow(&mut self, replay: &Replay) -> &mut Self {
        let text = replay.to_string();
        let keys = [
            ("ccw", "z"),
            ("cw", "up"),
            ("flip", "a"),
            ("drop", "space"),
            ("hold", "c"),
        ];
        let input = text.split("\nplay").nth(1).unwrap().split_whitespace();
        let own = input
            .take_while(|&word| word != "win")
            .filter(|word| !word.starts_with("garbage"));
        let input = Vec::from_iter(own).join(" ");
        let script = keys
            .iter()
            .fold(input, |it, (button, key)| it.replace(button, key));
        self.keys(&script)
    }

    /// Starts from a replay, and waits out any countdown.
    pub fn race(&mut self, replay: &Replay) -> &mut Self {
        self.app.challenge(replay.clone());
        self.wait_for_play()
    }

    /// The program starts again on the same disk.
    pub fn restarted(&self, flags: &str) -> Self {
        Self::on(self.disk.clone(), flags, 99)
    }

    fn key(&mut self, word: &str) -> &mut Self {
        match word.split_at(1) {
            ("+", name) => self.app.key_down(key_named(name)),
            ("-", name) => self.app.key_up(key_named(name)),
            _ => return self.tap(key_named(word)),
        }
        self.serve();
        self
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.app.key_down(key);
        self.app.key_up(key);
        self.serve();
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
        self.listen();
        std::mem::take(&mut self.heard)
    }

    /// What an operator's script has been told since this was last asked.
    pub fn reports(&mut self) -> Vec<serde_json::Value> {
        let lines = std::iter::from_fn(|| self.app.next_report());
        lines
            .map(|line| serde_json::from_str(&line).unwrap())
            .collect()
    }

    /// Those of them that are of this kind.
    pub fn reports_of(&mut self, event: &str) -> Vec<serde_json::Value> {
        Vec::from_iter(self.reports().into_iter().filter(|it| it["event"] == event))
    }

    fn listen(&mut self) {
        while let Some(event) = self.app.next_event() {
            match event {
                AppEvent::Running { .. } => self.is_game_running = true,
                AppEvent::Stopped | AppEvent::Countdown(_) => self.is_game_running = false,
                _ => {}
            }
            self.heard.push(event);
        }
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

    /// Leaves the game, and reads its goal from what is stored of it.
    pub fn goal(&mut self) -> u32 {
        let name = self.keys("until-play space").quit().names_with(".replay")[0].to_owned();
        let mut lines = self.text(&name).lines();
        lines
            .find_map(|it| it.strip_prefix("goal "))
            .unwrap()
            .parse()
            .unwrap()
    }

    pub fn ticks(&self) -> u64 {
        self.game().stats().ticks()
    }

    pub fn text(&self, name: &str) -> &str {
        self.disk
            .get(name)
            .map_or("", |bytes| str::from_utf8(bytes).unwrap())
    }

    /// The lines of this month's history.
    pub fn history(&self) -> Vec<&str> {
        self.text("history-2026-12.txt").lines().skip(2).collect()
    }

    pub fn names_with(&self, part: &str) -> Vec<&str> {
        let names = self.disk.keys().map(String::as_str);
        names.filter(|name| name.contains(part)).collect()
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

    pub fn picture_at(&mut self, (width, height): (usize, usize)) -> Picture {
        Picture::of_app(&mut self.app, width, height).unwrap()
    }

    pub fn picture(&mut self) -> Picture {
        self.picture_at(self.app.preferred_size())
    }
}

/// As in a config file, but that `start` and `start2` are a cabinet's two start buttons.
fn key_named(name: &str) -> Key {
    match name {
        "start" => Key::Char('1'),
        "start2" => Key::Char('2'),
        _ => name.parse().unwrap(),
    }
}
