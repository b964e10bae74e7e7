//! Takes a finger or the mouse to whatever it is meant for.
//!
//! A finger counts as a visitor only when it does something, so one that just stays down never does.

use super::stack::ScreenStack;
use crate::clock::Stopwatch;
use crate::game::{Button, Game, MAX_HEIGHT};
use crate::input::{Action, Contact, Gesture, Hit, Nav, Target};
use crate::raster::Rect;
use crate::ui::{AppEvent, Input, Role};
use alloc::{string::String, vec::Vec};

/// No board or menu takes more steps than these to cross.
const MAX_STEPS: usize = 2 * MAX_HEIGHT;

impl ScreenStack {
    pub fn pointer_down(&mut self, id: u32, mut hit: Hit) {
        hit.target
            .take_if(|_| self.services.pointers.is_deaf_at(hit.at));
        // If this finger is down already, the host missed its lifting.
        let lost = self.services.pointers.take(id);
        let step_px = match hit.target {
            Some(Target::Steer { cell_px, .. }) => cell_px,
            _ => hit.area.height,
        };
        let crowded_out = self.services.pointers.add(Contact {
            id,
            landing: hit,
            gesture: Gesture::new(hit.at, step_px),
            pieces: self.pieces(),
            age: Stopwatch::default(),
        });
        for contact in lost.iter().chain(&crowded_out) {
            self.let_go(contact.landing.target);
        }
        self.services.pointers.is_in_use = true;
        self.hover(hit.target);
        self.take_hold(hit.target);
        self.drag(id, hit);
    }

    pub fn pointer_move(&mut self, id: u32, hit: Hit) {
        if self.services.pointers.get(id).is_some() {
            return self.drag(id, hit);
        }
        // A mouse that is knocked in play must not change the hints.
        self.services.pointers.is_in_use |= !self.status().is_running;
        self.hover(hit.target);
    }

    pub fn pointer_up(&mut self, id: u32, hit: Hit) {
        self.drag(id, hit);
        let Some(contact) = self.services.pointers.take(id) else {
            return;
        };
        self.services
            .pointers
            .over
            .take_if(|_| self.services.pointers.has_touch);
        self.let_go(contact.landing.target);
        if self.services.policy.takes_for_stuck(contact.age.ticks()) {
            return;
        }
        // A kiosk hides the mouse's pointer, so whatever points there is a finger.
        self.services.pointers.has_touch |= self.services.policy.is_unattended;
        match contact.landing.target {
            // Any touch ends the attract cycle, even one that slides.
            _ if self.status().role == Role::Attract => {
                self.tap(Target::nav(Nav::Confirm));
                self.services
                    .pointers
                    .deafen(Rect::new(0, 0, i32::MAX, i32::MAX));
            }
            Some(Target::Steer { turn_back_x, .. }) if contact.gesture.is_tap() => {
                let is_on_left = contact.landing.at.0 < turn_back_x;
                self.steer(if is_on_left { Button::Ccw } else { Button::Cw });
            }
            Some(Target::Steer { .. }) if contact.gesture.is_swipe_up() => self.steer(Button::Hold),
            Some(Target::Steer { .. })
                if contact.gesture.is_flick() && contact.pieces == self.pieces() =>
            {
                self.drop_piece();
            }
            Some(target) if hit.target == Some(target) && contact.gesture.is_tap() => {
                let labels = self.labels();
                self.tap(target);
                if self.is_picture_stale || self.labels() != labels {
                    self.services.pointers.deafen(hit.area);
                }
            }
            _ => {}
        }
    }

    pub fn wheel(&mut self, notches: i32) {
        self.services.pointers.is_in_use = true;
        let nav = if notches < 0 { Nav::Up } else { Nav::Down };
        for _ in (0..notches.unsigned_abs()).take(MAX_STEPS) {
            match self.services.pointers.over {
                Some(Target::Row { shown, .. } | Target::Dial { shown, .. })
                    if shown < self.top.menu.rows().len() =>
                {
                    self.services.idle.restart();
                    self.top.menu.scroll(notches.signum(), shown);
                }
                _ => self.tap(Target::nav(nav)),
            }
        }
    }

    fn hover(&mut self, target: Option<Target>) {
        self.services.pointers.over = target;
        let before = self.top.menu.cursor();
        match target {
            Some(Target::Row { row, .. } | Target::Dial { row, .. }) => {
                _ = self.top.menu.point_at(row)
            }
            _ => self.top.menu.point_away(),
        }
        if self.top.menu.cursor() != before {
            self.services.events.push(AppEvent::MenuMoved);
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

    fn drag(&mut self, id: u32, hit: Hit) {
        let pieces = self.pieces();
        let contact = self.services.pointers.get(id);
        let Some(contact) =
            contact.filter(|it| !self.services.policy.takes_for_stuck(it.age.ticks()))
        else {
            return;
        };
        contact.gesture.go_to(hit.at);
        let (start, is_same_piece) = (contact.landing, contact.pieces == pieces);
        let is_direction = |hit: Hit| {
            let is_on = |&button| hit.target == Some(Target::button(button));
            [Button::Left, Button::Right].iter().any(is_on)
        };
        if start.target != hit.target && is_direction(start) && is_direction(hit) {
            // A thumb has rolled from one direction to the other.
            contact.landing = hit;
            self.services.pointers.over = hit.target;
            self.let_go(start.target);
            return self.take_hold(hit.target);
        }
        if start.target == Some(Target::Slider) {
            let (part, whole) = (hit.at.0 - start.area.x, start.area.width);
            self.send(Input::Slid { part, whole });
            return;
        }
        for _ in 0..MAX_STEPS {
            let step = self
                .services
                .pointers
                .get(id)
                .and_then(|it| it.gesture.next_step());
            match (start.target, step) {
                (_, None) => break,
                (Some(Target::Steer { .. }), Some(Nav::Left)) => self.steer(Button::Left),
                (Some(Target::Steer { .. }), Some(Nav::Right)) => self.steer(Button::Right),
                (Some(Target::Steer { .. }), Some(Nav::Down)) if is_same_piece => {
                    self.lower_piece()
                }
                (Some(Target::Row { shown, .. } | Target::Dial { shown, .. }), Some(nav)) => {
                    self.services.idle.restart();
                    self.top.menu.scroll(-nav.along().unwrap_or(0), shown);
                }
                _ => {}
            }
        }
    }

    fn tap(&mut self, target: Target) {
        self.services.idle.restart();
        match target {
            Target::Row { row, .. } if self.top.menu.point_at(row) => self.choose(),
            Target::Dial { row, step, .. } if self.top.menu.point_at(row) => self.turn(step),
            Target::Own(number) => {
                self.services.events.push(AppEvent::MenuChosen);
                self.send(Input::OwnTarget(number));
            }
            _ if target.held_press().is_some() => {}
            _ => self.press_once(target),
        }
    }

    /// A screen whose labels have changed is as good as a new one.
    fn labels(&self) -> Vec<String> {
        self.top
            .menu
            .rows()
            .iter()
            .map(|row| row.label.clone())
            .collect()
    }

    fn press_once(&mut self, target: Target) {
        if let Some(press) = target.press() {
            self.press(press);
            self.release(press.device, press.key);
        }
    }

    /// The game whose piece the gestures steer.
    fn steered_game(&self) -> Option<&Game> {
        let status = self.status();
        Some(status.round.filter(|_| status.role == Role::Play)?.game())
    }

    fn pieces(&self) -> Option<u32> {
        Some(self.steered_game()?.stats().pieces())
    }

    fn steer(&mut self, button: Button) {
        if self.steered_game().is_some() {
            self.press_once(Target::button(button));
        }
    }

    /// A piece that has landed is left alone, since in some modes `down` would lock it.
    fn lower_piece(&mut self) {
        if self.steered_game().is_some_and(|game| !game.is_grounded()) {
            self.steer(Button::Down);
        }
    }

    /// In a mode with no drop, the piece is lowered to the floor.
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
