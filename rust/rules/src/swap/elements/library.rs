//! The definitions that the levels of a folder share.

use std::fmt;

use super::{BUILT_IN, Definitions, Elements};
use crate::{Problems, toml_file};

/// What a level is read with. It prints as an `elements.toml`.
///
/// ```
/// # use matchthree_rules::swap::{Level, Library};
/// let library = Library::parse("[elements.stone]\nkind = 'block'\ntoken = 'S'\nlayers = 2")?;
/// let level = Level::parse_with("moves = 5\npieces = '''\n. . .\n. S .\n. . .'''", &library)?;
/// assert_eq!(level.pieces().to_string(), ". . .\n. S2 .\n. . .");
/// # Ok::<(), matchthree_rules::Problems>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub(crate) elements: Elements,
    pub(crate) folder: String,
}

impl Library {
    /// Holds it, in the folder of the levels.
    pub const FILE: &str = "elements.toml";
    pub const MAX_BYTES: usize = 256 * 1024;

    /// Reads a file in UTF-8 or UTF-16.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problems> {
        Self::parse(&toml_file::decode(bytes, Self::MAX_BYTES)?)
    }

    pub fn parse(text: &str) -> Result<Self, Problems> {
        Self::default().with(text)
    }

    /// With the definitions in `text` added, or in place of those of the same name.
    pub fn with(&self, text: &str) -> Result<Self, Problems> {
        toml_file::read(text, Self::MAX_BYTES, |top, problems| {
            let elements = Definitions::read(top, &BUILT_IN).over(&self.elements, problems);
            Some(Self { elements, folder: self.folder.clone() })
        })
    }

    /// Whether the file at `path` is a library, and so no level.
    pub fn is_at(path: &str) -> bool {
        path.rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case(Self::FILE))
    }

    /// Says where the pictures and sounds of its levels lie. Their saved games remember that.
    pub fn in_folder(self, folder: &str) -> Self {
        Self { folder: folder.into(), ..self }
    }

    /// The built-in ones too.
    pub fn elements(&self) -> &Elements {
        &self.elements
    }

    pub fn folder(&self) -> &str {
        &self.folder
    }
}

impl fmt::Display for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = self.elements.iter().filter(|(_, it)| BUILT_IN.named(&it.name) != Some(it));
        let specials = self.elements.specials().iter().map(ToString::to_string);
        let sections: Vec<_> =
            own.map(|(_, element)| element.to_string()).chain(specials).collect();
        f.write_str(&sections.join("\n"))
    }
}
