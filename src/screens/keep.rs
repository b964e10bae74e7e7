//! What can be done with one game, or the rounds of a match: race it, watch it, keep it or send it.

use crate::game::Mode;
use crate::locale::{Line, Phrase};
use crate::replay::Replay;
use crate::storage::{Entry, Saved};
use crate::ui::menu::{self, cycle};
use crate::ui::{AppEvent, Command, Input, Menu, Row, Screen, Services, draw_list_footer};
use crate::view::Frame;
use crate::view::page::{Hue, Page};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, VALUE};
use crate::view::top_ten::table_name;
use alloc::{boxed::Box, string::ToString, vec::Vec};

/// Where the screen was opened from. It leaves out what was on offer there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opener {
    /// The results, or practice with its position.
    Play,
    /// With the tick that it had reached.
    Viewer(u64),
    /// A link, or the list of kept games.
    Outside,
}

struct Keep {
    /// The game, or each round of the match, with its line for the list of kept games.
    rounds: Vec<(Replay, Entry)>,
    shown: usize,
    opener: Opener,
}

/// `rounds` is not empty.
pub fn open(rounds: Vec<Replay>, opener: Opener, services: &Services) -> Box<dyn Screen> {
    let is_series = rounds.len() > 1;
    let with_entry = |(replay, number)| {
        let game = Saved::of(replay);
        let entry = services
            .storage
            .kept_entry(&game, is_series.then_some(number));
        (game.replay, entry)
    };
    let rounds = rounds.into_iter().zip(1..).map(with_entry).collect();
    Box::new(Keep {
        rounds,
        shown: 0,
        opener,
    })
}

/// Whether a position of this replay can be played on in practice.
pub fn offers_take_over(replay: &Replay, services: &Services) -> bool {
    replay.setup.rules().can_be_taken_over && services.policy.modes.contains(&Mode::Practice)
}

pub fn take_over(replay: &Replay, tick: u64, services: &mut Services) -> Command {
    let practice = services.seeded(services.settings.setup(Mode::Practice));
    Command::challenge(Replay::new(replay.position(tick, practice)))
}

impl Keep {
    fn is_kept(&self, services: &Services) -> bool {
        let mut entries = self.rounds.iter().map(|(_, entry)| entry);
        entries.all(|entry| services.storage.find_kept(entry.id).is_some())
    }

    fn labels(&self, services: &Services) -> Vec<Phrase> {
        let (replay, is_series) = (&self.rounds[self.shown].0, self.rounds.len() > 1);
        let is_in_viewer = matches!(self.opener, Opener::Viewer(_));
        let start = if replay.can_be_raced() {
            Phrase::RaceIt
        } else {
            Phrase::PlayIt
        };
        let keep = if self.is_kept(services) {
            Phrase::StopKeeping
        } else {
            Phrase::Keep
        };
        let labels = [
            (start, self.opener != Opener::Play),
            (
                Phrase::TryIt,
                is_in_viewer && offers_take_over(replay, services),
            ),
            (keep, services.policy.remembers),
            (Phrase::Round, is_series),
            (
                Phrase::WatchReplay,
                replay.has_input() && (self.opener == Opener::Outside || is_series),
            ),
            (Phrase::Download, services.has_files),
            (Phrase::CopyLink, services.has_files),
        ];
        labels
            .into_iter()
            .filter_map(|(label, is_offered)| is_offered.then_some(label))
            .collect()
    }

    fn choose(&mut self, label: Phrase, services: &mut Services) -> Command {
        let (replay, entry) = &self.rounds[self.shown];
        match (label, self.opener) {
            (Phrase::RaceIt | Phrase::PlayIt, _) => return Command::challenge(replay.clone()),
            (Phrase::TryIt, Opener::Viewer(tick)) => return take_over(replay, tick, services),
            (Phrase::WatchReplay, _) => return Command::Watch(Box::new(replay.clone())),
            (Phrase::Round, _) => self.shown = cycle(self.shown, 1, self.rounds.len()),
            (Phrase::Keep, _) => {
                for (replay, entry) in &self.rounds {
                    services.storage.keep(entry.clone(), replay.to_string());
                }
            }
            (Phrase::StopKeeping, _) => {
                for (_, entry) in &self.rounds {
                    services.storage.stop_keeping(entry.id);
                }
            }
            (Phrase::Download, _) => {
                let name = entry.kept_name().replacen("kept", "tetraframe", 1);
                services.events.push(AppEvent::Download {
                    name,
                    text: replay.to_string(),
                });
            }
            _ => match replay.link() {
                Ok(link) => services.events.push(AppEvent::CopyLink(link)),
                Err(_) => services.say(Phrase::TooLongForLink),
            },
        }
        Command::Done
    }
}

impl Screen for Keep {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let words = services.words();
        let row = |label| {
            let (row, note) = (Row::new(words.get(label)), |note| words.get(note));
            match label {
                Phrase::RaceIt => row.with_note(note(Phrase::AboutRaceIt)),
                Phrase::PlayIt => row.with_note(note(Phrase::AboutPlayIt)),
                Phrase::TryIt => row.with_note(note(Phrase::AboutTakeOver)),
                Phrase::Keep => row.with_note(note(Phrase::AboutKeep)),
                Phrase::StopKeeping => {
                    let name = self.rounds[self.shown].1.kept_name();
                    row.with_aside('✓').with_note(name)
                }
                Phrase::Round => row.with_dial(Some(self.shown + 1)),
                Phrase::Download => row.with_note(note(Phrase::AboutDownload)),
                Phrase::CopyLink => row.with_note(note(Phrase::AboutCopyLink)),
                _ => row,
            }
        };
        self.labels(services).into_iter().map(row).collect()
    }

    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Chosen(row) => self.choose(self.labels(services)[row], services),
            Input::Turned { row, step } if self.labels(services)[row] == Phrase::Round => {
                self.shown = cycle(self.shown, step, self.rounds.len());
                Command::Done
            }
            _ => Command::Pass,
        }
    }

    fn message(&self, services: &Services) -> Option<Line> {
        Some(services.words().line(services.notice.data_failure()?))
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        let (words, (replay, entry)) = (services.words(), &self.rounds[self.shown]);
        let (mut page, mut list) =
            Page::open_list(frame, Hue::Violet, words.line(Phrase::ThisGame));
        let mut what = table_name(words, &entry.table, true);
        what.push_after(": ", &words.outcome(entry));
        let lines = [
            (CHOSEN, what),
            (LABEL, words.with(Phrase::SeedN, &[&replay.setup.seed])),
            (VALUE, Line::of(&replay.setup.name)),
        ];
        let (x, mut y) = (page.body.middle_x(), page.body.y);
        for (ink, line) in lines
            .into_iter()
            .filter(|(_, line)| !line.as_str().is_empty())
        {
            page.pen
                .text(x, y, ink.centred(), &line.cut(page.body.width));
            y += LINE_HEIGHT + 1;
        }
        if !page.is_wide {
            list = list.split_at(y - list.y + LINE_HEIGHT).1;
        }
        menu::draw_with_notes(&mut page, menu, list);
        draw_list_footer(&mut page, menu, services);
    }
}
