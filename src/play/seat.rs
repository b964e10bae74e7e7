//! A game and the source of its buttons.

use super::recent::Recent;
use crate::bot::{Aim, Level, Player, Weights};
use crate::game::{Button, Event, Game, Lock, Setup, Status};
use crate::replay::{Playback, Replay, Step};
use alloc::{boxed::Box, vec::Vec};

/// Mixed into the game's seed, so that the holes and the pieces draw different random numbers.
const HOLE_STREAM: u64 = 0x7269_7661;
/// More attacks than anyone makes between two ticks, so that play does not allocate.
const EXPECTED_ATTACKS: usize = 8;

/// Hears each event with the number of its seat.
pub type Listener<'a> = &'a mut dyn FnMut(usize, Event);

/// Who presses a seat's buttons.
#[derive(Clone)]
enum Driver {
    Person,
    Bot(Box<Player>),
    Recording(Playback),
}

#[derive(Clone)]
pub struct Seat {
    /// The seat's place in its round: 0 or 1.
    pub(super) number: usize,
    game: Game,
    /// Records what a person or the bot plays. For a recording, this is what is played back.
    replay: Replay,
    driver: Driver,
    /// The bot's level, while a bot that attacks has the seat.
    level: Option<Level>,
    recent: Recent,
    /// The rows of each attack that the other seat has yet to take.
    attacks: Vec<u8>,
    /// Draws the holes of the attacks that this seat takes. Both seats draw the same.
    holes: fastrand::Rng,
    /// The level and the danger that listeners were last told of.
    told_level: u32,
    told_danger: bool,
}

impl Seat {
    fn new(game: Game, replay: Replay, driver: Driver) -> Self {
        Self {
            number: 0,
            told_level: game.stats().level(),
            told_danger: false,
            attacks: Vec::with_capacity(EXPECTED_ATTACKS),
            holes: fastrand::Rng::with_seed(replay.setup.seed ^ HOLE_STREAM),
            game,
            replay,
            driver,
            level: None,
            recent: Recent::default(),
        }
    }

    /// A new game for a person. Every seat's `setup` must have passed [`Setup::check`].
    pub fn for_person(setup: Setup) -> Self {
        Self::resumed(Game::from_checked(&setup), Replay::new(setup))
    }

    /// A person goes on from the end of `replay`, which plays to `game`.
    pub fn resumed(game: Game, replay: Replay) -> Self {
        Self::new(game, replay, Driver::Person)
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
            number: self.number,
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
        Self::new(game, Replay::new(setup), Driver::Bot(bot))
    }

    /// A seat that plays a replay back. Playback starts before the first input.
    pub fn for_recording(replay: Replay) -> Self {
        let game = Game::from_checked(&replay.setup);
        Self::new(game, replay, Driver::Recording(Playback::default()))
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
        self.recent.forget();
    }

    pub(super) fn stop_recording(&mut self) {
        self.replay.is_recording = false;
    }

    pub fn is_bot(&self) -> bool {
        matches!(self.driver, Driver::Bot(_))
    }

    pub fn bot_level(&self) -> Option<Level> {
        self.level
    }

    /// Gives the game to the bot or, with no level, to a person. Either starts with nothing pressed.
    pub(super) fn hand_over(&mut self, level: Option<Level>, listener: Listener<'_>) {
        for &button in Button::ALL {
            self.play(Step::Release(button), listener);
        }
        self.level = level;
        let seed = self.replay.setup.seed.wrapping_add(self.number as u64);
        let bot = level.map(|level| Player::new(&self.game, Aim::Attack { level, seed }));
        self.driver = bot.map_or(Driver::Person, |bot| Driver::Bot(Box::new(bot)));
    }

    /// Whether the game must stop here for its recording to stay readable.
    pub fn is_full(&self) -> bool {
        self.replay.is_full(&self.game)
    }

    /// As [`Game::ticks_to_change`], but a bot or a recording may press a button at any tick.
    pub fn ticks_to_change(&self) -> Option<u32> {
        let ticks = self.game.ticks_to_change()?;
        Some(match self.driver {
            Driver::Person => ticks,
            Driver::Bot(_) | Driver::Recording(_) => 1,
        })
    }

    /// Plays and records a step, unless it would do nothing.
    pub(super) fn play(&mut self, step: Step, listener: Listener<'_>) {
        let does_something = match step {
            Step::Ticks(_) | Step::Garbage { .. } | Step::Win => true,
            Step::Set(handling) => !self.replay.ends_with_handling(handling),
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
        while let Driver::Bot(bot) = &mut self.driver
            && let Some(button) = bot.next_tap(&self.game)
        {
            self.play(Step::Press(button), listener);
            self.play(Step::Release(button), listener);
        }
    }

    /// Has its bot try other weights than its level's.
    pub fn set_weights(&mut self, weights: Weights) {
        if let Driver::Bot(bot) = &mut self.driver {
            bot.set_weights(weights);
        }
    }

    pub fn think(&mut self) {
        if let Driver::Bot(bot) = &mut self.driver {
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

    /// Plays a recording to `tick`, and on through the buttons that follow that tick.
    pub(super) fn seek(&mut self, tick: u64, listener: Listener<'_>) {
        // An hour of play runs in milliseconds, so going back simply starts again.
        if tick < self.game.stats().ticks() {
            *self = Self {
                number: self.number,
                ..Self::for_recording(self.replay.clone())
            };
        }
        while let Driver::Recording(playback) = &mut self.driver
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
            listener(self.number, event);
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
