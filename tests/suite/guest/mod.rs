//! The real binaries on a real kernel under QEMU. `.ci/guest` builds the machine.

mod console;
mod machine;
mod pads;
mod power;
mod sound;
mod touch;

use crate::support::play;
use tetraframe::Game;

const SCREEN: (usize, usize) = (1024, 768);
/// A game in which nothing falls or slides by itself while a test looks.
const STILL: &str = "classic --seed 42 --interval 60000 --das 1000 --data-dir /tmp/data";

/// [`STILL`] after this input.
fn still(input: &str) -> Game {
    play("classic; seed 42", input)
}
