//! A virtual machine, with a root shell on its serial line.

use super::SCREEN;
use crate::errands::Site;
use crate::sound::{WAV_HEADER_BYTES, samples_of};
use crate::support::process::{Running, eventually};
use crate::support::{computed, witness};
use std::fs;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;
use tetraframe::{Game, Picture, Style};

const OPTIONS: &str = "-m 384 -nic none -display none -vga std -device qemu-xhci \
    -audiodev wav,id=speaker,path=heard.wav -device intel-hda -device hda-output,audiodev=speaker \
    -serial unix:shell,server -monitor unix:monitor,server,nowait -qmp unix:qmp,server,nowait";
/// An idle terminal goes blank after a second.
const KERNEL_ARGUMENTS: &str = "console=ttyS0 quiet consoleblank=1";
/// QEMU's tablet has this many steps each way.
const TABLET_STEPS: usize = 0x8000;
/// Long enough for the guest to fetch a report, which QEMU would merge with the next.
const TABLET_GAP: Duration = Duration::from_millis(30);
/// QEMU does not say when a key has gone, and its keyboard drops those that come too fast.
const KEY_GAP: Duration = Duration::from_millis(60);
const PROMPT: &str = "(qemu) ";

/// A kernel argument that chooses the framebuffer, and what it gives.
#[derive(Clone, Copy)]
pub struct Display {
    pub argument: &'static str,
    pub bits_per_pixel: u32,
}

pub const VESA_32: Display = Display {
    argument: "vga=0x344",
    bits_per_pixel: 32,
};
/// Most real machines have this kind, which shows only what it is told has changed.
pub const DRM: Display = Display {
    argument: "video=1024x768",
    bits_per_pixel: 32,
};

pub struct Machine {
    monitor: UnixStream,
    /// The monitor for programs, which alone can place a tablet's pointer.
    qmp: UnixStream,
    shell: UnixStream,
    commands: u32,
    /// The bits of a colour that the display keeps.
    colour_mask: u32,
    qemu: Running,
    folder: TempDir,
}

fn read_until(stream: &mut UnixStream, end: &str) -> String {
    let mut text = Vec::new();
    while !text.ends_with(end.as_bytes()) {
        let mut byte = [0];
        if let Err(fault) = stream.read_exact(&mut byte) {
            panic!("{fault} after {}", String::from_utf8_lossy(&text));
        }
        text.extend(byte);
    }
    String::from_utf8_lossy(&text).replace('\r', "")
}

fn connect(socket: &Path, greeting: &str) -> UnixStream {
    let mut stream = None;
    eventually("QEMU", || {
        stream = UnixStream::connect(socket).ok();
        stream.is_some()
    });
    let mut stream = stream.unwrap();
    let patience = Duration::from_secs(120);
    stream.set_read_timeout(Some(patience)).unwrap();
    read_until(&mut stream, greeting);
    stream
}

impl Machine {
    pub fn boot(display: Display) -> Self {
        Self::boot_with(display, &[])
    }

    /// `hardware` is more of QEMU's options.
    pub fn boot_with(display: Display, hardware: &[&str]) -> Self {
        let guest = std::env::var_os("TETRAFRAME_GUEST");
        let guest = PathBuf::from(guest.expect("TETRAFRAME_GUEST names the folder from .ci/guest"));
        let folder = tempfile::tempdir().unwrap();
        let mut qemu = Command::new("qemu-system-x86_64");
        qemu.args(OPTIONS.split(' ')).current_dir(&folder);
        qemu.args(hardware);
        qemu.arg("-kernel").arg(guest.join("vmlinuz"));
        qemu.arg("-initrd").arg(guest.join("initrd"));
        qemu.args([
            "-append",
            &format!("{KERNEL_ARGUMENTS} {}", display.argument),
        ]);
        qemu.stdout(Stdio::null()).stderr(Stdio::null());
        let qemu = Running(qemu.spawn().expect("QEMU is installed"));
        let mut machine = Self {
            shell: connect(&folder.path().join("shell"), "guest ready"),
            monitor: connect(&folder.path().join("monitor"), PROMPT),
            qmp: connect(&folder.path().join("qmp"), "\n"),
            commands: 0,
            colour_mask: if display.bits_per_pixel == 16 {
                0xf8fcf8
            } else {
                0xffffff
            },
            qemu,
            folder,
        };
        machine.execute("qmp_capabilities", "");
        let bits = display.bits_per_pixel.to_string();
        machine.says("cat /sys/class/graphics/fb0/bits_per_pixel", &bits);
        machine
    }

    /// Kills QEMU, which gets no chance to write anything out.
    pub fn cut_power(self) {
        drop(self.qemu);
    }

    pub fn qemu(&mut self, command: &str) -> String {
        writeln!(self.monitor, "{command}").unwrap();
        read_until(&mut self.monitor, PROMPT)
    }

    fn execute(&mut self, command: &str, arguments: &str) {
        let request = format!(r#"{{"execute": "{command}", "arguments": {{{arguments}}}}}"#);
        writeln!(self.qmp, "{request}").unwrap();
        read_until(&mut self.qmp, r#"{"return": {}}"#);
    }

    fn set_tablet(&mut self, (x, y): (i32, i32), is_down: bool) {
        let axis = |name, px, length_px| {
            let value = (2 * px as usize + 1) * TABLET_STEPS / (2 * length_px);
            format!(r#"{{"type": "abs", "data": {{"axis": "{name}", "value": {value}}}}}"#)
        };
        let (x, y) = (axis("x", x, SCREEN.0), axis("y", y, SCREEN.1));
        let button =
            format!(r#"{{"type": "btn", "data": {{"button": "left", "down": {is_down}}}}}"#);
        self.execute(
            "input-send-event",
            &format!(r#""events": [{x}, {y}, {button}]"#),
        );
        std::thread::sleep(TABLET_GAP);
    }

    pub fn sh(&mut self, command: &str) -> String {
        self.commands += 1;
        writeln!(self.shell, "{command}\necho done {}.", self.commands).unwrap();
        read_until(&mut self.shell, &format!("done {}.", self.commands))
    }

    #[track_caller]
    pub fn says(&mut self, command: &str, expected: &str) {
        let said = self.sh(command);
        assert!(said.contains(expected), "{command}: {said}");
    }

    /// Waits for a shell command to succeed.
    pub fn until(&mut self, condition: &str) {
        self.sh(&format!("until {condition}; do usleep 100000; done"));
    }

    /// As the systemd unit does: not root, with the first terminal for its own.
    pub fn start_on_tty1(&mut self, command: &str) {
        self.sh(&format!(
            "setsid -c su player -c 'exec {command}' <>/dev/tty1 & game=$!"
        ));
    }

    /// Does as udev would for a new input device. Its file is then `/dev/input/$node`.
    pub fn permit(&mut self, name: &str) {
        let handlers = format!("grep -A5 '{name}' /proc/bus/input/devices");
        self.until(&format!("node=$({handlers} | grep -o 'event[0-9]*')"));
        self.until("chgrp input /dev/input/$node");
        self.sh("chmod 660 /dev/input/$node");
    }

    /// Permits a device, and waits for the game to open it.
    pub fn hand_over(&mut self, name: &str) {
        self.permit(name);
        self.until("ls -l /proc/$game/fd | grep -q $node$");
    }

    /// `name` is one word, and `parts` are as `.ci/uinput.c` takes them.
    pub fn plug_in(&mut self, name: &str, parts: &str) {
        self.sh(&format!(
            "rm -f /tmp/{name} /tmp/{name}.sent; mkfifo /tmp/{name} /tmp/{name}.sent; \
            uinput {name} {parts} <>/tmp/{name} 1<>/tmp/{name}.sent & {name}=$!"
        ));
    }

    /// Sends `CODE=VALUE` words from a device that was plugged in, and waits until the kernel has them.
    pub fn send(&mut self, name: &str, events: &str) {
        self.sh(&format!(
            "echo {events} >/tmp/{name}; read sent </tmp/{name}.sent"
        ));
    }

    /// Waits until the game has read all its input, and so sleeps again.
    pub fn until_game_sleeps(&mut self) {
        // System call 7 is `poll`. The loop's has several files, and Xlib's own has one.
        self.until("grep -q '^7 [^ ]* 0x[2-9] ' /proc/$game/syscall");
    }

    pub fn pull_out(&mut self, name: &str) {
        self.sh(&format!("kill ${name}"));
        self.until(&format!("! grep -q {name} /proc/bus/input/devices"));
    }

    pub fn keys(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.qemu(&format!("sendkey {key} 10"));
            std::thread::sleep(KEY_GAP);
        }
    }

    fn as_displayed(&self, picture: Picture) -> Picture {
        computed(picture.size(), |x, y| {
            picture.pixel(x, y) & self.colour_mask
        })
    }

    /// All that the sound card has played.
    pub fn heard(&self) -> Vec<i16> {
        let file = fs::read(self.folder.path().join("heard.wav")).unwrap();
        samples_of(file.get(WAV_HEADER_BYTES..).unwrap_or_default())
    }

    /// Waits for the screen to hold one of these.
    #[track_caller]
    pub fn sees_one_of(&mut self, pictures: impl Iterator<Item = Picture>) {
        let pictures: Vec<_> = pictures.map(|picture| self.as_displayed(picture)).collect();
        eventually("the picture; the screen is in target/tmp/pictures", || {
            let screen = self.screen();
            let is_found = pictures
                .iter()
                .any(|picture| screen.find(picture).is_some());
            if !is_found {
                witness(&screen, "console.png");
            }
            is_found
        });
    }

    /// Waits for the board, exact to the pixel at some size of cell.
    #[track_caller]
    pub fn sees_board(&mut self, game: &Game) {
        self.sees_one_of(
            (24..=38).map(|cell| Picture::of_board(game, &Style::default().cell(cell))),
        );
    }

    /// Waits for a replay file to end on the same board as `game`.
    #[track_caller]
    pub fn recorded(&mut self, path: &str, game: &Game) {
        let command = format!("tetraframe replay {path} --print");
        eventually(&format!("{path} to hold\n{game}"), || {
            self.sh(&command).contains(&game.to_string())
        });
    }
}

impl Site for Machine {
    fn screen(&mut self) -> Picture {
        self.qemu("screendump dump");
        let dump = fs::read(self.folder.path().join("dump")).unwrap();
        self.as_displayed(Picture::from_ppm(&dump).unwrap())
    }

    fn stored(&mut self, name: &str) -> String {
        let said = self.sh(&format!("cat /tmp/data/{name} 2>/dev/null"));
        // The last line is the shell's word that it is done.
        let (text, _) = said.trim_start().rsplit_once('\n').unwrap_or_default();
        text.into()
    }

    fn stroke(&mut self, from: (i32, i32), to: Option<(i32, i32)>) {
        self.set_tablet(from, true);
        if let Some(to) = to {
            self.set_tablet(to, true);
        }
        self.set_tablet(to.unwrap_or(from), false);
    }
}
