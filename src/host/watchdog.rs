//! Tells systemd that the loop is alive, by the protocol of sd_notify(3).

use std::time::{Duration, Instant};

const LONGEST_GAP: Duration = Duration::from_secs(1);

pub struct Watchdog {
    gap: Duration,
    fed: Option<Instant>,
}

impl Watchdog {
    pub fn new() -> Self {
        let timeout = std::env::var("WATCHDOG_USEC")
            .ok()
            .and_then(|micros| micros.parse().ok());
        Self {
            gap: timeout.map_or(Duration::MAX, |micros| {
                (Duration::from_micros(micros) / 2).min(LONGEST_GAP)
            }),
            fed: None,
        }
    }

    pub fn feed(&mut self, now: Instant) {
        let message = match self.fed {
            None => "READY=1",
            Some(fed) if now - fed >= self.gap => "WATCHDOG=1",
            Some(_) => return,
        };
        self.fed = Some(now);
        // If it does not arrive, systemd restarts the game, which is all that could be done.
        let _ = notify(message);
    }
}

#[cfg(target_os = "linux")]
fn notify(message: &str) -> std::io::Result<()> {
    use std::os::linux::net::SocketAddrExt;
    use std::os::unix::net::{SocketAddr, UnixDatagram};

    let Some(name) = std::env::var_os("NOTIFY_SOCKET") else {
        return Ok(());
    };
    let address = match name.as_encoded_bytes() {
        [b'@', name @ ..] => SocketAddr::from_abstract_name(name),
        _ => SocketAddr::from_pathname(&name),
    }?;
    let socket = UnixDatagram::unbound()?;
    socket.set_nonblocking(true)?;
    socket.send_to_addr(message.as_bytes(), &address).map(drop)
}

#[cfg(not(target_os = "linux"))]
fn notify(_: &str) -> std::io::Result<()> {
    Ok(())
}
