//! Tells systemd that the loop is alive, by the protocol of sd_notify(3).

use std::time::{Duration, Instant};

const LONGEST_GAP: Duration = Duration::from_secs(1);

pub struct Watchdog {
    /// The time between messages: for ever, if nothing watches.
    gap: Duration,
    fed: Option<Instant>,
}

impl Watchdog {
    pub fn new() -> Self {
        let micros = std::env::var("WATCHDOG_USEC").unwrap_or_default();
        let gap = match micros.parse() {
            Ok(micros @ 1..) => (Duration::from_micros(micros) / 2).min(LONGEST_GAP),
            _ => Duration::MAX,
        };
        Self { gap, fed: None }
    }

    /// Sends a message if one is due. Returns the time until the next.
    pub fn feed(&mut self, now: Instant) -> Duration {
        let message = match self.fed {
            None => "READY=1",
            Some(fed) if now - fed >= self.gap => "WATCHDOG=1",
            Some(fed) => return self.gap - (now - fed),
        };
        self.fed = Some(now);
        // A failure is ignored: if no message arrives, systemd restarts the game.
        let _ = notify(message);
        self.gap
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
