/// The numbers of three digits, and so the buckets for each further power of ten.
const BUCKETS_PER_DECADE: u64 = 900;

/// The spread of some numbers, each cut to three digits, in memory that does not grow with their count.
///
/// ```
/// # use matchthree_bots::swap::Histogram;
/// let mut spread = Histogram::default();
/// [3, 4, 4, 9].into_iter().for_each(|value| spread.add(value));
/// assert_eq!((spread.quantile(0.5), spread.mean()), (Some(4), Some(5.0)));
/// assert_eq!(spread.bars(4).counts, [1, 2, 0, 1]); // 2-3, 4-5, 6-7, 8-9
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    buckets: Vec<u64>,
    count: u64,
    sum: u128,
}

/// A histogram ready to draw: bar `n` counts the values from `start + n × width` on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bars {
    pub start: u64,
    pub width: u64,
    pub counts: Vec<u64>,
}

impl Histogram {
    pub fn add(&mut self, value: u64) {
        let cut = value.max(1).ilog10().saturating_sub(2);
        let bucket = (u64::from(cut) * BUCKETS_PER_DECADE + value / 10_u64.pow(cut)) as usize;
        self.make_room(bucket + 1);
        self.buckets[bucket] += 1;
        self.count += 1;
        self.sum += u128::from(value);
    }

    pub fn merge(&mut self, other: &Self) {
        self.make_room(other.buckets.len());
        self.buckets.iter_mut().zip(&other.buckets).for_each(|(own, other)| *own += other);
        self.count += other.count;
        self.sum += other.sum;
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// Exact. `None` if there are no values.
    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }

    /// The value that `share` of all values do not exceed. `None` if there are none.
    pub fn quantile(&self, share: f64) -> Option<u64> {
        let rank = (share * self.count as f64).ceil() as u64;
        let mut seen = 0;
        self.values().find_map(|(value, count)| {
            seen += count;
            (seen >= rank.min(self.count)).then_some(value)
        })
    }

    /// For each number from 0 to `last`, how many values do not exceed it.
    pub fn counts_up_to(&self, last: u64) -> Vec<u64> {
        let (mut values, mut seen) = (self.values().peekable(), 0);
        let count = |number| {
            seen += values.next_if(|&(value, _)| value == number).map_or(0, |(_, count)| count);
            seen
        };
        (0..=last).map(count).collect()
    }

    /// At most `most` bars (but two may be needed) of a round width. The last also takes the
    /// highest 0.5% of the values, so that a few outliers do not squeeze the rest.
    pub fn bars(&self, most: usize) -> Bars {
        let (Some(low), Some(high)) = (self.quantile(0.0), self.quantile(0.995)) else {
            return Bars::default();
        };
        let mut widths = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let width = widths.find(|width| high / width - low / width < most.max(2) as u64);
        let width = width.unwrap_or(u64::MAX);
        let mut counts = vec![0; (high / width - low / width) as usize + 1];
        for (value, count) in self.values() {
            counts[(value.min(high) / width - low / width) as usize] += count;
        }
        Bars { start: low - low % width, width, counts }
    }

    fn make_room(&mut self, buckets: usize) {
        if self.buckets.len() < buckets {
            self.buckets.resize(buckets, 0);
        }
    }

    /// The lowest value of each bucket that is in use, and its count.
    fn values(&self) -> impl Iterator<Item = (u64, u64)> {
        (0_u64..).zip(&self.buckets).filter(|&(_, &count)| count > 0).map(|(bucket, &count)| {
            let cut = bucket.saturating_sub(100) / BUCKETS_PER_DECADE;
            ((bucket - cut * BUCKETS_PER_DECADE) * 10_u64.pow(cut as u32), count)
        })
    }
}
