//! The figures of a game.

use super::event::{Lock, Spin};
use super::piece::Piece;
use super::points::{Clear, Scoring, is_hard};
use super::rules::Rules;
use super::time::seconds;

/// The figures of a game so far. They saturate and never wrap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(crate) ticks: u64,
    pub(crate) score: u32,
    pub(crate) lines: u32,
    pub(crate) level: u32,
    pub(crate) pieces: u32,
    /// The pieces of each kind, in the order of [`Piece`].
    pub(crate) by_piece: [u32; 7],
    /// Locks that cleared one, two, three and four rows.
    pub(crate) clears: [u32; 4],
    pub(crate) minis: u32,
    pub(crate) spins: u32,
    /// Full spins that cleared a row or more.
    pub(super) clearing_spins: u32,
    pub(crate) perfects: u32,
    pub(crate) best_combo: u32,
    pub(crate) attack: u32,
    pub(crate) sent: u32,
    pub(crate) faults: u32,
    pub(crate) presses: u32,
    pub(crate) dug: u32,
    /// When each quarter of the goal was reached.
    pub(crate) split_ticks: [Option<u64>; 4],
    /// The ticks and presses at the last lock. Rates use these, so as not to waver between pieces.
    ticks_at_lock: u64,
    presses_at_lock: u32,
    start_level: u32,
    /// Clearing locks in a row.
    pub(crate) streak: u32,
    pub(crate) last_clear_was_hard: bool,
}

impl Stats {
    /// Game time, at 60 ticks a second.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Points scored.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Rows cleared.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The level now; 1 in the modes that have none.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Pieces locked.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// Pieces of one kind locked.
    pub fn pieces_of(&self, piece: Piece) -> u32 {
        self.by_piece[piece as usize]
    }

    /// Locks that cleared this many rows, from one to four.
    pub fn clears(&self, rows: usize) -> u32 {
        self.clears.get(rows.wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// T-spins of one kind.
    pub fn spins(&self, kind: Spin) -> u32 {
        match kind {
            Spin::Mini => self.minis,
            Spin::Full => self.spins,
        }
    }

    /// Locks that left the board empty, in the modern modes.
    pub fn perfect_clears(&self) -> u32 {
        self.perfects
    }

    /// The most clearing locks that have followed another in a row.
    pub fn best_combo(&self) -> u32 {
        self.best_combo
    }

    /// Rows of attack, in the modern modes.
    pub fn attack(&self) -> u32 {
        self.attack
    }

    /// Rows of attack that went to the other player, in `versus`.
    pub fn sent(&self) -> u32 {
        self.sent
    }

    /// Presses beyond the fewest that would have placed each piece, in the modern modes.
    pub fn faults(&self) -> u32 {
        self.faults
    }

    /// Presses of any button.
    pub fn presses(&self) -> u32 {
        self.presses
    }

    /// Garbage rows cleared, in `dig` and `versus`.
    pub fn dug(&self) -> u32 {
        self.dug
    }

    /// The tick on which each quarter of the goal was reached.
    pub fn split_ticks(&self) -> [Option<u64>; 4] {
        self.split_ticks
    }

    pub(crate) fn pieces_per_100_seconds(&self) -> u64 {
        per_100(
            u64::from(self.pieces) * u64::from(seconds(1)),
            self.ticks_at_lock,
        )
    }

    pub(crate) fn presses_per_100_pieces(&self) -> u64 {
        per_100(self.presses_at_lock.into(), self.pieces.into())
    }

    pub(crate) fn attack_per_100_minutes(&self) -> u64 {
        per_100(u64::from(self.attack) * u64::from(seconds(60)), self.ticks)
    }

    /// The share of the lines that were cleared by quads.
    pub(crate) fn quad_percent(&self) -> u64 {
        per_100(4 * u64::from(self.clears[3]), self.lines.into())
    }

    /// Adds another round's figures to those that a match's results show.
    pub(crate) fn add_round(&mut self, round: &Self) {
        self.ticks += round.ticks;
        self.ticks_at_lock = self.ticks;
        add(&mut self.pieces, round.pieces);
        add(&mut self.lines, round.lines);
        add(&mut self.clears[3], round.clears[3]);
        add(&mut self.spins, round.spins);
        add(&mut self.sent, round.sent);
        add(&mut self.attack, round.attack);
        add(&mut self.dug, round.dug);
        self.best_combo = self.best_combo.max(round.best_combo);
    }

    pub(super) fn new(level: u32) -> Self {
        Self {
            level,
            start_level: level,
            ..Self::default()
        }
    }

    pub(super) fn award(&mut self, points: u32) {
        add(&mut self.score, points);
    }

    /// Notes the quarters of a goal that `done` lines have reached.
    pub(super) fn split(&mut self, done: u32, goal: u32) {
        for (split, quarters) in self.split_ticks.iter_mut().zip(1..) {
            if done >= (goal * quarters).div_ceil(4) {
                split.get_or_insert(self.ticks);
            }
        }
    }

    /// Fills in what a lock earns, if it is the next.
    #[inline]
    pub(super) fn price(&self, rules: &Rules, lock: &mut Lock) {
        let lines = lock.lines();
        lock.points = match rules.scoring {
            Scoring::Lines => lines,
            Scoring::Levelled(table) => {
                table[lines as usize].saturating_mul(self.level_after(rules, lines) + 1)
            }
            Scoring::Chained(table) => {
                if lines > 0 {
                    lock.back_to_back = self.last_clear_was_hard && is_hard(lines, lock.spin);
                    lock.combo = self.streak;
                    lock.attack = table.attack.rows(Clear {
                        lines,
                        spin: lock.spin,
                        back_to_back: lock.back_to_back,
                        combo: lock.combo,
                        perfect: lock.perfect,
                    });
                }
                table.points(lock).saturating_mul(self.level)
            }
        };
    }

    fn level_after(&self, rules: &Rules, lines: u32) -> u32 {
        let lines = self.lines.saturating_add(lines);
        self.level
            .max(rules.levels.reached(self.start_level, lines))
    }

    /// Counts a lock that has been priced.
    pub(super) fn count(&mut self, rules: &Rules, lock: &Lock) {
        let (lines, is_full_spin) = (lock.lines(), lock.spin == Some(Spin::Full));
        self.ticks_at_lock = self.ticks;
        self.presses_at_lock = self.presses;
        self.award(lock.points);
        add(&mut self.faults, lock.faults);
        add(&mut self.pieces, 1);
        add(&mut self.by_piece[lock.piece() as usize], 1);
        add(&mut self.minis, (lock.spin == Some(Spin::Mini)).into());
        add(&mut self.spins, is_full_spin.into());
        if lines == 0 {
            self.streak = 0;
            return;
        }
        self.level = self.level_after(rules, lines);
        self.best_combo = self.best_combo.max(self.streak);
        self.last_clear_was_hard = rules.has_chains() && is_hard(lines, lock.spin);
        add(&mut self.streak, 1);
        add(&mut self.lines, lines);
        add(&mut self.clears[lines as usize - 1], 1);
        add(&mut self.clearing_spins, is_full_spin.into());
        add(&mut self.perfects, lock.perfect.into());
        add(&mut self.attack, lock.attack);
        add(&mut self.sent, lock.sent);
    }
}

fn per_100(amount: u64, whole: u64) -> u64 {
    (100 * amount).checked_div(whole).unwrap_or(0)
}

fn add(counter: &mut u32, amount: u32) {
    *counter = counter.saturating_add(amount);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Field, Levels, Mode};

    const MINI: Option<Spin> = Some(Spin::Mini);
    const FULL: Option<Spin> = Some(Spin::Full);
    type Outcome = (i32, Option<Spin>, bool);

    /// The points for each of a run of locks.
    fn points<const N: usize>(mode: Mode, stats: &mut Stats, locks: [Outcome; N]) -> [u32; N] {
        let rules = Rules::of(mode);
        locks.map(|(lines, spin, perfect)| {
            let upright_i = Rules::of(Mode::Classic).spawned(Piece::I, 4);
            let mut field = Field::new(4, 4, false);
            (0..4 * lines).for_each(|n| field.fill(n % 4, n / 4));
            let mut lock = Lock {
                spin,
                perfect,
                ..Lock::new(upright_i, field.completed_by(&upright_i))
            };
            stats.price(rules, &mut lock);
            stats.count(rules, &lock);
            lock.points
        })
    }

    fn modern<const N: usize>(level: u32, locks: [Outcome; N]) -> [u32; N] {
        points(Mode::Marathon, &mut Stats::new(level), locks)
    }

    #[test]
    fn every_line_of_the_score_table() {
        let rows: [(Option<Spin>, bool, &[u32]); 4] = [
            (None, false, &[0, 100, 300, 500, 800]),
            (MINI, false, &[100, 200, 400]),
            (FULL, false, &[400, 800, 1200, 1600]),
            (None, true, &[0, 900, 1500, 2300, 2800]),
        ];
        for (spin, perfect, row) in rows {
            for (&expected, lines) in row.iter().zip(0..) {
                assert_eq!(modern(1, [(lines, spin, perfect)]), [expected]);
                assert_eq!(modern(7, [(lines, spin, perfect)]), [7 * expected]);
            }
        }
    }

    #[test]
    fn back_to_back_survives_a_lock_but_not_a_plain_clear() {
        let (quad, nothing) = ((4, None, false), (0, None, false));
        let run = [
            quad,
            nothing,
            (1, MINI, false),
            (0, FULL, false),
            (4, None, true),
            nothing,
            (1, None, false),
            nothing,
            quad,
        ];
        assert_eq!(
            points(Mode::Sprint, &mut Stats::new(1), run),
            [800, 0, 300, 400, 1200 + 3200, 0, 100, 0, 800]
        );
    }

    #[test]
    fn a_combo_grows_and_the_level_before_the_clear_multiplies() {
        let triple = (3, None, false);
        assert_eq!(modern(1, [triple; 5]), [500, 550, 600, 650, 2 * 700]);
    }

    #[test]
    fn retro_scores_by_the_level_after_the_clear() {
        let clears = [1, 2, 3, 4].map(|lines| (lines, None, false));
        assert_eq!(
            points(Mode::Retro, &mut Stats::new(0), clears),
            [40, 100, 300, 2 * 1200]
        );
    }

    #[test]
    fn retro_reaches_its_first_new_level_as_the_console_does() {
        for (start, first) in [
            (0, 10),
            (5, 60),
            (9, 100),
            (12, 100),
            (15, 100),
            (16, 110),
            (19, 140),
        ] {
            let levels = [first - 1, first, first + 9, first + 10]
                .map(|lines| Levels::FromStart.reached(start, lines));
            assert_eq!(levels, [start, start + 1, start + 1, start + 2]);
        }
    }

    #[test]
    fn counters_saturate() {
        let mut stats = Stats {
            score: u32::MAX - 1,
            lines: u32::MAX - 1,
            streak: u32::MAX,
            ..Stats::new(1)
        };
        points(Mode::Marathon, &mut stats, [(4, None, true); 2]);
        assert_eq!((stats.score, stats.lines), (u32::MAX, u32::MAX));
    }
}
