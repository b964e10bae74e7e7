//! The "Try it" row: a real game, of which only the piece's column is shown.

use crate::blocks::{Tile, Tiles};
use crate::config::Settings;
use crate::game::{Button, Game, MAX_WIDTH, Mode, Piece, Setup};
use crate::input::{Action, Nav, Target};
use crate::raster::{ADVANCE, Rect};
use crate::ui::Services;
use crate::view::Tone;
use crate::view::pen::{Pen, VALUE};
use alloc::vec;

/// In font pixels.
const BLOCK: i32 = 8;
/// The slowest fall that there is.
const INTERVAL_MS: u32 = 60_000;

pub struct Strip {
    setup: Setup,
    game: Game,
}

fn setup(settings: &Settings) -> Setup {
    let handling = settings.setup(Mode::Classic);
    let mut setup = Setup::new(Mode::Matrix).size(MAX_WIDTH / 2, 4);
    setup.pieces = vec![Piece::O];
    setup
        .interval(INTERVAL_MS)
        .das(handling.das_ms)
        .arr(handling.arr_ms)
}

impl Strip {
    pub fn new(settings: &Settings) -> Self {
        let setup = setup(settings);
        let game = Game::from_checked(&setup);
        Self { setup, game }
    }

    /// Starts again if the handling has changed.
    pub fn follow(&mut self, settings: &Settings) {
        if self.setup != setup(settings) {
            *self = Self::new(settings);
        }
    }

    /// While its row is selected, the keys that are held steer the piece.
    pub fn steer(&mut self, is_selected: bool, services: &Services) {
        let held = &services.devices.held;
        for (direction, arrow) in [(Button::Left, Nav::Left), (Button::Right, Nav::Right)] {
            if is_selected && (held.has_arrow(arrow) || held.has_held(Action::Play(direction), 0)) {
                self.game.press(direction);
            } else {
                self.game.release(direction);
            }
        }
    }

    /// Its time runs only while it is steered, so that the screen can rest.
    pub fn tick(&mut self) {
        if self.game.is_pressed(Button::Left) || self.game.is_pressed(Button::Right) {
            self.game.tick();
        }
        if self.game.stats().pieces() > 0 {
            self.game = Game::from_checked(&self.setup);
        }
    }

    /// One row of a board, with the piece where the keys have steered it.
    pub fn draw(&self, pen: &mut Pen<'_, '_>, place: Rect) {
        let columns = self.game.field().width;
        let area = Rect::new(
            place.right() - 9 - columns * BLOCK,
            place.y - 1,
            columns * BLOCK,
            BLOCK,
        );
        let mut tiles = Tiles::empty(columns, 1);
        if let Some(at) = self.game.piece() {
            for (x, _) in at.cells() {
                tiles.put((x, 0), Tile::block(pen.frame.theme.piece(at.piece), None));
            }
        }
        if pen.frame.is_pointing {
            let half = Rect {
                x: area.x,
                ..place.centred(0, pen.finger().max(BLOCK + 2))
            }
            .with_width(area.width / 2 + ADVANCE);
            pen.target(half.moved(-ADVANCE, 0), Target::button(Button::Left));
            pen.target(half.moved(area.width / 2, 0), Target::button(Button::Right));
            pen.text(area.x - 2, place.y, VALUE.right(), &'←');
            pen.text(area.right() + 2, place.y, VALUE, &'→');
        }
        pen.fill(area.inset(-1), Tone::Frame);
        pen.frame.board(pen.in_px(area), BLOCK * pen.scale, &tiles);
    }
}
