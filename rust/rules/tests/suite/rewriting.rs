//! Changing a level's limit and stars in its file.

use matchthree_rules::Problems;
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::swap::{Level, Library, Limit};

const BOARD: &str = "pieces = '''\n. . .\n. . .\n. . .\n'''\n";

fn rewrite(file: &[u8], moves: u32, stars: Option<[u64; 3]>) -> Result<Vec<u8>, Problems> {
    let file = Design::edit(file, &Library::default(), |design| {
        design.set_limit(Limit::Moves(moves));
        design.stars = stars.map(Vec::from);
    })?;
    Level::from_bytes(&file, &Library::default()).map(|_| file)
}

/// Every way in which an editor may save `text`.
fn files(text: &str) -> Vec<Vec<u8>> {
    let texts = ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end));
    let texts = texts.into_iter().flat_map(|text| [format!("\u{FEFF}{text}"), text]);
    let encoded = |text: String| {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into_bytes()]
    };
    texts.flat_map(encoded).collect()
}

#[test]
fn only_the_values_change() {
    let cases = [
        (
            "# 果园 moves = 9\nname = '🍒'\n  moves=9   # nine\nstars = [\n 1, # low\n 2_0,\n 3_0,\n]\nBOARD[custom]\nmoves = 9\nstars = 3\n",
            "# 果园 moves = 9\nname = '🍒'\n  moves=120   # nine\nstars = [\n 10, # low\n 2_0,\n 4000,\n]\nBOARD[custom]\nmoves = 9\nstars = 3\n",
        ),
        (
            "stars ＝ 【１，２，３】\n\"moves\" ＝ ２５\nBOARD",
            "stars ＝ 【10，20，4000】\n\"moves\" ＝ 120\nBOARD",
        ),
        ("moves = 5 # few\n\nBOARD", "moves = 120 # few\nstars = [10, 20, 4000]\n\nBOARD"),
        ("Moves = 5\nSTARS = [1, 2, 3]\nBOARD", "Moves = 120\nSTARS = [10, 20, 4000]\nBOARD"),
        ("BOARDmoves = 5", "BOARDmoves = 120\nstars = [10, 20, 4000]"),
        ("BOARDmoves = 5\n", "BOARDmoves = 120\nstars = [10, 20, 4000]\n"),
        ("seconds = 120\nBOARD", "moves = 120\nstars = [10, 20, 4000]\nBOARD"),
    ];
    for (before, after) in cases {
        let [before, after] = [before, after].map(|text| files(&text.replace("BOARD", BOARD)));
        for (before, after) in before.iter().zip(after) {
            let tuned = rewrite(before, 120, Some([10, 20, 4000])).unwrap();
            assert!(tuned == after, "{:?}", String::from_utf8_lossy(&tuned));
        }
    }
}

#[test]
fn what_is_no_level_before_or_after_is_refused() {
    let file = format!("moves = 5\n{BOARD}");
    let full = format!("{file}{}", "#".repeat(Level::MAX_BYTES - file.len()));
    for (file, limit, stars, cause) in [
        ("moves = 5", 6, None, "pieces"),
        (&file, 0, None, "moves"),
        (&file, 6, Some([3, 2, 1]), "low to high"),
        (&full, 10, None, "larger than"),
    ] {
        let problems = rewrite(file.as_bytes(), limit, stars).unwrap_err();
        assert!(problems.report("a.toml").contains(cause), "{problems}");
    }
}
