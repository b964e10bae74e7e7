//! The games that the player has kept, newest first.

use crate::locale::Phrase;
use crate::replay::Replay;
use crate::screens::keep::{self, Opener};
use crate::storage::Entry;
use crate::ui::{Command, Input, Menu, Row, Screen, Services, draw_list_footer, menu};
use crate::view::Frame;
use crate::view::page::{Hue, Page};
use crate::view::pen::{LABEL, VALUE};
use alloc::{boxed::Box, vec, vec::Vec};

struct KeptGames;

pub fn open() -> Box<dyn Screen> {
    Box::new(KeptGames)
}

fn entries(services: &Services) -> impl Iterator<Item = &Entry> {
    services.storage.progress().kept.iter().rev()
}

fn show(replay: Replay, services: &Services) -> Command {
    Command::Open(keep::open(vec![replay], Opener::Outside, services))
}

impl Screen for KeptGames {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let words = services.words();
        let row = |entry: &Entry| {
            let (name, outcome) = (
                words.get(Phrase::of_game(&entry.table.setup())),
                words.outcome(entry),
            );
            let row = Row::new(format_args!("{name}: {outcome}")).with_note(entry.kept_name());
            if entry.date.is_known() {
                row.with_aside(entry.date)
            } else {
                row
            }
        };
        entries(services).map(row).collect()
    }

    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Chosen(row) => {
                let name = entries(services).nth(row).map(Entry::kept_name);
                let at_hand = name.and_then(|name| services.storage.fetch_replay(&name));
                at_hand.map_or(Command::Done, |replay| show(replay, services))
            }
            Input::Loaded(replay) => show(*replay, services),
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        let words = services.words();
        let (mut page, list) = Page::open_list(frame, Hue::Cyan, words.line(Phrase::KeptGames));
        menu::draw_list(&mut page.pen, menu, list, |pen, row, place| {
            menu::draw_row(pen, menu, row, place)
        });
        match menu.selected() {
            Some(row) => page.note(page.body, LABEL, &row.note),
            None => page.pen.paragraph(
                list.split_at(list.height / 3).1,
                VALUE.centred(),
                words.get(Phrase::NoKeptGames),
            ),
        }
        draw_list_footer(&mut page, menu, services);
    }
}
