//! Wayland compositors, each in a window that fills the test's X screen.

use super::desktop::{Desktop, Manager};
use super::kiosk_title;
use crate::support::process::{Running, Server};
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::process::Stdio;
use tetraframe::Picture;

/// The size that cage gives its window.
const SCREEN: (usize, usize) = (1024, 768);
/// cage refuses to run as root.
const NOBODY: u32 = 65534;
const CAGE: &str = "cage -- ./game";
const WESTON: &str = "weston --backend=x11-backend.so --use-pixman --width=1024 --height=768";
const THROUGH_XWAYLAND: &str = "unset WAYLAND_DISPLAY";

/// Has a compositor start the kiosk after the shell command `setup`, and waits for `expected`.
fn kiosk_shows(compositor: &str, setup: &str, expected: &Picture) {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let home = desktop.home();
    fs::copy(env!("CARGO_BIN_EXE_tetraframe"), home.join("tetraframe")).unwrap();
    let script = home.join("game");
    let text = format!("#!/bin/sh\n{setup}\nexec ~/tetraframe --kiosk --idle 3600\n");
    fs::write(&script, text).unwrap();
    fs::set_permissions(&script, Permissions::from_mode(0o755)).unwrap();
    let config = format!(
        "[core]\nxwayland=true\n[autolaunch]\npath={}\n",
        script.display()
    );
    fs::write(home.join("weston.ini"), config).unwrap();
    chown(home, Some(NOBODY), Some(NOBODY)).unwrap();

    // weston gives up at the first X socket that a killed server has left behind.
    let own_sockets = "mount -t tmpfs tmpfs /tmp/.X11-unix";
    let as_nobody = format!("setpriv --reuid {NOBODY} --regid {NOBODY} --clear-groups");
    let mut command = desktop.program("unshare --mount sh -c");
    command.arg(format!("{own_sockets} && exec {as_nobody} {compositor}"));
    command.stderr(Stdio::null());
    command
        .env("XDG_RUNTIME_DIR", home)
        .env("XDG_CONFIG_HOME", home);
    command.env("WLR_RENDERER", "pixman");
    let _compositor = Server(Running(command.spawn().unwrap()));
    desktop.waits_to_see(|screen| {
        desktop.xdotool("mousemove 1023 767 key Escape");
        screen.find(expected).is_some()
    });
}

/// The screen's own picture but for the edges by the corner where a compositor has its pointer.
fn whole_screen() -> Picture {
    let title = kiosk_title("idle=3600", SCREEN);
    title.crop(0, 0, SCREEN.0 - 8, SCREEN.1 - 8)
}

#[test]
#[ignore = "needs root, Xvfb, cage, weston and Xwayland"]
fn a_kiosk_fills_cage_and_both_of_westons_shells() {
    let weston_kiosk = format!("{WESTON} --shell=kiosk-shell.so");
    for compositor in [CAGE, &weston_kiosk, WESTON] {
        kiosk_shows(compositor, THROUGH_XWAYLAND, &whole_screen());
    }
}

#[cfg(feature = "wayland")]
#[test]
#[ignore = "needs root, Xvfb and weston"]
fn a_native_kiosk_fills_a_kiosk_shell_and_is_usable_on_a_desktop() {
    let native = "unset DISPLAY";
    let weston_kiosk = format!("{WESTON} --shell=kiosk-shell.so");
    kiosk_shows(&weston_kiosk, native, &whole_screen());
    let size = crate::support::Rig::new("kiosk=on").app.preferred_size();
    kiosk_shows(WESTON, native, &kiosk_title("idle=3600", size));
}
