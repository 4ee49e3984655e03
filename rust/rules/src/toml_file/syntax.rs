//! Parses TOML as far as it goes, and words its errors for someone who makes levels.

use std::ops::Range;

use toml::de::DeTable;

use crate::Problem;
use crate::text::excerpt;

/// The table, and the first syntax error of each line.
pub(crate) fn parse(file: &str) -> (DeTable<'_>, Vec<Problem>) {
    let (table, errors) = DeTable::parse_recoverable(file);
    let lines = Lines::new(file);
    let mut problems: Vec<Problem> = errors.iter().map(|error| reword(file, error)).collect();
    problems.sort_by_key(|problem| lines.index(problem.span.start));
    problems.dedup_by_key(|problem| lines.index(problem.span.start));
    (table.into_inner(), problems)
}

fn reword(file: &str, error: &toml::de::Error) -> Problem {
    const UNQUOTED: &str = "string values must be quoted";
    const HELP: [(&str, &str); 9] = [
        ("duplicate key", "remove one of the two"),
        ("key with no value", "a line outside a grid reads `key = value`"),
        (UNQUOTED, "put text in quotes, as in name = \"Orchard\""),
        ("missing value for key", "a line outside a grid reads `key = value`"),
        ("invalid basic string", "close the quotes on the same line"),
        ("invalid literal string", "close the quotes on the same line"),
        ("unexpected leading zero", "write a number with no 0 before it and no comma inside"),
        ("missing escaped value", "write a backslash twice"),
        ("unexpected key or value", "a number holds no comma, and a quote inside text is \\\""),
    ];
    let span = error.span().unwrap_or_default();
    let typed = file.get(span.clone()).unwrap_or_default();
    let is_numeric = typed.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit());
    if is_numeric && error.message().starts_with(UNQUOTED) {
        let problem = Problem::new(span, format!("`{}` is not a number", excerpt(typed)));
        return problem.with_help("write a number in digits alone; only text needs quotes");
    }
    let problem = Problem::new(span, error.message());
    match HELP.iter().find(|(start, _)| error.message().starts_with(start)) {
        Some((_, help)) => problem.with_help(help),
        None => problem,
    }
}

/// Adds to the syntax `errors` those of the `others` that cannot be a mere echo of one: a broken
/// line loses its key, or leaves half a value.
pub(crate) fn merge(
    file: &str,
    mut errors: Vec<Problem>,
    mut others: Vec<Problem>,
) -> Vec<Problem> {
    if !errors.is_empty() {
        let lines = Lines::new(file);
        let broken: Vec<usize> = errors.iter().map(|error| lines.index(error.span.start)).collect();
        let is_intact = |span: &Range<usize>| {
            let next = broken.partition_point(|&line| line < lines.index(span.start));
            !span.is_empty() && broken.get(next).is_none_or(|&line| line > lines.index(span.end))
        };
        others.retain(|problem| is_intact(&problem.span));
    }
    errors.extend(others);
    errors
}

/// Where each line of a file ends.
struct Lines(Vec<usize>);

impl Lines {
    fn new(file: &str) -> Self {
        Self(file.match_indices('\n').map(|(end, _)| end).collect())
    }

    fn index(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset)
    }
}
