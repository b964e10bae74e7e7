//! What every stored file shares: a first line that names its format and version, and a largest size.

use crate::error::{Error, error};
use crate::text;
use alloc::{format, string::String, vec::Vec};

/// The lines of a file that cannot be read, with their numbers.
pub type Unread<'a> = Vec<(usize, &'a str)>;

pub struct Format {
    pub name: &'static str,
    /// The newest; every older one is read too.
    pub version: u64,
    pub max_bytes: usize,
}

impl Format {
    /// The first line of a file of the newest version.
    pub fn heading(&self) -> String {
        format!("tetraframe {} {}\n", self.name, self.version)
    }

    /// The version that a file's first line gives, if the file is of this format.
    pub fn version_of(&self, file: &str) -> Option<u64> {
        let (_, first_line) = text::statements(file).next()?;
        text::number(text::version(first_line, self.name)?)
    }

    pub fn check_version(&self, file: &str) -> Result<(), Error> {
        if self.version_of(file) > Some(self.version) {
            return Err(error!(
                "left untouched: it is from a newer version of the game"
            ));
        }
        Ok(())
    }

    /// The text of a stored file, unless it must be left as it is.
    pub fn decode(&self, found: &[u8]) -> Result<String, Error> {
        text::check_size(found, self.max_bytes)
            .map_err(|fault| error!("left untouched: {fault}"))?;
        let file = String::from_utf8_lossy(found).into_owned();
        self.check_version(&file)?;
        Ok(file)
    }

    /// What `read` makes of each line but the heading, and the lines that it cannot read.
    pub fn records<'a, T>(
        &self,
        file: &'a str,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> (Vec<T>, Unread<'a>) {
        let (mut records, mut unread) = (Vec::new(), Vec::new());
        let is_heading = |line| text::version(line, self.name).is_some();
        for (number, line) in text::statements(file).filter(|(_, line)| !is_heading(line)) {
            match read(line) {
                Some(record) => records.push(record),
                None => unread.push((number, line)),
            }
        }
        (records, unread)
    }
}
