//! A bot of your own plays a round in seat 0 against ours, and prints the replay.

use tetraframe::{Cell, Error, Game, Match, Mode, Placement, Setup};

/// How bad the stack is after a placement: ragged sides, roofs over holes, and a piece left high.
fn cost(game: &Game, placement: &Placement) -> i32 {
    let mut after = game.fork(0);
    for &button in placement.buttons() {
        after.press(button);
        after.release(button);
    }
    let is_solid = |x, y| {
        let is_wall = !(0..10).contains(&x) || y == 20;
        is_wall || matches!(after.cell(x, y), Cell::Locked(_) | Cell::Filler)
    };
    let differs = |x, y, dx, dy| i32::from(is_solid(x, y) != is_solid(x + dx, y + dy));
    let edges = |(x, y)| differs(x, y, 1, 0) + 4 * differs(x, y, 0, 1);
    let cells = (-4..20).flat_map(|y| (-1..10).map(move |x| (x, y)));
    cells.map(edges).sum::<i32>() - placement.lock().cells()[0].1
}

fn main() -> Result<(), Error> {
    let setup = Setup::new(Mode::Versus).seed(7);
    let mut round = Match::versus(&setup, &setup)?;
    round.set_bot(1, 1);
    while !round.is_over() {
        let game = round.game(0);
        let places = game.placements();
        let best = places.iter().min_by_key(|place| cost(game, place));
        for &button in best.map_or(&[][..], Placement::buttons) {
            round.press(0, button);
            round.release(0, button);
        }
        (0..30).for_each(|_| round.tick()); // two pieces a second
    }
    println!("{}# winner: {:?}", round.replay(), round.winner());
    Ok(())
}
