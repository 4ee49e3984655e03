//! The page's drawings, in SVG. Their colors are in page.css.

use matchthree_bots::swap::{Bars, Histogram, Report};
use matchthree_rules::Cell;
use matchthree_rules::swap::{Color, ElementKind, Level, Piece, Token};
use maud::{Markup, html};

use super::{Rated, facts};
use crate::output::{counted, percent};

const CELL: u32 = 28;
const BARS: usize = 20;
const MOST_CURVE_LABELS: usize = 20;

pub fn curve(results: &[Rated]) -> Markup {
    let (left, width, top, height) = (48.0, 1000.0, 12.0, 220.0);
    let x = |index: usize| (left + width * (index as f64 + 0.5) / results.len() as f64).round();
    let y = |rate: f64| ((top + height * (1.0 - rate)) * 10.0).round() / 10.0;
    let radius = (width / results.len() as f64 / 2.0).clamp(1.5, 4.5);
    let points = results
        .iter()
        .enumerate()
        .map(|(index, Rated { report, .. })| format!("{},{} ", x(index), y(report.win_rate())));
    html! {
        svg.dense[radius < 4.5] viewBox="0 0 1056 262" aria-label="Win rate by level" {
            @for rate in [0.0, 0.25, 0.5, 0.75, 1.0] {
                line.rule x1=(left) x2=(left + width) y1=(y(rate)) y2=(y(rate)) {}
                text.end x=(left - 8.0) y=(y(rate) + 4.0) { (rate * 100.0) "%" }
            }
            polyline points=(points.collect::<String>()) {}
            @for (index, Rated { file, report, .. }) in results.iter().enumerate() {
                @let (low, high) = report.interval();
                @if let Some(target) = file.level.target_rate() {
                    line.target x1=(x(index) - radius * 1.5) x2=(x(index) + radius * 1.5) y1=(y(target)) y2=(y(target)) {}
                }
                a href={ "#level-" (index + 1) } {
                    title { (file.title()) ": " (facts::win_rate(report)) }
                    line x1=(x(index)) x2=(x(index)) y1=(y(low)) y2=(y(high)) {}
                    circle cx=(x(index)) cy=(y(report.win_rate())) r=(format!("{radius:.1}")) {}
                    @if index % results.len().div_ceil(MOST_CURVE_LABELS) == 0 {
                        text x=(x(index)) y=(top + height + 22.0) { (index + 1) }
                    }
                }
            }
        }
    }
}

/// The dot is the level's own limit.
pub fn limit_curve(level: &Level, report: &Report) -> Markup {
    let (rates, limit) = (report.curve(level), level.limit().moves() as usize);
    let x = |moves: usize| (36.0 + 196.0 * moves as f64 / rates.len() as f64).round();
    let y = |rate: f64| (190.0 - 182.0 * rate).round();
    let points = (1..).zip(&rates).step_by(rates.len().div_ceil(100).max(1));
    let points = points.map(|(moves, &rate)| format!("{},{} ", x(moves), y(rate)));
    html! {
        svg viewBox="0 0 240 210" role="img" aria-label="Win rate by moves" {
            @for rate in [0.0, 0.5, 1.0] {
                line.rule x1="36" x2="232" y1=(y(rate)) y2=(y(rate)) {}
                text.end x="32" y=(y(rate) + 4.0) { (rate * 100.0) "%" }
            }
            polyline.rates points=(points.collect::<String>()) {}
            circle.bar cx=(x(limit)) cy=(y(report.win_rate())) r="4.5" {}
            text x=(x(limit)) y="206" { (limit) }
            @if x(rates.len()) - x(limit) > 30.0 { text x=(x(rates.len())) y="206" { (rates.len()) } }
        }
    }
}

pub fn histogram(label: &str, values: &Histogram) -> Markup {
    let Bars { start, width, counts } = values.bars(BARS);
    let tallest = counts.iter().copied().fold(1, u64::max);
    let bars = counts.len() as u64;
    let (step, floor) = (240 / bars.max(6), 190);
    let lowest = |bar: u64| start + bar * width;
    html! {
        svg viewBox="0 0 240 210" role="img" aria-label=(label) {
            @for (bar, &count) in (0..).zip(&counts) {
                @let height = (count * floor).div_ceil(tallest);
                rect.bar x=(bar * step + 1) y=(floor - height) width=(step - 2) height=(height) rx="2" {
                    title { @if width > 1 { "from " } (lowest(bar)) ": " (counted(count, "game")) }
                }
            }
            line.rule x1="0" x2="240" y1=(floor) y2=(floor) {}
            @for bar in (0..bars).step_by(counts.len().div_ceil(4).max(1)) {
                @if width == 1 {
                    text x=(bar * step + step / 2) y="206" { (lowest(bar)) }
                } @else if bar * step < 200 {
                    text.start x=(bar * step) y="206" { (lowest(bar)) }
                }
            }
        }
    }
}

pub fn board(level: &Level) -> Markup {
    let (start, ground, elements) = (level.start(), level.ground(), level.elements());
    let sign = |cell: Cell| {
        let signs = [
            ("↧", ground.portals.iter().any(|&(from, _)| from == cell)),
            ("↥", ground.portals.iter().any(|&(_, to)| to == cell)),
            ("↔", ground.conveyors.iter().any(|belt| belt.contains(&cell))),
            ("S", ground.spawners.iter().any(|spawner| spawner.cell == cell)),
            ("▾", ground.exits.contains(&cell)),
        ];
        signs.into_iter().find_map(|(sign, is_here)| is_here.then_some(sign))
    };
    cells(level, "The board before the deal", |cell, token| {
        let things: Vec<_> =
            start.things_at(cell).map(|it| (&elements[it.element], it.layers)).collect();
        let layers =
            |kind| things.iter().find(|it| it.0.kind == kind).map(|it| (it.1, it.0.layers));
        let number = layers(ElementKind::Mark).map(|(number, _)| number);
        html! {
            title { (cell) @for (element, layers) in &things { ", " (element.name) " " (layers) } }
            @if layers(ElementKind::Buried).is_some() { (tile("buried", 1.0)) }
            @if layers(ElementKind::Carpet).is_some() { (tile("carpet", 0.6)) }
            @if let Some((left, all)) = layers(ElementKind::Floor) { (tile("floor", 0.9 * f64::from(left) / f64::from(all))) }
            @match token {
                Token::Block(_) => { (tile("block", 1.0)) text.light { (token) } }
                Token::Piece(_) | Token::RandomSpecial(_) => {
                    circle class=(token.piece().and_then(Piece::color).map_or("colorless", Color::name)) r="11" {}
                    text.dark { @if let Some(number) = number { (number) } @else { (token) } }
                }
                _ => text {
                    @if let Some(number) = number { (number) }
                    @else if let Some(sign) = sign(cell) { (sign) }
                    @else if token == Token::Random { "·" }
                }
            }
            @if layers(ElementKind::Cover).is_some() { circle.cover r="11" {} }
        }
    })
}

/// The hottest cell has the full color.
pub fn heat_map(level: &Level, report: &Report) -> Markup {
    let hottest = report.heat.iter().map(|(_, &games)| games).fold(1, u64::max);
    cells(level, "Where goals were left", |cell, _| {
        let games = report.heat[cell] as f64;
        let (share, warmth) = (games / report.lost() as f64, games / hottest as f64);
        html! {
            title { (cell) ": " (percent(share)) " of the lost games" }
            (tile("heat", warmth))
            @if share >= 0.005 { text.light[warmth > 0.7] { ((share * 100.0).round()) } }
        }
    })
}

/// The level's cells, each with what `draw` puts around its center.
fn cells(level: &Level, label: &str, draw: impl Fn(Cell, Token) -> Markup) -> Markup {
    let pieces = level.pieces();
    let [width, height] = [pieces.columns(), pieces.rows()].map(|side| u32::from(side) * CELL);
    let center = |index: u8| u32::from(index) * CELL + CELL / 2;
    html! {
        svg.cells viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(label) {
            @for (cell, &token) in pieces.iter().filter(|&(_, &token)| token != Token::Hole) {
                g transform={ "translate(" (center(cell.column)) " " (center(cell.row)) ")" } {
                    (tile("cell", 1.0)) (draw(cell, token))
                }
            }
        }
    }
}

fn tile(class: &str, opacity: f64) -> Markup {
    let opacity = (opacity < 1.0).then(|| format!("{opacity:.2}"));
    html! { rect class=(class) x="-13" y="-13" width="26" height="26" rx="4" opacity=[opacity] {} }
}
