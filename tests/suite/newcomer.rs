//! Nothing on screen is untrue, dead or in the way.

use crate::fixtures::version_1;
use crate::scores::INITIALS;
use crate::screens::continued;
use crate::support::{Disk, Finger, Rig, column, state};
use tetraframe::{App, AppEvent, Mode, Replay, Settings};

const WINDOW: (usize, usize) = (520, 480);

fn says(rig: &mut Rig, words: &str) -> bool {
    rig.texts().join(" ").contains(words)
}

#[test]
fn the_fullest_title_fits_the_default_window() {
    let mut rig = Rig::on(version_1(), "", 1);
    let rows = rig.rows();
    let mut screen = Finger::new(rig, WINDOW);
    let edges: Vec<_> = rows.iter().map(|row| screen.edges_of(row)).collect();
    let logo_bottom = 2 * 64;
    let note_top = 2 * (240 - 21 - 23);
    assert!(
        edges
            .iter()
            .all(|it| logo_bottom <= it[1] && it[3] <= note_top)
    );
}

#[test]
fn the_first_game_is_classic_on_a_desktop_and_marathon_in_a_kiosk_unless_the_settings_say() {
    for (flags, mode) in [
        ("", Mode::Classic),
        ("first-mode=marathon", Mode::Marathon),
        ("kiosk=on", Mode::Marathon),
        ("kiosk=on; modes=retro marathon", Mode::Retro),
        ("kiosk=on; modes=retro dig; first-mode=ultra dig", Mode::Dig),
    ] {
        let mut rig = Rig::new(flags);
        rig.keys(if rig.app.is_attracting() {
            "enter enter"
        } else {
            "enter"
        });
        assert_eq!(rig.game().mode(), mode, "{flags}");
    }
}

#[test]
fn each_game_has_the_best_of_its_table_beside_it() {
    let mut rig = Rig::new("");
    rig.score(7).wait_for_results().choose("Main menu");
    assert!(says(&mut rig, "Play Retro best 7"));
    assert!(says(rig.choose("Classic games"), "Retro best 7"));
}

#[test]
fn endless_is_remembered_from_the_last_release_and_then_as_a_goal() {
    let mut rig = Rig::holding(
        "choices.txt",
        b"tetraframe choices 1\nplayed marathon endless",
    );
    assert_eq!(rig.selected().unwrap(), "Play Endless");
    rig.keys("[Marathon] right esc");
    assert_eq!(
        Rig::on(rig.disk, "", 2).selected().unwrap(),
        "Play Marathon"
    );
}

#[test]
fn continue_is_offered_only_for_a_game_in_which_something_happened() {
    for (keys, is_offered) in [("400", false), ("left", true), ("1400", true)] {
        let mut rig = Rig::playing(Mode::Marathon, "");
        rig.keys(keys).keys("esc").choose("Main menu");
        assert_eq!(says(&mut rig, "Continue"), is_offered, "{keys}");
        assert_eq!(
            says(&mut Rig::on(rig.disk, "", 2), "Continue"),
            is_offered,
            "{keys}"
        );
    }
}

#[test]
fn the_pause_menu_promises_a_score_only_where_one_will_be_kept() {
    for (mode, flags, ranks) in [
        (Mode::Marathon, "", true),
        (Mode::Marathon, "seed=1", true),
        (Mode::Classic, "", false),
        (Mode::Sprint, "", false),
        (Mode::Practice, "", false),
    ] {
        for label in ["Restart", "End game"] {
            let mut rig = Rig::playing(mode, flags);
            assert_eq!(
                says(rig.keys("space esc").select(label), "Keep the score"),
                ranks,
                "{mode}"
            );
            assert_eq!(
                rig.keys("enter").scores(0).len(),
                usize::from(ranks),
                "{mode}"
            );
        }
    }
}

#[test]
fn blocked_storage_is_named_wherever_something_would_have_been_kept() {
    let mut rig = Rig::new("");
    rig.app = App::new(Settings::default(), 1);
    let refuse = |rig: &mut Rig, script: &str| {
        for key in script.split_whitespace() {
            match key.parse() {
                Ok(ticks) => (0..ticks).for_each(|_: u32| rig.app.advance(crate::support::TICK)),
                Err(_) => {
                    rig.app.key_down(key.parse().unwrap());
                    rig.app.key_up(key.parse().unwrap());
                }
            }
            while let Some(request) = rig.app.poll() {
                rig.app.finish_blocked(request);
            }
        }
        rig.texts().join(" ")
    };
    rig.app.play(Mode::Marathon);
    assert!(refuse(&mut rig, "100").contains("the browser blocks storage"));
    assert!(!refuse(&mut rig, "400 space").contains("blocks storage"));
    let paused = refuse(&mut rig, "esc up up");
    assert!(
        paused.contains("blocks storage") && paused.contains("Kept only until"),
        "{paused}"
    );
    assert!(refuse(&mut rig, "up enter 200").contains("blocks storage"));
}

#[test]
fn initials_are_asked_for_only_after_a_real_game_and_then_filled_in() {
    let is_asked = |rig: &mut Rig| rig.wait_for_results().selected().is_none();
    assert!(!is_asked(Rig::new("").score(3)));
    let race = "sprint; size 4x20; goal 1; pieces I";
    let mut racer = continued(race, "9", "");
    assert!(!is_asked(racer.keys("until-play space")));
    assert_eq!(racer.keys("r").ticks(), 0);

    let mut rig = continued("marathon; size 4x20; pieces I", "drop", "");
    assert!(is_asked(rig.wait_for_play().end_game()));
    rig.keys("k i m enter");
    assert!(!is_asked(rig.start(Mode::Ultra).keys("space").end_game()));
    assert_eq!(rig.scores(INITIALS), ["KIM", "KIM"]);
    assert_eq!(
        rig.choose("Initials").keys("j esc").scores(INITIALS),
        ["KIM", "KIM"]
    );
    assert_eq!(
        rig.choose("Initials").keys("j o enter").scores(INITIALS),
        ["KIM", "JO-"]
    );
    let finished = rig
        .choose("Main menu")
        .events()
        .into_iter()
        .filter(|it| matches!(it, AppEvent::Finished(_)));
    assert_eq!(finished.count(), 2);
    assert_eq!(Rig::on(rig.disk, "", 2).score(1).scores(INITIALS)[2], "JO-");
}

#[test]
fn a_finger_can_take_a_letter_back_or_give_fewer_than_three() {
    for (taps, stored, told) in [("K I X ← M ok", "KIM", "KIM"), ("J O ok", "JO-", "JO")] {
        let mut rig = Rig::new("");
        rig.score(1).open_initials().app.touch_screen_connected();
        let mut finger = Finger::new(rig, WINDOW);
        for label in taps.split(' ') {
            let [left, top, ..] = finger.texts().iter().rfind(|it| it.1 == label).unwrap().0;
            finger.tap_at((left, top));
        }
        assert_eq!(finger.rig.scores(INITIALS), [stored]);
        let is_told = |event: &AppEvent| matches!(event, AppEvent::Finished(game) if game.initials() == Some(told));
        assert!(finger.rig.events().iter().any(is_told));
        let version = if stored == told {
            "scores 1"
        } else {
            "scores 3"
        };
        assert!(finger.rig.text("scores.txt").contains(version));
    }
}

#[test]
fn a_race_that_was_lost_says_how_far_it_came_and_its_table_has_speed_and_faults() {
    let mut lost = continued("sprint; size 4x20; goal 5; pieces II", "drop drop", "");
    assert!(says(
        lost.wait_for_play().end_game().wait_for_results(),
        "2/5 lines"
    ));

    let mut won = continued(
        "sprint; size 4x20; goal 2; pieces II",
        "left right 30 drop 30",
        "",
    );
    won.keys("until-play space until-results");
    assert!(won.text("scores.txt").contains(" pieces=2 faults=2\n"));
    assert!(says(&mut won, "0:01.00 2.00 2") && says(&mut won, "TIME SPEED FAULTS"));
}

#[test]
fn high_scores_open_on_a_table_that_has_scores() {
    let mut rig = Rig::new("");
    rig.score(2)
        .start(Mode::Practice)
        .keys("space esc")
        .choose("Main menu");
    assert!(says(rig.choose("High scores"), "← RETRO →"));
}

#[test]
fn reset_by_the_mouse_takes_the_row_that_was_changed_and_not_the_last_one_crossed() {
    let mut rig = Rig::holding("config", b"patterns = on\n");
    rig.choose("Settings").choose("Look");
    let mut mouse = Finger::new(rig, WINDOW);
    let crossed = mouse.tap("Effects").find("Patterns");
    let reset = mouse.go(0, crossed).find("reset");
    assert_eq!(
        mouse.go(0, reset).tap_at(reset).rig.text("config"),
        "patterns = on\neffects = on\n"
    );
}

#[test]
fn a_game_that_was_started_with_the_mouse_names_the_keys_as_well_as_the_gestures() {
    let mut mouse = Finger::new(Rig::new(""), WINDOW);
    assert!(says(
        &mut mouse.tap("Play Classic").rig,
        "← → move Drag move"
    ));
}

#[test]
fn a_key_that_is_another_actions_last_is_swapped_or_else_the_next_game_says_so() {
    let mut rig = Rig::new("");
    rig.choose("Settings").choose("Move left").keys("right");
    assert!(says(&mut rig, "Move right now has ←."));
    assert_eq!(
        ["key-left", "key-right"].map(|name| rig.app.get(name).unwrap()),
        ["right", "left"]
    );
    rig.keys("del");
    assert_eq!(
        ["key-left", "key-right"].map(|name| rig.app.get(name).unwrap()),
        ["left", "right"]
    );

    assert!(says(rig.keys("right space"), "Drop has no key"));
    assert!(says(rig.start(Mode::Marathon), "Drop has no key"));
    assert!(!says(rig.start(Mode::Retro), "has no key"));
}

#[test]
fn the_hint_for_an_action_comes_back_with_its_new_key() {
    let mut rig = Rig::playing(Mode::Marathon, "");
    assert!(!says(rig.keys("space"), "drop"));
    rig.keys("esc").choose("Settings").choose("Drop").keys("j");
    assert!(says(
        Rig::on(rig.quit().disk.clone(), "", 2).start(Mode::Marathon),
        "J drop"
    ));
}

#[test]
fn muting_outlasts_a_restart_until_the_sound_is_turned_to() {
    let percent = |rig: &mut Rig| {
        rig.events().iter().rev().find_map(|event| match event {
            AppEvent::Volume { percent, .. } => Some(*percent),
            _ => None,
        })
    };
    let mut rig = Rig::on(Rig::new("").keys("m").disk.clone(), "", 2);
    assert_eq!(percent(&mut rig), Some(0));
    assert_eq!(
        percent(rig.choose("Settings").keys("[Volume] right")),
        Some(60)
    );
    assert_eq!(percent(&mut Rig::on(rig.disk, "", 3)), Some(60));
}

#[test]
fn practice_takes_changed_handling_at_once_and_keeps_it_through_undo_and_a_reload() {
    let mut rig = Rig::playing(Mode::Practice, "");
    rig.keys("space esc [Settings] enter [Slide step (ARR)] left left");
    assert!(!says(&mut rig, "next game"));
    rig.back_to("Resume").choose("Resume");
    for keys in ["", "space u", "u"] {
        assert_eq!(
            column(rig.keys(keys).keys("+left 11 -left").game()),
            0,
            "{keys}"
        );
    }
    let save = rig.quit().text("save-practice.replay").to_owned();
    assert_eq!(
        state(&Replay::parse(save.as_bytes()).unwrap().play()),
        state(rig.game())
    );
}

#[test]
fn speed_and_faults_show_where_people_train() {
    for (mode, flags, is_shown) in [
        (Mode::Sprint, "", true),
        (Mode::Practice, "", true),
        (Mode::Marathon, "", false),
        (Mode::Marathon, "feedback=on", true),
        (Mode::Sprint, "kiosk=on", false),
    ] {
        assert_eq!(
            says(&mut Rig::playing(mode, flags), "FAULTS"),
            is_shown,
            "{mode} {flags}"
        );
    }
}

#[test]
fn a_save_that_is_there_is_offered_whatever_happened_in_it() {
    let save = b"tetraframe replay 1\nmode marathon\nplay 9".to_vec();
    assert!(says(
        &mut Rig::on(Disk::from([("save-marathon.replay".into(), save)]), "", 1),
        "Continue"
    ));
}

const PHONE: (usize, usize) = (780, 1688);

#[test]
fn a_finger_reads_what_each_game_is_before_it_chooses() {
    let mut phone = Finger::new(Rig::new("touch=on"), PHONE);
    phone.tap("Modern games");
    for words in ["Clear 150 lines", "Nothing falls", "Where Marathon"] {
        assert!(phone.sees(words), "{words}");
    }
}

#[test]
fn back_is_in_one_place_whatever_stands_beside_it() {
    let mut phone = Finger::new(Rig::new("touch=on"), PHONE);
    let beside_reset = phone.tap("Settings").find("back");
    assert!(phone.sees("reset"));
    phone.wait(30).tap("Handling").wait(30).tap("back");
    assert!(!phone.sees("reset"));
    assert_eq!(phone.find("back"), beside_reset);
}

#[test]
fn help_names_the_thumb_buttons_once_they_are_on() {
    let mut phone = Finger::new(Rig::new("touch-buttons=on"), PHONE);
    assert!(says(&mut phone.tap("Help").rig, "Half turn ↕"));
    assert!(says(&mut phone.wait(30).tap("gestures").rig, "Flick down"));
}

#[test]
fn a_new_game_warns_of_the_save_that_it_will_end_and_signs_that_one() {
    for (flags, initials) in [("", "JOE"), ("initials=off", "---")] {
        let mut disk = Disk::default();
        let choices = b"tetraframe choices 1\ninitials JOE";
        disk.insert("choices.txt".into(), choices.to_vec());
        let mut rig = Rig::on(disk, flags, 1);
        rig.start(Mode::Marathon);
        assert!(!says(&mut rig, "your saved game"));
        rig.keys("space esc").choose("Main menu");
        assert!(says(&mut rig, "Continue Marathon"));
        assert!(says(rig.choose("Play Marathon"), "your saved game"));
        assert!(!says(rig.wait_for_play().keys("space"), "your saved game"));
        assert_eq!(rig.keys("esc").scores(INITIALS), [initials]);
    }
}

#[test]
fn a_saved_race_is_told_in_lines() {
    let mut rig = Rig::playing(Mode::Sprint, "");
    assert!(says(
        rig.keys("space esc").choose("Main menu"),
        "40 lines to go"
    ));
}

#[test]
fn right_opens_a_row_that_leads_on() {
    let mut rig = Rig::new("");
    assert!(says(rig.select("Modern games").keys("right"), "Ultra"));
}

#[test]
fn versus_stands_once_on_the_title_after_a_match() {
    let mut rig = Rig::holding("choices.txt", b"tetraframe choices 1\nplayed versus");
    assert_eq!(rig.selected().unwrap(), "Versus");
    assert!(!says(&mut rig, "Play Versus"));
}

#[test]
fn a_longer_name_gives_its_first_three_letters() {
    let mut rig = Rig::new("");
    rig.score(1).wait_for_results().keys("m a r y enter");
    assert_eq!(rig.scores(INITIALS), ["MAR"]);
}

#[test]
fn the_wait_for_a_key_counts_down() {
    let mut rig = Rig::new("");
    rig.choose("Settings").choose("Move left");
    assert!(says(&mut rig, "press a key (5)"));
    assert!(says(rig.wait(200), "press a key (2)"));
}

#[test]
fn a_cabinet_keeps_its_hints_and_lets_a_lone_player_leave_the_join_screen() {
    let mut rig = Rig::playing(Mode::Marathon, "kiosk=on");
    assert!(says(rig.keys("left right"), "move"));
    let mut rig = Rig::new("kiosk=on; sticks=2");
    assert!(says(rig.keys("start start2 leftctrl"), "READY"));
    assert!(says(rig.keys("leftalt"), "Marathon"));
}

#[test]
fn a_click_on_the_board_turns_right_wherever_the_board_stands() {
    for (mode, size) in [(Mode::Marathon, WINDOW), (Mode::Versus, (960, 480))] {
        let mut by_key = Rig::playing(mode, "seed=1; bot=1");
        let mut mouse = Finger::new(Rig::playing(mode, "seed=1; bot=1"), size);
        let texts = mouse.texts();
        let first = |words| texts.iter().find(|it| it.1 == words).unwrap().0;
        let x = (first("HOLD")[2] + first("NEXT")[0]) / 2;
        mouse.tap_at((x, 240));
        let waited = mouse.rig.ticks() - by_key.keys("up").ticks();
        by_key.wait(waited as u32);
        assert_eq!(state(mouse.rig.game()), state(by_key.game()), "{mode}");
    }
}
