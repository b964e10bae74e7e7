//! The picture of whichever screen is up.

use super::frame::Frame;
use super::layout::{self, PAGE};
use super::pen::CHOSEN;
use super::theme::Tone;
use super::{attract, pages, play};
use crate::raster::Rect;
use crate::ui::screen::Screen;
use crate::ui::{Trouble, Ui};

pub fn draw(frame: &mut Frame<'_>, ui: &Ui) {
    match &ui.page.screen {
        Screen::Title => pages::title(frame, ui),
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
    if let Some(trouble) = ui.notice.showing() {
        draw_notice(frame, trouble);
    }
}

fn draw_notice(frame: &mut Frame<'_>, trouble: &Trouble) {
    let text = match trouble {
        Trouble::Failure(phrase) => frame.words.get(*phrase),
        Trouble::Warning(warning) => warning,
    };
    let mut pen = layout::page(frame, frame.bounds);
    let panel = Rect::new(2, PAGE - 36, PAGE - 4, 34);
    pen.panel(panel, Tone::Accent);
    pen.paragraph(panel.inset(4), CHOSEN.centred(), &text);
}
