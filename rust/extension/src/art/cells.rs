//! Which pictures show a piece or a thing, and where.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{
    self, Element, ElementId, ElementKind, Ground, Kind, Position, Sign, Target, Thing, Token,
};

use super::{Art, Depth, Patch, Picture};
use crate::skin::Tile;
use crate::skin::built_in;

/// From this number down, a mark that can lose the level warns of it.
const URGENT: u8 = 3;
/// From the middle of a cell: where a mark's number stands.
const NUMBER: Vector2 = Vector2::splat(0.235);
/// What lies on a conveyor is this much narrower, so that the rails still show which way it runs.
const BETWEEN_RAILS: f32 = 0.76;

/// The side of an own special's picture on its piece.
const BADGE: f32 = 0.66;

/// Whether `number`, on a mark of this `element`, is about to lose the level.
pub fn is_urgent(element: &Element, number: u8) -> bool {
    number <= URGENT && element.can_lose()
}

impl Art {
    /// All that is on a board, from the bottom up.
    pub fn board(&self, position: &Position, ground: &Ground) -> Vec<Patch> {
        let mut all = self.ground(ground);
        let things = position.things.iter().flat_map(|&thing| self.thing_on(thing, &all));
        all.extend(things.collect::<Vec<_>>());
        all.extend(position.board.iter().flat_map(|(cell, &token)| self.piece(cell, token)));
        all.sort_by_key(Patch::layer);
        all
    }

    /// A cell with `token` and with `things` of other kinds than blocks, from the bottom up. A
    /// large block reaches out from it. Holes and pieces yet to be dealt have no picture.
    pub fn cell(&self, cell: Cell, token: Token, things: &[Thing]) -> Vec<Patch> {
        let things = things.iter().copied().chain(self.block(cell, token));
        let mut all: Vec<_> =
            things.flat_map(|thing| self.thing(thing)).chain(self.piece(cell, token)).collect();
        all.sort_by_key(Patch::layer);
        all
    }

    /// An own special is its picture, or with a color a plain piece that bears it.
    fn piece(&self, cell: Cell, token: Token) -> Vec<Patch> {
        let Some(piece) = token.piece() else { return Vec::new() };
        let body = Patch::new(Tile::from(piece), cell, Depth::Piece);
        let Kind::Own(sign) = piece.kind() else { return vec![body] };
        let picture = self.special_picture(sign);
        match piece.color() {
            Some(_) => vec![
                body,
                Patch { picture, size: Vector2::splat(BADGE), depth: Depth::Rider, ..body },
            ],
            None => vec![Patch { picture, ..body }],
        }
    }

    pub fn special_picture(&self, sign: Sign) -> Picture {
        let own = Some(Picture::Special(sign)).filter(|&it| self.image(it).is_some());
        own.unwrap_or(Tile::OWN_SPECIAL.into())
    }

    /// The top left cell as it would be with just this element, and a piece if it needs one.
    pub fn sample(&self, id: ElementId) -> Vec<Patch> {
        let (element, cell) = (&self.elements()[id], Cell::default());
        let layers = usual_layers(element);
        let token = match element.kind {
            ElementKind::Block | ElementKind::Buried => Token::Empty,
            _ => Token::Piece(swap::Piece::plain(element.color.unwrap_or(swap::Color::Red))),
        };
        self.cell(cell, token, &[Thing { element: id, cell, size: element.size, layers }])
    }

    /// The block that `token` stands for, from `cell` on.
    pub fn block(&self, cell: Cell, token: Token) -> Option<Thing> {
        let (element, layers) = self.elements().block(token)?;
        Some(Thing { element, cell, size: self.elements()[element].size, layers })
    }

    /// Its picture first, and then what tells its color and its layers.
    pub fn thing(&self, thing: Thing) -> Vec<Patch> {
        let (element, Thing { size, layers, .. }) = (&self.elements()[thing.element], thing);
        let picture = self.picture(thing.element, layers, size);
        let first = Patch::new(picture, thing.cell, Depth::of(element.kind, element.falls));
        let size = Vector2::new(size.0.into(), size.1.into());
        let body = Patch { center: first.center + (size - Vector2::ONE) / 2.0, size, ..first };
        if element.kind == ElementKind::Mark {
            return mark(element, body, layers);
        }
        let in_corner = |picture: Picture, right: f32, down: f32, side: f32| Patch {
            picture,
            center: body.center + Vector2::new(right, down) * (size - Vector2::splat(side)) / 2.0,
            size: Vector2::splat(side),
            // A floor's stays under blocks and covers, or it would be taken for theirs.
            depth: if body.depth == Depth::Piece { Depth::Rider } else { body.depth },
            ..body
        };
        // Each kind has corners of its own, so that one cell can show them all.
        let (down, side) = match element.kind {
            ElementKind::Floor => (1.0, 0.3),
            _ => (-1.0, 0.4),
        };
        let mut all = vec![body];
        if let Some(color) =
            element.telling_color().filter(|_| !matches!(picture, Picture::File { .. }))
        {
            let fruit = Tile::from(swap::Piece::plain(color)).into();
            all.push(Patch { is_badge: true, ..in_corner(fruit, down, down, side + 0.04) });
        }
        let told_apart = match picture {
            Picture::Tile(_) => built_in::tiles(&element.name).len(),
            Picture::File { .. } => element.picture.len(),
            _ => 1,
        };
        if layers > 1 && usize::from(element.layers) > told_apart {
            let chip = in_corner(Picture::Chip, -down, down, side);
            all.push(chip);
            all.extend(number(layers, chip));
        }
        all
    }

    /// Like [`Self::thing`], making way for the conveyors among `ground`.
    pub fn thing_on(&self, thing: Thing, ground: &[Patch]) -> Vec<Patch> {
        let mut all = self.thing(thing);
        let body = &mut all[0];
        let belt = ground.iter().find(|it| it.depth == Depth::Belt && it.center == body.center);
        if let Some(belt) = belt.filter(|_| matches!(body.depth, Depth::Carpet | Depth::Floor)) {
            body.size -= Vector2::DOWN.rotated(belt.turn).abs() * (1.0 - BETWEEN_RAILS);
        }
        all
    }

    /// An element's own file, or else the skin's tile, or else a stand-in.
    pub fn picture(&self, id: ElementId, layers: u8, size: (u8, u8)) -> Picture {
        let element = &self.elements()[id];
        let index = |count: usize| Some(usize::from(layers.max(1) - 1).min(count.checked_sub(1)?));
        let tiles = built_in::tiles(&element.name);
        let known = match index(element.picture.len()) {
            Some(index) => Some(Picture::File { element: id, index: index as u8, size })
                .filter(|&file| self.image(file).is_some()),
            None => index(tiles.len()).map(|index| tiles[index].into()),
        };
        let thickens = matches!(element.kind, ElementKind::Floor | ElementKind::Cover);
        let layers = if thickens { layers.max(1) } else { 1 };
        known.unwrap_or(Picture::StandIn { element: id, layers, size })
    }

    pub fn goal_picture(&self, target: Target) -> Picture {
        match target {
            Target::Score => Tile::SCORE.into(),
            Target::Specials => Tile::SPECIALS.into(),
            Target::Collect(color) => Tile::from(swap::Piece::plain(color)).into(),
            Target::Element(id) => self.emblem(id),
        }
    }

    pub(super) fn emblem(&self, id: ElementId) -> Picture {
        let element = &self.elements()[id];
        match self.picture(id, usual_layers(element), element.size) {
            // Without a number, its dial is a blank.
            Picture::Tile(Tile::COUNTDOWN) => Picture::Clock,
            picture => picture,
        }
    }
}

/// Those with which it is shown by itself.
fn usual_layers(element: &Element) -> u8 {
    let of_kind = if element.kind == ElementKind::Mark { URGENT + 2 } else { u8::MAX };
    built_in::usual_layers(&element.name).unwrap_or(of_kind).min(element.layers)
}

fn mark(element: &Element, body: Patch, count: u8) -> Vec<Patch> {
    let placed = |picture, shift: Vector2, side: f32| Patch {
        picture,
        center: body.center + shift,
        size: Vector2::splat(side),
        ..body
    };
    let mut all = vec![match body.picture {
        // Larger than in the atlas, so that two digits can be read on a phone.
        Picture::Tile(_) => placed(body.picture, Vector2::splat(-0.04), 1.25),
        Picture::StandIn { .. } => placed(body.picture, NUMBER * -1.2, 0.5),
        _ => body,
    }];
    let is_urgent = is_urgent(element, count);
    if element.layers == 1 && !is_urgent {
        return all;
    }
    let plate = match count {
        0 | 1 if is_urgent => placed(Picture::Alarm, NUMBER * 0.9, 0.8),
        _ if is_urgent => placed(Picture::Alarm, NUMBER, 0.66),
        _ => placed(Picture::Chip, NUMBER, 0.52),
    };
    if matches!(body.picture, Picture::Tile(_)) {
        all.extend(is_urgent.then_some(plate));
    } else {
        all.push(plate);
    }
    let face = Patch { size: plate.size * if is_urgent { 0.8 } else { 1.0 }, ..plate };
    all.extend(number(count, face));
    all
}

/// Its digits, in the middle of `plate`. They have no tint, as each change of it costs a draw call.
fn number(number: u8, plate: Patch) -> Vec<Patch> {
    let digit = |digit: u8, aside: f32, scale: f32| Patch {
        picture: Picture::Digit(digit),
        center: plate.center + Vector2::RIGHT * aside * plate.size.x,
        size: plate.size * scale,
        ..plate
    };
    match number {
        0..10 => vec![digit(number, 0.0, 0.86)],
        _ => vec![digit(number / 10 % 10, -0.175, 0.68), digit(number % 10, 0.175, 0.68)],
    }
}
