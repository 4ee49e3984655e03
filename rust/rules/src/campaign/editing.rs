//! What the level editor does to the list of levels. Its other lines stay.

use std::collections::BTreeMap;

use super::{Campaign, heading, without_comment};
use crate::text::ascii_twin;
use crate::toml_file::retype::retype;
use crate::{Problems, printable};

/// Starts the line of a level that is gone, whose number players may have stars under.
const DELETED: &str = "# deleted:";

impl Campaign {
    /// `file` with the list that `change` makes of its own. Encoding and line ends stay.
    pub fn edit(file: &[u8], change: impl FnOnce(&str) -> String) -> Result<Vec<u8>, Problems> {
        let list = Self::list_in(file)?;
        Ok(retype(file, &list, &change(&list)))
    }

    /// `list` with `level` moved to `place` in the order of play. A comment after a number moves
    /// with it. It joins the chapter of the level that was there, and no other level changes its
    /// chapter. In a list without headings, all other lines stay where they are.
    pub fn reorder(list: &str, available: &[u32], level: u32, place: usize) -> String {
        let campaign = Self::new(list, available).0;
        let Some(from) = campaign.place(level) else { return list.to_owned() };
        if !campaign.headings.is_empty() {
            let (mut lines, at) = campaign.lines(list);
            let line = lines.remove(at[from]);
            lines.insert(at[place.min(at.len() - 1)], line);
            return joined(lines);
        }
        let mut order = campaign.order;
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

    /// `list` with a chapter of this `title` starting at `level`, or with none, no chapter. The
    /// other chapters stay as they are.
    pub fn head(list: &str, available: &[u32], level: u32, title: Option<&str>) -> String {
        let campaign = Self::new(list, available).0;
        let Some(place) = campaign.place(level) else { return list.to_owned() };
        let (mut lines, at) = campaign.lines(list);
        if campaign.headings.is_empty() {
            for chapter in campaign.chapters().iter().rev() {
                lines.insert(at[chapter.places.start], "[]".into());
            }
            return Self::head(&joined(lines), available, level, title);
        }
        let since = place.checked_sub(1).map_or(0, |before| at[before]);
        let old = (since..at[place]).rfind(|&index| heading(&lines[index]).is_some());
        let plain = |it: char| {
            if ascii_twin(it) == ']' {
                ')'
            } else if ascii_twin(it) == '[' {
                '('
            } else {
                it
            }
        };
        let new = title.map(|title| printable(title).trim().chars().map(plain).collect::<String>());
        match (old, new) {
            (Some(old), Some(new)) => lines[old] = format!("[{new}]"),
            (None, Some(new)) => lines.insert(at[place], format!("[{new}]")),
            (_, None) if place == 0 => {}
            (_, None) => {
                let above = lines.splice(since..at[place], []).collect::<Vec<_>>();
                lines.splice(since..since, above.into_iter().filter(|it| heading(it).is_none()));
                // With no heading at all, there would be a chapter at every tenth level.
                if !lines.iter().any(|line| heading(line).is_some()) {
                    lines.insert(at[0], "[]".into());
                }
            }
        }
        joined(lines)
    }

    /// The lines of `list` and one for each level that it leaves out; and for each place, its line.
    fn lines(&self, list: &str) -> (Vec<String>, Vec<usize>) {
        let mut lines: Vec<String> = list.lines().map(String::from).collect();
        let numbered = lines.iter().enumerate().rev();
        let listed: BTreeMap<u32, usize> = numbered
            .filter_map(|(at, line)| Some((without_comment(line).parse().ok()?, at)))
            .collect();
        let line_of = |level: &u32| {
            listed.get(level).copied().unwrap_or_else(|| {
                lines.push(level.to_string());
                lines.len() - 1
            })
        };
        let at = self.order.iter().map(line_of).collect();
        (lines, at)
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
