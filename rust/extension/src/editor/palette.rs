//! Brushes as the editor's scripts see them.

use godot::prelude::*;
use matchthree_rules::swap::level::design::{Brush, Weights};
use matchthree_rules::swap::{self, Elements, Kind, Name, Piece, Token};

use crate::convert;
use crate::skin::{Look, Tile};

const FIRST_COUNTDOWN: u8 = 12;
const SPECIALS: [Kind; 4] = [Kind::RowClearer, Kind::ColumnClearer, Kind::Bomb, Kind::Propeller];

/// The palette's groups, each with its title.
fn groups() -> [(&'static str, Vec<Brush>); 3] {
    let laid = |name, layers| Name::from(name).ok().map(|name| Brush::Laid(name, layers));
    let block = |token| Token::parse(token).map(Brush::Token);
    let specials =
        SPECIALS.into_iter().flat_map(|kind| swap::Color::ALL.map(|c| Piece::new(c, kind)));
    let pieces =
        (swap::Color::ALL.map(Piece::plain).into_iter()).chain(specials).chain([Piece::RAINBOW]);
    let blockers = ([1, 2, 3].map(|layers| laid("ice", layers)).into_iter())
        .chain(["C1", "C2", "C3", "M"].map(block))
        .chain([laid("vine", 1), laid("countdown", FIRST_COUNTDOWN)])
        .flatten();
    let cells = [Token::Random, Token::Hole, Token::Empty].map(Brush::Token);
    let ways = [Brush::Portal, Brush::Conveyor, Brush::Spawner([1; 6]), Brush::Entry, Brush::Exit];
    [
        ("Pieces", pieces.map(Token::Piece).map(Brush::Token).chain(block("A")).collect()),
        ("Blockers", blockers.collect()),
        ("Ground", cells.into_iter().chain(ways).collect()),
    ]
}

/// Every brush, with its `group`, `picture`, the picture's `offset` in cells, and `help` too.
pub fn all(look: &Look) -> Array<VarDictionary> {
    let entry = |group: &str, brush: Brush| {
        let mut entry = described(brush);
        let piece = if let Brush::Token(token) = brush { token.piece() } else { None };
        entry.set("group", group);
        entry.set("help", help(brush));
        entry.set("picture", &tile(brush).and_then(|tile| look.texture(tile)).to_variant());
        entry.set("offset", tile(brush).map_or(Vector2::ZERO, Tile::offset));
        entry.set("color", convert::color(piece.and_then(Piece::color)));
        entry.set("is_special", piece.is_some_and(|piece| SPECIALS.contains(&piece.kind())));
        entry.set("is_path", brush.is_path());
        entry
    };
    let groups = groups().into_iter();
    groups.flat_map(|(group, brushes)| brushes.into_iter().map(move |b| entry(group, b))).collect()
}

/// Its `id` and `label`, and a countdown's `moves` or a spawner's `weights`.
pub fn described(brush: Brush) -> VarDictionary {
    let mut entry = vdict! { "id" => id(brush), "label" => label(brush) };
    match brush {
        Brush::Laid(name, moves) if &name == "countdown" => entry.set("moves", moves),
        Brush::Spawner(weights) => entry.set("weights", &super::view::numbers(&weights)),
        _ => {}
    }
    entry
}

/// The reverse of [`described`].
pub fn brush(entry: &VarDictionary) -> Option<Brush> {
    let wanted: String = entry.get("id")?.try_to().ok()?;
    let mut brushes = groups().into_iter().flat_map(|(_, brushes)| brushes);
    Some(match brushes.find(|&brush| id(brush) == wanted)? {
        Brush::Laid(name, _) if &name == "countdown" => {
            Brush::Laid(name, entry.get("moves")?.try_to().ok()?)
        }
        Brush::Spawner(_) => {
            let weights: Vec<u32> = super::tools::list(&entry.get("weights")?)?;
            Brush::Spawner(Weights::try_from(weights).ok()?)
        }
        brush => brush,
    })
}

fn id(brush: Brush) -> String {
    match brush {
        Brush::Token(Token::Random) => "random".into(),
        Brush::Token(Token::Hole) => "hole".into(),
        Brush::Token(Token::Empty) => "empty".into(),
        Brush::Token(token) => token.to_string(),
        Brush::Laid(name, layers) if &name == "ice" => format!("ice{layers}"),
        Brush::Laid(name, _) | Brush::Buried(name) => name.to_string(),
        Brush::Spawner(_) => "spawner".into(),
        Brush::Exit => "exit".into(),
        Brush::Entry => "entry".into(),
        Brush::Portal => "portal".into(),
        Brush::Conveyor => "conveyor".into(),
    }
}

fn label(brush: Brush) -> String {
    let layered =
        |name, layers| format!("{name}, {layers} layer{}", if layers > 1 { "s" } else { "" });
    match brush {
        Brush::Token(Token::Random) => "Random piece".into(),
        Brush::Token(Token::Hole) => "Hole".into(),
        Brush::Token(Token::Empty) => "Empty cell".into(),
        Brush::Token(Token::Piece(piece)) => piece_label(piece),
        Brush::Token(_) | Brush::Laid(..) | Brush::Buried(_) => {
            let (name, layers) = element(brush).unwrap_or_default();
            let title = GString::from(name.as_str()).capitalize().to_string();
            if matches!(name.as_str(), "ice" | "crate") { layered(title, layers) } else { title }
        }
        Brush::Spawner(_) => "Spawner".into(),
        Brush::Exit => "Acorn exit".into(),
        Brush::Entry => "Acorn entry".into(),
        Brush::Portal => "Portal".into(),
        Brush::Conveyor => "Conveyor".into(),
    }
}

fn piece_label(piece: Piece) -> String {
    let kind = match piece.kind() {
        Kind::Plain => "piece",
        Kind::RowClearer => "row clearer",
        Kind::ColumnClearer => "column clearer",
        Kind::Bomb => "bomb",
        Kind::Propeller => "propeller",
        Kind::Rainbow => "Rainbow",
    };
    let colored =
        |color: swap::Color| format!("{} {kind}", GString::from(color.name()).capitalize());
    piece.color().map_or(kind.into(), colored)
}

fn help(brush: Brush) -> &'static str {
    match brush {
        Brush::Token(Token::Random) => "Dealt anew in each game.",
        Brush::Token(Token::Hole) => "No cell. Pieces fall past it.",
        Brush::Token(Token::Empty) => "Empty until pieces first fall.",
        Brush::Token(Token::Piece(_)) => "Starts here in every game.",
        Brush::Token(_) | Brush::Laid(..) | Brush::Buried(_) => {
            match element(brush).unwrap_or_default().0.as_str() {
                "moss" => "Spreads after a move that clears none.",
                "crate" => "Loses a layer to a run beside it, or to a blast.",
                "acorn" => "Is collected when it reaches an exit.",
                "ice" => "Loses a layer when the piece on it is cleared.",
                "vine" => "Holds its piece until that is matched or hit.",
                "countdown" => "The level is lost when it reaches 0.",
                _ => "",
            }
        }
        Brush::Spawner(_) => "New pieces enter here, by these weights.",
        Brush::Exit => "With none painted, acorns leave at the bottom.",
        Brush::Entry => "With none painted, acorns enter wherever pieces do.",
        Brush::Portal => "Drag from its entrance to its exit.",
        Brush::Conveyor => "Drag along its way. A rectangle makes a ring.",
    }
}

fn tile(brush: Brush) -> Option<Tile> {
    Some(match brush {
        Brush::Token(Token::Piece(piece)) => piece.into(),
        Brush::Token(_) | Brush::Laid(..) | Brush::Buried(_) => {
            let (name, layers) = element(brush)?;
            Tile::of_element(&name, layers.into()).or(Tile::of_element(&name, 1))?
        }
        Brush::Spawner(_) => Tile::SPAWNER,
        Brush::Exit => Tile::EXIT,
        Brush::Entry => Tile::of_element("acorn", 1)?,
        Brush::Portal => Tile::PORTAL_ENTRANCE,
        Brush::Conveyor => Tile::CONVEYOR,
    })
}

/// The name and the layers of the built-in element that it paints.
fn element(brush: Brush) -> Option<(Name, u8)> {
    let elements = Elements::default();
    match brush {
        Brush::Token(token) => {
            elements.block(token).map(|(id, layers)| (elements[id].name, layers))
        }
        Brush::Laid(name, layers) => Some((name, layers)),
        _ => None,
    }
}
