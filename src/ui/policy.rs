//! All that differs between a desktop and an unattended kiosk is decided here.

use crate::config::{Panel, Setting, Settings, Value};
use crate::game::{Mode, seconds};
use crate::storage::Initials;
use alloc::{format, string::String, vec::Vec};

const STUCK_TICKS: u32 = seconds(15);
const ABSENCE_TICKS: u32 = seconds(15);
const JOIN_TICKS: u32 = seconds(10);
const RUDE: &str = "ASS CUM COK DIC DIK FAG FCK FUC FUK FUQ KKK NAZ NGR NIG PIS SEX SHT TIT WTF";

pub struct Policy {
    /// Whose keys are in force. On a cabinet, letter keys are buttons and type nothing.
    pub panel: Panel,
    /// The modes on offer. There is always at least one.
    pub modes: Vec<Mode>,
    /// The mode that the title opens on, until one has been played.
    pub first_mode: Mode,
    /// Whether there is a way to the pause screen, the settings, replays and the exit.
    pub has_menus: bool,
    pub offers_quit: bool,
    /// Whether players may be shown their speed and faults.
    pub coaches: bool,
    /// Whether the next player is the same person, whose saves, choices and initials are kept.
    pub remembers: bool,
    /// Whether there are top tens of the day, beside those of all time.
    pub ranks_days: bool,
    /// Whether nobody looks after it, so that it fills the screen and hides the pointer.
    pub is_unattended: bool,
    /// Whether the system's language is likely to be the player's.
    pub follows_locale: bool,
    /// After this long with no input, the kiosk goes to the attract cycle.
    pub idle_ticks: Option<u32>,
    /// The longest game or match, on the visit's clock.
    pub time_limit_ticks: Option<u32>,
    /// A key or finger that is down for this long is taken to be stuck.
    pub stuck_ticks: Option<u32>,
    /// How many can play at once, where that is known from the start.
    pub stations: Option<u32>,
    /// How long the join screen waits for a player, and a match for one who has stopped.
    pub join_ticks: Option<u32>,
    pub absence_ticks: Option<u32>,
    /// The operator's line on the title.
    pub message: String,
    /// Initials to refuse, with spaces between them.
    rude: String,
}

/// The first of the modes that `first-mode` names which is on offer.
fn first_mode(settings: &Settings, offered: &[Mode]) -> Option<Mode> {
    let Value::Modes(wanted) = settings.get(Setting::FirstMode)? else {
        return None;
    };
    wanted.iter().copied().find(|mode| offered.contains(mode))
}

impl Policy {
    pub fn new(settings: &Settings) -> Self {
        if settings.is_on(Setting::Kiosk) {
            Self::kiosk(settings)
        } else {
            Self::desktop(settings)
        }
    }

    fn desktop(settings: &Settings) -> Self {
        Self {
            panel: Panel::Desktop,
            modes: Mode::ALL.into(),
            first_mode: first_mode(settings, Mode::ALL).unwrap_or(Mode::Classic),
            has_menus: true,
            offers_quit: settings.is_on(Setting::Quit),
            coaches: true,
            remembers: true,
            ranks_days: false,
            is_unattended: false,
            follows_locale: true,
            idle_ticks: None,
            time_limit_ticks: None,
            stuck_ticks: None,
            stations: None,
            join_ticks: None,
            absence_ticks: None,
            message: String::new(),
            rude: String::new(),
        }
    }

    fn kiosk(settings: &Settings) -> Self {
        let ticks = |setting| {
            settings
                .number(setting)
                .map(seconds)
                .filter(|&ticks| ticks > 0)
        };
        let modes = settings.modes();
        // An operator who lists the modes has put the best first.
        let usual = if settings.is_given(Setting::Modes) {
            modes[0]
        } else {
            Mode::Marathon
        };
        Self {
            panel: Panel::Cabinet,
            modes: modes.into(),
            first_mode: first_mode(settings, modes).unwrap_or(usual),
            has_menus: false,
            offers_quit: false,
            coaches: settings.is_given(Setting::Feedback),
            remembers: false,
            ranks_days: true,
            is_unattended: true,
            follows_locale: false,
            idle_ticks: ticks(Setting::Idle),
            time_limit_ticks: ticks(Setting::TimeLimit),
            stuck_ticks: Some(STUCK_TICKS),
            stations: settings.number(Setting::Sticks),
            join_ticks: Some(JOIN_TICKS),
            absence_ticks: Some(ABSENCE_TICKS),
            message: settings.text(Setting::Message).into(),
            rude: format!("{RUDE} {}", settings.text(Setting::Rude)),
        }
    }

    pub fn takes_for_stuck(&self, down_ticks: u32) -> bool {
        self.stuck_ticks.is_some_and(|stuck| down_ticks >= stuck)
    }

    pub fn refuses(&self, initials: Initials) -> bool {
        self.rude
            .split(' ')
            .any(|word| word.as_bytes() == initials.0)
    }
}
