//! The whole game on a 320x240 display with no frame buffer, as a microcontroller would run it.
//!
//! A script stands in for the buttons, and the display's own memory is written to `strips.ppm`.

use std::time::Duration;
use tetraframe::{App, Canvas, Error, Key, Rect, Settings};

const WIDTH: usize = 320;
const HEIGHT: usize = 240;
const STRIP_ROWS: usize = 16;
const FRAME: Duration = Duration::from_millis(33);

/// Paints each strip in which something has changed, and gives it to `send` with its top row.
fn refresh(app: &mut App, mut send: impl FnMut(usize, &[u32])) -> Result<(), Error> {
    let changes = app.changes(WIDTH, HEIGHT);
    let is_stale: [bool; HEIGHT / STRIP_ROWS] = std::array::from_fn(|strip| {
        let top = strip * STRIP_ROWS;
        let overlaps = |rect: &Rect| rect.y() < top + STRIP_ROWS && top < rect.y() + rect.height();
        changes.iter().any(overlaps)
    });
    let mut pixels = [0; WIDTH * STRIP_ROWS];
    for top in (0..HEIGHT).step_by(STRIP_ROWS) {
        if is_stale[top / STRIP_ROWS] {
            app.draw(&mut Canvas::strip(&mut pixels, WIDTH, HEIGHT, top)?);
            send(top, &pixels);
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut settings = Settings::default();
    settings.set("recording", "off")?;
    settings.set("quit", "off")?;
    let mut app = App::new(settings, 7);

    let (mut display, mut strips_sent) = (vec![0; WIDTH * HEIGHT], 0);
    let script = [Key::Down, Key::Enter].into_iter();
    let mut script = script.chain([Key::Left, Key::Up, Key::Space].into_iter().cycle());
    for frame in 0..300 {
        app.advance(FRAME);
        if frame % 15 == 0
            && let Some(key) = script.next()
        {
            app.key_down(key);
            app.key_up(key);
        }
        refresh(&mut app, |top, pixels| {
            display[top * WIDTH..][..pixels.len()].copy_from_slice(pixels);
            strips_sent += 1;
        })?;
    }

    println!("{strips_sent} strips sent in 300 frames");
    let mut ppm = format!("P6\n{WIDTH} {HEIGHT}\n255\n").into_bytes();
    for pixel in display {
        ppm.extend(&pixel.to_be_bytes()[1..]);
    }
    Ok(std::fs::write("strips.ppm", ppm)?)
}
