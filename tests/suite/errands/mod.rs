//! Whole matches and visits, each written once and run in the real window and under QEMU.
//!
//! A twin of the game in a [`Rig`](crate::support::Rig) says how each screen will look.

mod label;
pub mod versus;
pub mod visit;

pub use label::Label;

use crate::support::process::eventually;
use crate::support::witness;
use tetraframe::Picture;

/// Somewhere that the real binary is running.
pub trait Site {
    fn screen(&mut self) -> Picture;
    /// A file in the data folder, or nothing if there is none.
    fn stored(&mut self, name: &str) -> String;
    /// Touches a pixel of the screen, perhaps goes quickly to another, and lifts.
    fn stroke(&mut self, from: (i32, i32), to: Option<(i32, i32)>);

    #[track_caller]
    fn reads(&mut self, label: &Label) {
        eventually(
            &format!("'{}'; see target/tmp/pictures", label.text),
            || {
                let screen = self.screen();
                let is_shown = screen.find(&label.picture).is_some();
                if !is_shown {
                    witness(&screen, "errand.png");
                }
                is_shown
            },
        );
    }
}
