//! A position that is taken over from a replay: restarting it, saving it, and the saves beside it.

use crate::support::{Disk, Rig, replay, state};
use tetraframe::{Mode, Status};

const OF_PRACTICE: &str = "save-practice.replay";
const OF_POSITION: &str = "save-position.replay";

fn watch<'a>(rig: &'a mut Rig, input: &str) -> &'a mut Rig {
    rig.app.watch(replay("marathon; seed 9", input));
    rig.keys("end")
}

fn position(rig: &Rig) -> String {
    let game = rig.game();
    format!("{:?} {:?}\n{game}", game.held(), game.next())
}

fn with_saved_practice() -> Disk {
    let mut rig = Rig::playing(Mode::Practice, "");
    rig.keys("space left space").quit().disk.clone()
}

#[test]
fn restart_goes_back_to_the_position_even_after_a_reload() {
    for (input, flags) in [
        ("hold drop left drop 5", ""),
        ("5", ""),
        ("drop 5", "seed=1"),
    ] {
        let mut rig = Rig::new(flags);
        let start = position(watch(&mut rig, input).keys("t"));
        assert_eq!(position(rig.keys("space c esc").choose("Restart")), start);
        rig.keys("space").end_game().wait_for_results();
        assert_eq!(position(rig.choose("Play again")), start);

        let mut reloaded = Rig::on(rig.keys("space").quit().disk.clone(), flags, 2);
        assert_eq!(
            position(reloaded.choose("Continue").choose("Restart")),
            start
        );
    }
}

#[test]
fn a_plain_game_that_was_continued_restarts_with_other_pieces() {
    let mut rig = Rig::on(with_saved_practice(), "", 2);
    let first = position(&Rig::playing(Mode::Practice, ""));
    assert_ne!(position(rig.choose("Continue").choose("Restart")), first);
    assert_eq!(rig.game().stats().pieces(), 0);
}

#[test]
fn a_position_is_kept_beside_a_saved_practice_game() {
    for (keys, flags) in [("", ""), ("space", ""), ("space", "seed=1")] {
        let mut old = Rig::playing(Mode::Practice, flags);
        let old = old.keys("space").quit().disk.clone();
        let mut rig = Rig::on(old.clone(), flags, 2);
        let left = state(watch(&mut rig, "drop 5").keys("t").keys(keys).game());
        rig.keys("esc").select("Main menu");
        assert!(rig.texts().join(" ").contains("kept for later"));
        rig.keys("enter");
        assert_eq!(rig.disk[OF_PRACTICE], old[OF_PRACTICE]);
        assert_eq!(state(&rig.stored_game(OF_POSITION)), left);

        let mut reloaded = Rig::on(rig.disk, flags, 3);
        reloaded.select("Continue").keys("right");
        assert!(reloaded.texts().contains(&"←Position→".into()));
        assert_eq!(state(reloaded.keys("enter").game()), left);
    }
}

#[test]
fn a_position_goes_beside_a_save_that_another_copy_has_just_made() {
    let mut rig = Rig::new("");
    watch(&mut rig, "drop 5").keys("t space").disk = with_saved_practice();
    assert!(rig.quit().app.is_stored());
    assert_eq!(rig.disk[OF_PRACTICE], with_saved_practice()[OF_PRACTICE]);
    assert_eq!(state(&rig.stored_game(OF_POSITION)), state(rig.game()));
}

#[test]
fn the_player_is_told_before_a_saved_position_is_replaced() {
    let mut rig = Rig::on(with_saved_practice(), "", 2);
    watch(&mut rig, "drop 5").keys("t space");
    let before = watch(&mut rig, "left drop 5").disk.clone();
    let is_told = |rig: &mut Rig| rig.texts().join(" ").contains("ends your saved game");
    assert!(is_told(rig.keys("t left")));
    assert_eq!(
        rig.keys("400 esc").choose("Main menu").disk[OF_POSITION],
        before[OF_POSITION]
    );

    let second = state(watch(&mut rig, "left drop 5").keys("t space").game());
    assert!(!is_told(&mut rig));
    assert_eq!(state(&rig.quit().stored_game(OF_POSITION)), second);
    assert_eq!(rig.disk[OF_PRACTICE], before[OF_PRACTICE]);
}

#[test]
fn a_new_practice_game_leaves_a_position_beside_it_alone() {
    let mut rig = Rig::on(with_saved_practice(), "", 2);
    let left = state(watch(&mut rig, "drop 5").keys("t space").game());
    rig.start(Mode::Practice).keys("space").quit();
    assert_eq!(state(&rig.stored_game(OF_POSITION)), left);
    assert_eq!(state(&rig.stored_game(OF_PRACTICE)), state(rig.game()));
}

#[test]
fn practice_that_was_left_stuck_can_be_undone_after_a_reload() {
    let disk = Rig::playing(Mode::Practice, "")
        .top_out()
        .quit()
        .disk
        .clone();
    let mut rig = Rig::on(disk, "", 2);
    assert_eq!(rig.choose("Continue").game().status(), Status::Over);
    assert_eq!(
        rig.choose("Resume").keys("u").game().status(),
        Status::Playing
    );
}
