//! The table of settings, the values in force, and the config file.

mod line;
mod load;
mod print;
mod rewrite;
mod schema;
mod settings;
mod value;

pub use rewrite::rewrite;
pub use schema::{DEFAULT_CELL_PX, MAX_CELL_PX, MIN_CELL_PX, Setting};
pub use settings::Settings;
pub use value::{Kind, MAX_KEYS, Panel, Value};
