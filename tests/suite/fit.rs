//! Every screen in every language: no text is cut, off the screen, or over anything else.

use crate::fixtures::version_1;
use crate::screens::{Shoot, continued, tour};
use crate::support::{Disk, Edges, Part, Rig, blocks_font, venue};
use std::collections::BTreeSet;
use tetraframe::{Mode, Settings, Status, cli};

const CHINESE: &str = include_str!("../../docs/languages/zh.txt");
/// The smallest, and those where the text is largest for its room.
const SIZES: [(usize, usize); 8] = [
    (320, 240),
    (240, 320),
    (520, 480),
    (540, 960),
    (1920, 1080),
    (1080, 1920),
    (780, 1688),
    (1688, 780),
];

fn overlaps(a: Edges, b: Edges) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

fn contains(outer: Edges, inner: Edges) -> bool {
    outer[0] <= inner[0] && outer[1] <= inner[1] && inner[2] <= outer[2] && inner[3] <= outer[3]
}

/// What is wrong with the text at `index` of a picture's parts, which go from back to front.
fn misfit(parts: &[Part], index: usize, screen: Edges) -> Option<String> {
    let ([left, top, right, bottom], text) = (parts[index].0, parts[index].1.as_ref()?);
    // Of its eight rows the last is for tails, which may touch what is below.
    let row = (bottom - top) / 8;
    let area = [left, top, right, bottom - row];
    if !contains(screen, area) {
        return Some(format!("{text:?} is off the screen"));
    }
    for (other, other_text) in parts[..index].iter().rev() {
        match other_text {
            None if contains(*other, area) => break,
            None if overlaps(*other, area) => return Some(format!("{text:?} crosses an edge")),
            // Two texts need a gap, or they read as one.
            Some(other_text) if overlaps(*other, [left - 1, top, right + 1, area[3]]) => {
                return Some(format!("{text:?} runs into {other_text:?}"));
            }
            _ => {}
        }
    }
    let mut covers = parts[index..].iter().filter(|part| part.1.is_none());
    let is_covered = covers.any(|cover| overlaps(cover.0, area));
    is_covered.then(|| format!("{text:?} is covered"))
}

/// What the golden pictures leave out: each row of each menu, with its note and its values.
fn rows_and_rarities(shoot: Shoot<'_>) {
    fn in_each_row(shoot: Shoot<'_>, name: &'static str, rig: &mut Rig, turns: u32) {
        for _ in rig.rows() {
            for _ in 0..turns {
                shoot(name, rig.keys("right"));
            }
            if rig.leads_on() {
                in_each_row(shoot, name, rig.confirm(), turns);
                rig.back();
            }
            shoot(name, rig.keys("down"));
        }
    }
    let mut each_row = |name, rig: &mut Rig, turns| in_each_row(shoot, name, rig, turns);
    each_row("title", &mut Rig::on(version_1(), "", 1), 3);
    each_row("kiosk-title", Rig::new("kiosk=on").keys("enter"), 3);
    each_row("pause", Rig::playing(Mode::Marathon, "").keys("esc"), 0);
    each_row("settings", Rig::new("").choose("Settings"), 0);
    each_row("touch-title", &mut Rig::on(version_1(), "touch=on", 1), 3);
    each_row("touch-settings", Rig::new("touch=on").choose("Settings"), 0);
    each_row(
        "sprint-pause",
        Rig::playing(Mode::Sprint, "").keys("esc"),
        0,
    );
    each_row(
        "match-pause",
        Rig::playing(Mode::Versus, "bot=1").keys("esc"),
        0,
    );

    let mut rig = Rig::new("");
    rig.choose("Settings").select("Colours");
    for _ in 0..5 {
        shoot("theme", rig.keys("right"));
    }
    shoot("capture", rig.back().choose("Mute"));
    shoot("swapped", rig.keys("esc esc [Move left] enter right"));
    shoot("unbound", rig.keys("right left"));
    shoot("unbound-game", rig.start(Mode::Marathon));
    shoot("restart-guard", rig.keys("1200 r"));
    shoot("mouse-help", Rig::new("").choose("Help").keys("right"));
    shoot("muted", Rig::new("").keys("m"));
    shoot("no-scores", Rig::new("").choose("High scores"));
    let mut rig = Rig::new("");
    rig.changes_left = 0;
    shoot("cannot-save", rig.score(3).wait(100));
    shoot("not-saved", rig.wait(400));
    shoot(
        "not-kept",
        rig.start(Mode::Marathon).keys("space esc [Main menu]"),
    );
    for &mode in Mode::ALL {
        for flags in ["", "kiosk=on; idle=3600"] {
            let mut rig = Rig::playing(mode, flags);
            shoot("first-game", &mut rig);
            if rig.app.game().is_none() {
                shoot("join", rig.keys("enter 100"));
                shoot("joined", rig.wait(900));
                continue;
            }
            while rig.game().status() == Status::Playing {
                rig.keys("space +down 60 -down");
            }
            shoot("first-game-over", rig.wait(200));
        }
        let mut rig = Rig::new("");
        rig.app.demo(mode);
        shoot("demo", rig.wait(100));
    }
    let mut rig = Rig::on(Disk::new(), "kiosk=on; modes=marathon", 1);
    for _ in 0..8 {
        shoot("tips", rig.wait(180));
    }
    let mut rig = continued("sprint; size 4x20; goal 2; pieces II", "200 drop 100", "");
    shoot("won", rig.keys("until-play space 5"));
    shoot(
        "won-replay",
        rig.keys("until-results 50 [Watch replay] enter space"),
    );
    shoot("won-replay", rig.keys("end"));
}

/// Each misfit on any screen of a venue, once. Where the phrases are too long, cuts are expected.
fn misfits(settings: Settings, allows_cuts: bool) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    let mut found = BTreeSet::new();
    let mut check = |name: &str, rig: &mut Rig| {
        for (width, height) in SIZES {
            rig.picture_at((width, height));
            let parts = rig.outline((width, height));
            for (index, (_, text)) in parts.iter().enumerate() {
                let cut = text.as_ref().filter(|it| it.contains('…') && !allows_cuts);
                let fault = misfit(&parts, index, [0, 0, width as i32, height as i32])
                    .or(cut.map(|text| format!("{text:?} is cut")));
                if let Some(fault) = fault.filter(|fault| seen.insert(fault.clone())) {
                    found.insert(format!("{name} at {width}x{height}: {fault}"));
                }
            }
        }
    };
    Rig::starting_from(settings, || {
        tour(&mut check);
        rows_and_rarities(&mut check);
    });
    found
}

#[track_caller]
fn assert_fits(config: &str, files: &[(&str, &str)]) {
    // Fragments and confetti are meant to fly over the text.
    let (settings, warnings) = venue(&format!("effects = off\n{config}"), files);
    assert_eq!(warnings, [""; 0]);
    let found = Vec::from_iter(misfits(settings, false));
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn english_fits() {
    assert_fits("", &[]);
}

#[test]
fn german_fits() {
    assert_fits("language = de", &[]);
}

#[test]
fn french_fits() {
    assert_fits("language = fr", &[]);
}

#[test]
fn spanish_fits() {
    assert_fits("language = es", &[]);
}

#[test]
fn chinese_fits() {
    assert_fits(
        "language = zh\nphrases = zh\nfont = hex",
        &[("zh", CHINESE), ("hex", &blocks_font(CHINESE))],
    );
}

#[test]
fn an_operators_text_that_is_too_long_is_cut_to_fit() {
    let long = "Long words ".repeat(9);
    let mut file = String::new();
    let printed = cli::phrase_file(&Settings::default(), None).unwrap();
    for line in printed.lines().filter(|line| !line.starts_with('#')) {
        if let Some((name, text)) = line.split_once(" = ") {
            let blanks = "{}".repeat(text.matches("{}").count());
            file += &format!("{name} = {blanks}{} {long}\n", name.replace('-', ""));
        }
    }
    let config = format!("effects = off\nphrases = long\ntitle = {long}");
    let (settings, warnings) = venue(&config, &[("long", &file)]);
    assert!(warnings[0].contains("is cut") && warnings[1].contains("is cut"));
    let found = Vec::from_iter(misfits(settings, true));
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn each_kind_of_misfit_is_found() {
    let text = |edges: Edges| (edges, Some("a".to_string()));
    let screen = [0, 0, 100, 100];
    let panel = ([20, 20, 60, 60], None);
    for (parts, index, fault) in [
        (vec![text([90, 0, 101, 8])], 0, "off the screen"),
        (
            vec![text([0, 0, 11, 8]), text([11, 0, 22, 8])],
            1,
            "runs into",
        ),
        (
            vec![panel.clone(), text([50, 30, 61, 38])],
            1,
            "crosses an edge",
        ),
        (vec![text([10, 30, 21, 38]), panel], 0, "is covered"),
    ] {
        assert!(misfit(&parts, index, screen).unwrap().contains(fault));
    }
    // Its last word would need a third line.
    let file = format!("about-classic = {}", vec!["W".repeat(20); 3].join(" "));
    let (settings, _) = venue("phrases = file", &[("file", &file)]);
    assert!(
        misfits(settings, false)
            .iter()
            .any(|it| it.contains("W…\" is cut"))
    );
}

#[test]
fn a_verdict_may_be_empty_or_wider_than_its_place() {
    for text in ["", &"ß".repeat(18)] {
        let names = ["game-over", "new-record", "you-win", "draw"];
        let file = names.map(|name| format!("{name} = \"{text}\"\n")).concat();
        let (settings, _) = venue("phrases = file", &[("file", &file)]);
        Rig::starting_from(settings, || {
            tour(&mut |_, rig| {
                rig.picture_at((480, 240));
            });
        });
    }
}
