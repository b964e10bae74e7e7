//! A bot of your own plays a round against ours, and prints the replay.

use tetraframe::{Cell, Error, Game, Match, Mode, Placement, Setup};

/// How bad the stack is after a placement: tall columns, and above all covered holes.
fn cost(game: &Game, placement: &Placement) -> i32 {
    let mut after = game.fork(0);
    for &button in placement.buttons() {
        after.press(button);
        after.release(button);
    }
    let is_filled = |x, y| matches!(after.cell(x, y), Cell::Locked(_) | Cell::Filler);
    let column_cost = |x| {
        let top = (0..20).find(|&y| is_filled(x, y)).unwrap_or(20);
        let holes = (top..20).filter(|&y| !is_filled(x, y)).count() as i32;
        (20 - top).pow(2) + 60 * holes
    };
    (0..10).map(column_cost).sum()
}

fn main() -> Result<(), Error> {
    let setup = Setup::new(Mode::Versus).seed(7);
    let mut round = Match::versus(&setup, &setup)?;
    round.set_bot(1, 1);
    while !round.is_over() {
        let game = round.game(0);
        let best = game
            .placements()
            .into_iter()
            .min_by_key(|it| cost(game, it));
        for &button in best.iter().flat_map(Placement::buttons) {
            round.press(0, button);
            round.release(0, button);
        }
        (0..30).for_each(|_| round.tick()); // two pieces a second
    }
    eprintln!("winner: {:?} (ours is seat 1)", round.winner());
    print!("{}", round.replay());
    Ok(())
}
