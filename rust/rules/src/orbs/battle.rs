//! What a turn's combos do to the enemies, and what they do in return.

use std::cmp::Reverse;

use super::{Combo, Enemy, Orb, Stage, Status};

/// A combo of this many orbs hits every enemy.
const SWEEPING_COUNT: u32 = 5;

/// An enemy in the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foe {
    pub enemy: Enemy,
    /// 0 once it is beaten.
    pub health: u32,
    /// Until it attacks.
    pub turns_left: u32,
}

/// A `foe` is a place in [`Battle::foes`] as the turn began, and `health` is what is left after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleEvent {
    Healed { amount: u32, health: u32 },
    Struck { orb: Orb, foe: usize, amount: u32, health: u32, is_strong: bool },
    Counted { foe: usize, turns_left: u32 },
    Attacked { foe: usize, amount: u32, health: u32, turns_left: u32 },
    WaveEntered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    stage: Stage,
    wave: usize,
    foes: Vec<Foe>,
    target: Option<usize>,
    health: u32,
    turns: u32,
    score: u64,
}

impl Battle {
    pub fn new(stage: Stage) -> Self {
        let (foes, health) = (enter(&stage.waves()[0]), stage.health);
        Self { stage, wave: 0, foes, target: None, health, turns: 0, score: 0 }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Counted from 0.
    pub fn wave(&self) -> usize {
        self.wave
    }

    /// The enemies of this wave, the beaten ones too.
    pub fn foes(&self) -> &[Foe] {
        &self.foes
    }

    pub fn health(&self) -> u32 {
        self.health
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// All the damage dealt.
    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn status(&self) -> Status {
        match (self.health, self.living().next()) {
            (0, _) => Status::Lost,
            (_, None) => Status::Won,
            _ => Status::Playing,
        }
    }

    /// Three for a win within par, two within half as much again, else one. None without a win.
    pub fn stars(&self) -> u8 {
        match self.stage.par() {
            _ if self.status() != Status::Won => 0,
            Some(par) if self.turns > par + par.div_ceil(2) => 1,
            Some(par) if self.turns > par => 2,
            _ => 3,
        }
    }

    /// The foe that the player has chosen, for as long as it stands.
    pub fn target(&self) -> Option<usize> {
        self.target.filter(|&foe| self.living().any(|living| living == foe))
    }

    /// With no target, each attack picks its own.
    pub fn aim_at(&mut self, foe: Option<usize>) {
        self.target = foe;
    }

    /// Plays a turn that made `combos`, in all its rounds. A battle that is over ignores it.
    pub fn play(&mut self, combos: &[Combo]) -> Vec<BattleEvent> {
        let mut events = Vec::new();
        if self.status() != Status::Playing {
            return events;
        }
        self.turns = self.turns.saturating_add(1);
        self.heal(combos, &mut events);
        for sweeps in [true, false] {
            for orb in Orb::ELEMENTS {
                self.strike(orb, sweeps, combos, &mut events);
            }
        }
        if self.living().next().is_some() {
            self.take_attacks(&mut events);
        } else if let Some(next) = self.stage.waves().get(self.wave + 1) {
            (self.wave, self.foes, self.target) = (self.wave + 1, enter(next), None);
            events.push(BattleEvent::WaveEntered);
        }
        events
    }

    fn heal(&mut self, combos: &[Combo], events: &mut Vec<BattleEvent>) {
        let sixteenths = worth(combos, |combo| combo.orb == Orb::Heart);
        if sixteenths > 0 {
            let amount = whole(u64::from(self.stage.recovery) * sixteenths, 16);
            self.health = self.health.saturating_add(amount).min(self.stage.health);
            events.push(BattleEvent::Healed { amount, health: self.health });
        }
    }

    /// The combos of `orb` that hit everyone, or else those that do not, strike together.
    fn strike(&mut self, orb: Orb, sweeps: bool, combos: &[Combo], events: &mut Vec<BattleEvent>) {
        let sixteenths = worth(combos, |combo| {
            combo.orb == orb && (combo.cells.len() >= SWEEPING_COUNT) == sweeps
        });
        let hit: Vec<usize> = match sweeps {
            _ if sixteenths == 0 => return,
            true => self.living().collect(),
            false => self.target().or_else(|| self.best_target(orb)).into_iter().collect(),
        };
        for foe in hit {
            let Foe { enemy, health, .. } = &mut self.foes[foe];
            let halves = effect(orb, enemy.element);
            let amount = whole(u64::from(self.stage.attack) * sixteenths * halves, 32);
            *health = health.saturating_sub(amount);
            self.score += u64::from(amount);
            let is_strong = orb.beats() == Some(enemy.element);
            events.push(BattleEvent::Struck { orb, foe, amount, health: *health, is_strong });
        }
    }

    /// The foe that `orb` hurts most; of equals, the next to attack, then the weakest.
    fn best_target(&self, orb: Orb) -> Option<usize> {
        self.living().min_by_key(|&index| {
            let foe = &self.foes[index];
            (Reverse(effect(orb, foe.enemy.element)), foe.turns_left, foe.health)
        })
    }

    fn take_attacks(&mut self, events: &mut Vec<BattleEvent>) {
        for (foe, Foe { enemy, health, turns_left }) in self.foes.iter_mut().enumerate() {
            if *health == 0 || self.health == 0 {
                continue;
            }
            *turns_left -= 1;
            events.push(BattleEvent::Counted { foe, turns_left: *turns_left });
            if *turns_left == 0 {
                *turns_left = enemy.turns;
                self.health = self.health.saturating_sub(enemy.attack);
                let (amount, health, turns_left) = (enemy.attack, self.health, *turns_left);
                events.push(BattleEvent::Attacked { foe, amount, health, turns_left });
            }
        }
    }

    fn living(&self) -> impl Iterator<Item = usize> {
        (0..self.foes.len()).filter(|&foe| self.foes[foe].health > 0)
    }
}

fn enter(wave: &[Enemy]) -> Vec<Foe> {
    let foe =
        |enemy: &Enemy| Foe { enemy: enemy.clone(), health: enemy.health, turns_left: enemy.turns };
    wave.iter().map(foe).collect()
}

/// In sixteenths of an attack, what the `chosen` of a turn's combos are worth: each
/// 1 + (orbs − 3)/4, times 1 + (all combos − 1)/4.
fn worth(combos: &[Combo], chosen: impl Fn(&&Combo) -> bool) -> u64 {
    let quarters: u64 = combos.iter().filter(chosen).map(|c| u64::from(c.cells.len()) + 1).sum();
    quarters * (combos.len() as u64 + 3)
}

/// In halves: double against the element that `orb` beats, half against one that beats it.
fn effect(orb: Orb, element: Orb) -> u64 {
    match (orb.beats() == Some(element), element.beats() == Some(orb)) {
        (true, _) => 4,
        (_, true) => 1,
        _ => 2,
    }
}

/// Rounded up, so that every combo counts for something.
fn whole(parts: u64, in_one: u64) -> u32 {
    parts.div_ceil(in_one).try_into().unwrap_or(u32::MAX)
}
