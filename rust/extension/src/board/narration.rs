//! What a screen reader is told of the cursor's cell.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{Position, Token};

use super::GameBoard;

/// For each of [`Kind::ALL`](matchthree_rules::swap::Kind::ALL).
const KIND_WORDS: [&str; 7] =
    ["", "row clearer", "column clearer", "bomb", "rainbow", "propeller", "acorn"];

impl GameBoard {
    /// Such as "c2, red, bomb, ice 2".
    pub(super) fn describe(&self, Position { board, overlays }: &Position) -> String {
        let cell = self.cursor.cell;
        let word = |text: &str| self.base().tr(text).to_string();
        let counted = |text: &str, list: &[(Cell, u8)]| {
            let count = list.iter().find(|entry| entry.0 == cell)?.1;
            Some(format!("{} {count}", word(text)))
        };
        let mut words = Vec::new();
        match board.get(cell) {
            Some(&Token::Piece(piece)) => {
                words.extend(piece.color().map(|color| word(color.name())));
                let kind = KIND_WORDS[piece.kind() as usize];
                words.extend((!kind.is_empty()).then(|| word(kind)));
            }
            Some(&Token::Crate(layers)) => words.extend(counted("crate", &[(cell, layers)])),
            Some(Token::Moss) => words.push(word("moss")),
            _ => words.push(word("empty")),
        }
        words.extend(counted("countdown", &overlays.countdowns));
        words.extend(overlays.vines.contains(&cell).then(|| word("vine")));
        words.extend(counted("ice", &overlays.ice));
        self.cursor.describe(&self.base(), words, self.gesture.selected == Some(cell))
    }
}
