//! A level's settings as the editor's form has them. One that is not set is null.

use godot::prelude::*;
use matchthree_rules::swap::level::settings::{Form, Setting, Settings};
use matchthree_rules::swap::{Color, Palette};

use super::tools::MatchThreeLevelTools;
use super::values::toml_of;
use crate::glue::convert;

#[godot_api(secondary)]
impl MatchThreeLevelTools {
    /// The plain values that any level has, each as a `Setting` of records.gd.
    #[func]
    fn settings() -> Array<VarDictionary> {
        let entry = |setting: &Setting| {
            let (form, low, high) = match setting.form {
                Form::Line => (0, 0, 0),
                Form::Sentence => (1, 0, 0),
                Form::Number(low, high) => (2, low, high),
                Form::Numbers(high) => (3, 0, high),
                Form::Switch => (4, 0, 0),
                Form::Text => (5, 0, 0),
                Form::Percent => (6, 1, 100),
                Form::Words => (7, 0, 0),
                Form::Choice(_) => (8, 0, 0),
                Form::Seed => (9, 0, 0),
                Form::Colors => (10, Palette::FEWEST.into(), Color::ALL.len() as i64),
                Form::ByColor => (11, 0, 0),
            };
            let choices = if let Form::Choice(names) = setting.form { names } else { &[] };
            vdict! {
                "key" => setting.key,
                "group" => setting.group as i64,
                "form" => form,
                "low" => low,
                "high" => high,
                "choices" => &convert::strings(choices),
                "title" => setting.title,
                "help" => setting.help,
                "usual" => &value(setting, &Settings::default()),
            }
        };
        Setting::ALL.iter().map(entry).collect()
    }
}

pub fn values(settings: &Settings) -> VarDictionary {
    convert::dictionary(Setting::ALL.iter().map(|it| (it.key, value(it, settings))))
}

pub fn set(settings: &mut Settings, values: &VarDictionary) -> Result<(), String> {
    values.iter_shared().try_for_each(|(key, value)| {
        let wanted = if value.is_nil() { Some(None) } else { toml_of(&value).map(Some) };
        let both = Setting::named(&key.to_string()).zip(wanted);
        let is_taken = both.is_some_and(|(setting, wanted)| setting.set(settings, wanted));
        is_taken.then_some(()).ok_or_else(|| format!("`{key}` cannot be {value}"))
    })
}

fn value(setting: &Setting, settings: &Settings) -> Variant {
    setting.get(settings).as_ref().map(convert::value).unwrap_or_default()
}
