//! How to play, and the controls of the hand that is in use.

use crate::config::{Panel, Setting};
use crate::game::{Cell, Mode, Piece, Rules};
use crate::input::{Hand, Key, Nav};
use crate::locale::{Line, Phrase};
use crate::raster::Rect;
use crate::ui::{AppEvent, Command, Input, Menu, Prompts, Screen, Services};
use crate::view::page::{Hue, NOTE_HEIGHT, Page};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen, VALUE};
use crate::view::{Frame, Tone};
use alloc::boxed::Box;

/// What each gesture does, and how it is made.
const GESTURES: [(Phrase, Phrase); 6] = [
    (Phrase::Move, Phrase::DragSideways),
    (Phrase::Turn, Phrase::Tap),
    (Phrase::TurnBack, Phrase::TapOnLeft),
    (Phrase::MoveDown, Phrase::DragDown),
    (Phrase::Drop, Phrase::FlickDown),
    (Phrase::Hold, Phrase::FlickUp),
];
/// Where a pad's first four buttons are, around its right thumb.
const PAD_BUTTONS: [(i32, i32); 4] = [(0, 1), (1, 0), (-1, 0), (0, -1)];

// In font pixels.
const BLOCK: i32 = 8;
const PIECES_HEIGHT: i32 = 2 * BLOCK + 8;
const WIDEST_STEP: i32 = 24;
const PAD_BUTTON: i32 = 11;

#[derive(Default)]
struct Help {
    /// The mouse has a keyboard beside it, and so has both pages.
    shows_mouse: bool,
}

pub fn open(_: &mut Services) -> Box<dyn Screen> {
    Box::new(Help::default())
}

impl Screen for Help {
    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        let Input::Pressed(press) = input else {
            return Command::Pass;
        };
        match press.nav {
            Some(Nav::Confirm) => Command::Back,
            Some(Nav::Left | Nav::Right) if has_two_pages(services) => {
                self.shows_mouse = !self.shows_mouse;
                services.events.push(AppEvent::MenuMoved);
                Command::Done
            }
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        let (words, hand) = (services.words(), services.hand());
        let (mut page, beside) = Page::open_list(frame, Hue::Green, words.line(Phrase::HowToPlay));
        let shows_gestures = hand == Hand::Finger || (self.shows_mouse && has_two_pages(services));
        let count = if shows_gestures {
            GESTURES.len()
        } else {
            keys(services).count()
        } as i32;
        let mut rest = page.body;
        if page.is_wide
            || rest.height >= PIECES_HEIGHT + 2 * NOTE_HEIGHT + count * (LINE_HEIGHT + 2)
        {
            draw_pieces(
                &mut page.pen,
                rest,
                services.settings.is_on(Setting::Patterns),
            );
            rest = rest.split_at(PIECES_HEIGHT).1;
        }
        let (aim, rest) = rest.split_at(NOTE_HEIGHT + 4);
        page.pen
            .paragraph(aim, VALUE.centred(), words.get(Phrase::Aim));

        let list = if page.is_wide {
            beside
        } else {
            rest.with_height(rest.height - NOTE_HEIGHT)
        };
        if shows_gestures {
            let named = |(what, how)| (words.get(what), words.line(how));
            draw_controls(&mut page.pen, list, count, GESTURES.into_iter().map(named));
        } else {
            draw_controls(&mut page.pen, list, count, keys(services));
        }
        if hand == Hand::Pad {
            draw_pad(&mut page.pen.at(list.right() - 2 * PAD_BUTTON, list.middle_y()));
        }
        let note = match hand {
            Hand::Finger if services.policy.has_menus => Phrase::HelpNoteTouch,
            Hand::Finger | Hand::Pad => Phrase::HelpNoteHold,
            Hand::Keys | Hand::Mouse => Phrase::HelpNote,
        };
        page.note(rest, LABEL, words.get(note));
        let mut prompts = Prompts::new(services);
        if has_two_pages(services) {
            prompts.other_page(if shows_gestures {
                Phrase::HintKeys
            } else {
                Phrase::HintMouse
            });
        }
        page.footer(&prompts.back(Phrase::HintBack).hints);
    }
}

fn has_two_pages(services: &Services) -> bool {
    matches!(services.hand(), Hand::Keys | Hand::Mouse)
}

/// Each action with its keys. Those that a pad has no button for are left out.
fn keys(services: &Services) -> impl Iterator<Item = (&str, Line)> {
    let (words, on_pad) = (services.words(), services.hand() == Hand::Pad);
    Setting::controls(Panel::Desktop).filter_map(move |(setting, _)| {
        let keys = services.settings.keys(setting);
        let is_shown = !on_pad || keys.iter().any(|key: &Key| key.is_at_hand(true));
        is_shown.then(|| (words.setting(setting), words.caps(keys, on_pad)))
    })
}

fn draw_controls<'a>(
    pen: &mut Pen<'_, '_>,
    area: Rect,
    count: i32,
    controls: impl Iterator<Item = (&'a str, Line)>,
) {
    let (step, middle) = (
        (area.height / count.max(1)).min(WIDEST_STEP),
        area.middle_x(),
    );
    for ((what, how), row) in controls.zip(0..) {
        let y = area.y + row * step + (step - 11) / 2;
        pen.text(middle - 22, y, LABEL.right(), &what);
        pen.text(middle - 10, y, CHOSEN, &how.cut(area.width / 2 + 10));
    }
}

/// Pads letter their buttons in many ways, so this shows our numbers for them.
fn draw_pad(pen: &mut Pen<'_, '_>) {
    for ((across, down), number) in PAD_BUTTONS.into_iter().zip(1..) {
        let button =
            Rect::new(across * PAD_BUTTON, down * PAD_BUTTON, 0, 0).centred(PAD_BUTTON, PAD_BUTTON);
        pen.panel(button, Tone::Frame);
        pen.text(button.x + 3, button.y + 2, VALUE, &number);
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
