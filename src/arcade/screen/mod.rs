//! The state of each screen, and what keys and time do to it.

mod attract;
mod demo;
mod initials;
mod play;
mod results;
mod score_list;
mod settings_menu;
mod title;
mod viewer;

pub use attract::{Attract, Slide};
pub use demo::Demo;
pub use initials::InitialsEntry;
pub use play::{PAUSE_MENU, Phase, Play};
pub use results::{Outcome, Results};
pub use score_list::ScoreList;
pub use settings_menu::SettingsMenu;
pub use title::{Item, Title};
pub use viewer::Viewer;

use super::Shared;
use super::controls::{Nav, Press};
use crate::mode::Mode;
use crate::replay::Replay;
use alloc::boxed::Box;

pub enum Screen {
    Title,
    Play(Box<Play>),
    Results(Box<Results>),
    Scores(ScoreList),
    Settings(SettingsMenu),
    Help,
    Viewer(Box<Viewer>),
    Demo(Box<Demo>),
    Attract(Attract),
}

/// Where a screen asks to go next.
pub enum Go {
    Title,
    /// From a replay to where it was opened.
    Back,
    Play(Mode),
    Continue,
    Results(Outcome),
    Scores(Mode),
    Settings,
    Help,
    Watch(Box<Replay>),
    Demo(Mode),
    Attract,
    Quit,
}

impl Screen {
    pub(super) fn key(&mut self, press: Press, shared: &mut Shared) -> Option<Go> {
        match self {
            Self::Title => {
                shared
                    .title
                    .key(press.nav?, &shared.settings, shared.shelf.saved.is_some())
            }
            Self::Play(play) => play.key(press, shared),
            Self::Results(results) => results.key(press, shared),
            Self::Scores(list) => list.key(press.nav?, shared),
            Self::Settings(menu) => menu.key(press, shared),
            Self::Viewer(viewer) => viewer.key(press),
            Self::Help | Self::Demo(_) => {
                matches!(press.nav?, Nav::Confirm | Nav::Back).then_some(Go::Title)
            }
            Self::Attract(_) => Some(Go::Title),
        }
    }

    pub(super) fn tick(&mut self, shared: &mut Shared) -> Option<Go> {
        match self {
            Self::Play(play) => return play.tick(shared),
            Self::Demo(demo) => return demo.tick().then(|| Go::Demo(demo.live.game().mode())),
            Self::Results(results) => results.tick(),
            Self::Viewer(viewer) => viewer.tick(),
            Self::Attract(attract) => attract.tick(shared),
            Self::Title | Self::Scores(_) | Self::Settings(_) | Self::Help => {}
        }
        None
    }

    /// Whether a person's game is counting down or running.
    pub(super) fn is_in_play(&self) -> bool {
        matches!(self, Self::Play(play) if !play.is_paused())
    }

    /// Whether a held arrow acts again and again.
    pub(super) fn takes_repeats(&self) -> bool {
        !self.is_in_play() && !matches!(self, Self::Settings(menu) if menu.captured.is_some())
    }
}
