//! What on a board serves a goal, going by traits alone: for propellers, bots and heat maps.

use super::board::Board;
use super::rule::{Group, Rule, Rules};
use super::setup::Setup;
use crate::bits::{Cells, Word};
use crate::swap::{
    Action, Effort, ElementId, ElementKind, Gift, Goal, Level, Name, Tally, Target, Trigger,
};

#[derive(Debug)]
pub(super) struct Aim {
    pub goal: Goal,
    /// The elements that it counts.
    members: Group,
    /// The others whose hits lead to it: they hide, open, make or give what it counts.
    sources: Group,
    /// Each element that takes hits which the goal does not count, and what one thing of it needs
    /// beyond its layers.
    costs: Vec<(ElementId, i32)>,
    /// The layers of a thing that has yet to be made by hitting a source; else 0.
    unmade: u32,
    /// While none of these is on the board, its count tells all that it needs.
    hindrances: Group,
}

impl Aim {
    pub fn new<W: Word>(level: &Level, rules: &Rules<W>, goal: Goal) -> Self {
        let is_member = |rule: &Rule<W>| goal.target == Target::Element(rule.counter);
        let members = rules.group(is_member);
        let doing = |wanted: &dyn Fn(Action) -> bool| {
            rules.group(|rule| {
                let actions = [Trigger::Hit, Trigger::Break].map(|it| rule.element.actions_on(it));
                actions.into_iter().flatten().any(wanted)
            })
        };
        let is_counted =
            |name: Option<Name>| name.and_then(|it| rules.named(&it)).is_some_and(is_member);
        let keys = doing(&|action| matches!(action, Action::Open(name) if is_counted(Some(name))));
        let givers = doing(&|action| match action {
            Action::Give(Gift::Color(color), _) => goal.target == Target::Collect(color),
            Action::Give(..) => is_counted(action.named()) && !goal.is_all,
            _ => false,
        });
        // What adds to a goal of "all" is no help, unless it is carpet.
        let is_carpet = members & rules.of_kind(ElementKind::Carpet) != 0;
        let makers = doing(&|action| is_counted(action.made()) && (is_carpet || !goal.is_all));
        let hiders = rules.group(|rule| rule.hidden.iter().any(|it| is_member(&rules[it.0])));
        let sources = (keys | givers | makers | hiders) & !members;

        // The last layer of a member is counted, and so is every layer of some.
        let uncounted = |rule: &Rule<W>, layers: u8| match is_member(rule) {
            true if rule.element.counts_layers => 0,
            is_member => i32::from(layers) - i32::from(is_member),
        };
        let cost = |rule: &Rule<W>| {
            let mut hidden: Vec<_> = level.elements.hidden_in(rule.id).collect();
            while hidden.pop_if(|(id, _)| !is_member(&rules[*id])).is_some() {}
            let beneath: i32 =
                hidden.iter().map(|&(id, layers)| uncounted(&rules[id], layers)).sum();
            let own = uncounted(rule, rule.element.layers);
            let is_worn = rule.element.kind.is_hit() && rule.element.breaks;
            (is_worn && own + beneath > 0)
                .then_some((rule.id, beneath - i32::from(is_member(rule))))
        };
        let layers = rules.each(members).map(|rule| u32::from(rule.element.layers)).max();
        let costs: Vec<_> = rules.each(members | sources).filter_map(cost).collect();
        let of_kinds = |kinds: &[_]| kinds.iter().map(|&it| rules.of_kind(it)).sum::<Group>();
        let low = of_kinds(&[ElementKind::Buried, ElementKind::Carpet, ElementKind::Floor]);
        let upper = of_kinds(&[ElementKind::Block, ElementKind::Cover]);
        let hindrances = costs.iter().map(|&(id, _)| rules[id].bit).sum::<Group>()
            | members & (rules.leaving | rules.of_kind(ElementKind::Buried))
            | if makers != 0 { members | sources } else { 0 }
            | if members & low != 0 { upper } else { 0 };
        Self {
            hindrances,
            goal,
            members,
            sources,
            costs,
            unmade: layers.filter(|_| makers != 0 && !is_carpet).unwrap_or(0),
        }
    }

    /// Propellers serve the goal with the lowest first.
    pub fn rank<W: Word>(&self, rules: &Rules<W>) -> u8 {
        let of_element = |rule: &Rule<W>| match rule.element.kind {
            _ if rules.leaving & rule.bit != 0 => 0,
            _ if rule.element.actions().any(|it| matches!(it, Action::Spread(_))) => 1,
            ElementKind::Block => 2,
            ElementKind::Mark | ElementKind::Cover => 3,
            ElementKind::Floor | ElementKind::Carpet | ElementKind::Buried => 4,
        };
        match self.goal.target {
            Target::Element(id) => of_element(&rules[id]),
            Target::Specials => 5,
            Target::Collect(_) | Target::Score => 6,
        }
    }

    /// The cells that hold something for the goal. None holds score.
    pub fn holding<W: Word>(&self, setup: &Setup<W>, board: &Board<W>) -> Cells<W> {
        let rules = &setup.rules;
        board.cells_of(rules, self.sources)
            | match self.goal.target {
                Target::Score => Cells::NONE,
                Target::Collect(color) => board.pieces.of_color(color),
                Target::Specials => board.pieces.specials(),
                Target::Element(id) if rules[id].is(ElementKind::Carpet) => {
                    setup.cells - board.cells_of_kind(rules, ElementKind::Carpet)
                }
                Target::Element(_) => board.cells_of(rules, self.members),
            }
    }

    /// The cells where a single hit would serve the goal.
    pub fn serving<W: Word>(&self, setup: &Setup<W>, board: &Board<W>) -> Cells<W> {
        let rules = &setup.rules;
        let among = |group| board.cells_of(rules, self.members & group);
        let Target::Element(_) = self.goal.target else { return self.holding(setup, board) };
        let [buried, carpets, floors] =
            [ElementKind::Buried, ElementKind::Carpet, ElementKind::Floor]
                .map(|it| rules.of_kind(it));
        let bare = board.sheltered() - board.cells_of(rules, carpets);
        board.cells_of(rules, self.sources)
            | among(!(buried | carpets))
            | among(rules.leaving).flooded_down(Cells::ALL)
            | (among(buried) & board.cells_of(rules, floors))
            | bare.only_if(self.members & carpets != 0)
    }

    #[inline(always)]
    pub fn effort<W: Word>(&self, setup: &Setup<W>, board: &Board<W>, tally: &Tally) -> Effort {
        let (rules, mut effort) = (&setup.rules, Effort::default());
        if self.hindrances & board.present == 0
            || (self.members | self.sources) & board.present == 0
        {
            return effort;
        }
        for &(id, beyond) in &self.costs {
            let (rule, own) = (&rules[id], board.cells(&rules[id]));
            let (things, area) = (rule.count(own), rule.element.size.0 * rule.element.size.1);
            let layers = board[rule].layers_in(rule, own) / u32::from(area);
            effort.layers += layers.saturating_add_signed(things.cast_signed() * beyond);
        }
        if self.unmade > 0 {
            let made: u32 = rules.each(self.members).map(|it| it.count(board.cells(it))).sum();
            let missing = tally.missing(self.goal).min(u16::MAX.into()) as u32;
            effort.layers += missing.saturating_sub(made) * self.unmade;
        }
        let among = |group| board.cells_of(rules, self.members & group);
        let mut floors = among(rules.of_kind(ElementKind::Floor));
        if self.members & rules.of_kind(ElementKind::Buried) != 0 {
            let buried = among(rules.of_kind(ElementKind::Buried));
            effort.layers += layers_in(rules, board, rules.of_kind(ElementKind::Floor), buried);
            floors |= buried & board.cells_of_kind(rules, ElementKind::Floor);
        }
        if self.members & rules.of_kind(ElementKind::Carpet) != 0 {
            floors |= setup.cells - board.cells_of_kind(rules, ElementKind::Carpet);
        }
        if floors.overlaps(board.sheltered()) {
            let upper = rules.of_kind(ElementKind::Block) | rules.of_kind(ElementKind::Cover);
            effort.shelter = layers_in(rules, board, upper, floors);
        }
        let travelers = among(rules.leaving);
        if travelers.any() {
            let vulnerable = board.vulnerable(setup);
            effort.travelers = travelers.len();
            for at in travelers.singles() {
                effort.obstacles += obstacles(setup, vulnerable, at);
            }
        }
        effort
    }
}

#[inline]
fn layers_in<W: Word>(rules: &Rules<W>, board: &Board<W>, group: Group, cells: Cells<W>) -> u32 {
    let mut layers = 0;
    for rule in rules.each(group & board.present) {
        layers += board[rule].layers_in(rule, cells);
    }
    layers
}

#[inline]
fn obstacles<W: Word>(setup: &Setup<W>, vulnerable: Cells<W>, traveler: Cells<W>) -> u32 {
    let lane = setup.lanes.downstream(traveler, setup.cells);
    let exits = lane & setup.exits;
    let way = lane - (setup.lanes.downstream(exits, setup.cells) - exits);
    let detour = if exits.any() { 0 } else { setup.level.pieces.rows().into() };
    (way & vulnerable).len() + detour
}
