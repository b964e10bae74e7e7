//! The screens that show no game. All are laid out on a square page, in font pixels.

mod backdrop;
mod help;
mod page;
mod results;
mod scores;
mod settings;
mod title;

pub use help::{help, how_to_play};
pub use page::FOOTER_Y;
pub use results::{results, verdict};
pub use scores::{scores, top_ten};
pub use settings::settings;
pub use title::{poster, title};
