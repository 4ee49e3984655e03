//! A level file of whichever mode.

use crate::toml_file::source::Source;
use crate::toml_file::{self, syntax};
use crate::{Problem, Problems, blocks, orbs, swap};

#[derive(Clone, Debug)]
pub enum AnyLevel {
    Swap(Box<swap::Level>),
    Orbs(orbs::Stage),
    Blocks(blocks::Stage),
}

impl AnyLevel {
    /// Reads a file by its own mode's rules, so that a faulty one gets that mode's advice.
    pub fn from_bytes(bytes: &[u8], library: &swap::Library) -> Result<Self, Problems> {
        match Mode::of(bytes)? {
            Some(Mode::Orbs) => orbs::Stage::from_bytes(bytes).map(Self::Orbs),
            Some(Mode::Blocks) => blocks::Stage::from_bytes(bytes).map(Self::Blocks),
            Some(Mode::Swap) | None => {
                swap::Level::from_bytes(bytes, library).map(|level| Self::Swap(level.into()))
            }
        }
    }

    /// Reads a level of swap mode. A file that is empty, or of another mode, is refused as such.
    pub fn swap(bytes: &[u8], library: &swap::Library) -> Result<swap::Level, Problems> {
        Mode::Swap.explain(bytes, swap::Level::from_bytes(bytes, library))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Swap,
    Orbs,
    Blocks,
}

impl Mode {
    /// Puts one problem in place of all that follow from a file's being empty or of another mode.
    pub(crate) fn explain<T>(self, bytes: &[u8], read: Result<T, Problems>) -> Result<T, Problems> {
        let Err(problems) = read else { return read };
        let Some(found) = Self::of(bytes)?.filter(|&found| found != self) else {
            return Err(problems);
        };
        let ((noun, flag), (wanted, _)) = (found.names(), self.names());
        let problem = Problem::new(0..0, format!("this is {noun}, not {wanted}"))
            .with_help(format!("the game plays it with `--mode {flag} --level FILE`"));
        Err(Problems::new(problems.text(), vec![problem]))
    }

    /// Tells the mode by keys that only it has.
    fn of(bytes: &[u8]) -> Result<Option<Self>, Problems> {
        let text = toml_file::decode(bytes, toml_file::MAX_LEVEL_BYTES)?;
        let source = Source::new(&text)?;
        let (table, errors) = syntax::parse(&source.toml);
        if table.is_empty() && errors.is_empty() {
            let problem = Problem::new(0..0, "the file is empty, or holds only comments")
                .with_help("start from a copy of one of the game's levels or stages");
            return Err(Problems::new(&text, vec![problem]));
        }
        let has = |name: &str| table.keys().any(|key| key.get_ref().eq_ignore_ascii_case(name));
        let signs = [
            (Self::Swap, "pieces"),
            (Self::Orbs, "wave waves enemies par orbs min_run"),
            (Self::Blocks, "milliseconds_per_row well rule_set first_pieces"),
        ];
        Ok(signs.into_iter().find_map(|(mode, keys)| keys.split(' ').any(has).then_some(mode)))
    }

    /// What its files are called, and its name in `--mode`.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Swap => ("a level of swap mode", "swap"),
            Self::Orbs => ("a stage of orb mode", "orbs"),
            Self::Blocks => ("a stage of blocks mode", "blocks"),
        }
    }
}
