//! Turns one device's buttons, sticks and triggers into presses and releases, on any system.

use tetraframe::{App, Key};

pub const LEFT_TRIGGER: Key = Key::Pad(7);
pub const RIGHT_TRIGGER: Key = Key::Pad(8);

/// In percent of the way from rest to the end. The two differ so that a worn part does not chatter.
#[derive(Clone, Copy)]
struct Thresholds {
    pushed: i32,
    released: i32,
}

const STICK: Thresholds = Thresholds {
    pushed: 50,
    released: 35,
};
const TRIGGER: Thresholds = Thresholds {
    pushed: 20,
    released: 10,
};
/// A push is upwards if it leans no more than 30°, whose tangent this is.
const MAX_LEAN_PERCENT: i32 = 58;

impl Thresholds {
    fn is_pushed(self, percent: i32, was_pushed: bool) -> bool {
        percent >= self.pushed || was_pushed && percent >= self.released
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stick {
    Main,
    /// A d-pad that is read as two axes.
    Hat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stroke {
    Down(Key),
    Up(Key),
}

/// What holds a key down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Button(u16),
    Trigger(Key),
    Across(Stick),
    Along(Stick),
}

#[derive(Default)]
pub struct Controls {
    /// A key is down while anything holds it: a stick and a hat may both point left.
    held: Vec<(Holder, Key)>,
    /// For each stick, whether it is high enough for Up, be it straight or leaning.
    is_raised: [bool; 2],
    /// What the app has yet to be told.
    strokes: Vec<Stroke>,
}

impl Controls {
    /// `code` is any number that tells the button from the device's others.
    pub fn set_button(&mut self, code: u16, key: Key, is_down: bool) {
        self.set(Holder::Button(code), is_down.then_some(key));
    }

    pub fn set_trigger(&mut self, key: Key, percent: i32) {
        let was_pushed = self.held.contains(&(Holder::Trigger(key), key));
        let is_pushed = TRIGGER.is_pushed(percent, was_pushed);
        self.set(Holder::Trigger(key), is_pushed.then_some(key));
    }

    /// `x` and `y` are from one moment, in percent of the way to the right and down.
    ///
    /// Up may drop a piece, so it is judged once, as the stick rises. A push that leans then gives no
    /// Up, by whatever path it returns.
    pub fn set_stick(&mut self, stick: Stick, (x, y): (i32, i32)) {
        let (across, along) = (Holder::Across(stick), Holder::Along(stick));
        let holds = |holder, key| self.held.contains(&(holder, key));
        let pushes = |holder, key, percent| STICK.is_pushed(percent, holds(holder, key));

        let was_raised = self.is_raised[stick as usize];
        let is_raised = STICK.is_pushed(-y, was_raised);
        let is_upright = if was_raised {
            holds(along, Key::Up)
        } else {
            100 * x.abs() <= MAX_LEAN_PERCENT * -y
        };
        let side = if x < 0 { Key::Left } else { Key::Right };
        let side = pushes(across, side, x.abs()).then_some(side);
        let end = if is_raised {
            is_upright.then_some(Key::Up)
        } else {
            pushes(along, Key::Down, y).then_some(Key::Down)
        };

        self.is_raised[stick as usize] = is_raised;
        self.set(across, side);
        self.set(along, end);
    }

    pub fn release_all(&mut self) {
        while let Some(&(holder, _)) = self.held.last() {
            self.set(holder, None);
        }
    }

    /// Tells the app what has happened since the last call, and says whether anything was pressed.
    /// Without the focus, presses are meant for another program.
    pub fn pass_on(&mut self, app: &mut App, device: u32, has_focus: bool) -> bool {
        let mut was_pressed = false;
        for stroke in self.strokes.drain(..) {
            match stroke {
                Stroke::Down(key) if has_focus => {
                    app.device_key_down(device, key);
                    was_pressed = true;
                }
                Stroke::Down(_) => {}
                Stroke::Up(key) => app.device_key_up(device, key),
            }
        }
        was_pressed
    }

    fn set(&mut self, holder: Holder, key: Option<Key>) {
        if let Some(index) = self.held.iter().position(|held| held.0 == holder) {
            let (_, old) = self.held[index];
            if key == Some(old) {
                return;
            }
            self.held.remove(index);
            if !self.holds(old) {
                self.strokes.push(Stroke::Up(old));
            }
        }
        if let Some(key) = key {
            if !self.holds(key) {
                self.strokes.push(Stroke::Down(key));
            }
            self.held.push((holder, key));
        }
    }

    fn holds(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.1 == key)
    }
}

#[cfg(test)]
mod tests {
    use super::Stroke::{Down, Up};
    use super::*;

    fn strokes_of(path: impl IntoIterator<Item = (i32, i32)>) -> Vec<Stroke> {
        let mut pad = Controls::default();
        for place in path {
            pad.set_stick(Stick::Main, place);
        }
        pad.strokes
    }

    /// Out to the rim and back in steps of this size, at an angle clockwise from the left.
    fn push(degrees: i32, step_percent: usize) -> Vec<Stroke> {
        let (rise, run) = f64::from(degrees).to_radians().sin_cos();
        let out = (0..=100u8).step_by(step_percent).map(f64::from);
        let path = out.clone().chain(out.rev());
        strokes_of(path.map(|reach| ((-run * reach) as i32, (-rise * reach) as i32)))
    }

    #[test]
    fn a_diagonal_only_moves_and_a_push_upwards_only_presses_up() {
        for step_percent in [1, 10, 25, 100] {
            for (angles, key) in [
                (0..=58, Key::Left),
                (62..=118, Key::Up),
                (122..=180, Key::Right),
            ] {
                for degrees in angles {
                    let strokes = push(degrees, step_percent);
                    assert_eq!(strokes, [Down(key), Up(key)], "{degrees}°");
                }
            }
        }
    }

    #[test]
    fn a_diagonal_that_returns_by_way_of_up_gives_no_up_until_the_next_push() {
        let path = [(-86, -52), (-20, -52), (0, -100), (0, -40), (0, -60)];
        let left = [Down(Key::Left), Up(Key::Left)];
        assert_eq!(strokes_of(path), left);
        let again = strokes_of(path.into_iter().chain([(0, 0), (0, -100)]));
        assert_eq!(again[left.len()..], [Down(Key::Up)]);
    }

    #[test]
    fn a_diagonal_downwards_moves_and_then_sinks() {
        assert_eq!(strokes_of([(70, 70)]), [Down(Key::Right), Down(Key::Down)]);
    }

    #[test]
    fn a_stick_or_trigger_that_trembles_at_the_threshold_presses_once() {
        let strokes = strokes_of([0, -51, -48, -52, -45, 0, 100].map(|x| (x, 0)));
        assert_eq!(strokes, [Down(Key::Left), Up(Key::Left), Down(Key::Right)]);

        let mut pad = Controls::default();
        for percent in [5, 21, 18, 22, 12, 0] {
            pad.set_trigger(LEFT_TRIGGER, percent);
        }
        assert_eq!(pad.strokes, [Down(LEFT_TRIGGER), Up(LEFT_TRIGGER)]);
    }

    #[test]
    fn a_direction_is_held_until_both_stick_and_d_pad_let_go() {
        let mut pad = Controls::default();
        pad.set_stick(Stick::Hat, (-100, 0));
        pad.set_stick(Stick::Main, (-100, 0));
        pad.set_stick(Stick::Hat, (0, 0));
        assert_eq!(pad.strokes, [Down(Key::Left)]);
        pad.release_all();
        assert_eq!(pad.strokes, [Down(Key::Left), Up(Key::Left)]);
    }
}
