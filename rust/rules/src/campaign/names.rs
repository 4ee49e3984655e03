//! Which files of a folder are the campaign's levels, and under which numbers.

use std::collections::BTreeMap;

use super::Campaign;
use crate::swap::Library;
use crate::text::ascii_twin;

/// The files of a folder, by their paths.
#[derive(Debug, Default)]
pub struct Numbered {
    pub paths: BTreeMap<u32, String>,
    /// A line for each file that is named by a number alone which another such file has.
    pub faults: Vec<String>,
    /// Why each other file that looks like a level is not in the campaign.
    pub left_out: BTreeMap<String, String>,
}

impl Campaign {
    /// The number of the level in the file at `path`: the one that its name starts with, or else
    /// the only one in its name.
    pub fn number_of(path: &str) -> Option<u32> {
        number_in(name_of(path)?.strip_suffix(".toml")?).ok()
    }

    /// Of several files with one number, `007.toml` is taken before `007 copy.toml`, and else the
    /// first.
    pub fn numbered(paths: impl Iterator<Item = String>) -> Numbered {
        let is_bare = |name: &str| name.trim_end_matches(".toml").parse::<u32>().is_ok();
        let mut files: Vec<_> = paths.filter_map(|path| Some((name_of(&path)?, path))).collect();
        files.sort_by_key(|(name, _)| !is_bare(name));

        let mut found = Numbered::default();
        for (name, path) in files {
            let cause = match name.strip_suffix(".toml").map(number_in) {
                Some(Ok(number)) => match found.paths.get(&number) {
                    Some(taken) if is_bare(&name) => {
                        found.faults.push(format!("{path}: level {number} is {taken} already"));
                        continue;
                    }
                    Some(taken) => format!("level {number} is {taken} already"),
                    None => {
                        found.paths.insert(number, path);
                        continue;
                    }
                },
                Some(Err(cause)) => format!("{cause}; name it like 007.toml or 007_moss.toml"),
                // Notepad adds this ending, and Windows hides it.
                None if name.ends_with(".toml.txt") => "its name must end in .toml".into(),
                None => continue,
            };
            found.left_out.insert(path, format!("it is left out of the campaign: {cause}"));
        }
        found
    }
}

/// In lower case, unless the file is no level by its very name. Hidden files are what editors and
/// macOS leave behind.
fn name_of(path: &str) -> Option<String> {
    let name = path.rsplit(['/', '\\']).next()?.to_lowercase();
    (!name.starts_with('.') && name != Library::FILE).then_some(name)
}

fn number_in(stem: &str) -> Result<u32, &'static str> {
    let stem: String = stem.chars().map(ascii_twin).collect();
    let mut numbers = stem.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let first = numbers.next().ok_or("its name has no number")?;
    if numbers.next().is_some() && !stem.starts_with(first) {
        return Err("its name has several numbers, and starts with none");
    }
    first.parse().ok().filter(|&number| number > 0).ok_or("its number is 0 or too large")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_that_people_give_files_have_their_numbers() {
        for (name, number) in [
            ("063_moss_king.toml", 63),
            ("008-ice.toml", 8),
            ("world 2/level_01.toml", 1),
            ("C:\\v3\\Level 12 (final).TOML", 12),
            ("005_match_3.toml", 5),
            ("第１０关.toml", 10),
        ] {
            assert_eq!(Campaign::number_of(name), Some(number), "{name}");
        }
    }

    #[test]
    fn each_level_that_is_left_out_is_named_and_none_displaces_a_bare_number() {
        let names = "._2.toml|0.toml|001 copy.toml|001.toml|1.toml|3.toml.txt|boss.toml|\
            elements.toml|order.txt|w1_l2.toml";
        let found = Campaign::numbered(names.split('|').map(String::from));
        assert_eq!(found.paths, [(1, "001.toml".into())].into());
        assert_eq!(found.faults, ["1.toml: level 1 is 001.toml already"]);
        let causes = [
            ("0.toml", "is 0"),
            ("001 copy.toml", "level 1 is 001.toml already"),
            ("3.toml.txt", "must end in .toml"),
            ("boss.toml", "has no number"),
            ("w1_l2.toml", "several numbers"),
        ];
        assert_eq!(found.left_out.len(), causes.len());
        for (name, cause) in causes {
            assert!(found.left_out[name].contains(cause), "{name}");
        }
    }
}
