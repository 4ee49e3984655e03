//! A board as people type and paste it.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use super::{Board, Orb, OrbSet};
use crate::Cell;
use crate::text::{ascii_twin, printable};

/// The boards that a single line of letters can stand for, as columns and rows.
const USUAL_SIZES: [(usize, usize); 3] = [(5, 4), (6, 5), (7, 6)];

/// Why some text is not a board. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the board is empty: write rows of the letters R G B Y P H, joined by /")]
    Empty,
    #[error("row {row}, column {column}: `{letter}` is not one of the orbs R G B Y P H")]
    NotAnOrb { row: usize, column: usize, letter: String },
    #[error("row {row}, column {column}: `{letter}` is {orb} here, which is not supported")]
    Unsupported { row: usize, column: usize, letter: char, orb: &'static str },
    #[error("the link has no `patt=` with the board's letters: copy those instead")]
    BareLink,
    #[error("row {row} has {found} orbs, but row {other} has {wanted}")]
    Ragged { row: usize, found: usize, other: usize, wanted: usize },
    #[error("a board in one line has 20, 30 or 42 orbs, not {found}: join its rows with /")]
    OneLine { found: usize },
    #[error("the board has {columns} columns and {rows} rows, but a side must have 3 to 8")]
    Size { columns: usize, rows: usize },
}

/// Rows end at a slash, a line break or a space. Letters may be in either case, and spaced out.
/// A simulator's link is read by its `patt` and `width`.
///
/// ```
/// # use matchthree_rules::orbs::Board;
/// let board: Board = "r g b\ny p h\nr r r".parse().unwrap();
/// assert_eq!(board.to_string(), "RGB/YPH/RRR");
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text: String = text.chars().map(|it| ascii_twin(it).to_ascii_uppercase()).collect();
        let (rows, is_shared) = match parameter(&text, "PATT=") {
            Some(letters) => (link_rows(letters, parameter(&text, "WIDTH=")), true),
            None if text.contains("://") => return Err(BoardError::BareLink),
            None => (split_rows(&text), text.contains(['L', 'D']) && !text.contains('Y')),
        };
        let orbs = (1..).zip(&rows).map(|(row, letters)| read_row(row, letters, is_shared));
        let orbs: Vec<Vec<Orb>> = orbs.collect::<Result<_, _>>()?;
        let (columns, rows) = measure(&orbs)?;
        let side = |length: usize| u8::try_from(length).unwrap_or(u8::MAX);
        let mut board =
            Self::empty(side(columns), side(rows)).ok_or(BoardError::Size { columns, rows })?;
        for (row, orbs) in (0..).zip(orbs) {
            (0..).zip(orbs).for_each(|(x, orb)| board.put(OrbSet::at(Cell::new(x, row)), orb));
        }
        Ok(board)
    }
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(|c: char| "?&#".contains(c) || c.is_whitespace())
        .find_map(|it| it.strip_prefix(name))
}

fn link_rows(letters: &str, width: Option<&str>) -> Vec<Vec<char>> {
    match width.and_then(|width| width.parse::<NonZeroUsize>().ok()) {
        Some(width) => Vec::from_iter(letters.chars()).chunks(width.get()).map(Vec::from).collect(),
        None => split_rows(letters),
    }
}

fn split_rows(text: &str) -> Vec<Vec<char>> {
    let ends_line = |character: char| "/\n\r".contains(character);
    let is_gap = |character: char| character.is_whitespace() || character == ',';
    let split = |ends_row: &dyn Fn(char) -> bool| -> Vec<Vec<char>> {
        let rows = text.split(ends_row).map(|row| row.chars().filter(|&c| !is_gap(c)).collect());
        rows.filter(|row: &Vec<char>| !row.is_empty()).collect()
    };
    let (lines, words) = (split(&ends_line), split(&|c| ends_line(c) || is_gap(c)));
    let fits = |line: &Vec<char>| line.len() <= usize::from(*Board::SIDES.end());
    let is_spaced_out = lines.iter().all(fits) || words.iter().all(|word| word.len() == 1);
    let rows = if is_spaced_out { lines } else { words };
    match (&rows[..], USUAL_SIZES.iter().find(|(x, y)| x * y == rows.concat().len())) {
        ([line], Some(&(columns, _))) => line.chunks(columns).map(<[char]>::to_vec).collect(),
        _ => rows,
    }
}

/// On a board that `is_shared`, `D` is dark and `P` is poison.
fn read_row(row: usize, letters: &[char], is_shared: bool) -> Result<Vec<Orb>, BoardError> {
    let read = |(column, &letter): (usize, &char)| {
        let unsupported = |orb| Err(BoardError::Unsupported { row, column, letter, orb });
        let unknown =
            || BoardError::NotAnOrb { row, column, letter: printable(&letter.to_string()) };
        match letter {
            'J' => unsupported("a jammer"),
            'M' => unsupported("mortal poison"),
            'P' if is_shared => unsupported("poison"),
            _ => Orb::from_letter(letter).ok_or_else(unknown),
        }
    };
    (1..).zip(letters).map(read).collect()
}

/// The columns and rows of a rectangle.
fn measure(rows: &[Vec<Orb>]) -> Result<(usize, usize), BoardError> {
    // The odd row is the one to name, even if it is the first.
    let usual = match rows {
        [] => return Err(BoardError::Empty),
        [line] => return Err(BoardError::OneLine { found: line.len() }),
        [_, second, third, ..] if second.len() == third.len() && rows[0].len() != third.len() => 1,
        _ => 0,
    };
    let wanted = rows[usual].len();
    match (1..).zip(rows).find(|(_, orbs)| orbs.len() != wanted) {
        Some((row, orbs)) => {
            Err(BoardError::Ragged { row, found: orbs.len(), other: usual + 1, wanted })
        }
        None => Ok((wanted, rows.len())),
    }
}

/// Rows of letters joined by `/`, with `_` for an empty cell.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |column, row| self.get(Cell::new(column, row)).map_or('_', Orb::letter);
        let row = |row| (0..self.columns()).map(|column| letter(column, row)).collect();
        f.write_str(&(0..self.rows()).map(row).collect::<Vec<String>>().join("/"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
