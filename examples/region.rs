//! The game in one region of a kiosk's larger screen, with the kiosk's own storage.
//!
//! A script stands in for the visitor, and the screen is written to `region.ppm`.

use std::collections::BTreeMap;
use std::time::Duration;
use tetraframe::{App, Key, Picture, Settings};

const SCREEN: (usize, usize) = (1280, 720);
const FRAME: Duration = Duration::from_millis(20);

/// Wherever your kiosk keeps things: a database, flash, a server.
type Database = BTreeMap<String, Vec<u8>>;

fn serve(app: &mut App, database: &mut Database) {
    while let Some(mut request) = app.poll() {
        for change in request.changes(database.get(request.name()).map(Vec::as_slice)) {
            match change.bytes() {
                Some(bytes) => database.insert(change.name().into(), bytes.into()),
                None => database.remove(change.name()),
            };
        }
        app.finish(request, true);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut settings = Settings::default();
    settings.set("kiosk", "on")?;
    settings.set("modes", "ultra")?;
    let (mut app, mut database) = (App::new(settings, 7), Database::new());
    // The rest of the screen is the kiosk's, and the game never touches it.
    let mut screen = Picture::new(SCREEN.0, SCREEN.1, vec![0x1e3a5f; SCREEN.0 * SCREEN.1])?;

    for frame in 0..600 {
        app.advance(FRAME);
        if frame % 20 == 0 {
            let key = if frame < 40 { Key::Enter } else { Key::Up };
            app.key_down(key);
            app.key_up(key);
        }
        if app.changed() {
            app.draw(&mut screen.canvas().region(680, 120, 520, 480));
        }
        serve(&mut app, &mut database);
    }

    for (name, bytes) in &database {
        println!("stored {name}: {} bytes", bytes.len());
    }
    Ok(std::fs::write("region.ppm", screen.to_ppm())?)
}
