//! How a game begins and how it is left. Every way out either saves it or ranks it.

use super::{Page, Ui};
use crate::config::Setting;
use crate::game::{Mode, Setup};
use crate::play::Seat;
use crate::storage::Initials;
use crate::ui::event::{AppEvent, Reason};
use crate::ui::screen::{Demo, InitialsEntry, Play, Results, Screen};
use alloc::boxed::Box;

impl Ui {
    /// The next game of `mode`, with the chosen seed or a fresh one.
    pub fn deal(&mut self, mode: Mode) -> Setup {
        let setup = self.choices.setup(mode, &self.settings);
        if self.has_chosen_seed() {
            setup
        } else {
            setup.seed(self.rng.u64(..))
        }
    }

    fn has_chosen_seed(&self) -> bool {
        self.settings.get(Setting::Seed).is_some()
    }

    pub(super) fn start_game(&mut self, mode: Mode) {
        let seat = Seat::for_person(self.deal(mode));
        self.begin(Play::new(seat, !self.has_chosen_seed()));
        if let Screen::Play(play) = &mut self.page.screen {
            play.resume(&mut self.events);
        }
    }

    pub(super) fn continue_game(&mut self) {
        if let Some(saved) = self.choices.save(&self.storage).cloned() {
            let seat = Seat::resumed(saved.game, saved.replay);
            self.begin(Play::new(seat, saved.ranked));
        }
    }

    /// The game starts out paused.
    fn begin(&mut self, play: Play) {
        let mode = play.round.game().mode();
        self.replace(Screen::Play(Box::new(play)));
        self.choices.played(mode);
        self.events.push(AppEvent::Started {
            mode,
            is_demo: false,
        });
    }

    pub(super) fn start_demo(&mut self, mode: Mode) {
        let demo = Demo::new(self.deal(mode));
        self.replace(Screen::Demo(Box::new(demo)));
        self.events.push(AppEvent::Started {
            mode,
            is_demo: true,
        });
    }

    pub(super) fn restart_game(&mut self) {
        let Some(mode) = self.page.screen.round().map(|round| round.game().mode()) else {
            return;
        };
        self.end_game(Reason::Ended);
        self.give_initials(self.choices.initials);
        self.start_game(mode);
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
        let typing = asks.then(|| InitialsEntry::new(self.choices.initials));
        let results = Results::new(play, reason, entry, typing);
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
                self.choices.initials = Some(initials);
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
        if self.has_quit {
            return;
        }
        if let Some(bottom) = self.beneath.drain(..).next() {
            self.page = bottom;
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
