use matchthree_rules::blocks::{Block, Piece, RuleSet, Shape, Spot, Turn, Well};

use super::Player;

const TURNS: [Turn; 2] = [Turn::Clockwise, Turn::Counterclockwise];

/// The standard system in its other form: a piece turns about one of its cells, and each kick is
/// the difference of two offsets. The engine has a table of kicks instead.
fn offsets(shape: Shape, position: usize) -> [Spot; 5] {
    match (shape, position) {
        (Shape::I, 0) => [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
        (Shape::I, 1) => [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
        (Shape::I, 2) => [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
        (Shape::I, _) => [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
        (Shape::O, _) => [[(0, 0), (0, -1), (-1, -1), (-1, 0)][position]; 5],
        (_, 1) => [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        (_, 3) => [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        _ => [(0, 0); 5],
    }
}

fn about(shape: Shape, position: usize, (x, y): Spot) -> [Spot; 4] {
    let unturned = match shape {
        Shape::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
        Shape::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
        Shape::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
        Shape::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
        Shape::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
        Shape::J => [(-1, 1), (-1, 0), (0, 0), (1, 0)],
        Shape::L => [(1, 1), (-1, 0), (0, 0), (1, 0)],
    };
    let turned = unturned.map(|cell: Spot| (0..position).fold(cell, |(x, y), _| (y, -x)));
    sorted(turned.map(|(right, up)| (x + right, y + up)))
}

fn sorted(mut cells: [Spot; 4]) -> [Spot; 4] {
    cells.sort();
    cells
}

/// The piece in the middle of the well, and the five places of its turn by [`offsets`].
fn trial(shape: Shape, from: usize, turn: Turn) -> (Piece, [[Spot; 4]; 5]) {
    let to = (from + if turn == Turn::Clockwise { 1 } else { 3 }) % 4;
    let piece = (0..from).fold(Piece::entering(shape), |piece, _| piece.turned(Turn::Clockwise));
    let piece = piece.moved((0, -10));
    let (x, y) = (4 - offsets(shape, from)[0].0, 10 - offsets(shape, from)[0].1);
    assert_eq!(sorted(piece.cells()), about(shape, from, (x, y)), "{shape:?} {from}");
    let place = |kick: usize| {
        let (old, new) = (offsets(shape, from)[kick], offsets(shape, to)[kick]);
        about(shape, to, (x + old.0 - new.0, y + old.1 - new.1))
    };
    (piece, std::array::from_fn(place))
}

#[test]
fn every_kick_of_every_piece_is_the_standard_one() {
    let mut kicks_seen = 0;
    for (shape, from) in Shape::ALL.into_iter().flat_map(|shape| (0..4).map(move |at| (shape, at)))
    {
        for turn in TURNS {
            let (piece, places) = trial(shape, from, turn);
            let mut seen = [false; 5];
            // Every choice of which of the five places are dug out of a solid well.
            for dug in 0..32 {
                let is_dug = |cell: &Spot| {
                    piece.cells().contains(cell)
                        || (0..5).any(|kick| dug >> kick & 1 == 1 && places[kick].contains(cell))
                };
                let well = Well::from_fn(|cell| (!is_dug(&cell)).then_some(Block::Crate));
                let first = places.iter().position(|place| place.iter().all(is_dug));
                let turned = |rules| {
                    well.turned(piece, turn, rules).map(|(to, kick)| (sorted(to.cells()), kick))
                };
                let expected = first.map(|kick| (places[kick], kick));
                assert_eq!(turned(RuleSet::Modern), expected, "{shape:?} {from} {turn:?} {dug}");
                assert_eq!(turned(RuleSet::Classic), expected.filter(|&(_, kick)| kick == 0));
                first.into_iter().for_each(|kick| seen[kick] = true);
            }
            kicks_seen += seen.iter().filter(|&&seen| seen).count();
        }
    }
    // An O never kicks. Four of a T's kicks can never be the first to fit.
    assert_eq!(kicks_seen, 6 * 8 * 5 + 8 - 4);
}

#[test]
fn every_piece_turns_in_place_where_it_enters_even_over_a_full_well() {
    let brim = ["###....###"; 20].join("/");
    for letter in ["I", "O", "T", "S", "Z", "J", "L"] {
        for turn in ["C", "A"] {
            for mut player in [Player::with(letter, &brim), Player::classic(letter, &brim)] {
                let entered = player.cells();
                player.tap(turn);
                assert_eq!(player.cells() == entered, letter == "O");
                assert_eq!(player.tap(&turn.repeat(3)).cells(), entered);
            }
        }
    }
}

#[test]
fn a_piece_on_the_rim_kicks_up_as_far_as_the_ceiling_and_no_further() {
    let brim = [".#########"; 20].join("/");
    let mut player = Player::with("T", &brim);
    assert_eq!(player.cells(), [(3, 20), (4, 20), (4, 21), (5, 20)]);
    assert_eq!(player.tap("C").cells(), [(3, 20), (3, 21), (3, 22), (4, 21)]);

    let mut player = Player::with("I", &brim);
    assert_eq!(player.tap("CA").cells(), [(3, 20), (4, 20), (5, 20), (6, 20)]);
    assert_eq!(player.events, []);
}

#[test]
fn a_turn_against_the_ceiling_kicks_down_or_fails() {
    let under = Piece::entering(Shape::I).moved((0, 2));
    let (turned, kick) = Well::default().turned(under, Turn::Clockwise, RuleSet::Modern).unwrap();
    assert_eq!((sorted(turned.cells()), kick), ([(3, 19), (3, 20), (3, 21), (3, 22)], 3));
    assert_eq!(Well::default().turned(under, Turn::Clockwise, RuleSet::Classic), None);
}

#[test]
fn only_modern_rules_kick_off_a_wall() {
    assert_eq!(Player::with("I", "").tap("C LLLLL C").cells().map(|(x, _)| x), [0, 1, 2, 3]);
    assert_eq!(Player::classic("I", "").tap("C LLLLL C").cells().map(|(x, _)| x), [0; 4]);
}
