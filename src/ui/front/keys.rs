//! Takes a key to whatever it is meant for.

use super::Ui;
use crate::config::{Setting, Value};
use crate::input::{Action, Device, Key, Nav, Press, Station};
use crate::storage::Choice;
use crate::ui::command::Command;
use crate::ui::event::AppEvent;
use crate::ui::menu::Answer;
use crate::ui::screen::{Screen, TAKE_OVER_KEYS, Typed};

impl Ui {
    pub fn key_down(&mut self, device: Device, key: Key) {
        let press = self.read_key(device, key.canonical());
        if key.is_on_pad() {
            self.pad_connected(device);
        }
        self.press(press);
    }

    pub fn key_up(&mut self, device: Device, key: Key) {
        self.release(device, key.canonical());
    }

    pub(super) fn press(&mut self, press: Press) {
        if self.held.press(press) {
            self.idle_ticks = 0;
            self.pointers.is_in_use = press.station == Station::Pointer;
            self.retire_hint(press);
            self.act(press);
            self.follow_held_keys();
            self.tell_game_time();
        }
    }

    pub(super) fn release(&mut self, device: Device, key: Key) {
        self.held.release(device, key);
        self.follow_held_keys();
    }

    pub fn focus_lost(&mut self) {
        self.held.release_all();
        self.pointers.clear();
        self.follow_held_keys();
        self.run(Command::Pause);
    }

    pub fn pad_connected(&mut self, device: Device) {
        if !self.pads.contains(&device) {
            self.pads.push(device);
        }
    }

    pub fn pad_disconnected(&mut self, device: Device) {
        self.pads.retain(|&pad| pad != device);
        self.held.release_device(device);
        self.unseat(Station::Pad(device));
        self.follow_held_keys();
        self.run(Command::Pause);
    }

    fn retire_hint(&mut self, press: Press) {
        if let (Some(action), Screen::Play(play)) = (press.action, &self.page.screen)
            && play.is_running()
            && !play.is_between_friends()
            && action.works_in(play.round.game().rules())
        {
            self.storage.choose(Choice::Knows(action));
        }
    }

    pub(super) fn follow_held_keys(&mut self) {
        let is_trying = self.page.menu.selected() == Some(Command::TryHandling);
        match &mut self.page.screen {
            Screen::Play(play) => play.follow_releases(&self.held, &mut self.events),
            Screen::Settings(screen) => screen.steer(&|direction, arrow| {
                is_trying
                    && (self.held.has_arrow(arrow)
                        || self.held.has_held(Action::Play(direction), 0))
            }),
            _ => {}
        }
    }

    pub(super) fn act(&mut self, press: Press) {
        let selected = self.page.menu.selected();
        if let Screen::Settings(screen) = &mut self.page.screen
            && let Some(Command::Setting(setting)) = selected
            && screen.takes(press.key)
        {
            if let Some(value) = screen.key(press.key, setting, &self.settings) {
                self.change_setting(setting, value);
                self.events.push(AppEvent::MenuChosen);
            }
            self.held.stop_repeating();
            return self.settle();
        }
        if press.action == Some(Action::Fullscreen) {
            let value = Value::switch(!self.wants_fullscreen());
            self.change_setting(Setting::Fullscreen, value);
            return self.settle();
        }

        if press.action == Some(Action::Mute) && !self.page.screen.types(press.key) {
            self.is_muted = !self.is_muted;
            return self.tell_volume();
        }

        if self.is_challenge(press) {
            return self.run(Command::Match(None));
        }

        let command = match &mut self.page.screen {
            Screen::Join(join) => {
                if join.admits(press) {
                    self.events.push(AppEvent::MenuChosen);
                } else if let Some(command) = join.key(press, self.policy.has_menus) {
                    self.run(command);
                }
                return self.held.stop_repeating();
            }
            Screen::Play(play) => play.key(press, &mut self.events),
            Screen::Results(results) if results.retries(press) => Some(Command::Again),
            Screen::Results(results) if !results.takes_keys() => {
                results.ignore_key();
                return self.held.stop_repeating();
            }
            Screen::Results(results) => match &mut results.typing {
                Some(typing) => {
                    let typed = typing.key(press, &self.policy);
                    return self.type_initials(typed);
                }
                None => None,
            },
            Screen::Viewer(viewer) if TAKE_OVER_KEYS.contains(&press.key) => viewer
                .offers_take_over(&self.policy)
                .then_some(Command::TakeOver),
            Screen::Viewer(viewer) => {
                if viewer.key(press) {
                    return self.tell_stopped();
                }
                None
            }
            Screen::Help | Screen::Demo(_) if press.nav == Some(Nav::Confirm) => {
                Some(Command::Back)
            }
            Screen::Attract(_) => Some(Command::MainMenu),
            _ => None,
        };
        match (command, press.nav) {
            (Some(command), _) => self.run(command),
            (None, Some(nav)) if !self.page.screen.is_in_play() => self.navigate(nav),
            _ => {}
        }
    }

    fn type_initials(&mut self, typed: Typed) {
        match typed {
            Typed::Nothing => {}
            Typed::Changed => self.events.push(AppEvent::MenuMoved),
            Typed::Done(initials) => {
                self.events.push(AppEvent::MenuChosen);
                self.give_initials(initials);
                self.settle();
            }
        }
    }

    pub(super) fn navigate(&mut self, nav: Nav) {
        match self.page.menu.navigate(nav) {
            None => {}
            Some(Answer::Moved) => self.events.push(AppEvent::MenuMoved),
            Some(Answer::Turned(step)) => self.turn(step),
            Some(Answer::Back) => self.back(),
            Some(Answer::Chosen(command)) => {
                self.events.push(AppEvent::MenuChosen);
                self.run(command);
            }
        }
    }
}
