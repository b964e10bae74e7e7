//! Shows a replay. Every way of moving through it runs the same steps, so none changes the outcome.

use crate::blocks::unit_px;
use crate::game::{Mode, seconds};
use crate::input::{Key, Nav, Press, Target};
use crate::locale::{Line, Phrase, Time};
use crate::play::Round;
use crate::raster::Rect;
use crate::replay::Replay;
use crate::ui::{Command, Input, Menu, Prompts, Role, Screen, ScreenStatus, Services, Start};
use crate::view::arena::{Arena, draw_caption};
use crate::view::hints;
use crate::view::layout::{Layout, dialog};
use crate::view::pen::CHOSEN;
use crate::view::surround::Surround;
use crate::view::{Frame, Tone};
use alloc::boxed::Box;

const SEEK_TICKS: i64 = seconds(5) as i64;
const LEAP_TICKS: i64 = seconds(30) as i64;
/// Speeds are in quarters of a tick of the replay for each tick of the clock.
const NORMAL_SPEED: u32 = 4;
const TOP_SPEED: u32 = 16 * NORMAL_SPEED;

const TAKE_OVER_KEYS: [Key; 2] = [Key::Char('t'), Key::Tab];
/// Every change costs a blit, so the bar moves in no more steps than these.
const PROGRESS_STEPS: u64 = 200;

// In font pixels.
const SEEK_REACH: i32 = 10;
const WARNING_HEIGHT: i32 = 64;

struct Viewer {
    round: Round,
    total_ticks: u64,
    is_paused: bool,
    speed: u32,
    spare_quarters: u32,
    /// Whether it is saying that to take over would replace a saved position.
    is_warning: bool,
}

pub fn open(replay: Replay) -> Box<dyn Screen> {
    let mut viewer = Viewer {
        total_ticks: replay.ticks_to(u64::MAX),
        round: Round::of_recording(replay),
        is_paused: false,
        speed: NORMAL_SPEED,
        spare_quarters: 0,
        is_warning: false,
    };
    viewer.seek_by(0);
    Box::new(viewer)
}

impl Screen for Viewer {
    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        let command = match input {
            Input::Pressed(press) if press.is_extra(&TAKE_OVER_KEYS) => {
                return self.take_over(services);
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
            self.is_warning = false;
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
        hints::draw_foot(frame, &layout, &self.prompts(&layout, services).hints);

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
        if self.is_warning {
            let (mut pen, panel) = (layout.overlay(frame), dialog(WARNING_HEIGHT));
            pen.panel(panel, Tone::Accent);
            let warning = services.words().get(Phrase::ReplacesPosition);
            pen.paragraph(panel.inset(4), CHOSEN.centred(), warning);
        }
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

    /// Whether the position on screen can be played on in practice.
    fn offers_take_over(&self, services: &Services) -> bool {
        self.round.game().rules().can_be_taken_over
            && services.policy.modes.contains(&Mode::Practice)
    }

    fn take_over(&mut self, services: &mut Services) -> Command {
        if !self.offers_take_over(services) {
            return Command::Pass;
        }
        let replaces_a_save = services.storage.is_full_for_position(Mode::Practice);
        if replaces_a_save && !self.is_warning {
            (self.is_warning, self.is_paused) = (true, true);
            return Command::Done;
        }
        let practice = services.settings.setup(Mode::Practice);
        let position = self
            .round
            .first()
            .replay()
            .position(self.round.ticks(), practice);
        Command::Start(Start::Position(services.seeded(position)))
    }

    fn prompts<'a>(&self, layout: &Layout, services: &'a Services) -> Prompts<'a> {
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
        if self.offers_take_over(services) {
            prompts.extra(TAKE_OVER_KEYS[0], Phrase::HintTakeOver);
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
        if !layout.is_tall {
            prompts.keyboard(Key::PageUp, Phrase::HintLeapBack);
            prompts.keyboard(Key::PageDown, Phrase::HintLeapOn);
        }
        prompts.back_key(Phrase::HintBack);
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
