//! The top tens, one table at a time. Choosing a place shows its replay.

use crate::game::{Mode, Rules};
use crate::input::{Nav, Shortcut};
use crate::locale::Phrase;
use crate::raster::GLYPH_HEIGHT;
use crate::replay::Replay;
use crate::storage::{PLACES, Table};
use crate::ui::menu::{self, neighbour};
use crate::ui::{AppEvent, Command, Input, Menu, Prompts, Row, Screen, Services};
use crate::view::Frame;
use crate::view::page::{Hue, Page};
use crate::view::pen::{CHOSEN, LABEL};
use crate::view::top_ten::{TopTen, draw_table_chooser};
use alloc::{boxed::Box, vec::Vec};

struct HighScores {
    table: Table,
    /// Whether the replay that was last asked for is to be raced, not watched.
    wants_race: bool,
}

/// It opens on the table of the game last played or, if that has no scores, on one that has.
pub fn open(services: &mut Services) -> Box<dyn Screen> {
    // Another copy of the game may have added some.
    services.storage.sync_scores();
    let usual = services.offers().table(services.offers().usual());
    let (scored, all) = (services.storage.scores().tables(), tables(services));
    let choice = if scored.is_empty() { &all } else { &scored };
    let table = if choice.contains(&usual) {
        usual
    } else {
        choice[0]
    };
    Box::new(HighScores {
        table,
        wants_race: false,
    })
}

/// The table of each game on offer, and every other that has scores, in order.
fn tables(services: &Services) -> Vec<Table> {
    let ranked = Mode::ALL.iter().filter(|&&mode| Rules::of(mode).is_ranked);
    let mut tables = services.storage.scores().tables();
    tables.extend(ranked.map(|&mode| services.offers().table(mode)));
    tables.sort();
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
            Input::Pressed(press) if press.is(Shortcut::RACE) => match menu.cursor() {
                Some(place) => self.fetch(place, true, services),
                None => Command::Pass,
            },
            Input::Pressed(press) => {
                let Some(step) = press.nav.and_then(Nav::across) else {
                    return Command::Pass;
                };
                self.table = neighbour(&tables(services), self.table, step);
                menu.select(0);
                services.events.push(AppEvent::MenuMoved);
                Command::Repeat
            }
            Input::Chosen(place) => self.fetch(place, false, services),
            Input::Loaded(replay) => self.take(*replay),
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        let words = services.words();
        let (mut page, beside) = Page::open_list(frame, Hue::Cyan, words.line(Phrase::HighScores));
        let pen = &mut page.pen;
        let below = draw_table_chooser(pen, page.body, &self.table);

        let scores = services.storage.scores();
        let mut top_ten = TopTen::new(
            scores,
            &self.table,
            if page.is_wide { beside } else { below },
        );
        // Only places that can be chosen need room for a finger.
        if menu.cursor().is_some() {
            top_ten = top_ten.spread(pen.finger());
            let room = (top_ten.rows.height / top_ten.step) as usize;
            let first = menu.visible(room).start;
            top_ten.shown = first..PLACES.min(first + room);
        }
        menu::for_rows(pen, menu, top_ten.rows, top_ten.step, |_, _, _| None);
        if let Some(place) = menu.cursor().filter(|place| top_ten.shown.contains(place)) {
            top_ten.draw_entry(pen, place, &scores.top(&self.table)[place], CHOSEN, None);
        }
        top_ten.draw(pen, menu.cursor());

        let mut prompts = Prompts::new(services);
        prompts.arrows("←→", Phrase::HintMode);
        if menu.cursor().is_some() {
            prompts
                .confirm(Phrase::HintWatch)
                .shortcut(Shortcut::RACE, Phrase::HintRace);
        }
        if menu.cursor().is_some() && services.hand().points() {
            let middle = page.foot.centred(page.foot.width, GLYPH_HEIGHT);
            page.pen.say(middle.x, middle.y, LABEL, Phrase::PickToWatch);
        }
        page.footer(&prompts.back(Phrase::HintBack).hints);
    }
}

impl HighScores {
    fn fetch(&mut self, place: usize, wants_race: bool, services: &mut Services) -> Command {
        self.wants_race = wants_race;
        let name = services.storage.scores().top(&self.table)[place].replay_name();
        let at_hand = services.storage.fetch_replay(&name);
        at_hand.map_or(Command::Done, |replay| self.take(replay))
    }

    fn take(&self, replay: Replay) -> Command {
        match self.wants_race {
            true => Command::challenge(replay),
            false => Command::Watch(Box::new(replay)),
        }
    }
}
