//! Buttons on the screen, for a finger or the mouse.

use super::frame::{Buttons, Label};
use super::pen::{CHOSEN, Pen, VALUE, width_of};
use super::theme::Tone;
use crate::input::{Action, Key, Nav};
use crate::locale::{Line, Phrase, Words};
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::ui::screen::{KEYS_KEY, Screen, TAKE_OVER_KEYS};
use crate::ui::{Command, Target, Ui};

// In font pixels.
pub const HEIGHT: i32 = 20;
const NARROWEST: i32 = 30;
const PADDING: i32 = 6;

/// What a screen needs a key for, beyond its menu.
pub fn of_screen(ui: &Ui) -> Buttons {
    let icon = |icon, target| Some((Label::Icon(icon), target));
    let word = |phrase, target| Some((Label::Word(phrase), target));
    let back = word(Phrase::HintBack, Target::nav(Nav::Back));
    let mut buttons = Buttons::default();
    let wanted: &[_] = match &ui.page.screen {
        Screen::Play(play) if !play.is_paused() => {
            let offer = |symbol, action: Action| {
                let works = action.works_in(play.round.game().rules());
                icon(symbol, Target::action(action)).filter(|_| works)
            };
            &[
                offer('←', Action::Undo),
                offer('→', Action::Redo),
                offer('?', Action::Hint),
                offer('‖', Action::Pause).filter(|_| ui.policy.has_menus),
            ]
        }
        Screen::Results(results) if results.typing.is_some() => {
            &[word(Phrase::HintSkip, Target::key(Key::Escape))]
        }
        Screen::Results(results) if results.table.is_some() => {
            &[word(results.other_page(), Target::nav(Nav::Right))]
        }
        Screen::Scores(_) => &[
            icon('←', Target::nav(Nav::Left)),
            back,
            icon('→', Target::nav(Nav::Right)),
        ],
        Screen::Settings(screen) if screen.capture.is_some() => {
            &[word(Phrase::HintCancel, Target::key(Key::Escape))]
        }
        Screen::Settings(_) => &[
            word(Phrase::HintReset, Target::key(Key::Delete))
                .filter(|_| matches!(ui.page.menu.selected(), Some(Command::Setting(_)))),
            back,
        ],
        Screen::Viewer(viewer) => &[
            icon('-', Target::nav(Nav::Down)),
            icon('+', Target::nav(Nav::Up)),
            icon(
                if viewer.is_running() { '‖' } else { '▶' },
                Target::nav(Nav::Confirm),
            ),
            icon('×', Target::nav(Nav::Back)),
            word(Phrase::HintTakeOver, Target::key(TAKE_OVER_KEYS[0]))
                .filter(|_| viewer.offers_take_over(&ui.policy)),
        ],
        Screen::Join(_) => &[
            word(Phrase::HintKeys, Target::key(KEYS_KEY)).filter(|_| ui.policy.has_menus),
            back,
        ],
        Screen::Help | Screen::Demo(_) => &[back],
        Screen::Title | Screen::Play(_) | Screen::Results(_) | Screen::Attract(_) => &[],
    };
    buttons[..wanted.len()].copy_from_slice(wanted);
    buttons
}

fn text(words: &Words, label: Label) -> Line {
    match label {
        Label::Icon(icon) => Line::of(&icon),
        Label::Word(phrase) => Line::of(&words.get(phrase)),
    }
}

/// It takes touches on all of `place`, and shows a gap to its neighbours. Its label is as large as
/// looks right in it.
pub fn draw(pen: &mut Pen<'_, '_>, place: Rect, label: Label, target: Target) {
    let is_lit = pen.frame.pointed_at == Some(target);
    pen.frame.target(pen.in_px(place), target);
    pen.fill(
        place.inset(1),
        if is_lit { Tone::Accent } else { Tone::Frame },
    );
    pen.fill(place.inset(2), Tone::Highlight);
    let text = text(pen.words(), label).cut(place.width - 5);
    let size = (place.height / (GLYPH_HEIGHT + 5))
        .min((place.width - PADDING) / width_of(&text).max(1))
        .max(1);
    let middle = place.centred(0, GLYPH_HEIGHT * size);
    let ink = if is_lit { CHOSEN } else { VALUE };
    pen.text(middle.x, middle.y, ink.centred().times(size), &text);
}

/// The frame's buttons, in as many lines as `area` needs for them from its foot up. Returns the
/// height that they take.
pub fn draw_all(pen: &mut Pen<'_, '_>, area: Rect) -> i32 {
    let (all, words) = (pen.frame.buttons.unwrap_or_default(), pen.words());
    let width = |&(label, _): &(Label, Target)| {
        (width_of(&text(words, label)) + 2 * PADDING)
            .max(NARROWEST)
            .min(area.width)
    };
    let mut rest = all.iter().flatten();
    let mut height = 0;
    while rest.clone().next().is_some() {
        height += HEIGHT;
        let mut line_width = 0;
        let fitting = rest.clone().take_while(|button| {
            let fits = line_width + width(button) <= area.width;
            line_width += if fits { width(button) } else { 0 };
            fits
        });
        let count = fitting.count();
        let mut x = area.centred(line_width, 0).x;
        for button @ &(label, target) in rest.by_ref().take(count) {
            draw(
                pen,
                Rect::new(x, area.bottom() - height, width(button), HEIGHT),
                label,
                target,
            );
            x += width(button);
        }
    }
    height
}
