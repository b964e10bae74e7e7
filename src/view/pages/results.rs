use super::{MARGIN, MIDDLE, coloured_heading, confirm_key, footer};
use crate::arcade::Shared;
use crate::arcade::screen::{InitialsEntry, Outcome, Results};
use crate::game::{Finish, Game, TICKS_PER_SECOND};
use crate::raster::{Colour, Rect};
use crate::view::layout::PAGE;
use crate::view::sheet::{CHOSEN, Ink, LABEL, Sheet, VALUE};
use crate::view::theme::{ACCENT, DANGER, FRAME, GOOD, WHITE};
use crate::view::words::{Line, Time};
use core::fmt::Display;

pub fn verdict(results: &Results) -> (&'static str, Colour) {
    match results.outcome {
        Outcome::Won if matches!(results.play.live.game().rules().finish, Finish::Time(_)) => {
            ("FINISHED", GOOD)
        }
        Outcome::Won => ("YOU WIN", GOOD),
        Outcome::ToppedOut => ("GAME OVER", DANGER),
        Outcome::TimeUp => ("TIME UP", ACCENT),
        Outcome::Ended => ("ENDED", WHITE),
    }
}

pub fn draw(sheet: &mut Sheet<'_, '_>, results: &Results, shared: &Shared) {
    let game = results.play.live.game();
    let (text, colour) = verdict(results);
    coloured_heading(sheet, text, colour);
    sheet.text(MIDDLE, 32, LABEL.centred(), &Line::of(&game.mode()).upper());
    let headline: &dyn Display = if game.rules().is_race() && results.outcome == Outcome::Won {
        &Time::exact(game.stats().ticks)
    } else {
        &game.stats().score
    };
    sheet.text(MIDDLE, 43, VALUE.centred().times(3), headline);
    figures(sheet, game);

    let shelf = &shared.shelf;
    match results
        .entry
        .as_ref()
        .and_then(|entry| Some((shelf.scores.place(entry)? + 1, shelf.is_stored(entry))))
    {
        Some((place, stored)) => sheet.text(
            MIDDLE,
            149,
            CHOSEN.centred(),
            &format_args!(
                "Number {place} in the top ten{}",
                if stored { ", saved" } else { "" }
            ),
        ),
        None if results.play.table.is_none() => sheet.text(
            MIDDLE,
            149,
            LABEL.centred(),
            &"Not ranked: the seed was chosen",
        ),
        None => {}
    }
    if !results.takes_keys() {
        return;
    }
    let confirm = confirm_key(&shared.settings);
    if let Some(entry) = &results.initials {
        initials(sheet, entry);
        if shared.settings.is_kiosk() {
            footer(sheet, &[(&"↑↓", "letter"), (&confirm, "next")]);
        } else {
            footer(
                sheet,
                &[
                    (&"A-Z ↑↓←→", "initials"),
                    (&confirm, "ok"),
                    (&"Esc", "skip"),
                ],
            );
        }
    } else {
        for (row, (_, name)) in results.menu.iter().enumerate() {
            sheet.menu_row(
                Rect::new(70, 171 + 14 * row as i32, 100, 0),
                row == results.row,
                name,
            );
        }
        footer(sheet, &[(&"↑↓", "pick"), (&confirm, "ok")]);
    }
}

fn figures(sheet: &mut Sheet<'_, '_>, game: &Game) {
    let stats = game.stats();
    let rate = (u64::from(stats.pieces) * u64::from(100 * TICKS_PER_SECOND))
        .checked_div(stats.ticks)
        .unwrap_or(0);
    let left: [(&str, &dyn Display); 6] = [
        ("Score", &stats.score),
        ("Time", &Time::exact(stats.ticks)),
        ("Lines", &stats.lines),
        ("Pieces", &stats.pieces),
        (
            "Pieces/s",
            &format_args!("{}.{:02}", rate / 100, rate % 100),
        ),
        ("Best combo", &stats.best_combo),
    ];
    let [singles, doubles, triples, quads] = &stats.clears;
    let right: [(&str, &dyn Display); 7] = [
        ("Singles", singles),
        ("Doubles", doubles),
        ("Triples", triples),
        ("Quads", quads),
        ("T-spins", &stats.spins),
        ("Minis", &stats.minis),
        ("Perfect", &stats.perfects),
    ];
    let known = if game.rules().is_modern() {
        right.len()
    } else {
        stats.clears.len()
    };
    for (rows, from, to) in [
        (&left[..], 2 * MARGIN, MIDDLE + 4),
        (&right[..known], MIDDLE + 22, PAGE - 2 * MARGIN),
    ] {
        for ((label, value), row) in rows.iter().zip(0..) {
            sheet.text(from, 73 + 10 * row, LABEL, label);
            sheet.text(to, 73 + 10 * row, VALUE.right(), *value);
        }
    }
}

fn initials(sheet: &mut Sheet<'_, '_>, entry: &InitialsEntry) {
    for (place, &letter) in entry.initials.0.iter().enumerate() {
        let (x, current) = (MIDDLE + (place as i32 - 1) * 28, place == entry.place);
        sheet.panel(
            Rect::new(x - 12, 172, 24, 26),
            if current { ACCENT } else { FRAME },
        );
        sheet.text(x, 178, VALUE.centred().times(2), &char::from(letter));
        if current {
            sheet.text(x, 162, CHOSEN.centred(), &'↑');
            sheet.text(x, 201, CHOSEN.centred(), &'↓');
        }
    }
    if entry.refused {
        sheet.text(
            MIDDLE,
            213,
            Ink::of(DANGER).centred(),
            &"Please pick other letters",
        );
    }
}
