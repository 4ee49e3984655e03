use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Level, Swap};
use proptest::test_runner::{Config, RngSeed};

/// A level's text, from rows joined by `/` and the lines that follow the grid.
pub fn level_text(rows: &str, keys: &str) -> String {
    format!("pieces = '''\n{}\n'''\n{keys}\n", rows.replace('/', "\n"))
}

pub fn level(rows: &str, keys: &str) -> Level {
    Level::parse(&level_text(rows, keys)).unwrap_or_else(|problems| panic!("{problems}"))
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
