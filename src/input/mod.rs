//! Keys and pads: what each press means, for which seat, and what is held.

mod bindings;
mod held;
mod key;
mod key_names;

pub use bindings::{Action, Bindings, Control, Device, KEYBOARD, Nav, Press};
pub use held::Held;
pub use key::Key;
pub use key_names::{key_named, nearest_key};
