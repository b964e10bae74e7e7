//! Two seats, each with the keys of whoever has taken it or could.

use super::page::{NOTE_HEIGHT, Page};
use crate::config::{Panel, Setting};
use crate::game::{Mode, Rules, TICKS_PER_SECOND};
use crate::input::{Key, Station};
use crate::locale::{Line, Phrase};
use crate::raster::Rect;
use crate::ui::Ui;
use crate::ui::screen::{Join, KEYS_KEY};
use crate::view::frame::Frame;
use crate::view::pen::{CHOSEN, Ink, LABEL, Pen, VALUE, width_of};
use crate::view::theme::Tone;
use crate::view::{controls, players};

// In font pixels.
const CARD_GAP: i32 = 4;
const TALLEST_CARD: i32 = 220;
const NAME_HEIGHT: i32 = 52;
const KEY_ROWS: i32 = 6;

pub fn join(frame: &mut Frame<'_>, ui: &Ui, join: &Join) {
    let mut page = Page::open(frame, 3, false);
    let words = page.pen.words();
    let body = page.heading(&words.loud(Phrase::Versus));
    let (room, _) = body.split_at(body.height - NOTE_HEIGHT - CARD_GAP);
    let cards = room.centred(room.width, room.height.min(TALLEST_CARD));
    let width = (cards.width - CARD_GAP) / 2;
    for (seat, &station) in join.lineup.0.iter().enumerate() {
        let card = Rect { width, ..cards }.moved(seat as i32 * (width + CARD_GAP), 0);
        draw_card(&mut page.pen, card, ui, seat, station);
    }

    let seconds = join.ticks_left().map(|ticks| {
        page.pen.frame.beat(join.age_ticks, TICKS_PER_SECOND);
        ticks.div_ceil(TICKS_PER_SECOND)
    });
    match (join.lineup.count(), seconds) {
        (2, Some(seconds)) => {
            page.note(body, CHOSEN, &words.with(Phrase::StartingInN, &[&seconds]))
        }
        (1, Some(seconds)) => {
            page.note(body, CHOSEN, &words.with(Phrase::BotJoinsInN, &[&seconds]))
        }
        _ => {
            let rounds = ui.settings.number(Setting::Rounds).unwrap_or(1);
            let mut note = words.with(Phrase::FirstToN, &[&rounds]);
            if ui.policy.has_menus && ui.has_pad() {
                note.push(&format_args!(" {}", words.get(Phrase::OrAPad)));
            }
            page.note(body, LABEL, &note);
        }
    }
    if ui.policy.has_menus || ui.pointers.is_in_use {
        let has_lone_pad = matches!(join.lineup.0, [Some(Station::Pad(_)), None]);
        let caps = [KEYS_KEY, Key::Escape, Key::PadStart].map(|key| words.cap(key));
        let hints = [
            (&caps[0] as _, Phrase::HintKeys),
            (&caps[1] as _, Phrase::HintBack),
            (&caps[2] as _, Phrase::HintPlayBot),
        ];
        page.footer(&hints[if has_lone_pad { 1..3 } else { 0..2 }]);
    }
}

fn draw_card(pen: &mut Pen<'_, '_>, card: Rect, ui: &Ui, seat: usize, taken: Option<Station>) {
    let (words, tone) = (pen.words(), players::tone(seat));
    pen.panel(card, taken.map_or(Tone::Frame, |_| tone));
    let (head, keys) = card.inset(4).split_at(NAME_HEIGHT);
    let (name, state) = head.moved(0, 4).split_at(22);
    let middle = card.centred(0, 0).x;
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
                ready = Line::of(&format_args!("{ready} ({})", words.get(Phrase::Pad)));
            }
            pen.text(middle, state.y + 4, Ink::of(Tone::Good).centred(), &ready);
        }
        (None, Panel::Cabinet) => {
            pen.paragraph(
                state,
                CHOSEN.centred(),
                &words.get(Phrase::PressButtonToJoin),
            );
        }
        (None, _) => {
            pen.paragraph(state, CHOSEN.centred(), &words.get(Phrase::PressToJoin));
        }
    }

    let station = taken.unwrap_or(Station::Keys(seat));
    let rules = Rules::of(Mode::Versus);
    let all = controls::of_play(
        ui,
        words,
        rules,
        Some(station),
        Phrase::ShortButtonN,
        keys.width,
    );
    let own = all
        .iter()
        .flatten()
        .filter(|(_, verb)| *verb != Phrase::HintPause);
    let step = keys.height / KEY_ROWS;
    for ((caps, verb), row) in own.zip(0..) {
        let y = keys.y + row * step + step / 4;
        let verb = Line::of(&words.get(*verb)).cut(keys.width - width_of(caps) - 8);
        pen.text(keys.x + 2, y, LABEL, &verb);
        pen.text(keys.right() - 2, y, VALUE.right(), caps);
    }
}
