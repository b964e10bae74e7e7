//! Seeded properties under random input.

use crate::fixtures::{REGULAR, files_of};
use crate::support::{Rig, data, state};
use fastrand::Rng;
use std::collections::HashSet;
use tetraframe::cli::Listing;
use tetraframe::{Button, Cell, Event, Game, Key, Mode, Replay, Settings, Setup, Status};

pub const KEYS: [Key; 20] = [
    Key::Left,
    Key::Right,
    Key::Down,
    Key::Up,
    Key::Space,
    Key::Enter,
    Key::LeftCtrl,
    Key::LeftShift,
    Key::Tab,
    Key::Backspace,
    Key::Char('y'),
    Key::Char('h'),
    Key::LeftAlt,
    Key::Escape,
    Key::Char('r'),
    Key::Char('1'),
    Key::Delete,
    Key::End,
    Key::Pad(2),
    Key::Char('é'),
];

pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.u32(..items.len() as u32) as usize]
}

/// The cells of the stack, and those of the falling piece.
fn cells(game: &Game) -> (HashSet<(i32, i32)>, usize) {
    let (width, height) = game.size();
    let all = || (-20..height as i32).flat_map(|y| (0..width as i32).map(move |x| (x, y)));
    (
        all()
            .filter(|&(x, y)| matches!(game.cell(x, y), Cell::Locked(_) | Cell::Filler))
            .collect(),
        all()
            .filter(|&(x, y)| matches!(game.cell(x, y), Cell::Falling(_)))
            .count(),
    )
}

#[test]
fn no_cell_is_made_or_lost_and_no_piece_overlaps_or_floats() {
    let mut cleared = 0;
    for seed in 0..360 {
        let mut rng = Rng::with_seed(seed);
        let (mode, width, height) = (
            Mode::ALL[seed as usize % Mode::ALL.len()],
            pick(&mut rng, &[4, 4, 5, 6, 10]),
            rng.u32(4..24) as i32,
        );
        let setup = Setup::new(mode)
            .seed(seed)
            .size(width, height as usize)
            .interval(pick(&mut rng, &[17, 100]))
            .level(rng.u32(1..20));
        let mut game = Game::new(
            &setup
                .das(pick(&mut rng, &[17, 167]))
                .arr(pick(&mut rng, &[0, 33]))
                .soft_drop(pick(&mut rng, &[0, 33]))
                .das_cut(pick(&mut rng, &[0, 50]))
                .soft_drop_carry(rng.bool())
                .soft_drop_first(rng.bool())
                .irs(rng.bool())
                .ihs(rng.bool()),
        )
        .unwrap();
        let mut stack = cells(&game).0;
        while game.status() == Status::Playing {
            match rng.u8(..5) {
                0 => game.press(pick(&mut rng, Button::ALL)),
                1 => game.release(pick(&mut rng, Button::ALL)),
                _ => game.tick(),
            }
            for event in game.events() {
                let Event::Locked(lock) = event else { continue };
                assert!(
                    lock.cells()
                        .iter()
                        .all(|cell| !stack.contains(cell) && cell.1 < height),
                    "overlaps: seed {seed}"
                );
                assert!(
                    lock.cells()
                        .iter()
                        .any(|&(x, y)| y + 1 == height || stack.contains(&(x, y + 1))),
                    "floats: seed {seed}"
                );
                stack.extend(
                    lock.cells()
                        .into_iter()
                        .filter(|&(_, y)| y >= 0 || mode != Mode::Retro),
                );
                let full: Vec<_> = (-20..height)
                    .filter(|&y| (0..width as i32).all(|x| stack.contains(&(x, y))))
                    .collect();
                let kept = stack.iter().filter(|(_, y)| !full.contains(y));
                stack = kept
                    .map(|&(x, y)| (x, y + full.iter().filter(|&&gone| gone > y).count() as i32))
                    .collect();
                assert_eq!(lock.lines() as usize, full.len());
                cleared += full.len();
            }
            // Garbage lifts the whole stack, and is full but for one hole a row.
            if mode == Mode::Dig && !game.events().is_empty() {
                let seen = cells(&game).0;
                let rows = ((seen.len() - stack.len()) / (width - 1)) as i32;
                stack = stack.iter().map(|&(x, y)| (x, y - rows)).collect();
                stack.extend(seen.iter().filter(|&&(_, y)| y >= height - rows));
            }
            if !game.events().is_empty() {
                assert_eq!(
                    cells(&game),
                    (stack.clone(), game.ghost().map_or(0, |_| 4)),
                    "seed {seed}"
                );
            }
        }
    }
    assert!(cleared > 50);
}

#[test]
fn a_recording_plays_back_to_the_same_state_whatever_its_seed_line_says() {
    for seed in 0..270 {
        let mut rng = Rng::with_seed(seed);
        let flags = pick(
            &mut rng,
            &[
                "",
                "arr=0; soft-drop=0; size=6x30",
                "das=17; arr=100; level=15; interval=50",
                "soft-drop=0; soft-drop-first=on; das-cut=100; irs=on; ihs=on",
                "soft-drop-carry=off; arr=0; irs=on",
            ],
        );
        let mut rig = Rig::on(
            Default::default(),
            &format!("{flags}; bot=1; rounds=1"),
            seed,
        );
        rig.app.play(Mode::ALL[seed as usize % Mode::ALL.len()]);
        for _ in 0..rng.u32(..300) {
            let key = pick(&mut rng, &KEYS[..12]);
            match rng.u8(..40) {
                _ if rig.game().status() != Status::Playing => break,
                0 => {
                    rig.app.focus_lost();
                    rig.keys("esc");
                }
                1..15 => rig.app.key_down(key),
                15..30 => rig.app.key_up(key),
                _ => {
                    rig.wait(rng.u32(..40));
                }
            }
        }
        rig.app.key_up(Key::Down);
        rig.keys("90 down").app.quit();
        rig.serve();
        let text = match rig.game().status() {
            Status::Playing if rig.app.rival().is_none() => {
                rig.text(&format!("save-{}.replay", rig.game().mode()))
            }
            _ => rig.text("last.replay"),
        };
        for text in [text, &text.replace("\nseed ", "\n# ")] {
            assert_eq!(
                state(&Replay::parse(text.as_bytes()).unwrap().play()),
                state(rig.game()),
                "seed {seed}"
            );
        }
    }
}

const SPLINTERS: &[&str] = &[
    "\n",
    "\r",
    " ",
    "#",
    "=",
    "\"",
    "[",
    "-",
    "+",
    "0",
    "99999999999999999999",
    "x",
    "é",
    "\u{1b}",
    "\u{feff}",
    "“",
    "\nrow ",
    "\nsize 4x4\n",
    "\nplay ",
    "\nholes 9 ",
    "\nheld t\n",
    ";",
    "\nlevel 0\n",
    "18446744073709551615",
    "4294967295",
    ",",
    "|",
    "\ntask spins ",
    "\nname ",
    ",seed=",
    ",bot=",
    ",pace=",
];

fn mangled(rng: &mut Rng, file: &[u8]) -> Vec<u8> {
    let mut bytes = file.to_vec();
    for _ in 0..rng.u8(1..4) {
        let at = rng.u32(..bytes.len() as u32 - 3) as usize;
        let new = if rng.u8(..8) == 0 {
            vec![rng.u8(..)]
        } else {
            pick(rng, SPLINTERS).into()
        };
        bytes.splice(at..at + rng.u32(..3) as usize, new);
    }
    bytes
}

/// A longer hunt sets `TETRAFRAME_FUZZ` to a number of rounds.
fn fuzz_rounds(usual: u64) -> u64 {
    std::env::var("TETRAFRAME_FUZZ").map_or(usual, |rounds| rounds.parse().unwrap())
}

#[test]
fn a_mangled_puzzle_or_link_is_refused_in_plain_words_or_can_be_played_and_sent_on() {
    let disk = files_of(REGULAR);
    let files = Vec::from_iter(
        disk.iter()
            .filter(|it| it.0.ends_with(".replay"))
            .map(|it| it.1),
    );
    let mut opened = 0;
    for seed in 0..fuzz_rounds(4000) {
        let (mut rng, mut rig) = (Rng::with_seed(seed), Rig::new(""));
        let file = pick(&mut rng, &files);
        let file = mangled(&mut rng, file);
        if let Err(fault) = rig.app.open(&file) {
            assert!(!fault.to_string().contains(char::is_control), "seed {seed}");
            continue;
        }
        opened += 1;
        rig.keys("g 200 space u h 5").picture_at((320, 240));
        let replay = Replay::parse(&file).unwrap();
        let link = replay.link().unwrap();
        assert_eq!(
            state(&Replay::from_link(&link).unwrap().play()),
            state(&replay.play()),
            "seed {seed}"
        );
        let _ = rig.app.open_link(&String::from_utf8_lossy(&mangled(
            &mut rng,
            link.as_bytes(),
        )));
    }
    assert!(opened > 100);
}

#[test]
fn a_mangled_history_progress_or_backup_breaks_no_screen() {
    let whole = files_of(REGULAR);
    let backup = std::fs::read(data("fixtures/backup-1.txt")).unwrap();
    let mut restored = 0;
    for seed in 0..fuzz_rounds(600) {
        let (mut rng, mut disk) = (Rng::with_seed(seed), whole.clone());
        let name = pick(
            &mut rng,
            &["history-2026-12.txt", "progress.txt", "scores.txt"],
        );
        disk.insert(name.into(), mangled(&mut rng, &whole[name]));
        let _ = Listing::HISTORY.rows(&disk["history-2026-12.txt"], true);
        let mut rig = Rig::on(disk, "initials=off", seed);
        restored += u32::from(rig.app.restore(&mangled(&mut rng, &backup)).is_ok());
        rig.score(1)
            .wait_for_results()
            .choose("Main menu")
            .choose("Progress")
            .choose("History");
        for _ in 0..6 {
            rig.keys("right").picture_at((320, 240));
        }
        rig.back()
            .choose("Kept games")
            .keys("enter")
            .picture_at((320, 240));
        assert!(
            !rig.warnings.concat().contains(char::is_control),
            "seed {seed}"
        );
        assert!(
            rig.quit()
                .disk
                .keys()
                .all(|name| !name.contains(['/', '\\'])),
            "seed {seed}"
        );
    }
    assert!(restored > 100);
}

#[test]
fn the_readers_never_panic_and_their_messages_hold_no_control_characters() {
    let files = [
        "cases/modern/t-spin-triple.replay",
        "cases/timing/random-retro-02.replay",
        "cases/training/random-dig-04.replay",
        "fixtures/v1/config",
    ]
    .map(|path| std::fs::read(data(path)).unwrap());
    let mut accepted = 0;
    for seed in 0..9000 {
        let mut rng = Rng::with_seed(seed);
        let bytes = mangled(&mut rng, &files[seed as usize % files.len()]);
        let mut faults = Settings::default().load(&bytes);
        match Replay::parse(&bytes) {
            Ok(replay) => accepted += usize::from(!replay.play().to_string().is_empty()),
            Err(fault) => faults.push(fault),
        }
        assert!(
            faults.iter().all(
                |fault| fault.line().is_some() && !fault.to_string().contains(char::is_control)
            ),
            "seed {seed}"
        );
    }
    assert!(accepted > 500);
}

#[test]
fn a_mangled_logo_or_venues_config_gets_plain_warnings_and_breaks_no_screen() {
    let manual = include_str!("../../docs/staff.md")
        .split("```")
        .nth(1)
        .unwrap();
    let config = format!(
        "rude = AB xyz\nmodes = endless dig\nlanguage = de en{}[en]\nmessage = Hi\n",
        &manual["ini".len()..]
    );
    let mut logos = 0;
    for seed in 0..fuzz_rounds(600) {
        let (mut rng, mut settings) = (Rng::with_seed(seed), Settings::default());
        let mut faults = settings.load(&mangled(&mut rng, config.as_bytes()));
        settings.set("logo", "logo").unwrap();
        let refusal = settings.load_file("logo", &mangled(&mut rng, &crate::logo::flag(4, 3)));
        logos += usize::from(refusal.is_empty());
        faults.extend(refusal.into_iter().chain(settings.check()));
        assert!(
            faults
                .iter()
                .all(|it| !it.to_string().contains(char::is_control)),
            "seed {seed}"
        );
        Rig::starting_from(settings, || {
            let mut rig = Rig::new(pick(&mut rng, &["kiosk=on", "scoreboard=on"]));
            rig.keys("enter")
                .picture_at((rng.usize(..400), rng.usize(..400)));
        });
    }
    assert!(logos > 50);
}

#[test]
fn every_screen_paints_all_of_any_canvas() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let flags = format!(
            "kiosk={}; rotate={}; size={}",
            rng.bool(),
            90 * rng.u32(..4),
            pick(&mut rng, &["4x4", "32x4", "4x40", "32x40", "10x20"])
        );
        let mut rig = Rig::on(Default::default(), &flags, seed);
        for _ in 0..60 {
            let key = pick(&mut rng, &KEYS[..14]);
            rig.app.key_down(key);
            rig.app.key_up(key);
            let size = [0; 2].map(|_| pick(&mut rng, &[0, 1, 7, 100, 240, 321, 700]));
            assert!(
                !rig.wait(rng.u32(..60))
                    .picture_at(size.into())
                    .pixels()
                    .contains(&0xff00ff),
                "seed {seed}"
            );
        }
    }
}
