//! The game playing itself, over and over. It never reaches the scores.

use crate::clock::Stopwatch;
use crate::game::{Mode, seconds};
use crate::input::Nav;
use crate::locale::Phrase;
use crate::play::{Listener, Round};
use crate::storage::{Reason, Summary};
use crate::ui::{AppEvent, Command, Input, Menu, Prompts, Role, Screen, ScreenStatus, Services};
use crate::view::Frame;
use crate::view::arena::{Arena, draw_caption};
use crate::view::hints;
use crate::view::surround::Surround;
use alloc::boxed::Box;

const LAST_LOOK_TICKS: u32 = seconds(2);

/// A round that the bot plays. The attract cycle shows these too.
pub struct Demo {
    round: Round,
    since_end: Stopwatch,
}

pub fn open(mode: Mode, services: &mut Services) -> Box<dyn Screen> {
    let setup = services.seeded(services.offers().setup(mode));
    let is_demo = true;
    services.events.push(AppEvent::Started { mode, is_demo });
    Box::new(Demo::new(Round::of_bots(setup, services.settings.bot())))
}

impl Demo {
    pub fn new(round: Round) -> Self {
        Self {
            round: round.unrecorded(),
            since_end: Stopwatch::default(),
        }
    }

    /// Runs a tick of the round or, once that is over, of the last look at it.
    pub fn run(&mut self, listener: Listener<'_>) {
        if self.round.is_over() {
            self.since_end.tick();
        } else {
            self.round.tick(listener);
        }
    }

    /// Whether it is time for something else.
    pub fn is_done(&self) -> bool {
        self.since_end.ticks() >= LAST_LOOK_TICKS
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn arena<'a>(&'a self, services: &'a Services) -> Arena<'a> {
        let mut arena = Arena::new(&self.round, &services.settings);
        arena.playfield.over_ticks = Some(self.since_end.ticks());
        arena
    }
}

impl Screen for Demo {
    fn input(&mut self, input: Input, _: &mut Menu, _: &mut Services) -> Command {
        match input {
            Input::Pressed(press) if press.nav == Some(Nav::Confirm) => Command::Back,
            _ => Command::Pass,
        }
    }

    fn tick(&mut self, _: &Menu, services: &mut Services) -> Command {
        let was_over = self.round.is_over();
        self.run(&mut services.events.listener());
        if let Some(reason) = Reason::of(&self.round).filter(|_| !was_over) {
            let summary = Summary {
                is_demo: true,
                ..Summary::of(self.round.game(), reason)
            };
            services.events.push(AppEvent::Ended(summary.clone()));
            services.events.push(AppEvent::Finished(summary));
        }
        if self.is_done() {
            return Command::Swap(open(self.round.game().mode(), services));
        }
        Command::Pass
    }

    fn ticks_to_change(&self, _: &Services) -> Option<u32> {
        Some(1)
    }

    fn status(&self, _: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            role: Role::Demo,
            round: Some(&self.round),
            is_running: !self.round.is_over(),
            ..ScreenStatus::default()
        }
    }

    fn think(&mut self) {
        self.round.think();
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        let surround = Surround::new(frame, services.policy.has_menus, false);
        let layout = surround.draw(frame, &self.arena(services));
        draw_caption(frame, &layout, Phrase::Demo, &"");
        if services.policy.has_menus {
            hints::draw_foot(
                frame,
                &layout,
                &Prompts::new(services).back(Phrase::HintMenu).hints,
            );
        }
    }
}
