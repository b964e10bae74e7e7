//! Takes a finger or the mouse to whatever it is meant for.
//!
//! A finger counts as a visitor only when it does something, so one that just stays down never does.

use super::Ui;
use crate::game::{Button, Game, MAX_HEIGHT};
use crate::input::{Action, Gesture, Nav};
use crate::ui::event::AppEvent;
use crate::ui::pointer::{Contact, Spot, Target};
use crate::ui::screen::Screen;

/// More than any board or menu has.
const MAX_STEPS: usize = 2 * MAX_HEIGHT;
/// The second half of a double tap on the attract cycle must not choose a game.
const WAKING_TICKS: u32 = 24;

impl Ui {
    pub fn pointer_down(&mut self, id: u32, spot: Spot) {
        // Its lifting may have been lost.
        let lost = self.pointers.take(id);
        let step_px = match spot.target {
            Some(Target::Steer { cell_px }) => cell_px,
            _ => spot.area.height,
        };
        let crowded_out = self.pointers.add(Contact {
            id,
            spot,
            gesture: Gesture::new(spot.at, step_px),
            pieces: self.pieces(),
            age_ticks: 0,
        });
        for contact in lost.iter().chain(&crowded_out) {
            self.let_go(contact.spot.target);
        }
        self.pointers.is_in_use = true;
        self.hover(spot.target);
        self.take_hold(spot.target);
        self.drag(id, spot);
    }

    pub fn pointer_move(&mut self, id: u32, spot: Spot) {
        if self.pointers.get(id).is_some() {
            return self.drag(id, spot);
        }
        // A desk that is knocked in play does not change the hints.
        self.pointers.is_in_use |= self.page.screen.running_round().is_none();
        self.hover(spot.target);
    }

    pub fn pointer_up(&mut self, id: u32, spot: Spot) {
        self.drag(id, spot);
        let Some(contact) = self.pointers.take(id) else {
            return;
        };
        self.pointers.over.take_if(|_| self.pointers.has_touch);
        self.let_go(contact.spot.target);
        if self.policy.takes_for_stuck(contact.age_ticks) {
            return;
        }
        // A kiosk hides the mouse's pointer, so whatever points there is a finger.
        self.pointers.has_touch |= self.policy.is_unattended;
        match contact.spot.target {
            // Any touch wakes it, even one that slides.
            _ if matches!(self.page.screen, Screen::Attract(_)) => {
                self.tap(Target::nav(Nav::Confirm));
                self.pointers.deaf_ticks = WAKING_TICKS;
            }
            Some(Target::Steer { .. }) if contact.gesture.is_tap() => self.steer(Button::Cw),
            Some(Target::Steer { .. })
                if contact.gesture.is_flick() && contact.pieces == self.pieces() =>
            {
                self.drop_piece();
            }
            Some(target) if spot.target == Some(target) && contact.gesture.is_tap() => {
                self.tap(target);
            }
            _ => {}
        }
    }

    pub fn wheel(&mut self, notches: i32) {
        self.pointers.is_in_use = true;
        let nav = if notches < 0 { Nav::Up } else { Nav::Down };
        for _ in (0..notches.unsigned_abs()).take(MAX_STEPS) {
            match self.pointers.over {
                Some(Target::Row { shown, .. }) if shown < self.page.menu.rows().len() => {
                    self.idle_ticks = 0;
                    self.page.menu.scroll(notches.signum(), shown);
                }
                _ => self.tap(Target::nav(nav)),
            }
        }
    }

    pub fn touch_screen_connected(&mut self) {
        self.pointers.set_touch(true);
    }

    fn hover(&mut self, target: Option<Target>) {
        self.pointers.over = target;
        if let Some(Target::Row { command, .. } | Target::Dial(command, _)) = target
            && !self.page.screen.is_capturing()
            && self.page.menu.point_at(command)
        {
            self.events.push(AppEvent::MenuMoved);
        }
    }

    fn take_hold(&mut self, target: Option<Target>) {
        if let Some(press) = target.and_then(Target::held_press) {
            self.press(press);
        }
    }

    fn let_go(&mut self, target: Option<Target>) {
        if let Some(press) = target.and_then(Target::held_press) {
            self.release(press.device, press.key);
        }
    }

    fn drag(&mut self, id: u32, spot: Spot) {
        let pieces = self.pieces();
        let contact = self.pointers.get(id);
        let Some(contact) = contact.filter(|it| !self.policy.takes_for_stuck(it.age_ticks)) else {
            return;
        };
        contact.gesture.go_to(spot.at);
        let (start, is_same_piece) = (contact.spot, contact.pieces == pieces);
        let is_direction = |spot: Spot| {
            let is_on = |&button| spot.target == Some(Target::button(button));
            [Button::Left, Button::Right].iter().any(is_on)
        };
        if start.target != spot.target && is_direction(start) && is_direction(spot) {
            // A thumb rolls from one to the other.
            contact.spot = spot;
            self.pointers.over = spot.target;
            self.let_go(start.target);
            return self.take_hold(spot.target);
        }
        if let (Some(Target::Seek), Screen::Viewer(viewer)) = (start.target, &mut self.page.screen)
        {
            viewer.seek_part(spot.at.0 - start.area.x, start.area.width);
            self.tell_stopped();
            return self.tell_game_time();
        }
        for _ in 0..MAX_STEPS {
            let step = self.pointers.get(id).and_then(|it| it.gesture.next_step());
            match (start.target, step) {
                (_, None) => break,
                (Some(Target::Steer { .. }), Some(Nav::Left)) => self.steer(Button::Left),
                (Some(Target::Steer { .. }), Some(Nav::Right)) => self.steer(Button::Right),
                (Some(Target::Steer { .. }), Some(Nav::Down)) if is_same_piece => {
                    self.lower_piece()
                }
                (Some(Target::Row { shown, .. }), Some(nav)) => {
                    self.idle_ticks = 0;
                    self.page.menu.scroll(-nav.along().unwrap_or(0), shown);
                }
                _ => {}
            }
        }
    }

    fn tap(&mut self, target: Target) {
        self.idle_ticks = 0;
        match target {
            _ if self.pointers.deaf_ticks > 0 => {}
            Target::Row { .. } | Target::Dial(..) if self.page.screen.is_capturing() => {}
            Target::Row { command, .. } if self.page.menu.select(command) => {
                self.navigate(Nav::Confirm);
            }
            Target::Dial(command, step) if self.page.menu.select(command) => self.turn(step),
            Target::Run(command) => {
                self.events.push(AppEvent::MenuChosen);
                self.run(command);
            }
            _ if target.held_press().is_some() => {}
            _ => self.press_once(target),
        }
    }

    fn press_once(&mut self, target: Target) {
        if let Some(press) = target.press() {
            self.press(press);
            self.release(press.device, press.key);
        }
    }

    /// The game whose piece the gestures steer.
    fn steered_game(&self) -> Option<&Game> {
        let screen = &self.page.screen;
        Some(screen.round().filter(|_| screen.is_in_play())?.game())
    }

    fn pieces(&self) -> Option<u32> {
        Some(self.steered_game()?.stats().pieces())
    }

    fn steer(&mut self, button: Button) {
        if self.steered_game().is_some() {
            self.press_once(Target::button(button));
        }
    }

    /// Where `down` would lock a piece that has landed, it is not pressed.
    fn lower_piece(&mut self) {
        if self.steered_game().is_some_and(|game| !game.is_grounded()) {
            self.steer(Button::Down);
        }
    }

    /// A mode with no drop takes it to the floor.
    fn drop_piece(&mut self) {
        let drop = Action::Play(Button::Drop);
        if self
            .steered_game()
            .is_some_and(|game| drop.works_in(game.rules()))
        {
            return self.steer(Button::Drop);
        }
        (0..MAX_STEPS).for_each(|_| self.lower_piece());
    }
}
