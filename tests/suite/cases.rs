//! Replays with their expected result; `cases/README.md` says where those come from.

use crate::support::{Picture, data};
use std::fs;
use tetraframe::{Replay, Style};

fn check(folder: &str, count: usize) {
    let paths = fs::read_dir(data("cases").join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let cases: Vec<_> = paths
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "replay")
        })
        .collect();
    assert_eq!(cases.len(), count);
    for path in cases {
        let text = fs::read_to_string(&path).unwrap();
        let expected: String = text
            .lines()
            .filter_map(|line| line.strip_prefix("#= "))
            .flat_map(|line| [line, "\n"])
            .collect();
        let game = Replay::parse(text.as_bytes()).unwrap().play();
        let stats = game.stats();
        let actual = format!(
            "status {}\nticks {}\nscore {}\nlines {}\n{game}",
            game.status(),
            stats.ticks(),
            stats.score(),
            stats.lines()
        );
        assert_eq!(actual, expected, "{}", path.display());
        if folder == "pixels" {
            Picture::of_board(&game, 20, Style::default())
                .compare(&path.with_extension("png"))
                .unwrap();
        }
    }
}

#[test]
fn classic() {
    check("classic", 23);
}

#[test]
fn matrix() {
    check("matrix", 17);
}

#[test]
fn table() {
    check("table", 17);
}

#[test]
fn modern() {
    check("modern", 29);
}

#[test]
fn timing() {
    check("timing", 36);
}

#[test]
fn pixels() {
    check("pixels", 5);
}
