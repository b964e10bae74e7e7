use super::{MARGIN, MIDDLE, TEXT_WIDTH, heading};
use crate::arcade::{DESKTOP, Settings};
use crate::game::{Cell, Piece, Rules};
use crate::mode::Mode;
use crate::setting::Setting;
use crate::view::sheet::{CHOSEN, LABEL, Sheet, VALUE};
use crate::view::words::Caps;
use core::fmt::Display;

const KIOSK_CONTROLS: [(&str, &str); 7] = [
    ("Move", "Stick ← →"),
    ("Move down", "Stick ↓"),
    ("Drop", "Stick ↑"),
    ("Turn", "Button 1"),
    ("Turn back", "Button 2"),
    ("Drop", "Button 3"),
    ("Hold", "Button 4"),
];

pub fn how_to_play(sheet: &mut Sheet<'_, '_>, settings: &Settings) {
    const SIDE: i32 = 8;
    heading(sheet, "HOW TO PLAY");
    let mut x = MARGIN + 3;
    for piece in Piece::ALL {
        let at = Rules::of(Mode::Marathon).spawned(piece, 0);
        sheet.piece(
            (x, 52 - i32::from(at.shape.height) * SIDE),
            SIDE,
            settings.is_on(Setting::Patterns),
            &at,
            Cell::Locked(piece),
        );
        x += i32::from(at.shape.width) * SIDE + 9;
    }
    sheet.paragraph(
        MIDDLE,
        62,
        TEXT_WIDTH,
        VALUE.centred(),
        &"Fill a row to clear it. The game is over when the stack reaches the top.",
    );

    let mut y = 94;
    let mut row = |sheet: &mut Sheet<'_, '_>, step: i32, what: &str, keys: &dyn Display| {
        sheet.text(MIDDLE - 22, y, LABEL.right(), &what);
        sheet.text(MIDDLE - 10, y, CHOSEN, keys);
        y += step;
    };
    if settings.is_kiosk() {
        KIOSK_CONTROLS
            .iter()
            .for_each(|(what, control)| row(sheet, 16, what, control));
    } else {
        DESKTOP.iter().for_each(|binding| {
            row(
                sheet,
                11,
                binding.setting.spec().help,
                &Caps(settings.keys(binding.setting)),
            )
        });
        sheet.paragraph(
            MIDDLE,
            200,
            TEXT_WIDTH,
            LABEL.centred(),
            &"Esc always pauses. Hold is for Marathon, Sprint and Ultra.",
        );
    }
}
