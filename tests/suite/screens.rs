//! A golden picture of each screen. After a change that is meant, look at the pictures that the
//! failure names, then copy them into `tests/golden`.

use crate::fixtures::version_1;
use crate::support::{Disk, Picture, Rig, data, replay};
use tetraframe::Mode;

const WIDE: (usize, usize) = (520, 480);
const TALL: (usize, usize) = (480, 854);

fn continued(header: &str, input: &str) -> Rig {
    let mut rig = Rig::holding(
        "save.replay",
        format!(
            "tetraframe replay 1\nmode {}\nplay {input}",
            header.replace(';', "\n")
        )
        .as_bytes(),
    );
    rig.keys("enter enter");
    rig
}

fn screens(size: (usize, usize)) -> Vec<(&'static str, Picture)> {
    let mut all = Vec::new();
    let mut shoot = |name, rig: &mut Rig| all.push((name, rig.picture_at(size)));
    shoot("title", &mut Rig::new(""));
    shoot("help", Rig::new("").keys("up up enter"));
    shoot(
        "classic",
        Rig::on(version_1(), "", 1)
            .start(Mode::Classic)
            .keys("space right right right space up right 200"),
    );
    shoot(
        "retro",
        Rig::playing(Mode::Retro, "patterns=on").keys("+down +left 60 -down 100"),
    );

    let mut rig = Rig::on(version_1(), "", 1);
    shoot("title-continue", &mut rig);
    shoot("pause", rig.keys("enter"));
    shoot("countdown", rig.keys("enter"));
    shoot("marathon", rig.keys("90 shift space 3"));
    shoot("last-look", rig.top_out());
    shoot("initials", rig.keys("75 a d"));
    shoot("results", rig.keys("a enter"));
    shoot("viewer", rig.keys("down enter right right"));
    shoot("scores", rig.keys("esc esc down down down down enter"));
    shoot("settings", rig.keys("esc down enter"));
    shoot("rebind", rig.keys("up enter x"));

    let well = "sprint; goal 6; soft-drop 0; pieces ITI; row XXXX...XX.; row XXXXXXXXX.; row XXXXXXXXX.; row XXXXXXXXX.; row XXXXXXXXX.";
    shoot(
        "clear",
        continued(well, "200 cw right right right right").keys("90 space 3"),
    );
    shoot(
        "won",
        continued("sprint; size 4x20; goal 2; pieces II", "200 drop 100").keys("90 space 75 esc"),
    );
    shoot(
        "danger",
        continued(&format!("ultra{}", "; row XXXX.XXXXX".repeat(16)), "").wait(90),
    );
    shoot(
        "notice",
        &mut Rig::on(Disk::from([("scores.txt".into(), b"?".into())]), "", 1),
    );

    // A perfect clear with every piece, until the score can go no higher.
    let mut rig = Rig::new("");
    rig.app.watch(replay(
        &format!("marathon; size 4x20; goal 0; pieces {}", "I".repeat(1500)),
        &"drop ".repeat(1500),
    ));
    assert_eq!(rig.game().stats().score(), u32::MAX);
    shoot("largest-score", &mut rig);

    let mut rig = Rig::on(version_1(), "kiosk=on; message=Museum of Play, room 4", 1);
    shoot("attract-title", &mut rig);
    shoot("attract-demo", rig.wait(1200));
    shoot("attract-how", rig.wait(720));
    shoot("attract-scores", rig.wait(480));
    shoot("kiosk-title", rig.keys("enter down"));
    shoot("kiosk-idle", rig.keys("enter 3200"));
    all
}

#[test]
fn every_screen_matches_its_golden_picture() {
    let tall = screens(TALL).into_iter().filter(|(name, _)| {
        [
            "classic",
            "marathon",
            "viewer",
            "largest-score",
            "kiosk-idle",
        ]
        .contains(name)
    });
    let named = screens(WIDE)
        .into_iter()
        .map(|(name, picture)| (name.to_owned(), picture))
        .chain(tall.map(|(name, picture)| (format!("tall-{name}"), picture)));
    let faults: Vec<_> = named
        .filter_map(|(name, picture)| picture.compare(&data(&format!("golden/{name}.png"))).err())
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_board_is_sharp_and_as_large_as_fits_from_320x240_to_4k() {
    for (size, cell) in [
        ((320, 240), 10),
        ((240, 320), 11),
        ((1280, 720), 30),
        ((1920, 1080), 45),
        ((1080, 1920), 74),
        ((3840, 2160), 90),
    ] {
        let mut rig = Rig::playing(Mode::Classic, "");
        assert!(
            rig.keys("space")
                .picture_at(size)
                .contains(&Picture::of_board(rig.game(), cell, Default::default())),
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
                .contains(&Picture::of_board(rig.game(), cell, Default::default())),
            "{cell} {size}"
        );
    }
}
