//! Games from start to end, and the loop that runs them.

use super::desktop::{Desktop, Manager, cell_of_board};
use super::disk::history;
use super::manager::WIDE;
use super::{SCREEN, STILL, far_zone, keys_to_choose, pause_and_quit, score_and_end, still};
use crate::support::Rig;
use crate::support::process::{Running, eventually};
use std::fs;
use std::os::unix::net::UnixDatagram;
use std::time::Duration;
use tetraframe::{Mode, Replay, Status};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_whole_game_is_played_shown_and_recorded() {
    let desktop = Desktop::new((1280, 1024), Manager::Openbox);
    let mut game = desktop.start(&format!("{STILL} --record game.replay"));
    let recording = desktop.home().join("game.replay");
    desktop.keys(&"Right Left ".repeat(25));
    desktop.keys("Right Up Down space Right");
    let expected = still("right cw down drop right");
    assert_eq!(desktop.sees_board(&expected), 20);
    desktop.keys("p");
    let recorded = desktop.recorded(&recording, |_| true);
    assert_eq!(recorded.to_string(), expected.to_string());
    let text = fs::read_to_string(&recording).unwrap();
    let is_left = |word: &&str| ["left", "+left"].contains(word);
    assert_eq!(text.split_whitespace().filter(is_left).count(), 25);

    desktop.keys(&format!("Escape {}", "space ".repeat(12)));
    desktop.recorded(&recording, |game| game.status() == Status::Over);
    eventually("a new game", || {
        desktop.keys("Return");
        cell_of_board(&desktop.screenshot(), &still("")).is_some()
    });
    desktop.keys(&format!("space {}", pause_and_quit()));
    assert_eq!(game.status(), Some(0));
    desktop.recorded(&recording, |game| game.stats().pieces() == 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_game_outlasts_its_window() {
    let desktop = Desktop::new(SCREEN, Manager::Openbox);
    let mut game = desktop.start("retro");
    desktop.keys("Down Down");
    // A window manager that has only just started can miss its own key.
    eventually("the window manager to close the window", || {
        desktop.keys("alt+F4");
        !game.is_running()
    });
    assert_eq!(game.status(), Some(0));
    let saved = desktop.recorded(&desktop.data("save-retro.replay"), |_| true);
    let saved_text = desktop.text("save-retro.replay");
    let seed = saved_text.lines().find(|line| line.starts_with("seed "));
    assert!(saved.stats().score() >= 2);

    let mut twin = desktop.twin();
    let _game = desktop.start("");
    // On a slow disk the title comes up before the save has been read, and gains Continue later.
    desktop.sees(&twin.wait(3600).picture());
    for row in ["Continue", "Resume"] {
        desktop.keys(&keys_to_choose(&mut twin, row));
    }
    desktop.keys(&score_and_end());
    let ended = desktop.recorded(&desktop.data("last.replay"), |_| true);
    assert!(desktop.text("last.replay").contains(seed.unwrap()));
    let score = ended.stats().score();
    assert!(score > saved.stats().score());
    assert!(
        desktop
            .text("scores.txt")
            .contains(&format!("retro {score} "))
    );
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn every_mode_can_be_named_and_its_replay_watched() {
    let desktop = Desktop::new(WIDE, Manager::Openbox);
    for mode in Mode::ALL {
        let path = desktop.home().join(mode.to_string());
        let rival = if *mode == Mode::Versus { "--bot 1" } else { "" };
        let game = desktop.start(&format!("{mode} {rival} --record {mode}"));
        // Keys count only once any countdown is over.
        eventually("a recording", || {
            desktop.keys("Right Down Down Down p p");
            path.exists()
        });
        drop(game);
        desktop.recorded(&path, |game| game.mode() == *mode);
        let _viewer = desktop.start(&format!("replay {mode}"));
        desktop.keys("End");
        let mut rig = Rig::new("");
        rig.app
            .watch(Replay::parse(&fs::read(path).unwrap()).unwrap());
        let (width, height) = rig.app.preferred_size();
        let width = rig.app.wanted_width(height).unwrap_or(width);
        desktop.sees(&rig.keys("end 600").picture_at((width, height)));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_piece_falls_by_itself_while_the_loop_sleeps() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let _game = desktop.start("classic --seed 42 --interval 1000");
    desktop.sees_board(&still("down down down"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_score_has_the_players_own_date() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let (zone, date) = far_zone(&desktop);
    let _game = desktop.run(desktop.command("retro").env("TZ", zone));
    desktop.keys(&score_and_end());
    eventually(&date, || desktop.text("scores.txt").contains(&date));
}

/// How often the kernel has had to wake any of its threads.
fn wake_ups(program: &Running) -> u64 {
    let mut total = 0;
    for thread in fs::read_dir(format!("/proc/{}/task", program.0.id())).unwrap() {
        let status = fs::read_to_string(thread.unwrap().path().join("status")).unwrap_or_default();
        for line in status.lines().filter(|line| line.contains("ctxt_switches")) {
            total += line.split('\t').nth(1).unwrap().parse::<u64>().unwrap();
        }
    }
    total
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_title_and_the_pause_screen_come_to_sleep_for_good() {
    let desktop = Desktop::new(SCREEN, Manager::Openbox);
    let game = desktop.start("");
    let sleeps = || {
        eventually("two seconds with no wake-up", || {
            let before = wake_ups(&game);
            std::thread::sleep(Duration::from_secs(2));
            wake_ups(&game) == before
        });
    };
    sleeps();
    desktop.sees(&Rig::new("").keys("3600").picture());
    desktop.keys("Return Right p");
    sleeps();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_sleeping_loop_feeds_systemds_watchdog() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let path = desktop.home().join("notify");
    let socket = UnixDatagram::bind(&path).unwrap();
    let patience = Duration::from_secs(60);
    socket.set_read_timeout(Some(patience)).unwrap();
    let mut command = desktop.command("");
    command.env("NOTIFY_SOCKET", path);
    command.env("WATCHDOG_USEC", "200000");
    let _game = desktop.run(&mut command);
    for expected in ["READY=1"].into_iter().chain(["WATCHDOG=1"; 10]) {
        let mut message = [0; 32];
        let len = socket.recv(&mut message).unwrap();
        assert_eq!(&message[..len], expected.as_bytes());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_file_is_solved_watched_or_raced_as_the_command_says() {
    let desktop = Desktop::new((1280, 720), Manager::Openbox);
    let write = |name, text: &str| {
        std::fs::write(
            desktop.home().join(name),
            format!("tetraframe replay 3\n{text}"),
        )
        .unwrap()
    };
    let header = "mode classic\nseed 42\ninterval 60000\n";
    write("game.replay", &format!("{header}play right drop"));
    write(
        "puzzle.replay",
        "mode puzzle\npieces I\nrow XXX....XXX\ntask lines 1",
    );

    let viewer = desktop.start("game.replay");
    desktop.sees_board(&still("right drop"));
    drop(viewer);

    let race = desktop.start("play game.replay");
    desktop.keys("Left");
    desktop.sees_board(&still("left"));
    desktop.sees_board(&still("right drop"));
    drop(race);

    let _puzzle = desktop.start("puzzle.replay");
    desktop.keys("space");
    eventually("the history", || {
        history(desktop.command(""))
            .iter()
            .any(|line| line.contains("puzzle") && line.contains("won"))
    });
}
