//! How to play, the controls of the hand that is in use, and what the game's words mean.

use crate::config::{Panel, Setting};
use crate::game::{Cell, Mode, Piece, Rules};
use crate::input::{Hand, Nav};
use crate::locale::{Line, Phrase};
use crate::raster::Rect;
use crate::ui::menu::cycle;
use crate::ui::{AppEvent, Command, Input, Menu, Prompts, Screen, Services};
use crate::view::page::{Hue, NOTE_HEIGHT, Page};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen, VALUE};
use crate::view::surround::thumb_icon;
use crate::view::{Frame, Tone};
use alloc::boxed::Box;

/// What each gesture does, and how it is made with a finger and with the mouse.
const GESTURES: [(Phrase, Phrase, Phrase); 6] = [
    (Phrase::Move, Phrase::DragSideways, Phrase::DragSideways),
    (Phrase::Turn, Phrase::Tap, Phrase::Click),
    (Phrase::TurnBack, Phrase::TapOnLeft, Phrase::ClickOnLeft),
    (Phrase::MoveDown, Phrase::DragDown, Phrase::DragDown),
    (Phrase::Drop, Phrase::FlickDown, Phrase::FlickDown),
    (Phrase::Hold, Phrase::FlickUp, Phrase::FlickUp),
];
/// The words of the game that need explaining.
const TERMS: [(Phrase, Phrase); 5] = [
    (Phrase::Spin, Phrase::AboutSpin),
    (Phrase::BackToBack, Phrase::AboutBackToBack),
    (Phrase::Combo, Phrase::AboutCombo),
    (Phrase::Faults, Phrase::AboutFaults),
    (Phrase::Speed, Phrase::AboutSpeed),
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
    page: usize,
}

#[derive(Clone, Copy)]
enum Topic {
    /// A keyboard's, or a pad's buttons.
    Keys,
    Mouse,
    Gestures,
    Thumbs,
    Terms,
}

/// The pages for the hand in use.
fn pages(services: &Services) -> &'static [Topic] {
    let has_thumbs = services.settings.is_on(Setting::TouchButtons);
    match services.hand() {
        Hand::Keys | Hand::Mouse => &[Topic::Keys, Topic::Mouse, Topic::Terms],
        Hand::Pad => &[Topic::Keys, Topic::Terms],
        Hand::Finger if has_thumbs => &[Topic::Thumbs, Topic::Gestures, Topic::Terms],
        Hand::Finger => &[Topic::Gestures, Topic::Terms],
    }
}

pub fn open(_: &mut Services) -> Box<dyn Screen> {
    Box::new(Help::default())
}

impl Screen for Help {
    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        let Input::Pressed(press) = input else {
            return Command::Pass;
        };
        match (press.nav, press.nav.and_then(Nav::across)) {
            (Some(Nav::Confirm), _) => Command::Back,
            (_, Some(step)) => {
                self.page = cycle(self.page, step, pages(services).len());
                services.events.push(AppEvent::MenuMoved);
                Command::Done
            }
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        let heading = services.words().line(Phrase::HowToPlay);
        let (mut page, beside) = Page::open_list(frame, Hue::Green, heading);
        let pages = pages(services);
        match pages[self.page % pages.len()] {
            Topic::Terms => draw_terms(&mut page, beside),
            topic => draw_controls(&mut page, beside, topic, services),
        }
        let mut prompts = Prompts::new(services);
        prompts.other_page(pages[cycle(self.page, 1, pages.len())].name());
        page.footer(&prompts.back(Phrase::HintBack).hints);
    }
}

fn draw_terms(page: &mut Page<'_, '_>, beside: Rect) {
    let area = if page.is_wide { beside } else { page.body };
    let step = (area.height / TERMS.len() as i32).min(2 * NOTE_HEIGHT);
    for ((term, meaning), row) in TERMS.into_iter().zip(0..) {
        let place = area
            .with_height(LINE_HEIGHT + NOTE_HEIGHT)
            .moved(0, row * step);
        page.pen.say(place.x, place.y, CHOSEN, term);
        let meaning = page.pen.words().get(meaning);
        page.pen
            .paragraph(place.split_at(LINE_HEIGHT + 1).1, VALUE, meaning);
    }
}

fn draw_controls(page: &mut Page<'_, '_>, beside: Rect, topic: Topic, services: &Services) {
    let (words, hand) = (services.words(), services.hand());
    let mut count = 0;
    topic.for_controls(services, |_, _| count += 1);
    let mut rest = page.body;
    if page.is_wide || rest.height >= PIECES_HEIGHT + 2 * NOTE_HEIGHT + count * (LINE_HEIGHT + 2) {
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
    let step = (list.height / count.max(1)).min(WIDEST_STEP);
    let (middle, mut y) = (list.middle_x(), list.y + (step - 11) / 2);
    topic.for_controls(services, |what, how| {
        page.pen.text(middle - 22, y, LABEL.right(), &what);
        page.pen
            .text(middle - 10, y, CHOSEN, &how.cut(list.width / 2 + 10));
        y += step;
    });
    if hand == Hand::Pad {
        draw_pad(&mut page.pen.at(list.right() - 2 * PAD_BUTTON, list.middle_y()));
    }
    let note = match hand {
        Hand::Finger
            if services.policy.has_menus && !services.settings.is_on(Setting::TouchButtons) =>
        {
            Phrase::HelpNoteTouch
        }
        Hand::Finger | Hand::Pad => Phrase::HelpNoteHold,
        Hand::Keys | Hand::Mouse => Phrase::HelpNote,
    };
    page.note(rest, LABEL, words.get(note));
}

impl Topic {
    fn name(self) -> Phrase {
        match self {
            Self::Keys => Phrase::HintKeys,
            Self::Mouse => Phrase::HintMouse,
            Self::Gestures => Phrase::HintGestures,
            Self::Thumbs => Phrase::HintButtons,
            Self::Terms => Phrase::HintWords,
        }
    }

    /// Tells of each action, and how it is done. One that a pad has no button for is left out.
    fn for_controls(self, services: &Services, mut tell: impl FnMut(&str, Line)) {
        let (words, on_pad) = (services.words(), services.hand() == Hand::Pad);
        if let Self::Mouse | Self::Gestures = self {
            for (what, by_finger, by_mouse) in GESTURES {
                let how = if let Self::Mouse = self {
                    by_mouse
                } else {
                    by_finger
                };
                tell(words.get(what), words.line(how));
            }
            return;
        }
        for (setting, control) in Setting::controls(Panel::Desktop) {
            let keys = services.settings.keys(setting);
            let how = match self {
                Self::Thumbs => control.action.and_then(thumb_icon).map(|it| Line::of(&it)),
                _ if on_pad && !keys.iter().any(|key| key.is_at_hand(true)) => None,
                _ => Some(words.caps(keys, on_pad)),
            };
            if let Some(how) = how {
                tell(words.setting(setting), how);
            }
        }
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
