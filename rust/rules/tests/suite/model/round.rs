//! Match, Clear, Create and Fall.

use std::collections::BTreeSet;

use matchthree_rules::Cell;
use matchthree_rules::swap::{Color, Event, Piece, Swap, Target, Token};

use super::board::{Run, Shape};
use super::chain::Chain;
use super::{Model, groups, promises};

impl Model {
    pub(super) fn cascade(&mut self) {
        while !self.board.runs().is_empty() || !self.acorns_on_exits().is_empty() {
            self.round(None, &[]);
        }
    }

    /// Like a cascade, for a board that may also have gaps.
    pub(super) fn resolve(&mut self) {
        if self.board.runs().is_empty() && self.acorns_on_exits().is_empty() {
            self.fall();
        }
        self.cascade();
    }

    fn acorns_on_exits(&self) -> Vec<Cell> {
        let exits = self.level.ground().exits.iter().copied();
        exits.filter(|&exit| self.board.piece(exit) == Some(Piece::ACORN)).collect()
    }

    pub(super) fn round(&mut self, swap: Option<Swap>, hammered: &[Cell]) {
        self.round += 1;
        self.totals.rounds += 1;
        let (matches, matched) = (self.board.runs(), self.board.cells_in_runs());
        let creations = groups::creations(&matches, swap, &self.board.vines);
        let beside = self.board.grid.cells().filter(|&cell| {
            self.board.is_solid(cell) && matched.iter().any(|other| other.distance(cell) == 1)
        });
        let hit = beside.chain(matched.clone()).chain(hammered.iter().copied()).collect();
        let unmet = self.level.goals().iter().filter(|&&goal| !self.meets(goal));
        let unmet = unmet.map(|goal| goal.target).collect();

        let mut chain = Chain::new(&mut self.board, unmet, hit);
        swap.into_iter().for_each(|swap| chain.pair(swap));
        chain.run();
        let Chain { hit, fired, .. } = chain;
        self.add(Target::Specials, fired.len() as u64);

        let runs: Vec<Run> = matches.into_iter().filter(|run| run.shape != Shape::Square).collect();
        let in_runs: BTreeSet<Cell> = runs.iter().flat_map(|run| run.cells.clone()).collect();
        let scores = &self.rules.run_scores;
        let mut points: u64 =
            runs.iter().map(|run| scores[(run.cells.len() - 3).min(scores.len() - 1)]).sum();
        for cell in hit {
            points += self.take_hit(cell, in_runs.contains(&cell));
        }
        for exit in self.acorns_on_exits() {
            self.board.grid[exit] = Token::Empty;
            self.add(Target::Acorns, 1);
            points += 200;
        }
        self.add(Target::Score, points * self.round.min(4));

        for (cell, piece) in creations.into_iter().filter(|_| self.rules.specials) {
            self.board.grid[cell] = Token::Piece(piece);
        }
        self.fall();
    }

    /// Returns the points for it.
    fn take_hit(&mut self, cell: Cell, is_in_run: bool) -> u64 {
        if self.board.vines.remove(&cell) {
            return 20;
        }
        match std::mem::replace(&mut self.board.grid[cell], Token::Empty) {
            Token::Moss => self.add(Target::Moss, 1),
            Token::Crate(layers) => {
                self.add(Target::Crates, 1);
                if layers > 1 {
                    self.board.grid[cell] = Token::Crate(layers - 1);
                }
            }
            token => {
                let color = token.piece().unwrap().color();
                color.into_iter().for_each(|color| self.add(Target::Collect(color), 1));
                self.totals.cleared += 1;
                self.board.countdowns.remove(&cell);
                let ice = u64::from(self.board.wear_ice(cell));
                self.add(Target::Ice, ice);
                return 20 * (ice + u64::from(!is_in_run));
            }
        }
        20
    }

    fn fall(&mut self) {
        loop {
            let steps = self.ways.steps(&self.board);
            self.board.carry(&steps);
            let entries = self.ways.entries.iter().copied();
            let open: Vec<Cell> =
                entries.filter(|&at| self.board.grid[at] == Token::Empty).collect();
            if steps.is_empty() && open.is_empty() {
                break;
            }
            let acorn = self.acorn_entry(&open);
            let new = |at| if acorn == Some(at) { Some(Piece::ACORN) } else { self.spawned(at) };
            let entered: Vec<_> = open.into_iter().map(|at| (at, new(at))).collect();
            for &(cell, piece) in &entered {
                self.board.grid[cell] = piece.map_or(Token::Random, Token::Piece);
            }
            let tick = Event::Fell { steps: steps.into_iter().collect(), entered };
            assert_eq!(self.told.pop_front(), Some(tick), "on the way to\n{}", self.board.grid);
        }
        if self.board.grid.iter().any(|(_, &token)| token == Token::Random) {
            let Some(Event::Dealt(dealt)) = self.told.pop_front() else {
                panic!("the engine did not deal on\n{}", self.board.grid)
            };
            promises::refill(&self.level, self.round, &mut self.board, &dealt);
        }
    }

    /// What the engine says enters in the next tick.
    fn told_entries(&self) -> &[(Cell, Option<Piece>)] {
        match self.told.front() {
            Some(Event::Fell { entered, .. }) => entered,
            _ => &[],
        }
    }

    /// The piece that enters `cell`, if a spawner's weights decide it.
    fn spawned(&self, cell: Cell) -> Option<Piece> {
        let spawners = &self.level.ground().spawners;
        let spawner = spawners.iter().find(|spawner| spawner.cell == cell && self.round < 30)?;
        let colors = Color::ALL.into_iter().filter(|&color| spawner.weights[color as usize] > 0);
        let is_told = |&piece: &Piece| self.told_entries().contains(&(cell, Some(piece)));
        Some(colors.map(Piece::plain).find(is_told).expect("a spawner deals one of its colors"))
    }

    /// The one of the `open` entries that an acorn takes.
    fn acorn_entry(&mut self, open: &[Cell]) -> Option<Cell> {
        let ground = self.level.ground();
        let due = ground.acorns_due.get(self.acorns_entered)?;
        let is_for_acorns =
            |cell: &Cell| ground.acorn_entries.is_empty() || ground.acorn_entries.contains(cell);
        if u64::from(*due) > self.totals.moves || !open.iter().any(is_for_acorns) {
            return None;
        }
        self.acorns_entered += 1;
        let is_told = |&cell: &Cell| self.told_entries().contains(&(cell, Some(Piece::ACORN)));
        Some(open.iter().copied().filter(is_for_acorns).find(is_told).expect("an acorn is due"))
    }
}
