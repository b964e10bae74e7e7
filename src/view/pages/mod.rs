//! The screens that show no game. All are laid out on a page, in font pixels.

mod help;
mod initials;
mod join;
mod languages;
mod page;
mod results;
mod scores;
mod series;
mod settings;
mod statistics;
mod title;

pub use help::help;
pub use join::join;

pub use results::{celebrate, results, verdict};
pub use scores::{hall_of_fame, scores};
pub use settings::settings;
pub use title::title;
