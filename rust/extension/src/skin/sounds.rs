use godot::classes::{
    AudioStream, AudioStreamMp3, AudioStreamOggVorbis, AudioStreamWav, FileAccess, ResourceLoader,
};
use godot::prelude::*;
use matchthree_rules::swap::{Action, Element, ElementKind, Level, Way};

use crate::files;

const FOLDER: &str = "res://addons/matchthree/sounds";

type Chosen = Dictionary<GString, Option<Gd<AudioStream>>>;

/// A skin's own sounds, and those of the addon and of files that have been asked for so far.
#[derive(Clone, PartialEq)]
pub struct Sounds(Vec<(String, Option<Gd<AudioStream>>)>);

impl Sounds {
    /// Of two with one name, the first counts.
    pub(super) fn new(chosen: &[Chosen]) -> Self {
        let all = chosen.iter().flat_map(Chosen::iter_shared);
        Self(all.map(|(name, stream)| (name.to_string(), stream)).collect())
    }

    /// Loads the addon's sounds and those of the elements of `level`, so that no move has to.
    pub fn load_for(&mut self, level: &Level) {
        for file in ResourceLoader::singleton().list_directory(FOLDER).as_slice() {
            file.to_string().strip_suffix(".wav").map(|name| self.get(name));
        }
        for id in level.elements_in_play() {
            self.get(&self.of_element(&level.elements()[id], level.library().folder()));
        }
    }

    /// `name` may be the path of a file.
    pub fn get(&mut self, name: &str) -> Option<Gd<AudioStream>> {
        let index = self.0.iter().position(|known| known.0 == name).unwrap_or_else(|| {
            self.0.push((name.to_owned(), load(&path_of(name))));
            self.0.len() - 1
        });
        self.0[index].1.clone()
    }

    /// The name of an element's sound: the one it asks for, or its own, or one that fits its kind.
    pub fn of_element(&self, element: &Element, folder: &str) -> String {
        let Element { name, sound, .. } = element;
        if !sound.is_empty() {
            let wanted = if is_file(sound) { files::beside(folder, sound) } else { sound.clone() };
            if self.has(&wanted) {
                return wanted;
            }
            files::warn_once(&format!(
                "{wanted}: the sound of {name} is no .wav, .ogg or .mp3 file that can be found, \
                 nor a name in the skin's `sounds` or in {FOLDER}"
            ));
        }
        if self.has(name) { name.to_string() } else { fitting(element).into() }
    }

    fn has(&self, name: &str) -> bool {
        let path = path_of(name);
        self.0.iter().any(|known| known.0 == name)
            || FileAccess::file_exists(&path)
            || ResourceLoader::singleton().exists(&path)
    }
}

fn fitting(element: &Element) -> &'static str {
    let spreads = element.actions().any(|action| action == Action::Spread(element.name));
    match element.kind {
        ElementKind::Floor => "ice",
        ElementKind::Cover => "vine",
        ElementKind::Mark => "countdown",
        ElementKind::Carpet => "moss",
        ElementKind::Buried => "acorn",
        ElementKind::Block if element.hit_by.has(Way::Exit) => "acorn",
        ElementKind::Block if spreads => "moss",
        ElementKind::Block => "crate",
    }
}

fn is_file(name: &str) -> bool {
    [".wav", ".ogg", ".mp3"].iter().any(|end| name.to_lowercase().ends_with(end))
}

fn path_of(name: &str) -> String {
    if is_file(name) { name.into() } else { format!("{FOLDER}/{name}.wav") }
}

/// A file outside the project has not been imported.
fn load(path: &str) -> Option<Gd<AudioStream>> {
    files::imported(path).or_else(|| {
        FileAccess::file_exists(path).then_some(())?;
        match GString::from(path).get_extension().to_lower().to_string().as_str() {
            "ogg" => AudioStreamOggVorbis::load_from_file(path).map(Gd::upcast),
            "mp3" => AudioStreamMp3::load_from_file(path).map(Gd::upcast),
            _ => AudioStreamWav::load_from_file(path).map(Gd::upcast),
        }
    })
}
