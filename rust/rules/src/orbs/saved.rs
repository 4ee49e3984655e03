//! An unfinished battle as text: its stage, its seed and its turns.

use std::fmt;
use std::str::FromStr;

use super::{Battle, Board, Game, Orb, Stage};
use crate::history::{self, History, Start};
use crate::toml_file::table::Table;
use crate::toml_file::values::embedded;
use crate::{Problems, toml_file};

/// What the player has chosen in a turn. Its text is the orbs, and `@` with the target if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// As the drag has left them. A drag itself can be of any length.
    pub orbs: Board,
    pub target: Option<usize>,
}

/// A battle with its board, as its turns have left them.
pub struct Resumed {
    pub battle: Battle,
    pub game: Game,
    pub seed: u64,
    pub turns: Vec<Turn>,
}

impl Battle {
    /// The text from which [`Self::resume`] plays `turns` on the deal of `seed`.
    pub fn snapshot(&self, seed: u64, turns: &[Turn]) -> String {
        History { start: self.stage().clone(), seed, inputs: turns.into() }.to_string()
    }

    pub fn resume(text: &str) -> Result<Resumed, Problems> {
        toml_file::read(text, crate::replay::Replay::MAX_BYTES, |top, problems| {
            history::mode(top, &[()], |()| Stage::MODE, |()| Stage::RULES_VERSION)?;
            let (history, places) = History::<Stage>::read(top)?;
            let History { start, seed, .. } = &history;
            let (mut game, mut battle) = (start.deal(*seed), Self::new(start.clone()));
            problems.extend(history.first_refused(places, |turn| battle.take(turn, &mut game)));
            Some(Resumed { battle, game, seed: *seed, turns: history.inputs })
        })
    }

    fn take(&mut self, turn: &Turn, game: &mut Game) -> Result<(), &'static str> {
        let stock = |it: &Board| (it.cells(), Orb::ALL.map(|orb| it.of(orb).len()));
        if stock(game.board()) != stock(&turn.orbs) {
            return Err("no drag leads to these orbs");
        }
        game.board = turn.orbs;
        self.aim_at(turn.target);
        self.play(&Vec::from_iter(game.release().into_iter().flat_map(|round| round.combos)));
        Ok(())
    }
}

impl Start for Stage {
    const MODE: &str = "orbs";
    const RULES_VERSION: u32 = 1;
    const MAX_INPUTS: usize = 10_000;
    const INPUTS_PER_LINE: usize = 1;
    const EXAMPLE: &str = "\"RGB/YPH/RRR@0\"";

    type Input = Turn;

    fn read(top: &mut Table) -> Option<Self> {
        top.required("stage", "'''...'''", embedded(Self::parse)).into_value()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "stage = {}", toml::Value::from(self.text.as_str()))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.orbs.fmt(f)?;
        self.target.map_or(Ok(()), |foe| write!(f, "@{foe}"))
    }
}

impl FromStr for Turn {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let (orbs, target) = word.split_once('@').unzip();
        let target = target.map(str::parse).transpose().map_err(|_| "its target is no number")?;
        Ok(Self { orbs: orbs.unwrap_or(word).parse().map_err(|it| format!("{it}"))?, target })
    }
}
