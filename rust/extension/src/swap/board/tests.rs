use godot::builtin::Vector2;
use matchthree_rules::Cell;
use matchthree_rules::swap::{Challenge, Event, Input, Playthrough, Swap, Tally};

use super::gestures::Gestures;
use super::session::Session;
use crate::boards::pointer::{Action, Source, Touch};
use crate::view::Grip;

const CORNER: Cell = Cell::new(0, 0);
const BESIDE: Cell = Cell::new(1, 0);

fn grip(cell: Cell) -> Option<Grip> {
    Some(Grip { cell, serial: 1 })
}

fn touch(action: Action, x: f32) -> Touch {
    Touch { source: Source::Mouse, action, position: Vector2::new(x, 0.5) }
}

/// With a drag from the corner that is kept for a second.
fn dragged() -> Gestures {
    let mut gestures = Gestures::default();
    gestures.press(grip(CORNER), Vector2::splat(0.5));
    assert_eq!(gestures.follow(touch(Action::Drag, 0.6), grip), None);
    let pair = gestures.follow(touch(Action::Drag, 9.0), grip).unwrap();
    gestures.keep(pair, 1.0);
    gestures
}

fn session(challenge: Challenge) -> Session {
    Session::new(Playthrough::new(&challenge.level(|_| None).unwrap(), 1, true))
}

#[test]
fn a_drag_is_kept_until_it_can_go_and_is_played_once() {
    let mut gestures = dragged();
    gestures.forget(0.9, grip);
    assert_eq!(gestures.take_kept(|_| false), None);
    assert_eq!(gestures.take_kept(|_| true), Some(Swap::new(CORNER, BESIDE)));
    assert_eq!(gestures.take_kept(|_| true), None);
}

#[test]
fn a_drag_is_forgotten_in_time_or_when_either_piece_has_gone() {
    for (now, gone) in [(1.1, None), (0.0, Some(CORNER)), (0.0, Some(BESIDE))] {
        let mut gestures = dragged();
        gestures.forget(now, |cell| Some(Grip { cell, serial: 1 + u64::from(Some(cell) == gone) }));
        assert_eq!(gestures.take_kept(|_| true), None);
    }
}

#[test]
fn a_tap_ends_on_the_cell_where_it_began() {
    let mut gestures = Gestures::default();
    for (end, tapped) in [(0.9, Some(CORNER)), (1.1, None)] {
        assert_eq!(gestures.tap(touch(Action::Press, 0.1)), None);
        assert_eq!(gestures.tap(touch(Action::Release, end)), tapped);
    }
}

#[test]
fn an_edit_is_judged_on_the_game_that_earlier_ones_will_leave() {
    let mut session = session(Challenge::Endless);
    let edit =
        Input::Set([CORNER].into_iter().collect(), session.game().level().token("@").unwrap());
    assert_eq!([session.postpone(edit), session.postpone(edit)], [Ok(true), Ok(false)]);
    assert!(!session.is_open());
}

#[test]
fn the_clock_tells_each_second_once_and_stops_at_the_end() {
    let mut session = session(Challenge::Minute);
    let told: Vec<u32> = (0..1000).filter_map(|_| session.tick()).collect();
    assert_eq!(told, Vec::from_iter((0..60).rev()));
    assert!(!session.is_on_the_clock());
}

#[test]
fn the_gains_of_rounds_add_up_in_any_order() {
    let mut session = session(Challenge::Endless);
    let mut tallies = vec![*session.game().tally()];
    for _ in 0..20 {
        let swap = matchthree_bots::greedy(session.game()).unwrap();
        for event in session.apply(Input::Swap(swap)).unwrap().events {
            tallies.extend(if let Event::Scored { tally, .. } = event {
                Some(*tally)
            } else {
                None
            });
        }
    }
    let mut shown: Tally = tallies[0];
    tallies.windows(2).rev().for_each(|pair| shown.add_gain(&pair[0], &pair[1]));
    assert_eq!(shown, *session.game().tally());
}
