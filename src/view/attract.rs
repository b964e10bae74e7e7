//! The attract cycle. Nothing in it stays lit in one place, for fear of burn-in.

use super::frame::Frame;
use super::layout::{PAGE, page};
use super::pages;
use super::pen::{CHOSEN, Pen};
use super::playfield::Playfield;
use crate::game::seconds;
use crate::locale::Phrase;
use crate::ui::Ui;
use crate::ui::screen::{Attract, Slide};

/// The picture creeps round a diamond this many font pixels from its middle, a step each blink.
const ORBIT: i32 = 3;
const ORBIT_STEPS: i32 = 4 * ORBIT;
/// More than any slide has blinks, and prime to the orbit's length.
const ORBIT_STEPS_PER_SLIDE: usize = 17;
const BLINK_TICKS: u32 = seconds(2);
/// The prompt is dark for the last of these parts of a blink.
const BLINK_PARTS: u32 = 4;

pub fn draw(frame: &mut Frame<'_>, ui: &Ui, attract: &Attract) {
    let part = frame.beat(attract.age_ticks, BLINK_TICKS / BLINK_PARTS);
    let step = attract.number % ORBIT_STEPS as usize * ORBIT_STEPS_PER_SLIDE
        + (part / BLINK_PARTS) as usize;
    let scale = page(frame, frame.bounds).scale;
    let offset =
        |lead: i32| (((step as i32 + lead) % ORBIT_STEPS - 2 * ORBIT).abs() - ORBIT) * scale;
    let screen = frame.bounds.moved(offset(0), offset(ORBIT));
    let prompt = |pen: &mut Pen<'_, '_>, x, y| {
        if part % BLINK_PARTS < BLINK_PARTS - 1 {
            pen.shout(x, y, CHOSEN.centred(), Phrase::PressAnyButton);
        }
    };
    match &attract.slide {
        Slide::Demo(demo) => {
            let layout = Playfield::new(demo.round.first(), &ui.settings).draw(frame, screen);
            return prompt(&mut layout.footer(frame), 0, 2);
        }
        Slide::Title => pages::poster(&mut page(frame, screen), &ui.policy),
        Slide::HowToPlay => pages::how_to_play(&mut page(frame, screen), ui),
        Slide::Scores(table) => pages::top_ten(&mut page(frame, screen), ui, table, None),
    }
    prompt(&mut page(frame, screen), PAGE / 2, pages::FOOTER_Y);
}
