//! Where the synthesizer's samples go.

mod feed;
mod player;

// Each `card` has one function, `play`, which returns when its feed ends or the card fails.
#[cfg(all(
    not(feature = "cpal"),
    any(feature = "window", feature = "console"),
    target_os = "linux"
))]
#[path = "alsa/mod.rs"]
mod card;

#[cfg(feature = "cpal")]
#[path = "portable.rs"]
mod card;

#[cfg(not(any(
    feature = "cpal",
    all(any(feature = "window", feature = "console"), target_os = "linux")
)))]
#[path = "absent.rs"]
mod card;

pub use player::Player;
