use super::languages;
use super::page::{NOTE_HEIGHT, Page};
use crate::game::Mode;
use crate::locale::{Line, Phrase, Words};
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::ui::{Command, Ui};
use crate::view::controls::add_confirm;
use crate::view::frame::Frame;
use crate::view::hints::Hints;
use crate::view::pen::{LABEL, Pen, VALUE};
use crate::view::{logo, menu};

// In font pixels.
const MENU_WIDTH: i32 = 140;
const SMALLEST_BLOCK: i32 = 5;
const LARGEST_BLOCK: i32 = 10;
const LOGO_MARGINS: i32 = 9;
const TAGLINE_HEIGHT: i32 = 12;

pub fn title(frame: &mut Frame<'_>, ui: &Ui) {
    let menu = &ui.page.menu;
    let Some(row) = menu.current() else { return };
    let mut page = Page::open(frame, 0, true);
    let count = menu.rows().len() as i32;

    let (name, rest) = if page.is_wide {
        let (left, right) = page.columns();
        (left, right.inset(6))
    } else {
        // The menu gets what it needs, and the logo a third of what is over.
        let spare = page.body.height - NOTE_HEIGHT - count * (menu::least_step(page.pen.frame) + 1);
        let logo_height =
            logo::ROWS * SMALLEST_BLOCK + LOGO_MARGINS + languages::height(&ui.languages);
        let over = spare - logo_height - TAGLINE_HEIGHT;
        page.body.split_at(if over < 0 {
            logo_height
        } else {
            spare - over * 2 / 3
        })
    };
    let name = languages::draw(&mut page.pen, name, &ui.languages);
    draw_name(&mut page.pen, name, ui);
    let room = rest.with_height(rest.height - NOTE_HEIGHT - 2);
    menu::fill(&mut page.pen, menu, room, MENU_WIDTH);
    let words = page.pen.words();
    page.note(rest, LABEL, about(words, ui, row.command).as_str());

    if ui.pointers.is_in_use && ui.pointers.has_touch {
        return page.pen.say(
            0,
            page.body.bottom() + 3,
            VALUE.centred(),
            Phrase::TapToPlay,
        );
    }
    let verb = match row.command {
        Command::Play(_) | Command::Continue => Phrase::HintPlay,
        _ => Phrase::HintOk,
    };
    let mut hints = Hints::new(words);
    hints.add("↑↓", Phrase::HintPick);
    add_confirm(&mut hints, ui, verb);
    if row.dial.is_some() {
        hints.add("←→", Phrase::HintChange);
    }
    page.footer(&hints);
}

fn draw_name(pen: &mut Pen<'_, '_>, area: Rect, ui: &Ui) {
    let side = (area.height - TAGLINE_HEIGHT - LOGO_MARGINS) / logo::ROWS;
    if side < SMALLEST_BLOCK {
        let whole = area.centred(area.width, logo::ROWS * SMALLEST_BLOCK);
        return logo::draw(pen, whole, &ui.settings);
    }
    let side = side.min(LARGEST_BLOCK);
    let whole = area.centred(area.width, logo::ROWS * side + TAGLINE_HEIGHT);
    logo::draw(pen, whole.with_height(logo::ROWS * side), &ui.settings);
    let (x, y) = (whole.middle_x(), whole.bottom() - GLYPH_HEIGHT);
    match ui.policy.message.as_str() {
        "" => pen.say(x, y, LABEL.centred(), Phrase::Tagline),
        message => pen.text(x, y, LABEL.centred(), &message),
    }
}

fn about(words: &Words, ui: &Ui, command: Command) -> Line {
    match (command, ui.title().save()) {
        (Command::Continue, Some(saved)) => {
            let name = words.get(Phrase::of_game(&saved.replay.setup));
            words.with(Phrase::AboutContinue, &[&name, &saved.game.stats().score])
        }
        (Command::Play(offer), _) if offer.mode == Mode::Versus && ui.title().rival().is_none() => {
            words.line(Phrase::AboutFriend)
        }
        (Command::Play(offer), _) => {
            match ui
                .storage
                .saves()
                .find(|saved| saved.game.mode() == offer.mode)
            {
                Some(saved) => words.with(
                    Phrase::ReplacesSave,
                    &[&words.get(Phrase::of_game(&saved.replay.setup))],
                ),
                None => words.about(&ui.title().setup(offer)),
            }
        }
        (Command::Scores, _) => words.line(Phrase::AboutScores),
        (Command::Settings, _) => words.line(Phrase::AboutSettings),
        (Command::Language, _) => languages::names(&ui.languages),
        (Command::Help, _) => words.line(Phrase::AboutHelp),
        (Command::Quit, _) => words.line(Phrase::AboutQuit),
        _ => Line::EMPTY,
    }
}
