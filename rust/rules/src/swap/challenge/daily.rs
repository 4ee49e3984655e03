//! The level of a day: sketches are drawn from the date until one plays well.

use std::ops::RangeInclusive;

use super::Date;
use super::sketch::{Theme, sketch};
use crate::swap::{Game, Level, Status, Swap};
use crate::{Chance, Problems};

type Player<'a> = &'a dyn Fn(&Game) -> Option<Swap>;

const SKETCHES: u32 = 50;
const TRIALS: usize = 40;
/// The level gets the moves in which this many of the trials were won.
const WINS: usize = 32;
const GOOD_LENGTH: RangeInclusive<u32> = 16..=30;
/// For the day on which no sketch plays well.
const PLAIN: &str = "moves = 25\ncolors = 5\ngoal = { collect = { red = 30 } }\n";

pub fn level(date: Date, player: Player) -> Result<Level, Problems> {
    let mut chance = Chance::new(date.number().into());
    // Not left to chance, so that days in a row differ.
    let theme = Theme::ALL[date.number() as usize % Theme::ALL.len()];
    let fitted = (0..SKETCHES).find_map(|_| fit(&sketch(theme, &mut chance), player));
    fitted.map_or_else(|| super::open_level(PLAIN), Ok)
}

/// Gives a sketch its moves and its stars.
fn fit(sketch: &str, player: Player) -> Option<Level> {
    let with = |keys: String| Level::parse(&format!("{keys}\n{sketch}")).ok();
    let most = *GOOD_LENGTH.end();
    let roomy = with(format!("moves = {most}"))?;
    let spent = wins(&roomy, player, |game| most - game.moves_left().unwrap_or(0));
    let moves = *spent.get(WINS - 1).filter(|moves| GOOD_LENGTH.contains(moves))?;

    let scores = wins(&with(format!("moves = {moves}"))?, player, Game::final_score);
    let beating = |percent: usize| Some(scores.get(scores.len() * percent / 100)? / 100 * 100);
    let stars = [beating(0)? / 200 * 100, beating(30)?, beating(70)?];
    with(format!("moves = {moves}\nstars = {stars:?}"))
        .filter(|level| level.why_unwinnable().is_none())
}

/// A measure of each trial that `player` wins, from the least.
fn wins<T: Ord>(level: &Level, player: Player, measure: impl Fn(&Game) -> T) -> Vec<T> {
    let mut game = Game::new(level, 0);
    let mut trial = |seed| {
        game.restart(seed);
        while player(&game).is_some_and(|swap| game.play(swap, &mut ()).is_ok()) {}
        (game.status() == Status::Won).then(|| measure(&game))
    };
    let mut measures: Vec<T> = (0..TRIALS as u64).filter_map(&mut trial).collect();
    measures.sort_unstable();
    measures
}
