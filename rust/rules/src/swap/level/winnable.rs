//! Proofs that a level can never be won. Each holds for every seed and every player, so some
//! hopeless levels slip through, but no fair one is blamed. The score is never looked at.

use super::draft::Draft;
use super::reach::{Reach, shapes_through};
use super::supply::shortfall;
use super::{Level, Limit};
use crate::swap::{
    Action, Color, Element, ElementKind, Game, Gift, Goal, Piece, Status, Target, Token,
};
use crate::toml_file::table::Field;
use crate::{Cell, Problem, Problems};

/// How many moves are tried on a level without chance before it gets the benefit of the doubt.
const SEARCH_BUDGET: u32 = 100_000;
/// A longer game gets that benefit too, as the search recurses.
const SEARCH_DEPTH: u64 = 64;

impl Level {
    /// Why nobody could win this level, if that can be proved. A score goal is never judged.
    pub fn why_unwinnable(&self) -> Option<Problems> {
        self.examine(|draft| {
            let reach = Reach::new(self);
            let mut problems: Vec<Problem> = (self.goals.iter())
                .filter_map(|&goal| goal_out_of_reach(self, draft, &reach, goal))
                .chain(no_first_move(self, draft))
                .collect();
            let is_closed = !self.refill && self.ground.spawners.is_empty();
            if problems.is_empty() && is_closed {
                let proofs = [too_few_to_collect, too_few_to_last, every_game_is_lost];
                problems.extend(proofs.iter().find_map(|proof| proof(self, draft)));
            }
            problems
        })
    }

    fn fixed(&self, color: Color) -> u64 {
        self.count(|token| token.piece().and_then(Piece::color) == Some(color))
    }

    fn random(&self) -> u64 {
        self.count(|token| token.is_random())
    }

    fn deals(&self, color: Color) -> bool {
        self.colors.deals(color)
    }

    /// Whether a cell may be dealt another color, as each of the level's would put it in a run.
    /// Its four neighbors can rule out four colors, and only pieces that stay where they are can
    /// keep a deal from finding another way.
    fn may_box_in(&self) -> bool {
        let is_pinned =
            |cell| self.has(ElementKind::Cover, cell) || self.has(ElementKind::Mark, cell);
        let token = |cell| self.pieces.get(cell).copied().unwrap_or(Token::Hole);
        let has = |cell, color| token(cell).piece().and_then(Piece::color) == Some(color);
        let rules_out = |cell: Cell, color: Color| {
            shapes_through(self, cell).any(|shape| {
                let others = || shape.iter().copied().filter(|&other| other != cell);
                others().all(|at| has(at, color) || token(at).is_random())
                    && others().any(|at| has(at, color) || (self.refill && is_pinned(at)))
            })
        };
        let dealt = Vec::from_iter(self.colors.iter());
        let is_boxed = |cell| dealt.iter().filter(|&&color| !rules_out(cell, color)).count() <= 1;
        dealt.len() <= 4 && self.pieces.cells().any(|cell| token(cell).is_piece() && is_boxed(cell))
    }

    /// Whether elements may bring colored pieces, or make those that there are count again.
    fn elements_add_pieces(&self) -> bool {
        let is_cover =
            |name: &str| self.elements.named(name).is_some_and(|it| it.kind == ElementKind::Cover);
        let adds = |element: &Element| {
            element.actions().any(|action| match action {
                Action::Recolor | Action::Give(Gift::Color(_), _) => true,
                Action::Grow => element.kind == ElementKind::Cover,
                _ => action.made().is_some_and(|name| is_cover(&name)),
            })
        };
        self.added_pieces().next().is_some() || self.in_play().any(adds)
    }

    /// A piece under a cover may match once more for each of these.
    fn cover_layers(&self) -> u64 {
        self.things_of(ElementKind::Cover).map(|cover| u64::from(cover.layers)).sum()
    }

    /// The most that `pieces` of one color can count for.
    fn most_collected(&self, pieces: u64) -> u64 {
        if self.specials {
            // Four or more may leave a special of their color, which is collected in its turn.
            let pieces = if pieces < 3 { pieces } else { pieces + self.cover_layers() };
            pieces + pieces.saturating_sub(1) / 3
        } else if pieces < 3 && !Reach::new(self).has_blasts {
            0
        } else {
            pieces
        }
    }
}

fn unwinnable<T>(field: &Field<T>, cause: &str, help: &str) -> Problem {
    Problem::new(field.span(), format!("nobody could win: {cause}")).with_help(help)
}

fn goal_out_of_reach(level: &Level, draft: &Draft, reach: &Reach, goal: Goal) -> Option<Problem> {
    let field = draft.goal(&goal.label)?;
    let Target::Collect(color) = goal.target else {
        let short = shortfall(level, reach, goal)?;
        return Some(unwinnable(field, &short.cause, short.help).with_cells(short.cells));
    };
    let (name, spawners) = (color.name(), &level.ground.spawners);
    let is_spawned = spawners.iter().any(|spawner| spawner.weights[color as usize] > 0);
    if is_spawned || level.elements_add_pieces() || (!level.deals(color) && level.may_box_in()) {
        return None;
    }
    // In a long cascade, spawners deal the level's colors.
    let (supply, why, help) = match (level.deals(color), level.refill || !spawners.is_empty()) {
        (true, true) => return None,
        (true, false) => (
            level.fixed(color) + level.random(),
            "nothing is refilled".into(),
            "lower the goal, or remove `refill = false`".into(),
        ),
        (false, _) => (
            level.fixed(color),
            format!("{name} is never dealt with `colors = {}`", toml::Value::from(level.colors)),
            format!("lower the goal, put more {name} in `pieces`, or raise `colors`"),
        ),
    };
    let most = level.most_collected(supply);
    let cause =
        format!("the goal is {} {name}, but {why} and at most {most} can be had", goal.amount);
    (most < goal.amount).then(|| unwinnable(field, &cause, &help))
}

fn no_first_move(level: &Level, draft: &Draft) -> Option<Problem> {
    let token = |cell| level.pieces.get(cell).copied().unwrap_or(Token::Hole);
    let is_free = |cell: &Cell| {
        level.elements.is_loose(token(*cell)) && !level.has(ElementKind::Cover, *cell)
    };
    let filled = || level.pieces.cells().filter(is_free);
    let neighbors = |cell: Cell| filled().filter(move |other| other.distance(cell) == 1);
    let may_box_in = level.may_box_in();
    // With refills a dead board is shuffled, so that any piece may come to lie anywhere.
    let may_be = |cell, color| match token(cell) {
        held if level.refill => held.is_piece(),
        held if held.is_random() => level.deals(color) || may_box_in,
        held => held.piece().and_then(Piece::color) == Some(color),
    };
    let is_rainbow = |token| token == Token::Piece(Piece::RAINBOW);
    let may_fire = |a, b| {
        if level.refill {
            level.count(is_rainbow) >= 1 || level.count(Token::is_special) >= 2
        } else {
            is_rainbow(token(a)) || (token(a).is_special() && token(b).is_special())
        }
    };
    let may_line_up = |from: Cell, to: Cell| {
        shapes_through(level, to).filter(|shape| !shape.contains(&from)).any(|shape| {
            let sources = || shape.iter().map(|&cell| if cell == to { from } else { cell });
            Color::ALL.into_iter().any(|color| sources().all(|cell| may_be(cell, color)))
        })
    };
    let may_tap = level.power_ups && level.count(Token::is_special) > 0;
    if may_tap || filled().any(|a| neighbors(a).any(|b| may_fire(a, b) || may_line_up(a, b))) {
        return None;
    }
    let help = if level.refill {
        "a move needs three pieces in a line and a fourth beside one of them"
    } else {
        "with `refill = false` there is no shuffle, so the start must offer a move"
    };
    Some(unwinnable(&draft.pieces, "this board can have no legal swap at the start", help))
}

/// Each color could be had by itself, but not all from the same deal.
fn too_few_to_collect(level: &Level, draft: &Draft) -> Option<Problem> {
    let to_be_dealt = |goal: &Goal| {
        let Target::Collect(color) = goal.target else { return None };
        let fixed = level.fixed(color);
        (0..=level.random()).find(|dealt| level.most_collected(fixed + dealt) >= goal.amount)
    };
    let (needed, dealt) = (level.goals.iter().filter_map(to_be_dealt).sum::<u64>(), level.random());
    let cause = format!("the goals need {needed} dealt pieces, but only {dealt} are ever dealt");
    let help = "lower the goals, or remove `refill = false`";
    (needed > dealt && !level.elements_add_pieces())
        .then(|| unwinnable(draft.settings.place("refill"), &cause, help))
}

/// A level with no goal is won by making all its moves, and each takes two pieces at least,
/// or one power-up.
fn too_few_to_last(level: &Level, draft: &Draft) -> Option<Problem> {
    let Limit::Moves(moves) = level.limit else { return None };
    let has_specials = level.specials || level.count(Token::is_special) > 0;
    let per_move = if has_specials { 2 - u64::from(level.power_ups) } else { 3 };
    let most = (level.count(Token::is_piece) + level.cover_layers()) / per_move;
    let cause =
        format!("with no goal all {moves} moves must be made, but the pieces last {most} at most");
    let help = "add a goal, lower `moves`, or remove `refill = false`";
    (level.goals.is_empty() && most < moves.into() && !level.elements_add_pieces())
        .then(|| unwinnable(draft.settings.place("moves"), &cause, help))
}

/// A level that leaves nothing to chance is a puzzle, and a small one can be played out.
fn every_game_is_lost(level: &Level, draft: &Draft) -> Option<Problem> {
    let mut puzzle = level.clone();
    puzzle.goals.retain(|goal| goal.target != Target::Score);
    if !matches!(level.limit, Limit::Moves(_)) {
        // A person may be quicker than the command line's clock.
        puzzle.limit = Limit::Moves(Level::MAX_MOVES);
    }
    let is_judged = !puzzle.goals.is_empty() || puzzle == *level;
    let is_by_chance =
        |action| matches!(action, Action::Spread(_) | Action::Spawn(..) | Action::Move);
    let is_certain = level.random() == 0
        && !level.added_pieces().any(Token::is_random)
        && !level.in_play().flat_map(Element::actions).any(is_by_chance);
    let mut budget = SEARCH_BUDGET;
    (is_certain && is_judged && !may_win(&Game::new(&puzzle, 0), &mut budget)).then(|| {
        let help = "change the pieces, the goal or the limit";
        unwinnable(&draft.pieces, "every possible game from this start is lost", help)
    })
}

fn may_win(game: &Game, budget: &mut u32) -> bool {
    let mut swaps = game.legal_swaps().flat_map(|swap| [swap, swap.reversed()]);
    game.status() == Status::Won
        || game.totals().moves > SEARCH_DEPTH
        || swaps.any(|swap| {
            let mut next = game.clone();
            *budget = budget.saturating_sub(1);
            *budget == 0 || (next.play(swap, &mut ()).is_ok() && may_win(&next, budget))
        })
}
