//! What happened, then where it ranks, then what to do next.

use super::{Results, initials, news, series, statistics};
use crate::config::Panel;
use crate::input::{Hand, Key, Target};
use crate::locale::{Line, Phrase};
use crate::raster::{Rect, line_count};
use crate::ui::{Menu, Prompts, Services, menu};
use crate::view::effects::confetti;
use crate::view::layout::dialog;
use crate::view::page::{Hue, Page};
use crate::view::pen::{Ink, LINE_HEIGHT, size_for_words};
use crate::view::top_ten::draw_top_tens;
use crate::view::{Frame, Tone};

const MOST_ROWS: i32 = 4;
// In font pixels, on the smallest page.
const NEWS_HEIGHT: i32 = 59;
const MENU_HEIGHT: i32 = 45;
const TABLE_HEIGHT: i32 = 115;
const MENU_WIDTH: i32 = 100;

/// The board as the game left it, with the verdict across it.
pub fn draw_last_look(frame: &mut Frame<'_>, services: &Services, results: &Results) {
    let ending = &results.ending;
    let mut arena = services.arena(&ending.round, ending.series.as_deref(), ending.table);
    arena.pacer = results.pacer();
    arena.playfield.limit_ticks = ending.limit_ticks;
    arena.playfield.over_ticks = Some(results.age.ticks());
    // The game that has just ended is not the best to beat.
    let own_id = results.entry().map(|entry| entry.id);
    let top = ending
        .table
        .map_or(&[][..], |table| services.storage.scores().top(&table));
    arena.playfield.best = top.iter().find(|entry| Some(entry.id) != own_id);
    let surround = services.surround(frame, &ending.round, ending.series.as_deref());
    let layout = surround.draw(frame, &arena);
    if results.has_won() {
        confetti(
            frame,
            &services.settings,
            layout.cell_px,
            results.age.ticks(),
        );
    }
    if arena.is_judged() {
        return;
    }
    let (phrase, tone) = news::verdict(results);
    let text = frame.words.loud(phrase);
    let width = dialog(0).width - 2;
    let size = size_for_words(text.as_str(), width, 2);
    let height = line_count(text.as_str(), width / size) * LINE_HEIGHT * size;
    let mut pen = layout.overlay(frame);
    pen.panel(dialog(height + 14), tone);
    let area = dialog(0).centred(width, height).moved(0, size);
    pen.paragraph(area, Ink::of(tone).centred().times(size), text.as_str());
}

pub fn draw(frame: &mut Frame<'_>, menu: &Menu, services: &Services, results: &Results) {
    let is_record = results.is_record(services);
    let mut page = Page::open_wide(frame, if is_record { Hue::Violet } else { Hue::Blue });
    // The room is the same with the initials as with the menu, so that nothing jumps between them.
    let is_phone = page.pen.frame.is_phone();
    let menu_height = if is_phone {
        MOST_ROWS * page.pen.finger() + 4
    } else {
        MENU_HEIGHT
    };
    let (news, table, actions) = if page.is_wide {
        let (left, right) = page.columns();
        let left = if is_phone {
            left.with_height(page.foot.bottom())
        } else {
            left.inset(8)
        };
        let (news, actions) = left.split_at(left.height - menu_height.max(left.height / 3));
        if is_phone {
            page.foot.x = right.x;
        }
        (
            news,
            right.centred(right.width, right.height - if is_phone { 8 } else { 32 }),
            actions,
        )
    } else {
        let spare = page.body.height - NEWS_HEIGHT - TABLE_HEIGHT - menu_height;
        let (news, rest) = page.body.split_at(NEWS_HEIGHT + spare / 3);
        let (table, actions) =
            rest.split_at(TABLE_HEIGHT + spare * if is_phone { 3 } else { 2 } / 5);
        (news, table, actions)
    };

    let pen = &mut page.pen;
    match &results.ending.series {
        Some(series) => series::draw_news(pen, news, series, services, results),
        None => news::draw(pen, news, services, results),
    }
    pen.panel(
        Rect::new(table.x - 2, table.y, table.width + 4, table.height - 1),
        Tone::Frame,
    );
    let table = table.moved(0, 2).with_height(table.height - 5);
    match (&results.ending.series, &results.ending.table) {
        _ if results.typing.is_some() && results.takes_keys() && pen.frame.is_pointing => {
            initials::draw_alphabet(pen, table)
        }
        (Some(series), _) => series::draw_figures(pen, table, series),
        (_, Some(ranked_in)) if !results.shows_statistics => {
            draw_top_tens(pen, table, &services.storage, ranked_in, results.entry())
        }
        _ => statistics::draw(
            pen,
            table,
            results.ending.round.first(),
            results.pace.as_ref(),
            services.storage.best_pace(),
        ),
    }
    if results.takes_keys() {
        draw_actions(&mut page, actions, menu, services, results);
    }
    if is_record || results.has_won() {
        let (cell_px, frame) = (page.cell_px(), page.pen.frame);
        confetti(frame, &services.settings, cell_px, results.age.ticks());
    }
}

fn draw_actions(
    page: &mut Page<'_, '_>,
    area: Rect,
    menu: &Menu,
    services: &Services,
    results: &Results,
) {
    let mut prompts = Prompts::new(services);
    if let Some((typing, _)) = &results.typing {
        initials::draw_letters(&mut page.pen.at(area.middle_x(), area.middle_y()), typing);
        if services.policy.panel == Panel::Desktop && services.hand() == Hand::Keys {
            let keys = Line::of(&format_args!(
                "{} ↑↓",
                services.words().get(Phrase::KeyLetters)
            ));
            prompts
                .arrows(keys.as_str(), Phrase::HintLetter)
                .confirm(Phrase::HintOk)
                .back_key(Phrase::HintSkip);
        } else {
            let verb = if typing.is_on_last() {
                Phrase::HintOk
            } else {
                Phrase::HintNext
            };
            prompts.arrows("↑↓", Phrase::HintLetter).confirm(verb);
            if !typing.is_on_first() {
                prompts.arrows("←", Phrase::HintBack);
            }
        }
        prompts.button(Phrase::HintSkip, Target::key(Key::Escape));
    } else {
        menu::draw_centred(&mut page.pen, menu, area.inset(2), MENU_WIDTH);
        prompts.selected_row(menu);
        if results.ending.table.is_some() {
            prompts.other_page(if results.shows_statistics {
                Phrase::TopTen
            } else {
                Phrase::Statistics
            });
        }
    }
    page.footer(&prompts.hints);
}
