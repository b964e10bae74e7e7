//! Tunes the bot's fierce weights by self-play, starting from those in `src/bot/attack/weights.rs`.
//!
//! ```text
//! cargo bench --bench tune -- LEVEL STEPS SEED
//! ```
//!
//! The method is simultaneous perturbation. Each step nudges every weight up or down at random, and
//! makes a rival with the opposite nudges. The two play each other and then alone, and the weights
//! move towards the better by as much as it was better. At the end they play the old weights, to
//! show whether they are worth keeping.

use tetraframe::testing::{self, FEATURES, FIERCE, Weights};
use tetraframe::{Match, Mode, Setup};

/// Lower seeds are left for measuring.
const FIRST_SEED: u64 = 1 << 32;
const ROUND_TICKS: u64 = 2 * 60 * 60;
const ALONE_TICKS: u64 = 100 * 60;
/// What a win is worth, in rows of attack.
const WIN_ROWS: f64 = 40.0;
/// One lucky step counts for no more than this.
const MOST_ROWS: f64 = 80.0;
/// The part of a nudge that the weights move for a lead of one row, at the first step. It falls to
/// a quarter of that by the last.
const RATE: f64 = 0.001;
const REPORT_STEPS: u32 = 100;
/// Between the new weights and the old, at the end.
const TRIAL_ROUNDS: u32 = 100;

/// A feature that is counted in dozens needs a finer nudge than one that is there or not.
fn nudge(feature: &str) -> f64 {
    match feature {
        "BumpSquared" => 2.0,
        "Danger" | "Choke" | "Bulk" | "RowChange" | "Bump" | "Cover" => 6.0,
        "Peak" | "Pit" | "ReadyRow" | "Attack" => 14.0,
        "Hole" | "HoledRow" | "Overhang" | "Tuck" | "HeldI" => 25.0,
        _ => 40.0,
    }
}

fn play(round: &mut Match, level: u32, seats: &[Weights], ticks: u64) {
    for (seat, &weights) in seats.iter().enumerate() {
        round.set_bot(seat, level);
        testing::set_weights(round, seat, weights);
    }
    while !round.is_over() && round.game(0).stats().ticks() < ticks {
        round.tick();
    }
}

fn versus(pair: [Weights; 2], level: u32, seed: u64, ticks: u64) -> Match {
    let setup = Setup::new(Mode::Versus).seed(seed);
    let mut round = Match::versus(&setup, &setup).unwrap();
    play(&mut round, level, &pair, ticks);
    round
}

/// By how many rows the first weights beat the second in a round.
fn lead_in_round(pair: [Weights; 2], level: u32, seed: u64) -> f64 {
    let round = versus(pair, level, seed, ROUND_TICKS);
    let rows = |seat| {
        let win = if round.winner() == Some(seat) {
            WIN_ROWS
        } else {
            0.0
        };
        f64::from(round.game(seat).stats().attack()) + win
    };
    rows(0) - rows(1)
}

/// The rows of attack made alone, and the pieces that they took.
fn alone(weights: Weights, level: u32, seed: u64) -> (f64, f64) {
    let mut round = Match::solo(&Setup::new(Mode::Practice).seed(seed)).unwrap();
    play(&mut round, level, &[weights], ALONE_TICKS);
    let stats = round.game(0).stats();
    (stats.attack().into(), stats.pieces().into())
}

fn main() {
    let numbers = std::env::args().filter_map(|arg| arg.parse().ok());
    let [level, steps, seed] = numbers.collect::<Vec<u32>>()[..] else {
        return println!("To tune: cargo bench --bench tune -- LEVEL STEPS SEED");
    };
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let mut weights = FIERCE.map(f64::from);
    let (mut attack, mut pieces) = (0.0, 0.0);
    for step in 1..=steps {
        let nudges = FEATURES.map(|feature| nudge(feature) * if rng.bool() { 1.0 } else { -1.0 });
        let pair: [Weights; 2] = [1.0, -1.0]
            .map(|sign| std::array::from_fn(|n| (weights[n] + sign * nudges[n]).round() as i16));
        let seed = rng.u64(FIRST_SEED..);
        let [first, second] = pair.map(|weights| alone(weights, level, seed));
        let lead = lead_in_round(pair, level, seed) + first.0 - second.0;

        let rate = RATE * (1.0 - 0.75 * f64::from(step) / f64::from(steps));
        for (weight, nudge) in weights.iter_mut().zip(nudges) {
            *weight += rate * lead.clamp(-MOST_ROWS, MOST_ROWS) * nudge;
        }
        attack += first.0 + second.0;
        pieces += first.1 + second.1;
        if step % REPORT_STEPS == 0 || step == steps {
            print!("step {step}, {:.3} attack a piece alone:", attack / pieces);
            for (feature, weight) in FEATURES.iter().zip(weights) {
                print!(" {feature} {weight:.0},");
            }
            println!();
            (attack, pieces) = (0.0, 0.0);
        }
    }

    let pair = [weights.map(|weight| weight.round() as i16), FIERCE];
    let wins = (0..TRIAL_ROUNDS)
        .filter(|_| versus(pair, level, rng.u64(FIRST_SEED..), u64::MAX).winner() == Some(0))
        .count();
    println!("The new weights won {wins} of {TRIAL_ROUNDS} rounds against the old.");
}
