//! What is probably not what the designer meant. Nothing here is a proof, or fails a level.

use std::collections::BTreeSet;
use std::iter::successors;

use super::draft::Draft;
use super::ground::{entries, next_cell};
use super::reach::{diagonally_below, moved_to};
use super::{Level, tutorial};
use crate::swap::{Action, Element, ElementKind, Goal, Target, Thing, Token, Trigger, Way};
use crate::text::listed;
use crate::{Cell, Problem, Problems};

impl Level {
    /// The goals that may prove out of reach, although [`Self::why_unwinnable`] lets them pass, traits that
    /// do nothing here, and the level's own keys that have landed in `[custom]`.
    pub fn warnings(&self) -> Option<Problems> {
        self.examine(|draft| {
            let doubts = self.goals.iter().filter_map(|&goal| doubt(self, draft, goal));
            let idle = self.in_play().filter_map(|element| idle_trait(self, element));
            let idle =
                idle.map(|(cause, help)| Problem::new(draft.pieces.span(), cause).with_help(help));
            doubts
                .chain(stray_keys(self, draft))
                .chain(idle)
                .chain(unmade_specials(self, draft))
                .chain(tutorial::doubt(self, draft))
                .collect()
        })
    }
}

/// A cause and a fix, if `element` is not going to do what its traits suggest.
fn idle_trait(level: &Level, element: &Element) -> Option<(String, &'static str)> {
    let name = element.name;
    let is_own = |thing: &Thing| level.elements[thing.element].name == name;
    let is_bare = |thing: &Thing| thing.cells().all(|cell| !level.has(ElementKind::Floor, cell));
    let is_moot = |thing: &Thing| level.moves.is_some_and(|moves| u32::from(thing.layers) > moves);
    let counts_down = element.actions_on(Trigger::Move).eq([Action::Count])
        && element.actions_on(Trigger::Zero).eq([Action::Lose])
        && element.actions().count() == 2;
    let moot = level.things_of(ElementKind::Mark).filter(is_own).find(is_moot);
    let is_idle_item = element.only_exits()
        && element.reactions.is_empty()
        && element.leaves.is_none()
        // It earns points, which is what a level without goals is played for.
        && level.goals.iter().any(|goal| goal.target != Target::Score)
        && level.goals.iter().all(|goal| goal.label != element.goal);
    Some(if let Some(way) = element.hit_by.iter().find(|&way| !element.feels(way)) {
        let cause =
            format!("\"{}\" never hits `{name}`, as it is a {}", way.name(), element.kind.name());
        (cause, "for a match next to it, write \"beside\"")
    } else if element.color != element.telling_color() {
        (
            format!("the `color` of `{name}` does nothing"),
            "blasts have no color; remove it, or add a way such as \"beside\"",
        )
    } else if let Some(color) = element.color.filter(|&color| !level.has_color(color)) {
        (
            format!("`{name}` is hit by {}, which this level never has", color.name()),
            "raise `colors`, or change its `color`",
        )
    } else if element.layers == 1 && element.actions().any(|action| action == Action::Grow) {
        (format!("`{name}` has one layer, so it cannot grow"), "raise its `layers`")
    } else if let Some(mark) = moot.filter(|_| counts_down) {
        (
            format!("the {name} at {} cannot run out before the moves do", mark.cell),
            "lower its number, or remove it",
        )
    } else if is_idle_item {
        (format!("`{name}` falls to an exit, but no goal asks for it"), "add a goal, or remove it")
    } else {
        let bare = level.things_of(ElementKind::Buried).filter(is_own).find(is_bare)?;
        (
            format!("no floor lies on the {name} at {}, so any first move collects it", bare.cell),
            "lay a floor over it",
        )
    })
}

/// Only a level that has propellers matches squares.
fn unmade_specials(level: &Level, draft: &Draft) -> impl Iterator<Item = Problem> {
    let unmade =
        level.elements.specials().iter().filter(|it| it.needs_squares() && !level.propellers);
    unmade.map(|special| {
        let cause = format!("no match makes `{}`, as squares do not match here", special.name);
        Problem::new(draft.pieces.span(), cause)
            .with_help("write `propellers = true` under [rules]")
    })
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
    let Target::Element(id) = goal.target else { return None };
    let (key, name) = (goal.label.as_str(), level.elements[id].name);
    let (span, all) = (draft.goal(key)?.span(), level.all_of(key));
    let warning =
        |why| Problem::new(span, format!("the goal is {key} = {}, but {why}", goal.amount));
    let spreads = |it: &Element| it.actions().any(|action| action == Action::Spread(name));
    let mut others = level.in_play().filter(|it| it.name != name);
    if goal.amount > all && spreads(&level.elements[id]) && !others.any(spreads) {
        let why = format!("a player who clears the {all} at the start too soon cannot win");
        return Some(
            warning(why).with_help(format!("write \"all\", lower the goal, or add {name}")),
        );
    }
    let starved = starved_floors(level, key);
    let lost: u64 =
        starved.iter().map(|it| u64::from(level.elements[it.element].worth(it.layers))).sum();
    let cells: Vec<Cell> = starved.iter().map(|floor| floor.cell).collect();
    (lost > 0 && all - lost < goal.amount).then(|| {
        warning(format!("too few pieces ever come to the {name} at {}", listed(&cells)))
            .with_help(format!("let a portal or a spawner feed it, or remove the {name}"))
            .with_cells(cells)
    })
}

/// The floors of the goal `key` that need pieces and get no new ones, each with the layers that
/// outlast the pieces that do come.
fn starved_floors(level: &Level, key: &str) -> Vec<Thing> {
    let needs_pieces = |floor: &Thing| {
        let element = &level.elements[floor.element];
        &element.goal == key
            && element.hit_by.iter().all(|way| matches!(way, Way::Run | Way::Clear))
    };
    let shadows = shadows(level);
    let fed = flow(level, &shadows, entries(&level.pieces, &level.ground, level.refill));
    let floors = level.things_of(ElementKind::Floor).filter(needs_pieces);
    let mut starved: Vec<_> = floors.filter(|floor| !fed.contains(&floor.cell)).collect();
    // Whatever a fed cell leads to is fed too.
    for (start, _) in level.pieces.iter().filter(|&(at, it)| it.is_piece() && !fed.contains(&at)) {
        let passed = flow(level, &shadows, vec![start]);
        for floor in starved.iter_mut().filter(|floor| passed.contains(&floor.cell)) {
            floor.layers = floor.layers.saturating_sub(1);
        }
    }
    starved.retain(|floor| floor.layers > 0);
    starved
}

/// The cells that a piece may slide into: those further down the way from what stops falls.
fn shadows(level: &Level) -> BTreeSet<Cell> {
    let next = |&cell: &Cell| next_cell(&level.pieces, &level.ground, cell);
    let elements = &level.elements;
    let mut made = level.elements_in_play().into_iter().flat_map(|id| elements.made_by(id));
    let is_anywhere = made.any(|id| elements[id].stops_falls());
    let stops = level.things.iter().filter(|thing| elements[thing.element].stops_falls());
    let stops: BTreeSet<Cell> = stops.flat_map(|thing| thing.cells()).collect();
    let may_stop =
        |cell: &Cell| level.pieces[*cell] != Token::Hole && (is_anywhere || stops.contains(cell));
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
