//! The framed pieces beside the board: hold, next, and `retro`'s counts.

use super::frame::Frame;
use super::layout::Layout;
use super::pen::{CHOSEN, LABEL, Pen, VALUE};
use super::theme::Tone;
use crate::game::{Cell, Game, Piece};
use crate::locale::Phrase;
use crate::raster::Rect;

// All in font pixels.
const LABEL_WIDTH: i32 = 33;
const LABEL_HEIGHT: i32 = 12;
const PADDING: i32 = 5;
const LARGEST_BLOCK: i32 = 8;
/// What two cards in one panel take beside their slots, and leave free under them.
const STACKED_EXTRA: i32 = 37;
const COUNT_BLOCK: i32 = 4;
const COUNT_STEP: i32 = 11;
pub const CARD_GAP: i32 = 6;
/// The most that the next pieces take, with a gap under them.
pub const NEXT_HEIGHT: i32 = LABEL_HEIGHT + 5 * (2 * LARGEST_BLOCK + PADDING) + CARD_GAP;

/// The sizes that the cards of a game share.
struct Cards<'a> {
    game: &'a Game,
    width: i32,
    block: i32,
    /// Room for the highest piece as it appears, and a gap.
    slot_height: i32,
}

impl<'a> Cards<'a> {
    fn new(layout: &Layout, game: &'a Game) -> Self {
        let room = layout.in_font_pixels(hold_panel(layout).width.min(layout.right.width));
        let mut block = ((room - PADDING) / 4).min(LARGEST_BLOCK);
        if layout.left.is_empty() {
            let slots = 1 + game.rules().previews as i32;
            let slot_height = (layout.in_font_pixels(layout.board.height) - STACKED_EXTRA) / slots;
            block = block.min((slot_height - PADDING) / 2);
        }
        let block = block.max(1);
        let heights = Piece::ALL
            .iter()
            .map(|&piece| game.rules().shape(piece, 0).height);
        Self {
            game,
            width: room.min((4 * block + 4 * PADDING).max(LABEL_WIDTH)),
            block,
            slot_height: i32::from(heights.fold(0, u8::max)) * block + PADDING,
        }
    }

    fn height(&self, slots: usize) -> i32 {
        LABEL_HEIGHT + slots as i32 * self.slot_height + 3
    }

    fn card(&self, pen: &mut Pen<'_, '_>, label: Phrase, slots: usize, is_lit: bool) {
        let (border, ink) = if is_lit {
            (Tone::Accent, CHOSEN)
        } else {
            (Tone::Frame, LABEL)
        };
        pen.panel(Rect::new(0, 0, self.width, self.height(slots)), border);
        pen.shout(self.width / 2, 4, ink.centred(), label);
    }

    fn slot(&self, pen: &mut Pen<'_, '_>, number: i32, piece: Piece, cell: Cell, patterns: bool) {
        let shape = self.game.rules().shape(piece, 0);
        let slot = Rect::new(
            0,
            LABEL_HEIGHT + number * self.slot_height,
            self.width,
            self.slot_height,
        );
        let place = slot.centred(
            i32::from(shape.width) * self.block,
            i32::from(shape.height) * self.block,
        );
        pen.piece(
            (place.x, place.y),
            self.block,
            shape,
            pen.frame.theme.board().tile(cell, patterns),
        );
    }

    fn counts(&self, pen: &mut Pen<'_, '_>) {
        let height = Piece::ALL.len() as i32 * COUNT_STEP + PADDING;
        pen.panel(Rect::new(0, 0, self.width, height), Tone::Frame);
        let margin = if self.width > 40 { 5 } else { 2 };
        let block = COUNT_BLOCK.min((self.width - 2 * margin - 18) / 4);
        for (&piece, number) in Piece::ALL.iter().zip(0..) {
            let (shape, y) = (self.game.rules().shape(piece, 0), 4 + number * COUNT_STEP);
            // Too small for borders.
            for (&bits, row) in shape.rows.iter().zip(0..shape.height) {
                let x = margin + bits.trailing_zeros() as i32 * block;
                let top = y + 4 + (2 * i32::from(row) - i32::from(shape.height)) * block / 2;
                pen.fill(
                    Rect::new(x, top, bits.count_ones() as i32 * block, block),
                    Tone::Piece(piece),
                );
            }
            let count = self.game.stats().by_piece[piece as usize];
            pen.text(self.width - margin, y, VALUE.right(), &count);
        }
    }
}

/// With no left panel, hold stands over next.
fn hold_panel(layout: &Layout) -> Rect {
    if layout.left.is_empty() {
        layout.right
    } else {
        layout.left
    }
}

/// The font pixels that the hold frame takes at the top of the left panel.
pub fn hold_height(layout: &Layout, game: &Game) -> i32 {
    if game.rules().hold {
        Cards::new(layout, game).height(1) + CARD_GAP
    } else {
        0
    }
}

/// How many font pixels down the right panel the next pieces start.
fn next_top(layout: &Layout, game: &Game) -> i32 {
    if layout.left.is_empty() {
        hold_height(layout, game) - CARD_GAP / 2
    } else {
        0
    }
}

/// Where a tap holds the piece, in pixels: the hold frame with a margin, and room for a finger.
pub fn hold_area(frame: &Frame<'_>, layout: &Layout, game: &Game) -> Rect {
    let height = hold_height(layout, game) * layout.scale;
    let card = hold_panel(layout).with_height(height);
    let card = card.inset(-2 * layout.scale);
    let width = card.width.max(frame.finger_px());
    // It grows away from the board, as far as the screen lets it.
    let x = (card.right() - width).clamp(0, (frame.bounds.width - width).max(0));
    Rect::new(x, card.y, width, card.height.max(frame.finger_px()))
}

/// How the cards are shown.
#[derive(Clone, Copy)]
pub struct Look {
    pub patterns: bool,
    pub is_hidden: bool,
    pub is_hold_lit: bool,
}

pub fn draw(frame: &mut Frame<'_>, layout: &Layout, game: &Game, look: Look) {
    if layout.right.is_empty() {
        return;
    }
    let (patterns, is_hidden) = (look.patterns, look.is_hidden);
    let cards = Cards::new(layout, game);
    if game.rules().hold {
        let panel = hold_panel(layout);
        let pen = &mut layout.pen(frame, panel.right() - cards.width * layout.scale, panel.y);
        cards.card(pen, Phrase::Hold, 1, look.is_hold_lit);
        if let Some(piece) = game.held().filter(|_| !is_hidden) {
            let cell = if game.is_hold_spent() {
                Cell::Filler
            } else {
                Cell::Locked(piece)
            };
            cards.slot(pen, 0, piece, cell, patterns);
        }
    }
    let pen = &mut layout.pen(frame, layout.right.x, layout.right.y);
    let pen = &mut pen.at(0, next_top(layout, game));
    cards.card(pen, Phrase::Next, game.rules().previews, false);
    let shown = if is_hidden { &[] } else { game.next() };
    for (&piece, number) in shown.iter().zip(0..) {
        cards.slot(pen, number, piece, Cell::Locked(piece), patterns);
    }
    if game.rules().retro_look {
        cards.counts(&mut pen.at(0, cards.height(game.rules().previews) + CARD_GAP));
    }
}
