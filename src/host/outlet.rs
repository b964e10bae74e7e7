//! Lines for a reader that may be slow, stopped or gone. The loop never waits for it.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

/// Hours of a kiosk's events.
const MAX_WAITING_LINES: usize = 1000;
/// How long quitting waits for the last lines to be taken.
const EXIT_PATIENCE: Duration = Duration::from_millis(500);

/// Writes a line, and is told how many were lost just before it.
type Write = fn(&str, u64) -> io::Result<()>;

/// A line, and how many were dropped just before it.
type Parcel = (String, u64);

pub struct Outlet {
    write: Write,
    /// The way to its thread, which starts with the first line; and a channel that closes as that ends.
    thread: Option<(SyncSender<Parcel>, Receiver<()>)>,
    dropped: u64,
}

impl Outlet {
    pub fn new(write: Write) -> Self {
        Self {
            write,
            thread: None,
            dropped: 0,
        }
    }

    pub fn send(&mut self, line: String) {
        let (lines, _) = self.thread.get_or_insert_with(|| start(self.write));
        self.dropped = match lines.try_send((line, self.dropped)) {
            Ok(()) => 0,
            Err(_) => self.dropped + 1,
        };
    }
}

fn start(write: Write) -> (SyncSender<Parcel>, Receiver<()>) {
    let (lines, inbox) = mpsc::sync_channel::<Parcel>(MAX_WAITING_LINES);
    let (is_running, ending) = mpsc::channel();
    // With no thread, every line is dropped.
    let _ = thread::Builder::new().spawn(move || {
        let mut lost = 0;
        for (line, dropped) in inbox {
            lost += dropped;
            lost = write(&line, lost).map_or(lost + 1, |()| 0);
        }
        drop(is_running);
    });
    (lines, ending)
}

impl Drop for Outlet {
    fn drop(&mut self) {
        if let Some((lines, ending)) = self.thread.take() {
            drop(lines);
            let _ = ending.recv_timeout(EXIT_PATIENCE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Mutex;

    #[test]
    fn every_line_is_written_or_counted_in_a_later_one() {
        static WRITTEN: Mutex<Vec<(String, u64)>> = Mutex::new(Vec::new());
        let mut outlet = Outlet::new(|line, lost| {
            let mut written = WRITTEN.lock().unwrap();
            if line == "refused" {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            written.push((line.into(), lost));
            Ok(())
        });
        let stopped_reader = WRITTEN.lock().unwrap();
        let lines = ["refused", "refused"]
            .into_iter()
            .chain(["taken"; 2 * MAX_WAITING_LINES]);
        let mut sent = lines.map(|line| outlet.send(line.into())).count() as u64;
        drop(stopped_reader);
        while outlet.dropped > 0 {
            outlet.send("later".into());
            sent += 1;
        }
        let (lines, ending) = outlet.thread.take().unwrap();
        drop(lines);
        assert!(ending.recv().is_err());

        let written = WRITTEN.lock().unwrap();
        assert_eq!(written[0], ("taken".into(), 2));
        assert_eq!(written.iter().map(|(_, lost)| 1 + lost).sum::<u64>(), sent);
        assert!(written.last().unwrap().1 >= MAX_WAITING_LINES as u64);
    }
}
