//! A built-in language. It need not have every phrase.

use super::phrase::Phrase;

pub struct Translation {
    pub code: &'static str,
    pub phrases: &'static [Phrase],
    /// A line for each of them.
    pub text: &'static str,
}

macro_rules! translation {
    ($code:literal: $($id:ident $text:literal,)*) => {
        pub const TRANSLATION: super::translation::Translation = super::translation::Translation {
            code: $code,
            phrases: &[$(super::phrase::Phrase::$id),*],
            text: concat!($($text, "\n"),*),
        };
    };
}
pub(super) use translation;
