use super::page::{self, MIDDLE, confirm_key, footer, note_at};
use crate::game::Cell;
use crate::locale::{Line, Phrase};
use crate::raster::Rect;
use crate::ui::{Command, Policy, Ui};
use crate::view::frame::Frame;
use crate::view::menu;
use crate::view::pen::{LABEL, Pen, VALUE};

const LOGO: [&[u8; 21]; 11] = [
    b".III.OOO.LLL.SS..ZZZ.",
    b"..I..O....L..S.S.Z.Z.",
    b"..I..OO...L..SS..ZZZ.",
    b"..I..O....L..S.S.Z.Z.",
    b"..I..OOO..L..S.S.Z.Z.",
    b".....................",
    b"TTT.JJ..III.O...O.LLL",
    b"T...J.J.I.I.OO.OO.L..",
    b"TT..JJ..III.O.O.O.LL.",
    b"T...J.J.I.I.O...O.L..",
    b"T...J.J.I.I.O...O.LLL",
];
const MENU_WIDTH: i32 = 140;
const MENU_HEIGHT: i32 = 100;
const MENU_MIDDLE_Y: i32 = 153;
const WIDEST_STEP: i32 = 15;

fn logo(pen: &mut Pen<'_, '_>, top: i32, side: i32) {
    let size = (LOGO[0].len() as i32, LOGO.len() as i32);
    let theme = pen.frame.theme;
    pen.blocks((MIDDLE - size.0 * side / 2, top), side, size, &|x, y| {
        let cell = Cell::from_letter(LOGO[y as usize][x as usize].into());
        theme.tile(cell.unwrap_or(Cell::Empty), false)
    });
}

/// The title with no menu, to be read from across a room.
pub fn poster(pen: &mut Pen<'_, '_>, policy: &Policy) {
    logo(pen, 30, 10);
    pen.say(MIDDLE, 154, LABEL.centred(), Phrase::Tagline);
    pen.text(MIDDLE, 185, VALUE.centred(), &policy.message);
}

pub fn title(frame: &mut Frame<'_>, ui: &Ui) {
    let pen = &mut page::open(frame);
    let words = pen.words();
    logo(pen, 6, 7);
    match ui.policy.message.as_str() {
        "" => pen.say(MIDDLE, 89, LABEL.centred(), Phrase::Tagline),
        message => pen.text(MIDDLE, 89, LABEL.centred(), &message),
    }

    let menu = &ui.page.menu;
    let count = menu.rows().len() as i32;
    let step = (MENU_HEIGHT / count).min(WIDEST_STEP);
    let area = Rect::new(
        MIDDLE - MENU_WIDTH / 2,
        MENU_MIDDLE_Y - count * step / 2,
        MENU_WIDTH,
        count * step,
    );
    menu::for_rows(pen, menu, area, step, &mut |pen, row, place, selected| {
        // An odd height is rounded towards the middle from both sides.
        let is_rounded_up = place.y > MENU_MIDDLE_Y && area.height % 2 == 1;
        let place = place.moved(0, if is_rounded_up { -1 } else { 0 });
        menu::draw_label(pen, row, place, selected);
        menu::draw_choice(pen, row, place, selected);
    });

    let Some(row) = menu.current() else { return };
    let say = |phrase| Line::of(&words.get(phrase));
    let about = match (row.command, ui.choices.save(&ui.storage)) {
        (Command::Continue, Some(saved)) => {
            words.with(Phrase::AboutContinue, &[&saved.game.mode()])
        }
        (Command::Play(mode), _) => words.about(&ui.settings.setup(mode)),
        (Command::Scores, _) => say(Phrase::AboutScores),
        (Command::Settings, _) => say(Phrase::AboutSettings),
        (Command::Help, _) => say(Phrase::AboutHelp),
        _ => say(Phrase::AboutQuit),
    };
    pen.paragraph(note_at(206), VALUE.centred(), &about);
    if ui
        .storage
        .saves()
        .any(|saved| row.command == Command::Play(saved.game.mode()))
    {
        pen.say(MIDDLE, 215, LABEL.centred(), Phrase::ReplacesSave);
    }
    let verb = match row.command {
        Command::Play(_) => Phrase::HintPlay,
        _ => Phrase::HintOk,
    };
    let confirm = confirm_key(words, &ui.policy);
    let hints = [
        (&"↑↓" as _, Phrase::HintPick),
        (&confirm as _, verb),
        (&"←→" as _, Phrase::HintChange),
    ];
    footer(pen, &hints[..if row.choice.is_some() { 3 } else { 2 }]);
}
