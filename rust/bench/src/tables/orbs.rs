//! The orb solver, on twenty fixed boards and on fresh ones.

use matchthree_bots::orbs::{Effort, solve};
use matchthree_rules::orbs::{Board, Game, Grouping, Matching};

use crate::table::{Table, rounded};
use crate::timing;

const FIXED: &str = include_str!("../../../bots/tests/data/orb_boards.tsv");
const FRESH_BOARDS: u64 = 100;

pub fn table() -> Table {
    let matching = Matching::new(3, Grouping::Matched).expect("3 is a length of run");
    let boards = FIXED.lines().skip(1).filter_map(|line| line.split('\t').next());
    let fixed: Vec<Board> = boards.map(|text| text.parse().expect("a board")).collect();
    let empty = Board::empty(6, 5).expect("a size of board");
    let fresh: Vec<Board> =
        (0..FRESH_BOARDS).map(|seed| *Game::new(empty, matching, seed).board()).collect();

    let mut table = Table::new(&[
        "Boards",
        "Width",
        "Most combos",
        "Mean steps",
        "Milliseconds a board",
        "Yardstick moves a board",
    ]);
    let usual = Effort::default().width;
    let rows = [("fixed", &fixed, 400), ("fixed", &fixed, usual), ("fresh", &fresh, usual)];
    for (name, boards, width) in rows {
        let effort = Effort { width, ..Effort::default() };
        let solve_all = || boards.iter().map(|it| solve(it, matching, effort)).collect::<Vec<_>>();
        let (solutions, timing) = timing::measure(solve_all);
        let pairs = boards.iter().zip(&solutions);
        let best = pairs.filter(|(board, it)| it.combos == matching.bound(board)).count();
        let steps: usize = solutions.iter().map(|it| it.route.steps.len()).sum();
        let count = boards.len() as f64;
        table.add([
            name.into(),
            rounded(width.into()),
            format!("{best} of {count}"),
            format!("{:.2}", steps as f64 / count),
            rounded(timing.seconds * 1000.0 / count),
            rounded(timing.yardstick_moves() / count),
        ]);
    }
    table
}
