//! A replay packed into text for an address: `game1.`, its words coded and in base 64, a full stop and a
//! checksum. People keep links, so nothing here or in the coder may change under this version.

use super::coder::Coder;
use super::record::Replay;
use crate::error::{Error, error};
use crate::text::{self, hash};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

const PREFIX: &str = "game";
const VERSION: &str = "1";
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: u32 = 6;
/// About an hour of fast play.
const MAX_UNPACKED_KIB: usize = 512;
const MAX_UNPACKED_BYTES: usize = MAX_UNPACKED_KIB << 10;

/// A word's symbol is its place here. Three more symbols follow.
#[rustfmt::skip]
const WORDS: [&str; 46] = [
    "+left", "+right", "+down", "+cw", "+ccw", "+flip", "+drop", "+hold",
    "-left", "-right", "-down", "-cw", "-ccw", "-flip", "-drop", "-hold",
    "left", "right", "down", "cw", "ccw", "flip", "drop", "hold", "++left", "++right",
    "\n", "tetraframe", "replay", "mode", "marathon", "sprint", "ultra", "dig", "size", "10x20",
    "interval", "level", "goal", "das", "arr", "soft-drop", "seed", "pieces", "row", "play",
];
const NUMBER: u8 = WORDS.len() as u8;
const OTHER_WORD: u8 = NUMBER + 1;
const END: u8 = NUMBER + 2;
const SYMBOL_BITS: u32 = 6;
/// The words of one kind of input, such as the presses, are this many in a row.
const BUTTONS: u8 = 8;

// What a value is, for the coder's contexts.
const SYMBOL: u8 = 0;
const SYMBOL_AFTER_NUMBER: u8 = 1;
const A_NUMBER: u8 = 2;
const A_LETTER: u8 = 3;

impl Replay {
    /// The whole replay as text to put after the `#` of the site's address. A sprint takes about a
    /// thousand characters.
    ///
    /// ```
    /// # use tetraframe::Replay;
    /// let replay = Replay::parse(b"tetraframe replay 1\nmode sprint\nplay left 30 drop")?;
    /// assert_eq!(Replay::from_link(&replay.link()?)?, replay);
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    ///
    /// # Errors
    /// As a file, it would be over 512 KiB.
    pub fn link(&self) -> Result<String, Error> {
        let (text, mut words, mut is_input) = (self.short_text(), Vec::new(), false);
        for line in text.lines() {
            // Input is broken into lines only for a reader's sake.
            if !is_input || line == "player 2" {
                words.push("\n");
            }
            is_input = line == "play" || (is_input && line != "player 2");
            words.extend(line.split_whitespace());
        }
        let mut coder = Coder::packer();
        code_words(&mut coder, &words)?;
        let digits = to_digits(&coder.into_bytes());
        Ok(format!("{PREFIX}{VERSION}.{digits}.{}", checksum(&digits)))
    }

    /// Reads a [`link`](Self::link), with or without an address before it.
    ///
    /// # Errors
    /// It is not whole, is from a newer release, or holds more than 512 KiB or a faulty replay.
    pub fn from_link(link: &str) -> Result<Self, Error> {
        let fragment = link.rsplit_once('#').map_or(link, |(_, after)| after);
        let mut parts = fragment.trim().split('.');
        match parts.next().and_then(|first| first.strip_prefix(PREFIX)) {
            Some(VERSION) => {}
            Some(other) if text::number(other).is_some() => {
                return Err(error!("the link is from a newer version of the game"));
            }
            _ => return Err(error!("this is not a link to a game")),
        }
        let digits = parts.next().unwrap_or("");
        if !parts
            .next()
            .is_some_and(|it| it.starts_with(&checksum(digits)))
        {
            return Err(not_whole());
        }
        let mut coder = Coder::unpacker(from_digits(digits).ok_or_else(not_whole)?);
        Self::parse(&code_words(&mut coder, &[])?)
    }
}

fn not_whole() -> Error {
    error!("the link is cut short or changed; copy all of it")
}

/// Packs `given`, or unpacks. Either way it returns the text, and so both stop at the same size.
fn code_words(coder: &mut Coder, given: &[&str]) -> Result<Vec<u8>, Error> {
    let (mut text, mut given) = (Vec::new(), given.iter().copied());
    let (mut context, mut last_word) = (SYMBOL, END);
    while text.len() <= MAX_UNPACKED_BYTES {
        let word = given.next().unwrap_or("");
        let number = text::number(word).filter(|it| it.to_string() == word);
        let symbol = match WORDS.iter().position(|&known| known == word) {
            Some(place) => place as u8,
            None if word.is_empty() => END,
            None => number.map_or(OTHER_WORD, |_| NUMBER),
        };
        let symbol = coder.symbol((context, last_word), SYMBOL_BITS, symbol);
        match symbol.ok_or_else(not_whole)? {
            NUMBER => {
                let number = coder.number((A_NUMBER, last_word / BUTTONS), number.unwrap_or(0));
                text.extend(number.ok_or_else(not_whole)?.to_string().bytes());
                context = SYMBOL_AFTER_NUMBER;
            }
            OTHER_WORD => {
                code_letters(coder, word, &mut text).ok_or_else(not_whole)?;
                (context, last_word) = (SYMBOL, OTHER_WORD);
            }
            END.. => return Ok(text),
            known => {
                text.extend(WORDS[usize::from(known)].bytes());
                // The words of the header come once each, so they are best guessed at together.
                (context, last_word) = (SYMBOL, known.min(3 * BUTTONS));
            }
        }
        text.push(b' ');
    }
    Err(error!(
        "the game is over {MAX_UNPACKED_KIB} KiB, which is too long for a link"
    ))
}

/// A word that has no symbol is spelled out, and ends with a space.
fn code_letters(coder: &mut Coder, word: &str, text: &mut Vec<u8>) -> Option<()> {
    let mut given = word.bytes();
    while text.len() <= MAX_UNPACKED_BYTES {
        match coder.symbol((A_LETTER, 0), u8::BITS, given.next().unwrap_or(b' '))? {
            b' ' => break,
            byte => text.push(byte),
        }
    }
    Some(())
}

fn checksum(digits: &str) -> String {
    format!("{:04x}", hash(digits.as_bytes()) >> 48)
}

fn to_digits(bytes: &[u8]) -> String {
    let digits = regroup(bytes, u8::BITS, DIGIT_BITS).into_iter();
    digits
        .map(|it| char::from(DIGITS[usize::from(it)]))
        .collect()
}

fn from_digits(text: &str) -> Option<Vec<u8>> {
    let value = |digit| Some(DIGITS.iter().position(|&it| it == digit)? as u8);
    let values: Vec<_> = text.bytes().map(value).collect::<Option<_>>()?;
    Some(regroup(&values, DIGIT_BITS, u8::BITS))
}

/// The same bits in groups of another size. The last group is filled up with zeros.
fn regroup(groups: &[u8], from_bits: u32, to_bits: u32) -> Vec<u8> {
    let (mut regrouped, mut waiting, mut bits) = (Vec::new(), 0u32, 0);
    for &group in groups {
        (waiting, bits) = (waiting << from_bits | u32::from(group), bits + from_bits);
        while bits >= to_bits {
            bits -= to_bits;
            regrouped.push((waiting >> bits) as u8);
            waiting &= (1 << bits) - 1;
        }
    }
    regrouped.extend((bits > 0).then(|| (waiting << (to_bits - bits)) as u8));
    regrouped
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link_of(bytes: &[u8]) -> String {
        let digits = to_digits(bytes);
        format!("game1.{digits}.{}", checksum(&digits))
    }

    #[test]
    fn a_small_link_that_unpacks_without_end_is_refused_at_the_limit() {
        let mut coder = Coder::packer();
        let mut last_word = END;
        for _ in 0..MAX_UNPACKED_BYTES {
            last_word = coder.symbol((SYMBOL, last_word), SYMBOL_BITS, 0).unwrap();
        }
        let link = link_of(&coder.into_bytes());
        assert!(link.len() < 4000, "{}", link.len());
        let refusal = Replay::from_link(&link).unwrap_err().to_string();
        assert!(refusal.contains("512 KiB"), "{refusal}");
    }

    #[test]
    fn any_bytes_under_a_true_checksum_are_refused_or_play() {
        let text =
            b"tetraframe replay 3\nmode puzzle\nname A b\ntask lines 1\npieces IO\nplay cw 9 drop";
        let link = Replay::parse(text).unwrap().link().unwrap();
        let sound = from_digits(link.split('.').nth(1).unwrap()).unwrap();
        let (mut rng, mut played) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..5000 {
            let mut bytes = sound[..rng.usize(..=sound.len())].to_vec();
            bytes.extend((0..rng.usize(..40)).map(|_| rng.u8(..)));
            if let Ok(replay) = Replay::from_link(&link_of(&bytes)) {
                assert_eq!(replay.play().size(), (10, 20));
                played += 1;
            }
        }
        assert!(played > 50, "{played}");
    }
}
