//! `matchthree orbs`

mod combos;
mod playtest;
mod solve;

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use matchthree_rules::orbs::{Board, Grouping, Matching};

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the combos of a board as it stands
    Combos(Puzzle),
    /// Find the drag with the most combos, and then the fewest steps
    Solve(solve::Arguments),
    /// Check stages, and see how a bot of modest skill does on them
    Playtest(playtest::Arguments),
}

pub fn run(command: &Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Combos(puzzle) => combos::run(puzzle),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Playtest(arguments) => playtest::run(arguments),
    }
}

#[derive(clap::Args)]
pub struct Puzzle {
    /// Rows of R G B Y P H (fire, wood, water, light, dark, heart), such as RRRGBY/GBRRYG/BYGRRR
    #[arg(required = true)]
    board: Vec<String>,
    /// The shortest run that clears
    #[arg(long, value_name = "N", default_value_t = Matching::default().min_run())]
    #[arg(value_parser = clap::value_parser!(u8).range(2..=4))]
    min_run: u8,
    /// Whether runs of a color are one combo when other orbs of it join them, or only if they touch
    #[arg(long, default_value = Grouping::default().name(), value_parser = grouping())]
    grouping: Grouping,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Puzzle {
    fn read(&self) -> Result<(Board, Matching), Failure> {
        // Unquoted, a board with spaces between its rows arrives as several arguments.
        let board = self.board.join(" ").parse().map_err(Failure::BadBoard)?;
        Ok((board, Matching::new(self.min_run, self.grouping).unwrap_or_default()))
    }
}

fn grouping() -> impl TypedValueParser<Value = Grouping> {
    PossibleValuesParser::new(Grouping::ALL.map(Grouping::name))
        .map(|name| Grouping::ALL.into_iter().find(|it| it.name() == name).unwrap_or_default())
}
