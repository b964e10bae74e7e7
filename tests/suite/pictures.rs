//! `Picture`, and what a user's own test of the pixels is told.

use crate::support::{Rig, UNPAINTED, computed, png_file, unpainted};
use std::fs;
use tetraframe::{App, Error, Game, Key, Mode, Picture, Piece, Settings, Setup, Style};

fn game(mode: Mode, rows: &[&str]) -> Game {
    Game::new(&Setup::new(mode).size(10, 20).rows(rows)).unwrap()
}

fn told(picture: &Picture, expected: &Picture) -> String {
    picture.compare(expected).unwrap_err().to_string()
}

#[test]
fn a_difference_names_the_cells_that_differ_and_not_their_neighbours() {
    let [one, other] = [["..........", "X..T......"], [".......L..", "X........."]]
        .map(|rows| game(Mode::Sprint, &rows));
    let cells = "On the board: cells (7, 18) (3, 19).";
    let styles = [5, 20, 47].map(|px| Style::default().cell(px));
    for style in styles.into_iter().chain([Style::default().flat(1)]) {
        let [picture, expected] = [&one, &other].map(|game| Picture::of_board(game, &style));
        assert!(told(&picture, &expected).ends_with(cells), "{style:?}");
        // A file knows of no board, and may be on either side.
        let file = Picture::from_ppm(&picture.to_ppm()).unwrap();
        assert!(told(&file, &expected).ends_with(cells) && told(&expected, &file).ends_with(cells));
    }
    let mut settings = Settings::default();
    settings.set("ghost", "off").unwrap();
    let screen = |game| Picture::of_screen(game, &settings, 520, 480).unwrap();
    assert!(told(&screen(&one), &screen(&other)).ends_with(cells));
    let floor = |game| Picture::of_board(game, &Style::default()).crop(40, 385, 80, 99);
    assert_eq!(
        told(&floor(&one), &floor(&other)),
        "286 of 1200 pixels differ, within x 19 to 40 and y 0 to 14. \
        The first, at (19, 0), is #ffffff and should be #161616. On the board: cell (3, 19)."
    );
}

#[test]
fn one_wrong_pixel_on_the_net_is_still_given_its_cell() {
    let board = Picture::of_board(&game(Mode::Classic, &[]), &Style::default());
    let flawed = computed(board.size(), |x, y| {
        board.pixel(x, y) ^ u32::from((x, y) == (100, 130))
    });
    assert_eq!(
        told(&flawed, &board),
        "1 of 80000 pixels differ, within x 100 to 100 and y 130 to 130. \
        The first, at (100, 130), is #161617 and should be #161616. On the board: cell (5, 6)."
    );
    let marked = flawed.difference(&board);
    let red = marked.pixels().iter().filter(|&&pixel| pixel == 0xff0000);
    assert_eq!((marked.pixel(100, 130), red.count()), (0xff0000, 1));
}

#[test]
fn the_worst_difference_takes_under_2_kb() {
    let mut rig = Rig::playing(Mode::Versus, "bot=1; size=32x40");
    let picture = rig.picture_at((1920, 1080));
    let fault = picture.compare(&unpainted((1920, 1080))).unwrap_err();
    assert!(
        fault
            .to_string()
            .contains("On board 2: cells (0, 0) (1, 0)"),
        "{fault}"
    );
    assert!(format!("{fault:?}{picture:?}").len() < 2000);

    let small = picture.crop(0, 0, 30, 20);
    assert_eq!(
        told(&small, &picture),
        "the picture is 30x20 and should be 1920x1080"
    );
    assert_eq!(picture.difference(&small).pixel(30, 0), 0xff0000);
}

#[test]
fn crops_are_clipped_and_found_again() {
    let picture = computed((7, 5), |x, y| (10 * y + x) as u32);
    let part = picture.crop(5, 3, 99, usize::MAX);
    assert_eq!(
        (part.size(), part.pixels()),
        ((2, 2), &[35, 36, 45, 46][..])
    );
    assert_eq!(
        (picture.find(&part), part.find(&picture)),
        (Some((5, 3)), None)
    );
    let nothing = picture.crop(usize::MAX, 0, 3, 3);
    assert_eq!((nothing.size(), picture.find(&nothing)), ((0, 3), None));
    assert_eq!(nothing.compare(&nothing.difference(&picture)), Ok(()));
}

#[test]
fn a_wrong_size_or_file_is_refused_and_the_largest_board_is_not() {
    let refusal = |picture: Result<Picture, Error>| picture.unwrap_err().to_string();
    assert_eq!(
        refusal(Picture::new(2, 2, vec![0; 3])),
        "a 2x2 picture has 4 pixels, not 3"
    );
    let mut app = App::new(Settings::default(), 1);
    assert!(refusal(Picture::of_app(&mut app, usize::MAX, 2)).ends_with("may be 8192 px a side"));
    assert!(refusal(Picture::from_ppm(b"P6 9000 9000 255\n")).ends_with("may be 8192 px a side"));
    assert_eq!(
        refusal(Picture::from_ppm(b"P6 2 2 255\nabc")),
        "the picture is cut short"
    );
    assert_eq!(
        Picture::new(1, 1, vec![0xff_123456]).unwrap().to_ppm(),
        b"P6\n1 1\n255\n\x12\x34\x56"
    );

    let tallest = Game::new(&Setup::new(Mode::Classic).size(4, 40)).unwrap();
    let picture = Picture::of_board(&tallest, &Style::default().cell(200));
    assert!(picture.size() == (800, 8000) && !picture.pixels().contains(&UNPAINTED));
}

#[test]
fn a_golden_that_differs_or_is_missing_says_so_and_leaves_its_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("meant-to-differ.png");
    let [one, other] = ["T.........", "S........."]
        .map(|row| Picture::of_board(&game(Mode::Classic, &[row]), &Style::default()));
    let update = |picture| png_file::golden_or_update(picture, &file, true);
    let check = |picture| png_file::golden_or_update(picture, &file, false);
    assert!(check(&one).unwrap_err().contains("UPDATE_GOLDENS=1") && !file.exists());
    assert_eq!((update(&one), check(&one)), (Ok(()), Ok(())));

    let kept = fs::read(&file).unwrap();
    assert!(check(&other).unwrap_err().contains("cell (0, 19)"));
    let left = png_file::load("target/golden/meant-to-differ.difference.png".as_ref());
    assert_eq!(
        (left.unwrap(), fs::read(&file).unwrap()),
        (other.difference(&one), kept)
    );
}

#[test]
fn a_test_drives_the_app_by_its_words_on_any_canvas() {
    for (degrees, size) in [("0", (520, 480)), ("90", (480, 800))] {
        let mut app = App::new(Settings::default(), 1);
        app.set("rotate", degrees).unwrap();
        assert!(app.texts().contains(&"Settings".into()) && app.find_text("Sound").is_none());
        let before = Picture::of_app(&mut app, size.0, size.1).unwrap();
        let row = app.find_text("Settings").unwrap();
        app.pointer_down(0, row.x() as i32, row.y() as i32);
        app.pointer_up(0, row.x() as i32, row.y() as i32);
        assert!(app.find_text("Sound").is_some(), "{:?}", app.texts());

        // Asking is no draw, so a host still gets the damage.
        let mut kept = before.clone();
        assert!(app.changed() && !app.draw_changes(&mut kept.canvas()).is_empty());
        kept.compare(&Picture::of_app(&mut app, size.0, size.1).unwrap())
            .unwrap();
    }
    let mut app = App::new(Settings::default(), 1);
    app.set("language", "de").unwrap();
    app.start(&Setup::new(Mode::Classic).pieces(&[Piece::I]))
        .unwrap();
    app.key_down(Key::Escape);
    assert!(app.texts().contains(&"Weiter".into()), "{:?}", app.texts());
}

#[test]
fn a_word_in_many_colours_is_one_text() {
    let mut rig = Rig::playing(Mode::Marathon, "");
    rig.keys("space").end_game().wait(120).picture();
    assert!(
        rig.app.find_text("NEW RECORD").is_some(),
        "{:?}",
        rig.app.texts()
    );
}
