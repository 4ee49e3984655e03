//! Reads the TOML files that people type, and reports all of a file's problems at once.

#[cfg(feature = "editing")]
pub(crate) mod edit;
#[cfg(feature = "editing")]
mod numbers;
#[cfg(feature = "editing")]
pub(crate) mod retype;
pub(crate) mod source;
pub(crate) mod syntax;
pub(crate) mod table;
pub(crate) mod values;

use self::source::Source;
use self::table::{Findings, Table};
use crate::{Problem, Problems, encoding};

/// Of a level or a stage, in any mode.
pub(crate) const MAX_LEVEL_BYTES: usize = 64 * 1024;
const MAX_DEPTH: usize = 16;
/// Characters outside strings and comments, and escapes and controls within them. Each can cost the
/// parser a table or an error, of hundreds of bytes. No level has room for this many.
const MAX_MARKS: usize = 140_000;

/// The text of a file in UTF-8 or UTF-16.
pub(crate) fn decode(bytes: &[u8], max_bytes: usize) -> Result<String, Problems> {
    check_size(bytes.len(), max_bytes)?;
    encoding::decode(bytes).map_err(|fault| {
        let end = fault.before.len();
        let problem = Problem::new(end..end, fault.cause).with_help("save it as UTF-8 text");
        Problems::new(&fault.before, vec![problem])
    })
}

/// Lets `take` take the keys of a file and add problems of its own. It may give `None` only if
/// the file has a problem.
pub(crate) fn read<T>(
    text: &str,
    max_bytes: usize,
    take: impl FnOnce(&mut Table, &mut Vec<Problem>) -> Option<T>,
) -> Result<T, Problems> {
    check_size(text.len(), max_bytes)?;
    let text = encoding::unify(text);
    let source = Source::new(&text)?;
    let (table, errors) = syntax::parse(&source.toml);
    let (findings, mut problems) = (Findings::default(), Vec::new());
    let value = Table::read(&table, &findings, |top| take(top, &mut problems));
    problems.extend(findings.into_problems());
    let problems = syntax::merge(&source.toml, errors, problems);
    value.filter(|_| problems.is_empty()).ok_or_else(|| source.locate(problems))
}

pub(crate) fn check_size(bytes: usize, max_bytes: usize) -> Result<(), Problems> {
    if bytes <= max_bytes {
        return Ok(());
    }
    let message = format!("the file is larger than {} KiB", max_bytes / 1024);
    Err(Problems::new("", vec![Problem::new(0..0, message)]))
}
