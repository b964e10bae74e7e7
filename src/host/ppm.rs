//! A picture as a binary PPM file.

use std::fs::File;
use std::io::{self, Write};
use tetraframe::cli::Picture;

const STRIP_ROWS: usize = 64;

pub fn write(picture: &Picture, out: &mut File) -> io::Result<()> {
    let (width, height) = picture.size();
    out.write_all(format!("P6\n{width} {height}\n255\n").as_bytes())?;
    for top in (0..height).step_by(STRIP_ROWS) {
        let rows = STRIP_ROWS.min(height - top);
        let mut pixels = vec![0; width * rows];
        let drawn = picture.draw_strip(&mut pixels, top);
        drawn.map_err(|fault| io::Error::other(format!("{fault}")))?;
        let mut bytes = Vec::with_capacity(3 * pixels.len());
        for pixel in &pixels {
            bytes.extend_from_slice(&pixel.to_be_bytes()[1..]);
        }
        out.write_all(&bytes)?;
    }
    Ok(())
}
