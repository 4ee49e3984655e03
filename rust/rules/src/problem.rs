//! What is wrong with a file, and where.

use std::fmt;
use std::ops::Range;

use crate::Cell;
use crate::text::{position_after, printable};

/// One thing to fix. Its message and help are single lines, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The bytes of [`Problems::text`] at fault. Empty when something is missing.
    pub span: Range<usize>,
    pub message: String,
    /// How to fix it.
    pub help: Option<String>,
    /// The cells of the board that it concerns.
    pub cells: Vec<Cell>,
}

impl Problem {
    /// The line and the column are filled in by [`Problems::new`].
    pub(crate) fn new(span: Range<usize>, message: impl AsRef<str>) -> Self {
        let message = printable(message.as_ref());
        Self { line: 0, column: 0, span, message, help: None, cells: Vec::new() }
    }

    pub(crate) fn with_help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(printable(help.as_ref())), ..self }
    }

    pub(crate) fn with_cells(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

/// All the problems of one file, in the order of its text. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems {
    text: String,
    list: Vec<Problem>,
}

impl Problems {
    /// More than this would bury the first, which usually causes the others.
    const MOST: usize = 200;

    pub(crate) fn new(text: &str, mut list: Vec<Problem>) -> Self {
        list.sort_by_key(|problem| problem.span.start);
        if let Some(next) = list.get(Self::MOST) {
            let more = format!("and {} more from here on", list.len() - Self::MOST);
            let more = Problem::new(next.span.clone(), more);
            list.splice(Self::MOST.., [more]);
        }
        for problem in &mut list {
            let start = text.floor_char_boundary(problem.span.start);
            problem.span = start..text.ceil_char_boundary(problem.span.end).max(start);
            (problem.line, problem.column) = position_after(&text[..start]);
        }
        Self { text: text.to_owned(), list }
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Problem> {
        self.list.iter()
    }

    /// The decoded file that the spans point into. Pass it through [`printable`] to show it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A line for each problem: `file:line:column: cause; help`.
    pub fn report(&self, file_name: &str) -> String {
        let file_name = printable(file_name);
        self.iter().map(|problem| format!("{file_name}:{problem}")).collect::<Vec<_>>().join("\n")
    }
}

impl<'a> IntoIterator for &'a Problems {
    type Item = &'a Problem;
    type IntoIter = std::slice::Iter<'a, Problem>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report("level"))
    }
}

impl std::error::Error for Problems {}
