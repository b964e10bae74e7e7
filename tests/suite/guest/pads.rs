//! Pads on real evdev devices, in the console and in the window.

use super::machine::{Machine, VESA_32};
use super::{SCREEN, STILL, still};
use crate::errands::{Label, Site, versus};
use crate::support::{Finger, Rig};
use tetraframe::Button;

/// The kernel's codes: buttons 1 to 4 of a joystick, and of a generic HID pad.
const JOYSTICK: [u16; 4] = [288, 289, 290, 291];
const GENERIC: [u16; 4] = [304, 305, 306, 307];
/// A, B, X and Y, then a d-pad on `BTN_TRIGGER_HAPPY`: left, right, up and down.
const XBOX: [u16; 8] = [304, 305, 307, 308, 704, 705, 706, 707];
/// Vendors, and what else their pads have: a right stick, and triggers on `ABS_Z` and `ABS_RZ`.
const MICROSOFT: &str = "v1118 3=-32768..32767 2=0..255 5=0..255";
const SONY: &str = "v1356";
const NO_NAME: &str = "v121";

const PAD: &str = "first_pad";
const STICK_AND_HAT: &str = "0=0..255 1=0..255 16=-1..1";
const STICK_LEFT: &str = "0=0 0=127";
const STICK_RIGHT: &str = "0=255 0=127";
const HAT_RIGHT: &str = "16=1 16=0";

fn plug_in_pad(machine: &mut Machine, name: &str, buttons: &[u16]) {
    plug_in_pad_of(machine, name, NO_NAME, buttons);
}

fn plug_in_pad_of(machine: &mut Machine, name: &str, maker: &str, buttons: &[u16]) {
    let codes: Vec<String> = buttons.iter().map(u16::to_string).collect();
    machine.plug_in(
        name,
        &format!("{maker} {STICK_AND_HAT} {}", codes.join(" ")),
    );
    machine.hand_over(name);
}

/// Returns once the game has heard of it.
fn move_focus(machine: &mut Machine, window: &str) {
    // By the time it answers a second client, the server has sent the events of the first.
    machine.sh(&format!(
        "xdotool windowfocus {window}; xdotool getmouselocation"
    ));
    machine.until_game_sleeps();
}

fn tap(button: u16) -> String {
    format!("{button}=1 {button}=0")
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn every_kind_of_pad_plays_a_kiosk_and_one_pads_faults_stay_its_own() {
    let mut machine = Machine::boot(VESA_32);
    let keys = "--drop-guard 0 --button-2 left-alt,pad7 --button-3 pad3,pad8";
    machine.start_on_tty1(&format!(
        "tetraframe --console --kiosk --idle 3600 {keys} {STILL}"
    ));
    let mut input = String::new();
    let mut expect = |machine: &mut Machine, more: &str| {
        input += &format!(" {more}");
        machine.sees_board(&still(&input));
    };
    expect(&mut machine, "");

    let twenty_buttons: Vec<u16> = (304..320).chain(704..708).collect();
    for (maker, buttons, events, meaning) in [
        (
            NO_NAME,
            &JOYSTICK[..],
            format!("{STICK_RIGHT} {HAT_RIGHT} {}", tap(JOYSTICK[0])),
            "right right cw",
        ),
        (NO_NAME, &GENERIC[..], tap(GENERIC[2]), "drop"),
        (
            MICROSOFT,
            &XBOX[..],
            format!("{} {}", tap(XBOX[5]), tap(XBOX[7])),
            "right down",
        ),
        // The left button drops, though one driver calls it X and the other west.
        (MICROSOFT, &XBOX[..], tap(307), "drop"),
        (SONY, &XBOX[..4], tap(308), "drop"),
        (
            NO_NAME,
            &twenty_buttons,
            format!("{} {}", tap(704), tap(304)),
            "cw",
        ),
        (MICROSOFT, &XBOX[..], "2=255 2=0".into(), "ccw"),
        (MICROSOFT, &XBOX[..], "5=255 5=0".into(), "drop"),
        // 31° above left. Between the two halves of each report, the stick points straight up.
        (
            NO_NAME,
            &GENERIC[..],
            "1=60,0=18 0=127,1=127".into(),
            "left",
        ),
    ] {
        plug_in_pad_of(&mut machine, PAD, maker, buttons);
        machine.send(PAD, &events);
        expect(&mut machine, meaning);
        machine.pull_out(PAD);
    }

    // While the game is stopped, a trembling stick pushes the hat's press out of the kernel's queue.
    plug_in_pad(&mut machine, PAD, &JOYSTICK);
    machine.sh("kill -STOP $game");
    machine.send(PAD, &format!("16=-1 {}", "1=120 1=130 ".repeat(100)));
    machine.sh("kill -CONT $game");
    expect(&mut machine, "left");

    // The hat stays left for the 15 seconds after which it is taken for stuck. The keyboard's left must still work.
    machine.sh("sleep 16");
    machine.keys("right right right left");
    expect(&mut machine, "right right right left");
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_pad_plays_in_the_window_while_it_has_the_focus_and_pulling_it_out_pauses() {
    let mut machine = Machine::boot(VESA_32);
    machine.sh("export DISPLAY=:0");
    machine.sh("Xvfb :0 -ac -noreset -nolisten tcp -extension GLX -screen 0 800x600x24 &");
    machine.until("xdotool getmouselocation 2>/dev/null");
    let game = format!("tetraframe-window {STILL} --key-drop pad3 --record /tmp/out");
    machine.sh(&format!("su player -c 'exec {game}' & game=$!"));
    machine.until("window=$(xdotool search --onlyvisible --name Tetraframe)");

    plug_in_pad(&mut machine, PAD, &GENERIC);
    // This user may read the keyboard too, but a window opens only pads.
    machine.says(
        "echo open $(ls -l /proc/$game/fd | grep -c /dev/input/).",
        "open 1.",
    );
    machine.send(
        PAD,
        &format!("{STICK_RIGHT} {HAT_RIGHT} {}", tap(GENERIC[2])),
    );
    // What the game has not read when a device goes is lost.
    machine.until_game_sleeps();
    machine.pull_out(PAD);
    // Only a pause writes the recording this soon.
    machine.recorded("/tmp/out", &still("right right drop"));

    // With the focus elsewhere, button 1 must not resume the game, nor the stick then move.
    plug_in_pad(&mut machine, PAD, &GENERIC);
    let root = "$(xdotool search --maxdepth 0 --name '')";
    move_focus(&mut machine, "$window");
    move_focus(&mut machine, root);
    machine.send(PAD, &format!("{} {STICK_RIGHT}", tap(GENERIC[0])));
    machine.until_game_sleeps();
    move_focus(&mut machine, "$window");

    machine.send(PAD, &tap(GENERIC[0]));
    machine.send(PAD, &format!("{} ", tap(GENERIC[2])).repeat(12));
    let whole_game = still(&format!("right right drop {}", "drop ".repeat(12)));
    machine.recorded("/tmp/data/last.replay", &whole_game);
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn two_joysticks_play_a_whole_match_on_a_kiosk() {
    const STICKS: [&str; 2] = ["left_stick", "right_stick"];
    /// A joystick's tenth button.
    const START: u16 = 297;
    let mut machine = Machine::boot(VESA_32);
    machine.start_on_tty1("tetraframe --console --kiosk --effects off --data-dir /tmp/data");
    for name in STICKS {
        plug_in_pad(&mut machine, name, &[JOYSTICK[0], JOYSTICK[2], START]);
    }
    let mut twin = Finger::new(Rig::new("kiosk=on; effects=off"), SCREEN);
    machine.send(STICKS[1], &tap(START));
    twin.rig.keys("start2");
    machine.reads(&Label::find(&mut twin, "PLAYER 2"));
    for name in STICKS {
        machine.send(name, &tap(JOYSTICK[0]));
    }
    twin.rig.keys("ctrl a 270");

    let hands = |machine: &mut Machine, seat: usize, button| match button {
        Button::Left => machine.send(STICKS[seat], STICK_LEFT),
        Button::Right => machine.send(STICKS[seat], STICK_RIGHT),
        _ => machine.send(STICKS[seat], &tap(JOYSTICK[2])),
    };
    versus::play(&mut machine, &hands, &mut twin, ["space", "q"]);
}
