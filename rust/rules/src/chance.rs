use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The source of all randomness: PCG XSH RR 64/32, one 32-bit draw for each choice, so that a
/// seed gives the same game on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number under `bound`, or 0 if that is 0. The bias is at most `bound` in 2³².
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }
}
