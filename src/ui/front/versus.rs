//! How a match begins and goes from round to round, and whose key a press is.

use super::Ui;
use crate::bot::Level;
use crate::config::Setting;
use crate::game::Mode;
use crate::input::{Device, KEYBOARD, Key, Nav, Press, Station};
use crate::play::Round;
use crate::ui::command::Offer;
use crate::ui::screen::{Join, Play, Rival, Screen, Series};
use alloc::boxed::Box;

impl Ui {
    /// Whether a friend has something to play with.
    pub(super) fn seats_two(&self) -> bool {
        match self.policy.stations {
            Some(stations) => stations > 1,
            None => self.has_second_stick || self.pads.len() > 1,
        }
    }

    /// What a key means on this screen, and for which seat.
    pub(super) fn read_key(&mut self, device: Device, key: Key) -> Press {
        let is_pad = key.is_on_pad() || (device != KEYBOARD && self.pads.contains(&device));
        let (is_shared, lineup) = match &mut self.page.screen {
            Screen::Join(_) => (true, None),
            Screen::Play(play) => {
                let lineup = play.series.as_deref_mut().and_then(Series::lineup);
                (lineup.is_some(), lineup)
            }
            _ => (false, None),
        };
        let bindings = if is_shared && !is_pad {
            &self.shared_bindings
        } else {
            &self.bindings
        };
        let mut press = bindings.press(device, key, is_pad);
        if press.plays() {
            self.has_second_stick |= press.station == Station::Keys(1);
            match lineup.map(|lineup| lineup.seat(press.station)) {
                Some(Some(seat)) => press.seat = seat,
                Some(None) => press.action = None,
                None => {}
            }
        }
        if !is_shared && !self.is_on_own_side(press) {
            press.action = None;
        }
        press
    }

    /// A bystander at the other stick must not steer.
    fn is_on_own_side(&mut self, press: Press) -> bool {
        let side = match press.station {
            Station::Keys(side) if press.plays() || press.nav.is_some() => Some(side),
            _ => None,
        };
        if !self.page.screen.is_in_play() {
            self.own_side = side;
        }
        side.is_none_or(|side| *self.own_side.get_or_insert(side) == side)
    }

    /// Whether a key is a cabinet's second start button, where that starts a match.
    pub(super) fn is_challenge(&self, press: Press) -> bool {
        let is_second = match press.station {
            Station::Keys(side) => side == 1,
            Station::Pad(device) => self.pads.iter().any(|&other| other < device),
            Station::Pointer => false,
        };
        let is_start = press.nav == Some(Nav::Confirm) && press.action.is_none();
        is_second
            && is_start
            && self.policy.stations != Some(1)
            && self.policy.modes.contains(&Mode::Versus)
            && matches!(self.page.screen, Screen::Title | Screen::Attract(_))
    }

    /// Frees the seat of a pad that has gone, for whoever presses next.
    pub(super) fn unseat(&mut self, station: Station) {
        for page in self.beneath.iter_mut().chain([&mut self.page]) {
            if let Screen::Join(join) = &mut page.screen {
                join.leave(station);
            } else if let Some(lineup) = page.screen.series().and_then(Series::lineup) {
                lineup.leave(station);
            }
        }
    }

    pub(super) fn offer_match(&mut self, bot: Option<Level>) {
        match bot {
            Some(level) => self.start_match(Rival::Bot(level)),
            None => self.replace(Screen::Join(Join::new(self.policy.join_ticks))),
        }
    }

    pub(super) fn start_match(&mut self, rival: Rival) {
        // Keys that are down were read for other seats.
        if let Rival::Friend(_) = rival {
            self.held.release_all();
        }
        let rounds = self.settings.number(Setting::Rounds).unwrap_or(1);
        let mut play = Play::new(self.deal_round(rival), false, &self.policy);
        play.series = Some(Box::new(Series::new(
            rival,
            rounds,
            self.policy.absence_ticks,
        )));
        self.begin_at_once(play);
    }

    fn deal_round(&mut self, rival: Rival) -> Round {
        let first = self.deal(Offer::of(Mode::Versus));
        let (second, level) = match rival {
            Rival::Friend(_) => (self.settings.second_setup(&first), None),
            Rival::Bot(level) => (first.bare(), Some(level)),
        };
        let mut round = Round::versus(first, second);
        round.set_bot(1, level, &mut |_, _| {});
        self.recorded_as_set(round)
    }

    pub(super) fn end_round(&mut self) {
        if let Screen::Play(play) = &self.page.screen {
            self.storage.store_finished(&play.saved());
        }
    }

    pub(super) fn next_round(&mut self) {
        let Some(rival) = self.page.screen.series().map(|series| series.rival) else {
            return;
        };
        let round = self.deal_round(rival);
        if let Screen::Play(play) = &mut self.page.screen {
            play.next_round(round, &mut self.events);
        }
    }
}
