//! Carries out what a menu, a key, the clock or the host asks for.

use super::Ui;
use crate::config::Value;
use crate::game::{Amount, Mode, Rules};
use crate::replay::Replay;
use crate::ui::command::{Command, Offer};
use crate::ui::event::{AppEvent, Reason};
use crate::ui::menu::{Dial, Menu, Row};
use crate::ui::screen::{Rival, ScoreList, Screen, SettingsScreen, Viewer};
use alloc::boxed::Box;

impl Ui {
    /// The host's call counts as a visitor's key.
    pub fn run_for_host(&mut self, command: Command) {
        self.idle_ticks = 0;
        self.run(command);
    }

    /// For a host, `versus` is against the `bot` setting or else a friend, whatever the title shows.
    pub fn play(&mut self, mode: Mode) {
        self.run_for_host(if Rules::of(mode).has_rival {
            Command::Match(self.settings.bot())
        } else {
            Command::Play(Offer::of(mode))
        });
    }

    pub fn watch(&mut self, replay: Replay) {
        self.idle_ticks = 0;
        self.replace(Screen::Viewer(Box::new(Viewer::new(replay))));
        self.settle();
    }

    pub(super) fn run(&mut self, command: Command) {
        match (command, &mut self.page.screen) {
            (Command::Continue, _) => self.continue_game(),
            (Command::Play(offer), _) if Rules::of(offer.mode).has_rival => {
                self.offer_match(self.title().rival())
            }
            (Command::Play(offer), _) => self.start_game(offer),
            (Command::Match(bot), _) => self.offer_match(bot),
            (Command::Joined, Screen::Join(join)) => {
                let rival = Rival::Friend(join.lineup);
                self.start_match(rival);
            }
            (Command::EndRound, _) => self.end_round(),
            (Command::NextRound, _) => self.next_round(),
            (Command::Demo(mode), _) => self.start_demo(mode),
            (Command::Restart | Command::Again | Command::Rematch, _) => self.restart_game(),
            (Command::TakeOver, _) => self.take_over(),
            (Command::End(reason), _) => self.end_game(reason),
            (Command::Pause, _) => self.pause_game(),
            (Command::Resume, Screen::Play(play)) => play.resume(&mut self.events),
            (Command::Scores, _) => {
                // Another copy of the game may have added some.
                self.storage.sync_scores();
                self.open(Screen::Scores(ScoreList::new(&self.title())));
            }
            (Command::Settings, screen) => {
                let paused = screen
                    .round()
                    .map(|round| round.first().replay().setup.clone());
                let screen = SettingsScreen::new(&self.settings, paused);
                self.open(Screen::Settings(Box::new(screen)));
            }
            (Command::PlayerSettings, _) => {
                let screen = SettingsScreen::of_players(&self.settings);
                self.open(Screen::Settings(Box::new(screen)));
            }
            (Command::Help, _) => self.open(Screen::Help),
            (Command::Language, _) => self.languages.turn(1, &self.settings),
            (Command::Speak(index), _) => self.languages.choose(index, &self.settings),
            (Command::Watch, Screen::Results(results)) => {
                let replay = results.round.replay();
                self.open(Screen::Viewer(Box::new(Viewer::new(replay))));
            }
            (Command::Place(place), Screen::Scores(list)) => {
                let top = self.storage.scores().top(&list.table);
                if let Some(entry) = top.get(place).cloned() {
                    self.storage.fetch_replay(&entry);
                }
            }
            (Command::Setting(setting), Screen::Settings(screen)) => {
                if let Some(value) = screen.turn(setting, 0, &self.settings, &self.languages) {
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
                self.start_attract(0);
                self.storage.forget_choices();
                self.own_side = None;
                self.pointers.is_in_use = self.pointers.has_touch;
                self.languages.choose(0, &self.settings);
            }
            (Command::Quit, _) => self.quit(),
            (Command::TryHandling, _) => {}
            (
                Command::Joined
                | Command::Resume
                | Command::Watch
                | Command::Place(_)
                | Command::Setting(_),
                _,
            ) => {}
        }
        self.held.stop_repeating();
        self.settle();
    }

    /// Left or right in a menu.
    pub(super) fn turn(&mut self, step: i32) {
        let row = self.page.menu.current().cloned();
        let mut is_new_page = false;
        match (&mut self.page.screen, &row) {
            (Screen::Title, Some(row)) if row.command == Command::Language => {
                self.languages.turn(step, &self.settings);
                self.held.stop_repeating();
            }
            (Screen::Title, Some(row)) => {
                let (browsing, choice) = self.title().turn(row, step);
                self.browsing = browsing;
                if let Some(choice) = choice {
                    self.storage.choose(choice);
                }
            }
            (Screen::Scores(list), _) => {
                let list = *list;
                self.page.screen = Screen::Scores(list.turned(step, &self.title()));
                self.page.menu = Menu::default();
                is_new_page = true;
            }
            (Screen::Results(results), _) if results.table.is_some() => {
                results.shows_statistics = !results.shows_statistics;
                self.held.stop_repeating();
                is_new_page = true;
            }
            (
                Screen::Settings(screen),
                Some(Row {
                    command: Command::Setting(setting),
                    dial,
                }),
            ) => {
                // A switch would flicker under a held key, and a key would be bound by it.
                if !matches!(dial, Some(Dial::Setting(Value::Amount(Amount::Number(_))))) {
                    self.held.stop_repeating();
                }
                if let Some(value) = screen.turn(*setting, step, &self.settings, &self.languages) {
                    self.change_setting(*setting, value);
                }
            }
            _ => {}
        }
        self.settle();
        if is_new_page || self.page.menu.current() != row.as_ref() {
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
