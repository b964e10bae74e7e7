//! The pixel buffer.

use crate::support::{UNPAINTED, computed, play, tap, unpainted};
use std::collections::HashSet;
use tetraframe::{Button, Canvas, Cell, Game, Mode, Picture, Setup, Style, draw_board};

const WHITE: u32 = 0xffffff;

/// The picture as the rules state it, a pixel at a time. The fast rasterizer must equal it.
fn reference(game: &Game, cell: usize) -> Picture {
    let (columns, rows) = game.size();
    let (size, unit) = (cell as i32, ((cell as i32 + 10) / 20).max(1));
    computed((columns * cell, rows * cell), |x, y| {
        let (x, y) = (x as i32, y as i32);
        let mut colour = 0;
        for (column, row) in (0..9)
            .map(|n| (x / size + n % 3 - 1, y / size + n / 3 - 1))
            .filter(|&(_, row)| row >= 0)
        {
            let Some(kind) = "IOLJSZTX".find(game.cell(column, row).letter().to_ascii_uppercase())
            else {
                continue;
            };
            let (dx, dy) = (x - column * size, y - row * size);
            let depth = dx.min(dy).min(size - 1 - dx).min(size - 1 - dy);
            if depth >= 2 * unit {
                colour = [
                    0x22d3ee, 0xfacc15, 0xfb923c, 0x3b82f6, 0x22c55e, 0xef4444, 0xa855f7, 0x6b7280,
                ][kind];
            }
            if (-unit..unit).contains(&depth) {
                colour = WHITE;
            }
        }
        let on_net = |at: i32, cells: usize| {
            (at + unit) % size < 2 * unit && (1..cells as i32).contains(&((at + unit) / size))
        };
        let lines = usize::from(on_net(x, columns)) + usize::from(on_net(y, rows));
        if colour == 0 {
            [0, 0x161616, 0x2a2a2a][lines]
        } else {
            colour
        }
    })
}

fn one_block() -> Game {
    play("classic; pieces O", "right down")
}

#[test]
fn a_block_is_a_white_border_a_black_ring_and_its_colour() {
    let picture = Picture::of_board(&one_block(), &Style::default());
    let across: Vec<_> = (18..42).map(|x| picture.pixel(x, 30)).collect();
    assert_eq!(
        across,
        [
            &[0, WHITE, WHITE, 0][..],
            &[0xfacc15; 16],
            &[0, WHITE, WHITE, 0]
        ]
        .concat()
    );
    assert_eq!(picture.pixel(19, 19), WHITE);
}

#[test]
fn the_net_is_faint_brighter_where_it_crosses_and_absent_at_the_edge() {
    let picture = Picture::of_board(&one_block(), &Style::default());
    assert_eq!(
        [98, 99, 100, 101].map(|x| picture.pixel(x, 110)),
        [0, 0x161616, 0x161616, 0]
    );
    assert_eq!(
        [98, 99, 100, 101].map(|x| picture.pixel(x, 100)),
        [0x161616, 0x2a2a2a, 0x2a2a2a, 0x161616]
    );
    assert_eq!(
        [
            picture.pixel(0, 110),
            picture.pixel(239, 110),
            picture.pixel(110, 399)
        ],
        [0; 3]
    );
}

#[test]
fn the_fast_rasterizer_equals_the_reference_at_any_size_clip_and_stride() {
    for seed in 0..120 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let cell = if seed < 4 {
            [5, 29, 30, 200][seed as usize]
        } else {
            rng.u32(5..52) as usize
        };
        let side = |rng: &mut fastrand::Rng, most: usize| {
            rng.u32(4..=(600 / cell).clamp(4, most) as u32) as usize
        };
        let setup = Setup::new(Mode::ALL[seed as usize % 7])
            .seed(seed)
            .size(side(&mut rng, 32), side(&mut rng, 40));
        let mut game = Game::new(&setup).unwrap();
        (0..rng.u32(..400)).for_each(|_| tap(&mut game, Button::ALL[rng.u32(..7) as usize]));
        let expected = reference(&game, cell);
        assert_eq!(
            Picture::of_board(&game, &Style::default().cell(cell)).compare(&expected),
            Ok(()),
            "seed {seed}"
        );

        let [left, top, width, height] = [9, 9, expected.size().0 + 9, expected.size().1 + 9]
            .map(|most| rng.u32(..most as u32) as usize);
        let mut outer = unpainted((width + 20, height + 20));
        let style = Style::default().cell(cell);
        draw_board(
            &game,
            &style,
            &mut outer.canvas().region(left, top, width, height),
        );
        let inside = |x: usize, y: usize| {
            (left..left + width.min(expected.size().0)).contains(&x)
                && (top..top + height.min(expected.size().1)).contains(&y)
        };
        let clipped = computed(outer.size(), |x, y| match inside(x, y) {
            true => expected.pixel(x - left, y - top),
            false => UNPAINTED,
        });
        assert_eq!(outer.compare(&clipped), Ok(()), "seed {seed}");
    }
}

#[test]
fn a_stride_leaves_the_gaps_alone_and_the_last_row_needs_none() {
    let mut pixels = vec![UNPAINTED; 49 * 64 + 50];
    draw_board(
        &one_block(),
        &Style::default(),
        &mut Canvas::with_stride(&mut pixels, 50, 50, 64).unwrap(),
    );
    assert!(
        pixels
            .iter()
            .enumerate()
            .all(|(n, &pixel)| (pixel == UNPAINTED) == (n % 64 >= 50))
    );
}

#[test]
fn a_buffer_that_is_too_small_is_an_error_and_a_tiny_canvas_draws_what_fits() {
    assert_eq!(
        Canvas::new(&mut [0; 15], 4, 4).unwrap_err().to_string(),
        "a 4x4 canvas needs 16 pixels, but the buffer has 15"
    );
    for (width, height, stride) in [
        (4, 2, 3),
        (2, 3, usize::MAX),
        (usize::MAX, usize::MAX, usize::MAX),
    ] {
        assert!(Canvas::with_stride(&mut [0; 99], width, height, stride).is_err());
    }
    let game = play("classic; pieces O", "");
    let drawn = |size| {
        let mut picture = unpainted(size);
        draw_board(&game, &Style::default(), &mut picture.canvas());
        picture.pixels().to_vec()
    };
    assert_eq!(
        [(0, 0), (0, 9), (9, 0), (1, 1)].map(drawn),
        [vec![], vec![], vec![], vec![WHITE]]
    );
}

#[test]
fn patterns_tell_all_seven_pieces_apart_without_colour() {
    let game = play("classic; size 9x6; row IOLJSZTX.", "");
    assert_eq!(game.cell(7, 5), Cell::Filler);
    for cell in [10, 20, 45] {
        let picture = Picture::of_board(&game, &Style::default().patterns(true).cell(cell));
        let shape = |column: usize| {
            (0..cell * cell)
                .map(|n| picture.pixel(column * cell + n % cell, 5 * cell + n / cell) == 0)
                .collect::<Vec<_>>()
        };
        assert_eq!((0..8).map(shape).collect::<HashSet<_>>().len(), 8);
    }
}

#[test]
fn only_the_modern_modes_have_a_ghost() {
    for (mode, has_ghost) in [("classic", false), ("retro", false), ("sprint", true)] {
        let picture = |ghost| Picture::of_board(&play(mode, ""), &Style::default().ghost(ghost));
        assert_eq!(picture(true) != picture(false), has_ghost);
    }
}
