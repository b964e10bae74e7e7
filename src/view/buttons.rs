//! Buttons on the screen, for a finger or the mouse.

use super::frame::{Buttons, Label};
use super::pen::{CHOSEN, Pen, VALUE, size_for_line, width_of};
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

const OF_PLAY: [(char, Action); 4] = [
    ('←', Action::Undo),
    ('→', Action::Redo),
    ('?', Action::Hint),
    ('‖', Action::Pause),
];

/// What a screen needs a key for, beyond its menu.
pub fn of_screen(ui: &Ui) -> Buttons {
    let mut buttons = Buttons::new();
    match &ui.page.screen {
        Screen::Play(play) if !play.is_paused() => {
            for &(icon, action) in &OF_PLAY {
                let is_offered = action != Action::Pause || ui.policy.has_menus;
                if is_offered && action.works_in(play.round.game().rules()) {
                    buttons.add(Label::Icon(icon), Target::action(action));
                }
            }
        }
        Screen::Results(results) if results.typing.is_some() => {
            buttons.word(Phrase::HintSkip, Key::Escape)
        }
        Screen::Results(results) if results.table.is_some() => {
            buttons.add(Label::Word(results.other_page()), Target::nav(Nav::Right));
        }
        Screen::Scores(_) => {
            buttons.icon('←', Nav::Left);
            buttons.back();
            buttons.icon('→', Nav::Right);
        }
        Screen::Settings(screen) if screen.capture.is_some() => {
            buttons.word(Phrase::HintCancel, Key::Escape)
        }
        Screen::Settings(_) => {
            if let Some(Command::Setting(_)) = ui.page.menu.selected() {
                buttons.word(Phrase::HintReset, Key::Delete);
            }
            buttons.back();
        }
        Screen::Viewer(viewer) => {
            buttons.icon('-', Nav::Down);
            buttons.icon('+', Nav::Up);
            buttons.icon(if viewer.is_running() { '‖' } else { '▶' }, Nav::Confirm);
            buttons.icon('×', Nav::Back);
            if viewer.offers_take_over(&ui.policy) {
                buttons.word(Phrase::HintTakeOver, TAKE_OVER_KEYS[0]);
            }
        }
        Screen::Join(_) => {
            if ui.policy.has_menus {
                buttons.word(Phrase::HintKeys, KEYS_KEY);
            }
            buttons.back();
        }
        Screen::Help | Screen::Demo(_) => buttons.back(),
        Screen::Title | Screen::Play(_) | Screen::Results(_) | Screen::Attract(_) => {}
    }
    buttons
}

impl Buttons {
    fn icon(&mut self, icon: char, nav: Nav) {
        self.add(Label::Icon(icon), Target::nav(nav));
    }

    fn word(&mut self, word: Phrase, key: Key) {
        self.add(Label::Word(word), Target::key(key));
    }

    fn back(&mut self) {
        self.add(Label::Word(Phrase::HintBack), Target::nav(Nav::Back));
    }
}

fn text(words: &Words, label: Label) -> Line {
    match label {
        Label::Icon(icon) => Line::of(&icon),
        Label::Word(phrase) => words.line(phrase),
    }
}

/// It takes touches on all of `place`, and shows a gap to its neighbours. Its label is as large as
/// looks right in it.
pub fn draw(pen: &mut Pen<'_, '_>, place: Rect, label: Label, target: Target) {
    let is_lit = pen.frame.pointed_at == Some(target);
    pen.target(place, target);
    pen.fill(
        place.inset(1),
        if is_lit { Tone::Accent } else { Tone::Frame },
    );
    pen.fill(place.inset(2), Tone::Highlight);
    let text = text(pen.words(), label).cut(place.width - 5);
    let size = size_for_line(
        &text,
        place.width - PADDING,
        place.height / (GLYPH_HEIGHT + 5),
    );
    let middle = place.centred(0, GLYPH_HEIGHT * size);
    let ink = if is_lit { CHOSEN } else { VALUE };
    pen.text(middle.x, middle.y, ink.centred().times(size), &text);
}

/// The frame's buttons, in as many lines as `area` needs for them from its foot up. Returns the
/// height that they take.
pub fn draw_all(pen: &mut Pen<'_, '_>, area: Rect) -> i32 {
    let Some(all) = pen.frame.buttons else {
        return 0;
    };
    let words = pen.words();
    let width_for = |label| {
        let wanted = width_of(&text(words, label)) + 2 * PADDING;
        wanted.max(NARROWEST).min(area.width)
    };
    let mut rest = all.as_slice();
    let mut height = 0;
    while !rest.is_empty() {
        height += HEIGHT;
        let (mut count, mut line_width) = (0, 0);
        while let Some(&(label, _)) = rest.get(count)
            && line_width + width_for(label) <= area.width
        {
            line_width += width_for(label);
            count += 1;
        }
        let mut place = Rect::new(
            area.x + (area.width - line_width) / 2,
            area.bottom() - height,
            0,
            HEIGHT,
        );
        let (line, after) = rest.split_at(count);
        for &(label, target) in line {
            place.width = width_for(label);
            draw(pen, place, label, target);
            place.x += place.width;
        }
        rest = after;
    }
    height
}
