//! What the level editor does with elements that designers define.

use matchthree_rules::swap::level::design::{Amount, Axis, Brush, Design, Ink, Stroke, Tool};
use matchthree_rules::swap::{Element, Game, Level, Library};

use crate::editing::{LIBRARY, buried, edited, laid, painted, pencil, stroke, token};
use crate::support::{level_text, open_board};

fn read(text: &str) -> Design {
    Design::read(text.as_bytes(), &LIBRARY).unwrap()
}

fn rows(text: &str) -> String {
    read(text).pieces().to_string().replace("ZK2", "K").replace("ZK", "K").replace('\n', "/")
}

fn board(rows: &str, keys: &str) -> String {
    level_text(&rows.replace('K', "ZK"), keys)
}

fn assert_sound(text: &str) {
    Level::parse_with(text, &LIBRARY).unwrap_or_else(|problems| panic!("{problems}\n{text}"));
}

fn element(name: &str, traits: &str) -> Element {
    let library = LIBRARY.with(&format!("[elements.{name}]\n{traits}")).unwrap();
    library.elements().named(name).unwrap().clone()
}

fn defined(text: &str, element: &Element) -> String {
    String::from_utf8(Library::define(text.as_bytes(), element).unwrap()).unwrap()
}

#[test]
fn every_kind_is_painted_and_reads_as_if_typed() {
    let text = edited(&level_text(&open_board(4, 3), "moves = 9"), |design| {
        design.set_goal("bones", Some(Amount::All));
        design.set_goal("zsand", Some(Amount::Count(2)));
        for (brush, cells) in [
            (token("ZK1"), "d3"),
            (laid("zsand", 2), "a1 b1"),
            (laid("zcage", 1), "a2"),
            (laid("zkey", 12), "b3"),
            (laid("zjam", 1), "a3"),
            (buried("zbone"), "b1 a1"),
        ] {
            design.paint(&pencil(brush, cells));
        }
    });
    let typed = r#"pieces = '''
.   .   .   .
.   .   ZK1 ZK1
.   .   ZK1 ZK1
'''
moves = 9

[layout]
zbone = ["a1:b1"]
zcage = '''
. . . .
1 . . .
. . . .
'''
zjam = '''
. . . .
. . . .
x . . .
'''
zkey = { b3 = 12 }
zsand = '''
2 2 . .
. . . .
. . . .
'''

[goal]
bones = "all"
zsand = 2
"#;
    assert_eq!(text, typed);
    assert_sound(&text);
    let (design, level) = (read(&text), Level::parse_with(&text, &LIBRARY).unwrap());
    assert_eq!(design.position().things.len(), level.start().things.len());
    let at = |cell: &str| design.brushes_at(cell.parse().unwrap());
    assert_eq!(at("a1"), [buried("zbone"), laid("zsand", 2), token(".")]);
}

#[test]
fn a_cell_keeps_one_element_of_each_kind() {
    let strokes = [pencil(laid("ice", 1), "a1 b1"), pencil(laid("zsand", 1), "b1")];
    let text = painted(&open_board(3, 3), "moves = 9", &strokes);
    assert!(text.contains("ice = '''\n1 . .") && text.contains("zsand = '''\n. 1 ."), "{text}");
    let strokes = [pencil(buried("zshell"), "a1 b2"), pencil(buried("zbone"), "b2 c3")];
    assert!(!painted(&open_board(3, 3), "", &strokes).contains("zshell"));
}

#[test]
fn a_large_block_is_painted_and_removed_whole() {
    let after = |before: &str, stroke: Stroke| {
        let text = edited(&board(before, "moves = 9"), |design| design.paint(&stroke));
        assert_sound(&text);
        rows(&text)
    };
    let (open, one) = (". . . . ./. . . . ./. . . . .", "K K . . ./K K . . ./. . . . .");
    let chest = Ink::Paint(token("ZK"));
    assert_eq!(after(one, pencil(token("ZK"), "b2")), ". . . . ./. K K . ./. K K . .");
    assert_eq!(after(one, pencil(token("R"), "b2")), ". . . . ./. R . . ./. . . . .");
    assert_eq!(after(one, stroke(Ink::Clear, Tool::Pencil, "a2")), open);
    assert_eq!(after(open, pencil(token("ZK"), "a1 e1")), "K K K K ./K K K K ./. . . . .");
    assert_eq!(after(open, stroke(chest, Tool::Rectangle, "c3 a1")), one);
    let walled = ". . # . ./. . . # ./. # . . .";
    assert_eq!(after(walled, stroke(chest, Tool::Fill, "a3")), "K K # . ./K K . # ./. # . . .");
    let mirrored = |cell| Stroke { mirrors: vec![Axis::LeftRight], ..pencil(token("ZK"), cell) };
    assert_eq!(after(open, mirrored("a1")), "K K . K K/K K . K K/. . . . .");
    assert_eq!(after(open, mirrored("b1")), ". K K . ./. K K . ./. . . . .");
}

#[test]
fn reshaping_tears_no_large_block() {
    let after = |before: &str, change: fn(&mut Design)| {
        let text = edited(&board(before, "moves = 9"), change);
        assert_sound(&text);
        rows(&text)
    };
    let two = ". . K K . ./K K K K . R/K K . . . .";
    let mirror = |design: &mut Design| design.mirror(Axis::LeftRight);
    assert_eq!(after(two, |design| design.resize(3, 3)), ". . ./K K ./K K .");
    assert_eq!(after(two, |it| it.flip(Axis::TopBottom)), "K K . . . ./K K K K . R/. . K K . .");
    assert_eq!(after(two, mirror), ". . K K . ./K K K K K K/K K . . K K");
    let across = ". . K K ./K K K K ./K K . . .";
    assert_eq!(after(across, mirror), ". . K K ./K K K K ./K K . . .");
}

#[test]
fn reshaping_takes_buried_things_and_drops_along() {
    let keys = "moves = 9\n[layout]\nzshell = ['a1:a2', 'b3:c3']\n\n# Rocks\n[[drops]]\n\
        at = ['a1']\ntokens = ['ZS'] # heavy\nevery = 3\n\n[[drops]]\nat = 'd1'\ntokens = '@'\n\
        after_moves = [2]\n\n[goal]\nzshell = 1";
    let text = level_text(&open_board(4, 3), keys);
    let after = |change: fn(&mut Design), parts: &[&str]| {
        let text = edited(&text, change);
        assert_sound(&text);
        let kept = ["# Rocks", "# heavy", "zshell = 1"];
        parts.iter().chain(&kept).for_each(|part| assert!(text.contains(part), "{part} in {text}"));
        read(&text).drops.len()
    };
    let flipped =
        [r#"["d1:d2", "b3:c3"]"#, "drops = [\n  { at = [\"d1\"], tokens = [\"ZS\"], every = 3 },"];
    assert_eq!(after(|design| design.flip(Axis::LeftRight), &flipped), 2);
    let mirrored = [r#"["a1:a2", "b3:c3", "d1:d2"]"#, r#"at = ["a1", "d1"]"#];
    assert_eq!(after(|design| design.mirror(Axis::LeftRight), &mirrored), 2);
    assert_eq!(after(|design| design.resize(3, 4), &[r#"at = ["a1"]"#]), 1);
    assert_eq!(after(|design| design.resize(5, 4), &["[[drops]]\nat = ['a1']"]), 2);
}

#[test]
fn a_layout_in_any_form_is_painted_on() {
    let grid = "'''\n2 . .\n. . .\n. . .\n'''";
    for (name, layers) in [("zsand", 2), ("zcage", 2), ("zkey", 2), ("ice", 2), ("countdown", 2)] {
        for keys in [
            format!("[layout]\n{name} = {grid}"),
            format!("[layout]\n{name} = {{ a1 = 2 }}"),
            format!("[layout]\n{name} = ['a1:b1']"),
            format!("[Layout]\n{} = 'a1'", name.to_uppercase()),
            format!("[layout.{name}]\na1 = 2"),
            format!("layout.{name}.a1 = 2"),
            format!("layout = {{ {name} = {{ a1 = 2 }} }}"),
        ] {
            let text = level_text(&open_board(3, 3), &format!("moves = 9\n{keys}"));
            let brush = laid(name, layers);
            let changes: [&dyn Fn(&mut Design); 4] = [
                &|design| design.paint(&pencil(brush, "c3")),
                &|design| design.paint(&stroke(Ink::Erase(brush), Tool::Pencil, "a1 b1")),
                &|design| design.flip(Axis::TopBottom),
                &|design| design.resize(4, 5),
            ];
            for change in changes {
                let mut wanted = read(&text);
                change(&mut wanted);
                let after = edited(&text, change);
                assert_eq!(read(&after), wanted, "{text}\n{after}");
                assert_sound(&after);
            }
            let other = edited(&text, |design| design.paint(&pencil(Brush::Exit, "c3")));
            assert!(other.contains(&keys), "{other}");
        }
    }
}

#[test]
fn a_new_definition_follows_the_others() {
    let stone = element("stone", "kind = 'block'\ntoken = 'S'\nlayers = 2\nfalls = false");
    let section = "[elements.stone]\nkind = \"block\"\ntoken = \"S\"\nlayers = 2\n";
    assert_eq!(defined("", &stone), section);
    let before = "# Ours\r\n[elements.sand] # soft\r\nkind = 'floor'";
    assert_eq!(
        defined(before, &stone),
        format!("{before}\r\n\r\n{}", section.replace('\n', "\r\n"))
    );
    let taken = Library::define(b"elements.rock = { kind = 'block', token = 'S' }", &stone);
    assert!(taken.unwrap_err().to_string().contains("clashes"));
}

#[test]
fn a_definition_is_changed_in_place() {
    let before = "[elements.Stone]\nkind = 'block' # hard\ntoken = 'S'\n# Why\nfalls = true\n\
        hit_by = ['beside', 'blast']\n\n# Next\n[elements.ice]\nlayers = 5\n";
    let stone = element("stone", "kind = 'block'\ntoken = 'S'\nlayers = 2\nfalls = true");
    assert_eq!(defined(before, &stone), before.replace("'S'\n", "'S'\nlayers = 2\n"));
    for changed in [
        element(
            "stone",
            "kind = 'floor'\non_break = [{ blast = 'row' }, { spawn = 'ice' }]\ngoal = 'x'",
        ),
        element("ice", "points = 1"),
        element("moss", "on_idle = []"),
    ] {
        let after = defined(before, &changed);
        let library = Library::parse(&after).unwrap();
        assert_eq!(library.elements().named(&changed.name), Some(&changed), "{after}");
        assert!(["# hard", "# Why", "# Next"].iter().all(|it| after.contains(it)), "{after}");
    }
    let level = level_text("S . ./. . ./. . .", &format!("moves = 9\n{before}"));
    let after = Design::define(level.as_bytes(), &LIBRARY, &stone).unwrap();
    assert_eq!(after, level.replace("'S'\n", "'S'\nlayers = 2\n").as_bytes());
}

#[test]
fn any_kind_of_element_can_be_tried() {
    for traits in [
        "kind = 'block'\ntoken = 'S'\ncolor = 'purple'\nbreaks = false",
        "kind = 'block'\ntoken = 'S'\nsize = [7, 3]",
        "kind = 'block'\ntoken = 'S'\nfalls = true\nhit_by = 'exit'",
        "kind = 'mark'\nlayers = 30\non_break = { open = 'zchest' }",
        "kind = 'floor'",
        "kind = 'cover'\nlayers = 9",
        "kind = 'carpet'",
        "kind = 'buried'",
    ] {
        let library = LIBRARY.with(&format!("[elements.mine]\n{traits}")).unwrap();
        let mine = library.elements().named("mine").unwrap();
        let level = Design::sampler(mine, &library).unwrap_or_else(|it| panic!("{traits}: {it}"));
        let has = |name| {
            let id = level.elements().find(name);
            level.start().things.iter().any(|thing| Some(thing.element) == id)
        };
        assert!(has("mine") && has("zchest") == traits.contains("open"), "{traits}");
        assert!(mine.color.is_none_or(|color| level.colors.deals(color)));
        assert!(Game::new(&level, 1).legal_swap_count() > 0, "{traits}");
    }
}
