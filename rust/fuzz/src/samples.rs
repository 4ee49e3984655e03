//! The parsers, each with good inputs to start from.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use matchthree_rules::swap::{Input, Level, Library, Playthrough};

pub struct Parser {
    /// The name of its fuzz target.
    pub name: &'static str,
    pub check: fn(&[u8]),
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const PARSERS: [Parser; 5] = [
    Parser { name: "level", check: crate::level, samples: levels },
    Parser { name: "replay", check: crate::replay, samples: replays },
    Parser { name: "save", check: crate::save, samples: saves },
    Parser { name: "orb_board", check: crate::orb_board, samples: orb_boards },
    Parser { name: "moves", check: crate::moves, samples: move_lists },
];

const EXAMPLE_FOLDER: &str = "godot-project/examples/elements";

pub(crate) static LIBRARY: LazyLock<Library> = LazyLock::new(|| read_library(EXAMPLE_FOLDER));

pub(crate) static EXAMPLES: LazyLock<Vec<Level>> = LazyLock::new(|| read_levels(EXAMPLE_FOLDER));

/// The campaign, and then the examples.
static SHIPPED: LazyLock<Vec<Level>> =
    LazyLock::new(|| [read_levels("godot-project/levels"), EXAMPLES.clone()].concat());

fn read_library(folder: &str) -> Library {
    Library::from_bytes(&files(folder, Library::FILE)[0]).expect("a shipped library")
}

fn read_levels(folder: &str) -> Vec<Level> {
    let library = read_library(folder);
    let levels = files(folder, ".toml").into_iter().filter(|it| Library::from_bytes(it).is_err());
    levels.map(|file| Level::from_bytes(&file, &library).expect("a shipped level")).collect()
}

pub(crate) fn shipped_level(choice: u8) -> &'static Level {
    &SHIPPED[usize::from(choice) % SHIPPED.len()]
}

/// Each example comes with its definitions written into it, and so do those alone, as a library.
fn levels() -> Vec<Vec<u8>> {
    let defined = EXAMPLES.iter().flat_map(|level| {
        [format!("{}\n{}", level.text(), level.library()), level.library().to_string()]
    });
    let shipped = ["levels", "orbs/stages", "blocks/stages", "examples/elements"]
        .map(|folder| files(&format!("godot-project/{folder}"), ".toml"));
    defined.filter(|it| !it.is_empty()).map(String::into_bytes).chain(shipped.concat()).collect()
}

fn replays() -> Vec<Vec<u8>> {
    let played = games().map(|game| game.replay().to_string().into_bytes());
    played.chain(files("rust/rules/tests/data", "_replay_1.toml")).collect()
}

fn saves() -> Vec<Vec<u8>> {
    let unfinished = games().map(|game| game.snapshot().expect("a snapshot").into_bytes());
    unfinished.chain(files("godot-project/tests/kit/saves", "")).collect()
}

fn orb_boards() -> Vec<Vec<u8>> {
    ["RGBYPH/HPYBGR/RRGGBB/YYPPHH/RGBYPH", "r g b\ny p h\nr r r", "ＲＧＢ，ＢＧＲ，ＲＲＧ"]
        .map(Vec::from)
        .into()
}

fn move_lists() -> Vec<Vec<u8>> {
    let others = "undo more shuffle wait:900 hammer:c3 free:d4-d5 hit:a1+e5 set:c3+d3=R* set:e4=@";
    let list = |(choice, game): (u8, Playthrough)| {
        [&[choice], game.inputs_text().as_bytes(), b" ", others.as_bytes()].concat()
    };
    (0..).zip(games()).map(list).chain([b"02026-04-14 endless".into()]).collect()
}

/// Each shipped level, a few moves in.
fn games() -> impl Iterator<Item = Playthrough> {
    SHIPPED.iter().map(|level| {
        let mut game = Playthrough::new(level, 1, false);
        while let Some(swap) = game.game().legal_swap(0).filter(|_| game.inputs().len() < 4) {
            game.apply(Input::Swap(swap), &mut ()).expect("a legal swap");
        }
        game
    })
}

fn files(folder: &str, ending: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let entries = fs::read_dir(&folder).expect("a folder of the checkout");
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.to_string_lossy().ends_with(ending));
    paths.sort();
    assert!(!paths.is_empty(), "{} holds no {ending}", folder.display());
    paths.iter().map(|path| fs::read(path).expect("a file of the checkout")).collect()
}
