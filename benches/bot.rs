//! Measures the bot for `docs/figures.md`. Name the parts to run, or none for all:
//!
//! ```text
//! cargo bench --bench bot -- alone ladder mirror
//! cargo bench --bench bot --profile release -- work
//! ```
//!
//! Its seeds are all below those that `tune.rs` plays.

use std::time::Duration;
use tetraframe::{Match, Mode, Setup, Spin, Status, testing};

const LEVELS: [u32; 5] = [1, 2, 3, 4, 5];
const TICKS_PER_SECOND: f64 = 60.0;

/// The time that this thread has run, so that a busy machine does not count.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn clock() -> Duration {
    const CLOCK_THREAD_CPUTIME_ID: i32 = 3;
    unsafe extern "C" {
        safe fn clock_gettime(clock: i32, time: &mut [i64; 2]) -> i32;
    }
    let mut time = [0; 2];
    assert_eq!(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &mut time), 0);
    Duration::new(time[0] as u64, time[1] as u32)
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
fn clock() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap()
}

fn versus(levels: [u32; 2], seed: u64) -> Match {
    let setup = Setup::new(Mode::Versus).seed(seed);
    let mut round = Match::versus(&setup, &setup).unwrap();
    round.set_bot(0, levels[0]);
    round.set_bot(1, levels[1]);
    round
}

fn alone() {
    println!("Alone in practice, ten seeds of 500 pieces");
    println!("level  attack a piece (least, most)  pieces a second  quads  T-spins  top-outs");
    for level in LEVELS {
        let (mut attack, mut pieces, mut ticks, mut quads, mut spins) = (0, 0, 0, 0, 0);
        let (mut least, mut most, mut top_outs) = (f64::MAX, 0f64, 0);
        for seed in 0..10 {
            let mut round = Match::solo(&Setup::new(Mode::Practice).seed(seed)).unwrap();
            round.set_bot(0, level);
            while !round.is_over() && round.game(0).stats().pieces() < 500 {
                round.tick();
            }
            let stats = round.game(0).stats();
            attack += stats.attack();
            pieces += stats.pieces();
            ticks += stats.ticks();
            quads += stats.clears(4);
            spins += stats.spins(Spin::Full);
            top_outs += u32::from(round.game(0).status() == Status::Over);
            let rate = f64::from(stats.attack()) / f64::from(stats.pieces());
            least = least.min(rate);
            most = most.max(rate);
        }
        let rate = f64::from(attack) / f64::from(pieces);
        let pace = f64::from(pieces) * TICKS_PER_SECOND / ticks as f64;
        println!(
            "{level:5}  {rate:14.3} ({least:.3}, {most:.3})  {pace:14.2}  {quads:5}  {spins:7}  {top_outs:8}"
        );
    }
}

/// Plays a round for each seed, and prints how they ended.
fn contest(levels: [u32; 2], rounds: u64) {
    let (mut wins, mut draws, mut ticks, mut longest) = ([0; 2], 0, 0, 0);
    for seed in 0..rounds {
        let mut round = versus(levels, seed);
        while !round.is_over() {
            round.tick();
        }
        match round.winner() {
            Some(seat) => wins[seat] += 1,
            None => draws += 1,
        }
        ticks += round.game(0).stats().ticks();
        longest = longest.max(round.game(0).stats().ticks());
    }
    println!(
        "level {} against {}: {} to {}, {draws} drawn; a round takes {:.0} s, and {:.0} s at most",
        levels[0],
        levels[1],
        wins[0],
        wins[1],
        ticks as f64 / rounds as f64 / TICKS_PER_SECOND,
        longest as f64 / TICKS_PER_SECOND,
    );
}

/// Times whole ticks of a round in which the rival's search is done off the clock.
fn work() {
    const TICKS: usize = 60_000;
    println!("A tick's work against the same level, in ms: mean, 99th percentile, most");
    for level in LEVELS {
        let mut times = Vec::with_capacity(TICKS);
        let mut seed = 0;
        let mut round = versus([level; 2], seed);
        while times.len() < TICKS {
            if round.is_over() {
                seed += 1;
                round = versus([level; 2], seed);
            }
            testing::think(&mut round, 1);
            let start = clock();
            round.tick();
            times.push((clock() - start).as_secs_f64() * 1e3);
        }
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / TICKS as f64;
        let (high, most) = (times[TICKS * 99 / 100], times[TICKS - 1]);
        println!("level {level}: {mean:.3}, {high:.3}, {most:.3}");
    }
}

fn main() {
    let parts: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|name| name == part);
    if wants("alone") {
        alone();
    }
    if wants("work") {
        work();
    }
    if wants("ladder") {
        LEVELS[1..]
            .iter()
            .for_each(|&level| contest([level, level - 1], 50));
    }
    if wants("mirror") {
        LEVELS.iter().for_each(|&level| contest([level; 2], 100));
    }
}
