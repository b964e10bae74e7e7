//! A sheet of settings, with what the selected one does.

use super::binding::Loss;
use super::sheets::{Topic, names_pad};
use super::{CAPTURE_TICKS, RESET, SettingsScreen};
use crate::config::{Kind, Setting};
use crate::game::TICKS_PER_SECOND;
use crate::input::{Key, Nav, Target};
use crate::locale::{Line, Phrase};
use crate::ui::{Menu, Prompts, Services, menu};
use crate::view::Frame;
use crate::view::page::{Hue, Page};
use crate::view::pen::{ALARM, CHOSEN, VALUE};

pub(super) fn draw(
    frame: &mut Frame<'_>,
    menu: &Menu,
    services: &Services,
    screen: &SettingsScreen,
) {
    let (mut page, list) = Page::open_list(frame, Hue::Violet, screen.sheet.name(services));
    menu::draw_list(&mut page.pen, menu, list, |pen, row, place| {
        let dial = menu::draw_row(pen, menu, row, place);
        if let Topic::TryHandling = screen.topics[row] {
            screen.strip.draw(pen, place);
        }
        dial
    });

    let mut prompts = Prompts::new(services);
    if let Some((.., waited)) = screen.capture {
        // A pointer must not move the cursor off the row that waits for its key.
        page.pen.target(list, Target::Inert);
        let request = if names_pad(services) {
            Phrase::PressAPadButton
        } else {
            Phrase::PressAKey
        };
        page.pen.frame.beat(waited.ticks(), TICKS_PER_SECOND);
        let seconds = waited.left_of(CAPTURE_TICKS).div_ceil(TICKS_PER_SECOND);
        let note = Line::of(&format_args!(
            "{} ({seconds})",
            services.words().get(request)
        ));
        page.note(page.body, CHOSEN, note.as_str());
        prompts.keyboard(Key::Escape, Phrase::HintCancel);
        prompts.button(Phrase::HintCancel, Target::key(Key::Escape));
    } else {
        draw_note(&mut page, menu, services, screen);
        add_prompts(&mut prompts, screen.selected(menu));
    }
    page.footer(&prompts.hints);
}

fn draw_note(page: &mut Page<'_, '_>, menu: &Menu, services: &Services, screen: &SettingsScreen) {
    let (words, body) = (services.words(), page.body);
    if let Some(Topic::Is(setting)) = screen.selected(menu) {
        if has_changed_for_next_game(services, screen, setting) {
            return page.note(body, CHOSEN, words.get(Phrase::FromNextGame));
        }
        if let Some((_, loss)) = screen.loss.filter(|&(bound, _)| bound == setting) {
            let ink = if let Loss::Unbound(_) = loss {
                ALARM
            } else {
                CHOSEN
            };
            return page.note(body, ink, loss.note(words).as_str());
        }
    }
    page.note(body, VALUE, menu.note());
}

fn add_prompts(prompts: &mut Prompts<'_>, topic: Option<Topic>) {
    match topic {
        Some(Topic::Is(setting)) => {
            match setting.spec().kind {
                Kind::Keys(..) => prompts
                    .confirm(Phrase::HintSet)
                    .arrows("→", Phrase::HintAdd)
                    .button(Phrase::HintAdd, Target::nav(Nav::Right)),
                _ => prompts.arrows("←→", Phrase::HintChange),
            };
            prompts.extra(RESET, Phrase::HintReset)
        }
        Some(Topic::TryHandling) => prompts.arrows("←→", Phrase::HintTry),
        _ => prompts
            .arrows("↑↓", Phrase::HintPick)
            .confirm(Phrase::HintOk),
    };
    prompts.back(Phrase::HintBack);
}

/// Whether the paused game has another value of this setting. Practice takes a new one at once.
fn has_changed_for_next_game(
    services: &Services,
    screen: &SettingsScreen,
    setting: Setting,
) -> bool {
    let (Some(paused), Some(param)) = (&screen.paused, setting.param()) else {
        return false;
    };
    !paused.rules().has_undo && paused.get(param) != services.settings.setup(paused.mode).get(param)
}
