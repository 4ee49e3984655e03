//! The `matchthree` program, for designers and for scripts.

mod board_view;
mod check;
mod failure;
mod folder;
mod game_view;
mod generate;
mod level_files;
mod libraries;
mod orbs;
mod output;
mod play;
mod playtest;
mod rate;
mod replay;
mod runner;
mod seed;
mod tune;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Checks, plays, rates, tunes and generates MatchThree levels.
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
    /// Make new levels of a size, with some elements, that are won at a rate
    Generate(generate::Arguments),
    /// Count combos, solve boards and test stages of orb mode
    #[command(subcommand)]
    Orbs(orbs::Command),
    /// Play moves on a level and show how the game stands
    Play(play::Arguments),
    /// Have a bot play levels many times, and show how hard they are
    Playtest(playtest::Arguments),
    /// Find the limit or the goals that give a wanted win rate, and propose star scores
    Tune(tune::Arguments),
    /// Play a replay, and fail unless it gives the result that it claims
    Replay(replay::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Orbs(command) => orbs::run(&command),
        Command::Play(arguments) => play::run(&arguments),
        Command::Playtest(arguments) => playtest::run(&arguments),
        Command::Tune(arguments) => tune::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
    };
    outcome.unwrap_or_else(|failure| {
        failure.tell();
        ExitCode::FAILURE
    })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    /// A line for each command, argument, flag and named value.
    fn surface(command: &clap::Command, path: &str, lines: &mut Vec<String>) {
        lines.push(path.to_owned());
        for argument in command.get_arguments() {
            let long = argument.get_long().map(|long| format!("--{long}"));
            let short = argument.get_short().map(|short| format!("-{short}"));
            let place = argument.get_index().map(|index| format!("<{index}>"));
            for name in [long, short, place].into_iter().flatten() {
                let need = if argument.is_required_set() { " (required)" } else { "" };
                lines.push(format!("{path} {name}{need}"));
                let values = argument.get_possible_values();
                lines.extend(
                    values.iter().map(|value| format!("{path} {name}={}", value.get_name())),
                );
            }
        }
        for inner in command.get_subcommands().filter(|inner| inner.get_name() != "help") {
            surface(inner, &format!("{path} {}", inner.get_name()), lines);
        }
    }

    #[test]
    fn the_flags_are_those_of_the_list() {
        let (mut command, mut offered) = (Arguments::command(), Vec::new());
        command.build();
        surface(&command, "matchthree", &mut offered);
        let listed: Vec<&str> = include_str!("../tests/flags.txt").lines().collect();
        let gone: Vec<_> =
            listed.iter().filter(|&line| !offered.iter().any(|it| it == line)).collect();
        assert!(gone.is_empty(), "scripts rely on these: {gone:#?}");
        offered.retain(|line| !listed.contains(&line.as_str()));
        assert!(offered.is_empty(), "add these to tests/flags.txt:\n{}", offered.join("\n"));
    }
}
