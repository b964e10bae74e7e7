use super::page::{self, MARGIN, TEXT_WIDTH, footer, heading, note_at};
use crate::config::{MAX_KEYS, Value};
use crate::input::Key;
use crate::locale::{Cap, Caps, Phrase};
use crate::raster::Rect;
use crate::ui::screen::SettingsScreen;
use crate::ui::{Choice, Command, Ui};
use crate::view::frame::Frame;
use crate::view::menu;
use crate::view::pen::{ALARM, CHOSEN, VALUE};
use crate::view::theme::Tone;

const ROWS: Rect = Rect::new(MARGIN, 33, TEXT_WIDTH, 165);
const ROW_STEP: i32 = 11;
/// Sets the keys apart from the options.
const KEYS_GAP: i32 = 4;

pub fn settings(frame: &mut Frame<'_>, ui: &Ui, screen: &SettingsScreen) {
    let pen = &mut page::open(frame);
    let words = pen.words();
    heading(pen, Phrase::Settings, Tone::Text);
    menu::for_rows(
        pen,
        &ui.page.menu,
        ROWS,
        ROW_STEP,
        &mut |pen, row, place, selected| {
            let is_keys = matches!(row.choice, Some(Choice::Setting(Value::Keys(_))));
            let place = place.moved(0, if is_keys { KEYS_GAP } else { 0 });
            menu::draw_label(pen, row, place, selected);
            let (x, ink) = (place.right() - 3, CHOSEN.right());
            match screen.captured.as_deref().filter(|_| selected) {
                Some([]) => pen.say(x, place.y, ink, Phrase::PressAKey),
                Some(keys) => pen.text(x, place.y, ink, &Caps(keys, words)),
                None => menu::draw_choice(pen, row, place, selected),
            }
        },
    );

    let Some(Command::Setting(setting)) = ui.page.menu.selected() else {
        return;
    };
    let note = note_at(206);
    let (restore, back) = (
        (&"Del" as _, Phrase::HintDefault),
        (&"Esc" as _, Phrase::HintBack),
    );
    if let Some(keys) = &screen.captured {
        let clash = |&key: &Key| Some((key, ui.settings.clash(setting, key)?));
        match keys.iter().rev().find_map(clash) {
            Some((key, rival)) => {
                let text = words.with(Phrase::Clash, &[&Cap(key), &words.setting(rival)]);
                pen.paragraph(note, ALARM.centred(), &text);
            }
            None => pen.paragraph(
                note,
                VALUE.centred(),
                &words.with(Phrase::PressUpToN, &[&MAX_KEYS]),
            ),
        }
        footer(
            pen,
            &[(&"Enter", Phrase::HintDone), (&"Esc", Phrase::HintCancel)],
        );
    } else if let Some((_, Some(about))) = Phrase::of_setting(setting) {
        pen.paragraph(note, VALUE.centred(), &words.get(about));
        footer(pen, &[(&"←→", Phrase::HintChange), restore, back]);
    } else {
        footer(pen, &[(&"Enter", Phrase::HintRebind), restore, back]);
    }
}
