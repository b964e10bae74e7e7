//! What goes by the day: a kiosk's top tens of today, and the count of plays.

use crate::support::{DAY, Disk, Finger, NOW, Rig, binary, data};
use std::fs;
use std::time::Duration;
use tetraframe::{App, Mode, Settings};

const KIOSK: &str = "kiosk=on; time-limit=1";

/// Ten games of retro that no visitor will beat.
pub fn unbeatable() -> Disk {
    let entry = |place| {
        format!(
            "retro {} 99 9000 2025-01-01 OLD {place:08x}00000000\n",
            9000 - place
        )
    };
    let entries: String = (0..10).map(entry).collect();
    Disk::from([(
        "scores.txt".into(),
        format!("tetraframe scores 1\n{entries}").into(),
    )])
}

/// Scores some points in a kiosk whose games last a second, and gives the initials BAA.
pub fn visit(rig: &mut Rig, points: usize) -> &mut Rig {
    rig.start(Mode::Retro).keys(&"down ".repeat(points));
    rig.keys("until-initials up enter enter enter")
}

fn today(rig: &Rig) -> Vec<String> {
    let columns = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        [words[1], words[4], words[5]].join(" ")
    };
    rig.text("today.txt").lines().skip(2).map(columns).collect()
}

#[test]
fn a_visitor_gets_on_todays_board_when_the_other_is_out_of_reach() {
    let mut rig = Rig::on(unbeatable(), KIOSK, 1);
    visit(visit(&mut rig, 3), 5);
    assert_eq!(today(&rig), ["5 2026-12-25 BAA", "3 2026-12-25 BAA"]);
    assert_eq!(rig.disk["scores.txt"], unbeatable()["scores.txt"]);
    assert!(rig.disk.keys().all(|name| !name.starts_with("retro-")));

    // It outlasts a restart, and not the night.
    let mut screen = Finger::new(Rig::on(rig.disk, KIOSK, 2), (320, 240));
    visit(&mut screen.rig, 4);
    assert!(
        ["NO. 2 TODAY", "ALL TIME", "OLD", "saved"]
            .iter()
            .all(|words| screen.sees(words))
    );
    screen.rig.app.set_clock(NOW + DAY);
    assert_eq!(today(visit(&mut screen.rig, 1)), ["1 2026-12-26 BAA"]);
    assert!(screen.sees("BEST TODAY"));
}

#[test]
fn a_wrong_clock_at_boot_does_not_clear_today_and_a_desktop_has_none() {
    let mut rig = Rig::on(unbeatable(), KIOSK, 1);
    visit(&mut rig, 3).app.set_clock(Duration::ZERO);
    rig.wait(4000).app.set_clock(NOW);
    assert_eq!(today(visit(&mut rig, 2)).len(), 2);
    assert!(
        !Rig::on(unbeatable(), "", 1)
            .score(3)
            .disk
            .contains_key("today.txt")
    );
}

#[test]
fn each_game_and_each_match_is_counted_once_whatever_the_disk_does() {
    let mut rig = Rig::new("kiosk=on; time-limit=30; bot=1; initials=off");
    rig.changes_left = 0;
    rig.start(Mode::Classic)
        .wait(1800)
        .start(Mode::Classic)
        .wait(600);
    rig.start(Mode::Versus)
        .wait(119)
        .top_out()
        .keys("1 until-play 180");
    rig.changes_left = usize::MAX;
    rig.app.set_clock(NOW + 7 * DAY);
    rig.app.demo(Mode::Sprint);
    rig.wait(600).start(Mode::Dig).wait(60).quit();
    assert!(rig.app.is_stored());
    let days = |name| rig.text(name).lines().skip(2).collect::<Vec<_>>();
    assert_eq!(days("plays-2026.txt"), ["2026-12-25 classic 2 40"]);
    assert_eq!(days("plays-2027.txt"), ["2027-01-01 versus 1 5 dig 1 1"]);
}

#[test]
fn a_busy_year_of_plays_is_small() {
    let mut file = String::from("tetraframe plays 1\n");
    for day in 0..364 {
        file += &format!("\n2026-{:02}-{:02}", 1 + day / 31, 1 + day % 28);
        file.extend(Mode::ALL.iter().map(|mode| format!(" {mode} 99 9999")));
    }
    let mut rig = Rig::holding("plays-2026.txt", file.as_bytes());
    assert!(rig.score(1).text("plays-2026.txt").contains("2026-12-25 "));
    assert!(rig.disk["plays-2026.txt"].len() < 64_000);
}

#[test]
fn plays_prints_a_table_or_csv_and_says_what_it_leaves_out() {
    let home = tempfile::tempdir().unwrap();
    let run = |words: &str| {
        let output = binary(home.path())
            .args(words.split(' '))
            .args(["--data-dir", "."])
            .output();
        let output = output.unwrap();
        assert!(output.status.success());
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    assert_eq!(run("plays --csv"), ["day,mode,games,minutes\n", ""]);
    let stored = fs::read_to_string(data("fixtures/plays-1/plays-2026.txt")).unwrap();
    fs::write(home.path().join("plays-2026.txt"), &stored).unwrap();
    let saved_again = "\u{feff}tetraframe plays 1\r\n2027-01-02 dig 1 3\r\n2027-01-03 dig 1\r\n";
    fs::write(home.path().join("plays-2027.txt"), saved_again).unwrap();
    let [csv, warning] = run("plays --csv");
    assert_eq!(
        csv,
        "day,mode,games,minutes\n2026-12-24,marathon,12,56.7\n2026-12-24,versus,3,10.0\n\
         2026-12-25,classic,1,0.5\n2027-01-02,dig,1,0.1\n"
    );
    assert!(warning.contains("plays-2027.txt: line 3"), "{warning}");
    assert!(run("plays")[0].contains("\n2026-12-24  marathon       12     56.7\n"));

    // What cannot be read is kept when more is added.
    let mut rig = Rig::holding(
        "plays-2026.txt",
        format!("{stored}2026-12-25 zen 1 2\n").as_bytes(),
    );
    let after = rig.score(1).text("plays-2026.txt");
    assert!(
        after.contains("\n2026-12-25 zen 1 2\n") && after.ends_with(" classic 1 30 retro 1 0\n")
    );
}

#[test]
fn clearing_the_scores_clears_today_too_and_backs_both_up() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(KIOSK);
    for (name, bytes) in &visit(&mut rig, 3).disk {
        fs::write(home.path().join(name), bytes).unwrap();
    }
    let mut reset = binary(home.path());
    assert!(
        reset
            .args(["scores", "--reset", "--data-dir", "."])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(!home.path().join("today.txt").exists() && home.path().join("plays-2026.txt").exists());
    for name in ["scores.txt", "today.txt"] {
        let mut paths = fs::read_dir(home.path())
            .unwrap()
            .map(|it| it.unwrap().path());
        let backup = paths.find(|path| path.to_str().unwrap().contains(&format!("{name}.backup-")));
        assert_eq!(fs::read(backup.unwrap()).unwrap(), rig.disk[name]);
    }
}

#[test]
fn a_host_with_no_clock_is_asked_for_no_day() {
    let mut settings = Settings::default();
    settings.set("kiosk", "on").unwrap();
    let mut app = App::new(settings, 1);
    let names: Vec<_> = std::iter::from_fn(|| app.poll())
        .map(|it| it.name().to_string())
        .collect();
    assert_eq!(names, ["scores.txt"]);
}
