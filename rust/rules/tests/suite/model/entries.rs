//! A Fall, and what enters the board during it.

use matchthree_rules::Cell;
use matchthree_rules::swap::{Color, Event, Kind, Pace, Token};

use super::{Model, WIND_DOWN_ROUND, promises};

/// What the engine says has entered a cell.
#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    /// `None` if its color is dealt later.
    token: Option<Token>,
    /// That of the piece, once it is dealt.
    kind: Option<Kind>,
}

impl Model {
    pub(super) fn fall(&mut self) {
        loop {
            let steps = self.ways.steps(&self.board);
            self.board.carry(&steps);
            let entries = self.ways.entries.iter().copied();
            let open: Vec<Cell> =
                entries.filter(|&at| self.board.grid[at] == Token::Empty).collect();
            if steps.is_empty() && open.is_empty() {
                break;
            }
            let told = self.next_told();
            let Event::Fell { steps: fallen, entered } = told else {
                panic!("{told:?} in place of a tick on the way to\n{}", self.board.grid)
            };
            let both = (fallen, entered.iter().map(|it| it.0).collect());
            assert_eq!(both, (Vec::from_iter(steps), open), "on the way to\n{}", self.board.grid);
            self.admit(&entered);
        }
        if self.board.grid.iter().any(|(_, token)| token.is_random()) {
            let Event::Dealt(dealt) = self.next_told() else {
                panic!("the engine did not deal on\n{}", self.board.grid)
            };
            promises::refill(&self.level, self.round, &mut self.board, &dealt);
        }
    }

    fn admit(&mut self, entered: &[(Cell, Option<Token>)]) {
        let entry = |&(cell, token): &(Cell, Option<Token>)| Entry {
            cell,
            token,
            kind: token.map_or_else(|| self.dealt_kind(cell), Token::kind),
        };
        let mut entries: Vec<Entry> = entered.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.cell.column);
        let dropped = self.explain(0, entries.clone());
        self.dropped = dropped.unwrap_or_else(|| {
            panic!("{entered:?} cannot enter after {:?} on\n{}", self.dropped, self.board.grid)
        });
        for Entry { cell, token, kind } in entries {
            let special = kind.filter(|&kind| kind != Kind::Plain).map(Token::RandomSpecial);
            self.board.put_token(cell, token.or(special).unwrap_or(Token::Random));
        }
    }

    /// Follows the piece that has entered `cell` through the ticks to come, up to its deal.
    fn dealt_kind(&self, mut cell: Cell) -> Option<Kind> {
        for event in &self.told {
            match event {
                Event::Fell { steps, .. } => {
                    cell = steps.iter().find(|step| step.0 == cell).map_or(cell, |step| step.1);
                }
                Event::Dealt(dealt) => return Some(dealt.iter().find(|it| it.0 == cell)?.1.kind()),
                _ => break,
            }
        }
        None
    }

    /// If the drops from `index` on and plain new pieces can account for the entries that are
    /// `left`, gives how far each of those drops has then counted.
    fn explain(&self, index: usize, mut left: Vec<Entry>) -> Option<Vec<usize>> {
        let Some(drops) = self.level.ground().drops.get(index) else {
            return left.iter().all(|&entry| self.fits(Token::Random, entry)).then(Vec::new);
        };
        let is_here = |entry: &Entry| drops.at.is_empty() || drops.at.contains(&entry.cell);
        let is_drop = |entry: &Entry| drops.tokens.iter().any(|&token| self.fits(token, *entry));
        let rest = |count, left| Some([vec![count], self.explain(index + 1, left)?].concat());
        let mut count = self.dropped[index];
        match &drops.pace {
            Pace::Every(period) if self.round < WIND_DOWN_ROUND => {
                let is_taken = |entry: &mut Entry| {
                    count += usize::from(is_here(entry));
                    is_here(entry) && count.is_multiple_of(usize::from(*period))
                };
                let taken: Vec<Entry> = left.extract_if(.., is_taken).collect();
                rest(count, left).filter(|_| taken.iter().all(is_drop))
            }
            Pace::AfterMoves(due)
                if due.get(count).is_some_and(|&due| u64::from(due) <= self.totals.moves)
                    && left.iter().any(is_here) =>
            {
                let mut choices =
                    (0..left.len()).filter(|&at| is_here(&left[at]) && is_drop(&left[at]));
                choices.find_map(|at| rest(count + 1, [&left[..at], &left[at + 1..]].concat()))
            }
            _ => rest(count, left),
        }
    }

    /// Whether `entry` is what entering `token` may come to.
    fn fits(&self, token: Token, entry: Entry) -> bool {
        let spawners = &self.level.ground().spawners;
        let spawner =
            spawners.iter().find(|it| it.cell == entry.cell && self.round < WIND_DOWN_ROUND);
        let is_spawned = |color: Color| spawner.is_some_and(|it| it.weights[color as usize] > 0);
        let token = token.fitted(self.rules.power_ups);
        let block = |token| self.board.block(token, entry.cell);
        match entry.token {
            _ if token.kind() != entry.kind => false,
            None => token.is_random() && spawner.is_none(),
            Some(Token::Piece(piece)) if token.is_random() => piece.color().is_some_and(is_spawned),
            Some(told @ Token::Block(_)) => block(told) == block(token),
            Some(told) => told == token,
        }
    }
}
