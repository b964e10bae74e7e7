//! The screens that show a game: play, its last look, a replay and the demo.

use super::layout::{HEADER, Layout};
use super::panels::draw_keys;
use super::sheet::{CHOSEN, Ink, LABEL, VALUE, width_of};
use super::stage::Stage;
use super::theme::{ACCENT, FRAME, WHITE};
use super::words::{Caps, Time};
use crate::arcade::screen::{PAUSE_MENU, Phase, Play, Results, Viewer};
use crate::raster::{Canvas, Rect};
use crate::setting::Setting;
use core::fmt::Display;

const MENU_STEP: i32 = 13;
/// Every change costs a blit, so the bar moves no more often than this.
const PROGRESS_STEPS: u64 = 200;

/// The player's keys, most needed first: a tall screen has room for six.
pub fn draw_play_keys(canvas: &mut Canvas<'_>, layout: &Layout, stage: &Stage<'_>) {
    let (rules, settings) = (stage.game.rules(), stage.settings);
    let drops = rules.drop_points.is_some();
    if settings.is_kiosk() {
        return draw_keys(
            canvas,
            layout,
            stage,
            &[
                Some((&"← →", "move")),
                Some((&"↓", "down")),
                drops.then_some((&"↑", "drop")),
                Some((&"Btn 1", "turn")),
                Some((&"Btn 2", "back")),
                rules.hold.then_some((&"Btn 4", "hold")),
            ],
        );
    }
    let first = |setting| Caps(settings.keys(setting).get(..1).unwrap_or_default());
    draw_keys(
        canvas,
        layout,
        stage,
        &[
            Some((
                &format_args!("{} {}", first(Setting::KeyLeft), first(Setting::KeyRight)),
                "move",
            )),
            Some((&first(Setting::KeyDown), "down")),
            Some((&first(Setting::KeyCw), "turn")),
            (!layout.tall).then_some((&first(Setting::KeyCcw), "back")),
            drops.then_some((&first(Setting::KeyDrop), "drop")),
            rules.hold.then_some((&first(Setting::KeyHold), "hold")),
            Some((&"Esc", "pause")),
            rules
                .is_against_the_clock()
                .then_some((&first(Setting::KeyRestart), "retry")),
        ],
    );
}

pub fn draw_play(
    canvas: &mut Canvas<'_>,
    layout: &Layout,
    stage: &Stage<'_>,
    play: &Play,
    idle_seconds: Option<u32>,
) {
    if let Phase::Paused(selected) = play.phase {
        draw_keys(
            canvas,
            layout,
            stage,
            &[
                Some((&"↑ ↓", "pick")),
                Some((&"Enter", "ok")),
                Some((&"Esc", "play")),
            ],
        );
        let mut sheet = layout.overlay(canvas);
        sheet.panel(Rect::new(-45, -46, 90, 92), WHITE);
        sheet.text(0, -37, VALUE.centred().times(2), &"PAUSED");
        for (row, (_, name)) in PAUSE_MENU.iter().enumerate() {
            sheet.menu_row(
                Rect::new(-38, -11 + row as i32 * MENU_STEP, 76, 0),
                row == selected,
                name,
            );
        }
        return;
    }
    draw_play_keys(canvas, layout, stage);
    let mut sheet = layout.overlay(canvas);
    if let Some(count) = play.count() {
        sheet.panel(Rect::new(-20, -22, 40, 44), WHITE);
        sheet.text(0, -14, CHOSEN.centred().times(4), &count);
    } else if let Some(seconds) = idle_seconds {
        sheet.panel(Rect::new(-45, -30, 90, 60), ACCENT);
        sheet.text(0, -23, VALUE.centred(), &"STILL THERE?");
        sheet.text(0, -10, CHOSEN.centred().times(3), &seconds);
        sheet.text(0, 17, LABEL.centred(), &"Press a button");
    }
}

pub fn draw_last_look(canvas: &mut Canvas<'_>, layout: &Layout, results: &Results) {
    let (text, colour) = super::pages::verdict(results);
    let (mut sheet, half) = (layout.overlay(canvas), width_of(text) + 6);
    sheet.panel(Rect::new(-half, -14, 2 * half, 28), colour);
    sheet.text(0, -7, Ink::of(colour).centred().times(2), &text);
}

pub fn draw_viewer(canvas: &mut Canvas<'_>, layout: &Layout, stage: &Stage<'_>, viewer: &Viewer) {
    let stopped = viewer.paused || viewer.is_at_end();
    draw_keys(
        canvas,
        layout,
        stage,
        &[
            Some((&"Space", if stopped { "play" } else { "pause" })),
            Some((&"← →", if viewer.paused { "step" } else { "5 s" })),
            Some((&"↑ ↓", "speed")),
            (!layout.tall).then_some((&"PgUp", "-30 s")),
            (!layout.tall).then_some((&"PgDn", "+30 s")),
            Some((&"Esc", "back")),
        ],
    );
    let bar = Rect::new(
        layout.board.x,
        layout.bottom + 4 * layout.scale,
        layout.board.width,
        (2 - i32::from(layout.tall)) * layout.scale,
    );
    canvas.fill(bar, FRAME);
    canvas.fill(
        Rect {
            width: (bar.width as u64 * progress(viewer) / PROGRESS_STEPS) as i32,
            ..bar
        },
        ACCENT,
    );
    let state: &dyn Display = if viewer.is_at_end() {
        &"end"
    } else if viewer.paused {
        &format_args!("tick {}", viewer.now())
    } else {
        &format_args!("x{}", viewer.speed())
    };
    let (now, total) = (
        Time::in_seconds(viewer.now()),
        Time::in_seconds(viewer.total_ticks),
    );
    let (mut sheet, y) = if layout.tall {
        (
            layout.sheet(canvas, layout.middle(), layout.top),
            HEADER - 4,
        )
    } else {
        (layout.footer(canvas), 3)
    };
    sheet.text(
        0,
        y,
        LABEL.centred(),
        &format_args!("{now}/{total}  {state}"),
    );
}

pub fn progress(viewer: &Viewer) -> u64 {
    (viewer.now() * PROGRESS_STEPS)
        .checked_div(viewer.total_ticks)
        .unwrap_or(PROGRESS_STEPS)
}

pub fn draw_demo(canvas: &mut Canvas<'_>, layout: &Layout, stage: &Stage<'_>) {
    draw_keys(canvas, layout, stage, &[Some((&"Esc", "menu"))]);
}
