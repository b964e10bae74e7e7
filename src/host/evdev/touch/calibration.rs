//! How a touch screen lies over the picture. It is libinput's matrix, so that one udev rule serves
//! the console and X alike.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;

/// Begins the line of udev's record of a device that holds the matrix.
const PROPERTY: &str = "E:LIBINPUT_CALIBRATION_MATRIX=";

/// `a b c d e f`: the point (x, y) goes to (ax + by + c, dx + ey + f), all from 0 to 1.
#[derive(Clone, Copy)]
pub struct Calibration([f32; 6]);

impl Calibration {
    const NONE: Self = Self([1.0, 0.0, 0.0, 0.0, 1.0, 0.0]);

    pub fn of(device: &File) -> Self {
        let record = device.metadata().and_then(|found| {
            let (major, minor) = (libc::major(found.rdev()), libc::minor(found.rdev()));
            fs::read_to_string(format!("/run/udev/data/c{major}:{minor}"))
        });
        Self::in_record(&record.unwrap_or_default()).unwrap_or(Self::NONE)
    }

    fn in_record(record: &str) -> Option<Self> {
        let words = record
            .lines()
            .find_map(|line| line.strip_prefix(PROPERTY))?;
        let numbers = words.split_whitespace().map(|word| word.parse().ok());
        Some(Self(numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?))
    }

    pub fn apply(self, x: f32, y: f32) -> (f32, f32) {
        let [a, b, c, d, e, f] = self.0;
        (a * x + b * y + c, d * x + e * y + f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_matrix_is_six_numbers_among_the_other_properties() {
        let read = |matrix| Calibration::in_record(&format!("E:ID_INPUT=1\n{PROPERTY}{matrix}\n"));
        let quarter_turn = read("0 -1.0 1 1 0 0").unwrap();
        assert_eq!(quarter_turn.apply(0.125, 0.25), (0.75, 0.125));
        for wrong in ["", "1 0 0 0 1", "1 0 0 0 1 0 0", "1 0 0 0 1 x"] {
            assert!(read(wrong).is_none(), "{wrong}");
        }
    }
}
