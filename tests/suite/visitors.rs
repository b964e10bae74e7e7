//! What a kiosk's settings give its visitors: the modes, the languages, the seed, the day and the initials.

use crate::days::visit;
use crate::support::{DAY, Disk, NOW, Rig, venue};
use std::time::Duration;
use tetraframe::{Mode, Settings, testing};

const HOUR: Duration = Duration::from_secs(3600);

#[test]
fn one_mode_goes_straight_into_play_and_has_no_main_menu() {
    let mut rig = Rig::kiosk("modes = ultra\ntime-limit = 1\ninitials = off");
    assert_eq!(rig.keys("space until-play").game().stats().pieces(), 0);
    assert_eq!(rig.wait_for_results().rows(), ["Play again"]);
    assert!(rig.back().app.is_attracting());
    rig.click(5, 5);
    assert_eq!(rig.game().mode(), Mode::Ultra);
    for config in ["modes = ultra\nlanguage = en de", "modes = versus"] {
        assert!(
            Rig::kiosk(config).keys("space").selected().is_some(),
            "{config}"
        );
    }
}

#[test]
fn endless_is_offered_only_where_it_is_named() {
    for (modes, label, goals) in [
        ("marathon dig", "Marathon", [150, 150]),
        ("endless dig", "Endless", [0, 0]),
        ("marathon, Endless, dig", "Marathon", [150, 0]),
        ("endless marathon dig", "Marathon", [0, 150]),
    ] {
        for (keys, goal) in ["enter", "right enter"].into_iter().zip(goals) {
            let mut rig = Rig::kiosk(&format!("modes = {modes}"));
            assert_eq!(
                rig.keys("enter").select(label).keys(keys).goal(),
                goal,
                "{modes}"
            );
        }
    }
    assert_eq!(Rig::kiosk("modes = endless").keys("enter").goal(), 0);
    assert_eq!(Rig::new("first-mode=endless").confirm().goal(), 0);
}

#[test]
fn the_menu_tells_the_time_that_the_limit_leaves() {
    for (config, row, words) in [
        ("time-limit = 60", "Ultra", "You have 1:00"),
        ("time-limit = 120", "Ultra", "two minutes"),
        ("", "Endless", "5:00"),
        ("time-limit = 0", "Endless", "never ends"),
    ] {
        let mut rig = Rig::kiosk(&format!("modes = ultra endless\n{config}"));
        assert!(
            rig.keys("enter")
                .select(row)
                .texts()
                .join(" ")
                .contains(words),
            "{config}"
        );
    }
}

#[test]
fn the_attract_cycle_invites_in_each_language_with_its_own_message() {
    let config = "language = de en fr\nmessage = Willkommen\n[en]\nmessage = Welcome\n";
    let mut rig = Rig::kiosk(config);
    for (code, message) in [
        ("de", "Willkommen"),
        ("en", "Welcome"),
        ("fr", "Willkommen"),
    ]
    .repeat(5)
    {
        assert_eq!(rig.wait(180).shows(message).app.language(), code);
        rig.wait(180);
    }
    assert_eq!(rig.wait(400).keys("enter").app.language(), "de");
    rig.keys("[Sprache] right").shows("Welcome");

    let (settings, warnings) = venue(config, &[]);
    let mut again = Settings::default();
    again.load(settings.to_string().as_bytes());
    assert!(warnings.is_empty() && again.to_string().ends_with("[en]\nmessage = \"Welcome\"\n"));
    for (config, warning) in [
        ("[fr]\nmessage = Salut", "[fr] is never shown"),
        ("[en]\nidle = 9", "[en] takes message prize-message"),
        ("[dgi]\ngoal = 9", "unknown mode 'dgi'"),
        ("[en]\nmessage = 欢迎", "no glyph"),
    ] {
        assert!(venue(config, &[]).1.concat().contains(warning), "{config}");
    }
}

#[test]
fn a_finger_takes_over_the_row_of_languages_from_a_stick() {
    let mut rig = Rig::kiosk("language = en de");
    rig.keys("enter [Language]").tap_selected();
    assert_eq!(rig.app.language(), "de");
    assert!(
        !rig.shows("English|Deutsch")
            .texts()
            .contains(&"Sprache".into())
    );
}

fn first_pieces(rig: &mut Rig) -> String {
    String::from_iter(
        rig.start(Mode::Marathon)
            .game()
            .next()
            .iter()
            .map(|it| it.letter()),
    )
}

#[test]
fn a_seed_gives_every_visitor_the_same_pieces_and_both_tables() {
    for seed in ["42", "daily"] {
        let mut rig = Rig::kiosk(&format!("seed = {seed}\ntime-limit = 1\nidle = 5"));
        let pieces = first_pieces(&mut rig);
        assert_eq!(first_pieces(&mut rig.restarted("kiosk=on")), pieces);
        visit(visit(&mut rig, 3), 5);
        assert_eq!(rig.scores(0), [&format!("retro,seed={seed}"); 2]);
        assert_eq!(rig.app.high_scores_today().len(), 2);
        rig.wait(400)
            .wait_until("the table", |rig| rig.texts().contains(&"BAA".into()));

        rig.app.set_clock(NOW + DAY);
        assert_eq!(first_pieces(&mut rig) == pieces, seed == "42");
        assert_eq!(visit(&mut rig, 4).scores(1), ["5", "4", "3"]);
        assert_eq!(rig.app.high_scores_today().len(), 1);
    }
    assert_eq!(
        first_pieces(&mut Rig::kiosk("seed = daily")),
        first_pieces(&mut Rig::kiosk("seed = 20261225"))
    );
}

#[test]
fn a_day_runs_from_the_operators_hour() {
    let mut rig = Rig::kiosk("day-starts = 5\nseed = daily\ntime-limit = 1");
    let pieces = first_pieces(&mut rig);
    rig.app.set_clock(NOW + 17 * HOUR - Duration::from_secs(1));
    assert_eq!(first_pieces(&mut rig), pieces);
    assert_eq!(
        visit(&mut rig, 3).app.high_scores_today()[0].date(),
        "2026-12-25"
    );
    rig.app.set_clock(NOW + 17 * HOUR);
    assert!(first_pieces(&mut rig) != pieces && rig.app.high_scores_today().is_empty());

    let mut desktop = Rig::new("day-starts=5");
    desktop.app.set_clock(NOW + 13 * HOUR);
    assert_eq!(desktop.score(1).scores(4), ["2026-12-26"]);
}

#[test]
fn refused_initials_are_in_no_table_and_no_event() {
    let mut rig = Rig::kiosk("events = on\ntime-limit = 1\nrude = BAA");
    assert!(
        !visit(&mut rig, 3)
            .shows("Pick other")
            .texts()
            .contains(&"BAA".into())
    );
    assert!(!rig.keys("up").texts().concat().contains("Pick other"));
    assert!(
        rig.keys("down").quit().reports_of("finished")[0]["initials"].is_null()
            && rig.scores(5) == ["---"]
    );
}

#[test]
fn stored_initials_are_hidden_while_they_are_rude_and_lines_of_rude_add_up() {
    let entry =
        |(who, id): (&str, u32)| format!("retro {id} 0 9 2026-12-25 {who} {id:08x}00000000\n");
    let entries = String::from_iter(
        ["ADA", "ABC", "XY-", "BUM", "CUL"]
            .into_iter()
            .zip(1..)
            .map(entry),
    );
    let scores = format!("tetraframe scores 3\n{entries}");
    let config = "rude = abc xy 88\nrude = BUM";
    assert_eq!(
        venue(config, &[]).1,
        ["line 1: rude takes words of up to three letters, so '88' is left out"]
    );
    let disk = Disk::from(
        [
            ("config", config),
            ("scores.txt", &scores),
            ("today.txt", &scores),
        ]
        .map(|(name, text)| (name.into(), text.into())),
    );
    let mut rig = Rig::on(disk, "kiosk=on; time-limit=1", 1);
    let shown = |rig: &Rig| {
        String::from_iter(
            [rig.app.high_scores(), rig.app.high_scores_today()]
                .concat()
                .iter()
                .filter_map(|it| it.initials()),
        )
    };
    assert_eq!(shown(&rig), "ADAADA");
    assert!(
        visit(&mut rig, 9)
            .text("scores.txt")
            .ends_with(&entry(("ADA", 1)))
            && rig.text("scores.txt").contains(" BUM ")
    );
    rig.app.set("rude", "ADA BAA XY").unwrap();
    assert_eq!(shown(rig.wait(1)), "BUMABCBUMABC");
}

#[test]
fn words_and_buttons_keep_clear_of_a_bezel() {
    let mut faults = std::collections::BTreeSet::new();
    let mut check = |name: &str, rig: &mut Rig| {
        for (width, height) in [(1080, 1920), (1920, 1080)]
            .into_iter()
            .filter(|_| rig.app.is_kiosk())
            .collect::<Vec<_>>()
        {
            let parts = rig.outline((width, height));
            let texts = parts
                .into_iter()
                .filter_map(|(edges, text)| Some((edges, text?)));
            let buttons = testing::targets(&rig.app)
                .into_iter()
                .filter(|(_, kind)| !kind.starts_with("Steer"));
            for ([left, top, right, bottom], what) in texts.chain(buttons) {
                if left
                    .min(top)
                    .min(width as i32 - right)
                    .min(height as i32 - bottom)
                    < 11
                {
                    faults.insert(format!(
                        "{name} at {width}x{height}: {what} {:?}",
                        [left, top, right, bottom]
                    ));
                }
            }
        }
    };
    crate::screens::tour(&mut check);
    for touch in ["off", "on"] {
        let mut rig = Rig::new(&format!(
            "kiosk=on; touch={touch}; language=de en; touch-buttons={touch}; message=Thirty-eight letters, to fill the line"
        ));
        (0..12).for_each(|_| check("attract", rig.wait(900)));
        rig.click(5, 5);
        check("title", &mut rig);
        check("play", rig.start(Mode::Marathon));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
