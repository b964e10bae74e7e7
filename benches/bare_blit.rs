//! The yardstick for the attract cycle: a minifb loop that only blits, so many times a second.
//!
//! `cargo bench --bench bare_blit -- RATE` runs for 48 s, the length of the cycle, at 1920x1080.

use minifb::{ScaleMode, Window, WindowOptions};
use std::time::{Duration, Instant};

fn main() -> Result<(), minifb::Error> {
    let Some(rate) = std::env::args().find_map(|word| word.parse::<f64>().ok()) else {
        println!("bare_blit needs a display and a rate; benches/peers runs it");
        return Ok(());
    };
    let options = WindowOptions {
        borderless: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = Window::new("bare", 1920, 1080, options)?;
    window.set_target_fps(0);
    let (pixels, start) = (vec![0x123456; 1920 * 1080], Instant::now());
    for frame in 1..=(48.0 * rate) as u32 {
        window.update_with_buffer(&pixels, 1920, 1080)?;
        std::thread::sleep(
            Duration::from_secs_f64(f64::from(frame) / rate).saturating_sub(start.elapsed()),
        );
    }
    Ok(())
}
