use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::orbs::{Battle, Enemy, Resumed, Stage, Turn};

use super::board::OrbBoard;
use super::convert;
use crate::files::{self, Failure, LastFailure};
use crate::glue::convert::{NONE, int};
use crate::glue::nodes::alive;

/// The battle of one stage file. It shows nothing: give `play` the combos of each
/// `OrbBoard.turn_played`, and show the events that it returns.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct OrbBattle {
    /// The index of the enemy to attack, or -1 to let each attack choose. It goes back to -1
    /// when that enemy falls.
    #[var(get = get_target, set = set_target)]
    target: PhantomVar<i64>,

    battle: Option<Battle>,
    /// The board that it has dealt, the seed of that deal, and the turns that were played there.
    board: Option<Gd<OrbBoard>>,
    seed: u64,
    turns: Vec<Turn>,
    failure: LastFailure,
}

#[godot_api]
impl OrbBattle {
    /// Starts the battle of a stage file. A bad file changes nothing: see `get_stage_error`.
    #[func]
    fn start_from_file(&mut self, path: String) -> Error {
        if let Some(stage) = self.failure.note(files::parsed(&path, Stage::from_bytes)) {
            (self.battle, self.board) = (Some(Battle::new(stage)), None);
        }
        self.failure.code()
    }

    /// The battle as text, for `restore_snapshot`. It holds the turns that were dragged on the
    /// board of `deal`, and is empty before a deal.
    #[func]
    fn get_snapshot(&self) -> String {
        let battle = self.battle.as_ref().filter(|_| self.board.is_some());
        battle.map(|battle| battle.snapshot(self.seed, &self.turns)).unwrap_or_default()
    }

    /// Goes on with a battle on `board`. Bad text changes nothing: see `get_stage_error`.
    #[func]
    fn restore_snapshot(&mut self, text: String, mut board: Gd<OrbBoard>) -> Error {
        let resumed = Battle::resume(&text).map_err(|it| Failure::of_text(&it, "the saved battle"));
        if let Some(Resumed { battle, game, seed, turns }) = self.failure.note(resumed) {
            board.bind_mut().begin(game);
            (self.battle, self.board) = (Some(battle), Some(board));
            (self.seed, self.turns) = (seed, turns);
        }
        self.failure.code()
    }

    /// Why the last start failed, a line of `file:line:column: cause` for each problem. Empty if
    /// it did not.
    #[func]
    fn get_stage_error(&self) -> String {
        self.failure.message()
    }

    /// Starts `board` with the stage's size, orbs and rules, whatever its own properties say.
    #[func]
    fn deal(&mut self, board: Option<Gd<OrbBoard>>, seed: i64) {
        match (&self.battle, board) {
            (Some(battle), Some(mut board)) => {
                board.bind_mut().begin(battle.stage().deal(seed.cast_unsigned()));
                (self.board, self.seed, self.turns) =
                    (Some(board), seed.cast_unsigned(), Vec::new());
            }
            (None, _) => godot_error!("OrbBattle.deal: no stage has been started"),
            (_, None) => godot_error!("OrbBattle.deal: the board is null"),
        }
    }

    /// Plays a turn and returns what happened, in order. Each event has a `kind`: `healed`
    /// (`amount`, `health`), `struck` (`enemy`, `orb`, `amount`, `health`, `strong`), `counted`
    /// (`enemy`, `turns_left`), `attacked` (`enemy`, `amount`, `health`, `turns_left`) or
    /// `wave_entered`. `health` is what the one who was healed or hit has left.
    #[func]
    fn play(&mut self, combos: AnyArray) -> Array<VarDictionary> {
        let combos: Option<Vec<_>> =
            combos.iter_shared().map(|entry| convert::read_combo(&entry)).collect();
        match (&mut self.battle, combos) {
            (Some(battle), Some(combos)) => {
                let dragged = alive(&self.board).and_then(|board| board.bind().dragged);
                self.turns.extend(dragged.map(|orbs| Turn { orbs, target: battle.target() }));
                return battle.play(&combos).into_iter().map(convert::event).collect();
            }
            (None, _) => godot_error!("OrbBattle.play: no stage has been started"),
            (_, None) => godot_error!("OrbBattle.play: each combo needs an `orb` and its `cells`"),
        }
        Array::new()
    }

    /// The stage's `name`, `tip`, `health`, `par` (-1 if it has none) and `waves`, each an array of
    /// enemies with `element`, `boss`, `max_health`, `attack` and `turns`. Empty without a stage.
    #[func]
    fn get_stage_info(&self) -> VarDictionary {
        let Some(stage) = self.battle.as_ref().map(Battle::stage) else {
            return VarDictionary::new();
        };
        let wave = |enemies: &Vec<Enemy>| Array::from_iter(enemies.iter().map(convert::enemy));
        vdict! {
            "name" => stage.name(),
            "tip" => stage.tip(),
            "health" => stage.health(),
            "par" => stage.par().map_or(NONE, i64::from),
            "waves" => &stage.waves().iter().map(|it| wave(it).to_variant()).collect::<VarArray>(),
        }
    }

    /// The enemies of this wave, as in `get_stage_info`, with their `health` and `turns_left`.
    #[func]
    fn get_enemies(&self) -> Array<VarDictionary> {
        self.battle.iter().flat_map(Battle::foes).map(convert::foe).collect()
    }

    /// Counted from 0.
    #[func]
    fn get_wave(&self) -> i64 {
        self.battle.as_ref().map_or(0, Battle::wave) as i64
    }

    /// The player's health.
    #[func]
    fn get_health(&self) -> i64 {
        self.battle.as_ref().map_or(0, Battle::health).into()
    }

    /// How many turns have been played.
    #[func]
    fn get_turns(&self) -> i64 {
        self.battle.as_ref().map_or(0, Battle::turns).into()
    }

    /// All the damage dealt.
    #[func]
    fn get_score(&self) -> i64 {
        int(self.battle.as_ref().map_or(0, Battle::score))
    }

    /// 1 to 3 for a won battle, else 0.
    #[func]
    fn get_stars(&self) -> i64 {
        self.battle.as_ref().map_or(0, Battle::stars).into()
    }

    /// `playing`, `won` or `lost`; empty without a stage.
    #[func]
    fn get_status(&self) -> GString {
        self.battle.as_ref().map_or("", |battle| battle.status().name()).into()
    }

    /// See `target`.
    #[func]
    fn get_target(&self) -> i64 {
        self.battle.as_ref().and_then(Battle::target).map_or(NONE, |foe| foe as i64)
    }

    /// See `target`.
    #[func]
    fn set_target(&mut self, enemy: i64) {
        let is_known = |battle: &&mut Battle| (NONE..battle.foes().len() as i64).contains(&enemy);
        match self.battle.as_mut().filter(is_known) {
            Some(battle) => battle.aim_at(enemy.try_into().ok()),
            None => godot_error!("OrbBattle.target: there is no enemy {enemy}"),
        }
    }
}
