//! Binary PPM, the one kind of picture file that is read and written.

use super::colour::Colour;
use super::picture::{MAX_SIDE_PX, Picture, check_sides};
use crate::error::{Error, error};
use crate::text::small_number;
use alloc::{format, vec::Vec};

const MAGIC: &[u8] = b"P6";
const MAX_CHANNEL: u32 = 0xff;
/// A file whose channels go higher than a byte has two bytes for each.
const MAX_DEEP_CHANNEL: u32 = 0xffff;

impl Picture {
    /// Reads a binary PPM file (`P6`) of any depth, such as `tetraframe replay --frame` writes.
    ///
    /// # Errors
    /// It is another kind of file, is cut short, or has a side that is empty or too long.
    pub fn from_ppm(file: &[u8]) -> Result<Self, Error> {
        Self::from_ppm_up_to(file, MAX_SIDE_PX)
    }

    /// Its binary PPM file.
    pub fn to_ppm(&self) -> Vec<u8> {
        let mut file = ppm_header(self.size());
        file.extend(ppm_body(&self.pixels));
        file
    }

    pub(crate) fn from_ppm_up_to(file: &[u8], max_side_px: usize) -> Result<Self, Error> {
        let mut rest = file
            .strip_prefix(MAGIC)
            .ok_or_else(|| error!("this is not a binary PPM picture"))?;
        let [
            Some(width @ 1..),
            Some(height @ 1..),
            Some(brightest @ 1..=MAX_DEEP_CHANNEL),
        ] = [(); 3].map(|()| take_number(&mut rest))
        else {
            return Err(error!("the picture's header is damaged"));
        };
        let (width, height) = (width as usize, height as usize);
        check_sides(width, height, max_side_px)?;
        let channel_bytes = if brightest > MAX_CHANNEL { 2 } else { 1 };
        let size = 3 * channel_bytes * width * height;
        // One byte of white space ends the header.
        let body = rest
            .get(1..=size)
            .ok_or_else(|| error!("the picture is cut short"))?;
        let channel = |bytes: &[u8]| {
            let value = bytes
                .iter()
                .fold(0, |high, &low| high << 8 | u32::from(low));
            (value.min(brightest) * MAX_CHANNEL + brightest / 2) / brightest
        };
        let colour = |pixel: &[u8]| -> Colour {
            pixel
                .chunks(channel_bytes)
                .fold(0, |colour, it| colour << 8 | channel(it))
        };
        Self::new(
            width,
            height,
            body.chunks(3 * channel_bytes).map(colour).collect(),
        )
    }
}

pub fn ppm_header((width, height): (usize, usize)) -> Vec<u8> {
    format!("P6\n{width} {height}\n{MAX_CHANNEL}\n").into_bytes()
}

pub fn ppm_body(pixels: &[Colour]) -> impl Iterator<Item = u8> {
    let channels = pixels.iter().map(|pixel| pixel.to_be_bytes());
    channels.flat_map(|[_, red, green, blue]| [red, green, blue])
}

/// The header's next number, after any white space and comments.
fn take_number(rest: &mut &[u8]) -> Option<u32> {
    *rest = rest.trim_ascii_start();
    while rest.starts_with(b"#") {
        let end = rest.iter().position(|byte| b"\r\n".contains(byte))?;
        *rest = rest[end..].trim_ascii_start();
    }
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    small_number(str::from_utf8(rest.split_off(..digits)?).ok()?)
}
