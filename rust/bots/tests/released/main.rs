//! Games, daily levels, snapshots and replays of the first release play as they did then.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use matchthree_bots::greedy;
use matchthree_rules::replay::Replay;
use matchthree_rules::swap::{Challenge, Date, Game, Level, Playthrough, Status, Swap};
use matchthree_rules::{Cell, Chance};

const SEEDS: u64 = 20;
const MOST_INPUTS: usize = 120;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

/// The name up to `ending`, and the text, of each such file in `folder`.
fn files(folder: &str, ending: &str) -> Vec<(String, String)> {
    let read = |file: PathBuf| {
        let name = file.file_name()?.to_str()?.strip_suffix(ending)?.to_owned();
        Some((name, fs::read_to_string(file).unwrap()))
    };
    let entries = fs::read_dir(path(folder)).unwrap();
    let mut files: Vec<_> = entries.filter_map(|entry| read(entry.unwrap().path())).collect();
    files.sort();
    files
}

fn assert_kept(name: &str, lines: &[String]) {
    let kept = fs::read_to_string(path(name)).unwrap();
    for (line, kept) in lines.iter().zip(kept.lines()) {
        assert_eq!(line, kept, "in {name}");
    }
    assert_eq!(lines.len(), kept.lines().count(), "the lines of {name}");
}

/// FNV-1a, which unlike the standard hasher will never change.
fn digest(text: &str) -> String {
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, step))
}

/// All that a player can see.
fn sight(game: &Game) -> String {
    let position = game.position();
    let mut text = format!("{}\n", position.board);
    for name in ["ice", "vine", "countdown"] {
        for (cell, layers) in position.layers_of(game.level().elements().find(name).unwrap()) {
            writeln!(text, "{name} {cell} {layers}").unwrap();
        }
    }
    for &goal in game.level().goals() {
        let (name, wanted) = (goal.label, game.tally().wanted(goal));
        writeln!(text, "{name} {} of {wanted}", game.progress(goal)).unwrap();
    }
    game.legal_swaps().for_each(|swap| write!(text, "{swap} ").unwrap());
    let loss = if let Status::Lost(loss) = game.status() { loss.name() } else { "" };
    let limit = game.moves_left().or(game.milliseconds_left()).unwrap();
    let (status, score, bonus) = (game.status().name(), game.score(), game.bonus());
    text + &format!("\n{status} {loss} {limit} {score} {bonus} {}\n", game.stars())
}

/// Odd seeds play mostly well, so that games are won too.
fn next_input(game: &Game, seed: u64, chance: &mut Chance) -> Option<String> {
    let Some(any) = game.legal_swap(chance.below(game.legal_swap_count())) else {
        return ["more", "undo"].get(chance.below(5) as usize).map(|&text| text.into());
    };
    let (columns, rows) = (game.level().pieces().columns(), game.level().pieces().rows());
    let mut below = |count: u8| chance.below(count.into()) as u8;
    let [a, b] = [(); 2].map(|()| Cell::new(below(columns), below(rows)));
    let token = ["R", "G-", "B|", "Y*", "O+", "@", "A", "P"][usize::from(below(8))];
    Some(match below(40) {
        0 | 1 => format!("hammer:{a}"),
        2 => format!("free:{}", Swap::new(a, Cell::new(a.column + 1, a.row))),
        3 => format!("free:{}", Swap::new(Cell::new(a.column, a.row + 1), a)),
        4 => "shuffle".into(),
        5 => "undo".into(),
        6 => "wait:700".into(),
        7 => format!("hit:{a}+{b}"),
        8 => format!("set:{a}+{b}={token}"),
        9..14 => any.reversed().to_string(),
        _ if seed % 2 == 1 => greedy(game)?.to_string(),
        _ => any.to_string(),
    })
}

/// Makes up to `inputs` inputs, and tells all that was seen.
fn play(played: &mut Playthrough, inputs: usize) -> String {
    let mut chance = Chance::new(!played.seed());
    let mut story = sight(played.game());
    for _ in 0..inputs {
        let Some(input) = next_input(played.game(), played.seed(), &mut chance) else { break };
        let is_taken = played.apply(input.parse().unwrap(), &mut ()).is_ok();
        write!(story, "{input} {is_taken}\n{}", sight(played.game())).unwrap();
    }
    story
}

#[test]
fn every_level_plays_as_it_did() {
    let line = |(name, text): (String, String)| {
        let level = Level::parse(&text).unwrap();
        let game = |seed| digest(&play(&mut Playthrough::new(&level, seed, false), MOST_INPUTS));
        format!("{name} {}", (0..SEEDS).map(game).collect::<Vec<_>>().join(" "))
    };
    assert_kept("games.txt", &files("levels", ".toml").into_iter().map(line).collect::<Vec<_>>());
}

#[test]
fn each_date_has_the_daily_level_that_it_had() {
    let days =
        (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(2027, month, day)));
    let line =
        |date| format!("{date} {}", digest(Challenge::Daily(date).level(greedy).unwrap().text()));
    assert_kept("daily.txt", &days.map(line).collect::<Vec<_>>());
}

#[test]
fn unfinished_games_go_on_as_they_did_from_a_snapshot_and_from_a_replay() {
    let line = |((name, snapshot), (_, replay)): ((String, String), (String, String))| {
        let Ok(Replay::Swap(replay)) = Replay::from_bytes(replay.as_bytes()) else {
            panic!("the replay {name} is refused")
        };
        let resumed = Playthrough::resume(&snapshot).unwrap();
        let saved_again = Playthrough::resume(&resumed.snapshot().unwrap()).unwrap();
        let [story, again, replayed] = [resumed, saved_again, replay.play()].map(|mut played| {
            let mut undone = played.clone();
            undone.apply("undo".parse().unwrap(), &mut ()).unwrap();
            play(&mut played, MOST_INPUTS) + &play(&mut undone, MOST_INPUTS)
        });
        assert_eq!([&again, &replayed], [&story; 2], "{name}");
        format!("{name} {}", digest(&story))
    };
    let games = files("games", ".snapshot.toml").into_iter().zip(files("games", ".replay.toml"));
    assert_kept("resumed.txt", &games.map(line).collect::<Vec<_>>());
}
