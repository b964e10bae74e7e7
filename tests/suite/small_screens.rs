//! LED walls and microcontrollers: the flat style, strips, and a game that keeps no recording.

use crate::properties::pick;
use crate::screens::tour;
use crate::support::{Disk, NOW, Rig, TICK, UNPAINTED, computed, heap, play, unpainted};
use tetraframe::{
    App, Bot, Button, Canvas, Cell, Key, Mode, Picture, Settings, Status, Style, draw_board,
};

const LCD: (usize, usize) = (320, 240);
const STRIP_ROWS: usize = 16;
const MAX_HEAP_BYTES: isize = 64_000;

fn in_strips(size: (usize, usize), rows: usize, mut draw: impl FnMut(&mut Canvas<'_>)) -> Picture {
    let mut all = vec![UNPAINTED; size.0 * size.1];
    for (index, pixels) in all.chunks_mut(size.0 * rows).enumerate() {
        draw(&mut Canvas::strip(pixels, size.0, size.1, index * rows).unwrap());
    }
    Picture::new(size.0, size.1, all).unwrap()
}

#[test]
fn a_flat_cell_is_one_colour_from_one_pixel_up() {
    let game = play("marathon; pieces TIO; row XXXX.XXXXX", "left drop 200");
    let (ghost, (piece, _)) = (game.ghost().unwrap(), game.falling().unwrap());
    assert_eq!(piece.colour(), 0x22d3ee);
    for px in [1, 2, 3, 20] {
        let style = Style::default().flat(px).ghost(true).patterns(true);
        let size = (10 * px, 20 * px);
        let expected = computed(size, |x, y| {
            let at = ((x / px) as i32, (y / px) as i32);
            match game.cell(at.0, at.1) {
                Cell::Falling(piece) | Cell::Locked(piece) => piece.colour(),
                Cell::Filler => 0x6b7280,
                _ if ghost.contains(&at) => 0x0b464f,
                _ => 0,
            }
        });
        let drawn = Picture::of_board(&game, &style);
        assert_eq!(drawn.compare(&expected), Ok(()), "{px} px");
    }
    assert_eq!(Style::default().flat(0), Style::default().flat(1));
}

#[test]
fn strips_add_up_to_every_screen() {
    let mut rng = fastrand::Rng::with_seed(1);
    tour(&mut |name, rig| {
        // A kiosk's picture may be turned.
        for degrees in ["90", "180", "270", "0"] {
            rig.app.set("rotate", degrees).unwrap();
            let rows = pick(&mut rng, &[1, 7, STRIP_ROWS, 1000]);
            let strips = in_strips(LCD, rows, |strip| rig.app.draw(strip));
            assert!(strips == rig.picture_at(LCD), "{name}, {degrees}, {rows}");
        }
    });
}

#[test]
fn a_region_of_a_strip_is_that_strip_of_the_region() {
    let game = play("marathon; pieces TIO", "left drop 200");
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        let [x, y, width, height] = [(); 4].map(|()| rng.u32(..150) as usize);
        let draw = |canvas: &mut Canvas<'_>| {
            let mut region = canvas.region(x, y, width, height);
            let style = Style::default().cell(7);
            draw_board(&game, &style, &mut region.region(3, 5, 100, 100));
        };
        let rows = rng.u32(1..40) as usize;
        let mut whole = unpainted((120, 130));
        draw(&mut whole.canvas());
        in_strips((120, 130), rows, draw).compare(&whole).unwrap();
    }
}

#[test]
fn a_strip_beyond_the_picture_or_of_no_rows_paints_nothing() {
    let mut app = App::new(Settings::default(), 1);
    for (pixels, top) in [(0, 0), (319, 0), (640, 240), (640, usize::MAX)] {
        let mut pixels = vec![7; pixels];
        let mut strip = Canvas::strip(&mut pixels, 320, 240, top).unwrap();
        assert_eq!(strip.size(), LCD);
        app.draw(&mut strip);
        assert!(pixels.iter().all(|&pixel| pixel == 7));
    }
    assert!(Canvas::strip(&mut [], 320, 70_000, 0).is_err());
}

#[test]
fn a_host_with_no_picture_is_told_what_has_changed() {
    let [mut whole, mut blind] = [(); 2].map(|()| Rig::playing(Mode::Marathon, ""));
    let mut pixels = vec![0; LCD.0 * LCD.1];
    for keys in ["", "left", "1", "space 3", "esc"] {
        let mut canvas = Canvas::new(&mut pixels, LCD.0, LCD.1).unwrap();
        assert_eq!(
            whole.keys(keys).app.draw_changes(&mut canvas),
            blind.keys(keys).app.changes(LCD.0, LCD.1)
        );
        in_strips(LCD, STRIP_ROWS, |strip| blind.app.draw(strip));
    }
}

pub fn key_of(button: Button) -> Key {
    match button {
        Button::Left => Key::Left,
        Button::Right => Key::Right,
        Button::Down => Key::Down,
        Button::Cw => Key::Up,
        Button::Ccw => Key::Char('z'),
        Button::Hold => Key::Char('c'),
        _ => Key::Space,
    }
}

fn unrecorded_app() -> App {
    let mut settings = Settings::default();
    settings.set("recording", "off").unwrap();
    App::new(settings, 7)
}

/// The key taps and the ticks of a whole game, to its initials. The player gives up after `minutes`.
fn script_of(mode: Mode, minutes: u64) -> Vec<Option<Key>> {
    let (mut app, mut bot, mut script) = (unrecorded_app(), Bot::new(4, 1), Vec::new());
    app.play(mode);
    let mut step = |app: &mut App, key: Option<Key>| {
        script.push(key);
        follow(app, key);
    };
    while app.game().unwrap().stats().ticks() == 0 {
        step(&mut app, None);
    }
    while app.game().unwrap().status() == Status::Playing {
        if app.game().unwrap().stats().ticks() > minutes * 3600 {
            step(&mut app, Some(Key::Down));
        } else {
            while let Some(button) = bot.next_tap(app.game().unwrap()) {
                step(&mut app, Some(key_of(button)));
            }
        }
        step(&mut app, None);
    }
    (0..200).for_each(|_| step(&mut app, None));
    assert!(app.game().unwrap().stats().lines() >= 18, "{mode}");
    (0..3).for_each(|_| step(&mut app, Some(Key::Enter)));
    script
}

fn follow(app: &mut App, key: Option<Key>) {
    match key {
        Some(key) => {
            app.key_down(key);
            app.key_up(key);
        }
        None => app.advance(TICK),
    }
}

#[test]
fn a_whole_game_needs_64_kb_of_heap_and_16_rows() {
    let modes = [
        Mode::Classic,
        Mode::Marathon,
        Mode::Sprint,
        Mode::Ultra,
        Mode::Retro,
        Mode::Dig,
    ];
    let in_english = modes.map(|mode| (mode, "en"));
    for (mode, language) in in_english.into_iter().chain([(Mode::Marathon, "de")]) {
        // The bot works the keys out first, so that its memory is not counted.
        let script = script_of(mode, 20);
        let (mut pixels, mut scores) = ([0; LCD.0 * STRIP_ROWS], None);
        let peak = heap::peak_bytes_of(|| {
            let mut app = unrecorded_app();
            app.set("language", language).unwrap();
            app.set_clock(NOW);
            app.play(mode);
            for (index, &key) in script.iter().enumerate() {
                follow(&mut app, key);
                let top = index % 15 * STRIP_ROWS;
                app.draw(&mut Canvas::strip(&mut pixels, LCD.0, LCD.1, top).unwrap());
                while app.next_event().is_some() {}
                while let Some(mut request) = app.poll() {
                    let changes = request.changes(None);
                    let is_scores = |change: &&tetraframe::Change| change.name() == "scores.txt";
                    scores = scores.or(changes.iter().find(is_scores).map(|_| index));
                    app.finish(request, true);
                }
            }
        });
        println!(
            "{mode} in {language}: {peak} bytes of heap, {} steps",
            script.len()
        );
        assert!(peak <= MAX_HEAP_BYTES && scores.is_some(), "{mode}: {peak}");
    }
}

#[test]
fn the_bot_needs_a_bounded_heap_on_top_of_that() {
    for (flags, most_bytes) in [
        ("bot=1", 125_000),
        ("bot=5", 185_000),
        ("kiosk=on", 230_000),
    ] {
        let mut pixels = [0; LCD.0 * STRIP_ROWS];
        let peak = heap::peak_bytes_of(|| {
            let mut rig = Rig::new(&format!("recording=off; rounds=1; {flags}"));
            if !rig.app.is_attracting() {
                // Not `start`, which reads the events and so lets their queue grow.
                rig.app.play(Mode::Versus);
            }
            for _ in 0..200 {
                let mut strip = Canvas::strip(&mut pixels, LCD.0, LCD.1, 0).unwrap();
                rig.wait(60).app.draw(&mut strip);
            }
        });
        println!("{flags}: {peak} bytes of heap");
        assert!(peak <= most_bytes, "{flags}: {peak}");
    }
}

#[test]
fn with_no_recording_a_game_ranks_and_leaves_no_replay_or_save() {
    let mut rig = Rig::playing(Mode::Marathon, "");
    let disk: Disk = rig.keys("space 5").quit().disk.clone();
    assert!(disk.contains_key("save-marathon.replay"));

    let mut rig = Rig::on(disk.clone(), "recording=off", 2);
    let rows = rig.score(4).keys("until-results a b c enter").rows();
    assert!(!rows.contains(&"Watch replay".into()), "{rows:?}");
    assert!(rig.choose("Main menu").app.game().is_none());
    rig.start(Mode::Marathon).keys("space 400").quit();
    assert_eq!(rig.scores(0).len(), 2);
    let replays = |disk: &Disk| {
        let mut disk = disk.clone();
        disk.retain(|name, _| name.ends_with(".replay"));
        disk
    };
    assert!(replays(&rig.disk) == replays(&disk) && rig.warnings.is_empty());
}

#[test]
fn with_no_recording_practice_still_has_undo() {
    let mut rig = Rig::playing(Mode::Practice, "recording=off");
    assert_eq!(rig.keys("space space u").game().stats().pieces(), 1);
}
