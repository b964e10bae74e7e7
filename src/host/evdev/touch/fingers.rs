//! Turns a touch screen's reports into fingers that land, move and lift.

use crate::host::evdev::sys::SLOTS;

pub const ABS_MT_SLOT: u16 = 0x2f;
pub const ABS_MT_POSITION_X: u16 = 0x35;
pub const ABS_MT_POSITION_Y: u16 = 0x36;
pub const ABS_MT_TRACKING_ID: u16 = 0x39;
/// The tracking id of a slot with no finger in it.
pub const LIFTED: i32 = -1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
}

/// The position is in the device's own units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub phase: TouchPhase,
    pub slot: usize,
    pub position: (i32, i32),
}

#[derive(Clone, Copy)]
struct Finger {
    id: i32,
    position: (i32, i32),
}

/// Speaks the kernel's multi-touch protocol B, which sends only the values that change.
pub struct Fingers {
    slots: [Finger; SLOTS],
    /// The slots as they were at the end of the last report.
    reported: [Finger; SLOTS],
    /// The slot that values are for.
    current: usize,
    /// What has happened, for the owner to take.
    pub touches: Vec<Touch>,
}

impl Fingers {
    pub fn new() -> Self {
        let empty = Finger {
            id: LIFTED,
            position: (0, 0),
        };
        Self {
            slots: [empty; SLOTS],
            reported: [empty; SLOTS],
            current: 0,
            touches: Vec::new(),
        }
    }

    pub fn set(&mut self, axis: u16, value: i32) {
        match (axis, self.slots.get_mut(self.current)) {
            (ABS_MT_SLOT, _) => self.current = value as usize,
            (ABS_MT_POSITION_X, Some(slot)) => slot.position.0 = value,
            (ABS_MT_POSITION_Y, Some(slot)) => slot.position.1 = value,
            (ABS_MT_TRACKING_ID, Some(slot)) => slot.id = value,
            _ => {}
        }
    }

    pub fn lift_all(&mut self) {
        for slot in &mut self.slots {
            slot.id = LIFTED;
        }
    }

    /// Notes what the report has changed. Until its end, a finger's values may be half old and half new.
    pub fn end_report(&mut self) {
        for (slot, (old, new)) in self.reported.iter().zip(&self.slots).enumerate() {
            let mut tell = |phase, position| {
                self.touches.push(Touch {
                    phase,
                    slot,
                    position,
                });
            };
            // A finger lifts where it last was, since a resistive screen reads wildly as the pressure goes.
            if old.id != new.id && old.id != LIFTED {
                tell(TouchPhase::Up, old.position);
            }
            if new.id == LIFTED {
                continue;
            }
            if old.id != new.id {
                tell(TouchPhase::Down, new.position);
            } else if old.position != new.position {
                tell(TouchPhase::Move, new.position);
            }
        }
        self.reported = self.slots;
    }
}

#[cfg(test)]
mod tests {
    use super::TouchPhase::{Down, Move, Up};
    use super::*;
    use super::{ABS_MT_POSITION_X as X, ABS_MT_POSITION_Y as Y};
    use super::{ABS_MT_SLOT as SLOT, ABS_MT_TRACKING_ID as ID};

    fn report(
        fingers: &mut Fingers,
        values: &[(u16, i32)],
    ) -> Vec<(TouchPhase, usize, (i32, i32))> {
        for &(axis, value) in values {
            fingers.set(axis, value);
        }
        fingers.end_report();
        let touches = fingers.touches.drain(..);
        touches.map(|it| (it.phase, it.slot, it.position)).collect()
    }

    #[test]
    fn each_finger_keeps_the_values_that_are_not_sent_again() {
        let mut fingers = Fingers::new();
        let both = [(ID, 7), (X, 1), (Y, 2), (SLOT, 1), (ID, 8), (X, 3), (Y, 4)];
        let landed = [(Down, 0, (1, 2)), (Down, 1, (3, 4))];
        assert_eq!(report(&mut fingers, &both), landed);
        assert_eq!(report(&mut fingers, &[(X, 5)]), [(Move, 1, (5, 4))]);
        assert_eq!(report(&mut fingers, &[(ID, LIFTED)]), [(Up, 1, (5, 4))]);
        assert_eq!(report(&mut fingers, &[(ID, 9)]), [(Down, 1, (5, 4))]);
    }

    #[test]
    fn a_finger_lifts_where_it_last_was_even_if_another_takes_its_slot() {
        let mut fingers = Fingers::new();
        report(&mut fingers, &[(ID, 7), (X, 1), (Y, 2)]);
        let swapped = [(Up, 0, (1, 2)), (Down, 0, (9, 2))];
        assert_eq!(report(&mut fingers, &[(ID, 8), (X, 9)]), swapped);
        let wild = [(X, 0), (Y, 0), (ID, LIFTED)];
        assert_eq!(report(&mut fingers, &wild), [(Up, 0, (9, 2))]);
    }

    #[test]
    fn a_slot_out_of_range_is_ignored() {
        let mut fingers = Fingers::new();
        for slot in [SLOTS as i32, -1] {
            assert_eq!(report(&mut fingers, &[(SLOT, slot), (ID, 7), (X, 1)]), []);
        }
    }
}
