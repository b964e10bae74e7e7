use super::{MIDDLE, TEXT_WIDTH, confirm_key, footer};
use crate::arcade::screen::{Item, Title};
use crate::arcade::{Settings, Shared};
use crate::game::{Cell, Rules};
use crate::mode::Mode;
use crate::raster::Rect;
use crate::setting::Setting;
use crate::view::sheet::{CHOSEN, LABEL, Sheet, VALUE};
use crate::view::words::Line;
use core::fmt::Display;

const LOGO: [&str; 11] = [
    "III.OOO.LLL.SS..ZZZ..",
    ".I..O....L..S.S.Z.Z..",
    ".I..OO...L..SS..ZZZ..",
    ".I..O....L..S.S.Z.Z..",
    ".I..OOO..L..S.S.Z.Z..",
    ".....................",
    "TTT.JJ..III.O...O.LLL",
    "T...J.J.I.I.OO.OO.L..",
    "TT..JJ..III.O.O.O.LL.",
    "T...J.J.I.I.O...O.L..",
    "T...J.J.I.I.O...O.LLL",
];
const MENU: Rect = Rect::new(50, 0, 140, 0);
const MENU_MIDDLE_Y: i32 = 153;

fn logo(sheet: &mut Sheet<'_, '_>, top: i32, side: i32) {
    for (letters, row) in LOGO.iter().zip(0..) {
        // The upper word is two cells shorter.
        let left = MIDDLE - letters.len() as i32 * side / 2 + if row < 5 { side } else { 0 };
        for (letter, column) in letters.chars().zip(0..) {
            sheet.block(
                left + column * side,
                top + row * side,
                side,
                false,
                Cell::from_letter(letter).unwrap_or(Cell::Empty),
            );
        }
    }
}

/// The title with no menu, to be read from across a room.
pub fn poster(sheet: &mut Sheet<'_, '_>, settings: &Settings) {
    logo(sheet, 30, 10);
    sheet.text(MIDDLE, 154, LABEL.centred(), &"a falling-block game");
    sheet.text(
        MIDDLE,
        185,
        VALUE.centred(),
        &settings.text(Setting::Message),
    );
}

pub fn draw(sheet: &mut Sheet<'_, '_>, shared: &Shared) {
    let (settings, saved) = (&shared.settings, shared.shelf.saved.as_ref());
    logo(sheet, 6, 7);
    let message = Some(settings.text(Setting::Message))
        .filter(|text| settings.is_kiosk() && !text.is_empty());
    sheet.text(
        MIDDLE,
        89,
        LABEL.centred(),
        &message.unwrap_or("a falling-block game"),
    );

    let items = shared.title.items(settings, saved.is_some());
    let selected = shared.title.selected(&items);
    let step = (100 / items.len() as i32).min(15);
    let mut adjustable = false;
    for (&item, row) in items.iter().zip(0..) {
        let y = MENU_MIDDLE_Y + (2 * row - items.len() as i32) * step / 2;
        let name = match item {
            Item::Play(mode) => Line::of(&mode).capitalized(),
            Item::Continue => Line::of(&"Continue"),
            Item::Scores => Line::of(&"High scores"),
            Item::Settings => Line::of(&"Settings"),
            Item::Help => Line::of(&"Help"),
            Item::Quit => Line::of(&"Quit"),
        };
        sheet.menu_row(Rect { y, ..MENU }, item == selected, &name);
        let Item::Play(mode) = item else { continue };
        let option: &dyn Display = match shared.title.setup(mode, settings).number(Setting::Level) {
            Some(level) => &Line::of(&format_args!("level {level}")),
            None if Title::has_variants(mode, settings) => &"variant",
            None => continue,
        };
        if item == selected {
            adjustable = true;
            sheet.text(
                MENU.right() - 4,
                y,
                CHOSEN.right(),
                &format_args!("←{option}→"),
            );
        } else if Rules::of(mode).levels.starts().is_some() {
            sheet.text(MENU.right() - 10, y, LABEL.right(), option);
        }
    }

    let about: &dyn Display = match (selected, saved) {
        (Item::Continue, Some(saved)) => &Line::of(&format_args!(
            "Go on with your {} game",
            saved.replay.setup().mode
        )),
        (Item::Play(mode), _) => &describe(mode, settings),
        (Item::Scores, _) => &"The top tens and their replays",
        (Item::Settings, _) => &"Handling, looks and keys",
        (Item::Help, _) => &"The aim and the keys",
        _ => &"Close the game",
    };
    sheet.paragraph(MIDDLE, 206, TEXT_WIDTH, VALUE.centred(), about);
    if saved.is_some() && matches!(selected, Item::Play(_)) {
        sheet.text(MIDDLE, 215, LABEL.centred(), &"Replaces your saved game");
    }
    let hints = [
        (&"↑↓" as &dyn Display, "pick"),
        (
            &confirm_key(settings),
            if matches!(selected, Item::Play(_)) {
                "play"
            } else {
                "ok"
            },
        ),
        (&"←→", "change"),
    ];
    footer(sheet, &hints[..2 + usize::from(adjustable)]);
}

fn describe(mode: Mode, settings: &Settings) -> Line {
    match (mode, settings.setup(mode).number(Setting::Goal)) {
        (Mode::Classic, _) => Line::of(&"Steady pace, a point a row"),
        (Mode::Matrix, _) => Line::of(&"Classic, turning about a corner"),
        (Mode::Table, _) => Line::of(&"Classic, with turns from a table"),
        (Mode::Marathon | Mode::Sprint, Some(0)) => Line::of(&"Modern rules, without end"),
        (Mode::Marathon, goal) => Line::of(&format_args!(
            "Clear {} lines as it speeds up",
            goal.unwrap_or(0)
        )),
        (Mode::Sprint, goal) => Line::of(&format_args!(
            "Clear {} lines as fast as you can",
            goal.unwrap_or(0)
        )),
        (Mode::Ultra, _) => Line::of(&"Score all you can in two minutes"),
        (Mode::Retro, _) => Line::of(&"1989 console rules: no hold, no drop"),
    }
}
