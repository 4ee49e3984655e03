//! Moving, copying and clearing rectangles, and inserting and removing lines.

use matchthree_rules::swap::level::design::{Axis, Corners, Design};
use matchthree_rules::swap::{Level, Library};

use crate::editing::{LIBRARY, edited};
use crate::support::level_text;

const ROWS: &str = "R C2 . ./. . . ./. . ZK ZK/# . ZK ZK";
const KEYS: &str = "moves = 5\nlayout.ice = 'a1:a2'\nportals = 'b2-d1'\ntutorial = [{ swap = 'a1-a2', cells = 'a1' }]";

fn corners(text: &str) -> Corners {
    let (first, last) = text.split_once(':').unwrap();
    (first.parse().unwrap(), last.parse().unwrap())
}

/// The pieces, the ice and the portals.
fn shown(text: &str) -> String {
    let level = Level::parse_with(text, &LIBRARY).unwrap();
    let ice = level.start().layers_of(level.elements().find("ice").unwrap());
    let ice = ice.iter().map(|(cell, _)| format!(" {cell}"));
    let portals = level.ground().portals.iter().map(|(from, to)| format!(" {from}-{to}"));
    level.pieces().to_string().replace('\n', "/") + &ice.chain(portals).collect::<String>()
}

fn after(change: impl FnOnce(&mut Design)) -> String {
    edited(&level_text(ROWS, KEYS), change)
}

#[test]
fn a_move_takes_all_layers_along_and_a_large_block_that_it_tears_goes() {
    let moved = after(|design| design.move_region(corners("b2:a1"), (1, 1)));
    assert_eq!(shown(&moved), ". . . ./. R C2 ./. . . ./# . . . b2 b3 c3-d1");
    assert!(moved.contains("swap = \"b2-b3\", cells = [\"b2\"]"), "{moved}");
    let shifted = after(|design| design.move_region(corners("a1:d4"), (-1, 0)));
    assert_eq!(shown(&shifted), "C2 . . ./. . . ./. ZK2 ZK2 ./. ZK2 ZK2 . a2-c1");
}

#[test]
fn lines_come_and_go_anywhere() {
    let wider = after(|design| design.insert_line(Axis::LeftRight, 1));
    assert_eq!(shown(&wider), "R . C2 . ./. . . . ./. . . ZK2 ZK2/# . . ZK2 ZK2 a1 a2 c2-e1");
    assert_eq!(
        shown(&edited(&wider, |it| it.remove_line(Axis::LeftRight, 1))),
        shown(&after(|_| ()))
    );
    assert_eq!(
        shown(&after(|it| it.remove_line(Axis::TopBottom, 2))),
        "R C2 . ./. . . ./# . . . a1 a2 b2-d1"
    );
}

#[test]
fn cells_are_pasted_into_another_level_unless_it_lacks_their_element() {
    let source = Design::read(level_text(ROWS, KEYS).as_bytes(), &LIBRARY).unwrap();
    let other = level_text("M M M/M M M/M M M", "moves = 5");
    let pasted = edited(&other, |it| it.paste(&source, corners("a1:c2"), (1, 1)).unwrap());
    assert_eq!(shown(&pasted), "M M M/M R C2/M . . b2 b3");
    let mut plain = Design::read(other.as_bytes(), &Library::default()).unwrap();
    let before = plain.clone();
    assert!(plain.paste(&source, corners("c3:d4"), (-2, -2)).unwrap_err().contains("no `zchest`"));
    assert_eq!(plain, before);
    assert_eq!(
        shown(&after(|it| it.clear_region(corners("a1:z9")))),
        ". . . ./. . . ./. . . ./. . . ."
    );
}
