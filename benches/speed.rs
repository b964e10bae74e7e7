//! The library's speed. Each figure is the best of many runs, beside its yardstick from the same run.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::hint::black_box;
use std::time::{Duration, Instant};
use tetraframe::{
    App, Bot, Button, Canvas, Game, Key, Mode, Replay, Settings, Setup, Status, Style, cli,
    draw_board,
};

const TICKS_PER_HOUR: u64 = 60 * 60 * 60;

fn best_micros(mut work: impl FnMut()) -> f64 {
    let (start, mut best) = (Instant::now(), Duration::MAX);
    while start.elapsed() < Duration::from_secs(1) {
        let run = Instant::now();
        work();
        best = best.min(run.elapsed());
    }
    best.as_secs_f64() * 1e6
}

/// A buffer for embedded-graphics, with the fast rectangle fill that a real driver has.
struct PixelBuffer<'a> {
    pixels: &'a mut [u32],
    size: Size,
}

impl OriginDimensions for PixelBuffer<'_> {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for PixelBuffer<'_> {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        pixels.into_iter().try_for_each(|Pixel(at, colour)| {
            self.fill_solid(&Rectangle::new(at, Size::new(1, 1)), colour)
        })
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Rgb888) -> Result<(), Infallible> {
        let area = area.intersection(&self.bounding_box());
        for y in area.rows() {
            let start = (y * self.size.width as i32 + area.top_left.x) as usize;
            self.pixels[start..][..area.size.width as usize].fill(colour.into_storage());
        }
        Ok(())
    }
}

/// The same picture from rectangles: ground, net, crossings, then three squares a block.
fn draw_with_embedded_graphics(game: &Game, cell: i32, target: &mut PixelBuffer<'_>) {
    let (unit, (columns, rows)) = (
        (cell + 10) / 20,
        (game.size().0 as i32, game.size().1 as i32),
    );
    let mut fill = |x, y, width: i32, height: i32, colour: u32| {
        let [_, red, green, blue] = colour.to_be_bytes();
        let rectangle = Rectangle::new(Point::new(x, y), Size::new(width as u32, height as u32));
        let Ok(()) = rectangle
            .into_styled(PrimitiveStyle::with_fill(Rgb888::new(red, green, blue)))
            .draw(target);
    };
    fill(0, 0, columns * cell, rows * cell, 0);
    (1..columns).for_each(|x| fill(x * cell - unit, 0, 2 * unit, rows * cell, 0x161616));
    for y in 1..rows {
        fill(0, y * cell - unit, columns * cell, 2 * unit, 0x161616);
        (1..columns).for_each(|x| {
            fill(
                x * cell - unit,
                y * cell - unit,
                2 * unit,
                2 * unit,
                0x2a2a2a,
            )
        });
    }
    for (x, y) in (0..columns * rows).map(|n| (n % columns, n / columns)) {
        let Some(kind) = "IOLJSZT".find(game.cell(x, y).letter().to_ascii_uppercase()) else {
            continue;
        };
        let colour = [
            0x22d3ee, 0xfacc15, 0xfb923c, 0x3b82f6, 0x22c55e, 0xef4444, 0xa855f7,
        ][kind];
        for (inset, colour) in [(-unit, 0xffffff), (unit, 0), (2 * unit, colour)] {
            fill(
                x * cell + inset,
                y * cell + inset,
                cell - 2 * inset,
                cell - 2 * inset,
                colour,
            );
        }
    }
}

fn repaint() {
    // Ten rows of eleven blocks, each with its gap somewhere else.
    let rows: String = (0..10)
        .map(|y| format!("\nrow {}", &"IOLJSZTIOLJ.".repeat(2)[y * 5 % 12..][..12]))
        .collect();
    let game = Replay::parse(
        format!("tetraframe replay 1\nmode classic{rows}\nplay right down").as_bytes(),
    )
    .unwrap()
    .play();
    for cell in [20, 100] {
        let (width, height) = (12 * cell, 20 * cell);
        let (mut pixels, style) = (vec![0; width * height], Style::default().cell(cell));
        let fill = best_micros(|| black_box(&mut pixels).fill(black_box(0x123456)));
        let ours = best_micros(|| {
            draw_board(
                &game,
                &style,
                &mut Canvas::new(black_box(&mut pixels), width, height).unwrap(),
            )
        });
        let (picture, size) = (pixels.clone(), Size::new(width as u32, height as u32));
        let theirs = best_micros(|| {
            draw_with_embedded_graphics(
                &game,
                cell as i32,
                &mut PixelBuffer {
                    pixels: black_box(&mut pixels),
                    size,
                },
            )
        });
        assert!(pixels == picture);
        println!(
            "repaint {width}x{height}: {ours:.1} us; {:.2}x a fill ({fill:.1} us); embedded-graphics takes {:.1}x ({theirs:.1} us)",
            ours / fill,
            theirs / ours
        );
    }
}

fn random_play() {
    const PIECES: u32 = 50_000;
    let micros = best_micros(|| {
        let (mut rng, mut pieces) = (fastrand::Rng::with_seed(1), 0);
        while pieces < PIECES {
            let mut game = Game::new(&Setup::new(Mode::Marathon).seed(rng.u64(..))).unwrap();
            while game.status() == Status::Playing {
                let side = if rng.bool() {
                    Button::Left
                } else {
                    Button::Right
                };
                for (button, taps) in [
                    (Button::Cw, rng.u8(..4)),
                    (side, rng.u8(..6)),
                    (Button::Drop, 1),
                ] {
                    for _ in 0..taps {
                        game.press(button);
                        game.release(button);
                    }
                }
            }
            pieces += game.stats().pieces();
        }
    });
    println!(
        "random play: {:.2} million pieces a second",
        f64::from(PIECES) / micros
    );
}

/// The positions of a game of the bot's, which builds slots for a T and seldom leaves a hole.
fn played_positions(count: usize) -> Vec<Game> {
    let mut game = Game::new(&Setup::new(Mode::Practice).seed(1)).unwrap();
    let (mut bot, mut positions) = (Bot::new(4, 1), vec![game.clone()]);
    while positions.len() < count {
        while let Some(button) = bot.next_tap(&game) {
            game.press(button);
            game.release(button);
            positions.extend((button == Button::Drop).then(|| game.clone()));
        }
        game.tick();
    }
    positions
}

/// Eight rows in which two cells of five are filled, so that there are nooks everywhere.
fn ragged_position(seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut cell = |x| if x > 0 && rng.u32(..5) < 2 { 'X' } else { '.' };
    let rows = [(); 8].map(|()| String::from_iter((0..10).map(&mut cell)));
    let setup = Setup::new(Mode::Practice).seed(seed);
    Game::new(&setup.rows(&rows.each_ref().map(String::as_str))).unwrap()
}

fn placements() {
    const POSITIONS: usize = 200;
    let ragged = (0..POSITIONS as u64).map(ragged_position).collect();
    for (kind, games) in [("played", played_positions(POSITIONS)), ("ragged", ragged)] {
        let count = || {
            games
                .iter()
                .map(|game| black_box(game.placements()).len())
                .sum::<usize>()
        };
        let micros = best_micros(|| _ = count()) / POSITIONS as f64;
        println!(
            "placements, {kind}: {micros:.1} us for {} places",
            count() / POSITIONS
        );
    }
}

fn replays() {
    for hours in [1, 10] {
        let text = cli::bot_replay(
            Settings::default(),
            1,
            Mode::Classic,
            hours * TICKS_PER_HOUR,
        )
        .unwrap();
        let micros = best_micros(|| {
            assert_eq!(
                Replay::parse(text.as_bytes())
                    .unwrap()
                    .play()
                    .stats()
                    .ticks(),
                hours * TICKS_PER_HOUR
            )
        });
        println!(
            "replay of {hours} h ({} kB): read and played in {:.1} ms",
            text.len() / 1000,
            micros / 1000.0
        );
    }
}

fn undo() {
    let save = cli::bot_replay(Settings::default(), 1, Mode::Practice, TICKS_PER_HOUR).unwrap();
    let mut app = App::new(Settings::default(), 1);
    while let Some(mut request) = app.poll() {
        let is_save = request.name() == "save-practice.replay";
        request.changes(is_save.then_some(save.as_bytes()));
        app.finish(request, true);
    }
    let mut tap = |key| {
        app.key_down(key);
        app.key_up(key);
        app.game().unwrap().stats().pieces()
    };
    // Continue, then Resume.
    tap(Key::Enter);
    let pieces = tap(Key::Enter);
    let micros = best_micros(|| {
        assert_eq!(
            [Key::Backspace, Key::Delete].map(&mut tap),
            [pieces - 1, pieces]
        );
    });
    println!(
        "undo or redo after an hour ({pieces} pieces): {:.1} ms",
        micros / 2000.0
    );
}

/// Ten years of 50 games a day, in five modes.
fn ten_years() -> BTreeMap<String, String> {
    const MODES: [&str; 5] = ["classic", "marathon", "sprint", "ultra", "dig"];
    let (mut files, mut progress) = (BTreeMap::new(), String::from("tetraframe progress 1\n"));
    for number in 0..120u64 {
        let month = format!("{}-{:02}", 2017 + number / 12, 1 + number % 12);
        let mut history = String::from("tetraframe history 1\n");
        for game in 0..1520 {
            let (mode, day, id) = (
                MODES[game as usize % 5],
                1 + game / 55,
                number << 48 | game << 32,
            );
            history += &format!("{mode} {game} 40 6000 {month}-{day:02} --- {id:016x} end=won\n");
        }
        files.insert(format!("history-{month}.txt"), history);
        progress.extend(
            MODES.map(|mode| format!("month {month} {mode} 304 304 0 1824000 12160 1500\n")),
        );
        progress.extend((1..=28).map(|day| format!("daily {month}-{day:02}\n")));
    }
    files.insert("progress.txt".into(), progress);
    files
}

fn start() {
    let [new, old] = [BTreeMap::new(), ten_years()].map(|files| {
        best_micros(|| {
            let mut app = App::new(Settings::default(), 1);
            while let Some(mut request) = app.poll() {
                request.changes(files.get(request.name()).map(String::as_bytes));
                assert!(request.warning().is_none());
                app.finish(request, true);
            }
        })
    });
    println!(
        "start: {:.2} ms; after ten years of 50 games a day, {:.2} ms",
        new / 1000.0,
        old / 1000.0
    );
}

fn main() {
    repaint();
    random_play();
    placements();
    replays();
    undo();
    start();
}
