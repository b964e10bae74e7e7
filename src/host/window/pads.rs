//! Gamepads and joysticks, which only Linux lets a window read without more libraries.

pub use native::{Pads, open};

#[cfg(target_os = "linux")]
mod native {
    use crate::host::evdev::Claim;
    pub use crate::host::evdev::Devices as Pads;

    pub fn open() -> Pads {
        let mut pads = Pads::new(Claim::SharedPads);
        // Most devices are not ours to open, which is no news to a player.
        let _ = pads.scan();
        pads
    }
}

#[cfg(not(target_os = "linux"))]
mod native {
    use std::time::Duration;
    use tetraframe::App;

    /// There are never any.
    pub struct Pads;

    pub fn open() -> Pads {
        Pads
    }

    impl Pads {
        #[cfg(unix)]
        pub fn files(&self) -> impl Iterator<Item = std::os::fd::RawFd> {
            std::iter::empty()
        }

        pub fn until_look(&self) -> Duration {
            Duration::MAX
        }

        pub fn read(&mut self, _: &mut App, _has_focus: bool) -> bool {
            false
        }
    }
}
