//! Reports as one page of HTML, with no script and nothing to fetch. Maud escapes all text.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Rated, charts, facts};
use crate::failure::Failure;
use crate::output::{counted, percent, shown};
use crate::runner::Options;

/// A level's card takes about 25 KB. With more levels than this, only the hardest have one.
const MOST_CARDS: usize = 100;

pub fn render(options: &Options, results: &[Rated], failures: &[Failure]) -> String {
    let mut cards: Vec<usize> = (0..results.len()).collect();
    cards.sort_by_key(|&index| results[index].report.wins());
    cards.truncate(MOST_CARDS);
    cards.sort_unstable();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Playtest report" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "Playtest report" }
                p {
                    (counted(results.len() as u64, "level")) ", " (counted(options.games, "game"))
                    " each by " (options.bot()) ", seed " (options.seed) ". "
                    "The figures compare levels; they do not predict how people fare."
                }
                @if !failures.is_empty() {
                    section.failed {
                        h2 { "Not played" }
                        @for failure in failures { pre { (failure) } }
                    }
                }
                @if !results.is_empty() {
                    section {
                        h2 { "Difficulty curve" }
                        p { "The win rate of each level, with its 95% interval where there is room. Lower is harder. A dash marks a level's target." }
                        .curve { (charts::curve(results)) }
                    }
                }
                @if cards.len() < results.len() { (table(results, &cards)) }
                @for index in cards { (level(index + 1, &results[index])) }
            }
        }
    };
    page.into_string()
}

/// A row for each level. The curve leads to a level's card, or else to its row.
fn table(results: &[Rated], cards: &[usize]) -> Markup {
    html! {
        section {
            h2 { "All levels" }
            p {
                "The " (MOST_CARDS) " hardest have their boards and charts below. "
                "For those of other levels, make a report of them alone."
            }
            .rows { table {
                tr { th { "Place" } th { "Level" } th { "Win rate" } th { "Score" } th { "Lost" } }
                @for (place, Rated { file, report, .. }) in (1..).zip(results) {
                    @let (id, has_card) = (format!("level-{place}"), cards.contains(&(place - 1)));
                    tr id=[(!has_card).then_some(&id)] {
                        td { @if has_card { a href={ "#" (id) } { (place) } } @else { (place) } }
                        td { bdi { (file.title()) } }
                        td { (facts::win_rate(report)) }
                        td { (facts::spread(&report.scores).unwrap_or_default()) }
                        td { (facts::losses(report)) }
                    }
                }
            } }
        }
    }
}

fn level(place: usize, rated @ Rated { file, report, .. }: &Rated) -> Markup {
    let level = &file.level;
    let spreads = [("Score", &report.scores), (facts::limit_left_label(level), &report.limit_left)];
    let goals = level.goals().iter().map(|goal| format!("{} {}", goal.label, goal.amount));
    let summary: Vec<String> =
        [shown(&file.path), level.limit().to_string()].into_iter().chain(goals).collect();
    let has_heat = report.has_heat() && report.heat.iter().any(|(_, &games)| games > 0);
    html! {
        section id={ "level-" (place) } {
            header {
                div {
                    h2 { (place) ". " bdi { (if level.name().is_empty() { "Unnamed" } else { level.name() }) } }
                    p { (summary.join(" · ")) }
                }
                strong title="Win rate" { (percent(report.win_rate())) }
            }
            .figures {
                figure { figcaption { "Board" } (charts::board(level)) }
                figure {
                    figcaption { "Goals left, % of lost games" }
                    @if has_heat { (charts::heat_map(level, report)) }
                    @else if report.lost() == 0 { p { "No game was lost." } }
                    @else if !report.has_heat() { p { "Too few games were lost to tell." } }
                    @else { p { "None was left on the board." } }
                }
                @if !level.goals().is_empty() {
                    figure { figcaption { "Win rate by moves" } (charts::limit_curve(level, report)) }
                }
                @for (label, values) in spreads {
                    figure {
                        figcaption { (label) }
                        @if values.count() > 0 { (charts::histogram(label, values)) }
                        @else { p { "No game was won." } }
                    }
                }
            }
            dl {
                dt { "Win rate" } dd { (facts::win_rate(report)) }
                @for (label, values) in spreads {
                    @if let Some(spread) = facts::spread(values) { dt { (label) } dd { (spread) } }
                }
                @for (label, finding) in facts::details(rated) { dt { (label) } dd { (finding) } }
            }
        }
    }
}
