//! A complete host: the whole game in a minifb window, with its scores and saves in a folder.

use minifb::{Key as K, MouseButton, MouseMode, Window, WindowOptions};
use std::time::{Instant, SystemTime};
use tetraframe::{App, Canvas, Folder, Key, Settings};

#[rustfmt::skip]
const KEYS: [(K, Key); 8] = [
    (K::Left, Key::Left), (K::Right, Key::Right), (K::Up, Key::Up), (K::Down, Key::Down),
    (K::Enter, Key::Enter), (K::Escape, Key::Escape), (K::Space, Key::Space), (K::C, Key::Char('c')),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    let (folder, mut settings) = (Folder::new("tetraframe-data".as_ref()), Settings::default());
    for warning in folder.load_settings(&mut settings) {
        eprintln!("{warning}");
    }
    let mut app = App::new(settings, seed);
    let (width, height) = app.preferred_size();
    let mut window = Window::new("Tetraframe", width, height, WindowOptions::default())?;
    let (mut pixels, mut last) = (vec![0; width * height], Instant::now());
    let mut mouse = (false, 0, 0);
    while window.is_open() && !app.has_quit() {
        app.advance(std::mem::replace(&mut last, Instant::now()).elapsed());
        for (theirs, ours) in KEYS {
            if window.is_key_down(theirs) {
                app.key_down(ours);
            } else {
                app.key_up(ours);
            }
        }
        let (x, y) = window.get_mouse_pos(MouseMode::Pass).unwrap_or_default();
        let now = (window.get_mouse_down(MouseButton::Left), x as i32, y as i32);
        match (std::mem::replace(&mut mouse, now), now) {
            ((false, ..), (true, x, y)) => app.pointer_down(0, x, y),
            ((true, ..), (false, x, y)) => app.pointer_up(0, x, y),
            (before, (_, x, y)) if before != now => app.pointer_move(0, x, y),
            _ => {}
        }
        // The player is told of a failure, and plays on.
        let _ = folder.serve(&mut app);
        if app.changed() {
            app.draw(&mut Canvas::new(&mut pixels, width, height)?);
        }
        window.update_with_buffer(&pixels, width, height)?;
    }
    app.quit();
    Ok(folder.serve(&mut app)?)
}
