//! The screens that show a game: play, its last look, a replay and the demo.

use super::frame::Frame;
use super::layout::{HEADER, Layout};
use super::menu;
use super::pages::verdict;
use super::panels::draw_keys;
use super::pen::{CHOSEN, Ink, LABEL, VALUE, width_of};
use super::playfield::Playfield;
use super::theme::Tone;
use crate::config::{Panel, Setting};
use crate::game::{TICKS_PER_SECOND, seconds};
use crate::locale::{Caps, Line, Phrase, Time};
use crate::play::Match;
use crate::raster::Rect;
use crate::storage::Table;
use crate::ui::screen::{Demo, Play, Results, Viewer};
use crate::ui::{Policy, Ui};

const MENU_STEP: i32 = 13;
/// Every change costs a blit, so the bar moves no more often than this.
const PROGRESS_STEPS: u64 = 200;
const IDLE_WARNING_TICKS: u32 = seconds(10);

/// A person's game, beside the best in its table.
fn playfield<'a>(ui: &'a Ui, round: &'a Match, table: Option<Table>) -> Playfield<'a> {
    let mut playfield = Playfield::new(round.first(), &ui.settings);
    playfield.best = table.and_then(|table| ui.storage.scores().top(&table).first());
    playfield.limit_ticks = ui.policy.time_limit_ticks;
    playfield
}

/// The player's keys, most needed first: a tall screen has room for six.
pub fn draw_play_keys(
    frame: &mut Frame<'_>,
    layout: &Layout,
    playfield: &Playfield<'_>,
    policy: &Policy,
) {
    let (rules, settings, words) = (playfield.game.rules(), playfield.settings, frame.words);
    let drops = rules.drop_points.is_some();
    let callout = playfield.callout(frame);
    let button = |number: u8| words.with(Phrase::ShortButtonN, &[&number]);
    let first = |setting| Caps(settings.keys(setting).get(..1).unwrap_or_default(), words);
    match policy.panel {
        Panel::Cabinet => draw_keys(
            frame,
            layout,
            callout,
            &[
                Some((&"← →", Phrase::HintMove)),
                Some((&"↓", Phrase::HintDown)),
                drops.then_some((&"↑", Phrase::HintDrop)),
                Some((&button(1), Phrase::HintTurn)),
                Some((&button(2), Phrase::HintBack)),
                rules.hold.then_some((&button(4), Phrase::HintHold)),
            ],
        ),
        Panel::Desktop => draw_keys(
            frame,
            layout,
            callout,
            &[
                Some((
                    &format_args!("{} {}", first(Setting::KeyLeft), first(Setting::KeyRight)),
                    Phrase::HintMove,
                )),
                Some((&first(Setting::KeyDown), Phrase::HintDown)),
                Some((&first(Setting::KeyCw), Phrase::HintTurn)),
                (!layout.tall).then_some((&first(Setting::KeyCcw), Phrase::HintBack)),
                drops.then_some((&first(Setting::KeyDrop), Phrase::HintDrop)),
                rules
                    .hold
                    .then_some((&first(Setting::KeyHold), Phrase::HintHold)),
                Some((&"Esc", Phrase::HintPause)),
                rules
                    .is_against_the_clock()
                    .then_some((&first(Setting::KeyRestart), Phrase::HintRetry)),
            ],
        ),
    }
}

pub fn draw_play(frame: &mut Frame<'_>, ui: &Ui, play: &Play) {
    let mut playfield = playfield(ui, &play.round, play.table);
    playfield.hidden = play.is_paused();
    playfield.is_running = play.is_running();
    let layout = playfield.draw(frame, frame.bounds);
    if play.is_paused() {
        return draw_pause(frame, &layout, ui);
    }
    draw_play_keys(frame, &layout, &playfield, &ui.policy);
    let idle_seconds = idle_warning(frame, ui);
    let mut pen = layout.overlay(frame);
    if let Some(count) = play.count() {
        pen.panel(Rect::new(-20, -22, 40, 44), Tone::Text);
        pen.text(0, -14, CHOSEN.centred().times(4), &count);
    } else if let Some(seconds) = idle_seconds {
        pen.panel(Rect::new(-45, -30, 90, 60), Tone::Accent);
        pen.shout(0, -23, VALUE.centred(), Phrase::StillThere);
        pen.text(0, -10, CHOSEN.centred().times(3), &seconds);
        pen.say(0, 17, LABEL.centred(), Phrase::PressAButton);
    }
}

/// The seconds that a game has left before it is taken for abandoned, once they are few.
fn idle_warning(frame: &mut Frame<'_>, ui: &Ui) -> Option<u32> {
    let left = ui.ticks_to_attract()?;
    let warning_ticks = IDLE_WARNING_TICKS.min(ui.policy.idle_ticks? / 2);
    if left > warning_ticks {
        frame.expires_in(left - warning_ticks);
        return None;
    }
    frame.beat(ui.idle_ticks, TICKS_PER_SECOND);
    Some(left.div_ceil(TICKS_PER_SECOND))
}

fn draw_pause(frame: &mut Frame<'_>, layout: &Layout, ui: &Ui) {
    draw_keys(
        frame,
        layout,
        None,
        &[
            Some((&"↑ ↓", Phrase::HintPick)),
            Some((&"Enter", Phrase::HintOk)),
            Some((&"Esc", Phrase::HintPlay)),
        ],
    );
    let mut pen = layout.overlay(frame);
    pen.panel(Rect::new(-45, -46, 90, 92), Tone::Text);
    pen.shout(0, -37, VALUE.centred().times(2), Phrase::Paused);
    menu::draw(
        &mut pen,
        &ui.page.menu,
        Rect::new(-38, -11, 76, 56),
        MENU_STEP,
    );
}

pub fn draw_last_look(frame: &mut Frame<'_>, ui: &Ui, results: &Results) {
    let layout = playfield(ui, &results.round, results.table).draw(frame, frame.bounds);
    let (phrase, tone) = verdict(results);
    let half = width_of(&frame.words.get(phrase)) + 6;
    let mut pen = layout.overlay(frame);
    pen.panel(Rect::new(-half, -14, 2 * half, 28), tone);
    pen.shout(0, -7, Ink::of(tone).centred().times(2), phrase);
}

pub fn draw_viewer(frame: &mut Frame<'_>, ui: &Ui, viewer: &Viewer) {
    let playfield = Playfield::new(viewer.round.first(), &ui.settings);
    let layout = playfield.draw(frame, frame.bounds);
    let callout = playfield.callout(frame);
    let toggle = if viewer.is_running() {
        Phrase::HintPause
    } else {
        Phrase::HintPlay
    };
    let step = if viewer.paused {
        Phrase::HintStep
    } else {
        Phrase::HintSeek
    };
    draw_keys(
        frame,
        &layout,
        callout,
        &[
            Some((&"Space", toggle)),
            Some((&"← →", step)),
            Some((&"↑ ↓", Phrase::HintSpeed)),
            (!layout.tall).then_some((&"PgUp", Phrase::HintLeapBack)),
            (!layout.tall).then_some((&"PgDn", Phrase::HintLeapOn)),
            Some((&"Esc", Phrase::HintBack)),
        ],
    );

    let now = viewer.round.ticks();
    let height = if layout.tall { 1 } else { 2 } * layout.scale;
    let bar = Rect::new(
        layout.board.x,
        layout.bottom + 4 * layout.scale,
        layout.board.width,
        height,
    );
    let steps = (now * PROGRESS_STEPS).checked_div(viewer.total_ticks);
    let width = (bar.width as u64 * steps.unwrap_or(PROGRESS_STEPS) / PROGRESS_STEPS) as i32;
    frame.fill(bar, frame.theme.frame);
    frame.fill(Rect { width, ..bar }, frame.theme.accent);

    let state = match viewer.speed() {
        _ if viewer.is_at_end() => Line::of(&frame.words.get(Phrase::ReplayEnd)),
        _ if viewer.paused => frame.words.with(Phrase::TickN, &[&now]),
        (times, 1) => Line::of(&format_args!("x{times}")),
        (times, part) => Line::of(&format_args!("x{times}/{part}")),
    };
    let (now, total) = (Time::in_seconds(now), Time::in_seconds(viewer.total_ticks));
    let (mut pen, y) = if layout.tall {
        (layout.pen(frame, layout.middle(), layout.top), HEADER - 4)
    } else {
        (layout.footer(frame), 3)
    };
    pen.text(
        0,
        y,
        LABEL.centred(),
        &format_args!("{now}/{total}  {state}"),
    );
}

pub fn draw_demo(frame: &mut Frame<'_>, ui: &Ui, demo: &Demo) {
    let playfield = Playfield::new(demo.round.first(), &ui.settings);
    let layout = playfield.draw(frame, frame.bounds);
    let callout = playfield.callout(frame);
    draw_keys(frame, &layout, callout, &[Some((&"Esc", Phrase::HintMenu))]);
}
