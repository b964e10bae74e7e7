//! The sound card through cpal, which reaches those of Windows and macOS.

use super::feed::{Feed, SharedSource};
use crate::host::report::{Failure, refusal};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, Error, ErrorKind, Sample, Stream, StreamConfig};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// About 10 ms. The card holds about two of these.
const PERIOD_SAMPLES: usize = 480;
/// A stream recovers from many errors. It is dead only if it asks for no samples for this long after one.
const GRACE: Duration = Duration::from_secs(2);
/// cpal tries again at once after an error, which would cost a whole core.
const REST_AFTER_ERROR: Duration = Duration::from_millis(2);

/// What cpal's thread tells the one that owns the stream.
#[derive(Clone)]
struct Reports {
    /// The feed's end, or an error. While one is unread, further ones are dropped.
    endings: SyncSender<Result<(), Error>>,
    has_asked: Arc<AtomicBool>,
}

pub fn play(shared: SharedSource) -> Result<(), Failure> {
    #[cfg(target_os = "linux")]
    hush_alsa();
    let device = cpal::default_host().default_output_device();
    let device = device.ok_or_else(|| refusal!("there is no sound card"))?;
    let refuse = |cause| refusal!("cannot open the sound card: {cause}");
    // The card keeps its own rate, since on macOS another would be set for every program.
    let config = device.default_output_config().map_err(refuse)?.config();
    let feed = Feed::new(shared, config.sample_rate);
    let (endings, inbox) = sync_channel(1);
    let has_asked = Arc::new(AtomicBool::new(false));
    let reports = Reports {
        endings,
        has_asked: Arc::clone(&has_asked),
    };
    let short = StreamConfig {
        buffer_size: BufferSize::Fixed(PERIOD_SAMPLES as u32 * feed.buffer_scale()),
        ..config
    };
    // A card may refuse a buffer of our size, and then gets to choose its own.
    let _stream = open(&device, short, feed.clone(), reports.clone())
        .or_else(|_| open(&device, config, feed, reports))
        .map_err(refuse)?;

    while let Ok(Err(cause)) = inbox.recv() {
        has_asked.store(false, Ordering::Relaxed);
        sleep(GRACE);
        if !has_asked.load(Ordering::Relaxed) {
            return Err(refusal!("the sound card stopped: {cause}"));
        }
    }
    Ok(())
}

fn open(
    device: &Device,
    config: StreamConfig,
    mut feed: Feed,
    reports: Reports,
) -> Result<Stream, Error> {
    let channels = config.channels.max(1);
    let endings = reports.endings.clone();
    let mut watcher = feed.clone();
    let on_error = move |fault: Error| {
        if fault.kind() != ErrorKind::Xrun {
            let _ = endings.try_send(Err(fault));
        } else if watcher.note_underrun(Instant::now()) {
            let _ = endings.try_send(Ok(()));
        }
        sleep(REST_AFTER_ERROR);
    };
    let on_need = move |output: &mut [f32], _: &_| {
        reports.has_asked.store(true, Ordering::Relaxed);
        if !fill(&mut feed, output, channels.into()) {
            let _ = reports.endings.try_send(Ok(()));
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

/// Stops ALSA from printing its complaints to standard error, which cpal would let it do.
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
