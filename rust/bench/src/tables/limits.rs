//! What it costs to refuse files that are made to be as costly as they can.

use std::fs;
use std::iter::repeat_n;

use matchthree_rules::replay::Replay;
use matchthree_rules::swap::Level;

use crate::program::{Program, Run};
use crate::table::Table;

const GOAL_SECONDS: f64 = 1.0;
const GOAL_MEGABYTES: f64 = 200.0;
const ENVELOPE: &str = "replay = 1\nmode = 'swap'\nrules = 1\nseed = 1\n";
/// Just under the most syntax that a file may have.
const MOST_SYNTAX: usize = 139_000;
const MOST_INPUTS: usize = 40_000;

/// Each is a start, a part that is repeated with a count for its `N`, and an end.
const FLOODS: [[&str; 3]; 12] = [
    ["", "kN=1\n", ""],
    ["", "k=1\n", ""],
    ["", "[[k]]\n", ""],
    ["", "kN.a.a.a.a.a.a.a.a.a.a.a.a.a.a=1\n", ""],
    ["", "=\n", ""],
    ["", "\u{1}", ""],
    ["k=", "[", ""],
    ["k=[", "{a=[]},", "]"],
    ["k=\"", "\\q", "\""],
    ["pieces='''\n", "? ", "'''"],
    ["level='''\n", "kN=1\n", "'''"],
    ["inputs='", "more ", "'"],
];

pub fn table() -> Table {
    let (program, file) = (Program::build(), tempfile::NamedTempFile::new().expect("a file"));
    let read = |verb, text: String, code| {
        fs::write(&file, text).expect("room for it");
        program.read(verb, file.path(), code)
    };
    let floods = |verb, head, sizes: &[usize]| -> Vec<Run> {
        let texts =
            sizes.iter().flat_map(|&size| FLOODS.iter().map(move |it| flood(head, it, size)));
        texts.map(|text| read(verb, text, 1)).collect()
    };
    let (level, replay) = (Level::MAX_BYTES, Replay::MAX_BYTES);
    let rows = [
        ("baseline: a sound level", vec![read("check", widest_level(), 0)], false),
        ("a level over its size", floods("check", "", &[2 * level, 4 * replay]), true),
        ("a replay over its size", floods("replay", ENVELOPE, &[4 * replay]), true),
        ("a level within it", floods("check", "", &[level]), true),
        ("a replay within it", floods("replay", ENVELOPE, &[MOST_SYNTAX, replay]), true),
        (
            "a level that defines 50 elements, each leaving the next",
            vec![read("check", chain(50), 1)],
            true,
        ),
        ("the same with 500", vec![read("check", chain(500), 1)], true),
        ("40,000 hits on 11×11, the last illegal", vec![read("replay", hits(), 1)], false),
    ];
    let mut table = Table::new(&["File", "Slowest", "Most memory", "Within 1 s and 200 MB"]);
    for (title, runs, has_goal) in rows {
        let seconds = runs.iter().map(|run| run.processor_seconds).fold(0.0, f64::max);
        let megabytes = runs.iter().map(Run::megabytes).fold(0.0, f64::max);
        let is_met = seconds < GOAL_SECONDS && megabytes < GOAL_MEGABYTES;
        let verdict = if !has_goal {
            ""
        } else if is_met {
            "yes"
        } else {
            "NO"
        };
        table.add([
            title.into(),
            format!("{seconds:.2} s"),
            format!("{megabytes:.0} MB"),
            verdict.into(),
        ]);
    }
    table
}

/// As long as it can be within `size`.
fn flood(head: &str, [start, part, end]: &[&str; 3], size: usize) -> String {
    let mut text = format!("{head}{start}");
    let mut room = size - text.len() - end.len();
    let parts = (0..).map(|count: u32| part.replace('N', &count.to_string()));
    text.extend(
        parts.take_while(|part| room.checked_sub(part.len()).map(|left| room = left).is_some()),
    );
    text + end
}

fn widest_level() -> String {
    format!(
        "moves = 9\ncolors = 3\npieces = '''\n{}'''",
        format!("{}\n", ". ".repeat(11)).repeat(11)
    )
}

/// The last leaves the first, so each is refused as a loop.
fn chain(length: usize) -> String {
    let token = |index: usize| {
        let letter = |place: usize| char::from(b'A' + (index % length / place % 26) as u8);
        format!("Z{}{}", letter(26), letter(1))
    };
    let definition = |index| {
        let (own, next) = (token(index), token(index + 1));
        format!("\n[elements.e{index}]\nkind='block'\ntoken='{own}'\nleaves='{next}'")
    };
    widest_level() + &(0..length).map(definition).collect::<String>()
}

/// In three colors, nearly each sets off a long cascade.
fn hits() -> String {
    let inputs: String = repeat_n("hit:f11 ", MOST_INPUTS - 1).chain(["a1-c3"]).collect();
    let result = "result = { status = 'playing', score = 0, bonus = 0 }";
    format!("{ENVELOPE}level = {:?}\ninputs = '{inputs}'\n{result}", widest_level())
}
