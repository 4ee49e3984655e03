//! Stages as a release read them. The files never change, and every later one must open them.

use matchthree_rules::blocks::{self, Button, Input, RuleSet, Shape, Status, Way};
use matchthree_rules::orbs::{self, Grouping};

const ORBS: &str = include_str!("../data/orb_stage_1.toml");
const BLOCKS: &str = include_str!("../data/blocks_stage_1.toml");

/// The file as it is, and as Notepad may save it.
fn encodings(text: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [text.into(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into()]
}

#[test]
fn an_orb_stage_of_format_1_opens() {
    for file in encodings(ORBS) {
        let stage = orbs::Stage::from_bytes(&file).unwrap();
        assert_eq!((stage.name(), stage.par(), stage.health()), ("Kept 关卡", Some(6), 120));
        let enemies = stage.waves().concat().into_iter();
        let enemies: Vec<_> = enemies
            .map(|it| (it.element.name(), it.health, it.attack, it.turns, it.is_boss))
            .collect();
        let expected =
            [("wood", 60, 16, 2, false), ("water", 50, 0, 1, false), ("fire", 340, 48, 3, true)];
        assert_eq!((stage.waves().len(), &enemies[..]), (2, &expected[..]));
        let game = stage.deal(1);
        assert_eq!(Some(game.matching()), orbs::Matching::new(4, Grouping::Matched));
        let board = game.board().to_string().replace(['/', '\n', ' '], "");
        assert!(board.len() == 42 && board.chars().all(|orb| "RGBH".contains(orb)), "{board}");
    }
}

#[test]
fn a_blocks_stage_of_format_1_opens() {
    for file in encodings(BLOCKS) {
        let stage = blocks::Stage::from_bytes(&file).unwrap();
        assert_eq!((stage.name(), stage.seconds()), ("Kept 关卡", 90));
        let mut game = blocks::Game::new(Way::Stage(stage.into()), 1);
        assert_eq!(
            (game.way().rules(), game.previews().next()),
            (RuleSet::Classic, Some(Shape::T))
        );
        assert_eq!(game.well().to_string().trim(), "LL......JJ\n###....###");
        game.input(Input::Press(Button::SoftDrop), &mut |_| {});
        (0..600).for_each(|_| game.tick(&mut |_| {}));
        assert_eq!((game.status(), game.outcome().rows), (Status::Won, 1));
    }
}
