//! What a screen is, and the services that it is given.

mod controls;
mod devices;
mod event;
mod languages;
mod list_page;
pub mod menu;
mod notice;
mod offers;
mod policy;
mod prompts;
mod reports;
mod rude;
mod screen;
mod services;

pub use controls::Controls;
pub use event::{AppEvent, Events, volume};
pub use languages::{Language, Languages};
pub use list_page::{draw_list_footer, draw_list_page};
pub use menu::{Menu, Row};
pub use policy::{Policy, Rest};
pub use prompts::Prompts;
pub use reports::{FaultKind, Report};
pub use screen::{Command, Input, Role, Screen, ScreenStatus, Start};
pub use services::Services;
