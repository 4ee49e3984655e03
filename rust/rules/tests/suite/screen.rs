//! A view that knows no rule: it only does what the events say.

use std::collections::BTreeMap;

use matchthree_rules::swap::{Blocker, Event, Kind, Piece, Target, Token};
use matchthree_rules::{Cell, Grid};

use crate::model::Board;

#[derive(Clone)]
pub struct Screen {
    pub board: Board,
    /// The sum of all rounds' points.
    pub score: u64,
    /// The score as the last round gave it.
    pub told_score: u64,
    /// Where the last propeller came down.
    landed: Option<Cell>,
}

impl Screen {
    pub fn new(board: Board) -> Self {
        Self { board, score: 0, told_score: 0, landed: None }
    }

    pub fn show(&mut self, event: &Event) {
        let Board { grid: board, countdowns, .. } = &mut self.board;
        match event {
            Event::Swapped(swap) => self.board = self.board.swapped(*swap),
            Event::Matched { cells, color, .. } => {
                let has_color = |&cell: &Cell| board[cell].piece().unwrap().color() == Some(*color);
                assert!(cells.len() >= 3 && cells.iter().all(has_color), "{event:?} on\n{board}");
            }
            Event::Fired { cell, kind, .. } => {
                let is_carried = std::mem::take(&mut self.landed) == Some(*cell);
                let is_there = board[*cell].piece().is_some_and(|piece| piece.kind() == *kind);
                assert!(is_there || is_carried, "{event:?} on\n{board}");
            }
            Event::Flew { from, to, .. } => {
                assert_ne!(board[*from].piece().unwrap().kind(), Kind::Plain, "{event:?}");
                assert!(self.board.can_be_hit(*to), "{event:?}");
                self.landed = Some(*to);
            }
            Event::Transformed(pieces) | Event::Shuffled(pieces) => {
                for &(cell, piece) in pieces {
                    assert!(board[cell].piece().is_some(), "{event:?} on\n{board}");
                    board[cell] = Token::Piece(piece);
                }
            }
            Event::Replaced(pieces) => {
                for &(cell, piece) in pieces {
                    assert!(board[cell].piece().is_some(), "{event:?} on\n{board}");
                    board[cell] = Token::Piece(piece);
                    countdowns.remove(&cell);
                }
            }
            Event::Cleared(pieces) => {
                for &(cell, piece) in pieces {
                    replace(board, cell, Token::Piece(piece), Token::Empty);
                    countdowns.remove(&cell);
                }
            }
            Event::Worn(blocker, cells) => cells.iter().for_each(|&cell| self.wear(*blocker, cell)),
            Event::Collected(cells) => {
                for &cell in cells {
                    replace(board, cell, Token::Piece(Piece::ACORN), Token::Empty);
                }
            }
            Event::MossSpread { from, to } => {
                assert!(board[*from] == Token::Moss && from.distance(*to) == 1, "{event:?}");
                assert!(board[*to].piece().is_some(), "{event:?} on\n{board}");
                board[*to] = Token::Moss;
            }
            Event::Ticked(ticked) => {
                for &(cell, left) in ticked {
                    assert_eq!(countdowns.insert(cell, left), Some(left + 1), "{event:?}");
                }
            }
            Event::Scored { points, tally } => {
                self.score += points;
                self.told_score = tally.count(Target::Score);
            }
            Event::Created(cell, piece) => {
                replace(board, *cell, Token::Empty, Token::Piece(*piece))
            }
            Event::Conveyed(steps) => self.carry(steps),
            Event::Fell { steps, entered } => {
                self.carry(steps);
                for &(cell, piece) in entered {
                    let new = piece.map_or(Token::Random, Token::Piece);
                    replace(&mut self.board.grid, cell, Token::Empty, new);
                }
            }
            Event::Dealt(pieces) => {
                for &(cell, piece) in pieces {
                    replace(board, cell, Token::Random, Token::Piece(piece));
                }
            }
            Event::FinaleBegan(tally) => self.told_score = tally.count(Target::Score),
            Event::RoundBegan(_) | Event::PairFired { .. } | Event::Hammered(_) | Event::Undone => {
            }
        }
    }

    fn carry(&mut self, steps: &[(Cell, Cell)]) {
        let by_origin = BTreeMap::from_iter(steps.iter().copied());
        assert_eq!(by_origin.len(), steps.len(), "a piece is doubled by {steps:?}");
        self.board.carry(&by_origin);
    }

    fn wear(&mut self, blocker: Blocker, cell: Cell) {
        let board = &mut self.board;
        match (blocker, board.grid[cell]) {
            (Blocker::Ice, _) => assert!(board.wear_ice(cell), "no ice at {cell}"),
            (Blocker::Vine, _) => assert!(board.vines.remove(&cell), "no vine at {cell}"),
            (Blocker::Moss, Token::Moss) | (Blocker::Crate, Token::Crate(1)) => {
                board.grid[cell] = Token::Empty;
            }
            (Blocker::Crate, Token::Crate(layers)) => board.grid[cell] = Token::Crate(layers - 1),
            _ => panic!("no {blocker:?} at {cell} on\n{}", board.grid),
        }
    }
}

fn replace(board: &mut Grid<Token>, cell: Cell, old: Token, new: Token) {
    assert_eq!(board[cell], old, "{cell} was to become {new} on\n{board}");
    board[cell] = new;
}
