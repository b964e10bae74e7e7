//! Shows a replay. Every way of moving through it runs the same steps, so none changes the outcome.

use super::keep::{self, Opener};
use crate::blocks::unit_px;
use crate::game::seconds;
use crate::input::{Key, Nav, Press, Shortcut, Target};
use crate::locale::{Line, Phrase, Time};
use crate::play::Round;
use crate::raster::Rect;
use crate::replay::Replay;
use crate::ui::{Command, Input, Menu, Prompts, Role, Screen, ScreenStatus, Services};
use crate::view::Frame;
use crate::view::arena::{Arena, draw_caption};
use crate::view::hints;
use crate::view::layout::Layout;
use crate::view::surround::Surround;
use alloc::{boxed::Box, vec};

const SEEK_TICKS: i64 = seconds(5) as i64;
const LEAP_TICKS: i64 = seconds(30) as i64;
/// Speeds are in quarters of a tick of the replay for each tick of the clock.
const NORMAL_SPEED: u32 = 4;
const TOP_SPEED: u32 = 16 * NORMAL_SPEED;

const TAKE_OVER: Shortcut = Shortcut::first([Key::Char('t'), Key::Tab]);
const MORE: Shortcut = Shortcut {
    keys: [Key::Char('k'), Key::F(3)],
    button: Key::PadStart,
};
/// Every change costs a blit, so the bar moves in no more steps than these.
const PROGRESS_STEPS: u64 = 200;

/// In font pixels.
const SEEK_REACH: i32 = 10;

struct Viewer {
    round: Round,
    total_ticks: u64,
    is_paused: bool,
    speed: u32,
    spare_quarters: u32,
    /// The replay as it was given, with no waits added.
    replay: Replay,
}

pub fn open(replay: Replay) -> Box<dyn Screen> {
    let shown = replay.clone().slowed();
    let mut viewer = Viewer {
        total_ticks: shown.ticks_to(u64::MAX),
        round: Round::of_recording(shown),
        is_paused: false,
        speed: NORMAL_SPEED,
        spare_quarters: 0,
        replay,
    };
    viewer.seek_by(0);
    Box::new(viewer)
}

impl Screen for Viewer {
    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        let command = match input {
            Input::Pressed(press)
                if press.is(TAKE_OVER) && keep::offers_take_over(&self.replay, services) =>
            {
                keep::take_over(&self.replay, self.round.ticks(), services)
            }
            Input::Pressed(press) if press.is(Shortcut::RACE) && self.offers_race(services) => {
                Command::challenge(self.replay.clone())
            }
            Input::Pressed(press) if press.is(MORE) && services.policy.has_menus => {
                let opener = Opener::Viewer(self.round.ticks());
                Command::Open(keep::open(vec![self.replay.clone()], opener, services))
            }
            Input::Pressed(press) => self.press(press),
            Input::Slid { part, whole } => {
                let tick = self.total_ticks * part.min(whole).max(0) as u64 / whole.max(1) as u64;
                self.round.seek(tick, &mut |_, _| {});
                Command::Done
            }
            _ => Command::Pass,
        };
        if !matches!(command, Command::Pass) {
            services.events.stop_time();
        }
        command
    }

    fn tick(&mut self, _: &Menu, services: &mut Services) -> Command {
        if !self.is_paused {
            self.spare_quarters += self.speed;
        }
        while self.spare_quarters >= NORMAL_SPEED {
            self.spare_quarters -= NORMAL_SPEED;
            self.round
                .seek(self.round.ticks() + 1, &mut services.events.listener());
        }
        Command::Pass
    }

    fn ticks_to_change(&self, _: &Services) -> Option<u32> {
        self.is_running().then_some(1)
    }

    fn status(&self, _: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            role: Role::Replay,
            round: Some(&self.round),
            is_running: self.is_running(),
            ..ScreenStatus::default()
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        let mut arena = Arena::new(&self.round, &services.settings);
        // An effect would stand frozen at the end for good.
        arena.playfield.shows_motion &= !self.is_at_end();
        let layout = Surround::new(frame, true, false).draw(frame, &arena);
        self.draw_progress(frame, &layout);
        hints::draw_foot(frame, &layout, &self.prompts(services).hints);

        let now = self.round.ticks();
        let state = match self.speed {
            _ if self.is_at_end() => frame.words.line(Phrase::ReplayEnd),
            _ if self.is_paused => frame.words.with(Phrase::TickN, &[&now]),
            NORMAL_SPEED.. => Line::of(&format_args!("x{}", self.speed / NORMAL_SPEED)),
            slow => Line::of(&format_args!("x1/{}", NORMAL_SPEED / slow)),
        };
        let (now, total) = (Time::in_seconds(now), Time::in_seconds(self.total_ticks));
        draw_caption(
            frame,
            &layout,
            Phrase::Replay,
            &format_args!("{now}/{total} {state}"),
        );
    }
}

impl Viewer {
    fn is_at_end(&self) -> bool {
        self.round.ticks() == self.total_ticks
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.is_at_end()
    }

    /// What is skipped makes no event.
    fn seek_by(&mut self, ticks: i64) {
        let tick = self.round.ticks().saturating_add_signed(ticks);
        self.round.seek(tick, &mut |_, _| {});
    }

    fn press(&mut self, press: Press) -> Command {
        let step_ticks = if self.is_paused { 1 } else { SEEK_TICKS };
        match (press.key, press.nav) {
            (Key::Space | Key::Char('p'), _) | (_, Some(Nav::Confirm)) => {
                self.is_paused = self.is_running();
                if self.is_at_end() {
                    self.seek_by(i64::MIN);
                }
            }
            (Key::Home, _) => self.seek_by(i64::MIN),
            (Key::End, _) => self.seek_by(i64::MAX),
            (Key::PageUp, _) => self.seek_by(-LEAP_TICKS),
            (Key::PageDown, _) => self.seek_by(LEAP_TICKS),
            (_, Some(Nav::Left)) => self.seek_by(-step_ticks),
            (_, Some(Nav::Right)) => self.seek_by(step_ticks),
            (_, Some(Nav::Up)) => self.speed = TOP_SPEED.min(self.speed * 2),
            (_, Some(Nav::Down)) => self.speed = (self.speed / 2).max(1),
            (_, Some(Nav::Back) | None) => return Command::Pass,
        }
        Command::Repeat
    }

    fn offers_race(&self, services: &Services) -> bool {
        services.policy.has_menus && self.replay.can_be_raced()
    }

    fn prompts<'a>(&self, services: &'a Services) -> Prompts<'a> {
        let (toggle, icon) = match self.is_running() {
            true => (Phrase::HintPause, '‖'),
            false => (Phrase::HintPlay, '▶'),
        };
        let step = if self.is_paused {
            Phrase::HintStep
        } else {
            Phrase::HintSeek
        };
        let mut prompts = Prompts::new(services);
        // A pointer has room for one word, and that leads to the others.
        if services.policy.has_menus {
            prompts.extra(MORE, Phrase::HintMore);
        }
        for (icon, nav) in [
            ('-', Nav::Down),
            ('+', Nav::Up),
            (icon, Nav::Confirm),
            ('×', Nav::Back),
        ] {
            prompts.hints.add_icon(icon, nav);
        }
        prompts
            .confirm(toggle)
            .arrows("← →", step)
            .arrows("↑ ↓", Phrase::HintSpeed);
        prompts.back_key(Phrase::HintBack);
        if self.offers_race(services) {
            prompts.shortcut(Shortcut::RACE, Phrase::HintRace);
        }
        if keep::offers_take_over(&self.replay, services) {
            prompts.shortcut(TAKE_OVER, Phrase::HintTakeOver);
        }
        prompts
    }

    /// A bar along the floor of the board's frame, with a knob for a pointer.
    fn draw_progress(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let (board, scale, unit) = (layout.board, layout.scale, unit_px(layout.cell_px));
        let track = Rect::new(board.x, board.bottom() + unit, board.width, 3 * unit);
        let steps = (self.round.ticks() * PROGRESS_STEPS).checked_div(self.total_ticks);
        let width = (track.width as u64 * steps.unwrap_or(PROGRESS_STEPS) / PROGRESS_STEPS) as i32;
        frame.fill(track.with_width(width), frame.theme.accent);

        let reach_px = (SEEK_REACH * scale).max(frame.finger_px() / 2 + 1);
        let reach = track.centred(track.width, 2 * reach_px);
        let overhang = (reach.bottom() - frame.bounds.bottom()).max(reach_px / 2);
        frame.target(reach.moved(0, -overhang), Target::Slider);
        if frame.is_pointing {
            let end = track.moved(width, 0).with_width(0);
            frame.fill(end.centred(5 * scale, 7 * scale), frame.theme.accent);
        }
    }
}
