//! How a game, a match and each round of it begin.

use super::practice::Practice;
use super::{Play, Stage};
use crate::clock::Stopwatch;
use crate::config::Setting;
use crate::game::{Mode, Param, Setup};
use crate::play::{Rival, Round, Seat, Series};
use crate::storage::{Choice, Origin, Table};
use crate::ui::{AppEvent, Screen, Services, Start};
use alloc::boxed::Box;

/// A saved game opens paused, and any other starts at once.
pub fn open(start: Start, services: &mut Services) -> Box<dyn Screen> {
    let dealt = if services.has_chosen_seed() {
        Origin::ChosenSeed
    } else {
        Origin::Chance
    };
    let mut play = match start {
        Start::Save(saved) => {
            let round = Round::solo(Seat::resumed(saved.game, saved.replay));
            return Box::new(Play::new(round, saved.origin, services));
        }
        Start::Game(setup) => Play {
            may_end_a_save: services.storage.replaced_by_new(setup.mode).is_some(),
            ..Play::new(solo(services.seeded(setup), services), dealt, services)
        },
        Start::Position(setup) => Play::new(solo(setup, services), Origin::Position, services),
        Start::Match(rival) => {
            // Keys that are down were read for other seats.
            if let Rival::Friend = rival {
                services.devices.held.release_all();
            }
            let rounds = services.settings.number(Setting::Rounds).unwrap_or(1);
            let series = Series::new(rival, rounds, services.policy.absence_ticks);
            Play {
                series: Some(Box::new(series)),
                ..Play::new(versus(rival, services), dealt, services)
            }
        }
    };
    play.resume(&mut services.events);
    Box::new(play)
}

fn solo(setup: Setup, services: &Services) -> Round {
    recorded_as_set(Round::solo(Seat::for_person(setup)), services)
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
    fn new(round: Round, origin: Origin, services: &mut Services) -> Self {
        let setup = &round.first().replay().setup;
        let (mode, rules) = (setup.mode, setup.rules());
        let table = (origin == Origin::Chance && rules.is_ranked).then(|| Table::of(setup));
        let is_endless = setup.number(Param::Goal) == Some(0);
        services.storage.choose(Choice::Played(mode, is_endless));
        services.storage.fetch_best_pace(table);
        let is_demo = false;
        services.events.push(AppEvent::Started { mode, is_demo });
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
