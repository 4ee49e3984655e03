//! How wins open a row of games: the levels of a campaign, or the stages of another mode. Places
//! count from 0.
//!
//! ```
//! # use matchthree_rules::campaign::ladder::{current, is_open};
//! let is_won = |place| place == 0 || place == 3;
//! assert!((0..6).filter(|&place| is_open(place, is_won)).eq([0, 1, 3, 4]));
//! assert_eq!([0, 1, 6].map(|count| current(count, is_won)), [None, Some(0), Some(1)]);
//! ```

/// The first game is open, and so are each that is won and the one after it.
pub fn is_open(place: usize, is_won: impl Fn(usize) -> bool) -> bool {
    place == 0 || is_won(place - 1) || is_won(place)
}

/// Of `count` games, the first that has not been won, or else the last.
pub fn current(count: usize, is_won: impl Fn(usize) -> bool) -> Option<usize> {
    (0..count).find(|&place| place + 1 == count || !is_won(place))
}
