//! Letters that are drawn as a plain letter and a mark.

use super::sheet::bits;

pub struct Accent {
    /// The character that stands for the mark after a plain letter, as macOS writes it.
    combining: char,
    /// The mark's three rows, from the one above the capitals. A mark below uses only the last.
    pub rows: [u8; 3],
    pub is_below: bool,
    /// The letters that take the mark, without it and with it.
    plain: &'static str,
    accented: &'static str,
}

const fn above(combining: char, rows: &str, plain: &'static str, accented: &'static str) -> Accent {
    Accent {
        combining,
        rows: [bits(rows, 0), bits(rows, 6), bits(rows, 12)],
        is_below: false,
        plain,
        accented,
    }
}

const fn below(combining: char, row: &str, plain: &'static str, accented: &'static str) -> Accent {
    Accent {
        combining,
        rows: [0, 0, bits(row, 0)],
        is_below: true,
        plain,
        accented,
    }
}

#[rustfmt::skip]
static ACCENTS: [Accent; 13] = [
    above('\u{300}', ".#... ..#.. .....", "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    above('\u{301}', "...#. ..#.. .....", "aceilnorsuyzACEILNORSUYZ", "áćéíĺńóŕśúýźÁĆÉÍĹŃÓŔŚÚÝŹ"),
    above('\u{302}', "..#.. .#.#. .....", "aeiouwyAEIOUWY", "âêîôûŵŷÂÊÎÔÛŴŶ"),
    above('\u{303}', ".##.# #..#. .....", "anoANO", "ãñõÃÑÕ"),
    above('\u{306}', "#...# .###. .....", "agAG", "ăğĂĞ"),
    above('\u{307}', "..... ..#.. .....", "cegzICEGZ", "ċėġżİĊĖĠŻ"),
    above('\u{308}', "..... .#.#. .....", "aeiouyAEIOUY", "äëïöüÿÄËÏÖÜŸ"),
    above('\u{30a}', "..#.. .#.#. ..#..", "auAU", "åůÅŮ"),
    above('\u{30b}', "..#.# .#.#. .....", "ouOU", "őűŐŰ"),
    above('\u{30c}', ".#.#. ..#.. .....", "cdelnrstzCDELNRSTZ", "čďěľňřšťžČĎĚĽŇŘŠŤŽ"),
    below('\u{326}', "..#..", "stST", "șțȘȚ"),
    below('\u{327}', ".##..", "cstCST", "çşţÇŞŢ"),
    below('\u{328}', "...##", "aeAE", "ąęĄĘ"),
];

/// An accented letter's plain letter and mark.
pub fn parts(c: char) -> Option<(char, &'static Accent)> {
    ACCENTS.iter().find_map(|accent| {
        let index = accent.accented.chars().position(|other| other == c)?;
        Some((accent.plain.chars().nth(index)?, accent))
    })
}

/// The one character for a letter and a combining mark.
pub fn composed(letter: char, mark: char) -> Option<char> {
    let accent = ACCENTS.iter().find(|accent| accent.combining == mark)?;
    let index = accent.plain.chars().position(|other| other == letter)?;
    accent.accented.chars().nth(index)
}
