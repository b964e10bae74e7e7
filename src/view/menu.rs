//! Draws any menu: its rows, their values, its cursor and what a tap on each means.

use super::frame::Frame;
use super::pen::{ALARM, CHOSEN, LABEL, Pen, VALUE, width_of};
use super::theme::Tone;
use crate::config::{Setting, Value};
use crate::game::{Amount, Limits};
use crate::locale::{Line, Phrase, Words};
use crate::raster::{ADVANCE, GLYPH_HEIGHT, Rect, times_in};
use crate::ui::{Command, Dial, Menu, Row, Target};

// In font pixels.
const LABEL_INDENT: i32 = 13;
const NARROWEST_STEP: i32 = 10;
/// A twelfth of the screen's short side: 7 mm on a 7-inch screen.
const FINGER_STEP: i32 = 20;
const ROOMY_STEP: i32 = 11;
const WIDEST_STEP: i32 = 20;
const DIAL_MARGIN: i32 = 3;
const CAPS_WIDTH: i32 = 119;

/// Draws a row where it stands, knowing whether it is selected. Returns the width of its dial.
pub type DrawRow<'a> = &'a mut dyn FnMut(&mut Pen<'_, '_>, &Row, Rect, bool) -> Option<i32>;

pub fn least_step(frame: &Frame<'_>) -> i32 {
    if frame.has_touch {
        FINGER_STEP
    } else {
        NARROWEST_STEP
    }
}

/// Draws the rows that fit in `area`, and a scroll bar if that is not all.
pub fn for_rows(pen: &mut Pen<'_, '_>, menu: &Menu, area: Rect, step: i32, draw: DrawRow<'_>) {
    let visible = menu.visible(times_in(area.height, step) as usize);
    let top = area.y - (step - GLYPH_HEIGHT) / 2;
    for (row, number) in menu.rows()[visible.clone()].iter().zip(0..) {
        let whole = Rect::new(area.x, top + number * step, area.width, step);
        let (command, shown) = (row.command, visible.len());
        pen.target(whole, Target::Row { command, shown });
        if pen.frame.has_touch && step > ROOMY_STEP + 2 {
            pen.fill(whole.centred(whole.width, step - 2), Tone::Highlight);
        }
        let place = Rect::new(area.x, area.y + number * step, area.width, GLYPH_HEIGHT);
        let is_selected = menu.selected() == Some(row.command);
        if is_selected {
            draw_cursor(pen, place);
        }
        if let Some(width) = draw(pen, row, place, is_selected) {
            let half = width / 2 + DIAL_MARGIN;
            let up = Rect::new(whole.right() - half, whole.y, half, step);
            pen.target(up.moved(-half, 0), Target::Dial(command, -1));
            pen.target(up, Target::Dial(command, 1));
        }
    }
    if visible.len() < menu.rows().len() {
        let track = Rect::new(area.right() + 1, top, 2, visible.len() as i32 * step);
        let part = |rows: usize| times_in(track.height * rows as i32, menu.rows().len() as i32);
        let height = part(visible.end) - part(visible.start);
        pen.fill(track, Tone::Highlight);
        pen.fill(
            track.with_height(height).moved(0, part(visible.start)),
            Tone::Dim,
        );
    }
}

/// In the middle of `room`, half as large again if there is room for that.
pub fn fill(pen: &mut Pen<'_, '_>, menu: &Menu, room: Rect, width: i32) {
    let (count, room_px) = (menu.rows().len().max(1) as i32, pen.in_px(room));
    let larger = pen.scale * 3 / 2;
    let least_px = least_step(pen.frame) * pen.scale;
    let fits_larger = room_px.width >= width * larger
        && room_px.height >= count * least_px.max(ROOMY_STEP * larger);
    let scale = if fits_larger { larger } else { pen.scale };
    let pen = &mut Pen::new(pen.frame, (room_px.middle_x(), room_px.middle_y()), scale);
    let height = times_in(room_px.height, scale);
    let least = NARROWEST_STEP.max(times_in(least_px, scale));
    let step = times_in(height, count).min(WIDEST_STEP).max(least);
    let area = Rect::new(0, 0, 0, 0).centred(width, height.min(count * step));
    draw(pen, menu, area.moved(0, (step - GLYPH_HEIGHT) / 2), step);
}

pub fn draw(pen: &mut Pen<'_, '_>, menu: &Menu, area: Rect, step: i32) {
    for_rows(
        pen,
        menu,
        area,
        step,
        &mut |pen, row, place, is_selected| {
            draw_label(pen, row, place, is_selected);
            draw_dial(pen, row, place, is_selected, false)
        },
    );
}

pub fn draw_bar(pen: &mut Pen<'_, '_>, place: Rect) {
    pen.fill(
        place.centred(place.width, GLYPH_HEIGHT + 4),
        Tone::Highlight,
    );
}

fn draw_cursor(pen: &mut Pen<'_, '_>, place: Rect) {
    draw_bar(pen, place);
    let square = Rect::new(place.x + 2, place.y, GLYPH_HEIGHT, GLYPH_HEIGHT);
    pen.frame.block(pen.in_px(square), pen.frame.theme.accent);
}

pub fn draw_label(pen: &mut Pen<'_, '_>, row: &Row, place: Rect, is_selected: bool) {
    let ink = if is_selected { CHOSEN } else { VALUE };
    let mut text = Line::EMPTY;
    if let Command::Setting(setting) = row.command
        && let Some((seat, _)) = setting.of_player()
    {
        text = pen.words().numbered(Phrase::ShortPlayerN, seat as u32 + 1);
        text.push(&' ');
    }
    text.push(&label(pen.words(), row.command));
    pen.text(place.x + LABEL_INDENT, place.y, ink, &text);
}

pub fn draw_dial(
    pen: &mut Pen<'_, '_>,
    row: &Row,
    place: Rect,
    is_selected: bool,
    has_pad: bool,
) -> Option<i32> {
    let words = pen.words();
    let right = place.right() - DIAL_MARGIN;
    let text = match row.dial.as_ref()? {
        Dial::Variant(number) => words.numbered(Phrase::StyleN, *number as u32),
        Dial::Level(level) => words.numbered(Phrase::LevelN, *level),
        Dial::Goal(0) => words.line(Phrase::Endless),
        Dial::Goal(lines) => words.numbered(Phrase::NLines, *lines),
        Dial::Rival(None) => words.line(Phrase::Friend),
        Dial::Rival(Some(level)) => words.numbered(Phrase::BotN, level.number()),
        Dial::Save(mode) => words.line(Phrase::of_mode(*mode)),
        Dial::Language(_) => words.line(Phrase::LanguageName),
        Dial::Setting(Value::Keys(keys)) => {
            let caps = words.caps(keys, has_pad);
            let ink = match is_selected {
                _ if caps.as_str() == words.get(Phrase::NoKey) => ALARM,
                true => CHOSEN,
                false => LABEL,
            };
            pen.text(right - ADVANCE, place.y, ink.right(), &caps.cut(CAPS_WIDTH));
            return None;
        }
        Dial::Setting(value) => setting_value(words, row.command, value),
    };
    // A finger cannot hover to find the arrows.
    if is_selected || pen.frame.has_touch {
        let ink = if is_selected { CHOSEN } else { LABEL };
        pen.text(right, place.y, ink.right(), &format_args!("←{text}→"));
    } else {
        pen.text(right - ADVANCE, place.y, LABEL.right(), &text);
    }
    Some(width_of(&text) + 2 * ADVANCE)
}

fn setting_value(words: &Words, command: Command, value: &Value) -> Line {
    match (value, command) {
        (Value::Amount(Amount::Switch(true)), _) => words.line(Phrase::On),
        (Value::Amount(Amount::Switch(false)), _) => words.line(Phrase::Off),
        (Value::Text(name), Command::Setting(Setting::Theme)) => words.line(Phrase::of_theme(name)),
        (_, Command::Setting(Setting::Language)) => words.line(Phrase::LanguageName),
        (_, Command::Setting(setting)) => match setting.spec().kind.limits() {
            Some(Limits::Range { unit: "ms", .. }) => words.with(Phrase::NMilliseconds, &[value]),
            Some(Limits::Range { unit: "%", .. }) => words.with(Phrase::NPercent, &[value]),
            _ => Line::of(value),
        },
        _ => Line::of(value),
    }
}

fn label(words: &Words, command: Command) -> &str {
    words.get(match command {
        Command::Continue => Phrase::Continue,
        Command::Play(offer) if offer.is_endless => Phrase::Endless,
        Command::Play(offer) => Phrase::of_mode(offer.mode),
        Command::Scores => Phrase::HighScores,
        Command::Settings => Phrase::Settings,
        Command::Help => Phrase::Help,
        Command::Language => Phrase::Language,
        Command::Quit => Phrase::Quit,
        Command::Resume => Phrase::Resume,
        Command::Restart => Phrase::Restart,
        Command::End(_) => Phrase::EndGame,
        Command::Again => Phrase::PlayAgain,
        Command::Rematch => Phrase::Rematch,
        Command::PlayerSettings => Phrase::TwoPlayers,
        Command::Watch => Phrase::WatchReplay,
        Command::MainMenu => Phrase::MainMenu,
        Command::TryHandling => Phrase::TryIt,
        Command::Setting(setting) => return words.setting(setting),
        Command::Place(_)
        | Command::Speak(_)
        | Command::Match(_)
        | Command::Joined
        | Command::EndRound
        | Command::NextRound
        | Command::Pause
        | Command::Back
        | Command::Demo(_)
        | Command::TakeOver
        | Command::Attract => return "",
    })
}
