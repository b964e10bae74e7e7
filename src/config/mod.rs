//! The table of settings, the values in force, and the config file.

mod keys;
mod line;
mod load;
mod palette;
mod print;
mod rewrite;
mod schema;
mod settings;
mod value;

pub use keys::MAX_KEYS;
pub use line::{NOT_UTF8, before_comment, decode, split_pair, unquote};
pub use palette::{Palette, READABLE};
pub use rewrite::rewrite;
pub use schema::{NAME, Setting};
pub use settings::{Settings, Wording};
pub use value::{AUTO, Kind, Panel, THEMES, Value, language_code, paths};
