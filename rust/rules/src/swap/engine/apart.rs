//! How a move is split into machine functions.
//!
//! What the compiler does not inline into one of them runs without the bit instructions. So a
//! function is `#[inline(always)]` only if a profile otherwise shows it by itself; see docs/speed.md.

use super::setup::Setup;
use super::{State, Turn};
use crate::bits::Word;
use crate::swap::Sink;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Does `work` in a function of its own, with the processor's bit instructions for all that is
    /// inlined into it. A plain call would have none, and would force the caller's turn into memory.
    #[inline(always)]
    pub(super) fn apart<R>(&mut self, work: impl FnOnce(&mut Turn<W, S>) -> R) -> R {
        // Only bots are in such a hurry that a second copy is worth compiling.
        if S::IS_QUIET {
            run_best(self.setup, self.state, self.sink, work)
        } else {
            run(self.setup, self.state, self.sink, work)
        }
    }
}

#[cfg(debug_assertions)]
use run as run_best;

/// Chooses at run time between a copy of `work` that has bit instructions and one that has none.
#[cfg(not(debug_assertions))]
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline]
fn run_best<W: Word, S, R, F: FnOnce(&mut Turn<W, S>) -> R>(
    setup: &Setup<W>,
    state: &mut State<W>,
    sink: &mut S,
    work: F,
) -> R {
    multiversion::target::match_target! {
        "x86_64+avx2" => work(&mut Turn { setup, state, sink }),
        _ => run(setup, state, sink, work),
    }
}

#[inline(never)]
fn run<W: Word, S, R, F: FnOnce(&mut Turn<W, S>) -> R>(
    setup: &Setup<W>,
    state: &mut State<W>,
    sink: &mut S,
    work: F,
) -> R {
    work(&mut Turn { setup, state, sink })
}

/// [`Turn::apart`] for one call, whose closure must be inlined into both copies.
macro_rules! apart {
    ($turn:expr => $method:ident($($argument:expr),*)) => {
        $turn.apart(
            #[inline(always)]
            move |turn| turn.$method($($argument),*),
        )
    };
}

pub(super) use apart;
