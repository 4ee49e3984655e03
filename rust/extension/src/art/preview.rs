//! Cells and elements for scripts that draw them themselves.

use godot::prelude::*;
use matchthree_rules::swap::{Library, Thing, Token};
use matchthree_rules::{Cell, printable};

use super::Art;
use crate::files;
use crate::skin::BoardSkin;
use crate::swap::describe;

#[godot_api(secondary)]
impl BoardSkin {
    /// What a board draws in a cell, from the bottom up: a `texture` with its `rect`, in cells, for
    /// each picture, and a `turn` and a `tint`. `token` and `elements` are as in GameBoard's
    /// `get_cell_info`, with built-in elements only. Its `get_level_info` pictures the others.
    #[func]
    fn get_cell_pictures(&self, token: String, elements: AnyDictionary) -> Array<VarDictionary> {
        let (art, cell) = (Art::new(self.look(), Library::default()), Cell::default());
        let known = art.elements();
        let thing = |(name, layers): (Variant, Variant)| {
            let (id, layers) = (known.find(&name.to_string())?, layers.try_to().ok()?);
            (layers <= known[id].layers).then(|| Thing::single(id, cell, layers))
        };
        let things: Option<Vec<Thing>> = elements.iter_shared().map(thing).collect();
        let is_known = |&it: &Token| known.knows(it);
        let Some((token, mut things)) = Token::parse(&token).filter(is_known).zip(things) else {
            let asked = printable(&format!("{token} with {}", elements.to_variant()));
            godot_error!("BoardSkin.get_cell_pictures: no cell can hold {asked}");
            return Array::new();
        };
        things.retain(|&thing| Some(thing) != art.block(cell, token));
        art.described(&art.cell(cell, token, &things))
    }

    /// The elements that the `elements.toml` of a `folder` adds to the built-in ones, by name, each
    /// as in GameBoard's `get_level_info`. Empty if there is no such file, or it has a fault.
    #[func]
    fn get_elements(&self, folder: String) -> Array<VarDictionary> {
        let Ok(library) = files::library(&folder).inspect_err(|failure| _ = failure.report())
        else {
            return Array::new();
        };
        let (art, built_in) = (Art::new(self.look(), library), Library::default());
        let own = art.elements().iter().filter(|it| built_in.elements().find(&it.1.name).is_none());
        own.map(|(id, _)| describe::element(id, &art)).collect()
    }
}
