//! The steps that a level teaches.

use matchthree_rules::swap::{Game, Level};

use crate::editing::edited;
use crate::support::level_text;

fn text(steps: &str) -> String {
    level_text("R R G . ./. . R . ./. . . . ./. . . . #", &format!("moves = 5\n{steps}"))
}

#[test]
fn each_move_has_its_step_and_no_illegal_swap_is_forced() {
    let steps = "[[tutorial]]\ntext = 'Go'\nswap = 'c2-c1'\ncells = ['a1:b1', 'c2']\n[[tutorial]]\nswap = 'a4-b4'";
    let level = Level::parse(&text(steps)).unwrap();
    let mut forced = 0;
    for seed in 0..20 {
        let mut game = Game::new(&level, seed);
        let first = game.tutorial_step().unwrap();
        assert_eq!((first.text.as_str(), first.cells.len()), ("Go", 3));
        game.play(first.swap.unwrap(), &mut ()).unwrap();
        let second = game.tutorial_step().unwrap().swap;
        assert_eq!(second.is_some(), game.clone().play("a4-b4".parse().unwrap(), &mut ()).is_ok());
        forced += u32::from(second.is_some());
        game.play(game.legal_swap(0).unwrap(), &mut ()).unwrap();
        assert_eq!(game.tutorial_step(), None);
    }
    assert!(forced < 20);
    assert!(
        level
            .warnings()
            .unwrap()
            .to_string()
            .contains("a4-b4 of tutorial step 2 is not always legal")
    );
    assert_eq!(Level::parse(&text("tutorial = [{ swap = 'c2-c1' }]")).unwrap().warnings(), None);
}

#[test]
fn a_bad_step_is_named() {
    for (step, cause) in [
        ("swap = 'a1-c1'", "must join two neighboring cells"),
        ("swap = 3", "must join two neighboring cells"),
        ("swap = 'd4-e4'", "swap at e4 is in a hole"),
        ("cells = 'a1:z99'", "cell at z99 is off the board"),
        ("txt = 'Go'", "did you mean `text`?"),
    ] {
        let problems = Level::parse(&text(&format!("[[tutorial]]\n{step}"))).unwrap_err();
        assert!(problems.to_string().contains(cause), "{problems}");
    }
}

#[test]
fn an_edit_of_typed_steps_is_read_back() {
    let typed = text("[goal]\nscore = 5\n[[tutorial]]\ntext = 'Go' # first\n");
    let changed = edited(&typed, |design| design.tutorial.push(Default::default()));
    assert!(
        changed.contains("{ text = \"Go\" },\n  { text = \"\" },") && changed.contains("# first")
    );
    assert!(!edited(&changed, |design| design.tutorial.clear()).contains("tutorial"));
}
