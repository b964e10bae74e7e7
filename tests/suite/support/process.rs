//! Other programs, and waiting for them.

use std::process::Child;
use std::time::{Duration, Instant};

/// Killed when dropped, so that a failed test leaves nothing running.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[cfg(feature = "window")]
impl Running {
    /// `name` is such as `TERM`.
    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.0.id());
        let sent = std::process::Command::new("sh")
            .args(["-c", &command])
            .status();
        assert!(sent.unwrap().success());
    }

    pub fn open_files(&self) -> Vec<std::path::PathBuf> {
        let links = std::fs::read_dir(format!("/proc/{}/fd", self.0.id())).unwrap();
        let targets = links.filter_map(|link| std::fs::read_link(link.ok()?.path()).ok());
        targets.collect()
    }

    pub fn is_running(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
    }

    /// Waits for the exit status, which is `None` if a signal killed it.
    #[track_caller]
    pub fn status(&mut self) -> Option<i32> {
        eventually("the program's end", || !self.is_running());
        self.0.wait().unwrap().code()
    }
}

/// Asked to stop when dropped, so that it takes its sockets and its clients with it.
#[cfg(feature = "window")]
pub struct Server(pub Running);

#[cfg(feature = "window")]
impl Drop for Server {
    fn drop(&mut self) {
        if self.0.is_running() {
            self.0.signal("TERM");
            self.0.status();
        }
    }
}

/// Waits for something that must come; how soon it does is no part of any test.
#[track_caller]
pub fn eventually(what: &str, mut has_come: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_come() {
        assert!(
            start.elapsed() < Duration::from_secs(90),
            "gave up waiting for {what}"
        );
        std::thread::sleep(Duration::from_millis(10));
    }
}
