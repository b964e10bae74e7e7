//! Letters that are a plain letter and a mark, and their capitals.

use super::sheet::bits;

pub struct Accent {
    /// The character that stands for it after a plain letter, as macOS writes it.
    combining: char,
    /// From the row above the capitals. A mark below has only the last, for the row of the tails.
    pub rows: [u8; 3],
    pub is_below: bool,
    /// Each small letter that has it, after its plain letter.
    pairs: &'static str,
}

const fn above(combining: char, rows: &str, pairs: &'static str) -> Accent {
    Accent {
        combining,
        rows: [bits(rows, 0), bits(rows, 6), bits(rows, 12)],
        is_below: false,
        pairs,
    }
}

const fn below(combining: char, row: &str, pairs: &'static str) -> Accent {
    Accent {
        combining,
        rows: [0, 0, bits(row, 0)],
        is_below: true,
        pairs,
    }
}

static ACCENTS: [Accent; 13] = [
    above('\u{300}', ".#... ..#.. .....", "aàeèiìoòuù"),
    above('\u{301}', "...#. ..#.. .....", "aácćeéiílĺnńoórŕsśuúyýzź"),
    above('\u{302}', "..#.. .#.#. .....", "aâeêiîoôuûwŵyŷ"),
    above('\u{303}', ".##.# #..#. .....", "aãnñoõ"),
    above('\u{306}', "#...# .###. .....", "aăgğ"),
    above('\u{307}', "..... ..#.. .....", "cċeėgġzżIİ"),
    above('\u{308}', "..... .#.#. .....", "aäeëiïoöuüyÿ"),
    above('\u{30a}', "..#.. .#.#. ..#..", "aåuů"),
    above('\u{30b}', "..#.# .#.#. .....", "oőuű"),
    above('\u{30c}', ".#.#. ..#.. .....", "cčdďeělľnňrřsštťzž"),
    below('\u{326}', "..#..", "sștț"),
    below('\u{327}', ".##..", "cçsştţ"),
    below('\u{328}', "...##", "aąeę"),
];

impl Accent {
    /// The first pair of a plain and an accented letter, small or capital, that passes `test`.
    fn find(&self, test: &dyn Fn(char, char) -> bool) -> Option<(char, char)> {
        let mut letters = self.pairs.chars();
        while let (Some(plain), Some(accented)) = (letters.next(), letters.next()) {
            for pair in [(plain, accented), (capital(plain), capital(accented))] {
                if test(pair.0, pair.1) {
                    return Some(pair);
                }
            }
        }
        None
    }
}

/// An accented letter's plain letter and mark.
pub fn parts(c: char) -> Option<(char, &'static Accent)> {
    ACCENTS.iter().find_map(|accent| {
        let (plain, _) = accent.find(&|_, accented| accented == c)?;
        Some((plain, accent))
    })
}

/// The one character for a letter and a combining mark.
pub fn composed(letter: char, mark: char) -> Option<char> {
    let accent = ACCENTS.iter().find(|accent| accent.combining == mark)?;
    Some(accent.find(&|plain, _| plain == letter)?.1)
}

/// For Latin and Cyrillic letters. Unicode's own tables would outweigh the font.
pub fn capital(c: char) -> char {
    let code = u32::from(c);
    let capital = match c {
        'ı' => return 'I',
        'ÿ' => return 'Ÿ',
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' | 'а'..='я' => code - 0x20,
        'ѐ'..='џ' => code - 0x50,
        // Here each capital comes just before its small letter.
        'Ā'..='ķ' | 'Ŋ'..='ŷ' | 'Ș'..='ț' | 'Ґ'..='ҿ' => code & !1,
        'Ĺ'..='ň' | 'Ź'..='ž' => (code - 1) | 1,
        _ => code,
    };
    char::from_u32(capital).unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capital_is_the_one_that_unicode_gives() {
        for c in ('\0'..='ž').chain('Ș'..='ț').chain('Ѐ'..='џ') {
            // A sign, and letters whose capitals are two.
            if !"µßŉ".contains(c) {
                assert!(c.to_uppercase().eq([capital(c)]), "{c}");
            }
        }
    }
}
