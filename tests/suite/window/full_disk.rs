//! A file system that is really full.

use super::desktop::{Desktop, Manager};
use super::disk::history;
use super::{SCREEN, STILL, quit_from_pause, score_and_end};
use crate::support::process::{Running, eventually};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

const CAUSE: &str = "No space left";

/// A tiny tmpfs at `disk` in the home folder, in a mount namespace that ends with the test.
struct FullDisk {
    namespace: Running,
    desktop: Desktop,
}

impl FullDisk {
    fn new() -> Self {
        let desktop = Desktop::new(SCREEN, Manager::None);
        let script = "mkdir disk && mount -t tmpfs -o size=64k tmpfs disk && touch mounted && exec sleep 1000";
        let namespace = desktop.program("unshare --mount sh -c").arg(script).spawn();
        let namespace = Running(namespace.expect("unshare is installed"));
        eventually("the mount", || desktop.home().join("mounted").exists());
        let disk = Self { namespace, desktop };
        let mut filler = File::create(disk.path("filler")).unwrap();
        let fault = io::copy(&mut io::repeat(0).take(1 << 20), &mut filler).unwrap_err();
        assert_eq!(fault.kind(), ErrorKind::StorageFull);
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        format!("/proc/{}/cwd/disk/{name}", self.namespace.0.id()).into()
    }

    /// Plays the keys, and returns once a write has failed.
    fn play(&self, args: &str, keys: &str) -> Running {
        let enter = format!("nsenter --target {} --mount --wd", self.namespace.0.id());
        let mut command = self.desktop.program(&enter);
        command.arg(env!("CARGO_BIN_EXE_tetraframe"));
        let game = self.desktop.run(command.args(args.split(' ')));
        self.desktop.keys(keys);
        eventually("the warning", || self.last_complaint().contains(CAUSE));
        game
    }

    fn free_space(&self) {
        fs::remove_file(self.path("filler")).unwrap();
    }

    fn last_complaint(&self) -> String {
        self.desktop.complaints().pop().unwrap_or_default()
    }

    #[track_caller]
    fn has_not_saved(&self, file: &str) {
        let said = self.last_complaint();
        let parts = ["not saved", file, CAUSE];
        assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    }
}

#[test]
#[ignore = "needs root, Xvfb and xdotool"]
fn a_game_paused_on_a_full_disk_is_saved_at_quit_once_there_is_space() {
    let disk = FullDisk::new();
    let mut game = disk.play(&format!("{STILL} --data-dir disk"), "space p");
    disk.free_space();
    disk.desktop.keys(&quit_from_pause());
    assert_eq!(game.status(), Some(0));
    let save = disk.path("save-classic.replay");
    disk.desktop
        .recorded(&save, |game| game.stats().pieces() == 1);
}

#[test]
#[ignore = "needs root, Xvfb and xdotool"]
fn a_score_made_on_a_full_disk_is_stored_at_quit_once_there_is_space() {
    let disk = FullDisk::new();
    let mut game = disk.play("retro --data-dir disk", &score_and_end());
    disk.free_space();
    game.signal("TERM");
    assert_eq!(game.status(), Some(0));
    let scores = fs::read_to_string(disk.path("scores.txt")).unwrap();
    assert!(scores.contains("\nretro "), "{scores}");
    let mut listing = disk.desktop.command("--data-dir");
    listing.arg(disk.path(""));
    assert_eq!(history(listing).len(), 1);
    let progress = fs::read_to_string(disk.path("progress.txt")).unwrap();
    assert!(progress.contains(" retro 1 "), "{progress}");
}

#[test]
#[ignore = "needs root, Xvfb and xdotool"]
fn quitting_on_a_disk_that_is_still_full_says_what_is_lost_and_fails() {
    let disk = FullDisk::new();
    let mut game = disk.play("retro --data-dir disk", &score_and_end());
    game.signal("TERM");
    assert_eq!(game.status(), Some(1));
    disk.has_not_saved("disk/retro-");
}

#[test]
#[ignore = "needs root, Xvfb and xdotool"]
fn a_recording_that_does_not_fit_fails() {
    let disk = FullDisk::new();
    let mut game = disk.play(&format!("{STILL} --record disk/out"), "space p");
    disk.desktop.keys(&quit_from_pause());
    assert_eq!(game.status(), Some(1));
    disk.has_not_saved("disk/out");
}
