//! A position whose stack stands above the board is taken over with all of that stack.

use crate::support::{Rig, replay};

#[test]
fn the_board_grows_to_hold_the_stack_up_to_forty_rows() {
    for (height, grown, rows_of_i) in [(20, 22, 4), (39, 40, 3)] {
        // The I stands upright at the left wall, with two of its cells above the board.
        let stack = "; row XXXXXXXXX.".repeat(height - 2);
        let mut rig = Rig::new("");
        rig.app.watch(replay(
            &format!("marathon; size 10x{height}; pieces IO{stack}"),
            "ccw left left left left drop 1",
        ));
        let game = rig.keys("end t").game();
        assert_eq!(game.size(), (10, grown));
        let wall = (0..grown as i32).map(|y| game.cell(0, y).letter());
        assert_eq!(
            String::from_iter(wall),
            "I".repeat(rows_of_i) + &"X".repeat(height - 2)
        );
    }
}
