//! The stack, the ghost and the hint can always be read.

use crate::screens::continued;
use crate::small_screens::key_of;
use crate::support::{Edges, Rig, heap, witness};
use std::collections::HashMap;
use tetraframe::{
    AppEvent, Bot, Cell, Event, Game, Key, Lock, Mode, Picture, Piece, Status, Style,
};

const WINDOW: (usize, usize) = (520, 480);
const THEMES: [&str; 5] = ["dark", "light", "sunset", "high-contrast", "colour-blind"];

/// Where a board of 10 by 20 is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub left: i32,
    pub top: i32,
    pub cell: i32,
}

impl Board {
    /// Each board on screen, in the order of the seats.
    pub fn all(rig: &mut Rig, size: (usize, usize)) -> Vec<Self> {
        let board = |[left, top, right, bottom]: Edges| {
            let cell = (right - left) / 10;
            let is_board = cell >= 5 && (right - left, bottom - top) == (10 * cell, 20 * cell);
            is_board.then_some(Self { left, top, cell })
        };
        let parts = rig.outline(size).into_iter();
        parts.filter_map(|(edges, _)| board(edges)).collect()
    }

    /// Half the width of a block's border.
    fn unit(self) -> i32 {
        ((self.cell + 10) / 20).max(1)
    }

    /// A cell's pixels, without `inset` of them on each side.
    fn crop(self, picture: &Picture, (x, y): (i32, i32), inset: i32) -> Vec<u32> {
        let (left, top) = (self.left + x * self.cell, self.top + y * self.cell);
        let row = |y: i32| {
            let start = y as usize * picture.size().0 + (left + inset) as usize;
            &picture.pixels()[start..][..(self.cell - 2 * inset) as usize]
        };
        let rows: Vec<_> = (top + inset..top + self.cell - inset).map(row).collect();
        rows.concat()
    }

    fn middle(self, picture: &Picture, at: (i32, i32)) -> u32 {
        self.crop(picture, at, (self.cell - 1) / 2)[0]
    }
}

fn cells(rows: std::ops::Range<i32>) -> impl Iterator<Item = (i32, i32)> {
    rows.flat_map(|y| (0..10).map(move |x| (x, y)))
}

/// The highest row of the stack, or the floor.
fn stack_top(game: &Game) -> i32 {
    let is_locked =
        |&(x, y): &(i32, i32)| matches!(game.cell(x, y), Cell::Locked(_) | Cell::Filler);
    cells(-3..20).find(is_locked).map_or(20, |(_, y)| y)
}

/// How the ghost of a piece first looked, at a size of cell.
type Ghosts = HashMap<(char, i32), Vec<u32>>;

/// Every cell from the top of the stack down, holes too, and the falling piece are as `draw_board`
/// has them. A ghost always looks the same.
fn assert_plain(picture: &Picture, board: Board, game: &Game, ghosts: &mut Ghosts) {
    let (piece, falling) = game.falling().unwrap();
    let (ghost, top) = (game.ghost().unwrap(), stack_top(game));
    let plain = Picture::of_board(game, &Style::default().cell(board.cell as usize));
    let origin = Board {
        left: 0,
        top: 0,
        ..board
    };
    for at in cells(-3..20) {
        let cell = game.cell(at.0, at.1);
        let is_plain = if ghost.contains(&at) && cell == Cell::Empty {
            let seen = board.crop(picture, at, board.unit());
            let key = (Cell::Locked(piece).letter(), board.cell);
            *ghosts.entry(key).or_insert(seen.clone()) == seen
        } else if at.1 < 0 {
            let inside = board.crop(picture, at, 2 * board.unit());
            cell == Cell::Empty || inside.iter().all(|&pixel| pixel == cell.colour())
        } else if at.1 >= top || falling.contains(&at) {
            // The border of a piece just above the board may reach into it.
            let inset = if at.1 == 0 { board.unit() } else { 0 };
            board.crop(picture, at, inset) == origin.crop(&plain, at, inset)
        } else {
            true
        };
        assert!(is_plain, "{at:?} in {}", witness(picture, "covered.png"));
    }
}

/// What the games of a test went through, to show that there was something to cover the stack with.
#[derive(Debug, Default)]
struct Seen {
    great_clears: u32,
    clears_on_a_tall_stack: u32,
    perfect_clears: u32,
    levels: u32,
    attacks: u32,
}

/// The bot plays the first seat by the keys, and each tick's picture is checked.
fn watch(rig: &mut Rig, size: (usize, usize), ticks: u32, seen: &mut Seen) {
    let boards = Board::all(rig.wait_for_play(), size);
    assert_eq!(boards.len(), 1 + usize::from(rig.app.rival().is_some()));
    let (mut bot, mut ghosts, mut picture) = (Bot::new(5, 1), Ghosts::new(), rig.picture_at(size));
    for _ in 0..ticks {
        while let Some(button) = bot.next_tap(rig.game()) {
            rig.tap(key_of(button));
        }
        if rig.wait(1).game().status() != Status::Playing {
            return;
        }
        for event in rig.events() {
            let AppEvent::Game { event, .. } = event else {
                continue;
            };
            match event {
                Event::Locked(lock) if lock.lines() > 0 => {
                    seen.great_clears += u32::from(lock.lines() == 4 || lock.spin().is_some());
                    seen.clears_on_a_tall_stack += u32::from(stack_top(rig.game()) < 8);
                    seen.perfect_clears += u32::from(lock.is_perfect_clear());
                }
                Event::Level(_) => seen.levels += 1,
                Event::Received(_) => seen.attacks += 1,
                _ => {}
            }
        }
        rig.app.draw_changes(&mut picture.canvas());
        let games = [Some(rig.game()), rig.app.rival()].into_iter().flatten();
        for (game, &board) in games.zip(&boards) {
            assert_plain(&picture, board, game, &mut ghosts);
        }
    }
}

#[test]
fn nothing_covers_the_stack_of_a_game_alone() {
    let mut seen = Seen::default();
    for (size, seed) in [WINDOW, (320, 240), (390, 844), (1280, 720)]
        .into_iter()
        .zip(1..)
    {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut row = |_| {
            let hole = rng.usize(..3);
            format!("; row {}.{}", "X".repeat(hole), "X".repeat(9 - hole))
        };
        let tower = String::from_iter((0..18).map(&mut row));
        let well = |rows| format!("; pieces ITOI{}", "; row XXXXXXXXX.".repeat(rows));
        for (mode, stack, ticks) in [
            ("marathon", well(4), 300),
            ("marathon", well(18), 400),
            ("marathon", tower.clone(), 600),
            ("practice", tower, 300),
        ] {
            let mut rig = continued(&format!("{mode}; seed {seed}{stack}"), "", "");
            watch(&mut rig, size, ticks, &mut seen);
        }
    }
    assert!(
        seen.great_clears >= 10 && seen.clears_on_a_tall_stack >= 10,
        "{seen:?}"
    );
    assert!(seen.perfect_clears >= 1 && seen.levels >= 4, "{seen:?}");
}

#[test]
fn nothing_covers_either_stack_of_a_match() {
    let mut seen = Seen::default();
    for (size, seed) in [WINDOW, (960, 480), (240, 320), (390, 844)]
        .into_iter()
        .zip(1..)
    {
        let mut rig = Rig::playing(Mode::Versus, &format!("bot=5; seed={seed}"));
        watch(&mut rig, size, 1500, &mut seen);
    }
    assert!(seen.great_clears >= 10 && seen.attacks >= 10, "{seen:?}");
}

#[test]
fn a_quad_is_named_over_a_stack_of_any_height() {
    for rows in 5..=18 {
        let header = format!("marathon; pieces IT{}", "; row XXXXXXXXX.".repeat(rows));
        let mut rig = continued(&header, "cw right right right right", "");
        let said = rig.keys("until-play space 10").texts().concat();
        assert!(said.contains("QUAD+800"), "{rows}: {said}");
    }
}

#[test]
fn the_countdown_of_a_resumed_game_leaves_the_stack_in_view() {
    let mut rig = continued(
        &format!("marathon{}", "; row XXXXXXXXX.".repeat(13)),
        "",
        "",
    );
    assert!(rig.texts().contains(&"3".into()));
    let board = Board::all(&mut rig, WINDOW)[0];
    assert_plain(
        &rig.picture_at(WINDOW),
        board,
        rig.game(),
        &mut Ghosts::new(),
    );
}

/// The contrast ratio of the web's accessibility guidelines.
fn contrast(a: u32, b: u32) -> f64 {
    let luminance = |colour: u32| {
        let linear = |shift: u32| match f64::from(colour >> shift & 0xff) / 255.0 {
            level @ ..=0.04045 => level / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

#[test]
fn every_ghost_stands_out_in_every_theme_and_is_hollow() {
    for (theme, piece) in THEMES
        .iter()
        .flat_map(|it| "IOLJSZT".chars().map(move |p| (it, p)))
    {
        let mut rig = continued(
            &format!("practice; pieces {piece}"),
            "",
            &format!("theme={theme}"),
        );
        for size in [WINDOW, (320, 240), (1920, 1080)] {
            let (board, picture) = (Board::all(&mut rig, size)[0], rig.picture_at(size));
            let ground = board.middle(&picture, (0, 10));
            for at in rig.game().ghost().unwrap() {
                let inside = board.crop(&picture, at, board.unit());
                let bold = inside.iter().filter(|&&it| contrast(it, ground) >= 4.5);
                let percent = 100 * bold.count() / inside.len();
                assert!((35..60).contains(&percent), "{piece} in {theme}: {percent}");
            }
        }
    }
}

#[test]
fn a_ghost_above_the_board_is_seen_whole() {
    let tower = format!("practice; pieces I{}", "; row XXXX.XXXXX".repeat(18));
    let mut rig = continued(&tower, "right right cw", "");
    let (board, picture) = (Board::all(&mut rig, WINDOW)[0], rig.picture_at(WINDOW));
    let ghost = rig.game().ghost().unwrap();
    assert!(ghost.iter().any(|at| at.1 < 0));
    for at in ghost {
        assert!(board.crop(&picture, at, 1).contains(&Piece::I.colour()));
    }
}

fn practising(pieces: &str, rows: &str, flags: &str) -> Rig {
    let rows = String::from_iter(rows.split(' ').map(|row| format!("; row {row}")));
    continued(&format!("practice; pieces {pieces}{rows}"), "", flags)
}

/// Asks for a hint, and returns the cells that it marks and whether it says to hold.
fn hint(rig: &mut Rig) -> (Vec<(i32, i32)>, bool) {
    let (board, before) = (Board::all(rig, WINDOW)[0], rig.picture_at(WINDOW));
    let after = rig.keys("h").picture_at(WINDOW);
    let is_marked = |&at: &(i32, i32)| board.middle(&before, at) != board.middle(&after, at);
    let says_hold = rig.texts().windows(2).any(|it| it == ["HINT", "HOLD"]);
    (cells(10..20).filter(is_marked).collect(), says_hold)
}

const SLOT: &str = "XXXX...... XXX...XXXX XXXX.XXXXX";
const SLOTTED_T: [(i32, i32); 4] = [(3, 18), (4, 18), (5, 18), (4, 19)];

#[test]
fn the_hint_keeps_a_ready_slot_for_the_t_and_then_spins_it_in() {
    for pieces in [
        "LJTOSZI", "JOTLSZI", "SLTOJZI", "ZOTLSJI", "OLTJSZI", "ILTJSZO",
    ] {
        let (marked, _) = hint(&mut practising(pieces, SLOT, ""));
        let is_in_the_way = |&(x, y): &(i32, i32)| (4..=5).contains(&x) || y > 17;
        assert!(
            marked.len() == 4 && !marked.iter().any(is_in_the_way),
            "{pieces}: {marked:?}"
        );
    }
    let spin = hint(&mut practising("TOLJSZI", SLOT, ""));
    assert_eq!(spin, (SLOTTED_T.into(), false));
}

#[test]
fn the_hint_burns_no_triple_with_the_i_next() {
    // An L or a J stood in the well would clear three of the four rows.
    for (pieces, rows) in [
        (
            "LIOSZJT",
            "XXXXXXXX.. XXXXXXXXX. XXXXXXXXX. XXXXXXXXX. XXXXXXXXX.",
        ),
        ("LIOSZJT", "XXXXXXXX.. XXXXXXXXX. XXXXXXXXX. XXXXXXXXX."),
        ("JIOSZLT", "..XXXXXXXX .XXXXXXXXX .XXXXXXXXX .XXXXXXXXX"),
    ] {
        let mut rig = practising(pieces, rows, "");
        let placements = rig.game().placements();
        assert!(placements.iter().any(|it| it.lock().lines() == 3));
        let (marked, says_hold) = hint(&mut rig);
        if says_hold {
            rig.keys("c");
        }
        let is_hinted = |lock: &&Lock| lock.cells().iter().all(|at| marked.contains(at));
        let placements = rig.game().placements();
        let lock = placements
            .iter()
            .map(|it| it.lock())
            .find(is_hinted)
            .unwrap();
        assert!([0, 4].contains(&lock.lines()), "{rows}: {marked:?}");
    }
}

#[test]
fn a_hint_for_the_held_piece_says_so_until_hold_is_used() {
    let mut rig = practising("STOLJZI", SLOT, "effects=off");
    assert_eq!(hint(&mut rig), (SLOTTED_T.into(), true));
    let (board, marked) = (Board::all(&mut rig, WINDOW)[0], rig.picture_at(WINDOW));
    let held = rig.keys("c").picture_at(WINDOW);
    assert!(!rig.texts().contains(&"HINT".into()));
    assert!(
        SLOTTED_T
            .iter()
            .all(|&at| board.middle(&held, at) == board.middle(&marked, at))
    );
    assert!(rig.picture_at(WINDOW) == rig.keys("h").picture_at(WINDOW));
}

#[test]
fn a_hint_allocates_nothing_and_practice_needs_a_bounded_heap() {
    let peak = heap::peak_bytes_of(|| {
        let mut rig = Rig::playing(Mode::Practice, "");
        for _ in 0..10 {
            rig.keys("h space");
            let allocations = heap::usage().allocations;
            rig.app.key_down(Key::Char('h'));
            rig.app.key_up(Key::Char('h'));
            assert_eq!(heap::usage().allocations, allocations);
        }
    });
    println!("practice: {peak} bytes of heap");
    assert!(peak <= 125_000, "{peak}");
}

#[test]
fn the_hint_is_a_bold_mark_in_an_otherwise_empty_cell_in_every_theme() {
    for theme in THEMES {
        for size in [WINDOW, (320, 240), (1920, 1080)] {
            let mut rig = practising("TOLJSZI", SLOT, &format!("theme={theme}"));
            let (board, picture) = (
                Board::all(&mut rig, size)[0],
                rig.keys("h").picture_at(size),
            );
            let ground = board.middle(&picture, (0, 10));
            for at in SLOTTED_T {
                // A block and a ghost both reach into their cell's corners.
                assert_eq!(board.crop(&picture, at, 2 * board.unit())[0], ground);
                assert!(
                    contrast(board.middle(&picture, at), ground) >= 4.5,
                    "{theme}"
                );
            }
        }
    }
}
