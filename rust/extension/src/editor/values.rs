//! Small values on their way to and from the editor's scripts.

use godot::prelude::*;
use matchthree_rules::{Problem, Problems};

use crate::art::Art;
use crate::glue::convert::{int, vectors};

/// The bytes of a level or a library.
pub type File = PackedByteArray;

pub fn outcome(file: Result<Vec<u8>, String>) -> VarDictionary {
    match file {
        Ok(file) => vdict! { "file" => &PackedByteArray::from(file) },
        Err(error) => vdict! { "error" => error },
    }
}

/// With no line and column, as these would be of a text that nobody sees.
pub fn first(problems: Problems) -> String {
    problems.iter().take(1).map(|first| first.message.as_str()).collect()
}

pub fn problems(problems: Option<&Problems>) -> Array<VarDictionary> {
    let entry = |problem: &Problem| {
        vdict! {
            "line" => int(problem.line as u64),
            "column" => int(problem.column as u64),
            "message" => problem.message.as_str(),
            "help" => problem.help.as_deref().unwrap_or_default(),
            "cells" => &vectors(&problem.cells),
        }
    };
    problems.into_iter().flatten().map(entry).collect()
}

pub fn numbers<T: Copy + Into<u64>>(numbers: &[T]) -> VarArray {
    numbers.iter().map(|&number| int(number.into()).to_variant()).collect()
}

pub fn pictures_named(art: &Art) -> VarArray {
    art.files().map(|path| path.to_variant()).collect()
}

pub fn list<T: FromGodot>(value: &Variant) -> Option<Vec<T>> {
    value.try_to::<AnyArray>().ok()?.iter_shared().map(|item| item.try_to().ok()).collect()
}

pub fn toml_of(value: &Variant) -> Option<toml::Value> {
    Some(match value.get_type() {
        VariantType::BOOL => value.booleanize().into(),
        VariantType::INT => value.try_to::<i64>().ok()?.into(),
        VariantType::STRING => value.to_string().into(),
        VariantType::DICTIONARY => {
            let table = value.try_to::<VarDictionary>().ok()?;
            let pairs = table.iter_shared().map(|(key, it)| Some((key.to_string(), toml_of(&it)?)));
            pairs.collect::<Option<toml::Table>>()?.into()
        }
        _ => list(value)?.iter().map(toml_of).collect::<Option<Vec<_>>>()?.into(),
    })
}
