//! Touch screens on the console.

use super::machine::{Machine, VESA_32};
use super::{SCREEN, STILL, still};
use crate::errands::visit;

/// `INPUT_PROP_DIRECT`, `BTN_TOUCH` and a joystick's button, which makes it no joystick; then
/// `ABS_X`, `ABS_Y`, two slots, and each one's position, tracking id and pressure.
const TOUCH_SCREEN: &str =
    "p1 330 288 0=0..4095 1=0..4095 47=0..1 53=0..4095 54=0..4095 57=0..65535 58=0..999";
/// `BTN_LEFT`, `BTN_TOOL_FINGER`, `BTN_TOUCH`, `ABS_X` and `ABS_Y`.
const TOUCHPAD: &str = "272 325 330 0=0..4095 1=0..4095";
/// About a cell of the board, in the touch screen's units.
const CELL: i32 = 132;
const MIDDLE: i32 = 2048;

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_whole_visit_needs_only_an_absolute_pointing_device() {
    let mut machine = Machine::boot(VESA_32);
    let flags = visit::flags(270);
    machine.start_on_tty1(&format!(
        "tetraframe --console {flags} --data-dir /tmp/data"
    ));
    machine.qemu("device_add usb-tablet");
    machine.hand_over("USB Tablet");
    visit::pay(&mut machine, SCREEN, 270);
}

fn land(slot: i32, id: i32) -> String {
    format!("47={slot},57={id},53={MIDDLE},54={MIDDLE}")
}

/// To this many cells right of where it landed, on a panel that is wired the wrong way round.
fn slide(slot: i32, cells: i32) -> String {
    format!("47={slot},53={}", MIDDLE - cells * CELL)
}

fn lift(slot: i32) -> String {
    format!("47={slot},57=-1")
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn two_fingers_play_on_a_calibrated_screen_that_loses_events_and_is_pulled_out() {
    let mut machine = Machine::boot(VESA_32);
    machine.start_on_tty1(&format!("tetraframe --console {STILL}"));
    machine.plug_in("touchpad", TOUCHPAD);
    machine.permit("touchpad");
    machine.plug_in("screen", TOUCH_SCREEN);
    machine.hand_over("screen");
    machine.sh("mkdir -p /run/udev/data; record=/run/udev/data/c$(cat /sys/class/input/$node/dev)");
    machine.sh("echo E:LIBINPUT_CALIBRATION_MATRIX=-1 0 1 0 1 0 >$record");
    let mut input = String::new();
    let mut expect = |machine: &mut Machine, more: &str| {
        input += &format!(" {more}");
        machine.sees_board(&still(&input));
    };
    expect(&mut machine, "");

    // Neither may count: a tap on the touchpad, and what a joystick would call left.
    machine.send("touchpad", "325=1,330=1,272=1 325=0,330=0,272=0");
    machine.send("screen", "0=0");
    let drag_and_tap = [land(0, 1), slide(0, 2), land(1, 2), lift(1)];
    machine.send("screen", &drag_and_tap.join(" "));
    expect(&mut machine, "right right cw");

    // While the game is stopped, changes of pressure push a move out of the kernel's queue.
    machine.sh("kill -STOP $game");
    let flood = "47=1,57=3,$(for n in $(seq 900); do printf 58=$n,; done)57=-1";
    machine.send("screen", &format!("{} {flood}", slide(0, 0)));
    machine.sh("kill -CONT $game");
    expect(&mut machine, "left left");

    // A finger that is still down lifts with the plug, which here makes a tap.
    machine.send("screen", &format!("{} {}", land(1, 4), slide(0, -1)));
    expect(&mut machine, "left");
    machine.pull_out("screen");
    expect(&mut machine, "cw");
}
