//! An orb in the hand.

use super::{Game, Round};
use crate::Cell;

/// ```
/// # use matchthree_rules::{Cell, orbs::{Drag, Game, Matching}};
/// let mut game = Game::new("RRR/GBY/BYG".parse().unwrap(), Matching::default(), 1);
/// let mut drag = Drag::lift(&game, Cell::new(0, 1)).unwrap();
/// assert!(!drag.step(&mut game, Cell::new(2, 1)));
/// assert_eq!(drag.release(&mut game), None);
/// assert!(drag.step(&mut game, Cell::new(1, 2)));
/// assert_eq!(drag.release(&mut game).unwrap()[0].combos.len(), 1);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    cell: Cell,
    has_begun: bool,
}

impl Drag {
    /// How long one may last, unless the player chooses otherwise.
    pub const SECONDS: u8 = 5;

    /// `None` if `cell` has no orb.
    pub fn lift(game: &Game, cell: Cell) -> Option<Self> {
        game.board().get(cell).map(|_| Self { cell, has_begun: false })
    }

    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Its time runs from the first step, so that holding an orb to think costs nothing.
    pub fn has_begun(self) -> bool {
        self.has_begun
    }

    /// Returns whether the orb can go there.
    pub fn step(&mut self, game: &mut Game, to: Cell) -> bool {
        let is_legal = game.trade(self.cell, to);
        if is_legal {
            *self = Self { cell: to, has_begun: true };
        }
        is_legal
    }

    /// The rounds of the turn. An orb that has never moved costs none.
    pub fn release(self, game: &mut Game) -> Option<Vec<Round>> {
        self.has_begun.then(|| game.release())
    }
}
