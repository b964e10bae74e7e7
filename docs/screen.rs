//! A whole screen, to copy into `src/screens`. The tests compile it, so that it stays true.

use crate::locale::Phrase;
use crate::ui::{Command, Input, Menu, Prompts, Row, Screen, Services, menu};
use crate::view::Frame;
use crate::view::page::{Hue, NOTE_HEIGHT, Page};
use crate::view::pen::VALUE;
use alloc::{boxed::Box, vec, vec::Vec};

struct Counter {
    level: u32,
}

pub fn open(_: &mut Services) -> Box<dyn Screen> {
    Box::new(Counter { level: 1 })
}

impl Screen for Counter {
    /// Keys, sticks, the mouse and fingers can all work these rows.
    fn rows(&self, services: &Services) -> Vec<Row> {
        let words = services.words();
        let level = words.numbered(Phrase::LevelN, self.level);
        vec![
            Row::new(words.get(Phrase::Level)).with_dial(Some(level)),
            Row::new(words.get(Phrase::MainMenu)),
        ]
    }

    fn input(&mut self, input: Input, _: &mut Menu, _: &mut Services) -> Command {
        match input {
            Input::Turned { row: 0, step } => {
                self.level = self.level.saturating_add_signed(step);
                Command::Repeat
            }
            Input::Chosen(1) => Command::Back,
            // The stack moves the cursor, and goes back on Escape.
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        let mut page = Page::open(frame, Hue::Green);
        let (text, rest) = page.heading(Phrase::HowToPlay).split_at(NOTE_HEIGHT);
        let aim = services.words().get(Phrase::Aim);
        page.pen.paragraph(text, VALUE.centred(), aim);
        menu::draw_centred(&mut page.pen, menu, rest, rest.width);
        let mut prompts = Prompts::new(services);
        page.footer(&prompts.selected_row(menu).back(Phrase::HintBack).hints);
    }
}
