//! What the manager keeps in the save: unfinished games, boosters, and what wins have earned.

use godot::prelude::*;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::{self, Booster, Challenge, Stock};

use super::source::Source;
use crate::save::format::{self, Key, Save};

/// A snapshot for each unfinished game, under the game's name.
const GAMES: &str = "games";
const BOOSTERS: &str = "boosters";
/// The best scores of the games that have no stars, under their names.
const RECORDS: &str = "records";
/// The name of the game that is on the screen.
const OPEN_GAME: Key = ("progress", "open_game");

type Outcome<T = ()> = Result<T, String>;

#[derive(Clone, Copy, Default)]
pub struct Record {
    pub stars: u8,
    pub score: i64,
}

pub fn stock(save: &Save) -> Stock {
    let mut stock = Stock::STARTING;
    for booster in Booster::ALL {
        if let Some(count) = save.whole((BOOSTERS, booster.name())) {
            stock.set(booster, count);
        }
    }
    stock
}

pub fn trade(save: &mut Save, spent: &[Booster], earned: &[Booster]) -> Outcome {
    let mut stock = stock(save);
    spent.iter().for_each(|&booster| stock.spend(booster));
    earned.iter().for_each(|&booster| stock.earn(booster));
    spent.iter().chain(earned).try_for_each(|&booster| {
        save.set((BOOSTERS, booster.name()), &stock.count(booster).to_variant())
    })
}

pub fn open_game(save: &Save) -> Option<String> {
    save.get(OPEN_GAME)?.try_to().ok()
}

pub fn set_open_game(save: &mut Save, name: Option<&str>) -> Outcome {
    set_text(save, OPEN_GAME, name)
}

pub fn snapshot(save: &Save, name: &str) -> Option<String> {
    save.get((GAMES, name)).map(|snapshot| snapshot.to_string())
}

pub fn set_snapshot(save: &mut Save, name: &str, snapshot: Option<&str>) -> Outcome {
    // Only one day's level is on offer, so another day's would lie here for good.
    let is_daily = |name: &str| matches!(name.parse(), Ok(Challenge::Daily(_)));
    for other in save.names(GAMES) {
        if is_daily(name) && is_daily(&other) && other != name {
            set_text(save, (GAMES, &other), None)?;
        }
    }
    set_text(save, (GAMES, name), snapshot)
}

pub fn record(save: &Save, source: &Source) -> Record {
    match (starred(source), source.name()) {
        (Some((number, stars, scores)), _) => {
            let entry = |key| save.counts(key).get(&number).copied().unwrap_or(0);
            Record { stars: entry(stars) as u8, score: entry(scores) }
        }
        (None, name) => {
            let score = name.and_then(|name| save.whole((RECORDS, &name)));
            Record { stars: 0, score: score.unwrap_or(0).max(0) }
        }
    }
}

/// Keeps what is better than before, and returns the boosters that this earns.
pub fn improve(
    save: &mut Save,
    campaign: &Campaign,
    source: &Source,
    reached: Record,
) -> Outcome<Vec<Booster>> {
    let before = record(save, source);
    let Some((number, stars, scores)) = starred(source) else {
        if let Some(name) = source.name().filter(|_| reached.score > before.score) {
            save.set((RECORDS, &name), &reached.score.to_variant())?;
        }
        return Ok(Vec::new());
    };
    if let Source::Campaign(_) = source {
        let mut progress = save.progress();
        campaign.record_win(number, reached.stars, &mut progress);
        save.set(format::CURRENT_LEVEL, &progress.current_level.to_variant())?;
        save.set(format::MAX_UNLOCKED, &progress.max_unlocked.to_variant())?;
    }
    save.raise(stars, number, reached.stars.into())?;
    save.raise(scores, number, reached.score)?;
    Ok(swap::rewards(number, before.stars, reached.stars))
}

/// For a game that earns stars: its number, and the tables of its stars and scores.
fn starred(source: &Source) -> Option<(u32, Key<'static>, Key<'static>)> {
    match *source {
        Source::Campaign(number) => Some((number, format::STARS, format::BEST_SCORES)),
        Source::Challenge(Challenge::Daily(date)) => {
            Some((date.number(), format::DAILY_STARS, format::DAILY_SCORES))
        }
        _ => None,
    }
}

fn set_text(save: &mut Save, key: Key, text: Option<&str>) -> Outcome {
    save.set(key, &text.map(|text| text.to_variant()).unwrap_or_default())
}
