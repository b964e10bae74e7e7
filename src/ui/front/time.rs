//! What happens by itself, and when it next will.

use super::Ui;
use crate::game::seconds;
use crate::input::Action;
use crate::ui::clock::sooner;
use crate::ui::command::Command;
use crate::ui::screen::Screen;

const QUIT_HOLD_TICKS: u32 = seconds(3);

impl Ui {
    pub fn tick(&mut self) {
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        self.pointers.tick();
        if let Some(press) = self.held.tick()
            && press.travels() == self.page.screen.is_in_play()
        {
            self.act(press);
        }
        // A key may just have been taken for stuck.
        self.follow_held_keys();
        if let Some(command) = self.tick_screen() {
            self.run(command);
        }
        if self.held.has_held(Action::Quit, QUIT_HOLD_TICKS) {
            self.run(Command::Quit);
        } else if self.ticks_to_attract() == Some(0) {
            self.run(Command::Attract);
        }
        self.notice.tick();
        self.tell_game_time();
    }

    pub fn think(&mut self) {
        match &mut self.page.screen {
            Screen::Play(play) if play.is_running() => play.round.think(),
            Screen::Demo(demo) => demo.round.think(),
            _ => {}
        }
    }

    fn tick_screen(&mut self) -> Option<Command> {
        match &mut self.page.screen {
            Screen::Play(play) => return play.tick(&self.held, &mut self.events),
            Screen::Join(join) => return join.tick(),
            Screen::Demo(demo) => {
                demo.tick(Some(&mut self.events));
                return demo
                    .is_done()
                    .then(|| Command::Demo(demo.round.game().mode()));
            }
            Screen::Results(results) => results.tick(),
            Screen::Viewer(viewer) => viewer.tick(&mut self.events),
            Screen::Attract(attract) => {
                if attract.tick() {
                    self.next_slide();
                }
            }
            Screen::Settings(screen) => screen.tick(&self.settings),
            Screen::Title | Screen::Scores(_) | Screen::Help => {}
        }
        None
    }

    fn next_slide(&mut self) {
        let Screen::Attract(attract) = &self.page.screen else {
            return;
        };
        match attract.scores(&self.title()) {
            Some(scores) => self.page.screen = Screen::Attract(scores),
            None => self.start_attract(attract.number + 1),
        }
    }

    /// How long a kiosk that is left alone has until its attract cycle.
    pub fn ticks_to_attract(&self) -> Option<u32> {
        match self.page.screen {
            Screen::Attract(_) => None,
            _ => Some(self.policy.idle_ticks?.saturating_sub(self.idle_ticks)),
        }
    }

    /// With no more keys, nothing happens before this many ticks have run. Clocks and animations
    /// are the view's to say.
    pub fn ticks_to_change(&self) -> Option<u32> {
        if self.held.is_active() || self.pointers.deaf_ticks > 0 {
            return Some(1);
        }
        let screen = match &self.page.screen {
            Screen::Play(play) => play.ticks_to_change(),
            Screen::Join(join) => join.ticks_left(),
            Screen::Results(results) => results.ticks_to_change(),
            Screen::Viewer(viewer) => viewer.is_running().then_some(1),
            Screen::Demo(_) => Some(1),
            Screen::Attract(attract) => Some(attract.ticks_to_change()),
            Screen::Title | Screen::Scores(_) | Screen::Settings(_) | Screen::Help => None,
        };
        sooner(
            screen,
            sooner(self.notice.ticks_to_change(), self.ticks_to_attract()),
        )
    }
}
