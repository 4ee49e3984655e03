use godot::builtin::Vector2;
use matchthree_rules::swap::Area;

use super::pointer::{Action, Pointer, Source, Touch};
use super::queue::{Cue, Queue, Step};

/// Shows `name`, and then takes `seconds`.
fn cue(name: char, cells: &str, seconds: f64) -> Cue<char> {
    Cue::new(Area::drawn(cells), [Step::Act(name), Step::Wait(seconds)])
}

fn queue(cues: impl IntoIterator<Item = Cue<char>>) -> Queue<char> {
    let mut queue = Queue::default();
    queue.push(cues.into_iter().collect());
    queue
}

fn shown_after(seconds: f64, queue: &mut Queue<char>) -> String {
    queue.pass(seconds);
    std::iter::from_fn(|| queue.next(1.0)).map(|(name, _)| name).collect()
}

#[test]
fn a_cue_waits_only_for_earlier_ones_on_its_cells() {
    let mut queue = queue([cue('a', "x..", 2.0), cue('b', "xx.", 1.0), cue('c', "..x", 1.0)]);
    assert_eq!(shown_after(0.0, &mut queue), "ac");
    assert_eq!(queue.soonest(), Some(1.0));
    assert_eq!(shown_after(1.0, &mut queue), "");
    assert!(queue.holds(Area::drawn(".x.")) && !queue.holds(Area::drawn("..x")));
    assert_eq!(shown_after(1.0, &mut queue), "b");
    shown_after(1.0, &mut queue);
    assert!(queue.is_empty());
}

#[test]
fn a_cue_does_not_overtake_one_that_waits() {
    let mut queue = queue([cue('a', "x.", 1.0), cue('b', "xx", 1.0), cue('c', ".x", 1.0)]);
    assert_eq!([0.0, 1.0, 1.0].map(|seconds| shown_after(seconds, &mut queue)), ["a", "b", "c"]);
}

#[test]
fn a_cue_can_wait_for_cells_that_it_does_not_hold() {
    let mut watcher = cue('b', "", 1.0);
    watcher.after = Area::drawn("xx");
    let mut queue = queue([cue('a', "x.", 1.0), watcher, cue('c', ".x", 5.0)]);
    assert_eq!([0.0, 1.0].map(|seconds| shown_after(seconds, &mut queue)), ["ac", "b"]);
}

#[test]
fn a_new_cue_begins_only_when_time_has_passed() {
    assert!(queue([cue('a', "x", 1.0)]).next(1.0).is_none());
}

#[test]
fn a_cue_that_gives_way_is_dropped_only_for_one_on_its_cells() {
    let mut queue = queue([cue('a', "x.", 1.0).giving_way(), cue('b', ".x", 1.0).giving_way()]);
    assert!(queue.is_clear());
    queue.push(vec![cue('c', "x.", 1.0)]);
    assert_eq!(shown_after(0.0, &mut queue), "bc");
}

#[test]
fn only_a_show_that_has_begun_is_skipped() {
    let steps = [Step::Wait(1.0), Step::Skippable, Step::Wait(9.0), Step::Act('a')];
    let mut queue = queue([Cue::new(Area::ALL, steps)]);
    shown_after(0.0, &mut queue);
    assert!(!queue.skip());
    shown_after(1.0, &mut queue);
    assert!(queue.skip());
    assert_eq!(shown_after(0.0, &mut queue), "a");
}

#[test]
fn the_pointer_ignores_a_further_finger_and_gets_over_a_lost_release() {
    use Action::{Drag, Press, Release};
    let mut pointer = Pointer::default();
    let [first, second] = [0, 1].map(Source::Finger);
    for (source, action, counts) in [
        (first, Drag, false),
        (first, Press, true),
        (second, Press, false),
        (second, Release, false),
        (first, Release, true),
        (second, Press, true),
        (first, Press, true),
        (second, Drag, false),
        (Source::Mouse, Press, true),
    ] {
        assert_eq!(pointer.follows(Touch { source, action, position: Vector2::ZERO }), counts);
    }
}
