//! The player's boosters. The board uses them; here they are counted.

use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::swap::{Booster, Stock};

use super::{GameManager, ledger};
use crate::glue::convert;
use crate::save::values;

#[godot_api(secondary)]
impl GameManager {
    /// How many the player has of each booster, by GameBoard's names for them and then by those of
    /// `own_boosters`. Empty during a game that takes none. A game that is not saved is lent a new
    /// player's stock.
    #[func(gd_self)]
    fn get_boosters(mut this: Gd<Self>) -> VarDictionary {
        let Some(stock) = Self::stock(&mut this) else { return VarDictionary::new() };
        let own = this.bind().own_boosters.keys_array();
        let built_in = Booster::ALL.into_iter().map(|it| it.name().to_owned());
        let names = built_in.chain(own.iter_shared().map(String::from));
        convert::dictionary(names.map(|name| (name.clone(), stock.count(&name))))
    }

    /// Gives the player `count` of a booster, up to 99, or takes some away if it is negative. While
    /// `saves_progress` is off, they join what each game is lent. Returns false for a name that is
    /// no booster's.
    #[func(gd_self)]
    fn grant_booster(mut this: Gd<Self>, booster: String, count: i64) -> bool {
        let Some(name) = this.bind().booster_named(&booster) else { return false };
        let mut manager = this.bind_mut();
        manager.attempt.iter_mut().for_each(|attempt| attempt.lent.add(&name, count));
        let is_saved = manager.saves_progress;
        manager.to_lend.add(&name, if is_saved { 0 } else { count });
        drop(manager);
        if is_saved && Self::trade(&mut this, &name, count) == Error::ERR_INVALID_PARAMETER {
            return false;
        }
        this.signals().boosters_changed().emit();
        true
    }

    /// Gives `boosters`, which maps their names to counts, unless the save's `key` in `section`
    /// says that this was done. The key is set in the same write, so neither a crash nor another
    /// copy of the game can give them twice. Returns whether they were given now.
    #[func(gd_self)]
    fn grant_once(
        mut this: Gd<Self>,
        boosters: AnyDictionary,
        section: String,
        key: String,
    ) -> bool {
        let gift = |(name, count): (Variant, Variant)| {
            let whole = values::whole(&count);
            if whole.is_none() {
                godot_error!("GameManager.grant_once: {name} needs a whole number, not {count}");
            }
            this.bind().booster_named(&name.to_string()).zip(whole)
        };
        let gifts: Vec<_> = boosters.iter_shared().filter_map(gift).collect();
        let mut is_new = false;
        let outcome = Self::change_save(&mut this, "", |save| {
            is_new = save.get((&section, &key)).is_none_or(|done| done == false.to_variant());
            let due = gifts.iter().filter(|_| is_new).map(|(name, count)| (name.as_str(), *count));
            ledger::trade(save, due)?;
            save.set((&section, &key), &true.to_variant())
        });
        this.signals().boosters_changed().emit();
        is_new && outcome != Error::ERR_INVALID_PARAMETER
    }

    /// Whether the player has this booster, and the board would take it now.
    #[func(gd_self)]
    fn can_use_booster(mut this: Gd<Self>, booster: String) -> bool {
        let Some(name) = this.bind().booster_named(&booster) else { return false };
        // One of the developer's own can be used whenever a hammer could.
        let like = Booster::named(&name).unwrap_or(Booster::Hammer);
        let board = this.bind().own_board();
        board.is_some_and(|board| board.bind().allows(like))
            && Self::stock(&mut this).is_some_and(|stock| stock.count(&name) > 0)
    }

    /// GameBoard's `use_booster`, if the player has one. It is spent only once it takes effect. One
    /// of `own_boosters` is spent at once, and `own_booster_used` is emitted.
    #[func(gd_self)]
    fn use_booster(mut this: Gd<Self>, booster: String) -> bool {
        let board = this.bind().own_board();
        let Some(mut board) =
            board.filter(|_| Self::can_use_booster(this.clone(), booster.clone()))
        else {
            return false;
        };
        if let Some(built_in) = Booster::named(&booster) {
            return board.bind_mut().take_booster(built_in, true);
        }
        if let Some(attempt) = &mut this.bind_mut().attempt {
            attempt.effort.spend(&booster);
            attempt.lent.add(&booster, -1);
        }
        if this.bind().saved_name().is_some() {
            Self::trade(&mut this, &booster, -1);
        }
        this.signals().own_booster_used().emit(&booster);
        if this.is_instance_valid() {
            this.signals().boosters_changed().emit();
        }
        true
    }

    /// The names of the boosters that winning this game has earned.
    #[func]
    fn get_rewards(&self) -> PackedStringArray {
        convert::strings(self.attempt.iter().flat_map(|attempt| &attempt.rewards))
    }

    /// Adds a booster to what the game on the board earns if its win is the level's first. It is
    /// paid in the write that saves the win. Call it on `level_started`, as a resumed game has
    /// forgotten it. Returns false if this game can earn none: it is not saved, has no stars to
    /// win, or its level has been won.
    #[func(gd_self)]
    fn promise_reward(mut this: Gd<Self>, booster: String) -> bool {
        let Some(name) = this.bind().booster_named(&booster) else { return false };
        let (save, is_saved) = (Self::current_save(&mut this), this.bind().saved_name().is_some());
        let mut manager = this.bind_mut();
        let attempt = manager
            .attempt
            .as_mut()
            .filter(|attempt| is_saved && ledger::is_yet_to_win(&save, &attempt.source));
        attempt.map(|attempt| attempt.promised.push(name)).is_some()
    }
}

impl GameManager {
    /// Its name in the stock, or an error.
    pub(super) fn booster_named(&self, name: &str) -> Option<String> {
        let is_own = Booster::named(name).is_none() && self.own_boosters.contains_key(name);
        if is_own { Some(name.into()) } else { convert::booster(name).map(|it| it.name().into()) }
    }

    fn trade(this: &mut Gd<Self>, booster: &str, count: i64) -> Error {
        Self::change_save(this, "", |save| ledger::trade(save, [(booster, count)]))
    }

    pub(super) fn stock(this: &mut Gd<Self>) -> Option<Stock> {
        let manager = this.bind();
        match &manager.attempt {
            Some(attempt) if !attempt.source.takes_boosters() => return None,
            Some(attempt) if manager.saved_name().is_none() => return Some(attempt.lent.clone()),
            None if !manager.saves_progress && manager.to_lend != Stock::default() => {
                return Some(manager.to_lend.clone());
            }
            _ => {}
        }
        drop(manager);
        Some(ledger::stock(&Self::current_save(this)))
    }
}
