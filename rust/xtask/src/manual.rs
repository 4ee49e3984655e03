//! What the README and docs/ point at is there.

use std::fs;
use std::path::{Path, PathBuf};

use crate::workspace::root;

/// The folders that a path in the manual may start with.
const TOPS: [&str; 4] = ["rust/", "godot-project/", "tools/", ".ci/"];
/// Made by a build, and not in the checkout.
const BUILT: [&str; 2] = ["godot-project/fonts/", "godot-project/android/"];

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    docs.chain([root().join("README.md")]).map(|path| (path.clone(), prose(&path)))
}

/// A page without its blocks of code.
fn prose(path: &Path) -> String {
    fs::read_to_string(path).unwrap().split("```").step_by(2).collect()
}

fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// As GitHub names them.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |title: &str| {
        let kept = title.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
        kept.trim().to_lowercase().replace(' ', "-")
    };
    prose(page).lines().filter_map(|line| line.strip_prefix('#')).map(anchor).collect()
}

#[test]
fn every_link_and_path_leads_somewhere() {
    let mut broken = Vec::new();
    for (page, text) in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        let is_sound = |link: &str| {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            target.exists() && (anchor.is_empty() || anchors(&target).contains(&anchor.into()))
        };
        let dead = links.filter(|link| !link.contains("://") && !is_sound(link));
        let paths = quoted(&text).filter(|word| TOPS.iter().any(|top| word.starts_with(top)));
        let missing = paths.filter(|path| {
            !path.contains('*') && !BUILT.contains(path) && !root().join(path).exists()
        });
        broken.extend(dead.chain(missing).map(|what| format!("{}: {what}", page.display())));
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn each_step_to_a_new_trait_names_files_that_hold_what_it_says() {
    let page = root().join("docs/new-element.md");
    let (mut folder, mut steps) = (root(), 0);
    for line in prose(&page).lines() {
        if let Some((_, rest)) = line.split_once("Paths are under ") {
            folder = root().join(quoted(rest).next().unwrap());
        }
        let [_, _, files, names, _] = line.split('|').collect::<Vec<_>>()[..] else { continue };
        let mut code = String::new();
        for file in quoted(files).map(|file| folder.join(file)) {
            assert!(file.exists(), "{line}");
            code += &fs::read_to_string(file).unwrap_or_default();
            steps += 1;
        }
        assert!(code.is_empty() || quoted(names).all(|name| code.contains(name)), "{line}");
    }
    assert!(steps > 0);
    let text = fs::read_to_string(page).unwrap();
    let example = text.split("```").find_map(|block| block.strip_prefix("rust")).unwrap();
    let source = fs::read_to_string(root().join("rust/rules/src/swap/engine/placing.rs")).unwrap();
    assert!(example.lines().all(|line| source.contains(line)), "the example is not the engine's");
}
