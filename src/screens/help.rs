//! How to play, and the keys.

use crate::config::{Panel, Setting};
use crate::game::{Cell, Mode, Piece, Rules};
use crate::input::Nav;
use crate::locale::Phrase;
use crate::raster::Rect;
use crate::ui::{Command, Input, Menu, Screen, Services};
use crate::view::Frame;
use crate::view::hints::Hints;
use crate::view::page::{Hue, NOTE_HEIGHT, Page};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen, VALUE};
use alloc::boxed::Box;

// In font pixels.
const BLOCK: i32 = 8;
const PIECES_HEIGHT: i32 = 2 * BLOCK + 8;
const WIDEST_STEP: i32 = 24;

struct Help;

pub fn open(_: &mut Services) -> Box<dyn Screen> {
    Box::new(Help)
}

impl Screen for Help {
    fn input(&mut self, input: Input, _: &mut Menu, _: &mut Services) -> Command {
        match input {
            Input::Pressed(press) if press.nav == Some(Nav::Confirm) => Command::Back,
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        let mut page = Page::open(frame, Hue::Green);
        let words = page.pen.words();
        let body = page.heading(Phrase::HowToPlay);
        let count = Setting::controls(Panel::Desktop).count() as i32;
        let mut rest = body;
        if body.height >= PIECES_HEIGHT + 2 * NOTE_HEIGHT + count * (LINE_HEIGHT + 2) {
            draw_pieces(
                &mut page.pen,
                body,
                services.settings.is_on(Setting::Patterns),
            );
            rest = body.split_at(PIECES_HEIGHT).1;
        }
        let (aim, rest) = rest.split_at(NOTE_HEIGHT + 4);
        page.pen
            .paragraph(aim, VALUE.centred(), words.get(Phrase::Aim));

        let step = ((rest.height - NOTE_HEIGHT) / count).min(WIDEST_STEP);
        for ((setting, _), row) in Setting::controls(Panel::Desktop).zip(0..) {
            let y = rest.y + row * step + (step - 11) / 2;
            page.pen
                .text(-22, y, LABEL.right(), &words.setting(setting));
            let caps = words.caps(services.settings.keys(setting), services.devices.has_pad());
            page.pen.text(-10, y, CHOSEN, &caps.cut(body.right() + 10));
        }
        page.note(rest, LABEL, words.get(Phrase::HelpNote));
        let mut hints = Hints::new(words);
        hints.add_back();
        page.footer(&hints);
    }
}

fn draw_pieces(pen: &mut Pen<'_, '_>, area: Rect, patterns: bool) {
    let mut x = area.x + 3;
    for &piece in &Piece::ALL {
        let shape = Rules::of(Mode::Marathon).shape(piece, 0);
        let tile = pen.frame.theme.board().tile(Cell::Locked(piece), patterns);
        let top = area.y + 2 + (2 - i32::from(shape.height)) * BLOCK;
        pen.piece((x, top), BLOCK, shape, tile);
        x += i32::from(shape.width) * BLOCK + 9;
    }
}
