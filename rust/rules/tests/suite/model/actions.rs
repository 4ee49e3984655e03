//! What elements do when they are hit, and after a move.

use matchthree_rules::Cell;
use matchthree_rules::swap::{
    Action, Color, ElementId, ElementKind, Event, Gift, Kind, Piece, Spawn, Target, Thing, Token,
    Trigger,
};

use super::aim::can_lose;
use super::{Model, WIND_DOWN_ROUND};

#[derive(Clone, Copy)]
struct Actor {
    thing: Thing,
    /// Whether it has not broken, run out or become another.
    stands: bool,
}

impl Model {
    /// What follows Create. The `worn` things have the layers that the round has left them.
    pub(super) fn react(&mut self, worn: &[Thing]) {
        worn.iter().filter(|thing| thing.layers == 0).for_each(|&thing| self.leave(thing));
        for things in worn.chunk_by(|a, b| a.element == b.element) {
            let actors = things.iter().map(|&thing| Actor { thing, stands: thing.layers > 0 });
            self.trigger(Trigger::Hit, &mut actors.clone().collect::<Vec<_>>());
            self.trigger(Trigger::Break, &mut actors.filter(|it| !it.stands).collect::<Vec<_>>());
        }
        self.left_behind.clear();
    }

    pub(super) fn after_move(&mut self) {
        let (before, hit_elements) = (self.board.clone(), self.hit_elements.clone());
        for things in before.things().chunk_by(|a, b| a.element == b.element) {
            let actors = things.iter().map(|&thing| Actor { thing, stands: true });
            let (mut all, mut idle): (Vec<_>, Vec<_>) =
                actors.partition(|actor| before.was_hit(actor.thing));
            for action in before.element(things[0]).actions_on(Trigger::Idle) {
                if !(matches!(action, Action::Spread(_))
                    && hit_elements.contains(&things[0].element))
                {
                    self.act(Trigger::Idle, action, &mut idle);
                }
            }
            all.extend(idle);
            self.trigger(Trigger::Move, &mut all);
        }
        let spark = std::mem::take(&mut self.spark);
        self.resolve(None, spark);
    }

    fn leave(&mut self, broken: Thing) {
        let Some(token) = self.board.element(broken).leaves else { return };
        match (self.next_told(), self.board.block(token, broken.cell)) {
            (Event::Appeared { thing, .. }, Some(block)) if thing == block => {
                self.board.put(block);
                self.seen.insert(("leaves", "block"));
            }
            (Event::Replaced(told), None) => {
                let dealt = self.level.colors.iter();
                let mut options = dealt.map(|color| (broken.cell, colored(token, color)));
                assert!(options.any(|option| told == [option]), "{broken:?} left {told:?}");
                self.board.put_token(broken.cell, told[0].1);
                self.left_behind.push(broken.cell);
                self.seen.insert(("leaves", "piece"));
            }
            (told, _) => panic!("{told:?} in place of what {broken:?} leaves"),
        }
    }

    fn trigger(&mut self, trigger: Trigger, actors: &mut [Actor]) {
        let Some(first) = actors.first() else { return };
        for action in self.board.element(first.thing).actions_on(trigger).collect::<Vec<_>>() {
            self.act(trigger, action, actors);
        }
    }

    fn act(&mut self, trigger: Trigger, action: Action, actors: &mut [Actor]) {
        actors.sort_by_key(|actor| (actor.thing.cell.column, actor.thing.cell.row));
        let is_in_round = matches!(trigger, Trigger::Hit | Trigger::Break);
        let is_done = match action {
            Action::Spread(_) | Action::Spawn(..)
                if is_in_round && self.round >= WIND_DOWN_ROUND =>
            {
                self.seen.insert(("round 30", "nothing made"));
                false
            }
            // They were part of the chain.
            Action::Blast(_) | Action::Open(_) if is_in_round => true,
            Action::Spread(name) => {
                let own: Vec<Cell> = actors.iter().flat_map(|it| it.thing.cells()).collect();
                self.make(self.board.id(&name), |cell| own.iter().any(|at| at.distance(cell) == 1))
            }
            Action::Count => self.count_down(actors),
            _ => actors.iter_mut().fold(false, |any, actor| self.act_alone(action, actor) | any),
        };
        self.seen.extend(is_done.then_some((trigger.key(), action.verb())));
    }

    /// Returns whether it did anything.
    fn act_alone(&mut self, action: Action, actor: &mut Actor) -> bool {
        let Actor { thing, stands } = *actor;
        match action {
            Action::Spawn(spawn, amount) => {
                return (0..amount).fold(false, |any, _| self.spawn(spawn) | any);
            }
            Action::Give(Gift::Color(color), n) => self.add(Target::Collect(color), n.into()),
            Action::Give(Gift::Element(name), n) => self.credit(self.board.id(&name), n.into()),
            Action::Lose => self.is_doomed = true,
            Action::Become(name) if stands => {
                let element = self.board.id(&name);
                let layers = thing.layers.min(self.board.elements[element].layers);
                self.board.change(thing, Thing { element, layers, ..thing });
                self.hit_elements.insert(element);
                actor.stands = false;
            }
            Action::Grow if stands && thing.layers < self.board.element(thing).layers => {
                actor.thing.layers += 1;
                self.board.change(thing, actor.thing);
            }
            Action::Move if stands => return self.wander(&mut actor.thing),
            Action::Recolor if stands => return self.recolor(thing.cell),
            _ => return self.spark.add(&self.board, thing, action),
        }
        true
    }

    fn count_down(&mut self, actors: &mut [Actor]) -> bool {
        let (mut run_out, is_any) = (Vec::new(), actors.iter().any(|actor| actor.stands));
        for actor in actors.iter_mut().filter(|actor| actor.stands) {
            let old = actor.thing;
            actor.thing.layers -= 1;
            actor.stands = actor.thing.layers > 0;
            self.board.change(old, actor.thing);
            run_out.extend(Some(*actor).filter(|actor| !actor.stands));
        }
        self.trigger(Trigger::Zero, &mut run_out);
        for Actor { thing, .. } in run_out {
            if !can_lose(self.board.element(thing)) {
                self.board.take(thing);
            }
        }
        is_any
    }

    /// Whether its piece may be taken, held or pushed aside.
    fn is_prey(&self, cell: Cell) -> bool {
        self.board.grid[cell].kind() == Some(Kind::Plain)
            && self.board.is_shuffled(cell)
            && !self.left_behind.contains(&cell)
            && !self.level.ground().conveyors.iter().any(|belt| belt.contains(&cell))
    }

    fn room(&self, kind: ElementKind, wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let has_room = |cell| match kind {
            ElementKind::Floor | ElementKind::Carpet => {
                self.board.grid[cell] != Token::Hole
                    && !self.board.has(kind, cell)
                    && !self.board.is_wall(cell)
            }
            _ => self.is_prey(cell),
        };
        self.board.grid.cells().filter(|&cell| has_room(cell) && wanted(cell)).collect()
    }

    /// Puts an `element` in one of the `wanted` cells, if any has room.
    fn make(&mut self, element: ElementId, wanted: impl Fn(Cell) -> bool) -> bool {
        let (kind, layers) =
            (self.board.elements[element].kind, self.board.elements[element].layers);
        let room = self.room(kind, wanted);
        if room.is_empty() {
            return false;
        }
        let told = self.next_told();
        let mut options = room.into_iter().map(|cell| Thing::single(element, cell, layers));
        let made = options.find(|&it| matches!(told, Event::Appeared { thing, .. } if thing == it));
        self.board.put(made.unwrap_or_else(|| panic!("{told:?} on\n{}", self.board.grid)));
        if kind == ElementKind::Carpet {
            self.count_carpet(element);
        }
        self.seen.insert((kind.name(), "made"));
        true
    }

    fn spawn(&mut self, spawn: Spawn) -> bool {
        let token = match spawn {
            Spawn::Element(name) => return self.make(self.board.id(&name), |_| true),
            Spawn::Piece(token) => token,
        };
        let room = self.room(ElementKind::Block, |_| true);
        if room.is_empty() {
            return false;
        }
        let told = self.next_told();
        let mut options =
            room.iter().map(|&at| (at, colored(token, self.board.color(at).unwrap())));
        let made = options.find(|&option| told == Event::Replaced(vec![option]));
        let (cell, token) = made.unwrap_or_else(|| panic!("{told:?} on\n{}", self.board.grid));
        self.board.put_token(cell, token);
        self.seen.insert(("piece", "made"));
        true
    }

    fn wander(&mut self, block: &mut Thing) -> bool {
        let room = self.room(ElementKind::Block, |cell| cell.distance(block.cell) == 1);
        if room.is_empty() {
            return false;
        }
        match self.next_told() {
            Event::Moved(swap) if swap.from == block.cell && room.contains(&swap.to) => {
                self.board.exchange(swap);
                block.cell = swap.to;
                true
            }
            told => panic!("{told:?} in place of a move of {block:?} on\n{}", self.board.grid),
        }
    }

    fn recolor(&mut self, cell: Cell) -> bool {
        let own = self.board.color(cell).unwrap();
        let mut colors = Vec::from_iter(self.level.colors.iter());
        colors.retain(|&color| color != own);
        colors.sort_by_key(|&color| color < own);
        let paint = |color| Token::Piece(Piece::plain(color));
        let next = colors.into_iter().find(|&color| {
            self.board.grid[cell] = paint(color);
            !self.board.cells_in_runs().contains(&cell)
        });
        self.board.grid[cell] = paint(next.unwrap_or(own));
        next.is_some()
    }
}

/// `token`, with `color` if it has none of its own.
fn colored(token: Token, color: Color) -> Token {
    Token::Piece(token.piece().unwrap_or_else(|| Piece::new(color, token.kind().unwrap())))
}
