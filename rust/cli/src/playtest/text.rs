//! A report for a terminal.

use matchthree_bots::swap::{Bot, Histogram};

use super::{Rated, facts};
use crate::output::{FAINT, STRONG, counted};

const BARS: usize = 16;
const HEIGHTS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn summary(bot: Bot, rated @ Rated { file, report, .. }: &Rated) -> String {
    let spreads =
        [("Score", &report.scores), (facts::limit_left_label(&file.level), &report.limit_left)];
    let spreads = spreads.into_iter().filter_map(|(label, values)| {
        Some((label.to_owned(), format!("{:44}  {}", facts::spread(values)?, sparkline(values))))
    });
    let win_rate =
        ("Win rate".to_owned(), format!("{STRONG}{}{STRONG:#}", facts::win_rate(report)));
    let lines = [win_rate].into_iter().chain(spreads).chain(facts::details(rated));
    let title = format!(
        "{STRONG}{}{STRONG:#}  {FAINT}({}; {} by {bot}){FAINT:#}\n",
        file.title(),
        file.level.limit(),
        counted(report.games(), "game"),
    );
    lines.fold(title, |text, (label, value)| text + &format!("  {label:12}  {value}\n"))
}

fn sparkline(values: &Histogram) -> String {
    let counts = values.bars(BARS).counts;
    let tallest = counts.iter().copied().max().unwrap_or(1);
    counts.iter().map(|count| HEIGHTS[(count * 8).div_ceil(tallest) as usize]).collect()
}
