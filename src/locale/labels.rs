//! What the game's own things are called on screen. No identifier is ever shown as a label.

use super::format::Line;
use super::phrase::{Phrase, Words};
use crate::config::Setting;
use crate::game::{Lock, Mode, Setup, Spin};

impl Phrase {
    pub fn of_mode(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Matrix => Self::Matrix,
            Mode::Table => Self::Table,
            Mode::Marathon => Self::Marathon,
            Mode::Sprint => Self::Sprint,
            Mode::Ultra => Self::Ultra,
            Mode::Retro => Self::Retro,
        }
    }

    /// The name of a setting that is on the settings screen, and what it does if that needs saying.
    pub fn of_setting(setting: Setting) -> Option<(Self, Option<Self>)> {
        Some(match setting {
            Setting::Das => (Self::Das, Some(Self::AboutDas)),
            Setting::Arr => (Self::Arr, Some(Self::AboutArr)),
            Setting::SoftDrop => (Self::SoftDrop, Some(Self::AboutSoftDrop)),
            Setting::Ghost => (Self::Ghost, Some(Self::AboutGhost)),
            Setting::Effects => (Self::Effects, Some(Self::AboutEffects)),
            Setting::Patterns => (Self::Patterns, Some(Self::AboutPatterns)),
            Setting::KeyLeft => (Self::MoveLeft, None),
            Setting::KeyRight => (Self::MoveRight, None),
            Setting::KeyDown => (Self::MoveDown, None),
            Setting::KeyCw => (Self::Turn, None),
            Setting::KeyCcw => (Self::TurnBack, None),
            Setting::KeyDrop => (Self::Drop, None),
            Setting::KeyHold => (Self::Hold, None),
            Setting::KeyPause => (Self::Pause, None),
            Setting::KeyRestart => (Self::RetryRace, None),
            _ => return None,
        })
    }

    fn of_clear(lines: u32) -> Option<Self> {
        match lines {
            0 => None,
            1 => Some(Self::Single),
            2 => Some(Self::Double),
            3 => Some(Self::Triple),
            _ => Some(Self::Quad),
        }
    }
}

impl Words {
    pub fn mode(&self, mode: Mode) -> &str {
        self.get(Phrase::of_mode(mode))
    }

    pub fn setting(&self, setting: Setting) -> &str {
        Phrase::of_setting(setting).map_or("", |(name, _)| self.get(name))
    }

    /// What a game with this set-up is.
    pub fn about(&self, setup: &Setup) -> Line {
        let phrase = match (setup.mode, setup.goal_lines) {
            (Mode::Classic, _) => Phrase::AboutClassic,
            (Mode::Matrix, _) => Phrase::AboutMatrix,
            (Mode::Table, _) => Phrase::AboutTable,
            (Mode::Marathon | Mode::Sprint, 0) => Phrase::AboutEndless,
            (Mode::Marathon, _) => Phrase::AboutMarathon,
            (Mode::Sprint, _) => Phrase::AboutSprint,
            (Mode::Ultra, _) => Phrase::AboutUltra,
            (Mode::Retro, _) => Phrase::AboutRetro,
        };
        self.with(phrase, &[&setup.goal_lines])
    }

    /// The name and points of a special clear.
    pub fn callout(&self, lock: &Lock) -> Line {
        let spin = lock.spin.map(|spin| match spin {
            Spin::Mini => Phrase::MiniSpin,
            Spin::Full => Phrase::Spin,
        });
        let parts = [
            lock.back_to_back.then_some(Phrase::BackToBack),
            spin,
            Phrase::of_clear(lock.lines()),
            lock.perfect.then_some(Phrase::PerfectClear),
            (lock.combo > 0).then_some(Phrase::ComboN),
        ];
        let mut line = Line::default();
        for part in parts.into_iter().flatten() {
            line.push(&format_args!("{} ", self.with(part, &[&lock.combo])));
        }
        line.push(&format_args!("+{}", lock.points));
        line.upper()
    }
}
