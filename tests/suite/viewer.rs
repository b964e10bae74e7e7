//! The replay viewer.

use crate::properties::pick;
use crate::support::{Rig, data, state};
use tetraframe::Replay;

fn watching() -> (Rig, Replay) {
    let replay =
        Replay::parse(&std::fs::read(data("cases/classic/game-01.replay")).unwrap()).unwrap();
    let mut rig = Rig::new("");
    rig.app.watch(replay.clone());
    (rig, replay)
}

#[test]
fn it_pauses_steps_seeks_and_changes_speed() {
    let (mut rig, _) = watching();
    for (keys, tick) in [
        ("10", 10),
        ("right", 310),
        ("left", 10),
        ("up 10", 30),
        ("down down down 8", 32),
        ("space 50", 32),
        ("right", 33),
        ("left left", 31),
        ("end", 1461),
        ("home", 0),
    ] {
        assert_eq!(rig.keys(keys).ticks(), tick, "{keys}");
    }
}

#[test]
fn speed_and_seeking_never_change_the_outcome() {
    let (mut rig, replay) = watching();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        rig.keys(pick(
            &mut rng,
            &[
                "left", "right", "up", "down", "space", "end", "home", "7", "30",
            ],
        ));
        assert_eq!(state(rig.game()), state(&replay.play_to(rig.ticks())));
    }
}

#[test]
fn it_opens_from_the_results_and_the_scores_and_goes_back_there() {
    let mut rig = Rig::new("initials=off");
    rig.start(tetraframe::Mode::Retro)
        .keys("9 down down down esc [End game] enter until-results [Watch replay]");
    let results = rig.picture();
    assert_eq!(
        (
            rig.keys("enter").game().stats().score(),
            rig.wait(9).game().stats().score()
        ),
        (0, 3)
    );
    assert!(rig.keys("esc").picture() == results);
    let scores = rig.keys("esc [High scores] enter").picture();
    assert_eq!(rig.keys("enter end").game().stats().score(), 3);
    assert!(rig.keys("esc").picture() == scores);
}

#[test]
fn a_notice_that_is_too_long_is_cut_and_not_dropped() {
    let mut rig = Rig::new("initials=off");
    let name = rig.score(3).replay_names().remove(0);
    rig.disk.get_mut(&name).unwrap().extend(b"rotate-180");
    let lit = |rig: &mut Rig| {
        rig.picture()
            .pixels()
            .iter()
            .filter(|&&pixel| pixel == 0xfacc15)
            .count()
    };
    let before = lit(rig.keys("until-results esc [High scores] enter"));
    assert!(lit(rig.keys("enter")) > before + 1000);
}
