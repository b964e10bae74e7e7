//! After a game: a last look at the board, then its figures, its place and what to do next.

mod initials;
mod picture;
mod series;
mod statistics;

use super::viewer;
use crate::clock::{Stopwatch, soonest};
use crate::config::Setting;
use crate::game::Param;
use crate::input::{Action, Key, Nav, Press};
use crate::locale::Phrase;
use crate::play::{Round, Series};
use crate::replay::Pace;
use crate::storage::{Choice, Entry, Initials, Origin, Reason, Summary, Table};
use crate::ui::{AppEvent, Command, Input, Menu, Row, Screen, ScreenStatus, Services, Start};
use crate::view::Frame;
use alloc::{boxed::Box, vec::Vec};
use initials::{InitialsEntry, Typed};

const LAST_LOOK_TICKS: u32 = 50;
/// The winner of a match is still playing hard when it ends, and has two boards to look at.
const MATCH_LAST_LOOK_TICKS: u32 = 110;
/// Keys are ignored for this much longer, so that mashing does not skip the result.
const DEAF_TICKS: u32 = 25;
/// After a match they are ignored until they have rested for this long, since one of two players
/// may not have seen that it is over.
const REST_TICKS: u32 = 45;

/// The next game keeps these from the last, and takes the rest from the settings.
const KEPT_FOR_NEXT_GAME: [Param; 4] = [Param::Size, Param::Interval, Param::Level, Param::Goal];

/// A person's game or match, as it stood when it ended.
pub struct Ending {
    pub round: Round,
    pub series: Option<Box<Series>>,
    pub origin: Origin,
    /// The top ten that it competed for; none in practice, or if the seed was chosen.
    pub table: Option<Table>,
    /// The round's tick at which a kiosk would have ended it.
    pub limit_ticks: Option<u64>,
}

pub struct Results {
    ending: Ending,
    summary: Summary,
    /// There is none without a recording.
    pace: Option<Pace>,
    typing: Option<InitialsEntry>,
    /// Whether the statistics show in place of the top ten.
    shows_statistics: bool,
    age: Stopwatch,
    /// The age at which a key was last ignored.
    ignored_tick: u32,
}

impl Results {
    /// The game has been stored already, so nothing is lost while initials are asked for.
    pub fn new(ending: Ending, summary: Summary, services: &mut Services) -> Self {
        let asks = summary.entry.is_some() && services.settings.is_on(Setting::Initials);
        services.events.stop_time();
        services.events.push(AppEvent::Ended(summary.clone()));
        if !asks {
            services.events.push(AppEvent::Finished(summary.clone()));
        }
        let round = &ending.round;
        Self {
            pace: round
                .is_recorded()
                .then(|| Pace::of(round.first().replay(), round.ticks())),
            typing: asks.then(|| InitialsEntry::new(services.storage.choices().initials())),
            shows_statistics: ending.table.is_none(),
            age: Stopwatch::default(),
            ignored_tick: 0,
            ending,
            summary,
        }
    }

    /// Starts the same game again, with today's handling. Its initials are the last ones given.
    pub fn again(&mut self, services: &mut Services) -> Command {
        self.settle_initials(services.storage.choices().initials(), services);
        if let Some(series) = &self.ending.series {
            return Command::Start(Start::Match(series.rival));
        }
        let last = &self.ending.round.first().replay().setup;
        let mut setup = services.settings.setup(last.mode);
        for param in KEPT_FOR_NEXT_GAME {
            if let Some(amount) = last.get(param) {
                setup = setup.with(param, amount);
            }
        }
        if self.ending.origin != Origin::Position {
            return Command::Start(Start::Game(setup));
        }
        (setup.rows, setup.pieces) = (last.rows.clone(), last.pieces.clone());
        (setup.held, setup.seed) = (last.held, last.seed);
        Command::Start(Start::Position(setup))
    }

    fn entry(&self) -> Option<&Entry> {
        self.summary.entry.as_deref()
    }

    /// The tables show only what is stored, so each change of the initials is stored at once.
    fn store_initials(&mut self, initials: Initials, services: &mut Services) {
        if let Some(entry) = self
            .summary
            .entry
            .as_mut()
            .filter(|it| it.initials != initials)
        {
            entry.initials = initials;
            services.storage.store_initials(entry);
        }
    }

    /// Ends the entry of initials, if one is under way. With none given, those that are stored stay.
    fn settle_initials(&mut self, initials: Option<Initials>, services: &mut Services) {
        if self.typing.take().is_none() {
            return;
        }
        if let Some(initials) = initials {
            self.store_initials(initials, services);
            if services.policy.remembers && initials != Initials::NONE {
                services.storage.choose(Choice::Initials(initials));
            }
        }
        // Storage may have brought in other copies' scores since the game ended.
        let place = self
            .entry()
            .and_then(|entry| services.storage.scores().place(entry));
        self.summary.place = place.map(|place| place + 1);
        services
            .events
            .push(AppEvent::Finished(self.summary.clone()));
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Command {
        if self.is_retry(press) {
            return self.again(services);
        }
        let is_letter = self.typing.is_some() && matches!(press.key, Key::Char(_));
        if !self.takes_keys() {
            if self.ending.series.is_some() {
                self.ignored_tick = self.age.ticks();
            }
            return if press.nav.is_some() || is_letter {
                Command::Done
            } else {
                Command::Pass
            };
        }
        if let Some(typing) = &mut self.typing {
            let (typed, initials) = (typing.key(press, &services.policy), typing.initials());
            match typed {
                Typed::Nothing if !is_letter => return Command::Pass,
                Typed::Nothing => {}
                Typed::Moved => services.events.push(AppEvent::MenuMoved),
                Typed::Changed => {
                    services.events.push(AppEvent::MenuMoved);
                    let is_rude = services.policy.refuses(initials);
                    self.store_initials(if is_rude { Initials::NONE } else { initials }, services);
                }
                Typed::Done(initials) => {
                    services.events.push(AppEvent::MenuChosen);
                    self.settle_initials(Some(initials), services);
                    return Command::Done;
                }
            }
            return Command::Repeat;
        }
        if press.nav.and_then(Nav::across).is_none() || self.ending.table.is_none() {
            return Command::Pass;
        }
        self.shows_statistics = !self.shows_statistics;
        services.events.push(AppEvent::MenuMoved);
        Command::Done
    }

    /// Nobody mashes the restart key, and a racer wants it to work at once.
    fn is_retry(&self, press: Press) -> bool {
        let is_due = self.takes_keys() || self.ending.round.game().rules().is_against_the_clock();
        let is_letter =
            self.typing.is_some() && self.takes_keys() && matches!(press.key, Key::Char(_));
        press.action == Some(Action::Restart) && is_due && !is_letter
    }

    fn labels(&self, services: &Services) -> Vec<Phrase> {
        let again = if self.ending.series.is_some() {
            Phrase::Rematch
        } else {
            Phrase::PlayAgain
        };
        let can_watch = services.policy.has_menus && self.ending.round.is_recorded();
        let labels = [
            Some(again),
            can_watch.then_some(Phrase::WatchReplay),
            Some(Phrase::MainMenu),
        ];
        labels.into_iter().flatten().collect()
    }

    /// Whether a person has won.
    fn is_a_win(&self) -> bool {
        match self.ending.series.as_deref() {
            Some(series) if series.is_between_friends() => series.winner().is_some(),
            _ => self.summary.reason == Reason::Won,
        }
    }

    fn last_look_ticks(&self) -> u32 {
        match self.ending.series {
            Some(_) => MATCH_LAST_LOOK_TICKS,
            None => LAST_LOOK_TICKS,
        }
    }

    fn deaf_ticks(&self) -> u32 {
        (self.last_look_ticks() + DEAF_TICKS).max(self.ignored_tick.saturating_add(REST_TICKS))
    }

    fn takes_keys(&self) -> bool {
        self.age.ticks() >= self.deaf_ticks()
    }
}

impl Screen for Results {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let labels = self.labels(services).into_iter();
        labels
            .map(|label| Row::new(services.words().get(label)))
            .collect()
    }

    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Pressed(press) => self.press(press, services),
            Input::Chosen(row) => match self.labels(services)[row] {
                Phrase::WatchReplay => Command::Open(viewer::open(self.ending.round.replay())),
                Phrase::MainMenu => Command::MainMenu,
                _ => self.again(services),
            },
            Input::Leaving(_) => {
                self.settle_initials(None, services);
                Command::Done
            }
            _ => Command::Pass,
        }
    }

    fn tick(&mut self, _: &Menu, _: &mut Services) -> Command {
        self.age.tick();
        Command::Pass
    }

    fn ticks_to_change(&self, _: &Services) -> Option<u32> {
        soonest([
            self.age.until(self.last_look_ticks()),
            self.age.until(self.deaf_ticks()),
        ])
    }

    fn status(&self, _: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            round: Some(&self.ending.round),
            ..ScreenStatus::default()
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        if self.age.ticks() < self.last_look_ticks() {
            picture::draw_last_look(frame, services, self);
        } else {
            picture::draw(frame, menu, services, self);
        }
    }
}
