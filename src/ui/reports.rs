//! What an operator's script is told, as lines of JSON, and the last fault, which staff can see.

use crate::clock::Stopwatch;
use crate::game::{Mode, seconds};
use crate::play::Series;
use crate::storage::{Moment, Reason, Summary};
use crate::text::append;
use alloc::collections::{BTreeMap, VecDeque};
use alloc::{format, string::String};
use core::fmt::{self, Display, Write};

const ALIVE_TICKS: u32 = seconds(30);
/// For a host that never reads them.
const MAX_WAITING: usize = 64;

pub enum Report {
    Started(Mode),
    Finished(Summary),
    Attract,
    Fault(FaultKind, String),
    Alive,
}

#[derive(Clone, Copy)]
pub enum FaultKind {
    Storage,
    Device,
}

#[derive(Default)]
pub struct Reports {
    pub is_on: bool,
    waiting: VecDeque<Report>,
    /// There is none before the first, which is due at once.
    since_alive: Option<Stopwatch>,
    /// What is wrong with each stored name, so that a fault is told once until it has mended.
    troubles: BTreeMap<String, String>,
    pub last_fault: Option<(Moment, String)>,
}

impl Reports {
    pub fn push(&mut self, report: Report) {
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        if self.is_on {
            self.waiting.push_back(report);
        }
    }

    pub fn fault(&mut self, kind: FaultKind, message: String, now: Moment) {
        self.last_fault = Some((now, message.clone()));
        self.push(Report::Fault(kind, message));
    }

    /// Notes how a request for a stored name went.
    pub fn follow_storage(&mut self, name: &str, trouble: Option<String>, now: Moment) {
        match trouble {
            None => _ = self.troubles.remove(name),
            Some(trouble) if self.troubles.get(name) == Some(&trouble) => {}
            Some(trouble) => {
                self.troubles.insert(name.into(), trouble.clone());
                self.fault(FaultKind::Storage, trouble, now);
            }
        }
    }

    pub fn is_troubled(&self, name: &str) -> bool {
        self.troubles.contains_key(name)
    }

    pub fn tick(&mut self) {
        self.since_alive.iter_mut().for_each(Stopwatch::tick);
    }

    /// The ticks until the next sign of life is due.
    pub fn ticks_to_change(&self) -> Option<u32> {
        self.is_on
            .then(|| self.since_alive.map_or(0, |it| it.left_of(ALIVE_TICKS)))
    }

    pub fn pop(&mut self, now: Moment) -> Option<String> {
        if self.ticks_to_change() == Some(0) {
            self.since_alive = Some(Stopwatch::default());
            self.push(Report::Alive);
        }
        Some(self.waiting.pop_front()?.json(now))
    }
}

impl Report {
    fn json(&self, now: Moment) -> String {
        let event = match self {
            Self::Started(_) => "started",
            Self::Finished(_) => "finished",
            Self::Attract => "attract",
            Self::Fault(..) => "fault",
            Self::Alive => "alive",
        };
        let mut line = format!(r#"{{"event":"{event}","time":"{now}""#);
        let mut field = |name: &str, value: &dyn Display| append!(line, r#","{name}":{value}"#);
        match self {
            Self::Started(mode) => field("mode", &Text(mode.name())),
            Self::Finished(game) => {
                let id = game
                    .entry
                    .as_ref()
                    .map(|entry| format!("{:016x}", entry.id));
                let leader = game.wins.and_then(Series::leader_of);
                field("mode", &Text(game.mode.name()));
                field("score", &game.stats.score);
                field("lines", &game.stats.lines);
                field("ticks", &game.ticks);
                field("reason", &Text(name_of(game.reason)));
                field("place", &OrNull(game.place));
                field("place_today", &OrNull(game.place_today));
                field("id", &OrNull(id.as_deref().map(Text)));
                field("initials", &OrNull(game.initials().map(Text)));
                field("prize", &game.has_prize);
                field("winner", &OrNull(leader.map(|seat| seat + 1)));
            }
            Self::Fault(kind, message) => {
                field(
                    "kind",
                    &Text(match kind {
                        FaultKind::Storage => "storage",
                        FaultKind::Device => "device",
                    }),
                );
                field("message", &Text(message));
            }
            Self::Attract | Self::Alive => {}
        }
        line + "}"
    }
}

fn name_of(reason: Reason) -> &'static str {
    match reason {
        Reason::ToppedOut => "topped-out",
        Reason::Won => "won",
        Reason::TimeUp => "time-up",
        Reason::LeftIdle => "left-idle",
        Reason::Ended => "ended",
    }
}

/// A JSON string, in ASCII alone, so that no reader finds a line break or an escape in it.
struct Text<'a>(&'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for unit in self.0.encode_utf16() {
            match u8::try_from(unit).map(char::from) {
                Ok(c @ ('"' | '\\')) => write!(f, "\\{c}"),
                Ok(c @ ' '..='~') => f.write_char(c),
                _ => write!(f, "\\u{unit:04x}"),
            }?;
        }
        f.write_char('"')
    }
}

struct OrNull<T>(Option<T>);

impl<T: Display> Display for OrNull<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("null"),
        }
    }
}
