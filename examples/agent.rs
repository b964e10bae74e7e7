//! An agent of your own plays 100 rounds against a level of our bot, at the bot's own pace.
//!
//! `cargo run --release --example agent -- 3` meets level 3.

use tetraframe::{Button, Cell, Error, Game, Match, Mode, Placement, Setup};

const ROUNDS: u32 = 100;
const AGENT: usize = 0;
const BOT: usize = 1;

/// How bad the stack is after a placement: ragged sides, roofs over holes, and a piece left high.
fn cost(game: &Game, placement: &Placement) -> i32 {
    let mut after = game.fork(0);
    after.place(placement);
    let is_solid = |x, y| {
        let is_wall = !(0..10).contains(&x) || y == 20;
        is_wall || matches!(after.cell(x, y), Cell::Locked(_) | Cell::Filler)
    };
    let differs = |x, y, dx, dy| i32::from(is_solid(x, y) != is_solid(x + dx, y + dy));
    let edges = |(x, y)| differs(x, y, 1, 0) + 4 * differs(x, y, 0, 1);
    let cells = (-4..20).flat_map(|y| (-1..10).map(move |x| (x, y)));
    cells.map(edges).sum::<i32>() - placement.lock().cells()[0].1
}

fn choose(game: &Game) -> Option<Placement> {
    let placements = game.placements().into_iter();
    placements.min_by_key(|placement| cost(game, placement))
}

fn tap(round: &mut Match, buttons: &[Button]) {
    for &button in buttons {
        round.press(AGENT, button);
        round.release(AGENT, button);
    }
}

fn winner(level: u32, seed: u64) -> Result<Option<usize>, Error> {
    let setup = Setup::new(Mode::Versus).seed(seed);
    let mut round = Match::versus(&setup, &setup)?;
    round.set_bot(BOT, level);
    let mut steered_piece = None;
    while !round.is_over() {
        let [ours, theirs] = [AGENT, BOT].map(|seat| round.game(seat).stats().pieces());
        // It steers at once, as the bot does, so that gravity does not take the piece astray.
        if steered_piece != Some(ours)
            && let Some(placement) = choose(round.game(AGENT))
            && let [steering @ .., Button::Drop] = placement.buttons()
        {
            tap(&mut round, steering);
            steered_piece = Some(ours);
        }
        // Buttons take no time. An agent that did not wait for the bot would win on speed alone.
        if ours < theirs {
            tap(&mut round, &[Button::Drop]);
        }
        round.tick();
    }
    Ok(round.winner())
}

/// Wilson's interval: where the true share of wins lies, with 95% confidence.
fn likely_share(wins: u32) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, rounds) = (f64::from(wins), f64::from(ROUNDS));
    let margin = Z * (wins * (rounds - wins) / rounds + Z * Z / 4.0).sqrt();
    [-margin, margin].map(|side| ((wins + Z * Z / 2.0 + side) / (rounds + Z * Z)).max(0.0))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = std::env::args().nth(1).map_or(Ok(2), |word| word.parse());
    let Ok(level @ 1..=5) = level else {
        return Err("the level is 1 to 5".into());
    };
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..ROUNDS {
        match winner(level, seed.into())? {
            Some(AGENT) => wins += 1,
            Some(_) => losses += 1,
            None => {}
        }
    }
    let [least, most] = likely_share(wins).map(|share| 100.0 * share);
    println!("won {wins} and lost {losses} of {ROUNDS} rounds against level {level}");
    println!("its true share of wins is {least:.0}% to {most:.0}%, with 95% confidence");
    Ok(())
}
