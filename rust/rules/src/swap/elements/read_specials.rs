//! Reads the `[specials]` of a level or a library.

use std::ops::Range;

use toml::Spanned;

use super::read::{MAX_PATH_BYTES, name_of, text};
use super::special::{Offset, longest_line};
use super::{Partner, Pattern, Special};
use crate::Problem;
use crate::swap::{Level, Sign};
use crate::text::{ascii_twin, excerpt};
use crate::toml_file::table::{Table, Value};
use crate::toml_file::values::{self, Converted, choice, number, switch};

const MAX_TIMES: u8 = 5;
/// From any cell of the largest board, a pattern of this side reaches all others.
const MAX_SIDE: usize = 2 * Level::MAX_SIDE as usize - 1;
const SMALLEST_SHAPE: usize = 4;

/// Each with the place of its name.
pub(super) fn all(top: &mut Table) -> Vec<Spanned<Special>> {
    // A `specials = false` that has strayed from [rules] is told so.
    if !top.has_table("specials") {
        return Vec::new();
    }
    let name = |typed: &str, span: Range<usize>| match partner(typed, span.clone())? {
        Partner::Own(name) => Ok(name),
        built_in => {
            let problem =
                Problem::new(span, format!("`{built_in}` is the name of a built-in special"));
            Err(vec![problem.with_help(format!("choose another, such as big_{built_in}"))])
        }
    };
    let read = top.named_sections("specials", Sign::ALL.len(), name, |name, table| {
        let sign = table.required("sign", "\"^\"", choice(&Sign::ALL, Sign::text));
        let made_by = table.field("made_by", shape).into_value().unwrap_or_default();
        let picture = table.field("picture", text(MAX_PATH_BYTES)).into_value().unwrap_or_default();
        let most = Partner::BUILT_IN.len() + Sign::ALL.len();
        let pairs = table.named_sections("pairs", most, partner, |partner, table| {
            Some((partner.into_inner(), pattern(table)?))
        });
        let (pattern, pairs) = (pattern(table)?, pairs.into_iter().flatten().collect());
        let (span, name, sign) = (name.span(), name.into_inner(), sign.into_value()?);
        Some(Spanned::new(span, Special { name, sign, made_by, pattern, pairs, picture }))
    });
    read.into_iter().flatten().collect()
}

/// `own`, and those of `shared` that have other names. Those with the largest shapes come first.
pub(super) fn over(
    own: &[Spanned<Special>],
    shared: &[Special],
    problems: &mut Vec<Problem>,
) -> Vec<Special> {
    let is_own = |name| own.iter().any(|it| it.get_ref().name == name);
    let mut all: Vec<_> = shared.iter().filter(|it| !is_own(it.name)).cloned().collect();
    for (span, special) in own.iter().map(|it| (it.span(), it.get_ref())) {
        let Special { name, sign, .. } = special;
        let mut refuse = |cause: String, help: &str| {
            problems.push(Problem::new(span.clone(), cause).with_help(help))
        };
        for (partner, _) in &special.pairs {
            if matches!(*partner, Partner::Own(other) if !is_own(other) && shared.iter().all(|it| it.name != other))
            {
                let help =
                    "a pair is with line, bomb, propeller, rainbow or a special that is defined";
                refuse(format!("`{name}` has a pair with `{partner}`, which is no special"), help);
            }
        }
        match all.iter().find(|other| other.sign == *sign) {
            Some(other) => refuse(
                format!("`{name}` and `{}` both have the sign {}", other.name, sign.text()),
                &format!("give each one of {}", Sign::ALL.map(Sign::text).join(" ")),
            ),
            None => all.push(special.clone()),
        }
    }
    all.sort_by_key(|special| (std::cmp::Reverse(special.made_by.len()), special.name));
    all
}

fn partner(typed: &str, span: Range<usize>) -> Converted<Partner> {
    let name = name_of("a special", typed, span)?;
    Ok(Partner::BUILT_IN.into_iter().find(|it| it.name() == &name).unwrap_or(Partner::Own(name)))
}

fn pattern(table: &mut Table) -> Option<Pattern> {
    let steps = table.required("hits", "\"x x x / x o x / x x x\"", |key, value| {
        let (cells, own) = grid(key, value)?;
        let &[(left, top)] = &own[..] else {
            let cause = format!("`{key}` must have one o, and has {}", own.len());
            let help = "write o for the special's own cell, and x for each cell that it hits";
            return Err(vec![Problem::new(value.span(), cause).with_help(help)]);
        };
        Ok(cells.into_iter().map(|(x, y)| (x - left, y - top)).collect())
    });
    let to_edge = table.field("to_edge", switch).into_value().unwrap_or(false);
    let times = table.field("times", number(1..=MAX_TIMES)).into_value().unwrap_or(1);
    Some(Pattern { steps: steps.into_value()?, to_edge, times })
}

/// From its top left.
fn shape(key: &str, value: &Value) -> Converted<Vec<Offset>> {
    let (mut cells, own) = grid(key, value)?;
    cells.extend(own);
    cells.sort_unstable_by_key(|&(x, y)| (y, x));
    let has = |x, y| cells.contains(&(x, y));
    let is_matched = |&(x, y): &Offset| {
        let is_square =
            |(right, down)| has(x + right, y) && has(x, y + down) && has(x + right, y + down);
        longest_line(&cells, (x, y)) >= 3
            || [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(is_square)
    };
    let (cause, help) = if cells.len() < SMALLEST_SHAPE {
        (
            format!("has {} cells, and needs {SMALLEST_SHAPE} at least", cells.len()),
            "write x for each",
        )
    } else if !cells.iter().all(is_matched) {
        (
            "has a cell that is in no match".into(),
            "each x must be in a line of 3, or in a 2×2 square",
        )
    } else {
        let (left, top) = (cells.iter().map(|it| it.0).min().unwrap_or(0), cells[0].1);
        return Ok(cells.iter().map(|&(x, y)| (x - left, y - top)).collect());
    };
    Err(vec![Problem::new(value.span(), format!("`{key}` {cause}")).with_help(help)])
}

/// The places of each x, and of each o. A row ends with its line, or at a slash.
fn grid(key: &str, value: &Value) -> Converted<(Vec<Offset>, Vec<Offset>)> {
    let refuse = |cause: String, help: &str| {
        Err(vec![Problem::new(value.span(), format!("`{key}` {cause}")).with_help(help)])
    };
    let text = values::text(key, value)?.chars().map(ascii_twin).collect::<String>().to_lowercase();
    let is_cell = |letter: &char| !letter.is_whitespace() && !",;".contains(*letter);
    let rows = text.split(['\n', '/']).map(|row| row.chars().filter(is_cell).collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    let width = rows.first().map_or(0, Vec::len);
    if let Some(stray) = rows.iter().flatten().find(|&&letter| !"xo.".contains(letter)) {
        return refuse(format!("has `{}`", excerpt(&stray.to_string())), "draw it with x, o and .");
    } else if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let cause =
            format!("has {width} cells in row 1, and {} in row {}", rows[index].len(), index + 1);
        return refuse(cause, "fill each row up with .");
    } else if width.max(rows.len()) > MAX_SIDE {
        return refuse(
            format!("is larger than {MAX_SIDE} cells a side"),
            "for long lines, write `to_edge = true`",
        );
    }
    let places = |wanted: char| {
        let cells =
            (0..).zip(&rows).flat_map(|(y, row)| (0..).zip(row).map(move |(x, it)| ((x, y), *it)));
        cells.filter(|it| it.1 == wanted).map(|it| it.0).collect()
    };
    Ok((places('x'), places('o')))
}
