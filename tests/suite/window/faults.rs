//! The real binary on a real disk: killed, shared, stalled and refused.

use super::desktop::Desktop;
use crate::command_line::run;
use crate::support::play;
use crate::support::process::eventually;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::process::Stdio;
use std::time::{Duration, Instant};
use tetraframe::Replay;

/// In retro, this scores a point and ends the game from the pause screen.
const SCORE: &str = "Down Escape Down Down Return";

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

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_hundred_kills_while_saving_lose_no_score_and_damage_no_file() {
    let desktop = Desktop::new("640x520", false);
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut confirmed, mut mid_write) = (HashSet::new(), 0);
    let temporary = desktop.data(".writing.tmp");
    for number in 0..200 {
        let game = desktop.start(&retro(number));
        // A game's end is four writes. Kill at a random moment of a random one of them.
        let (writes, delay) = (rng.u32(1..=4), Duration::from_micros(rng.u64(..400)));
        let _ = fs::remove_file(&temporary);
        std::thread::scope(|scope| {
            scope.spawn(|| desktop.keys(SCORE));
            let (start, mut seen, mut was_writing) = (Instant::now(), 0, false);
            while seen < writes && start.elapsed() < Duration::from_millis(500) {
                let is_writing = temporary.exists();
                seen += u32::from(is_writing && !was_writing);
                was_writing = is_writing;
            }
            // The screen says "saved" only after the file does.
            confirmed.extend(entries(&desktop));
            std::thread::sleep(delay);
            drop(game);
        });
        mid_write += usize::from(temporary.exists());

        let (status, _, complaints) = run(desktop.home(), "scores");
        assert!(
            status == 0 && complaints.is_empty() && entries(&desktop).is_superset(&confirmed),
            "kill {number}: {complaints}"
        );
        for file in fs::read_dir(desktop.data("")).unwrap().map(Result::unwrap) {
            match file.file_name().to_str().unwrap() {
                "scores.txt" | ".writing.tmp" => {}
                name => assert!(
                    name.ends_with(".replay")
                        && Replay::parse(&fs::read(file.path()).unwrap()).is_ok(),
                    "{name}"
                ),
            }
        }
    }
    assert!(confirmed.iter().all(|entry| {
        desktop
            .data(&format!(
                "retro-{}.replay",
                entry.rsplit(' ').next().unwrap()
            ))
            .exists()
    }));
    println!(
        "{mid_write} kills left a write half done; {} scores were confirmed, and all kept",
        confirmed.len()
    );
    assert!(mid_write >= 10 && confirmed.len() >= 10);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_copies_sharing_a_folder_lose_none_of_each_others_scores() {
    let desktops = [(); 2].map(|()| Desktop::new("640x520", false));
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
        let lock = File::open(&shared).unwrap();
        lock.lock().unwrap();
        desktops.iter().for_each(|desktop| desktop.keys(SCORE));
        drop(lock);
        eventually("both scores", || {
            entries(&desktops[0]).len() == 2 * (round + 1)
        });
        drop(games);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_disk_that_never_answers_does_not_stall_play() {
    let desktop = Desktop::new("640x520", false);
    fs::create_dir_all(desktop.data("")).unwrap();
    // Opening a pipe that nobody writes to blocks for ever.
    assert!(
        std::process::Command::new("mkfifo")
            .arg(desktop.data("scores.txt"))
            .status()
            .unwrap()
            .success()
    );
    let _game = desktop.start(&format!("classic {}", super::STILL));
    desktop.keys("p p Right space");
    desktop.sees_board(&play("classic; seed 42", "right drop"), 20);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_folder_that_cannot_be_written_gives_one_warning_and_the_game_plays_on() {
    let desktop = Desktop::new("640x520", false);
    // A folder in the temporary file's place fails every write, even for root.
    fs::create_dir_all(desktop.data(".writing.tmp")).unwrap();
    let mut game = desktop.run(
        desktop
            .command(&format!("classic {} --record out", super::STILL))
            .stderr(Stdio::piped()),
    );
    desktop.keys("p p space p p space p Up Return");
    let mut said = String::new();
    game.0
        .stderr
        .take()
        .unwrap()
        .read_to_string(&mut said)
        .unwrap();
    assert!(
        game.0.wait().unwrap().success()
            && said.lines().count() == 1
            && said.contains("save.replay"),
        "{said}"
    );
    desktop.recorded(&desktop.home().join("out"), |game| {
        game.stats().pieces() == 2
    });
}
