//! All that differs between a desktop and an unattended kiosk is decided here.

use super::rude;
use crate::config::{Offer, Panel, Setting, Settings};
use crate::game::{Mode, seconds};
use crate::storage::Initials;
use alloc::vec::Vec;

const STUCK_TICKS: u32 = seconds(15);
const ABSENCE_TICKS: u32 = seconds(15);
const JOIN_TICKS: u32 = seconds(10);

/// What is on screen while nobody is there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    Title,
    Attract,
    Scoreboard,
}

pub struct Policy {
    /// Whose keys are in force. On a cabinet, letter keys are buttons and type nothing.
    pub panel: Panel,
    /// The modes on offer. There is always at least one.
    pub modes: Vec<Mode>,
    /// The mode that the title opens on, until one has been played.
    pub first_mode: Mode,
    /// Whether marathon is on offer both with a goal and without, and whether it opens without.
    pub has_both_marathons: bool,
    pub is_endless_first: bool,
    pub rest: Rest,
    /// The hour at which today's tables and the daily seed begin afresh.
    pub day_starts_hour: u32,
    /// Whether there is a way to the pause screen, the settings, replays and the exit.
    pub has_menus: bool,
    pub offers_quit: bool,
    /// Whether players may be shown their speed and faults.
    pub coaches: bool,
    /// Whether the next player is the same person, whose saves, choices and initials are kept.
    pub remembers: bool,
    /// Whether there are top tens of the day, beside those of all time.
    pub ranks_days: bool,
    /// Whether it is left to the public: it fills the screen, hides the pointer, and has the
    /// operator's messages, prizes and staff key.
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
    /// Initials to refuse, and to hide.
    pub rude: Vec<Initials>,
}

/// The first of the games that `first-mode` names which is on offer.
fn first_game(settings: &Settings, is_offered: impl Fn(&Offer) -> bool) -> Option<Offer> {
    settings
        .listed(Setting::FirstMode)
        .iter()
        .copied()
        .find(is_offered)
}

impl Policy {
    pub fn new(settings: &Settings) -> Self {
        if settings.is_kiosk() {
            Self::kiosk(settings)
        } else {
            Self::desktop(settings)
        }
    }

    fn desktop(settings: &Settings) -> Self {
        let first = first_game(settings, |_| true);
        Self {
            panel: Panel::Desktop,
            modes: Mode::ALL.into(),
            first_mode: first.map_or(Mode::Classic, Offer::mode),
            has_both_marathons: true,
            is_endless_first: first == Some(Offer::Endless),
            rest: Rest::Title,
            day_starts_hour: 0,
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
            rude: Vec::new(),
        }
    }

    fn kiosk(settings: &Settings) -> Self {
        let ticks = |setting| {
            settings
                .number(setting)
                .map(seconds)
                .filter(|&ticks| ticks > 0)
        };
        let listed = settings.listed(Setting::Modes);
        let marathons = [Offer::Mode(Mode::Marathon), Offer::Endless];
        // An operator who lists the modes has put the best first.
        let usual = if settings.is_given(Setting::Modes) {
            listed[0]
        } else {
            marathons[0]
        };
        let first = first_game(settings, |offer| listed.contains(offer)).unwrap_or(usual);
        let first_marathon = [&first]
            .into_iter()
            .chain(listed)
            .find(|it| marathons.contains(it));
        Self {
            panel: Panel::Cabinet,
            modes: settings.modes(),
            first_mode: first.mode(),
            has_both_marathons: marathons.iter().all(|it| listed.contains(it)),
            is_endless_first: first_marathon == Some(&Offer::Endless),
            rest: match settings.is_on(Setting::Scoreboard) {
                true => Rest::Scoreboard,
                false => Rest::Attract,
            },
            day_starts_hour: settings.number(Setting::DayStarts).unwrap_or(0),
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
            rude: rude::all(settings),
        }
    }

    pub fn takes_for_stuck(&self, down_ticks: u32) -> bool {
        self.stuck_ticks.is_some_and(|stuck| down_ticks >= stuck)
    }

    pub fn refuses(&self, initials: Initials) -> bool {
        self.rude.contains(&initials)
    }
}
