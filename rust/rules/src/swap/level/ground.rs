//! Checks portals, conveyors and spawners against the board.

use std::collections::BTreeSet;
use std::iter::successors;

use toml::Spanned;

use super::draft::Draft;
use super::drops;
use super::site::Site;
use crate::swap::{Ground, Spawner, Thing, Token};
use crate::text::listed;
use crate::toml_file::table::Field;
use crate::{Cell, Grid};

pub(super) fn read(draft: &Draft, things: &[Thing], site: &mut Site) -> Ground {
    let known = site.problems.len();
    let mut ground = Ground { portals: portals(draft, site), ..Ground::default() };
    ground.spawners = spawners(draft, &ground, site);
    refuse_loops(draft, &ground, site);
    // Where pieces enter and leave depends on these two, so a fault in them would echo.
    let is_unread = matches!(draft.portals, Field::Bad) || matches!(draft.spawners, Field::Bad);
    if site.problems.len() == known && !is_unread {
        drops::read(draft, things, &mut ground, site);
    }
    let mut taken = BTreeSet::new();
    let belts = draft.conveyors.value().into_iter().flatten();
    ground.conveyors = belts.filter_map(|belt| conveyor(belt, things, &mut taken, site)).collect();
    if !ground.conveyors.is_empty() {
        refuse_jams(draft, site);
    }
    ground
}

/// The cell that a piece in `cell` falls to.
pub(super) fn next_cell(pieces: &Grid<Token>, ground: &Ground, cell: Cell) -> Option<Cell> {
    let through_portal = ground.portals.iter().find(|(from, _)| *from == cell).map(|&(_, to)| to);
    through_portal.or_else(|| {
        let below = column(pieces, cell.column).find(|other| other.row > cell.row)?;
        (!is_portal_exit(ground, below) && !is_spawner(ground, below)).then_some(below)
    })
}

/// The cells where new pieces enter.
pub(super) fn entries(pieces: &Grid<Token>, ground: &Ground, refill: bool) -> Vec<Cell> {
    let tops = (0..pieces.columns()).filter_map(|index| column(pieces, index).next());
    let tops = tops.filter(|&top| refill && !is_portal_exit(ground, top));
    tops.chain(ground.spawners.iter().map(|spawner| spawner.cell)).collect()
}

/// Each column's lowest cell, unless it is a portal's entrance, in reading order.
pub(super) fn default_exits(pieces: &Grid<Token>, portals: &[(Cell, Cell)]) -> Vec<Cell> {
    let lowest = (0..pieces.columns()).filter_map(|index| column(pieces, index).last());
    let mut exits: Vec<Cell> =
        lowest.filter(|&cell| portals.iter().all(|&(from, _)| from != cell)).collect();
    exits.sort();
    exits
}

/// The cells after `from` on the way to `to`.
pub(super) fn steps(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let toward = |at: u8, end: u8| at + u8::from(at < end) - u8::from(at > end);
    let step = move |at: &Cell| {
        (*at != to).then(|| Cell::new(toward(at.column, to.column), toward(at.row, to.row)))
    };
    successors(step(&from), step)
}

fn column(pieces: &Grid<Token>, index: u8) -> impl Iterator<Item = Cell> {
    let cells = (0..pieces.rows()).map(move |row| Cell::new(index, row));
    cells.filter(|&cell| pieces[cell] != Token::Hole)
}

fn is_portal_exit(ground: &Ground, cell: Cell) -> bool {
    ground.portals.iter().any(|&(_, to)| to == cell)
}

fn is_spawner(ground: &Ground, cell: Cell) -> bool {
    ground.spawners.iter().any(|spawner| spawner.cell == cell)
}

fn portals(draft: &Draft, site: &mut Site) -> Vec<(Cell, Cell)> {
    let (mut entrances, mut exits) = (BTreeSet::new(), BTreeSet::new());
    let is_sound = |portal: &&Spanned<(Cell, Cell)>| {
        let (from, to) = *portal.get_ref();
        site.admits_once("the portal entrance", from, portal.span(), &mut entrances)
            & site.admits_once("the portal exit", to, portal.span(), &mut exits)
    };
    let typed = draft.portals.value().into_iter().flatten();
    typed.filter(is_sound).map(|portal| *portal.get_ref()).collect()
}

fn spawners(draft: &Draft, ground: &Ground, site: &mut Site) -> Vec<Spawner> {
    let (mut spawners, mut taken) = (Vec::new(), BTreeSet::new());
    for (place, weights) in draft.spawners.value().into_iter().flatten() {
        let cell = *place.get_ref();
        if is_portal_exit(ground, cell) {
            let cause = format!("the spawner at {cell} is on a portal's exit");
            site.refuse(place.span(), &[cell], &cause, "a cell can be fed by only one of them");
        } else if site.admits_once("the spawner", cell, place.span(), &mut taken) {
            spawners.push(Spawner { cell, weights: *weights });
        }
    }
    spawners
}

fn refuse_loops(draft: &Draft, ground: &Ground, site: &mut Site) {
    let (pieces, mut told) = (site.pieces, BTreeSet::new());
    let typed = draft.portals.value().into_iter().flatten();
    for portal in typed.filter(|portal| ground.portals.contains(portal.get_ref())) {
        let (from, to) = *portal.get_ref();
        let fall = successors(Some(to), |&cell| next_cell(pieces, ground, cell));
        let mut way: Vec<Cell> = fall.take(pieces.cells().count()).collect();
        let Some(end) = way.iter().position(|&cell| cell == from) else { continue };
        way.truncate(end + 1);
        if !told.contains(&from) {
            let cause = format!(
                "the portal {from}-{to} makes a loop: a piece would fall through {} forever",
                listed(&way)
            );
            site.refuse(portal.span(), &way, &cause, "let it lead to another column");
            told.extend(way);
        }
    }
}

fn conveyor(
    belt: &Spanned<Vec<Cell>>,
    things: &[Thing],
    taken: &mut BTreeSet<Cell>,
    site: &mut Site,
) -> Option<Vec<Cell>> {
    let corners = belt.get_ref();
    if !corners.iter().all(|&corner| site.admits("the conveyor", corner, belt.span())) {
        return None;
    }
    let mut cells = vec![corners[0]];
    for (&from, &to) in corners.iter().zip(&corners[1..]) {
        if (from.row == to.row) == (from.column == to.column) {
            let how = if from == to { "goes nowhere" } else { "is diagonal" };
            let cause = format!("the conveyor's step {from}-{to} {how}");
            site.refuse(belt.span(), &[from, to], &cause, "go along a row or a column");
            return None;
        }
        cells.extend(steps(from, to));
    }
    // A ring may be written back to its first cell.
    if cells.len() > 3 && cells.first() == cells.last() {
        cells.pop();
    }
    for (index, &cell) in cells.iter().enumerate() {
        let stops = |it: &&Thing| {
            site.elements[it.element].stops_falls() && it.cells().any(|at| at == cell)
        };
        let (fault, help) = match things.iter().find(stops) {
            _ if site.pieces[cell] == Token::Hole => {
                ("runs through a hole".into(), "lead it around")
            }
            Some(thing) => (
                format!("runs under {}", site.title(thing.element)),
                "it can carry only what falls",
            ),
            _ if cells[..index].contains(&cell) => ("crosses itself".into(), "use each cell once"),
            _ if !taken.insert(cell) => ("crosses another".into(), "use each cell once"),
            _ => continue,
        };
        site.refuse(belt.span(), &[cell], &format!("the conveyor {fault} at {cell}"), help);
        return None;
    }
    Some(cells)
}

/// A block that falls may break on a conveyor, so what it leaves must be able to ride on.
fn refuse_jams(draft: &Draft, site: &mut Site) {
    let elements = site.elements;
    for (id, element) in elements.iter().filter(|(_, element)| element.falls) {
        if let Some((left, _)) = elements.hidden_in(id).next().filter(|it| !elements[it.0].falls) {
            let (name, left) = (element.name, elements[left].name);
            let cause =
                format!("`{name}` may break on a conveyor, and `{left}` cannot stand there");
            let help = format!("give `{left}` `falls = true`, or remove the conveyors");
            site.refuse(draft.conveyors.span(), &[], &cause, &help);
        }
    }
}
