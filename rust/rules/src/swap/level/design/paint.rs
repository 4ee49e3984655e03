//! What a stroke of the mouse does to a design.

use super::{Axis, Design, Square, Weights, sorted};
use crate::Cell;
use crate::swap::Token;

/// An element to paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Token(Token),
    Ice(u8),
    Vine,
    Countdown(u8),
    Spawner(Weights),
    Exit,
    Entry,
    /// Leads from a stroke's first cell to its last.
    Portal,
    /// Runs along a stroke, or around a rectangle.
    Conveyor,
}

impl Brush {
    /// Whether a stroke makes one element, and not one in each cell.
    pub fn is_path(self) -> bool {
        matches!(self, Self::Portal | Self::Conveyor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Paint(Brush),
    /// Removes the brush's kind of element, and leaves the others.
    Erase(Brush),
    /// Leaves a cell with nothing but a piece to be dealt.
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// The cells that the pointer has passed.
    Pencil,
    /// All from its first cell to its last.
    Rectangle,
    /// The cells that are joined to its first and look like it.
    Fill,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub ink: Ink,
    pub tool: Tool,
    /// Where the pointer was seen. They need not be neighbors, nor on the board.
    pub cells: Vec<Cell>,
    /// The stroke is repeated on the other side of each.
    pub mirrors: Vec<Axis>,
}

impl Design {
    /// Holes take nothing but other tokens. What else does not fit together is left for the
    /// level's checks to name.
    pub fn paint(&mut self, stroke: &Stroke) {
        let seen: Vec<Cell> =
            stroke.cells.iter().copied().filter(|&cell| self.squares.contains(cell)).collect();
        let (Some(&first), Some(&last)) = (seen.first(), seen.last()) else { return };
        let cells = match (stroke.ink, stroke.tool) {
            (Ink::Paint(Brush::Portal), _) => vec![first, last],
            (Ink::Paint(Brush::Conveyor), Tool::Rectangle) => {
                let is_line = first.row == last.row || first.column == last.column;
                belt(&[first, last, if is_line { last } else { first }])
            }
            (Ink::Paint(Brush::Conveyor), _) => belt(&seen),
            (_, Tool::Pencil) => Self::cells_along(&seen),
            (_, Tool::Rectangle) => {
                let is_inside = |cell: &Cell| {
                    first.distance(*cell) + cell.distance(last) == first.distance(last)
                };
                self.squares.cells().filter(is_inside).collect()
            }
            (_, Tool::Fill) => self.region(first, stroke.ink),
        };
        for cells in self.reflections(cells, stroke) {
            match stroke.ink {
                Ink::Paint(Brush::Portal) => self.add_portal(cells[0], cells[1]),
                Ink::Paint(Brush::Conveyor) => self.add_conveyor(&cells),
                Ink::Paint(brush) => cells.into_iter().for_each(|cell| self.put(brush, cell)),
                Ink::Erase(brush) => cells.into_iter().for_each(|cell| self.erase(brush, cell)),
                Ink::Clear => cells.into_iter().for_each(|cell| self.clear(cell)),
            }
        }
    }

    /// The brushes that would paint what is in `cell`, from the bottom up.
    pub fn brushes_at(&self, cell: Cell) -> Vec<Brush> {
        let Some(square) = self.squares.get(cell) else { return Vec::new() };
        let is_on_belt = self.conveyors.iter().any(|belt| Self::cells_along(belt).contains(&cell));
        let is_portal = self.portals.iter().any(|&(from, to)| from == cell || to == cell);
        let brushes = [
            is_on_belt.then_some(Brush::Conveyor),
            (square.ice > 0).then_some(Brush::Ice(square.ice)),
            Some(Brush::Token(square.token)),
            square.vine.then_some(Brush::Vine),
            is_portal.then_some(Brush::Portal),
            self.exits.iter().flatten().any(|&exit| exit == cell).then_some(Brush::Exit),
            self.entries.contains(&cell).then_some(Brush::Entry),
            self.spawners.get(&cell).copied().map(Brush::Spawner),
            self.countdowns.get(&cell).copied().map(Brush::Countdown),
        ];
        brushes.into_iter().flatten().collect()
    }

    fn reflections(&self, cells: Vec<Cell>, stroke: &Stroke) -> Vec<Vec<Cell>> {
        let is_path = matches!(stroke.ink, Ink::Paint(brush) if brush.is_path());
        let mut all = vec![cells];
        for &axis in &stroke.mirrors {
            for cells in all.clone() {
                let twin: Vec<_> = cells.iter().filter_map(|&at| self.across(axis, at)).collect();
                // A path would replace the one that it touches.
                if !is_path || all.iter().flatten().all(|cell| !twin.contains(cell)) {
                    all.push(twin);
                }
            }
        }
        all
    }

    fn region(&self, start: Cell, ink: Ink) -> Vec<Cell> {
        let look = |cell: Cell| {
            let Square { token, ice, vine } = self.squares[cell];
            match ink {
                Ink::Paint(Brush::Token(_)) | Ink::Erase(Brush::Token(_)) => {
                    (Some(token), 0, false)
                }
                // Ice lies under anything, so only holes bound it.
                Ink::Paint(Brush::Ice(_)) | Ink::Erase(Brush::Ice(_)) => {
                    ((token == Token::Hole).then_some(token), ice, false)
                }
                Ink::Clear => (Some(token), ice, vine),
                _ => (Some(token), 0, vine),
            }
        };
        let mut rest: Vec<Cell> = (self.squares.cells())
            .filter(|&cell| cell != start && look(cell) == look(start))
            .collect();
        let (mut region, mut next) = (vec![start], 0);
        while let Some(&reached) = region.get(next) {
            region.extend(rest.extract_if(.., |cell| cell.distance(reached) == 1));
            next += 1;
        }
        region
    }

    fn is_hole(&self, cell: Cell) -> bool {
        self.squares[cell].token == Token::Hole
    }

    fn put(&mut self, brush: Brush, cell: Cell) {
        match brush {
            Brush::Token(Token::Hole) => {
                self.clear_all_but_conveyors(cell);
                self.squares[cell].token = Token::Hole;
            }
            Brush::Token(token) => self.squares[cell].token = token,
            _ if self.is_hole(cell) => {}
            Brush::Ice(layers) => self.squares[cell].ice = layers,
            Brush::Vine => self.squares[cell].vine = true,
            Brush::Countdown(moves) => _ = self.countdowns.insert(cell, moves),
            Brush::Spawner(weights) => _ = self.spawners.insert(cell, weights),
            Brush::Exit => add(self.exits.get_or_insert_default(), cell),
            Brush::Entry => add(&mut self.entries, cell),
            Brush::Portal | Brush::Conveyor => {}
        }
    }

    fn erase(&mut self, brush: Brush, cell: Cell) {
        match brush {
            Brush::Token(_) => self.squares[cell].token = Token::Random,
            Brush::Ice(_) => self.squares[cell].ice = 0,
            Brush::Vine => self.squares[cell].vine = false,
            Brush::Countdown(_) => _ = self.countdowns.remove(&cell),
            Brush::Spawner(_) => _ = self.spawners.remove(&cell),
            Brush::Exit => {
                let mut exits = self.exits.clone().unwrap_or_else(|| self.default_exits());
                if exits.contains(&cell) {
                    exits.retain(|&exit| exit != cell);
                    self.exits = (!exits.is_empty()).then_some(exits);
                }
            }
            Brush::Entry => self.entries.retain(|&entry| entry != cell),
            Brush::Portal => self.portals.retain(|&(from, to)| from != cell && to != cell),
            Brush::Conveyor => {
                self.conveyors.retain(|belt| !Self::cells_along(belt).contains(&cell))
            }
        }
    }

    fn clear(&mut self, cell: Cell) {
        self.brushes_at(cell).into_iter().for_each(|brush| self.erase(brush, cell));
    }

    /// A conveyor is much work to lose to one stray cell.
    fn clear_all_but_conveyors(&mut self, cell: Cell) {
        let brushes = self.brushes_at(cell).into_iter().filter(|&brush| brush != Brush::Conveyor);
        brushes.for_each(|brush| self.erase(brush, cell));
    }

    fn add_portal(&mut self, from: Cell, to: Cell) {
        let is_new = !self.portals.contains(&(from, to));
        if is_new && from != to && !self.is_hole(from) && !self.is_hole(to) {
            self.portals.retain(|&(entrance, exit)| entrance != from && exit != to);
            self.portals.push((from, to));
        }
    }

    fn add_conveyor(&mut self, cells: &[Cell]) {
        if cells.len() > 1 {
            cells.iter().for_each(|&cell| self.erase(Brush::Conveyor, cell));
            self.conveyors.push(corners(cells));
        }
    }
}

fn add(cells: &mut Vec<Cell>, cell: Cell) {
    if !cells.contains(&cell) {
        *cells = sorted(cells.iter().copied().chain([cell]));
    }
}

/// The cells along rows and columns through those `seen`. Going back shortens it, and coming
/// around to the first cell closes a ring.
fn belt(seen: &[Cell]) -> Vec<Cell> {
    let bends = seen.windows(2).flat_map(|pair| [Cell::new(pair[1].column, pair[0].row), pair[1]]);
    let way: Vec<Cell> = seen.first().copied().into_iter().chain(bends).collect();
    let mut belt = Vec::new();
    for cell in Design::cells_along(&way) {
        match belt.iter().position(|&known| known == cell) {
            Some(0) if belt.len() > 3 => return [belt, vec![cell]].concat(),
            Some(index) => belt.truncate(index + 1),
            None => belt.push(cell),
        }
    }
    belt
}

/// The ends of a way, and the cells where it turns.
pub(super) fn corners(cells: &[Cell]) -> Vec<Cell> {
    let is_corner = |index: &usize| match index.checked_sub(1).zip(cells.get(index + 1)) {
        Some((before, after)) => {
            cells[before].row != after.row && cells[before].column != after.column
        }
        None => true,
    };
    (0..cells.len()).filter(is_corner).map(|index| cells[index]).collect()
}
