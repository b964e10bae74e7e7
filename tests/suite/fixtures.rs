//! Files as each format version wrote them. Every later version must open these; never edit them.

use crate::scores::{ID, INITIALS, SCORE};
use crate::support::{Disk, Rig, data};
use std::fs;
use tetraframe::{Mode, Settings, Status};

pub fn version_1() -> Disk {
    files_of("v1")
}

fn files_of(version: &str) -> Disk {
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
            rig.keys("up up up up enter enter 9 esc esc").score(1);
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
    rig.keys("up up enter").start(Mode::Sprint).keys("1 esc");
    assert!(rig.text("save-sprint.replay").contains("\ngoal 100\n"));
    assert!(
        rig.score(1)
            .keys("75 enter")
            .scores(INITIALS)
            .iter()
            .all(|&who| who == "ADA")
    );
}
