//! The pause menu, which stands over the hidden board.

use super::Play;
use crate::input::{Action, Nav, Press};
use crate::locale::Phrase;
use crate::raster::Rect;
use crate::replay::Replay;
use crate::screens::keep::{self, Opener};
use crate::screens::{help, settings};
use crate::storage::Reason;
use crate::ui::{AppEvent, Command, Menu, Prompts, Row, Services, menu};
use crate::view::hints::{Hints, draw_foot};
use crate::view::layout::{Layout, dialog};
use crate::view::page::{Hue, Page};
use crate::view::pen::{LABEL, LINE_HEIGHT, VALUE};
use crate::view::{Frame, Tone};
use alloc::{boxed::Box, vec, vec::Vec};

/// The rows that end a game stand away from Resume.
const LABELS: [Phrase; 9] = [
    Phrase::Resume,
    Phrase::Solution,
    Phrase::KeepBoard,
    Phrase::Settings,
    Phrase::Help,
    Phrase::Restart,
    Phrase::EndGame,
    Phrase::MainMenu,
    Phrase::Quit,
];

// In font pixels.
const MENU_STEP: i32 = 14;
const HEADING: i32 = 32;
const NOTE: i32 = 2 * LINE_HEIGHT + 6;

impl Play {
    fn pause_labels(&self, services: &Services) -> Vec<Phrase> {
        if let Some(asked) = self.asked {
            return vec![Phrase::Resume, asked];
        }
        let rules = self.round.game().rules();
        let is_offered = |label: &Phrase| match label {
            Phrase::Solution => self.solution().is_some(),
            Phrase::KeepBoard => rules.has_undo && rules.can_be_taken_over,
            Phrase::Quit => services.policy.offers_quit,
            _ => true,
        };
        LABELS.into_iter().filter(is_offered).collect()
    }

    /// Each row's note says what will become of this game.
    pub(super) fn pause_rows(&self, services: &Services) -> Vec<Row> {
        let (words, saved) = (services.words(), self.saved());
        let (is_match, is_stored) = (self.series.is_some(), !services.notice.is_data_failing());
        let (can_save, ranks) = (
            services.storage.can_save(&saved),
            saved.would_rank() && is_stored,
        );
        let note = |label| match label {
            Phrase::Resume => Phrase::AboutResume,
            Phrase::Solution => Phrase::AboutSolution,
            Phrase::KeepBoard => Phrase::AboutKeepBoard,
            Phrase::Settings => Phrase::AboutSettings,
            Phrase::Help => Phrase::AboutHelp,
            Phrase::Restart if is_match => Phrase::AboutRestartMatch,
            Phrase::Restart if ranks => Phrase::AboutRestart,
            Phrase::Restart => Phrase::AboutRestartUnranked,
            _ if is_match => Phrase::AboutEndMatch,
            Phrase::MainMenu | Phrase::Quit if can_save && is_stored => Phrase::AboutLeaving,
            Phrase::MainMenu if can_save => Phrase::AboutLeavingUnstored,
            _ if ranks => Phrase::AboutEnd,
            _ => Phrase::AboutEndUnranked,
        };
        let row = |label| Row::explained(words, label, note(label));
        self.pause_labels(services).into_iter().map(row).collect()
    }

    pub(super) fn choose_in_pause(
        &mut self,
        row: usize,
        menu: &mut Menu,
        services: &mut Services,
    ) -> Command {
        self.ask_or_do(self.pause_labels(services)[row], menu, services)
    }

    /// What would end a long game for good is asked about first.
    fn ask_or_do(&mut self, label: Phrase, menu: &mut Menu, services: &mut Services) -> Command {
        let is_final = match label {
            Phrase::Restart | Phrase::EndGame => true,
            Phrase::MainMenu | Phrase::Quit => !services.storage.can_save(&self.saved()),
            _ => false,
        };
        if self.asked.take() != Some(label) && is_final && self.is_long() {
            self.asked = Some(label);
            menu.select(0);
            return Command::Done;
        }
        match label {
            Phrase::Restart => self.restart(services),
            Phrase::EndGame => Command::Swap(Box::new(self.end(Reason::Ended, services))),
            Phrase::Settings => Command::Open(settings::open_over(
                &self.round.first().replay().setup,
                services,
            )),
            Phrase::Solution => self.show_solution(services),
            Phrase::KeepBoard => {
                let replay = self.round.first().replay();
                let position = Replay::new(replay.position(u64::MAX, replay.setup.bare()));
                Command::Open(keep::open(vec![position], Opener::Play, services))
            }
            Phrase::Help => Command::Open(help::open(services)),
            Phrase::MainMenu => Command::MainMenu,
            Phrase::Quit => Command::Quit,
            _ => {
                *menu = Menu::default();
                self.follow_handling(services);
                self.resume(&mut services.events);
                Command::Done
            }
        }
    }

    pub(super) fn press_in_pause(
        &mut self,
        press: Press,
        menu: &mut Menu,
        services: &mut Services,
    ) -> Command {
        let label = match (press.nav, press.action) {
            (Some(Nav::Back), _) => {
                services.events.push(AppEvent::MenuLeft);
                if self.asked.take().is_some() {
                    return Command::Done;
                }
                Phrase::Resume
            }
            (_, Some(Action::Pause)) => Phrase::Resume,
            (_, Some(action @ Action::Restart)) if action.works_in(self.round.game().rules()) => {
                Phrase::Restart
            }
            _ => return Command::Pass,
        };
        self.ask_or_do(label, menu, services)
    }

    pub(super) fn pause_heading(&self) -> Phrase {
        self.asked.map_or(Phrase::Paused, |_| Phrase::Sure)
    }
}

fn hints(heading: Phrase, services: &Services) -> Hints {
    let back = match heading {
        Phrase::Paused => Phrase::HintPlay,
        _ => Phrase::HintBack,
    };
    let mut prompts = Prompts::new(services);
    prompts
        .arrows("↑ ↓", Phrase::HintPick)
        .confirm(Phrase::HintOk)
        .back_key(back);
    prompts.hints
}

/// The menu on the whole screen, where a finger needs the room or there is no one board to stand on.
pub fn draw_page(frame: &mut Frame<'_>, heading: Phrase, menu: &Menu, services: &Services) {
    let (mut page, list) = Page::open_list(frame, Hue::Blue, services.words().line(heading));
    menu::draw_with_notes(&mut page, menu, list);
    page.footer(&hints(heading, services));
}

pub fn draw(
    frame: &mut Frame<'_>,
    layout: &Layout,
    heading: Phrase,
    menu: &Menu,
    services: &Services,
) {
    draw_foot(frame, layout, &hints(heading, services));

    let mut pen = layout.overlay(frame);
    let step = MENU_STEP.max(menu::least_step(&pen));
    let menu_height = menu.rows().len() as i32 * step;
    let panel = dialog(HEADING + menu_height + NOTE);
    pen.panel(panel, Tone::Frame);
    pen.shout(0, panel.y + 9, VALUE.centred().times(2), heading);
    let rows = Rect::new(
        panel.x + 6,
        panel.y + HEADING,
        panel.width - 12,
        menu_height,
    );
    menu::draw(&mut pen, menu, rows, step);
    let (_, note) = panel.inset(2).split_at(panel.height - NOTE - 1);
    pen.paragraph(note, LABEL.centred(), menu.note());
}
