//! What a thumb or a stick does by mistake, and what it means.

use crate::support::{Finger, Rig, TICK, column};
use tetraframe::{Key, Mode};

const WINDOW: (usize, usize) = (520, 480);
const BOARD: (i32, i32) = (260, 100);

fn practice() -> Finger {
    Finger::new(Rig::playing(Mode::Practice, "seed=3"), WINDOW)
}

fn pieces(rig: &Rig) -> u32 {
    rig.game().stats().pieces()
}

/// Through these points from the board's, a tick apart.
fn along(path: impl IntoIterator<Item = (f64, f64)>) -> Finger {
    let mut finger = practice();
    let mut at = BOARD;
    finger.down(0, at);
    for (x, y) in path {
        at = (BOARD.0 + x as i32, BOARD.1 + y as i32);
        finger.wait(1).go(0, at);
    }
    finger.up(0, at);
    finger
}

#[test]
fn a_flick_drops_in_its_own_column_at_a_slant_in_an_arc_or_with_a_hook() {
    let straight = practice().rig.keys("space").game().to_string();
    for side in [-1.0, 1.0] {
        let mut paths: Vec<Vec<(f64, f64)>> = Vec::new();
        for degrees in [15.0f64, 22.0, 30.0] {
            let (sin, cos) = degrees.to_radians().sin_cos();
            paths.push(
                (1..=6)
                    .map(|it| {
                        (
                            side * 25.0 * sin * f64::from(it),
                            25.0 * cos * f64::from(it),
                        )
                    })
                    .collect(),
            );
        }
        let on_arc = |it| (f64::from(it) * 10.0f64).to_radians().sin_cos();
        paths.push(
            (1..=6)
                .map(on_arc)
                .map(|(sin, cos)| (side * 143.0 * (1.0 - cos), 143.0 * sin))
                .collect(),
        );
        let hook = [(side * 10.0, 162.0), (side * 20.0, 163.0)];
        paths.push(
            (1..=5)
                .map(|it| (0.0, 32.0 * f64::from(it)))
                .chain(hook)
                .collect(),
        );
        for path in paths {
            assert_eq!(
                along(path.clone()).rig.game().to_string(),
                straight,
                "{path:?}"
            );
        }
    }
}

#[test]
fn a_swipe_up_holds_and_a_tap_at_the_left_turns_back() {
    assert!(
        along([(2.0, -25.0), (6.0, -60.0)])
            .rig
            .game()
            .held()
            .is_some()
    );
    assert!(
        along([(40.0, -5.0), (45.0, -70.0)])
            .rig
            .game()
            .held()
            .is_none()
    );
    for (x, key) in [(150, "z"), (260, "x"), (500, "x")] {
        assert_eq!(
            practice().tap_at((x, 300)).rig.game().falling(),
            practice().rig.keys(key).game().falling()
        );
    }
}

#[test]
fn a_phone_that_is_turned_under_a_finger_pauses_and_moves_nothing() {
    let mut finger = Finger::new(Rig::playing(Mode::Marathon, "touch=on"), (390, 844));
    let before = finger.down(0, (195, 600)).rig.game().falling();
    finger.size = (844, 390);
    assert!(finger.sees("PAUSED"));
    finger.go(0, (600, 195)).up(0, (600, 195));
    assert!(finger.sees("PAUSED") && finger.rig.game().falling() == before);
}

#[test]
fn a_diagonal_on_a_stick_only_moves() {
    let mut kiosk = Rig::playing(Mode::Marathon, "kiosk=on");
    let start = column(kiosk.game());
    assert_eq!(pieces(kiosk.keys("+left 1 +up 2 -left 1 -up")), 0);
    assert_eq!(column(kiosk.game()), start - 1);
    assert_eq!(pieces(kiosk.keys("up")), 1);
    assert_eq!(pieces(kiosk.keys("+left space -left")), 2);

    // On a keyboard, two keys together are meant.
    let mut desktop = Rig::playing(Mode::Marathon, "key-drop=up");
    assert_eq!(pieces(desktop.keys("+left up -left")), 1);
    desktop.app.pad_connected(1);
    desktop.app.device_key_down(1, Key::Right);
    desktop.app.device_key_down(1, Key::Up);
    assert_eq!(pieces(&desktop), 1);
}

#[test]
fn a_drop_that_bounces_counts_once_where_the_guard_is_set() {
    for (flags, keys, locked) in [
        ("drop-guard=50", "space space", 1),
        ("drop-guard=50", "space 3 space", 1),
        ("drop-guard=50", "+space 9 -space 1 space", 1),
        ("drop-guard=50", "space 4 space", 2),
        ("", "space space 1 space", 3),
        ("kiosk=on", "space space 1 space", 3),
    ] {
        assert_eq!(
            pieces(Rig::playing(Mode::Marathon, flags).keys(keys)),
            locked,
            "{flags}: {keys}"
        );
    }

    // A host that sleeps is woken for the guard to run out.
    let mut rig = Rig::playing(Mode::Classic, "drop-guard=500; interval=60000");
    rig.keys("space").app.catch_up(31 * TICK);
    assert_eq!(pieces(rig.keys("space")), 2);
}

#[test]
fn a_new_screen_ignores_the_second_half_of_a_double_tap() {
    for label in ["Settings", "Modern games", "High scores"] {
        let mut once = Finger::new(Rig::new("touch=on"), (780, 1688));
        let at = once.find(label);
        let mut twice = Finger::new(Rig::new("touch=on"), once.size);
        twice.tap_at(at).wait(12).tap_at(at);
        assert_eq!(twice.texts(), once.tap_at(at).wait(12).texts(), "{label}");
        assert_eq!(twice.rig.text("config"), "");
    }
}
