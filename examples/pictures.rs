//! Makes the README's pictures in `docs/`: the title, and a match in motion.

use std::error::Error;
use std::fs::File;
use std::time::Duration;
use tetraframe::{App, Canvas, Mode, Settings};

type Size = (usize, usize);

const TITLE_SIZE: Size = (520, 480);
const MATCH_SIZE: Size = (854, 480);
const FRAMES_PER_SECOND: u16 = 20;
const FRAME: Duration = Duration::from_millis(1000 / FRAMES_PER_SECOND as u64);

fn draw(app: &mut App, size: Size) -> Result<Vec<u32>, Box<dyn Error>> {
    let mut pixels = vec![0; size.0 * size.1];
    app.draw(&mut Canvas::new(&mut pixels, size.0, size.1)?);
    Ok(pixels)
}

/// More than one frame makes an animated PNG, in which unchanged pixels are left transparent.
fn write(path: &str, size: Size, frames: &[Vec<u32>]) -> Result<(), Box<dyn Error>> {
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
    let mut last = &vec![u32::MAX; size.0 * size.1];
    for frame in frames {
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
    let title = draw(&mut app, TITLE_SIZE)?;
    write("docs/title.png", TITLE_SIZE, &[title])?;

    app.demo(Mode::Versus);
    (0..24 * FRAMES_PER_SECOND).for_each(|_| app.advance(FRAME));
    let mut frames = Vec::new();
    for _ in 0..6 * FRAMES_PER_SECOND {
        app.advance(FRAME);
        frames.push(draw(&mut app, MATCH_SIZE)?);
    }
    write("docs/play.png", MATCH_SIZE, &frames)
}
