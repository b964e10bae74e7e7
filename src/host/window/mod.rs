//! A minifb window, and the ways round its traps.

mod keys;

use super::report::Failure;
use super::session::Port;
use minifb::{InputCallback, Scale, ScaleMode, UseGPU, WindowOptions};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};
use tetraframe::{App, Canvas, Key};

const TITLE: &str = "Tetraframe";
const WESTON_SHADOW_PX: usize = 32;
/// minifb never repaints an uncovered window, and may lose a first blit. So the picture is sent
/// again, soon after any change to the window and then ever more rarely.
const FIRST_REFRESH: Duration = Duration::from_millis(15);
const LAST_REFRESH: Duration = Duration::from_millis(450);

/// Presses and releases in order. Polling the keys' state would lose short taps.
#[derive(Clone, Default)]
struct KeyQueue(Rc<RefCell<Vec<(Key, bool)>>>);

impl InputCallback for KeyQueue {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.0.borrow_mut().push((keys::translate(key), down));
    }
}

struct Window {
    inner: minifb::Window,
    keys: KeyQueue,
    pixels: Vec<u32>,
    size: (usize, usize),
    focused: bool,
    blitted: Instant,
    refresh: Duration,
}

fn create(
    (width, height): (usize, usize),
    borderless: bool,
    scale: Scale,
) -> Result<minifb::Window, Failure> {
    // Kiosk shells and window-manager rules make a window fullscreen only if it can be resized.
    let options = WindowOptions {
        borderless,
        title: !borderless,
        resize: true,
        scale,
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..WindowOptions::default()
    };
    minifb::Window::new(TITLE, width, height, options).map_err(|fault| {
        let advice = if matches!(&fault, minifb::Error::WindowCreate(cause) if cause.starts_with("failed to load")) { "install libX11 and libXcursor" } else { "run it on a desktop with DISPLAY set; with no display, use --console or replay FILE --print" };
        Failure::Refused(format!("cannot open a window ({fault}): {advice}"))
    })
}

/// minifb has no fullscreen, but it does scale a window by the largest whole number that fits, so
/// throwaway windows reveal the size of the screen.
fn cover_screen() -> Result<minifb::Window, Failure> {
    // They must outlive the real one's creation: X would give it a closed one's number, and a slow
    // window manager would then give it that one's size.
    let (mut probes, mut size) = (Vec::new(), (1, 1));
    for shape in [(2, 1), (4, 1), (1, 2), (1, 4)] {
        let probe = create(shape, true, Scale::FitScreen)?;
        size = (
            probe.get_size().0.max(size.0),
            probe.get_size().1.max(size.1),
        );
        probes.push(probe);
    }
    // weston's kiosk shell gives a window the screen's size, but moves it up and left by its
    // shadow. minifb centres a smaller one, which starts it that far in.
    if std::env::var_os("WESTON_CONFIG_FILE").is_some() {
        size = [size.0, size.1]
            .map(|side| side.saturating_sub(2 * WESTON_SHADOW_PX).max(1))
            .into();
    }
    let mut window = create(size, true, Scale::X1)?;
    // Once only: each call leaks in the X server.
    window.set_cursor_visibility(false);
    Ok(window)
}

pub fn open(app: &App) -> Result<Box<dyn Port>, Failure> {
    let mut inner = if app.wants_fullscreen() {
        cover_screen()
    } else {
        create(app.preferred_size(), false, Scale::X1)
    }?;
    // Its own pacing sleeps after reading the keys, which costs a frame.
    inner.set_target_fps(0);
    let keys = KeyQueue::default();
    inner.set_input_callback(Box::new(keys.clone()));
    Ok(Box::new(Window {
        inner,
        keys,
        pixels: Vec::new(),
        size: (0, 0),
        focused: false,
        blitted: Instant::now(),
        refresh: FIRST_REFRESH,
    }))
}

impl Port for Window {
    fn read(&mut self, app: &mut App) -> bool {
        self.inner.update();
        for (key, down) in self.keys.0.borrow_mut().drain(..) {
            if down {
                app.key_down(key);
            } else {
                app.key_up(key);
            }
        }
        // With no window manager it is never active, and on macOS the answer is wrong.
        let focused = self.inner.is_active() && !cfg!(target_os = "macos");
        if std::mem::replace(&mut self.focused, focused) != focused {
            self.refresh = FIRST_REFRESH;
            if !focused {
                app.focus_lost();
            }
        }
        !self.inner.is_open()
    }

    fn show(&mut self, app: &mut App) -> Result<(), Failure> {
        let fail = |fault: &dyn std::fmt::Display| {
            Failure::Refused(format!("cannot draw the window: {fault}"))
        };
        // minifb's own scaling gives uneven pixels, so we draw at the window's size.
        let size @ (width, height) = self.inner.get_size();
        if width == 0 || height == 0 {
            return Ok(());
        }
        let resized = std::mem::replace(&mut self.size, size) != size;
        if resized {
            // Windows keeps a pointer to the old buffer until the blit below.
            (self.pixels, self.refresh) = (vec![0; width * height], FIRST_REFRESH);
        }
        if resized || app.changed() {
            app.draw(
                &mut Canvas::new(&mut self.pixels, width, height).map_err(|fault| fail(&fault))?,
            );
        } else if self.blitted.elapsed() >= self.refresh {
            self.refresh = (2 * self.refresh).min(LAST_REFRESH);
        } else {
            return Ok(());
        }
        self.blitted = Instant::now();
        self.inner
            .update_with_buffer(&self.pixels, width, height)
            .map_err(|fault| fail(&fault))
    }
}
