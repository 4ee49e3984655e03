//! What a stroke of the mouse does to a design.

use super::{Axis, Design, Square, Weights, sorted, within};
use crate::Cell;
use crate::swap::{Element, ElementKind, Name, Token};

/// An element to paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A large block is stamped whole, from each cell that has room for it.
    Token(Token),
    /// A carpet, a floor, a mark or a cover, with its layers.
    Laid(Name, u8),
    /// Lies from a stroke's first cell to its last.
    Buried(Name),
    Spawner(Weights),
    Exit,
    Entry,
    /// Leads from a stroke's first cell to its last.
    Portal,
    /// Runs along a stroke, or around a rectangle.
    Conveyor,
}

impl Brush {
    /// The one that paints `element` with so many `layers`.
    pub fn of(element: &Element, layers: u8) -> Self {
        match element.kind {
            ElementKind::Block => Self::Token(element.token_with(layers)),
            ElementKind::Buried => Self::Buried(element.name),
            _ => Self::Laid(element.name, layers),
        }
    }

    /// Whether a stroke makes one element, and not one in each cell.
    pub fn is_path(self) -> bool {
        matches!(self, Self::Portal | Self::Conveyor | Self::Buried(_))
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
            (Ink::Paint(Brush::Buried(_)), _) => within(first, last).collect(),
            (Ink::Paint(Brush::Conveyor), Tool::Rectangle) => {
                let is_line = first.row == last.row || first.column == last.column;
                belt(&[first, last, if is_line { last } else { first }])
            }
            (Ink::Paint(Brush::Conveyor), _) => belt(&seen),
            (_, Tool::Pencil) => Self::cells_along(&seen),
            (_, Tool::Rectangle) => within(first, last).collect(),
            (_, Tool::Fill) => self.region(first, stroke.ink),
        };
        if let Ink::Paint(Brush::Token(token)) = stroke.ink
            && let Some(size) = self.large_size(token)
        {
            return self.stamp(token, size, &cells, stroke);
        }
        for cells in self.reflections(cells, stroke) {
            match stroke.ink {
                Ink::Paint(Brush::Portal) => self.add_portal(cells[0], cells[1]),
                Ink::Paint(Brush::Conveyor) => self.add_conveyor(&cells),
                Ink::Paint(Brush::Buried(name)) => self.bury(name, &cells),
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
        let laid = |kind| square.laid(kind).map(|(name, layers)| Brush::Laid(name, layers));
        let buried = self.buried.iter().find(|it| within(it.1, it.2).any(|at| at == cell));
        let brushes = [
            is_on_belt.then_some(Brush::Conveyor),
            buried.map(|it| Brush::Buried(it.0)),
            laid(ElementKind::Carpet),
            laid(ElementKind::Floor),
            Some(Brush::Token(square.token)),
            laid(ElementKind::Cover),
            is_portal.then_some(Brush::Portal),
            self.exits.iter().flatten().any(|&exit| exit == cell).then_some(Brush::Exit),
            self.entries.contains(&cell).then_some(Brush::Entry),
            self.spawners.get(&cell).copied().map(Brush::Spawner),
            laid(ElementKind::Mark),
        ];
        brushes.into_iter().flatten().collect()
    }

    /// The cells of each block of this size that a stroke over `cells` stamps, side by side.
    fn stamps(&self, cells: &[Cell], (columns, rows): (u8, u8), tool: Tool) -> Vec<Vec<Cell>> {
        // At the edge it moves in, so that any click paints one.
        let span = |at: u8, size: u8, side: u8| {
            let end = (at + size).min(side);
            (end.saturating_sub(size), end - 1)
        };
        let stamp = |cell: &Cell| {
            let (left, right) = span(cell.column, columns, self.squares.columns());
            let (top, bottom) = span(cell.row, rows, self.squares.rows());
            within(Cell::new(left, top), Cell::new(right, bottom)).collect::<Vec<_>>()
        };
        if tool == Tool::Pencil {
            return cells.iter().map(stamp).collect();
        }
        let all: Vec<_> = sorted(cells.iter().copied()).iter().map(stamp).collect();
        let is_inside = |stamp: &&Vec<Cell>| stamp.iter().all(|cell| cells.contains(cell));
        let inside: Vec<_> = all.iter().filter(is_inside).cloned().collect();
        if inside.is_empty() { all.into_iter().take(1).collect() } else { inside }
    }

    /// Paints large blocks. None of a stroke's own replaces another.
    fn stamp(&mut self, token: Token, size: (u8, u8), cells: &[Cell], stroke: &Stroke) {
        let mut taken = Vec::new();
        for stamp in self.stamps(cells, size, stroke.tool) {
            for twin in self.reflections(stamp, stroke) {
                if twin.iter().all(|cell| !taken.contains(cell)) {
                    taken.extend(twin);
                }
            }
        }
        taken.iter().for_each(|&cell| self.set_token(cell, Token::Random));
        taken.iter().for_each(|&cell| self.squares[cell].token = token);
    }

    /// Its columns and rows, if it is a block of more than one cell.
    fn large_size(&self, token: Token) -> Option<(u8, u8)> {
        Some(self.elements[self.elements.block(token)?.0].size).filter(|&size| size != (1, 1))
    }

    fn kind_of(&self, name: Name) -> Option<ElementKind> {
        self.elements.named(&name).map(|element| element.kind)
    }

    /// A large block that has a cell in `cell` is removed whole.
    pub(super) fn set_token(&mut self, cell: Cell, token: Token) {
        if self.large_size(self.squares[cell].token).is_some() {
            let old = self.large_blocks().into_iter().find(|cells| cells.contains(&cell));
            old.into_iter().flatten().for_each(|at| self.squares[at].token = Token::Random);
        }
        self.squares[cell].token = token;
    }

    fn lay(&mut self, name: Name, cell: Cell, layers: Option<u8>) {
        if let Some(kind) = self.kind_of(name) {
            self.squares[cell].laid[kind as usize] = layers.map(|layers| (name, layers));
        }
    }

    fn bury(&mut self, name: Name, cells: &[Cell]) {
        if let Some((&first, &last)) = cells.iter().min().zip(cells.iter().max()) {
            cells.iter().for_each(|&cell| self.erase(Brush::Buried(name), cell));
            self.buried.push((name, first, last));
            self.buried.sort_by_key(|it| it.0);
        }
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
            let square = self.squares[cell];
            let only = |kind: ElementKind, token| {
                let mut look = Square { token, ..Square::OPEN };
                look.laid[kind as usize] = square.laid(kind);
                look
            };
            let kind = match ink {
                Ink::Clear => return square,
                Ink::Paint(Brush::Token(_)) | Ink::Erase(Brush::Token(_)) => ElementKind::Block,
                Ink::Paint(Brush::Laid(name, _)) | Ink::Erase(Brush::Laid(name, _)) => {
                    self.kind_of(name).unwrap_or(ElementKind::Cover)
                }
                _ => ElementKind::Cover,
            };
            // What lies under the pieces is bound only by holes.
            let is_under = kind < ElementKind::Block && square.token != Token::Hole;
            only(kind, if is_under { Token::Random } else { square.token })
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
            Brush::Token(token) => self.set_token(cell, token),
            _ if self.is_hole(cell) => {}
            Brush::Laid(name, layers) => self.lay(name, cell, Some(layers)),
            Brush::Spawner(weights) => _ = self.spawners.insert(cell, weights),
            Brush::Exit => add(self.exits.get_or_insert_default(), cell),
            Brush::Entry => add(&mut self.entries, cell),
            Brush::Portal | Brush::Conveyor | Brush::Buried(_) => {}
        }
    }

    fn erase(&mut self, brush: Brush, cell: Cell) {
        match brush {
            Brush::Token(_) => self.set_token(cell, Token::Random),
            Brush::Laid(name, _) => self.lay(name, cell, None),
            Brush::Buried(_) => self.buried.retain(|it| within(it.1, it.2).all(|at| at != cell)),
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
