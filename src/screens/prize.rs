//! A visitor has won a prize. It stays until they go on, so that staff can be shown it.

use crate::clock::Stopwatch;
use crate::config::Setting;
use crate::game::seconds;
use crate::input::{Nav, Target};
use crate::locale::{Line, Phrase, result_of};
use crate::raster::GLYPH_HEIGHT;
use crate::storage::Entry;
use crate::ui::{Command, Input, Menu, Prompts, Screen, Services};
use crate::view::effects::{CONFETTI_TICKS, confetti};
use crate::view::page::{Hue, Page};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, VALUE, size_for_line};
use crate::view::{Frame, logo};
use alloc::boxed::Box;

/// Keys are ignored for this long, so that mashing does not skip it.
const DEAF_TICKS: u32 = seconds(3);
const SHOWERS: u32 = 3;
// In font pixels.
const TALLEST_LOGO: i32 = 66;
const NEWS_HEIGHT: i32 = 150;

struct PrizePage {
    game: Phrase,
    /// Any initials, and the score or a race's time.
    result: Line,
    age: Stopwatch,
}

pub fn open(entry: &Entry) -> Box<dyn Screen> {
    let mut result = Line::of(&entry.initials.letters().unwrap_or(""));
    result.push_after(" ", &result_of(entry));
    Box::new(PrizePage {
        game: Phrase::of_game(&entry.table.setup()),
        result,
        age: Stopwatch::default(),
    })
}

impl Screen for PrizePage {
    fn input(&mut self, input: Input, _: &mut Menu, _: &mut Services) -> Command {
        match input {
            Input::Pressed(press)
                if press.nav == Some(Nav::Confirm) && self.age.ticks() >= DEAF_TICKS =>
            {
                Command::Back
            }
            Input::Pressed(_) => Command::Done,
            _ => Command::Pass,
        }
    }

    fn tick(&mut self, _: &Menu, _: &mut Services) -> Command {
        self.age.tick();
        Command::Pass
    }

    fn ticks_to_change(&self, _: &Services) -> Option<u32> {
        self.age.until(DEAF_TICKS)
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        let (words, mut page) = (services.words(), Page::open(frame, Hue::Violet));
        let logo_height = (page.body.height - NEWS_HEIGHT - 2 * LINE_HEIGHT).min(TALLEST_LOGO);
        let whole = page
            .body
            .centred(page.body.width, logo_height + NEWS_HEIGHT);
        let ((name, news), pen) = (whole.split_at(logo_height), &mut page.pen);
        logo::draw(pen, name, &services.settings);

        let (heading, x) = (words.loud(Phrase::Prize), news.middle_x());
        let (top, rest) = news.split_at(50);
        let size = size_for_line(&heading, news.width, 4);
        pen.rainbow(x, top.centred(0, size * GLYPH_HEIGHT).y, size, &heading);
        pen.say(x, rest.y, LABEL.centred(), self.game);
        pen.text(
            x,
            rest.y + LINE_HEIGHT + 1,
            VALUE.centred().times(2),
            &self.result,
        );
        let message = services
            .own_line(Setting::PrizeMessage)
            .unwrap_or(words.get(Phrase::AboutPrize));
        pen.fitted(
            rest.split_at(4 * LINE_HEIGHT).1,
            CHOSEN.centred().times(2),
            message,
        );

        let age_ticks = self.age.ticks();
        if age_ticks >= DEAF_TICKS {
            let mut prompts = Prompts::new(services);
            prompts
                .confirm(Phrase::HintNext)
                .button(Phrase::HintNext, Target::nav(Nav::Confirm));
            page.footer(&prompts.hints);
        }
        let shower_ticks = CONFETTI_TICKS as u32;
        if age_ticks < SHOWERS * shower_ticks {
            let (cell_px, frame) = (page.cell_px(), page.pen.frame);
            confetti(frame, &services.settings, cell_px, age_ticks % shower_ticks);
        }
    }
}
