//! A match of three rounds between two people.

use super::{Label, Site};
use crate::support::Finger;
use crate::support::process::eventually;
use tetraframe::{Button, Replay, Status};

/// By seat, from 0.
const LOSERS: [usize; 3] = [0, 1, 0];

/// Taps a button of a seat.
pub type Hands<'a, S> = &'a dyn Fn(&mut S, usize, Button);

/// Plays from the first countdown to the results. `twin` has just begun a match too, in which
/// `drop_keys` drop each seat's pieces.
pub fn play<S: Site>(site: &mut S, tap: Hands<'_, S>, twin: &mut Finger, drop_keys: [&str; 2]) {
    let mut last_round = String::new();
    for loser in LOSERS {
        last_round = lose_round(site, tap, loser, &last_round);
        let round = Replay::parse(last_round.as_bytes()).unwrap();
        let sides = [round.play(), round.rival().unwrap().play()];
        let (lost, won) = (&sides[loser], &sides[1 - loser]);
        assert_eq!((lost.status(), won.status()), (Status::Over, Status::Won));
        assert!(won.stats().presses() > 0, "{last_round}");

        let drops = format!("{} ", drop_keys[loser]).repeat(40);
        twin.rig.keys(&drops).wait(300);
    }
    for text in ["PLAYER 2 WINS", "1", "2", "Rematch"] {
        site.reads(&Label::find(twin, text));
    }
}

/// One seat drops every piece while the other only steers. Returns the round as it was stored.
fn lose_round<S: Site>(site: &mut S, tap: Hands<'_, S>, loser: usize, before: &str) -> String {
    let mut stored = String::new();
    eventually("the end of the round", || {
        tap(site, 1 - loser, Button::Left);
        tap(site, loser, Button::Drop);
        tap(site, 1 - loser, Button::Right);
        stored = site.stored("last.replay");
        stored != before
    });
    stored
}
