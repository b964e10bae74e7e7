//! Makes the README's pictures in `docs/`: the title, and a replay in motion.

use std::error::Error;
use std::fs::{self, File};
use std::time::Duration;
use tetraframe::{App, Canvas, Replay, Settings};

const SIZE: (usize, usize) = (520, 480);
const FRAMES_PER_SECOND: u16 = 20;
const FRAME: Duration = Duration::from_millis(1000 / FRAMES_PER_SECOND as u64);

fn draw(app: &mut App) -> Result<Vec<u32>, Box<dyn Error>> {
    let mut pixels = vec![0; SIZE.0 * SIZE.1];
    app.draw(&mut Canvas::new(&mut pixels, SIZE.0, SIZE.1)?);
    Ok(pixels)
}

/// More than one frame makes an animated PNG, in which unchanged pixels are left transparent.
fn write(path: &str, frames: &[Vec<u32>]) -> Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(File::create(path)?, SIZE.0 as u32, SIZE.1 as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    if frames.len() > 1 {
        encoder.set_animated(frames.len() as u32, 0)?;
        encoder.set_frame_delay(1, FRAMES_PER_SECOND)?;
        encoder.set_blend_op(png::BlendOp::Over)?;
    }
    let mut writer = encoder.write_header()?;
    let mut last = &vec![u32::MAX; SIZE.0 * SIZE.1];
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
    let mut app = App::new(Settings::default(), 1);
    let title = draw(&mut app)?;
    write("docs/title.png", &[title])?;

    app.watch(Replay::parse(&fs::read("docs/play.replay")?)?);
    let mut frames = Vec::new();
    for _ in 0..10 * FRAMES_PER_SECOND {
        app.advance(FRAME);
        frames.push(draw(&mut app)?);
    }
    write("docs/play.png", &frames)
}
