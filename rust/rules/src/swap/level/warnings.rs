//! What is probably not what the designer meant. Nothing here is a proof, or fails a level.

use std::collections::BTreeSet;
use std::iter::successors;

use super::Level;
use super::draft::Draft;
use super::ground::{entries, next_cell};
use super::reach::{diagonally_below, holds_piece, is_blocker, moved_to};
use crate::swap::{Goal, Target, Token};
use crate::text::listed;
use crate::{Cell, Problem, Problems};

impl Level {
    /// The goals that may prove out of reach, although [`Self::why_unwinnable`] lets them pass, and
    /// the level's own keys that have landed in `[custom]`.
    pub fn warnings(&self) -> Option<Problems> {
        self.examine(|draft| {
            let doubts = self.goals.iter().filter_map(|&goal| doubt(self, draft, goal));
            doubts.chain(stray_keys(self, draft)).collect()
        })
    }
}

/// A line that is added at the end of a file belongs to its last section.
fn stray_keys(level: &Level, draft: &Draft) -> Option<Problem> {
    const KEYS: &str = "tip colors stars ice vines countdowns portals conveyors spawners";
    let strays: Vec<&str> = KEYS.split(' ').filter(|&key| level.custom.contains_key(key)).collect();
    let message = format!("the game does not read `{}` in [custom]", listed(&strays));
    let problem = Problem::new(draft.custom.span(), message);
    (!strays.is_empty()).then(|| problem.with_help("a level's own keys go above the first section"))
}

fn doubt(level: &Level, draft: &Draft, goal: Goal) -> Option<Problem> {
    let (span, all) = (draft.goal(goal.target)?.span(), level.all_of(goal.target));
    let warning = |why: String| {
        let name = goal.target.name();
        Problem::new(span, format!("the goal is {name} = {}, but {why}", goal.amount))
    };
    match goal.target {
        Target::Moss if goal.amount > all => Some(
            warning(format!("a player who clears the {all} at the start too soon cannot win"))
                .with_help("write \"all\", lower the goal, or add moss"),
        ),
        Target::Ice => {
            let starved = starved_ice(level);
            let lost: u64 = starved.iter().map(|&(_, layers)| u64::from(layers)).sum();
            let cells: Vec<Cell> = starved.iter().map(|&(cell, _)| cell).collect();
            (lost > 0 && all - lost < goal.amount).then(|| {
                warning(format!("too few pieces ever come to the ice at {}", listed(&cells)))
                    .with_help("let a portal or a spawner feed it, or remove the ice")
                    .with_cells(cells)
            })
        }
        _ => None,
    }
}

/// The ice that no new piece comes to, and how many layers outlast the pieces that do.
fn starved_ice(level: &Level) -> Vec<(Cell, u8)> {
    let shadows = shadows(level);
    let fed = flow(level, &shadows, entries(&level.pieces, &level.ground, level.refill));
    let mut starved = level.overlays.ice.clone();
    starved.retain(|(cell, _)| !fed.contains(cell));
    // Whatever a fed cell leads to is fed too.
    for (start, _) in level.pieces.iter().filter(|&(at, &it)| holds_piece(it) && !fed.contains(&at))
    {
        let passed = flow(level, &shadows, vec![start]);
        for (_, layers) in starved.iter_mut().filter(|(cell, _)| passed.contains(cell)) {
            *layers = layers.saturating_sub(1);
        }
    }
    starved.retain(|&(_, layers)| layers > 0);
    starved
}

/// The cells that a piece may slide into: those further down the way from a crate, moss or vine.
fn shadows(level: &Level) -> BTreeSet<Cell> {
    let next = |&cell: &Cell| next_cell(&level.pieces, &level.ground, cell);
    let has_moss = level.count(|token| token == Token::Moss) > 0;
    let may_stop = |cell: &Cell| match level.pieces[*cell] {
        Token::Hole => false,
        token => has_moss || is_blocker(token) || level.overlays.vines.contains(cell),
    };
    level.pieces.cells().filter(may_stop).flat_map(|stop| successors(next(&stop), next)).collect()
}

/// The cells that pieces may come to from `open`, once all blockers are broken.
fn flow(level: &Level, shadows: &BTreeSet<Cell>, mut open: Vec<Cell>) -> BTreeSet<Cell> {
    let mut reached = BTreeSet::new();
    while let Some(cell) = open.pop() {
        if reached.insert(cell) {
            open.extend(moved_to(level, cell));
            open.extend(diagonally_below(cell).filter(|below| shadows.contains(below)));
        }
    }
    reached
}
