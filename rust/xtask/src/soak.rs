//! `cargo xtask soak`: the long runs of `tests/soak`.

use anyhow::{Result, bail};

use crate::cache::Cache;
use crate::{check, project};

const PARTS: [&str; 3] = ["endurance", "monkey", "campaign"];

pub fn run(cache: &Cache, words: &[&str]) -> Result<()> {
    let (options, parts): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| is_option(word));
    if let Some(word) = parts.iter().find(|word| !PARTS.contains(word)) {
        bail!("soak takes endurance, monkey, campaign, --seed=N and --percent=N, not {word:?}");
    }
    let godot = project::build(cache)?;
    for part in PARTS.into_iter().filter(|part| parts.is_empty() || parts.contains(part)) {
        step!("Soaking: {part}");
        let arguments = ["--dir=res://tests/soak", part].into_iter().chain(options.iter().copied());
        check::run_tests(godot.in_project().arg("--headless"), arguments)?;
    }
    Ok(())
}

fn is_option(word: &str) -> bool {
    let number = word.strip_prefix("--seed=").or(word.strip_prefix("--percent="));
    number.is_some_and(|number| matches!(number.parse(), Ok(1u32..)))
}
