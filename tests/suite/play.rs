//! The loop and the life of a game, through the app.

use crate::support::{Rig, TICK, column, play, state};
use std::time::Duration;
use tetraframe::{Key, Mode, Picture, Status, Style};

#[test]
fn the_same_input_gives_the_same_game_at_30_60_and_144_hz() {
    let games = [30, 60, 144].map(|hz| {
        let mut rig = Rig::new("seed=5; level=8");
        rig.app.play(Mode::Marathon);
        for frame in 1..=20 * hz {
            rig.app.advance(Duration::from_secs(1) / hz);
            if frame % (hz / 6) == 0 {
                rig.keys(
                    [
                        "+left",
                        "up",
                        "-left",
                        "+right",
                        "+down",
                        "-right -down",
                        "space",
                    ][(frame / (hz / 6)) as usize % 7],
                );
            }
        }
        assert!(rig.game().stats().pieces() > 8);
        state(rig.game())
    });
    assert!(games.iter().all(|game| *game == games[0]));
}

#[test]
fn a_stall_catches_up_a_few_ticks_at_most() {
    let mut rig = Rig::playing(Mode::Classic, "");
    rig.app.advance(Duration::MAX);
    rig.app.advance(Duration::ZERO);
    assert_eq!(rig.ticks(), 6);
}

#[test]
fn keys_are_read_fast_only_while_someone_is_at_them() {
    let mut rig = Rig::playing(Mode::Classic, "");
    assert!(rig.keys("left 60").app.sleep_time() < Duration::from_millis(2));
    let sleep = rig.wait(240).app.sleep_time();
    rig.app.advance(sleep);
    assert!(sleep > TICK / 2 && rig.ticks() == 301);
}

#[test]
fn an_untouched_classic_game_needs_one_draw_a_second() {
    let mut rig = Rig::playing(Mode::Classic, "");
    rig.picture();
    let draws = (0..600)
        .filter(|_| rig.wait(1).app.changed() && !rig.picture().pixels().is_empty())
        .count();
    assert_eq!(draws, 10);
}

#[test]
fn the_title_starts_classic_and_leads_to_every_other_game() {
    for (keys, mode, level) in [
        ("", Mode::Classic, 1),
        ("[Matrix]", Mode::Matrix, 1),
        ("[Table]", Mode::Table, 1),
        ("[Start level] right right", Mode::Marathon, 3),
        ("[Sprint]", Mode::Sprint, 1),
        ("[Retro] left", Mode::Retro, 0),
    ] {
        let mut rig = Rig::new("");
        rig.keys(keys).keys("enter");
        assert_eq!(
            (rig.game().mode(), rig.game().stats().level()),
            (mode, level)
        );
    }
}

#[test]
fn the_original_modes_show_the_exact_board_and_nothing_else_on_it() {
    let mut rig = Rig::playing(Mode::Classic, "");
    let picture = rig.keys("right space 1").picture();
    assert_eq!((picture.size().0, picture.size().1), (520, 480));
    assert!(
        picture
            .find(&Picture::of_board(rig.game(), &Style::default()))
            .is_some()
    );
}

#[test]
fn effects_and_the_ghost_can_be_turned_off() {
    for (flags, wait, plain) in [
        ("effects=off; ghost=off", 1, true),
        ("effects=off", 1, false),
        ("ghost=off", 13, false),
        ("ghost=off", 14, true),
    ] {
        let mut rig = Rig::playing(Mode::Marathon, flags);
        // Moved down, so that no part of the next piece is above the board.
        let picture = rig.keys("space down").wait(wait).picture();
        assert_eq!(
            picture
                .find(&Picture::of_board(rig.game(), &Style::default()))
                .is_some(),
            plain,
            "{flags}"
        );
    }
}

#[test]
fn pausing_stops_time_ignores_play_keys_and_hides_the_board() {
    for pause in ["p", "esc"] {
        let mut rig = Rig::playing(Mode::Classic, "");
        let before = state(rig.keys("space 30").game());
        let picture = rig.keys(pause).keys("right space z 200").picture();
        assert_eq!(state(rig.game()), before);
        let mut other = Rig::on(Default::default(), "", 2);
        assert!(
            other
                .start(Mode::Classic)
                .keys("right right space 30 p")
                .picture()
                == picture
        );
        assert_eq!(rig.keys(pause).wait(1).ticks(), 31);
    }
}

#[test]
fn the_pause_screen_resumes_restarts_ends_and_quits() {
    let after = |row| {
        let mut rig = Rig::playing(Mode::Classic, "");
        rig.keys("right 30 p").choose(row).wait(1);
        (
            rig.ticks(),
            rig.disk.contains_key("last.replay"),
            rig.app.has_quit(),
        )
    };
    assert_eq!(
        ["Resume", "Restart", "End game", "Quit"].map(after),
        [
            (31, false, false),
            (1, true, false),
            (30, true, false),
            (30, false, true)
        ]
    );
}

#[test]
fn losing_focus_releases_all_keys_and_pauses() {
    let mut rig = Rig::playing(Mode::Classic, "");
    rig.keys("+right 2").app.focus_lost();
    assert_eq!(rig.wait(30).ticks(), 2);
    assert_eq!(column(rig.keys("enter 30").game()), 1);
}

#[test]
fn mashing_does_not_skip_the_result_and_one_key_plays_again() {
    let mut rig = Rig::playing(Mode::Classic, "");
    rig.top_out().keys(&"enter space esc r up 10 ".repeat(7));
    assert_eq!(rig.game().status(), Status::Over);
    assert_eq!(rig.keys("5 enter").game().status(), Status::Playing);
}

#[test]
fn the_countdown_is_outside_game_time_and_comes_again_after_a_pause() {
    let mut rig = Rig::new("");
    rig.app.play(Mode::Ultra);
    assert_eq!(
        (rig.keys("space 90").ticks(), rig.game().stats().pieces()),
        (0, 0)
    );
    assert_eq!([rig.keys("7 p p 90").ticks(), rig.wait(1).ticks()], [7, 8]);
}

#[test]
fn a_direction_held_through_the_countdown_is_already_charged() {
    let start = column(&play("sprint; size 32x20; seed 1", ""));
    for (arr, moved) in [
        (33, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]),
        (0, [1, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15]),
    ] {
        let mut rig = Rig::new(&format!("size=32x20; seed=1; arr={arr}"));
        rig.app.play(Mode::Sprint);
        rig.keys("+right 89");
        assert_eq!(moved.map(|_| column(rig.wait(1).game()) - start), moved);
        assert_eq!(column(rig.keys("-right 20 p").game()) - start, moved[12]);
        assert_eq!(
            state(&rig.stored_game("save-sprint.replay")),
            state(rig.game())
        );
        let save = rig.text("save-sprint.replay");
        assert!(
            save.starts_with("tetraframe replay 2\n")
                && save.ends_with("play\n++right 12 -right 20\n"),
            "{save}"
        );
    }
}

#[test]
fn two_keys_on_one_button_act_as_one() {
    let mut rig = Rig::playing(Mode::Classic, "key-right=right d; size=32x20");
    assert_eq!(
        ["+right 5 +d", "-right 5", "-d 20"].map(|keys| column(rig.keys(keys).game())),
        [1, 2, 2]
    );
}

#[test]
fn every_button_has_a_key_that_is_not_a_letter() {
    let states = ["x 1 z z 1 c", "up 1 ctrl ctrl 1 shift"].map(|keys| {
        Rig::playing(Mode::Marathon, "")
            .keys(keys)
            .keys("p")
            .text("save-marathon.replay")
            .to_owned()
    });
    assert!(states[0] == states[1] && states[0].ends_with("play\ncw 1 ccw ccw 1 hold\n"));
}

#[test]
fn a_capital_letter_is_the_same_key_and_a_stray_release_is_nothing() {
    let mut rig = Rig::playing(Mode::Marathon, "");
    rig.app.key_up(Key::Left);
    rig.app.key_down(Key::Char('C'));
    assert!(
        rig.keys("p")
            .text("save-marathon.replay")
            .ends_with("play\nhold\n")
    );
}

#[test]
fn the_restart_key_works_in_every_solo_mode_and_asks_twice_where_a_long_game_would_end() {
    for &mode in Mode::ALL {
        let restarts = |ticks, keys| {
            let mut rig = Rig::playing(mode, "bot=1");
            // In practice, time runs only while keys are pressed.
            rig.keys(&"left right 100 ".repeat(ticks as usize / 100));
            rig.keys(keys).ticks() < ticks as u64
        };
        let is_solo = mode != Mode::Versus;
        let is_race = matches!(mode, Mode::Sprint | Mode::Ultra | Mode::Dig);
        assert_eq!(
            [restarts(100, "r"), restarts(100, "f5")],
            [is_solo; 2],
            "{mode}"
        );
        assert_eq!(restarts(1200, "r"), is_race, "{mode}");
        assert_eq!(restarts(1200, "r 30 r"), is_solo, "{mode}");
        assert_eq!(restarts(1200, "r 120 r"), is_race, "{mode}");
    }
    let told = Rig::playing(Mode::Marathon, "").keys("1200 r").texts();
    assert!(told.contains(&"R again starts a new game".into()));
}

#[test]
fn pulling_out_a_pad_releases_its_keys_and_pauses() {
    let mut rig = Rig::playing(Mode::Classic, "");
    rig.app.pad_connected(1);
    rig.app.device_key_down(1, Key::Right);
    rig.wait(2).app.pad_disconnected(1);
    assert_eq!(rig.wait(30).ticks(), 2);
    assert_eq!(column(rig.keys("enter 30").game()), 1);
}

#[test]
fn a_first_window_grows_on_a_4k_screen_unless_a_cell_is_set() {
    let size = |flags, height| Rig::new(flags).app.preferred_size_on(height);
    assert_eq!(
        [size("", 1440), size("", 2160), size("cell=20", 2160)],
        [(520, 480), (1040, 960), (520, 480)]
    );
}
