//! The attract cycle: the name and a prompt, around a game or a top ten. Nothing bright in it stays
//! in one place, for fear of burn-in.

use super::{Attract, Slide};
use crate::config::Setting;
use crate::game::{Mode, Rules, seconds};
use crate::locale::{Line, Phrase};
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::storage::Table;
use crate::ui::{Controls, Services};
use crate::view::backdrop::{self, orbit};
use crate::view::hints::{self, Hints};
use crate::view::layout::{PAGE, page_scale, rim};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen, VALUE};
use crate::view::top_ten::{draw_top_tens, table_name};
use crate::view::{Frame, Tone, logo, page};

/// The prompt changes colour for the last beat of each blink.
const BEAT_TICKS: u32 = 30;
const BEATS_PER_BLINK: u32 = 3;
const TIP_TICKS: u32 = seconds(3);

// In font pixels.
/// From this width the name and the prompt have a column of their own.
const WIDE: i32 = 420;
const COLUMN_WIDTH: i32 = 180;
/// From this height there is room for the logo above the game.
const TALL: i32 = 400;
const NAME_HEIGHT: i32 = 28;
const LOGO_BLOCK: i32 = 6;
const PROMPT_HEIGHT: i32 = 32;
const TIP_HEIGHT: i32 = 12;
/// At the sides of the screen, for the orbit to move in.
const MARGIN: i32 = 4;

/// In font pixels.
struct Parts {
    name: Rect,
    show: Rect,
    prompt: Rect,
}

impl Parts {
    /// Every other game, the name and the show change places.
    fn new(screen: Rect, is_swapped: bool) -> Self {
        if screen.width >= WIDE {
            let show_width = screen.width - COLUMN_WIDTH - 2 * LINE_HEIGHT;
            let (column_x, show_x) = match is_swapped {
                false => (2 * LINE_HEIGHT, screen.width - show_width),
                true => (show_width, 0),
            };
            let column = Rect::new(
                screen.x + column_x,
                screen.y + screen.height / 2 - 106,
                COLUMN_WIDTH,
                118,
            );
            return Self {
                name: column,
                show: Rect::new(
                    screen.x + show_x,
                    screen.y + 3,
                    show_width,
                    screen.height - 6,
                ),
                prompt: column.moved(0, 136).with_height(80),
            };
        }
        let name_height = if screen.height >= TALL {
            logo::ROWS * LOGO_BLOCK + 22
        } else {
            NAME_HEIGHT
        };
        let (name_y, prompt_y, show_y) = match is_swapped && screen.height >= TALL {
            false => (0, screen.height - PROMPT_HEIGHT - 2, name_height),
            true => (screen.height - name_height, 6, PROMPT_HEIGHT),
        };
        let width = screen.width - 2 * MARGIN;
        let band = |y, height| screen.with_height(height).moved(0, y);
        let text_band = |y, height| band(y, height).centred(width, height);
        Self {
            name: text_band(name_y + 4, name_height - 4),
            show: band(show_y, screen.height - name_height - PROMPT_HEIGHT),
            prompt: text_band(prompt_y + 3, PROMPT_HEIGHT - 3),
        }
    }
}

pub(super) fn draw(frame: &mut Frame<'_>, services: &Services, attract: &Attract) {
    let bounds = frame.bounds;
    let scale = page_scale(bounds);
    let slide_number = 2 * attract.number + usize::from(matches!(attract.slide, Slide::Scores(_)));
    let (dx, dy) = orbit(slide_number);
    let screen = Rect::new(dx, dy, bounds.width / scale, bounds.height / scale);
    let parts = Parts::new(
        screen.centred(screen.width, screen.height - 2 * rim(bounds)),
        attract.number % 2 == 1,
    );
    let beat = match services.settings.is_on(Setting::Effects) {
        true => frame.beat(attract.age.ticks(), BEAT_TICKS),
        false => 0,
    };

    let pen = &mut Pen::new(frame, (0, 0), scale);
    let words_area = pen.in_px(parts.name.union(parts.prompt));
    match &attract.slide {
        Slide::Demo(demo) => {
            let mut arena = demo.arena(services);
            arena.playfield.shows_feedback = false;
            // Two boards take all the width that they are given, and must stay on screen in orbit.
            let margin = if demo.round().seats().len() > 1 { 8 } else { 0 };
            let show = parts
                .show
                .centred(parts.show.width - margin, parts.show.height);
            arena.draw(pen.frame, pen.in_px(show), words_area);
        }
        Slide::Scores(table) => {
            pen.frame.theme.set_hue(slide_number);
            let area = parts
                .show
                .centred(PAGE - 12, (parts.show.height - 16).min(PAGE + 40));
            backdrop::draw_for_pen(pen, &[pen.in_px(area), words_area]);
            draw_scores(pen, area, services, table);
        }
    }
    draw_name(pen, parts.name, services);
    draw_prompt(
        pen,
        parts.prompt,
        beat % BEATS_PER_BLINK < BEATS_PER_BLINK - 1,
    );
    draw_tip(pen, parts.prompt, services, attract);
}

fn draw_scores(pen: &mut Pen<'_, '_>, area: Rect, services: &Services, table: &Table) {
    pen.panel(area.inset(-2), Tone::Frame);
    let body = page::draw_heading(pen, area, services.words().line(Phrase::HighScores));
    let name = table_name(pen.words(), table, false);
    pen.text(area.middle_x(), body.y, CHOSEN.centred(), &name);
    draw_top_tens(
        pen,
        body.split_at(LINE_HEIGHT + 1).1,
        &services.storage,
        table,
        None,
    );
}

fn draw_name(pen: &mut Pen<'_, '_>, area: Rect, services: &Services) {
    let side = ((area.height - 2 * LINE_HEIGHT) / logo::ROWS).min(area.width / logo::COLUMNS);
    let line_y = if side >= LOGO_BLOCK {
        logo::draw(pen, area.with_height(side * logo::ROWS), &services.settings);
        side * logo::ROWS + 7
    } else {
        logo::draw_small(pen, area.with_height(2 * GLYPH_HEIGHT), &services.settings);
        17
    };
    let line = area.moved(0, line_y).with_height(2 * LINE_HEIGHT);
    match services.own_line(Setting::Message) {
        None => pen.paragraph(line, LABEL.centred(), pen.words().get(Phrase::Tagline)),
        Some(message) => pen.paragraph(line, VALUE.centred(), message),
    }
}

fn draw_prompt(pen: &mut Pen<'_, '_>, area: Rect, is_lit: bool) {
    let size = if area.height > PROMPT_HEIGHT { 3 } else { 2 };
    let ink = if is_lit { CHOSEN } else { VALUE };
    let phrase = if pen.frame.has_touch {
        Phrase::TouchToPlay
    } else {
        Phrase::PressAnyButton
    };
    let room = area.with_height(area.height - TIP_HEIGHT);
    pen.fitted(
        room,
        ink.centred().times(size),
        pen.words().loud(phrase).as_str(),
    );
}

/// How to play, a line at a time, at the foot of `area`.
fn draw_tip(pen: &mut Pen<'_, '_>, area: Rect, services: &Services, attract: &Attract) {
    let mode = match &attract.slide {
        Slide::Demo(demo) => demo.round().game().mode(),
        Slide::Scores(table) => table.mode,
    };
    let mut tips = Hints::new();
    if services.seats_two() && services.policy.modes.contains(&Mode::Versus) {
        let second_start = Line::of(&format_args!("{} 2", pen.words().get(Phrase::Start)));
        tips.add(second_start.as_str(), Phrase::TwoPlayers);
    }
    Controls::new(services, Phrase::ButtonN).add_all(&mut tips, Rules::of(mode), area.width);
    let tips = tips.as_slice();
    let (x, y) = (area.middle_x(), area.bottom() - TIP_HEIGHT);
    match pen.frame.beat(attract.age.ticks(), TIP_TICKS) as usize % (1 + tips.len()) {
        0 => pen.say(x, y, VALUE.centred(), Phrase::ShortAim),
        number => hints::draw_row(pen, x, y, &tips[number - 1..number]),
    }
}
