//! The top tens, one table at a time. Choosing a place shows its replay.

use super::viewer;
use crate::game::{Mode, Rules};
use crate::input::Nav;
use crate::locale::Phrase;
use crate::raster::ADVANCE;
use crate::storage::Table;
use crate::ui::menu::{self, neighbour};
use crate::ui::{AppEvent, Command, Input, Menu, Offer, Row, Screen, Services};
use crate::view::Frame;
use crate::view::hints::Hints;
use crate::view::page::{Hue, Page};
use crate::view::pen::CHOSEN;
use crate::view::top_ten::{TopTen, table_name};
use alloc::{boxed::Box, vec::Vec};

/// In font pixels.
const NAME_HEIGHT: i32 = 16;

struct HighScores {
    table: Table,
}

/// It opens on the table of the game last played.
pub fn open(services: &mut Services) -> Box<dyn Screen> {
    // Another copy of the game may have added some.
    services.storage.sync_scores();
    let offers = services.offers();
    let usual = Some(offers.usual()).filter(is_ranked);
    let setup = offers.setup(usual.unwrap_or(Offer::of(Mode::Classic)));
    Box::new(HighScores {
        table: Table::of(&setup),
    })
}

fn is_ranked(offer: &Offer) -> bool {
    Rules::of(offer.mode).is_ranked
}

/// The table of each game on offer, and every other that has scores, in order.
fn tables(services: &Services) -> Vec<Table> {
    let offers = services.offers();
    let ranked = offers.all().into_iter().filter(is_ranked);
    let mut tables = services.storage.scores().tables();
    tables.extend(ranked.map(|offer| Table::of(&offers.setup(offer))));
    tables.sort_by(Table::order);
    tables.dedup();
    tables
}

impl Screen for HighScores {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let count = services.storage.scores().top(&self.table).len();
        (1..=count).map(Row::new).collect()
    }

    fn input(&mut self, input: Input, menu: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Pressed(press) => {
                let Some(step) = press.nav.and_then(Nav::across) else {
                    return Command::Pass;
                };
                self.table = neighbour(&tables(services), self.table, step);
                menu.select(0);
                services.events.push(AppEvent::MenuMoved);
                Command::Repeat
            }
            Input::Chosen(place) => {
                let entry = services.storage.scores().top(&self.table)[place].clone();
                services.storage.fetch_replay(&entry);
                Command::Done
            }
            Input::Loaded(replay) => Command::Open(viewer::open(*replay)),
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        let mut page = Page::open(frame, Hue::Cyan);
        let body = page.heading(Phrase::HighScores);
        let (words, pen) = (services.words(), &mut page.pen);
        let name = table_name(words, &self.table, true).cut(body.width - 4 * ADVANCE);
        pen.text(0, body.y + 3, CHOSEN.centred(), &format_args!("← {name} →"));

        let scores = services.storage.scores();
        let top_ten = TopTen::new(scores, &self.table, body.split_at(NAME_HEIGHT).1);
        menu::for_rows(pen, menu, top_ten.rows, top_ten.step, |_, _, _| None);
        if let Some(place) = menu.cursor() {
            top_ten.draw_entry(pen, place, &scores.top(&self.table)[place], CHOSEN, None);
        }
        top_ten.draw(pen, menu.cursor());

        let mut hints = Hints::new(words);
        hints.add("←→", Phrase::HintMode);
        if menu.cursor().is_some() {
            hints.add("↑↓", Phrase::HintPick);
            hints.add_key(Phrase::KeyEnter, Phrase::HintWatch);
        }
        hints.add_icon('←', Nav::Left);
        hints.add_back();
        hints.add_icon('→', Nav::Right);
        page.footer(&hints);
    }
}
