use matchthree_rules::orbs::{Battle, Combo, Direction, Game, Route, Stage, Status};

use super::{Effort, solve};

/// It sees a few routes of up to 8 steps, which is about three combos.
const MODEST: Effort = Effort { width: 4, max_steps: 8 };
/// A battle that neither side can end is given up.
const MOST_TURNS: u32 = 1000;

/// A casual player's drag: short, and blind to elements and to health. It has at least one step.
pub fn modest(game: &Game) -> Route {
    let route = solve(game.board(), game.matching(), MODEST).route;
    let held = game.board().occupied().first();
    let can_go = |step: &Direction| step.moved(held).overlaps(game.board().occupied());
    match Direction::ALL.into_iter().find(can_go) {
        Some(step) if route.steps.is_empty() => Route { start: held.cell(), steps: vec![step] },
        _ => route,
    }
}

/// How a stage ends for the [`modest`] player.
pub fn play_stage(stage: &Stage, seed: u64) -> Battle {
    let (mut game, mut battle) = (stage.deal(seed), Battle::new(stage.clone()));
    while battle.status() == Status::Playing && battle.turns() < MOST_TURNS {
        for step in modest(&game).cells().windows(2) {
            game.trade(step[0], step[1]);
        }
        let combos: Vec<Combo> = game.release().into_iter().flat_map(|it| it.combos).collect();
        battle.play(&combos);
    }
    battle
}

/// A route that a first lesson can show: three steps, or as few more as a combo takes.
pub fn brief(game: &Game) -> Route {
    let within = |max_steps| solve(game.board(), game.matching(), Effort { width: 100, max_steps });
    let solution = (3..=6).map(within).find(|solution| solution.combos > 0);
    solution.map_or_else(|| modest(game), |solution| solution.route)
}
