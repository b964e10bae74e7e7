//! Handling that changes in the middle of a practice game.

use crate::support::{Rig, column, data, play, replay, row, rows, state};
use tetraframe::Replay;

#[test]
fn each_word_acts_as_its_line_would_have() {
    for (header, word, input) in [
        ("", "das:50", "+left 5"),
        ("", "arr:0", "+left 10"),
        ("", "soft-drop:0", "+down 1"),
        ("", "das-cut:500", "+left 10 drop 5"),
        ("", "soft-drop-carry:off", "+down drop 9"),
        (
            "soft-drop 0; arr 0; row XX.XXXXXXX; row XX.XXXXXXX; pieces I",
            "soft-drop-first:on",
            "cw +down +left 10",
        ),
        ("pieces TT", "irs:on", "+cw drop"),
        ("", "ihs:on", "+hold drop"),
    ] {
        let header = format!("practice; {header}");
        let changed = state(&play(&header, &format!("{word} {input}")));
        let with_line = format!("{header}; {}", word.replace(':', " "));
        assert_eq!(changed, state(&play(&with_line, input)), "{word}");
        assert_ne!(changed, state(&play(&header, input)), "{word}");
    }
}

#[test]
fn a_held_key_starts_its_wait_again() {
    let game = |input| play("practice; pieces T; das 1000; soft-drop 1000", input);
    let columns = ["+left 50 das:50 2", "+left 50 das:50 3"].map(|input| column(&game(input)));
    assert_eq!(columns, [2, 1]);

    let before = row(&game("+down 50"));
    let after = ["+down 50 soft-drop:33 1", "+down 50 soft-drop:33 2"].map(|it| row(&game(it)));
    assert_eq!(after, [before, before + 1]);
}

#[test]
fn a_change_is_written_as_version_3_however_it_was_typed() {
    let text = replay("practice", "DAS:100ms 5 Soft_Drop_Carry:No").to_string();
    assert!(text.starts_with("tetraframe replay 3\n"), "{text}");
    assert!(text.contains("\ndas 167\n"), "{text}");
    assert!(
        text.ends_with("\ndas:100 5 soft-drop-carry:off\n"),
        "{text}"
    );
}

#[test]
fn a_change_that_cannot_be_made_is_refused_with_its_cause() {
    for (mode, input, cause) in [
        ("sprint", "das:100", "das belongs above the play line"),
        ("practice", "seed:7", "seed belongs above the play line"),
        ("practice", "das:5", "das must be 17 to 1000 ms, not '5'"),
        ("practice", "irs:up", "irs must be on or off, not 'up'"),
        ("practice", "das 100", "after the play line, write das:"),
        ("practice", "das: 100", "after the play line, write das:"),
        ("practice", "dass:100", "unknown input 'dass:100'"),
    ] {
        let text = format!("tetraframe replay 3\nmode {mode}\nplay {input}");
        let fault = Replay::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(fault.starts_with(&format!("line 3: {cause}")), "{fault}");
    }
}

#[test]
fn a_save_of_version_3_opens_whole() {
    let file = std::fs::read_to_string(data("fixtures/v3/save-practice.replay")).unwrap();
    assert_eq!(Replay::parse(file.as_bytes()).unwrap().to_string(), file);

    let mut rig = Rig::holding("save-practice.replay", file.as_bytes());
    assert!(rig.warnings.is_empty() && rig.text("save-practice.replay") == file);
    let game = rig.keys("enter").game();
    assert_eq!((game.stats().pieces(), game.stats().ticks()), (3, 42));
    assert!(
        rows(game).ends_with("....L...T. ....L...TT IIIILL..T."),
        "{}",
        rows(game)
    );
}
