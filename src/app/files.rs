//! Files and links that come from outside, and so are trusted with nothing.

use super::App;
use crate::error::{Error, error};
use crate::locale::Phrase;
use crate::replay::Replay;
use crate::screens::keep::{self, Opener};
use crate::storage::{Backup, names};
use crate::ui::Input;
use alloc::{string::ToString, vec};

impl App {
    /// Says that you can download a file, pick one and copy a link, so that the menus offer these.
    /// They ask with [`AppEvent::Download`](crate::AppEvent::Download) and the events after it.
    pub fn offer_files(&mut self) {
        self.stack.services.has_files = true;
        self.stack.send(Input::Updated);
    }

    /// Opens a replay file: in the viewer or, if it is a puzzle or has no input, as a
    /// [`challenge`](Self::challenge).
    ///
    /// # Errors
    /// As for [`Replay::parse`]. Here and in the next two, the player is told as well.
    pub fn open(&mut self, file: &[u8]) -> Result<(), Error> {
        let read = match Backup::is_one(file) {
            true => Err(error!("this is a backup; choose Restore, under Progress")),
            false => Replay::parse(file),
        };
        match self.telling(read)? {
            replay if replay.can_be_raced() => self.watch(replay),
            replay => self.challenge(replay),
        }
        Ok(())
    }

    /// Shows the game in a link, and offers to race it.
    ///
    /// # Errors
    /// As for [`Replay::from_link`].
    pub fn open_link(&mut self, link: &str) -> Result<(), Error> {
        let replay = self.telling(Replay::from_link(link))?;
        self.show(|services| keep::open(vec![replay], Opener::Outside, services));
        Ok(())
    }

    /// Merges a [`backup`](crate::backup) into what is stored. It may add settings, so call it only
    /// when the player has asked to restore.
    ///
    /// # Errors
    /// It is no backup, is not whole, is from a newer release or is over 16 MiB. Nothing has changed.
    pub fn restore(&mut self, file: &[u8]) -> Result<(), Error> {
        let mut backup = self.telling(Backup::parse(file))?;
        let services = &mut self.stack.services;
        services.restore_settings(&backup.take(names::CONFIG));
        services.storage.restore(backup);
        services.say(Phrase::Restored);
        self.stack.send(Input::Updated);
        Ok(())
    }

    /// Tells the player that the link which they asked for is on the clipboard.
    pub fn link_copied(&mut self) {
        self.stack.services.say(Phrase::LinkCopied);
    }

    fn telling<T>(&mut self, outcome: Result<T, Error>) -> Result<T, Error> {
        outcome.inspect_err(|fault| self.stack.services.notice.say(fault.to_string()))
    }
}
