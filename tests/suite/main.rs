//! Every test that goes through the public API or the real binary, in one program so that it links once.

mod agents;
mod allocation;
mod arena;
mod bot;
mod bot_reuse;
mod cases;
mod clocks;
mod command_line;
mod config;
mod damage;
mod days;
mod earned;
#[cfg(all(any(feature = "window", feature = "console"), target_os = "linux"))]
mod errands;
mod events;
mod fit;
mod fixtures;
#[cfg(all(feature = "console", target_os = "linux"))]
mod guest;
mod handling;
mod in_view;
mod kept;
mod kiosk;
mod menus;
mod modern;
mod original;
mod pixels;
mod play;
mod play_counts;
mod positions;
mod properties;
mod readable;
mod released;
mod released_43ccd65;
mod replay;
mod retro;
mod rewards;
mod rig;
mod rounds;
mod scores;
mod screens;
mod slow_disk;
mod small_screens;
mod soak;
mod sound;
mod storage;
mod support;
mod tall_positions;
mod touch;
mod training;
mod venue;
mod versus;
mod viewer;
mod warnings;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
