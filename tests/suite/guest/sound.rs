//! The console build, through the kernel's driver to an emulated sound card.

use super::machine::{Machine, VESA_32};
use super::{STILL, still};
use crate::sound::peak;
use crate::support::process::eventually;

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn the_console_sounds_and_plays_on_without_the_library() {
    let mut machine = Machine::boot(VESA_32);
    let start = format!("tetraframe --console {STILL} --music off 2>/tmp/complaints");
    let status = "/proc/asound/card0/pcm0p/sub0/status";
    machine.says("start-sound && echo started $?", "started 0");
    machine.start_on_tty1(&start);
    machine.sees_board(&still(""));
    machine.until(&format!("grep -q RUNNING {status}"));
    assert_eq!(peak(&machine.heard()), 0);

    machine.keys("spc");
    eventually("the sound of the drop", || peak(&machine.heard()) > 2000);
    machine.keys("p");
    machine.until(&format!("grep -q closed {status}"));
    machine.says("kill $game; wait $game; echo status $?", "status 0");
    machine.says("echo said $(wc -c </tmp/complaints).", "said 0.");

    machine.sh("rm -r /tmp/data $(find /lib /usr -name 'libasound*')");
    machine.start_on_tty1(&start);
    machine.sees_board(&still(""));
    machine.keys("spc");
    machine.sees_board(&still("drop"));
    machine.until("grep -q 'cannot load libasound' /tmp/complaints");
}
