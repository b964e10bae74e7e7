//! How wide text is, and where its lines end. All in font pixels.

use super::glyph::{ADVANCE, advance, is_wide};

/// Ends a text that was cut.
pub const ELLIPSIS: char = '…';
/// No line starts with one of these.
const CLOSING: &str = "，。、！？：；）」』》”ー.,!?:;)";

/// The width of `text`, with the gap after its last character.
pub fn text_width(text: &str) -> i32 {
    text.chars().map(advance).sum()
}

/// The width of the widest word, without the gap after it. It is at least 1.
pub fn widest_word(text: &str) -> i32 {
    let widths = text.split(' ').map(|word| text_width(word) - 1);
    widths.max().unwrap_or(0).max(1)
}

/// The longest start of `text` that fits in `width`. The gap after it need not fit.
fn fitting(text: &str, width: i32) -> &str {
    let mut used = -1;
    let end = text.find(|c| {
        used += advance(c);
        used > width
    });
    &text[..end.unwrap_or(text.len())]
}

/// If `text` is wider than `width`, the start of it that leaves room for an [`ELLIPSIS`].
pub fn shortened(text: &str, width: i32) -> Option<&str> {
    (text_width(text) - 1 > width).then(|| fitting(text, width - ADVANCE).trim_end())
}

/// The lines of `text` in this width, broken at spaces or beside wide characters where they can be.
pub fn wrap(text: &str, width: i32) -> Wrap<'_> {
    Wrap { rest: text, width }
}

/// How many lines [`wrap`] gives.
pub fn line_count(text: &str, width: i32) -> i32 {
    wrap(text, width).count() as i32
}

pub struct Wrap<'a> {
    rest: &'a str,
    width: i32,
}

impl Wrap<'_> {
    pub fn has_more(&self) -> bool {
        !self.rest.is_empty()
    }
}

impl<'a> Iterator for Wrap<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest;
        let first = text.chars().next()?;
        let most = fitting(text, self.width).len().max(first.len_utf8());
        let end = (1..=most).rfind(|&at| may_break(text, at)).unwrap_or(most);
        let (line, rest) = text.split_at(end);
        self.rest = rest.trim_start_matches(' ');
        Some(line.trim_end_matches(' '))
    }
}

fn may_break(text: &str, at: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(at) else {
        return false;
    };
    match after.chars().next() {
        None | Some(' ') => true,
        Some(next) if CLOSING.contains(next) => false,
        Some(next) => is_wide(next) || before.ends_with(is_wide),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_between_wide_characters_but_not_before_a_full_stop() {
        assert!(wrap("ab cd efghijk", 29).eq(["ab cd", "efghi", "jk"]));
        assert!(wrap("一二三四五六。七", 26).eq(["一二三", "四五", "六。七"]));
        assert!(wrap("一二DAS", 26).eq(["一二", "DAS"]));
        assert!(wrap("一a", 0).eq(["一", "a"]));
    }
}
