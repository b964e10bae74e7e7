//! Keeps the pixels, and gives the page those that change.

use crate::app::AppHandle;
use crate::boundary::tell;
use crate::page;
use std::cell::RefCell;
use std::ffi::c_int;
use tetraframe::{App, Canvas};

thread_local! {
    static BUFFER: RefCell<BackBuffer> = RefCell::default();
}

/// The page's canvas is blank, and has this size.
#[unsafe(no_mangle)]
pub extern "C" fn resize(width: usize, height: usize) {
    BUFFER.with_borrow_mut(|buffer| buffer.resize(width, height));
}

#[unsafe(no_mangle)]
pub extern "C" fn draw(app: AppHandle) -> c_int {
    tell(app, |host| {
        BUFFER.with_borrow_mut(|buffer| buffer.draw(&mut host.app))
    })
}

#[derive(Default)]
struct BackBuffer {
    pixels: Vec<u32>,
    width: usize,
    height: usize,
    is_page_blank: bool,
    /// One rectangle, as the page's canvas takes it.
    rgba: Vec<u32>,
}

impl BackBuffer {
    fn resize(&mut self, width: usize, height: usize) {
        self.pixels.resize(width * height, 0);
        (self.width, self.height) = (width, height);
        self.is_page_blank = true;
    }

    fn draw(&mut self, app: &mut App) {
        if std::mem::take(&mut self.is_page_blank) {
            // The app paints everything only when the size changes, so it is shown another size first.
            app.changes(0, 0);
        }
        let mut canvas = match Canvas::new(&mut self.pixels, self.width, self.height) {
            Ok(canvas) => canvas,
            Err(fault) => return page::warn(&fault.to_string()),
        };
        for rect in app.draw_changes(&mut canvas) {
            self.rgba.resize(rect.width() * rect.height(), 0);
            for (row, rgba) in self.rgba.chunks_exact_mut(rect.width()).enumerate() {
                let start = (rect.y() + row) * self.width + rect.x();
                to_rgba(&self.pixels[start..], rgba);
            }
            page::show(&self.rgba, rect);
        }
    }
}

/// From `0x00RRGGBB` to the bytes red, green, blue and opaque.
fn to_rgba(pixels: &[u32], rgba: &mut [u32]) {
    for (from, to) in pixels.iter().zip(rgba) {
        *to = (from << 8 | 0xff).to_be();
    }
}
