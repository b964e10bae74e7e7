//! The table of settings, the values in force, and the config file.

mod keys;
mod kiosk;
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
pub use line::{NOT_UTF8, before_comment, decode, split_pair, unquote};
pub use palette::{Palette, READABLE};
pub use prize::Prize;
pub use rewrite::rewrite;
pub use schema::{NAME, Setting};
pub use settings::{Settings, Wording};
pub use value::{
    AUTO, Kind, Offer, Panel, Seed, THEMES, Value, language_code, paths, without_region,
};
