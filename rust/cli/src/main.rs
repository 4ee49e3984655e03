//! The `matchthree` program, for designers and for scripts.

mod board_view;
mod check;
mod failure;
mod level_files;
mod orbs;
mod output;
mod play;
mod replay;
mod seed;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Checks and plays MatchThree levels.
#[derive(Parser)]
#[command(name = "matchthree", version)]
#[command(
    after_help = "Exit status: 0 on success, 1 for a bad file or an illegal move, 2 for bad usage."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find what is wrong with levels, and levels that nobody could win
    Check(check::Arguments),
    /// Count combos, solve boards and test stages of orb mode
    #[command(subcommand)]
    Orbs(orbs::Command),
    /// Play moves on a level and show how the game stands
    Play(play::Arguments),
    /// Play a replay, and fail unless it gives the result that it claims
    Replay(replay::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Orbs(command) => orbs::run(&command),
        Command::Play(arguments) => play::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
    };
    outcome.unwrap_or_else(|failure| {
        failure.tell();
        ExitCode::FAILURE
    })
}
