//! `cargo xtask fuzz`: cargo-fuzz on each parser, from the samples of `rust/fuzz`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::cache::Cache;
use crate::process::{Run, prepend_path, which};
use crate::workspace;

const PARSERS: [&str; 5] = ["level", "replay", "save", "orb_board", "moves"];
const SECONDS: &str = "600";
/// Stable Rust has no sanitizers, and the parsers have no unsafe code. Overflow checks are on.
const BUILD: &str = "--sanitizer=none --debug-assertions --features=libfuzzer";

/// Fuzzes the parsers that are named, or all. Words that start with a dash go to libFuzzer.
pub fn run(cache: &Cache, words: &[&str]) -> Result<()> {
    let (options, named): (Vec<&str>, Vec<&str>) = words.iter().partition(|it| it.starts_with('-'));
    for name in &named {
        ensure!(PARSERS.contains(name), "there is no parser {name:?}: {}", PARSERS.join(", "));
    }
    let (package, work) = (workspace::root().join("rust/fuzz"), workspace::dist().join("fuzz"));
    let mut samples = workspace::cargo();
    samples.args(["run", "--package=matchthree-fuzz", "--example=corpus"]).arg(&work).run()?;
    for parser in if named.is_empty() { &PARSERS } else { &named[..] } {
        step!("Fuzzing {parser}");
        let mut fuzz = workspace::cargo();
        if which("cargo-fuzz").is_none() {
            prepend_path(&mut fuzz, &cache.entry("cargo-fuzz-0.13", install)?.join("bin"))?;
        }
        fuzz.args(["fuzz", "run", "--fuzz-dir"]).arg(&package).args(BUILD.split(' '));
        fuzz.arg(parser).arg(work.join(parser)).arg("--");
        fuzz.arg(format!("-dict={}", package.join("words.dict").display()));
        fuzz.args([&format!("-max_total_time={SECONDS}"), "-timeout=10", "-rss_limit_mb=1000"]);
        fuzz.args(&options).run().with_context(|| format!("fuzzing {parser}"))?;
    }
    Ok(())
}

fn install(folder: &Path) -> Result<()> {
    let mut cargo = workspace::cargo();
    cargo.args(["install", "cargo-fuzz@^0.13", "--locked", "--root"]).arg(folder).run()
}
