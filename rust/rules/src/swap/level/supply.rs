//! How much of each element a level has, and how much of it could ever count toward a goal.

use super::reach::{Reach, is_special};
use super::{Level, Limit};
use crate::Cell;
use crate::swap::{Goal, Piece, Target, Token};
use crate::text::listed;

/// Why a goal can never be met.
pub(super) struct Shortfall {
    pub(super) cause: String,
    pub(super) help: &'static str,
    pub(super) cells: Vec<Cell>,
}

impl Level {
    /// The cells that count toward `target` at the start, and for how much.
    fn stock(&self, target: Target) -> Vec<(Cell, u8)> {
        if target == Target::Ice {
            return self.overlays.ice.clone();
        }
        let worth = |(cell, &token): (Cell, &Token)| match (target, token) {
            (Target::Crates, Token::Crate(layers)) => Some((cell, layers)),
            (Target::Moss, Token::Moss) | (Target::Acorns, Token::Piece(Piece::ACORN)) => {
                Some((cell, 1))
            }
            _ => None,
        };
        self.pieces.iter().filter_map(worth).collect()
    }

    /// What "all" stands for.
    pub(super) fn all_of(&self, target: Target) -> u64 {
        let due = if target == Target::Acorns { self.ground.acorns_due.len() } else { 0 };
        self.stock(target).iter().map(|&(_, worth)| u64::from(worth)).sum::<u64>() + due as u64
    }
}

pub(super) fn shortfall(level: &Level, reach: &Reach, goal: Goal) -> Option<Shortfall> {
    let (wanted, stock) = (goal.amount, level.stock(goal.target));
    let (noun, may_count): (_, &dyn Fn(Cell) -> bool) = match goal.target {
        Target::Score | Target::Collect(_) => return None,
        Target::Specials => return too_few_specials(level, reach, wanted),
        // Moss that can spread has no end.
        Target::Moss if !goal.grows && stock.iter().any(|&(at, _)| reach.is_beside_a_piece(at)) => {
            return None;
        }
        Target::Ice => ("ice", &|cell| reach.may_clear(cell)),
        Target::Crates => ("crate", &|cell| reach.may_break(cell)),
        Target::Moss => ("moss", &|cell| reach.may_break(cell)),
        Target::Acorns => ("acorn", &|cell| reach.leads_out(cell)),
    };
    let (name, all) = (goal.target.name(), level.all_of(goal.target));
    if all < wanted {
        let cause = format!("the goal is {name} = {wanted}, but the level has {all}");
        let help = "lower the goal, or add more to the level";
        return Some(Shortfall { cause, help, cells: Vec::new() });
    }
    let lost: Vec<(Cell, u8)> = stock.into_iter().filter(|&(cell, _)| !may_count(cell)).collect();
    let mut most = all - lost.iter().map(|&(_, worth)| u64::from(worth)).sum::<u64>();
    let cells: Vec<Cell> = lost.iter().map(|&(cell, _)| cell).collect();
    let (why, help) = if goal.target != Target::Acorns {
        let why = format!("nothing can reach the {noun} at {}", listed(&cells));
        (why, "a match must fit there, or a special must be able to fire")
    } else if most < wanted {
        let why = format!("no way leads from the {noun} at {} to an exit", listed(&cells));
        (why, "move the acorn, or list other `exits` in [acorns]")
    } else {
        let (count, why) = acorns_never_brought(level, reach);
        most -= count;
        (why.into(), "change `after_moves`, `entries` or `exits` in [acorns]")
    };
    let cause = format!("the goal is {name} = {wanted}, but {why}");
    (most < wanted).then_some(Shortfall { cause, help, cells })
}

/// How many of the acorns that are due can never be collected, and why.
fn acorns_never_brought(level: &Level, reach: &Reach) -> (u64, &'static str) {
    let (due, chosen) = (&level.ground.acorns_due, &level.ground.acorn_entries);
    let entries = if chosen.is_empty() { &reach.entries() } else { chosen };
    if !entries.iter().any(|&entry| reach.leads_out(entry)) {
        return (due.len() as u64, "no way leads from where acorns enter to an exit");
    }
    let is_late = |due: &&u32| matches!(level.limit, Limit::Moves(moves) if **due >= moves);
    (due.iter().filter(is_late).count() as u64, "the moves end before enough acorns are due")
}

fn too_few_specials(level: &Level, reach: &Reach, wanted: u64) -> Option<Shortfall> {
    let fixed = level.count(is_special);
    // With another special, a rainbow turns plain pieces into specials.
    let may_multiply = fixed >= 2 && level.count(|token| token.piece() == Some(Piece::RAINBOW)) > 0;
    (fixed < wanted && !may_multiply && !reach.makes_specials()).then(|| Shortfall {
        cause: format!(
            "the goal is specials = {wanted}, but the level has {fixed} and none can be made"
        ),
        help: if level.specials {
            "lower the goal, or make room for a run of four"
        } else {
            "lower the goal, or remove `specials = false` from [rules]"
        },
        cells: Vec::new(),
    })
}
