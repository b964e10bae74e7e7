//! The pause menu, which stands over the hidden board.

use super::Play;
use crate::input::{Action, Nav, Press};
use crate::locale::Phrase;
use crate::raster::Rect;
use crate::screens::settings;
use crate::storage::Reason;
use crate::ui::{AppEvent, Command, Menu, Row, Services, menu};
use crate::view::hints::{self, Hints};
use crate::view::layout::{Layout, dialog};
use crate::view::pen::{LABEL, LINE_HEIGHT, VALUE};
use crate::view::{Frame, Tone};
use alloc::{boxed::Box, vec::Vec};

/// Quit is last, since it is not always offered.
const LABELS: [Phrase; 6] = [
    Phrase::Resume,
    Phrase::Restart,
    Phrase::EndGame,
    Phrase::Settings,
    Phrase::MainMenu,
    Phrase::Quit,
];

// In font pixels.
const MENU_STEP: i32 = 14;
const HEADING: i32 = 32;
const NOTE: i32 = 2 * LINE_HEIGHT + 6;

impl Play {
    pub(super) fn pause_rows(&self, services: &Services) -> Vec<Row> {
        let (words, is_match) = (services.words(), self.series.is_some());
        let can_save = services.storage.can_save(&self.saved());
        let note = |label| match label {
            Phrase::Resume => Phrase::AboutResume,
            Phrase::Settings => Phrase::AboutSettings,
            Phrase::Restart if is_match => Phrase::AboutRestartMatch,
            Phrase::Restart => Phrase::AboutRestart,
            _ if is_match => Phrase::AboutEndMatch,
            Phrase::MainMenu | Phrase::Quit if can_save => Phrase::AboutLeaving,
            _ => Phrase::AboutEnd,
        };
        let is_offered = |&label: &Phrase| label != Phrase::Quit || services.policy.offers_quit;
        let row = |label| Row::new(words.get(label)).with_note(words.get(note(label)));
        LABELS.into_iter().filter(is_offered).map(row).collect()
    }

    pub(super) fn choose_in_pause(&mut self, row: usize, services: &mut Services) -> Command {
        match LABELS[row] {
            Phrase::Restart => self.restart(services),
            Phrase::EndGame => Command::Swap(Box::new(self.end(Reason::Ended, services))),
            Phrase::Settings => Command::Open(settings::open_over(
                &self.round.first().replay().setup,
                services,
            )),
            Phrase::MainMenu => Command::MainMenu,
            Phrase::Quit => Command::Quit,
            _ => {
                self.resume(&mut services.events);
                Command::Done
            }
        }
    }

    pub(super) fn press_in_pause(&mut self, press: Press, services: &mut Services) -> Command {
        let rules = self.round.game().rules();
        match (press.nav, press.action) {
            (Some(Nav::Back), _) => services.events.push(AppEvent::MenuLeft),
            (_, Some(Action::Pause)) => {}
            (_, Some(Action::Restart)) if Action::Restart.works_in(rules) => {
                return self.restart(services);
            }
            _ => return Command::Pass,
        }
        self.resume(&mut services.events);
        Command::Done
    }
}

pub fn draw(frame: &mut Frame<'_>, layout: &Layout, menu: &Menu) {
    let words = frame.words;
    let mut hints = Hints::new(words);
    hints.add("↑ ↓", Phrase::HintPick);
    hints.add_key(Phrase::KeyEnter, Phrase::HintOk);
    hints.add_key(Phrase::KeyEscape, Phrase::HintPlay);
    hints::draw_either(frame, layout, hints);

    let step = MENU_STEP.max(menu::least_step(frame));
    let menu_height = menu.rows().len() as i32 * step;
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
    menu::draw(&mut pen, menu, rows, step);
    let (_, note) = panel.inset(2).split_at(panel.height - NOTE - 1);
    pen.paragraph(
        note,
        LABEL.centred(),
        menu.selected().map_or("", |row| &row.note),
    );
}
