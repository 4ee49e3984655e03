use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

/// A place on a board, counted from 0 at the top left and named as in a spreadsheet.
/// Cells sort in reading order.
///
/// ```
/// # use matchthree_rules::Cell;
/// assert_eq!("c2".parse(), Ok(Cell::new(2, 1)));
/// assert_eq!(Cell::new(0, 10).to_string(), "a11");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The number of steps to `other`, along rows and columns.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.column.abs_diff(other.column)) + u32::from(self.row.abs_diff(other.row))
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.row, self.column).cmp(&(other.row, other.column))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column.into()).unwrap_or('?');
        write!(f, "{letter}{}", u32::from(self.row) + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a cell: write a column letter and a row number, such as c2")]
pub struct ParseCellError(String);

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
            let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Some(Self::new(letter.to_ascii_lowercase() - b'a', number.checked_sub(1)?))
        };
        parse().ok_or_else(|| ParseCellError(text.to_owned()))
    }
}

impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Cell {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
