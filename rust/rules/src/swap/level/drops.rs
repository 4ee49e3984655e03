//! Checks what enters the board in place of pieces, and the exits that it may leave by.

use std::collections::BTreeSet;

use super::draft::{Draft, TypedDrops};
use super::element_values::Items;
use super::ground::{default_exits, entries};
use super::site::Site;
use super::supply::in_play;
use crate::Cell;
use crate::swap::{Drops, Ground, Pace, Thing, Token, Way};
use crate::toml_file::table::Field;

pub(super) fn read(draft: &Draft, things: &[Thing], ground: &mut Ground, site: &mut Site) {
    let entries = entries(site.pieces, ground, draft.settings.values.refill);
    let all = draft.drops.iter().filter_map(|typed| drops(typed, &entries, site));
    ground.drops = all.collect();

    let mut exits = cells("the exit", &draft.exits, site);
    if matches!(draft.exits, Field::Absent) {
        exits = default_exits(site.pieces, &ground.portals);
    }
    let elements = site.elements;
    let leaves = |id| elements[id].hit_by.has(Way::Exit);
    for thing in things.iter().filter(|it| leaves(it.element) && exits.contains(&it.cell)) {
        let span = draft.pieces.value().map_or(0..0, |words| words[thing.cell].span());
        let cause = format!("{} at {} starts on an exit", site.title(thing.element), thing.cell);
        site.refuse(span, &[thing.cell], &cause, "move it up, or list other `exits` in [acorns]");
    }
    if in_play(elements, things, ground).into_iter().any(leaves) {
        ground.exits = exits;
    }
}

fn drops(typed: &TypedDrops, entries: &[Cell], site: &mut Site) -> Option<Drops> {
    let help = "pieces enter at spawners, and at the top of a column unless `refill = false`";
    let tokens: Vec<Token> = typed.tokens.value()?.iter().map(|it| *it.get_ref()).collect();
    let what = match tokens[..] {
        [only] => site.elements.block(only).map(|(id, _)| site.elements[id].name),
        _ => None,
    };
    let what = what.as_deref().unwrap_or("drop");
    let at = cells(&format!("the {what} entry"), &typed.at, site);
    for entry in typed.at.value().into_iter().flatten() {
        let cell = *entry.get_ref();
        if at.contains(&cell) && !entries.contains(&cell) {
            let cause = format!("no {what} can enter at {cell}, as no piece does");
            site.refuse(entry.span(), &[cell], &cause, help);
        }
    }
    let (pace, span) = match (typed.every.value(), typed.after_moves.value()) {
        (Some(_), Some(_)) => {
            let cause = "these drops have both `every` and `after_moves`";
            site.refuse(typed.every.span(), &[], cause, "keep one of them");
            return None;
        }
        (None, Some(due)) => {
            let mut due: Vec<u32> = due.iter().map(|moves| *moves.get_ref()).collect();
            due.sort_unstable();
            (Pace::AfterMoves(Some(due).filter(|due| !due.is_empty())?), typed.after_moves.span())
        }
        (every, None) => (Pace::Every(*every.unwrap_or(&1)), typed.tokens.span()),
    };
    if entries.is_empty() && at.is_empty() {
        site.refuse(span.clone(), &[], &format!("no {what} can enter, as no piece does"), help);
    }
    for token in typed.tokens.value()?.iter().filter(|it| !site.elements.is_loose(*it.get_ref())) {
        let (cause, help) = match site.elements.block(*token.get_ref()) {
            Some((id, _)) => (
                format!("{} does not fall, so it cannot enter", site.title(id)),
                "give it `falls = true`".into(),
            ),
            None => (
                format!("\"{}\" in `tokens` is unknown", token.get_ref()),
                site.elements.advice(*token.get_ref()),
            ),
        };
        site.refuse(token.span(), &[], &cause, &help);
    }
    if tokens.is_empty() {
        site.refuse(span, &[], "`tokens` is empty", "list what is to enter, as in [\".-\", \"@\"]");
    }
    Some(Drops { at, tokens, pace })
}

/// In reading order.
fn cells(what: &str, field: &Field<Items<Cell>>, site: &mut Site) -> Vec<Cell> {
    let mut taken = BTreeSet::new();
    for item in field.value().into_iter().flatten() {
        site.admits_once(what, *item.get_ref(), item.span(), &mut taken);
    }
    taken.into_iter().collect()
}
