//! The rules of the three original modes, as ASCII boards.

use crate::support::{play, row, rows};
use tetraframe::{Button, Event, Game, Mode, Piece, Setup, Status};

#[test]
fn classic_turns_a_square_matrix_with_no_kicks() {
    for (input, board) in [
        ("", "l... l... ll.. ...."),
        ("cw", "lll. l... .... ...."),
        ("cw cw", ".ll. ..l. ..l. ...."),
        ("ccw", ".... ..l. lll. ...."),
        ("cw cw left", "ll.. .l.. .l.. ...."),
        ("cw cw left cw", "ll.. .l.. .l.. ...."),
        ("right right right down down", ".... ..l. ..l. ..ll"),
    ] {
        assert_eq!(
            rows(&play("classic; size 4x4; pieces L", input)),
            board,
            "{input}"
        );
    }
}

#[test]
fn matrix_and_table_turn_a_t_differently() {
    assert_eq!(
        rows(&play("matrix; size 6x4; pieces T", "down cw")),
        "...... ...t.. ..tt.. ...t.."
    );
    assert_eq!(
        rows(&play("table; size 6x4; pieces T", "down cw")),
        "...t.. ..tt.. ...t.. ......"
    );
}

#[test]
fn full_rows_go_together_even_when_apart() {
    let game = play(
        "classic; size 4x8; pieces IO; row .XXX; row .X.X; row .XXX; row .XX.",
        "drop",
    );
    assert_eq!(rows(&game), "oo.. oo.. .... .... .... .... IX.X IXX.");
    assert_eq!((game.stats().score(), game.stats().lines()), (2, 2));
}

#[test]
fn down_locks_in_matrix_and_table_but_not_in_classic() {
    for (mode, locked) in [("classic", 0), ("matrix", 1), ("table", 1)] {
        assert_eq!(
            play(&format!("{mode}; size 4x4; pieces OO"), "down down down")
                .stats()
                .pieces(),
            locked
        );
    }
}

#[test]
fn the_heartbeat_follows_the_interval_and_nothing_restarts_it() {
    let header = "classic; interval 500; pieces OO";
    assert_eq!(
        ["29", "30", "20 drop 9", "20 drop 10"].map(|input| row(&play(header, input))),
        [1, 2, 1, 2]
    );
}

#[test]
fn a_piece_with_no_room_ends_the_game_unseen_and_for_good() {
    let mut game = play("classic; size 4x4; pieces OOT", "drop drop");
    assert_eq!(
        (game.status(), rows(&game).as_str()),
        (Status::Over, "OO.. OO.. OO.. OO..")
    );
    game.press(Button::Right);
    game.tick();
    assert_eq!((game.events(), game.stats().ticks()), (&[][..], 0));
}

#[test]
fn the_driver_is_told_of_each_change_and_of_nothing_else() {
    let mut game = play("classic; interval 17; pieces LTO", "");
    let mut press = |button| {
        game.press(button);
        game.events().to_vec()
    };
    assert_eq!(
        [
            Button::Left,
            Button::Hold,
            Button::Cw,
            Button::Cw,
            Button::Down
        ]
        .map(&mut press),
        [
            vec![],
            vec![],
            vec![Event::Turned],
            vec![],
            vec![Event::Moved]
        ]
    );
    assert!(
        matches!(press(Button::Drop)[..], [Event::Locked(lock), Event::Appeared] if lock.piece() == Piece::L)
    );
    game.tick();
    assert_eq!(
        (game.events(), game.next()),
        (&[Event::Moved][..], &[Piece::O][..])
    );
}

#[test]
fn a_value_out_of_range_is_refused_and_an_unused_one_ignored() {
    let refusal = |setup: Setup| Game::new(&setup).err().map(|fault| fault.to_string());
    let classic = || Setup::new(Mode::Classic);
    assert_eq!(
        refusal(classic().size(33, 20)).unwrap(),
        "size must be 4x4 to 32x40, not 33x20"
    );
    assert_eq!(
        refusal(classic().interval(16)).unwrap(),
        "interval must be 17 to 60000 ms, not 16"
    );
    assert_eq!(
        refusal(Setup::new(Mode::Retro).level(20)).unwrap(),
        "level must be 0 to 19 in retro, not 20"
    );
    for setup in [
        classic().das(u32::MAX),
        classic().arr(1001),
        classic().soft_drop(1001),
        classic().goal(10_000),
        classic().size(usize::MAX, 0),
    ] {
        assert!(refusal(setup).is_some());
    }
    assert_eq!(
        Game::new(&classic().level(0).goal(1))
            .unwrap()
            .stats()
            .level(),
        1
    );
}
