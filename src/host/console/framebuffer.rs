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
    stride_bytes: usize,
    /// Where the visible part begins.
    start_bytes: usize,
    pixel_bytes: usize,
    channels: [Bitfield; 4],
    pixels: Vec<u32>,
    /// What the screen holds; at first, something that no picture is.
    shown: Vec<u32>,
    /// Rows as the device wants them.
    bytes: Vec<u8>,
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
        let [[width, height], [left, top], [virtual_width, _]] =
            [var.size, var.offset, var.virtual_size].map(|pair| pair.map(|n| n as usize));
        let pixel_bytes = var.bits_per_pixel as usize / 8;
        // Some old drivers leave the stride unset.
        let stride_bytes = if line_length == 0 {
            virtual_width * pixel_bytes
        } else {
            line_length as usize
        }
        .max(width * pixel_bytes);
        Self {
            file,
            width,
            height,
            stride_bytes,
            start_bytes: top * stride_bytes + left * pixel_bytes,
            pixel_bytes,
            channels: var.channels,
            pixels: vec![0; width * height],
            shown: vec![u32::MAX; width * height],
            bytes: vec![0; height * stride_bytes],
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
        let mut y = 0;
        while y < self.height {
            let span = |y: usize| y * self.width..(y + 1) * self.width;
            let run = (y..self.height)
                .take_while(|&y| self.pixels[span(y)] != self.shown[span(y)])
                .count();
            if run > 0 {
                // The DRM drivers' framebuffer stores a write of exactly one row, but does not show it.
                let count = run.max(2).min(self.height);
                self.write_rows(y.min(self.height - count), count)?;
            }
            y += run + 1;
        }
        std::mem::swap(&mut self.pixels, &mut self.shown);
        Ok(())
    }

    fn write_rows(&mut self, top: usize, count: usize) -> io::Result<()> {
        let bytes =
            &mut self.bytes[..(count - 1) * self.stride_bytes + self.width * self.pixel_bytes];
        // The picture is runs of one colour, so most pixels are encoded as the one before was.
        let mut last = (u32::MAX, 0);
        for (colours, row) in self.pixels[top * self.width..]
            .chunks(self.width)
            .zip(bytes.chunks_mut(self.stride_bytes))
        {
            for (&colour, pixel) in colours.iter().zip(row.chunks_exact_mut(self.pixel_bytes)) {
                if colour != last.0 {
                    last = (colour, encode(colour, &self.channels));
                }
                match pixel {
                    [a, b] => [*a, *b] = (last.1 as u16).to_ne_bytes(),
                    [a, b, c] => [*a, *b, *c, _] = last.1.to_le_bytes(),
                    [a, b, c, d] => [*a, *b, *c, *d] = last.1.to_ne_bytes(),
                    _ => {}
                }
            }
        }
        self.file
            .write_all_at(bytes, (self.start_bytes + top * self.stride_bytes) as u64)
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

    const UNTOUCHED: u8 = 0xaa;
    const STRIDE: usize = 12;

    /// A screen two pixels wide, that starts one row down in its buffer.
    fn screen(height: u32, bits_per_pixel: u32, channels: [(u32, u32); 4]) -> Framebuffer {
        let channels = channels.map(|(offset, length)| Bitfield {
            offset,
            length,
            msb_right: 0,
        });
        let var = VarInfo {
            size: [2, height],
            offset: [0, 1],
            bits_per_pixel,
            channels,
            ..VarInfo::default()
        };
        Framebuffer::new(tempfile::tempfile().unwrap(), &var, STRIDE as u32)
    }

    fn written(screen: &mut Framebuffer, pixels: Vec<u32>) -> Vec<u8> {
        let mut bytes = vec![UNTOUCHED; (screen.height + 1) * STRIDE];
        screen.file.write_all_at(&bytes, 0).unwrap();
        screen.pixels = pixels;
        screen.write_changed_rows().unwrap();
        screen.file.read_exact_at(&mut bytes, 0).unwrap();
        bytes
    }

    #[test]
    fn depth_colour_order_stride_and_offset_are_honoured() {
        for (mut screen, cyan_then_white) in [
            (
                screen(2, 32, [(16, 8), (8, 8), (0, 8), (24, 8)]),
                &[0xee, 0xd3, 0x22, 0xff, 0xff, 0xff, 0xff, 0xff][..],
            ),
            (
                screen(2, 32, [(0, 8), (8, 8), (16, 8), (0, 0)]),
                &[0x22, 0xd3, 0xee, 0, 0xff, 0xff, 0xff, 0],
            ),
            (
                screen(2, 24, [(16, 8), (8, 8), (0, 8), (0, 0)]),
                &[0xee, 0xd3, 0x22, 0xff, 0xff, 0xff],
            ),
            (
                screen(2, 16, [(11, 5), (5, 6), (0, 5), (0, 0)]),
                &[0x9d, 0x26, 0xff, 0xff],
            ),
        ] {
            let bytes = written(&mut screen, [0x22d3ee, 0xffffff].repeat(2));
            assert_eq!(bytes[..STRIDE], [UNTOUCHED; STRIDE]);
            assert!(
                bytes[STRIDE..]
                    .chunks(STRIDE)
                    .all(|row| row.starts_with(cyan_then_white))
            );
        }
    }

    #[test]
    fn only_changed_rows_are_written_and_never_one_alone() {
        for (changed, expected) in [
            ("......", "......"),
            (".###..", ".###.."),
            ("#....#", "##..##"),
            (".#.#..", ".####."),
        ] {
            let mut screen = screen(6, 32, [(16, 8), (8, 8), (0, 8), (0, 0)]);
            written(&mut screen, vec![0; 12]);
            let bytes = written(
                &mut screen,
                changed
                    .chars()
                    .flat_map(|row| [0, (row == '#').into()])
                    .collect(),
            );
            let rows = bytes[STRIDE..]
                .chunks(STRIDE)
                .map(|row| if row[0] == UNTOUCHED { '.' } else { '#' });
            assert_eq!(rows.collect::<String>(), expected);
        }
    }
}
