//! What can come after a game: the rows of the results, and where each leads.

use super::Results;
use crate::bot::Level;
use crate::config::{Setting, Value};
use crate::game::{Mode, Param};
use crate::input::{Hand, Shortcut};
use crate::lessons::Lesson;
use crate::locale::Phrase;
use crate::play::Rival;
use crate::screens::keep::{self, Opener};
use crate::screens::learn;
use crate::storage::{Choice, Entry, Reason};
use crate::ui::{Command, Row, Services, Start};
use alloc::{boxed::Box, vec::Vec};

/// The next game keeps these from the last, and takes the rest from the settings.
const KEPT_FOR_NEXT_GAME: [Param; 4] = [Param::Size, Param::Interval, Param::Level, Param::Goal];

impl Results {
    /// Starts the same game again, with today's handling.
    pub fn again(&mut self, services: &mut Services) -> Command {
        self.finish(services);
        if let Some(series) = &self.ending.series {
            return Command::Start(Start::Match(series.rival));
        }
        if let Some(challenge) = &self.ending.challenge {
            return Command::Start(challenge.restart());
        }
        let last = self.setup();
        let mut setup = services.settings.setup(last.mode);
        for param in KEPT_FOR_NEXT_GAME {
            if let Some(amount) = last.get(param) {
                setup = setup.with(param, amount);
            }
        }
        Command::Start(Start::Game(setup))
    }

    fn next_lesson(&self) -> Option<&'static Lesson> {
        self.lesson()
            .filter(|_| self.summary.reason == Reason::Won)?
            .next()
    }

    /// A kiosk's visitor cannot change the pace, which is a setting.
    fn next_bot(&self, services: &Services) -> Option<Level> {
        let series = self
            .ending
            .series
            .as_ref()
            .filter(|it| it.winner() == Some(0))?;
        let Rival::Bot(beaten) = series.rival else {
            return None;
        };
        beaten
            .next()
            .filter(|next| services.policy.has_menus || next.number() > beaten.number())
    }

    fn has_replay(&self, services: &Services) -> bool {
        services.policy.has_menus && !self.ending.rounds.is_empty()
    }

    pub(super) fn offers_race(&self, services: &Services) -> bool {
        self.has_replay(services)
            && self.ending.series.is_none()
            && self.ending.rounds[0].can_be_raced()
    }

    /// The best game of its table, unless that is this one.
    fn best<'a>(&self, services: &'a Services) -> Option<&'a Entry> {
        let best = services
            .storage
            .scores()
            .top(self.ending.table.as_ref()?)
            .first()?;
        (self.entry().map(|own| own.id) != Some(best.id)).then_some(best)
    }

    pub(super) fn labels(&self, services: &Services) -> Vec<Phrase> {
        let (is_match, is_lesson) = (self.ending.series.is_some(), self.lesson().is_some());
        let has_replay = self.has_replay(services);
        let labels = [
            (Phrase::NextLesson, self.next_lesson().is_some()),
            (Phrase::NextBot, self.next_bot(services).is_some()),
            (Phrase::PlayAgain, !is_match),
            (Phrase::Rematch, is_match),
            (Phrase::Initials, self.takes_initials(services)),
            (Phrase::RaceIt, self.offers_race(services)),
            (
                Phrase::RaceBest,
                has_replay && self.best(services).is_some(),
            ),
            (Phrase::WatchReplay, has_replay),
            (Phrase::KeepOrSend, has_replay),
            (Phrase::Lessons, is_lesson && services.policy.has_menus),
            (Phrase::MainMenu, services.has_title()),
        ];
        let offered = labels
            .into_iter()
            .filter(|&(_, is_offered)| is_offered && self.typing.is_none());
        offered.map(|(label, _)| label).collect()
    }

    pub(super) fn row(&self, label: Phrase, services: &Services) -> Row {
        let words = services.words();
        let key = match services.hand() {
            // A letter would be taken for an initial.
            Hand::Keys => Shortcut::RACE.keys[usize::from(self.awaits_initials(services))],
            _ => Shortcut::RACE.button,
        };
        match label {
            Phrase::RaceIt if !services.hand().points() => {
                Row::new(words.get(label)).with_aside(words.cap(key))
            }
            // A desktop can send only the file that has been kept.
            Phrase::KeepOrSend if !services.has_files => Row::new(words.get(Phrase::Keep)),
            _ => Row::new(words.get(label)),
        }
    }

    pub(super) fn choose(&mut self, label: Phrase, services: &mut Services) -> Command {
        match (label, self.next_lesson(), self.next_bot(services)) {
            (Phrase::NextLesson, Some(lesson), _) => Command::challenge(lesson.replay()),
            (Phrase::NextBot, _, Some(bot)) => {
                services
                    .storage
                    .choose(Choice::Level(Mode::Versus, bot.number()));
                if bot != services.settings.paced(bot) {
                    services
                        .change_setting(Setting::Pace, Value::number(bot.pace_percent().into()));
                }
                Command::Start(Start::Match(Rival::Bot(bot)))
            }
            (Phrase::Initials, ..) => {
                self.begin_typing();
                Command::Done
            }
            (Phrase::RaceIt, ..) => Command::challenge(self.ending.round.replay()),
            (Phrase::RaceBest, ..) => {
                let name = self.best(services).map(Entry::replay_name);
                let at_hand = name.and_then(|name| services.storage.fetch_replay(&name));
                at_hand.map_or(Command::Done, Command::challenge)
            }
            (Phrase::WatchReplay, ..) => Command::Watch(Box::new(self.ending.round.replay())),
            (Phrase::KeepOrSend, ..) => Command::Open(keep::open(
                self.ending.rounds.clone(),
                Opener::Play,
                services,
            )),
            (Phrase::Lessons, ..) => {
                self.finish(services);
                Command::Swap(learn::open(services))
            }
            (Phrase::MainMenu, ..) => Command::MainMenu,
            _ => self.again(services),
        }
    }
}
