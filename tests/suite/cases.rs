//! Replays with their expected result; `cases/README.md` says where those come from.

use crate::support::{data, png_file};
use std::fs;
use tetraframe::{Picture, Replay, Style, cli};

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
        // A case need not name every key.
        let is_named = |line: &&str| {
            line.split_once(' ')
                .is_none_or(|(key, _)| expected.contains(&format!("{key} ")))
        };
        let printed = cli::state(&game);
        let actual: String = printed
            .lines()
            .filter(is_named)
            .flat_map(|line| [line, "\n"])
            .collect();
        assert_eq!(actual, expected, "{}", path.display());
        if folder == "pixels" {
            Picture::of_board(&game, &Style::default())
                .compare(&png_file::load(&path.with_extension("png")).unwrap())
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
fn training() {
    check("training", 34);
}

#[test]
fn versus() {
    check("versus", 17);
}

#[test]
fn puzzle() {
    check("puzzle", 17);
}

#[test]
fn pixels() {
    check("pixels", 5);
}
