//! Checks ice, vines and countdowns against the board.

use std::collections::BTreeSet;
use std::ops::Range;

use super::draft::Draft;
use super::site::{Site, described};
use super::typed_grid::TypedGrid;
use crate::Cell;
use crate::swap::{Kind, Overlays, Token};
use crate::toml_file::table::Field;

pub(super) fn read(draft: &Draft, site: &mut Site) -> Overlays {
    let mut overlays = Overlays::default();
    for (cell, span, ice) in cells("ice", &draft.ice, site) {
        if ice.0 > 0 && site.admits("the ice", cell, span) {
            overlays.ice.push((cell, ice.0));
        }
    }
    for (cell, span, vine) in cells("vines", &draft.vines, site) {
        let help = "a vine holds a piece that has a color";
        if vine.0
            && site.admits("the vine", cell, span.clone())
            && is_on("the vine", cell, span, Kind::has_color, help, site)
        {
            overlays.vines.push(cell);
        }
    }
    let mut taken = BTreeSet::new();
    for (place, moves) in draft.countdowns.value().into_iter().flatten() {
        let (cell, help) = (*place.get_ref(), "only a plain piece or a . can have one");
        if site.admits_once("the countdown", cell, place.span(), &mut taken)
            && is_on("the countdown", cell, place.span(), |kind| kind == Kind::Plain, help, site)
        {
            overlays.countdowns.push((cell, *moves));
        }
    }
    overlays
}

/// The cells of a grid that lies over `pieces`; none if it has another size.
fn cells<T: Copy>(
    key: &str,
    field: &Field<TypedGrid<T>>,
    site: &mut Site,
) -> Vec<(Cell, Range<usize>, T)> {
    let Some(grid) = field.value() else { return Vec::new() };
    let (columns, rows) = (site.pieces.columns(), site.pieces.rows());
    if (grid.columns(), grid.rows()) != (columns, rows) {
        let cause = format!(
            "`{key}` has {} columns and {} rows, but `pieces` has {columns} and {rows}",
            grid.columns(),
            grid.rows()
        );
        site.refuse(field.span(), &[], &cause, "give every cell, with . where there is none");
        return Vec::new();
    }
    grid.iter().filter_map(|(cell, word)| Some((cell, word.span(), (*word.get_ref())?))).collect()
}

/// Whether `cell` holds a piece whose kind `fits`. If not, `what` is refused.
fn is_on(
    what: &str,
    cell: Cell,
    span: Range<usize>,
    fits: fn(Kind) -> bool,
    help: &str,
    site: &mut Site,
) -> bool {
    let token = site.pieces[cell];
    let fits = token == Token::Random || token.piece().is_some_and(|piece| fits(piece.kind()));
    if !fits {
        site.refuse(span, &[cell], &format!("{what} at {cell} is on {}", described(token)), help);
    }
    fits
}
