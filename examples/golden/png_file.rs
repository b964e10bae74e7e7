//! Goldens as PNG files. Copy this into your own tests, with the `png` crate as a dev-dependency.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use tetraframe::Picture;

/// Where a failure leaves its pictures.
const FAILURES: &str = "target/golden";

/// Compares a picture with its file or, with `UPDATE_GOLDENS=1` and if they differ, writes the file.
pub fn golden(picture: &Picture, path: impl AsRef<Path>) -> Result<(), String> {
    let may_update = std::env::var_os("UPDATE_GOLDENS").is_some_and(|it| it == "1");
    golden_or_update(picture, path.as_ref(), may_update)
}

pub fn golden_or_update(picture: &Picture, path: &Path, may_update: bool) -> Result<(), String> {
    let expected = load(path);
    let fault = match &expected {
        Ok(expected) if expected == picture => return Ok(()),
        _ if may_update => return save(picture, path),
        Ok(expected) => picture.compare(expected).unwrap_err().to_string(),
        Err(fault) => format!("{fault}."),
    };
    let actual = Path::new(FAILURES).join(path.file_name().unwrap_or_default());
    save(picture, &actual)?;
    if let Ok(expected) = expected {
        save(
            &picture.difference(&expected),
            &actual.with_extension("difference.png"),
        )?;
    }
    let (path, actual) = (path.display(), actual.display());
    Err(format!(
        "{path}: {fault} See {actual}. If that is right, run with UPDATE_GOLDENS=1."
    ))
}

pub fn load(path: &Path) -> Result<Picture, Box<dyn Error>> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    // A tool that shrinks PNGs may have given it a palette, or made it grey.
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
    let info = reader.next_frame(&mut bytes)?;
    let pixels = bytes
        .chunks(info.color_type.samples())
        .map(|samples| match *samples {
            [red, green, blue, ..] => u32::from_be_bytes([0, red, green, blue]),
            _ => u32::from_be_bytes([samples[0]; 4]),
        });
    Ok(Picture::new(
        info.width as usize,
        info.height as usize,
        pixels.collect(),
    )?)
}

pub fn save(picture: &Picture, path: &Path) -> Result<(), String> {
    let write = || -> Result<(), Box<dyn Error>> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let (width, height) = picture.size();
        let mut encoder = png::Encoder::new(File::create(path)?, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        let colours = picture.pixels().iter().map(|pixel| pixel.to_be_bytes());
        let bytes = Vec::from_iter(colours.flat_map(|[_, red, green, blue]| [red, green, blue]));
        Ok(encoder.write_header()?.write_image_data(&bytes)?)
    };
    write().map_err(|fault| format!("{}: {fault}", path.display()))
}
