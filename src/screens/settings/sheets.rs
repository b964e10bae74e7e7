//! The short lists that the settings are sorted into.

use crate::config::{Kind, Setting};
use crate::game::Setup;
use crate::input::Hand;
use crate::locale::{Line, Phrase};
use crate::ui::Services;
use Topic::{Is, More, TryHandling};
use alloc::vec::Vec;

/// What a row stands for.
#[derive(Clone, Copy)]
pub enum Topic {
    Is(Setting),
    /// The row whose left and right steer a piece.
    TryHandling,
    More(&'static Sheet),
}

pub struct Sheet {
    name: Phrase,
    /// The number of the player whose sheet it is, for the blank in its name.
    player: u32,
    pub note: Phrase,
    topics: &'static [Topic],
}

const fn sheet(name: Phrase, note: Phrase, topics: &'static [Topic]) -> Sheet {
    Sheet {
        name,
        player: 0,
        note,
        topics,
    }
}

const fn of_player(player: u32, note: Phrase, topics: &'static [Topic]) -> Sheet {
    Sheet {
        player,
        ..sheet(Phrase::PlayerN, note, topics)
    }
}

#[rustfmt::skip]
mod all {
    use super::*;
    use Setting::*;

    pub const FIRST: Sheet = sheet(Phrase::Settings, Phrase::AboutSettings, &[
        More(&KEYS), More(&HANDLING), More(&SOUND), More(&LOOK), Is(Language), Is(Initials), Is(Pace), Is(TouchButtons),
    ]);
    pub const FIRST_FOR_FINGERS: Sheet = sheet(Phrase::Settings, Phrase::AboutSettings, &[
        Is(TouchButtons), More(&SOUND), More(&LOOK), Is(Language), Is(Initials), Is(Pace), More(&HANDLING), More(&KEYS),
    ]);
    const KEYS: Sheet = sheet(Phrase::KeysPage, Phrase::AboutKeys, &[
        Is(KeyLeft), Is(KeyRight), Is(KeyDown), Is(KeyDrop), Is(KeyCw), Is(KeyCcw), Is(KeyFlip), Is(KeyHold),
        More(&MORE_KEYS), More(&TWO_PLAYERS),
    ]);
    const MORE_KEYS: Sheet = sheet(Phrase::MoreKeys, Phrase::AboutMoreKeys, &[
        Is(KeyPause), Is(KeyRestart), Is(KeyUndo), Is(KeyRedo), Is(KeyHint), Is(KeyMute),
    ]);
    pub const TWO_PLAYERS: Sheet = sheet(Phrase::TwoPlayers, Phrase::AboutTwoPlayers, &[
        More(&FIRST_KEYS), More(&SECOND_KEYS),
    ]);
    const FIRST_KEYS: Sheet = of_player(1, Phrase::AboutPlayerKeys, &[
        Is(P1Left), Is(P1Right), Is(P1Down), Is(P1Drop), Is(P1Cw), Is(P1Ccw), Is(P1Flip), Is(P1Hold),
    ]);
    const SECOND_KEYS: Sheet = of_player(2, Phrase::AboutPlayerKeys, &[
        Is(P2Left), Is(P2Right), Is(P2Down), Is(P2Drop), Is(P2Cw), Is(P2Ccw), Is(P2Flip), Is(P2Hold),
    ]);
    const HANDLING: Sheet = sheet(Phrase::Handling, Phrase::AboutHandling, &[
        Is(Das), Is(Arr), Is(SoftDrop), TryHandling, More(&FINE_HANDLING), More(&SECOND_HANDLING),
    ]);
    const FINE_HANDLING: Sheet = sheet(Phrase::MoreKeys, Phrase::AboutFineHandling, &[
        Is(DasCut), Is(SoftDropCarry), Is(SoftDropFirst), Is(Irs), Is(Ihs), Is(DropGuard),
    ]);
    const SECOND_HANDLING: Sheet = of_player(2, Phrase::AboutSecondHandling, &[
        Is(P2Das), Is(P2Arr), Is(P2SoftDrop), Is(P2DasCut), Is(P2SoftDropCarry), Is(P2SoftDropFirst), Is(P2Irs), Is(P2Ihs),
    ]);
    const SOUND: Sheet = sheet(Phrase::Sound, Phrase::AboutSound, &[
        Is(Sound), Is(Volume), Is(Music), Is(MusicVolume), Is(EffectsVolume),
    ]);
    const LOOK: Sheet = sheet(Phrase::Look, Phrase::AboutLook, &[
        Is(Theme), Is(Ghost), Is(Effects), Is(Patterns), Is(Feedback), Is(Fullscreen),
    ]);
}

pub use all::TWO_PLAYERS;

impl Sheet {
    /// The sheet that the settings open on, which leads with what suits the hand in use.
    pub fn first(services: &Services) -> &'static Self {
        match services.hand() {
            Hand::Finger => &all::FIRST_FOR_FINGERS,
            _ => &all::FIRST,
        }
    }

    pub fn name(&self, services: &Services) -> Line {
        let name = match self.name {
            Phrase::KeysPage if names_pad(services) => Phrase::PadButtons,
            name => name,
        };
        services.words().numbered(name, self.player)
    }

    /// Those of its topics that are of use: with these devices, and in any game that is `paused`.
    pub fn offered(&self, paused: Option<&Setup>, services: &Services) -> Vec<Topic> {
        let is_offered = |topic: &Topic| match *topic {
            Is(setting) => {
                is_of_use(setting, services) && paused.is_none_or(|it| works_in(setting, it))
            }
            TryHandling => paused.is_none_or(|it| works_in(Setting::Das, it)),
            More(sheet) => !sheet.offered(paused, services).is_empty(),
        };
        self.topics.iter().copied().filter(is_offered).collect()
    }
}

/// Whether the rows of keys show a pad's buttons in place of a keyboard's.
pub fn names_pad(services: &Services) -> bool {
    services.hand() == Hand::Pad || !services.has_keyboard()
}

fn is_of_use(setting: Setting, services: &Services) -> bool {
    match setting.spec().kind {
        Kind::Keys(..) if setting.of_player().is_some() => !names_pad(services),
        Kind::Keys(..) => services.has_keyboard() || services.devices.has_pad(),
        Kind::SecondGame(_) => services.seats_two(),
        _ => true,
    }
}

fn works_in(setting: Setting, setup: &Setup) -> bool {
    let rules = setup.rules();
    if setting.of_player().is_some() {
        return rules.has_rival;
    }
    match (setting, &setting.spec().kind, setting.param()) {
        (_, _, Some(param)) => setup.get(param).is_some(),
        (_, Kind::Keys(_, control), _) => {
            control.action.is_some_and(|action| action.works_in(rules))
        }
        (Setting::Pace, ..) => rules.has_rival,
        (Setting::Ghost, ..) => rules.ghost,
        (Setting::Feedback, ..) => rules.judges_finesse,
        (Setting::DropGuard, ..) => rules.drop_points.is_some(),
        _ => true,
    }
}
