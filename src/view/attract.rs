//! The attract cycle. Nothing in it stays lit in one place, for fear of burn-in.

use super::layout::{PAGE, page};
use super::pages;
use super::sheet::{CHOSEN, Sheet};
use super::stage::Stage;
use crate::arcade::screen::{Attract, Slide};
use crate::arcade::{Shared, seconds};
use crate::raster::{Canvas, Rect};

/// The picture creeps round a diamond this many font pixels from its middle, a step each blink.
const ORBIT: i32 = 3;
/// More than any slide has blinks, and prime to the orbit's length.
const ORBIT_STEPS_PER_SLIDE: u64 = 17;
const BLINK_TICKS: u32 = seconds(2);
const LIT_TICKS: u32 = BLINK_TICKS * 3 / 4;

pub fn is_prompt_lit(attract: &Attract) -> bool {
    attract.age_ticks % BLINK_TICKS < LIT_TICKS
}

/// Differs for every blink of every slide.
pub fn orbit_step(attract: &Attract) -> u64 {
    attract.number as u64 * ORBIT_STEPS_PER_SLIDE + u64::from(attract.age_ticks / BLINK_TICKS)
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    attract: &Attract,
    shared: &Shared,
    stage: Option<&Stage<'_>>,
) {
    let bounds = canvas.bounds();
    let scale = page(canvas, bounds).scale;
    let [dx, dy] = [0, ORBIT].map(|lead| {
        (((orbit_step(attract) % (4 * ORBIT) as u64) as i32 + lead) % (4 * ORBIT) - 2 * ORBIT).abs()
            - ORBIT
    });
    let screen = Rect {
        x: dx * scale,
        y: dy * scale,
        ..bounds
    };
    let prompt = |sheet: &mut Sheet<'_, '_>, x, y| {
        if is_prompt_lit(attract) {
            sheet.text(x, y, CHOSEN.centred(), &"PRESS ANY BUTTON");
        }
    };
    if let Some(stage) = stage {
        let layout = stage.draw(canvas, screen);
        return prompt(&mut layout.footer(canvas), 0, 2);
    }
    let mut sheet = page(canvas, screen);
    match &attract.slide {
        Slide::HowToPlay => pages::how_to_play(&mut sheet, &shared.settings),
        Slide::Scores(table) => pages::top_ten(&mut sheet, shared, table, None),
        Slide::Title | Slide::Demo(_) => pages::poster(&mut sheet, &shared.settings),
    }
    prompt(&mut sheet, PAGE / 2, pages::FOOTER_Y);
}
