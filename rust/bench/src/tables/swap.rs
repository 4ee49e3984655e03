//! Swap mode's engine and bots, through the `playtest` command.

use std::path::Path;

use crate::program::Program;
use crate::table::{Table, rounded};
use crate::timing::{self, ROUNDS};

/// What was measured, the goal, and whether it is met.
type Finding = (String, String, bool);
type Measure = fn(&Program) -> Finding;

/// Each row's name, its work, and how it is measured.
const ROWS: [(&str, &str, Measure); 10] = [
    ("swap/plain", "random bot, 8×8, 6 colors, no specials", |it| {
        speed(it, &["plain.toml"], 100_000, 15.0)
    }),
    ("swap/specials", "the same with specials", |it| speed(it, &["specials.toml"], 60_000, 5.0)),
    ("swap/blockers", "random bot, three 9×9 levels with blockers", |it| {
        speed(it, &["blockers"], 10_000, 2.5)
    }),
    ("swap/control", "random bot, a plain 9×9 board", |it| {
        speed(it, &["plain_9x9.toml"], 30_000, 2.5)
    }),
    ("swap/campaign", "random bot, the campaign's last chapter", |it| {
        speed(it, &last_chapter(), 3000, 2.5)
    }),
    ("swap/rating", "1,000 greedy games of a level of that chapter", rating),
    ("swap/greedy", "1,000 greedy games, 8×8, 25 moves", |it| cost(it, "greedy", 150_000.0)),
    ("swap/expert", "1,000 expert games of it", |it| cost(it, "expert", 4_000_000.0)),
    ("swap/cores", "two cores against one", cores),
    ("swap/memory", "memory at 10,000 and 1,000,000 games", memory),
];

pub fn row_names() -> impl Iterator<Item = &'static str> {
    ROWS.into_iter().map(|(name, ..)| name)
}

pub fn table() -> Table {
    rows(|_| true)
}

pub fn rows(is_asked: impl Fn(&str) -> bool) -> Table {
    let program = Program::build();
    let mut table = Table::new(&["Row", "Work", "Measured", "Goal", "Met"]);
    for (name, work, measure) in ROWS.into_iter().filter(|(name, ..)| is_asked(name)) {
        let (measured, goal, is_met) = measure(&program);
        table.add([
            name.into(),
            work.into(),
            measured,
            goal,
            if is_met { "yes" } else { "NO" }.into(),
        ]);
    }
    table
}

fn last_chapter() -> [String; 10] {
    std::array::from_fn(|index| format!("../../../godot-project/levels/{}.toml", 141 + index))
}

fn on_one_core(
    program: &Program,
    levels: &[impl AsRef<Path>],
    bot: &str,
    games: u64,
) -> (f64, timing::Timing) {
    timing::measure_by(|| {
        let run = program.playtest(levels, bot, games, 1);
        (run.moves(), run.processor_seconds)
    })
}

fn speed(program: &Program, levels: &[impl AsRef<Path>], games: u64, goal: f64) -> Finding {
    let (moves, timing) = on_one_core(program, levels, "random", games);
    let ratio = moves / timing.yardstick_moves();
    let [own, yardstick] = [moves / timing.seconds, timing.yardstick_rate].map(rounded);
    (format!("{ratio:.1}× ({own} moves/s to {yardstick})"), format!("{goal}×"), ratio >= goal)
}

fn cost(program: &Program, bot: &str, goal: f64) -> Finding {
    let (_, timing) = on_one_core(program, &["collect.toml"], bot, 1000);
    let (moves, milliseconds) = (timing.yardstick_moves(), rounded(timing.seconds * 1000.0));
    (
        format!("{} yardstick moves ({milliseconds} ms)", rounded(moves)),
        rounded(goal),
        moves <= goal,
    )
}

fn rating(program: &Program) -> Finding {
    let levels = last_chapter();
    let (_, timing) = on_one_core(program, &levels, "greedy", 1000);
    let [seconds, moves] =
        [timing.seconds, timing.yardstick_moves()].map(|it| it / levels.len() as f64);
    let measured = format!("{} ms ({} yardstick moves)", rounded(seconds * 1000.0), rounded(moves));
    (measured, "1,000 ms".into(), seconds <= 1.0)
}

fn cores(program: &Program) -> Finding {
    let seconds = |jobs| program.playtest(&["collect.toml"], "greedy", 100_000, jobs).clock_seconds;
    let (one, two) = (0..ROUNDS)
        .fold((f64::MAX, f64::MAX), |(one, two), _| (one.min(seconds(1)), two.min(seconds(2))));
    (format!("{:.2}×", one / two), "1.8×".into(), one / two >= 1.8)
}

fn memory(program: &Program) -> Finding {
    let [few, many] = [10_000, 1_000_000]
        .map(|games| program.playtest(&["collect.toml"], "random", games, 2).megabytes());
    let is_met = (many - few).abs() < 1.0 && many < 50.0;
    (format!("{few:.1} MB and {many:.1} MB"), "within 1 MB, under 50".into(), is_met)
}
