//! What an operator's script is told.

use crate::days::visit;
use crate::support::{NOW, Rig};
use serde_json::json;
use std::time::Duration;
use tetraframe::{Key, Mode};

const KIOSK: &str = "events = on\ntime-limit = 1\nidle = 20\n";

fn kinds(rig: &mut Rig) -> String {
    let kind = |report: &serde_json::Value| report["event"].as_str().unwrap().to_owned();
    Vec::from_iter(rig.reports().iter().map(kind).filter(|it| it != "alive")).join(" ")
}

#[test]
fn a_visit_is_told_in_order_and_finished_waits_for_the_initials() {
    let mut rig = Rig::kiosk(KIOSK);
    let time = "2026-12-25T12:00:00";
    assert_eq!(
        rig.reports(),
        ["attract", "alive"].map(|it| json!({"event": it, "time": time}))
    );
    rig.start(Mode::Retro)
        .keys("down down down until-initials up enter enter");
    assert_eq!(
        rig.reports(),
        [json!({"event": "started", "time": time, "mode": "retro"})]
    );
    rig.app.set_clock(NOW + Duration::from_secs(3725));
    let finished = json!({
        "event": "finished", "time": "2026-12-25T13:02:05", "mode": "retro", "score": 3, "lines": 0, "ticks": 60,
        "reason": "time-up", "place": 1, "place_today": 1, "id": rig.scores(6)[0], "initials": "BAA",
        "prize": false, "winner": null,
    });
    assert_eq!(rig.keys("enter").reports(), [finished]);
    assert_eq!(kinds(rig.wait(9000)), "attract");
}

#[test]
fn every_way_out_of_a_game_is_told_once() {
    type Way = fn(&mut Rig);
    let ways: [(&str, Way); 4] = [
        ("left-idle", |rig| _ = rig.wait(3000)),
        ("ended", |rig| _ = rig.quit()),
        ("ended", |rig| _ = rig.start(Mode::Dig)),
        ("topped-out", |rig| _ = rig.top_out().wait(3000)),
    ];
    for (reason, leave) in ways {
        let mut rig = Rig::kiosk("events = on\nidle = 20");
        leave(rig.start(Mode::Classic));
        let [game] = &rig.reports_of("finished")[..] else {
            panic!("{reason}")
        };
        assert_eq!(
            [&game["reason"], &game["place"], &game["initials"]],
            [&json!(reason), &json!(null), &json!(null)]
        );
    }
}

#[test]
fn a_match_is_one_game_with_a_winner() {
    let mut rig = Rig::kiosk("events = on\nbot = 3\nrounds = 2");
    rig.start(Mode::Versus)
        .top_out()
        .keys("60 until-play")
        .top_out()
        .wait(400);
    let reports = rig.reports();
    let of = |event| Vec::from_iter(reports.iter().filter(|it| it["event"] == event));
    assert_eq!((of("started").len(), of("finished").len()), (1, 1));
    assert_eq!(of("finished")[0]["winner"], 2);
}

#[test]
fn it_is_alive_twice_a_minute_even_on_a_menu_that_sleeps() {
    for flags in [
        "events=on",
        "events=on; kiosk=on",
        "events=on; scoreboard=on",
    ] {
        let (mut rig, mut slept, mut count) = (Rig::new(flags), Duration::ZERO, 0);
        while slept < Duration::from_secs(295) {
            count += rig.reports_of("alive").len();
            let nap = rig.app.until_change().unwrap();
            rig.app.catch_up(nap);
            slept += nap;
        }
        assert_eq!(count, 10, "{flags}");
    }
}

#[test]
fn nothing_is_told_unless_it_is_asked_for_and_a_demo_is_no_game() {
    let mut rig = Rig::kiosk("time-limit = 1");
    assert_eq!(visit(&mut rig, 3).wait(4000).reports().len(), 0);
    rig.app.set("events", "on").unwrap();
    rig.app.demo(Mode::Sprint);
    assert_eq!(kinds(rig.wait(600)), "");
}

#[test]
fn a_fault_of_storage_is_told_once_until_it_has_mended() {
    let mut rig = Rig::kiosk(KIOSK);
    let of_scores = |rig: &mut Rig| {
        let faults = visit(rig, 3).wait(600).reports_of("fault");
        assert!(faults.iter().all(|it| it["kind"] == "storage"));
        faults
            .iter()
            .filter(|it| it["message"].as_str().unwrap().starts_with("scores.txt"))
            .count()
    };
    let counts = [0, 0, usize::MAX, 0].map(|changes_left| {
        rig.changes_left = changes_left;
        of_scores(rig.keys("down"))
    });
    assert_eq!(counts, [1, 0, 0, 1]);

    let mut rig = Rig::kiosk(KIOSK);
    rig.disk.insert("scores.txt".into(), "?".into());
    let faults = rig.wait(3000).reports_of("fault");
    assert!(faults.len() == 1 && faults[0]["message"].as_str().unwrap().contains("damaged"));
}

#[test]
fn a_devices_fault_is_one_line_of_ascii_whatever_it_says() {
    let mut rig = Rig::kiosk(KIOSK);
    rig.app.device_key_down(3, Key::Pad(1));
    rig.app.pad_disconnected(3);
    assert_eq!(rig.reports_of("fault")[0]["kind"], "device");
    let message = "\"}\n\\\u{1b}[2J\u{7f}\u{85}\u{2028}é𝄞";
    rig.app.device_failed(message);
    let line = rig.app.next_report().unwrap();
    assert!(
        line.bytes().all(|byte| matches!(byte, b' '..=b'~')),
        "{line}"
    );
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&line).unwrap()["message"],
        message
    );
}
