//! How a game, a match and each round of it begin.

use super::practice::Practice;
use super::{Play, Stage};
use crate::clock::Stopwatch;
use crate::config::{Seed, Setting};
use crate::game::{Mode, Param, Setup};
use crate::play::{Rival, Round, Seat, Series};
use crate::replay::Replay;
use crate::screens::challenge::Challenge;
use crate::storage::{Choice, Origin, Saved};
use crate::ui::{AppEvent, Report, Screen, Services, Start};
use alloc::{boxed::Box, vec::Vec};

/// A saved game opens paused, and any other starts at once.
pub fn open(start: Start, services: &mut Services) -> Box<dyn Screen> {
    let dealt = match services.settings.chosen_seed() {
        Some(Seed::Number(_)) => Origin::ChosenSeed,
        Some(Seed::Daily) => Origin::DailySeed,
        None => Origin::Chance,
    };
    let mut play = match start {
        Start::Save(saved) => return Box::new(continued(*saved, services)),
        Start::Game(setup) => Play::solo(services.seeded(setup), dealt, services),
        Start::Challenge(replay) => {
            let own = services.settings.setup(replay.setup.mode);
            let setup = replay.setup.clone().handled_as(&own);
            Play::challenged(setup, Challenge::new(*replay), services)
        }
        Start::Exact(setup) => Play::challenged(setup.clone(), Challenge::exact(setup), services),
        Start::Match(mut rival) => {
            match &mut rival {
                // Keys that are down were read for other seats.
                Rival::Friend => services.devices.held.release_all(),
                Rival::Bot(level) => *level = services.settings.paced(*level),
            }
            let rounds = services.settings.number(Setting::Rounds).unwrap_or(1);
            let series = Series::new(rival, rounds, services.policy.absence_ticks);
            Play {
                series: Some(Box::new(series)),
                ..Play::new(versus(rival, services), dealt, services)
            }
        }
    };
    play.look_for_saves(services);
    play.resume(&mut services.events);
    Box::new(play)
}

/// A save holds where its game began, and any recording that it races.
fn continued(saved: Saved, services: &mut Services) -> Play {
    let raced = saved.pacer.and_then(|link| Replay::from_link(&link).ok());
    let start = raced.unwrap_or_else(|| Replay::new(saved.replay.setup.clone()));
    let round = Round::solo(Seat::resumed(saved.game, saved.replay));
    let mut play = Play {
        challenge: (saved.origin != Origin::Chance).then(|| Box::new(Challenge::new(start))),
        ..Play::new(round, saved.origin, services)
    };
    play.keep_pace();
    play
}

fn versus(rival: Rival, services: &mut Services) -> Round {
    let first = services.seeded(services.offers().setup(Mode::Versus));
    let (second, level) = match rival {
        Rival::Friend => (services.settings.second_setup(&first), None),
        Rival::Bot(level) => (first.bare(), Some(level)),
    };
    let mut round = Round::versus(first, second);
    round.set_bot(1, level, &mut |_, _| {});
    recorded_as_set(round, services)
}

/// Undo cannot do without its recording, whatever the setting says.
fn recorded_as_set(round: Round, services: &Services) -> Round {
    if services.settings.is_on(Setting::Recording) || round.game().rules().has_undo {
        round
    } else {
        round.unrecorded()
    }
}

impl Play {
    fn solo(setup: Setup, origin: Origin, services: &mut Services) -> Self {
        let round = recorded_as_set(Round::solo(Seat::for_person(setup)), services);
        Self::new(round, origin, services)
    }

    fn challenged(setup: Setup, challenge: Challenge, services: &mut Services) -> Self {
        let setup = setup.unscripted();
        let origin = if setup.is_position() {
            Origin::Position
        } else {
            Origin::ChosenSeed
        };
        Self {
            challenge: Some(Box::new(challenge)),
            ..Self::solo(setup, origin, services)
        }
    }

    fn new(round: Round, origin: Origin, services: &mut Services) -> Self {
        let setup = &round.first().replay().setup;
        let (mode, rules) = (setup.mode, setup.rules());
        let table = origin.table(setup);
        let is_endless = setup.number(Param::Goal) == Some(0);
        if !rules.is_puzzle() {
            services.storage.choose(Choice::Played(mode, is_endless));
        }
        services.storage.fetch_best_pace(table);
        let is_demo = false;
        services.events.push(AppEvent::Started { mode, is_demo });
        services.reports.push(Report::Started(mode));
        let mut play = Self {
            practice: rules
                .has_undo
                .then(|| Box::new(Practice::new(round.game()))),
            round,
            origin,
            table,
            may_end_a_save: false,
            stage: Stage::Paused,
            played: Stopwatch::default(),
            unsaved: Stopwatch::default(),
            since_restart_key: None,
            asked: None,
            series: None,
            rounds: Vec::new(),
            challenge: None,
        };
        // A game that was saved in play may have had buttons down.
        play.release(|_, _| true, &mut |_, _| {});
        play
    }

    pub(super) fn next_round(&mut self, services: &mut Services) {
        if let Some(series) = &self.series {
            self.round = versus(series.rival, services);
            self.resume(&mut services.events);
        }
    }
}
