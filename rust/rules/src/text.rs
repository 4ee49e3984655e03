//! Text as people type it, and as messages quote it.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

/// The most characters that may form one letter with its marks. The longest emoji has 10, and
/// Godot's text layout never returns from a letter of 256 glyphs.
const LONGEST_LETTER: usize = 16;

/// The line and the column, in characters and from 1, of whatever follows `before`.
pub fn position_after(before: &str) -> (usize, usize) {
    let last_line = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, last_line.chars().count() + 1)
}

/// The ASCII character that someone meant whose input method or word processor gave `typed`.
pub(crate) fn ascii_twin(typed: char) -> char {
    match typed {
        '！'..='～' => char::from_u32(u32::from(typed) - 0xFEE0).unwrap_or(typed),
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '–' | '—' | '−' => '-',
        '\u{200B}' | '\u{FEFF}' => ' ',
        _ if !typed.is_ascii() && typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// Makes text from a file safe to show on one line of a terminal or a label. Characters are
/// replaced one for one, except that a letter with a flood of marks is cut short.
///
/// ```
/// assert_eq!(matchthree_rules::printable("果园\t\x1b[2J"), "果园 \u{FFFD}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        // These reorder the text around them.
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    let text: String = text.chars().map(shown).collect();
    text.graphemes(true).map(bounded).collect()
}

/// The sign at the cut keeps what is left from joining the next letter.
fn bounded(letter: &str) -> Cow<'_, str> {
    if letter.chars().nth(LONGEST_LETTER).is_none() {
        return letter.into();
    }
    letter.chars().take(LONGEST_LETTER / 2).chain([char::REPLACEMENT_CHARACTER]).collect()
}

/// As much of `text` as a message should quote.
pub fn excerpt(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}

/// The one of `known` that `typed` is most likely a slip for.
pub(crate) fn closest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let distance = |word: &str| strsim::damerau_levenshtein(typed, word);
    let is_close =
        |word: &&str| distance(word) <= word.len().div_ceil(3) || word.starts_with(typed);
    known.filter(is_close).min_by_key(|word| distance(word))
}

/// Joins `items` as a sentence does: `a1, b1 and c1`.
pub(crate) fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_letter_is_left_long_and_real_ones_are_whole() {
        for flood in ["\u{301}", "\u{93E}", "\u{200D}👩", "\u{94D}क", "\u{1100}", "\u{600}"] {
            let shown = printable(&format!("e{}", flood.repeat(256)).repeat(3));
            assert!(shown.graphemes(true).all(|it| it.chars().count() <= LONGEST_LETTER));
            assert_eq!(printable(&shown), shown);
        }
        let real = "Vie\u{323}\u{302}t 👩🏽‍❤️‍💋‍👨🏿 स्त्री น้ำ 果园";
        assert_eq!(printable(real), real);
    }
}
