//! Reads a grid of any kind of token, however it was typed or pasted.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;

use super::Level;
use crate::text::{ascii_twin, excerpt};
use crate::toml_file::table::Value;
use crate::toml_file::values::wrong_type;
use crate::{Cell, Grid, Problem};

const FILL_IN: &str = "fill in every cell of the grid";

/// What the cells of one kind of grid can hold.
pub(super) struct Vocabulary<'a, T> {
    /// Completes "`x` is not ...".
    pub noun: &'a str,
    /// Reads a word that is in upper case and free of full-width characters.
    pub read: &'a dyn Fn(&str) -> Option<T>,
    /// What to write in place of such a word.
    pub help: &'a dyn Fn(&str) -> String,
}

/// Each cell's token and its place in the file. `None` is a word that has been reported.
pub(super) type TypedGrid<T> = Grid<Spanned<Option<T>>>;

/// Reads a string of `file`. A grid of the right shape is returned even if some of its words are
/// wrong, so that the others can be checked too.
pub(super) fn read<T: Clone>(
    file: &str,
    key: &str,
    value: &Value,
    vocabulary: &Vocabulary<T>,
    problems: &mut Vec<Problem>,
) -> Option<TypedGrid<T>> {
    let Some(text) = value.get_ref().as_str() else {
        let help = "write a row on each line, between two lines of '''";
        problems.push(wrong_type(key, value, "a grid").with_help(help));
        return None;
    };
    // With escapes, the string differs from the file, and a problem can only point at all of it.
    let start = file.get(value.span()).and_then(|typed| typed.rfind(text));
    let place = |within: &Range<usize>| match start.map(|start| value.span().start + start) {
        Some(start) => start + within.start..start + within.end,
        None => value.span(),
    };

    let rows = rows(text);
    let read = |word: &Word| (vocabulary.read)(&word.text.to_ascii_uppercase());
    let tokens: Vec<Vec<Option<T>>> =
        rows.iter().map(|row| row.words.iter().map(read).collect()).collect();
    let mut found = wrong_words(&rows, &tokens, vocabulary);
    let mut misshapen = blank_cells(&rows);
    if misshapen.is_empty() {
        misshapen = wrong_shape(key, &rows);
        // A blank row at the top is a margin, unless the grid is of no use without it.
        let blank = blank_rows(&rows[usize::from(misshapen.is_empty())..]);
        misshapen = if blank.is_empty() { misshapen } else { blank };
    }
    let has_shape = misshapen.is_empty();
    // Cells that were run together are reported as such, not as a row that is too short.
    if !rows.iter().flat_map(|row| &row.words).any(|word| word.is_crammed(vocabulary)) {
        found.extend(misshapen);
    }
    problems.extend(found.into_iter().map(|found| Problem { span: place(&found.span), ..found }));

    has_shape.then(|| {
        Grid::from_fn(rows[0].words.len() as u8, rows.len() as u8, |cell| {
            let (row, column) = (usize::from(cell.row), usize::from(cell.column));
            Spanned::new(place(&rows[row].words[column].span), tokens[row][column].clone())
        })
    })
}

struct Word {
    span: Range<usize>,
    text: String,
    /// How many tabs, and how many commas or semicolons, stand before it in its row.
    tabs: usize,
    commas: usize,
}

impl Word {
    /// Whether it is several tokens with no spaces between them.
    fn is_crammed<T>(&self, vocabulary: &Vocabulary<T>) -> bool {
        let is_word = |text: &str| (vocabulary.read)(&text.to_ascii_uppercase()).is_some();
        let is_token = |c: &char| is_word(&c.to_string());
        let tokens = self.text.chars().filter(is_token).count();
        tokens >= 2
            && !is_word(&self.text)
            && !self.text.chars().any(|c| c.is_alphanumeric() && !is_token(&c))
    }
}

#[derive(Default)]
struct Row {
    words: Vec<Word>,
    tabs: usize,
    /// Whether the line above has a spreadsheet's separators and nothing else.
    follows_blank: bool,
}

impl Row {
    fn span(&self) -> Range<usize> {
        self.words[0].span.start..self.words[self.words.len() - 1].span.end
    }
}

/// One problem for each word that has no token, however often it stands.
fn wrong_words<T>(
    rows: &[Row],
    tokens: &[Vec<Option<T>>],
    vocabulary: &Vocabulary<T>,
) -> Vec<Problem> {
    let fits = |index: usize| u8::try_from(index).ok().filter(|&it| it < Level::MAX_SIDE);
    let mut wrong: BTreeMap<&str, (&Word, Vec<Option<Cell>>)> = BTreeMap::new();
    for (row, (typed, tokens)) in rows.iter().zip(tokens).enumerate() {
        for (column, word) in typed.words.iter().enumerate().filter(|it| tokens[it.0].is_none()) {
            let cell = fits(column).zip(fits(row)).map(|(column, row)| Cell::new(column, row));
            wrong.entry(&word.text).or_insert((word, Vec::new())).1.push(cell);
        }
    }
    let problem = |(word, cells): (&Word, Vec<Option<Cell>>)| {
        let mut at = cells[0].map(|cell| format!(" at {cell}")).unwrap_or_default();
        if cells.len() > 1 {
            at += &format!(" and in {}", counted(cells.len() - 1, "more cell"));
        }
        let message = format!("`{}`{at} is not {}", excerpt(&word.text), vocabulary.noun);
        let help = match word.text.contains('"') {
            true => "remove the quotes around the cells".into(),
            false if word.is_crammed(vocabulary) => "put a space between cells".into(),
            false => (vocabulary.help)(&word.text.to_ascii_uppercase()),
        };
        Problem::new(word.span.clone(), message)
            .with_help(help)
            .with_cells(cells.into_iter().flatten())
    };
    wrong.into_values().map(problem).collect()
}

/// The lines of `text` that hold a word.
fn rows(text: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut row = Row::default();
    let (mut commas, mut blank) = (0, None);
    for (at, typed) in text.char_indices().chain([(text.len(), '\n')]) {
        let end = at + typed.len_utf8();
        match ascii_twin(typed) {
            '\n' => {
                let (mut row, commas) = (std::mem::take(&mut row), std::mem::take(&mut commas));
                let separators = Some((row.tabs, commas));
                let is_sheet = commas > 0 || row.words.windows(2).any(|it| it[0].tabs < it[1].tabs);
                row.follows_blank = is_sheet && blank == separators;
                blank = separators.filter(|_| row.words.is_empty());
                rows.extend(Some(row).filter(|row| !row.words.is_empty()));
            }
            '\t' => row.tabs += 1,
            ',' | ';' => commas += 1,
            ' ' | '\r' => {}
            twin => match row.words.last_mut().filter(|word| word.span.end == at) {
                Some(word) => {
                    word.span.end = end;
                    word.text.push(twin);
                }
                None => {
                    row.words.push(Word {
                        span: at..end,
                        text: twin.into(),
                        tabs: row.tabs,
                        commas,
                    });
                }
            },
        }
    }
    rows
}

/// Finds the cells that were left blank in a spreadsheet: skipping one would shift its row.
fn blank_cells(rows: &[Row]) -> Vec<Problem> {
    // Tabs also indent and align. They come from a spreadsheet if every row has as many.
    let is_sheet = rows.iter().all(|row| {
        row.tabs == rows[0].tabs && row.words.windows(2).all(|pair| pair[0].tabs < pair[1].tabs)
    });
    let field = |word: &Word| word.commas + if is_sheet { word.tabs } else { 0 };
    let margin = rows.iter().map(|row| field(&row.words[0])).min().unwrap_or(0);
    let widest = rows.iter().max_by_key(|row| row.words.len());
    let is_blank_before = |index: usize, word: &Word| {
        let twin = widest.and_then(|row| row.words.get(index));
        word.commas > margin + index
            || (is_sheet && twin.is_some_and(|twin| twin.tabs != word.tabs))
    };
    let blank = |(number, row): (usize, &Row)| {
        let (_, word) = row.words.iter().enumerate().find(|&(i, word)| is_blank_before(i, word))?;
        let message = format!("row {number} has a blank cell near here");
        Some(Problem::new(word.span.clone(), message).with_help(FILL_IN))
    };
    (1..).zip(rows).filter_map(blank).collect()
}

fn blank_rows(rows: &[Row]) -> Vec<Problem> {
    let problem =
        |row: &Row| Problem::new(row.span(), "the row above this one is blank").with_help(FILL_IN);
    rows.iter().filter(|row| row.follows_blank).map(problem).collect()
}

fn wrong_shape(key: &str, rows: &[Row]) -> Vec<Problem> {
    let (least, most) = (Level::MIN_SIDE.into(), Level::MAX_SIDE.into());
    let limits = format!("a board has {least} to {most} cells a side");
    let Some(first) = rows.first() else {
        return vec![Problem::new(0..0, format!("`{key}` is empty")).with_help(limits)];
    };
    // The commonest width is taken for the intended one; of several, the first.
    let mut widths: Vec<usize> = rows.iter().map(|row| row.words.len()).collect();
    widths.sort_unstable();
    let same = widths.chunk_by(usize::eq);
    let commonest = same.max_by_key(|same| (same.len(), same[0] == first.words.len()));
    let width = commonest.map_or(0, |same| same[0]);

    let mut problems = Vec::new();
    let last = rows.get(most).unwrap_or(first);
    for (count, noun, row) in [(rows.len(), "row", last), (width, "column", first)] {
        if !(least..=most).contains(&count) {
            let message = format!("`{key}` has {}", counted(count, noun));
            problems.push(Problem::new(row.span(), message).with_help(&limits));
        }
    }
    for (number, row) in (1..).zip(rows).filter(|(_, row)| row.words.len() != width) {
        let message = format!("row {number} has {}, not {width}", counted(row.words.len(), "cell"));
        problems.push(Problem::new(row.span(), message).with_help("make all rows equally long"));
    }
    problems
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
