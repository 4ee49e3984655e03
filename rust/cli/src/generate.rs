//! `matchthree generate`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use clap::value_parser;
use matchthree_bots::swap::generator::Wish;
use matchthree_bots::swap::{Bot, Playtest, Report};
use matchthree_rules::swap::Level;
use matchthree_rules::swap::level::design::Design;
use rayon::prelude::*;
use serde_json::json;

use crate::failure::Failure;
use crate::libraries::Libraries;
use crate::output::{FAINT, percent, print, print_json, shown};
use crate::{folder, rate, seed};

/// How often a level is made anew when its board is one that this run has written.
const REPEATS: u64 = 4;
/// As many as `playtest` plays, so that both tell the same rate.
const RATING_GAMES: u64 = 1000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write them, as drafts with the next free numbers. Its elements.toml counts
    folder: PathBuf,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// Columns and rows
    #[arg(long, value_name = "9x9", default_value = "9x9", value_parser = parse_size)]
    size: (u8, u8),
    /// What each level has, such as ice,crates [default: only colors to collect]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    elements: Vec<String>,
    /// The share of games that the greedy bot is to win, as 0.6 or 60%
    #[arg(long, value_name = "RATE", default_value = "60%", value_parser = rate::parse)]
    win_rate: f64,
    /// Decides the levels
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = seed::parse)]
    #[arg(allow_negative_numbers = true)]
    seed: u64,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
}

fn parse_size(text: &str) -> Result<(u8, u8), String> {
    let (least, most) = Design::SIDES;
    let side = |text: &str| text.trim().parse().ok().filter(|side| (least..=most).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(columns, rows)| side(columns).zip(side(rows)));
    sides.ok_or(format!("write the columns and the rows, each from {least} to {most}, such as 9x8"))
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let folder = &arguments.folder;
    let refusal = |finding| Failure::OutOfReach { path: folder.clone(), finding };
    let library = Libraries::default().beside(&folder.join("new.toml"))?.clone();
    let elements: Vec<String> =
        arguments.elements.iter().filter(|it| !it.trim().is_empty()).cloned().collect();
    let wish =
        Wish::new(arguments.size, &elements, arguments.win_rate, &library).map_err(refusal)?;
    let first = folder::next_number(folder)?;
    let make = |index: u32, repeat: u64| {
        // Nearby seeds share no level.
        let step = (u64::from(index) + (repeat << 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let file = wish.generate(arguments.seed.wrapping_add(step), &AtomicBool::new(false))?;
        let level = Level::from_bytes(&file, &library).map_err(|problems| problems.to_string())?;
        let playtest = Playtest { level, bot: Bot::Greedy, seed: 0 };
        let report = playtest.play(0..RATING_GAMES);
        Ok::<_, String>((playtest.level, report))
    };
    let mut boards = Vec::new();
    let indexes: Vec<u32> = (0..arguments.count).collect();
    for batch in indexes.chunks(rayon::current_num_threads() * 4) {
        let levels: Vec<_> = batch.par_iter().map(|&index| make(index, 0)).collect();
        for (&index, made) in batch.iter().zip(levels) {
            let (mut level, mut report) = made.map_err(refusal)?;
            for repeat in 1..=REPEATS {
                if boards.contains(&level.start()) {
                    (level, report) = make(index, repeat).unwrap_or((level, report));
                }
            }
            boards.push(level.start());
            let path = folder.join(format!("{:03}.toml", first.saturating_add(index)));
            create(folder, &path, level.text())
                .map_err(|error| Failure::Unwritable { path: path.clone(), error })?;
            tell(arguments, &path, &level, &report)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn tell(arguments: &Arguments, path: &Path, level: &Level, report: &Report) -> Result<(), Failure> {
    if arguments.json {
        return print_json(&json!({
            "level": path.to_string_lossy(),
            "name": level.name(),
            "moves": level.moves,
            "games": report.games(),
            "wins": report.wins(),
        }));
    }
    let (name, limit, rate) = (level.name(), level.limit(), percent(report.win_rate()));
    print(format!("{}  {name}  {FAINT}({limit}; greedy wins {rate}){FAINT:#}", shown(path)))
}

/// Never replaces a file, and leaves none half written.
fn create(folder: &Path, path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::File::create_new(path)?
        .write_all(text.as_bytes())
        .inspect_err(|_| _ = fs::remove_file(path))
}
