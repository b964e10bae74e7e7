//! The player hears of a save that is about to end, and of a replay that has gone.

use crate::support::Rig;
use tetraframe::Mode;

#[test]
fn the_title_warns_only_of_the_save_that_a_new_game_would_end() {
    let is_warned_after = |mode| {
        let mut earlier = Rig::playing(mode, "");
        let mut rig = Rig::on(earlier.keys("space").quit().disk.clone(), "", 2);
        let said = rig.select("Marathon").texts().join(" ");
        said.contains("ends your saved")
    };
    assert!(is_warned_after(Mode::Marathon));
    assert!(!is_warned_after(Mode::Ultra));
}

#[test]
fn a_replay_that_was_deleted_is_said_to_be_gone() {
    let mut earlier = Rig::new("");
    let name = earlier.score(3).replay_names().remove(0);
    earlier.disk.remove(&name).unwrap();
    let mut rig = Rig::on(earlier.disk, "", 2);
    rig.choose("High scores").keys("enter");
    assert_eq!(rig.warnings, ["this replay is no longer there"]);
    assert!(rig.app.game().is_none());
}
