mod battle;
mod boards;
mod model;
mod saved;
mod stages;
mod turns;

use matchthree_rules::Chance;
use matchthree_rules::orbs::{Board, Grouping, Matching, Orb, OrbSet};

fn all_matchings() -> impl Iterator<Item = Matching> {
    Matching::MIN_RUNS.flat_map(|run| Grouping::ALL.map(|it| Matching::new(run, it).unwrap()))
}

/// Any size, and as few as two colors, which make rings and blocks.
fn random_board(seed: u64) -> Board {
    let mut chance = Chance::new(seed);
    let [columns, rows] = [(); 2].map(|()| 3 + chance.below(6) as u8);
    let (mut board, colors) = (Board::empty(columns, rows).unwrap(), 2 + chance.below(5));
    for cell in board.cells().cells() {
        board.put(OrbSet::at(cell), Orb::ALL[chance.below(colors) as usize]);
    }
    board
}
