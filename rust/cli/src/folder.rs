//! The levels in a folder, in the order of play.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, io};

use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::Level;

use crate::failure::Failure;
use crate::level_files::read_as;
use crate::libraries::is_library;
use crate::output::shown;

/// The numbered levels as the game orders them, then the others by name. What the game would find
/// wrong with the order goes into `faults`.
pub fn levels(folder: &Path, faults: &mut Vec<Failure>) -> Result<Vec<PathBuf>, Failure> {
    let mut files = files_in(folder)?;
    files.retain(|file| is_level(file));
    if files.is_empty() {
        return Err(Failure::EmptyFolder { path: folder.into() });
    }
    let places: HashMap<String, usize> =
        order(folder, &files, faults).into_iter().zip(0..).collect();
    files.sort_by_cached_key(|file| places.get(&shown(file)).copied().unwrap_or(usize::MAX));
    Ok(files)
}

/// Why the game would leave files of a folder out of its campaign, by their paths as shown.
pub fn left_out(folder: &Path) -> BTreeMap<String, String> {
    Campaign::numbered(files_in(folder).iter().flatten().map(|file| shown(file))).left_out
}

/// The number for a new level in `folder`.
pub fn next_number(folder: &Path) -> Result<u32, Failure> {
    let files = if folder.exists() { files_in(folder)? } else { Vec::new() };
    let numbers: Vec<u32> =
        files.iter().filter_map(|file| Campaign::number_of(&shown(file))).collect();
    let path = folder.join(Campaign::FILE);
    let list = path.exists().then(|| read_as(&path, Level::MAX_BYTES, Campaign::list_in));
    Ok(Campaign::next_number(&list.transpose()?.unwrap_or_default(), &numbers))
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut files: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>())
        .map_err(|error| Failure::Unreadable { path: folder.into(), error })?;
    files.retain(|file| !file.is_dir());
    files.sort();
    Ok(files)
}

/// The paths of the campaign's levels, as shown.
fn order(folder: &Path, files: &[PathBuf], faults: &mut Vec<Failure>) -> Vec<String> {
    let numbered = Campaign::numbered(files.iter().map(|file| shown(file)));
    faults.extend(numbered.faults.into_iter().map(Failure::BadOrder));
    let path = folder.join(Campaign::FILE);
    let list = path.exists().then(|| read_as(&path, Level::MAX_BYTES, Campaign::list_in));
    let list = list.and_then(|list| list.map_err(|fault| faults.push(fault)).ok());
    let numbers: Vec<u32> = numbered.paths.keys().copied().collect();
    let (campaign, errors) = Campaign::new(&list.unwrap_or_default(), &numbers);
    faults.extend(errors.iter().map(|it| Failure::BadOrder(format!("{}:{it}", shown(&path)))));
    campaign.order().iter().map(|number| numbered.paths[number].clone()).collect()
}

/// Hidden files are what editors and macOS leave behind.
fn is_level(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".toml") && !name.starts_with('.') && !is_library(path)
}
