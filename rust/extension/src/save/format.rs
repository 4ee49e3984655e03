//! The save's text: its version, its end mark, and its own keys with their defaults.

use std::collections::{BTreeMap, BTreeSet};

use godot::classes::{ConfigFile, Time};
use godot::global::{Error, var_to_bytes};
use godot::prelude::*;
use matchthree_rules::campaign::Progress;
use matchthree_save_text as save_text;

use super::values::{Shape, by_level, is_plain, level, whole};
use crate::glue::convert::dictionary;

const VERSION: i64 = 1;
const VERSION_KEY: Key = ("format", "version");
const END_KEY: Key = ("end", "complete");

/// A section and a key in it.
pub type Key<'a> = (&'a str, &'a str);

pub const CURRENT_LEVEL: Key = ("progress", "current_level");
pub const MAX_UNLOCKED: Key = ("progress", "max_unlocked");
/// The levels that are open without a win, under the `max_unlocked` that they go with.
const GRANTED: Key = ("progress", "granted");
pub const STARS: Key = ("stars", "data");
pub const SOUND_ON: Key = ("settings", "sound_on");
pub const MUSIC_ON: Key = ("settings", "music_on");
pub const SFX_VOLUME: Key = ("settings", "sfx_volume");
pub const MUSIC_VOLUME: Key = ("settings", "music_volume");
pub const LAST_SAVE: Key = ("meta", "last_save");
pub const BEST_SCORES: Key = ("records", "best_scores");
/// By the number of the date, such as 20260414.
pub const DAILY_STARS: Key = ("records", "daily_stars");
pub const DAILY_SCORES: Key = ("records", "daily_scores");

/// The name of the game that is on the screen.
pub const OPEN_GAME: Key = ("progress", "open_game");
/// A further campaign has each of these in a section of its own, such as `stars.winter`.
const OF_CAMPAIGN: [Key; 6] = [CURRENT_LEVEL, MAX_UNLOCKED, GRANTED, STARS, BEST_SCORES, OPEN_GAME];

/// Holds best scores, under the names of games.
pub const RECORDS: &str = "records";
/// Holds a snapshot for each unfinished game under its name, the latest played last.
pub const GAMES: &str = "games";

/// The keys that `load_game` returns.
pub const GAME_KEYS: [Key; 8] =
    [CURRENT_LEVEL, MAX_UNLOCKED, STARS, SOUND_ON, MUSIC_ON, SFX_VOLUME, MUSIC_VOLUME, LAST_SAVE];

fn shape_of(key: Key) -> Option<Shape> {
    Some(match key {
        CURRENT_LEVEL | MAX_UNLOCKED => Shape::Level,
        SOUND_ON | MUSIC_ON => Shape::Switch,
        SFX_VOLUME => Shape::Volume { default: 0.8 },
        MUSIC_VOLUME => Shape::Volume { default: 0.5 },
        STARS | DAILY_STARS => Shape::ByLevel { max: matchthree_rules::MOST_STARS.into() },
        BEST_SCORES | DAILY_SCORES => Shape::ByLevel { max: i64::MAX },
        LAST_SAVE => Shape::Text,
        _ => return None,
    })
}

/// All that a save holds, unknown keys too. Clones share their file until one of them is changed.
#[derive(Clone)]
pub struct Save {
    file: Gd<ConfigFile>,
    /// Whether `set` has made a difference since it was read.
    pub is_changed: bool,
    /// The `progress_name` of the campaign whose keys it reads and writes.
    campaign: String,
}

/// Remembers the last save that it has decoded, as a save is mostly read back as it was written.
#[derive(Default)]
pub struct Decoder(Option<(Vec<u8>, Save)>);

impl Decoder {
    pub fn decode(&mut self, bytes: &[u8]) -> Result<Save, String> {
        match &self.0 {
            Some((known, save)) if known == bytes => Ok(save.clone()),
            _ => Ok(self.0.insert((bytes.into(), Save::decode(bytes)?)).1.clone()),
        }
    }
}

impl Default for Save {
    fn default() -> Self {
        Self { file: ConfigFile::new_gd(), is_changed: false, campaign: String::new() }
    }
}

impl Save {
    /// The same save, as the campaign that has this `progress_name` sees it.
    pub fn of_campaign(&self, name: &str) -> Self {
        Self { campaign: name.into(), ..self.clone() }
    }

    /// The error says why the file is not a whole save.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let text = save_text::screen(bytes).map_err(|error| error.to_string())?;
        let mut save = Self::default();
        if save.file.parse(&text) != Error::OK {
            return Err("it is not a valid ConfigFile".into());
        }
        // A save without a version has no end mark either.
        let is_whole = if save.stored(VERSION_KEY).is_some() {
            save.stored(END_KEY).is_some() || save.is_newer()
        } else {
            !save.file.get_sections().is_empty()
        };
        if is_whole { Ok(save) } else { Err("it is cut off".into()) }
    }

    /// Stricter than [`Self::decode`], as this is to take a sound save's place.
    pub fn import(bytes: &[u8]) -> Result<Self, String> {
        const NEWER: &str = "it was written by a newer version of the game";
        match Self::decode(bytes) {
            _ if bytes.is_empty() => Err("it is empty".into()),
            _ if Self::claims_to_be_newer(bytes) => Err(NEWER.into()),
            Ok(save) if save.is_newer() => Err(NEWER.into()),
            Ok(save) if save.is_foreign() => Err("it is not a save of this game".into()),
            outcome => outcome.map(|save| Self { is_changed: true, ..save }),
        }
    }

    /// Whether it holds nothing of the game's, as a file of a developer's own settings does.
    pub fn is_foreign(&self) -> bool {
        GAME_KEYS.iter().chain([&VERSION_KEY]).all(|&key| self.stored(key).is_none())
    }

    pub fn encode(&self) -> String {
        let mut file = ConfigFile::new_gd();
        file.set_value(VERSION_KEY.0, VERSION_KEY.1, &VERSION.to_variant());
        let mut file = self.copy_into(file, &[VERSION_KEY, END_KEY]);
        let now = Time::singleton().get_datetime_string_from_system_ex().use_space(true).done();
        file.set_value(LAST_SAVE.0, LAST_SAVE.1, &now.to_variant());
        // Godot writes a string's carriage return bare, which would be read as a line's end.
        let text = file.encode_to_text().to_string().replace('\r', "\\r");
        format!("{text}\n[{}]\n\n{}=true\n", END_KEY.0, END_KEY.1)
    }

    /// Drops the unfinished games that were played longest ago, until `bytes` are freed.
    pub fn drop_oldest_games(&mut self, mut bytes: usize) {
        for (name, size) in self.game_sizes() {
            if bytes == 0 {
                break;
            }
            self.put((GAMES, &name), &Variant::nil());
            bytes = bytes.saturating_sub(size);
        }
    }

    /// The name and the bytes of each unfinished game, the oldest first.
    pub fn game_sizes(&self) -> Vec<(String, usize)> {
        let size = |name: &str| self.stored((GAMES, name)).unwrap_or_default().to_string().len();
        self.names(GAMES).into_iter().map(|name| (name.clone(), size(&name))).collect()
    }

    /// Takes over all values of `other`.
    pub fn overlay(&mut self, other: &Self) {
        for (section, name) in other.keys() {
            self.put((&section, &name), &other.stored((&section, &name)).unwrap_or_default());
        }
    }

    /// Takes over each value in which `new` differs from `old`. Of stars and records, the better
    /// ones stay.
    pub fn adopt_changes(&mut self, old: &Self, new: &Self) {
        for (section, name) in new.keys() {
            let key = (section.as_str(), name.as_str());
            let value = new.stored(key);
            if value == old.stored(key) {
                continue;
            }
            if let Some(Shape::ByLevel { .. }) =
                shape_of((section.split('.').next().unwrap_or_default(), &name))
            {
                self.raise(key, new.counts(key));
            } else if section != RECORDS || self.whole(key) <= new.whole(key) {
                self.put(key, &value.unwrap_or_default());
            }
        }
    }

    pub fn is_newer(&self) -> bool {
        self.whole(VERSION_KEY).is_some_and(|version| version > VERSION)
    }

    /// Whether a file that cannot be decoded starts as a later version's does.
    pub fn claims_to_be_newer(bytes: &[u8]) -> bool {
        save_text::declared_version(bytes).is_some_and(|version| version > VERSION)
    }

    /// The format's own keys always have a valid value. Others are `None` if they are not stored.
    pub fn get(&self, key: Key) -> Option<Variant> {
        let stored = self.stored(key);
        shape_of(key).map(|shape| shape.repair(&stored.clone().unwrap_or_default())).or(stored)
    }

    pub fn whole(&self, key: Key) -> Option<i64> {
        whole(&self.stored(key)?)
    }

    /// The names of a section's keys.
    pub fn names(&self, section: &str) -> Vec<String> {
        let names = self.file.has_section(section).then(|| self.file.get_section_keys(section));
        names.unwrap_or_default().as_slice().iter().map(GString::to_string).collect()
    }

    /// Null erases the key. The error says why the value cannot be kept.
    pub fn set(&mut self, key @ (section, name): Key, value: &Variant) -> Result<(), String> {
        let is_name = |text: &str| {
            !text.is_empty()
                && text.chars().all(|letter| letter.is_alphanumeric() || "_-./".contains(letter))
        };
        if !is_name(section) || !is_name(name) {
            return Err(format!(
                "{section:?} and {name:?} must be made of letters, digits and _-./"
            ));
        }
        if [VERSION_KEY.0, END_KEY.0].contains(&section) {
            return Err(format!("the section {section} belongs to the save's format"));
        }
        if !is_plain(value, save_text::MAX_DEPTH) {
            return Err(format!("{section}/{name} holds an object, or nests too deep"));
        }
        match shape_of(key).filter(|_| !value.is_nil()) {
            Some(shape) if shape.fits(value) => self.put(key, &shape.repair(value)),
            Some(shape) => {
                return Err(format!("{section}/{name} must be {}, not {value}", shape.describe()));
            }
            None => self.put(key, value),
        }
        Ok(())
    }

    pub fn progress(&self) -> Progress {
        let level = |key| self.stored(key).as_ref().and_then(level).unwrap_or(1);
        let stars = self.counts(STARS).into_iter().map(|(level, stars)| (level, stars as u8));
        Progress {
            current_level: level(CURRENT_LEVEL),
            max_unlocked: level(MAX_UNLOCKED),
            stars: stars.collect(),
            granted: self.granted(level(MAX_UNLOCKED)),
        }
    }

    /// Keeps all of `progress` but its stars.
    pub fn set_unlocked(&mut self, progress: &Progress) {
        self.put(CURRENT_LEVEL, &progress.current_level.to_variant());
        self.put(MAX_UNLOCKED, &progress.max_unlocked.to_variant());
        let granted = progress.granted.as_ref().map(|levels| {
            let levels: VarArray = levels.iter().map(ToGodot::to_variant).collect();
            vdict! { progress.max_unlocked => &levels }.to_variant()
        });
        self.put(GRANTED, &granted.unwrap_or_default());
    }

    /// `None` once a script, an edit or an earlier version has changed `max_unlocked`.
    fn granted(&self, max_unlocked: u32) -> Option<BTreeSet<u32>> {
        let levels = self.stored(GRANTED)?.try_to::<AnyDictionary>().ok()?.get(max_unlocked)?;
        Some(levels.try_to::<AnyArray>().ok()?.iter_shared().filter_map(|it| level(&it)).collect())
    }

    /// The entries of a table by level, such as [`STARS`].
    pub fn counts(&self, key: Key) -> BTreeMap<u32, i64> {
        let max = if let Some(Shape::ByLevel { max }) = shape_of(key) { max } else { i64::MAX };
        by_level(&self.stored(key).unwrap_or_default(), max)
    }

    /// Raises levels' entries in such a table to these counts.
    pub fn raise(&mut self, key: Key, reached: impl IntoIterator<Item = (u32, i64)>) {
        let mut counts = self.counts(key);
        for (level, count) in reached {
            counts.insert(level, counts.get(&level).map_or(count, |&best| best.max(count)));
        }
        self.put(key, &dictionary(counts).to_variant());
    }

    fn keys(&self) -> Vec<(String, String)> {
        let keys_in = |section: &GString| {
            let section = section.to_string();
            self.names(&section).into_iter().map(move |name| (section.clone(), name))
        };
        self.file.get_sections().as_slice().iter().flat_map(keys_in).collect()
    }

    fn copy_into(&self, mut file: Gd<ConfigFile>, left_out: &[Key]) -> Gd<ConfigFile> {
        for (section, name) in self.keys().iter().filter(|it| !left_out.contains(&(&it.0, &it.1))) {
            file.set_value(section, name, &self.file.get_value(section, name));
        }
        file
    }

    fn put(&mut self, key: Key, value: &Variant) {
        if self.file.get_reference_count() > 1 {
            self.file = self.copy_into(ConfigFile::new_gd(), &[]);
        }
        // As bytes, since 1 equals 1.0.
        self.is_changed |=
            var_to_bytes(&self.stored(key).unwrap_or_default()) != var_to_bytes(value);
        let section = self.section_of(key);
        self.file.set_value(&section, key.1, value);
    }

    fn stored(&self, key: Key) -> Option<Variant> {
        let section = &self.section_of(key);
        self.file.has_section_key(section, key.1).then(|| self.file.get_value(section, key.1))
    }

    fn section_of(&self, key: Key) -> String {
        let is_apart = !self.campaign.is_empty() && OF_CAMPAIGN.contains(&key);
        if is_apart { format!("{}.{}", key.0, self.campaign) } else { key.0.into() }
    }
}
