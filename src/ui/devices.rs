//! The keyboards and pads in use: what each key means, whose it is, and what is held.

use super::policy::Policy;
use super::screen::{Role, ScreenStatus};
use crate::clock::{Stopwatch, soonest};
use crate::config::{Panel, Setting, Settings};
use crate::game::{Button, ticks_in};
use crate::input::{Action, Bindings, Device, Held, KEYBOARD, Key, Lineup, Nav, Press, Station};
use alloc::vec::Vec;

/// There is room for this many from the start, so that a pad's first press in play does not allocate.
const EXPECTED_PADS: usize = 4;

const DROP: Action = Action::Play(Button::Drop);

pub struct Devices {
    pub held: Held,
    /// Who has which seat, when two people play.
    pub lineup: Lineup,
    bindings: Bindings,
    /// The bindings of a keyboard at which two play.
    shared_bindings: Bindings,
    is_cabinet: bool,
    pads: Vec<Device>,
    has_second_stick: bool,
    /// Whether a keyboard's key has ever been pressed, and whether a pad was used since.
    pub has_keyboard: bool,
    pub is_pad_in_use: bool,
    /// A drop is ignored for this long after the last one's key came up, if the switch may bounce.
    drop_guard_ticks: Option<u32>,
    /// The time since then, for each seat.
    since_drop: [Option<Stopwatch>; 2],
    /// The side of a cabinet that a game for one belongs to: the last one used before the game, or
    /// else the first one used in it.
    own_side: Option<usize>,
}

fn drop_guard_ticks(settings: &Settings) -> Option<u32> {
    settings
        .number(Setting::DropGuard)
        .filter(|&ms| ms > 0)
        .map(ticks_in)
}

impl Devices {
    pub fn new(settings: &Settings, policy: &Policy) -> Self {
        Self {
            held: Held::new(policy.stuck_ticks),
            lineup: Lineup::default(),
            bindings: settings.bindings(policy.panel),
            shared_bindings: settings.bindings(policy.panel.shared()),
            is_cabinet: policy.panel == Panel::Cabinet,
            pads: Vec::with_capacity(EXPECTED_PADS),
            has_second_stick: false,
            own_side: None,
            has_keyboard: false,
            is_pad_in_use: false,
            drop_guard_ticks: drop_guard_ticks(settings),
            since_drop: [None; 2],
        }
    }

    pub fn rebind(&mut self, settings: &Settings, policy: &Policy) {
        self.drop_guard_ticks = drop_guard_ticks(settings);
        self.bindings = settings.bindings(policy.panel);
        self.shared_bindings = settings.bindings(policy.panel.shared());
    }

    pub fn plug_in(&mut self, pad: Device) {
        if !self.pads.contains(&pad) {
            self.pads.push(pad);
        }
    }

    /// Its keys come up, and its seat is free for whoever presses next.
    pub fn pull_out(&mut self, pad: Device) {
        self.pads.retain(|&other| other != pad);
        self.is_pad_in_use &= self.has_pad();
        self.held.release_device(pad);
        self.lineup.leave(Station::Pad(pad));
    }

    pub fn has_pad(&self) -> bool {
        !self.pads.is_empty()
    }

    /// Whether a second stick or pad has been seen.
    pub fn has_second(&self) -> bool {
        self.has_second_stick || self.pads.len() > 1
    }

    /// A kiosk's next visitor may stand at either side.
    pub fn forget_side(&mut self) {
        self.own_side = None;
    }

    /// What a key means on a screen, and for which seat.
    pub fn read(&mut self, device: Device, key: Key, screen: &ScreenStatus<'_>) -> Press {
        let is_pad = key.is_on_pad() || (device != KEYBOARD && self.pads.contains(&device));
        let bindings = if screen.is_for_two && !is_pad {
            &self.shared_bindings
        } else {
            &self.bindings
        };
        let mut press = bindings.press(device, key, is_pad);
        self.is_pad_in_use = is_pad;
        self.has_keyboard |= !is_pad;
        self.has_second_stick |= press.plays() && press.station == Station::Keys(1);
        // Whatever a key of the menus is bound to, the menus must go on working.
        if screen.role != Role::Play && press.nav.is_some() && !press.plays() {
            press.action = None;
        }
        if !screen.is_for_two {
            if !self.is_on_own_side(press, screen.role) {
                press.action = None;
            }
        } else if press.plays() && screen.round.is_some() {
            // Before there is a round, the join screen gives out the seats.
            match self.lineup.seat(press.station) {
                Some(seat) => press.seat = seat,
                None => press.action = None,
            }
        }
        if press.action == Some(DROP) && screen.role == Role::Play && self.is_slip(press) {
            press.action = None;
        }
        press
    }

    /// Whether a drop was not meant: a stick has brushed a diagonal, or a switch has bounced.
    fn is_slip(&self, press: Press) -> bool {
        let is_stick = matches!(press.station, Station::Pad(_)) || self.is_cabinet;
        let is_diagonal =
            is_stick && press.nav == Some(Nav::Up) && self.held.is_sideways(press.station);
        let since_drop = self.since_drop[press.seat].zip(self.drop_guard_ticks);
        is_diagonal || since_drop.is_some_and(|(since, guard)| since.ticks() <= guard)
    }

    pub fn release(&mut self, device: Device, key: Key) {
        if let Some(press) = self
            .held
            .release(device, key)
            .filter(|it| it.action == Some(DROP))
        {
            self.since_drop[press.seat] = Some(Stopwatch::default());
        }
    }

    /// Returns the key that repeats on this tick, if any does.
    pub fn tick(&mut self) -> Option<Press> {
        self.since_drop
            .iter_mut()
            .flatten()
            .for_each(Stopwatch::tick);
        self.held.tick()
    }

    /// The guard's time must run out even while nothing else happens.
    pub fn ticks_to_change(&self) -> Option<u32> {
        let guard = self.drop_guard_ticks? + 1;
        soonest(self.since_drop.map(|since| since?.until(guard)))
    }

    /// A bystander at the other stick must not steer.
    fn is_on_own_side(&mut self, press: Press, role: Role) -> bool {
        let side = match press.station {
            Station::Keys(side) if press.plays() || press.nav.is_some() => Some(side),
            _ => None,
        };
        if role != Role::Play {
            self.own_side = side;
        }
        side.is_none_or(|side| *self.own_side.get_or_insert(side) == side)
    }

    /// Whether a press is the start button of a second stick or pad.
    pub fn is_second_start(&self, press: Press) -> bool {
        let is_second = match press.station {
            Station::Keys(side) => side == 1,
            Station::Pad(device) => self.pads.iter().any(|&other| other < device),
            Station::Pointer => false,
        };
        is_second && press.nav == Some(Nav::Confirm) && press.action.is_none()
    }
}
