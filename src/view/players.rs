//! The two players of a match: their names, their rounds, and who has won.

use super::frame::Frame;
use super::layout::Layout;
use super::pen::{Ink, LABEL, LINE_HEIGHT, Pen, VALUE, size_for_line, width_of};
use super::theme::Tone;
use crate::bot::Level;
use crate::game::{Game, Piece};
use crate::locale::{Line, Phrase, Words};
use crate::play::{Rival, Round, Seat, Series};
use crate::raster::{GLYPH_HEIGHT, Rect};

// In font pixels.
const PIP: i32 = 7;
const SCOREBOARD: (i32, i32) = (120, 50);

pub fn tone(seat: usize) -> Tone {
    Tone::Piece(if seat == 0 { Piece::I } else { Piece::L })
}

/// The name of whoever began the match in a seat, in capitals.
pub fn name(words: &Words, series: Option<&Series>, seat: usize) -> Line {
    match series.map(|series| series.rival) {
        Some(Rival::Bot(_)) if seat == 0 => words.loud(Phrase::You),
        Some(Rival::Bot(level)) => bot_name(words, level),
        _ => words.numbered(Phrase::PlayerN, seat as u32 + 1).upper(),
    }
}

fn bot_name(words: &Words, level: Level) -> Line {
    words.numbered(Phrase::BotN, level.number()).upper()
}

/// Under a board: who plays it, and a mark for each round that they need.
pub fn draw_plate(
    frame: &mut Frame<'_>,
    layout: &Layout,
    seat: &Seat,
    series: Option<&Series>,
    number: usize,
) {
    let words = frame.words;
    let name = match seat.bot_level() {
        Some(level) => bot_name(words, level),
        None => name(words, series, number),
    };
    let mut pen = layout.pen(frame, layout.board.x, layout.board.bottom());
    pen.text(0, 6, Ink::of(tone(number)), &name);
    if let Some(series) = series {
        let left = width_of(&name) + 3;
        let room = layout.in_font_pixels(layout.board.width) - left;
        draw_wins(&mut pen.at(left, 6), room, series, number);
    }
}

/// The rows that a player has sent, at the foot of their panel.
pub fn draw_sent(frame: &mut Frame<'_>, layout: &Layout, game: &Game) {
    let middle = layout.left.middle_x();
    let mut pen = layout.pen(frame, middle, layout.board.bottom());
    let sent = game.stats().sent();
    pen.shout(0, 6 - LINE_HEIGHT, LABEL.centred(), Phrase::Sent);
    pen.text(0, 6, VALUE.centred(), &sent);
}

/// Draws the rounds won as marks, or as a number where there is no room for those.
fn draw_wins(pen: &mut Pen<'_, '_>, room: i32, series: &Series, seat: usize) {
    let (wins, step) = (series.wins[seat], PIP + 2);
    if series.rounds_to_win as i32 * step > room {
        return pen.text(
            0,
            0,
            VALUE,
            &format_args!("{wins}/{}", series.rounds_to_win),
        );
    }
    for round in 0..series.rounds_to_win {
        let pip = Rect::new(round as i32 * step, 0, PIP, PIP);
        if round < wins {
            pen.fill(pip, tone(seat));
        } else {
            pen.panel(pip, Tone::Dim);
        }
    }
}

/// The room over the boards, where a tall screen has enough for the score.
pub fn scoreboard(screen: Rect, shared: &Layout) -> Option<Rect> {
    let room = screen.with_height(shared.whole.y - screen.y);
    let (width, height) = (SCOREBOARD.0 * shared.scale, SCOREBOARD.1 * shared.scale);
    (room.height >= height).then(|| room.centred(width, height))
}

/// Draws the score in rounds around the pen's origin.
pub fn draw_score(pen: &mut Pen<'_, '_>, series: &Series, size: i32) {
    let y = -GLYPH_HEIGHT * size / 2;
    pen.text(0, y, LABEL.centred().times(size), &'-');
    for (seat, wins) in series.wins.iter().enumerate() {
        let (x, ink) = (if seat == 0 { -10 } else { 10 }, Ink::of(tone(seat)));
        pen.text(x * size, y, ink.centred().times(size), wins);
    }
}

/// Writes the verdict across a board, once the round has been judged.
pub fn draw_verdict(frame: &mut Frame<'_>, layout: &Layout, round: &Round, seat: usize) {
    let (phrase, tone) = match round.winner() {
        _ if !round.is_over() => return,
        Some(winner) if winner == seat => (Phrase::Winner, Tone::Good),
        Some(_) => (Phrase::Loser, Tone::Danger),
        None => (Phrase::Draw, Tone::Accent),
    };
    let text = frame.words.loud(phrase);

    let mut pen = layout.pen(frame, layout.middle(), layout.board.middle_y());
    let width = layout.in_font_pixels(layout.board.width);
    let size = size_for_line(&text, width - 6, 2);
    let plate = Rect::new(0, 0, 0, 0).centred(width, GLYPH_HEIGHT * size + 14);
    pen.panel(plate, tone);
    pen.text(0, plate.y + 7, Ink::of(tone).centred().times(size), &text);
}
