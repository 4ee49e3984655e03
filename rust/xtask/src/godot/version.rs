//! Godot's versions, as `godot --version` prints them.

use std::fmt;

/// The oldest Godot 4 that loads the library.
pub const OLDEST_MINOR: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    /// Major, minor and, unless it is 0, patch.
    numbers: Vec<u32>,
    /// `stable`, `rc1` and so on.
    status: String,
    /// The .NET edition has export templates of its own.
    is_mono: bool,
}

impl Version {
    /// The release that is downloaded when the machine has none.
    pub fn pinned() -> Self {
        Self { numbers: vec![4, 6, 3], status: "stable".into(), is_mono: false }
    }

    pub fn parse(line: &str) -> Option<Self> {
        let parts: Vec<_> = line.trim().split('.').collect();
        let numbers: Vec<u32> = parts.iter().map_while(|part| part.parse().ok()).collect();
        let status = parts.get(numbers.len())?.to_string();
        (numbers.len() >= 2).then(|| Self { numbers, status, is_mono: parts.contains(&"mono") })
    }

    pub fn is_usable(&self) -> bool {
        self.numbers[0] == 4 && self.numbers[1] >= OLDEST_MINOR
    }

    /// `4.6.3`
    pub fn number(&self) -> String {
        self.numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(".")
    }

    /// `4.6.3-stable`
    pub fn tag(&self) -> String {
        format!("{}-{}", self.number(), self.status)
    }

    /// The name of one of the release's files.
    pub fn asset(&self, ending: &str) -> String {
        format!("Godot_v{}{}_{ending}", self.tag(), if self.is_mono { "_mono" } else { "" })
    }
}

/// `4.6.3.stable`, which is also the name of the export templates' folder.
impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}{}", self.number(), self.status, if self.is_mono { ".mono" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_and_judged() {
        for (line, name, usable) in [
            ("4.6.3.stable.debian4.6.3+ds-2\n", "4.6.3.stable", true),
            ("4.6.stable.official.89cea1439", "4.6.stable", true),
            ("4.10.rc1.mono.official.0", "4.10.rc1.mono", true),
            ("4.5.1.stable.official.0", "4.5.1.stable", false),
            ("3.6.stable.custom_build", "3.6.stable", false),
        ] {
            let version = Version::parse(line).unwrap();
            assert_eq!((version.to_string().as_str(), version.is_usable()), (name, usable));
        }
        for line in ["", "4", "4.6", "4.x", "Python 3.11.7"] {
            assert_eq!(Version::parse(line), None);
        }
    }
}
