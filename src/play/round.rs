//! Seats that play on one clock: one alone, or the two of a match.

use super::seat::{Listener, Seat};
use crate::bot::Level;
use crate::game::{Game, Setup, Status};
use crate::replay::{Replay, Step};
use alloc::{string::String, vec, vec::Vec};

#[derive(Clone)]
pub struct Round {
    /// There are one or two seats.
    seats: Vec<Seat>,
}

impl Round {
    pub fn solo(seat: Seat) -> Self {
        Self { seats: vec![seat] }
    }

    fn pair(first: Seat, mut second: Seat) -> Self {
        second.number = 1;
        Self {
            seats: vec![first, second],
        }
    }

    /// Two people, who are both dealt the first one's pieces.
    pub fn versus(first: Setup, second: Setup) -> Self {
        let second = second.seed(first.seed);
        Self::pair(Seat::for_person(first), Seat::for_person(second))
    }

    /// The bot in every seat. With no level, it plays a game alone only to survive.
    pub fn of_bots(setup: Setup, level: Option<Level>) -> Self {
        let mut round = match (setup.rules().has_rival, level) {
            (true, _) => Self::versus(setup.clone(), setup),
            (false, Some(_)) => Self::solo(Seat::for_person(setup)),
            (false, None) => return Self::solo(Seat::for_bot(setup)),
        };
        let level = level.unwrap_or(Level::new(Level::HIGHEST));
        for number in 0..round.seats.len() {
            round.set_bot(number, Some(level), &mut |_, _| {});
        }
        round
    }

    /// A game that came with no recording, to be looked at.
    pub fn showing(game: &Game) -> Self {
        let setup = Setup::new(game.mode()).goal(game.goal_lines());
        Self::solo(Seat::resumed(game.clone(), Replay::new(setup)))
    }

    /// A round that plays a replay back. Playback starts before the first input.
    pub fn of_recording(mut replay: Replay) -> Self {
        match replay.rival.take() {
            Some(rival) => Self::pair(Seat::for_recording(replay), Seat::for_recording(*rival)),
            None => Self::solo(Seat::for_recording(replay)),
        }
    }

    /// Gives a seat to the bot or, with no level, to a person.
    pub fn set_bot(&mut self, number: usize, level: Option<Level>, listener: Listener<'_>) {
        if let Some(seat) = self.seats.get_mut(number) {
            seat.hand_over(level, listener);
        }
    }

    /// Turns recording off, before the round begins. It then takes no more memory as it goes on.
    pub fn unrecorded(mut self) -> Self {
        self.seats.iter_mut().for_each(Seat::stop_recording);
        self
    }

    /// A copy to look at, which nobody plays.
    pub fn still(&self) -> Self {
        let seats = self.seats.iter().map(Seat::still).collect();
        Self { seats }
    }

    pub fn is_recorded(&self) -> bool {
        self.first().replay().is_recording
    }

    pub fn seat_mut(&mut self, number: usize) -> &mut Seat {
        &mut self.seats[number]
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seat whose game is scored, saved and shown to a host.
    pub fn first(&self) -> &Seat {
        &self.seats[0]
    }

    pub fn game(&self) -> &Game {
        self.first().game()
    }

    /// The recording so far, with each seat's side.
    pub fn replay(&self) -> Replay {
        let mut replay = self.first().replay().clone();
        replay.rival = self.seats.get(1).map(|seat| seat.replay().clone().into());
        replay
    }

    /// The recording so far, as a replay file.
    pub fn text(&self) -> String {
        self.replay().text(self.game())
    }

    /// The ticks that the round has run. A seat that topped out between ticks has run one fewer.
    pub fn ticks(&self) -> u64 {
        let ticks = self.seats.iter().map(|seat| seat.game().stats().ticks());
        ticks.max().unwrap_or(0)
    }

    pub fn is_full(&self) -> bool {
        self.seats.iter().any(Seat::is_full)
    }

    pub fn is_over(&self) -> bool {
        self.is_full() || self.seats.iter().all(|seat| !seat.game().is_playing())
    }

    pub fn winner(&self) -> Option<usize> {
        let has_won = |seat: &Seat| seat.game().status() == Status::Won;
        self.seats.iter().position(has_won)
    }

    /// How many ticks, with no more input, until anything but the clock changes; `None` for never.
    pub fn ticks_to_change(&self) -> Option<u32> {
        let has_news = |seat: &Seat| seat.has_sent() || !seat.game().is_playing();
        if !self.is_over() && self.seats.iter().any(has_news) {
            return Some(1);
        }
        self.seats.iter().filter_map(Seat::ticks_to_change).min()
    }

    /// A person's press or release. A seat that the bot has takes none.
    pub fn input(&mut self, number: usize, step: Step, listener: Listener<'_>) {
        if let Some(seat) = self.seats.get_mut(number).filter(|seat| !seat.is_bot()) {
            seat.play(step, listener);
        }
    }

    /// Gives the first seat the handling of `wanted` from now on, and records what differs. Only a
    /// mode with undo allows that: any other is ranked or contested, and keeps what it began with.
    /// Undo takes a change back, and a game that has topped out takes none, so call it again
    /// after each undo or redo.
    pub fn set_handling(&mut self, wanted: &Setup) {
        if self.game().rules().has_undo {
            for handling in wanted.handling() {
                self.input(0, Step::Set(handling), &mut |_, _| {});
            }
        }
    }

    /// Lets the bots think ahead of the next tick, so that the tick itself is quick.
    pub fn think(&mut self) {
        self.seats.iter_mut().for_each(Seat::think);
    }

    /// Runs one tick in four stages: buttons, time, garbage and the verdict. Every seat finishes a
    /// stage before the next begins, so that neither has an edge.
    pub fn tick(&mut self, listener: Listener<'_>) {
        for seat in &mut self.seats {
            seat.steer(listener);
        }
        for seat in &mut self.seats {
            seat.play(Step::Ticks(1), listener);
        }
        let [first, second] = &mut self.seats[..] else {
            return;
        };
        first.take_attacks(second, listener);
        second.take_attacks(first, listener);
        // A game that is over takes no more steps, so two top-outs are a draw.
        if second.game().status() == Status::Over {
            first.play(Step::Win, listener);
        }
        if first.game().status() == Status::Over {
            second.play(Step::Win, listener);
        }
    }

    /// Forgets the recent events, so that no effect is under way.
    pub fn forget_recent(&mut self) {
        self.seats.iter_mut().for_each(Seat::forget_recent);
    }

    /// Plays a round of recordings to `tick`, and on through the buttons that follow that tick.
    pub fn seek(&mut self, tick: u64, listener: Listener<'_>) {
        for seat in &mut self.seats {
            seat.seek(tick, listener);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Button, Mode};
    use alloc::format;

    fn standard() -> Setup {
        Setup::new(Mode::Practice)
    }

    fn input_of(round: &Round) -> String {
        let text = round.text();
        let words: Vec<_> = text
            .split_once("\nplay")
            .unwrap()
            .1
            .split_whitespace()
            .collect();
        words.join(" ")
    }

    fn state(game: &Game) -> String {
        format!("{:?} {:?}\n{game}", game.stats(), game.held())
    }

    fn tap(round: &mut Round, button: Button) {
        for step in [Step::Press(button), Step::Release(button)] {
            round.input(0, step, &mut |_, _| {});
        }
    }

    #[test]
    fn only_what_differs_is_recorded_and_only_then_is_the_version_3() {
        let mut round = Round::solo(Seat::for_person(standard().das(100)));
        round.set_handling(&standard().das(100).size(4, 4).seed(9));
        assert!(round.text().starts_with("tetraframe replay 2\n"));

        for wanted in [
            standard().irs(true),
            standard().irs(true),
            standard().das(100),
        ] {
            round.set_handling(&wanted);
        }
        assert_eq!(input_of(&round), "das:167 irs:on das:100 irs:off");
        assert!(round.text().starts_with("tetraframe replay 3\n"));
        assert!(!round.replay().has_input());
    }

    #[test]
    fn a_mode_without_undo_keeps_its_handling() {
        for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Practice) {
            let mut round = Round::solo(Seat::for_person(Setup::new(mode)));
            round.set_handling(&standard().das(100));
            assert_eq!(input_of(&round), "", "{mode}");
        }
    }

    #[test]
    fn undo_takes_a_change_back_and_the_next_call_makes_it_again() {
        let (quick, mut round) = (standard().arr(0), Round::solo(Seat::for_person(standard())));
        tap(&mut round, Button::Drop);
        tap(&mut round, Button::Drop);
        round.set_handling(&quick);
        tap(&mut round, Button::Drop);
        let line = round.replay();
        for (pieces, input) in [(1, "+drop arr:0"), (3, "drop drop arr:0 +drop")] {
            let (replay, game) = line.up_to_piece(pieces).unwrap();
            round = Round::solo(round.first().moved_to(game, replay));
            round.set_handling(&quick);
            assert_eq!(input_of(&round), input);
            assert!(round.replay().continues(&line));
            assert_eq!(round.replay().opening(), line.opening());
        }
    }

    #[test]
    fn a_position_has_its_new_players_handling() {
        let mut round = Round::solo(Seat::for_person(standard()));
        round.set_handling(&standard().das(50).ihs(true));
        let position = round.replay().position(0, standard().arr(0));
        assert!(position.handling().eq(standard().arr(0).handling()));
    }

    #[test]
    fn any_changes_under_any_held_keys_play_back_and_seek_exactly() {
        for seed in 0..40 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut round = Round::solo(Seat::for_person(standard().size(10, 40).seed(seed)));
            // The state before each tick.
            let mut states = Vec::new();
            while states.len() < 300 && !round.is_over() {
                let button = *rng.choice(Button::ALL).unwrap();
                let mut ms = || rng.choice([0, 17, 50, 1000]).unwrap();
                let timed = standard()
                    .das(ms().max(17))
                    .arr(ms())
                    .soft_drop(ms())
                    .das_cut(ms());
                let wanted = timed
                    .irs(rng.bool())
                    .ihs(rng.bool())
                    .soft_drop_carry(rng.bool());
                match rng.u8(..10) {
                    0 => round.set_handling(&wanted.soft_drop_first(rng.bool())),
                    1 => round.input(0, Step::Press(button), &mut |_, _| {}),
                    2 | 3 => round.input(0, Step::Release(button), &mut |_, _| {}),
                    _ => {
                        states.push(state(round.game()));
                        round.tick(&mut |_, _| {});
                    }
                }
            }
            let stored = Replay::parse(round.text().as_bytes()).unwrap();
            assert_eq!(state(&stored.play()), state(round.game()), "{seed}");
            let mut viewer = Round::of_recording(stored);
            for _ in 0..10 {
                let tick = rng.usize(..states.len());
                viewer.seek(tick as u64, &mut |_, _| {});
                assert_eq!(state(viewer.game()), states[tick], "{seed} {tick}");
            }
        }
    }
}
