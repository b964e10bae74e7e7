//! The two players of a match or a race: their names, their rounds, their figures and who has won.

use super::figures::Figures;
use super::frame::Frame;
use super::layout::Layout;
use super::match_layout::PLATE;
use super::pen::{CHOSEN, Ink, LABEL, LINE_HEIGHT, Pen, VALUE, size_for_line, width_of};
use super::previews::hold_height;
use super::stats;
use super::theme::Tone;
use crate::bot::Level;
use crate::game::{Piece, Status};
use crate::locale::{Hundredths, Line, Phrase, Time, Words};
use crate::play::{Lead, Pacer, Rival, Seat, Series};
use crate::raster::{GLYPH_HEIGHT, Rect, line_count};

// In font pixels.
const PIP: i32 = 7;
const FIGURE_GAP: i32 = 3;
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

/// Who plays a board, and their figures.
pub struct Plate {
    name: Line,
    figures: [(Phrase, Line, Ink); 3],
}

impl Plate {
    pub fn in_match(words: &Words, seat: &Seat, series: Option<&Series>, number: usize) -> Self {
        let name = match seat.bot_level() {
            Some(level) => bot_name(words, level),
            None => name(words, series, number),
        };
        let figures = match_figures(seat);
        Self { name, figures }
    }

    /// The player has the clock and the gap, and the recording its result.
    pub fn in_race(words: &Words, figures: &Figures<'_>, pacer: &Pacer, number: usize) -> Self {
        let (game, end) = (figures.game, pacer.end.stats());
        let is_timed = game.rules().is_race() && game.lines_left().is_some();
        let shown = |label| {
            let (value, ink) = figures
                .figure(label)
                .unwrap_or((stats::text(game.stats(), label), VALUE));
            (label, value, ink)
        };
        let first = shown(if is_timed {
            Phrase::ToGo
        } else {
            Phrase::Score
        });
        if number == 0 {
            let lead = pacer.lead_now(game);
            let tone = lead_tone(lead);
            let gap = match lead {
                Lead::Ticks(ticks) => Line::of(&Hundredths::of_seconds(ticks.unsigned_abs())),
                lead => Line::of(&lead.amount().unsigned_abs()),
            };
            let label = if lead.amount() < 0 {
                Phrase::Behind
            } else {
                Phrase::Ahead
            };
            let figures = [first, (label, gap, Ink::of(tone)), shown(Phrase::Time)];
            return Self {
                name: words.loud(Phrase::You),
                figures,
            };
        }
        let result = match pacer.end.status() {
            Status::Won if is_timed => Line::of(&Time {
                ticks: end.ticks,
                decimals: 1,
            }),
            _ if game.rules().is_race() => Line::of(&'-'),
            _ => Line::of(&end.score),
        };
        let figures = [
            first,
            (Phrase::ToBeat, result, CHOSEN),
            shown(Phrase::Speed),
        ];
        Self {
            name: words.loud(Phrase::Replay),
            figures,
        }
    }
}

pub fn lead_tone(lead: Lead) -> Tone {
    match lead.amount() {
        ..0 => Tone::Danger,
        0 => Tone::Text,
        1.. => Tone::Good,
    }
}

/// Draws a plate and any rounds won: under hold or, with no left panel, under the board.
pub fn draw_plate(
    frame: &mut Frame<'_>,
    layout: &Layout,
    seat: &Seat,
    Plate { name, figures }: Plate,
    series: Option<&Series>,
    number: usize,
) {
    let ink = Ink::of(tone(number));
    if layout.left.is_empty() {
        let mut pen = layout.pen(frame, layout.board.right(), layout.board.bottom());
        let width = layout.in_font_pixels(layout.board.width).max(PLATE.0);
        let width = width.min(pen.room(0, ink.right()));
        let name = name.cut(width);
        pen.text(-width, 6, ink, &name);
        if let Some(series) = series {
            let room = width - width_of(&name) - 3;
            draw_wins(&mut pen.at(0, 6), room, series, number);
        }
        for ((label, value, ink), row) in figures.into_iter().zip(1..) {
            let y = 6 + row * LINE_HEIGHT;
            // A value matters more than its label.
            if width_of(&pen.words().loud(label)) + width_of(&value) < width {
                pen.shout(-width, y, LABEL, label);
            }
            pen.text(0, y, ink.right(), &value);
        }
        return;
    }
    let mut pen = layout.pen(frame, layout.left.right(), layout.left.y);
    let width = layout.in_font_pixels(layout.left.width);
    let mut y = hold_height(layout, seat.game());
    let height = line_count(name.as_str(), width).min(2) * LINE_HEIGHT;
    pen.paragraph(
        Rect::new(-width, y, width, height),
        ink.right(),
        name.as_str(),
    );
    y += height;
    if let Some(series) = series {
        draw_wins(&mut pen.at(0, y), width, series, number);
        y += LINE_HEIGHT;
    }
    for (label, value, ink) in figures {
        pen.shout(0, y + FIGURE_GAP, LABEL.right(), label);
        pen.text(0, y + FIGURE_GAP + LINE_HEIGHT, ink.right(), &value);
        y += FIGURE_GAP + 2 * LINE_HEIGHT;
    }
}

fn match_figures(seat: &Seat) -> [(Phrase, Line, Ink); 3] {
    let stats = seat.game().stats();
    let plain = |label| (label, stats::text(stats, label), VALUE);
    // The count lights up as soon as the next quad or spin would add to it.
    let (chain, ink) = match (stats.last_clear_was_hard, seat.recent().chain) {
        (false, _) => (Line::of(&'-'), LABEL),
        (true, 0) => (Line::of(&'+'), CHOSEN),
        (true, chain) => (Line::of(&format_args!("x{chain}")), CHOSEN),
    };
    [
        plain(Phrase::Speed),
        plain(Phrase::Attack),
        (Phrase::ShortBackToBack, chain, ink),
    ]
}

/// Draws the rounds won as marks, or as a number where there is no room for those. They end at the
/// pen's origin.
fn draw_wins(pen: &mut Pen<'_, '_>, room: i32, series: &Series, seat: usize) {
    let (wins, step) = (series.wins[seat], PIP + 2);
    let width = series.rounds_to_win as i32 * step - 2;
    if width > room {
        return pen.text(0, 0, VALUE.right(), &wins);
    }
    for round in 0..series.rounds_to_win {
        let pip = Rect::new(round as i32 * step - width, 0, PIP, PIP);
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

/// Writes the verdict across a seat's board. With no winner it is a draw.
pub fn draw_verdict(frame: &mut Frame<'_>, layout: &Layout, winner: Option<usize>, seat: usize) {
    let (phrase, tone) = match winner {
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
