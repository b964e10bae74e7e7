//! The console build: framebuffers, keyboards and the terminal.

use super::machine::{DRM, Display, Machine, VESA_32};
use super::{SCREEN, STILL, still};
use crate::errands::Site;
use crate::support::Rig;
use crate::support::process::eventually;
use std::iter::once;

const KIOSK: &str = "tetraframe --console --kiosk --idle 3600";
const ACTIVE_TERMINAL: &str = "cat /sys/class/tty/tty0/active";

/// Starts once while another terminal is on screen, and once while the screen is blank.
fn play_on(display: Display) -> Machine {
    let mut machine = Machine::boot(display);
    machine.sh("chvt 2; (while sleep 0.2; do date; done >/dev/tty2 &)");
    machine.start_on_tty1(&format!("{KIOSK} --data-dir /tmp/data"));
    machine.until(&format!("{ACTIVE_TERMINAL} | grep -q tty1"));
    machine.keys("esc down");
    let title = Rig::new("kiosk=on").keys("esc down 600").picture_at(SCREEN);
    machine.sees_one_of(once(title));
    machine.says("kill $game; wait $game; echo status $?", "status 0");
    machine.until(&format!("{ACTIVE_TERMINAL} | grep -q tty2"));

    machine.sh("chvt 1; echo awake >/dev/tty1");
    eventually("a blank screen", || {
        machine.screen().pixels().iter().all(|&pixel| pixel == 0)
    });
    machine.start_on_tty1(&format!("{KIOSK} {STILL}"));
    machine.sees_board(&still(""));
    machine.keys("right right ctrl up right esc ctrl-alt-f2 ret");
    machine.sees_board(&still("right right cw drop right cw ccw cw"));
    machine.says(ACTIVE_TERMINAL, "tty1");
    machine
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_game_is_played_at_24_bits() {
    play_on(Display {
        argument: "vga=0x318",
        bits_per_pixel: 24,
    });
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_game_is_played_at_16_bits() {
    play_on(Display {
        argument: "vga=0x317",
        bits_per_pixel: 16,
    });
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_game_is_played_on_a_drm_drivers_framebuffer() {
    play_on(DRM);
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn keyboards_come_and_go_and_the_terminal_is_given_back() {
    let mut machine = Machine::boot(VESA_32);
    let game = format!("{KIOSK} {STILL}");
    let as_player = format!("su player -c '{game}'");
    let with_no_video = format!("chmod 600 /dev/fb0; {as_player}; chmod 660 /dev/fb0");
    machine.says(&with_no_video, "'video' group");
    machine.says(&as_player, "cannot take the console");

    machine.start_on_tty1(&game);
    machine.sees_board(&still(""));
    machine.qemu("device_add usb-kbd,id=late");
    machine.hand_over("USB Keyboard");
    machine.keys("right down");
    machine.sees_board(&still("right down"));
    machine.qemu("device_del late");
    machine.until("! grep -q USB /proc/bus/input/devices");
    machine.keys("up");
    let played = still("right down drop");
    machine.sees_board(&played);

    machine.says("kill $game; wait $game; echo status $?", "status 0");
    machine.recorded("/tmp/data/last.replay", &played);
    assert_is_given_back(&mut machine);
}

fn assert_is_given_back(machine: &mut Machine) {
    // The first line that reaches the terminal is the one typed after the game has gone.
    machine.sh("head -n 1 /dev/tty1 >/tmp/typed &");
    machine.keys("o k ret ctrl-alt-f2");
    machine.says("wait; echo [$(cat /tmp/typed)]", "[ok]");
    machine.until(&format!("{ACTIVE_TERMINAL} | grep -q tty2"));
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_panic_says_where_it_was_and_gives_the_terminal_back() {
    let mut machine = Machine::boot(VESA_32);
    machine.start_on_tty1(&format!("{KIOSK} {STILL} 2>/tmp/complaints"));
    machine.sees_board(&still(""));
    // The keyboard now claims to have given more bytes than were asked for, as no kernel would.
    machine
        .sh("strace -qq -o /dev/null -p $game -P /dev/input/event0 -e inject=read:retval=99999 &");
    machine.until("grep -q 'TracerPid:.[1-9]' /proc/$game/status");
    machine.keys("right");
    machine.says("wait $game; echo status $?", "status 134");
    machine.says("echo $(wc -l </tmp/complaints) line", "1 line");
    let place = "tetraframe: internal error at src/host/evdev/device.rs:";
    machine.says("cat /tmp/complaints", place);
    assert_is_given_back(&mut machine);
}
