use matchthree_rules::blocks::{RuleSet, Shape, Way};

use super::Player;

/// The first ten pieces, which always fit, and the previews after them.
fn dealt(rules: RuleSet, seed: u64) -> String {
    let mut player = Player::new(Way::Marathon(rules), seed);
    let mut letters = String::new();
    for _ in 0..9 {
        letters.push(player.game.piece().unwrap().shape().letter());
        player.tap("D");
    }
    letters.push(player.game.piece().unwrap().shape().letter());
    letters.chars().chain(player.game.previews().map(Shape::letter)).collect()
}

#[test]
fn modern_rules_deal_bags_of_seven_in_any_order() {
    let mut firsts = [0; 7];
    for seed in 0..700 {
        let letters = dealt(RuleSet::Modern, seed);
        for bag in [&letters[..7], &letters[7..14]] {
            assert!(Shape::ALL.iter().all(|shape| bag.contains(shape.letter())), "{letters}");
        }
        firsts["IOTSZJL".find(&letters[..1]).unwrap()] += 1;
    }
    assert!(firsts.iter().all(|count| (70..130).contains(count)), "{firsts:?}");
}

#[test]
fn a_seed_deals_the_same_pieces_in_every_release() {
    assert_eq!(dealt(RuleSet::Modern, 1), "JITOZSLLZIOJSTL");
    assert_eq!(dealt(RuleSet::Classic, 1), "OSJILOLILIT");
}

#[test]
fn the_previews_are_the_pieces_that_come() {
    for (rules, count) in [(RuleSet::Classic, 1), (RuleSet::Modern, 5)] {
        let game = Player::new(Way::Sprint(rules), 9).game;
        let shown: String = game.previews().map(Shape::letter).collect();
        assert_eq!(shown, dealt(rules, 9)[1..=count]);
    }
}

#[test]
fn a_piece_can_be_held_once_and_comes_back_unturned() {
    let mut player = Player::with("TIO", "");
    let entered = player.cells();
    let shapes = |player: &mut Player| (player.game.piece().unwrap().shape(), player.game.held());
    assert_eq!(shapes(player.tap("CLS H")), (Shape::I, Some(Shape::T)));
    assert_eq!(shapes(player.tap("H")), (Shape::I, Some(Shape::T)));
    assert_eq!(shapes(player.tap("D H")), (Shape::T, Some(Shape::O)));
    assert_eq!(player.cells(), entered);
}

#[test]
fn classic_rules_have_no_hold_and_no_ghost() {
    let mut classic = Player::classic("TI", "");
    assert_eq!((classic.tap("H").game.held(), classic.game.ghost()), (None, None));
    assert_eq!(Player::with("T", "....#.....").game.ghost().unwrap().bottom(), 1);
}
