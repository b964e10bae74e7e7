//! An agent of your own plays 100 rounds against a level of our bot, at the bot's own pace.
//!
//! `cargo run --release --example agent -- 3` meets level 3.

use tetraframe::{Bot, Button, Cell, Error, Event, Game, Mode, Placement, Setup, Status};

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

/// Two games that send each other garbage. Unlike those of a `Match`, each has its own clock.
struct Round {
    games: [Game; 2],
    holes: fastrand::Rng,
}

impl Round {
    fn run(&mut self, seat: usize, call: impl FnOnce(&mut Game)) {
        call(&mut self.games[seat]);
        for event in self.games[seat].events().to_vec() {
            if let Event::Locked(lock) = event {
                self.games[1 - seat].receive(lock.sent(), self.holes.u32(..10) as usize);
            }
        }
    }

    fn tap(&mut self, seat: usize, button: Button) {
        self.run(seat, |game| game.press(button));
        self.games[seat].release(button);
    }
}

/// Plays until a game tops out, and returns both.
fn play(level: u32, seed: u64) -> Result<[Game; 2], Error> {
    let game = Game::new(&Setup::new(Mode::Versus).seed(seed))?;
    let mut round = Round {
        games: [game.clone(), game],
        holes: fastrand::Rng::with_seed(!seed),
    };
    let (mut bot, mut steered_piece) = (Bot::new(level, seed), None);
    while round
        .games
        .iter()
        .all(|game| game.status() == Status::Playing)
    {
        while let Some(button) = bot.next_tap(&round.games[BOT]) {
            round.tap(BOT, button);
        }
        round.run(BOT, Game::tick);

        // Buttons take no time, so an agent that did not wait would win on speed alone. If a piece
        // has locked by itself, the agent's game stands still until the bot has caught up.
        let [ours, theirs] = round.games.each_ref().map(|game| game.stats().pieces());
        if ours > theirs {
            continue;
        }
        // It steers at once, as the bot does, so that gravity does not take the piece astray.
        if steered_piece != Some(ours)
            && let Some(placement) = choose(&round.games[AGENT])
            && let [steering @ .., Button::Drop] = placement.buttons()
        {
            steering.iter().for_each(|&button| round.tap(AGENT, button));
            steered_piece = Some(ours);
        }
        if ours < theirs {
            round.tap(AGENT, Button::Drop);
        }
        round.run(AGENT, Game::tick);
    }
    Ok(round.games)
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
    let (mut wins, mut pieces) = (0, [0; 2]);
    for seed in 0..ROUNDS {
        let games = play(level, seed.into())?;
        wins += u32::from(games[AGENT].status() == Status::Playing);
        pieces = [AGENT, BOT].map(|seat| pieces[seat] + games[seat].stats().pieces());
    }
    let ([least, most], [ours, theirs]) = (likely_share(wins).map(|share| 100.0 * share), pieces);
    println!(
        "won {wins} of {ROUNDS} rounds against level {level}, with {ours} pieces to its {theirs}"
    );
    println!("its true share of wins is {least:.0}% to {most:.0}%, with 95% confidence");
    Ok(())
}
