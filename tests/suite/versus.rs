//! Two players: the garbage between them, a match in the app, and its replay.

use crate::properties::pick;
use crate::support::{Finger, Rig, binary, column, play, state};
use fastrand::Rng;
use std::fs;
use tetraframe::{
    AppEvent, Button, Event, Game, Key, Match, Mode, Reason, Replay, Setup, Status, Summary,
};

/// A round on a narrow board, where random buttons clear rows. `players` seed each seat's buttons.
fn random_round(seed: u64, players: [u64; 2]) -> Match {
    let setups = players.map(|player| {
        let arr = if player % 2 == 0 { 0 } else { 33 };
        Setup::new(Mode::Versus).size(4, 30).seed(seed).arr(arr)
    });
    let mut round = Match::versus(&setups[0], &setups[1]).unwrap();
    let mut hands = players.map(Rng::with_seed);
    while !round.is_over() {
        for (seat, rng) in hands.iter_mut().enumerate() {
            for _ in 0..rng.u8(..3) {
                let button = pick(rng, Button::ALL);
                match rng.u8(..8) {
                    0..3 => round.press(seat, button),
                    _ => round.release(seat, button),
                }
            }
        }
        round.tick();
    }
    round
}

/// The rows of each attack that arrives in one side's lines of a replay.
fn arrivals(side: &str) -> impl Iterator<Item = u32> {
    let attacks = side
        .split_whitespace()
        .filter_map(|word| word.strip_prefix("garbage:"));
    attacks.map(|numbers| numbers.split(':').next().unwrap().parse::<u32>().unwrap())
}

#[test]
fn every_row_sent_is_received_each_side_replays_alone_and_no_seat_has_an_edge() {
    let (mut rows, mut wins) = (0, [0; 2]);
    for seed in 0..600 {
        let players = [3 * seed, 3 * seed + 1];
        let round = random_round(seed, players);
        let text = round.replay().to_string();
        let (first, second) = text.split_once("\nplayer 2").unwrap();
        let swapped = random_round(seed, [players[1], players[0]]);
        let whole = Replay::parse(text.as_bytes()).unwrap();
        let alone = [first.into(), format!("tetraframe replay 2{second}")];
        for (seat, side) in alone.iter().enumerate() {
            let (game, sent) = (round.game(seat), round.game(1 - seat).stats().sent());
            let received: u32 = arrivals(side).sum();
            // What is sent in the tick of a top-out has nobody to take it.
            match game.status() {
                Status::Won => assert_eq!(received, sent, "seed {seed}"),
                _ => assert!(
                    received <= sent && sent - received <= last_tick_attack(&whole, 1 - seat),
                    "seed {seed}"
                ),
            }
            rows += received;
            let replayed = Replay::parse(side.as_bytes()).unwrap().play();
            assert_eq!(state(&replayed), state(game), "seed {seed}");
            assert_eq!(replayed.incoming(), game.incoming(), "seed {seed}");
            assert_eq!(state(swapped.game(1 - seat)), state(game), "seed {seed}");
        }
        assert_eq!(state(&whole.rival().unwrap().play()), state(round.game(1)));
        assert_eq!(swapped.winner(), round.winner().map(|seat| 1 - seat));
        round.winner().inspect(|&seat| wins[seat] += 1);
    }
    assert!(
        rows > 300 && wins.iter().all(|&wins| wins > 200),
        "{rows} {wins:?}"
    );
}

/// What a seat sent after the last tick but one.
fn last_tick_attack(round: &Replay, seat: usize) -> u32 {
    let side = [round, round.rival().unwrap()][seat];
    let end = side.play();
    let before = side.play_to(end.stats().ticks().saturating_sub(2));
    end.stats().sent() - before.stats().sent()
}

#[test]
fn the_same_buttons_on_both_sides_are_a_draw() {
    let round = random_round(5, [9, 9]);
    assert_eq!(round.winner(), None);
    assert_eq!(
        [0, 1].map(|seat| round.game(seat).status()),
        [Status::Over; 2]
    );
}

#[test]
fn forty_rows_wait_at_most_and_only_in_versus() {
    let mut game = Game::new(&Setup::new(Mode::Versus)).unwrap();
    game.receive(3, 10);
    assert_eq!((game.incoming(), game.events()), (0, &[][..]));
    game.receive(30, 0);
    game.receive(u32::MAX, 9);
    assert_eq!(
        (game.incoming(), game.events()),
        (40, &[Event::Received(10)][..])
    );

    let marathon = Setup::new(Mode::Marathon);
    let mut game = Game::new(&marathon).unwrap();
    game.receive(3, 0);
    game.win();
    assert_eq!((game.incoming(), game.status()), (0, Status::Playing));
    assert!(Match::versus(&marathon, &marathon).is_err());
}

#[test]
fn a_wrong_word_of_a_match_is_refused_with_its_line_and_cause() {
    for (text, cause) in [
        (
            "mode versus\nplay garbage:0:1",
            "line 3: garbage:ROWS:HOLE takes 1 to 40",
        ),
        (
            "mode versus\nplay garbage:41:1",
            "line 3: garbage:ROWS:HOLE",
        ),
        ("mode versus\nplay garbage:4:10", "a column from 0 to 9"),
        ("mode versus\nplay garbage", "line 3: garbage:ROWS:HOLE"),
        ("mode sprint\nplay win", "line 3: 'win' needs mode versus"),
        (
            "mode sprint\nplayer 2\nmode versus",
            "line 3: player 2 needs mode versus",
        ),
        ("mode versus\nplay\nplayer 3", "line 4: only player 2"),
        ("mode versus\nplayer 2", "line 3: no mode line"),
        (
            "mode versus\nplayer 2\nmode versus\nplayer 2",
            "line 5: player 2 was already",
        ),
    ] {
        let fault = Replay::parse(format!("tetraframe replay 2\n{text}").as_bytes()).unwrap_err();
        assert!(fault.to_string().contains(cause), "{fault}");
    }
    assert_eq!(play("versus", "GARBAGE:2:3 Win").incoming(), 2);
}

/// The left column of each seat's piece.
fn columns(rig: &Rig) -> [i32; 2] {
    [column(rig.game()), column(rig.app.rival().unwrap())]
}

/// A match between the two halves of the keyboard, just started.
fn friends(flags: &str) -> Rig {
    let mut rig = Rig::new(flags);
    rig.app.play(Mode::Versus);
    rig.keys("right d until-play");
    rig
}

fn summaries(rig: &mut Rig) -> Vec<Summary> {
    let finished = |event| match event {
        AppEvent::Finished(summary) => Some(summary),
        _ => None,
    };
    rig.events().into_iter().filter_map(finished).collect()
}

/// Drops one seat's pieces with `key` until the round is judged.
fn lose_round(rig: &mut Rig, key: &str) {
    rig.keys(&format!("{key} ").repeat(40)).wait(1);
    assert_ne!(rig.game().status(), Status::Playing);
}

#[test]
fn each_half_of_the_keyboard_has_its_own_keys_and_handling() {
    let mut rig = friends("das=1000; p2-das=17; p2-arr=0; p1-left=j");
    let [start, _] = columns(&rig);
    assert_eq!(rig.game().next(), rig.app.rival().unwrap().next());
    assert_eq!(columns(rig.keys("j a right")), [start - 1, start + 1]);
    assert_eq!(columns(rig.keys("+j +left 5")), [start - 2, 0]);
    assert_eq!(columns(rig.keys("-left d")), [start - 1, 0]);
}

#[test]
fn a_match_is_won_in_two_rounds_keeps_its_last_and_is_played_again_on_one_key() {
    let mut rig = friends("");
    rig.events();
    for (key, winner) in [("enter", 0), ("space", 1), ("enter", 0)] {
        assert!(summaries(rig.wait_for_play()).is_empty());
        lose_round(&mut rig, key);
        let stored = Replay::parse(&rig.disk["last.replay"]).unwrap();
        let sides = [&stored, stored.rival().unwrap()];
        assert_eq!(sides[winner].play().status(), Status::Won);
        assert_eq!(sides[1 - winner].play().status(), Status::Over);
    }
    rig.wait_for_results();
    let [summary] = &summaries(&mut rig)[..] else {
        panic!()
    };
    assert_eq!(
        (summary.wins(), summary.reason()),
        (Some([2, 1]), Reason::Won)
    );
    assert_eq!(
        rig.disk.keys().collect::<Vec<_>>(),
        [
            "choices.txt",
            "history-2026-12.txt",
            "last.replay",
            "plays-2026.txt",
            "progress.txt"
        ]
    );

    rig.keys("enter until-play");
    let [start, _] = columns(&rig);
    assert_eq!(columns(rig.keys("a right")), [start - 1, start + 1]);
}

#[test]
fn the_viewer_plays_and_seeks_both_boards() {
    let round = random_round(1, [1, 2]);
    let replay = Replay::parse(round.replay().to_string().as_bytes()).unwrap();
    let mut rig = Rig::new("");
    rig.app.watch(replay.clone());
    for (keys, tick) in [("20", 20), ("end", u64::MAX), ("home 7", 7)] {
        rig.keys(keys);
        assert_eq!(state(rig.game()), state(&replay.play_to(tick)));
        assert_eq!(
            state(rig.app.rival().unwrap()),
            state(&replay.rival().unwrap().play_to(tick))
        );
    }
}

fn pad_tap(rig: &mut Rig, device: u32, key: Key) {
    rig.app.device_key_down(device, key);
    rig.app.device_key_up(device, key);
}

#[test]
fn two_pads_are_two_players_and_a_pad_that_is_put_back_gets_the_empty_seat() {
    let mut rig = Rig::new("");
    rig.app.play(Mode::Versus);
    pad_tap(&mut rig, 8, Key::Pad(1));
    pad_tap(&mut rig, 7, Key::PadStart);
    let [start, _] = columns(rig.wait_for_play());
    pad_tap(&mut rig, 7, Key::Left);
    pad_tap(&mut rig, 8, Key::Right);
    assert_eq!(columns(rig.keys("a right")), [start - 1, start + 1]);

    rig.app.pad_disconnected(7);
    rig.app.pad_connected(9);
    pad_tap(&mut rig, 9, Key::Pad(1));
    pad_tap(rig.wait_for_play(), 9, Key::Left);
    assert_eq!(columns(&rig), [start - 2, start + 1]);
}

#[test]
fn pause_lost_focus_and_a_pulled_pad_stop_both_sides() {
    let stops: [fn(&mut Rig); 3] = [
        |rig| _ = rig.keys("p"),
        |rig| rig.app.focus_lost(),
        |rig| rig.app.pad_disconnected(3),
    ];
    for stop in stops {
        for mut rig in [friends(""), Rig::playing(Mode::Versus, "bot=5")] {
            let both = |rig: &Rig| [state(rig.game()), state(rig.app.rival().unwrap())];
            stop(rig.wait(100));
            let before = both(&rig);
            assert_eq!(both(rig.wait(300)), before);
            assert_eq!(rig.keys("esc until-play 10").ticks(), 110);
            assert_eq!(rig.app.rival().unwrap().stats().ticks(), 110);
        }
    }
}

#[test]
fn the_game_is_the_same_whether_or_not_the_host_lets_the_bot_think_early() {
    let [eager, lazy] = [true, false].map(|thinks| {
        let mut rig = Rig::playing(Mode::Versus, "bot=5");
        for _ in 0..400 {
            if thinks {
                rig.app.think();
                rig.app.think();
            }
            rig.wait(1);
        }
        assert!(rig.app.rival().unwrap().stats().pieces() > 5);
        state(rig.app.rival().unwrap())
    });
    assert_eq!(eager, lazy);
}

#[test]
fn the_title_remembers_the_rival_and_a_named_mode_does_not_follow_it() {
    let mut rig = Rig::new("");
    rig.keys("[Versus] right enter 400");
    assert!(rig.app.rival().unwrap().stats().pieces() > 0);
    assert!(rig.quit().text("choices.txt").contains("level versus 2"));

    let mut rig = Rig::on(rig.disk, "", 1);
    rig.app.play(Mode::Versus);
    assert!(rig.wait(400).app.game().is_none());
    assert!(
        rig.keys("esc left left enter a up until-play")
            .app
            .rival()
            .is_some()
    );
}

/// A kiosk's match between its two sticks, begun by the second start button.
fn cabinet(flags: &str) -> Rig {
    let mut rig = Rig::new(&format!("kiosk=on; {flags}"));
    rig.keys("start2 ctrl a until-play");
    rig
}

#[test]
fn the_second_stick_of_an_encoder_needs_no_set_up() {
    let mut rig = cabinet("");
    let [start, _] = columns(&rig);
    assert_eq!(columns(rig.keys("left g")), [start - 1, start + 1]);
    assert_eq!(rig.keys("r").app.rival().unwrap().stats().pieces(), 1);
}

#[test]
fn the_start_buttons_join_too() {
    let mut rig = Rig::new("kiosk=on");
    let [start, _] = columns(rig.keys("start2 start2 start until-play"));
    assert_eq!(columns(rig.keys("left g")), [start - 1, start + 1]);
}

#[test]
fn a_game_alone_belongs_to_the_stick_that_started_it() {
    for (starts, own, other) in [("ctrl ctrl", "left", "d"), ("a a", "d", "left")] {
        let mut rig = Rig::new("kiosk=on; modes=marathon");
        let start = column(rig.keys(starts).wait_for_play().game());
        assert_eq!(column(rig.keys(other).game()), start);
        assert_eq!(column(rig.keys(own).game()), start - 1);
    }
}

#[test]
fn the_results_of_a_match_wait_for_the_keys_to_rest() {
    let mut rig = friends("rounds=1");
    lose_round(&mut rig, "space");
    rig.keys(&"enter 20 ".repeat(30));
    assert_eq!(rig.game().status(), Status::Over);
    assert_eq!(rig.keys("45 enter").game().status(), Status::Playing);
}

#[test]
fn the_pace_of_a_match_is_over_all_its_time() {
    let mut finger = Finger::new(cabinet("time-limit=10"), (520, 480));
    finger.rig.keys("space space space space space 800");
    assert!(finger.sees("0.50") && finger.sees("0:10  TIME UP"));
}

#[test]
fn the_start_button_of_a_second_joystick_starts_a_match() {
    let mut rig = Rig::new("kiosk=on");
    rig.app.pad_connected(1);
    rig.app.pad_connected(2);
    for (device, key) in [(2, Key::PadStart), (2, Key::Pad(1)), (1, Key::Pad(1))] {
        pad_tap(&mut rig, device, key);
    }
    let [start, _] = columns(rig.wait_for_play());
    pad_tap(&mut rig, 2, Key::Right);
    assert_eq!(columns(&rig), [start, start + 1]);
}

#[test]
fn a_cabinet_with_one_stick_offers_only_the_bot() {
    // One step left of the first bot is a friend, where there can be one.
    let is_against_the_bot = |flags: &str, first_keys: &str| {
        let mut rig = Rig::new(&format!("kiosk=on; modes=versus; {flags}"));
        rig.keys(first_keys).keys("left enter").app.game().is_some()
    };
    assert!(is_against_the_bot("", "enter"));
    assert!(is_against_the_bot("sticks=1", "start2 g d"));
    assert!(!is_against_the_bot("", "g"));
    assert!(!is_against_the_bot("sticks=2", "enter"));

    // Nobody takes the other seat.
    let mut rig = Rig::new("kiosk=on");
    assert!(
        rig.keys("start2 ctrl 1200")
            .app
            .rival()
            .unwrap()
            .stats()
            .pieces()
            > 0
    );
}

#[test]
fn the_bot_stands_in_for_a_player_who_has_gone_and_attract_returns_when_both_have() {
    let mut rig = cabinet("idle=30");
    let presses = |rig: &mut Rig| rig.app.rival().unwrap().stats().presses();
    assert_eq!(presses(rig.keys(&"left 100 right 100 ".repeat(4))), 0);
    assert!(presses(rig.keys("left 150 right 200")) > 0);

    let taken_back = presses(rig.keys("g"));
    assert_eq!(presses(rig.keys("left 300")), taken_back);
    assert!(rig.wait(1500).app.is_attracting());
}

#[test]
fn a_kiosks_time_limit_is_for_the_whole_match() {
    let mut rig = cabinet("time-limit=10");
    rig.wait(199);
    lose_round(&mut rig, "space");
    rig.wait_for_play().wait(399);
    assert!(summaries(&mut rig).is_empty());
    let summary = summaries(rig.wait(1)).remove(0);
    assert_eq!(
        (summary.wins(), summary.reason()),
        (Some([0, 1]), Reason::TimeUp)
    );
}

#[test]
fn the_bot_records_a_round_with_no_display_and_either_side_prints() {
    let home = tempfile::tempdir().unwrap();
    let run = |words: &str| binary(home.path()).args(words.split(' ')).output().unwrap();
    let printed = |words: &str| String::from_utf8(run(words).stdout).unwrap();
    for name in ["a", "b"] {
        let made = run(&format!(
            "demo versus --bot 3 --seed 4 --ticks 100000 --record {name}"
        ));
        assert!(made.status.success());
    }
    let read = |name| fs::read(home.path().join(name)).unwrap();
    assert_eq!(read("a"), read("b"));
    let mut ends = ["replay a --print", "replay a --print --player 2"]
        .map(|words| printed(words).lines().next().unwrap().to_string());
    ends.sort();
    assert_eq!(ends, ["status over", "status won"]);

    assert!(
        run("demo practice --bot 5 --ticks 600 --record p")
            .status
            .success()
    );
    assert_eq!(run("replay p --print --player 2").status.code(), Some(1));
    assert_eq!(run("replay a --print --player 3").status.code(), Some(2));
}
