//! The page of a Web export.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use crate::files;

const SIZES: &str = "\"fileSizes\":";

/// Gives the page the size of each file that its loading bar waits for. Godot leaves out the
/// engine's side module and the library, which are most of the download.
pub fn list_downloads(export: &Path) -> Result<()> {
    let mut sizes = Map::new();
    for file in files::under(export)? {
        if file.extension().is_some_and(|found| found == "wasm" || found == "pck") {
            sizes.insert(files::name(&file), file.metadata()?.len().into());
        }
    }
    let path = export.join("index.html");
    let page = files::read_text(&path)?;
    let parts = page.split_once(SIZES).and_then(|(head, rest)| Some((head, rest.split_once('}')?)));
    let (head, (_, tail)) = parts.context("index.html lacks Godot's list of file sizes")?;
    files::write(&path, format!("{head}{SIZES}{}{tail}", Value::Object(sizes)))
}
