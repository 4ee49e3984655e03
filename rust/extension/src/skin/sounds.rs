use godot::classes::AudioStream;
use godot::prelude::*;

const FOLDER: &str = "res://addons/matchthree/sounds";
const NAMES: &str = "acorn bomb bonus booster conveyor countdown crate hammer ice land line match \
    moss pair portal praise propeller rainbow rejected select shuffle special_created swap undo vine";

type Chosen = Dictionary<GString, Option<Gd<AudioStream>>>;

/// A skin's own sounds, and those of the addon that have been asked for so far.
#[derive(Clone, PartialEq)]
pub struct Sounds(Vec<(String, Option<Gd<AudioStream>>)>);

impl Sounds {
    pub(super) fn new(chosen: &Chosen) -> Self {
        Self(chosen.iter_shared().map(|(name, stream)| (name.to_string(), stream)).collect())
    }

    pub(super) fn problems(chosen: &Chosen) -> Vec<String> {
        let names = Self::new(chosen).0.into_iter().map(|(name, _)| name);
        let unknown = names.filter(|name| !NAMES.split(' ').any(|known| known == name));
        unknown.map(|name| format!("there is no sound {name:?}; there are {NAMES}")).collect()
    }

    /// So that no move has to.
    pub fn load_all(&mut self) {
        NAMES.split(' ').for_each(|name| _ = self.get(name));
    }

    pub fn get(&mut self, name: &str) -> Option<Gd<AudioStream>> {
        let index = self.0.iter().position(|known| known.0 == name).unwrap_or_else(|| {
            self.0.push((name.to_owned(), try_load(&format!("{FOLDER}/{name}.wav")).ok()));
            self.0.len() - 1
        });
        self.0[index].1.clone()
    }
}
