//! Level, seed and moves give the same game on every platform and in every release.

use std::fmt::Write;
use std::{env, fs};

use matchthree_rules::Chance;
use matchthree_rules::swap::Game;

use crate::support::{level, open_board, random_swap};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/golden_games.toml");
const HEADER: &str = "\
# Whole games that must never change, or replays would break. After a deliberate change to how
# chance is drawn: UPDATE_GOLDEN=1 cargo test -p matchthree-rules golden
";

const VINES: &str = ". . . . ./. . . . ./. . . . ./. . . . .";
const VINE_KEYS: &str = "\
ice = '''\n. . . . .\n1 2 3 2 1\n. 1 1 1 .\n. . . . .'''
vines = '''\n. . . . .\n. x . x .\n. . x . .\n. . . . .'''
moves = 20
colors = 4
goal = { ice = 'all', specials = 2 }";
const ELEMENTS: &str = ". . A . . . . . ./. . . . R+ . . . ./. C2 . . . . . C3 ./. . . . # . . . ./\
    . . . . . . . . ./M . . @ . B* . . M/M M . . . . . M M";
const ELEMENT_KEYS: &str = "\
moves = 25
colors = 5
countdowns = { f2 = 22 }
portals = ['c7-g4']
conveyors = ['b5-h5']
spawners.e6 = { red = 2, purple = 1 }
acorns.after_moves = [2, 2, 6]
goal = { moss = 'all', crates = 'all', acorns = 2 }
rules.propellers = true";

fn games() -> Result<String, std::fmt::Error> {
    let shaped = "# . . . . . . . #/. . R- . @ . G* . ./. _ . . # . . _ ./. . . . # . . . ./# . . . . . . . #";
    let levels = [
        level(&open_board(8, 8), "moves = 20"),
        level(&open_board(3, 3), "moves = 20"),
        level(&open_board(11, 11), "moves = 4\ncolors = 3"),
        level(&open_board(7, 9), "moves = 30\ncolors = 5\ngoal.collect.red = 15"),
        level(shaped, "seconds = 40\ncolors = 4\ngoal.score = 4000"),
        level("R O Y/G B P/O R R", "moves = 3"),
        level(VINES, VINE_KEYS),
        level(ELEMENTS, ELEMENT_KEYS),
    ];
    let mut file = String::from(HEADER);
    for level in levels {
        for seed in [0, -1_i64] {
            let mut game = Game::new(&level, seed.cast_unsigned());
            let (mut chance, mut moves) = (Chance::new(7), Vec::new());
            while let Some(swap) = random_swap(&game, &mut chance) {
                game.play(swap, &mut ()).unwrap();
                moves.push(swap.to_string());
            }
            writeln!(file, "\n[[game]]\nlevel = \"\"\"\n{}\"\"\"", level.text())?;
            writeln!(file, "seed = {seed}\nmoves = {:?}", moves.join(" "))?;
            writeln!(file, "status = {:?}", game.status().name())?;
            writeln!(file, "score = {}\nbonus = {}", game.score(), game.bonus())?;
            writeln!(file, "board = '''\n{}\n'''", game.board())?;
        }
    }
    Ok(file)
}

#[test]
fn the_golden_games_play_as_recorded() {
    let played = games().unwrap();
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(PATH, &played).unwrap();
    }
    let recorded = fs::read_to_string(PATH).unwrap();
    for (number, (played, recorded)) in (1..).zip(played.lines().zip(recorded.lines())) {
        assert_eq!(played, recorded, "{PATH}:{number}\n{HEADER}");
    }
    assert_eq!(played.lines().count(), recorded.lines().count(), "{HEADER}");
}
