//! Carries out what a menu, a key, the clock or the host asks for.

use super::Ui;
use crate::replay::Replay;
use crate::ui::command::Command;
use crate::ui::event::{AppEvent, Reason};
use crate::ui::screen::{Attract, Choices, ScoreList, Screen, SettingsScreen, Viewer, adjusted};
use alloc::boxed::Box;

impl Ui {
    /// The host's call counts as a visitor's key.
    pub fn run_for_host(&mut self, command: Command) {
        self.idle_ticks = 0;
        self.run(command);
    }

    pub fn watch(&mut self, replay: Replay) {
        self.idle_ticks = 0;
        self.replace(Screen::Viewer(Box::new(Viewer::new(replay))));
        self.settle();
    }

    pub(super) fn run(&mut self, command: Command) {
        match (command, &mut self.page.screen) {
            (Command::Continue, _) => self.continue_game(),
            (Command::Play(mode), _) => self.start_game(mode),
            (Command::Demo(mode), _) => self.start_demo(mode),
            (Command::Restart | Command::Again, _) => self.restart_game(),
            (Command::End(reason), _) => self.end_game(reason),
            (Command::Pause, _) => self.pause_game(),
            (Command::Resume, Screen::Play(play)) => play.resume(&mut self.events),
            (Command::Scores, _) => {
                // Another copy of the game may have added some.
                self.storage.sync_scores();
                let mode = self.choices.original(&self.policy);
                self.open(Screen::Scores(ScoreList::new(mode, &self.settings)));
            }
            (Command::Settings, _) => self.open(Screen::Settings(SettingsScreen::default())),
            (Command::Help, _) => self.open(Screen::Help),
            (Command::Watch, Screen::Results(results)) => {
                let replay = results.round.first().replay().clone();
                self.open(Screen::Viewer(Box::new(Viewer::new(replay))));
            }
            (Command::Place(place), Screen::Scores(list)) => {
                let top = self.storage.scores().top(&list.table);
                if let Some(entry) = top.get(place).cloned() {
                    self.storage.fetch_replay(&entry);
                }
            }
            (Command::Setting(setting), Screen::Settings(screen)) => {
                if let Some(value) = screen.choose(setting, &self.settings) {
                    self.change_setting(setting, value);
                }
            }
            (Command::Back, _) => match self.beneath.pop() {
                Some(page) => self.page = page,
                None => self.replace(Screen::Title),
            },
            (Command::MainMenu, _) => self.replace(Screen::Title),
            (Command::Attract, _) => {
                self.end_game(Reason::LeftIdle);
                self.replace(Screen::Attract(Attract::new()));
                self.choices = Choices::default();
            }
            (Command::Quit, _) => self.quit(),
            (Command::Resume | Command::Watch | Command::Place(_) | Command::Setting(_), _) => {}
        }
        self.held.stop_repeating();
        self.settle();
    }

    /// Left or right in a menu.
    pub(super) fn adjust(&mut self, step: i32) {
        let before = self.page.menu.current().cloned();
        match (&mut self.page.screen, self.page.menu.selected()) {
            (Screen::Title, Some(command)) => {
                self.choices
                    .adjust(command, step, &self.settings, &self.policy, &self.storage);
            }
            (Screen::Scores(list), _) => {
                list.turn_page(step, &self.settings);
                self.page.menu = Default::default();
                self.events.push(AppEvent::MenuMoved);
                return self.settle();
            }
            (Screen::Settings(_), Some(Command::Setting(setting))) => {
                if let Some(value) = adjusted(setting, step, &self.settings) {
                    // A switch would flicker under a held key.
                    if value.amount().is_none() {
                        self.held.stop_repeating();
                    }
                    self.change_setting(setting, value);
                }
            }
            _ => {}
        }
        self.settle();
        if self.page.menu.current() != before.as_ref() {
            self.events.push(AppEvent::MenuMoved);
        }
    }

    /// The back key in a menu.
    pub(super) fn back(&mut self) {
        let command = match self.page.screen {
            Screen::Title => {
                if self.page.menu.select(Command::Quit) {
                    self.events.push(AppEvent::MenuMoved);
                }
                return;
            }
            Screen::Play(_) => Command::Resume,
            _ => Command::Back,
        };
        self.events.push(AppEvent::MenuLeft);
        self.run(command);
    }
}
