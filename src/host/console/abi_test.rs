//! Has a C compiler hold our numbers against the kernel's headers.

use super::keymap::{BTN_DPAD_UP, BTN_SOUTH, BTN_START, BTN_TRIGGER};
use super::sys::*;
use super::{device, framebuffer, terminal};
use std::io::Write;
use std::mem::offset_of;
use std::process::{Command, Stdio};

/// `ABI_CC` names the compiler when the test runs under emulation of another machine.
#[test]
fn structures_and_constants_match_the_kernel_headers() {
    let ours: &[(&str, usize)] = &[
        ("sizeof(struct fb_var_screeninfo)", size_of::<VarInfo>()),
        (
            "offsetof(struct fb_var_screeninfo, xoffset)",
            offset_of!(VarInfo, offset),
        ),
        (
            "offsetof(struct fb_var_screeninfo, bits_per_pixel)",
            offset_of!(VarInfo, bits_per_pixel),
        ),
        (
            "offsetof(struct fb_var_screeninfo, red)",
            offset_of!(VarInfo, channels),
        ),
        ("sizeof(struct fb_fix_screeninfo)", size_of::<FixInfo>()),
        (
            "offsetof(struct fb_fix_screeninfo, visual)",
            offset_of!(FixInfo, visual),
        ),
        (
            "offsetof(struct fb_fix_screeninfo, line_length)",
            offset_of!(FixInfo, line_length),
        ),
        ("sizeof(struct input_event)", EVENT_BYTES),
        ("offsetof(struct input_event, type)", EVENT_TIME_BYTES),
        ("FBIOGET_VSCREENINFO", FBIOGET_VSCREENINFO as _),
        ("FBIOGET_FSCREENINFO", FBIOGET_FSCREENINFO as _),
        ("FB_VISUAL_TRUECOLOR", framebuffer::TRUE_COLOUR as _),
        ("FB_VISUAL_DIRECTCOLOR", framebuffer::DIRECT_COLOUR as _),
        ("KDSETMODE", KDSETMODE as _),
        ("KDGKBMODE", KDGKBMODE as _),
        ("KDSKBMODE", KDSKBMODE as _),
        ("KD_TEXT", terminal::KD_TEXT as _),
        ("KD_GRAPHICS", terminal::KD_GRAPHICS as _),
        ("K_UNICODE", terminal::K_UNICODE as _),
        ("K_OFF", terminal::K_OFF as _),
        ("EVIOCGRAB", EVIOCGRAB as _),
        ("EVIOCGBIT(EV_KEY, KEY_CNT / 8)", EVIOCGBIT_KEYS as _),
        ("EVIOCGABS(0)", EVIOCGABS as _),
        ("EV_SYN", device::EV_SYN as _),
        ("EV_KEY", device::EV_KEY as _),
        ("EV_ABS", device::EV_ABS as _),
        ("SYN_DROPPED", device::SYN_DROPPED as _),
        ("ABS_Y", device::AXES[1] as _),
        ("ABS_HAT0Y", device::AXES[3] as _),
        ("BTN_TRIGGER", BTN_TRIGGER as _),
        ("BTN_SOUTH", BTN_SOUTH as _),
        ("BTN_START", BTN_START as _),
        ("BTN_DPAD_UP", BTN_DPAD_UP as _),
    ];
    let mut source = ["stddef.h", "linux/fb.h", "linux/input.h", "linux/kd.h"]
        .map(|header| format!("#include <{header}>\n"))
        .concat();
    for (theirs, value) in ours {
        source += &format!("_Static_assert({theirs} == {value}u, \"{theirs}\");\n");
    }
    let names = "ESC 1 0 MINUS EQUAL BACKSPACE TAB Q P LEFTBRACE ENTER LEFTCTRL A L APOSTROPHE GRAVE LEFTSHIFT BACKSLASH Z M SLASH RIGHTSHIFT LEFTALT SPACE F1 F10 F11 F12 KP7 KP4 KP1 KP0 KPENTER RIGHTCTRL RIGHTALT HOME UP PAGEUP LEFT RIGHT END DOWN PAGEDOWN INSERT DELETE PAUSE";
    let keys = "escape 1 0 minus equals backspace tab q p left-bracket enter left-ctrl a l apostrophe backquote left-shift backslash z m slash right-shift left-alt space f1 f10 f11 f12 numpad7 numpad4 numpad1 numpad0 enter right-ctrl right-alt home up page-up left right end down page-down insert delete pause";
    for (name, key) in names.split(' ').zip(keys.split(' ')) {
        let codes = (0..0x100).filter(|&code| super::keymap::translate(code).to_string() == key);
        source += &format!(
            "_Static_assert(0{}, \"{key}\");\n",
            codes
                .map(|code| format!(" || KEY_{name} == {code}"))
                .collect::<Vec<_>>()
                .concat()
        );
    }

    let compiler = std::env::var("ABI_CC").unwrap_or("cc".into());
    let mut child = Command::new(compiler)
        .args(["-fsyntax-only", "-xc", "-"])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(source.as_bytes())
        .unwrap();
    assert!(child.wait().unwrap().success());
}
