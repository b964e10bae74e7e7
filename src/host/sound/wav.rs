//! A WAV file of one channel and 16 bits.

use std::fs::File;
use std::io::{self, Write};
use tetraframe::cli::Soundtrack;

const SAMPLE_BYTES: u16 = 2;
const BYTES_A_SECOND: u32 = Soundtrack::RATE_HZ * SAMPLE_BYTES as u32;
/// Those that the file's own count of its bytes includes.
const HEADER_BYTES: u32 = 36;
const FORMAT_BYTES: u32 = 16;
const PCM: u16 = 1;
const CHANNELS: u16 = 1;
const TOO_LONG: &str = "a WAV file holds only 12 hours and 25 minutes; stop sooner with --at TICK";

/// It never seeks, so `out` may be a pipe.
pub fn write(soundtrack: &mut Soundtrack, out: &mut File) -> io::Result<()> {
    let data_bytes = soundtrack.samples_left() * u64::from(SAMPLE_BYTES);
    let Ok(file_bytes) = u32::try_from(data_bytes + u64::from(HEADER_BYTES)) else {
        return Err(io::Error::other(TOO_LONG));
    };
    let header: [&[u8]; _] = [
        b"RIFF",
        &file_bytes.to_le_bytes(),
        b"WAVEfmt ",
        &FORMAT_BYTES.to_le_bytes(),
        &PCM.to_le_bytes(),
        &CHANNELS.to_le_bytes(),
        &Soundtrack::RATE_HZ.to_le_bytes(),
        &BYTES_A_SECOND.to_le_bytes(),
        &SAMPLE_BYTES.to_le_bytes(),
        &(8 * SAMPLE_BYTES).to_le_bytes(),
        b"data",
        &(file_bytes - HEADER_BYTES).to_le_bytes(),
    ];
    for field in &header {
        out.write_all(field)?;
    }
    for samples in soundtrack {
        out.write_all(samples.map(i16::to_le_bytes).as_flattened())?;
    }
    Ok(())
}
