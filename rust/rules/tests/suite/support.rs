use matchthree_rules::swap::{
    Area, Color, Game, Input, Kind, Level, Loss, Piece, Status, Swap, Token,
};
use matchthree_rules::{Cell, Chance};
use proptest::test_runner::{Config, RngSeed};

/// A level's text, from rows joined by `/` and the lines that follow the grid.
pub fn level_text(rows: &str, keys: &str) -> String {
    format!("pieces = '''\n{}\n'''\n{keys}\n", rows.replace('/', "\n"))
}

pub fn level(rows: &str, keys: &str) -> Level {
    Level::parse(&level_text(rows, keys)).unwrap_or_else(|problems| panic!("{problems}"))
}

/// The level of docs/element-rules.md, which has every element.
pub fn manual_example() -> Level {
    let manual = include_str!("../../../../docs/element-rules.md");
    let text = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    Level::parse(text).unwrap_or_else(|problems| panic!("{problems}"))
}

/// The rows of a full board that is dealt at random.
pub fn open_board(columns: usize, rows: usize) -> String {
    vec![". ".repeat(columns).trim_end(); rows].join("/")
}

/// Any legal swap, in either direction.
pub fn random_swap(game: &Game, chance: &mut Chance) -> Option<Swap> {
    let swap = game.legal_swap(chance.below(game.legal_swap_count()))?;
    Some(if chance.below(2) == 0 { swap } else { swap.reversed() })
}

pub fn is_won_at_random(level: &Level) -> bool {
    (0..50).any(|seed| {
        let (mut game, mut chance) = (Game::new(level, seed), Chance::new(!seed));
        while let Some(swap) = random_swap(&game, &mut chance) {
            game.play(swap, &mut ()).unwrap();
        }
        game.status() == Status::Won
    })
}

/// Mostly a legal swap; else a booster or a wait, which may be refused.
pub fn random_input(game: &Game, chance: &mut Chance) -> Option<Input> {
    let is_spent = matches!(game.status(), Status::Lost(Loss::OutOfMoves | Loss::OutOfTime));
    if is_spent && chance.below(4) == 0 {
        return Some(Input::MoreMoves);
    }
    let swap = random_swap(game, chance)?;
    let board = game.level().pieces();
    let mut below = |count: u8| chance.below(count.into()) as u8;
    let cell = Cell::new(below(board.columns() - 1), below(board.rows() - 1));
    let area: Area =
        (0..=below(6)).map(|_| Cell::new(below(board.columns()), below(board.rows()))).collect();
    let kind = if below(2) == 0 { Kind::Plain } else { Kind::ALL[usize::from(below(6))] };
    let piece = Token::Piece(Piece::new(Color::ALL[usize::from(below(6))], kind));
    let falling = game.level().elements().iter().filter(|(_, it)| it.falls && it.breaks);
    let blocks: Vec<Token> = falling.map(|(_, it)| it.token_with(it.layers)).collect();
    let token = if below(8) == 0 { blocks[usize::from(below(blocks.len() as u8))] } else { piece };
    Some(match below(36) {
        0 | 1 => Input::Hammer(cell),
        2 => Input::FreeSwap(Swap::new(cell, Cell::new(cell.column + 1, cell.row))),
        3 => Input::FreeSwap(Swap::new(Cell::new(cell.column, cell.row + 1), cell)),
        4 => Input::Shuffle,
        5 | 6 => Input::Undo,
        7 | 8 => Input::Wait(chance.below(3000)),
        9 | 10 => Input::Hit(area),
        11 | 12 => Input::Set(area, token),
        _ => Input::Swap(swap),
    })
}

/// The same cases on every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` asks for others.
pub fn seeded(cases: u32) -> Config {
    let asked = Config { failure_persistence: None, ..Config::default() };
    let is_set = |name| std::env::var_os(name).is_some();
    Config {
        cases: if is_set("PROPTEST_CASES") { asked.cases } else { cases },
        rng_seed: if is_set("PROPTEST_RNG_SEED") { asked.rng_seed } else { RngSeed::Fixed(3) },
        ..asked
    }
}
