//! The row of the daily game.

use crate::locale::{Line, Phrase, result_of};
use crate::screens::games;
use crate::storage::{Saved, Table};
use crate::ui::{Command, Row, Services, Start};
use alloc::boxed::Box;

pub fn is_offered(services: &Services) -> bool {
    services.policy.remembers && services.storage.date().is_known()
}

fn today(services: &Services) -> Table {
    Table::daily(services.storage.date())
}

fn save(services: &Services) -> Option<&Saved> {
    services
        .storage
        .saves()
        .find(|saved| saved.table() == Some(today(services)))
}

pub fn row(services: &Services) -> Row {
    let (words, storage, table) = (services.words(), &services.storage, today(services));
    let mut aside = Line::EMPTY;
    if let days @ 1.. = storage.progress().run_of_days(storage.date()) {
        aside.push(&words.numbered(Phrase::DayN, days));
    }
    if let Some(best) = storage.scores().top(&table).first() {
        aside.push_after(", ", &words.with(Phrase::BestN, &[&result_of(best)]));
    }
    let warning = games::save_warning(table.mode, services).filter(|_| save(services).is_none());
    let about = words.with(
        Phrase::AboutDaily,
        &[&words.get(Phrase::of_mode(table.mode))],
    );
    Row {
        verb: Phrase::HintPlay,
        ..Row::new(words.get(Phrase::Daily))
            .with_aside(aside)
            .with_note(warning.unwrap_or(about))
    }
}

/// Today's game goes on from where it was left.
pub fn start(services: &Services) -> Command {
    match save(services) {
        Some(saved) => Command::Start(Start::Save(Box::new(saved.clone()))),
        None => Command::challenge(services.offers().daily()),
    }
}
