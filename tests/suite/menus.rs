//! What the menus offer, remember and advertise.

use crate::scores::{INITIALS, SCORE};
use crate::screens::continued;
use crate::support::{Disk, Rig, column};
use tetraframe::{Key, Mode, Picture};

const HIGHLIGHT: u32 = 0x1f2937;

fn header(rig: &mut Rig) -> String {
    let text = rig.keys("until-play down").end_game().text("last.replay");
    let lines = text.lines().filter(|line| {
        ["mode", "level", "goal"]
            .iter()
            .any(|name| line.starts_with(name))
    });
    lines.collect::<Vec<_>>().join(", ")
}

#[test]
fn goal_and_level_are_chosen_on_the_title() {
    for (flags, keys, expected) in [
        (
            "",
            "[Start level] right",
            "mode marathon, level 2, goal 150",
        ),
        ("", "[Marathon] right", "mode marathon, level 1, goal 0"),
        ("", "[Sprint] left", "mode sprint, goal 20"),
        ("", "[Sprint] right", "mode sprint, goal 100"),
        ("goal=50", "[Sprint] right left", "mode sprint, goal 50"),
    ] {
        assert_eq!(header(Rig::new(flags).keys(keys).keys("enter")), expected);
    }
    // An operator's goal stands.
    let mut kiosk = Rig::new("kiosk=on; goal=7; time-limit=1");
    let text = kiosk
        .keys("enter [Sprint] right enter until-results")
        .text("last.replay");
    assert!(text.contains("mode sprint\n") && text.contains("goal 7\n"));
}

#[test]
fn the_next_run_opens_on_the_last_game_with_its_choices_and_initials() {
    let mut first = Rig::new("");
    first.keys("[Marathon] right [Start level] right right enter until-play space esc [End game] enter until-results z o e enter");
    let mut second = Rig::on(first.disk.clone(), "", 2);
    assert_eq!(
        header(second.keys("enter")),
        "mode marathon, level 3, goal 0"
    );
    assert_eq!(second.scores(INITIALS), ["ZOE", "ZOE"]);
    // A flag wins over what is remembered.
    let mut third = Rig::on(first.disk.clone(), "level=5", 3);
    assert_eq!(
        header(third.keys("enter")),
        "mode marathon, level 5, goal 0"
    );
}

#[test]
fn remembered_choices_keep_the_lines_that_they_do_not_know() {
    let file = b"tetraframe choices 1\nplayed zen\nlevel marathon 0\nlevel retro 20\ninitials ---";
    let mut rig = Rig::holding("choices.txt", file);
    assert_eq!(
        header(rig.choose("Marathon")),
        "mode marathon, level 1, goal 150"
    );
    assert!(rig.warnings.is_empty() && rig.text("choices.txt").contains("\nplayed zen\n"));
}

#[test]
fn restart_keeps_the_level_and_goal_of_a_continued_game() {
    let mut rig = continued("marathon; level 3; goal 60", "drop", "");
    assert_eq!(
        header(rig.keys("esc [Restart] enter")),
        "mode marathon, level 3, goal 60"
    );
}

#[test]
fn high_scores_open_on_the_game_last_played() {
    let mut rig = continued(
        "sprint; size 4x20; goal 1; pieces I",
        "9",
        "size=4x20; goal=1",
    );
    rig.keys("until-play space until-results esc [High scores] enter enter");
    assert_eq!(rig.game().mode(), Mode::Sprint);
}

#[test]
fn at_the_initials_r_is_a_letter_and_f5_retries_with_the_last_ones() {
    let mut first = continued("sprint; size 4x20; goal 1; pieces I", "9", "");
    first.keys("until-play space until-initials r o b enter");
    first.disk.insert(
        "save.replay".into(),
        b"tetraframe replay 1\nmode sprint\nsize 4x20\ngoal 1\npieces I\nplay 5".into(),
    );
    let mut second = Rig::on(first.disk, "", 2);
    assert_eq!(
        second
            .keys("enter enter until-play space until-results f5")
            .ticks(),
        0
    );
    assert_eq!(second.scores(INITIALS), ["ROB", "ROB"]);
}

#[test]
fn the_pause_screen_leads_to_the_settings_and_the_main_menu_and_the_game_waits() {
    let mut rig = Rig::playing(Mode::Marathon, "");
    rig.keys("space esc [Settings] enter [Slide wait (DAS)] right esc esc esc until-play esc");
    assert!(
        rig.text("config") == "das = 183\n"
            && rig.text("save-marathon.replay").contains("\ndas 167\n")
    );
    assert!(rig.choose("Main menu").app.game().is_none() && rig.scores(SCORE).is_empty());
    assert_eq!(rig.keys("enter").game().stats().pieces(), 1);
    assert!(
        rig.keys("[Restart] enter until-play left esc")
            .text("save-marathon.replay")
            .contains("\ndas 183\n")
    );

    rig.keys("esc until-play space esc [Settings] enter").quit();
    assert_eq!(rig.stored_game("save-marathon.replay").stats().pieces(), 1);
}

#[test]
fn the_strip_slides_with_the_handling_just_set() {
    let ticks_to_rest = |keys| {
        let mut rig = Rig::new("");
        rig.choose("Settings").keys(keys).keys("[Try it] +right");
        let pictures: Vec<_> = (0..40).map(|_| rig.wait(1).picture()).collect();
        1 + pictures
            .iter()
            .position(|picture| *picture == pictures[39])
            .unwrap()
    };
    // Five columns are left after the press: the first after `das`, the rest after `arr` each.
    assert_eq!(ticks_to_rest(""), 10 + 4 * 2);
    assert_eq!(
        ticks_to_rest("[Slide wait (DAS)] left [Slide step (ARR)] left left"),
        9
    );
}

#[test]
fn one_press_binds_and_the_next_moves_on() {
    let mut rig = Rig::new("");
    rig.choose("Settings").choose("Drop").keys("up");
    assert_eq!(rig.selected().unwrap(), "Drop (hard drop)");
    assert_ne!(rig.keys("down").selected().unwrap(), "Drop (hard drop)");
    assert_eq!(rig.text("config"), "key-cw = x pad1\nkey-drop = up pad3\n");
    rig.keys("[Hold] right q");
    assert!(
        rig.text("config")
            .ends_with("key-hold = c left-shift q pad4\n")
    );
}

#[test]
fn a_turn_and_a_hold_held_through_the_countdown_act_on_the_first_piece() {
    let mut rig = Rig::new("");
    rig.app.play(Mode::Marathon);
    let save = rig
        .keys("+x +c +space until-play esc")
        .text("save-marathon.replay");
    assert!(save.contains("play\n+hold cw -hold"), "{save}");
}

#[test]
fn a_hint_goes_for_good_once_its_key_is_used() {
    let lit = |rig: &mut Rig| {
        rig.picture()
            .pixels()
            .iter()
            .filter(|&&pixel| pixel == 0x9099a8)
            .count()
    };
    let mut rig = Rig::playing(Mode::Classic, "seed=1");
    let fresh = lit(&mut rig);
    let used = lit(rig.keys("right left"));
    assert!(used < fresh && column(rig.game()) == 0);
    assert_eq!(
        lit(Rig::on(rig.disk, "seed=1", 2).start(Mode::Classic)),
        used
    );
}

#[test]
fn only_what_works_is_advertised() {
    let tips = |flags: &str| -> Vec<Picture> {
        let mut rig = Rig::new(&format!("kiosk=on; {flags}"));
        (0..7).map(|_| rig.wait(180).picture()).collect()
    };
    assert!(tips("button-4=none") != tips(""));
    assert!(tips("button-4=pad4") == tips(""));
    assert!(tips("modes=classic; button-4=none") == tips("modes=classic"));

    let help = |flags, has_pad| {
        let mut rig = Rig::new(flags);
        rig.choose("Help");
        if has_pad {
            rig.app.device_key_down(1, Key::Pad(9));
        }
        rig.picture()
    };
    assert!(
        help("", false) == help("key-drop=space", false)
            && help("", true) != help("key-drop=space", true)
    );

    // From the pause screen, with each row in turn under the cursor.
    let settings = |mode, flags| -> Vec<Picture> {
        let mut rig = Rig::playing(mode, flags);
        let rows = rig.keys("esc").choose("Settings").choose("Look").rows();
        rows.iter().map(|row| rig.select(row).picture()).collect()
    };
    assert!(settings(Mode::Classic, "ghost=off") == settings(Mode::Classic, ""));
    assert!(settings(Mode::Marathon, "ghost=off") != settings(Mode::Marathon, ""));
}

#[test]
fn the_attract_cycle_shows_only_tables_that_have_scores() {
    // A board has its net, and a table has none.
    let table_seconds = |disk: Disk| {
        let mut rig = Rig::on(disk, "kiosk=on; interval=600", 1);
        (0..64)
            .filter(|_| !rig.wait(60).picture().pixels().contains(&0x2a2a2a))
            .count()
    };
    let scores = |table| {
        Disk::from([(
            "scores.txt".into(),
            format!("tetraframe scores 1\n{table} 7 7 9 2026-12-25 ADA 516af232b9b198d6").into(),
        )])
    };
    assert_eq!(
        [Disk::new(), scores("marathon"), scores("classic")].map(table_seconds),
        [0, 16, 0]
    );
}

#[test]
fn a_notice_covers_nothing_on_the_results() {
    let results = |disk| {
        Rig::on(disk, "initials=off", 1)
            .score(3)
            .wait(300)
            .picture()
    };
    let plain = results(Disk::new());
    let noticed = results(Disk::from([("scores.txt".into(), b"?".into())]));
    let mut covered = plain
        .pixels()
        .iter()
        .zip(noticed.pixels())
        .filter(|(plain, noticed)| plain != noticed);
    assert!(covered.clone().any(|(_, &noticed)| noticed == HIGHLIGHT));
    assert!(covered.all(|(plain, _)| plain.to_be_bytes().iter().all(|&channel| channel < 0x40)));
}
