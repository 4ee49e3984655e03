//! The levels in a folder, in the order of play.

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
    let mut files: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>())
        .map_err(|error| Failure::Unreadable { path: folder.into(), error })?;
    files.retain(|file| is_level(file));
    if files.is_empty() {
        return Err(Failure::EmptyFolder { path: folder.into() });
    }
    files.sort();
    let order = order(folder, &files, faults);
    let place = |file: &Path| {
        let number = Campaign::number_of(&shown(file))?;
        order.iter().position(|&it| it == number)
    };
    files.sort_by_cached_key(|file| place(file).unwrap_or(usize::MAX));
    Ok(files)
}

fn order(folder: &Path, files: &[PathBuf], faults: &mut Vec<Failure>) -> Vec<u32> {
    let (numbered, repeats) = Campaign::numbered(files.iter().map(|file| shown(file)));
    faults.extend(repeats.into_iter().map(Failure::BadOrder));
    let path = folder.join(Campaign::FILE);
    let list = path.exists().then(|| read_as(&path, Level::MAX_BYTES, Campaign::list_in));
    let list = list.and_then(|list| list.map_err(|fault| faults.push(fault)).ok());
    let numbers: Vec<u32> = numbered.into_keys().collect();
    let (campaign, errors) = Campaign::new(&list.unwrap_or_default(), &numbers);
    faults.extend(errors.iter().map(|it| Failure::BadOrder(format!("{}:{it}", shown(&path)))));
    campaign.order().to_vec()
}

/// Hidden files are what editors and macOS leave behind.
fn is_level(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".toml") && !name.starts_with('.') && !path.is_dir() && !is_library(path)
}
