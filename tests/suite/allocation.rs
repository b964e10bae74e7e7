//! A tick and a draw allocate nothing, beyond the growing recording.

use crate::support::{Rig, TICK, heap, tap};
use tetraframe::{Button, Canvas, Game, Key, Mode, Setup, Status};

#[test]
fn a_game_allocates_nothing_while_it_runs() {
    for &mode in Mode::ALL {
        let mut game = Game::new(&Setup::new(mode)).unwrap();
        let before = heap::usage();
        for &button in Button::ALL.iter().cycle().take(5000) {
            tap(&mut game, button);
            game.tick();
        }
        assert!(game.stats().pieces() > 4);
        assert_eq!(
            (heap::usage().allocations, heap::usage().growths),
            (before.allocations, before.growths)
        );
    }
}

#[test]
fn keys_ticks_and_draws_only_grow_the_recording() {
    let mut pixels = vec![0; 520 * 480];
    for (&mode, by_bot) in Mode::ALL
        .iter()
        .flat_map(|mode| [(mode, false), (mode, true)])
    {
        let flags = if mode == Mode::Versus {
            "bot=1"
        } else {
            "patterns=on"
        };
        let mut rig = Rig::on(crate::fixtures::version_1(), flags, 1);
        if by_bot {
            rig.app.demo(mode);
        } else {
            rig.app.play(mode);
        }
        // Not `start`, which reads the events and so lets their queue grow.
        rig.wait_until("the first tick", |rig| rig.ticks() > 0);
        let before = heap::usage();
        for tick in 0..if mode == Mode::Dig { 600 } else { 1200 } {
            let key = [
                Key::Left,
                Key::Up,
                Key::LeftShift,
                Key::Right,
                Key::Down,
                Key::Right,
                Key::Space,
            ][tick / 25 % 7];
            if tick % 25 == 0 {
                rig.app.key_down(key);
            } else {
                rig.app.key_up(key);
            }
            rig.app.advance(TICK);
            if rig.app.changed() {
                rig.app
                    .draw(&mut Canvas::new(&mut pixels, 520, 480).unwrap());
            }
        }
        assert_eq!(rig.game().status(), Status::Playing);
        assert_eq!(heap::usage().allocations, before.allocations, "{mode}");
        // One vector for each seat, doubling.
        let seats = 1 + u64::from(rig.app.rival().is_some());
        assert!(
            heap::usage().growths - before.growths <= 10 * seats,
            "{mode}"
        );
    }
}

#[test]
fn the_busiest_moments_of_a_match_are_drawn_with_no_more_memory() {
    let (mut rig, mut row) = (Rig::new("bot=4"), [0; 320]);
    let mut growths_in_a_draw = |rig: &mut Rig| {
        let before = heap::usage().growths;
        rig.app
            .draw(&mut Canvas::strip(&mut row, 320, 240, 0).unwrap());
        heap::usage().growths - before
    };
    rig.app.demo(Mode::Versus);
    // The view keeps two scenes, and each makes room when it is first used.
    for _ in 0..2 {
        growths_in_a_draw(&mut rig);
    }
    for _ in 0..20_000 {
        assert_eq!(growths_in_a_draw(rig.wait(2)), 0);
    }
}
