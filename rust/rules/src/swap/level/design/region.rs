//! Edits of whole rectangles, rows and columns, on all layers at once.

use super::{Axis, Design, Ink, Stroke, Tool, sorted, within};
use crate::Cell;
use crate::swap::Token;

/// Two opposite corners.
pub type Corners = (Cell, Cell);

impl Design {
    pub fn clear_region(&mut self, corners: Corners) {
        for cell in self.cells_in(corners) {
            let cells = vec![cell];
            self.paint(&Stroke { ink: Ink::Clear, tool: Tool::Pencil, cells, mirrors: Vec::new() });
        }
    }

    /// Moves all that is in a rectangle so many columns and rows, over what is there. What leaves
    /// the board is gone.
    pub fn move_region(&mut self, corners: Corners, by: (i32, i32)) {
        let from = self.cells_in(corners);
        let to: Vec<Cell> = from.iter().filter_map(|&cell| self.shifted(cell, by)).collect();
        let mut old = self.clone();
        let is_torn = |first, last| {
            let has = |cells: &[Cell]| within(first, last).any(|cell| cells.contains(&cell));
            !within(first, last).all(|cell| from.contains(&cell)) && (has(&from) || has(&to))
        };
        old.buried.retain(|&(_, first, last)| !is_torn(first, last));
        *self = old.rearranged(self.squares.columns(), self.squares.rows(), |cell| {
            if from.contains(&cell) {
                self.shifted(cell, by)
            } else {
                Some(cell).filter(|it| !to.contains(it))
            }
        });
    }

    /// Copies a rectangle of `source`, so many columns and rows from where it is there. Fails,
    /// changing nothing, if it holds an element that this level does not have in that form.
    pub fn paste(&mut self, source: &Self, corners: Corners, by: (i32, i32)) -> Result<(), String> {
        let from = source.cells_in(corners);
        let place = |cell| self.shifted(cell, by).filter(|_| from.contains(&cell));
        let to: Vec<Cell> = from.iter().filter_map(|&cell| place(cell)).collect();
        let clip = source.rearranged(self.squares.columns(), self.squares.rows(), place);
        for thing in clip.position().things {
            let theirs = &source.elements[thing.element];
            let is_alike = self.elements.named(&theirs.name).is_some_and(|own| {
                (own.kind, own.token, own.size) == (theirs.kind, theirs.token, theirs.size)
                    && own.layers >= thing.layers
            });
            if !is_alike {
                return Err(format!(
                    "this level has no `{}` like that of the copied cells; define it first",
                    theirs.name
                ));
            }
        }
        to.iter().for_each(|&cell| self.clear_region((cell, cell)));
        to.iter().for_each(|&cell| self.squares[cell] = clip.squares[cell]);
        self.buried.extend(clip.buried);
        self.buried.sort_by_key(|it| it.0);
        self.portals.extend(clip.portals);
        self.conveyors.extend(clip.conveyors);
        self.spawners.extend(clip.spawners);
        self.entries = sorted(self.entries.iter().copied().chain(clip.entries));
        if let Some(exits) = clip.exits {
            self.exits = Some(sorted(self.exits.iter().flatten().copied().chain(exits)));
        }
        Ok(())
    }

    /// Adds an open column, or for [`Axis::TopBottom`] a row, which is then the one at `index`.
    pub fn insert_line(&mut self, axis: Axis, index: u8) {
        self.renumber(axis, 1, |line| Some(line.saturating_add((line >= index).into())));
    }

    /// Takes out a column, or for [`Axis::TopBottom`] a row.
    pub fn remove_line(&mut self, axis: Axis, index: u8) {
        let lines =
            if axis == Axis::LeftRight { self.squares.columns() } else { self.squares.rows() };
        if index < lines {
            self.renumber(axis, -1, |line| (line != index).then(|| line - u8::from(line > index)));
        }
    }

    fn renumber(&mut self, axis: Axis, more: i8, line: impl Fn(u8) -> Option<u8>) {
        let (columns, rows) = (self.squares.columns(), self.squares.rows());
        *self = match axis {
            Axis::LeftRight => self.rearranged(columns.saturating_add_signed(more), rows, |cell| {
                Some(Cell::new(line(cell.column)?, cell.row))
            }),
            Axis::TopBottom => self.rearranged(columns, rows.saturating_add_signed(more), |cell| {
                Some(Cell::new(cell.column, line(cell.row)?))
            }),
        };
    }

    /// Like [`Self::moved`], but a large block that this would tear goes whole.
    pub(super) fn rearranged(
        &self,
        columns: u8,
        rows: u8,
        place: impl Fn(Cell) -> Option<Cell>,
    ) -> Self {
        let step = |&from: &Cell| {
            place(from)
                .map(|to| (to.column.wrapping_sub(from.column), to.row.wrapping_sub(from.row)))
        };
        let is_torn = |cells: &Vec<Cell>| cells.windows(2).any(|it| step(&it[0]) != step(&it[1]));
        let mut whole = self.clone();
        let torn = self.large_blocks().into_iter().filter(is_torn);
        torn.flatten().for_each(|cell| whole.squares[cell].token = Token::Random);
        whole.moved(columns, rows, place)
    }

    fn cells_in(&self, (a, b): Corners) -> Vec<Cell> {
        within(a, b).filter(|&cell| self.squares.contains(cell)).collect()
    }

    fn shifted(&self, cell: Cell, (across, down): (i32, i32)) -> Option<Cell> {
        let moved = |at: u8, by: i32| by.checked_add(at.into())?.try_into().ok();
        Some(Cell::new(moved(cell.column, across)?, moved(cell.row, down)?))
            .filter(|&it| self.squares.contains(it))
    }
}
