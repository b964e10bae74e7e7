//! The two sides of a round: their boards, their file, their events and their verdict.

use crate::support::{Rig, TICK, replay};
use tetraframe::{AppEvent, Event, Match, Mode, Setup, Status};

#[test]
fn the_bot_plays_on_a_board_of_the_players_size() {
    let rig = Rig::playing(Mode::Versus, "bot=1; size=6x16");
    assert_eq!(rig.game().size(), (6, 16));
    assert_eq!(rig.app.rival().unwrap().size(), (6, 16));
}

#[test]
fn a_round_with_no_garbage_and_no_winner_is_still_version_2() {
    let setup = Setup::new(Mode::Versus);
    let mut round = Match::versus(&setup, &setup).unwrap();
    round.tick();
    let text = round.replay().to_string();
    assert_eq!(text.lines().next(), Some("tetraframe replay 2"));
}

#[test]
fn a_replay_that_was_wound_back_tells_each_event_with_its_own_seat() {
    let mut rig = Rig::new("");
    rig.app.watch(replay(
        "versus",
        "30\nplayer 2\nmode versus\nplay 10 drop 20",
    ));
    for keys in ["20", "home 20"] {
        let locker = |event| match event {
            AppEvent::Game {
                seat,
                event: Event::Locked(_),
                ..
            } => Some(seat),
            _ => None,
        };
        let events = rig.keys(keys).events();
        let seats: Vec<_> = events.into_iter().filter_map(locker).collect();
        assert_eq!(seats, [1], "{keys}");
    }
}

#[test]
fn a_top_out_between_ticks_wakes_a_sleeping_host_for_the_verdict() {
    let mut rig = Rig::new("effects=off");
    rig.app.play(Mode::Versus);
    rig.keys("right d until-play").top_out().picture();
    assert!(rig.app.until_change().unwrap() <= TICK);
    assert_eq!(rig.wait(1).app.rival().unwrap().status(), Status::Won);
}
