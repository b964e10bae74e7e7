//! The screens that show a game: play, its last look, a replay and the demo.

use super::arena::Arena;
use super::controls::{Controls, draw_unused};
use super::frame::Frame;
use super::hints::{self, Hint, Hints};
use super::layout::{Layout, OVERLAY_WIDTH};
use super::menu;
use super::pages::{celebrate, verdict};
use super::pen::{ALARM, CHOSEN, Ink, LABEL, LINE_HEIGHT, Pen, VALUE, size_for_words, width_of};
use super::theme::Tone;
use super::thumbs::Thumbs;
use crate::blocks::unit_px;
use crate::config::Setting;
use crate::game::{Game, TICKS_PER_SECOND, seconds};
use crate::input::Action;
use crate::locale::{Line, Phrase, Time};
use crate::play::Round;
use crate::raster::{ADVANCE, Rect, line_count, times_in};
use crate::storage::Table;
use crate::ui::screen::{Demo, Play, Results, Series, Viewer};
use crate::ui::{Command, Target, Ui};
use core::fmt::Display;

// In font pixels.
const MENU_STEP: i32 = 14;
const SEEK_REACH: i32 = 10;

/// Every change costs a blit, so the bar moves no more often than this.
const PROGRESS_STEPS: u64 = 200;
/// In font pixels: under two boards, the bar passes below the players' names.
const SHARED_BAR_DROP: i32 = 14;
const IDLE_WARNING_TICKS: u32 = seconds(10);

/// A person's game, beside the best in its table.
fn arena<'a>(ui: &'a Ui, round: &'a Round, table: Option<Table>) -> Arena<'a> {
    let mut arena = Arena::new(round, &ui.settings);
    arena.has_thumbs = ui.settings.is_on(Setting::TouchButtons);
    let playfield = &mut arena.playfield;
    // Finesse is a matter of keys.
    playfield.shows_feedback &= !(ui.pointers.has_touch && ui.pointers.is_in_use);
    playfield.best = table.and_then(|table| ui.storage.scores().top(&table).first());
    playfield.best_stats = ui.storage.best_pace().map(|pace| &pace.stats);
    playfield.limit_ticks = ui.policy.time_limit_ticks;
    arena
}

/// A box in the middle of the board, in font pixels.
fn dialog(height: i32) -> Rect {
    Rect::new(0, 0, 0, 0).centred(OVERLAY_WIDTH - 4, height)
}

pub fn draw_play(frame: &mut Frame<'_>, ui: &Ui, play: &Play) {
    let mut arena = arena(ui, &play.round, play.table);
    arena.series = play.series.as_deref();
    arena.has_thumbs &= !play.is_between_friends();
    let playfield = &mut arena.playfield;
    playfield.is_steered = !play.is_paused() && !play.is_between_friends();
    playfield.limit_ticks = play.limit_ticks;
    playfield.over_ticks = play.interval_ticks();
    playfield.is_hidden = play.is_paused();
    playfield.is_running = play.is_ticking();
    playfield.hint = play.hint();
    playfield.count = play.count();
    let layout = arena.fill(frame);
    if play.is_paused() {
        return draw_pause(frame, &layout, ui);
    }
    let game = play.round.game();
    let rules = game.rules();
    if play.is_between_friends() {
        hints::draw_foot(frame, &layout, &[]);
    } else {
        draw_unused(frame, &layout, ui, rules);
    }
    if arena.has_thumbs {
        Thumbs::new(frame.bounds).draw(frame, rules);
    }
    let idle_seconds = idle_warning(frame, ui);
    let pen = &mut layout.overlay(frame);
    if !game.is_playing() && play.series.is_none() {
        draw_stuck(pen, ui, game);
    } else if let Some(seconds) = idle_seconds {
        draw_still_there(pen, ui, game, seconds);
    }
}

/// A game that has topped out, and waits to be undone or left.
fn draw_stuck(pen: &mut Pen<'_, '_>, ui: &Ui, game: &Game) {
    pen.panel(dialog(52), Tone::Danger);
    pen.shout(0, -19, ALARM.centred().times(2), Phrase::Stuck);
    let words = pen.words();
    let mut draw_hint = |y, keys: &str, verb| {
        let keys = Line::of(&keys);
        hints::draw_row(pen, 0, y, &[Hint { keys, verb }]);
    };
    if ui.pointers.is_in_use {
        return draw_hint(8, "←", Phrase::HintUndo);
    }
    let controls = Controls::new(ui, Phrase::ShortButtonN);
    if let Some(key) = controls.name_for(Action::Undo, game.rules()) {
        draw_hint(3, key.as_str(), Phrase::HintUndo);
    }
    draw_hint(13, words.get(Phrase::KeyEscape), Phrase::HintMenu);
}

/// In the half of the board that the piece is not in.
fn draw_still_there(pen: &mut Pen<'_, '_>, ui: &Ui, game: &Game, seconds: u32) {
    let is_piece_high = game
        .piece()
        .is_some_and(|at| at.top() < game.field().height / 2 - 2);
    let mut pen = pen.at(0, if is_piece_high { 52 } else { -58 });
    pen.panel(dialog(60), Tone::Accent);
    pen.shout(0, -23, VALUE.centred(), Phrase::StillThere);
    pen.text(0, -10, CHOSEN.centred().times(3), &seconds);
    let prompt = if ui.pointers.is_in_use {
        Phrase::TouchTheScreen
    } else {
        Phrase::PressAButton
    };
    pen.say(0, 17, VALUE.centred(), prompt);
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
    const HEADING: i32 = 32;
    const NOTE: i32 = 2 * LINE_HEIGHT + 6;
    let words = frame.words;
    let mut hints = Hints::new(words);
    hints.add("↑ ↓", Phrase::HintPick);
    hints.add_key(Phrase::KeyEnter, Phrase::HintOk);
    hints.add_key(Phrase::KeyEscape, Phrase::HintPlay);
    hints::draw_for_keys(frame, layout, &hints);

    let step = MENU_STEP.max(menu::least_step(frame));
    let menu_height = ui.page.menu.rows().len() as i32 * step;
    let panel = dialog(HEADING + menu_height + NOTE);
    let mut pen = layout.overlay(frame);
    pen.panel(panel, Tone::Frame);
    pen.shout(0, panel.y + 9, VALUE.centred().times(2), Phrase::Paused);
    let rows = Rect::new(
        panel.x + 6,
        panel.y + HEADING,
        panel.width - 12,
        menu_height,
    );
    menu::draw(&mut pen, &ui.page.menu, rows, step);
    let about = match ui.page.menu.selected() {
        Some(Command::Restart) if layout.is_shared => Phrase::AboutRestartMatch,
        Some(Command::End(_) | Command::MainMenu | Command::Quit) if layout.is_shared => {
            Phrase::AboutEndMatch
        }
        Some(Command::Restart) => Phrase::AboutRestart,
        Some(Command::Settings) => Phrase::AboutSettings,
        Some(Command::MainMenu | Command::Quit) if ui.settings.is_on(Setting::Recording) => {
            Phrase::AboutLeaving
        }
        Some(Command::End(_) | Command::MainMenu | Command::Quit) => Phrase::AboutEnd,
        _ => Phrase::AboutResume,
    };
    let (_, note) = panel.inset(2).split_at(panel.height - NOTE - 1);
    pen.paragraph(note, LABEL.centred(), words.get(about));
}

pub fn draw_last_look(frame: &mut Frame<'_>, ui: &Ui, results: &Results) {
    let mut arena = arena(ui, &results.round, results.table);
    arena.series = results.series.as_deref();
    arena.has_thumbs &= !arena.series.is_some_and(Series::is_between_friends);
    arena.playfield.over_ticks = Some(results.age_ticks);
    // The game that has just ended is not the best to beat.
    let own_id = results.entry.as_ref().map(|entry| entry.id);
    let top = results
        .table
        .map_or(&[][..], |table| ui.storage.scores().top(&table));
    arena.playfield.best = top.iter().find(|entry| Some(entry.id) != own_id);
    let layout = arena.fill(frame);
    if results.is_a_win() {
        celebrate(frame, ui, results, layout.cell_px);
    }
    // Each board of a match has its own verdict.
    if layout.is_shared && results.round.is_over() {
        return;
    }
    let (phrase, tone) = verdict(results);
    let text = frame.words.loud(phrase);
    let width = dialog(0).width - 2;
    let size = size_for_words(text.as_str(), width, 2);
    let height = line_count(text.as_str(), times_in(width, size)) * LINE_HEIGHT * size;
    let mut pen = layout.overlay(frame);
    pen.panel(dialog(height + 14), tone);
    let area = dialog(0).centred(width, height).moved(0, size);
    pen.paragraph(area, Ink::of(tone).centred().times(size), text.as_str());
}

pub fn draw_viewer(frame: &mut Frame<'_>, ui: &Ui, viewer: &Viewer) {
    let mut arena = Arena::new(&viewer.round, &ui.settings);
    // An effect would stand frozen there for good.
    arena.playfield.shows_motion &= !viewer.is_at_end();
    let layout = arena.fill(frame);
    draw_viewer_hints(frame, &layout, ui, viewer);
    draw_progress(frame, &layout, viewer, ui.pointers.is_in_use);

    let now = viewer.round.ticks();
    let state = match viewer.speed() {
        _ if viewer.is_at_end() => frame.words.line(Phrase::ReplayEnd),
        _ if viewer.paused => frame.words.with(Phrase::TickN, &[&now]),
        (times, 1) => Line::of(&format_args!("x{times}")),
        (times, part) => Line::of(&format_args!("x{times}/{part}")),
    };
    let (now, total) = (Time::in_seconds(now), Time::in_seconds(viewer.total_ticks));
    let caption = format_args!("{now}/{total} {state}");
    draw_caption(frame, &layout, Phrase::Replay, &caption);
}

fn draw_viewer_hints(frame: &mut Frame<'_>, layout: &Layout, ui: &Ui, viewer: &Viewer) {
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
    let mut hints = Hints::new(frame.words);
    hints.add_key(Phrase::KeySpace, toggle);
    if viewer.offers_take_over(&ui.policy) {
        hints.add("T", Phrase::HintTakeOver);
    }
    hints.add("← →", step);
    hints.add("↑ ↓", Phrase::HintSpeed);
    if !layout.is_tall {
        hints.add_key(Phrase::KeyPageUp, Phrase::HintLeapBack);
        hints.add_key(Phrase::KeyPageDown, Phrase::HintLeapOn);
    }
    hints.add_key(Phrase::KeyEscape, Phrase::HintBack);
    hints::draw_for_keys(frame, layout, &hints);
}

/// The floor of the frame fills up.
fn draw_progress(frame: &mut Frame<'_>, layout: &Layout, viewer: &Viewer, has_knob: bool) {
    let (board, scale, unit) = (layout.board, layout.scale, unit_px(layout.cell_px));
    let drop = if layout.is_shared {
        SHARED_BAR_DROP * scale
    } else {
        unit
    };
    let track = Rect::new(board.x, board.bottom() + drop, board.width, 3 * unit);
    let steps = (viewer.round.ticks() * PROGRESS_STEPS).checked_div(viewer.total_ticks);
    let width = (track.width as u64 * steps.unwrap_or(PROGRESS_STEPS) / PROGRESS_STEPS) as i32;
    frame.fill(track.with_width(width), frame.theme.accent);

    let reach_px = SEEK_REACH * scale;
    let reach = track.centred(track.width, 2 * reach_px);
    frame.target(reach.moved(0, -reach_px / 2), Target::Seek);
    if has_knob {
        let end = track.moved(width, 0).with_width(0);
        frame.fill(end.centred(5 * scale, 7 * scale), frame.theme.accent);
    }
}

/// Says that this is nobody's live game.
fn draw_caption(frame: &mut Frame<'_>, layout: &Layout, name: Phrase, rest: &dyn Display) {
    let name = frame.words.loud(name);
    let (mut pen, y) = if layout.is_tall && !layout.is_shared {
        (layout.footer(frame), 2 * LINE_HEIGHT)
    } else {
        (layout.fine_pen(frame, layout.middle(), layout.whole.y), 2)
    };
    let gap = width_of(rest).min(ADVANCE);
    let x = (width_of(&name) - gap - width_of(rest)) / 2;
    pen.text(x, y, CHOSEN.right(), &name);
    pen.text(x + gap, y, LABEL, rest);
}

pub fn draw_demo(frame: &mut Frame<'_>, ui: &Ui, demo: &Demo) {
    let mut arena = Arena::new(&demo.round, &ui.settings);
    arena.playfield.over_ticks = Some(demo.ticks_since_end);
    let layout = arena.fill(frame);
    draw_caption(frame, &layout, Phrase::Demo, &"");
    if ui.policy.has_menus {
        let mut hints = Hints::new(frame.words);
        hints.add_key(Phrase::KeyEscape, Phrase::HintMenu);
        hints::draw_for_keys(frame, &layout, &hints);
    }
}
