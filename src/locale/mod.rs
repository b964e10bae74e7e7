//! Every word on screen.

mod format;
mod keycaps;
mod labels;
mod phrase;

pub use format::{Hundredths, Line, Time};
pub use keycaps::{Cap, Caps};
pub use labels::result_of;
pub use phrase::{Phrase, Words};
