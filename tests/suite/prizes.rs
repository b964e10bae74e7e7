//! What wins a prize, and what the winner sees.

use crate::support::{Finger, Rig, bot_game, replay, venue};
use tetraframe::{Mode, Settings};

const BAR: &str = "events = on\ntime-limit = 1\nlanguage = en de\nprize-message = Ask Sam for a lemonade\n\
    [retro]\nprize = 5\n[de]\nprize-message = Frag Sam";

/// The keys that a rig follows a replay with.
const KEYS: &str = "events = on\nbutton-1 = up enter\nbutton-2 = z\nbutton-4 = c\nbutton-5 = a\n";

fn has_won(rig: &mut Rig) -> bool {
    rig.quit().reports_of("finished")[0]["prize"]
        .as_bool()
        .unwrap()
}

#[test]
fn a_score_wins_from_the_very_point_and_in_its_own_mode() {
    for (mode, points, wins) in [
        (Mode::Retro, 4, false),
        (Mode::Retro, 5, true),
        (Mode::Marathon, 9, false),
    ] {
        let mut rig = Rig::kiosk(BAR);
        rig.start(mode).keys(&"down ".repeat(points));
        assert_eq!(rig.texts().contains(&"You have won a prize!".into()), wins);
        assert_eq!(has_won(rig.wait(300)), wins, "{mode} {points}");
    }
    let mut desktop = Rig::new("events=on; prize=1");
    assert!(!has_won(desktop.score(3)));
}

#[test]
fn a_winner_with_no_place_gives_initials_is_told_of_and_then_gets_the_operators_words() {
    let mut rig = Rig::kiosk(BAR);
    let best = String::from_utf8(crate::days::unbeatable().remove("scores.txt").unwrap()).unwrap();
    for name in ["scores.txt", "today.txt"] {
        rig.disk
            .insert(name.into(), best.replace("2025-01-01", "2026-12-25").into());
    }
    rig.wait(3000)
        .keys("enter [Retro]")
        .shows("prize 5")
        .keys("alt [Language] right");
    rig.start(Mode::Retro)
        .shows("5 Punkte gewinnen einen Preis");
    // Mashing neither gives the initials nor skips the page.
    rig.keys(&"down ".repeat(5)).keys(&"enter 10 ".repeat(60));
    assert_eq!(rig.reports_of("finished").len(), 0);
    rig.keys("60 up enter enter enter")
        .keys(&"enter 10 ".repeat(15));
    let game = &rig.reports_of("finished")[0];
    assert!(game["initials"] == "BAA" && game["place_today"].is_null());
    rig.wait(2000).shows("BAA 5").shows("Frag Sam");
    assert!(rig.confirm().wait(600).selected().is_some());
}

#[test]
fn a_finger_that_skips_the_initials_gets_the_prize_and_so_does_a_kiosk_that_asks_for_none() {
    for config in [BAR.into(), format!("initials = off\n{BAR}")] {
        let mut finger = Finger::new(Rig::kiosk(&config), (1080, 1920));
        finger
            .rig
            .start(Mode::Retro)
            .keys(&"down ".repeat(5))
            .wait(400)
            .app
            .touch_screen_connected();
        if config == BAR {
            finger.tap("skip").wait(200);
        }
        assert!(finger.sees("lemonade") && finger.tap("next").wait(60).sees("Play again"));
    }
}

#[test]
fn a_race_wins_by_the_time_shown_and_only_over_the_operators_goal() {
    let sprint = bot_game(Mode::Sprint, &[("seed", "7"), ("goal", "4")], 1);
    let shown = sprint.play().stats().ticks() * 100 / 60;
    for (hundredths, wins) in [(shown, true), (shown - 1, false)] {
        let time = format!("{}.{:02} s", hundredths / 100, hundredths % 100);
        let mut rig = Rig::kiosk(&format!(
            "{KEYS}seed = 7\n[sprint]\ngoal = 4\nprize = {time}"
        ));
        assert_eq!(
            has_won(rig.start(Mode::Sprint).follow(&sprint)),
            wins,
            "{time}"
        );
    }
    let config = &format!("{KEYS}modes = sprint dig\n[sprint]\nprize = 9:00");
    assert!(!has_won(Rig::kiosk(config).start(Mode::Sprint).top_out()));
    assert!(!has_won(Rig::kiosk(config).race(&sprint).follow(&sprint)));
    let mut rig = Rig::kiosk(config);
    assert_eq!(rig.keys("enter left enter").goal(), 40);
}

#[test]
fn a_game_from_a_given_stack_wins_nothing() {
    let mut rig = Rig::kiosk("events = on\nprize = 1");
    assert!(!has_won(
        rig.race(&replay("marathon; row XXXXXXXXX.", ""))
            .keys("space")
    ));
}

#[test]
fn only_the_operator_may_choose_the_seed_of_a_winning_game() {
    for seed in ["", "seed = 7", "seed = daily"] {
        let config = format!("events = on\nprize = 1\n{seed}");
        let (mut own, mut brought) = (Rig::kiosk(&config), Rig::kiosk(&config));
        assert!(has_won(own.start(Mode::Marathon).keys("space")), "{seed}");
        brought.race(&replay("marathon; seed 8", "")).keys("space");
        assert!(brought.game().stats().score() > 0);
        assert!(!has_won(&mut brought), "{seed}");
    }
}

#[test]
fn the_winners_page_calls_an_endless_game_endless() {
    let mut rig = Rig::kiosk("modes = endless\ninitials = off\ntime-limit = 1\nprize = 1");
    rig.start(Mode::Marathon).keys("space").wait(400);
    rig.shows("PRIZE").shows("|Endless|");
}

#[test]
fn a_prize_is_read_as_people_write_it_or_the_warning_says_why_not() {
    for (config, printed) in [
        ("[sprint]\nprize = 90", "1:30.00"),
        ("[dig]\nPrize: 1:30 # quick", "1:30.00"),
        ("[sprint]\nprize = 89.5s", "1:29.50"),
        ("prize = 9\n[ultra]\nprize = none", "none"),
        ("[ultra]\nprize = 5000", "5000"),
    ] {
        let (settings, warnings) = venue(config, &[]);
        let text = settings.to_string();
        assert!(
            warnings.is_empty() && text.contains(&format!("\nprize = {printed}\n")),
            "{config}: {warnings:?}"
        );
        let mut again = Settings::default();
        assert!(again.load(text.as_bytes()).is_empty() && again.to_string() == text);
    }
    for (config, warning) in [
        (
            "[ultra]\nprize = 1:30",
            "line 2: ultra is no race, so its prize is a score",
        ),
        ("[versus]\nprize = 1", "line 2: versus has no top ten"),
        ("prize = 1:75", "a time such as 1:30"),
        ("prize = 50,000", "a score such as 50000"),
        ("prize = 0", "a score such as 50000"),
        ("prize = 99999999:00", "a time such as 1:30"),
        (
            "modes = sprint\nprize = 90",
            "no mode on offer can win a prize of 90",
        ),
    ] {
        let (_, warnings) = venue(config, &[]);
        assert!(
            warnings.len() == 1 && warnings[0].contains(warning),
            "{config}: {warnings:?}"
        );
    }
}
