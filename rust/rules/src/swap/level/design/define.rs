//! Writes an element's definition into a library's file or a level's.

use super::Design;
use crate::Problems;
use crate::swap::{Element, Library};
use crate::toml_file::edit::{self, Layout};
use crate::toml_file::retype::retype;
use crate::toml_file::source::Source;
use crate::toml_file::{self, syntax};

#[rustfmt::skip]
const LAYOUT: Layout = Layout {
    order: &[
        "kind", "token", "size", "layers", "hit_by", "color", "falls", "breaks", "stops_lines",
        "leaves", "points", "goal", "counts_layers", "on_hit", "on_break", "on_idle", "on_move",
        "on_zero", "picture", "sound", "help",
    ],
    sections: &["elements"],
};

impl Library {
    /// The library `file` with `element` at its end, or with the keys written anew in which that
    /// differs from the one of its name. All else stays. Fails if the file is not sound, before or
    /// after.
    pub fn define(file: &[u8], element: &Element) -> Result<Vec<u8>, Problems> {
        let old = Self::from_bytes(file)?;
        let file = define(file, old.elements.named(&element.name), element)?;
        Self::from_bytes(&file).map(|_| file)
    }
}

impl Design {
    /// Like [`Library::define`], for a level's file.
    pub fn define(file: &[u8], library: &Library, element: &Element) -> Result<Vec<u8>, Problems> {
        let old = Self::read(file, library)?;
        let file = define(file, old.elements.named(&element.name), element)?;
        Self::read(&file, library).map(|_| file)
    }
}

fn define(file: &[u8], old: Option<&Element>, new: &Element) -> Result<Vec<u8>, Problems> {
    if old == Some(new) {
        return Ok(file.to_vec());
    }
    let text = toml_file::decode(file, Library::MAX_BYTES)?;
    let source = Source::new(&text)?;
    let (top, _) = syntax::parse(&source.toml);
    let sections = top.iter().filter(|(key, _)| edit::plain(key.get_ref()) == "elements");
    let mut names =
        sections.filter_map(|(_, all)| all.get_ref().as_table()).flat_map(|it| it.keys());
    let is_there = names.any(|name| edit::plain(name.get_ref()) == new.name.as_str());
    let Some(old) = old.filter(|_| is_there) else {
        let gap = ["\n\n", "\n"].into_iter().position(|end| text.ends_with(end)).unwrap_or(2);
        let gap = "\n".repeat(if text.is_empty() { 0 } else { gap });
        return Ok(retype(file, &text, &format!("{text}{gap}{new}")));
    };
    // With another kind, a default that was spelled out may no longer be one.
    let before = if old.kind == new.kind { old.entries() } else { Vec::new() };
    let mut changed = new.entries();
    changed.retain(|entry| !before.contains(entry));
    // Removals come last, as the section would go with its last key.
    changed.sort_by_key(|(_, value)| value.is_none());
    changed.iter().try_fold(file.to_vec(), |file, (key, value)| {
        edit::set(&file, &["elements", &new.name, key], value.as_deref(), &LAYOUT)
    })
}
