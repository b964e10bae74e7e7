use super::{MARGIN, MIDDLE, TEXT_WIDTH, footer, heading};
use crate::arcade::Settings;
use crate::arcade::screen::SettingsMenu;
use crate::key::Key;
use crate::raster::Rect;
use crate::setting::{Kind, MAX_KEYS, Setting, Value};
use crate::view::sheet::{CHOSEN, Ink, LABEL, Sheet, VALUE};
use crate::view::theme::DANGER;
use crate::view::words::{Cap, Caps, Line};

pub fn draw(sheet: &mut Sheet<'_, '_>, menu: &SettingsMenu, settings: &Settings) {
    heading(sheet, "SETTINGS");
    for (row, setting) in SettingsMenu::rows().enumerate() {
        let (spec, selected) = (setting.spec(), row == menu.row);
        let is_keys = matches!(spec.kind, Kind::Keys);
        let y = 33 + 11 * row as i32 + if is_keys { 4 } else { 0 };
        let name = match setting {
            _ if is_keys => Line::of(&spec.help),
            Setting::Das | Setting::Arr => Line::of(&setting).upper(),
            _ => Line::of(&setting).capitalized(),
        };
        sheet.menu_row(Rect::new(MARGIN, y, TEXT_WIDTH, 0), selected, &name);
        let ink = if selected { CHOSEN } else { LABEL };
        let (ink, value) = match (
            menu.captured.as_deref().filter(|_| selected),
            settings.get(setting),
            &spec.kind,
        ) {
            (Some([]), ..) => (ink, Line::of(&"press a key")),
            (Some(keys), ..) => (ink, Line::of(&Caps(keys))),
            (_, Value::Keys(keys), _) => (
                if keys.is_empty() {
                    Ink::of(DANGER)
                } else {
                    ink
                },
                Line::of(&Caps(keys)),
            ),
            (_, value, Kind::Number { unit, .. }) => {
                (ink, Line::of(&format_args!("{value} {unit}")))
            }
            (_, value, _) => (ink, Line::of(value)),
        };
        sheet.text(
            MARGIN + TEXT_WIDTH - 3,
            y,
            ink.right(),
            &format_args!("{value:.22}"),
        );
    }

    let setting = menu.setting();
    let mut note = |ink: Ink, text: &dyn core::fmt::Display| {
        sheet.paragraph(MIDDLE, 206, TEXT_WIDTH, ink.centred(), text)
    };
    if let Some(keys) = &menu.captured {
        let clash = |&key: &Key| Some((key, settings.clash(setting, key)?));
        match keys.iter().rev().find_map(clash) {
            Some((key, rival)) => note(
                Ink::of(DANGER),
                &format_args!(
                    "Clash: {} will be taken from {}",
                    Cap(key),
                    rival.spec().help
                ),
            ),
            None => note(VALUE, &format_args!("Press up to {MAX_KEYS} keys")),
        }
        footer(sheet, &[(&"Enter", "done"), (&"Esc", "cancel")]);
    } else if matches!(setting.spec().kind, Kind::Keys) {
        footer(
            sheet,
            &[(&"Enter", "rebind"), (&"Del", "default"), (&"Esc", "back")],
        );
    } else {
        note(VALUE, &setting.spec().help);
        footer(
            sheet,
            &[(&"←→", "change"), (&"Del", "default"), (&"Esc", "back")],
        );
    }
}
