//! A kiosk left to its visitors for days: sticks, a touch screen, two players and sound.

use crate::properties::{KEYS, pick};
use crate::support::{NOW, Rig, TICK, heap};
use fastrand::Rng;
use std::time::Duration;
use tetraframe::{AppEvent, Canvas, Key, Mode, Synth};

const HOUR_TICKS: u64 = 60 * 60 * 60;
const IDLE_TICKS: u32 = 60 * 60;
const FRAME_TICKS: u32 = 3;
const RATE_HZ: u32 = 8_000;
const SIZE: (usize, usize) = (320, 240);
/// Both sides of an I-PAC, with no start buttons.
const STICKS: [Key; 12] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::LeftCtrl,
    Key::Space,
    Key::Char('r'),
    Key::Char('f'),
    Key::Char('d'),
    Key::Char('g'),
    Key::Char('a'),
    Key::Char('q'),
];

/// What a stretch of time saw, and what it left.
#[derive(Debug, Default)]
struct Tally {
    by_stick: u32,
    by_touch: u32,
    between_friends: u32,
    placed: usize,
    loud_frames: u32,
    heap_bytes: isize,
    scores: usize,
    replays: usize,
    longest_replay_bytes: usize,
    disk_bytes: usize,
}

struct Venue {
    rig: Rig,
    rng: Rng,
    synth: Synth,
    pixels: Vec<u32>,
    ticks: u64,
    is_touched: bool,
    has_friends: bool,
    tally: Tally,
}

impl Venue {
    fn new() -> Self {
        Self {
            rig: Rig::new("kiosk=on; language=de en fr"),
            rng: Rng::with_seed(7),
            synth: Synth::new(RATE_HZ),
            pixels: vec![0; SIZE.0 * SIZE.1],
            ticks: 0,
            is_touched: false,
            has_friends: false,
            tally: Tally::default(),
        }
    }

    fn wait(&mut self, ticks: u32) {
        let mut samples = [0; (RATE_HZ * FRAME_TICKS / 60) as usize];
        for _ in 0..ticks / FRAME_TICKS {
            self.rig.app.advance(FRAME_TICKS * TICK);
            self.rig.serve();
            while let Some(event) = self.rig.app.next_event() {
                self.synth.hear(&event);
                self.count(&event);
            }
            if !self.synth.is_silent() {
                self.synth.fill(&mut samples);
                self.tally.loud_frames += u32::from(samples.iter().any(|&sample| sample != 0));
            }
            self.ticks += u64::from(FRAME_TICKS);
        }
        let app = &mut self.rig.app;
        app.set_clock(NOW + Duration::from_secs(self.ticks / 60));
        app.draw_changes(&mut Canvas::new(&mut self.pixels, SIZE.0, SIZE.1).unwrap());
    }

    fn count(&mut self, event: &AppEvent) {
        match event {
            &AppEvent::Running {
                mode,
                has_bot_rival,
                ..
            } => self.has_friends = mode == Mode::Versus && !has_bot_rival,
            AppEvent::Finished(game) if game.place().is_some() => self.tally.placed += 1,
            AppEvent::Ended(game) if game.stats().pieces() == 0 => {}
            AppEvent::Ended(_) if self.has_friends => self.tally.between_friends += 1,
            AppEvent::Ended(_) if self.is_touched => self.tally.by_touch += 1,
            AppEvent::Ended(_) => self.tally.by_stick += 1,
            _ => {}
        }
    }

    fn pause(&mut self) {
        let ticks = FRAME_TICKS * self.rng.u32(..8);
        self.wait(ticks);
    }

    fn mash(&mut self, keys: &[Key]) {
        let key = pick(&mut self.rng, keys);
        self.rig.app.key_down(key);
        self.pause();
        self.rig.app.key_up(key);
    }

    fn anywhere(&mut self) -> (i32, i32) {
        (
            self.rng.i32(0..SIZE.0 as i32),
            self.rng.i32(0..SIZE.1 as i32),
        )
    }

    /// A tap, or a drag.
    fn poke(&mut self) {
        let (id, (x, y)) = (self.rng.u32(1..4), self.anywhere());
        let end = if self.rng.bool() {
            (x, y)
        } else {
            self.anywhere()
        };
        self.rig.app.pointer_down(id, x, y);
        self.pause();
        self.rig.app.pointer_move(id, end.0, end.1);
        self.rig.app.pointer_up(id, end.0, end.1);
    }

    /// Someone mashes, pokes or brings a friend. One in four leaves a key jammed and a crumb.
    fn visit(&mut self) {
        let kind = self.rng.u8(..3);
        self.is_touched = kind == 0;
        if kind == 1 {
            self.mash(&[Key::Char('2')]);
        }
        for _ in 0..self.rng.u32(1..600) {
            match kind {
                0 => self.poke(),
                1 => self.mash(&STICKS),
                _ => self.mash(&KEYS),
            }
        }
        let (stuck, (x, y)) = (pick(&mut self.rng, &KEYS), self.anywhere());
        if self.rng.u8(..4) == 0 {
            self.rig.app.key_down(stuck);
            self.rig.app.pointer_down(0, x, y);
        }
        self.wait(IDLE_TICKS);
        for _ in 0..self.rng.u32(1..40) {
            assert!(self.rig.app.is_attracting() && !self.rig.app.has_quit());
            self.wait(300);
        }
        assert!(self.synth.is_silent());
        self.rig.app.key_up(stuck);
        self.rig.app.pointer_up(0, x, y);
    }

    /// Visitors come for `open_hours`, and then it shows its attract cycle to nobody.
    fn run(&mut self, open_hours: u64, hours: u64) -> Tally {
        let start = self.ticks;
        while self.ticks < start + open_hours * HOUR_TICKS {
            self.visit();
        }
        while self.ticks < start + hours * HOUR_TICKS {
            self.wait(300);
        }
        // Always measured on the title, since the bot has buffers of its own.
        self.rig.keys("k");
        assert_eq!(self.rig.warnings, [""; 0]);
        let disk_bytes: usize = self.rig.disk.values().map(Vec::len).sum();
        let files = self.rig.disk.iter();
        let replays = files.filter(|(name, _)| name.ends_with(".replay"));
        let replays = replays.map(|(_, bytes)| bytes.len());
        Tally {
            heap_bytes: heap::usage().live_bytes - disk_bytes as isize,
            scores: self.rig.scores(0).len(),
            replays: replays.clone().count(),
            longest_replay_bytes: replays.max().unwrap(),
            disk_bytes,
            ..std::mem::take(&mut self.tally)
        }
    }
}

fn assert_busy(tally: &Tally) {
    let games = [tally.by_stick, tally.by_touch, tally.between_friends];
    assert!(!games.contains(&0) && tally.loud_frames > 1000, "{tally:?}");
}

#[test]
fn an_hour_unattended() {
    let tally = Venue::new().run(1, 1);
    assert_busy(&tally);
    assert!(
        tally.placed > 0 && tally.scores == tally.placed,
        "{tally:?}"
    );
}

#[test]
#[ignore = "takes minutes; .ci/run runs it"]
fn thirty_days_unattended_with_flat_memory_and_disk() {
    let (mut venue, mut days) = (Venue::new(), Vec::with_capacity(30));
    for _ in 0..30 {
        days.push(venue.run(10, 24));
    }
    days.iter().for_each(|day| println!("{day:?}"));
    for day in &days {
        assert_busy(day);
        // The top tens are still filling, at about 200 bytes an entry.
        assert!((day.heap_bytes - days[0].heap_bytes).abs() < 16_000);
        // Only a score and the last game have a replay. Better games are longer, up to the time limit.
        assert!(day.replays <= day.scores + 1 && day.longest_replay_bytes < 30_000);
        assert!(day.disk_bytes < 500_000);
    }
    let plays = ["plays-2026.txt", "plays-2027.txt"].map(|name| venue.rig.text(name));
    let dated = plays.iter().flat_map(|text| text.lines());
    assert!(dated.filter(|line| line.starts_with("202")).count() >= 30);
}
