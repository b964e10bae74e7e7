//! After a game: a last look at the board, then its figures, its place and what to do next.

mod initials;
mod news;
mod onward;
mod picture;
mod series;
mod statistics;

use super::challenge::Challenge;
use super::prize;
use crate::clock::{Stopwatch, soonest};
use crate::config::{Panel, Setting};
use crate::game::{Setup, seconds};
use crate::input::{Action, Key, Nav, Press, Shortcut};
use crate::lessons::Lesson;
use crate::locale::{Line, Phrase};
use crate::play::{Lead, Pacer, Round, Series};
use crate::replay::{Pace, Replay};
use crate::storage::{Choice, Entry, Initials, Reason, Summary, Table};
use crate::ui::{
    AppEvent, Command, Input, Menu, Report, Row, Screen, ScreenStatus, Services, Start,
};
use crate::view::Frame;
use alloc::{boxed::Box, vec::Vec};
use core::mem;
use initials::{InitialsEntry, Typed};

const LAST_LOOK_TICKS: u32 = 50;
/// The winner of a match is still playing hard when it ends, and has two boards to look at.
const MATCH_LAST_LOOK_TICKS: u32 = 110;
/// Keys are ignored for this much longer, so that mashing does not skip the result.
const DEAF_TICKS: u32 = 25;
/// After a match they are ignored until they have rested for this long, since one of two players
/// may not have seen that it is over. So they are after a prize, whose initials matter.
const REST_TICKS: u32 = 45;

/// A game that is shorter than this, and cleared no line, is not worth interrupting for initials.
const TRIVIAL_TICKS: u64 = seconds(30) as u64;

/// A person's game or match, as it stood when it ended.
pub struct Ending {
    pub round: Round,
    pub series: Option<Box<Series>>,
    /// The recording of each round, unless recording is off.
    pub rounds: Vec<Replay>,
    pub challenge: Option<Box<Challenge>>,
    /// The top ten that it competed for; none in practice, or from a position.
    pub table: Option<Table>,
    /// The round's tick at which a kiosk would have ended it.
    pub limit_ticks: Option<u64>,
}

pub struct Results {
    ending: Ending,
    summary: Summary,
    /// There is none without a recording.
    pace: Option<Pace>,
    /// The initials being given, and those that the entry had before.
    typing: Option<(InitialsEntry, Initials)>,
    /// Whether the host has been told that the game is finished with.
    is_finished: bool,
    owes_prize: bool,
    /// Whether the statistics show in place of the top ten.
    shows_statistics: bool,
    age: Stopwatch,
    /// The age at which a key was last ignored.
    ignored_tick: u32,
}

impl Results {
    /// The game has been stored already. Initials that are known are filled in, and any others are asked
    /// for only where that is no interruption.
    pub fn new(ending: Ending, summary: Summary, services: &mut Services) -> Self {
        services.events.stop_time();
        services.events.push(AppEvent::Ended(summary.clone()));
        let round = &ending.round;
        let wants_retry = services.policy.has_menus && round.game().rules().is_against_the_clock();
        let is_trivial =
            summary.stats.lines() == 0 && summary.ticks < TRIVIAL_TICKS && !summary.has_prize;
        let mut results = Self {
            pace: round
                .is_recorded()
                .then(|| Pace::of(round.first().replay(), round.ticks())),
            typing: None,
            is_finished: false,
            owes_prize: summary.has_prize,
            shows_statistics: ending.table.is_none(),
            age: Stopwatch::default(),
            ignored_tick: 0,
            ending,
            summary,
        };
        match services.storage.choices().initials() {
            _ if !results.takes_initials(services) => results.finish(services),
            Some(known) => results.store_initials(known, services),
            None if is_trivial || wants_retry => {}
            None => results.begin_typing(),
        }
        results
    }

    fn entry(&self) -> Option<&Entry> {
        self.summary.entry.as_deref()
    }

    fn setup(&self) -> &Setup {
        &self.ending.round.first().replay().setup
    }

    fn lesson(&self) -> Option<&'static Lesson> {
        self.ending.challenge.as_ref()?.lesson
    }

    /// Its place of all time and of today, from 1, as the tables stand now.
    fn places(&self, services: &Services) -> (Option<usize>, Option<usize>) {
        let places = self.entry().map(|entry| services.storage.places(entry));
        places.unwrap_or_default()
    }

    /// The first game of a race's seed tops its table however it went, so a race is never one.
    fn is_record(&self, services: &Services) -> bool {
        self.places(services).0 == Some(1) && self.lead().is_none()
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

    /// A kiosk's initials stand once they have been given, so that the next visitor cannot change them.
    fn takes_initials(&self, services: &Services) -> bool {
        let is_open = !self.is_finished || services.policy.remembers;
        self.entry().is_some() && services.settings.is_on(Setting::Initials) && is_open
    }

    fn initials(&self) -> Initials {
        self.entry().map_or(Initials::NONE, |entry| entry.initials)
    }

    fn begin_typing(&mut self) {
        self.typing = Some((InitialsEntry::new(self.initials()), self.initials()));
    }

    /// Leaves the initials as they are stored, and tells the host once.
    fn finish(&mut self, services: &mut Services) {
        self.typing = None;
        if mem::replace(&mut self.is_finished, true) {
            return;
        }
        // Storage may have brought in other copies' scores since the game ended.
        (self.summary.place, self.summary.place_today) = self.places(services);
        services
            .reports
            .push(Report::Finished(self.summary.clone()));
        services
            .events
            .push(AppEvent::Finished(self.summary.clone()));
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Command {
        let is_letter =
            matches!(press.key, Key::Char('a'..='z')) && services.policy.panel == Panel::Desktop;
        let is_typed = is_letter && self.typing.is_some();
        // Nobody mashes the restart key, and a racer wants it to work at once.
        let may_retry =
            self.takes_keys() || self.ending.round.game().rules().is_against_the_clock();
        if press.action == Some(Action::Restart) && may_retry && !is_typed {
            return self.again(services);
        }
        if !self.takes_keys() {
            if self.ending.series.is_some() || self.summary.has_prize {
                self.ignored_tick = self.age.ticks();
            }
            return if press.nav.is_some() || is_typed {
                Command::Done
            } else {
                Command::Pass
            };
        }
        if is_letter && self.awaits_initials(services) {
            self.begin_typing();
        }
        if self.typing.is_some() {
            return self.type_initials(press, services);
        }
        if press.is(Shortcut::RACE) && self.offers_race(services) {
            return self.choose(Phrase::RaceIt, services);
        }
        if press.nav.and_then(Nav::across).is_none() || self.ending.table.is_none() {
            return Command::Pass;
        }
        self.shows_statistics = !self.shows_statistics;
        services.events.push(AppEvent::MenuMoved);
        Command::Done
    }

    fn type_initials(&mut self, press: Press, services: &mut Services) -> Command {
        let Some((typing, before)) = &mut self.typing else {
            return Command::Pass;
        };
        let typed = typing.key(press, &services.policy);
        let initials = match typed {
            Typed::Nothing => return Command::Pass,
            Typed::Skipped => *before,
            _ if services.policy.refuses(typing.initials()) => Initials::NONE,
            _ => typing.initials(),
        };
        if !matches!(typed, Typed::Moved) {
            self.store_initials(initials, services);
        }
        if matches!(typed, Typed::Moved | Typed::Changed) {
            services.events.push(AppEvent::MenuMoved);
            return Command::Repeat;
        }
        if services.policy.remembers && initials != Initials::NONE {
            services.storage.choose(Choice::Initials(initials));
        }
        services.events.push(AppEvent::MenuChosen);
        self.finish(services);
        self.award().unwrap_or(Command::Done)
    }

    /// The prize's page comes once the operator has been told, since the winner may then walk off.
    fn award(&mut self) -> Option<Command> {
        let is_due = self.is_finished && self.age.ticks() >= self.last_look_ticks();
        if !is_due || !mem::take(&mut self.owes_prize) {
            return None;
        }
        Some(Command::Open(prize::open(self.entry()?)))
    }

    fn pacer(&self) -> Option<&Pacer> {
        self.ending.challenge.as_ref()?.pacer.as_ref()
    }

    /// How far ahead of the recording a race ended.
    fn lead(&self) -> Option<Lead> {
        Some(self.pacer()?.lead_at_end(self.ending.round.game()))
    }

    /// Whether a letter would begin the initials: a game with none takes them as soon as they are typed.
    fn awaits_initials(&self, services: &Services) -> bool {
        let is_nameless = !self.is_finished && self.initials() == Initials::NONE;
        self.typing.is_none() && is_nameless && self.takes_initials(services)
    }

    /// Whether a person has won the game, or a prize.
    fn has_won(&self) -> bool {
        match self.ending.series.as_deref() {
            _ if self.summary.has_prize => true,
            Some(series) if series.is_between_friends() => series.winner().is_some(),
            _ => self
                .lead()
                .map_or(self.summary.reason == Reason::Won, |lead| lead.amount() > 0),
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
        labels.map(|label| self.row(label, services)).collect()
    }

    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Pressed(press) => self.press(press, services),
            Input::Chosen(row) => self.choose(self.labels(services)[row], services),
            // Only the best game is ever asked for.
            Input::Loaded(best) => Command::Start(Start::Challenge(best)),
            Input::Leaving(_) => {
                self.finish(services);
                Command::Done
            }
            _ => Command::Pass,
        }
    }

    fn tick(&mut self, _: &Menu, _: &mut Services) -> Command {
        self.age.tick();
        self.award().unwrap_or(Command::Pass)
    }

    fn ticks_to_change(&self, _: &Services) -> Option<u32> {
        soonest([
            self.age.until(self.last_look_ticks()),
            self.age.until(self.deaf_ticks()),
        ])
    }

    fn message(&self, services: &Services) -> Option<Line> {
        let failure = services
            .notice
            .data_failure()
            .filter(|_| self.entry().is_some());
        Some(services.words().line(failure?))
    }

    fn status(&self, _: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            round: Some(&self.ending.round),
            pacer: self.pacer().map(|pacer| &pacer.seat),
            shows_scores: self.ending.table.is_some(),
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
