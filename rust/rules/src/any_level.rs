//! A level file of whichever mode.

use crate::toml_file::source::Source;
use crate::toml_file::{self, syntax};
use crate::{Problems, blocks, orbs, swap};

#[derive(Clone, Debug)]
pub enum AnyLevel {
    Swap(swap::Level),
    Orbs(orbs::Stage),
    Blocks(blocks::Stage),
}

impl AnyLevel {
    /// Tells the mode by keys that only it has, so that a faulty file gets its own mode's advice.
    pub fn from_bytes(bytes: &[u8], library: &swap::Library) -> Result<Self, Problems> {
        let text = toml_file::decode(bytes, toml_file::MAX_LEVEL_BYTES)?;
        let source = Source::new(&text)?;
        let (table, _) = syntax::parse(&source.toml);
        let has = |name: &str| table.keys().any(|key| key.get_ref().eq_ignore_ascii_case(name));
        let is_stage = |keys: &str| !has("pieces") && keys.split(' ').any(has);
        if is_stage("wave waves enemies par orbs min_run") {
            orbs::Stage::from_bytes(bytes).map(Self::Orbs)
        } else if is_stage("milliseconds_per_row well rule_set first_pieces") {
            blocks::Stage::from_bytes(bytes).map(Self::Blocks)
        } else {
            swap::Level::from_bytes(bytes, library).map(Self::Swap)
        }
    }
}
