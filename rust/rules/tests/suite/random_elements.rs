//! Strews a random mix of elements over a level.

use matchthree_rules::swap::{
    Color, Element, ElementKind, Kind, Level, Library, Piece, Token, Way,
};
use matchthree_rules::{Cell, Chance, Grid};
use toml::{Table, Value};

use crate::random_definitions::{Pick, definitions};

struct Strewing {
    level: Level,
    file: Table,
    library: Library,
    chance: Chance,
}

pub fn with_elements(level: &Level, seed: u64) -> Level {
    let mut it = Strewing::new(level, Library::default(), Chance::new(seed));
    it.pieces();
    it.overlays();
    it.ground();
    it.acorns();
    for goal in ["ice", "crates", "moss", "acorns", "specials"] {
        it.maybe(1, |it| it.goal(goal));
    }
    it.level
}

/// Half of them hold their definitions, and the others take them from a library.
pub fn with_definitions(level: &Level, seed: u64) -> Level {
    let mut chance = Chance::new(seed);
    let text = definitions(&mut chance);
    let library = Library::parse(&text).unwrap_or_else(|problems| panic!("{text}\n{problems}"));
    let mut it = Strewing::new(level, library.in_folder("res://levels"), chance);
    if it.chance.one_in(2) {
        it.file.remove("goal");
    }
    it.ground();
    it.acorns();
    it.blocks();
    it.layout();
    it.maybe(3, Strewing::drops);
    for _ in 0..it.chance.below(4) {
        let in_play = it.level.elements_in_play();
        let keys = in_play.iter().map(|&id| it.level.elements()[id].goal.to_string());
        let key = it.chance.pick(&keys.chain(["specials".into()]).collect::<Vec<_>>());
        let goal = it.goal(&key);
        it.add(&goal);
    }
    if it.chance.one_in(2) {
        it.library = Library::default();
        it.add(&text);
    }
    it.level
}

impl Strewing {
    fn new(level: &Level, library: Library, chance: Chance) -> Self {
        Self { level: level.clone(), file: level.text().parse().unwrap(), library, chance }
    }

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
        if let Ok(level) = Level::parse_with(&file.to_string(), &self.library) {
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
            |chance| token(chance.pick(&["C1", "C2", "C3"])),
            |_| token("M"),
            |_| token("A"),
            |chance| Token::Piece(Piece::new(color(chance), Kind::Propeller)),
        ];
        let last_row = self.level.pieces().rows() - 1;
        for sort in sorts {
            self.maybe(1, |it| {
                let rarity = 5 + it.chance.below(20);
                it.grid("pieces", |chance, cell, old| {
                    let new = sort(chance);
                    let is_on_exit = new == token("A") && cell.row == last_row;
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
                if token.is_piece() && chance.below(8) == 0 { "x" } else { "." }.into()
            })
        });
        self.maybe(2, |it| format!("countdowns.{} = {}", it.cell(), 1 + it.chance.below(20)));
    }

    /// Those of the library, and specials of a random color.
    fn blocks(&mut self) {
        let blocks = self.elements(|it| it.kind == ElementKind::Block);
        let (mut pieces, ground) = (self.level.pieces().clone(), self.level.ground().clone());
        for _ in 0..=self.chance.below(pieces.cells().count() as u32 / 4) {
            let (block, corner) = (self.chance.pick(&blocks), self.cell());
            let across = |down| (0..block.size.0).map(move |right| (right, down));
            let cells = (0..block.size.1).flat_map(across);
            let cells: Vec<Cell> = cells
                .map(|(right, down)| Cell::new(corner.column + right, corner.row + down))
                .collect();
            let is_piece = |cell: Cell| pieces.get(cell).is_some_and(|it| it.is_piece());
            let fits = |&cell: &Cell| {
                let may_be_exit =
                    ground.exits.contains(&cell) || !is_piece(Cell::new(cell.column, cell.row + 1));
                is_piece(cell)
                    && !(block.hit_by.has(Way::Exit) && may_be_exit)
                    && (block.falls || ground.conveyors.iter().all(|belt| !belt.contains(&cell)))
            };
            if cells.iter().all(fits) {
                let token = match self.chance.below(8) {
                    0 => token(self.chance.pick(&[".-", ".|", ".*", ".+"])),
                    _ => block.token_with(1 + self.chance.below(block.layers.into()) as u8),
                };
                cells.into_iter().for_each(|cell| pieces[cell] = token);
            }
        }
        self.add(&format!("pieces = '''\n{pieces}\n'''"));
    }

    /// The library's elements of all other kinds.
    fn layout(&mut self) {
        let (pieces, belts) = (self.level.pieces().clone(), self.level.ground().conveyors.concat());
        let (mut taken, mut lines) = (Vec::new(), String::new());
        for element in self.elements(|it| it.kind != ElementKind::Block) {
            let is_low = element.kind <= ElementKind::Floor;
            let most = pieces.cells().count() as u32 / if is_low { 3 } else { 16 };
            let mut places = Vec::new();
            for _ in 0..self.chance.below(2 + most) {
                let cell = self.cell();
                let is_long = element.kind == ElementKind::Buried && self.chance.one_in(2);
                let end = Cell::new(cell.column, cell.row + u8::from(is_long));
                let fits = |at: Cell| match (element.kind, pieces.get(at)) {
                    (kind, _) if taken.contains(&(kind, at)) => false,
                    (_, None | Some(Token::Hole)) => false,
                    (ElementKind::Cover, Some(it)) => it.is_piece() && !belts.contains(&at),
                    (ElementKind::Mark, Some(it)) => it.kind() == Some(Kind::Plain),
                    _ => true,
                };
                // A countdown would end too many games early.
                if fits(cell) && fits(end) && (element.layers < 99 || self.chance.one_in(8)) {
                    taken.extend([(element.kind, cell), (element.kind, end)]);
                    let layers = 1 + self.chance.below(element.layers.min(12).into());
                    places.push(match element.kind {
                        ElementKind::Buried => format!("'{cell}:{end}'"),
                        _ => format!("{cell} = {layers}"),
                    });
                }
            }
            let (name, places) = (element.name, places.join(", "));
            lines += &match element.kind {
                ElementKind::Buried => format!("layout.{name} = [{places}]\n"),
                _ => format!("layout.{name} = {{ {places} }}\n"),
            };
        }
        self.add(&lines);
    }

    /// Those of the library that are `wanted`; its own before the built-in ones.
    fn elements(&self, wanted: impl Fn(&Element) -> bool) -> Vec<Element> {
        let all = self.library.elements().iter().map(|(_, element)| element);
        let mut all: Vec<Element> = all.filter(|it| wanted(it)).cloned().collect();
        all.reverse();
        all
    }

    fn drops(&mut self) -> String {
        let blocks = self.elements(|it| it.falls).into_iter().map(|it| it.token.to_string());
        let mut tokens: Vec<String> =
            blocks.chain([".-", ".*", "@", "G+"].map(Into::into)).collect();
        let pace = if self.chance.one_in(2) {
            // The model could not tell where one of these took a piece's place by chance.
            tokens.extend([".", "P"].map(Into::into));
            format!("every = {}", 1 + self.chance.below(12))
        } else {
            format!("after_moves = {:?}", [(); 2].map(|()| 1 + self.chance.below(6)))
        };
        let tokens: Vec<_> =
            (0..=self.chance.below(2)).map(|_| self.chance.pick(&tokens)).collect();
        let tops = (0..self.chance.below(3)).map(|_| Cell { row: 0, ..self.cell() }.to_string());
        format!("[[drops]]\nat = {:?}\ntokens = {tokens:?}\n{pace}", tops.collect::<Vec<_>>())
    }

    fn goal(&mut self, key: &str) -> String {
        match self.chance.below(8) {
            0..4 => format!("goal.{key} = 'all'"),
            count => format!("goal.{key} = {}", count - 3),
        }
    }

    fn acorns(&mut self) {
        self.maybe(1, |it| {
            let mut due = || 1 + it.chance.below(6);
            format!("acorns.after_moves = {:?}", [due(), due(), due()])
        });
        self.maybe(1, |it| {
            format!("acorns.exits = ['{}', '{}', '{}']", it.cell(), it.cell(), it.cell())
        });
        self.maybe(2, |it| format!("acorns.entries = ['{}']", Cell { row: 0, ..it.cell() }));
    }

    fn ground(&mut self) {
        self.maybe(1, |_| "rules.propellers = true".into());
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

fn token(text: &str) -> Token {
    Token::parse(text).unwrap()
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
