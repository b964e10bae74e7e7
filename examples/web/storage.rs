//! Does the game's storage work in the browser's storage.

use crate::page::{self, Refused};
use tetraframe::{App, Request};

/// Nothing in it was earned, so no history is given up for it.
const CHOICES: &str = "choices.txt";

pub fn serve(app: &mut App) {
    while let Some(mut request) = app.poll() {
        let outcome = carry_out(&mut request);
        if let Some(warning) = request.warning() {
            page::warn(&format!("{}: {warning}", request.name()));
        }
        match outcome {
            Err(Refused::Blocked) => app.finish_blocked(request),
            outcome => app.finish(request, outcome.is_ok()),
        }
    }
}

/// The read comes just before the changes, so what another tab has stored is merged.
fn carry_out(request: &mut Request) -> Result<(), Refused> {
    let found = page::read(request.name())?;
    for change in request.changes(found.as_deref().map(str::as_bytes)) {
        match page::write(change.name(), change.bytes()) {
            Err(Refused::Full) if change.name() != CHOICES => {
                write_in_place_of_history(change.name(), change.bytes())?
            }
            outcome => outcome?,
        }
    }
    Ok(())
}

/// Removes months of history, oldest first, until the text fits. If it never does, they are put back.
fn write_in_place_of_history(name: &str, text: Option<&[u8]>) -> Result<(), Refused> {
    let mut months = page::list()?;
    months.retain(|month| is_history(month) && (!is_history(name) || month.as_str() < name));
    let mut removed = Vec::new();
    for month in months {
        let Ok(Some(games)) = page::read(&month) else {
            continue;
        };
        if page::write(&month, None).is_err() {
            continue;
        }
        removed.push((month, games));
        if page::write(name, text).is_ok() {
            for (month, _) in removed {
                page::warn(&format!("{month} was removed to make room for {name}"));
            }
            return Ok(());
        }
    }
    for (month, games) in removed.iter().rev() {
        page::write(month, Some(games.as_bytes()))?;
    }
    Err(Refused::Full)
}

/// Whether it is `history-YYYY-MM.txt`. Such names sort by age.
fn is_history(name: &str) -> bool {
    name.replace(|letter: char| letter.is_ascii_digit(), "0") == "history-0000-00.txt"
}
