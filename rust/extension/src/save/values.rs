//! The values of a save, as people and other programs may have left them.

use std::collections::BTreeMap;

use godot::prelude::*;

use crate::glue::convert::dictionary;

/// What one of the format's own keys holds.
#[derive(Clone, Copy)]
pub enum Shape {
    Level,
    Switch,
    Volume { default: f64 },
    ByLevel { max: i64 },
    Text,
}

impl Shape {
    /// `value` as far as it fits: a bad one gives the default, and a bad entry costs only itself.
    pub fn repair(self, value: &Variant) -> Variant {
        match self {
            Self::Level => level(value).unwrap_or(1).to_variant(),
            Self::Switch => value.try_to::<bool>().unwrap_or(true).to_variant(),
            Self::Volume { default } => number(value)
                .filter(|volume| (0.0..=1.0).contains(volume))
                .unwrap_or(default)
                .to_variant(),
            Self::ByLevel { max } => dictionary(by_level(value, max)).to_variant(),
            Self::Text => value.try_to::<GString>().unwrap_or_default().to_variant(),
        }
    }

    pub fn fits(self, value: &Variant) -> bool {
        match self {
            Self::Volume { .. } => number(value) == number(&self.repair(value)),
            Self::ByLevel { max } => value
                .try_to::<AnyDictionary>()
                .is_ok_and(|entries| entries.len() == by_level(value, max).len()),
            _ => *value == self.repair(value),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Level => "a level number from 1".into(),
            Self::Switch => "true or false".into(),
            Self::Volume { .. } => "a number from 0 to 1".into(),
            Self::ByLevel { max } => {
                format!("a dictionary from level numbers to whole numbers from 0 to {max}")
            }
            Self::Text => "text".into(),
        }
    }
}

pub fn number(value: &Variant) -> Option<f64> {
    value.try_to::<f64>().ok().or_else(|| Some(value.try_to::<i64>().ok()? as f64))
}

/// A number with no fraction, as one that has been through JSON has become a float.
pub fn whole(value: &Variant) -> Option<i64> {
    value.try_to::<i64>().ok().or_else(|| {
        number(value).filter(|number| number.fract() == 0.0).map(|number| number as i64)
    })
}

/// Checked before encoding, as that would run an object's getters.
pub fn is_plain(value: &Variant, depth: usize) -> bool {
    let inner = |value: Variant| depth > 0 && is_plain(&value, depth - 1);
    if let Ok(items) = value.try_to::<AnyArray>() {
        items.iter_shared().all(inner)
    } else if let Ok(entries) = value.try_to::<AnyDictionary>() {
        entries.iter_shared().all(|(key, value)| inner(key) && inner(value))
    } else {
        value.get_type() != VariantType::OBJECT
    }
}

/// JSON makes a dictionary's keys text.
pub fn level(value: &Variant) -> Option<u32> {
    let written = || value.try_to::<String>().ok()?.parse().ok();
    whole(value).or_else(written)?.try_into().ok().filter(|&number| number > 0)
}

pub fn by_level(value: &Variant, max: i64) -> BTreeMap<u32, i64> {
    let Ok(entries) = value.try_to::<AnyDictionary>() else { return BTreeMap::new() };
    let entry = |(key, count): (Variant, Variant)| {
        Some((level(&key)?, whole(&count).filter(|count| (0..=max).contains(count))?))
    };
    entries.iter_shared().filter_map(entry).collect()
}
