//! One `Bot` that is shown game after game.

use tetraframe::{Bot, Button, Game, Mode, Replay, Setup};

/// At this level the bot's whims and slips show whether its random numbers have started again.
const LEVEL: u32 = 1;

/// A game from the lines of a replay, with `;` between them.
fn game(lines: &str) -> Game {
    let text = format!("tetraframe replay 2\nmode {}", lines.replace(';', "\n"));
    Replay::parse(text.as_bytes()).unwrap().play()
}

/// Lets the bot play for some ticks, and returns each tap with its tick.
fn taps(bot: &mut Bot, mut game: Game, ticks: u32) -> Vec<(u32, Button)> {
    let mut taps = Vec::new();
    for tick in 0..ticks {
        while let Some(button) = bot.next_tap(&game) {
            game.press(button);
            game.release(button);
            taps.push((tick, button));
        }
        game.tick();
    }
    taps
}

#[test]
fn a_used_bot_plays_a_new_game_as_a_new_bot_does() {
    let first = "practice;seed 1;pieces TIO";
    // Each new game differs in one way from what the first has become after these ticks.
    for (ticks, second) in [
        (30, "marathon;seed 1;pieces TIO;play 40"),
        (30, "practice;seed 1;pieces TIO;size 10x21;play 40"),
        (30, "practice;seed 2;pieces TIO;play 40"),
        (1, "practice;seed 2;pieces TIO"),
        (30, "practice;seed 2;pieces TIO;play 40 drop"),
        (30, "practice;seed 1;pieces SIO;play 40"),
        (30, "practice;seed 1;pieces TIO;held L;play 40"),
        (30, "practice;seed 1;pieces TIO;row XXX...XXXX;play 40"),
        (30, "practice;seed 1;pieces TIO;play 10"),
        (30, "practice;seed 1;pieces TIO;play 40 drop drop"),
        // The bot drops its first piece at tick 150, and presses another button at 180.
        (160, "practice;seed 1;pieces TIO;play 200 cw ccw"),
        (190, "practice;seed 1;pieces TIO;play 200 drop"),
    ] {
        let mut used = Bot::new(LEVEL, 7);
        taps(&mut used, game(first), ticks);
        let fresh = taps(&mut Bot::new(LEVEL, 7), game(second), 1000);
        assert!(fresh.contains(&(150, Button::Drop)), "{second}");
        assert_eq!(taps(&mut used, game(second), 1000), fresh, "{second}");
    }
}

#[test]
fn a_bot_takes_the_forks_of_a_game_for_one_game() {
    let start = Game::new(&Setup::new(Mode::Marathon).seed(3)).unwrap();
    let (mut bot, mut game, mut seen) = (Bot::new(3, 7), start.clone(), Vec::new());
    for tick in 0..1000 {
        while let Some(button) = bot.next_tap(&game.fork(tick.into())) {
            game.press(button);
            game.release(button);
            seen.push((tick, button));
        }
        game.tick();
    }
    assert!(game.stats().pieces() > 10);
    assert_eq!(seen, taps(&mut Bot::new(3, 7), start, 1000));
}
