//! What a host learns from `App::next_event`.

use crate::support::{Rig, TICK, heap, replay};
use tetraframe::{AppEvent, Event, Key, Mode, Reason, Summary};

fn on_board(events: &[AppEvent]) -> Vec<Event> {
    let of_game = |event: &AppEvent| match *event {
        AppEvent::Game { seat: 0, event, .. } => Some(event),
        _ => None,
    };
    events.iter().filter_map(of_game).collect()
}

/// Each event's name, and a board's event by its own.
fn names(rig: &mut Rig) -> String {
    let name = |event: AppEvent| {
        let text = match event {
            AppEvent::Game { event, .. } => format!("{event:?}"),
            AppEvent::Countdown(count) | AppEvent::SecondsLeft(count) => count.to_string(),
            event => format!("{event:?}"),
        };
        text.split(['(', ' ']).next().unwrap().to_owned()
    };
    rig.events()
        .into_iter()
        .map(name)
        .collect::<Vec<_>>()
        .join(" ")
}

fn finished(rig: &mut Rig) -> Vec<Summary> {
    let summary = |event| match event {
        AppEvent::Finished(summary) => Some(summary),
        _ => None,
    };
    rig.events().into_iter().filter_map(summary).collect()
}

#[test]
fn a_visit_is_told_in_order() {
    let mut rig = Rig::new("");
    assert_eq!(names(&mut rig), "Volume");
    // The way to each row is not told here, since it depends on their order.
    for (row, keys, expected) in [
        ("", "down", "MenuMoved"),
        ("[Marathon]", "enter", "MenuChosen Started 3"),
        ("", "until-play", "2 1 Running"),
        (
            "",
            "left down up c space",
            "Shifted Fell Turned Held Appeared Locked Appeared",
        ),
        ("", "m", "Volume"),
        ("", "esc esc until-play", "Stopped MenuLeft 3 2 1 Running"),
        ("", "esc down down", "Stopped MenuMoved MenuMoved"),
        ("[End game]", "enter", "MenuChosen Ended"),
        ("", "until-results m enter", "MenuMoved MenuChosen Finished"),
    ] {
        rig.keys(row).events();
        assert_eq!(names(rig.keys(keys)), expected, "{keys}");
    }
}

#[test]
fn a_slide_and_a_fall_in_one_tick_are_told_apart() {
    let mut rig = Rig::playing(Mode::Marathon, "arr=0; das=34");
    rig.keys("+left +down 1").events();
    assert_eq!(names(rig.wait(1)), "Shifted Fell");
}

#[test]
fn a_demo_gives_the_same_events_at_any_frame_rate() {
    let [slow, fast] = [6, 1].map(|ticks_a_frame| {
        let mut rig = Rig::new("goal=25");
        rig.app.demo(Mode::Marathon);
        let mut events = Vec::new();
        for _ in 0..3600 / ticks_a_frame {
            rig.app.advance(ticks_a_frame * TICK);
            events.extend(rig.events());
        }
        events
    });
    assert_eq!(slow, fast);
    let end = slow
        .iter()
        .position(|event| matches!(event, AppEvent::Finished(_)))
        .unwrap();
    let AppEvent::Finished(summary) = &slow[end] else {
        unreachable!()
    };
    assert!(summary.is_demo() && summary.reason() == Reason::Won && summary.place().is_none());

    let board = on_board(&slow[..end]);
    let count = |test: fn(&&Event) -> bool| board.iter().filter(test).count();
    assert_eq!(
        count(|event| matches!(event, Event::Locked(_))),
        summary.stats().pieces() as usize
    );
    assert_eq!(count(|event| matches!(event, Event::Level(2 | 3))), 2);
    assert_eq!(count(|event| matches!(event, Event::Ended)), 1);
    assert_eq!(count(|event| matches!(event, Event::Moved)), 0);
}

#[test]
fn a_finished_game_has_its_reason_place_and_initials() {
    let top_out = "space ".repeat(20);
    for (flags, keys, reason, initials) in [
        (
            "",
            format!("{top_out} until-results a d a enter"),
            Reason::ToppedOut,
            Some("ADA"),
        ),
        (
            "",
            "space esc [End game] enter until-results esc".into(),
            Reason::Ended,
            None,
        ),
        ("", "space esc [Restart] enter".into(), Reason::Ended, None),
        (
            "kiosk=on; time-limit=3; initials=off",
            "space 180".into(),
            Reason::TimeUp,
            None,
        ),
        (
            "kiosk=on; idle=5",
            "space 300".into(),
            Reason::LeftIdle,
            None,
        ),
    ] {
        let mut rig = Rig::playing(Mode::Marathon, flags);
        rig.events();
        let summaries = finished(rig.keys(&keys));
        let [summary] = &summaries[..] else {
            panic!("{keys}: {summaries:?}")
        };
        assert_eq!((summary.mode(), summary.reason()), (Mode::Marathon, reason));
        assert_eq!((summary.place(), summary.initials()), (Some(1), initials));
        assert_eq!(rig.scores(1), [summary.stats().score().to_string()]);
    }
}

#[test]
fn danger_is_told_as_it_comes_and_goes() {
    let mut rig = Rig::new("");
    let stack = "; row XXX.".repeat(6);
    rig.app.watch(replay(
        &format!("sprint; size 4x8; pieces OI{stack}"),
        "1 left drop 1 cw right drop 1",
    ));
    let board = on_board(&rig.wait(3).events());
    let dangers = board
        .iter()
        .filter(|event| matches!(event, Event::Danger(_)));
    assert!(dangers.eq(&[Event::Danger(true), Event::Danger(false)]));
}

#[test]
fn the_last_ten_seconds_of_a_clock_are_counted() {
    let mut rig = Rig::playing(Mode::Classic, "kiosk=on; time-limit=12; interval=60000");
    rig.events();
    assert_eq!(
        names(rig.wait(720)),
        "10 9 8 7 6 5 4 3 2 1 Stopped Ended Finished"
    );
}

#[test]
fn a_seek_and_the_attract_cycle_tell_nothing_of_the_board() {
    let mut rig = Rig::new("");
    rig.app.watch(replay("marathon", &"drop 99 ".repeat(9)));
    rig.events();
    assert_eq!(
        names(rig.keys("right left")),
        "Stopped Running Stopped Running"
    );
    assert_eq!(names(Rig::new("kiosk=on").wait(3000)), "Volume");
}

#[test]
fn the_queue_is_bounded_and_costs_nothing_unread() {
    let mut rig = Rig::new("");
    for bound in [32, 512] {
        let before = heap::usage();
        for _ in 0..1000 {
            rig.app.key_down(Key::Down);
            rig.app.key_up(Key::Down);
        }
        assert_eq!(heap::usage().live_bytes == before.live_bytes, bound == 32);
        let events = rig.events();
        assert_eq!(events.len(), bound);
        assert_eq!(matches!(events[0], AppEvent::Volume { .. }), bound == 32);
    }
}
