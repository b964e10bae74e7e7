//! The stack of screens. It takes input and time to the top one, and carries out what that answers.

use crate::clock::{Stopwatch, soonest};
use crate::config::{Setting, Settings, Value};
use crate::game::seconds;
use crate::input::{Action, Device, Key, Nav, Press, Station};
use crate::locale::Words;
use crate::screens::{attract, play, scoreboard, staff, title, viewer};
use crate::storage::{Choice, Reason};
use crate::ui::{AppEvent, Command, Input, Menu, Rest, Role, Row, Screen, ScreenStatus, Services};
use crate::view::Frame;
use crate::view::display::Subject;
use alloc::{boxed::Box, vec::Vec};
use core::mem;

/// How long the quit key and the staff's key must be held.
const HOLD_TICKS: u32 = seconds(3);
/// Well within the five seconds in which a scoreboard shows a new entry.
const SYNC_TICKS: u32 = seconds(2);

/// A screen with its menu, which may have no rows.
pub struct Opened {
    pub screen: Box<dyn Screen>,
    pub menu: Menu,
}

pub struct ScreenStack {
    pub services: Services,
    pub top: Opened,
    /// The screens that the top one was opened from, the first at the bottom.
    beneath: Vec<Opened>,
    /// Whether the picture last drawn was of another screen.
    pub is_picture_stale: bool,
    /// The time that top tens have been on screen since they were last read.
    since_sync: Stopwatch,
    pub has_quit: bool,
}

impl Opened {
    fn of(screen: Box<dyn Screen>) -> Self {
        let menu = Menu::default();
        Self { screen, menu }
    }
}

fn rest(services: &mut Services) -> Box<dyn Screen> {
    match services.policy.rest {
        Rest::Title => title::open(services),
        Rest::Attract => attract::open(services),
        Rest::Scoreboard => scoreboard::open(services),
    }
}

fn home(services: &mut Services) -> Box<dyn Screen> {
    match services.policy.rest {
        Rest::Attract if services.has_title() => title::open(services),
        _ => rest(services),
    }
}

impl ScreenStack {
    pub fn new(mut services: Services) -> Self {
        let first = rest(&mut services);
        let mut stack = Self {
            services,
            top: Opened::of(first),
            beneath: Vec::new(),
            is_picture_stale: true,
            since_sync: Stopwatch::default(),
            has_quit: false,
        };
        stack.refresh();
        stack
    }

    pub fn status(&self) -> ScreenStatus<'_> {
        self.top.screen.status(&self.services)
    }

    /// Gives the top screen an input, and carries out its answer. Returns false if it passed.
    pub fn send(&mut self, input: Input) -> bool {
        let Opened { screen, menu } = &mut self.top;
        let command = screen.input(input, menu, &mut self.services);
        let is_taken = !matches!(command, Command::Pass);
        self.run(command);
        is_taken
    }

    pub fn run(&mut self, command: Command) {
        if !matches!(command, Command::Pass | Command::Repeat) {
            self.services.devices.held.stop_repeating();
        }
        match command {
            Command::Pass | Command::Done | Command::Repeat => {}
            Command::Open(screen) => {
                let last = self.put_on_top(Opened::of(screen));
                self.beneath.push(last);
            }
            Command::Watch(replay) => return self.run(Command::Open(viewer::open(*replay))),
            Command::Swap(screen) => drop(self.put_on_top(Opened::of(screen))),
            Command::Back => match self.beneath.pop() {
                Some(opened) => {
                    self.leave_top(Reason::Ended);
                    self.put_on_top(opened);
                }
                None => self.show_alone(Reason::Ended, home),
            },
            Command::Start(start) => {
                self.show_alone(Reason::Ended, |services| play::open(start, services))
            }
            Command::MainMenu => self.show_alone(Reason::Ended, home),
            Command::Quit => {
                // The lowest screen stays up, so that a host can read its game.
                self.leave_all(Reason::Ended);
                self.services.storage.close();
                self.has_quit = true;
            }
        }
        self.refresh();
    }

    /// Closes every screen, and only then opens another.
    pub fn show_alone(
        &mut self,
        reason: Reason,
        open: impl FnOnce(&mut Services) -> Box<dyn Screen>,
    ) {
        self.leave_all(reason);
        self.services.events.stop_time();
        let screen = open(&mut self.services);
        self.run(Command::Swap(screen));
    }

    fn leave_all(&mut self, reason: Reason) {
        self.leave_top(reason);
        while let Some(opened) = self.beneath.pop() {
            self.put_on_top(opened);
            self.leave_top(reason);
        }
    }

    /// A screen that is left may hand over to another, as a game does to its results. That is left too.
    fn leave_top(&mut self, reason: Reason) {
        let Opened { screen, menu } = &mut self.top;
        if let Command::Swap(next) = screen.input(Input::Leaving(reason), menu, &mut self.services)
        {
            self.put_on_top(Opened::of(next));
            self.leave_top(reason);
        }
    }

    /// Returns the screen that was there.
    fn put_on_top(&mut self, opened: Opened) -> Opened {
        self.is_picture_stale = true;
        self.services.pointers.forget_numbered_targets();
        mem::replace(&mut self.top, opened)
    }

    /// Brings the menu and the events up to date. Every command ends here.
    fn refresh(&mut self) {
        self.top.menu.set_rows(self.top.screen.rows(&self.services));
        let services = &mut self.services;
        let percent = services.volume();
        services.events.follow_volume(&services.settings, percent);
        self.follow_time();
    }

    fn follow_time(&mut self) {
        let status = self.top.screen.status(&self.services);
        self.services.events.follow_time(&status);
    }

    pub fn key_down(&mut self, device: Device, key: Key) {
        let status = self.top.screen.status(&self.services);
        let press = self.services.devices.read(device, key.canonical(), &status);
        if key.is_on_pad() {
            self.services.devices.plug_in(device);
        }
        self.press(press);
    }

    pub fn press(&mut self, press: Press) {
        if self.services.devices.held.press(press) {
            self.services.idle.restart();
            self.services.pointers.is_in_use = press.station == Station::Pointer;
            self.act(press);
            self.send(Input::HeldChanged);
        }
    }

    pub fn release(&mut self, device: Device, key: Key) {
        self.services.devices.release(device, key);
        self.send(Input::HeldChanged);
    }

    pub fn interrupt(&mut self) {
        self.services.devices.held.stop_repeating();
        self.send(Input::HeldChanged);
        self.send(Input::Interrupted);
    }

    /// A key goes to the screen first, then to what works everywhere, and last to the menu.
    fn act(&mut self, press: Press) {
        // The staff's key does nothing until it has been held.
        if press.action == Some(Action::Staff) || self.send(Input::Pressed(press)) {
            return;
        }
        let services = &mut self.services;
        match (press.action, press.nav) {
            (Some(Action::Fullscreen), _) => {
                let value = Value::switch(!services.wants_fullscreen());
                services.change_setting(Setting::Fullscreen, value);
            }
            (Some(Action::Mute), _) => services.storage.choose(Choice::Muted(!services.is_muted())),
            (_, Some(nav)) => return self.navigate(nav),
            _ => return,
        }
        self.run(Command::Done);
    }

    fn navigate(&mut self, nav: Nav) {
        let menu = &mut self.top.menu;
        menu.touch();
        if nav == Nav::Back {
            self.services.events.push(AppEvent::MenuLeft);
            self.run(Command::Back);
        } else if let Some(step) = nav.along().filter(|_| menu.rows().len() > 1) {
            menu.step(step);
            self.services.events.push(AppEvent::MenuMoved);
        } else if nav == Nav::Right && menu.selected().is_some_and(Row::leads_on) {
            self.choose();
        } else if let Some(step) = nav.across() {
            self.turn(step);
        } else if nav == Nav::Confirm {
            self.choose();
        }
    }

    /// Chooses the selected row.
    pub fn choose(&mut self) {
        if let Some(row) = self.top.menu.cursor() {
            self.services.events.push(AppEvent::MenuChosen);
            self.top.menu.use_selected();
            self.send(Input::Chosen(row));
        }
    }

    /// Turns the dial of the selected row.
    pub fn turn(&mut self, step: i32) {
        let Some(row) = self.top.menu.cursor() else {
            return;
        };
        self.top.menu.use_selected();
        let before = self.top.menu.selected().cloned();
        self.send(Input::Turned { row, step });
        if self.top.menu.selected() != before.as_ref() {
            self.services.events.push(AppEvent::MenuMoved);
        }
    }

    pub fn tick(&mut self) {
        self.services.idle.tick();
        self.services.pointers.tick();
        if let Some(press) = self.services.devices.tick() {
            self.act(press);
        }
        match self.top.screen.tick(&self.top.menu, &mut self.services) {
            Command::Pass => {}
            command => self.run(command),
        }
        let held = &self.services.devices.held;
        if held.has_held(Action::Quit, HOLD_TICKS) {
            self.run(Command::Quit);
        } else if held.has_held(Action::Staff, HOLD_TICKS) {
            let screen = staff::open(&mut self.services);
            self.run(Command::Open(screen));
        } else if self.ticks_to_attract() == Some(0) {
            self.show_alone(Reason::LeftIdle, rest);
        }
        self.keep_up_with_scores();
        self.services.notice.tick();
        self.services.reports.tick();
        self.follow_time();
    }

    fn keep_up_with_scores(&mut self) {
        if self.ticks_to_sync().is_some() {
            self.since_sync.tick();
        }
        if self.ticks_to_sync() == Some(0) {
            self.since_sync.restart();
            self.services.storage.sync_scores();
        }
    }

    fn ticks_to_sync(&self) -> Option<u32> {
        let follows = self.services.policy.is_unattended && self.status().shows_scores;
        follows.then(|| self.since_sync.left_of(SYNC_TICKS))
    }

    fn ticks_to_attract(&self) -> Option<u32> {
        self.services
            .ticks_to_attract()
            .filter(|_| self.status().role != Role::Attract)
    }

    /// With no more input, nothing happens before this many ticks have run. What only moves in the
    /// picture is not counted.
    pub fn ticks_to_change(&self) -> Option<u32> {
        let services = &self.services;
        if services.devices.held.is_active() {
            return Some(1);
        }
        let ticks = soonest([
            self.top.screen.ticks_to_change(services),
            services.notice.ticks_to_change(),
            services.pointers.ticks_to_change(),
            services.devices.ticks_to_change(),
            services.reports.ticks_to_change(),
            self.ticks_to_sync(),
            self.ticks_to_attract(),
        ]);
        // A changed setting may have made something overdue.
        ticks.map(|ticks| ticks.max(1))
    }
}

impl Subject for ScreenStack {
    fn settings(&self) -> &Settings {
        &self.services.settings
    }

    fn words(&self) -> &Words {
        self.services.words()
    }

    fn boards(&self) -> usize {
        1 + usize::from(self.status().rival().is_some())
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let services = &self.services;
        frame.is_pointing = services.pointers.is_in_use;
        frame.pointed_at = services.pointers.over;
        frame.has_touch = services.pointers.has_touch;
        self.top.screen.draw(frame, &self.top.menu, services);
        let message = self.top.screen.message(services);
        services.notice.draw(frame, message, services.is_muted());
    }
}
