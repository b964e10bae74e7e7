//! The name, in blocks.

use super::frame::Frame;
use super::pen::Pen;
use super::theme::Tone;
use crate::config::{NAME, Settings};
use crate::game::{Cell, Piece};
use crate::locale::Line;
use crate::raster::{Font, GLYPH_HEIGHT, Glyph, Rect, advance, text_width, wrap};

/// A smaller block would be nearly all border.
const SMALLEST_BORDERED_PX: i32 = 10;
/// A title's strokes are one block thick, and need more colour than that leaves.
const SMALLEST_BORDERED_IN_TITLE_PX: i32 = 16;
/// Without a border, a block has a gap of about this part of its side.
const GAP_PARTS: i32 = 8;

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
pub const COLUMNS: i32 = LOGO[0].len() as i32;
pub const ROWS: i32 = LOGO.len() as i32;

/// In font pixels: a capital, with a row for accents and one for tails.
const LINE_ROWS: i32 = GLYPH_HEIGHT + 2;
const MOST_LINES: i32 = 3;
/// In font pixels, on each side of a title.
const MARGIN: i32 = 6;

/// Where there is no room for blocks.
pub fn name(settings: &Settings) -> Line {
    match settings.title() {
        NAME => Line::of(&NAME).upper(),
        title => Line::of(&title),
    }
}

/// In the middle of `area`, as large as fits.
pub fn draw(pen: &mut Pen<'_, '_>, area: Rect, settings: &Settings) {
    if settings.title() != NAME {
        let area = pen.in_px(area.centred(area.width - 2 * MARGIN, area.height));
        return draw_title(pen.frame, area, settings.title(), &settings.font);
    }
    let side = area.height / ROWS;
    let left = area.x + area.width / 2 - COLUMNS * side / 2;
    let whole = pen.in_px(Rect::new(left, area.y, COLUMNS * side, ROWS * side));
    let piece = |x: i32, y: i32| Piece::from_letter(LOGO[y as usize][x as usize].into());
    let gap = (side * pen.scale < SMALLEST_BORDERED_PX).then_some(pen.scale);
    draw_grid(pen.frame, whole, side * pen.scale, gap, &piece);
}

/// A block for each dot of its letters. `area` is in pixels.
fn draw_title(frame: &mut Frame<'_>, area: Rect, title: &str, font: &Font) {
    let glyphs = title.chars().filter_map(|c| font.glyph(c));
    let fineness = glyphs.map(|glyph| glyph.fineness).max().unwrap_or(1);
    let (side, width) = largest_fit(title, area, fineness);
    // The pixels in a font pixel.
    let unit = side * fineness;
    let height = wrap(title, width).count() as i32 * LINE_ROWS * unit;
    let mut y = area.centred(0, height).y;
    let gap = (side < SMALLEST_BORDERED_IN_TITLE_PX).then_some((side + GAP_PARTS / 2) / GAP_PARTS);
    let mut colours = Piece::ALL.iter().cycle();
    for line in wrap(title, width) {
        let mut x = area.centred((text_width(line) - 1) * unit, 0).x;
        for c in line.chars() {
            let place = Rect::new(x, y, (advance(c) - 1) * unit, LINE_ROWS * unit);
            if let Some(glyph) = font.glyph(c).filter(|_| c != ' ') {
                let piece = colours.next().copied();
                let has_dot = |x, y| has_dot(&glyph, (x, y), fineness);
                draw_grid(frame, place, side, gap, &|x, y| {
                    piece.filter(|_| has_dot(x, y))
                });
            }
            x += advance(c) * unit;
        }
        y += LINE_ROWS * unit;
    }
}

/// In a grid with `fineness` dots across a font pixel.
fn has_dot(glyph: &Glyph, (x, y): (i32, i32), fineness: i32) -> bool {
    let own = |dot: i32| dot * glyph.fineness / fineness;
    glyph.rows[own(y) as usize] >> own(x) & 1 == 1
}

/// The side of a block in pixels, and the width in font pixels to wrap the title in for it.
fn largest_fit(title: &str, area: Rect, fineness: i32) -> (i32, i32) {
    let width_for = |side: i32| area.width / (side * fineness);
    let fits = |&side: &i32| {
        let most_lines = MOST_LINES.min(area.height / (LINE_ROWS * side * fineness));
        let is_whole = |word| text_width(word) - 1 <= width_for(side);
        title.split(' ').all(is_whole) && wrap(title, width_for(side)).count() as i32 <= most_lines
    };
    // Never larger than the blocks of our own name.
    let side = (1..=area.height / ROWS).rfind(fits).unwrap_or(1);
    (side, width_for(side))
}

/// All in pixels. Blocks with a `gap` between them have no borders.
fn draw_grid(
    frame: &mut Frame<'_>,
    area: Rect,
    side: i32,
    gap: Option<i32>,
    piece: &dyn Fn(i32, i32) -> Option<Piece>,
) {
    let theme = frame.theme;
    let Some(gap) = gap else {
        let tile = |x, y| theme.tile(piece(x, y).map_or(Cell::Empty, Cell::Locked), false);
        return frame.blocks(area, side, &tile);
    };
    let columns = area.width / side;
    for (x, y) in (0..columns * (area.height / side)).map(|at| (at % columns, at / columns)) {
        if let Some(piece) = piece(x, y) {
            let square = area.cell(side, (x, y));
            let square = Rect::new(square.x, square.y, side - gap, side - gap);
            frame.fill(square, theme.colour(Tone::Piece(piece)));
        }
    }
}
