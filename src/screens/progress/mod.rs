//! The way to a player's past games, and to the files that carry them elsewhere.

mod history;
mod kept;

use crate::locale::Phrase;
use crate::storage::names;
use crate::ui::{AppEvent, Command, Input, Menu, Row, Screen, Services, draw_list_page};
use crate::view::Frame;
use crate::view::page::Hue;
use alloc::{boxed::Box, format, vec::Vec};

struct Progress;

pub fn open(services: &mut Services) -> Box<dyn Screen> {
    // Another copy of the game may have added to it.
    services.storage.sync_progress();
    Box::new(Progress)
}

/// The label and the note of each row.
fn phrases(services: &Services) -> Vec<(Phrase, Phrase)> {
    let storage = &services.storage;
    let has_played = !storage.progress().months.is_empty() || !storage.scores().is_empty();
    let rows = [
        (
            Phrase::History,
            Phrase::AboutHistory,
            storage.keeps.has_records(),
        ),
        (
            Phrase::LastGame,
            Phrase::AboutLastGame,
            has_played && storage.keeps.replays,
        ),
        (Phrase::KeptGames, Phrase::AboutKeptGames, true),
        (Phrase::OpenFile, Phrase::AboutOpenFile, services.has_files),
        (Phrase::BackUp, Phrase::AboutBackUp, services.has_files),
        (Phrase::Restore, Phrase::AboutRestore, services.has_files),
    ];
    let offered = rows.into_iter().filter(|&(.., is_offered)| is_offered);
    offered.map(|(label, note, _)| (label, note)).collect()
}

impl Screen for Progress {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let words = services.words();
        let row = |(label, note)| Row::explained(words, label, note);
        phrases(services).into_iter().map(row).collect()
    }

    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        let label = match input {
            Input::Chosen(row) => phrases(services)[row].0,
            Input::Loaded(replay) => return Command::Watch(replay),
            _ => return Command::Pass,
        };
        let event = match label {
            Phrase::History => return Command::Open(history::open(services)),
            Phrase::KeptGames => return Command::Open(kept::open()),
            Phrase::LastGame => {
                let at_hand = services.storage.fetch_replay(names::LAST);
                return at_hand.map_or(Command::Done, |replay| Command::Watch(Box::new(replay)));
            }
            Phrase::OpenFile => AppEvent::PickFile,
            Phrase::Restore => AppEvent::PickBackup,
            _ => AppEvent::BackUp {
                name: format!("tetraframe-backup-{}.txt", services.storage.date()),
            },
        };
        services.events.push(event);
        Command::Done
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        draw_list_page(frame, Hue::Cyan, Phrase::Progress, menu, services);
    }
}
