//! Painting only what changed, and sleeping until something does.

use crate::fixtures::version_1;
use crate::properties::{KEYS, pick};
use crate::support::{Rig, TICK, replay, state, unpainted};
use fastrand::Rng;
use std::time::Duration;
use tetraframe::{Mode, Picture, Rect};

const SIZES: [(usize, usize); 4] = [(320, 240), (243, 401), (641, 300), (90, 70)];
const FLAGS: [&str; 4] = [
    "",
    "kiosk=on; idle=5; time-limit=12",
    "size=4x12; rotate=90; patterns=on; level=9",
    "rotate=180; effects=off; size=6x8",
];

/// Something that a player or a host might do, which is most often nothing.
fn meddle(rig: &mut Rig, rng: &mut Rng) {
    let (key, mode) = (pick(rng, &KEYS), pick(rng, Mode::ALL));
    match rng.u32(..700) {
        0 => rig.app.play(mode),
        1 => rig.app.demo(mode),
        2 => {
            let clears = format!("{mode}; size 4x9; pieces IIIOOOO");
            rig.app
                .watch(replay(&clears, &"9 drop 30 left drop ".repeat(9)));
        }
        3 => rig.app.focus_lost(),
        4 => rig.changes_left = pick(rng, &[0, usize::MAX]),
        5..10 => rig.click(rng.i32(0..320), rng.i32(0..240)),
        10..15 => rig.app.key_down(key),
        15..100 => rig.app.key_up(key),
        100..200 => {
            rig.app.key_down(key);
            rig.app.key_up(key);
        }
        _ => {}
    }
    rig.serve();
}

fn draw_changes(rig: &mut Rig, picture: &mut Picture) -> Vec<Rect> {
    rig.app.draw_changes(&mut picture.canvas()).to_vec()
}

#[test]
fn painting_the_damage_equals_a_full_repaint_and_no_change_is_no_damage() {
    let (mut quiet, mut partial) = (0, 0);
    for seed in 0..24 {
        let mut rng = Rng::with_seed(seed);
        let mut rig = Rig::on(version_1(), FLAGS[seed as usize % FLAGS.len()], seed);
        let mut shown = rig.picture_at(SIZES[0]);
        for step in 0..1500 {
            // The later steps leave it alone, for the screens that only time brings up.
            if step < 1100 {
                meddle(&mut rig, &mut rng);
            }
            rig.wait(pick(&mut rng, &[0, 1, 1, 1, 9]));
            let size = pick(&mut rng, &SIZES);
            let is_resized = rng.u8(..100) == 0 && size != shown.size();
            if is_resized {
                shown = unpainted(size);
            }
            let (mut copied, has_changed) =
                (shown.pixels().to_vec(), rig.app.changed() || is_resized);
            let damage = draw_changes(&mut rig, &mut shown);
            assert!(has_changed || damage.is_empty(), "seed {seed}, step {step}");
            assert!(!rig.app.changed() && draw_changes(&mut rig, &mut shown).is_empty());

            // A host that sends only these rectangles must end up with the same picture.
            let mut area = 0;
            for rect in &damage {
                area += rect.width() * rect.height();
                for y in rect.y()..rect.y() + rect.height() {
                    let row =
                        y * shown.size().0 + rect.x()..y * shown.size().0 + rect.x() + rect.width();
                    copied[row.clone()].copy_from_slice(&shown.pixels()[row]);
                }
            }
            let whole = rig.picture_at(shown.size());
            assert_eq!(shown.compare(&whole), Ok(()), "seed {seed}, step {step}");
            assert!(copied == whole.pixels(), "seed {seed}, step {step}");
            assert!(area <= whole.pixels().len());
            quiet += usize::from(damage.is_empty());
            partial += usize::from(area > 0 && area < whole.pixels().len() / 4);
        }
    }
    assert!(quiet > 15_000 && partial > 3000, "{quiet} {partial}");
}

#[test]
fn a_move_damages_only_the_piece_and_a_key_that_does_nothing_damages_nothing() {
    let mut rig = Rig::playing(Mode::Classic, "seed=42");
    let mut picture = rig.keys("right left").picture();
    assert_eq!(draw_changes(rig.keys("left c q 59"), &mut picture), []);
    let damage = draw_changes(rig.keys("right"), &mut picture);
    let area: usize = damage.iter().map(|rect| rect.width() * rect.height()).sum();
    assert!((1..=62 * 62).contains(&area), "{damage:?}");
}

#[test]
fn a_frame_that_fades_after_a_clear_does_not_damage_the_board_inside_it() {
    let mut rig = Rig::on(version_1(), "seed=42", 0);
    rig.app.demo(Mode::Marathon);
    let mut picture = rig.picture();
    while rig.app.game().unwrap().stats().lines() == 0 {
        draw_changes(rig.wait(1), &mut picture);
    }
    let damage = draw_changes(rig.wait(1), &mut picture);
    let sides = damage.iter().filter(|rect| rect.height() > 20 * 20);
    assert_eq!(Vec::from_iter(sides.map(|side| side.width())), [3, 3]);
}

#[test]
fn a_host_that_sleeps_until_each_change_misses_nothing() {
    let mut slept_ticks = 0;
    for seed in 0..24 {
        let mut rngs = [seed; 2].map(Rng::with_seed);
        let flags = FLAGS[seed as usize % FLAGS.len()];
        let [mut sleeper, mut poller] = [seed; 2].map(|seed| Rig::on(version_1(), flags, seed));
        let mut picture = poller.picture_at(SIZES[0]);
        sleeper.picture_at(SIZES[0]);
        for step in 0..1200 {
            meddle(&mut sleeper, &mut rngs[0]);
            meddle(&mut poller, &mut rngs[1]);
            draw_changes(&mut poller, &mut picture);
            draw_changes(&mut sleeper, &mut picture);
            assert_eq!(sleeper.events(), poller.events());
            let sleep = poller.app.until_change();
            let ticks = sleep.map_or(30, |sleep| sleep.div_duration_f64(TICK).ceil() as u32);
            for _ in 1..ticks {
                poller.app.advance(TICK);
                let is_quiet = !poller.app.changed() && poller.app.poll().is_none();
                assert!(
                    is_quiet && poller.events().is_empty(),
                    "seed {seed}, step {step}"
                );
                slept_ticks += 1;
            }
            poller.wait(1);
            sleeper.app.catch_up(ticks * TICK);
            sleeper.serve();
            assert_eq!(sleeper.app.game().map(state), poller.app.game().map(state));
        }
    }
    assert!(slept_ticks > 100_000, "{slept_ticks}");
}

#[test]
fn a_game_at_rest_wakes_once_a_second_and_a_menu_never() {
    let mut rig = Rig::new("");
    assert_eq!(rig.app.until_change(), None);
    rig.start(Mode::Classic);
    for second in 1..=20 {
        rig.picture();
        rig.app.catch_up(rig.app.until_change().unwrap());
        assert_eq!(rig.ticks(), 60 * second);
    }
    // Sleeping on past the change is a stall.
    rig.app.catch_up(Duration::MAX);
    assert_eq!(rig.ticks(), 60 * 21 + 6);
    assert_eq!(rig.keys("esc").app.until_change(), None);
}

#[test]
fn a_tap_chooses_the_row_under_it_however_the_picture_is_turned() {
    for rotate in [0, 90, 180, 270] {
        let mut rig = Rig::new(&format!("rotate={rotate}"));
        let (before, after) = (rig.picture(), rig.select("Quit").picture());
        let is_new_bar =
            |&at: &usize| after.pixels()[at] == 0x1f2937 && before.pixels()[at] != 0x1f2937;
        let bar: Vec<_> = (0..after.pixels().len()).filter(is_new_bar).collect();
        rig.select("Help").click(i32::MAX, 0);
        assert!(!rig.app.has_quit());
        let at = bar[bar.len() / 2];
        rig.click((at % after.size().0) as i32, (at / after.size().0) as i32);
        assert!(rig.app.has_quit(), "{rotate}");
    }
}
