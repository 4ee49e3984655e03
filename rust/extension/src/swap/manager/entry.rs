//! Writing a game into a save that other copies of the program may write too.

use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::{Booster, Playthrough};

use super::effort::Effort;
use super::ledger::{self, Record};
use super::source::Source;
use crate::save::format::Save;

/// All that one write says about a game.
pub struct Entry {
    pub source: Source,
    pub name: String,
    pub snapshot: String,
    pub effort: Effort,
    pub steps: usize,
    /// Whether there is something to come back to.
    pub is_kept: bool,
    pub stays: bool,
    pub spent: Vec<Booster>,
    /// The price of the specials that it started with, if that is due now.
    pub price: Vec<String>,
    pub promised: Vec<String>,
    pub reached: Option<Record>,
    /// The snapshot at this copy's last write of the game; `None` before the first.
    pub written: Option<String>,
}

#[derive(Default)]
pub struct Receipt {
    pub earned: Vec<String>,
    /// Whether another copy has taken the game further.
    pub is_overtaken: bool,
}

impl Entry {
    /// A game that has not changed says nothing new, so a copy that idles undoes no other's work.
    pub fn write(&self, save: &mut Save, campaign: &Campaign) -> Result<Receipt, String> {
        let stored = ledger::snapshot(save, &self.name);
        let is_news = self.written.as_ref() != Some(&self.snapshot);
        let others = stored.as_ref().filter(|_| self.written.is_some() && stored != self.written);
        let is_overtaken = others
            .and_then(|snapshot| Playthrough::resume(snapshot).ok())
            .is_some_and(|game| ledger::steps(&game) > self.steps);

        let mut earned = Vec::new();
        if let Some(reached) = self.reached.filter(|_| is_news) {
            let is_first = ledger::is_yet_to_win(save, &self.source);
            let usual = ledger::improve(save, campaign, &self.source, reached)?;
            earned.extend(usual.iter().map(|booster| booster.name().to_owned()));
            earned.extend(self.promised.iter().filter(|_| is_first).cloned());
        }
        // Another copy may have paid for this game. Only a booster that is held can be due.
        let paid = others.map(|_| ledger::effort(save, &self.name).boosters).unwrap_or_default();
        let stock = ledger::stock(save);
        let due = self.price.iter().filter(|it| !paid.contains_key(*it) && stock.count(it) > 0);
        let spent = self.spent.iter().map(|it| it.name()).chain(due.map(String::as_str));
        let spent = spent.map(|booster| (booster, -1));
        ledger::trade(save, spent.chain(earned.iter().map(|booster| (booster.as_str(), 1))))?;
        if self.is_kept && is_news && !is_overtaken {
            ledger::set_snapshot(save, &self.name, Some(&self.snapshot))?;
            ledger::set_effort(save, &self.name, &self.effort)?;
        } else if !self.is_kept && others.is_none() {
            ledger::set_snapshot(save, &self.name, None)?;
        }
        let is_open = self.is_kept && self.stays;
        if is_open && is_news {
            ledger::set_open_game(save, Some(&self.name))?;
        } else if !is_open && ledger::open_game(save).as_ref() == Some(&self.name) {
            ledger::set_open_game(save, None)?;
        }
        Ok(Receipt { earned, is_overtaken: is_overtaken && is_open })
    }
}
