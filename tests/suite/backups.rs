//! One file for all that is stored, and what restoring it does to what is there.

use crate::fixtures::files_of;
use crate::support::{Disk, Rig};
use tetraframe::{Mode, backup};

pub fn backup_of(disk: &Disk) -> String {
    backup(&Vec::from_iter(
        disk.iter().map(|(name, bytes)| (&**name, &**bytes)),
    ))
}

fn restore(rig: &mut Rig, file: &str) {
    rig.app.restore(file.as_bytes()).unwrap();
    rig.serve();
}

/// Someone with a score, a kept game, a lesson, a save and a setting.
fn player(seed: u64, config: &str, lesson: &str, solution: &str) -> Rig {
    let mut rig = Rig::on(
        Disk::from([("config".into(), config.into())]),
        "initials=off",
        seed,
    );
    rig.choose("Learn")
        .choose(lesson)
        .wait_for_play()
        .keys(solution);
    rig.score(seed as usize)
        .wait_for_results()
        .choose("Keep")
        .choose("Keep");
    rig.start(Mode::Marathon).keys("space").quit();
    rig.restarted("")
}

fn first_player() -> Rig {
    player(1, "das = 50\nghost = off\n", "Drop", "space")
}

#[test]
fn restoring_to_an_empty_store_brings_back_every_file() {
    // A browser's config holds only what the screen can set, and only that is restored.
    let mut released = files_of("43ccd65-desktop");
    released.remove("config");
    for disk in [first_player().disk, released] {
        let mut rig = Rig::new("");
        restore(&mut rig, &backup_of(&disk));
        for (name, bytes) in &disk {
            let lines = str::from_utf8(bytes).unwrap().lines();
            for line in lines.filter(|line| !line.starts_with('#')) {
                assert!(rig.text(name).contains(line), "{name} lost {line}");
            }
        }
    }
}

#[test]
fn restoring_merges_loses_nothing_and_a_second_time_changes_nothing() {
    let (theirs, mut ours) = (
        first_player(),
        player(2, "das = 100\n", "Turn right", "up space"),
    );
    let own_save = ours.text("save-marathon.replay").to_owned();
    restore(&mut ours, &backup_of(&theirs.disk));
    assert_eq!(ours.scores(1), ["2", "1"]);
    assert!(
        ours.replay_names()
            .iter()
            .all(|name| ours.disk.contains_key(name))
    );
    assert_eq!(
        ours.history()
            .iter()
            .filter(|it| it.starts_with("retro"))
            .count(),
        2
    );
    assert_eq!(ours.text("progress.txt").matches("\nsolved ").count(), 2);
    assert_eq!(ours.text("config"), "das = 100\nghost = off\n");
    // There is one save of a mode, so the other is among the kept games.
    assert_eq!(ours.text("save-marathon.replay"), own_save);
    let kept = ours.names_with("kept-");
    assert!(
        kept.len() == 3
            && kept
                .iter()
                .any(|name| ours.disk[*name] == theirs.disk["save-marathon.replay"])
    );

    let once = ours.disk.clone();
    restore(&mut ours, &backup_of(&theirs.disk));
    restore(&mut ours, &backup_of(&once));
    assert_eq!(
        Vec::from_iter(ours.disk.keys()),
        Vec::from_iter(once.keys())
    );
    assert!(ours.disk == once);
}

#[test]
fn a_backup_from_an_editor_restores_alike() {
    let file = backup_of(&first_player().disk);
    let [clean, edited] = [format!("\u{feff}{}", file.replace('\n', "\r\n")), file].map(|file| {
        let mut rig = Rig::new("");
        restore(&mut rig, &file);
        rig.disk
    });
    assert!(clean == edited);
}

#[test]
fn a_faulty_backup_is_refused_whole_with_the_cause() {
    let file = backup_of(&first_player().disk);
    for (file, cause) in [
        (file.replace("\nend\n", "\n"), "cut short"),
        (file.replace("backup 1", "backup 2"), "newer version"),
        (file.replace("progress 1", "progress 2"), "progress.txt"),
        (file.replace("file last", "file ../last"), "cannot hold"),
        (file.replace("backup", "replay"), "not a backup"),
        (file.clone() + &" ".repeat(16 << 20), "16 MiB"),
    ] {
        let mut rig = Rig::new("");
        let fault = rig.app.restore(file.as_bytes()).unwrap_err().to_string();
        assert!(
            fault.contains(cause) && rig.quit().disk.is_empty(),
            "{fault}"
        );
    }
    let mut rig = Rig::new("");
    assert!(rig.app.open(file.as_bytes()).is_err() && rig.quit().disk.is_empty());
}
