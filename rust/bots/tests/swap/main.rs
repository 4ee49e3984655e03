//! Swap mode's bots, and rating and tuning with them.

mod choices;
mod coach;
mod diagnosis;
mod examples;
mod generator;
mod reports;
mod tuning;

use matchthree_bots::swap::{Bot, Playtest};
use matchthree_rules::swap::Level;

const OPEN: &str = ". . . . . . / . . . . . . / . . . . . . / . . . . . . / . . . . . .";

/// `rows` are joined by slashes.
fn level(rows: &str, keys: &str) -> Level {
    Level::parse(&format!("pieces = '''\n{}\n'''\n{keys}", rows.replace('/', "\n"))).unwrap()
}

fn playtest(bot: Bot, rows: &str, keys: &str) -> Playtest {
    Playtest { level: level(rows, keys), bot, seed: 7 }
}
