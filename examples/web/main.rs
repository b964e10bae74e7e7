//! The game in a browser: the functions that `index.html` calls. `docs/browser.md` says how to build it.
//!
//! The page holds the `Box` that [`start`] returns, and passes it first to each method of [`Host`].
//! Exporting by name is unsafe only where names clash, and nothing else here exports any.
#![cfg(target_arch = "wasm32")]

mod back_buffer;
mod files;
mod page;
mod probe;
mod settings;
mod storage;

use back_buffer::BackBuffer;
use page::PendingText;
use settings::Doubts;
use std::time::Duration;
use tetraframe::{App, AppEvent, Key, Settings, Synth};

pub struct Host {
    app: App,
    picture: BackBuffer,
    synth: Synth,
    samples: Vec<i16>,
    is_in_play: bool,
    doubts: Doubts,
    /// The title and the language that the page was last told of.
    heading: (String, String),
}

#[unsafe(no_mangle)]
pub extern "C" fn start(settings: Box<Settings>, seed: u64, sample_rate_hz: u32) -> Box<Host> {
    let mut app = App::new(settings::finish(*settings), seed);
    app.offer_files();
    Box::new(Host {
        app,
        picture: BackBuffer::default(),
        synth: Synth::new(sample_rate_hz),
        samples: Vec::new(),
        is_in_play: false,
        doubts: Doubts::default(),
        heading: Default::default(),
    })
}

/// Time, and the work that follows from it.
impl Host {
    #[unsafe(no_mangle)]
    pub extern "C" fn catch_up(&mut self, elapsed_us: u64, local_seconds: u64) {
        self.app.set_clock(Duration::from_secs(local_seconds));
        self.app.catch_up(Duration::from_micros(elapsed_us));
    }

    /// Stores what is due, and tells the synthesizer and the page what has happened.
    #[unsafe(no_mangle)]
    pub extern "C" fn settle(&mut self) {
        storage::serve(&mut self.app);
        while let Some(event) = self.app.next_event() {
            match event {
                AppEvent::Running { .. } => self.is_in_play = true,
                AppEvent::Stopped => self.is_in_play = false,
                _ => files::serve(&event),
            }
            self.synth.hear(&event);
        }
        while let Some(json) = self.app.next_report() {
            page::report(&json);
        }
        let (title, language) = (self.app.title(), self.app.language());
        if self.heading.0 != title || self.heading.1 != language {
            page::set_title(title);
            page::set_language(language);
            self.heading = (title.into(), language.into());
        }
    }

    /// It is infinite if only input can change anything.
    #[unsafe(no_mangle)]
    pub extern "C" fn ms_until_change(&self) -> f64 {
        let wait = self.app.until_change();
        wait.map_or(f64::INFINITY, |wait| wait.as_secs_f64() * 1000.0)
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn is_in_play(&self) -> bool {
        self.is_in_play
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn is_kiosk(&self) -> bool {
        self.app.is_kiosk()
    }

    /// The page is going away for good.
    #[unsafe(no_mangle)]
    pub extern "C" fn close(&mut self) {
        self.app.quit();
    }
}

/// Picture and sound.
impl Host {
    /// The page's canvas is blank, and has this size.
    #[unsafe(no_mangle)]
    pub extern "C" fn resize(&mut self, width: usize, height: usize) {
        self.picture.resize(width, height);
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn draw(&mut self) {
        self.picture.draw(&mut self.app);
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn wants_fullscreen(&self) -> bool {
        self.app.wants_fullscreen()
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn is_silent(&self) -> bool {
        self.synth.is_silent()
    }

    /// Where the next `count` samples are, until the next call.
    #[unsafe(no_mangle)]
    pub extern "C" fn next_samples(&mut self, count: usize) -> *const i16 {
        self.samples.resize(count, 0);
        self.synth.fill(&mut self.samples);
        self.samples.as_ptr()
    }
}

/// Input.
impl Host {
    /// Returns whether the game has a key of this name.
    #[unsafe(no_mangle)]
    pub extern "C" fn key(&mut self, device: u32, name: PendingText, is_down: bool) -> bool {
        let key = name.take().parse().unwrap_or(Key::Other);
        if is_down {
            self.app.device_key_down(device, key);
        } else {
            self.app.device_key_up(device, key);
        }
        key != Key::Other
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn pad_connected(&mut self, device: u32) {
        self.app.pad_connected(device);
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn pad_disconnected(&mut self, device: u32) {
        self.app.pad_disconnected(device);
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn pointer_down(&mut self, id: u32, x: i32, y: i32) {
        self.app.pointer_down(id, x, y);
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn pointer_move(&mut self, id: u32, x: i32, y: i32) {
        self.app.pointer_move(id, x, y);
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn pointer_up(&mut self, id: u32, x: i32, y: i32) {
        self.app.pointer_up(id, x, y);
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn wheel(&mut self, notches: i32) {
        self.app.wheel(notches);
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn touch_screen_connected(&mut self) {
        self.app.touch_screen_connected();
    }

    /// The mouse has taken over from fingers.
    #[unsafe(no_mangle)]
    pub extern "C" fn forget_touch_screen(&mut self) {
        settings::forget_touch_screen(&mut self.app);
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn focus_lost(&mut self) {
        self.app.focus_lost();
    }
}

/// Settings, while the game runs.
impl Host {
    #[unsafe(no_mangle)]
    pub extern "C" fn change_setting(&mut self, name: PendingText, value: PendingText) {
        settings::change(&mut self.app, &name.take(), Some(&value.take()));
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn unset_setting(&mut self, name: PendingText) {
        settings::change(&mut self.app, &name.take(), None);
    }

    /// Call it after the last of several changes, since one may mend another.
    #[unsafe(no_mangle)]
    pub extern "C" fn check_settings(&mut self) {
        self.doubts.warn_of_new(&self.app);
    }
}
