//! What the game's own things are called on screen. No identifier is ever shown as a label.

use super::format::{Line, Time};
use super::phrase::Phrase;
use super::words::Words;
use crate::config::{Prize, Seed, Setting, THEMES};
use crate::game::{Feat, Finish, Mode, Param, Setup};
use crate::storage::{End, Entry, Table};
use core::fmt::Display;

/// The time or the score that an entry is ranked by.
pub fn result_of(entry: &Entry) -> Line {
    if entry.table.is_race() {
        Line::of(&Time::exact(entry.ticks))
    } else {
        Line::of(&entry.score)
    }
}

/// Either player's setting goes by the name that it has for a player alone.
fn of_lone_player(setting: Setting) -> Setting {
    setting.of_player().map_or(setting, |(_, twin)| twin)
}

impl Phrase {
    /// A mode's name, and the sentence that describes it.
    fn about_mode(mode: Mode) -> (Self, Self) {
        match mode {
            Mode::Classic => (Self::Classic, Self::AboutClassic),
            Mode::Matrix => (Self::Matrix, Self::AboutMatrix),
            Mode::Table => (Self::Table, Self::AboutTable),
            Mode::Marathon => (Self::Marathon, Self::AboutMarathon),
            Mode::Sprint => (Self::Sprint, Self::AboutSprint),
            Mode::Ultra => (Self::Ultra, Self::AboutUltra),
            Mode::Retro => (Self::Retro, Self::AboutRetro),
            Mode::Dig => (Self::Dig, Self::AboutDig),
            Mode::Practice => (Self::Practice, Self::AboutPractice),
            Mode::Versus => (Self::Versus, Self::AboutVersus),
            Mode::Puzzle => (Self::Puzzle, Self::AboutPuzzle),
        }
    }

    pub fn of_mode(mode: Mode) -> Self {
        Self::about_mode(mode).0
    }

    /// The name of a setting that is on the settings screen, and what it does if that needs saying.
    pub fn of_setting(setting: Setting) -> Option<(Self, Option<Self>)> {
        Some(match of_lone_player(setting) {
            Setting::Das => (Self::Das, Some(Self::AboutDas)),
            Setting::Arr => (Self::Arr, Some(Self::AboutArr)),
            Setting::SoftDrop => (Self::SoftDrop, Some(Self::AboutSoftDrop)),
            Setting::Ghost => (Self::Ghost, Some(Self::AboutGhost)),
            Setting::Effects => (Self::Effects, Some(Self::AboutEffects)),
            Setting::Patterns => (Self::Patterns, Some(Self::AboutPatterns)),
            Setting::Theme => (Self::Theme, Some(Self::AboutTheme)),
            Setting::Language => (Self::Language, Some(Self::AboutLanguage)),
            Setting::Sound => (Self::Sound, Some(Self::AboutSound)),
            Setting::Music => (Self::Music, Some(Self::AboutMusic)),
            Setting::Volume => (Self::Volume, Some(Self::AboutVolume)),
            Setting::MusicVolume => (Self::MusicVolume, Some(Self::AboutMusicVolume)),
            Setting::EffectsVolume => (Self::EffectsVolume, Some(Self::AboutEffectsVolume)),
            Setting::TouchButtons => (Self::TouchButtons, Some(Self::AboutTouchButtons)),
            Setting::Pace => (Self::BotPace, Some(Self::AboutBotPace)),
            Setting::Initials => (Self::AskInitials, Some(Self::AboutAskInitials)),
            Setting::DropGuard => (Self::DropGuard, Some(Self::AboutDropGuard)),
            Setting::Fullscreen => (Self::Fullscreen, Some(Self::AboutFullscreen)),
            Setting::Feedback => (Self::Feedback, Some(Self::AboutFeedback)),
            Setting::DasCut => (Self::DasCut, Some(Self::AboutDasCut)),
            Setting::SoftDropCarry => (Self::SoftDropCarry, Some(Self::AboutSoftDropCarry)),
            Setting::SoftDropFirst => (Self::SoftDropFirst, Some(Self::AboutSoftDropFirst)),
            Setting::Irs => (Self::Irs, Some(Self::AboutIrs)),
            Setting::Ihs => (Self::Ihs, Some(Self::AboutIhs)),
            Setting::KeyFlip => (Self::Flip, None),
            Setting::KeyUndo => (Self::Undo, None),
            Setting::KeyRedo => (Self::Redo, None),
            Setting::KeyHint => (Self::Hint, None),
            Setting::KeyMute => (Self::Mute, None),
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

    pub fn of_theme(name: &str) -> Self {
        const NAMES: [Phrase; THEMES.len()] = [
            Phrase::ThemeDark,
            Phrase::ThemeLight,
            Phrase::ThemeSunset,
            Phrase::ThemeHighContrast,
            Phrase::ThemeColourBlind,
        ];
        NAMES[THEMES.iter().position(|&theme| theme == name).unwrap_or(0)]
    }

    /// The name of a game: its mode's, or "Endless" if its goal of lines has been turned off.
    pub fn of_game(setup: &Setup) -> Self {
        match (setup.rules().finish, setup.goal_lines) {
            (Finish::Lines(_), 0) => Self::Endless,
            _ => Self::of_mode(setup.mode),
        }
    }

    pub fn of_feat(feat: Feat) -> Self {
        match feat {
            Feat::Lines => Self::Lines,
            Feat::Attack => Self::Attack,
            Feat::Spins => Self::Spins,
            Feat::Perfect => Self::Perfects,
            Feat::Combo => Self::InARow,
        }
    }

    pub fn of_clear(lines: u32) -> Option<Self> {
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
    pub fn setting(&self, setting: Setting) -> &str {
        Phrase::of_setting(setting).map_or("", |(name, _)| self.get(name))
    }

    /// The name of a setting, with the term that players use for it in every language.
    pub fn setting_with_term(&self, setting: Setting) -> Line {
        let term = match of_lone_player(setting) {
            Setting::KeyDown => "soft drop",
            Setting::KeyDrop => "hard drop",
            Setting::KeyCw => "CW",
            Setting::KeyCcw => "CCW",
            Setting::KeyFlip => "180",
            Setting::SoftDrop => "SDF",
            Setting::DasCut => "DCD",
            Setting::Feedback => "PPS",
            _ => return Line::of(&self.setting(setting)),
        };
        Line::of(&format_args!("{} ({term})", self.setting(setting)))
    }

    /// A sentence that describes the game with this set-up, and with any limit that a kiosk sets.
    pub fn about(&self, setup: &Setup, limit_ticks: Option<u32>) -> Line {
        let limit = limit_ticks.map(|ticks| Time::in_seconds(ticks.into()));
        match (setup.rules().finish, setup.number(Param::Goal), limit) {
            (Finish::Time(ticks), _, Some(limit)) if limit.ticks < ticks => {
                self.with(Phrase::AboutUltraLimited, &[&limit])
            }
            (_, Some(0), Some(limit)) => self.with(Phrase::AboutEndlessLimited, &[&limit]),
            (_, Some(0), None) => self.line(Phrase::AboutEndless),
            _ => self.numbered(Phrase::about_mode(setup.mode).1, setup.goal_lines),
        }
    }

    /// What a prize takes, in a sentence.
    pub fn prize(&self, prize: Prize) -> Line {
        match prize {
            Prize::Score(_) => self.with(Phrase::PrizeForScore, &[&prize]),
            Prize::Time(_) => self.with(Phrase::PrizeForTime, &[&prize]),
        }
    }

    /// How a game of the history or a kept one went, in a word or two.
    pub fn outcome(&self, game: &Entry) -> Line {
        match (
            game.figure("wins"),
            game.figure("losses"),
            game.figure("round"),
        ) {
            (Some(wins), Some(losses), _) => Line::of(&format_args!("{wins}–{losses}")),
            (.., Some(round)) => self.numbered(Phrase::RoundN, round),
            _ if game.is_bare_position() => self.line(Phrase::Position),
            _ if game.table.is_race() && game.end() != End::Won => {
                self.numbered(Phrase::NLines, game.lines)
            }
            _ => result_of(game),
        }
    }

    /// What sets a table apart from the others of its name, in a player's words. With `all` false,
    /// only what a kiosk's visitor can choose.
    pub fn variant(&self, table: &Table, all: bool) -> Line {
        let setup = table.setup();
        let mut line = Line::EMPTY;
        let mut add = |phrase, value: &dyn Display| {
            line.push_after(", ", &self.with(phrase, &[value]));
        };
        let seed = table.seed.filter(|_| all);
        // A seed may have twenty digits, which leave no room for a goal that is the usual one.
        if table.is_race() && (seed.is_none() || table.variant().next().is_some()) {
            add(Phrase::NLines, &setup.goal_lines);
        }
        for (param, amount) in table.variant() {
            match param {
                Param::Goal if !table.is_race() && setup.goal_lines > 0 => {
                    add(Phrase::NLines, &amount)
                }
                Param::Size if all => add(Phrase::BoardN, &amount),
                Param::Interval if all => {
                    let (seconds, ms) = (setup.interval_ms / 1000, setup.interval_ms % 1000);
                    let exact = Line::of(&format_args!("{seconds}.{ms:03}"));
                    let short = exact.as_str().trim_end_matches('0').trim_end_matches('.');
                    add(Phrase::NSecondsARow, &short);
                }
                _ => {}
            }
        }
        if let Some(bot) = table.bot {
            add(Phrase::BotN, &bot.number());
            if let Some(percent) = bot.unusual_pace() {
                add(Phrase::NPercent, &percent);
            }
        }
        match seed {
            Some(Seed::Number(number)) => add(Phrase::SeedN, &number),
            Some(Seed::Daily) => line.push_after(", ", &self.get(Phrase::Daily)),
            None => {}
        }
        line
    }
}
