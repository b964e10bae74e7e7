//! Two seats, each with the keys of whoever has taken it or could.

use super::page::{NOTE_HEIGHT, Page};
use crate::config::{Panel, Setting};
use crate::game::{Mode, Rules, TICKS_PER_SECOND};
use crate::input::Station;
use crate::locale::Phrase;
use crate::raster::Rect;
use crate::ui::Ui;
use crate::ui::screen::{Join, KEYS_KEY};
use crate::view::controls::Controls;
use crate::view::frame::Frame;
use crate::view::hints::{Hint, Hints};
use crate::view::pen::{CHOSEN, Ink, LABEL, Pen, VALUE, width_of};
use crate::view::players;
use crate::view::theme::Tone;

// In font pixels.
const CARD_GAP: i32 = 4;
const TALLEST_CARD: i32 = 220;
const NAME_HEIGHT: i32 = 52;
const KEY_ROWS: i32 = 6;

pub fn join(frame: &mut Frame<'_>, ui: &Ui, join: &Join) {
    let mut page = Page::open(frame, 3, false);
    let words = page.pen.words();
    let body = page.heading(Phrase::Versus);
    let room = body.with_height(body.height - NOTE_HEIGHT - CARD_GAP);
    let cards = room.centred(room.width, room.height.min(TALLEST_CARD));
    let width = (cards.width - CARD_GAP) / 2;
    for (seat, &station) in join.lineup.0.iter().enumerate() {
        let card = cards
            .with_width(width)
            .moved(seat as i32 * (width + CARD_GAP), 0);
        draw_card(&mut page.pen, card, ui, seat, station);
    }

    let seconds = join.ticks_left().map(|ticks| {
        page.pen.frame.beat(join.age_ticks, TICKS_PER_SECOND);
        ticks.div_ceil(TICKS_PER_SECOND)
    });
    let (ink, note) = match (join.lineup.count(), seconds) {
        (2, Some(seconds)) => (CHOSEN, words.numbered(Phrase::StartingInN, seconds)),
        (1, Some(seconds)) => (CHOSEN, words.numbered(Phrase::BotJoinsInN, seconds)),
        _ => {
            let rounds = ui.settings.number(Setting::Rounds).unwrap_or(1);
            let mut note = words.numbered(Phrase::FirstToN, rounds);
            if ui.policy.has_menus && ui.has_pad() {
                note.push_after(" ", &words.get(Phrase::OrAPad));
            }
            (LABEL, note)
        }
    };
    page.note(body, ink, note.as_str());
    if ui.policy.has_menus || ui.pointers.is_in_use {
        let has_lone_pad = matches!(join.lineup.0, [Some(Station::Pad(_)), None]);
        let mut hints = Hints::new(words);
        if !has_lone_pad {
            hints.add(words.cap(KEYS_KEY).as_str(), Phrase::HintKeys);
        }
        hints.add_key(Phrase::KeyEscape, Phrase::HintBack);
        if has_lone_pad {
            hints.add_key(Phrase::Start, Phrase::HintPlayBot);
        }
        page.footer(&hints);
    }
}

fn draw_card(pen: &mut Pen<'_, '_>, card: Rect, ui: &Ui, seat: usize, taken: Option<Station>) {
    let (words, tone) = (pen.words(), players::tone(seat));
    pen.panel(card, taken.map_or(Tone::Frame, |_| tone));
    let (head, keys) = card.inset(4).split_at(NAME_HEIGHT);
    let (name, state) = head.moved(0, 4).split_at(22);
    let middle = card.middle_x();
    pen.text(
        middle,
        name.y,
        Ink::of(tone).centred().times(2),
        &players::name(words, None, seat),
    );
    match (taken, ui.policy.panel) {
        (Some(station), _) => {
            let mut ready = words.loud(Phrase::Ready);
            if matches!(station, Station::Pad(_)) && ui.policy.has_menus {
                ready.push(&format_args!(" ({})", words.get(Phrase::Pad)));
            }
            pen.text(middle, state.y + 4, Ink::of(Tone::Good).centred(), &ready);
        }
        (None, panel) => {
            let prompt = match panel {
                Panel::Cabinet => Phrase::PressButtonToJoin,
                Panel::Desktop | Panel::Halves => Phrase::PressToJoin,
            };
            pen.paragraph(state, CHOSEN.centred(), words.get(prompt));
        }
    }
    draw_keys(pen, keys, ui, taken.unwrap_or(Station::Keys(seat)));
}

fn draw_keys(pen: &mut Pen<'_, '_>, area: Rect, ui: &Ui, station: Station) {
    let mut controls = Controls::new(ui, Phrase::ShortButtonN);
    controls.station = Some(station);
    let mut hints = Hints::new(pen.words());
    controls.add_all(&mut hints, Rules::of(Mode::Versus), area.width);
    let step = area.height / KEY_ROWS;
    let mut y = area.y + step / 4;
    for Hint { keys, verb } in hints.as_slice() {
        if *verb != Phrase::HintPause {
            let verb = pen.words().line(*verb).cut(area.width - width_of(keys) - 8);
            pen.text(area.x + 2, y, LABEL, &verb);
            pen.text(area.right() - 2, y, VALUE.right(), keys);
            y += step;
        }
    }
}
