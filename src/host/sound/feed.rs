//! The synthesizer's samples, for as long as one stream to the card is open.
#![cfg_attr(
    not(any(
        test,
        feature = "cpal",
        all(any(feature = "window", feature = "console"), target_os = "linux")
    )),
    expect(dead_code, reason = "no card reads it in this build")
)]

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tetraframe::{AppEvent, Synth};

pub const USUAL_RATE_HZ: u32 = 48_000;
/// The stream outlasts a sound by this long, so that a walk through a menu opens it only once.
const LINGER: Duration = Duration::from_secs(10);
/// On quitting, only what the card still holds is waited for.
const LAST_LINGER: Duration = Duration::from_millis(50);
/// No real card asks for this much sound in advance.
const MAX_LEAD: Duration = Duration::from_millis(500);
/// This many underruns within this time mean that the buffer is too short. Fewer are a busy moment.
const TOO_MANY_UNDERRUNS: (u32, Duration) = (3, Duration::from_secs(1));
const MAX_BUFFER_SCALE: u32 = 16;
/// No sound effect lasts longer than this.
const BACKLOG_SECONDS: u32 = 4;

/// The synthesizer, and what outlasts a stream.
pub struct Source {
    synth: Synth,
    rate_hz: u32,
    /// The last `Volume` event, and the last `Running` one for as long as it holds.
    volume: Option<AppEvent>,
    running: Option<AppEvent>,
    /// How many times its usual length the card's buffer has had to become.
    buffer_scale: u32,
    /// Whether somebody is at a kiosk.
    pub has_visitor: bool,
    pub is_quitting: bool,
}

impl Source {
    pub fn hear(&mut self, event: AppEvent) {
        self.synth.hear(&event);
        match event {
            AppEvent::Volume { .. } => self.volume = Some(event),
            AppEvent::Running { .. } => self.running = Some(event),
            AppEvent::Stopped => self.running = None,
            _ => {}
        }
    }

    /// A television takes a second or two to lock on to a stream, and plays nothing meanwhile. So
    /// there is one through every game and visit, however quiet.
    pub fn needs_stream(&self) -> bool {
        let is_audible = matches!(self.volume, Some(AppEvent::Volume { percent: 1.., .. }));
        let is_in_use = !self.is_quitting && (self.running.is_some() || self.has_visitor);
        !self.synth.is_silent() || is_audible && is_in_use
    }

    /// At a new rate, the effects that are sounding are lost and the tune starts again.
    fn set_rate(&mut self, rate_hz: u32) {
        if self.rate_hz != rate_hz {
            self.rate_hz = rate_hz;
            self.synth = Synth::new(rate_hz);
            for event in self.volume.iter().chain(&self.running) {
                self.synth.hear(event);
            }
        }
    }
}

/// What the loop and the card's thread share.
#[derive(Clone)]
pub struct SharedSource(Arc<Mutex<Source>>);

impl SharedSource {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Source {
            synth: Synth::new(USUAL_RATE_HZ),
            rate_hz: USUAL_RATE_HZ,
            volume: None,
            running: None,
            buffer_scale: 1,
            has_visitor: false,
            is_quitting: false,
        })))
    }

    /// Neither thread may wait for anything while it holds this.
    pub fn lock(&self) -> MutexGuard<'_, Source> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Throws away the effects that began while there was no card, or they would all sound at once.
    pub fn skip_backlog(&self) {
        let mut samples = [0; 480];
        let rate_hz = self.lock().rate_hz;
        for _ in 0..BACKLOG_SECONDS * rate_hz / samples.len() as u32 {
            self.lock().synth.fill(&mut samples);
        }
    }
}

#[derive(Clone)]
pub struct Feed {
    shared: SharedSource,
    rate_hz: u32,
    opened: Instant,
    given: Duration,
    silence: Duration,
    /// How many underruns there have been lately, and when the first was.
    underruns: (u32, Instant),
}

impl Feed {
    pub fn new(shared: SharedSource, rate_hz: u32) -> Self {
        shared.lock().set_rate(rate_hz);
        Self {
            shared,
            rate_hz,
            opened: Instant::now(),
            given: Duration::ZERO,
            silence: Duration::ZERO,
            underruns: (0, Instant::now()),
        }
    }

    /// What to multiply the card's usual buffer by.
    pub fn buffer_scale(&self) -> u32 {
        self.shared.lock().buffer_scale
    }

    /// Notes that the card's buffer ran dry. Says whether the stream must make way for a longer one.
    pub fn note_underrun(&mut self, now: Instant) -> bool {
        let (count, since) = &mut self.underruns;
        if now - *since > TOO_MANY_UNDERRUNS.1 {
            (*count, *since) = (0, now);
        }
        *count += 1;
        let scale = &mut self.shared.lock().buffer_scale;
        let must_grow = *count == TOO_MANY_UNDERRUNS.0 && *scale < MAX_BUFFER_SCALE;
        if must_grow {
            *scale *= 2;
        }
        must_grow
    }

    /// Fills `samples`, and says whether the stream is still needed.
    pub fn fill(&mut self, samples: &mut [i16]) -> bool {
        let length = Duration::from_secs(samples.len() as u64) / self.rate_hz;
        self.keep_pace(length);
        let mut source = self.shared.lock();
        if source.needs_stream() {
            self.silence = Duration::ZERO;
        } else {
            self.silence += length;
        }
        source.synth.fill(samples);
        let linger = if source.is_quitting {
            LAST_LINGER
        } else {
            LINGER
        };
        self.silence < linger
    }

    /// A device that takes samples as fast as they come, such as ALSA's `null`, would cost a whole
    /// core. A real card sets the pace itself and is never held back, as no clock runs 10% fast.
    fn keep_pace(&mut self, length: Duration) {
        self.given += length;
        let allowed = self.opened.elapsed() * 11 / 10 + MAX_LEAD;
        std::thread::sleep(self.given.saturating_sub(allowed));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tetraframe::{App, Mode, Settings};

    /// The events of a game that has just begun.
    fn opening(volume: &str) -> Vec<AppEvent> {
        let mut app = App::new(Settings::default(), 7);
        app.set("volume", volume).unwrap();
        app.play(Mode::Classic);
        std::iter::from_fn(|| app.next_event()).collect()
    }

    #[test]
    fn a_card_of_another_rate_gets_the_same_tune_and_volume_at_its_own() {
        let shared = SharedSource::new();
        let mut twin = Synth::new(44_100);
        for event in opening("80") {
            twin.hear(&event);
            shared.lock().hear(event);
        }
        let (mut samples, mut expected) = ([0; 4410], [0; 4410]);
        Feed::new(shared, 44_100).fill(&mut samples);
        twin.fill(&mut expected);
        assert!(samples == expected && samples != [0; 4410]);
    }

    #[test]
    fn a_silent_visit_needs_a_stream_unless_the_sound_is_off() {
        for (volume, is_needed) in [("50", true), ("0", false)] {
            let shared = SharedSource::new();
            for event in opening(volume).into_iter().chain([AppEvent::Stopped]) {
                shared.lock().hear(event);
            }
            shared.skip_backlog();
            let mut source = shared.lock();
            assert!(!source.needs_stream());
            source.has_visitor = true;
            assert_eq!(source.needs_stream(), is_needed);
        }
    }

    #[test]
    fn the_buffer_grows_after_a_run_of_underruns_and_only_so_far() {
        let shared = SharedSource::new();
        let scale_after = |gap: Duration| {
            let mut feed = Feed::new(shared.clone(), USUAL_RATE_HZ);
            let start = Instant::now();
            let has_grown = (0..10).any(|count| feed.note_underrun(start + gap * count));
            (has_grown, feed.buffer_scale())
        };
        assert_eq!(scale_after(Duration::from_secs(2)), (false, 1));
        for scale in [2, 4, 8, 16] {
            assert_eq!(scale_after(Duration::from_millis(40)), (true, scale));
        }
        assert_eq!(scale_after(Duration::from_millis(40)), (false, 16));
    }
}
