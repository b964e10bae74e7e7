//! The table of settings, the values in force, and the config file.

mod bindings;
mod keys;
mod kind;
mod kiosk;
mod language;
mod line;
mod load;
mod palette;
mod print;
mod prize;
mod rewrite;
mod schema;
mod settings;
mod value;

pub use keys::MAX_KEYS;
pub use kind::{Kind, Panel, THEMES, paths};
pub use language::{AUTO, language_code, without_region};
pub use line::{NOT_UTF8, before_comment, decode, split_pair, unquote};
pub use palette::{Palette, READABLE};
pub use prize::Prize;
pub use rewrite::rewrite;
pub use schema::{NAME, Setting};
pub use settings::{Settings, Wording};
pub use value::{Offer, Seed, Value};
