//! Real kiosks and a real scoreboard, as an operator's scripts meet them.

use super::desktop::{Desktop, Manager};
use super::{SCREEN, STILL, still};
use crate::support::process::{Running, eventually};
use serde_json::Value;
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use tetraframe::Picture;

const KIOSK: &str =
    "--kiosk --events --modes retro --time-limit 1 --idle 5 --initials off --prize 1";
/// What a pipe holds on Linux.
const PIPE_BYTES: usize = 65_536;

fn start(desktop: &Desktop, args: &str) -> Running {
    let journal = File::create(desktop.home().join("journal")).unwrap();
    desktop.run(desktop.command(args).stdout(journal))
}

fn told(desktop: &Desktop, event: &str) -> Vec<Value> {
    let journal = fs::read_to_string(desktop.home().join("journal")).unwrap();
    let whole_lines = journal
        .split_inclusive('\n')
        .filter(|line| line.ends_with('\n'));
    let all = whole_lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    all.filter(|it| it["event"] == event).collect()
}

/// Scores a point or two, and leaves.
fn visit(desktop: &Desktop) -> Value {
    let before = told(desktop, "finished").len();
    eventually("the attract cycle", || {
        told(desktop, "attract").len() > before
    });
    desktop.keys("Return Down");
    eventually("the game's end", || {
        told(desktop, "finished").len() > before
    });
    told(desktop, "finished").remove(before)
}

#[test]
#[ignore = "needs Xvfb, xdotool and jq"]
fn the_manuals_recipes_work_on_a_real_kiosks_events() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let mut kiosk = start(&desktop, KIOSK);
    let game = visit(&desktop);
    kiosk.signal("TERM");
    assert_eq!(kiosk.status(), Some(0));

    // The journal has the game's warnings and systemd's own lines too.
    let stand_ins = [
        (
            "journalctl",
            "echo 'Started tetraframe-console.service.'; echo 'tetraframe: no card'; cat journal",
        ),
        ("lp", "sed 's/^/printed /'"),
        ("mail", "sed 's/^/mailed /'"),
    ];
    for (name, script) in stand_ins {
        let path = desktop.home().join(name);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let run_recipes = || {
        let recipes = include_str!("../../../docs/staff.md")
            .split("```")
            .filter_map(|it| it.strip_prefix("sh\n"));
        Vec::from_iter(recipes.map(|recipe| {
            fs::write(
                desktop.home().join("recipe"),
                format!("PATH=$HOME:$PATH\n{recipe}"),
            )
            .unwrap();
            desktop.tool("sh -e recipe")
        }))
    };
    let time = game["time"].as_str().unwrap();
    let ticket = format!("printed Prize: --- retro {} {time}", game["score"]);
    let (total, row) = (
        format!("1 {}", &time[..7]),
        format!(r#""{time}","retro",,{},true"#, game["score"]),
    );
    assert_eq!(run_recipes(), [ticket, String::new(), total, row]);
    fs::write(desktop.home().join("journal"), "").unwrap();
    assert!(run_recipes()[1].starts_with("mailed The cabinet on "));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_reader_that_has_stopped_or_gone_neither_stalls_nor_ends_the_game() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    for is_closed in [false, true] {
        let (reader, mut writer) = std::io::pipe().unwrap();
        writer.write_all(&[0; PIPE_BYTES]).unwrap();
        let _reader = (!is_closed).then_some(reader);
        // There is no sound card, so a warning goes down the same pipe.
        let mut command = desktop.command(&format!("{STILL} --kiosk --events --sound"));
        let mut game = Running(
            command
                .stdout(writer.try_clone().unwrap())
                .stderr(writer)
                .spawn()
                .unwrap(),
        );
        desktop.sees_board(&still(""));
        desktop.keys("Right space");
        desktop.sees_board(&still("right drop"));
        game.signal("TERM");
        assert_eq!(game.status(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_folder_that_goes_away_is_told_of_and_gets_its_scores_when_it_is_back() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let _kiosk = start(&desktop, KIOSK);
    let first = visit(&desktop);
    let (folder, away) = (
        desktop.data("scores.txt").with_file_name(""),
        desktop.home().join("away"),
    );
    eventually("the game to be stored", || {
        told(&desktop, "attract").len() > 1
    });
    fs::rename(&folder, &away).unwrap();
    let second = visit(&desktop);
    let says_so = |fault: &Value| {
        fault["message"]
            .as_str()
            .unwrap()
            .ends_with("the folder is not there")
    };
    eventually("the fault", || told(&desktop, "fault").iter().any(says_so));
    assert!(!folder.exists());
    fs::rename(&away, &folder).unwrap();
    eventually("both scores", || {
        let scores = desktop.text("scores.txt");
        [&first, &second]
            .iter()
            .all(|game| scores.contains(game["id"].as_str().unwrap()))
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_scoreboard_shows_a_cabinets_game_and_its_removal() {
    let [cabinet, wall] = [(); 2].map(|()| Desktop::new(SCREEN, Manager::None));
    let folder = format!("--data-dir {}", cabinet.data("").display());
    let _board = start(&wall, &format!("scoreboard --modes retro {folder}"));
    assert!(wall.complaints()[0].ends_with("the folder is not there"));
    let _kiosk = start(&cabinet, KIOSK);
    // Only a first place has this colour below the names.
    let has_entry =
        |screen: &Picture| screen.pixels()[SCREEN.0 * SCREEN.1 / 3..].contains(&0xfacc15);
    wall.waits_to_see(|screen| screen.pixels().contains(&0xfacc15) && !has_entry(screen));
    let game = visit(&cabinet);
    wall.waits_to_see(has_entry);
    let remove = format!("scores {folder} --remove {}", game["id"].as_str().unwrap());
    assert!(wall.command(&remove).output().unwrap().status.success());
    wall.waits_to_see(|screen| !has_entry(screen));
}
