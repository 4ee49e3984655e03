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
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// An index into `weights`, each as likely as its weight. Their sum must be above 0.
    pub(crate) fn weighted(&mut self, weights: &[u32]) -> u32 {
        let drawn = self.below(weights.iter().sum());
        let sums = weights.iter().scan(0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        });
        sums.take_while(|&sum| sum <= drawn).count() as u32
    }

    pub(crate) fn to_text(&self) -> String {
        format!("{:016x}{:016x}", self.0.state(), self.0.stream())
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let both = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32)?;
        Some(Self(Pcg32::from_state((both >> 64) as u64, both as u64)))
    }
}
