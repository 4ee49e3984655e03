//! How a game stands, for people: its title, its board, and a line for each fact.

use std::fmt::Display;

use matchthree_rules::blocks::{self, Way};
use matchthree_rules::swap::{Game, Goal, Status};

use crate::board_view;
use crate::output::{BAD, FAINT, GOOD, STRONG, counted};

/// A label, and its text unless there is nothing to tell.
pub type Fact = (&'static str, Option<String>);

const LABEL_WIDTH: usize = 13;
const MOVES_PER_LINE: usize = 8;

pub fn swap(game: &Game, more: impl IntoIterator<Item = Fact>) -> String {
    let status = match game.status() {
        Status::Playing => "playing".into(),
        Status::Won => format!("{GOOD}won{GOOD:#} with {}", counted(game.stars().into(), "star")),
        Status::Lost(why) => format!("{BAD}lost{BAD:#}: {why}"),
    };
    let goal = |&goal: &Goal| {
        format!("{} {}/{}", goal.label, game.progress(goal), game.tally().wanted(goal))
    };
    let goals: Vec<String> = game.level().goals().iter().map(goal).collect();
    let legal: Vec<String> =
        legal_moves(game).chunks(MOVES_PER_LINE).map(|line| line.join(" ")).collect();
    let facts = [
        ("Status", Some(status)),
        ("Score", Some(game.score().to_string())),
        ("Bonus", (game.bonus() > 0).then(|| game.bonus().to_string())),
        ("Goals", (!goals.is_empty()).then(|| goals.join(", "))),
        ("Moves left", game.moves_left().map(|moves| moves.to_string())),
        ("Time left", game.seconds_left().map(|seconds| counted(seconds.into(), "second"))),
        ("Legal moves", (!legal.is_empty()).then(|| legal.join("\n"))),
    ];
    let position = game.position();
    let legend = board_view::legend(&position, game.level());
    let others = facts.into_iter().chain(more).map(|(label, text)| (label.into(), text));
    let facts = legend.into_iter().chain(others);
    page(game.level().name(), &board_view::draw(&position, game.level().elements()), facts)
}

pub fn blocks(game: &blocks::Game, more: impl IntoIterator<Item = Fact>) -> String {
    let outcome = game.outcome();
    let title = match game.way() {
        Way::Marathon(_) => "Marathon",
        Way::Sprint(_) => "Sprint",
        Way::Stage(stage) => stage.name(),
    };
    let status = match outcome.status {
        blocks::Status::Playing => "playing".into(),
        blocks::Status::Won => format!("{GOOD}won{GOOD:#}"),
        blocks::Status::Lost if game.is_out_of_time() => {
            format!("{BAD}lost{BAD:#}: the time is up")
        }
        blocks::Status::Lost => format!("{BAD}lost{BAD:#}: no new piece can enter"),
    };
    let facts = [
        ("Status", status),
        ("Score", outcome.score.to_string()),
        ("Rows", outcome.rows.to_string()),
        // Cut off and not rounded, as on the game's stopwatch.
        ("Time", format!("{:.2} seconds", (outcome.milliseconds() / 10) as f64 / 100.0)),
        ("Rules", game.way().rules().name().into()),
    ];
    let facts = facts.map(|(label, text)| (label, Some(text))).into_iter().chain(more);
    page(title, &board_view::draw_well(game.well()), facts)
}

fn legal_moves(game: &Game) -> Vec<String> {
    game.legal_swaps().map(|swap| swap.to_string()).collect()
}

fn page<L: Display>(
    title: &str,
    board: &str,
    facts: impl Iterator<Item = (L, Option<String>)>,
) -> String {
    let line = |(label, text): (L, Option<String>)| {
        let text = text?.replace('\n', &format!("\n{:LABEL_WIDTH$}", ""));
        Some(format!("{FAINT}{:LABEL_WIDTH$}{FAINT:#}{text}", format!("{label} ")))
    };
    let title = (!title.is_empty()).then(|| format!("{STRONG}{title}{STRONG:#}\n"));
    let lines = title.into_iter().chain([format!("{board}\n")]).chain(facts.filter_map(line));
    lines.collect::<Vec<_>>().join("\n")
}
