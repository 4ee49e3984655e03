//! A view that knows no rule: it only does what the events say.

use std::collections::BTreeMap;

use matchthree_rules::swap::{Event, Kind, Tally, Thing, Token};
use matchthree_rules::{Cell, Grid};

use crate::model::Board;

#[derive(Clone)]
pub struct Screen {
    pub board: Board,
    /// The sum of all rounds' points.
    pub score: u64,
    /// The counts as they were last told.
    pub tally: Tally,
    /// Where the last propeller came down.
    landed: Option<Cell>,
}

impl Screen {
    pub fn new(board: Board) -> Self {
        Self { board, score: 0, tally: Tally::default(), landed: None }
    }

    pub fn show(&mut self, event: &Event) {
        let board = &mut self.board.grid;
        match event {
            Event::Swapped(swap) | Event::Moved(swap) => self.board.exchange(*swap),
            Event::Matched { cells, color, .. } => {
                let has_color = |&cell: &Cell| board[cell].piece().unwrap().color() == Some(*color);
                assert!(cells.len() >= 3 && cells.iter().all(has_color), "{event:?} on\n{board}");
            }
            Event::Fired { cell, kind, .. } => {
                let is_carried = std::mem::take(&mut self.landed) == Some(*cell);
                let is_there = board[*cell].piece().is_some_and(|piece| piece.kind() == *kind);
                let is_repeated = matches!(kind, Kind::Own(_));
                assert!(is_there || is_carried || is_repeated, "{event:?} on\n{board}");
            }
            Event::Flew { from, to, .. } => {
                assert_ne!(board[*from].piece().unwrap().kind(), Kind::Plain, "{event:?}");
                assert!(self.board.can_be_hit(*to), "{event:?}");
                self.landed = Some(*to);
            }
            Event::Burst { thing, cells, .. } => {
                assert!(thing.cells().all(|own| cells.contains(&own)), "{event:?}");
            }
            Event::Transformed(pieces) | Event::Shuffled(pieces) => {
                for &(cell, piece) in pieces {
                    assert!(board[cell].piece().is_some(), "{event:?} on\n{board}");
                    board[cell] = Token::Piece(piece);
                }
            }
            Event::Replaced(tokens) => {
                for &(cell, token) in tokens {
                    self.board.take_mark(cell);
                    self.board.put_token(cell, token);
                }
            }
            Event::Cleared(pieces) => {
                for &(cell, piece) in pieces {
                    replace(board, cell, Token::Piece(piece), Token::Empty);
                }
            }
            Event::Worn(element, things) => {
                for &thing in things {
                    assert_eq!(thing.element, *element);
                    self.board.take(self.standing(thing));
                    if thing.layers > 0 {
                        self.board.put(thing);
                    }
                }
            }
            Event::Appeared { from, thing } => {
                assert_ne!(board[*from], Token::Hole, "{event:?}");
                self.board.put(*thing);
            }
            Event::Changed(old, new) => self.board.change(*old, *new),
            Event::Ticked(marks) => {
                for &mark in marks {
                    self.board.change(Thing { layers: mark.layers + 1, ..mark }, mark);
                }
            }
            Event::Expired(marks) => marks.iter().for_each(|&mark| self.board.take(mark)),
            Event::Scored { points, tally } => {
                self.score += points;
                self.tally = **tally;
            }
            Event::Counted(tally) | Event::FinaleBegan(tally) => self.tally = **tally,
            Event::Created(cell, piece) => {
                replace(board, *cell, Token::Empty, Token::Piece(*piece))
            }
            Event::Conveyed(steps) => self.carry(steps),
            Event::Fell { steps, entered } => {
                self.carry(steps);
                for &(cell, token) in entered {
                    assert_eq!(self.board.grid[cell], Token::Empty, "{event:?}");
                    self.board.put_token(cell, token.unwrap_or(Token::Random));
                }
            }
            Event::Dealt(pieces) => {
                for &(cell, piece) in pieces {
                    replace(board, cell, Token::Random, Token::Piece(piece));
                }
            }
            Event::RoundBegan(_)
            | Event::PairFired { .. }
            | Event::Hammered(_)
            | Event::Gave(..)
            | Event::Undone => {}
        }
    }

    fn carry(&mut self, steps: &[(Cell, Cell)]) {
        let by_origin = BTreeMap::from_iter(steps.iter().copied());
        assert_eq!(by_origin.len(), steps.len(), "a piece is doubled by {steps:?}");
        self.board.carry(&by_origin);
    }

    /// `thing` with the layers that it is shown with.
    fn standing(&self, thing: Thing) -> Thing {
        let shown = self.board.thing_at(self.board.element(thing).kind, thing.cell);
        Thing { layers: shown.unwrap_or_else(|| panic!("{thing:?} is not there")).layers, ..thing }
    }
}

fn replace(board: &mut Grid<Token>, cell: Cell, old: Token, new: Token) {
    assert_eq!(board[cell], old, "{cell} was to become {new} on\n{board}");
    board[cell] = new;
}
