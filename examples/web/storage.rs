//! Does the game's storage work in the browser's storage.

use crate::page::{self, Refused};
use tetraframe::{App, Request};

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
        page::write(change.name(), change.bytes())?;
    }
    Ok(())
}
