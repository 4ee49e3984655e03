//! A level file as the editor's scripts draw it.

use godot::prelude::*;
use matchthree_bots::swap::Bot;
use matchthree_rules::swap::level::design::{Amount, Design};
use matchthree_rules::swap::level::settings::Settings;
use matchthree_rules::swap::{self, Level, Name, Piece, Target};

use super::library::{self, Held};
use super::tools::MatchThreeLevelTools;
use super::values::{File, first, numbers, pictures_named, problems};
use super::{defining, palette, settings};
use crate::art::{Art, Picture};
use crate::glue::convert::{dictionary, int, strings, vector, vectors};
use crate::skin::{Look, Tile};
use crate::swap::describe;

/// A goal's amount that stands for "all".
pub const ALL: i64 = -1;

#[godot_api(secondary)]
impl MatchThreeLevelTools {
    /// The bots, colors, kinds of element and ranges that the editor offers.
    #[func]
    fn catalog() -> VarDictionary {
        let look = Look::of(None);
        let range = |low: u32, high: u32| Vector2i::new(low.cast_signed(), high.cast_signed());
        let color = |color: swap::Color| {
            vdict! {
                "name" => color.name(),
                "tint" => look.tint(Some(color)),
                "picture" => &look.texture(Piece::plain(color).into()).to_variant(),
            }
        };
        vdict! {
            "bots" => &strings(Bot::ALL.map(Bot::name)),
            "starter" => &PackedByteArray::from(Design::STARTER.as_bytes()),
            "tile_colors" => &PackedColorArray::from(look.tile_colors),
            "colors" => &swap::Color::ALL.into_iter().map(color).collect::<Array<VarDictionary>>(),
            "kinds" => &defining::kinds(),
            "ranges" => &vdict! {
                "side" => range(Design::SIDES.0.into(), Design::SIDES.1.into()),
                "weight" => range(0, Design::MAX_WEIGHT),
            },
        }
    }

    /// Its `problems`, its `text` if it has any, and if it can be painted on its `values`, its `board`
    /// and the text of its `own_definitions`.
    #[func]
    fn describe(file: File, held: Held) -> VarDictionary {
        let (file, library) = (file.as_slice(), &library::of(&held));
        let found = Level::from_bytes(file, library).err();
        let mut view = vdict! { "problems" => &problems(found.as_ref()) };
        if let Ok(text) = Design::text_of(file) {
            view.set("text", text);
        }
        if let Ok(design) = Design::read(file, library) {
            view.set("values", &values(&design));
            view.set("board", &board(&design, &library::art(&held, design.library())));
            let own = design.own_elements.iter().filter_map(|name| design.elements.named(name));
            view.set("own_definitions", own.map(ToString::to_string).collect::<String>());
        }
        view
    }

    /// An `M3Glance` of records.gd. A faulty level tells as much as can be understood.
    #[func]
    fn glance(file: File, held: Held) -> VarDictionary {
        let (file, library) = (file.as_slice(), &library::of(&held));
        let plan = |settings: &Settings| {
            vdict! {
                "name" => settings.name.as_str(),
                "is_draft" => settings.is_draft(),
                "target" => settings.target.unwrap_or(0),
                "tags" => &strings(&settings.tags),
                "notes" => settings.notes.as_str(),
            }
        };
        match Level::from_bytes(file, library) {
            Ok(level) => {
                let own = level.elements_in_play().into_iter().map(|id| level.elements()[id].name);
                let mut elements: PackedStringArray =
                    own.map(|name| name.as_str().into()).collect();
                elements.extend_array(&describe::ground(&level));
                let mut glance = plan(&level);
                glance.set("limit", level.limit().to_string());
                glance.set("moves", level.limit().moves());
                glance.set("elements", &elements);
                glance
            }
            Err(problems) => {
                let mut glance =
                    Design::read(file, library).map(|it| plan(&it)).unwrap_or_default();
                glance.set("problem", first(problems));
                glance
            }
        }
    }

    /// The `brushes` and `goals` that a level can use, and the `files` that its elements name.
    #[func]
    fn supplies(file: File, held: Held) -> VarDictionary {
        let (known, own) = library::known_to(file.as_slice(), &held);
        let art = library::art(&held, known);
        let goal = |(target, label): (Target, &str)| {
            vdict! {
                "id" => label,
                "picture" => &art.texture(art.goal_picture(target)).to_variant(),
                "allows_all" => matches!(target, Target::Element(_)),
            }
        };
        vdict! {
            "brushes" => &palette::all(&art, &own),
            "goals" => &Target::all(art.elements()).map(goal).collect::<Array<VarDictionary>>(),
            "files" => &pictures_named(&art),
        }
    }
}

/// Its settings by their keys, and its size in `cells`, the weights that are `dealt`, its `goals`, `tutorial` and `acorns_due`.
fn values(design: &Design) -> VarDictionary {
    let goal = |&(label, amount): &(Name, Option<Amount>)| match amount? {
        Amount::Count(count) => Some((label.to_string(), int(count))),
        Amount::All => Some((label.to_string(), ALL)),
    };
    let mut values = settings::values(design);
    values.set("dealt", &numbers(&swap::Color::ALL.map(|it| design.colors.weight(it))));
    values.set("cells", size(design));
    values.set("goals", &dictionary(design.goals.iter().filter_map(goal)));
    values.set("tutorial", &Array::from_iter(design.tutorial.iter().map(describe::step)));
    values.set("acorns_due", &numbers(&design.acorns_due));
    values
}

fn size(design: &Design) -> Vector2i {
    Vector2i::new(design.squares.columns().into(), design.squares.rows().into())
}

fn board(design: &Design, art: &Art) -> VarDictionary {
    let contents = |cell| {
        let brushes = design.brushes_at(cell).into_iter();
        let brushes = Array::from_iter(brushes.map(|it| palette::described(it, &design.elements)));
        (vector(cell), vdict! { "name" => cell.to_string(), "brushes" => &brushes })
    };
    let portals = design.portals.iter().map(|&(from, to)| vectors(&[from, to]).to_variant());
    let mut position = design.position();
    for cell in design.squares.cells() {
        position.board[cell] = palette::dealt(position.board[cell]);
    }
    let mut patches = art.board(&position, &design.ground());
    // Exits that nobody has painted are faint.
    let is_default = |picture| design.exits.is_none() && picture == Picture::from(Tile::EXIT);
    patches.iter_mut().filter(|it| is_default(it.picture)).for_each(|it| it.tint.a = 0.55);
    vdict! {
        "size" => size(design),
        "cells" => &dictionary(design.squares.cells().map(contents)),
        "portals" => &portals.collect::<VarArray>(),
        "patches" => &art.described(&patches),
    }
}
