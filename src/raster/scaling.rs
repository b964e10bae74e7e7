//! Paints a picture at any size, as a venue's logo is.

use super::canvas::Canvas;
use super::colour::Colour;
use super::picture::Picture;
use super::rect::Rect;

impl Picture {
    /// Where it stands in the middle of `room`, as large as fits. Where there is room to double it, it
    /// grows in whole steps, so that every edge stays hard.
    pub(crate) fn fitted(&self, room: Rect) -> Rect {
        let times = (room.width / self.width).min(room.height / self.height);
        let (width, height) = if times > 1 {
            (times * self.width, times * self.height)
        } else if room.width * self.height < room.height * self.width {
            (room.width, (room.width * self.height / self.width).max(1))
        } else {
            ((room.height * self.width / self.height).max(1), room.height)
        };
        room.centred(width, height)
    }

    /// Fills `area`. Each of its pixels is the mean of the part of the picture that it covers, and
    /// those of the colour `clear` are left as they are.
    pub(crate) fn paint(&self, canvas: &mut Canvas<'_>, area: Rect, clear: Colour) {
        for y in 0..area.height {
            let row = area.moved(0, y).with_height(1);
            if canvas.shows(row) {
                for x in 0..area.width {
                    let colour = self.mean((x, y), area);
                    if colour != clear {
                        canvas.fill(row.moved(x, 0).with_width(1), colour);
                    }
                }
            }
        }
    }

    fn mean(&self, (x, y): (i32, i32), area: Rect) -> Colour {
        let mut sums = [0; 4];
        for (row, row_share) in shares(y, area.height, self.height) {
            for (column, share) in shares(x, area.width, self.width) {
                let channels = self.pixels[(row * self.width + column) as usize].to_be_bytes();
                for (sum, channel) in sums.iter_mut().zip(channels) {
                    *sum += row_share * share * u64::from(channel);
                }
            }
        }
        let whole = self.pixels.len() as u64;
        Colour::from_be_bytes(sums.map(|sum| ((sum + whole / 2) / whole) as u8))
    }
}

/// Along one side: which of `old` pixels lie under pixel `at` of `new`, and how many parts in `old` of
/// it each covers.
fn shares(at: i32, new: i32, old: i32) -> impl Iterator<Item = (i32, u64)> {
    let (start, end) = (at * old, (at + 1) * old);
    (start / new..=(end - 1) / new).map(move |pixel| {
        (
            pixel,
            (end.min((pixel + 1) * new) - start.max(pixel * new)) as u64,
        )
    })
}
