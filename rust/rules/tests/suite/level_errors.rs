//! A bad level is refused with the place and the cause.

use matchthree_rules::swap::{Game, Level, Library};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{level_text, manual_example, open_board, seeded};

fn report(text: &str) -> String {
    Level::parse(text).expect_err(text).report("f").replace("f:", "")
}

/// `keys` begin on line 6.
fn report_of_keys(keys: &str) -> String {
    report(&level_text(&open_board(3, 3), keys))
}

#[test]
fn a_level_that_was_pasted_with_its_markdown_fence_is_told_so() {
    let level = level_text(&open_board(3, 3), "moves = 1\nname = '```'");
    for (pasted, place) in
        [(format!("```toml\n{level}```\n"), "1:1"), (format!("{level}```"), "8:1")]
    {
        let expected =
            format!("{place}: this line is a Markdown fence, not TOML; remove the lines");
        assert!(report(&pasted).starts_with(&expected), "{}", report(&pasted));
    }
    assert!(Level::parse(&level).is_ok());
}

#[test]
fn a_fault_in_a_definition_is_not_echoed_by_what_uses_it() {
    for (traits, expected) in [
        ("kind = 'blocker'\ntoken = 'S'", "9:8: `kind` cannot be \"blocker\""),
        ("kind = 'block'", "8:11: the block `stone` has no `token`"),
        (
            "kind = 'block'\ntoken = 'S'\non_break = 'blast'",
            "11:12: \"blast\" must say what; write on_break = { blast",
        ),
    ] {
        let keys = format!("moves = 9\ngoal.stone = 1\n[elements.stone]\n{traits}");
        let report = report(&level_text(". . ./. S ./. . .", &keys));
        assert!(report.starts_with(expected) && !report.contains('\n'), "{report}");
    }
}

#[test]
fn a_bad_value_is_named() {
    for (keys, expected) in [
        ("moves = 0", "6:9: `moves` must be at least 1, not 0"),
        ("moves = -1", "6:9: `moves` must be at least 1, not -1"),
        ("moves = 10001", "6:9: `moves` must be at most 10000, not 10001"),
        ("moves = 2.5", "6:9: `moves` must be a whole number, not 2.5"),
        ("moves = '5'", "6:9: `moves` must be a whole number, not text; remove the quotes"),
        ("seconds = 99999999999999999999", "6:11: `seconds` must be at most 20000, not 9"),
        ("moves = 020", "6:9: unexpected leading zero, expected nothing; write a number with no 0"),
        ("moves = 1\nseconds = 1", "7:11: the level has both `moves` and `seconds`"),
        ("", "1:1: the level has neither `moves` nor `seconds`"),
        ("moves = 1\nMoves = 2", "7:1: `moves` is given twice"),
        ("moves = 1\nmoves = 2", "7:1: duplicate key"),
        ("moves = 1\ncolors = 2", "7:10: `colors` must be at least 3, not 2"),
        ("moves = 1\ncolors = 262", "7:10: `colors` must be at most 8, not 262"),
        ("moves = 1\nname = 7", "7:8: `name` must be text, not 7"),
        ("moves = 1\nname = 果园", "7:8: string values must be quoted"),
        ("moves = 1\nstars = [1, 2]", "7:9: `stars` must list 3 scores, not 2"),
        ("moves = 1\nstars = [1, 3, 2]", "7:9: `stars` must go from low to high"),
        ("moves = 1\nstars　＝　[1，-2，3]", "7:12: each of `stars` must be at least 0, not -2"),
        ("moves = 1\ngoal = 5", "7:8: `goal` must be a table, not 5"),
        ("moves = 1\ngoal.collect.red = 0", "7:20: `red` must be at least 1, not 0"),
        ("moves = 1\nrules.refill = 0", "7:16: `refill` must be true or false, not 0"),
        ("moves = 1\nrules.run_scores = []", "7:20: `run_scores` is empty"),
        ("moves = 1\nrules.run_scores = [1000001]", "7:21: each of `run_scores` must be at most"),
        ("moves = 1\ncustom.n = 9223372036854775808", "7:12: this number does not fit"),
        ("moves = 1\ntip = '''\nx\n[goal]", "7:7: this quote is never closed"),
    ] {
        let report = report_of_keys(keys);
        assert!(report.starts_with(expected) && !report.contains('\n'), "{keys}\n{report}");
    }
}

#[test]
fn an_unknown_key_gets_a_suggestion() {
    for (keys, expected) in [
        ("colours = 4", "7:1: unknown key `colours`; did you mean `colors`?"),
        ("[goals]", "7:2: unknown key `goals`; did you mean `goal`?"),
        ("goal.scroe = 4", "7:6: unknown key `scroe` in [goal]; did you mean `score`?"),
        ("goal.collect.G = 4", "7:14: unknown key `G` in [goal.collect]; did you mean `green`?"),
        ("refill = false", "7:1: unknown key `refill`; it belongs in [rules]"),
        ("[goal]\nred = 4", "8:1: unknown key `red` in [goal]; it belongs in [goal.collect]"),
        (
            "[rules]\ncolors = 4",
            "8:1: unknown key `colors` in [rules]; move it above the first [section]",
        ),
        (
            "acorns.x = 4",
            "7:8: unknown key `x` in [acorns]; the keys here are exits, entries and after_moves",
        ),
        ("author = 'x'", "7:1: unknown key `author`; keys of your own go in [custom]"),
    ] {
        assert_eq!(report_of_keys(&format!("moves = 1\n{keys}")), expected);
    }
}

#[test]
fn a_bad_grid_is_named() {
    for (rows, expected) in [
        (". . ./. X ./. . .", "3:3: `X` at b2 is not a piece; write R O Y G B P"),
        (". . ./。　＠＊　./. . .", "3:3: `@*` at b2 is not a piece"),
        (
            &"0 0 0 0 0 0 0 0/".repeat(8),
            "2:1: `0` at a1 and in 63 more cells is not a piece; write",
        ),
        (". . ./RGB/. . .", "3:1: `RGB` at a2 is not a piece; put a space between cells"),
        (". . . ./. . ./. . .", "2:1: row 1 has 4 cells, not 3"),
        (". . ./. . .", "2:1: `pieces` has 2 rows; a board has 3 to 11 cells a side"),
        (&open_board(3, 12), "13:1: `pieces` has 12 rows"),
        (&open_board(259, 3), "2:1: `pieces` has 259 columns"),
        ("", "2:1: `pieces` is empty"),
        ("# # #/# # #/# # #", "1:10: the board is all holes"),
        (".,.,./.,,.,./.,.,.", "3:4: row 2 has a blank cell"),
        (".\t.\t.\t/.\t.\t.\t/\t.\t.\t.", "2:1: row 1 has a blank cell"),
        (". G . ./R R- r R*/. . . .", "3:1: a2, b2, c2 and d2 already form a run of red"),
        (". . B/. . B/. . B", "2:5: c1, c2 and c3 already form a run of blue"),
    ] {
        let report = report(&level_text(rows, "moves = 1"));
        assert!(report.starts_with(expected), "{rows}\n{report}");
    }
    assert_eq!(report(&level_text(&"0 0 0 0/".repeat(4), "moves = 1")).lines().count(), 1);
    assert!(report("moves = 1\npieces = \"\n. . .\n\"").starts_with("2:10: this quote is never"));
}

#[test]
fn all_problems_come_at_once_with_their_spans_and_cells() {
    let text = level_text("Ｇ G G/. ? ./. . .", "name = x\nmoves = 0\n[goal]\nscor = 1");
    let problems = Level::parse(&text).unwrap_err();
    let found = problems.iter().map(|p| (p.line, &problems.text()[p.span.clone()], p.cells.len()));
    let expected = [(2, "Ｇ G G", 3), (3, "?", 1), (6, "x", 0), (7, "0", 0), (9, "scor", 0)];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn a_file_that_is_not_text_is_named() {
    for (bytes, expected) in [
        (&b"moves = 1\nname = '\xB9\xFB'"[..], "f:2:9: the text is not valid UTF-8"),
        (b"\xFF\xFEa\0\n\0b", "f:2:1: the text is not valid UTF-16"),
        (b"PK\x03\x04\0", "f:1:5: this is not a text file"),
    ] {
        let report = Level::from_bytes(bytes, &Library::default()).unwrap_err().report("f");
        assert!(report.starts_with(expected), "{report}");
    }
}

#[test]
fn size_and_nesting_are_limited() {
    let mut text = level_text(&open_board(3, 3), "moves = 1");
    text += &"#".repeat(64 * 1024 - text.len());
    assert!(Level::from_bytes(text.as_bytes(), &Library::default()).is_ok());
    assert_eq!(report(&(text + "#")), "1:1: the file is larger than 64 KiB");

    let nested =
        |depth| format!("moves = 1\n[custom]\na = {}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(Level::parse(&level_text(&open_board(3, 3), &nested(15))).is_ok());
    let dotted = |depth| format!("moves = 1\n[custom]\n{}a = 1", "a.".repeat(depth));
    for keys in [nested(16), nested(30_000), dotted(16), dotted(30_000)] {
        assert!(report_of_keys(&keys).contains("nest more than 16 deep"));
    }
    assert_eq!(report(&"=\n".repeat(30_000)).lines().count(), 201);
}

fn damaged_files() -> impl Strategy<Value = Vec<u8>> {
    let scraps = "'''|\"\"\"|\"|'|\\|\\u001b|\x1b|\u{9B}|[|]|[[|{|}|=|.|,|\t|\n|\r|#|“|’|果|９|-|0x|R|@|\
        99999999999999999999|a1|k11|C3|A|pieces|goal|custom|1979-05-27T|\u{FEFF}|";
    let edit = (any::<Index>(), 0..6_usize, select(scraps.split('|').collect::<Vec<_>>()));
    let elements = manual_example().text().to_owned();
    (proptest::collection::vec(edit, 1..5), any::<bool>()).prop_map(move |(edits, has_elements)| {
        let keys = "name = \"果园\"\nmoves = 5\nstars = [1, 2, 3]\n[goal]\ncollect = { red = 2 }\n\
            [rules]\nrefill = false\n[custom]\na.b = [{ c = 1.5 }]";
        let plain = level_text("R . G*/. # @/_ . .", keys);
        let mut bytes = if has_elements { elements.clone() } else { plain }.into_bytes();
        for (at, removed, scrap) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), scrap.bytes());
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn a_damaged_file_plays_or_is_refused_in_printable_words(bytes in damaged_files()) {
        let problems = match Level::from_bytes(&bytes, &Library::default()) {
            Ok(level) => {
                assert_eq!(Game::new(&level, 0).board().rows(), level.pieces().rows());
                level.why_unwinnable()
            }
            Err(problems) => Some(problems),
        };
        if let Some(problems) = problems {
            assert!(problems.iter().count() > 0);
            for problem in &problems {
                assert!(problems.text().get(problem.span.clone()).is_some());
                assert!(!problem.to_string().contains(char::is_control), "{problem:?}");
            }
        }
    }
}

#[test]
fn a_blank_row_of_a_spreadsheet_is_not_skipped() {
    let with_rows =
        |rows: &str| format!("moves = 1\npieces = '''\n{}\n'''", rows.replace('/', "\n"));
    for separator in [",", "\t"] {
        let text = |rows: &str| with_rows(&rows.replace(',', separator));
        let expected = "6:1: the row above this one is blank";
        assert!(report(&text(".,.,./.,.,./,,/.,.,.")).starts_with(expected));
        assert!(report(&text(",,/,,/,,/.,.,./,,")).starts_with(expected));
        assert!(Level::parse(&text(",,/.,.,./.,.,./.,.,./,,")).is_ok());
    }
    assert!(Level::parse(&with_rows("\t\t. . ./\t\t/\t\t. . ./\t\t. . .")).is_ok());
}
