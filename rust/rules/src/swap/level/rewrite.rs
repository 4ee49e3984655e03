//! Changes a level's limit and star scores in its file, and not a byte else.

use std::ops::Range;

use toml::de::DeValue;

use super::{Level, Limit};
use crate::Problems;
use crate::encoding::Encoding;
use crate::swap::Library;
use crate::toml_file::source::Source;
use crate::toml_file::syntax;

impl Level {
    /// The level `file` with another limit and, if given, other star scores. Comments, layout,
    /// line ends and encoding stay. Fails if the file is no level, before or after.
    ///
    /// ```
    /// # use matchthree_rules::swap::{Level, Limit};
    /// let board = "pieces = '''\n. . .\n. . .\n. . .\n'''";
    /// let file = format!("moves  = 9 # tight\n{board}");
    /// let library = Default::default();
    /// let tuned = Level::rewrite(file.as_bytes(), &library, Limit::Moves(12), Some([1, 2, 3])).unwrap();
    /// assert_eq!(tuned, format!("moves  = 12 # tight\nstars = [1, 2, 3]\n{board}").as_bytes());
    /// ```
    pub fn rewrite(
        file: &[u8],
        library: &Library,
        limit: Limit,
        stars: Option<[u64; 3]>,
    ) -> Result<Vec<u8>, Problems> {
        let level = Self::from_bytes(file, library)?;
        let encoding = Encoding::of(file);
        let (mut typed, _) = encoding.read(file);
        let toml = Source::new(&level.text)?.toml;
        let places = places(&toml, &typed);
        let place = |span: Range<usize>| places[span.start]..places[span.end];
        let (table, _) = syntax::parse(&toml);
        let find = |key| table.iter().find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key));

        let mut edits = Vec::new();
        let ((old_key, old_amount), (key, amount)) = (entry(level.limit), entry(limit));
        if let Some((name, value)) = find(old_key) {
            if key != old_key {
                edits.push((place(name.span()), key.to_owned()));
            }
            if amount != old_amount {
                edits.push((place(value.span()), amount.to_string()));
            }
            if let (Some(stars), None) = (stars, level.stars) {
                edits.push(line_after(
                    &typed,
                    place(value.span()).end,
                    &format!("stars = {stars:?}"),
                ));
            }
        }
        if let (Some(new), Some(old), Some(DeValue::Array(items))) =
            (stars, level.stars, find("stars").map(|(_, value)| value.get_ref()))
        {
            let changed = items.iter().zip(new).zip(old).filter(|((_, new), old)| new != old);
            edits.extend(changed.map(|((item, new), _)| (place(item.span()), new.to_string())));
        }

        edits.sort_by_key(|(span, _)| span.start);
        edits.into_iter().rev().for_each(|(span, text)| typed.replace_range(span, &text));
        let file = encoding.write(&typed);
        Self::from_bytes(&file, library).map(|_| file)
    }
}

fn entry(limit: Limit) -> (&'static str, u32) {
    match limit {
        Limit::Moves(moves) => ("moves", moves),
        Limit::Seconds(seconds) => ("seconds", seconds),
    }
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

/// The edit that adds `line` below the one that holds the offset `at`, with the file's line end.
fn line_after(typed: &str, at: usize, line: &str) -> (Range<usize>, String) {
    let end = typed[at..].find(['\r', '\n']).map_or(typed.len(), |length| at + length);
    let line_end = ["\r\n", "\r"].into_iter().find(|&end| typed.contains(end)).unwrap_or("\n");
    (end..end, format!("{line_end}{line}"))
}
