//! Which controls to advertise, and what to call them. Only those that work are ever named.

use super::buttons;
use super::frame::Frame;
use super::layout::Layout;
use super::pen::{HINT_GAP, HINT_SPACING, Hint, LABEL, LINE_HEIGHT, VALUE, width_of};
use crate::config::{Panel, Setting};
use crate::game::{Button, Rules};
use crate::input::{Action, Key, Station};
use crate::locale::{Cap, Line, Phrase, Words};
use crate::raster::{ADVANCE, Rect};
use crate::storage::Choice;
use crate::ui::Ui;

/// In font pixels.
const FOOTER_WIDTH: i32 = 236;
/// The room under the next pieces.
const FOOT_HEIGHT: i32 = 70;

/// Each hint of play, with the actions whose keys it names.
const PLAY_HINTS: [(&[Action], Phrase); 11] = [
    (
        &[Action::Play(Button::Left), Action::Play(Button::Right)],
        Phrase::HintMove,
    ),
    (
        &[Action::Play(Button::Cw), Action::Play(Button::Ccw)],
        Phrase::HintTurn,
    ),
    (&[Action::Play(Button::Down)], Phrase::HintDown),
    (&[Action::Play(Button::Drop)], Phrase::HintDrop),
    (&[Action::Play(Button::Hold)], Phrase::HintHold),
    (&[Action::Undo], Phrase::HintUndo),
    (&[Action::Redo], Phrase::HintRedo),
    (&[Action::Hint], Phrase::HintHint),
    (&[Action::Pause], Phrase::HintPause),
    (&[Action::Restart], Phrase::HintRetry),
    (&[Action::Play(Button::Flip)], Phrase::HintFlip),
];

fn first_key(ui: &Ui, setting: Setting, station: Option<Station>) -> Option<Key> {
    let mut keys = ui.settings.keys(setting).iter().copied();
    keys.find(|key| match station {
        Some(Station::Pad(_)) => key.is_on_pad() || key.is_arrow(),
        _ => ui.has_pad() || !key.is_on_pad(),
    })
}

/// A desktop's key by its cap, and a cabinet's control by its place. `button` names a numbered one.
fn name(
    ui: &Ui,
    words: &Words,
    setting: Setting,
    station: Option<Station>,
    button: Phrase,
) -> Option<Line> {
    let key = first_key(ui, setting, station)?;
    let numbered = |number: u8| words.with(button, &[&number]);
    Some(match setting {
        Setting::StickLeft => Line::of(&Cap(Key::Left)),
        Setting::StickRight => Line::of(&Cap(Key::Right)),
        Setting::StickDown => Line::of(&Cap(Key::Down)),
        Setting::StickUp => Line::of(&Cap(Key::Up)),
        Setting::Button1 => numbered(1),
        Setting::Button2 => numbered(2),
        Setting::Button3 => numbered(3),
        Setting::Button4 => numbered(4),
        Setting::Button5 => numbered(5),
        Setting::Button6 => numbered(6),
        Setting::ButtonStart => Line::of(&words.get(Phrase::Start)),
        _ => words.cap(key),
    })
}

fn gesture_for(action: Action) -> Option<Phrase> {
    match action {
        Action::Play(Button::Left) => Some(Phrase::Drag),
        Action::Play(Button::Cw) => Some(Phrase::Tap),
        Action::Play(Button::Drop) => Some(Phrase::Flick),
        _ => None,
    }
}

/// The control at a `station` of a match, or with none that of a player alone.
pub fn name_for(
    ui: &Ui,
    words: &Words,
    action: Action,
    station: Option<Station>,
    button: Phrase,
) -> Option<Line> {
    if ui.pointers.is_in_use && station.is_none() {
        return Some(Line::of(&words.get(gesture_for(action)?)));
    }
    if action == Action::Pause && ui.policy.panel == Panel::Desktop {
        return Some(words.cap(Key::Escape));
    }
    // A cabinet's two sides have the same names.
    let (panel, side) = match (ui.policy.panel, station) {
        (Panel::Desktop, Some(Station::Keys(side))) => (Panel::Halves, side),
        (panel, _) => (panel, 0),
    };
    Setting::controls(panel)
        .filter(|(_, control)| control.action == Some(action) && usize::from(control.side) == side)
        .find_map(|(setting, _)| name(ui, words, setting, station, button))
}

pub fn confirm_key(ui: &Ui, words: &Words) -> Line {
    let on_cabinet = |setting| name(ui, words, setting, None, Phrase::ButtonN);
    match ui.policy.panel {
        Panel::Desktop | Panel::Halves => words.cap(Key::Enter),
        Panel::Cabinet => on_cabinet(Setting::Button1)
            .or_else(|| on_cabinet(Setting::ButtonStart))
            .unwrap_or_default(),
    }
}

/// The controls of a game under these rules, each with its verb, in up to `width` font pixels.
pub fn of_play(
    ui: &Ui,
    words: &Words,
    rules: &Rules,
    station: Option<Station>,
    button: Phrase,
    width: i32,
) -> [Option<(Line, Phrase)>; PLAY_HINTS.len()] {
    PLAY_HINTS.map(|(actions, verb)| {
        let working = actions.iter().filter(|action| action.works_in(rules));
        let mut names = working.filter_map(|&action| name_for(ui, words, action, station, button));
        let mut keys = names.next()?;
        // Two long names would read as one.
        if let Some(second) = names.next()
            && !second.as_str().contains(' ')
            && width_of(&format_args!("{keys} {second} {}", words.get(verb))) <= width
        {
            keys.push(&format_args!(" {second}"));
        }
        Some((keys, verb))
    })
}

/// The hints for whatever the player has not used yet.
pub fn draw_unused(frame: &mut Frame<'_>, layout: &Layout, ui: &Ui, rules: &Rules) {
    let width = if layout.is_tall {
        FOOTER_WIDTH / 3
    } else {
        layout.right.width / layout.scale
    };
    let controls = of_play(ui, frame.words, rules, None, Phrase::ShortButtonN, width);
    let is_known = |&action: &Action| ui.storage.choices().has(Choice::Knows(action));
    let hints: [_; PLAY_HINTS.len()] = core::array::from_fn(|index| {
        let (keys, verb) = controls[index].as_ref()?;
        (!PLAY_HINTS[index].0.iter().any(is_known)).then_some((keys as _, *verb))
    });
    // The buttons for the thumbs speak for themselves.
    let is_plain = ui.pointers.is_in_use && ui.settings.is_on(Setting::TouchButtons);
    draw_foot(frame, layout, if is_plain { &[] } else { &hints });
}

/// The hints name keys, so for a finger or the mouse there are only the buttons.
pub fn draw_hints(frame: &mut Frame<'_>, layout: &Layout, hints: &[Option<Hint<'_>>]) {
    let has_keys = frame.buttons.is_none();
    draw_foot(frame, layout, if has_keys { hints } else { &[] });
}

/// The buttons and hints, at the foot of the right panel or in two lines under the board.
fn draw_foot(frame: &mut Frame<'_>, layout: &Layout, hints: &[Option<Hint<'_>>]) {
    let mut hints = hints.iter().flatten().copied();
    if !layout.is_tall {
        let mut pen = layout.fine_pen(
            frame,
            layout.right.x,
            layout.right.bottom() - layout.cell_px,
        );
        let room = Rect::new(0, 0, layout.right.width / pen.scale, 0);
        let taken = buttons::draw_all(&mut pen, room);
        let mut pen = pen.at(0, -taken - taken.signum(), 1);
        let room = (pen.frame.bounds.width - pen.origin.0) / pen.scale;
        // Where one is too long for its line, each takes two.
        let is_narrow = hints.clone().any(|hint| pen.hint_width(hint) > room);
        let step = if is_narrow { 2 } else { 1 } * LINE_HEIGHT;
        // The rest come up as the first are used.
        let hints = hints.take(((FOOT_HEIGHT - taken) / step) as usize);
        let mut y = 2 - hints.clone().count() as i32 * step;
        for (keys, verb) in hints {
            pen.text(0, y, VALUE, keys);
            if is_narrow {
                pen.say(ADVANCE, y + LINE_HEIGHT, LABEL, verb);
            } else {
                pen.say(width_of(keys) + HINT_GAP, y, LABEL, verb);
            }
            y += step;
        }
        return;
    }
    let mut pen = layout.footer(frame);
    let room = Rect::new(-FOOTER_WIDTH / 2, -3, FOOTER_WIDTH, buttons::HEIGHT);
    let lines: &[_] = match buttons::draw_all(&mut pen, room) {
        0 => &[0, LINE_HEIGHT],
        _ => &[2 * LINE_HEIGHT],
    };
    for &y in lines {
        let mut width = -HINT_SPACING;
        let fitting = hints.clone().take_while(|&hint| {
            width += pen.hint_width(hint) + HINT_SPACING;
            width <= FOOTER_WIDTH
        });
        let count = fitting.count();
        pen.hints(0, y, hints.clone().take(count));
        hints.by_ref().take(count).for_each(drop);
    }
}
