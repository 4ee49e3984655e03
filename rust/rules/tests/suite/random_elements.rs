//! Strews a random mix of elements over a level.

use matchthree_rules::swap::{Color, Kind, Level, Piece, Token};
use matchthree_rules::{Cell, Chance, Grid};
use toml::{Table, Value};

struct Strewing {
    level: Level,
    file: Table,
    chance: Chance,
}

pub fn with_elements(level: &Level, seed: u64) -> Level {
    let file = level.text().parse().unwrap();
    let mut it = Strewing { level: level.clone(), file, chance: Chance::new(seed) };
    it.pieces();
    it.overlays();
    it.ground();
    it.maybe(1, |_| "rules.propellers = true".into());
    it.maybe(1, |it| {
        let mut due = || 1 + it.chance.below(6);
        format!("acorns.after_moves = {:?}", [due(), due(), due()])
    });
    it.maybe(1, |it| format!("acorns.exits = ['{}', '{}', '{}']", it.cell(), it.cell(), it.cell()));
    it.maybe(2, |it| format!("acorns.entries = ['{}']", Cell { row: 0, ..it.cell() }));
    for goal in ["ice", "crates", "moss", "acorns", "specials"] {
        it.maybe(1, |it| match it.chance.below(8) {
            0..4 => format!("goal.{goal} = 'all'"),
            count => format!("goal.{goal} = {}", count - 3),
        });
    }
    it.level
}

impl Strewing {
    /// In half of all levels, adds each of `tries` lines that the level can take.
    fn maybe(&mut self, tries: u32, line: impl Fn(&mut Self) -> String) {
        for _ in 0..tries * self.chance.below(2) {
            let line = line(self);
            self.add(&line);
        }
    }

    fn add(&mut self, line: &str) {
        let mut file = self.file.clone();
        merge(&mut file, line.parse().unwrap());
        if let Ok(level) = Level::parse(&file.to_string()) {
            (self.level, self.file) = (level, file);
        }
    }

    fn cell(&mut self) -> Cell {
        let (columns, rows) = (self.level.pieces().columns(), self.level.pieces().rows());
        let [column, row] = [columns, rows].map(|count| self.chance.below(count.into()) as u8);
        Cell::new(column, row)
    }

    /// A grid whose every cell `word` makes from the cell and what stands there.
    fn grid(&mut self, key: &str, word: impl Fn(&mut Chance, Cell, Token) -> String) -> String {
        let pieces = self.level.pieces();
        let word = |cell| word(&mut self.chance, cell, pieces[cell]);
        format!("{key} = '''\n{}\n'''", Grid::from_fn(pieces.columns(), pieces.rows(), word))
    }

    fn pieces(&mut self) {
        let sorts: [fn(&mut Chance) -> Token; 4] = [
            |chance| Token::Crate(1 + chance.below(3) as u8),
            |_| Token::Moss,
            |_| Token::Piece(Piece::ACORN),
            |chance| Token::Piece(Piece::new(color(chance), Kind::Propeller)),
        ];
        let last_row = self.level.pieces().rows() - 1;
        for sort in sorts {
            self.maybe(1, |it| {
                let rarity = 5 + it.chance.below(20);
                it.grid("pieces", |chance, cell, old| {
                    let new = sort(chance);
                    let is_on_exit = new == Token::Piece(Piece::ACORN) && cell.row == last_row;
                    if chance.below(rarity) == 0 && !is_on_exit { new } else { old }.to_string()
                })
            });
        }
    }

    fn overlays(&mut self) {
        self.maybe(1, |it| {
            it.grid("ice", |chance, _, token| {
                if token == Token::Hole { 0 } else { chance.below(7).saturating_sub(3) }.to_string()
            })
        });
        self.maybe(1, |it| {
            it.grid("vines", |chance, _, token| {
                let fits = token == Token::Random || token.piece().and_then(Piece::color).is_some();
                if fits && chance.below(8) == 0 { "x" } else { "." }.into()
            })
        });
        self.maybe(2, |it| format!("countdowns.{} = {}", it.cell(), 1 + it.chance.below(20)));
    }

    fn ground(&mut self) {
        self.maybe(4, |it| format!("portals = ['{}-{}']", it.cell(), it.cell()));
        self.maybe(2, |it| {
            let (cell, [first, second]) = (it.cell(), [(); 2].map(|()| color(&mut it.chance)));
            let other = if first == second { 0 } else { 1 + it.chance.below(3) };
            let second =
                if other == 0 { String::new() } else { format!(", {} = {other}", second.name()) };
            format!("spawners.{cell} = {{ {} = 2{second} }}", first.name())
        });
        self.maybe(4, |it| {
            let (start, end) = (it.cell(), it.cell());
            let corner = Cell::new(end.column, start.row);
            match it.chance.below(3) {
                0 => format!("conveyors = ['{start}-{corner}']"),
                1 => format!("conveyors = ['{corner}-{end}']"),
                _ => format!("conveyors = ['{start}-{corner}-{end}']"),
            }
        });
    }
}

fn color(chance: &mut Chance) -> Color {
    Color::ALL[chance.below(6) as usize]
}

fn merge(file: &mut Table, more: Table) {
    for (key, value) in more {
        match (file.get_mut(&key), value) {
            (Some(Value::Table(old)), Value::Table(new)) => merge(old, new),
            (Some(Value::Array(old)), Value::Array(new)) => old.extend(new),
            (_, value) => drop(file.insert(key, value)),
        }
    }
}
