//! How a game begins and how it is left. Every way out either saves it or ranks it.

use super::{Page, Ui};
use crate::config::Setting;
use crate::game::{Mode, Param, Setup};
use crate::play::{Round, Seat};
use crate::storage::{Choice, Initials};
use crate::ui::command::Offer;
use crate::ui::event::{AppEvent, Reason};
use crate::ui::screen::{Attract, Browsing, Demo, InitialsEntry, Play, Results, Screen};
use alloc::boxed::Box;

impl Ui {
    /// The next game of a row of the title.
    pub fn deal(&mut self, offer: Offer) -> Setup {
        self.seeded(self.title().setup(offer))
    }

    /// With the chosen seed or a fresh one.
    fn seeded(&mut self, setup: Setup) -> Setup {
        if self.has_chosen_seed() {
            setup
        } else {
            setup.seed(self.rng.u64(..))
        }
    }

    fn has_chosen_seed(&self) -> bool {
        self.settings.get(Setting::Seed).is_some()
    }

    pub(super) fn start_game(&mut self, offer: Offer) {
        let setup = self.deal(offer);
        self.start(setup);
    }

    fn start(&mut self, setup: Setup) {
        let round = self.recorded_as_set(Round::solo(Seat::for_person(setup)));
        self.begin_at_once(Play::new(round, !self.has_chosen_seed(), &self.policy));
    }

    /// Undo cannot do without its recording.
    pub(super) fn recorded_as_set(&self, round: Round) -> Round {
        if self.settings.is_on(Setting::Recording) || round.game().rules().has_undo {
            round
        } else {
            round.unrecorded()
        }
    }

    pub(super) fn begin_at_once(&mut self, play: Play) {
        self.begin(play);
        if let Screen::Play(play) = &mut self.page.screen {
            play.resume(&mut self.events);
        }
    }

    pub(super) fn take_over(&mut self) {
        if let Some(round) = self.page.screen.round() {
            let practice = self.settings.setup(Mode::Practice);
            let setup = round.first().replay().position(round.ticks(), practice);
            let setup = self.seeded(setup);
            self.start(setup);
        }
    }

    pub(super) fn continue_game(&mut self) {
        if let Some(saved) = self.title().save().cloned() {
            let round = Round::solo(Seat::resumed(saved.game, saved.replay));
            self.begin(Play::new(round, saved.ranked, &self.policy));
        }
    }

    /// The game starts out paused.
    fn begin(&mut self, play: Play) {
        let setup = &play.round.first().replay().setup;
        let mode = setup.mode;
        self.storage
            .choose(Choice::Played(mode, setup.number(Param::Goal) == Some(0)));
        self.browsing = Browsing::default();
        self.replace(Screen::Play(Box::new(play)));
        self.events.push(AppEvent::Started {
            mode,
            is_demo: false,
        });
    }

    pub(super) fn start_demo(&mut self, mode: Mode) {
        let setup = self.deal(Offer::of(mode));
        let demo = Demo::new(Round::of_bots(setup, self.settings.bot()));
        self.replace(Screen::Demo(Box::new(demo)));
        self.events.push(AppEvent::Started {
            mode,
            is_demo: true,
        });
    }

    /// Shows the attract cycle's game of this number.
    pub(super) fn start_attract(&mut self, number: usize) {
        let setup = self
            .settings
            .setup(Attract::featured(number, &self.policy.modes));
        let attract = Attract::playing(self.seeded(setup), number);
        self.replace(Screen::Attract(attract));
        self.browsing = Browsing::default();
        // The operator may have reset them meanwhile.
        self.storage.sync_scores();
    }

    /// The same game again, with new pieces and today's handling.
    pub(super) fn restart_game(&mut self) {
        if let Some(rival) = self.page.screen.series().map(|series| series.rival) {
            return self.start_match(rival);
        }
        let Some(round) = self.page.screen.round() else {
            return;
        };
        let last = &round.first().replay().setup;
        let mut setup = self.settings.setup(last.mode);
        for param in [Param::Size, Param::Interval, Param::Level, Param::Goal] {
            if let Some(amount) = last.get(param) {
                setup = setup.with(param, amount);
            }
        }
        self.end_game(Reason::Ended);
        self.give_initials(self.last_initials());
        let setup = self.seeded(setup);
        self.start(setup);
    }

    fn last_initials(&self) -> Option<Initials> {
        self.storage
            .choices()
            .iter()
            .find_map(|choice| match choice {
                Choice::Initials(initials) => Some(initials),
                _ => None,
            })
    }

    pub(super) fn pause_game(&mut self) {
        if let Screen::Play(play) = &mut self.page.screen
            && self.policy.has_menus
            && !play.is_paused()
        {
            play.pause(&mut self.events);
            self.page.menu = Default::default();
            self.storage.store_recording(&play.saved());
        }
    }

    pub(super) fn save_if_due(&mut self) {
        if let Screen::Play(play) = &mut self.page.screen
            && play.is_save_due
            && self.policy.remembers
        {
            play.is_save_due = false;
            self.storage.store_save(&play.saved());
        }
    }

    /// A game in progress ends where it stands, and its results come up.
    pub(super) fn end_game(&mut self, reason: Reason) {
        let page = core::mem::replace(&mut self.page, Page::new(Screen::Title));
        self.page = match page.screen {
            Screen::Play(play) => Page::new(Screen::Results(Box::new(self.rank(*play, reason)))),
            _ => page,
        };
    }

    /// Stores the game at once, before initials are asked for.
    fn rank(&mut self, play: Play, reason: Reason) -> Results {
        let entry = self.storage.store_finished(&play.saved());
        let asks = entry.is_some() && self.settings.is_on(Setting::Initials);
        let typing = asks.then(|| InitialsEntry::new(self.last_initials()));
        let results = Results::new(play, reason, entry, typing);
        if results.ticks() > 0 || results.round.game().stats().presses() > 0 {
            self.storage
                .count_play(results.round.game().mode(), results.ticks());
        }
        let summary = results.summary(self.storage.scores());
        self.tell_stopped();
        self.events.push(AppEvent::Ended(summary.clone()));
        if !asks {
            self.events.push(AppEvent::Finished(summary));
        }
        results
    }

    /// Ends the entry of initials, if one is under way.
    pub(super) fn give_initials(&mut self, initials: Option<Initials>) {
        let Screen::Results(results) = &mut self.page.screen else {
            return;
        };
        if results.typing.take().is_none() {
            return;
        }
        if let (Some(initials), Some(entry)) = (initials, &mut results.entry) {
            entry.initials = initials;
            self.storage.store_entry(entry.clone(), None);
            if self.policy.remembers {
                self.storage.choose(Choice::Initials(initials));
            }
        }
        let summary = results.summary(self.storage.scores());
        self.events.push(AppEvent::Finished(summary));
    }

    /// Says whether the game can be continued.
    fn save(&mut self, play: &mut Play) -> bool {
        play.pause(&mut self.events);
        play.is_save_due = false;
        let saved = play.saved();
        self.storage.store_recording(&saved);
        self.storage.store_save(&saved)
    }

    /// Closes a screen for good.
    pub(super) fn leave(&mut self, screen: Screen) {
        let results = match screen {
            Screen::Play(mut play) => {
                if self.save(&mut play) {
                    return;
                }
                self.rank(*play, Reason::Ended)
            }
            Screen::Results(results) => *results,
            _ => return,
        };
        if results.typing.is_some() {
            let summary = results.summary(self.storage.scores());
            self.events.push(AppEvent::Finished(summary));
        }
    }

    /// The last game stays on screen, for a host to read.
    pub(super) fn quit(&mut self) {
        while let Some(lower) = self.beneath.pop() {
            self.page = lower;
        }
        let mut screen = core::mem::replace(&mut self.page.screen, Screen::Title);
        let is_saved = match &mut screen {
            Screen::Play(play) => self.save(play),
            _ => false,
        };
        self.page.screen = screen;
        if !is_saved {
            self.end_game(Reason::Ended);
            self.give_initials(None);
        }
        self.storage.close();
        self.has_quit = true;
    }
}
