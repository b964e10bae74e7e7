use super::page::{self, MARGIN, MIDDLE, footer, heading, note_at};
use crate::config::{Panel, Setting};
use crate::game::{Cell, Mode, Piece, Rules};
use crate::locale::{Caps, Phrase};
use crate::ui::Ui;
use crate::view::frame::Frame;
use crate::view::pen::{CHOSEN, LABEL, Pen, VALUE};
use crate::view::theme::Tone;
use core::fmt::Display;

const CABINET: [(Phrase, Phrase, &str); 7] = [
    (Phrase::Move, Phrase::StickN, "← →"),
    (Phrase::MoveDown, Phrase::StickN, "↓"),
    (Phrase::Drop, Phrase::StickN, "↑"),
    (Phrase::Turn, Phrase::ButtonN, "1"),
    (Phrase::TurnBack, Phrase::ButtonN, "2"),
    (Phrase::Drop, Phrase::ButtonN, "3"),
    (Phrase::Hold, Phrase::ButtonN, "4"),
];

pub fn help(frame: &mut Frame<'_>, ui: &Ui) {
    let pen = &mut page::open(frame);
    how_to_play(pen, ui);
    footer(pen, &[(&"Esc", Phrase::HintBack)]);
}

pub fn how_to_play(pen: &mut Pen<'_, '_>, ui: &Ui) {
    const SIDE: i32 = 8;
    let words = pen.words();
    heading(pen, Phrase::HowToPlay, Tone::Text);
    let mut x = MARGIN + 3;
    for piece in Piece::ALL {
        let at = Rules::of(Mode::Marathon).spawned(piece, 0);
        let tile = pen
            .frame
            .theme
            .tile(Cell::Locked(piece), ui.settings.is_on(Setting::Patterns));
        pen.piece((x, 52 - i32::from(at.shape.height) * SIDE), SIDE, &at, tile);
        x += i32::from(at.shape.width) * SIDE + 9;
    }
    pen.paragraph(note_at(62), VALUE.centred(), &words.get(Phrase::Aim));

    let mut y = 94;
    let mut row = |pen: &mut Pen<'_, '_>, step: i32, what: &str, keys: &dyn Display| {
        pen.text(MIDDLE - 22, y, LABEL.right(), &what);
        pen.text(MIDDLE - 10, y, CHOSEN, keys);
        y += step;
    };
    match ui.policy.panel {
        Panel::Cabinet => {
            for (what, control, which) in CABINET {
                row(pen, 16, words.get(what), &words.with(control, &[&which]));
            }
        }
        Panel::Desktop => {
            for (setting, _) in
                Setting::controls(Panel::Desktop).filter(|row| row.0 != Setting::KeyMute)
            {
                row(
                    pen,
                    11,
                    words.setting(setting),
                    &Caps(ui.settings.keys(setting), words),
                );
            }
            pen.paragraph(note_at(200), LABEL.centred(), &words.get(Phrase::HelpNote));
        }
    }
}
