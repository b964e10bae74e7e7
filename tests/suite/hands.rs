//! Every screen by keys, by a stick, by the mouse and by a finger. Each reaches every command by what the
//! screen says, and a [`Player`] checks at each look that it is told of no key that it lacks, and that
//! every target is big enough.

use crate::fixtures::version_1;
use crate::properties::pick;
use crate::scores::INITIALS;
use crate::support::{Disk, Hand, Player, Rig, column, row, state};
use fastrand::Rng;
use std::collections::BTreeSet;
use tetraframe::{Key, Mode, Status};

const UPRIGHT: (usize, usize) = (390, 844);
const SIDEWAYS: (usize, usize) = (844, 390);
const HANDS: [Hand; 9] = [
    Hand::Keys,
    Hand::Stick,
    Hand::Mouse,
    Hand::Finger(UPRIGHT, 1),
    Hand::Finger(UPRIGHT, 2),
    Hand::Finger(UPRIGHT, 3),
    Hand::Finger(SIDEWAYS, 1),
    Hand::Finger(SIDEWAYS, 2),
    Hand::Finger(SIDEWAYS, 3),
];

fn at(hand: Hand, path: &[String]) -> Player {
    let mut player = Player::new(hand, Rig::on(version_1(), "", 1));
    for label in path {
        player.choose(label);
    }
    player
}

/// The files that a dial can change.
fn choices(player: &mut Player) -> [String; 2] {
    ["config", "choices.txt"].map(|name| player.rig().text(name).into())
}

/// Tries every row of the menu at `path` and of those that it leads to, and notes what each did.
fn crawl(hand: Hand, path: &[String], done: &mut BTreeSet<String>) {
    for label in at(hand, path).rows() {
        let here = [path, std::slice::from_ref(&label)].concat();
        let name = here.join("/").replace("Buttons", "Keys");
        let mut player = at(hand, path);
        let before = choices(&mut player);
        // A value may be at one end of its range.
        let mut turns = |step| player.turn(&label, step) && choices(&mut player) != before;
        if turns(-1) || turns(1) {
            done.insert(format!("{name}: turned"));
            if choices(&mut player)[0] != before[0] && label != "Language" {
                let changed = choices(&mut player);
                assert_ne!(choices(player.obey("reset")), changed, "{hand:?} {name}");
                done.insert(format!("{name}: reset"));
            }
        }

        let mut player = at(hand, path);
        let row = player.reach(&label);
        let is_beside = |edges: [i32; 4]| row[1] <= edges[1] && edges[1] < row[3];
        let leads_on = player
            .look()
            .iter()
            .any(|(edges, text)| text.ends_with('›') && is_beside(*edges));
        player.choose(&label);
        if let Some(game) = player.rig().app.game() {
            done.insert(format!("{name}: plays {}", game.mode()));
            player.look();
        } else if player.rig().app.has_quit() {
            done.insert(format!("{name}: quits"));
        } else if player.sees("press a") {
            done.insert(format!("{name}: waits for a key"));
            assert!(!player.screen.wait(300).sees("press a"));
        } else if leads_on
            || [
                "Settings",
                "Help",
                "High scores",
                "Learn",
                "Progress",
                "History",
                "Kept games",
            ]
            .contains(&label.as_str())
        {
            assert!(
                player.obey("back").rows().contains(&label),
                "{hand:?} {name}"
            );
            done.insert(format!("{name}: opens and closes"));
            if leads_on || ["Settings", "Learn", "Progress"].contains(&label.as_str()) {
                crawl(hand, &here, done);
            }
        }
    }
}

#[test]
fn every_hand_can_do_all_that_the_keys_can_in_the_menus() {
    let [by_keys, others @ ..] = HANDS.map(|hand| {
        let mut done = BTreeSet::new();
        crawl(hand, &[], &mut done);
        (hand, done)
    });
    for &mode in Mode::ALL {
        assert!(
            by_keys
                .1
                .iter()
                .any(|it| it.ends_with(&format!("plays {mode}"))),
            "{mode}"
        );
    }
    assert!(by_keys.1.len() > 100, "{:#?}", by_keys.1);
    for (hand, done) in others {
        // What is only about a keyboard, or a second player's, is not offered where there is none.
        let is_due = |name: &&String| match hand {
            Hand::Stick => !name.contains("Two players"),
            Hand::Finger(..) => !name.contains("Settings/Keys") && !name.contains("Player 2"),
            Hand::Keys | Hand::Mouse => true,
        };
        let due: BTreeSet<_> = by_keys.1.iter().filter(is_due).cloned().collect();
        let differing: Vec<_> = done.symmetric_difference(&due).collect();
        assert!(differing.is_empty(), "{hand:?}: {differing:#?}");
    }
}

/// A stroke across the board, in cells, over some ticks.
fn stroke(player: &mut Player, (across, down): (i32, i32), ticks: i32) {
    let kinds = tetraframe::testing::targets(&player.rig().app);
    let steer = kinds
        .iter()
        .find_map(|it| it.1.strip_prefix("Steer { cell_px: "));
    let cell: i32 = steer.unwrap().split_once(',').unwrap().0.parse().unwrap();
    let from = (
        player.screen.size.0 as i32 / 2,
        player.screen.size.1 as i32 / 3,
    );
    player
        .screen
        .drag(from, (across * cell, down * cell), ticks, 0);
}

/// By the hint for a key, or by the gesture that Help gives.
fn play(player: &mut Player, verb: &str) {
    player.look();
    match (player.points(), verb) {
        (true, "move") => stroke(player, (1, 0), 9),
        (true, "turn") => stroke(player, (0, 0), 1),
        (true, "down") => stroke(player, (0, 1), 9),
        (true, "drop") => stroke(player, (0, 4), 3),
        (true, "hold") => stroke(player, (0, -3), 6),
        (true, "pause") => _ = player.obey("‖"),
        _ => _ = player.obey(verb),
    }
}

fn pause(player: &mut Player) -> &mut Player {
    match player.hand {
        Hand::Keys => player.press(Key::Escape),
        Hand::Stick => player.press(Key::PadStart),
        _ => player.obey("‖"),
    }
}

#[test]
fn every_hand_can_play_and_practise() {
    for hand in HANDS {
        let mut player = Player::new(hand, Rig::new("seed=3"));
        player.choose("Modern games").choose("Practice");
        let (left, top) = (column(player.rig().game()), row(player.rig().game()));
        play(&mut player, "move");
        assert_eq!(column(player.rig().game()), left + 1, "{hand:?}");
        play(&mut player, "down");
        assert_eq!(row(player.rig().game()), top + 1, "{hand:?}");
        let before = player.rig().game().falling();
        play(&mut player, "turn");
        assert_ne!(player.rig().game().falling(), before, "{hand:?}");
        play(&mut player, "hold");
        assert!(player.rig().game().held().is_some(), "{hand:?}");
        for (verb, pieces) in [("drop", 1), ("undo", 0), ("redo", 1)] {
            play(&mut player, verb);
            assert_eq!(
                player.rig().game().stats().pieces(),
                pieces,
                "{hand:?} {verb}"
            );
        }
        let size = player.screen.size;
        // The hints and buttons at the right change too.
        let width = if size.1 > size.0 {
            size.0
        } else {
            size.0 * 3 / 5
        };
        let board = |player: &mut Player| {
            let picture = player.rig().wait(300).picture_at(size);
            picture.pixels()[size.0 * size.1 / 2..]
                .chunks(size.0)
                .map(|line| line[..width].to_vec())
                .collect::<Vec<_>>()
        };
        let plain = board(&mut player);
        play(&mut player, "hint");
        assert!(board(&mut player) != plain, "{hand:?}");
        play(&mut player, "pause");
        assert!(player.sees("PAUSED"), "{hand:?}");
    }
}

/// A marathon with a score, paused after more than twenty seconds.
fn paused(hand: Hand, flags: &str) -> Player {
    let mut player = Player::new(hand, Rig::new(flags));
    player.rig().start(Mode::Marathon);
    play(&mut player, "drop");
    player.rig().wait(1250);
    pause(&mut player);
    player
}

#[test]
fn every_hand_can_work_the_pause_menu_and_no_slip_ends_the_game() {
    for hand in HANDS {
        let mut player = paused(hand, "");
        assert!(player.choose("Help").sees("HOW TO PLAY"));
        assert!(player.obey("back").choose("Settings").sees("SETTINGS"));
        player.obey("back");
        let before = state(player.rig().game());
        for label in ["Restart", "End game"] {
            assert!(player.choose(label).sees("SURE?") && state(player.rig().game()) == before);
            player.choose("Resume");
            assert!(pause(&mut player).sees("PAUSED"));
        }
        assert_eq!(player.choose("Restart").choose("Restart").rig().ticks(), 0);
        assert!(paused(hand, "").choose("Main menu").sees("Continue"));
        assert!(paused(hand, "").choose("Quit").rig().app.has_quit());
    }
}

#[test]
fn every_hand_can_give_initials_and_watch_its_game_and_take_it_over() {
    for hand in HANDS {
        let mut player = paused(hand, "");
        player.choose("End game").choose("End game").rig().wait(200);
        player.choose("Initials");
        if player.points() {
            assert!(player.obey("skip").sees("Play again"));
            player.choose("Initials").obey("B").obey("ok");
            assert_eq!(player.rig().scores(INITIALS), ["B--"]);
        } else {
            assert!(player.press(Key::Escape).sees("Play again"));
            player.choose("Initials").press(Key::Up);
            while player.sees("initials") {
                player.press(Key::Enter);
            }
            assert_eq!(player.rig().scores(INITIALS), ["BAA"]);
        }
        assert!(player.obey("statistics").sees("Pieces"));
        assert!(player.obey("top ten").sees("DATE"));

        player.choose("Watch replay");
        let [pause, faster, back] = if player.points() {
            ["‖", "+", "×"]
        } else {
            ["pause", "speed", "back"]
        };
        assert!(
            !player
                .obey(faster)
                .look()
                .iter()
                .any(|it| it.1.ends_with("x1"))
        );
        let ticks = player.obey(pause).rig().ticks();
        assert_eq!(player.rig().wait(60).ticks(), ticks);
        match player.target("Slider", None).filter(|_| player.points()) {
            Some([left, top, right, bottom]) => {
                player.tap_at(((left + right) / 2, (top + bottom) / 2))
            }
            None => player.obey("step"),
        };
        assert!(player.rig().ticks() > ticks, "{hand:?}");
        player.obey(back).choose("Main menu").choose("High scores");

        assert!(player.sees("MARATHON"));
        for (side, name) in [("Right", "SPRINT"), ("Left", "MARATHON")] {
            match player.target(side, None).filter(|_| player.points()) {
                Some([left, top, ..]) => player.tap_at((left + 9, top + 9)),
                None => player.press(side.parse().unwrap()),
            };
            assert!(player.sees(name), "{hand:?}");
        }
        if player.points() {
            player.choose("1")
        } else {
            player.obey("watch")
        };
        if player.points() {
            player.obey("more").choose("Try it");
        } else {
            player.obey("try it");
        }
        assert_eq!(player.rig().game().mode(), Mode::Practice);
    }
}

#[test]
fn every_hand_can_play_a_match_and_only_two_who_could_are_asked_to_join() {
    for hand in HANDS {
        let mut player = Player::new(hand, Rig::new("rounds=1"));
        player.turn("Versus", -1);
        if let Hand::Finger(..) = hand {
            assert!(player.sees("bot 5"));
            player.choose("Versus");
        } else {
            assert!(player.choose("Versus").sees("PLAYER 2"));
            if hand == Hand::Stick {
                player.press(Key::Enter);
            }
            player.obey("back").choose("Versus");
            match hand {
                Hand::Mouse => {
                    assert!(player.obey("PLAYER 1").sees("READY") && player.sees("play the bot"))
                }
                _ => assert!(player.press(Key::Enter).sees("READY")),
            }
            if player.points() {
                player.obey("play the bot")
            } else {
                player.press(if hand == Hand::Keys {
                    Key::Down
                } else {
                    Key::PadStart
                })
            };
            if hand == Hand::Keys {
                player.press(Key::Char('s')).rig().wait(180);
            }
        }
        player.rig().wait_for_play();
        assert!(pause(&mut player).sees("PAUSED"));
        player.choose("End game").rig().wait(300);
        assert_eq!(
            player.choose("Rematch").rig().app.rival().unwrap().status(),
            Status::Playing
        );
    }
}

#[test]
fn the_thumb_buttons_and_a_kiosk_suit_a_phone_too() {
    for hand in HANDS
        .into_iter()
        .filter(|it| matches!(it, Hand::Finger(..)))
    {
        for &mode in Mode::ALL {
            let mut player = Player::new(hand, Rig::new("touch-buttons=on"));
            player.rig().start(mode);
            assert!(player.sees("↻") && pause(&mut player).sees("PAUSED"));
        }
        let mut player = Player::new(hand, Rig::new("kiosk=on; language=en de fr es"));
        player
            .tap_at((5, 5))
            .choose("Classic games")
            .obey("back")
            .choose("Play Marathon")
            .look();
        let mut player = Player::new(hand, Rig::new(""));
        player.choose("Settings").choose("Handling");
        let right = player.target("Play(Right)", None).unwrap();
        let size = player.screen.size;
        let before = player.rig().picture_at(size);
        assert!(
            player
                .tap_at((right[0] + 9, right[1] + 9))
                .rig()
                .picture_at(size)
                != before
        );
    }
}

#[test]
fn turning_the_thumb_buttons_on_and_off_leaves_every_hand_what_it_is() {
    for hand in HANDS {
        let mut player = Player::new(hand, Rig::new(""));
        player.choose("Settings").reach("Thumb buttons");
        let has_back_button = |player: &mut Player| player.target("Back", None).is_some();
        let (before, heading) = (has_back_button(&mut player), player.look().remove(0));
        for _ in 0..2 {
            player.choose("Thumb buttons");
            assert_eq!(has_back_button(&mut player), before, "{hand:?}");
            assert_eq!(player.look()[0], heading, "{hand:?}");
        }
    }
}

fn luminance(colour: u32) -> f64 {
    let [_, red, green, blue] = colour
        .to_be_bytes()
        .map(|it| (f64::from(it) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The least contrast between a text and what is behind it, with that text.
fn faintest(rig: &mut Rig) -> (f64, String) {
    let picture = rig.picture();
    let texts = rig
        .outline((picture.size().0, picture.size().1))
        .into_iter();
    let contrast = |(edges, text): ([i32; 4], Option<String>)| {
        let [left, top, right, bottom] = edges.map(|edge| edge as usize);
        let shades = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
        let shades: Vec<_> = shades
            .map(|(x, y)| luminance(picture.pixel(x, y)) + 0.05)
            .collect();
        let (darkest, lightest) = (
            shades.iter().copied().reduce(f64::min)?,
            shades.iter().copied().reduce(f64::max)?,
        );
        Some((lightest / darkest, text?))
    };
    texts
        .filter(|it| it.1.is_some())
        .filter_map(contrast)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap()
}

#[test]
fn no_settings_made_on_screen_leave_the_menus_unusable_or_the_text_unreadable() {
    let configs = [
        "",
        "colour-background = #101828",
        "theme = light\ncolour-background = #fff8e0",
        "colour-text = #ffe9c0\ncolour-accent = #ffd000",
        "theme = light\ncolour-text = #202020\ncolour-accent = #003080",
    ];
    let keys = [
        Key::Down,
        Key::Down,
        Key::Down,
        Key::Up,
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Right,
        Key::Right,
        Key::Left,
        Key::Delete,
        Key::Space,
        Key::Char('m'),
        Key::F(11),
        Key::Pad(1),
        Key::Pad(2),
        Key::Pad(3),
        Key::PadStart,
        Key::Escape,
    ];
    let mut changed = BTreeSet::new();
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let config = pick(&mut rng, &configs);
        let mut rig = Rig::on(Disk::from([("config".into(), config.into())]), "", seed);
        for label in [
            "Colours",
            "Move left",
            "Mute",
            "Volume",
            "Player 1",
            "Slide wait (DAS)",
        ] {
            rig.app.set("language", "en").unwrap();
            rig.tap(Key::Other).choose("Settings").select(label);
            for _ in 0..rng.u32(..30) {
                if rig.rows_are_the_titles() {
                    break;
                }
                rig.tap(pick(&mut rng, &keys));
            }
            let (contrast, text) = faintest(rig.tap(Key::Other));
            assert!(contrast >= 2.9, "seed {seed}: {text:?} has {contrast}");
            rig.keys("esc esc esc esc esc");
        }
        changed.extend(
            rig.text("config")
                .lines()
                .filter_map(|line| Some(line.split_once(' ')?.0.to_owned())),
        );

        // After a restart, the arrows, Enter and Escape still play a game, end it and quit.
        let mut rig = Rig::on(rig.disk, "language=en", seed);
        assert!(faintest(&mut rig).0 >= 2.9, "seed {seed}");
        rig.choose("Marathon").wait_for_play().keys("esc");
        assert!(faintest(&mut rig).0 >= 2.9, "seed {seed}");
        rig.choose("End game")
            .wait_for_results()
            .choose("Main menu");
        assert!(rig.choose("Quit").app.has_quit(), "seed {seed}");
    }
    assert!(changed.len() > 30, "{changed:?}");
}

impl Rig {
    /// Only the title has the logo, and so no heading in large letters.
    fn rows_are_the_titles(&mut self) -> bool {
        let parts = self.outline(self.app.preferred_size());
        !parts
            .iter()
            .any(|(edges, text)| text.is_some() && edges[1] < 30)
    }
}
