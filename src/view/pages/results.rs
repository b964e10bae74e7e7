use super::page::{self, MARGIN, MIDDLE, confirm_key, footer, heading};
use crate::config::Panel;
use crate::game::{Finish, Game, TICKS_PER_SECOND};
use crate::locale::{Phrase, Time};
use crate::raster::Rect;
use crate::ui::screen::{InitialsEntry, Results};
use crate::ui::{Reason, Ui};
use crate::view::frame::Frame;
use crate::view::layout::PAGE;
use crate::view::menu;
use crate::view::pen::{ALARM, CHOSEN, LABEL, Pen, VALUE};
use crate::view::theme::Tone;
use core::fmt::Display;

pub fn verdict(results: &Results) -> (Phrase, Tone) {
    match (results.reason, results.round.game().rules().finish) {
        (Reason::Won, Finish::Time(_)) => (Phrase::Finished, Tone::Good),
        (Reason::Won, _) => (Phrase::YouWin, Tone::Good),
        (Reason::ToppedOut, _) => (Phrase::GameOver, Tone::Danger),
        (Reason::TimeUp, _) => (Phrase::TimeUp, Tone::Accent),
        (Reason::Ended | Reason::LeftIdle, _) => (Phrase::Ended, Tone::Text),
    }
}

pub fn results(frame: &mut Frame<'_>, ui: &Ui, results: &Results) {
    let pen = &mut page::open(frame);
    let game = results.round.game();
    let (phrase, tone) = verdict(results);
    heading(pen, phrase, tone);
    pen.shout(MIDDLE, 32, LABEL.centred(), Phrase::of_mode(game.mode()));
    let headline: &dyn Display = if game.rules().is_race() && results.reason == Reason::Won {
        &Time::exact(game.stats().ticks)
    } else {
        &game.stats().score
    };
    pen.text(MIDDLE, 43, VALUE.centred().times(3), headline);
    figures(pen, game);

    if let Some(entry) = &results.entry
        && let Some(place) = ui.storage.scores().place(entry)
    {
        let phrase = if ui.storage.has_stored(entry) {
            Phrase::PlaceNSaved
        } else {
            Phrase::PlaceN
        };
        pen.text(
            MIDDLE,
            149,
            CHOSEN.centred(),
            &pen.words().with(phrase, &[&(place + 1)]),
        );
    } else if results.table.is_none() {
        pen.say(MIDDLE, 149, LABEL.centred(), Phrase::NotRanked);
    }
    if !results.takes_keys() {
        return;
    }
    let confirm = confirm_key(pen.words(), &ui.policy);
    let Some(typing) = &results.typing else {
        menu::draw(pen, &ui.page.menu, Rect::new(70, 171, 100, 50), 14);
        return footer(
            pen,
            &[(&"↑↓", Phrase::HintPick), (&confirm, Phrase::HintOk)],
        );
    };
    initials(pen, typing);
    match ui.policy.panel {
        Panel::Cabinet => footer(
            pen,
            &[(&"↑↓", Phrase::HintLetter), (&confirm, Phrase::HintNext)],
        ),
        Panel::Desktop => footer(
            pen,
            &[
                (&"A-Z ↑↓←→", Phrase::HintInitials),
                (&confirm, Phrase::HintOk),
                (&"Esc", Phrase::HintSkip),
            ],
        ),
    }
}

fn figures(pen: &mut Pen<'_, '_>, game: &Game) {
    let stats = game.stats();
    let rate = (u64::from(stats.pieces) * u64::from(100 * TICKS_PER_SECOND))
        .checked_div(stats.ticks)
        .unwrap_or(0);
    let left: [(Phrase, &dyn Display); 6] = [
        (Phrase::Score, &stats.score),
        (Phrase::Time, &Time::exact(stats.ticks)),
        (Phrase::Lines, &stats.lines),
        (Phrase::Pieces, &stats.pieces),
        (
            Phrase::PiecesASecond,
            &format_args!("{}.{:02}", rate / 100, rate % 100),
        ),
        (Phrase::BestCombo, &stats.best_combo),
    ];
    let [singles, doubles, triples, quads] = &stats.clears;
    let right: [(Phrase, &dyn Display); 7] = [
        (Phrase::Singles, singles),
        (Phrase::Doubles, doubles),
        (Phrase::Triples, triples),
        (Phrase::Quads, quads),
        (Phrase::Spins, &stats.spins),
        (Phrase::Minis, &stats.minis),
        (Phrase::Perfects, &stats.perfects),
    ];
    let known = if game.rules().has_chains() {
        right.len()
    } else {
        stats.clears.len()
    };
    for (rows, from, to) in [
        (&left[..], 2 * MARGIN, MIDDLE + 4),
        (&right[..known], MIDDLE + 22, PAGE - 2 * MARGIN),
    ] {
        for (&(label, value), row) in rows.iter().zip(0..) {
            pen.say(from, 73 + 10 * row, LABEL, label);
            pen.text(to, 73 + 10 * row, VALUE.right(), value);
        }
    }
}

fn initials(pen: &mut Pen<'_, '_>, entry: &InitialsEntry) {
    for (place, &letter) in entry.initials.0.iter().enumerate() {
        let (x, current) = (MIDDLE + (place as i32 - 1) * 28, place == entry.place);
        pen.panel(
            Rect::new(x - 12, 172, 24, 26),
            if current { Tone::Accent } else { Tone::Frame },
        );
        pen.text(x, 178, VALUE.centred().times(2), &char::from(letter));
        if current {
            pen.text(x, 162, CHOSEN.centred(), &'↑');
            pen.text(x, 201, CHOSEN.centred(), &'↓');
        }
    }
    if entry.refused {
        pen.say(MIDDLE, 213, ALARM.centred(), Phrase::OtherLetters);
    }
}
