//! The parts of the Windows API that the host calls, under their own names.
#![allow(unsafe_code, non_snake_case)]

use std::ffi::{c_char, c_void};

pub type Handle = *mut c_void;
pub type WindowProcedure = Option<unsafe extern "system" fn(Handle, u32, usize, isize) -> isize>;

pub const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
pub const DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2: isize = -4;
pub const ES_DISPLAY_REQUIRED: u32 = 2;
pub const GWL_STYLE: i32 = -16;
pub const GWLP_WNDPROC: i32 = -4;
pub const INFINITE: u32 = u32::MAX;
pub const LOAD_LIBRARY_SEARCH_SYSTEM32: u32 = 0x800;
pub const MONITOR_DEFAULTTONEAREST: u32 = 2;
pub const MWMO_INPUTAVAILABLE: u32 = 4;
pub const QS_ALLINPUT: u32 = 0x1cff;
pub const SM_CYSCREEN: i32 = 1;
pub const STD_ERROR_HANDLE: i32 = -12;
pub const STD_OUTPUT_HANDLE: i32 = -11;
pub const SWP_FRAMECHANGED: u32 = 0x20;
pub const SWP_NOACTIVATE: u32 = 0x10;
pub const SWP_NOMOVE: u32 = 2;
pub const SWP_NOSIZE: u32 = 1;
pub const SWP_NOZORDER: u32 = 4;
pub const VK_F4: usize = 0x73;
pub const WHEEL_DELTA: i32 = 120;
pub const WM_CAPTURECHANGED: u32 = 0x215;
pub const WM_CLOSE: u32 = 0x10;
pub const WM_DEVICECHANGE: u32 = 0x219;
pub const WM_KEYDOWN: u32 = 0x100;
pub const WM_KEYUP: u32 = 0x101;
pub const WM_KILLFOCUS: u32 = 8;
pub const WM_LBUTTONDOWN: u32 = 0x201;
pub const WM_LBUTTONUP: u32 = 0x202;
pub const WM_MOUSEMOVE: u32 = 0x200;
pub const WM_MOUSEWHEEL: u32 = 0x20a;
pub const WM_SETFOCUS: u32 = 7;
pub const WM_SYSKEYDOWN: u32 = 0x104;
pub const WM_SYSKEYUP: u32 = 0x105;
pub const WS_OVERLAPPEDWINDOW: u32 = 0x00cf_0000;
pub const WS_POPUP: u32 = 0x8000_0000;
pub const WS_VISIBLE: u32 = 0x1000_0000;
pub const XINPUT_GAMEPAD_DPAD_UP: u16 = 0x0001;
pub const XINPUT_GAMEPAD_DPAD_DOWN: u16 = 0x0002;
pub const XINPUT_GAMEPAD_DPAD_LEFT: u16 = 0x0004;
pub const XINPUT_GAMEPAD_DPAD_RIGHT: u16 = 0x0008;
pub const XINPUT_GAMEPAD_START: u16 = 0x0010;
pub const XINPUT_GAMEPAD_BACK: u16 = 0x0020;
pub const XINPUT_GAMEPAD_LEFT_THUMB: u16 = 0x0040;
pub const XINPUT_GAMEPAD_RIGHT_THUMB: u16 = 0x0080;
pub const XINPUT_GAMEPAD_LEFT_SHOULDER: u16 = 0x0100;
pub const XINPUT_GAMEPAD_RIGHT_SHOULDER: u16 = 0x0200;
pub const XINPUT_GAMEPAD_A: u16 = 0x1000;
pub const XINPUT_GAMEPAD_B: u16 = 0x2000;
pub const XINPUT_GAMEPAD_X: u16 = 0x4000;
pub const XINPUT_GAMEPAD_Y: u16 = 0x8000;
pub const XUSER_MAX_COUNT: usize = 4;

/// `RECT`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Edges {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

/// `WINDOWPLACEMENT`.
#[repr(C)]
#[derive(Default)]
pub struct WindowPlacement {
    pub size: u32,
    pub rest: [u32; 10],
}

/// `MONITORINFO`.
#[repr(C)]
#[derive(Default)]
pub struct MonitorInfo {
    pub size: u32,
    pub area: Edges,
    /// The area less the taskbar.
    pub work_area: Edges,
    pub flags: u32,
}

/// `XINPUT_STATE`.
#[repr(C)]
#[derive(Default)]
pub struct PadState {
    pub packet: u32,
    pub buttons: u16,
    pub triggers: [u8; 2],
    pub left_stick: [i16; 2],
    pub right_stick: [i16; 2],
}

// A `FILETIME` is two halves, the low one first, and so fits an `i64`.
#[link(name = "kernel32")]
unsafe extern "system" {
    pub fn AttachConsole(process: u32) -> i32;
    pub fn CreateEventW(
        security: *const c_void,
        is_manual: i32,
        is_set: i32,
        name: *const u16,
    ) -> Handle;
    pub fn FileTimeToLocalFileTime(utc: &i64, local: &mut i64) -> i32;
    pub fn GetProcAddress(library: Handle, name: *const c_char) -> *mut c_void;
    pub fn GetStdHandle(stream: i32) -> Handle;
    pub fn GetSystemTimeAsFileTime(utc: &mut i64);
    pub fn GetUserDefaultUILanguage() -> u16;
    pub fn LCIDToLocaleName(locale: u32, name: *mut u16, room: i32, flags: u32) -> i32;
    pub fn LoadLibraryExA(name: *const c_char, file: Handle, flags: u32) -> Handle;
    pub fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    pub fn SetEvent(event: Handle) -> i32;
    pub fn SetStdHandle(stream: i32, handle: Handle) -> i32;
    pub fn SetThreadExecutionState(flags: u32) -> u32;
}

#[link(name = "user32")]
unsafe extern "system" {
    pub fn CallWindowProcW(
        procedure: WindowProcedure,
        window: Handle,
        message: u32,
        wide: usize,
        long: isize,
    ) -> isize;
    pub fn GetClientRect(window: Handle, edges: &mut Edges) -> i32;
    pub fn GetMessagePos() -> u32;
    pub fn GetMonitorInfoW(monitor: Handle, info: &mut MonitorInfo) -> i32;
    pub fn GetSystemMetrics(index: i32) -> i32;
    pub fn GetWindowPlacement(window: Handle, placement: &mut WindowPlacement) -> i32;
    pub fn GetWindowRect(window: Handle, edges: &mut Edges) -> i32;
    pub fn MonitorFromWindow(window: Handle, flags: u32) -> Handle;
    pub fn MsgWaitForMultipleObjectsEx(
        count: u32,
        handles: &Handle,
        millis: u32,
        wake_mask: u32,
        flags: u32,
    ) -> u32;
    pub fn ReleaseCapture() -> i32;
    pub fn SetCapture(window: Handle) -> Handle;
    pub fn SetProcessDpiAwarenessContext(context: isize) -> i32;
    #[cfg_attr(target_pointer_width = "32", link_name = "SetWindowLongW")]
    pub fn SetWindowLongPtrW(window: Handle, index: i32, value: isize) -> isize;
    pub fn SetWindowPlacement(window: Handle, placement: &WindowPlacement) -> i32;
    pub fn SetWindowPos(
        window: Handle,
        after: Handle,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        flags: u32,
    ) -> i32;
}

#[link(name = "winmm")]
unsafe extern "system" {
    pub fn timeBeginPeriod(millis: u32) -> u32;
}
