//! A Linux framebuffer, in whatever layout its driver reports.

use super::sys::{self, Bitfield, VarInfo};
use crate::host::report::{Failure, refused};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::unix::fs::FileExt;
use std::path::Path;
use tetraframe::{App, Canvas};

pub const TRUE_COLOUR: u32 = 2;
pub const DIRECT_COLOUR: u32 = 4;

pub struct Framebuffer {
    file: File,
    width: usize,
    height: usize,
    stride_bytes: u64,
    /// Where the visible part begins.
    start_bytes: u64,
    pixel_bytes: usize,
    channels: [Bitfield; 4],
    pixels: Vec<u32>,
    /// What the screen holds; at first, something that no picture is.
    shown: Vec<u32>,
    row: Vec<u8>,
}

impl Framebuffer {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let file = File::options().write(true).open(path).map_err(|fault| {
            let advice = match fault.kind() {
                ErrorKind::PermissionDenied => "add this user to the 'video' group",
                _ => "load the display's driver, or name another device with --framebuffer",
            };
            refused(path, &format_args!("{fault}; {advice}"))
        })?;
        let (var, fix) = sys::screen_info(&file)
            .map_err(|_| refused(path, &"not a framebuffer; name one such as /dev/fb0"))?;
        let fits = |channel: &Bitfield| channel.length <= 16 && channel.offset < 32;
        if !matches!(
            (var.bits_per_pixel, fix.visual),
            (16 | 24 | 32, TRUE_COLOUR | DIRECT_COLOUR)
        ) || !var.channels.iter().all(fits)
            || var.size.contains(&0)
        {
            return Err(refused(
                path,
                &format_args!(
                    "its {}-bit mode is not supported; choose 16, 24 or 32-bit colour",
                    var.bits_per_pixel
                ),
            ));
        }
        Ok(Self::new(file, &var, fix.line_length))
    }

    fn new(file: File, var: &VarInfo, line_length: u32) -> Self {
        let ([width, height], pixel_bytes) =
            (var.size.map(|side| side as usize), var.bits_per_pixel / 8);
        // Some old drivers leave the stride unset.
        let stride_bytes = u64::from(if line_length == 0 {
            var.virtual_size[0] * pixel_bytes
        } else {
            line_length
        });
        Self {
            file,
            width,
            height,
            stride_bytes,
            start_bytes: u64::from(var.offset[1]) * stride_bytes
                + u64::from(var.offset[0] * pixel_bytes),
            pixel_bytes: pixel_bytes as usize,
            channels: var.channels,
            pixels: vec![0; width * height],
            shown: vec![u32::MAX; width * height],
            row: vec![0; width * pixel_bytes as usize],
        }
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        app.draw(
            &mut Canvas::new(&mut self.pixels, self.width, self.height)
                .map_err(io::Error::other)?,
        );
        self.write_changed_rows()
    }

    fn write_changed_rows(&mut self) -> io::Result<()> {
        let rows = self
            .pixels
            .chunks(self.width)
            .zip(self.shown.chunks(self.width));
        for ((new, _), y) in rows.zip(0..).filter(|((new, old), _)| new != old) {
            // The picture is runs of one colour, so most pixels are encoded as the one before was.
            let mut last = (u32::MAX, 0);
            for (&colour, bytes) in new.iter().zip(self.row.chunks_exact_mut(self.pixel_bytes)) {
                if colour != last.0 {
                    last = (colour, encode(colour, &self.channels));
                }
                match (bytes, last.1.to_le_bytes()) {
                    (bytes @ [_, _], _) => bytes.copy_from_slice(&(last.1 as u16).to_ne_bytes()),
                    (bytes @ [_, _, _], [low @ .., _]) => bytes.copy_from_slice(&low),
                    (bytes, _) => bytes.copy_from_slice(&last.1.to_ne_bytes()),
                }
            }
            self.file
                .write_all_at(&self.row, self.start_bytes + y * self.stride_bytes)?;
        }
        std::mem::swap(&mut self.pixels, &mut self.shown);
        Ok(())
    }
}

fn encode(colour: u32, channels: &[Bitfield; 4]) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    let place = |(level, channel): (u8, &Bitfield)| {
        (u32::from(level) * 0x101) >> (16 - channel.length) << channel.offset
    };
    [red, green, blue, u8::MAX]
        .into_iter()
        .zip(channels)
        .map(place)
        .fold(0, |pixel, bits| pixel | bits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Read;

    /// A 2x2 screen, one row down in a buffer with 12-byte rows of 0xee.
    fn screen(bits_per_pixel: u32, channels: [(u32, u32); 4]) -> Framebuffer {
        let channels = channels.map(|(offset, length)| Bitfield {
            offset,
            length,
            msb_right: 0,
        });
        let var = VarInfo {
            size: [2, 2],
            offset: [0, 1],
            bits_per_pixel,
            channels,
            ..VarInfo::default()
        };
        Framebuffer::new(tempfile::tempfile().unwrap(), &var, 12)
    }

    fn written(screen: &mut Framebuffer, pixels: [u32; 4]) -> Vec<u8> {
        screen.file.write_all_at(&[0xee; 36], 0).unwrap();
        screen.pixels = pixels.to_vec();
        screen.write_changed_rows().unwrap();
        let mut bytes = Vec::new();
        std::io::Seek::rewind(&mut screen.file).unwrap();
        screen.file.read_to_end(&mut bytes).unwrap();
        bytes
    }

    #[test]
    fn depth_colour_order_stride_and_offset_are_honoured() {
        for (mut screen, cyan_then_white) in [
            (
                screen(32, [(16, 8), (8, 8), (0, 8), (24, 8)]),
                &[0xee, 0xd3, 0x22, 0xff, 0xff, 0xff, 0xff, 0xff][..],
            ),
            (
                screen(32, [(0, 8), (8, 8), (16, 8), (0, 0)]),
                &[0x22, 0xd3, 0xee, 0, 0xff, 0xff, 0xff, 0],
            ),
            (
                screen(24, [(16, 8), (8, 8), (0, 8), (0, 0)]),
                &[0xee, 0xd3, 0x22, 0xff, 0xff, 0xff],
            ),
            (
                screen(16, [(11, 5), (5, 6), (0, 5), (0, 0)]),
                &[0x9d, 0x26, 0xff, 0xff],
            ),
        ] {
            let row = [cyan_then_white, &[0xee; 12][cyan_then_white.len()..]].concat();
            assert_eq!(
                written(&mut screen, [0x22d3ee, 0xffffff, 0x22d3ee, 0xffffff]),
                [&[0xee; 12][..], &row, &row].concat()
            );
        }
    }

    #[test]
    fn only_changed_rows_are_written() {
        let mut screen = screen(32, [(16, 8), (8, 8), (0, 8), (0, 0)]);
        written(&mut screen, [0; 4]);
        assert_eq!(
            written(&mut screen, [0, 0, 0, 1]),
            [&[0xee; 24][..], &[0, 0, 0, 0, 1, 0, 0, 0], &[0xee; 4]].concat()
        );
    }
}
