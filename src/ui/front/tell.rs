//! The events that follow from the state, so that no way of changing it can forget them.

use super::Ui;
use crate::config::{Setting, Settings};
use crate::game::TICKS_PER_SECOND;
use crate::play::Seat;
use crate::ui::event::{AppEvent, LAST_SECONDS};
use crate::ui::screen::Screen;

/// What the events have said so far.
#[derive(Default)]
pub struct Told {
    is_running: bool,
    seconds_left: Option<u32>,
    volume: Option<(u32, bool)>,
}

/// How loud, in percent, and whether the music plays.
pub fn volume(settings: &Settings, is_muted: bool) -> (u32, bool) {
    let is_heard = settings.is_on(Setting::Sound) && !is_muted;
    let percent = settings.number(Setting::Volume).filter(|_| is_heard);
    (percent.unwrap_or(0), settings.is_on(Setting::Music))
}

impl Ui {
    pub(super) fn tell_volume(&mut self) {
        let (percent, music) = volume(&self.settings, self.is_muted);
        if self.told.volume.replace((percent, music)) != Some((percent, music)) {
            self.events.push(AppEvent::Volume { percent, music });
        }
    }

    pub(super) fn tell_game_time(&mut self) {
        let Some(round) = self.page.screen.running_round() else {
            return self.tell_stopped();
        };
        let game = round.game();
        if !self.told.is_running {
            self.told.is_running = true;
            self.events.push(AppEvent::Running {
                mode: game.mode(),
                level: game.stats().level(),
                in_danger: game.is_in_danger(),
                is_replay: matches!(self.page.screen, Screen::Viewer(_)),
                has_bot_rival: round.seats().get(1).is_some_and(Seat::is_bot),
            });
        }
        let ticks_left = game.ticks_left(match &self.page.screen {
            Screen::Play(play) => play.limit_ticks,
            _ => None,
        });
        let seconds_left = ticks_left.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND.into()) as u32);
        if self.told.seconds_left != seconds_left {
            self.told.seconds_left = seconds_left;
            if let Some(seconds @ 1..=LAST_SECONDS) = seconds_left {
                self.events.push(AppEvent::SecondsLeft(seconds));
            }
        }
    }

    pub(super) fn tell_stopped(&mut self) {
        if self.told.is_running {
            self.told.is_running = false;
            self.events.push(AppEvent::Stopped);
        }
    }
}
