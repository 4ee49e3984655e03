//! The same levels, played by this code and by the first release in turns.

use std::ops::RangeInclusive;

use crate::program::{Program, Run};
use crate::table::{Table, rounded};

const RELEASE: &str = "423b5f4";
/// Many short ones, so that both sides of a round meet the same load on the host.
const ROUNDS: usize = 21;

enum Levels {
    Released(RangeInclusive<u32>),
    /// A title, and a file in `rust/bench/levels`.
    Own(&'static str, &'static str),
}

use Levels::{Own, Released};

/// The levels, the bot, its games of each level, and the ratio to reach.
const ROWS: [(Levels, &str, u64, Option<f64>); 8] = [
    (Released(1..=60), "random", 500, Some(0.9)),
    (Released(1..=60), "greedy", 100, Some(0.9)),
    (Released(1..=60), "expert", 2, Some(0.9)),
    (Released(41..=60), "random", 1500, Some(1.6)),
    (Released(41..=60), "greedy", 500, Some(1.6)),
    (Released(41..=60), "expert", 6, Some(2.0)),
    (Own("plain 8×8", "plain.toml"), "random", 15_000, Some(1.0)),
    // The control: what is left of the ratios above when a board is large and has nothing on it.
    (Own("plain 9×9", "plain_9x9.toml"), "random", 10_000, None),
];

impl Levels {
    fn title(&self) -> String {
        match self {
            Released(numbers) => format!("{} to {}", numbers.start(), numbers.end()),
            Own(title, _) => title.to_string(),
        }
    }

    fn files(&self) -> Vec<String> {
        let file = |number| format!("../../bots/tests/released/levels/{number:03}.toml");
        match self {
            Released(numbers) => numbers.clone().map(file).collect(),
            Own(_, file) => vec![file.to_string()],
        }
    }
}

fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}

pub fn table() -> Table {
    let programs = [Program::build_release(RELEASE), Program::build()];
    let headings = "Levels, Bot, Games, Moves a second then, Now, Ratio, Goal, Met, Wins then, Now, \
        Milliseconds a level";
    let mut table = Table::new(&headings.split(", ").collect::<Vec<_>>());
    for (levels, bot, games, goal) in ROWS {
        let round = || programs.each_ref().map(|it| it.playtest(&levels.files(), bot, games, 1));
        let rounds: Vec<[Run; 2]> = (0..ROUNDS).map(|_| round()).collect();
        let rate = |run: &Run| run.moves() / run.processor_seconds;
        let [then, now] = [0, 1].map(|side| quartiles(rounds.iter().map(|it| rate(&it[side])))[1]);
        let [low, ratio, high] = quartiles(rounds.iter().map(|[then, now]| rate(now) / rate(then)));
        let verdict = |goal| if ratio >= goal { "yes" } else { "NO" };
        let figures = [
            levels.title(),
            bot.into(),
            rounded(games as f64),
            rounded(then),
            rounded(now),
            format!("{ratio:.2} ({low:.2} to {high:.2})"),
            goal.map(|goal| goal.to_string()).unwrap_or_default(),
            goal.map(verdict).unwrap_or_default().into(),
        ];
        let wins = rounds[0].each_ref().map(|run| run.total("wins").to_string());
        let seconds = rounds[0][1].moves() / now / levels.files().len() as f64;
        table.add(figures.into_iter().chain(wins).chain([rounded(seconds * 1000.0)]));
    }
    table
}
