//! Makes the README's pictures in `docs/`: the title, and a match in motion.

use std::error::Error;
use std::fs::File;
use std::time::Duration;
use tetraframe::{App, Mode, Picture, Settings};

const WIDTH_PX: usize = 520;
const MATCH_WIDTH_PX: usize = 854;
const HEIGHT_PX: usize = 480;
const FRAMES_PER_SECOND: u16 = 20;
const FRAME: Duration = Duration::from_millis(1000 / FRAMES_PER_SECOND as u64);

/// More than one frame makes an animated PNG, in which unchanged pixels are left transparent.
fn write(path: &str, frames: &[Picture]) -> Result<(), Box<dyn Error>> {
    let size = frames[0].size();
    let mut encoder = png::Encoder::new(File::create(path)?, size.0 as u32, size.1 as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    if frames.len() > 1 {
        encoder.set_animated(frames.len() as u32, 0)?;
        encoder.set_frame_delay(1, FRAMES_PER_SECOND)?;
        encoder.set_blend_op(png::BlendOp::Over)?;
    }
    let mut writer = encoder.write_header()?;
    let mut last = &vec![u32::MAX; size.0 * size.1][..];
    for frame in frames.iter().map(Picture::pixels) {
        let rgba = |(new, old): (&u32, &u32)| {
            if new == old {
                [0; 4]
            } else {
                (new << 8 | 0xff).to_be_bytes()
            }
        };
        writer.write_image_data(&frame.iter().zip(last).flat_map(rgba).collect::<Vec<_>>())?;
        last = frame;
    }
    Ok(writer.finish()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut settings = Settings::default();
    settings.set("bot", "5")?;
    let mut app = App::new(settings, 1);
    let title = Picture::of_app(&mut app, WIDTH_PX, HEIGHT_PX)?;
    write("docs/title.png", &[title])?;

    app.demo(Mode::Versus);
    (0..24 * FRAMES_PER_SECOND).for_each(|_| app.advance(FRAME));
    let mut frames = Vec::new();
    for _ in 0..6 * FRAMES_PER_SECOND {
        app.advance(FRAME);
        frames.push(Picture::of_app(&mut app, MATCH_WIDTH_PX, HEIGHT_PX)?);
    }
    write("docs/play.png", &frames)
}
