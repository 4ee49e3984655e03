use std::collections::BTreeMap;

use godot::classes::{DirAccess, FileAccess};
use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::Level;

use crate::files::{self, Failure};

pub const ORDER_FILE: &str = "order.txt";

/// A folder of numbered levels, and their order of play.
pub struct Levels {
    pub folder: GString,
    pub campaign: Campaign,
    paths: BTreeMap<u32, String>,
}

impl Levels {
    pub fn scan(folder: &GString) -> Self {
        let (levels, problems) = Self::list(folder);
        problems.iter().for_each(|problem| godot_error!("{problem}"));
        levels
    }

    /// All that is wrong with a folder, with the first problem of each level.
    pub fn problems(folder: &GString) -> Vec<String> {
        let (levels, mut problems) = Self::list(folder);
        if levels.paths.is_empty() {
            problems
                .push(format!("{folder} holds no level: name them 001.toml, 002.toml and so on"));
        }
        let failures = levels.paths.values().filter_map(|path| files::read_level(path).err());
        problems.extend(failures.filter_map(|it| it.message.lines().next().map(String::from)));
        problems
    }

    /// The levels, and the problems of their order.
    fn list(folder: &GString) -> (Self, Vec<String>) {
        let paths = numbered_files(folder);
        let (order_path, order) = read_order(folder);
        let mut problems = Vec::new();
        let order = order.map_err(|failure| problems.push(failure.message)).unwrap_or_default();
        let numbers: Vec<u32> = paths.keys().copied().collect();
        let (campaign, errors) = Campaign::new(&String::from_utf8_lossy(&order), &numbers);
        problems.extend(errors.iter().map(|error| format!("{order_path}:{error}")));
        (Self { folder: folder.clone(), campaign, paths }, problems)
    }

    pub fn read(&self, number: i64) -> Result<Level, Failure> {
        match number.try_into().ok().and_then(|number| self.paths.get(&number)) {
            Some(path) => files::read_level(path),
            None => Err(Failure::new(
                Error::ERR_DOES_NOT_EXIST,
                format!("{}: there is no level {number}", self.folder),
            )),
        }
    }
}

/// The path of a folder's order of play, and its bytes: none if there is no such file.
pub fn read_order(folder: &GString) -> (String, Result<Vec<u8>, Failure>) {
    let path = folder.path_join(ORDER_FILE).to_string();
    let bytes = if FileAccess::file_exists(&path) { files::read(&path) } else { Ok(Vec::new()) };
    (path, bytes)
}

pub fn number_of(file_name: &GString) -> Option<u32> {
    file_name.to_string().strip_suffix(".toml")?.parse().ok().filter(|&number| number > 0)
}

/// The paths of the files that have a number for a name.
pub fn numbered_files(folder: &GString) -> BTreeMap<u32, String> {
    let names = DirAccess::open(folder).map(|folder| folder.get_files()).unwrap_or_default();
    let numbered = |name| Some((number_of(name)?, folder.path_join(name).to_string()));
    names.as_slice().iter().filter_map(numbered).collect()
}
