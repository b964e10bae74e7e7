//! How a match is laid out, and how an attack looks.

use crate::in_view::Board;
use crate::support::{Finger, Rig, column};
use tetraframe::{Mode, Replay};

const PHONES: [(usize, usize); 3] = [(390, 844), (780, 1688), (1170, 2532)];

/// A round in which the first player makes a quad at tick 30, and another at tick 90.
fn two_quads(flags: &str) -> Rig {
    let side = |input: &str| {
        let well = "row XXXXXXXXX.\n".repeat(9);
        format!("mode versus\npieces IITO\n{well}play {input}")
    };
    let quad = "cw right right right right 30 drop 30";
    let round = format!(
        "tetraframe replay 2\n{}\nplayer 2\n{}",
        side(&format!("{quad} {quad} 200")),
        side("30 garbage:4:3 60 garbage:5:7 230")
    );
    let mut rig = Rig::new(flags);
    rig.app.watch(Replay::parse(round.as_bytes()).unwrap());
    rig
}

fn between_friends(flags: &str) -> Rig {
    let mut rig = Rig::playing(Mode::Versus, flags);
    rig.keys("w up until-play");
    rig
}

#[test]
fn at_the_width_that_it_wants_a_match_has_the_cells_of_a_game_alone() {
    for height in [240, 480, 720, 960] {
        let mut rig = Rig::playing(Mode::Versus, "bot=1");
        let size = (rig.app.wanted_width(height).unwrap(), height);
        let cells = Vec::from_iter(Board::all(&mut rig, size).iter().map(|it| it.cell));
        assert_eq!(cells, [height as i32 / 24; 2]);
    }
}

#[test]
fn each_side_has_hold_on_its_left_and_shows_its_figures() {
    let wide = [
        (320, 240),
        (520, 480),
        (800, 480),
        (960, 480),
        (1920, 1080),
        (2532, 1170),
    ];
    for size in wide.into_iter().chain(PHONES) {
        let mut finger = Finger::new(between_friends(""), size);
        let (boards, texts) = (Board::all(&mut finger.rig, size), finger.texts());
        assert_eq!(boards[0].cell, boards[1].cell);
        for label in ["HOLD", "SPEED", "ATTACK", "B2B"] {
            let found = Vec::from_iter(texts.iter().filter(|(_, text)| text == label));
            let [([_, _, first_end, _], _), ([second, _, second_end, _], _)] = found[..] else {
                panic!("{label} at {size:?}: {texts:?}");
            };
            assert!(*first_end < boards[0].left, "{label} at {size:?}");
            assert!(*second > boards[0].left && *second_end < boards[1].left);
        }
    }
}

#[test]
fn back_to_back_is_counted_and_outlives_a_seek() {
    let mut rig = two_quads("");
    let mut chain_after = |keys| {
        let texts = rig.keys(keys).texts();
        texts[texts.iter().position(|it| it == "B2B").unwrap() + 1].clone()
    };
    assert_eq!(
        ["10", "30", "60", "home", "end"].map(&mut chain_after),
        ["-", "+", "x1", "-", "x1"]
    );
}

#[test]
fn against_the_bot_an_upright_phone_has_a_large_board_and_a_small_one() {
    for (size, ratio) in PHONES.into_iter().zip(1..) {
        for flags in ["bot=1; touch=on", "bot=1; touch=on; touch-buttons=on"] {
            let mut finger = Finger::new(Rig::playing(Mode::Versus, flags), size);
            let boards = Board::all(&mut finger.rig, size);
            let (own, rival) = (boards[0], boards[1]);
            assert!(own.cell >= 20 * ratio, "{size:?}, {flags}: {boards:?}");
            assert!(
                (6 * ratio..own.cell / 2).contains(&rival.cell),
                "{boards:?}"
            );
            let speeds = finger
                .texts()
                .into_iter()
                .filter(|(_, text)| text == "SPEED");
            assert_eq!(speeds.count(), 2);

            let before = column(finger.rig.game());
            let middle = (own.left + 5 * own.cell, own.top + 10 * own.cell);
            finger.drag(middle, (2 * own.cell + own.cell / 4, 0), 20, 5);
            assert_eq!(column(finger.rig.game()), before + 2);
        }
    }
}

#[test]
fn an_attack_shakes_the_side_that_it_lands_on_unless_effects_are_off() {
    let heights_of_hold = |flags| {
        let mut finger = Finger::new(two_quads(flags), (960, 480));
        let mut heights = [Vec::new(), Vec::new()];
        for _ in 0..85 {
            let holds = finger
                .wait(1)
                .texts()
                .into_iter()
                .filter(|it| it.1 == "HOLD");
            for (heights, (edges, _)) in heights.iter_mut().zip(holds) {
                heights.push(edges[1]);
            }
        }
        heights.map(|it| (it.iter().any(|&y| y != it[0]), it[84] == it[0]))
    };
    assert_eq!(heights_of_hold(""), [(false, true), (true, true)]);
    assert_eq!(heights_of_hold("effects=off"), [(false, true); 2]);
}

#[test]
fn garbage_that_rises_with_every_piece_flashes_three_times_a_second_at_most() {
    const DANGER: u32 = 0xef4444;
    // The board is high enough to stay out of danger, which has the same colour.
    let side = |input: &str| format!("mode versus\nsize 10x40\npieces IIIII\nplay {input}");
    let round = format!(
        "tetraframe replay 2\n{}\nplayer 2\n{}",
        side("garbage:24:0 40 drop 10 drop 10 drop 60"),
        side("120")
    );
    let mut finger = Finger::new(Rig::new(""), (960, 480));
    finger
        .rig
        .app
        .watch(Replay::parse(round.as_bytes()).unwrap());
    let parts = finger.rig.outline(finger.size).into_iter();
    let mut boards =
        parts.filter(|([left, top, right, bottom], _)| bottom - top == 4 * (right - left));
    let [_, top, right, _] = boards.next().unwrap().0;
    let mut flashes = Vec::new();
    for _ in 0..100 {
        let picture = finger.rig.wait(1).picture_at(finger.size);
        if picture.pixel(right as usize + 2, top as usize + 50) == DANGER {
            flashes.push(finger.rig.ticks());
        }
    }
    assert_eq!(flashes, [40, 60]);
}

#[test]
fn hold_takes_a_tap_anywhere_in_a_fingertip_of_room() {
    let sideways = PHONES.map(|(width, height)| (height, width));
    for (width, height) in PHONES.into_iter().chain(sideways) {
        for mode in [Mode::Marathon, Mode::Versus] {
            let mut finger = Finger::new(Rig::playing(mode, "bot=1; touch=on"), (width, height));
            let label = finger.texts().into_iter().find(|it| it.1 == "HOLD");
            let [x, y, ..] = label.unwrap().0;
            let mut holds = |at| {
                finger.rig.start(mode);
                finger.wait(30).tap_at(at).rig.game().held().is_some()
            };
            let fingertip = 44 * width.min(height) as i32 / 390;
            for (dx, dy) in [(1, 0), (0, 1)] {
                let mut reach = |sign: i32| {
                    let steps = Vec::from_iter(1..=fingertip);
                    steps
                        .partition_point(|step| holds((x + sign * dx * step, y + sign * dy * step)))
                };
                let across = (reach(-1) + 1 + reach(1)) as i32;
                assert!(across >= fingertip, "{mode} at {width}x{height}: {across}");
            }
        }
    }
}
