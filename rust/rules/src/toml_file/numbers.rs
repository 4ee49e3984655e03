//! Replaces the digits of a whole number, or of a list of them, and not a byte else.

use std::ops::Range;

use toml::de::DeValue;

use super::table::Value;
use crate::encoding;

/// `file`, which reads as `toml`, with `new` in place of its value `old`. `None` unless both are a
/// number, or both are lists of as many.
pub(super) fn replace(file: &[u8], toml: &str, old: &Value, new: &str) -> Option<Vec<u8>> {
    let new: toml::Value = new.parse().ok()?;
    let (old, new) = match (old.get_ref(), &new) {
        (DeValue::Array(old), toml::Value::Array(new)) if old.len() == new.len() => {
            (&old[..], &new[..])
        }
        _ => (std::slice::from_ref(old), std::slice::from_ref(&new)),
    };
    let mut typed = encoding::as_typed(file);
    let places = places(toml, &typed);
    for (old, new) in old.iter().zip(new).rev() {
        let (digits, new) = (old.get_ref().as_integer()?, new.as_integer()?);
        if i64::from_str_radix(digits.as_str(), digits.radix()) != Ok(new) {
            let Range { start, end } = old.span();
            typed.replace_range(*places.get(start)?..*places.get(end)?, &new.to_string());
        }
    }
    Some(encoding::encode_like(file, &typed))
}

/// For each byte offset in `toml`, the offset of the same character in `typed`, which may also
/// have a byte order mark and two characters for a line end.
fn places(toml: &str, typed: &str) -> Vec<usize> {
    let mark = typed.len() - typed.trim_start_matches('\u{FEFF}').len();
    let starts = typed.char_indices().filter(|&(at, character)| {
        at >= mark && !(character == '\n' && typed[..at].ends_with('\r'))
    });
    let pairs = toml.chars().zip(starts);
    let places =
        pairs.flat_map(|(character, (at, _))| std::iter::repeat_n(at, character.len_utf8()));
    places.chain([typed.len()]).collect()
}
