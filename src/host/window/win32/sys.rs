//! The window's calls to Windows, and all of its `unsafe`.
#![allow(unsafe_code)]

use super::mouse::Mouse;
use crate::host::keycode;
use crate::host::window::growth::{Margins, Resize};
use crate::host::window::surface::WindowEvent;
use crate::host::windows_api::*;
use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::mem::transmute;
use std::ptr::null_mut;

/// The scan code and its extended bit, in the high word of a key message's `LPARAM`.
const SCAN_CODE_BITS: u16 = 0x1ff;

thread_local! {
    static EVENTS: RefCell<Vec<WindowEvent>> = const { RefCell::new(Vec::new()) };
    static MOUSE: RefCell<Mouse> = const { RefCell::new(Mouse::NEW) };
    /// Whether a device may have come or gone, or the focus has come.
    static HAS_PAD_NEWS: Cell<bool> = const { Cell::new(false) };
    static MINIFB_PROCEDURE: Cell<WindowProcedure> = const { Cell::new(None) };
}

/// Has Windows count in real pixels, so that it does not stretch and blur the picture on a scaled
/// display. Returns the height of the primary monitor in them.
pub fn use_real_pixels() -> usize {
    // SAFETY: both take only constants.
    unsafe {
        SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        GetSystemMetrics(SM_CYSCREEN) as usize
    }
}

fn handle(window: &minifb::Window) -> Handle {
    window.get_window_handle().cast()
}

/// Looks at each message before minifb, which knows no Alt key, swallows Alt+F4 and loses quick
/// clicks.
pub fn intercept_messages(window: &minifb::Window) {
    let ours = on_message as *const () as isize;
    // SAFETY: the window is live, and what is replaced is its procedure, or 0 on failure.
    let theirs = unsafe {
        let old = SetWindowLongPtrW(handle(window), GWLP_WNDPROC, ours);
        transmute::<usize, WindowProcedure>(old as usize)
    };
    MINIFB_PROCEDURE.set(theirs);
}

extern "system" fn on_message(window: Handle, message: u32, wide: usize, long: isize) -> isize {
    let key = keycode::from_scan_code((long >> 16) as u16 & SCAN_CODE_BITS);
    let event = match message {
        WM_SYSKEYDOWN if wide == VK_F4 => Some(WindowEvent::Close),
        WM_KEYDOWN | WM_SYSKEYDOWN => Some(WindowEvent::KeyDown(key)),
        WM_KEYUP | WM_SYSKEYUP => Some(WindowEvent::KeyUp(key)),
        WM_KILLFOCUS => Some(WindowEvent::FocusLost),
        WM_CLOSE => Some(WindowEvent::Close),
        _ => {
            // SAFETY: it takes nothing.
            let on_screen = unsafe { GetMessagePos() };
            MOUSE.with_borrow_mut(|mouse| mouse.follow(message, wide, long, on_screen))
        }
    };
    EVENTS.with_borrow_mut(|events| events.extend(event));
    if matches!(message, WM_DEVICECHANGE | WM_SETFOCUS) {
        HAS_PAD_NEWS.set(true);
    }
    // Capturing the mouse lets a drag go on outside the window.
    // SAFETY: the window is live. Both may send us a message at once, so nothing is borrowed.
    unsafe {
        if message == WM_LBUTTONDOWN {
            SetCapture(window);
        } else if message == WM_LBUTTONUP {
            ReleaseCapture();
        }
    }
    // Passed on, this would destroy the window while minifb still uses it.
    if message == WM_CLOSE {
        return 0;
    }
    // SAFETY: the message goes unchanged to the procedure that it was meant for.
    unsafe { CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, wide, long) }
}

pub fn has_events() -> bool {
    EVENTS.with_borrow(|events| !events.is_empty())
}

pub fn take_events(into: &mut Vec<WindowEvent>) {
    EVENTS.with_borrow_mut(|events| into.append(events));
}

pub fn has_pad_news() -> bool {
    HAS_PAD_NEWS.get()
}

pub fn take_pad_news() -> bool {
    HAS_PAD_NEWS.take()
}

type GetState = unsafe extern "system" fn(u32, &mut PadState) -> u32;

/// The library is loaded as the game runs, so that the game starts without it.
pub struct XInput(GetState);

impl XInput {
    pub fn load() -> Option<Self> {
        let name = c"xinput1_4.dll".as_ptr();
        // SAFETY: the names end in a zero, the library is the system's own and is never unloaded,
        // and the function has the type that xinput.h gives it.
        unsafe {
            let library = LoadLibraryExA(name, null_mut(), LOAD_LIBRARY_SEARCH_SYSTEM32);
            if library.is_null() {
                return None;
            }
            let address = GetProcAddress(library, c"XInputGetState".as_ptr());
            transmute::<*mut c_void, Option<GetState>>(address).map(Self)
        }
    }

    /// `None` if the slot is empty.
    pub fn state(&self, slot: u32) -> Option<PadState> {
        let mut state = PadState::default();
        // SAFETY: it writes one state.
        let error = unsafe { self.0(slot, &mut state) };
        (error == 0).then_some(state)
    }
}

fn monitor_of(window: Handle) -> MonitorInfo {
    let mut monitor = MonitorInfo {
        size: size_of::<MonitorInfo>() as u32,
        ..Default::default()
    };
    // SAFETY: the window is live, and the structure carries its size.
    unsafe {
        let nearest = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        GetMonitorInfoW(nearest, &mut monitor);
    }
    monitor
}

fn frame_of(window: Handle) -> Edges {
    let mut frame = Edges::default();
    // SAFETY: the window is live, and it writes one rectangle.
    unsafe { GetWindowRect(window, &mut frame) };
    frame
}

pub fn margins(window: &minifb::Window) -> Margins {
    let (frame, free) = (
        frame_of(handle(window)),
        monitor_of(handle(window)).work_area,
    );
    Margins {
        left: frame.left - free.left,
        right: free.right - frame.right,
    }
}

pub fn resize(window: &minifb::Window, resize: Resize) {
    let window = handle(window);
    let frame = frame_of(window);
    let mut picture = Edges::default();
    // SAFETY: the window is live, and the first call writes one rectangle.
    unsafe {
        GetClientRect(window, &mut picture);
        let borders = frame.right - frame.left - picture.right;
        SetWindowPos(
            window,
            null_mut(),
            frame.left + resize.shift,
            frame.top,
            resize.width as i32 + borders,
            frame.bottom - frame.top,
            SWP_NOZORDER | SWP_NOACTIVATE,
        );
    }
}

/// Covers the monitor that the window is on. Returns where the window was.
pub fn cover_monitor(window: &minifb::Window) -> WindowPlacement {
    let window = handle(window);
    // SAFETY: the window is live, and the placement carries its size.
    unsafe {
        let mut placement = WindowPlacement {
            size: size_of::<WindowPlacement>() as u32,
            ..Default::default()
        };
        GetWindowPlacement(window, &mut placement);

        let area = monitor_of(window).area;
        let width = area.right - area.left;
        let height = area.bottom - area.top;
        SetWindowLongPtrW(window, GWL_STYLE, (WS_POPUP | WS_VISIBLE) as isize);
        SetWindowPos(
            window,
            null_mut(),
            area.left,
            area.top,
            width,
            height,
            SWP_FRAMECHANGED,
        );
        placement
    }
}

pub fn restore(window: &minifb::Window, placement: &WindowPlacement) {
    let window = handle(window);
    let only_the_frame = SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER;
    // SAFETY: the window is live, and the placement is one that Windows filled.
    unsafe {
        SetWindowLongPtrW(
            window,
            GWL_STYLE,
            (WS_OVERLAPPEDWINDOW | WS_VISIBLE) as isize,
        );
        SetWindowPlacement(window, placement);
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, only_the_frame);
    }
}

pub fn reset_display_timer() {
    // SAFETY: it takes only a flag.
    unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
}
