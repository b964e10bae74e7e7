//! Which screen is up, and what keys and time do to it.

mod clock;
mod command;
mod event;
mod front;
mod languages;
mod menu;
mod notice;
mod pointer;
mod policy;
pub mod screen;

pub use clock::{Clock, sooner};
pub use command::Command;
pub use event::{AppEvent, LAST_SECONDS, Reason, Summary};
pub use front::{Ui, volume};
pub use languages::Languages;
pub use menu::{Dial, Menu, Row};
pub use notice::{NOTICE_TICKS, Trouble};
pub use pointer::{Spot, Target};
