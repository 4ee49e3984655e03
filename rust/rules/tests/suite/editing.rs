//! What the level editor does to files.

use std::sync::LazyLock;

use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::level::design::{Amount, Axis, Brush, Design, Ink, Stroke, Tool};
use matchthree_rules::swap::{Color, Kind, Level, Library, Limit, Name, Palette, Piece, Token};
use matchthree_rules::{Cell, Chance};
use proptest::prelude::*;

use crate::random_levels::any_levels;
use crate::support::{level_text, manual_example, open_board, seeded};

const BOARD: &str = "pieces = '''\n. . .\n. . .\n. . .\n'''\n";

/// One of each kind, and a large block.
const DEFINITIONS: &str = "[elements]
    zchest = { kind = 'block', token = 'ZK', size = [2, 2], layers = 2 }
    zrock = { kind = 'block', token = 'ZS', falls = true }
    zsand = { kind = 'floor', layers = 2 }
    zcage = { kind = 'cover', layers = 2 }
    zkey = { kind = 'mark', layers = 20 }
    zjam = { kind = 'carpet' }
    zshell = { kind = 'buried' }
    zbone = { kind = 'buried', goal = 'bones' }";
pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::parse(DEFINITIONS).unwrap());

pub fn token(text: &str) -> Brush {
    Brush::Token(Token::parse(text).unwrap())
}

pub fn laid(name: &str, layers: u8) -> Brush {
    Brush::Laid(Name::from(name).unwrap(), layers)
}

pub fn buried(name: &str) -> Brush {
    Brush::Buried(Name::from(name).unwrap())
}

pub fn edited(text: &str, change: impl FnOnce(&mut Design)) -> String {
    let file =
        Design::edit(text.as_bytes(), &LIBRARY, change).unwrap_or_else(|found| panic!("{found}"));
    String::from_utf8(file).unwrap()
}

pub fn stroke(ink: Ink, tool: Tool, cells: &str) -> Stroke {
    let cells = cells.split(' ').map(|cell| cell.parse().unwrap()).collect();
    Stroke { ink, tool, cells, mirrors: Vec::new() }
}

pub fn pencil(brush: Brush, cells: &str) -> Stroke {
    stroke(Ink::Paint(brush), Tool::Pencil, cells)
}

pub fn painted(rows: &str, keys: &str, strokes: &[Stroke]) -> String {
    edited(&level_text(rows, keys), |design| strokes.iter().for_each(|each| design.paint(each)))
}

#[test]
fn a_level_painted_from_nothing_reads_as_if_typed() {
    let text = edited(&level_text(&open_board(4, 3), ""), |design| {
        design.set_goal("ice", Some(Amount::All));
        design.set_goal("blue", Some(Amount::Count(7)));
        design.set_goal("red", Some(Amount::Count(5)));
        design.propellers = true;
        design.name = "A \"B\" \\ 果".into();
        design.set_limit(Limit::Moves(12));
        for (brush, cells) in [
            (token("C2"), "a3"),
            (laid("ice", 2), "a2 c2"),
            (laid("vine", 1), "d2"),
            (laid("countdown", 9), "c1 b1"),
            (Brush::Spawner([3, 0, 0, 0, 1, 0, 0, 0]), "a1"),
            (Brush::Portal, "b3 c2 d1"),
            (Brush::Conveyor, "a2 c2 c3"),
            (Brush::Exit, "d3"),
        ] {
            design.paint(&pencil(brush, cells));
        }
    });
    let typed = r#"name = "A \"B\" \\ 果"
moves = 12
pieces = '''
.  .  .  .
.  .  .  .
C2 .  .  .
'''
ice = '''
. . . .
2 2 2 .
. . . .
'''
vines = '''
. . . .
. . . x
. . . .
'''
countdowns = { b1 = 9, c1 = 9 }
portals = ["b3-d1"]
conveyors = ["a2-c2-c3"]

[spawners]
a1 = { red = 3, blue = 1 }

[acorns]
exits = ["d3"]

[goal]
collect = { red = 5, blue = 7 }
ice = "all"

[rules]
propellers = true
"#;
    assert_eq!(text.trim_end(), typed.trim_end());
    assert_eq!(Level::parse(&text).unwrap().name(), "A \"B\" \\ 果");
}

#[test]
fn only_the_changed_value_is_touched() {
    let text = format!(
        "# Mine\nColors=4\nMOVES  ＝ ９  # tight\n{BOARD}\n[custom]\nb = 1 # x\na = [ 2 ]\n\n[Goal]\nScore = 1_000\n"
    );
    assert_eq!(edited(&text, |_| ()), text);
    assert_eq!(edited(&text, |design| design.colors = Palette::first(5)), text.replace("=4", "=5"));
    let more = edited(&text, |design| design.set_limit(Limit::Moves(10)));
    assert_eq!(more, text.replace("＝ ９", "＝ 10"));
    let named = edited(&text, |design| design.name = "N".into());
    assert_eq!(named, text.replace("=4\n", "=4\nname = \"N\"\n"));
}

#[test]
fn the_comments_of_what_is_removed_or_replaced_stay() {
    let text = format!(
        "moves = 9\nstars = [\n  1, # easy\n  2, 3,\n]\n{BOARD}# Goals\n[goal]\n# Why\nscore = 5 # low\n"
    );
    let after = edited(&text, |design| {
        design.stars = Some(vec![4, 5]);
        design.set_goal("score", None);
    });
    assert_eq!(after, format!("moves = 9\n# easy\nstars = [4, 5]\n{BOARD}# Goals\n# Why\n# low\n"));
}

#[test]
fn a_goal_joins_the_others_however_they_are_written() {
    for (before, after) in [
        ("goal.collect.red = 1\n", "goal.collect.red = 1\ngoal.collect.blue = 2\n"),
        ("goal = { score = 1 }\n", "goal = { score = 1, collect = { blue = 2 } }\n"),
        ("[goal.collect]\nred = 1\n", "[goal.collect]\nred = 1\nblue = 2\n"),
    ] {
        let blue = |design: &mut Design| {
            design.set_goal("blue", Some(Amount::Count(2)));
        };
        assert_eq!(edited(&format!("{BOARD}{before}"), blue), format!("{BOARD}{after}"));
    }
}

#[test]
fn a_file_that_is_not_understood_is_not_edited() {
    for (text, cause) in [
        (format!("{BOARD}name = Mine"), "put text in quotes"),
        (format!("{BOARD}moves = 28x"), "`28x` is not a number; write a number in digits alone"),
        (format!("{BOARD}stars = [1, -2 0, 3]"), "`-2 0` is not a number"),
        (BOARD.replace(". . .\n'", ". Q .\n'"), "`Q` at b3 is not a piece"),
        (format!("{BOARD}ice = '''\n1 1 1 1\n1 1 1 1\n1 1 1 1\n'''"), "`ice` has 4 columns"),
        ("moves = 3".into(), "no `pieces`"),
    ] {
        let refusal =
            Design::edit(text.as_bytes(), &LIBRARY, |design| design.colors = Palette::first(3))
                .unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn a_value_that_could_not_be_read_back_is_refused() {
    let refusal = |change: fn(&mut Design)| {
        Design::edit(BOARD.as_bytes(), &LIBRARY, change).unwrap_err().to_string()
    };
    assert!(refusal(|design| design.moves = Some(0)).contains("must be at least 1"));
    assert!(refusal(|design| design.resize(12, 3)).contains("3 to 11 cells a side"));
    assert!(refusal(|design| design.resize(0, 0)).contains("`pieces` is empty"));
    assert!(refusal(|design| design.tip = "x".repeat(70_000)).contains("larger than 64 KiB"));
    let none = |design: &mut Design| design.paint(&pencil(Brush::Spawner([0; 8]), "a1"));
    assert!(refusal(none).contains("deals no color"));
}

#[test]
fn tools_choose_their_cells() {
    let moss = Ink::Paint(token("M"));
    let rows = ". . # ./. . # ./. . # .";
    let after = |stroke: Stroke| {
        let design = Design::read(painted(rows, "", &[stroke]).as_bytes(), &LIBRARY).unwrap();
        design.pieces().to_string().replace('\n', "/")
    };
    assert_eq!(after(stroke(moss, Tool::Pencil, "a1 a3 z9")), "M . # ./M . # ./M . # .");
    assert_eq!(after(stroke(moss, Tool::Rectangle, "c3 a1 b2")), ". . # ./. M M ./. M M .");
    assert_eq!(after(stroke(moss, Tool::Fill, "b2")), "M M # ./M M # ./M M # .");
    assert_eq!(after(stroke(Ink::Clear, Tool::Fill, "c1")), ". . . ./. . . ./. . . .");
    let mirrors = vec![Axis::LeftRight, Axis::TopBottom];
    let corners = Stroke { mirrors, ..stroke(moss, Tool::Pencil, "a1") };
    assert_eq!(after(corners), "M . # M/. . # ./M . # M");
}

#[test]
fn a_conveyor_follows_the_pointer() {
    for (tool, cells, belt) in [
        (Tool::Pencil, "a1 d1 c1 c3", "a1-c1-c3"),
        (Tool::Pencil, "a1 b1 b2 a2 a1 a3", "a1-b1-b2-a2-a1"),
        (Tool::Rectangle, "a1 c3", "a1-c1-c3-a3-a1"),
        (Tool::Rectangle, "d2 a2", "d2-a2"),
    ] {
        let strokes = [stroke(Ink::Paint(Brush::Conveyor), tool, cells)];
        let text = painted(&open_board(4, 3), "moves = 5\nconveyors = 'a1-a2'", &strokes);
        assert!(text.contains(&format!("conveyors = [\"{belt}\"]")), "{text}");
        assert!(Level::parse(&text).is_ok(), "{text}");
    }
}

#[test]
fn erasing_takes_one_kind_and_a_hole_takes_all() {
    let keys = "countdowns = { a1 = 5 }\nportals = 'b3-a1'";
    let (rows, ice) = ("R . ./. . ./. . .", pencil(laid("ice", 1), "a1"));
    let erased = stroke(Ink::Erase(laid("ice", 3)), Tool::Pencil, "a1");
    assert_eq!(painted(rows, keys, &[ice.clone(), erased]), level_text(rows, keys));
    let hole = pencil(Brush::Token(Token::Hole), "a1");
    let text = painted(rows, keys, &[ice.clone(), hole, ice]);
    assert_eq!(text, BOARD.replacen('.', "#", 1));
}

#[test]
fn erasing_a_default_exit_lists_the_others() {
    let erased = stroke(Ink::Erase(Brush::Exit), Tool::Pencil, "b3");
    assert!(painted("A . ./. . ./. . .", "", &[erased]).contains("exits = [\"a3\", \"c3\"]"));
}

#[test]
fn reshaping_takes_every_element_along() {
    let text = manual_example().text().to_owned();
    let flipped = edited(&text, |design| design.flip(Axis::LeftRight));
    for part in ["{ a1 = 12 }", "\"c5-f5\"", "\"f3-a3\"", "b5 = { red", "M  M  .  C3", "3 3 2 2"] {
        assert!(flipped.contains(part), "{part} in {flipped}");
    }
    let cut = edited(&text, |design| design.resize(4, 4));
    assert!(cut.contains("\"a3-d3\"") && !cut.contains("portals") && !cut.contains("spawners"));
    let mirrored = edited(&text, |design| design.mirror(Axis::LeftRight));
    for part in ["C1 C2 C3 C3 C2 C1", "x x . . x x", "[\"b5\", \"c5\", \"d5\", \"e5\"]", "a3-f3"] {
        assert!(mirrored.contains(part), "{part} in {mirrored}");
    }
}

#[test]
fn a_grid_with_nothing_in_it_does_not_hinder_a_resize() {
    let text = format!("{BOARD}{}", BOARD.replace("pieces", "vines"));
    assert_eq!(edited(&text, |design| design.resize(4, 3)), BOARD.replace(".\n", ". .\n"));
}

#[test]
fn levels_are_told_from_other_files() {
    let replay = include_str!("../data/swap_replay_1.toml");
    for other in [replay, include_str!("../../Cargo.toml"), "first_pieces = 'OI'", ""] {
        assert!(!Design::is_meant_as_level(other.as_bytes()), "{other}");
    }
    for level in [Design::STARTER, "PIECES = 3\nmoves = = ", "pieces = '''\n. . ."] {
        assert!(Design::is_meant_as_level(level.as_bytes()), "{level}");
    }
    assert_eq!(Level::parse(Design::STARTER).unwrap().why_unwinnable(), None);
}

#[test]
fn reordering_keeps_the_lines_that_are_not_levels() {
    let list = "# One\n1 # easy\n002\n\n# Two\n9\n3";
    let moved = Campaign::reorder(list, &[1, 2, 3, 4], 1, 2);
    assert_eq!(moved, "# One\n002\n3\n\n# Two\n9\n1 # easy\n4\n");
    assert_eq!(Campaign::reorder(&moved, &[1, 2, 3, 4], 1, 0), format!("{list}\n4\n"));
    assert_eq!(Campaign::reorder("", &[1, 2], 1, 99), "2\n1\n");
    assert_eq!(Campaign::reorder(list, &[1], 7, 0), list);
}

#[test]
fn the_order_keeps_its_encoding_and_line_ends() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let file = utf16("\u{feff}1 # 果园\r\n2");
    let edited = Campaign::edit(&file, |list| Campaign::reorder(list, &[1, 2, 3], 1, 1));
    assert_eq!(edited, Ok(utf16("\u{feff}2\r\n1 # 果园\r\n3\r\n")));
}

#[test]
fn a_deleted_level_leaves_the_order_and_keeps_its_number() {
    let list = Campaign::delete("# 2026\n1\n003 # hard\n2", 3);
    assert_eq!(list, "# 2026\n1\n# deleted: 3\n2\n");
    assert_eq!(Campaign::new(&list, &[1, 2]), Campaign::new("", &[1, 2]));
    assert_eq!(Campaign::delete(&list, 3), list);
    assert_eq!(Campaign::next_number(&Campaign::reorder(&list, &[1, 2], 2, 0), &[1, 2]), 4);
    assert_eq!(Campaign::next_number(&Campaign::delete("", 9), &[1]), 10);
}

fn pick<T: Copy>(chance: &mut Chance, choices: &[T]) -> T {
    choices[chance.below(choices.len() as u32) as usize]
}

fn random_change(design: &mut Design, chance: &mut Chance) {
    let piece = Piece::new(pick(chance, &Color::ALL), pick(chance, &Kind::ALL));
    let axis = pick(chance, &[Axis::LeftRight, Axis::TopBottom]);
    let brush = match chance.below(6) {
        0 => token(pick(chance, &["#", "_", "C2", "M", ".*", &piece.to_string()])),
        2 => token(pick(chance, &["ZK1", "ZK2", "ZK", "ZS"])),
        3 => pick(chance, &[laid("zsand", 1), laid("zcage", 2), laid("zkey", 12), laid("zjam", 1)]),
        4 => buried(pick(chance, &["zshell", "zbone"])),
        1 => pick(chance, &[laid("ice", 2), laid("vine", 1), laid("countdown", 7), Brush::Exit]),
        _ => pick(chance, &[Brush::Spawner([1; 8]), Brush::Entry, Brush::Portal, Brush::Conveyor]),
    };
    let number = 1 + chance.below(40);
    let mut cell = || Cell::new(chance.below(8) as u8, chance.below(8) as u8);
    let (corners, by) = ((cell(), cell()), (number as i32 % 5 - 2, number as i32 / 10 - 2));
    let size = design.squares.columns().min(design.squares.rows())
        ..design.squares.columns().max(design.squares.rows());
    match chance.below(20) {
        16 => design.move_region(corners, by),
        17 => design.paste(&design.clone(), corners, by).unwrap(),
        18 if size.end < Design::SIDES.1 => design.insert_line(axis, corners.0.row),
        19 if size.start > Design::SIDES.0 => design.remove_line(axis, corners.0.row),
        0 => design.resize(3 + chance.below(9) as u8, 3 + chance.below(9) as u8),
        1 => design.flip(axis),
        2 => design.mirror(axis),
        3 => design.set_limit(pick(chance, &[Limit::Moves(number), Limit::Seconds(number)])),
        4 => design.name = pick(chance, &["", "# ''' \" \\", "“果”＃"]).into(),
        5 => design.stars = (number > 9).then(|| vec![1, number.into(), 30]),
        6 => design.refill = !design.refill,
        7..10 => {
            let (target, _) = pick(chance, &design.goals);
            design.set_goal(&target, (number > 20).then_some(Amount::Count(number.into())));
        }
        _ => {
            let inks = [Ink::Paint(brush), Ink::Paint(brush), Ink::Erase(brush), Ink::Clear];
            let ink = pick(chance, &inks);
            let tool = pick(chance, &[Tool::Pencil, Tool::Rectangle, Tool::Fill]);
            let cells = [(); 3].map(|()| Cell::new(chance.below(8) as u8, chance.below(8) as u8));
            let mirrors = (number > 30).then_some(axis).into_iter().collect();
            design.paint(&Stroke { ink, tool, cells: cells.into(), mirrors });
        }
    }
}

/// With a numbered comment above and beside each key that leaves room for one.
fn with_comments(text: &str) -> String {
    let line = |(index, line): (usize, &str)| match line.contains('=') || line.starts_with('[') {
        true if line.ends_with("'''") || line.ends_with("\"\"\"") => {
            format!("# above {index};\n{line}\n")
        }
        true => format!("# above {index};\n{line} # beside {index};\n"),
        false => format!("{line}\n"),
    };
    text.lines().enumerate().map(line).collect()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_edits_are_read_back_and_keep_what_was_typed(
        level in any_levels(3..=8),
        seed in any::<u64>(),
        is_utf16 in any::<bool>(),
        end in proptest::sample::select(&["\n", "\r\n", "\r"][..]),
    ) {
        let library = level.0.library().with(DEFINITIONS).unwrap();
        let custom = "[custom]\nz ＝ “mine”   # kept\na = { b = 1 }\n";
        let text = with_comments(level.0.text()) + custom;
        let encode = |text: &str| match is_utf16 {
            true => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.as_bytes().to_vec(),
        };
        let as_file = |text: &str| encode(&format!("\u{FEFF}{}", text.replace('\n', end)));
        let (mut file, mut chance) = (as_file(&text), Chance::new(seed));
        for _ in 0..8 {
            let mut wanted = Design::read(&file, &library).unwrap();
            random_change(&mut wanted, &mut chance);
            file = Design::edit(&file, &library, |design| design.clone_from(&wanted)).unwrap();
            let now = Design::text_of(&file).unwrap();
            prop_assert_eq!(Design::read(&file, &library).unwrap(), wanted, "{}", now);
            prop_assert_eq!(&file, &as_file(&now));
            // Portals may clash, but no edit tears a large block or buries two things in a cell.
            let problems = Level::parse_with(&now, &library).err();
            for problem in problems.iter().flatten().filter(|it| !it.message.contains("portal")) {
                let faults = ["does not fit", "given twice", "shares its cell"];
                prop_assert!(!faults.iter().any(|it| problem.message.contains(it)), "{} in {}", problem, now);
            }
            prop_assert!(now.contains(custom), "{}", now);
            for word in ["# above", "# beside"] {
                prop_assert_eq!(now.matches(word).count(), text.matches(word).count(), "{}", now);
            }
            prop_assert_eq!(Design::with_text(&file, &text).unwrap(), as_file(&text));
        }
    }
}
