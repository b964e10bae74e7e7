//! A game and the source of its buttons.

use super::recent::Recent;
use crate::bot::{Aim, Level, Player, Weights};
use crate::game::{Button, Event, Game, Lock, Setup, Status};
use crate::replay::{Playback, Replay, Step};
use alloc::{boxed::Box, vec::Vec};

/// Makes the holes' stream differ from the pieces', which has the same seed.
const HOLE_STREAM: u64 = 0x7269_7661;
/// More than anyone makes between two ticks, so that play does not allocate.
const EXPECTED_ATTACKS: usize = 8;

/// Hears a seat's events.
pub type Listener<'a> = &'a mut dyn FnMut(Event);

enum Source {
    Person,
    Bot(Box<Player>),
    Recording(Playback),
}

pub struct Seat {
    game: Game,
    /// Written as a person or the bot plays, and read by a recording.
    replay: Replay,
    source: Source,
    /// Of the bot, while it has been handed the game.
    level: Option<Level>,
    recent: Recent,
    /// The rows of each attack that the other seat has yet to take.
    attacks: Vec<u8>,
    /// Draws the holes of the attacks that this seat takes. Both seats draw the same.
    holes: fastrand::Rng,
    /// What the events have said so far.
    told_level: u32,
    told_danger: bool,
}

impl Seat {
    fn new(game: Game, replay: Replay, source: Source) -> Self {
        Self {
            told_level: game.stats().level(),
            told_danger: false,
            attacks: Vec::with_capacity(EXPECTED_ATTACKS),
            holes: fastrand::Rng::with_seed(replay.setup.seed ^ HOLE_STREAM),
            game,
            replay,
            source,
            level: None,
            recent: Recent::default(),
        }
    }

    /// `setup` has passed its check, here and below.
    pub fn for_person(setup: Setup) -> Self {
        Self::resumed(Game::from_checked(&setup), Replay::new(setup))
    }

    /// A person goes on from the end of `replay`, which plays to `game`.
    pub fn resumed(game: Game, replay: Replay) -> Self {
        Self::new(game, replay, Source::Person)
    }

    /// A game that came with no recording, to be looked at.
    pub fn showing(game: Game) -> Self {
        let setup = Setup::new(game.mode()).goal(game.goal_lines());
        Self::resumed(game, Replay::new(setup))
    }

    /// This person's seat at another point of their game.
    pub fn moved_to(&self, game: Game, replay: Replay) -> Self {
        Self {
            told_danger: self.told_danger,
            ..Self::resumed(game, replay)
        }
    }

    /// A copy to look at, without the bot's search.
    pub(super) fn still(&self) -> Self {
        Self {
            level: self.level,
            recent: self.recent.clone(),
            ..Self::resumed(self.game.clone(), self.replay.clone())
        }
    }

    pub fn for_bot(setup: Setup) -> Self {
        Self::with_bot(setup, Aim::Survive)
    }

    /// The bot plays to be watched.
    pub fn for_show(setup: Setup) -> Self {
        Self::with_bot(setup, Aim::Show)
    }

    fn with_bot(setup: Setup, aim: Aim) -> Self {
        let game = Game::from_checked(&setup);
        let bot = Box::new(Player::new(&game, aim));
        Self::new(game, Replay::new(setup), Source::Bot(bot))
    }

    /// It stands before the first button.
    pub fn for_recording(replay: Replay) -> Self {
        let game = Game::from_checked(&replay.setup);
        Self::new(game, replay, Source::Recording(Playback::default()))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn recent(&self) -> &Recent {
        &self.recent
    }

    pub(super) fn forget_recent(&mut self) {
        self.recent = Recent::default();
    }

    pub(super) fn stop_recording(&mut self) {
        self.replay.is_recording = false;
    }

    pub fn is_bot(&self) -> bool {
        matches!(self.source, Source::Bot(_))
    }

    pub fn bot_level(&self) -> Option<Level> {
        self.level
    }

    /// Gives the game to the bot or, with no level, to a person. Either starts with nothing pressed.
    pub(super) fn hand_over(&mut self, level: Option<Level>, seed: u64, listener: Listener<'_>) {
        for &button in Button::ALL {
            self.play(Step::Release(button), listener);
        }
        self.level = level;
        self.source = match level {
            Some(level) => Source::Bot(Box::new(Player::new(
                &self.game,
                Aim::Attack { level, seed },
            ))),
            None => Source::Person,
        };
    }

    /// Whether the game must stop here for its recording to stay readable.
    pub fn is_full(&self) -> bool {
        self.replay.is_full(&self.game)
    }

    /// With no more keys, nothing but the clock changes before this many ticks have run.
    pub fn ticks_to_change(&self) -> Option<u32> {
        let ticks = self.game.ticks_to_change()?;
        Some(match self.source {
            Source::Person => ticks,
            Source::Bot(_) | Source::Recording(_) => 1,
        })
    }

    /// Plays and records a step, unless it would do nothing.
    pub(super) fn play(&mut self, step: Step, listener: Listener<'_>) {
        let does_something = match step {
            Step::Ticks(_) | Step::Garbage { .. } | Step::Win => true,
            Step::Press(button) | Step::Charged(button) => !self.game.is_pressed(button),
            Step::Release(button) => self.game.is_pressed(button),
        };
        if does_something && self.game.is_playing() {
            self.replay.record(step);
            step.apply(&mut self.game);
            for event in self.game.events() {
                if let Event::Locked(lock @ Lock { sent: 1.., .. }) = event {
                    self.attacks.push(lock.sent as u8);
                }
            }
            self.tell(listener);
        }
    }

    /// Presses what the bot wants before a tick.
    pub(super) fn steer(&mut self, listener: Listener<'_>) {
        while let Source::Bot(bot) = &mut self.source
            && let Some(button) = bot.next_tap(&self.game)
        {
            self.play(Step::Press(button), listener);
            self.play(Step::Release(button), listener);
        }
    }

    /// Has its bot try other weights than its level's.
    pub fn set_weights(&mut self, weights: Weights) {
        if let Source::Bot(bot) = &mut self.source {
            bot.set_weights(weights);
        }
    }

    pub fn think(&mut self) {
        if let Source::Bot(bot) = &mut self.source {
            bot.think(&self.game);
        }
    }

    pub(super) fn has_sent(&self) -> bool {
        !self.attacks.is_empty()
    }

    pub(super) fn take_attacks(&mut self, rival: &mut Self, listener: Listener<'_>) {
        for &rows in &rival.attacks {
            let hole = self.holes.u32(..self.game.size().0 as u32) as u8;
            self.play(Step::Garbage { rows, hole }, listener);
        }
        rival.attacks.clear();
    }

    /// Takes a recording to `tick` and the buttons before the next.
    pub(super) fn seek(&mut self, tick: u64, listener: Listener<'_>) {
        // An hour of play runs in milliseconds, so going back simply starts again.
        if tick < self.game.stats().ticks() {
            *self = Self::for_recording(self.replay.clone());
        }
        while let Source::Recording(playback) = &mut self.source
            && playback.step(&self.replay, &mut self.game, tick)
        {
            self.tell(listener);
        }
    }

    /// Passes on what the game's last call did.
    fn tell(&mut self, listener: Listener<'_>) {
        let stats = self.game.stats();
        if self.game.events().is_empty() && self.told_level == stats.level() {
            return;
        }
        let mut tell = |event| {
            self.recent.note(event, stats.ticks());
            listener(event);
        };
        self.game.tell_events(&mut tell);
        if self.told_level != stats.level() {
            self.told_level = stats.level();
            tell(Event::Level(self.told_level));
        }
        if self.game.is_playing() && self.told_danger != self.game.is_in_danger() {
            self.told_danger = !self.told_danger;
            tell(Event::Danger(self.told_danger));
        }
        match self.game.status() {
            Status::Playing => {}
            Status::Won => tell(Event::Won),
            Status::Over => tell(Event::ToppedOut),
        }
    }
}
