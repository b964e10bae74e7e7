//! The sound card through cpal, which reaches those of Windows and macOS.

use super::feed::{Feed, RATE_HZ};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, Error, ErrorKind, Sample, Stream, StreamConfig};
use std::sync::mpsc::{SyncSender, sync_channel};

/// 10 ms. The card holds about two of these.
const PERIOD_SAMPLES: usize = 480;

/// Tells the thread that owns the stream to close it. Only the first word counts.
type Ending = SyncSender<Result<(), Error>>;

pub fn play(feed: Feed) -> Result<(), String> {
    #[cfg(target_os = "linux")]
    hush_alsa();
    let device = cpal::default_host().default_output_device();
    let device = device.ok_or("there is no sound card")?;
    let (ending, ended) = sync_channel(1);
    let short = BufferSize::Fixed(PERIOD_SAMPLES as u32);
    // A card may refuse a size that it lacks.
    let _stream = open(&device, short, feed.clone(), ending.clone())
        .or_else(|_| open(&device, BufferSize::Default, feed, ending))
        .map_err(|cause| format!("cannot open the sound card: {cause}"))?;
    let outcome = ended.recv().unwrap_or(Ok(()));
    outcome.map_err(|cause| format!("the sound card stopped: {cause}"))
}

fn open(
    device: &Device,
    buffer_size: BufferSize,
    mut feed: Feed,
    ending: Ending,
) -> Result<Stream, Error> {
    let channels = device.default_output_config()?.channels().max(1);
    let config = StreamConfig {
        channels,
        sample_rate: RATE_HZ,
        buffer_size,
    };
    let failing = ending.clone();
    let on_error = move |fault: Error| {
        let plays_on = matches!(
            fault.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        );
        if !plays_on {
            let _ = failing.try_send(Err(fault));
        }
    };
    let on_need = move |output: &mut [f32], _: &_| {
        if !fill(&mut feed, output, channels.into()) {
            let _ = ending.try_send(Ok(()));
        }
    };
    let stream = device.build_output_stream(config, on_need, on_error, None)?;
    stream.play()?;
    Ok(stream)
}

/// Every channel gets the same sound. Says whether the stream is still needed.
fn fill(feed: &mut Feed, output: &mut [f32], channels: usize) -> bool {
    let mut is_needed = true;
    let mut buffer = [0; PERIOD_SAMPLES];
    for frames in output.chunks_mut(PERIOD_SAMPLES * channels) {
        let samples = &mut buffer[..frames.len() / channels];
        is_needed = feed.fill(samples);
        for (frame, sample) in frames.chunks_mut(channels).zip(samples) {
            frame.fill(sample.to_sample());
        }
    }
    is_needed
}

/// cpal lets ALSA print its complaints.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn hush_alsa() {
    use std::ffi::{c_char, c_int};

    /// ALSA passes a format and its values too, which a C function is free to ignore.
    type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int);
    extern "C" fn say_nothing(_: *const c_char, _: c_int, _: *const c_char, _: c_int) {}
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: ErrorHandler) -> c_int;
    }
    // SAFETY: cpal links the library, and the handler lasts as long as the program.
    unsafe { snd_lib_error_set_handler(say_nothing) };
}
