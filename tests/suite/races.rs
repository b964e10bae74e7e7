//! A replay as a challenge: a place to start from, and a game to race.

use crate::support::{Finger, Rig, bot_game, replay, state};
use tetraframe::{Mode, Replay, Status};

/// A sprint of four lines.
fn short_sprint() -> Replay {
    bot_game(Mode::Sprint, &[("goal", "4")], 1)
}

/// The same game, begun later.
fn delayed(replay: &Replay, ticks: u32) -> Replay {
    let text = replay
        .to_string()
        .replace("\nplay", &format!("\nplay {ticks}"));
    Replay::parse(text.as_bytes()).unwrap()
}

#[test]
fn the_result_says_who_won_and_by_how_much() {
    let (quick, slow) = (short_sprint(), delayed(&short_sprint(), 30));
    for (theirs, ours, boards, verdict, gap) in [
        (
            &slow,
            &quick,
            "WINNER|OUT",
            "YOU WIN",
            "0:00.50 ahead of the replay",
        ),
        (
            &quick,
            &slow,
            "OUT|WINNER",
            "REPLAY WINS",
            "0:00.50 behind the replay",
        ),
        (&quick, &quick, "DRAW|DRAW", "DRAW", "SPRINT 4 lines, seed"),
    ] {
        let mut rig = Rig::new("initials=off; effects=off");
        rig.race(theirs).follow(ours).wait(1);
        assert_eq!(state(rig.game()), state(&ours.play()));
        rig.shows(boards)
            .wait_for_results()
            .shows(verdict)
            .shows(gap);
        assert!(rig.scores(0)[0].starts_with("sprint,goal=4,seed="));
    }
}

#[test]
fn the_gap_is_shown_in_play_and_stands_still_in_a_pause() {
    let mut rig = Rig::new("");
    rig.race(&replay("marathon", "10 drop 60 drop 600"))
        .shows("AHEAD|0");
    rig.wait(11)
        .shows("BEHIND|38")
        .keys("esc 600 enter until-play")
        .shows("BEHIND|38");
    rig.keys("space").shows("AHEAD|0");
    rig.keys("r until-play")
        .shows("AHEAD|0")
        .wait(11)
        .shows("BEHIND|38");
}

#[test]
fn the_recording_goes_back_with_an_undo() {
    let mut rig = Rig::new("");
    rig.race(&replay("practice; pieces OOOO", "100 drop 600"));
    rig.keys("space 200 space").shows("REPLAY|SCORE|38");
    rig.keys("u u").shows("REPLAY|SCORE|0");
}

#[test]
fn a_race_goes_on_after_a_restart_of_the_program() {
    let mut rig = Rig::new("");
    rig.race(&replay("marathon", "drop 600 drop 600"))
        .keys("left 100")
        .quit();
    let mut rig = rig.restarted("initials=off");
    rig.choose("Continue")
        .keys("enter until-play")
        .shows("BEHIND|38");
    rig.top_out()
        .wait_for_results()
        .shows("ahead of the replay");
}

#[test]
fn one_key_races_from_the_viewer_the_results_and_a_top_ten() {
    let after_a_game = || {
        let mut rig = Rig::playing(Mode::Marathon, "initials=off");
        rig.keys("left 10").top_out().wait_for_results();
        rig
    };
    let score = after_a_game().game().stats().score();
    let ways: [fn(&mut Rig) -> &mut Rig; 4] = [
        |rig| rig.keys("g"),
        |rig| rig.choose("Watch replay").keys("g"),
        |rig| rig.choose("Main menu").choose("High scores").keys("g"),
        |rig| {
            rig.start(Mode::Marathon)
                .keys("space")
                .end_game()
                .wait_for_results()
                .choose("Race the best")
        },
    ];
    for way in ways {
        way(&mut after_a_game())
            .wait_for_play()
            .shows(&format!("BEAT|{score}|"));
    }
}

#[test]
fn a_finger_races_from_the_viewer() {
    let mut rig = Rig::new("touch=on");
    rig.app.watch(short_sprint());
    let mut finger = Finger::new(rig, (780, 1688));
    finger.tap("more").tap("Race it");
    finger.rig.wait_for_play().shows("TO GO|4|AHEAD|0");
}

#[test]
fn a_kiosks_visitor_is_offered_no_race_and_leaves_no_history() {
    let mut rig = Rig::playing(Mode::Marathon, "kiosk=on; initials=off");
    let rows = rig.top_out().wait_for_results().rows();
    assert_eq!(rows, ["Play again", "Main menu"]);
    assert!(rig.keys("g f2").quit().history().is_empty());
    assert_eq!(rig.game().status(), Status::Over);
}

#[test]
fn the_player_keeps_their_own_handling_and_their_settings() {
    let mut rig = Rig::holding("config", b"das = 100\n");
    rig.race(&replay("sprint; das 17; arr 0; size 6x12; seed 9", ""));
    let save = rig.keys("space esc").text("save-sprint.replay");
    for line in ["\ndas 100\n", "\narr 33\n", "\nsize 6x12\n", "\nseed 9\n"] {
        assert!(save.contains(line), "{save}");
    }
    assert!(!rig.texts().contains(&"REPLAY".into()));
    assert_eq!(rig.quit().text("config"), "das = 100\n");
    assert_eq!(rig.start(Mode::Sprint).game().size(), (10, 20));
}

#[test]
fn a_game_from_somebodys_stack_or_pieces_enters_no_table_and_no_average() {
    for given in ["pieces IIIIIIIII", "row XXXXXXXXX.", "held I"] {
        for is_continued in [false, true] {
            let mut rig = Rig::new("");
            rig.race(&replay(&format!("marathon; {given}"), ""))
                .keys("space");
            if is_continued {
                rig = rig.quit().restarted("");
                rig.choose("Continue").keys("enter until-play");
            }
            rig.top_out().wait_for_results().shows("Not ranked");
            assert_eq!(rig.scores(0), [""; 0], "{given}");
            assert!(rig.history()[0].contains(" from=position"));
            assert!(rig.text("progress.txt").ends_with(" -\n"));
        }
    }
}
