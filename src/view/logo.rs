//! The name in blocks, or a venue's picture in its place.

use super::frame::Frame;
use super::pen::{Pen, size_for_line};
use super::scene::Paint;
use crate::blocks::{Tile, Tiles};
use crate::config::{NAME, Settings};
use crate::game::Piece;
use crate::locale::Line;
use crate::raster::{
    Font, GLYPH_HEIGHT, Glyph, Rect, advance, line_count, text_width, widest_word, wrap,
};

/// A smaller block would be nearly all border.
const SMALLEST_BORDERED_PX: i32 = 10;
/// A title's strokes are one block thick, and need more colour than that leaves.
const SMALLEST_BORDERED_IN_TITLE_PX: i32 = 16;
/// Without a border, a block has a gap of about this part of its side.
const GAP_PARTS: i32 = 8;

const LOGO: [[u8; 21]; 11] = [
    *b".III.OOO.LLL.SS..ZZZ.",
    *b"..I..O....L..S.S.Z.Z.",
    *b"..I..OO...L..SS..ZZZ.",
    *b"..I..O....L..S.S.Z.Z.",
    *b"..I..OOO..L..S.S.Z.Z.",
    *b".....................",
    *b"TTT.JJ..III.O...O.LLL",
    *b"T...J.J.I.I.OO.OO.L..",
    *b"TT..JJ..III.O.O.O.LL.",
    *b"T...J.J.I.I.O...O.L..",
    *b"T...J.J.I.I.O...O.LLL",
];
pub const COLUMNS: i32 = LOGO[0].len() as i32;
pub const ROWS: i32 = LOGO.len() as i32;

/// In font pixels: a capital, with a row for accents and one for tails.
const LINE_ROWS: i32 = GLYPH_HEIGHT + 2;
const MOST_LINES: i32 = 3;
/// In font pixels, on each side of a title.
const MARGIN: i32 = 6;

/// For an area with no room for blocks: the name as a line of text, or a venue's picture.
pub fn draw_small(pen: &mut Pen<'_, '_>, area: Rect, settings: &Settings) {
    let name = match settings.title() {
        _ if settings.logo.is_some() => return draw(pen, area, settings),
        NAME => Line::of(&NAME).upper(),
        title => Line::of(&title),
    };
    let size = size_for_line(&name, area.width, 2);
    pen.rainbow(
        area.middle_x(),
        area.centred(0, size * GLYPH_HEIGHT).y,
        size,
        &name,
    );
}

/// Draws the logo in the middle of `area`, as large as fits.
pub fn draw(pen: &mut Pen<'_, '_>, area: Rect, settings: &Settings) {
    let room = pen.in_px(area.centred(area.width - 2 * MARGIN, area.height));
    if let Some(logo) = &settings.logo {
        return pen.frame.add(logo.fitted(room), Paint::Logo, &[]);
    }
    if settings.title() != NAME {
        return draw_title(pen.frame, room, settings.title(), &settings.font);
    }
    let side = (area.height / ROWS).min(area.width / COLUMNS);
    let (left, top) = (
        area.middle_x() - COLUMNS * side / 2,
        area.centred(0, ROWS * side).y,
    );
    let whole = pen.in_px(Rect::new(left, top, COLUMNS * side, ROWS * side));
    let mut tiles = Tiles::empty(COLUMNS, ROWS);
    for (row, y) in LOGO.iter().zip(0..) {
        for (&letter, x) in row.iter().zip(0..) {
            if let Some(piece) = Piece::from_letter(letter.into()) {
                tiles.put((x, y), Tile::block(pen.frame.theme.piece(piece), None));
            }
        }
    }
    let gap = (side * pen.scale < SMALLEST_BORDERED_PX).then_some(pen.scale);
    draw_grid(pen.frame, whole, side * pen.scale, gap, &tiles);
}

/// Draws a venue's title with a block for each dot of its letters. `area` is in pixels.
fn draw_title(frame: &mut Frame<'_>, area: Rect, title: &str, font: &Font) {
    let glyphs = title.chars().filter_map(|c| font.glyph(c));
    let fineness = glyphs.map(|glyph| glyph.fineness).max().unwrap_or(1);
    let (side, width) = largest_fit(title, area, fineness);
    // The pixels in a font pixel.
    let unit = side * fineness;
    let height = line_count(title, width) * LINE_ROWS * unit;
    let mut y = area.centred(0, height).y;
    let gap = (side < SMALLEST_BORDERED_IN_TITLE_PX).then_some((side + GAP_PARTS / 2) / GAP_PARTS);
    let mut letters = 0;
    for line in wrap(title, width) {
        let mut x = area.centred((text_width(line) - 1) * unit, 0).x;
        for c in line.chars() {
            let place = Rect::new(x, y, (advance(c) - 1) * unit, LINE_ROWS * unit);
            if let Some(glyph) = font.glyph(c).filter(|_| c != ' ') {
                let colour = frame.theme.piece(Piece::ALL[letters % Piece::ALL.len()]);
                let mut tiles = Tiles::empty((advance(c) - 1) * fineness, LINE_ROWS * fineness);
                put_glyph(&mut tiles, &glyph, fineness, Tile::block(colour, None));
                draw_grid(frame, place, side, gap, &tiles);
                letters += 1;
            }
            x += advance(c) * unit;
        }
        y += LINE_ROWS * unit;
    }
}

/// Puts a glyph in a grid that has `fineness` dots across a font pixel.
fn put_glyph(tiles: &mut Tiles, glyph: &Glyph, fineness: i32, tile: Tile) {
    let own = |dot: i32| dot * glyph.fineness / fineness;
    for y in 0..tiles.rows {
        for x in 0..tiles.columns {
            if glyph.rows[own(y) as usize] >> own(x) & 1 == 1 {
                tiles.put((x, y), tile);
            }
        }
    }
}

/// The side of a block in pixels, and the width in font pixels to wrap the title in for it.
fn largest_fit(title: &str, area: Rect, fineness: i32) -> (i32, i32) {
    // Never larger than the blocks of our own name.
    let mut side = (area.height / ROWS).max(1);
    loop {
        let width = area.width / (side * fineness);
        let most_lines = MOST_LINES.min(area.height / (LINE_ROWS * side * fineness));
        let fits = widest_word(title) <= width && line_count(title, width) <= most_lines;
        if fits || side == 1 {
            return (side, width);
        }
        side -= 1;
    }
}

/// `area` and `side` are in pixels. Blocks with a `gap` between them have no borders.
fn draw_grid(frame: &mut Frame<'_>, area: Rect, side: i32, gap: Option<i32>, tiles: &Tiles) {
    let Some(gap) = gap else {
        return frame.blocks(area, side, tiles);
    };
    let blocks = frame.theme.board().blocks(side, tiles.columns);
    for (index, &tile) in tiles.as_slice().iter().enumerate() {
        if Tile(tile).is_block() {
            let square = blocks.square(area, index);
            frame.fill(
                Rect::new(square.x, square.y, side - gap, side - gap),
                Tile(tile).colour(),
            );
        }
    }
}
