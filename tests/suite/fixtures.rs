//! Files as each format version and release wrote them. Every later version must open these; never edit them.

use crate::scores::{ID, INITIALS, SCORE};
use crate::support::{DAY, Disk, Finger, NOW, Rig, data, venue};
use std::fs;
use tetraframe::{Game, Mode, Replay, Settings, Status};

pub fn version_1() -> Disk {
    files_of("v1")
}

pub fn files_of(version: &str) -> Disk {
    let files = fs::read_dir(data("fixtures").join(version))
        .unwrap()
        .map(Result::unwrap);
    files
        .map(|file| {
            (
                file.file_name().into_string().unwrap(),
                fs::read(file.path()).unwrap(),
            )
        })
        .collect()
}

#[test]
fn version_1_opens_whole() {
    let disk = version_1();
    assert_eq!(Settings::default().load(&disk["config"]), []);
    let mut rig = Rig::on(disk.clone(), "", 1);
    assert!(rig.warnings.is_empty() && rig.disk == disk);

    let last = rig.stored_game("last.replay");
    assert_eq!(
        (last.status(), last.stats().lines(), last.stats().ticks()),
        (Status::Won, 20, 1727)
    );
    let saved = rig.keys("enter").game();
    assert_eq!(
        (saved.mode(), saved.stats().score(), saved.stats().ticks()),
        (Mode::Marathon, 4872, 1500)
    );

    // A new score makes the file be written again, from what was read of it.
    rig.score(1);
    assert!(
        str::from_utf8(&disk["scores.txt"])
            .unwrap()
            .lines()
            .all(|line| rig.text("scores.txt").contains(line))
    );
    let ranked = rig.stored_game(&format!("classic-{}.replay", rig.scores(ID)[0]));
    assert_eq!(ranked.stats().score().to_string(), rig.scores(SCORE)[0]);
}

#[test]
fn every_stored_file_cut_at_every_length_opens_and_loses_no_byte() {
    for (name, whole) in version_1() {
        for len in 0..whole.len() {
            let mut disk = version_1();
            disk.insert(name.clone(), whole[..len].into());
            let mut rig = Rig::on(disk, "", 1);
            assert!(
                len == 0 || rig.disk.values().any(|bytes| *bytes == whole[..len]),
                "{name} cut at {len}"
            );
            // A cut line must not pass for another score.
            let known = str::from_utf8(&whole).unwrap();
            assert!(
                name != "scores.txt"
                    || rig
                        .text(&name)
                        .lines()
                        .skip(2)
                        .all(|line| known.lines().any(|old| old == line))
            );
            rig.keys("[High scores] enter enter 9 esc esc").score(1);
        }
    }
}

#[test]
fn version_2_opens_whole() {
    let disk = files_of("v2");
    let mut rig = Rig::on(disk.clone(), "", 1);
    assert!(rig.warnings.is_empty() && rig.disk == disk);

    let dig = rig.stored_game(&rig.replay_names()[0]);
    assert_eq!((dig.status(), dig.stats().dug()), (Status::Won, 2));
    assert_eq!(rig.scores(SCORE), [dig.stats().score().to_string()]);
    let saved = rig.keys("enter").game();
    assert_eq!((saved.mode(), saved.stats().pieces()), (Mode::Practice, 1));
    assert!(saved.held().is_some());

    // The goal and the initials are remembered.
    rig.choose("Main menu").start(Mode::Sprint).keys("left esc");
    assert!(rig.text("save-sprint.replay").contains("\ngoal 100\n"));
    assert!(
        rig.score(1)
            .keys("until-results")
            .scores(INITIALS)
            .iter()
            .all(|&who| who == "ADA")
    );
}

const DESKTOP: &str = "43ccd65-desktop";
/// A history, progress, kept games, a seed's table, a puzzle and a saved race.
pub const REGULAR: &str = "history-1";
const KIOSK: &str = "43ccd65-kiosk";
const VENUE: &str = "43ccd65-venue";

/// The mode, the status, and the ticks, score, lines and pieces.
fn end_of(game: &Game) -> String {
    let stats = game.stats();
    let (mode, status, ticks) = (game.mode(), game.status(), stats.ticks());
    let figures = [stats.score(), stats.lines(), stats.pieces()];
    format!("{mode} {status} {ticks} {figures:?}")
}

#[test]
fn each_replay_of_43ccd65_plays_to_the_end_that_its_player_saw() {
    let ends = |folder| {
        let mut ends = Vec::new();
        for (name, bytes) in files_of(folder) {
            if name.ends_with(".replay") {
                let replay = Replay::parse(&bytes).unwrap();
                let sides = [Some(&replay), replay.rival()].into_iter().flatten();
                ends.extend(sides.map(|side| end_of(&side.play())));
            }
        }
        ends
    };
    assert_eq!(
        ends(DESKTOP),
        [
            "dig won 218 [1092, 5, 6]",
            "versus over 1750 [15057, 19, 49]",
            "versus won 1751 [16625, 29, 48]",
            "marathon playing 12 [38, 0, 1]",
            "practice playing 20 [60, 0, 2]",
            "sprint playing 78 [90, 0, 3]",
            "ultra playing 300 [1065, 1, 8]",
        ]
    );
    assert_eq!(
        ends(KIOSK),
        [
            "marathon playing 600 [3525, 4, 16]",
            "marathon playing 600 [3525, 4, 16]",
            "marathon playing 600 [3105, 3, 16]",
            "ultra playing 600 [3490, 4, 15]",
        ]
    );
}

/// The lines of a stored file that are neither empty nor a comment.
fn statements(file: &[u8]) -> impl Iterator<Item = &str> {
    let lines = str::from_utf8(file).unwrap().lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[track_caller]
fn assert_keeps(before: &[u8], after: &[u8]) {
    for line in statements(before) {
        assert!(statements(after).any(|it| it == line), "{line} is lost");
    }
}

#[test]
fn a_desktop_of_43ccd65_opens_whole() {
    let disk = files_of(DESKTOP);
    let mut settings = Settings::default();
    assert_eq!(settings.load(&disk["config"]), []);
    assert_keeps(&disk["config"], settings.to_string().as_bytes());

    let mut rig = Rig::on(disk.clone(), "language=en", 1);
    assert!(rig.warnings.is_empty() && rig.disk == disk);
    assert_eq!(
        end_of(rig.keys("enter").game()),
        "marathon playing 12 [38, 0, 1]"
    );

    // The files are written again, from what was read of them.
    rig.app.set_clock(NOW + DAY);
    rig.score(1).quit();
    assert_keeps(&disk["plays-2026.txt"], &rig.disk["plays-2026.txt"]);
    assert_keeps(&disk["scores.txt"], &rig.disk["scores.txt"]);
    let choices = rig.text("choices.txt");
    let choices = choices.replace("played retro", "played marathon endless");
    assert_keeps(&disk["choices.txt"], choices.as_bytes());
}

#[test]
fn a_kiosk_of_43ccd65_opens_whole() {
    let disk = files_of(KIOSK);
    let mut rig = Rig::on(disk.clone(), "kiosk=on", 1);
    assert!(rig.warnings.is_empty() && rig.disk == disk);
    rig.start(Mode::Retro).keys("down").quit();
    for name in ["scores.txt", "today.txt"] {
        assert!(rig.text(name).contains("\nretro 1 "), "{name}");
        assert_keeps(&disk[name], &rig.disk[name]);
    }
}

#[test]
fn a_venue_of_43ccd65_opens_whole() {
    let disk = files_of(VENUE);
    let text = |name: &str| str::from_utf8(&disk[name]).unwrap();
    let files = ["german.txt", "own.txt", "own.hex"].map(|name| (name, text(name)));
    // A phrase that was cut or a character with no glyph would be a warning.
    let (settings, warnings) = venue(text("config"), &files);
    assert_eq!(warnings, [""; 0]);
    assert_keeps(&disk["config"], settings.to_string().as_bytes());

    Rig::starting_from(settings, || {
        let mut screen = Finger::new(Rig::new("touch=off; touch-buttons=off"), (1280, 720));
        assert!(screen.sees("SPIEL MIT!") && screen.sees("Grüß Gott!"));
    });
}

#[test]
fn scores_version_3_opens_whole() {
    let disk = files_of("scores-3");
    let mut rig = Rig::on(disk.clone(), "", 1);
    assert!(rig.warnings.is_empty() && rig.disk == disk);
    let texts = rig.choose("High scores").texts().join("|");
    assert!(texts.contains("JO|0:01.33|3.00|3|26-12-25"), "{texts}");
    assert_eq!(rig.back().score(1).scores(INITIALS), ["JO-", "JO-"]);
    for name in ["scores.txt", "choices.txt"] {
        let kept = statements(&disk[name]).filter(|it| !it.starts_with("played"));
        assert!(kept.into_iter().all(|it| rig.text(name).contains(it)));
    }
}

#[test]
fn a_history_with_progress_and_kept_games_opens_whole_and_so_does_its_backup() {
    let disk = files_of(REGULAR);
    let mut restored = Rig::new("");
    restored
        .app
        .restore(&fs::read(data("fixtures/backup-1.txt")).unwrap())
        .unwrap();
    restored.serve();
    for mut rig in [Rig::on(disk.clone(), "", 1), restored] {
        rig.shows("Daily|day 1, best 224")
            .choose("Learn")
            .shows("First moves|1/5");
        rig.back()
            .choose("Progress")
            .choose("Kept games")
            .choose("Puzzle: 938")
            .shows("Für Ada");
        rig.back()
            .choose("Sprint: 0:06.90")
            .choose("Watch replay")
            .keys("end");
        assert_eq!(end_of(rig.game()), "sprint won 414 [1008, 4, 13]");
        rig.back_to("Continue")
            .choose("Continue")
            .keys("enter until-play")
            .shows("BEAT|52");

        rig.score(1).quit();
        for name in ["history-2026-12.txt", "progress.txt", "scores.txt"] {
            assert_keeps(&disk[name], &rig.disk[name]);
        }
        assert_eq!(rig.warnings, [""; 0]);
    }
}

#[test]
fn links_of_version_1_hold_the_same_games_and_are_still_made_alike() {
    let links = fs::read_to_string(data("fixtures/links-1.txt")).unwrap();
    let games = Vec::from_iter(links.lines().map(|link| Replay::from_link(link).unwrap()));
    let ends = Vec::from_iter(games.iter().map(|game| end_of(&game.play())));
    assert_eq!(
        ends,
        ["sprint won 414 [1008, 4, 13]", "puzzle won 5 [938, 1, 1]"]
    );
    assert!(
        games
            .iter()
            .map(|game| game.link().unwrap())
            .eq(links.lines())
    );
}
