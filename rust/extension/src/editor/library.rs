//! A folder's definitions, held by the editor's scripts so that they are read once.

use godot::prelude::*;
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::swap::{Library, Name};

use super::values;
use crate::art::Art;
use crate::files;
use crate::skin::Look;

/// Internal to the level editor: what the levels of a folder are read with.
#[derive(GodotClass)]
#[class(init, tool, internal, base = RefCounted)]
pub struct MatchThreeLibrary {
    library: Library,
    /// The last that was asked for, as a stroke must not draw all pictures anew.
    art: Option<Art>,
}

/// As scripts pass one. With none, there are only the built-in elements.
pub type Held = Option<Gd<MatchThreeLibrary>>;

#[godot_api]
impl MatchThreeLibrary {
    /// One with only the built-in elements so far.
    #[func]
    fn create(folder: String) -> Gd<Self> {
        hold(Library::default().in_folder(&folder))
    }

    /// Where its file belongs.
    #[func]
    fn get_path(&self) -> String {
        files::beside(self.library.folder(), Library::FILE)
    }

    /// Takes the definitions of `file`, or else gives its problems, each with the file's `path`.
    #[func]
    fn load(&mut self, file: PackedByteArray) -> Array<VarDictionary> {
        let read = Library::from_bytes(file.as_slice());
        let problems = values::problems(read.as_ref().err());
        problems.iter_shared().for_each(|mut problem| problem.set("path", self.get_path()));
        if let Ok(library) = read {
            self.library = library.in_folder(self.library.folder());
        }
        problems
    }

    /// Has the pictures read again.
    #[func]
    fn forget_pictures(&mut self) {
        self.art = None;
    }
}

pub fn hold(library: Library) -> Gd<MatchThreeLibrary> {
    Gd::from_object(MatchThreeLibrary { library, art: None })
}

/// The pictures of `known`, which is what is `held` or a level's definitions over that.
pub fn art(held: &Held, known: Library) -> Art {
    let mut held = held.clone().unwrap_or_else(|| hold(Library::default()));
    let mut held = held.bind_mut();
    held.art.take_if(|art| art.elements() != known.elements());
    held.art.get_or_insert_with(|| Art::new(Look::of(None), known)).clone()
}

/// The definitions that a level can use, and the names of its own, if it can be understood.
pub fn known_to(level: &[u8], held: &Held) -> (Library, Vec<Name>) {
    let design = Design::read(level, &of(held));
    design.map_or_else(|_| (of(held), Vec::new()), |it| (it.library(), it.own_elements))
}

pub fn of(held: &Held) -> Library {
    held.as_ref().map(|held| held.bind().library.clone()).unwrap_or_default()
}
