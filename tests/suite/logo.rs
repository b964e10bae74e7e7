//! A venue's picture in place of the name.

use crate::support::{Rig, turned};
use tetraframe::{Picture, Settings};

const RED: u32 = 0xff0000;
const BLUE: u32 = 0x0000ff;

fn load(path: &str, file: &[u8]) -> (Settings, String) {
    let mut settings = Settings::default();
    settings.load(format!("colour-background = #00305e\nlogo = '{path}'").as_bytes());
    assert_eq!(settings.files(), [path]);
    let warnings = settings.load_file(path, file);
    (settings, warnings.iter().map(ToString::to_string).collect())
}

/// Red on the left, and blue on the right.
pub fn flag(width: usize, height: usize) -> Vec<u8> {
    let row = [[255, 0, 0].repeat(width / 2), [0, 0, 255].repeat(width / 2)].concat();
    [
        format!("P6\n{width} {height}\n255\n").into_bytes(),
        row.repeat(height),
    ]
    .concat()
}

fn shown(file: &[u8], flags: &str, keys: &str, size: (usize, usize)) -> Picture {
    let (settings, warnings) = load("logo.ppm", file);
    assert_eq!(warnings, "");
    let mut picture = None;
    Rig::starting_from(settings, || {
        picture = Some(Rig::new(flags).keys(keys).picture_at(size))
    });
    picture.unwrap()
}

/// The width and height of all that is red or blue.
fn extent(picture: &Picture) -> [usize; 2] {
    let places = Vec::from_iter(
        (0..picture.pixels().len()).filter(|&at| [RED, BLUE].contains(&picture.pixels()[at])),
    );
    let (first, last) = (places[0], places[places.len() - 1]);
    [
        last % picture.size().0 - first % picture.size().0 + 1,
        last / picture.size().0 - first / picture.size().0 + 1,
    ]
}

#[test]
fn it_keeps_its_shape_and_its_edge_on_every_screen_that_has_the_name() {
    for (width, height) in [(4, 2), (300, 100), (2048, 1024), (200, 400)] {
        for (flags, keys) in [
            ("", ""),
            ("kiosk=on", ""),
            ("kiosk=on", "enter"),
            ("scoreboard=on", ""),
        ] {
            for size in [(520, 480), (1920, 1080), (1080, 1920)] {
                let picture = shown(&flag(width, height), flags, keys, size);
                let [across, down] = extent(&picture);
                assert!(
                    (across * height).abs_diff(down * width) <= width.max(height),
                    "{across}x{down}"
                );
                assert!(down >= 28, "{flags} {size:?}: {across}x{down}");
                let pure = picture
                    .pixels()
                    .iter()
                    .filter(|it| [RED, BLUE].contains(it))
                    .count();
                assert!(pure >= (across - 1) * down);
            }
        }
    }
}

#[test]
fn fine_detail_is_averaged_and_a_turned_screen_turns_it() {
    let stripes = [
        b"P6 2000 1000 255 ".to_vec(),
        [0, 0, 0, 0, 200, 0].repeat(1_000_000),
    ]
    .concat();
    let picture = shown(&stripes, "", "", (520, 480));
    let greens = Vec::from_iter(
        picture
            .pixels()
            .iter()
            .filter(|&&it| it & 0xff00ff == 0)
            .map(|it| it >> 8),
    );
    assert!(greens.len() > 10_000 && greens.iter().all(|it| (85..=115).contains(it)));
    assert!(
        shown(&flag(30, 10), "rotate=90", "", (480, 520))
            == turned(&shown(&flag(30, 10), "", "", (520, 480)))
    );
}

#[test]
fn the_backgrounds_colour_is_transparent() {
    let plain = shown(b"P6 1 1 255 \x00\x30\x5e", "", "", (520, 480));
    let row = &plain.pixels()[105 * 520..][240..280];
    assert!(row.iter().any(|&it| it != row[0]), "the net does not show");
}

#[test]
fn files_of_other_programs_read_the_same() {
    let plain = shown(&flag(2, 1), "", "", (520, 480));
    for file in [
        &b"P6\n# Created by GIMP\n#\n2 1\n255\n\xff\0\0\0\0\xff"[..],
        b"P6 2\t1\r\n65535\n\xff\xff\0\0\0\0\0\0\0\0\xff\xff",
        b"P6 2 1 1 \x01\0\0\0\0\x01 and a second picture",
    ] {
        assert!(shown(file, "", "", (520, 480)) == plain);
    }
}

#[test]
fn anything_else_gets_its_cause_and_the_command() {
    for (file, cause) in [
        (&b"\x89PNG\r\n"[..], "not a binary PPM"),
        (b"P3 1 1 255 0 0 0", "not a binary PPM"),
        (b"", "not a binary PPM"),
        (b"P6 2049 9 255 ", "is 2049x9, and may be 2048 px a side"),
        (b"P6 4000000000 4000000000 255 ", "may be 2048 px a side"),
        (b"P6 0 1 255 ", "header is damaged"),
        (b"P6 1 1 0 abc", "header is damaged"),
        (b"P6 # 1 1", "header is damaged"),
        (b"P6 1 1 255 ab", "cut short"),
    ] {
        let (_, warning) = load("art/logo.png", file);
        assert!(warning.contains(cause), "{warning}");
        assert!(warning.contains(": convert -background '#00305e' art/logo.png -flatten"));
    }
    assert!(load("$(reboot).png", b"").1.contains(" FILE "));
}

#[test]
#[ignore = "needs ImageMagick"]
fn the_command_in_the_warning_makes_a_logo_of_a_large_png() {
    let folder = tempfile::tempdir().unwrap();
    let (_, warning) = load("logo.png", b"\x89PNG");
    let command = &warning[warning.find("convert").unwrap()..];
    let script = format!(
        "convert -size 3000x600 xc:none -fill red -draw 'circle 300,300 300,50' logo.png && {command}"
    );
    let status = std::process::Command::new("sh")
        .args(["-c", &script])
        .current_dir(&folder)
        .status();
    assert!(status.unwrap().success());
    let file = std::fs::read(folder.path().join("new-logo.ppm")).unwrap();
    let picture = Picture::from_ppm(&file).unwrap();
    assert_eq!(
        (
            picture.size().0,
            picture.pixel(0, 0),
            picture.pixel(200, 200)
        ),
        (2048, 0x00305e, RED)
    );
    assert_eq!(load("logo.ppm", &file).1, "");
}
