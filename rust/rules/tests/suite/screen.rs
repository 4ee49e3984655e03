//! A view that knows no rule: it only does what the events say.

use matchthree_rules::swap::{Event, Target, Token};
use matchthree_rules::{Cell, Grid};

#[derive(Clone)]
pub struct Screen {
    /// `Random` is a piece that has entered and is not yet known.
    pub board: Grid<Token>,
    /// The sum of all rounds' points.
    pub score: u64,
    /// The score as the last round gave it.
    pub told_score: u64,
}

impl Screen {
    pub fn show(&mut self, event: &Event) {
        let board = &mut self.board;
        match event {
            Event::Swapped(swap) => {
                (board[swap.from], board[swap.to]) = (board[swap.to], board[swap.from]);
            }
            Event::Matched { cells, color, .. } => {
                let has_color = |&cell: &Cell| board[cell].piece().unwrap().color() == Some(*color);
                assert!(cells.len() >= 3 && cells.iter().all(has_color), "{event:?} on\n{board}");
            }
            Event::Fired { cell, kind, .. } => {
                assert_eq!(board[*cell].piece().unwrap().kind(), *kind, "{event:?} on\n{board}");
            }
            Event::Transformed(pieces) | Event::Shuffled(pieces) => {
                for &(cell, piece) in pieces {
                    assert!(board[cell].piece().is_some(), "{event:?} on\n{board}");
                    board[cell] = Token::Piece(piece);
                }
            }
            Event::Cleared(pieces) => {
                for &(cell, piece) in pieces {
                    replace(board, cell, Token::Piece(piece), Token::Empty);
                }
            }
            Event::Scored { points, tally } => {
                self.score += points;
                self.told_score = tally.count(Target::Score);
            }
            Event::Created(cell, piece) => {
                replace(board, *cell, Token::Empty, Token::Piece(*piece))
            }
            Event::Fell { steps, entered } => {
                let lifted: Vec<Token> = steps
                    .iter()
                    .map(|&(from, _)| std::mem::replace(&mut board[from], Token::Empty))
                    .collect();
                for (&(from, to), token) in steps.iter().zip(lifted) {
                    assert!(
                        !matches!(token, Token::Empty | Token::Hole),
                        "nothing falls from {from}"
                    );
                    assert!(from.column == to.column && from.row < to.row, "{from} fell to {to}");
                    replace(board, to, Token::Empty, token);
                }
                for &cell in entered {
                    let is_hole = |row| board[Cell::new(cell.column, row)] == Token::Hole;
                    assert!((0..cell.row).all(is_hole), "{cell} is not the top of its column");
                    replace(board, cell, Token::Empty, Token::Random);
                }
            }
            Event::Dealt(pieces) => {
                for &(cell, piece) in pieces {
                    replace(board, cell, Token::Random, Token::Piece(piece));
                }
            }
            Event::RoundBegan(_) | Event::PairFired { .. } | Event::FinaleBegan => {}
        }
    }
}

fn replace(board: &mut Grid<Token>, cell: Cell, old: Token, new: Token) {
    assert_eq!(board[cell], old, "{cell} was to become {new} on\n{board}");
    board[cell] = new;
}
