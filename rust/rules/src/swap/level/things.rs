//! Checks blocks, floors, covers and the other elements against the board.

use std::collections::BTreeMap;
use std::ops::Range;

use super::draft::{Draft, Laid};
use super::placement::Placement;
use super::site::Site;
use crate::Cell;
use crate::swap::{ElementId, ElementKind, Kind, Thing};

/// They are sorted.
pub(super) fn read(draft: &Draft, site: &mut Site) -> Vec<Thing> {
    let (mut things, misfits) = Thing::blocks_on(site.pieces, site.elements);
    // The cells of one misfit would each be taken for another.
    if let Some(&misfit) = misfits.first() {
        refuse_misfit(draft, misfit, site);
    }
    let mut taken = BTreeMap::new();
    for laid in &draft.layout {
        let Some(id) = site.elements.find(&laid.name) else { continue };
        for (thing, span) in typed(laid, id, site) {
            if thing.cells().all(|cell| fits(id, cell, &span, &mut taken, site)) {
                things.push(thing);
            }
        }
    }
    things.sort_unstable();
    things
}

fn refuse_misfit(draft: &Draft, thing: Thing, site: &mut Site) {
    let (token, (columns, rows)) = (site.pieces[thing.cell], thing.size);
    let cause = format!("the {} at {} does not fit", site.elements[thing.element].name, thing.cell);
    let help = format!("it is {columns}x{rows}, so write {token} in each of its cells");
    let span = draft.pieces.value().map_or(0..0, |words| words[thing.cell].span());
    let cells: Vec<_> = thing.cells().filter(|&cell| site.pieces.contains(cell)).collect();
    site.refuse(span, &cells, &cause, &help);
}

/// What the file says, whether it fits or not, each with its place there.
fn typed(laid: &Laid, element: ElementId, site: &mut Site) -> Vec<(Thing, Range<usize>)> {
    let (kind, most) = (site.elements[element].kind, site.elements[element].layers);
    let single = |cell, layers| Thing::single(element, cell, layers);
    let (columns, rows) = (site.pieces.columns(), site.pieces.rows());
    match laid.placement.value() {
        None => Vec::new(),
        Some(Placement::Grid(grid)) if (grid.columns(), grid.rows()) != (columns, rows) => {
            let (key, size) = (&laid.key, (grid.columns(), grid.rows()));
            let cause = format!(
                "`{key}` has {} columns and {} rows, but `pieces` has {columns} and {rows}",
                size.0, size.1
            );
            let help = "give every cell, with . where there is none";
            site.refuse(laid.placement.span(), &[], &cause, help);
            Vec::new()
        }
        Some(Placement::Grid(grid)) => {
            let words = grid
                .iter()
                .filter_map(|(cell, word)| Some((cell, (*word.get_ref())?, word.span())));
            words
                .filter(|it| it.1 > 0)
                .map(|(cell, layers, span)| (single(cell, layers), span))
                .collect()
        }
        Some(Placement::ByCell(cells)) => cells
            .iter()
            .map(|(cell, layers)| (single(*cell.get_ref(), *layers), cell.span()))
            .collect(),
        Some(Placement::Rectangles(rectangles)) => {
            let mut things = Vec::new();
            for rectangle in rectangles {
                let (&(cell, end), span) = (rectangle.get_ref(), rectangle.span());
                if !site.admits(&site.title(element), end, span.clone()) {
                    continue;
                }
                let size = (end.column - cell.column + 1, end.row - cell.row + 1);
                let whole = Thing { size, ..single(cell, most) };
                match kind {
                    ElementKind::Buried => things.push((whole, span)),
                    _ => things.extend(whole.cells().map(|at| (single(at, most), span.clone()))),
                }
            }
            things
        }
    }
}

/// Whether the element can be in `cell`, which it then has `taken`. If not, it is refused.
fn fits(
    id: ElementId,
    cell: Cell,
    span: &Range<usize>,
    taken: &mut BTreeMap<(ElementKind, Cell), ElementId>,
    site: &mut Site,
) -> bool {
    let (what, kind) = (site.title(id), site.elements[id].kind);
    if !site.admits(&what, cell, span.clone()) {
        return false;
    }
    let token = site.pieces[cell];
    let is_on = || format!("is on {}", site.described(token));
    let (fault, help) = match (kind, taken.insert((kind, cell), id)) {
        (_, Some(other)) if other == id => ("is given twice".into(), "a cell can have only one"),
        (_, Some(other)) => (
            format!("shares its cell with {}", site.title(other)),
            "a cell can have only one element of each kind",
        ),
        (ElementKind::Cover, _) if !token.is_piece() => (is_on(), "a cover holds a piece"),
        (ElementKind::Mark, _) if token.kind() != Some(Kind::Plain) => {
            (is_on(), "only a plain piece or a . can have one")
        }
        _ => return true,
    };
    site.refuse(span.clone(), &[cell], &format!("{what} at {cell} {fault}"), help);
    false
}
