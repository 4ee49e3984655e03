use std::fmt;
use std::ops::{Index, IndexMut};

use crate::Cell;

/// A value for each cell of a rectangle. It prints as rows of tokens with one space between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    columns: u8,
    rows: u8,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(columns: u8, rows: u8, value: impl FnMut(Cell) -> T) -> Self {
        Self { columns, rows, values: reading_order(columns, rows).map(value).collect() }
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.column < self.columns && cell.row < self.rows
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        reading_order(self.columns, self.rows)
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.cells().zip(&self.values)
    }

    fn offset(&self, cell: Cell) -> usize {
        assert!(self.contains(cell), "{cell} is outside the grid");
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column)
    }
}

fn reading_order(columns: u8, rows: u8) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(column, row)))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}

impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(cell, value)| match (cell.column, cell.row) {
            (0, 0) => write!(f, "{value}"),
            (0, _) => write!(f, "\n{value}"),
            _ => write!(f, " {value}"),
        })
    }
}
