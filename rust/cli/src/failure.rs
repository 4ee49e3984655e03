//! Everything that makes the program exit with 1, and how it is told.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use matchthree_rules::orbs::BoardError;
use matchthree_rules::swap::{Input, ParseSwapError, Refusal};
use matchthree_rules::{Problem, Problems, printable};

use crate::output::{BAD, shown};

/// In bytes. A longer line helps nobody, and is slow to draw for each of its problems.
const LONGEST_SHOWN_LINE: usize = 400;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}: cannot be read: {error}", shown(path))]
    Unreadable { path: PathBuf, error: io::Error },
    #[error("{}: this folder holds no .toml files of levels", shown(path))]
    EmptyFolder { path: PathBuf },
    #[error("{}", problems.report(&shown(path)))]
    BadLevel { path: PathBuf, problems: Problems },
    #[error("{}: cannot be read until {} is mended", shown(path), shown(library))]
    BadLibrary { path: PathBuf, library: PathBuf },
    #[error(
        "{}: this file defines elements, and is no level; name a level or its folder",
        shown(path)
    )]
    NoLevel { path: PathBuf },
    #[error("{0}")]
    BadOrder(String),
    #[error("{0}")]
    BadBoard(BoardError),
    #[error("{}: move {position}: {cause}", shown(path))]
    NotAMove { path: PathBuf, position: usize, cause: ParseSwapError },
    #[error("{}: move {position}, {input}, is illegal: {cause}", shown(path))]
    IllegalMove { path: PathBuf, position: usize, input: Box<Input>, cause: Refusal },
    #[error("{}: the result is not as claimed: {}", shown(path), differences.join("; "))]
    FalseClaim { path: PathBuf, differences: Vec<String> },
    #[error("{}: cannot be written: {error}", shown(path))]
    Unwritable { path: PathBuf, error: io::Error },
    #[error("{}: {finding}", shown(path))]
    OutOfReach { path: PathBuf, finding: String },
    #[error("cannot start the threads: {0}; try fewer --jobs")]
    Threads(rayon::ThreadPoolBuildError),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
}

impl Failure {
    /// Writes it to standard error.
    pub fn tell(&self) {
        write_error(&match self {
            Self::BadLevel { path, problems } => annotated(&Level::ERROR, path, problems),
            _ => format!("{BAD}error{BAD:#}: {self}"),
        });
    }
}

/// Tells of what is doubtful in a file, but no failure.
pub fn warn(path: &Path, problems: &Problems) {
    write_error(&annotated(&Level::WARNING, path, problems));
}

/// Likewise, where there is no line to point at.
pub fn warn_of(message: &str) {
    let title = Level::WARNING.primary_title(message);
    write_error(&Renderer::styled().render(&[Group::with_title(title)]));
}

fn write_error(text: &str) {
    // If this fails too, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}

fn annotated(level: &Level, path: &Path, problems: &Problems) -> String {
    let show = |problem| with_source(level, &shown(path), problems.text(), problem) + "\n";
    problems.iter().map(show).collect::<Vec<_>>().join("\n")
}

/// Shows `problem` under the line of `text` where it starts.
fn with_source(level: &Level, path: &str, text: &str, problem: &Problem) -> String {
    let (before, rest) = text.split_at(problem.span.start);
    let rest = rest.split('\n').next().unwrap_or_default();
    let (faulty, after) = rest.split_at(problem.span.len().min(rest.len()));
    let before = before.rsplit('\n').next().unwrap_or_default();
    let is_too_long = before.len() + rest.len() > LONGEST_SHOWN_LINE;

    let group = Group::with_title(level.clone().primary_title(&problem.message));
    let group = if problem.span.end == 0 || is_too_long {
        group.element(Origin::path(path).line(problem.line).char_column(problem.column))
    } else {
        let [before, faulty, after] = [before, faulty, after].map(printable);
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + faulty.len());
        let line = Snippet::source(format!("{before}{faulty}{after}"));
        group.element(line.path(path).line_start(problem.line).annotation(mark))
    };
    let help = problem.help.iter().map(|help| Level::HELP.message(help));
    Renderer::styled().render(&[group.elements(help)])
}
