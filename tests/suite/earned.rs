//! Nothing that a player earned is lost, however a game is left and whatever the disk does.

use crate::fixtures::version_1;
use crate::properties::pick;
use crate::scores::{INITIALS, SCORE};
use crate::support::{Disk, Rig, TICK, replay, state};
use tetraframe::{Mode, Replay, Status};

const SAVE: &str = "save-marathon.replay";

/// A marathon of `drops` pieces, paused.
fn paused_marathon(disk: Disk, seed: u64, drops: usize) -> Rig {
    let mut rig = Rig::on(disk, "", seed);
    rig.start(Mode::Marathon)
        .keys(&"space ".repeat(drops))
        .keys("esc");
    rig
}

fn score(rig: &Rig) -> String {
    rig.game().stats().score().to_string()
}

#[test]
fn a_restarted_game_ranks_with_its_replay_and_is_no_longer_offered() {
    let mut rig = paused_marathon(Disk::new(), 1, 3);
    let earned = score(&rig);
    rig.choose("Restart").wait_for_play().top_out();
    assert_eq!(rig.scores(SCORE)[1], earned);
    assert_eq!(rig.stored_game(&rig.replay_names()[1]).stats().pieces(), 3);
    assert!(!rig.disk.contains_key(SAVE));

    let mut rig = Rig::playing(Mode::Ultra, "");
    let earned = score(rig.keys("space"));
    assert_eq!(rig.keys("r r r").scores(SCORE), [earned]);
}

#[test]
fn each_mode_keeps_its_own_save_and_the_title_offers_them_all() {
    let marathon = paused_marathon(Disk::new(), 1, 3);
    let mut rig = Rig::on(marathon.disk.clone(), "", 2);
    rig.app.play(Mode::Sprint);
    rig.wait(30).quit();
    assert!(rig.disk[SAVE] == marathon.disk[SAVE] && !rig.disk.contains_key("save-sprint.replay"));

    let mut retro = Rig::on(rig.disk, "", 3);
    retro.start(Mode::Retro).keys("down 9").quit();
    let continued = |keys| state(Rig::on(retro.disk.clone(), "", 4).keys(keys).game());
    let mut offered = ["enter", "right enter"].map(continued);
    offered.sort();
    let mut saved = [state(marathon.game()), state(retro.game())];
    saved.sort();
    assert_eq!(offered, saved);
}

#[test]
fn a_new_game_replaces_a_save_only_once_a_piece_has_locked_and_the_old_one_ranks() {
    let old = paused_marathon(Disk::new(), 1, 3);
    let mut new = Rig::on(old.disk.clone(), "", 2);
    new.start(Mode::Marathon).keys("left 400 esc");
    assert!(new.disk[SAVE] == old.disk[SAVE] && new.scores(SCORE).is_empty());
    new.keys("esc until-play space esc");
    assert_eq!(new.scores(SCORE), [score(&old)]);
    assert_eq!(new.stored_game(SAVE).stats().pieces(), 1);
}

#[test]
fn the_first_releases_save_continues_and_ranks_once() {
    let mut rig = Rig::on(version_1(), "", 1);
    rig.keys("enter enter until-play space").quit();
    let mut again = Rig::on(rig.disk.clone(), "", 2);
    assert_eq!(state(again.keys("enter").game()), state(rig.game()));
    again.keys("enter until-play").top_out();
    assert_eq!(again.text("scores.txt").matches("\nmarathon ").count(), 1);
    assert!(again.disk.keys().all(|name| !name.starts_with("save")));

    let replaced = paused_marathon(version_1(), 1, 1);
    assert!(replaced.text("scores.txt").contains("\nmarathon 4872 "));
    assert!(!replaced.disk.contains_key("save.replay"));
}

#[test]
fn a_host_that_changes_the_screen_loses_no_game() {
    let changes: [fn(&mut Rig); 3] = [
        |rig| rig.app.play(Mode::Retro),
        |rig| rig.app.demo(Mode::Retro),
        |rig| rig.app.watch(replay("retro", "99")),
    ];
    for change in changes {
        let mut desktop = Rig::playing(Mode::Marathon, "");
        let before = state(desktop.keys("space").game());
        change(&mut desktop);
        assert_eq!(state(&desktop.wait(1).stored_game(SAVE)), before);

        let mut kiosk = Rig::playing(Mode::Marathon, "kiosk=on");
        let earned = score(kiosk.keys("space"));
        change(&mut kiosk);
        assert_eq!(kiosk.wait(1).scores(SCORE), [earned]);

        // The call counts as a visitor.
        change(kiosk.wait(61 * 60));
        assert!(!kiosk.wait(59 * 60).app.is_attracting());
    }
}

#[test]
fn what_a_full_disk_refused_is_stored_at_exit_or_with_the_next_write() {
    let on_full_disk = |keys| {
        let mut rig = Rig::playing(Mode::Marathon, "initials=off");
        rig.changes_left = 0;
        assert!(!rig.keys(keys).app.is_stored());
        rig
    };
    let (pause, finish) = ("space esc", "space esc [End game] enter until-results");
    for keys in [pause, finish] {
        assert!(!on_full_disk(keys).quit().app.is_stored());
    }

    let mut rig = on_full_disk(pause);
    rig.changes_left = usize::MAX;
    assert!(rig.quit().app.is_stored() && rig.disk.contains_key(SAVE));

    let writes: [fn(&mut Rig) -> &mut Rig; 2] = [Rig::quit, |rig| rig.keys("f11")];
    for next_write in writes {
        let mut rig = on_full_disk(finish);
        rig.changes_left = usize::MAX;
        assert!(next_write(&mut rig).app.is_stored());
        assert!(rig.scores(SCORE).len() == 1 && rig.disk.contains_key("last.replay"));
    }
}

#[test]
fn a_write_that_is_under_way_at_exit_and_fails_gets_its_last_try() {
    let mut rig = Rig::new("");
    rig.app.key_down(tetraframe::Key::F(11));
    let request = rig.app.poll().unwrap();
    rig.app.quit();
    assert!(!rig.app.is_stored());
    rig.app.finish(request, false);
    assert!(rig.wait(1).app.is_stored() && rig.text("config") == "fullscreen = on\n");
}

#[test]
fn a_paused_game_is_saved_at_exit_though_a_second_copy_took_its_place() {
    for second_copy_finishes in [true, false] {
        let mut first = paused_marathon(Disk::new(), 1, 3);
        let mut second = paused_marathon(first.disk.clone(), 2, 1);
        if second_copy_finishes {
            second.keys("esc until-play").top_out();
        }
        first.disk = second.disk.clone();
        assert_eq!(state(&first.quit().stored_game(SAVE)), state(first.game()));
        assert!(first.scores(SCORE).contains(&score(&second).as_str()));
    }
}

#[test]
fn wherever_the_power_fails_a_replaced_game_is_saved_or_ranked() {
    let old = paused_marathon(Disk::new(), 1, 3);
    for keys in ["space esc", "space esc [End game] enter"] {
        for changes in 0..9 {
            let mut new = Rig::on(old.disk.clone(), "", 2);
            new.changes_left = changes;
            new.start(Mode::Marathon).keys(keys);
            let is_saved = new.disk.get(SAVE) == old.disk.get(SAVE);
            assert!(is_saved || new.scores(SCORE).contains(&score(&old).as_str()));
        }
    }
}

#[test]
fn every_game_with_a_score_ends_up_saved_or_ranked_once() {
    for seed in 0..150 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut rig = Rig::on(Disk::new(), "initials=off", seed);
        let mut earned = Vec::new();
        for restarts in 1..=9 {
            rig.changes_left = pick(&mut rng, &[0, 1, 2, usize::MAX]);
            let mode = pick(&mut rng, &[Mode::Marathon, Mode::Ultra]);
            rig.start(mode)
                .keys(pick(&mut rng, &["down", "space", "space 310 space"]));
            earned.push(score(&rig));
            match rng.u8(..5) {
                0 => rig.app.demo(mode),
                1 => _ = rig.keys("esc [Restart] enter"),
                2 => _ = rig.end_game(),
                3 => {
                    rig.changes_left = usize::MAX;
                    assert!(rig.quit().app.is_stored());
                    rig = Rig::on(rig.disk, "initials=off", 1000 * restarts + seed);
                }
                _ => {}
            }
        }
        rig.changes_left = usize::MAX;
        assert!(rig.quit().app.is_stored());
        let saves = rig.disk.keys().filter(|name| name.starts_with("save-"));
        let saved = saves.map(|name| rig.stored_game(name).stats().score());
        let mut kept: Vec<_> = saved
            .filter(|&score| score > 0)
            .map(|score| score.to_string())
            .collect();
        kept.extend(rig.scores(SCORE).into_iter().map(String::from));
        kept.sort();
        earned.sort();
        assert_eq!(kept, earned, "seed {seed}");
    }
}

#[test]
fn with_no_storage_a_game_that_was_left_can_still_be_continued() {
    let mut rig = Rig::playing(Mode::Classic, "");
    rig.app.key_down(tetraframe::Key::Right);
    rig.app.key_up(tetraframe::Key::Right);
    rig.app.advance(TICK);
    let before = state(rig.game());
    rig.app.demo(Mode::Retro);
    for key in [tetraframe::Key::Escape, tetraframe::Key::Enter] {
        rig.app.key_down(key);
    }
    assert_eq!(state(rig.game()), before);
}

#[test]
fn the_player_is_told_once_of_each_kind_of_failure() {
    let (mut full, mut sound) = (Rig::new(""), Rig::new(""));
    full.changes_left = 0;
    let mut is_told = |keys| full.keys(keys).picture() != sound.keys(keys).picture();
    // The pause menu goes on saying so, since a save would have been made there.
    assert_eq!(
        ["f11", "360 f11", "enter right esc", "360 esc", "esc"].map(&mut is_told),
        [true, false, true, false, true]
    );
}

#[test]
fn a_game_with_no_input_replaces_no_recording() {
    let mut rig = Rig::new("initials=off");
    rig.app.record_games();
    rig.start(Mode::Marathon)
        .top_out()
        .keys("until-results enter 200")
        .quit();
    let recorded = Replay::parse(&rig.disk["recording"]).unwrap().play();
    assert_eq!(recorded.status(), Status::Over);
}

#[test]
fn tables_and_columns_from_a_later_version_are_kept_as_they_are() {
    let later = [
        "zen 0 18 2000 2026-12-25 ADA 516af232b9b198d6",
        "sprint,hold=off 1 40 2000 2026-12-25 ADA 516af232b9b198d6 7",
        "classic 7 7 1200 2026-12-25 ADA 516af232b9b198d6 more columns",
    ];
    let file = format!("tetraframe scores 1\n{}\n", later.join("\n"));
    let mut rig = Rig::holding("scores.txt", file.as_bytes());
    assert_eq!(rig.score(2).scores(INITIALS).len(), 4);
    let lines: Vec<_> = rig.text("scores.txt").lines().collect();
    assert!(rig.warnings.is_empty() && later.iter().all(|line| lines.contains(line)));
}

#[test]
fn the_largest_scores_file_is_read_whole() {
    let line = |n| {
        format!(
            "\nclassic,interval={} 7 7 1 2026-12-25 ADA {n:016x}",
            17_000 - n
        )
    };
    let file = format!(
        "tetraframe scores 1{}",
        String::from_iter((0..15_000).map(line))
    );
    assert_eq!(
        Rig::holding("scores.txt", file.as_bytes())
            .score(1)
            .scores(SCORE)
            .len(),
        15_001
    );
}

#[test]
fn a_game_that_is_ranked_again_keeps_one_entry() {
    let saved = paused_marathon(Disk::new(), 1, 3).disk;
    let mut first = Rig::on(saved.clone(), "", 2);
    let earned = score(first.keys("enter enter until-play").top_out());
    // As if the power had failed before the save was removed.
    let mut disk = first.disk;
    disk.insert(SAVE.into(), saved[SAVE].clone());
    let replaced = paused_marathon(disk, 3, 1);
    assert_eq!(replaced.scores(SCORE), [earned.as_str()]);

    // A second copy ranks it as it stands, and then the first plays it to its end.
    let mut first = Rig::on(saved.clone(), "", 2);
    first.disk = paused_marathon(saved, 3, 1).disk;
    first.keys("enter enter until-play").top_out();
    assert_eq!(first.scores(SCORE), [earned]);
    assert_eq!(
        first
            .disk
            .keys()
            .filter(|name| name.starts_with("marathon-"))
            .count(),
        1
    );
}

#[test]
fn a_game_is_kept_though_the_app_had_quit_before_it() {
    let mut rig = Rig::new("kiosk=on");
    let earned = score(rig.quit().start(Mode::Marathon).keys("space"));
    assert_eq!(rig.quit().scores(SCORE), [earned]);
}

#[test]
fn a_visitor_who_walks_away_just_after_a_reset_ranks() {
    let mut desktop = Rig::new("");
    (9..=18).for_each(|points| _ = desktop.score(points));
    let mut kiosk = Rig::on(desktop.disk, "kiosk=on; idle=5", 2);
    kiosk.start(Mode::Retro).keys("down").disk.clear();
    assert_eq!(kiosk.wait(300).scores(SCORE), ["1"]);
}
