//! What counts as a game played.

use crate::support::Rig;
use tetraframe::Mode;

#[test]
fn a_game_that_is_left_in_its_countdown_is_not_counted() {
    let mut rig = Rig::new("kiosk=on");
    rig.app.play(Mode::Sprint);
    rig.wait(10).start(Mode::Ultra).wait(60).quit();
    assert_eq!(
        rig.text("plays-2026.txt").lines().last(),
        Some("2026-12-25 ultra 1 1")
    );
}
