//! Where one element is on a board, and its layers there.

use super::rule::Rule;
use crate::bits::{Cells, Word};
use crate::swap::ElementKind;

/// Enough for a mark's number, and for the layers of the other kinds.
const NUMBER_DIGITS: usize = 7;
const LAYER_DIGITS: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stack<W: Word> {
    pub cells: Cells<W>,
    /// Those that this move has hit.
    pub bruised: Cells<W>,
    /// In binary, each thing's layers above its last one, or a mark's number.
    digits: [Cells<W>; NUMBER_DIGITS],
}

/// Applies `$body` to as many of the digits as the element of `$rule` uses. Each count gets code of
/// its own, as a loop of unknown length costs more than its work.
macro_rules! with_digits {
    ($rule:expr, $count:ident => $body:expr) => {
        match ($rule.element.kind, $rule.element.layers) {
            (ElementKind::Mark, _) => {
                const $count: usize = NUMBER_DIGITS;
                $body
            }
            (_, 5..) => {
                const $count: usize = LAYER_DIGITS;
                $body
            }
            (_, 2..) => {
                const $count: usize = 2;
                $body
            }
            _ => {
                const $count: usize = 0;
                $body
            }
        }
    };
}

impl<W: Word> Stack<W> {
    /// Those of one thing; 0 if there is none.
    #[inline]
    pub fn layers(&self, rule: &Rule<W>, at: Cells<W>) -> u8 {
        let digits = self.digits.iter().rev();
        let last = u8::from(self.cells.overlaps(at) && !rule.is(ElementKind::Mark));
        last + digits.fold(0, |code, digit| code << 1 | u8::from(digit.overlaps(at)))
    }

    /// The layers in each of `cells`, summed. It must be no mark.
    #[inline]
    pub fn layers_in(&self, rule: &Rule<W>, cells: Cells<W>) -> u32 {
        let add = |sum, &digit: &Cells<W>| 2 * sum + (digit & cells).len();
        (self.cells & cells).len()
            + with_digits!(rule, N => self.digits[..N].iter().rev().fold(0, add))
    }

    /// The things on their last layer, or the marks that are at 0.
    #[inline]
    pub fn lowest(&self, rule: &Rule<W>) -> Cells<W> {
        with_digits!(rule, N => self.digits[..N].iter().fold(self.cells, |low, &digit| low - digit))
    }

    /// Subtracts one in each of `cells`, none of which may be [`Self::lowest`].
    #[inline]
    pub fn lower(&mut self, rule: &Rule<W>, mut cells: Cells<W>) {
        with_digits!(rule, N => for digit in &mut self.digits[..N] {
            *digit = *digit ^ cells;
            cells &= *digit;
        });
    }

    /// The cells must have none.
    pub fn put(&mut self, rule: &Rule<W>, cells: Cells<W>, layers: u8) {
        let code = layers - u8::from(!rule.is(ElementKind::Mark));
        self.cells |= cells;
        for (place, digit) in self.digits.iter_mut().enumerate() {
            *digit |= cells.only_if(code >> place & 1 == 1);
        }
    }

    /// Moves or removes things by doing the same to each of their sets.
    #[inline]
    pub fn change(&mut self, rule: &Rule<W>, change: impl Fn(Cells<W>) -> Cells<W>) {
        self.cells = change(self.cells);
        if self.bruised.any() {
            self.bruised = change(self.bruised);
        }
        // A loop that is not unrolled, as `change` may be long.
        let used = with_digits!(rule, N => N);
        self.digits[..used].iter_mut().filter(|it| it.any()).for_each(|it| *it = change(*it));
    }
}
