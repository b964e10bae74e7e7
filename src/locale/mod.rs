//! Every word on screen.

mod capitals;
mod doubts;
mod files;
mod format;
mod keycaps;
mod labels;
mod language;
mod phrase;
mod phrase_file;
mod words;

pub use format::{Hundredths, LINE_BYTES, Line, Time};
pub use keycaps::Cap;
pub use labels::result_of;
pub use phrase::Phrase;
pub use words::Words;
