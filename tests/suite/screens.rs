//! A golden picture of each screen. After a change that is meant, look at the pictures that the
//! failure names, then copy them into `tests/golden`.

use crate::fixtures::version_1;
use crate::support::{Disk, Rig, data, golden, replay};
use tetraframe::{Key, Mode, Picture, Settings, Style, cli};

const WINDOW: (usize, usize) = (520, 480);
/// Each with a prefix for its pictures' names.
const PHONES: [(&str, (usize, usize)); 2] = [("upright", (780, 1688)), ("sideways", (1688, 780))];
const OTHER_SIZES: [(&str, (usize, usize)); 3] = [
    ("wide", (960, 540)),
    ("tall", (540, 960)),
    ("small", (320, 240)),
];
const AT_EVERY_SIZE: [&str; 22] = [
    "prize",
    "scoreboard-news",
    "race",
    "lesson",
    "history",
    "title",
    "marathon",
    "retro",
    "results",
    "attract-demo",
    "attract-scores",
    "join",
    "versus",
    "versus-viewer",
    "match-results",
    "attract-match",
    "touch-title",
    "touch-play",
    "touch-initials",
    "touch-buttons",
    "touch-versus",
    "mouse-viewer",
];
const WELL: &str = "; row XXXXXXXXX.; row XXXXXXXXX.; row XXXXXXXXX.; row XXXXXXXXX.";

/// A saved game, in its countdown.
pub fn continued(header: &str, input: &str, flags: &str) -> Rig {
    let save = format!(
        "tetraframe replay 1\nmode {}\nplay {input}",
        header.replace(';', "\n")
    );
    let mut rig = Rig::on(Disk::from([("save.replay".into(), save.into())]), flags, 1);
    rig.keys("enter enter");
    rig
}

/// The next drop is a quad, and with no `more_rows` a perfect clear.
pub fn before_a_quad(more_rows: &str, flags: &str) -> Rig {
    let header = format!("marathon; pieces IT{more_rows}{WELL}");
    let mut rig = continued(&header, "200 cw right right right right", flags);
    rig.wait_for_play();
    rig
}

fn ten_marathons() -> Disk {
    let entry = |(name, place): (&str, u32)| {
        let (score, lines) = (91_540 / place - 2000, 140 / place);
        format!(
            "\nmarathon {score} {lines} 9000 2026-12-{:02} {name} {place:016x}",
            26 - place
        )
    };
    let names = "ADA MEI JON --- ADA KIM LEO ZOE SAM ADA".split(' ');
    let mut disk = version_1();
    let entries = String::from_iter(names.zip(1..).map(entry));
    disk.get_mut("scores.txt").unwrap().extend(entries.bytes());
    disk
}

pub fn screens(size: (usize, usize)) -> Vec<(&'static str, Picture)> {
    let mut all = Vec::new();
    tour(&mut |name, rig| all.push((name, rig.picture_at(size))));
    all
}

pub type Shoot<'a> = &'a mut dyn FnMut(&'static str, &mut Rig);

/// Brings up each screen in turn.
pub fn tour(shoot: Shoot<'_>) {
    shoot("title", &mut Rig::new(""));
    shoot(
        "modern-games",
        Rig::on(ten_marathons(), "", 1).choose("Modern games"),
    );
    shoot("help", Rig::new("").choose("Help"));
    let mut rig = Rig::on(version_1(), "", 1);
    shoot(
        "classic",
        rig.start(Mode::Classic)
            .keys("space right right right space up right 200"),
    );
    let mut rig = Rig::new("level=3");
    rig.app.demo(Mode::Retro);
    shoot("retro", rig.wait(5000));
    shoot(
        "sprint",
        Rig::playing(Mode::Sprint, "patterns=on").wait(200),
    );

    let mut rig = Rig::on(ten_marathons(), "", 1);
    shoot("title-continue", &mut rig);
    shoot("pause", rig.keys("enter"));
    shoot("countdown", rig.keys("enter"));
    shoot("marathon", rig.keys("until-play shift space 3"));
    shoot("last-look", rig.top_out().wait(20));
    shoot("no-place", rig.wait_for_results());
    shoot("statistics", rig.keys("right"));
    shoot("viewer", rig.keys("[Watch replay] enter right right"));
    shoot("scores", rig.keys("esc esc").choose("High scores"));
    shoot("settings", rig.keys("esc [Settings] enter"));
    shoot("handling", rig.keys("[Try it] right"));
    shoot("rebind", rig.back().choose("Hold").keys("x"));

    let mut rig = before_a_quad("; row XXXX...XX.", "");
    shoot("quad", rig.keys("space 14"));
    let mut rig = before_a_quad("", "");
    shoot("perfect-clear", rig.keys("space 30"));
    let mut disk = ten_marathons();
    disk.insert("save.replay".into(), format!("tetraframe replay 1\nmode marathon\nlevel 20\npieces I{}\nplay cw right right right right drop", WELL.replace(';', "\n")).into());
    let mut rig = Rig::on(disk, "", 1);
    shoot(
        "initials",
        rig.keys("enter [End game] enter until-initials a d"),
    );
    shoot("results", rig.keys("a enter"));
    let mut rig = continued("sprint; size 4x20; goal 2; pieces II", "200 drop 100", "");
    shoot("record", rig.keys("until-play space until-results 50"));
    let tower = format!("ultra; pieces I{}", "; row XXXX.XXXXX".repeat(19));
    shoot(
        "danger",
        continued(&tower, "right right cw", "").wait_for_play(),
    );
    shoot(
        "last-seconds",
        continued(
            "ultra; size 10x40",
            &"left left left drop 900 right right drop 900 ".repeat(3),
            "",
        )
        .wait(1500),
    );
    let damaged = Disk::from([("scores.txt".into(), b"?".into())]);
    shoot(
        "notice",
        Rig::on(damaged, "initials=off", 1).score(3).wait(300),
    );

    let mut rig = Rig::new("");
    rig.app.demo(Mode::Dig);
    shoot("dig", rig.wait(400));
    let mut rig = continued("practice; pieces TSL; row XXXX..XXXX", "", "");
    shoot(
        "practice",
        rig.keys("up up up right right right space 30 h"),
    );
    shoot("stuck", rig.top_out().wait(30));
    // The bot's sprint is the best, and the player has gone on from a slower one.
    let bot =
        |seed, ticks| cli::bot_replay(Settings::default(), seed, Mode::Sprint, ticks).unwrap();
    let best = "tetraframe scores 1\nsprint 9000 40 2500 2026-12-25 ADA 0000000000000001";
    let disk = Disk::from([
        ("scores.txt".into(), best.into()),
        ("sprint-0000000000000001.replay".into(), bot(1, 9999).into()),
        ("save-sprint.replay".into(), bot(2, 1700).into()),
    ]);
    let mut rig = Rig::on(disk, "", 1);
    shoot("split", rig.keys("enter enter 400"));
    shoot("pace", rig.top_out().keys("until-results right"));

    // A perfect clear with every piece, until the score can go no higher.
    let mut rig = Rig::new("");
    let header = format!("marathon; size 4x20; goal 0; pieces {}", "I".repeat(1500));
    rig.app.watch(replay(&header, &"drop ".repeat(1500)));
    assert_eq!(rig.game().stats().score(), u32::MAX);
    shoot("largest-score", &mut rig);

    let mut rig = Rig::new("");
    rig.app.play(Mode::Versus);
    shoot("join", rig.keys("w"));
    shoot("two-players", rig.keys("tab"));
    shoot("versus-countdown", rig.keys("esc up 200"));
    shoot("versus-pause", rig.keys("esc"));
    shoot("round-over", rig.keys("esc until-play").top_out().wait(60));
    shoot(
        "match-results",
        rig.keys("until-play 59").top_out().wait(400),
    );
    let mut rig = Rig::new("");
    let quads = format!("versus; pieces IITO; row XX.XXX....{WELL}{WELL}");
    let side = |input| format!("mode {}\nplay {input}", quads.replace(';', "\n"));
    let round = format!(
        "tetraframe replay 2\n{}\nplayer 2\n{}",
        side("cw +right 20 -right drop 1 45 cw +right 20 -right drop 90"),
        side("hold 21 garbage:4:3 66 garbage:5:7 90")
    );
    rig.app
        .watch(tetraframe::Replay::parse(round.as_bytes()).unwrap());
    shoot("versus-viewer", rig.wait(34));
    shoot(
        "versus",
        Rig::playing(Mode::Versus, "bot=4").keys("space left left space 600"),
    );
    shoot(
        "attract-match",
        Rig::new("kiosk=on; modes=versus").wait(900),
    );

    let mut rig = Rig::on(ten_marathons(), "kiosk=on; touch=on; level=20", 1);
    shoot("touch-attract", rig.wait(400));
    rig.click(0, 0);
    shoot("touch-title", &mut rig);
    rig.start(Mode::Ultra)
        .keys("space left left left space")
        .app
        .touch_screen_connected();
    shoot("touch-play", rig.wait(30));
    rig.top_out().open_initials().app.touch_screen_connected();
    shoot("touch-initials", rig.wait(200));
    shoot(
        "touch-buttons",
        Rig::playing(Mode::Marathon, "touch-buttons=on").wait(200),
    );
    shoot(
        "touch-versus",
        Rig::playing(Mode::Versus, "touch-buttons=on; bot=1").wait(9),
    );
    let mut rig = Rig::playing(Mode::Practice, "");
    rig.app.wheel(0);
    shoot("mouse-practice", &mut rig);
    rig.app
        .watch(replay("marathon", "drop 100 left left left drop 300"));
    shoot("mouse-viewer", rig.wait(150));
    let mut rig = Rig::new("touch=on");
    let mut by_finger = |name, rig: &mut Rig| {
        rig.app.touch_screen_connected();
        shoot(name, rig);
    };
    rig.select("Settings").app.touch_screen_connected();
    by_finger("touch-settings", rig.tap_selected());
    by_finger("touch-handling", rig.choose("Handling"));
    let mut rig = Rig::on(ten_marathons(), "touch=on", 1);
    by_finger("touch-home", &mut rig);
    by_finger("touch-games", rig.choose("Modern games"));
    by_finger("touch-scores", rig.back().choose("High scores"));
    by_finger("touch-help", rig.back().choose("Help"));
    by_finger("touch-pause", rig.back().choose("Continue"));
    by_finger(
        "touch-results",
        rig.choose_surely("End game").wait_for_results().wait(200),
    );
    by_finger("touch-viewer", rig.choose("Watch replay").wait(200));
    by_finger("touch-practice", rig.start(Mode::Practice));
    let mut rig = Rig::playing(Mode::Marathon, "");
    shoot("sure", rig.keys("1200 esc").choose("Restart"));
    rig.back()
        .choose("Help")
        .app
        .device_key_down(1, Key::Pad(16));
    shoot("pad-help", &mut rig);
    let races = "tetraframe scores 3\nsprint 9 40 2500 2026-12-25 JO- 0000000000000001 pieces=102 faults=7\n\
        sprint 9 40 39000 2026-12-24 ADA 0000000000000002";
    shoot(
        "race-scores",
        Rig::holding("scores.txt", races.as_bytes()).choose("High scores"),
    );

    let mut rig = Rig::on(crate::days::unbeatable(), "kiosk=on; time-limit=1", 1);
    for points in [9, 4, 6] {
        rig.start(Mode::Retro)
            .keys(&"down ".repeat(points))
            .keys("until-initials down enter up enter enter");
    }
    shoot("today", &mut rig);

    let flags = "kiosk=on; modes=classic marathon sprint retro; message=Museum of Play, room 4";
    let mut rig = Rig::on(ten_marathons(), flags, 1);
    shoot("attract-demo", rig.wait(200));
    shoot("attract-scores", rig.wait(3300));
    shoot("kiosk-title", rig.keys("enter [Marathon]"));
    shoot("kiosk-idle", rig.keys("enter 3200"));

    tour_of_a_regular(shoot);
    tour_of_a_venue(shoot);
}

fn tour_of_a_venue(shoot: Shoot<'_>) {
    let mut disk = ten_marathons();
    disk.insert(
        "config".into(),
        "[retro]\nprize = 5\n[sprint]\nprize = 1:30".into(),
    );
    disk.insert(
        "plays-2026.txt".into(),
        "tetraframe plays 1\n2026-03-01 retro 12000 900000".into(),
    );
    let mut rig = Rig::on(
        disk,
        "kiosk=on; modes=retro endless sprint; time-limit=100; idle=3600; staff-key=f12",
        1,
    );
    shoot("prize-title", rig.keys("enter [Endless]"));
    shoot("prize-ahead", rig.start(Mode::Sprint));
    shoot(
        "prize-reached",
        rig.start(Mode::Retro).keys(&"down ".repeat(6)),
    );
    shoot("prize-initials", rig.wait(6700));
    shoot("prize", rig.keys("down enter up enter enter 600"));
    rig.confirm();
    rig.app.device_failed(
        "/dev/snd: the card has gone, and this message is as long as a real one can be",
    );
    shoot("staff", rig.keys("+f12 180 -f12 [Clear today]"));
    shoot("staff-entries", rig.choose("Remove an entry").keys("down"));
    shoot("staff-sure", rig.confirm().keys("down"));
    rig.back().app.touch_screen_connected();
    shoot("touch-staff", &mut rig);

    let mut board = Rig::on(
        rig.disk.clone(),
        "scoreboard=on; modes=marathon retro; message=Museum of Play, room 4",
        1,
    );
    shoot("scoreboard", board.wait(100));
    for name in ["scores.txt", "today.txt"] {
        let entry = "retro 1200 9 4000 2026-12-25 MEI 00000abc00000abc\n";
        board.disk.get_mut(name).unwrap().extend(entry.bytes());
    }
    shoot("scoreboard-news", board.wait(150));
}

/// Forty sprints that get slowly better, and three days of daily games.
fn a_regular() -> Disk {
    let mut history = String::from("tetraframe history 1");
    for game in 0..40 {
        let (day, ticks) = (5 + game / 2, 7000 - 60 * game + game * 7919 % 900);
        let (lines, end) = if game % 9 == 2 {
            (17, "lost")
        } else {
            (40, "won")
        };
        history += &format!(
            "\nsprint 9000 {lines} {ticks} 2026-12-{day:02} --- {game:08x}00000000 time=18:{game:02}:00 end={end}"
        );
    }
    let progress = "tetraframe progress 1\nsolved drop\nsolved move\nmonth 2026-12 sprint 1 0 0 0 0 -\n\
        month 2026-11 versus,bot=1 4 3 1 9000 80 12\ndaily 2026-12-22\ndaily 2026-12-23\ndaily 2026-12-24";
    Disk::from([
        ("history-2026-12.txt".into(), history.into()),
        ("progress.txt".into(), progress.into()),
    ])
}

fn tour_of_a_regular(shoot: Shoot<'_>) {
    let sprint = cli::bot_replay(Settings::default(), 1, Mode::Sprint, 9999).unwrap();
    let sprint = tetraframe::Replay::parse(sprint.as_bytes()).unwrap();
    let mut rig = Rig::on(a_regular(), "", 1);
    rig.app.offer_files();
    shoot("title-daily", rig.select("Daily"));
    shoot("learn", rig.choose("Learn"));
    shoot("chapter", rig.choose("First moves"));
    shoot("lesson", rig.back().choose("Build a roof"));
    shoot("lesson-failed", rig.keys("space space 60"));
    shoot("lesson-pause", rig.keys("esc"));
    shoot(
        "solved",
        rig.choose("Main menu")
            .choose("Learn")
            .choose("Drop")
            .keys("space until-results 200"),
    );
    shoot("progress", rig.choose("Main menu").choose("Progress"));
    shoot("no-kept-games", rig.choose("Kept games"));
    rig.back().choose("History");
    shoot("history", rig.keys(""));
    shoot("words", rig.keys("esc esc").choose("Help").keys("left"));
    rig.app.open_link(&sprint.link().unwrap()).unwrap();
    shoot("link", &mut rig);
    shoot("keep", rig.choose("Keep"));
    shoot(
        "race",
        rig.choose("Race it")
            .keys("until-play space left left left space 600"),
    );
    shoot("race-over", rig.top_out().wait(20));
    shoot("race-results", rig.wait_for_results());
    shoot(
        "kept-games",
        rig.choose("Main menu")
            .choose("Progress")
            .choose("Kept games"),
    );

    let mut rig = Rig::on(a_regular(), "touch=on", 1);
    rig.app.offer_files();
    let mut by_finger = |name, rig: &mut Rig| {
        rig.app.touch_screen_connected();
        shoot(name, rig);
    };
    by_finger("touch-history", rig.choose("Progress").choose("History"));
    rig.back().back().choose("Help");
    by_finger("touch-words", rig.tap_text("words"));
    by_finger(
        "touch-lesson",
        rig.back().choose("Learn").choose("Save the T"),
    );
    rig.app.open_link(&sprint.link().unwrap()).unwrap();
    by_finger("touch-link", &mut rig);
    by_finger(
        "touch-race",
        rig.choose("Race it").keys("until-play space 600"),
    );
}

#[test]
fn every_screen_matches_its_golden_picture() {
    let mut faults = Vec::new();
    let mut check = |name: &str, picture: Picture| {
        faults.extend(golden(&picture, data(&format!("golden/{name}.png"))).err());
    };
    for (name, picture) in screens(WINDOW) {
        check(name, picture);
    }
    for (prefix, size) in OTHER_SIZES {
        for (name, picture) in screens(size) {
            if AT_EVERY_SIZE.contains(&name) {
                check(&format!("{prefix}-{name}"), picture);
            }
        }
    }
    tour(&mut |name, rig| {
        for (prefix, size) in PHONES.iter().filter(|_| name.starts_with("touch-")) {
            check(&format!("{prefix}-{name}"), rig.picture_at(*size));
        }
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_board_is_sharp_and_as_large_as_fits_from_320x240_to_4k() {
    for (size, cell) in [
        ((320, 240), 10),
        ((240, 320), 10),
        ((1280, 720), 30),
        ((1920, 1080), 45),
        ((1080, 1920), 60),
        ((3840, 2160), 90),
    ] {
        let mut rig = Rig::playing(Mode::Classic, "");
        assert!(
            rig.keys("space")
                .picture_at(size)
                .find(&Picture::of_board(rig.game(), &Style::default().cell(cell)))
                .is_some(),
            "{size:?}"
        );
    }
}

#[test]
fn the_preferred_size_gives_the_cell_that_was_asked_for() {
    for (cell, size) in [5, 9, 10, 19, 29, 64]
        .into_iter()
        .flat_map(|cell| ["4x4", "12x20", "32x40"].map(|size| (cell, size)))
    {
        let mut rig = Rig::playing(Mode::Classic, &format!("cell={cell}; size={size}"));
        assert!(
            rig.picture()
                .find(&Picture::of_board(rig.game(), &Style::default().cell(cell)))
                .is_some(),
            "{cell} {size}"
        );
    }
}
