//! Three kiosks and a scoreboard on one folder, through an evening that crosses midnight.

use crate::properties::pick;
use crate::support::{DAY, Disk, NOW, Rig, TICK};
use fastrand::Rng;
use serde_json::{Value, json};
use std::time::Duration;
use tetraframe::{AppEvent, HighScore, Key};

const MODES: [&str; 3] = ["marathon", "ultra", "retro"];
const KIOSK: &str = "kiosk=on; events=on; modes=marathon ultra retro; time-limit=40; idle=10; prize=300; recording=off";
const STICK: [Key; 6] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Down,
    Key::Enter,
];
const STEPS_A_SECOND: u32 = 5;
const HOUR: Duration = Duration::from_secs(3600);

struct Cabinet {
    rig: Rig,
    /// How far its clock is ahead.
    skew: Duration,
    has_visitor: bool,
    /// A game that has ended, and whose initials are not settled.
    unsettled: Option<Value>,
}

struct Evening {
    folder: Disk,
    now: Duration,
    rng: Rng,
    finished: Vec<Value>,
    /// Games whose `finished` a kill cut off.
    untold: Vec<Value>,
}

impl Evening {
    fn start(&mut self, flags: &str, skew: Duration) -> Cabinet {
        let mut rig = Rig::on(self.folder.clone(), flags, self.rng.u64(..));
        rig.app.set_clock(self.now + skew);
        Cabinet {
            rig,
            skew,
            has_visitor: false,
            unsettled: None,
        }
    }

    fn serve(&mut self, cabinet: &mut Cabinet) {
        let rig = &mut cabinet.rig;
        std::mem::swap(&mut rig.disk, &mut self.folder);
        rig.serve();
        std::mem::swap(&mut rig.disk, &mut self.folder);
        assert_eq!(rig.warnings, [""; 0]);
        self.finished.extend(rig.reports_of("finished"));
        for event in rig.events() {
            match event {
                AppEvent::Ended(game) => {
                    let is_after_midnight = self.now + cabinet.skew >= NOW + DAY / 2;
                    cabinet.unsettled = Some(json!({
                        "mode": game.mode().to_string(), "score": game.stats().score(), "is_todays": is_after_midnight,
                    }));
                }
                AppEvent::Finished(_) => cabinet.unsettled = None,
                _ => {}
            }
        }
    }

    fn step(&mut self, cabinet: &mut Cabinet) {
        let app = &mut cabinet.rig.app;
        app.set_clock(self.now + cabinet.skew);
        (0..60 / STEPS_A_SECOND).for_each(|_| app.advance(TICK));
        if cabinet.has_visitor {
            let key = pick(&mut self.rng, &STICK);
            app.key_down(key);
            app.key_up(key);
        }
        self.serve(cabinet);
    }

    /// As SIGTERM does, or as SIGKILL.
    fn kill(&mut self, cabinet: &mut Cabinet, is_asked: bool) {
        if is_asked {
            cabinet.rig.app.quit();
            self.serve(cabinet);
        }
        self.untold.extend(cabinet.unsettled.take());
        *cabinet = self.start(KIOSK, cabinet.skew);
    }

    /// Each top ten has the best scores of these games, and under the initials that were told.
    fn assert_equals(&self, tables: &[HighScore], counts: impl Fn(&Value) -> bool) {
        for mode in MODES {
            let is_meant =
                |game: &&Value| game["mode"] == mode && game["score"] != 0 && counts(game);
            let mut games =
                Vec::from_iter(self.finished.iter().chain(&self.untold).filter(is_meant));
            games.sort_by_key(|game| std::cmp::Reverse(game["score"].as_u64()));
            let top = Vec::from_iter(tables.iter().filter(|it| it.table() == mode));
            let scores = Vec::from_iter(top.iter().map(|it| json!(it.score())));
            assert_eq!(
                scores,
                Vec::from_iter(games[..10].iter().map(|it| it["score"].clone())),
                "{mode}"
            );
            for entry in top {
                let has_initials = |game: &Value| {
                    game.get("initials")
                        .is_none_or(|it| *it == json!(entry.initials()))
                };
                assert!(
                    games
                        .iter()
                        .any(|it| it["score"] == entry.score() && has_initials(it)),
                    "{entry:?}"
                );
            }
        }
    }
}

#[test]
fn the_tables_equal_what_the_events_told() {
    let (opening, closing) = (NOW + 10 * HOUR, NOW + 13 * HOUR);
    let mut evening = Evening {
        folder: Disk::new(),
        now: opening,
        rng: Rng::with_seed(1),
        finished: vec![],
        untold: vec![],
    };
    let mut cabinets = [0, 20, 40].map(|skew| evening.start(KIOSK, Duration::from_secs(skew)));
    let mut board = evening.start("scoreboard=on", Duration::ZERO);
    let mut kills = [0; 2];
    while evening.now < closing {
        evening.now += Duration::from_secs(1) / STEPS_A_SECOND;
        for cabinet in &mut cabinets {
            cabinet.has_visitor ^= evening
                .rng
                .u32(..if cabinet.has_visitor { 900 } else { 100 })
                == 0;
            evening.step(cabinet);
            if evening.rng.u32(..3000) == 0 {
                let is_asked = evening.rng.bool();
                evening.kill(cabinet, is_asked);
                kills[usize::from(is_asked)] += 1;
            }
        }
        evening.step(&mut board);
    }
    cabinets
        .iter_mut()
        .for_each(|cabinet| evening.kill(cabinet, true));
    (0..5 * STEPS_A_SECOND).for_each(|_| evening.step(&mut board));

    let (games, untold) = (evening.finished.len(), evening.untold.len());
    println!(
        "{games} games, {kills:?} kills by SIGKILL and SIGTERM, {untold} cut off at the initials"
    );
    assert!(games > 500 && kills.iter().all(|&count| count > 10) && untold < kills[0]);
    evening.assert_equals(&board.rig.app.high_scores(), |_| true);
    evening.assert_equals(
        &board.rig.app.high_scores_today(),
        |game| match game["time"].as_str() {
            Some(time) => time.starts_with("2026-12-26") && !game["place_today"].is_null(),
            None => game["is_todays"] == true,
        },
    );
    assert!(
        evening
            .finished
            .iter()
            .all(|it| it["prize"] == (it["score"].as_u64() >= Some(300)))
    );
    assert!(evening.finished.iter().any(|it| it["prize"] == true));
}

#[test]
fn a_cabinet_whose_clock_is_behind_does_not_clear_the_new_day() {
    let mut early = Rig::kiosk("time-limit = 1");
    early.app.set_clock(NOW + DAY);
    let mut late = crate::days::visit(&mut early, 5).restarted("kiosk=on");
    assert_eq!(
        crate::days::visit(&mut late, 3).disk["today.txt"],
        early.disk["today.txt"]
    );
    assert_eq!(late.scores(1), ["5", "3"]);
}
