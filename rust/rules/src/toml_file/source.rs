//! A file's text, made fit for a TOML parser.

use std::ops::Range;

use super::{MAX_DEPTH, MAX_MARKS};
use crate::text::ascii_twin;
use crate::{Problem, Problems};

/// The text as typed, and a copy in which the full-width characters and curly quotes outside
/// strings and comments are ASCII. The two match character for character.
pub(crate) struct Source<'a> {
    typed: &'a str,
    pub(crate) toml: String,
}

impl<'a> Source<'a> {
    pub(crate) fn new(typed: &'a str) -> Result<Self, Problems> {
        let mut source = Self { typed, toml: String::with_capacity(typed.len()) };
        let mut rest = typed;
        let (mut depth, mut dots, mut marks) = (0_usize, 0, 0);
        while let Some(first) = rest.chars().next() {
            let (at, twin) = (typed.len() - rest.len(), ascii_twin(first));
            match twin {
                '[' | '{' => depth += 1,
                ']' | '}' => depth = depth.saturating_sub(1),
                '.' => dots += 1,
                '\n' | '=' | ',' => dots = 0,
                _ => {}
            }
            // Each dot of a key such as `a.b.c` opens a table too.
            if depth.max(dots) > MAX_DEPTH {
                return Err(Problems::new(typed, vec![too_deep(at..at + 1)]));
            }
            rest = match twin {
                '"' | '\'' => source.copy_string(rest, twin).ok_or_else(|| {
                    let problem = Problem::new(at..at + 1, "this quote is never closed")
                        .with_help("a grid goes between two lines of ''', and text between two \"");
                    Problems::new(typed, vec![problem])
                })?,
                '`' if rest.starts_with("```") => {
                    let problem =
                        Problem::new(at..at + 3, "this line is a Markdown fence, not TOML")
                            .with_help(
                                "remove the lines that begin with ```, at the top and the bottom",
                            );
                    return Err(Problems::new(typed, vec![problem]));
                }
                '#' => {
                    let (comment, rest) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
                    source.toml.push('#');
                    source.toml.push_str(&comment[first.len_utf8()..]);
                    rest
                }
                _ => {
                    source.toml.push(twin);
                    &rest[first.len_utf8()..]
                }
            };
            let is_mark = |&c: &char| c == '\\' || (c.is_control() && !matches!(c, '\t' | '\n'));
            marks += 1 + typed[at..typed.len() - rest.len()].chars().filter(is_mark).count();
            if marks > MAX_MARKS {
                let message = format!("there are more than {MAX_MARKS} characters of TOML syntax");
                return Err(Problems::new(typed, vec![Problem::new(at..at + 1, message)]));
            }
        }
        Ok(source)
    }

    /// Copies the string that `text` starts with, and returns what follows it. `None` if it is
    /// left open over several lines, where the parser would find fault with each of them.
    fn copy_string(&mut self, text: &'a str, quote: char) -> Option<&'a str> {
        // In a string that opens with a straight quote, a curly one is just text.
        let is_straight = text.starts_with(quote);
        let is_quote = |c: char| c == quote || (!is_straight && ascii_twin(c) == quote);
        let quotes =
            |text: &str, most| text.chars().take(most).take_while(|&c| is_quote(c)).count();
        let width = if quotes(text, 3) == 3 { 3 } else { 1 };

        let mut chars = text.chars();
        self.toml.extend(chars.by_ref().take(width).map(|_| quote));
        if width == 1 && chars.as_str().starts_with('\n') {
            return None;
        }
        loop {
            // A multi-line string may end in two quotes of its own.
            let closing = quotes(chars.as_str(), if width == 3 { 5 } else { 1 });
            if closing >= width {
                self.toml.extend(chars.by_ref().take(closing).map(|_| quote));
                break;
            }
            let Some(next) = chars.next() else { return (width == 1).then_some("") };
            self.toml.push(next);
            match next {
                '\\' if quote == '"' => self.toml.extend(chars.next()),
                '\n' if width == 1 => break,
                _ => {}
            }
        }
        Some(chars.as_str())
    }

    /// Moves problems found in `self.toml` to their places in the typed text.
    pub(crate) fn locate(&self, mut problems: Vec<Problem>) -> Problems {
        let starts = |text: &str| -> Vec<usize> {
            text.char_indices().map(|(start, _)| start).chain([text.len()]).collect()
        };
        let (from, to) = (starts(&self.toml), starts(self.typed));
        let moved = |at: usize| to[from.partition_point(|&start| start < at).min(to.len() - 1)];
        for problem in &mut problems {
            problem.span = moved(problem.span.start)..moved(problem.span.end);
        }
        Problems::new(self.typed, problems)
    }
}

pub(crate) fn too_deep(span: Range<usize>) -> Problem {
    Problem::new(span, format!("lists and tables nest more than {} deep", MAX_DEPTH))
}
