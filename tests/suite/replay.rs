//! The replay format.

use crate::support::{Rig, replay, row, state};
use tetraframe::{Mode, Replay};

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let many_rows = format!("mode classic\nsize 4x4{}", "\nrow X...".repeat(5));
    for (body, start) in [
        ("size 4x4", "line 2: no mode line"),
        (
            "mode chess",
            "line 2: unknown mode 'chess'; the modes are classic",
        ),
        (
            "mode retro\n\nlevel 20",
            "line 4: level must be 0 to 19 in retro",
        ),
        (
            "level 0\nmode marathon",
            "line 2: level must be 1 to 20 in marathon",
        ),
        (
            "mode ultra\nseed 1\nSEED 1",
            "line 4: SEED was already given on line 3",
        ),
        (
            "mode ultra\nseed -1",
            "line 3: seed must be 0 to 18446744073709551615",
        ),
        ("mode ultra\nghost off", "line 3: unknown line 'ghost'"),
        (
            "mode ultra\npieces TIQ",
            "line 3: pieces are I O L J S Z T, not 'Q'",
        ),
        ("mode ultra\nrow XXXX\nsize 4x4", "line 3: the row is full"),
        (
            "mode ultra\nrow X.",
            "line 3: the row is 2 wide, but the board is 10",
        ),
        (&many_rows, "line 8: too many rows"),
        (
            "mode ultra\nplay\n9000\n4294967296",
            "line 5: a wait is at most 4294967295 ticks",
        ),
        ("mode ultra\nplay +5", "line 3: unknown input '+5'"),
        (
            "mode ultra\nplay \u{1b}[2J",
            "line 3: unknown input '\\u{1b}[2J'",
        ),
    ] {
        let fault = Replay::parse(format!("tetraframe replay 1\n{body}").as_bytes())
            .unwrap_err()
            .to_string();
        assert!(fault.starts_with(start), "{fault}");
    }
    let too_big = vec![b' '; (16 << 20) + 1];
    for (bytes, start) in [
        (&b""[..], "line 1: not a replay"),
        (
            b"# new\ntetraframe replay 4",
            "line 2: unknown replay version '4'",
        ),
        (b"#\n\xff", "line 2: the file is not UTF-8"),
        (&too_big, "the file is over 16 MiB"),
    ] {
        assert!(
            Replay::parse(bytes)
                .unwrap_err()
                .to_string()
                .starts_with(start),
            "{start}"
        );
    }
}

#[test]
fn case_spaces_comments_line_endings_and_a_byte_order_mark_do_not_matter() {
    let clean = replay(
        "sprint; size 6x8; soft-drop 0; pieces TIO; row XS....",
        "left +down 3 -down",
    );
    let typed = "\u{feff}# mine\n\n TETRAFRAME  Replay\t1 # one\nSize 6 X 8\nMode Sprint\npieces t i\npieces o\nrow xs....\nSoft-Drop 0\nPLAY\nLEFT  +Down 0 3#wait\n-down";
    for ending in ["\n", "\r\n", "\r"] {
        assert_eq!(
            Replay::parse(typed.replace('\n', ending).as_bytes()),
            Ok(clean.clone())
        );
    }
}

#[test]
fn playing_to_a_tick_takes_the_buttons_before_the_next() {
    let replay = replay("classic; pieces O", "down 2 down down 1 down");
    assert_eq!(
        [0, 1, 2, 3, 99].map(|tick| row(&replay.play_to(tick))),
        [2, 2, 4, 5, 5]
    );
}

#[test]
fn input_after_the_end_is_ignored() {
    assert_eq!(
        state(&replay("ultra", &"4294967295 drop ".repeat(1000)).play()),
        state(&replay("ultra", "8000").play())
    );
}

#[test]
fn a_recording_holds_every_setting_in_force_and_no_paused_time() {
    let mut rig = Rig::playing(Mode::Classic, "seed=42; level=5; das=100");
    rig.keys("right 30 +down 2 p 500 left -down p 5 space")
        .end_game();
    let expected = "tetraframe replay 1\nmode classic\nsize 12x20\ninterval 1000\ndas 100\narr 33\nsoft-drop 33\nseed 42\npieces JLZ\nplay\nright 30 +down 2 -down 5 drop\n";
    assert_eq!(rig.text("last.replay"), expected);
}

#[test]
fn a_game_that_is_still_playing_after_30_days_is_refused() {
    const LIMIT_TICKS: u64 = 30 * 24 * 60 * 60 * 60;
    let header = format!(
        "matrix; size 4x40; interval 60000; pieces {}",
        "I".repeat(10_000)
    );
    assert_eq!(
        replay(&header, &LIMIT_TICKS.to_string())
            .play()
            .stats()
            .ticks(),
        LIMIT_TICKS
    );
    let text = format!(
        "tetraframe replay 1\nmode {}\nplay\n4294967295",
        header.replace(';', "\n")
    );
    let fault = Replay::parse(text.as_bytes()).unwrap_err().to_string();
    assert!(
        fault.starts_with("line 7: the game is still playing after 30 days"),
        "{fault}"
    );
}

#[test]
fn a_charged_press_repeats_after_arr_but_in_retro_is_a_plain_one() {
    for (mode, charged, same) in [
        ("sprint", "++left 4", "left 2 left 2 left"),
        ("classic", "++right 3", "right 2 right 1"),
        ("sprint", "+left ++left 4", "left 4"),
        ("retro", "++left 20", "+left 20"),
    ] {
        assert_eq!(
            replay(mode, charged).play().to_string(),
            replay(mode, same).play().to_string()
        );
    }
    for word in ["++drop", "--left", "+++left"] {
        let text = format!("tetraframe replay 2\nmode sprint\nplay {word}");
        assert!(Replay::parse(text.as_bytes()).is_err());
    }
}
