//! What the level editor does to the list of levels. Its other lines stay.

use super::{Campaign, without_comment};
use crate::Problems;
use crate::toml_file::retype::retype;

/// Starts the line of a level that is gone, whose number players may have stars under.
const DELETED: &str = "# deleted:";

impl Campaign {
    /// `file` with the list that `change` makes of its own. Encoding and line ends stay.
    pub fn edit(file: &[u8], change: impl FnOnce(&str) -> String) -> Result<Vec<u8>, Problems> {
        let list = Self::list_in(file)?;
        Ok(retype(file, &list, &change(&list)))
    }

    /// `list` with `level` moved to `place` in the order of play. A comment after a number moves
    /// with it; all other lines stay where they are, as they divide the places into chapters.
    pub fn reorder(list: &str, available: &[u32], level: u32, place: usize) -> String {
        let mut order = Self::new(list, available).0.order;
        let Some(from) = order.iter().position(|&number| number == level) else {
            return list.to_owned();
        };
        order.remove(from);
        order.insert(place.min(order.len()), level);

        let lines: Vec<&str> = list.lines().collect();
        let line_of = |number: &u32| {
            lines.iter().position(|line| without_comment(line).parse() == Ok(*number))
        };
        let slots: Vec<usize> = order.iter().filter_map(line_of).collect();
        let mut moved = (order.iter())
            .map(|number| line_of(number).map_or(number.to_string(), |at| lines[at].to_owned()));
        let line = |(index, &line): (usize, &&str)| {
            slots.contains(&index).then(|| moved.next()).flatten().unwrap_or(line.to_owned())
        };
        let kept: Vec<String> = lines.iter().enumerate().map(line).collect();
        joined(kept.into_iter().chain(moved))
    }

    /// `list` with a note in place of `level`, so that its number is not given out again.
    pub fn delete(list: &str, level: u32) -> String {
        let mut lines: Vec<String> = list.lines().map(String::from).collect();
        match lines.iter().position(|line| number_in(line) == Some(level)) {
            Some(index) => lines[index] = format!("{DELETED} {level}"),
            None => lines.push(format!("{DELETED} {level}")),
        }
        joined(lines)
    }

    /// The number for a new level: above all that are `available`, listed or deleted.
    pub fn next_number(list: &str, available: &[u32]) -> u32 {
        let used = list.lines().filter_map(number_in).chain(available.iter().copied());
        used.max().unwrap_or(0).saturating_add(1)
    }
}

fn number_in(line: &str) -> Option<u32> {
    without_comment(line.trim().trim_start_matches(DELETED)).parse().ok()
}

fn joined(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}
