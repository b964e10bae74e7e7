//! A Linux framebuffer, in whatever layout its driver reports.

use super::sys::{self, Bitfield, Ioctl, VarInfo};
use crate::host::report::{Failure, refused};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::Path;
use tetraframe::{App, Canvas};

pub const TRUE_COLOUR: u32 = 2;
pub const DIRECT_COLOUR: u32 = 4;
pub const FB_BLANK_UNBLANK: libc::c_int = 0;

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
    /// The same picture as the device wants it.
    bytes: Vec<u8>,
    /// Whether each row has changed since it was written.
    stale_rows: Vec<bool>,
}

impl Framebuffer {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let file = File::options().write(true).open(path).map_err(|fault| {
            let advice = match fault.kind() {
                ErrorKind::PermissionDenied => "add this user to the 'video' group",
                _ => "load the display's driver, or name another device with --framebuffer",
            };
            refused(path, format!("{fault}; {advice}"))
        })?;
        let (var, fix) = sys::screen_info(&file)
            .map_err(|_| refused(path, "not a framebuffer; name one such as /dev/fb0"))?;
        if !is_supported(&var, fix.visual) {
            let bits = var.bits_per_pixel;
            let cause =
                format!("its {bits}-bit mode is not supported; choose 16, 24 or 32-bit colour");
            return Err(refused(path, cause));
        }
        Ok(Self::new(file, &var, fix.line_length))
    }

    fn new(file: File, var: &VarInfo, line_length: u32) -> Self {
        let width = var.width as usize;
        let height = var.height as usize;
        let pixel_bytes = var.bits_per_pixel as usize / 8;
        let reported_stride = match line_length {
            // Some old drivers leave the line length unset.
            0 => var.virtual_width as usize * pixel_bytes,
            bytes => bytes as usize,
        };
        let stride_bytes = reported_stride.max(width * pixel_bytes);
        Self {
            file,
            width,
            height,
            stride_bytes,
            start_bytes: var.top as usize * stride_bytes + var.left as usize * pixel_bytes,
            pixel_bytes,
            channels: var.channels,
            pixels: vec![0; width * height],
            bytes: vec![0; height * stride_bytes],
            stale_rows: vec![false; height],
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub fn unblank(&self) {
        // A failure does not matter: a driver that cannot unblank cannot blank either.
        let _ = sys::set(&self.file, Ioctl::Blank, FB_BLANK_UNBLANK);
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        let mut canvas =
            Canvas::new(&mut self.pixels, self.width, self.height).map_err(io::Error::other)?;
        for rect in app.draw_changes(&mut canvas) {
            for y in rect.y()..rect.y() + rect.height() {
                self.encode_row(y, rect.x()..rect.x() + rect.width());
            }
        }
        self.write_stale_rows()
    }

    fn encode_row(&mut self, y: usize, columns: Range<usize>) {
        let row = &mut self.bytes[y * self.stride_bytes + columns.start * self.pixel_bytes..];
        let colours = &self.pixels[y * self.width..][columns];
        // The picture is runs of one colour, so most pixels are encoded as the one before was.
        let mut last_colour = None;
        let mut encoded = 0;
        for (&colour, pixel) in colours.iter().zip(row.chunks_exact_mut(self.pixel_bytes)) {
            if last_colour != Some(colour) {
                last_colour = Some(colour);
                encoded = encode(colour, &self.channels);
            }
            // A match is quicker than `copy_from_slice`, which would call `memcpy` for each pixel.
            match pixel {
                [a, b] => [*a, *b] = (encoded as u16).to_ne_bytes(),
                [a, b, c] => [*a, *b, *c, _] = encoded.to_le_bytes(),
                [a, b, c, d] => [*a, *b, *c, *d] = encoded.to_ne_bytes(),
                _ => {}
            }
        }
        self.stale_rows[y] = true;
    }

    fn write_stale_rows(&mut self) -> io::Result<()> {
        let mut y = 0;
        for run in self.stale_rows.chunk_by(|above, below| above == below) {
            if run[0] {
                // The DRM drivers' framebuffer stores a write of exactly one row, but does not show it.
                let count = run.len().max(2).min(self.height);
                self.write_rows(y.min(self.height - count), count)?;
            }
            y += run.len();
        }
        self.stale_rows.fill(false);
        Ok(())
    }

    fn write_rows(&self, top: usize, count: usize) -> io::Result<()> {
        let offset = top * self.stride_bytes;
        let len = (count - 1) * self.stride_bytes + self.width * self.pixel_bytes;
        let bytes = &self.bytes[offset..][..len];
        self.file
            .write_all_at(bytes, (self.start_bytes + offset) as u64)
    }
}

fn is_supported(var: &VarInfo, visual: u32) -> bool {
    let fits = |channel: &Bitfield| channel.length <= 16 && channel.offset < 32;
    matches!(var.bits_per_pixel, 16 | 24 | 32)
        && matches!(visual, TRUE_COLOUR | DIRECT_COLOUR)
        && var.channels.iter().all(fits)
        && var.width > 0
        && var.height > 0
}

fn encode(colour: u32, channels: &[Bitfield; 4]) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    let mut pixel = 0;
    for (level, channel) in [red, green, blue, u8::MAX].into_iter().zip(channels) {
        let sixteen_bits = u32::from(level) * 0x101;
        pixel |= (sixteen_bits >> (16 - channel.length)) << channel.offset;
    }
    pixel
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
            width: 2,
            height,
            top: 1,
            bits_per_pixel,
            channels,
            ..VarInfo::default()
        };
        Framebuffer::new(tempfile::tempfile().unwrap(), &var, STRIDE as u32)
    }

    /// The device after a change to the rows marked `#`.
    fn written(screen: &mut Framebuffer, changed: &str) -> Vec<u8> {
        let mut bytes = vec![UNTOUCHED; (screen.height + 1) * STRIDE];
        screen.file.write_all_at(&bytes, 0).unwrap();
        screen.pixels = [0x22d3ee, 0xffffff].repeat(screen.height);
        for (y, _) in changed.match_indices('#') {
            screen.encode_row(y, 0..1);
            screen.encode_row(y, 1..2);
        }
        screen.write_stale_rows().unwrap();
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
            let bytes = written(&mut screen, "##");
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
            written(&mut screen, "######");
            let bytes = written(&mut screen, changed);
            let rows = bytes[STRIDE..]
                .chunks(STRIDE)
                .map(|row| if row[0] == UNTOUCHED { '.' } else { '#' });
            assert_eq!(rows.collect::<String>(), expected);
        }
    }
}
