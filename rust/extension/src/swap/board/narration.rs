//! What a screen reader is told of the cursor's cell.

use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementKind, Game, Thing, Token};

use crate::swap::wording;

/// The order in which a cell's elements are named.
const KINDS: [ElementKind; 6] = {
    use ElementKind::{Block, Buried, Carpet, Cover, Floor, Mark};
    [Block, Mark, Cover, Floor, Carpet, Buried]
};

/// Such as "red", "bomb" and "ice 2".
pub fn words(game: &Game, cell: Cell) -> Vec<String> {
    let position = game.position();
    let elements = game.level().elements();
    let mut words = Vec::new();
    match position.board.get(cell) {
        Some(&Token::Piece(piece)) => {
            words.extend(piece.color().map(|color| wording::name(color.name())));
            words.extend(
                Some(wording::kind(piece.kind(), elements)).filter(|kind| !kind.is_empty()),
            );
        }
        Some(Token::Block(_)) => {}
        _ => words.push(wording::name("empty")),
    }
    let mut things: Vec<Thing> = position.things_at(cell).collect();
    things.sort_by_key(|it| KINDS.iter().position(|&kind| kind == elements[it.element].kind));
    words.extend(things.into_iter().map(|thing| {
        let element = &elements[thing.element];
        let name = wording::name(&element.name);
        if element.layers > 1 { format!("{name} {}", thing.layers) } else { name }
    }));
    words
}
