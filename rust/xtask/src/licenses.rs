//! The notices that the game's credits show for the Rust code in its library.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use crate::process::Run;
use crate::{files, workspace};

const FILE: &str = "menus/credits/notices.json";
const MIT_TERMS_BEGIN: &str = "Permission is hereby granted";
const BSD_TERMS_BEGIN: &str = "Redistribution and use";
/// A crate may have this beside the license that it is used under, for its data.
const AND_BSD: &str = " AND BSD-3-Clause";
/// What section 3.2 of that license asks of a program that holds such code.
const MPL_NOTICE: &str = "The libraries marked MPL-2.0 are used unchanged, under the Mozilla \
    Public License, version 2.0. Their source code is at the address beside each, and you can \
    obtain a copy of the license at https://mozilla.org/MPL/2.0/.";

pub fn write() -> Result<()> {
    files::write(&workspace::project().join(FILE), notices()?)
}

pub fn check() -> Result<()> {
    step!("Checking the credits against the library's crates");
    let written = files::read_text(&workspace::project().join(FILE))?.replace("\r\n", "\n");
    ensure!(written == notices()?, "{FILE} is stale: run `cargo xtask licenses`");
    Ok(())
}

fn notices() -> Result<String> {
    let own = files::read_text(&workspace::root().join("LICENSE"))?.replace("\r\n", "\n");
    let mit = &own[own.find(MIT_TERMS_BEGIN).context("LICENSE is not the MIT license")?..];
    let mut licenses = BTreeMap::from([("MIT", mit.to_owned())]);
    let mut crates = vec![json!({
        "name": "The Rust standard library",
        "license": "MIT",
        "copyright": ["Copyright (c) The Rust Project Contributors"],
        "source": "https://github.com/rust-lang/rust",
    })];
    let linked = linked_crates()?;
    let metadata = workspace::cargo().args(["metadata", "--format-version", "1"]).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let text = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", text("name"), text("version"));
        // The workspace's own crates have no source.
        if !linked.contains(&name) || package["source"].is_null() {
            continue;
        }
        let offered = text("license").trim_end_matches(AND_BSD);
        let license = chosen(offered).with_context(|| format!("cannot credit {name}"))?;
        let texts = license_texts(Path::new(text("manifest_path")))?;
        if license == "MPL-2.0" {
            licenses.insert(license, MPL_NOTICE.into());
        }
        let further = &text("license")[offered.len()..];
        if !further.is_empty() {
            let terms = texts.iter().find_map(|text| text.get(text.find(BSD_TERMS_BEGIN)?..));
            licenses.insert("BSD-3-Clause", terms.context("a crate lacks its BSD terms")?.into());
        }
        crates.push(json!({
            "name": name,
            "license": format!("{license}{further}"),
            "copyright": holders(package, &texts),
            "source": text("repository"),
        }));
    }
    let all = json!({ "game": own, "crates": crates, "licenses": licenses });
    Ok(serde_json::to_string_pretty(&all)? + "\n")
}

/// Each as `name v1.2.3`, on any platform. Macros and build scripts leave no code of their own.
fn linked_crates() -> Result<BTreeSet<String>> {
    let tree = workspace::cargo()
        .args(["tree", "--package", "matchthree-extension", "--no-default-features"])
        .args(["--edges", "normal,no-proc-macro", "--target", "all", "--prefix", "none"])
        .read()?;
    Ok(tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect())
}

/// The license that a crate is used under, among those that the credits have the terms of.
fn chosen(offered: &str) -> Result<&'static str> {
    let choices: Vec<_> = offered.split([' ', '/', '(', ')']).collect();
    match ["MIT", "MPL-2.0"].into_iter().find(|license| choices.contains(license)) {
        Some(license) if !choices.contains(&"AND") => Ok(license),
        _ => bail!("the credits lack the terms of {offered:?}; add them in {}", file!()),
    }
}

fn license_texts(manifest: &Path) -> Result<Vec<String>> {
    let folder = manifest.parent().context("a manifest has no folder")?;
    let is_license = |path: &PathBuf| {
        let name = files::name(path).to_uppercase();
        path.is_file() && name.starts_with("LICENSE") && !name.contains("APACHE")
    };
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).filter(is_license);
    paths.map(|path| files::read_text(&path)).collect()
}

/// The copyright lines of its license files, or else its authors.
fn holders(package: &Value, texts: &[String]) -> BTreeSet<String> {
    let lines = texts.iter().flat_map(|text| text.lines().map(str::trim));
    let mut lines: BTreeSet<String> =
        lines.filter(|line| line.starts_with("Copyright")).map(str::to_owned).collect();
    if lines.is_empty() {
        let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let name = |author: &str| author.split(" <").next().unwrap_or(author).to_owned();
        lines.extend(authors.map(|author| format!("By {}", name(author))));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_license_whose_terms_are_not_shown_is_refused() {
        for offered in ["MIT", "Apache-2.0 OR MIT", "MIT/Apache-2.0"] {
            assert_eq!(chosen(offered).unwrap(), "MIT");
        }
        assert_eq!(chosen("MPL-2.0").unwrap(), "MPL-2.0");
        for offered in ["", "Apache-2.0", "MIT-0", "(MIT OR Apache-2.0) AND Unicode-3.0"] {
            assert!(chosen(offered).is_err(), "{offered}");
        }
    }
}
