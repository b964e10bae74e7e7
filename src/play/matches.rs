//! Recorded games on one clock, for a host.

use super::round::Round;
use super::seat::{Listener, Seat};
use crate::bot::Level;
use crate::error::{Error, error};
use crate::game::{Button, Event, Game, Placement, Setup};
use crate::replay::{Replay, Step};
use alloc::vec::Vec;
use core::fmt;

/// More events than a tick makes, so that play does not allocate.
const EXPECTED_EVENTS: usize = 64;

/// Games that are recorded as they are played: one alone in seat 0, or a round of
/// [`Mode::Versus`](crate::Mode::Versus), in which seats 0 and 1 send each other garbage. A clone plays
/// on exactly as the original would, bots and all.
///
/// ```
/// # use tetraframe::{Button, Match, Mode, Setup};
/// let setup = Setup::new(Mode::Versus).seed(7);
/// let mut round = Match::versus(&setup, &setup)?;
/// round.set_bot(1, 3);
/// while !round.is_over() {
///     round.press(0, Button::Drop);
///     round.release(0, Button::Drop);
///     round.tick();
/// }
/// assert_eq!(round.winner(), Some(1));
/// assert!(round.replay().to_string().starts_with("tetraframe replay 2"));
/// # Ok::<(), tetraframe::Error>(())
/// ```
#[derive(Clone)]
pub struct Match {
    pub(crate) round: Round,
    events: Vec<(usize, Event)>,
}

impl Match {
    fn of(round: Round) -> Self {
        Self {
            round,
            events: Vec::with_capacity(EXPECTED_EVENTS),
        }
    }

    fn run(&mut self, call: impl FnOnce(&mut Round, Listener<'_>)) {
        self.events.clear();
        call(&mut self.round, &mut |seat, event| {
            self.events.push((seat, event))
        });
    }

    /// A game of any mode, with one seat.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn solo(setup: &Setup) -> Result<Self, Error> {
        setup.check()?;
        Ok(Self::of(Round::solo(Seat::for_person(setup.clone()))))
    }

    /// Each seat has its own size and handling. Both are dealt the pieces of the first one's seed.
    ///
    /// # Errors
    /// A set-up is of another mode, or has a setting out of range.
    pub fn versus(first: &Setup, second: &Setup) -> Result<Self, Error> {
        for setup in [first, second] {
            setup.check()?;
            if !setup.rules().has_rival {
                return Err(error!("a match needs mode versus, not {}", setup.mode));
            }
        }
        Ok(Self::of(Round::versus(first.clone(), second.clone())))
    }

    /// The built-in bot plays this seat from now on, at a level from 1 to 5. With 0, you do again.
    pub fn set_bot(&mut self, seat: usize, level: u32) {
        let level = (level > 0).then(|| Level::new(level));
        self.round.set_bot(seat, level, &mut |_, _| {});
    }

    /// Presses a button of a seat. It does nothing if the bot has that seat, or there is none such.
    pub fn press(&mut self, seat: usize, button: Button) {
        self.run(|round, listener| round.input(seat, Step::Press(button), listener));
    }

    /// Releases a button of a seat.
    pub fn release(&mut self, seat: usize, button: Button) {
        self.run(|round, listener| round.input(seat, Step::Release(button), listener));
    }

    /// Plays one of the placements of a seat's game, as [`Game::place`] does. It takes no time, so an
    /// agent that does not tick between pieces is faster than any opponent.
    pub fn place(&mut self, seat: usize, placement: &Placement) {
        let releases = Button::ALL.iter().map(|&held| Step::Release(held));
        let tap = |&button| [Step::Press(button), Step::Release(button)];
        let steps = releases.chain(placement.buttons().iter().flat_map(tap));
        self.run(|round, listener| steps.for_each(|step| round.input(seat, step, listener)));
    }

    /// Runs one sixtieth of a second for each seat, delivers what each has sent, and judges.
    pub fn tick(&mut self) {
        self.run(Round::tick);
    }

    /// All that the last `press`, `release`, `place` or `tick` did, in order and each with its seat: the bot's
    /// moves too, and in the detail of [`AppEvent::Game`](crate::AppEvent::Game).
    pub fn events(&self) -> &[(usize, Event)] {
        &self.events
    }

    /// A seat's game.
    ///
    /// # Panics
    /// There is no such seat.
    pub fn game(&self, seat: usize) -> &Game {
        self.round.seats()[seat].game()
    }

    /// Whether every game has ended, or one has become too long for a replay to hold.
    pub fn is_over(&self) -> bool {
        self.round.is_over()
    }

    /// The seat that has won. A round of `versus` that is over with none is a draw.
    pub fn winner(&self) -> Option<usize> {
        self.round.winner()
    }

    /// All that has been played so far. Print it to write a replay file.
    pub fn replay(&self) -> Replay {
        // A file lists the pieces that were dealt. Reading it back makes this replay equal to the
        // one that a host gets from that file.
        Replay::parse(self.round.text().as_bytes()).unwrap_or_else(|_| self.round.replay())
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.round.seats().iter().map(Seat::game);
        f.debug_list().entries(games).finish()
    }
}
