//! The kit that the tunes share.

use crate::audio::instrument::{Instrument, Wave};

pub const KICK: Instrument = Instrument::new(Wave::Triangle, 55, 45, 15).falling(100);
pub const BRUSH: Instrument = Instrument::new(Wave::Noise, 45, 45, 15);
pub const HAT: Instrument = Instrument::new(Wave::Noise, 22, 16, 10);
