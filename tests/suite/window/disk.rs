//! The real binary on a real disk: killed, shared, stalled and refused.

use super::desktop::{Desktop, Manager};
use super::{SCREEN, STILL, pause_and_quit, score_and_end, still};
use crate::fixtures::version_1;
use crate::support::binary;
use crate::support::process::{Running, eventually};
use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tetraframe::Replay;

const WRITES_AT_A_GAMES_END: u32 = 6;

/// Each size has a top ten of its own, so that every game ranks.
fn retro(number: usize) -> String {
    format!("retro --size {}x{}", 4 + number % 8, 10 + number / 8)
}

fn entries(desktop: &Desktop) -> HashSet<String> {
    desktop
        .text("scores.txt")
        .lines()
        .skip(2)
        .map(String::from)
        .collect()
}

/// The lines that `history` prints, once it has found no fault.
pub fn history(mut command: Command) -> HashSet<String> {
    let listed = command.arg("history").output().unwrap();
    assert!(
        listed.status.success() && listed.stderr.is_empty(),
        "{listed:?}"
    );
    let text = String::from_utf8(listed.stdout).unwrap();
    text.lines().skip(1).map(String::from).collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_hundred_kills_while_saving_lose_no_score_and_damage_no_file() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut confirmed = HashSet::new();
    let (mut games, mut pages) = (HashSet::new(), 0);
    let mut mid_write = 0;
    let keys = score_and_end();
    let temporary = desktop.data(".writing.tmp");
    for number in 0..200 {
        let game = desktop.start(&retro(number));
        // A game's end is several writes. Kill at a random moment of a random one of them.
        let writes = rng.u32(1..=WRITES_AT_A_GAMES_END);
        let delay = Duration::from_micros(rng.u64(..400));
        let _ = fs::remove_file(&temporary);
        std::thread::scope(|scope| {
            scope.spawn(|| desktop.keys(&keys));
            let start = Instant::now();
            let mut seen = 0;
            let mut was_writing = false;
            while seen < writes && start.elapsed() < Duration::from_millis(500) {
                let is_writing = temporary.exists();
                if is_writing && !was_writing {
                    seen += 1;
                }
                was_writing = is_writing;
            }
            // The screen says "saved" only after the file does.
            confirmed.extend(entries(&desktop));
            std::thread::sleep(delay);
            drop(game);
        });
        if temporary.exists() {
            mid_write += 1;
        }

        let listed = desktop.command("scores").output().unwrap();
        assert!(
            listed.status.success() && listed.stderr.is_empty(),
            "{listed:?}"
        );
        assert!(entries(&desktop).is_superset(&confirmed), "kill {number}");
        let games_before = std::mem::replace(&mut games, history(desktop.command("")));
        assert!(games.is_superset(&games_before), "kill {number}");
        for file in fs::read_dir(desktop.data("")).unwrap().map(Result::unwrap) {
            match file.file_name().to_str().unwrap() {
                "scores.txt" | ".writing.tmp" => {}
                name if name.starts_with("history-") => {}
                "progress.txt" => {
                    let text = desktop.text("progress.txt");
                    let pages_before =
                        std::mem::replace(&mut pages, text.matches("\nmonth ").count());
                    assert!(pages >= pages_before && text.ends_with('\n'), "{text}");
                    assert_eq!(desktop.twin().warnings, [""; 0]);
                }
                name if name.starts_with("plays-") => {
                    let counted = desktop.command("plays").output().unwrap();
                    assert!(
                        counted.status.success() && counted.stderr.is_empty(),
                        "{counted:?}"
                    );
                }
                "choices.txt" => {
                    let text = desktop.text("choices.txt");
                    assert!(
                        text.starts_with("tetraframe choices 1\n")
                            && text.contains("\nplayed retro\n")
                            && text.ends_with('\n'),
                        "{text}"
                    );
                }
                ".lock" => assert_eq!(desktop.text(".lock"), ""),
                name => assert!(
                    name.ends_with(".replay")
                        && Replay::parse(&fs::read(file.path()).unwrap()).is_ok(),
                    "{name}"
                ),
            }
        }
    }
    for entry in &confirmed {
        let id = entry.rsplit(' ').next().unwrap();
        assert!(desktop.data(&format!("retro-{id}.replay")).exists());
    }
    println!(
        "{mid_write} kills left a write half done; {} scores were confirmed, and all kept",
        confirmed.len()
    );
    assert!(mid_write >= 10 && confirmed.len() >= 10 && games.len() >= 10 && pages >= 10);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_copies_sharing_a_folder_lose_none_of_each_others_scores() {
    let desktops = [(); 2].map(|()| Desktop::new(SCREEN, Manager::None));
    let shared = desktops[0].data("");
    for round in 0..10 {
        let games = [0, 1].map(|copy| {
            desktops[copy].start(&format!(
                "{} --data-dir {}",
                retro(2 * round + copy),
                shared.display()
            ))
        });
        // Both scores wait for the lock, and then race for it.
        fs::create_dir_all(&shared).unwrap();
        let lock = File::open(&shared).unwrap();
        lock.lock().unwrap();
        desktops
            .iter()
            .for_each(|desktop| desktop.keys(&score_and_end()));
        drop(lock);
        eventually(
            "both games in the scores, the history and the totals",
            || {
                let totals = desktops[0].text("progress.txt").matches("\nmonth ").count();
                let counts = [
                    entries(&desktops[0]).len(),
                    history(desktops[0].command("")).len(),
                    totals,
                ];
                counts == [2 * (round + 1); 3]
            },
        );
        drop(games);
    }
}

/// A file of scores with these initials among them, padded to more than a pipe holds.
fn large_scores(initials: &str) -> String {
    let stored = String::from_utf8(version_1()["scores.txt"].clone()).unwrap();
    stored.replace("ADA", initials) + &"# padding\n".repeat(50_000)
}

/// `scores --reset` stores as a game does, and needs no window. It writes a backup first.
fn start_reset(folder: &Path) -> Running {
    let mut command = binary(folder);
    command.args(["scores", "--reset", "--data-dir", "."]);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    Running(command.spawn().unwrap())
}

#[test]
fn the_folder_is_locked_while_a_file_is_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("scores.txt"), large_scores("ADA")).unwrap();
    // With a pipe for its temporary file, the write cannot end before we have read it.
    let pipe = folder.path().join(".writing.tmp");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let mut reset = start_reset(folder.path());
    let opening = std::thread::spawn(|| File::open(pipe).unwrap());
    eventually("the write to begin", || opening.is_finished());

    let lock = File::open(&folder).unwrap().try_lock();
    assert!(matches!(lock, Err(TryLockError::WouldBlock)), "{lock:?}");
    io::copy(&mut opening.join().unwrap(), &mut io::sink()).unwrap();
    assert_eq!(reset.status(), Some(0));
}

#[test]
fn what_another_copy_wrote_under_the_lock_is_not_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = fs::canonicalize(&folder).unwrap();
    fs::write(path.join("scores.txt"), large_scores("ADA")).unwrap();
    let lock = File::open(&path).unwrap();
    lock.lock().unwrap();
    let mut reset = start_reset(&path);
    eventually("it to wait for the lock", || {
        reset.open_files().contains(&path)
    });
    let newer = large_scores("BEN");
    fs::write(path.join("scores.txt"), &newer).unwrap();
    lock.unlock().unwrap();

    assert_eq!(reset.status(), Some(0));
    let mut files = fs::read_dir(&path).unwrap().map(Result::unwrap);
    assert!(files.any(|file| fs::read_to_string(file.path()).unwrap() == newer));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_new_folder_is_private_and_an_old_one_is_left_as_it_is() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    fs::set_permissions(desktop.home(), fs::Permissions::from_mode(0o755)).unwrap();
    let mut game = desktop.start(&format!("{STILL} --data-dir share/game"));
    desktop.keys(&format!("space {}", pause_and_quit()));
    assert_eq!(game.status(), Some(0));
    let mode = |name| {
        fs::metadata(desktop.home().join(name))
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    assert_eq!(
        [".", "share", "share/game"].map(mode),
        [0o755, 0o700, 0o700]
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_disk_that_never_answers_does_not_stall_play() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    fs::create_dir_all(desktop.data("")).unwrap();
    // Opening a pipe that nobody writes to blocks for ever.
    desktop.tool(&format!("mkfifo {}", desktop.data("scores.txt").display()));
    let _game = desktop.start(STILL);
    desktop.keys("p p Right space");
    desktop.sees_board(&still("right drop"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_place_that_cannot_be_written_gets_one_warning_and_the_game_plays_on() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    // A folder in a file's place fails every write, even for root.
    fs::create_dir_all(desktop.data(".writing.tmp")).unwrap();
    let mut game = desktop.start(&format!("{STILL} --config settings --record out"));
    // These two would have been refused at the start.
    for name in ["settings", "out"] {
        fs::create_dir(desktop.home().join(name)).unwrap();
    }
    desktop.keys("F11 space p p F11 space p p F11 space");
    desktop.sees_board(&still("drop drop drop"));
    desktop.keys(&pause_and_quit());
    assert_eq!(game.status(), Some(1));

    let mut warnings = desktop.complaints();
    let last_word = warnings.pop().unwrap();
    assert_eq!(warnings.len(), 3, "{warnings:?}");
    for file in ["settings: ", "out: ", "share/tetraframe/"] {
        assert!(
            warnings.iter().any(|line| line.contains(file)),
            "{warnings:?}"
        );
        assert!(last_word.contains(file), "{last_word}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn quitting_gives_up_on_a_folder_that_another_process_has_locked() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    fs::create_dir_all(desktop.data("")).unwrap();
    let mut game = desktop.start(STILL);
    desktop.sees_board(&still(""));
    let lock = File::open(desktop.data("")).unwrap();
    lock.lock().unwrap();
    desktop.keys(&format!("space {}", pause_and_quit()));
    assert_eq!(game.status(), Some(1));
    let said = desktop.complaints().pop().unwrap();
    // Only the wait at exit, which is shorter than the lock's own, says this.
    let parts = ["not saved", "share/tetraframe/", "does not answer"];
    assert!(parts.iter().all(|part| said.contains(part)), "{said}");
}
