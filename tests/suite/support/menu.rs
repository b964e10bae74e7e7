//! A rig works the menus by the words on its screen, so that no test knows the order of the rows.

use super::Rig;
use super::rig::first_settings;
use tetraframe::{Key, Settings, cli, testing};

/// No menu is longer.
const MAX_ROWS: usize = 100;

// In font pixels.
const TEXT_HEIGHT: i32 = 8;
const CURSOR_HEIGHT: i32 = 11;
const LABEL_INDENT: i32 = 13;

/// Left, top, right and bottom.
pub type Edges = [i32; 4];
/// A text, or with none a fill or a board.
pub type Part = (Edges, Option<String>);

impl Rig {
    /// The parts of the picture, back to front. To the app, this is a draw at that size.
    pub fn outline(&mut self, (width, height): (usize, usize)) -> Vec<Part> {
        self.app.changes(width, height);
        testing::outline(&self.app)
    }

    /// Each text on screen, back to front.
    pub fn texts(&mut self) -> Vec<String> {
        self.outline(self.app.preferred_size());
        self.app.texts()
    }

    /// `texts` is one or more that follow each other, with `|` between them.
    #[track_caller]
    pub fn shows(&mut self, texts: &str) -> &mut Self {
        let shown = self.texts().join("|");
        assert!(shown.contains(texts), "{texts:?} is not in {shown:?}");
        self
    }

    /// The label on the cursor's bar, if a menu is up.
    pub fn selected(&mut self) -> Option<String> {
        let parts = self.outline(self.app.preferred_size());
        parts.windows(2).find_map(|pair| {
            let [(bar, None), (text, Some(label))] = pair else {
                return None;
            };
            let scale = (text[3] - text[1]) / TEXT_HEIGHT;
            let is_cursor = bar[3] - bar[1] == CURSOR_HEIGHT * scale
                && text[0] - bar[0] == LABEL_INDENT * scale;
            // A top ten marks a new place with the same bar.
            (is_cursor && label.parse::<u32>().is_err()).then(|| label.clone())
        })
    }

    #[track_caller]
    fn label(&mut self) -> String {
        match self.selected() {
            Some(label) => label,
            None => panic!("no menu is up, only {:?}", self.texts()),
        }
    }

    /// The labels of the menu, from the cursor round to the cursor.
    #[track_caller]
    pub fn rows(&mut self) -> Vec<String> {
        let mut rows = vec![self.label()];
        for _ in 0..MAX_ROWS {
            let label = self.step_down().label();
            if label == rows[0] {
                return rows;
            }
            rows.push(label);
        }
        panic!("the cursor does not come round: {rows:?}");
    }

    /// Walks to the row with this label, which is in English or as the screen shows it. The row may be in
    /// a list that this one leads on to.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        assert!(
            self.seek(&wordings(label)),
            "no row is called {label:?}, only {:?}",
            self.rows()
        );
        self
    }

    #[track_caller]
    fn seek(&mut self, wordings: &[String]) -> bool {
        // A label may have the players' term after it, or be cut short.
        let is_meant = |label: &String| {
            wordings.iter().any(|it| match label.strip_suffix('…') {
                Some(start) => it.starts_with(start),
                None => label == it || label.starts_with(&format!("{it} (")),
            })
        };
        let first = self.label();
        let mut count = 0;
        while count == 0 || self.label() != first {
            if is_meant(&self.label()) {
                return true;
            }
            assert!(count < MAX_ROWS, "the cursor does not come round");
            self.step_down();
            count += 1;
        }
        for _ in 0..count {
            if self.leads_on() {
                if self.confirm().seek(wordings) {
                    return true;
                }
                self.back();
            }
            self.step_down();
        }
        false
    }

    /// Whether the selected row opens a further list.
    pub fn leads_on(&mut self) -> bool {
        let (label, parts) = (self.selected(), self.outline(self.app.preferred_size()));
        let mut from_label = parts
            .iter()
            .skip_while(|(_, text)| *text != label || text.is_none());
        let top = from_label.next().map(|(edges, _)| edges[1]);
        parts.iter().any(|(edges, text)| {
            Some(edges[1]) == top && text.as_ref().is_some_and(|it| it.ends_with('›'))
        })
    }

    /// Chooses the selected row with a finger or the mouse.
    pub fn tap_selected(&mut self) -> &mut Self {
        let label = self.label();
        self.tap_text(&label)
    }

    /// Taps a text, which is in English or as the screen shows it.
    #[track_caller]
    pub fn tap_text(&mut self, text: &str) -> &mut Self {
        // Buttons are drawn only for a pointer that is in use.
        self.app.pointer_move(0, 0, 0);
        let (wordings, parts) = (wordings(text), self.outline(self.app.preferred_size()));
        let is_meant = |shown: &String| {
            let start = shown.strip_suffix('…');
            let fits =
                |it: &String| it == shown || start.is_some_and(|start| it.starts_with(start));
            wordings.iter().any(fits)
        };
        let Some(([left, top, ..], _)) =
            parts.iter().find(|it| it.1.as_ref().is_some_and(is_meant))
        else {
            panic!("{text:?} is not on the screen, only {:?}", self.texts());
        };
        self.click(*left, *top);
        self.serve();
        self
    }

    pub fn confirm(&mut self) -> &mut Self {
        self.work("button-1", Key::Enter)
    }

    pub fn back(&mut self) -> &mut Self {
        self.work("button-2", Key::Escape)
    }

    /// Goes back until a row with this label is in the menu.
    #[track_caller]
    pub fn back_to(&mut self, label: &str) -> &mut Self {
        let wordings = wordings(label);
        for _ in 0..MAX_ROWS {
            if self.selected().is_some() && self.rows().iter().any(|it| wordings.contains(it)) {
                return self;
            }
            self.back();
        }
        panic!("no menu behind this one has {label:?}");
    }

    /// Selects a row and confirms it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).confirm()
    }

    /// Pauses, and ends the game from there.
    #[track_caller]
    pub fn end_game(&mut self) -> &mut Self {
        self.keys("esc").choose_surely("End game")
    }

    /// Chooses a row of the pause menu, and again if the game asks.
    #[track_caller]
    pub fn choose_surely(&mut self, label: &str) -> &mut Self {
        let asks = |rig: &mut Self| {
            wordings("Sure?")
                .iter()
                .any(|it| rig.texts().contains(&it.to_uppercase()))
        };
        if asks(self.choose(label)) {
            self.choose(label);
        }
        self
    }

    /// Until the results take keys, for the initials or for their menu.
    #[track_caller]
    pub fn wait_for_results(&mut self) -> &mut Self {
        // The prompt is broken into lines, and a long one is cut.
        let opening = |prompt: &String| String::from_iter(prompt.replace(' ', "").chars().take(8));
        let openings: Vec<_> = wordings("Your initials").iter().map(opening).collect();
        self.wait_until("the results", |rig| {
            let said = rig.texts().concat().replace(' ', "");
            openings.iter().any(|it| said.contains(it)) || rig.selected().is_some()
        })
    }

    /// Waits for the results, and chooses to give initials if they are not asked for.
    #[track_caller]
    pub fn open_initials(&mut self) -> &mut Self {
        if self.wait_for_results().selected().is_some() {
            self.choose("Initials");
        }
        self
    }

    fn step_down(&mut self) -> &mut Self {
        self.work("stick-down", Key::Down)
    }

    /// Taps the first key of a cabinet's control, or a desktop's key for the same.
    fn work(&mut self, control: &str, desktop_key: Key) -> &mut Self {
        if !self.app.is_kiosk() {
            return self.tap(desktop_key);
        }
        let keys = self.app.get(control).unwrap();
        self.tap(keys.split(' ').next().unwrap().parse().unwrap())
    }
}

/// An English phrase, and what stands for it under [`Rig::starting_from`].
fn wordings(english: &str) -> Vec<String> {
    let mut wordings = vec![english.to_owned()];
    if let Some(settings) = first_settings() {
        let pairs = phrases(&Settings::default())
            .into_iter()
            .zip(phrases(&settings));
        wordings.extend(pairs.filter_map(|(plain, own)| (plain == english).then_some(own)));
    }
    wordings
}

/// The text of every phrase, in one order for all languages.
fn phrases(settings: &Settings) -> Vec<String> {
    let text = |line: &str| {
        let (text, _room) = line.split_once(" = ")?.1.split_once("  # ")?;
        Some(text.trim_matches('"').to_owned())
    };
    let file = cli::phrase_file(settings, None).unwrap();
    file.lines().filter_map(text).collect()
}
