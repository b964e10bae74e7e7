//! What can be learnt of a device without opening it.

use super::sys::{Bits, INPUT_PROP_DIRECT};
use std::fs;
use std::path::Path;

pub fn keys(device: &Path) -> Option<Bits> {
    bits(device, "device/capabilities/key")
}

pub fn is_touch_screen(device: &Path) -> bool {
    bits(device, "device/properties").is_some_and(|bits| bits.has(INPUT_PROP_DIRECT))
}

/// They are words in hexadecimal, the highest first.
fn bits(device: &Path, attribute: &str) -> Option<Bits> {
    let folder = Path::new("/sys/class/input").join(device.file_name()?);
    let text = fs::read_to_string(folder.join(attribute)).ok()?;
    let mut bits = Bits::default();
    for (word, digits) in bits.0.iter_mut().zip(text.split_ascii_whitespace().rev()) {
        *word = libc::c_ulong::from_str_radix(digits, 16).ok()?;
    }
    Some(bits)
}
