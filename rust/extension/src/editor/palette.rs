//! Brushes as the editor's scripts see them.

use godot::classes::Texture2D;
use godot::prelude::*;
use matchthree_rules::swap::level::design::{Brush, Weights};
use matchthree_rules::swap::{self, Element, ElementId, ElementKind, Elements};
use matchthree_rules::swap::{Kind, Name, Piece, Special, Token};

use super::values;
use crate::art::Art;
use crate::glue::convert;
use crate::skin::Tile;
use crate::swap::wording;

/// Starts the `id` of an element's brush, whose name may be that of any other.
const ELEMENT: &str = "elements.";
/// What a mark's brush starts with.
const FIRST_NUMBER: u8 = 12;
/// The `color` of the pieces that are dealt theirs.
const ANY_COLOR: i64 = swap::Color::ALL.len() as i64;
const SPECIALS: [Kind; 4] = [Kind::RowClearer, Kind::ColumnClearer, Kind::Bomb, Kind::Propeller];

/// The brushes that are no elements, each with the title of its group.
fn fixed(elements: &Elements) -> impl Iterator<Item = (&'static str, Brush)> {
    let colored = |kind| swap::Color::ALL.map(|color| Token::Piece(Piece::new(color, kind)));
    let specials = (SPECIALS.into_iter().chain(elements.specials().iter().map(Special::kind)))
        .flat_map(move |kind| colored(kind).into_iter().chain([Token::RandomSpecial(kind)]));
    let pieces = (colored(Kind::Plain).into_iter().chain([Token::Random]))
        .chain(specials)
        .chain([Token::Piece(Piece::RAINBOW)]);
    let cells = [Token::Hole, Token::Empty].map(Brush::Token);
    let ways = [
        Brush::Portal,
        Brush::Conveyor,
        Brush::Spawner(swap::Color::ALL.map(|it| swap::Palette::default().weight(it).into())),
        Brush::Entry,
        Brush::Exit,
    ];
    let ground = cells.into_iter().chain(ways).map(|brush| ("Ground", brush));
    pieces.map(|token| ("Pieces", Brush::Token(token))).chain(ground)
}

/// Every brush, with its `group`, `picture` and `help` too, and the `token` of a piece or a block.
/// An element has one for all its layers. Those that are the level's `own` come first.
pub fn all(art: &Art, own: &[Name]) -> Array<VarDictionary> {
    let elements = art.elements();
    let plain = |(group, brush): (&str, Brush)| {
        let mut entry = described(brush, elements);
        let token = if let Brush::Token(token) = brush { token } else { Token::Hole };
        let color = convert::color(token.piece().and_then(Piece::color));
        entry.set("group", group);
        entry.set("help", words(brush, elements).2);
        entry.set("picture", &picture(brush, art).to_variant());
        entry.set("color", if token.is_random() { ANY_COLOR } else { color });
        entry.set("is_special", token.is_special() && token != Token::Piece(Piece::RAINBOW));
        if token.is_piece() {
            entry.set("token", token.to_string());
            entry.set("piece", token.to_string());
        }
        entry
    };
    let built_in = Elements::default();
    let group = |element: &Element| match element.name {
        name if built_in.find(&name).is_some() => (0, "Built-in elements"),
        name if own.contains(&name) => (1, "This level's elements"),
        _ => (2, "This folder's elements"),
    };
    let defined = |(id, element): (ElementId, &Element)| {
        let mut entry = described(Brush::of(element, element.layers.min(FIRST_NUMBER)), elements);
        entry.set("label", &title(element));
        entry.set("group", group(element).1);
        entry.set("help", wording::help(element, elements));
        entry.set("picture", &art.icon(id).to_variant());
        entry.set("pictures", &layers(id, art));
        entry.set("color", convert::NONE);
        entry.set("is_special", false);
        entry.set("element", element.name.as_str());
        entry.set("kind", element.kind.name());
        entry.set("most_layers", element.layers);
        entry.set("is_own", own.contains(&element.name));
        if element.kind == ElementKind::Block {
            entry.set("token", element.token.as_str());
        }
        entry
    };
    let mut listed: Vec<_> = elements.iter().collect();
    listed.sort_by_key(|(_, element)| group(element));
    fixed(elements).map(plain).chain(listed.into_iter().map(defined)).collect()
}

/// Its `id` and `label`, and an element's `layers` or a spawner's `weights`.
pub fn described(brush: Brush, elements: &Elements) -> VarDictionary {
    let element = match brush {
        Brush::Token(token) => elements.block(token).map(|(id, layers)| (&elements[id], layers)),
        Brush::Laid(name, layers) => elements.named(&name).map(|element| (element, layers)),
        Brush::Buried(name) => elements.named(&name).map(|element| (element, 1)),
        _ => None,
    };
    if let Some((element, layers)) = element {
        let of_all = format!(" ({layers} of {})", element.layers);
        let label = format!("{}{}", title(element), if element.layers > 1 { &of_all } else { "" });
        let id = format!("{ELEMENT}{}", element.name);
        return vdict! { "id" => id, "label" => label, "layers" => layers };
    }
    let (id, label, _) = words(brush, elements);
    let mut entry = vdict! { "id" => id, "label" => label };
    if let Brush::Spawner(weights) = brush {
        entry.set("weights", &values::numbers(&weights));
    }
    entry
}

/// The reverse of [`described`].
pub fn brush(entry: &VarDictionary, elements: &Elements) -> Option<Brush> {
    let wanted: String = entry.get("id")?.try_to().ok()?;
    if let Some(name) = wanted.strip_prefix(ELEMENT) {
        let (element, layers) = (elements.named(name)?, entry.get("layers")?.try_to().ok()?);
        return (1..=element.layers).contains(&layers).then(|| Brush::of(element, layers));
    }
    Some(match fixed(elements).find(|&(_, brush)| words(brush, elements).0 == wanted)?.1 {
        Brush::Spawner(_) => {
            let weights: Vec<u32> = values::list(&entry.get("weights")?)?;
            Brush::Spawner(Weights::try_from(weights).ok()?)
        }
        brush => brush,
    })
}

fn title(element: &Element) -> GString {
    GString::from(element.name.as_str()).capitalize()
}

/// The id, the label and the help of a brush that is no element.
fn words(brush: Brush, elements: &Elements) -> (String, String, &'static str) {
    let (id, label, help) = match brush {
        Brush::Token(Token::Random) => ("random", "Random piece", "Dealt anew in each game."),
        Brush::Token(Token::Hole) => ("hole", "Hole", "No cell. Pieces fall past it."),
        Brush::Token(Token::Empty) => ("empty", "Empty cell", "Empty until pieces first fall."),
        Brush::Token(token) => {
            let help = match token {
                Token::RandomSpecial(_) => "Its color is dealt anew in each game.",
                _ => "Starts here in every game.",
            };
            return (token.to_string(), piece_label(token, elements), help);
        }
        Brush::Laid(name, _) | Brush::Buried(name) => {
            return (name.to_string(), name.to_string(), "");
        }
        Brush::Spawner(_) => ("spawner", "Spawner", "New pieces enter here, by these weights."),
        Brush::Exit => ("exit", "Exit", "With none painted, acorns leave at the bottom."),
        Brush::Entry => {
            ("entry", "Acorn entry", "With none painted, acorns enter wherever pieces do.")
        }
        Brush::Portal => ("portal", "Portal", "Drag from its entrance to its exit."),
        Brush::Conveyor => {
            ("conveyor", "Conveyor", "Drag along its way. A rectangle makes a ring.")
        }
    };
    (id.into(), label.into(), help)
}

fn piece_label(token: Token, elements: &Elements) -> String {
    let kind = match token.kind() {
        Some(Kind::Plain) | None => "piece".into(),
        Some(Kind::Rainbow) => return "Rainbow".into(),
        Some(special) => wording::kind(special, elements),
    };
    match token.piece().and_then(Piece::color) {
        Some(color) => format!("{} {kind}", GString::from(color.name()).capitalize()),
        None => format!("Any color's {kind}"),
    }
}

fn picture(brush: Brush, art: &Art) -> Option<Gd<Texture2D>> {
    let tile = match brush {
        Brush::Token(token) => match token.kind()? {
            Kind::Own(sign) => return art.texture(art.special_picture(sign)),
            _ => dealt(token).piece()?.into(),
        },
        Brush::Laid(..) | Brush::Buried(_) => return None,
        Brush::Entry => return art.icon(art.elements().find("acorn")?),
        Brush::Spawner(_) => Tile::SPAWNER,
        Brush::Exit => Tile::EXIT,
        Brush::Portal => Tile::PORTAL_ENTRANCE,
        Brush::Conveyor => Tile::CONVEYOR,
    };
    art.texture(tile.into())
}

/// An element's picture with one layer, with two, and so on. A mark has just its own.
pub fn layers(id: ElementId, art: &Art) -> VarArray {
    let element = &art.elements()[id];
    if element.kind == ElementKind::Mark {
        return varray![&art.icon(id).to_variant()];
    }
    let picture = |layers| art.texture(art.picture(id, layers, element.size)).to_variant();
    (1..=element.layers).map(picture).collect()
}

/// A special of any color is shown in one of them, under a question mark.
pub fn dealt(token: Token) -> Token {
    match token {
        Token::RandomSpecial(kind) => Token::Piece(Piece::new(swap::Color::Blue, kind)),
        _ => token,
    }
}
