//! Where a propeller comes down.

use matchthree_rules::Cell;
use matchthree_rules::swap::{
    Action, Element, ElementKind, Gift, Goal, Spawn, Target, Trigger, Way,
};

use super::board::Board;
use super::goals::hidden;

/// One of the `open` cells, which are in reading order.
pub fn target(board: &Board, unmet: &[Goal], open: &[Cell]) -> Option<Cell> {
    let last = |wanted: &dyn Fn(Cell) -> bool| open.iter().copied().rfind(|&cell| wanted(cell));
    let mut unmet = unmet.to_vec();
    unmet.sort_by_key(|goal| rank(board, goal.target));
    last(&|cell| board.element_at(ElementKind::Mark, cell).is_some_and(can_lose))
        .or_else(|| unmet.iter().find_map(|&goal| last(&|cell| serves(board, goal, cell))))
        .or_else(|| last(&|cell| board.is_sheltered(cell)))
        .or_else(|| last(&|_| true))
}

pub fn can_lose(mark: &Element) -> bool {
    mark.reactions.contains(&(Trigger::Zero, Action::Lose))
}

fn rank(board: &Board, target: Target) -> u8 {
    let element = match target {
        Target::Element(id) => &board.elements[id],
        Target::Specials => return 5,
        Target::Score | Target::Collect(_) => return 6,
    };
    match element.kind {
        _ if element.hit_by.has(Way::Exit) => 0,
        _ if element.reactions.iter().any(|it| matches!(it.1, Action::Spread(_))) => 1,
        ElementKind::Block => 2,
        ElementKind::Cover | ElementKind::Mark => 3,
        ElementKind::Floor | ElementKind::Carpet | ElementKind::Buried => 4,
    }
}

fn serves(board: &Board, goal: Goal, cell: Cell) -> bool {
    let counts = |element: &Element| element.goal == goal.label;
    let is_named = |name: &str| counts(&board.elements[board.id(name)]);
    let is_carpet =
        board.elements.iter().any(|(_, it)| counts(it) && it.kind == ElementKind::Carpet);
    let helps = |&(trigger, action): &(Trigger, Action)| match action {
        _ if !matches!(trigger, Trigger::Hit | Trigger::Break) => false,
        Action::Open(name) => is_named(&name),
        Action::Give(Gift::Color(color), _) => goal.target == Target::Collect(color),
        Action::Give(Gift::Element(name), _) => is_named(&name) && !goal.is_all,
        Action::Spread(name) | Action::Spawn(Spawn::Element(name), _) | Action::Become(name) => {
            is_named(&name) && (is_carpet || !goal.is_all)
        }
        _ => false,
    };
    let mut things = ElementKind::ALL.into_iter().filter_map(|kind| board.thing_at(kind, cell));
    let has_thing = things.any(|thing| match board.element(thing) {
        own if counts(own) && own.kind == ElementKind::Buried => {
            board.has(ElementKind::Floor, cell)
        }
        own if counts(own) => own.kind != ElementKind::Carpet,
        other => {
            other.reactions.iter().any(helps)
                || hidden(board, thing).any(|inner| counts(board.element(inner)))
        }
    });
    let is_below_traveler = (0..cell.row).any(|row| {
        let above = board.element_at(ElementKind::Block, Cell::new(cell.column, row));
        above.is_some_and(|block| counts(block) && block.hit_by.has(Way::Exit))
    });
    has_thing
        || is_below_traveler
        || (is_carpet && board.is_sheltered(cell) && !board.has(ElementKind::Carpet, cell))
        || (goal.target == Target::Specials && board.is_special(cell))
        || board.color(cell).is_some_and(|color| goal.target == Target::Collect(color))
}
