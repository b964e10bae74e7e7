//! The console build on a real kernel under QEMU. `.ci/guest` builds the machine.

use crate::support::process::{Running, eventually};
use crate::support::{Picture, Rig};
use std::fs;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;
use tetraframe::Mode;

const SCREEN: (usize, usize) = (1024, 768);

struct Machine {
    monitor: UnixStream,
    shell: UnixStream,
    commands: u32,
    _qemu: Running,
    folder: TempDir,
}

fn read_until(stream: &mut UnixStream, end: &str) -> String {
    let mut text = Vec::new();
    while !text.ends_with(end.as_bytes()) {
        let mut byte = [0];
        stream
            .read_exact(&mut byte)
            .unwrap_or_else(|fault| panic!("{fault} after {}", String::from_utf8_lossy(&text)));
        text.extend(byte);
    }
    String::from_utf8_lossy(&text).into()
}

impl Machine {
    fn boot(display: &str) -> Self {
        let guest = PathBuf::from(
            std::env::var_os("TETRAFRAME_GUEST")
                .expect("TETRAFRAME_GUEST names the folder that .ci/guest made"),
        );
        let folder = tempfile::tempdir().unwrap();
        let options = "-m 256 -nic none -display none -vga std -device qemu-xhci -serial unix:shell,server -monitor unix:monitor,server,nowait";
        let mut qemu = Command::new("qemu-system-x86_64");
        qemu.args(options.split(' '))
            .arg("-kernel")
            .arg(guest.join("vmlinuz"))
            .arg("-initrd")
            .arg(guest.join("initrd"));
        let qemu = Running(
            qemu.args(["-append", &format!("console=ttyS0 quiet {display}")])
                .current_dir(&folder)
                .spawn()
                .expect("QEMU is installed"),
        );
        let connect = |name: &str, greeting: &str| {
            let mut stream = None;
            eventually(name, || {
                stream = UnixStream::connect(folder.path().join(name)).ok();
                stream.is_some()
            });
            let mut stream = stream.unwrap();
            stream
                .set_read_timeout(Some(std::time::Duration::from_secs(120)))
                .unwrap();
            read_until(&mut stream, greeting);
            stream
        };
        Self {
            shell: connect("shell", "guest ready"),
            monitor: connect("monitor", "(qemu) "),
            commands: 0,
            _qemu: qemu,
            folder,
        }
    }

    fn qemu(&mut self, command: &str) {
        writeln!(self.monitor, "{command}").unwrap();
        read_until(&mut self.monitor, "(qemu) ");
    }

    fn sh(&mut self, command: &str) -> String {
        self.commands += 1;
        writeln!(self.shell, "{command}\necho done {}.", self.commands).unwrap();
        read_until(&mut self.shell, &format!("done {}.", self.commands))
    }

    fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.qemu(&format!("sendkey {key} 10"));
            std::thread::sleep(std::time::Duration::from_millis(60));
        }
    }

    fn screen(&mut self) -> Picture {
        self.qemu("screendump dump");
        Picture::from_ppm(&fs::read(self.folder.path().join("dump")).unwrap())
    }

    /// Waits for the rig's picture, in the bits that `mask` keeps and right of the running clock.
    #[track_caller]
    fn sees(&mut self, rig: &mut Rig, mask: u32) {
        const CLOCK_END_PX: usize = 310;
        let part = |picture: Picture| {
            Picture::from_fn((SCREEN.0 - CLOCK_END_PX, SCREEN.1), |x, y| {
                picture.at(x + CLOCK_END_PX, y) & mask
            })
        };
        let expected = part(rig.picture_at(SCREEN));
        eventually("the picture", || {
            let screen = self.screen();
            screen.save("console.png");
            part(screen) == expected
        });
    }
}

/// `display` is the kernel argument that chooses the framebuffer.
fn play_in(display: &str, bits: &str, mask: u32) {
    let mut machine = Machine::boot(display);
    assert!(
        machine
            .sh("cat /sys/class/graphics/fb0/bits_per_pixel")
            .contains(bits)
    );
    let game = "tetraframe --console --kiosk --idle 3600 --seed 42 --interval 60000 --das 1000 --data-dir /tmp/data classic";
    assert!(
        machine
            .sh(&format!(
                "chmod 600 /dev/fb0; su player -c '{game}'; chmod 660 /dev/fb0"
            ))
            .contains("'video' group")
    );
    assert!(
        machine
            .sh(&format!("su player -c '{game}'"))
            .contains("cannot take the console")
    );
    // As the systemd unit does: not root, with the first terminal for its own.
    machine.sh(&format!(
        "setsid -c su player -c 'exec {game}' <>/dev/tty1 &"
    ));
    let mut rig = Rig::playing(Mode::Classic, "kiosk=on; seed=42; interval=60000");
    machine.sees(&mut rig, mask);

    machine.keys("right right ctrl up right esc ctrl-alt-f2 ret");
    machine.sees(rig.keys("right right ctrl up right ctrl alt enter"), mask);
    assert!(
        machine
            .sh("cat /sys/class/tty/tty0/active")
            .contains("tty1")
    );

    // A joystick that comes late, and is pulled out with its stick held.
    machine.sh("joystick 0=255 0=127 288=1 288=0 1=0 1=127 16=1 16=0 0=255");
    machine.sees(rig.keys("right ctrl up right right"), mask);
    machine.qemu("device_add usb-kbd,id=late");
    machine.sh("until grep -q USB /proc/bus/input/devices; do sleep 1; done; sleep 2");
    machine.keys("right down");
    machine.sees(rig.keys("right down"), mask);
    machine.qemu("device_del late");
    machine.sh("while grep -q USB /proc/bus/input/devices; do sleep 1; done");
    machine.keys("up up up up up up up up up up up up");
    rig.top_out();
    machine.sh("until [ -e /tmp/data/last.replay ]; do sleep 1; done");
    assert!(
        machine
            .sh("tetraframe replay /tmp/data/last.replay --print")
            .replace('\r', "")
            .contains(&rig.game().to_string())
    );

    machine.sh("killall -TERM tetraframe; while pidof tetraframe; do sleep 1; done");
    machine.sh("head -n 1 /dev/tty1 >/tmp/typed &");
    machine.keys("o k ret ctrl-alt-f2");
    // The first line that reaches the terminal is the one typed after the game has gone.
    assert!(
        machine
            .sh("wait; echo [$(cat /tmp/typed)]")
            .contains("[ok]")
    );
    eventually("a switch of terminal", || {
        machine
            .sh("cat /sys/class/tty/tty0/active")
            .contains("tty2")
    });
    assert!(
        !machine
            .screen()
            .pixels
            .iter()
            .any(|pixel| pixel & mask == 0xef4444 & mask)
    );
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_game_is_played_at_32_bits() {
    play_in("vga=0x344", "32", 0xffffff);
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_game_is_played_at_24_bits() {
    play_in("vga=0x318", "24", 0xffffff);
}

#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_game_is_played_at_16_bits() {
    play_in("vga=0x317", "16", 0xf8fcf8);
}

/// Most real machines have this kind, which shows only what it is told has changed.
#[test]
#[ignore = "needs QEMU and the guest from .ci/guest"]
fn a_game_is_played_on_a_drm_drivers_framebuffer() {
    play_in("video=1024x768", "32", 0xffffff);
}
