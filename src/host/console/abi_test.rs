//! Our numbers for the framebuffer and the terminal, against the kernel's.

use super::sys::*;
use super::{framebuffer, terminal};
use crate::host::headers;
use std::mem::offset_of;

#[test]
fn structures_and_constants_match_the_kernel_headers() {
    let pairs = [
        ("sizeof(struct fb_var_screeninfo)", size_of::<VarInfo>()),
        (
            "offsetof(struct fb_var_screeninfo, xoffset)",
            offset_of!(VarInfo, left),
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
        ("sizeof(struct vt_stat)", size_of::<VtState>()),
        ("FBIOGET_VSCREENINFO", FBIOGET_VSCREENINFO as _),
        ("FBIOGET_FSCREENINFO", FBIOGET_FSCREENINFO as _),
        ("FBIOBLANK", Ioctl::Blank as _),
        ("FB_BLANK_UNBLANK", framebuffer::FB_BLANK_UNBLANK as _),
        ("FB_VISUAL_TRUECOLOR", framebuffer::TRUE_COLOUR as _),
        ("FB_VISUAL_DIRECTCOLOR", framebuffer::DIRECT_COLOUR as _),
        ("KDGKBMODE", KDGKBMODE as _),
        ("KDSETMODE", Ioctl::DisplayMode as _),
        ("KDSKBMODE", Ioctl::KeyboardMode as _),
        ("KD_TEXT", terminal::KD_TEXT as _),
        ("KD_GRAPHICS", terminal::KD_GRAPHICS as _),
        ("K_UNICODE", terminal::K_UNICODE as _),
        ("K_OFF", terminal::K_OFF as _),
        ("VT_GETSTATE", VT_GETSTATE as _),
        ("VT_ACTIVATE", Ioctl::ActiveTerminal as _),
        ("TIOCGDEV", TIOCGDEV as _),
        ("TIOCL_UNBLANKSCREEN", TIOCL_UNBLANKSCREEN as _),
    ];
    let included = [
        "sys/ioctl.h",
        "linux/fb.h",
        "linux/kd.h",
        "linux/tiocl.h",
        "linux/vt.h",
    ];
    headers::assert_agree(&included, &pairs);
}
