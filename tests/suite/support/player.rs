//! A player who has one kind of input and no manual, and so goes by what the screen says.

use super::{Edges, Finger, Rig};
use tetraframe::{Key, testing};

const PAD: u32 = 1;
/// Longer than the second half of a double tap is ignored.
const BETWEEN_TAPS_TICKS: u32 = 30;
const MAX_STEPS: usize = 30;
const KEY_NAMES: [&str; 15] = [
    "Enter", "Esc", "Space", "Tab", "Del", "Bksp", "LShift", "RShift", "LCtrl", "PgUp", "PgDn",
    "A-Z", "F1", "F5", "F11",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Keys,
    Stick,
    Mouse,
    /// On a phone of this size, with this many of its pixels in a CSS pixel.
    Finger((usize, usize), usize),
}

pub struct Player {
    pub screen: Finger,
    pub hand: Hand,
}

fn overlaps(a: Edges, b: Edges) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

fn middle([left, top, right, bottom]: Edges) -> (i32, i32) {
    ((left + right) / 2, (top + bottom) / 2)
}

impl Player {
    pub fn new(hand: Hand, mut rig: Rig) -> Self {
        let mut size = rig.app.preferred_size();
        match hand {
            Hand::Keys => {}
            Hand::Stick => {
                rig.app.device_key_down(PAD, Key::Pad(16));
                rig.app.device_key_up(PAD, Key::Pad(16));
            }
            Hand::Mouse => rig.app.wheel(0),
            Hand::Finger((width, height), ratio) => {
                size = (width * ratio, height * ratio);
                rig.app.touch_screen_connected();
            }
        }
        let screen = Finger::new(rig, size);
        Self { screen, hand }
    }

    pub fn rig(&mut self) -> &mut Rig {
        &mut self.screen.rig
    }

    pub fn points(&self) -> bool {
        matches!(self.hand, Hand::Mouse | Hand::Finger(..))
    }

    /// The texts on screen. Every look checks that the screen suits this hand.
    #[track_caller]
    pub fn look(&mut self) -> Vec<(Edges, String)> {
        let parts = self.screen.rig.outline(self.screen.size).into_iter();
        let texts: Vec<_> = parts
            .filter_map(|(edges, text)| Some((edges, text?)))
            .collect();
        let is_foreign = |word: &str| match self.hand {
            Hand::Keys | Hand::Mouse => word.starts_with("Pad"),
            Hand::Stick => KEY_NAMES.contains(&word),
            Hand::Finger(..) => {
                KEY_NAMES.contains(&word) || word.starts_with("Pad") || word == "↑↓"
            }
        };
        for (_, text) in &texts {
            assert!(
                !text.split([' ', '.']).any(is_foreign),
                "{:?} is told {text:?}",
                self.hand
            );
        }
        if let Hand::Finger(_, ratio) = self.hand {
            let small = self.too_small(44 * ratio as i32);
            assert!(
                small.is_none(),
                "{:?}: {small:?} is too small among {texts:?}",
                self.hand
            );
        }
        texts
    }

    /// A target with no square of this side that is on screen and clear of the targets over it.
    fn too_small(&self, side: i32) -> Option<(Edges, String)> {
        let (width, height) = (self.screen.size.0 as i32, self.screen.size.1 as i32);
        let targets = testing::targets(&self.screen.rig.app);
        let has_room = |index: usize| {
            let [left, top, right, bottom] = targets[index].0;
            let (xs, ys) = (
                left.max(0)..=right.min(width) - side,
                top.max(0)..=bottom.min(height) - side,
            );
            let mut corners = xs.flat_map(|x| ys.clone().map(move |y| (x, y)));
            corners.any(|(x, y)| {
                targets[index + 1..]
                    .iter()
                    .all(|over| !overlaps(over.0, [x, y, x + side, y + side]))
            })
        };
        let first = targets
            .iter()
            .rposition(|it| it.1 == "Inert")
            .map_or(0, |inert| inert + 1);
        (first..targets.len())
            .find(|&index| !has_room(index))
            .map(|index| targets[index].clone())
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> bool {
        self.look().iter().any(|(_, text)| text.contains(words))
    }

    /// Presses a key or, on a stick, the button that does the same in a menu.
    pub fn press(&mut self, key: Key) -> &mut Self {
        let (device, key) = match (self.hand, key) {
            (Hand::Stick, Key::Enter) => (PAD, Key::Pad(1)),
            (Hand::Stick, Key::Escape) => (PAD, Key::Pad(2)),
            (
                Hand::Stick,
                Key::Left | Key::Right | Key::Up | Key::Down | Key::Pad(_) | Key::PadStart,
            ) => (PAD, key),
            (Hand::Keys, _) => (0, key),
            (hand, _) => panic!("{hand:?} has no {key}"),
        };
        self.rig().app.device_key_down(device, key);
        self.rig().app.device_key_up(device, key);
        self.rig().serve();
        self
    }

    pub fn tap_at(&mut self, at: (i32, i32)) -> &mut Self {
        self.look();
        self.rig().click(at.0, at.1);
        self.rig().wait(BETWEEN_TAPS_TICKS);
        self
    }

    /// The place of the hindmost target whose kind begins so, and that is level with `beside`.
    #[track_caller]
    pub fn target(&mut self, kind: &str, beside: Option<Edges>) -> Option<Edges> {
        self.look();
        let is_level = |edges: Edges| beside.is_none_or(|row| overlaps(row, edges));
        let mut targets = testing::targets(&self.screen.rig.app).into_iter();
        Some(
            targets
                .find(|(edges, its)| its.contains(kind) && is_level(*edges))?
                .0,
        )
    }

    /// Each row in view, with its label.
    fn rows_in_view(&mut self) -> Vec<(Edges, String)> {
        let texts = self.look();
        let targets = testing::targets(&self.screen.rig.app).into_iter();
        let label = |row: Edges| {
            let inside = texts
                .iter()
                .filter(|(edges, _)| overlaps(row, *edges) && edges[0] >= row[0]);
            Some((row, inside.min_by_key(|it| it.0[0])?.1.clone()))
        };
        targets
            .filter(|it| it.1.starts_with("Row"))
            .filter_map(|it| label(it.0))
            .collect()
    }

    /// Brings the next or the previous row into view.
    fn scroll(&mut self, step: i32) {
        let rows = self.rows_in_view();
        let row = rows[rows.len() / 2].0;
        let (x, y) = (row[2] - 9, middle(row).1);
        let app = &mut self.screen.rig.app;
        match self.hand {
            Hand::Keys | Hand::Stick => _ = self.press(if step > 0 { Key::Down } else { Key::Up }),
            Hand::Mouse => {
                app.pointer_move(0, x, y);
                app.wheel(step);
            }
            Hand::Finger(..) => {
                let x = row[0] + 9;
                app.pointer_down(0, x, y);
                app.pointer_up(0, x, y - step * (row[3] - row[1]));
            }
        }
    }

    /// The labels of the menu that is up.
    pub fn rows(&mut self) -> Vec<String> {
        let mut labels = Vec::new();
        for step in [-1; MAX_STEPS / 2].into_iter().chain([1; MAX_STEPS / 2]) {
            for (_, label) in self.rows_in_view() {
                if !labels.contains(&label) {
                    labels.push(label);
                }
            }
            self.scroll(step);
        }
        labels
    }

    /// Brings a row into view or, with no pointer, under the cursor. Returns where it is.
    #[track_caller]
    pub fn reach(&mut self, label: &str) -> Edges {
        for step in [1; MAX_STEPS / 2].into_iter().chain([-1; MAX_STEPS / 2]) {
            let is_ready = self.points() || self.rig().selected().as_deref() == Some(label);
            match self.rows_in_view().into_iter().find(|row| row.1 == label) {
                Some((row, _)) if is_ready => return row,
                _ => self.scroll(step),
            }
        }
        let texts = self.look();
        panic!("{:?} cannot reach {label:?} among {texts:?}", self.hand);
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let row = self.reach(label);
        if self.points() {
            self.tap_at((row[0] + 9, middle(row).1))
        } else {
            self.press(Key::Enter)
        }
    }

    /// Turns a row's dial by -1 or 1. Returns false if it has none.
    #[track_caller]
    pub fn turn(&mut self, label: &str, step: i32) -> bool {
        let row = self.reach(label);
        let Some(dial) = self.target(&format!("step: {step} "), Some(row)) else {
            return false;
        };
        match self.points() {
            true => self.tap_at(middle(dial)),
            false => self.press(if step > 0 { Key::Right } else { Key::Left }),
        };
        true
    }

    /// Taps the button with this label, or presses the key that the hint before this word names.
    #[track_caller]
    pub fn obey(&mut self, word: &str) -> &mut Self {
        let texts = self.look();
        let Some(index) = texts.iter().rposition(|(_, text)| text == word) else {
            panic!("{:?} is not offered {word:?} among {texts:?}", self.hand);
        };
        if self.points() {
            return self.tap_at(middle(texts[index].0));
        }
        let cap = texts[index - 1].1.split(' ').next_back().unwrap();
        let last_arrow = cap.trim_start_matches(['←', '↑']);
        self.press(
            if last_arrow.is_empty() {
                cap
            } else {
                last_arrow
            }
            .parse()
            .unwrap(),
        )
    }
}
