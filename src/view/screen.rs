//! The picture of whichever screen is up.

use super::frame::Frame;
use super::layout::page_scale;
use super::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen};
use super::theme::Tone;
use super::{attract, buttons, pages, play};
use crate::locale::{Line, Phrase};
use crate::raster::{Rect, line_count, wrap};
use crate::ui::screen::Screen;
use crate::ui::{NOTICE_TICKS, Trouble, Ui};

/// A notice that is longer than this is cut.
const NOTICE_LINES: i32 = 3;

pub fn draw(frame: &mut Frame<'_>, ui: &Ui) {
    frame.buttons = ui.pointers.is_in_use.then(|| buttons::of_screen(ui));
    frame.pointed_at = ui.pointers.over;
    frame.has_touch = ui.pointers.has_touch;
    match &ui.page.screen {
        Screen::Title => pages::title(frame, ui),
        Screen::Join(join) => pages::join(frame, ui, join),
        Screen::Play(game) => play::draw_play(frame, ui, game),
        Screen::Results(results) if results.shows_board() => {
            play::draw_last_look(frame, ui, results)
        }
        Screen::Results(results) => pages::results(frame, ui, results),
        Screen::Scores(list) => pages::scores(frame, ui, list),
        Screen::Settings(screen) => pages::settings(frame, ui, screen),
        Screen::Help => pages::help(frame, ui),
        Screen::Viewer(viewer) => play::draw_viewer(frame, ui, viewer),
        Screen::Demo(demo) => play::draw_demo(frame, ui, demo),
        Screen::Attract(cycle) => attract::draw(frame, ui, cycle),
    }
    draw_status_line(frame, ui);
}

/// Every screen leaves its last line free for this, so that it covers nothing.
fn draw_status_line(frame: &mut Frame<'_>, ui: &Ui) {
    let bounds = frame.bounds;
    let scale = page_scale(bounds);
    let width = bounds.width / scale;
    let origin = (0, bounds.height - (LINE_HEIGHT - 1) * scale);
    let mut pen = Pen::new(frame, origin, scale);
    let text = match ui.notice.showing() {
        Some(Trouble::Failure(phrase)) => pen.words().line(*phrase),
        Some(Trouble::Damaged(name)) => pen.words().with(Phrase::Damaged, &[name]),
        Some(Trouble::Refused(warning)) => Line::of(warning),
        None if ui.is_muted => return pen.say(2, 0, LABEL, Phrase::Muted),
        None => return,
    };
    let text = text.as_str();
    // A long one is shown a line at a time.
    let lines = line_count(text, width - 4).clamp(1, NOTICE_LINES) as u32;
    let number = pen.frame.beat(ui.notice.age_ticks(), NOTICE_TICKS / lines);
    let line = wrap(text, width - 4).nth(number as usize).unwrap_or("");
    pen.fill(Rect::new(0, 0, width + 1, LINE_HEIGHT), Tone::Highlight);
    pen.text(width / 2, 0, CHOSEN.centred(), &line);
}
