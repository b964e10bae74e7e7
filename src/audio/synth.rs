//! Decides what each event sounds like.

use super::effects;
use super::mixer::{Channel, Mixer};
use super::notation::note_at;
use super::score::Effect;
use super::sequencer::Sequencer;
use super::tunes;
use super::voice::{Note, SampleRate};
use crate::game::{Event, Lock, Mode};
use crate::storage::{Reason, Summary};
use crate::ui::AppEvent;
use core::fmt;

const MIN_RATE_HZ: u32 = 8_000;
const MAX_RATE_HZ: u32 = 384_000;
/// The volume until an event gives another.
const FIRST_VOLUME_PERCENT: u32 = 50;
/// The clock sounds more urgent in these last seconds.
const URGENT_SECONDS: u32 = 3;
/// Two octaves of the major scale, in semitones. A longer combo stays at the top.
const COMBO_SCALE: [u8; 15] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];

/// The game's effects and music. It hears an [`App`](crate::App)'s events and fills your buffer.
///
/// It never allocates, and can be sent to an audio thread.
///
/// ```
/// # use tetraframe::{App, Key, Mode, Settings, Synth};
/// let mut app = App::new(Settings::default(), 7);
/// let mut synth = Synth::new(48_000);
/// app.play(Mode::Classic);
/// app.key_down(Key::Space);
/// while let Some(event) = app.next_event() {
///     synth.hear(&event);
/// }
///
/// let mut samples = [0; 800];
/// synth.fill(&mut samples);
/// assert!(samples.iter().any(|&sample| sample != 0));
/// ```
pub struct Synth {
    mixer: Mixer,
    music: Sequencer,
    wants_music: bool,
    is_game_running: bool,
    /// A player hears only a bot's attacks, since they would take its other sounds for their own.
    has_bot_rival: bool,
    /// Whether a countdown has reached 1.
    is_go_due: bool,
}

impl Synth {
    /// `sample_rate` is in hertz, and is brought within 8,000 to 384,000.
    pub fn new(sample_rate: u32) -> Self {
        let mut mixer = Mixer::new(SampleRate(sample_rate.clamp(MIN_RATE_HZ, MAX_RATE_HZ)));
        mixer.set_volume(FIRST_VOLUME_PERCENT, 100, 100);
        Self {
            mixer,
            music: Sequencer::new(tunes::of(Mode::Classic)),
            wants_music: true,
            is_game_running: false,
            has_bot_rival: false,
            is_go_due: false,
        }
    }

    /// Give it every event, in order. They carry the player's volume too. What an event starts
    /// begins with the next sample.
    pub fn hear(&mut self, event: &AppEvent) {
        match *event {
            AppEvent::Volume {
                percent,
                music,
                music_percent,
                effects_percent,
            } => {
                self.mixer
                    .set_volume(percent, music_percent, effects_percent);
                self.wants_music = music && music_percent > 0;
            }
            AppEvent::Started { mode, .. } => self.begin_game(mode),
            AppEvent::Countdown(count) => {
                self.is_go_due = count == 1;
                self.play(effects::COUNT);
            }
            AppEvent::Running {
                mode,
                level,
                in_danger,
                has_bot_rival,
                ..
            } => {
                self.has_bot_rival = has_bot_rival;
                self.run_game(mode, level, in_danger);
            }
            AppEvent::Stopped => self.is_game_running = false,
            AppEvent::Game { seat, event } => self.hear_board(seat, event),
            AppEvent::SecondsLeft(..=URGENT_SECONDS) => self.play(effects::LAST_SECOND),
            AppEvent::SecondsLeft(_) => self.play(effects::SECOND),
            AppEvent::Ended(ref summary) => self.hear_result(summary),
            AppEvent::Finished(_)
            | AppEvent::Download { .. }
            | AppEvent::CopyLink(_)
            | AppEvent::PickFile
            | AppEvent::PickBackup
            | AppEvent::BackUp { .. } => {}
            AppEvent::MenuMoved => self.play(effects::MENU_MOVE),
            AppEvent::MenuChosen => self.play(effects::MENU_CHOOSE),
            AppEvent::MenuLeft => self.play(effects::MENU_LEAVE),
        }
        if !self.is_music_playing() {
            self.mixer.release(Channel::Music);
        }
    }

    /// Writes the next samples, of one channel. A buffer of any length gives the same sound.
    pub fn fill(&mut self, samples: &mut [i16]) {
        let is_music_playing = self.is_music_playing();
        for sample in samples {
            if is_music_playing {
                self.music.advance(&mut self.mixer);
            }
            *sample = self.mixer.next_sample();
        }
    }

    /// Whether there are only zeros to come until the next event, so that the sound card can rest.
    pub fn is_silent(&self) -> bool {
        self.mixer.is_silent() && !self.is_music_playing()
    }

    fn is_music_playing(&self) -> bool {
        self.is_game_running && self.wants_music && self.mixer.is_heard(Channel::Music)
    }

    fn begin_game(&mut self, mode: Mode) {
        self.music = Sequencer::new(tunes::of(mode));
        self.is_go_due = false;
        self.mixer.release(Channel::Ending);
        self.mixer.release(Channel::Record);
    }

    fn run_game(&mut self, mode: Mode, level: u32, in_danger: bool) {
        // A replay sends no `Started` event, so its tune is chosen here.
        if !core::ptr::eq(self.music.tune, tunes::of(mode)) {
            self.begin_game(mode);
        }
        self.music.level = level;
        self.music.in_danger = in_danger;
        self.is_game_running = true;
        if self.is_go_due {
            self.is_go_due = false;
            self.play(effects::GO);
        }
    }

    fn hear_board(&mut self, seat: usize, event: Event) {
        if let Event::Locked(Lock { sent: 1.., .. }) = event {
            self.play(effects::ATTACK);
        }
        match event {
            _ if seat > 0 && self.has_bot_rival => {}
            Event::Received(_) => self.play(effects::INCOMING),
            Event::Shifted => self.play(effects::MOVE),
            Event::Turned => self.play(effects::TURN),
            Event::Held => self.play(effects::HOLD),
            Event::Locked(lock) => self.hear_lock(&lock),
            Event::Won => self.play(effects::WIN),
            // The music follows the first player.
            _ if seat > 0 => {}
            Event::Level(level) => {
                self.music.level = level;
                self.play(effects::LEVEL);
            }
            Event::Danger(in_danger) => {
                self.music.in_danger = in_danger;
                if in_danger {
                    self.play(effects::DANGER);
                }
            }
            Event::ToppedOut => self.play(effects::TOP_OUT),
            Event::Appeared | Event::Moved | Event::Fell | Event::Ended => {}
        }
    }

    fn hear_lock(&mut self, lock: &Lock) {
        if lock.dropped_rows > 0 {
            self.play(effects::DROP);
        } else {
            self.play(effects::LOCK);
        }
        match lock.lines() {
            0 => {}
            _ if lock.perfect => self.play(effects::PERFECT_CLEAR),
            1 => self.play(effects::SINGLE),
            2 => self.play(effects::DOUBLE),
            3 => self.play(effects::TRIPLE),
            _ => self.play(effects::QUAD),
        }
        if lock.lifted_rows > 0 {
            self.play(effects::RISE);
        }
        if lock.spin.is_some() {
            self.play(effects::SPIN);
        }
        if lock.back_to_back {
            self.play(effects::BACK_TO_BACK);
        }
        if lock.combo > 0 {
            let degree = (lock.combo as usize).min(COMBO_SCALE.len()) - 1;
            self.schedule(effects::COMBO, COMBO_SCALE[degree], 0);
        }
    }

    /// Plays for time up and for a record. A win or a top-out has already sounded, as a board's event.
    fn hear_result(&mut self, summary: &Summary) {
        if summary.reason == Reason::TimeUp {
            self.play(effects::WIN);
        }
        if (summary.place == Some(1) || summary.has_prize) && summary.reason != Reason::LeftIdle {
            let wait_samples = self.mixer.samples_left(Channel::Ending);
            self.schedule(effects::RECORD, 0, wait_samples);
        }
    }

    pub(super) fn play(&mut self, effect: &'static Effect) {
        self.schedule(effect, 0, 0);
    }

    fn schedule(&mut self, effect: &'static Effect, semitones_up: u8, wait_samples: u32) {
        self.mixer.release(effect.channel);
        let step_samples = self.mixer.rate.samples_in(effect.step_ms.into());
        for part in effect.parts {
            let (instrument, line) = (&part.instrument, part.line.steps());
            for step in 0..line.len() {
                if let Some((pitch, steps)) = note_at(line, step) {
                    let note = Note {
                        instrument,
                        pitch: (pitch + semitones_up).saturating_add_signed(self.music.tune.key),
                        wait_samples: wait_samples + step as u32 * step_samples,
                        length_samples: steps as u32 * step_samples,
                    };
                    self.mixer.start(effect.channel, note);
                }
            }
        }
    }
}

impl fmt::Debug for Synth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Synth")
            .field("sample_rate", &self.mixer.rate.0)
            .field("is_silent", &self.is_silent())
            .finish_non_exhaustive()
    }
}
