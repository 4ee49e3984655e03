//! What a level teaches: a step for each of its first moves. No rule depends on it.

use std::collections::BTreeSet;

use super::Level;
use super::draft::Draft;
use super::element_values::{Items, items, path, rectangle};
use super::site::Site;
use crate::swap::{Game, Swap};
use crate::toml_file::table::{Field, Table, Value};
use crate::toml_file::values::{Converted, line};
use crate::{Cell, Problem};

const MAX_STEPS: usize = 20;
/// How many deals a forced swap is tried on, in a level without a seed.
const DEALS: u64 = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// One line without control characters. It may be empty.
    pub text: String,
    /// Likewise, for those who play by keys. If it is empty, they get `text`.
    pub keys_text: String,
    /// The only one that the player may make, in either direction.
    pub swap: Option<Swap>,
    /// Those to light, in reading order.
    pub cells: Vec<Cell>,
}

impl Step {
    pub fn allows(&self, swap: Swap) -> bool {
        self.swap.is_none_or(|forced| forced == swap || forced == swap.reversed())
    }
}

pub(super) struct TypedStep {
    text: Field<String>,
    keys_text: Field<String>,
    swap: Field<Swap>,
    cells: Field<Items<(Cell, Cell)>>,
}

impl TypedStep {
    pub(super) fn read_all(top: &mut Table) -> Vec<Self> {
        top.optional_sections("tutorial", MAX_STEPS, |step| {
            Some(Self {
                text: step.field("text", line),
                keys_text: step.field("keys_text", line),
                swap: step.field("swap", swap),
                cells: step.field("cells", items(rectangle)),
            })
        })
    }

    pub(super) fn step(&self) -> Step {
        let mut cells = BTreeSet::new();
        for &(first, last) in self.cells.value().into_iter().flatten().map(|it| it.get_ref()) {
            // What lies beyond any board is refused by its corner, and need not be listed.
            let end = |first: u8, last: u8| first..=last.min(first.max(Level::MAX_SIDE));
            let row =
                |row| end(first.column, last.column).map(move |column| Cell::new(column, row));
            cells.extend(end(first.row, last.row).flat_map(row));
        }
        Step {
            text: self.text.value().cloned().unwrap_or_default(),
            keys_text: self.keys_text.value().cloned().unwrap_or_default(),
            swap: self.swap.value().copied(),
            cells: cells.into_iter().collect(),
        }
    }

    /// A hole may be lit, as a rectangle may have one in it.
    pub(super) fn checked(&self, site: &mut Site) -> Step {
        for cell in self.swap.value().into_iter().flat_map(|swap| [swap.from, swap.to]) {
            site.admits("the tutorial's swap", cell, self.swap.span());
        }
        for corners in self.cells.value().into_iter().flatten() {
            let (_, last) = *corners.get_ref();
            if !site.pieces.contains(last) {
                site.admits("the tutorial's cell", last, corners.span());
            }
        }
        self.step()
    }
}

fn swap(key: &str, value: &Value) -> Converted<Swap> {
    let cells = value.get_ref().is_str().then(|| path(key, value)).transpose()?;
    match cells.as_deref() {
        Some(&[from, to]) if from.distance(to) == 1 => Ok(Swap::new(from, to)),
        _ => {
            let problem =
                Problem::new(value.span(), format!("`{key}` must join two neighboring cells"));
            Err(vec![problem.with_help(format!("write it as {key} = \"c2-c3\""))])
        }
    }
}

impl Game {
    /// The step for the next move. It forces no swap that cannot be made.
    pub fn tutorial_step(&self) -> Option<Step> {
        let step = self.level().tutorial.get(usize::try_from(self.totals().moves).ok()?)?;
        let is_legal =
            |swap: &Swap| self.legal_swaps().any(|it| it == *swap || it == swap.reversed());
        (self.legal_swap_count() > 0)
            .then(|| Step { swap: step.swap.filter(is_legal), ..step.clone() })
    }
}

/// The warning for the first forced swap that a player may be unable to make.
pub(super) fn doubt(level: &Level, draft: &Draft) -> Option<Problem> {
    level.tutorial.iter().find_map(|step| step.swap)?;
    let first_bad = |seed: u64| {
        let mut game = Game::new(level, seed);
        level.tutorial.iter().position(|step| {
            let any = game.legal_swap(seed as u32 % game.legal_swap_count().max(1));
            step.swap.or(any).is_some_and(|swap| game.play(swap, &mut ()).is_err())
        })
    };
    let index = (0..DEALS)
        .filter_map(|deal| first_bad(level.seed.map_or(deal, i64::cast_unsigned)))
        .min()?;
    let (swap, span) = (level.tutorial[index].swap?, draft.tutorial.get(index)?.swap.span());
    let problem = Problem::new(
        span,
        format!("the swap {swap} of tutorial step {} is not always legal", index + 1),
    );
    Some(
        problem
            .with_help("paint the pieces that it needs, or give the level a `seed`")
            .with_cells([swap.from, swap.to]),
    )
}
