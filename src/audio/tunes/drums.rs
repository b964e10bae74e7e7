//! The kit that the tunes share.

use crate::audio::instrument::{Instrument, Wave};

pub static KICK: Instrument = Instrument::new(Wave::Triangle, 55, 45, 15).falling(100);
pub static BRUSH: Instrument = Instrument::new(Wave::Noise, 45, 45, 15);
pub static HAT: Instrument = Instrument::new(Wave::Noise, 22, 16, 10);
