//! New lines of play from a point in a replay.

use super::playback::Playback;
use super::record::{Replay, Step};
use crate::game::{Button, Game, MAX_HEIGHT, Setup};
use alloc::{format, string::String, vec};

/// How many of the replay's own pieces follow a position that is taken over. Later ones are random.
const PIECES_TO_COME: usize = 1000;
// The waits of a solution that was written with none.
const LOOK_TICKS: u32 = 50;
const TAP_TICKS: u32 = 24;
const DOWN_TICKS: u32 = 4;

impl Replay {
    /// This replay and its game at the moment when that many pieces have locked, if they ever do.
    /// The replay plays to that game only if a press locked the last piece, not a tick.
    pub(crate) fn up_to_piece(&self, pieces: u32) -> Option<(Self, Game)> {
        let mut game = Game::from_checked(&self.setup);
        let mut playback = Playback::default();
        while game.stats().pieces() < pieces {
            if !playback.step(self, &mut game, u64::MAX) {
                return None;
            }
        }
        let start = Self {
            steps: self.steps[..playback.steps_run()].to_vec(),
            ..Self::new(self.setup.clone())
        };
        Some((start, game))
    }

    /// Text that every later state of this game shares: its seed, and when and where its first
    /// piece locked. `None` until one has.
    pub(crate) fn opening(&self) -> Option<String> {
        let (_, game) = self.up_to_piece(1)?;
        let (seed, ticks) = (self.setup.seed, game.stats().ticks());
        Some(format!("{seed} {ticks}\n{game}"))
    }

    /// Whether there is something in it to race. The input of a puzzle is its solution.
    pub(crate) fn can_be_raced(&self) -> bool {
        self.has_input() && !self.setup.rules().is_puzzle()
    }

    /// The same game, with waits in it if it is a puzzle that has none. No time passes while a button
    /// is down, so it plays to the same end.
    pub(crate) fn slowed(mut self) -> Self {
        let has_waits = self.steps.iter().any(|step| matches!(step, Step::Ticks(_)));
        if has_waits || !self.setup.rules().is_puzzle() {
            return self;
        }
        let (mut steps, mut is_down) = (vec![Step::Ticks(LOOK_TICKS)], [false; Button::ALL.len()]);
        for (index, &step) in self.steps.iter().enumerate() {
            steps.push(step);
            match step {
                Step::Press(button) | Step::Charged(button) => is_down[button as usize] = true,
                Step::Release(button) => is_down[button as usize] = false,
                _ => {}
            }
            let ticks = match (step, self.steps.get(index + 1)) {
                (Step::Release(Button::Drop), _) => LOOK_TICKS,
                (Step::Release(Button::Down), Some(Step::Press(Button::Down))) => DOWN_TICKS,
                _ => TAP_TICKS,
            };
            steps.extend((!is_down.contains(&true)).then_some(Step::Ticks(ticks)));
        }
        self.steps = steps;
        self
    }

    /// The game at `tick` or, if it has ended by then, just before it did.
    fn last_position(&self, tick: u64) -> Game {
        let run = |most_calls: usize| {
            let mut game = Game::from_checked(&self.setup);
            let mut playback = Playback::default();
            let calls = (0..most_calls)
                .take_while(|_| playback.step(self, &mut game, tick))
                .count();
            (game, calls)
        };
        match run(usize::MAX) {
            (game, calls) if !game.is_playing() && calls > 0 => run(calls - 1).0,
            (game, _) => game,
        }
    }

    /// `setup` with the stack, the hold and the pieces to come of this replay at `tick`. The falling
    /// piece starts again. The board grows if the stack stands above it.
    pub(crate) fn position(&self, tick: u64, setup: Setup) -> Setup {
        debug_assert!(self.setup.rules().can_be_taken_over);
        let game = self.last_position(tick);
        let field = game.field();
        let top = field.top().max(field.height - MAX_HEIGHT as i32);
        let mut setup = setup.size(field.width as usize, (field.height - top.min(0)) as usize);
        let row = |y| {
            (0..field.width)
                .map(|x| game.board().cell(x, y).letter())
                .collect()
        };
        setup.rows = (top..field.height).map(row).collect();
        setup.held = game.held();
        let mut dealer = game.dealer().clone();
        let in_sight = game
            .piece()
            .map(|at| at.piece)
            .into_iter()
            .chain(game.next().iter().copied());
        let to_come = (0..PIECES_TO_COME).map(|_| dealer.deal());
        setup.pieces = in_sight.chain(to_come).collect();
        setup
    }
}
