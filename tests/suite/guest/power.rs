//! A kiosk is switched off at the wall while it writes a score to ext4.

use super::SCREEN;
use super::machine::{Machine, VESA_32};
use crate::errands::Site;
use crate::support::process::eventually;
use crate::support::{Rig, TICK};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use tetraframe::{Mode, Picture};

const CUTS: usize = 20;
/// As slow as a poor memory card, so that a cut can be aimed between two writes.
const WRITES_A_SECOND: u32 = 6;
const DATA: &str = "/disk/data";
/// A game that ends by itself, with no confetti over its results.
const SETTINGS: &str = "kiosk=on; idle=3600; time-limit=3; initials=off; effects=off";

/// A drive that loses what it was not told to flush, as one with a write cache does.
///
/// Each boot writes to a new qcow2 layer. QEMU holds a layer's index in memory until a flush, so
/// killing it loses those writes as well as all that the guest's kernel has not yet sent.
struct Drive {
    top_layer: PathBuf,
}

impl Drive {
    fn format(folder: &Path) -> Self {
        let image = folder.join("ext4");
        let options = "-q -t ext4 -b 4096 -E lazy_itable_init=0,root_owner=1000:1000";
        let mut mke2fs = Command::new("/sbin/mke2fs");
        mke2fs.args(options.split(' ')).arg(&image).arg("32M");
        assert!(mke2fs.output().unwrap().status.success());
        Self { top_layer: image }
    }

    fn boot(&mut self) -> Machine {
        let drive = format!("id=disk,if=virtio,file={}", self.top_layer.display());
        let mut machine = Machine::boot_with(VESA_32, &["-drive", &drive]);
        self.top_layer.as_mut_os_string().push("+");
        let layer = self.top_layer.display();
        machine.qemu(&format!("snapshot_blkdev disk {layer} qcow2"));
        machine.says("mount-disk; echo mounted $?", "mounted 0");
        let limits = format!("0 0 0 0 0 {WRITES_A_SECOND}");
        machine.qemu(&format!("block_set_io_throttle disk {limits}"));
        machine
    }
}

fn writes_done(machine: &mut Machine) -> usize {
    let figures = machine.qemu("info blockstats");
    let drive = figures.lines().find(|line| line.starts_with("disk:"));
    let mut words = drive.unwrap().split(' ');
    let count = words.find_map(|word| word.strip_prefix("wr_operations="));
    count.unwrap().parse().unwrap()
}

/// The smallest part of `after` that holds all its differences.
fn what_changed(before: &Picture, after: &Picture) -> Picture {
    let changed = (0..after.pixels().len()).filter(|&n| before.pixels()[n] != after.pixels()[n]);
    let (xs, ys): (BTreeSet<_>, BTreeSet<_>) = changed
        .map(|n| (n % after.size().0, n / after.size().0))
        .unzip();
    let (left, top) = (xs.first().unwrap(), ys.first().unwrap());
    let size = (xs.last().unwrap() - left + 1, ys.last().unwrap() - top + 1);
    after.crop(*left, *top, size.0, size.1)
}

/// What the results screen gains when the disk confirms a first score: the word "saved".
fn confirmation() -> Picture {
    let mut rig = Rig::playing(Mode::Retro, SETTINGS);
    rig.keys("down");
    for _ in 0..600 {
        rig.app.advance(TICK);
    }
    let before = rig.picture_at(SCREEN);
    rig.serve();
    let word = what_changed(&before, &rig.picture_at(SCREEN));
    assert!(before.find(&word).is_none());
    word
}

/// Each size has a top ten of its own, so that every game is a first score.
fn size(number: usize) -> String {
    format!("10x{}", 21 + number)
}

/// Scores a point, and cuts the power as soon as the screen confirms it or the drive has taken
/// `write_limit` writes. Says whether it was confirmed.
fn play_until_cut(mut machine: Machine, size: &str, write_limit: usize, word: &Picture) -> bool {
    let flags = format!("--{}", SETTINGS.replace("; ", " --"));
    machine.sh("sync");
    let writes_before = writes_done(&mut machine);
    machine.start_on_tty1(&format!(
        "tetraframe retro --console {flags} --size {size} --data-dir {DATA}"
    ));
    let mut is_confirmed = false;
    eventually("the moment to cut", || {
        machine.qemu("sendkey down 10");
        is_confirmed = machine.screen().find(word).is_some();
        is_confirmed || writes_done(&mut machine) - writes_before >= write_limit
    });
    machine.cut_power();
    is_confirmed
}

/// The lines of `tetraframe scores`, once it is clear that no file is damaged or missing.
fn check_files(machine: &mut Machine) -> String {
    let command = format!("tetraframe scores --data-dir {DATA} 2>/tmp/faults");
    let scores = machine.sh(&command);
    let named = scores
        .split_whitespace()
        .filter(|word| word.ends_with(".replay"));
    let named: Vec<_> = named.map(|name| format!("{DATA}/{name}")).collect();
    machine.sh(&format!(
        "for file in {} $(find /disk -name last.replay); do \
            tetraframe replay $file --print >/dev/null 2>>/tmp/faults; \
        done",
        named.join(" ")
    ));
    machine.says("echo faults [$(cat /tmp/faults)]", "faults []");
    scores
}

#[test]
#[ignore = "needs QEMU, mke2fs and the guest from .ci/guest"]
fn twenty_power_cuts_lose_no_confirmed_score() {
    let folder = tempfile::tempdir().unwrap();
    let mut drive = Drive::format(folder.path());
    let word = confirmation();
    let mut confirmed = Vec::new();
    let mut interrupted = 0;
    let mut machine = drive.boot();
    for cut in 0..CUTS {
        // Every other cut comes one write later in the storing of a score than the last such did.
        let write_limit = if cut % 2 == 0 {
            usize::MAX
        } else {
            1 + cut / 2
        };
        let size = size(cut);
        if play_until_cut(machine, &size, write_limit, &word) {
            confirmed.push(size.clone());
        }
        machine = drive.boot();
        let scores = check_files(&mut machine);
        for size in &confirmed {
            assert!(scores.contains(size), "cut {cut} lost {size}: {scores}");
        }
        if !scores.contains(&size) {
            interrupted += 1;
        }
    }
    println!(
        "{interrupted} cuts stopped a score part-way to the disk; {} were confirmed, and all kept",
        confirmed.len()
    );
    assert!(interrupted >= CUTS / 4);
}
