//! What the manager keeps in the save: unfinished games, boosters, and what wins have earned.

use godot::prelude::*;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::{self, Booster, Challenge, Stock};

use super::effort::Effort;
use super::source::Source;
use crate::save::format::{self, GAMES, Key, OPEN_GAME, RECORDS, Save};

/// What the unfinished games may take of the save, beside the latest. Each move writes them all.
const ROOM_FOR_GAMES: usize = 256 * 1024;
/// How many unfinished daily levels are kept. Most of them are never gone back to.
const KEPT_DAYS: usize = 7;
const BOOSTERS: &str = "boosters";
/// Holds what each unfinished game has cost so far, under its name.
const EFFORTS: &str = "efforts";

type Outcome<T = ()> = Result<T, String>;

#[derive(Clone, Copy, Default)]
pub struct Record {
    pub stars: u8,
    pub score: i64,
}

pub fn stock(save: &Save) -> Stock {
    let mut stock = Stock::default();
    for booster in save.names(BOOSTERS) {
        save.whole((BOOSTERS, &booster)).into_iter().for_each(|count| stock.set(&booster, count));
    }
    stock
}

/// Adds so many of each booster.
pub fn trade<'a>(save: &mut Save, changes: impl IntoIterator<Item = (&'a str, i64)>) -> Outcome {
    changes.into_iter().try_for_each(|(booster, count)| {
        let mut stock = stock(save);
        stock.add(booster, count);
        save.set((BOOSTERS, booster), &stock.count(booster).to_variant())
    })
}

pub fn effort(save: &Save, name: &str) -> Effort {
    save.get((EFFORTS, name)).map(|stored| Effort::read(&stored)).unwrap_or_default()
}

pub fn set_effort(save: &mut Save, name: &str, effort: &Effort) -> Outcome {
    save.set((EFFORTS, name), &effort.stored().to_variant())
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
    // Taken out first, so that it comes last.
    set_text(save, (GAMES, name), None)?;
    let Some(snapshot) = snapshot else { return forget_efforts(save) };
    let is_daily = |name: &str| matches!(name.parse(), Ok(Challenge::Daily(_)));
    let days = save.names(GAMES).into_iter().rev().filter(|other| is_daily(other));
    for other in days.skip(KEPT_DAYS - usize::from(is_daily(name))) {
        set_text(save, (GAMES, &other), None)?;
    }
    let taken: usize = save.game_sizes().iter().map(|(_, size)| size).sum();
    save.drop_oldest_games(taken.saturating_sub(ROOM_FOR_GAMES));
    set_text(save, (GAMES, name), Some(snapshot))?;
    forget_efforts(save)
}

/// Those of games that are no longer kept.
fn forget_efforts(save: &mut Save) -> Outcome {
    let kept = save.names(GAMES);
    let mut gone = save.names(EFFORTS).into_iter().filter(|name| !kept.contains(name));
    gone.try_for_each(|name| set_text(save, (EFFORTS, &name), None))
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

pub fn is_yet_to_win(save: &Save, source: &Source) -> bool {
    starred(source).is_some() && record(save, source).stars == 0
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
        save.set_unlocked(&progress);
    }
    save.raise(stars, [(number, reached.stars.into())]);
    save.raise(scores, [(number, reached.score)]);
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
