//! Keys, pads and fingers: what each press means, for which seat, and what is held.

mod bindings;
mod gesture;
mod held;
mod key;
mod key_names;
mod lineup;
mod pointers;
mod target;

pub use bindings::{Action, Bindings, Control, Nav, Press, Shortcut};
pub use gesture::Gesture;
pub use held::Held;
pub use key::Key;
pub use key_names::{key_named, nearest_key};
pub use lineup::{Device, Hand, KEYBOARD, Lineup, Station};
pub use pointers::{Contact, Pointers};
pub use target::{Hit, Target};
