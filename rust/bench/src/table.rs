//! Tables in Markdown, ready for the docs.

use std::fmt;

pub struct Table {
    /// The headings, then the rows.
    lines: Vec<Vec<String>>,
}

impl Table {
    pub fn new(headings: &[&str]) -> Self {
        Self { lines: vec![headings.iter().map(ToString::to_string).collect()] }
    }

    pub fn add(&mut self, row: impl IntoIterator<Item = String>) {
        self.lines.push(row.into_iter().collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| {
            let cells = self.lines.iter().filter_map(|line| line.get(column));
            cells.map(|cell| cell.chars().count()).fold(3, usize::max)
        };
        let rule = (0..self.lines[0].len()).map(|column| "-".repeat(width(column))).collect();
        for line in [&self.lines[0], &rule].into_iter().chain(&self.lines[1..]) {
            for (column, cell) in line.iter().enumerate() {
                write!(f, "| {cell:0$} ", width(column))?;
            }
            writeln!(f, "|")?;
        }
        Ok(())
    }
}

/// A number to three digits, with commas: 1,230,000.
pub fn rounded(number: f64) -> String {
    let unit = 10_f64.powf((number.log10().floor() - 2.0).max(0.0));
    let mut digits = format!("{:.0}", (number / unit).round() * unit);
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_keep_three_digits() {
        let shown = [0.0, 7.4, 999.0, 999.9, 45_678.0, 1_234_567.0].map(super::rounded);
        assert_eq!(shown, ["0", "7", "999", "1,000", "45,700", "1,230,000"]);
    }
}
