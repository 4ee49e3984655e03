use matchthree_bots::orbs::{Effort, Solution, Solver, modest, solve};
use matchthree_rules::orbs::{Board, Direction, Game, Grouping, Matching, OrbSet};

const QUICK: Effort = Effort { width: 60, max_steps: 250 };

fn matched() -> Matching {
    Matching::new(3, Grouping::Matched).unwrap()
}

fn deal(columns: u8, rows: u8, matching: Matching, seed: u64) -> Board {
    *Game::new(Board::empty(columns, rows).unwrap(), matching, seed).board()
}

/// Solves, and checks the claim by dragging the route in a real game.
fn solved(board: Board, matching: Matching, effort: Effort) -> Solution {
    let solution = solve(&board, matching, effort);
    let mut game = Game::new(board, matching, 0).without_refills();
    let cells = solution.route.cells();
    assert_eq!(cells.len(), solution.route.steps.len() + 1);
    assert!(cells.windows(2).all(|step| game.trade(step[0], step[1])), "{board}");
    let combos: usize = game.release().iter().map(|round| round.combos.len()).sum();
    assert_eq!(combos, solution.combos as usize, "{board} {matching:?}");
    solution
}

/// The mean length of the default search's routes, all of which must reach their `most` combos.
fn mean_steps(boards: Vec<(Board, u32)>) -> f64 {
    let steps = boards.iter().map(|&(board, most)| {
        let solution = solved(board, matched(), Effort::default());
        assert_eq!(solution.combos, most, "{board}");
        solution.route.steps.len() as f64
    });
    steps.sum::<f64>() / boards.len() as f64
}

#[test]
fn the_fixed_boards_get_their_most_combos_in_28_steps() {
    let lines = include_str!("data/orb_boards.tsv").lines().skip(1);
    let pairs = lines.filter_map(|line| line.split_once('\t'));
    let boards: Vec<_> = pairs.map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap())).collect();
    assert_eq!(boards.len(), 20);
    assert!(mean_steps(boards) <= 28.0);
}

#[test]
fn so_do_fresh_boards() {
    let boards = (900..915).map(|seed| deal(6, 5, matched(), seed));
    assert!(mean_steps(boards.map(|board| (board, matched().bound(&board))).collect()) <= 28.0);
}

#[test]
fn a_route_does_what_it_claims_under_all_rules_and_sizes() {
    for (columns, rows) in [(3, 3), (8, 3), (3, 8), (5, 4), (7, 6), (8, 8)] {
        for (run, grouping) in Matching::MIN_RUNS.flat_map(|run| Grouping::ALL.map(|g| (run, g))) {
            let matching = Matching::new(run, grouping).unwrap();
            let board = deal(columns, rows, matching, run.into());
            assert!(
                solved(board, matching, QUICK).combos >= matching.bound(&board).min(1),
                "{board}"
            );
        }
    }
}

#[test]
fn short_routes_are_the_shortest_there_are() {
    fn most(board: Board, held: OrbSet, steps: usize) -> u32 {
        let nexts = Direction::ALL.map(|way| way.moved(held) & board.cells()).into_iter();
        let further = nexts.filter(|next| steps > 0 && next.any()).map(|next| {
            let mut board = board;
            board.trade(held, next);
            most(board, next, steps - 1)
        });
        further.fold(matched().total(board), u32::max)
    }
    for seed in 0..6 {
        let board = deal(4, 4, matched(), seed);
        let best = |steps| board.cells().singles().map(|held| most(board, held, steps)).max();
        let solution = solved(board, matched(), Effort { max_steps: 5, ..Effort::default() });
        assert_eq!(Some(solution.combos), best(5));
        assert!(best(solution.route.steps.len() - 1) < Some(solution.combos));
    }
}

#[test]
fn slices_give_the_same_answer() {
    let board = deal(6, 5, matched(), 1);
    let mut solver = Solver::new(&board, matched(), QUICK);
    let slices = std::iter::repeat_with(|| solver.advance(7)).take_while(|done| !done).count();
    assert!(slices > 100);
    assert_eq!(solver.solution(), solve(&board, matched(), QUICK));
}

#[test]
fn a_board_that_cannot_be_bettered_needs_no_drag() {
    for (text, combos) in [("RRR/GGG/BBB", 3), ("RGB/YPH/RGB", 0), (&"R".repeat(42), 1)] {
        let board = text.parse().unwrap();
        let solution = solved(board, matched(), QUICK);
        assert_eq!((solution.combos, solution.route.steps.len()), (combos, 0));
        assert_eq!(modest(&Game::new(board, matched(), 0)).cells().len(), 2);
    }
}

#[test]
fn the_modest_player_makes_about_three_combos() {
    let combos = (0..200).map(|seed| {
        let board = deal(6, 5, Matching::default(), seed);
        let mut game = Game::new(board, Matching::default(), seed).without_refills();
        modest(&game).cells().windows(2).for_each(|step| assert!(game.trade(step[0], step[1])));
        Matching::default().total(*game.board())
    });
    let mean = f64::from(combos.sum::<u32>()) / 200.0;
    assert!((2.5..3.5).contains(&mean), "{mean}");
}

#[test]
fn a_brief_route_is_short_and_makes_a_combo() {
    let text = "[[wave]]\nenemies = [{ element = 'fire', health = 9, attack = 1, turns = 1 }]";
    let stage = matchthree_rules::orbs::Stage::from_bytes(text.as_bytes()).unwrap();
    for seed in 0..50 {
        let mut game = stage.deal(seed);
        let cells = matchthree_bots::orbs::brief(&game).cells();
        assert!(cells.len() <= 4, "{seed}: {cells:?}");
        assert!(cells.windows(2).all(|step| game.trade(step[0], step[1])));
        assert!(!game.release().is_empty(), "{seed}");
    }
}
