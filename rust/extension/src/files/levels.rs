use std::collections::BTreeMap;

use godot::classes::{DirAccess, FileAccess};
use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::campaign::{Campaign, Chapter, Numbered};
use matchthree_rules::swap::Level;

use crate::files::{self, Failure};

/// A folder of numbered levels, and their order of play.
#[derive(Default)]
pub struct Levels {
    pub folder: GString,
    pub campaign: Campaign,
    pub paths: BTreeMap<u32, String>,
    /// The text of [`Campaign::FILE`].
    pub list: String,
    /// What is wrong with the files' names and with their order.
    pub faults: Vec<String>,
    /// Why each further file that looks like a level is none, by its path.
    pub left_out: BTreeMap<String, String>,
}

impl Levels {
    pub fn of(folder: &GString) -> Self {
        let Numbered { paths, faults, left_out } = Campaign::numbered(files_in(folder).into_iter());
        let mut levels =
            Self { folder: folder.clone(), paths, faults, left_out, ..Self::default() };
        let order = levels.order_path();
        let read = |file: Vec<u8>| {
            Campaign::list_in(&file).map_err(|problems| Failure::of_text(&problems, &order))
        };
        match levels.order_file().and_then(read) {
            Ok(list) => levels.list = list,
            Err(failure) => levels.faults.push(failure.message),
        }
        let (campaign, errors) = Campaign::new(&levels.list, &levels.numbers());
        levels.faults.extend(errors.iter().map(|error| format!("{order}:{error}")));
        Self { campaign, ..levels }
    }

    /// Like [`Self::of`] with no draft in the campaign, printing the faults and what is left out.
    pub fn scan(folder: &GString) -> Self {
        let mut levels = Self::of(folder);
        let is_draft = |path: &str| files::read(path).is_ok_and(|it| Level::is_draft_file(&it));
        levels.campaign = levels.campaign.only(|number| !is_draft(&levels.paths[&number]));
        levels.faults.iter().for_each(|fault| godot_error!("{fault}"));
        levels.left_out.iter().for_each(|(path, cause)| godot_warn!("{path}: {cause}"));
        levels
    }

    /// All that is wrong with a folder, with the first problem of each level.
    pub fn problems(folder: &GString) -> Vec<String> {
        let Self { paths, faults: mut problems, left_out, .. } = Self::of(folder);
        problems.extend(left_out.iter().map(|(path, cause)| format!("{path}: {cause}")));
        if paths.is_empty() {
            problems
                .push(format!("{folder} holds no level: name them 001.toml, 002.toml and so on"));
        }
        let failures = paths.values().filter_map(|path| files::read_level(path).err());
        problems.extend(failures.filter_map(|it| it.message.lines().next().map(String::from)));
        // A fault in the folder's elements is that of every level.
        problems.dedup();
        problems
    }

    pub fn read(&self, number: i64) -> Result<Level, Failure> {
        files::read_level(self.path(number).ok_or_else(|| self.missing(number))?)
    }

    pub fn missing(&self, number: i64) -> Failure {
        let message = format!("{}: there is no level {number}", self.folder);
        Failure::new(Error::ERR_DOES_NOT_EXIST, message)
    }

    /// Far quicker than [`Self::read`], as a map asks it of each level in view.
    pub fn tags(&self, number: i64) -> Vec<String> {
        let file = self.path(number).and_then(|path| files::read(path).ok());
        file.map(|file| Level::tags_of_file(&file)).unwrap_or_default()
    }

    fn path(&self, number: i64) -> Option<&String> {
        self.paths.get(&number.try_into().ok()?)
    }

    /// As GameManager's `get_chapters` gives them.
    pub fn chapters(&self) -> Array<VarDictionary> {
        let entry = |Chapter { title, places }| {
            vdict! { "title" => title, "first" => places.start as i64, "count" => places.len() as i64 }
        };
        self.campaign.chapters().into_iter().map(entry).collect()
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.paths.keys().copied().collect()
    }

    pub fn order_path(&self) -> String {
        self.folder.path_join(Campaign::FILE).to_string()
    }

    /// Empty if there is none.
    pub fn order_file(&self) -> Result<Vec<u8>, Failure> {
        let path = self.order_path();
        if FileAccess::file_exists(&path) { files::read(&path) } else { Ok(Vec::new()) }
    }
}

/// Their paths, in the order of their names.
pub fn files_in(folder: &GString) -> Vec<String> {
    let names = DirAccess::open(folder).map(|folder| folder.get_files()).unwrap_or_default();
    names.as_slice().iter().map(|name| folder.path_join(name).to_string()).collect()
}
