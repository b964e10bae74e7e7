//! What a host's own renderer, agent or test is given.

use crate::properties::pick;
use crate::support::{Rig, data, golden, play, rows, state, tap};
use fastrand::Rng;
use std::collections::BTreeSet;
use tetraframe::{
    AppEvent, Bot, Button, Cell, Event, Game, Key, Match, Mode, Picture, Piece, Replay, Settings,
    Setup, Spin, Status,
};

use Piece::{I, J, L, O, S, T, Z};

const PIECES: [Piece; 7] = [I, O, L, J, S, Z, T];

#[test]
fn the_falling_piece_its_shape_and_hold_are_told() {
    let mut game = play("marathon; pieces TI", "");
    let cells = [(4, -1), (3, 0), (4, 0), (5, 0)];
    assert_eq!(game.falling(), Some((Piece::T, cells)));
    assert_eq!(game.shape(Piece::T), [(1, 0), (0, 1), (1, 1), (2, 1)]);
    assert!(game.may_hold());
    tap(&mut game, Button::Hold);
    assert!(!game.may_hold() && !play("classic", "").may_hold());

    let retro = play("retro", "");
    assert_eq!(retro.shape(Piece::T), [(0, 0), (1, 0), (2, 0), (1, 1)]);
    let colours = BTreeSet::from(PIECES.map(Piece::colour));
    assert_eq!(colours.len(), 7);
    let cells = [Cell::Empty, Cell::Filler, Cell::Locked(O)];
    assert_eq!(cells.map(Cell::colour), [0, 0x6b7280, 0xfacc15]);
}

#[test]
fn each_placement_does_what_it_says_in_every_mode_and_handling() {
    let mut checked = 0;
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let setup = Setup::new(Mode::ALL[seed as usize % Mode::ALL.len()]).seed(seed);
        let setup = setup.soft_drop(pick(&mut rng, &[0, 50]));
        let mut game = Game::new(&setup.arr(pick(&mut rng, &[0, 50]))).unwrap();
        while game.status() == Status::Playing && game.stats().pieces() < 12 {
            let placements = game.placements();
            assert_eq!(placements.is_empty(), game.falling().is_none());
            let places = BTreeSet::from_iter(placements.iter().map(|it| it.lock().cells()));
            assert_eq!(places.len(), placements.len());
            let mut outcomes = Vec::new();
            for placement in placements {
                let mut after = game.clone();
                let (&last, first) = placement.buttons().split_last().unwrap();
                first.iter().for_each(|&button| tap(&mut after, button));
                assert_eq!(after.stats().pieces(), game.stats().pieces());
                after.press(last);
                assert!(after.events().contains(&Event::Locked(*placement.lock())));
                after.release(last);
                outcomes.push(after);
                checked += 1;
            }
            if !outcomes.is_empty() {
                game = outcomes.swap_remove(rng.u32(..outcomes.len() as u32) as usize);
            }
            game.tick();
        }
    }
    assert!(checked > 8000, "{checked}");
}

#[test]
fn placements_hold_the_spins() {
    let board = "row XXXX......; row XXX...XXXX; row XXXX.XXXXX";
    for soft_drop in [0, 50] {
        let game = play(
            &format!("marathon; soft-drop {soft_drop}; pieces T; {board}"),
            "",
        );
        let placements = game.placements();
        let best = placements.iter().max_by_key(|it| it.lock().attack());
        let lock = best.unwrap().lock();
        assert_eq!((lock.lines(), lock.spin()), (2, Some(Spin::Full)));
    }
    assert_eq!(play("marathon; pieces T", "").placements().len(), 34);
}

fn next_pieces(game: &Game, count: usize) -> Vec<Piece> {
    let mut game = game.clone();
    let drop = |_| {
        let (piece, _) = game.falling().unwrap();
        tap(&mut game, Button::Drop);
        piece
    };
    (0..count).map(drop).collect()
}

#[test]
fn a_fork_looks_the_same_and_gives_nothing_away() {
    // The games differ only beyond the preview.
    let [one, other] = ["ZZZZZZZZ", "OOOOOOOO"].map(|later| {
        play(
            &format!("marathon; size 10x40; pieces TIOLJS{later}"),
            "left",
        )
    });
    assert_ne!(next_pieces(&one, 14), next_pieces(&other, 14));
    assert_eq!(state(&one.fork(1)), state(&one));
    assert_eq!(format!("{:?}", one.fork(1)), format!("{:?}", other.fork(1)));

    let game = Game::new(&Setup::new(Mode::Marathon).size(10, 40).seed(3)).unwrap();
    let futures = BTreeSet::from_iter((0..20).map(|seed| {
        let pieces = next_pieces(&game.fork(seed), 14);
        for bag in pieces.chunks(7) {
            assert!(PIECES.iter().all(|piece| bag.contains(piece)));
        }
        String::from_iter(pieces.into_iter().map(Piece::letter))
    }));
    assert!(futures.len() > 15);
}

#[test]
fn a_fork_hides_the_holes_to_come() {
    let mut versus = play("versus", "");
    versus.receive(2, 9);
    (0..30).for_each(|_| versus.tick());
    let dig = Game::new(&Setup::new(Mode::Dig).size(10, 4).seed(1)).unwrap();
    let clears = |game: &Game| {
        let placements = game.placements();
        placements.into_iter().max_by_key(|it| it.lock().lines())
    };
    let floors = |game: &Game, pieces| {
        BTreeSet::from_iter((0..20).map(|seed| {
            let mut fork = game.fork(seed);
            for placement in (0..pieces).filter_map(|_| clears(game)) {
                placement
                    .buttons()
                    .iter()
                    .for_each(|&it| tap(&mut fork, it));
            }
            let floor = fork.size().1 as i32 - 1;
            (0..10).position(|x| fork.cell(x, floor) == Cell::Empty)
        }))
    };
    assert!(floors(&versus, 1).len() > 4);
    assert_eq!(floors(&dig, 0).len(), 1, "what has risen stays");
    let scripted = ["holes 1 2 3 4 5 6 7 8 9 0", "holes 1 2 3 4 5 6 7 8 9 5"]
        .map(|holes| play(&format!("dig; {holes}"), ""));
    assert_eq!(rows(&scripted[0]), rows(&scripted[1]));
    let [first, second] = scripted.map(|game| format!("{:?}", game.fork(1)));
    assert_eq!(first, second);
}

fn let_bot_play(bot: &mut Bot, game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        while let Some(button) = bot.next_tap(game) {
            tap(game, button);
        }
        game.tick();
    }
}

#[test]
fn one_bot_plays_game_after_game_of_any_mode_and_size() {
    let mut bot = Bot::new(3, 1);
    for &mode in Mode::ALL {
        for (width, height) in [(10, 20), (16, 40), (6, 20), (6, 20)] {
            let mut game = Game::new(&Setup::new(mode).size(width, height)).unwrap();
            let_bot_play(&mut bot, &mut game, 2500);
            assert!(game.stats().lines() > 0, "{mode} {width}x{height}\n{game}");
        }
    }
}

#[test]
fn the_bot_of_a_host_is_the_bot_of_a_match() {
    let setup = Setup::new(Mode::Marathon).seed(5);
    let (mut game, mut round) = (Game::new(&setup).unwrap(), Match::solo(&setup).unwrap());
    let_bot_play(&mut Bot::new(4, 5), &mut game, 1000);
    round.set_bot(0, 4);
    let mut locks = 0;
    for _ in 0..1000 {
        round.tick();
        let is_lock = |event: &&(usize, Event)| matches!(event, (0, Event::Locked(_)));
        locks += round.events().iter().filter(is_lock).count() as u32;
    }
    assert_eq!(locks, game.stats().pieces());
    assert_eq!(state(&game), state(round.game(0)));
    assert!(game.stats().pieces() > 20);
}

#[test]
fn a_recording_prints_as_a_file_that_plays_the_same() {
    for &mode in Mode::ALL {
        let mut round = Match::solo(&Setup::new(mode).seed(9)).unwrap();
        for button in [Button::Left, Button::Cw, Button::Drop, Button::Down] {
            round.press(0, button);
            (0..25).for_each(|_| round.tick());
            round.release(0, button);
        }
        let text = round.replay().to_string();
        let read = Replay::parse(text.as_bytes()).unwrap();
        assert_eq!(state(&read.play()), state(round.game(0)));
        assert_eq!(read, round.replay());
    }
    assert!(Match::solo(&Setup::new(Mode::Classic).size(1, 1)).is_err());
}

#[test]
fn the_play_screen_of_a_game_matches_its_golden_picture() {
    let mut game = play("versus; pieces TIOLJSZ", "hold left drop cw 100");
    game.receive(5, 0);
    let mut settings = Settings::default();
    settings.set("language", "de").unwrap();
    let draw = |(width, height)| Picture::of_screen(&game, &settings, width, height).unwrap();
    golden(&draw((520, 480)), data("golden/own-game.png")).unwrap();
    for size in [(0, 0), (1, 1), (10, 20), (32, 64), (3000, 7)] {
        assert!(!draw(size).pixels().contains(&0xff00ff));
    }
}

#[test]
fn a_setting_changes_while_the_app_runs_and_is_not_stored() {
    let mut rig = Rig::playing(Mode::Marathon, "");
    let before = rig.picture();
    rig.events();
    for (name, value) in [("theme", "light"), ("language", "fr"), ("key-drop", "j")] {
        rig.app.set(name, value).unwrap();
        assert_eq!(rig.app.get(name).as_deref(), Some(value));
    }
    let flags = "theme=light; language=fr; key-drop=j";
    assert!(rig.app.changed() && rig.picture() != before);
    assert!(rig.picture() == Rig::playing(Mode::Marathon, flags).picture());
    assert_eq!(rig.keys("space j").game().stats().pieces(), 1);

    rig.app.set("sound", "off").unwrap();
    let is_volume = |event: &AppEvent| matches!(event, AppEvent::Volume { .. });
    assert!(rig.events().iter().any(is_volume));
    rig.app.set("level", "9").unwrap();
    assert_eq!(rig.game().stats().level(), 1);
    assert_eq!(rig.start(Mode::Marathon).game().stats().level(), 9);
    assert!(!rig.quit().disk.contains_key("config"));

    assert_eq!((rig.app.get("seed"), rig.app.get("nonsense")), (None, None));
    for (name, value) in [("kiosk", "on"), ("language", "de xx"), ("nonsense", "1")] {
        assert!(rig.app.set(name, value).is_err());
    }
    assert_eq!(rig.app.get("kiosk").unwrap(), "off");
}

#[test]
fn a_setting_that_is_unset_is_the_files_again() {
    let mut rig = Rig::holding("config", b"volume = 70");
    for (name, value) in [
        ("volume", "10"),
        ("seed", "4"),
        ("key-left", "j"),
        ("key-drop", "left"),
    ] {
        rig.app.set(name, value).unwrap();
    }
    for name in ["volume", "seed", "key-left"] {
        rig.app.unset(name).unwrap();
    }
    let values = ["volume", "seed", "key-left", "key-drop"].map(|name| rig.app.get(name));
    assert_eq!(
        values,
        [Some("70"), None, Some("left"), Some("none")].map(|it| it.map(Into::into))
    );
    assert_eq!(rig.score(3).scores(0), ["retro"]);
}

#[test]
fn any_setting_can_change_on_any_screen() {
    let changes = [
        ("modes", "retro versus dig"),
        ("idle", "5 3600"),
        ("time-limit", "1 0 2"),
        ("language", "de en,fr,es es"),
        ("size", "4x4 32x40"),
        ("rounds", "1 9"),
        ("bot", "1 5"),
        ("sticks", "1 2"),
        ("touch-buttons", "on off"),
        ("quit", "on off"),
        ("key-left", "enter x"),
    ];
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let mut rig = Rig::new(["", "kiosk=on"][seed as usize % 2]);
        for _ in 0..300 {
            let (name, values) = pick(&mut rng, &changes);
            let value = pick(&mut rng, &Vec::from_iter(values.split(' ')));
            rig.app.set(name, value).unwrap();
            let key = pick(&mut rng, &crate::properties::KEYS);
            rig.app.key_down(key);
            rig.wait(rng.u32(..20)).app.key_up(key);
            assert!(!rig.picture_at((80, 60)).pixels().contains(&0xff00ff));
        }
    }
}

#[test]
fn with_quit_off_no_menu_leads_out() {
    for (flags, has_quit) in [("", true), ("quit=off", false)] {
        // The title, and the pause screen.
        for keys in ["", "[Classic] enter esc"] {
            let quits = |row: &String| Rig::new(flags).keys(keys).choose(row).app.has_quit();
            assert_eq!(
                Rig::new(flags).keys(keys).rows().iter().any(quits),
                has_quit
            );
        }
    }
}

#[test]
fn a_key_is_read_from_its_name() {
    let names = ["Space", "pad3", "page-up", "Q", "f11", "Keypad 4"];
    let keys = [
        Key::Space,
        Key::Pad(3),
        Key::PageUp,
        Key::Char('q'),
        Key::F(11),
        Key::Numpad(4),
    ];
    assert_eq!(names.map(|name| name.parse::<Key>().unwrap()), keys);
    let refusal = "\x1b[2J".parse::<Key>().unwrap_err().to_string();
    assert!(!refusal.contains('\x1b'));
}
