use matchthree_rules::Chance;
use matchthree_rules::orbs::{Battle, Stage, Turn};

const STAGE: &[u8] = include_bytes!("../../data/orb_stage_1.toml");

#[test]
fn a_battle_resumes_as_it_was_after_each_turn() {
    let stage = Stage::from_bytes(STAGE).unwrap();
    let (mut game, mut battle) = (stage.deal(u64::MAX), Battle::new(stage));
    let (mut turns, mut chance) = (Vec::new(), Chance::new(1));
    let cells = game.board().cells().to_vec();
    for round in 0..12 {
        for _ in 0..400 {
            let [from, to] = [(); 2].map(|()| cells[chance.below(cells.len() as u32) as usize]);
            game.trade(from, to);
        }
        battle.aim_at([None, Some(0), Some(1)][round % 3]);
        turns.push(Turn { orbs: *game.board(), target: battle.target() });
        battle.play(&Vec::from_iter(game.release().into_iter().flat_map(|round| round.combos)));
        let resumed = Battle::resume(&battle.snapshot(u64::MAX, &turns)).unwrap();
        assert_eq!((&resumed.game, &resumed.turns), (&game, &turns));
        let seen = |it: &Battle| (it.foes().to_vec(), it.health(), it.score(), it.target());
        assert_eq!(seen(&resumed.battle), seen(&battle));
    }
    assert!(battle.score() > 0);
}

#[test]
fn a_turn_that_no_drag_gives_is_refused_at_its_line() {
    let text = Battle::new(Stage::from_bytes(STAGE).unwrap()).snapshot(1, &[]);
    let line = text.lines().count();
    for (turn, cause) in [("RRR/RRR/RRR", "no drag leads"), ("RRR/RRR/RRR@x", "is no number")] {
        let edited = text.replace("inputs = '''\n", &format!("inputs = '''\n{turn}\n"));
        let report = Battle::resume(&edited).err().unwrap().report("f");
        assert!(report.starts_with(&format!("f:{line}:1: input 1")), "{report}");
        assert!(report.contains(cause), "{report}");
    }
}
