//! Checks portals, conveyors, spawners and the ways of acorns against the board.

use std::collections::BTreeSet;
use std::iter::successors;

use toml::Spanned;

use super::draft::Draft;
use super::element_values::Items;
use super::site::{Site, described};
use crate::swap::{Ground, Piece, Spawner, Token};
use crate::text::listed;
use crate::toml_file::table::Field;
use crate::{Cell, Grid};

pub(super) fn read(draft: &Draft, vines: &[Cell], site: &mut Site) -> Ground {
    let known = site.problems.len();
    let mut ground = Ground { portals: portals(draft, site), ..Ground::default() };
    ground.spawners = spawners(draft, &ground, site);
    refuse_loops(draft, &ground, site);
    // Where pieces enter and leave depends on these two, so a fault in them would echo.
    let is_unread = matches!(draft.portals, Field::Bad) || matches!(draft.spawners, Field::Bad);
    if site.problems.len() == known && !is_unread {
        acorns(draft, &mut ground, site);
    }
    let mut taken = BTreeSet::new();
    let belts = draft.conveyors.value().into_iter().flatten();
    ground.conveyors = belts.filter_map(|belt| conveyor(belt, vines, &mut taken, site)).collect();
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
    vines: &[Cell],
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
        let (fault, help) = match site.pieces[cell] {
            Token::Hole => ("runs through a hole".into(), "lead it around"),
            token @ (Token::Crate(_) | Token::Moss) => {
                (format!("runs under {}", described(token)), "it can carry only pieces")
            }
            _ if vines.contains(&cell) => ("runs under a vine".into(), "a vine cannot move"),
            _ if cells[..index].contains(&cell) => ("crosses itself".into(), "use each cell once"),
            _ if !taken.insert(cell) => ("crosses another".into(), "use each cell once"),
            _ => continue,
        };
        site.refuse(belt.span(), &[cell], &format!("the conveyor {fault} at {cell}"), help);
        return None;
    }
    Some(cells)
}

fn acorns(draft: &Draft, ground: &mut Ground, site: &mut Site) {
    let (typed, pieces) = (&draft.acorns, site.pieces);
    let due = typed.after_moves.value().into_iter().flatten();
    ground.acorns_due = due.map(|moves| *moves.get_ref()).collect();
    ground.acorns_due.sort_unstable();

    let entries = entries(pieces, ground, draft.rules.refill.value().copied().unwrap_or(true));
    let help = "pieces enter at spawners, and at the top of a column unless `refill = false`";
    ground.acorn_entries = cells("the acorn entry", &typed.entries, site);
    for entry in typed.entries.value().into_iter().flatten() {
        let cell = *entry.get_ref();
        if ground.acorn_entries.contains(&cell) && !entries.contains(&cell) {
            let cause = format!("no acorn can enter at {cell}, as no piece does");
            site.refuse(entry.span(), &[cell], &cause, help);
        }
    }
    if entries.is_empty() && !ground.acorns_due.is_empty() && ground.acorn_entries.is_empty() {
        site.refuse(typed.after_moves.span(), &[], "no acorn can enter, as no piece does", help);
    }

    let mut exits = cells("the exit", &typed.exits, site);
    if matches!(typed.exits, Field::Absent) {
        exits = default_exits(pieces, &ground.portals);
    }
    let is_acorn = |cell: &Cell| pieces[*cell] == Token::Piece(Piece::ACORN);
    for &cell in exits.iter().filter(|cell| is_acorn(cell)) {
        let span = draft.pieces.value().map_or(0..0, |words| words[cell].span());
        let cause = format!("the acorn at {cell} starts on an exit");
        site.refuse(span, &[cell], &cause, "move it up, or list other `exits` in [acorns]");
    }
    if pieces.cells().any(|cell| is_acorn(&cell)) || !ground.acorns_due.is_empty() {
        ground.exits = exits;
    }
}

/// In reading order.
fn cells(what: &str, field: &Field<Items<Cell>>, site: &mut Site) -> Vec<Cell> {
    let mut taken = BTreeSet::new();
    for item in field.value().into_iter().flatten() {
        site.admits_once(what, *item.get_ref(), item.span(), &mut taken);
    }
    taken.into_iter().collect()
}
