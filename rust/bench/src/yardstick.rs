//! The unit of speed: one move of match-3 as a textbook writes it.
//!
//! The board is an 8×8 array of 6 colors, with no specials. A move tries every swap to list the
//! legal ones, plays one at random and resolves its cascades. Every recorded figure depends on this
//! code's speed, so it must not be tuned.

const SIDE: usize = 8;
const COLORS: usize = 6;

/// A row and a column.
type Place = (usize, usize);
type Marks = [[bool; SIDE]; SIDE];

/// Sums over the moves played.
#[derive(Debug, Default)]
pub struct Totals {
    pub legal_swaps: usize,
    pub rounds: usize,
    pub cleared: usize,
}

/// Plays `moves` random moves, the same ones each time.
pub fn play(moves: usize) -> Totals {
    let diagonals = |row| std::array::from_fn(|column| ((row + column) % COLORS) as u8);
    let mut board = Board(std::array::from_fn(diagonals));
    let mut dice = Dice(1);
    let mut legal = Vec::with_capacity(2 * SIDE * SIDE);
    let mut totals = Totals::default();
    for _ in 0..moves {
        board.list_swaps(&mut legal);
        while legal.is_empty() {
            board.shuffle(&mut dice);
            if board.runs().is_none() {
                board.list_swaps(&mut legal);
            }
        }
        totals.legal_swaps += legal.len();
        let (from, to) = legal[dice.below(legal.len())];
        board.swap(from, to);
        while let Some(marks) = board.runs() {
            totals.rounds += 1;
            totals.cleared += board.clear(&marks, &mut dice);
        }
    }
    totals
}

/// SplitMix64.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mix = |bits: u64, shift: u32| bits ^ (bits >> shift);
        let bits = mix(self.0, 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = mix(bits, 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((u128::from(mix(bits, 31)) * bound as u128) >> 64) as usize
    }
}

struct Board([[u8; SIDE]; SIDE]);

impl Board {
    fn swap(&mut self, from: Place, to: Place) {
        let rows = &mut self.0;
        (rows[from.0][from.1], rows[to.0][to.1]) = (rows[to.0][to.1], rows[from.0][from.1]);
    }

    fn is_in_run(&self, (row, column): Place) -> bool {
        let color = self.0[row][column];
        let beside = |&other: &usize| self.0[row][other] == color;
        let stacked = |&other: &usize| self.0[other][column] == color;
        let left = (0..column).rev().take_while(beside).count();
        if left + (column + 1..SIDE).take_while(beside).count() >= 2 {
            return true;
        }
        let above = (0..row).rev().take_while(stacked).count();
        above + (row + 1..SIDE).take_while(stacked).count() >= 2
    }

    /// Kept out of line, so that its speed does not depend on the caller.
    #[inline(never)]
    fn list_swaps(&mut self, legal: &mut Vec<(Place, Place)>) {
        legal.clear();
        for (down, right) in [(1, 0), (0, 1)] {
            for row in 0..SIDE - down {
                for column in 0..SIDE - right {
                    let (from, to) = ((row, column), (row + down, column + right));
                    self.swap(from, to);
                    if self.is_in_run(from) || self.is_in_run(to) {
                        legal.push((from, to));
                    }
                    self.swap(from, to);
                }
            }
        }
    }

    fn runs(&self) -> Option<Marks> {
        let rows = &self.0;
        let (mut marks, mut found) = (Marks::default(), false);
        for line in 0..SIDE {
            for at in 0..SIDE - 2 {
                if rows[line][at] == rows[line][at + 1] && rows[line][at] == rows[line][at + 2] {
                    marks[line][at..at + 3].fill(true);
                    found = true;
                }
                if rows[at][line] == rows[at + 1][line] && rows[at][line] == rows[at + 2][line] {
                    marks[at..at + 3].iter_mut().for_each(|row| row[line] = true);
                    found = true;
                }
            }
        }
        found.then_some(marks)
    }

    /// Drops the unmarked pieces and refills. Returns how many were cleared.
    fn clear(&mut self, marks: &Marks, dice: &mut Dice) -> usize {
        let clear_column = |column: usize| {
            let mut gap = SIDE;
            for row in (0..SIDE).rev().filter(|&row| !marks[row][column]) {
                gap -= 1;
                self.0[gap][column] = self.0[row][column];
            }
            self.0[..gap].iter_mut().for_each(|row| row[column] = dice.below(COLORS) as u8);
            gap
        };
        (0..SIDE).map(clear_column).sum()
    }

    fn shuffle(&mut self, dice: &mut Dice) {
        let pieces = self.0.as_flattened_mut();
        (1..pieces.len()).rev().for_each(|last| pieces.swap(last, dice.below(last + 1)));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_plays_the_real_game() {
        const MOVES: usize = 20_000;
        let totals = super::play(MOVES);
        let means = [(totals.legal_swaps, 8.820), (totals.rounds, 1.4356), (totals.cleared, 4.744)];
        for (total, mean) in means {
            assert!((total as f64 / MOVES as f64 / mean - 1.0).abs() < 0.03, "{totals:?}");
        }
    }
}
