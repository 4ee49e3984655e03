//! How much of each element a level has, and how much of it could ever count toward a goal.

use super::reach::Reach;
use super::{Level, Limit};
use crate::Cell;
use crate::swap::{
    Action, Drops, Element, ElementId, ElementKind, Elements, Gift, Goal, Ground, Piece, Spawn,
    Target, Thing, Token, Way,
};
use crate::text::listed;

/// Why a goal can never be met.
pub(super) struct Shortfall {
    pub(super) cause: String,
    pub(super) help: &'static str,
    pub(super) cells: Vec<Cell>,
}

/// The elements that are on the board at the start, or may come there.
pub(super) fn in_play(elements: &Elements, things: &[Thing], ground: &Ground) -> Vec<ElementId> {
    let dropped = ground.drops.iter().flat_map(|drops| &drops.tokens);
    let dropped = dropped.filter_map(|&token| Some(elements.block(token)?.0));
    elements.closure(things.iter().map(|it| it.element).chain(dropped), |id| elements.made_by(id))
}

impl Level {
    /// The elements that are on the board at the start, or may come there.
    pub fn elements_in_play(&self) -> Vec<ElementId> {
        in_play(&self.elements, &self.things, &self.ground)
    }

    /// The token that a script means by `text`, or why it cannot set one.
    pub fn token(&self, text: &str) -> Result<Token, &'static str> {
        let token = Token::parse(text).filter(|&it| self.elements.knows(it)).ok_or(
            "is not a piece or a block of this level; write one as its `pieces` do, such as R, B*, \
             @ or C2, and name in its `uses` the folder's elements that only a script sets",
        )?;
        let block = self.elements.block(token).map(|(id, _)| &self.elements[id]);
        if block.is_some_and(Element::only_exits) && self.ground.exits.is_empty() {
            return Err(
                "leaves only by an exit, and this level has none; it gets them once it has \
                such a block of its own, in `pieces` or in a drop, such as `after_moves = [9999]` \
                under `[acorns]`",
            );
        }
        Ok(token)
    }

    pub(super) fn in_play(&self) -> impl Iterator<Item = &Element> {
        self.elements_in_play().into_iter().map(|id| &self.elements[id])
    }

    /// What one `id` with `layers`, and all that it hides, count for toward the goal `key`.
    fn worth(&self, key: &str, id: ElementId, layers: u8) -> u64 {
        let all = [(id, layers)].into_iter().chain(self.elements.hidden_in(id));
        let counted = all.filter(|&(id, _)| &self.elements[id].goal == key);
        counted.map(|(id, layers)| u64::from(self.elements[id].worth(layers))).sum()
    }

    /// The things that count toward the goal `key` at the start, and for how much.
    fn stock(&self, key: &str) -> Vec<(Thing, u64)> {
        let is_worn = |it: &&Thing| self.elements[it.element].kind != ElementKind::Carpet;
        let things = self.things.iter().filter(is_worn);
        let worths = things.map(|&it| (it, self.worth(key, it.element, it.layers)));
        worths.filter(|&(_, worth)| worth > 0).collect()
    }

    /// The drops that are sure to count toward the goal `key`, when each is due, and for how much.
    fn due(&self, key: &str) -> Vec<(&Drops, u32, u64)> {
        let foretold = self.ground.drops.iter().filter_map(|drops| {
            let (token, due) = drops.foretold()?;
            let (id, layers) = self.elements.block(token)?;
            let worth = self.worth(key, id, layers);
            Some(due.iter().map(move |&moves| (drops, moves, worth)))
        });
        foretold.flatten().filter(|&(.., worth)| worth > 0).collect()
    }

    /// The cells that carpet may yet come to.
    fn bare_cells(&self) -> Vec<Cell> {
        let lasting = |&thing: &Thing| {
            let hidden = self.elements.hidden_in(thing.element).map(|(id, _)| id);
            let all = [thing.element].into_iter().chain(hidden).map(|id| &self.elements[id]);
            let wall = all.take_while(|it| it.is_wall()).find(|it| !self.may_ever_give_way(it))?;
            Some(Thing { size: wall.size, ..thing })
        };
        let in_the_way =
            self.things.iter().filter_map(lasting).chain(self.things_of(ElementKind::Carpet));
        let taken: Vec<_> = in_the_way.flat_map(Thing::cells).collect();
        let is_bare = |cell: &Cell| self.pieces[*cell] != Token::Hole && !taken.contains(cell);
        self.pieces.cells().filter(is_bare).collect()
    }

    fn may_ever_give_way(&self, element: &Element) -> bool {
        let is_hit = element.can_be_hit() || self.opens(element);
        (is_hit && element.breaks) || is_shifty(element)
    }

    pub(super) fn opens(&self, element: &Element) -> bool {
        self.in_play().flat_map(Element::actions).any(|it| it == Action::Open(element.name))
    }

    fn counts_carpet(&self, key: &str) -> bool {
        self.in_play().any(|it| it.kind == ElementKind::Carpet && &it.goal == key)
    }

    /// What "all" stands for in the goal `key`.
    pub(super) fn all_of(&self, key: &str) -> u64 {
        let bare = if self.counts_carpet(key) { self.bare_cells().len() as u64 } else { 0 };
        let due = self.due(key).into_iter().map(|(.., worth)| worth);
        self.stock(key).iter().map(|&(_, worth)| worth).chain(due).sum::<u64>() + bare
    }

    /// The actions that bring more of what the goal `key` counts, or take it out of the count.
    pub(super) fn actions_for<'a>(&'a self, key: &'a str) -> impl Iterator<Item = Action> {
        let counts =
            |name: &str| self.elements.find(name).is_some_and(|id| self.worth(key, id, 1) > 0);
        self.in_play().flat_map(move |element| {
            element.actions().filter(move |&action| match action {
                Action::Grow | Action::Count | Action::Become(_) if counts(&element.name) => true,
                Action::Give(Gift::Element(name), _) => counts(&name),
                _ => action.made().is_some_and(|name| counts(&name)),
            })
        })
    }

    /// Whether the goal `key` may be given more to count than [`Self::all_of`] it.
    fn has_more_of(&self, key: &str) -> bool {
        let by_chance = self.ground.drops.iter().filter(|drops| drops.foretold().is_none());
        let mut blocks =
            by_chance.flat_map(|it| &it.tokens).filter_map(|&it| self.elements.block(it));
        blocks.any(|(id, layers)| self.worth(key, id, layers) > 0)
            || self.in_play().any(|element| !element.breaks && &element.goal == key)
            || self.actions_for(key).next().is_some()
    }

    /// The pieces that drops and elements may put on the board.
    pub(super) fn added_pieces(&self) -> impl Iterator<Item = Token> {
        let spawned = self.in_play().flat_map(Element::actions).filter_map(|action| match action {
            Action::Spawn(Spawn::Piece(token), _) => Some(token),
            _ => None,
        });
        let dropped = self.ground.drops.iter().flat_map(|drops| drops.tokens.iter().copied());
        let left = self.in_play().filter_map(|element| element.leaves);
        spawned.chain(dropped).chain(left).filter(|token| token.is_piece())
    }
}

/// Whether it may get out of the way without being hit.
pub(super) fn is_shifty(element: &Element) -> bool {
    element.actions().any(|action| matches!(action, Action::Become(_) | Action::Move))
}

pub(super) fn shortfall(level: &Level, reach: &Reach, goal: Goal) -> Option<Shortfall> {
    let (key, wanted) = (goal.label.as_str(), goal.amount);
    let noun = match goal.target {
        Target::Score | Target::Collect(_) => return None,
        Target::Specials => return too_few_specials(level, reach, wanted),
        Target::Element(id) => level.elements[id].name,
    };
    // What only multiplies must still be removed to the last for a goal of "all".
    let only_multiplies = level
        .actions_for(key)
        .all(|it| matches!(it, Action::Spread(_) | Action::Spawn(..) | Action::Grow));
    if level.has_more_of(key) && !(goal.is_all && only_multiplies && !level.counts_carpet(key)) {
        return None;
    }
    let short = |why: String, help, cells| {
        Some(Shortfall { cause: format!("the goal is {key} = {wanted}, but {why}"), help, cells })
    };
    let mut most = level.all_of(key);
    if most < wanted {
        return short(
            format!("the level has {most}"),
            "lower the goal, or add more to the level",
            Vec::new(),
        );
    }

    let mut lost = level.stock(key);
    lost.retain(|&(thing, _)| !reach.may_remove(thing));
    let mut cells: Vec<Cell> = lost.iter().map(|(thing, _)| thing.cell).collect();
    if level.counts_carpet(key) {
        cells.extend(level.bare_cells().into_iter().filter(|&cell| !reach.may_clear(cell)));
    }
    most -= lost.iter().map(|&(_, worth)| worth).sum::<u64>() + (cells.len() - lost.len()) as u64;
    if most < wanted {
        let (ways, at) = (lost.first().map(|it| &level.elements[it.0.element]), listed(&cells));
        let (why, help) = match ways
            .filter(|it| it.kind.is_hit())
            .map(|it| it.hit_by.iter().find(|&way| it.feels(way)))
        {
            Some(None) => (
                format!("nothing hits the {noun} at {at}"),
                "give it a way in `hit_by`, such as \"beside\" or \"blast\", or have another element open it",
            ),
            Some(Some(Way::Exit)) => (
                format!("no way leads from the {noun} at {at} to an exit"),
                "move it, or list other `exits` in [acorns]",
            ),
            _ => (
                format!("nothing can reach the {noun} at {at}"),
                "a match must fit there, or a special must be able to fire",
            ),
        };
        return short(why, help, cells);
    }

    let mut why = String::new();
    for (drops, due, worth) in level.due(key) {
        let entries = if drops.at.is_empty() { &reach.entries() } else { &drops.at };
        let (id, layers) = level.elements.block(drops.tokens[0])?;
        why = if !entries.iter().any(|&at| reach.may_remove(Thing::single(id, at, layers))) {
            format!("no way leads from where {key} enter to an exit or a hit")
        } else if matches!(level.limit, Limit::Moves(moves) if due >= moves) {
            format!("the moves end before enough {key} are due")
        } else {
            continue;
        };
        most -= worth;
    }
    short(why, "change `after_moves`, or where they enter or leave", cells)
        .filter(|_| most < wanted)
}

fn too_few_specials(level: &Level, reach: &Reach, wanted: u64) -> Option<Shortfall> {
    let fixed = level.count(Token::is_special);
    // With another special, a rainbow turns plain pieces into specials.
    let may_multiply = fixed >= 2 && level.count(|token| token.piece() == Some(Piece::RAINBOW)) > 0;
    let has_more =
        may_multiply || reach.makes_specials() || level.added_pieces().any(Token::is_special);
    (fixed < wanted && !has_more).then(|| Shortfall {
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
