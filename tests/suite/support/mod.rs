mod finger;
pub mod heap;
mod menu;
mod player;
#[path = "../../../examples/golden/png_file.rs"]
pub mod png_file;
#[cfg(all(any(feature = "window", feature = "console"), target_os = "linux"))]
pub mod process;
mod rig;
mod venue;

pub use finger::Finger;
pub use menu::{Edges, Part};
pub use player::{Hand, Player};
pub use png_file::golden;
pub use rig::{DAY, Disk, NOW, Rig, TICK};
pub use venue::{blocks_font, venue};

use std::path::{Path, PathBuf};
use std::process::Command;
use tetraframe::{Button, Game, Mode, Picture, Replay, Settings, cli};

/// A colour that the game never uses, so that a missed pixel shows.
pub const UNPAINTED: u32 = 0xff00ff;

/// The picture that a test expects, by a rule for each pixel.
pub fn computed((width, height): (usize, usize), pixel: impl Fn(usize, usize) -> u32) -> Picture {
    let pixels = (0..width * height).map(|at| pixel(at % width, at / width));
    Picture::new(width, height, pixels.collect()).unwrap()
}

pub fn unpainted(size: (usize, usize)) -> Picture {
    computed(size, |_, _| UNPAINTED)
}

/// A quarter turn clockwise.
pub fn turned(picture: &Picture) -> Picture {
    let (width, height) = picture.size();
    computed((height, width), |x, y| picture.pixel(y, height - 1 - x))
}

/// Keeps the picture that a test failed on, and returns its path.
pub fn witness(picture: &Picture, name: &str) -> String {
    let path = format!("target/golden/{name}");
    png_file::save(picture, path.as_ref()).unwrap();
    path
}

pub fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(path)
}

/// A replay whose header lines are separated by `;`.
pub fn replay(header: &str, input: &str) -> Replay {
    Replay::parse(
        format!(
            "tetraframe replay 1\nmode {}\nplay {input}",
            header.replace(';', "\n")
        )
        .as_bytes(),
    )
    .unwrap()
}

/// The bot's game of a mode, to its end.
pub fn bot_game(mode: Mode, flags: &[(&str, &str)], seed: u64) -> Replay {
    let mut settings = Settings::default();
    for (name, value) in flags {
        settings.set(name, value).unwrap();
    }
    cli::bot_replay(settings, seed, mode, 99_999)
        .map(|text| Replay::parse(text.as_bytes()))
        .unwrap()
        .unwrap()
}

pub fn play(header: &str, input: &str) -> Game {
    replay(header, input).play()
}

/// The board's rows with a space between them.
pub fn rows(game: &Game) -> String {
    game.to_string().trim_end().replace('\n', " ")
}

/// The left column and the bottom row of the falling piece.
pub fn place(game: &Game) -> Option<(i32, i32)> {
    let cells = (-20..40).flat_map(|y| (0..32).map(move |x| (x, y)));
    let falling = cells.filter(|&(x, y)| game.cell(x, y).letter().is_lowercase());
    falling.reduce(|(left, _), (x, y)| (left.min(x), y))
}

pub fn column(game: &Game) -> i32 {
    place(game).unwrap().0
}

pub fn row(game: &Game) -> i32 {
    place(game).unwrap().1
}

pub fn tap(game: &mut Game, button: Button) {
    game.press(button);
    game.release(button);
}

/// All that can be seen of a game, to compare two.
pub fn state(game: &Game) -> String {
    format!(
        "{:?} {:?} {:?} {:?}\n{game}",
        game.status(),
        game.stats(),
        game.next(),
        game.held()
    )
}

/// The real binary, at home in a scratch folder and with no display.
pub fn binary(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tetraframe"));
    command
        .env_clear()
        .env("HOME", home)
        .env("APPDATA", home)
        // No sound card, whatever this machine has.
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .current_dir(home);
    command
}
