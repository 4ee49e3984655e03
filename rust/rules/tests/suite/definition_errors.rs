//! A bad definition, layout or drop is refused once, with its line, the cause and a fix.

use matchthree_rules::Problems;
use matchthree_rules::swap::{Level, Library};

use crate::support::level_text;

const OPEN: &str = ". . . ./. . . ./. . . .";
/// It takes three lines.
const STONE: &str = "[elements.stone]/kind = 'block'/token = 'S'";

fn assert_refusal(text: &str, found: Option<Problems>, line: usize, cause: &str, fix: &str) {
    let problems = found.unwrap_or_else(|| panic!("this was taken:\n{text}"));
    let [only] = problems.iter().as_slice() else { panic!("{text}\n{problems}") };
    let has_fix = only.help.as_ref().is_some_and(|help| help.contains(fix));
    assert!(only.line == line && only.message.contains(cause) && has_fix, "{text}\n{problems}");
}

/// The three `rows` are lines 2 to 4 and `keys` begin on line 7. A `/` ends a line.
fn assert_level_refused(rows: &str, keys: &str, line: usize, cause: &str, fix: &str) {
    let text = level_text(rows, &format!("moves = 9\n{}", keys.replace('/', "\n")));
    assert_refusal(&text, Level::parse(&text).err(), line, cause, fix);
}

/// Each is refused alike in a library and in a level. Lines count from the first of `definitions`.
fn assert_refused(cases: &[(&str, usize, &str, &str)]) {
    for &(definitions, line, cause, fix) in cases {
        let text = definitions.replace("STONE", STONE).replace('/', "\n");
        assert_refusal(&text, Library::parse(&text).err(), line, cause, fix);
        assert_level_refused(OPEN, &text, 6 + line, cause, fix);
    }
}

#[test]
fn a_definition_that_would_loop() {
    let (back, endless) = ("`stone` would loop: breaking it brings it back", "`breaks = false`");
    assert_refused(&[
        ("STONE/leaves = 'S'", 4, back, endless),
        ("STONE/on_break = { spawn = 'stone' }", 4, back, endless),
        ("STONE/on_break = 'spread'", 4, back, endless),
        (
            "STONE/leaves = 'C'/[elements.crate]/on_hit = { become = 'stone' }",
            4,
            "brings it back by way of `crate`",
            endless,
        ),
        ("STONE/on_move = { become = 'stone' }", 4, "cannot become `stone`", "change nothing"),
        (
            "STONE/falls = true/hit_by = 'exit'/breaks = false",
            5,
            "an exit would hit it forever",
            "remove `breaks = false`",
        ),
    ]);
}

#[test]
fn each_link_of_a_longer_loop_is_named() {
    let text = "[elements.crate]\nleaves = 'M'\n[elements.moss]\non_break = { spawn = 'crate' }";
    let problems = Library::parse(text).unwrap_err();
    assert!(problems.iter().all(|it| it.message.contains("would loop")), "{problems}");
    assert_eq!(Vec::from_iter(problems.iter().map(|it| it.line)), [2, 4]);
}

#[test]
fn an_unknown_name() {
    assert_refused(&[
        ("STONE/on_hit = { spawn = 'icee' }", 4, "names `icee`, but there", "did you mean `ice`?"),
        ("STONE/on_hit = { open = 'portcullis' }", 4, "no such element", "[elements.portcullis]"),
        ("STONE/leaves = 'Q'", 4, "leaves \"Q\", which is unknown", "C (crate)"),
        ("STONE/leaves = 'C4'", 4, "leaves \"C4\", which is unknown", "`layers = 3`"),
        ("STONE/leaves = '#'", 4, "is not a piece or a block", "write a token as in `pieces`"),
        ("STONE/layer = 2", 4, "unknown key `layer`", "did you mean `layers`?"),
        ("STONE/hit_by = ['bomb']", 4, "`hit_by` cannot be \"bomb\"", "\"blast\""),
        ("STONE/color = 'pink'", 4, "`color` cannot be \"pink\"", "\"red\""),
        ("[elements.a]/kind = 'wall'/token = 'S'", 2, "`kind` cannot be \"wall\"", "\"block\""),
        ("[elements.a]/layers = 2", 1, "`kind` is missing", "kind = \"block\""),
        ("[elements.red]/kind = 'floor'", 1, "`red` cannot be an element's name", "red_stone"),
        ("[elements.'a b']/kind = 'floor'", 1, "cannot be an element's name", "letters, digits"),
        ("STONE/goal = 'score'", 4, "`score` cannot be", "another goal"),
        ("STONE/[elements.Stone]/kind = 'floor'", 4, "is given twice", "remove one"),
    ]);
    let (unknown, known) = ("`Q` at b2 is not a piece", "S (stone)");
    assert_level_refused(". . ./. Q ./. . .", STONE, 3, unknown, known);
    assert_level_refused(". . ./. S2 ./. . .", STONE, 3, "`S2` at b2", "`layers = 1`");
    assert_level_refused(OPEN, "goal.mosss = 1", 7, "unknown key `mosss`", "did you mean `moss`?");
}

#[test]
fn a_token_that_clashes_or_is_none() {
    let block = |token| format!("[elements.rock]/kind = 'block'/token = '{token}'");
    assert_refused(&[
        (&block("R"), 3, "\"R\" clashes with a color", "another letter, or two"),
        (&block("t"), 3, "\"T\" clashes with a color", "another letter, or two"),
        (&block("C"), 3, "of `rock` clashes with that of `crate`", "other letters"),
        (&format!("STONE/{}", block("s")), 6, "of `rock` clashes with that of `stone`", "other"),
        (&block("S2"), 3, "is not 1 to 3 letters", "S2 then has two layers"),
        (&block("ROCK"), 3, "is not 1 to 3 letters", "token = \"S\""),
        ("[elements.rock]/kind = 'block'", 1, "has no `token`", "token = \"S\""),
    ]);
}

#[test]
fn a_large_block_that_does_not_fit() {
    let large = format!("{STONE}/size = [2, 2]");
    for (rows, line, cell) in [
        (". . . ./. S S ./. S . .", 3, "b2"),
        (". . . S/. . . S/. . . .", 2, "d1"),
        ("S S S ./S S S ./. . . .", 2, "c1"),
        (". . . ./. S # ./. S S .", 3, "b2"),
    ] {
        let cause = format!("the stone at {cell} does not fit");
        assert_level_refused(rows, &large, line, &cause, "it is 2x2, so write S in each");
    }
    assert_refused(&[
        ("STONE/size = [2, 2]/falls = true", 4, "so it cannot fall", "remove `size` or `falls`"),
        ("STONE/size = [2, 2]/on_idle = 'spread'", 5, "cannot spread `stone`", "in one cell"),
        ("STONE/size = [1, 2]/[elements.crate]/leaves = 'S'", 6, "`stone` does not fit", "1x1"),
        ("STONE/size = [2]", 4, "must list 2 numbers", "size = [2, 2]"),
        ("STONE/size = [12, 1]", 4, "must be at most 11", "size = [2, 2]"),
    ]);
}

#[test]
fn a_trait_that_does_not_fit() {
    let other_kind = "remove the line, or change `kind`";
    assert_refused(&[
        ("[elements.a]/kind = 'floor'/token = 'S'", 3, "\"floor\" has no `token`", other_kind),
        ("[elements.a]/kind = 'cover'/falls = true", 3, "\"cover\" has no `falls`", other_kind),
        ("[elements.a]/kind = 'mark'/hit_by = 'blast'", 3, "has no `hit_by`", other_kind),
        ("[elements.a]/kind = 'carpet'/on_move = 'spread'", 3, "has no `on_move`", other_kind),
        ("[elements.a]/kind = 'buried'/color = 'red'", 3, "has no `color`", other_kind),
        ("STONE/on_zero = 'lose'", 4, "\"block\" has no `on_zero`", other_kind),
        ("[elements.ice]/kind = 'block'", 2, "`kind` cannot be \"block\"", "write \"floor\""),
        ("STONE/hit_by = 'exit'", 4, "never comes to an exit", "`falls = true`"),
        ("STONE/layers = '2'", 4, "must be a whole number", "remove the quotes"),
        ("STONE/picture = ['a.png', 'b.png']", 4, "has 2 pictures", "one for each layer"),
    ]);
}

#[test]
fn a_bad_action() {
    let mark = "[elements.fuse]/kind = 'mark'";
    assert_refused(&[
        ("STONE/on_hit = 'explode'", 4, "\"explode\" is not an action", "{ blast = \"row\" }"),
        ("STONE/on_hit = { melt = 'ice' }", 4, "`melt` is not an action", "one of spread, spawn"),
        ("STONE/on_hit = 3", 4, "this `on_hit` is not an action", "write \"spread\""),
        ("STONE/on_hit = { blast = 'star' }", 4, "cannot be \"star\"", "\"cross\""),
        ("STONE/on_hit = { blast = 'row', open = 'ice' }", 4, "one action, not 2", "in a list"),
        ("STONE/on_hit = { blast = 'row', amount = 2 }", 4, "takes no `amount`", "`spawn` and"),
        ("STONE/on_hit = 'grow'", 4, "cannot grow `on_hit`", "`on_idle` or `on_move`"),
        ("STONE/on_move = 'count'", 4, "cannot count `on_move`", "only a mark"),
        ("STONE/on_break = 'lose'", 4, "cannot lose `on_break`", "`on_zero`"),
        ("STONE/on_break = { become = 'crate' }", 4, "cannot become `on_break`", "`leaves`"),
        ("STONE/on_hit = { become = 'ice' }", 4, "cannot become `ice`", "the same `kind`"),
        ("STONE/on_hit = { open = 'countdown' }", 4, "cannot open `countdown`", "only a block"),
        (&format!("{mark}/on_move = 'move'"), 3, "cannot move `on_move`", "a block of one cell"),
    ]);
}

#[test]
fn a_bad_layout() {
    let sand = "[elements.sand]/kind = 'floor'/layers = 2/[layout]";
    let shell = "[elements.shell]/kind = 'buried'/[layout]";
    for (keys, line, cause, fix) in [
        (format!("{sand}/snad = ['a1']"), 11, "unknown key `snad`", "did you mean `sand`?"),
        (format!("{sand}/sand = '''/1 . . ./. 3 . ./. . . .'''"), 13, "`3` at b2", "1 to 2"),
        (format!("{sand}/sand = '''/1 . ./. . ./. . .'''"), 11, "has 3 columns", "every cell"),
        (format!("{sand}/sand = ['a1:e1']"), 11, "at e1 is off the board", "a1 to d3"),
        (format!("{sand}/sand = ['c2:d3']"), 11, "the sand at d3 is in a hole", "move it"),
        (format!("{sand}/ice = ['a1']/sand = ['a1']"), 12, "shares its cell with the ice", "kind"),
        (format!("{sand}/crate = ['a1']"), 11, "`crate` is a block", "write C in `pieces`"),
        (format!("{shell}/shell = {{ a1 = 1 }}"), 10, "lies in rectangles", "[\"b3:b5\"]"),
        (format!("{shell}/shell = ['a1:b1', 'b1:b2']"), 10, "at b1 is given twice", "only one"),
        (format!("{shell}/shell = ['a1:bb']"), 10, "`bb` is not a cell", "such as c2"),
        ("layout.vine = ['b2']".into(), 7, "the vine at b2 is on the acorn", "holds a piece"),
    ] {
        assert_level_refused(". . . ./. A . ./. . . #", &keys, line, cause, fix);
    }
}

#[test]
fn a_bad_drop() {
    for (keys, line, cause, fix) in [
        ("at = ['a1']", 7, "`tokens` is missing", "tokens = [\".-\"]"),
        ("tokens = []", 8, "`tokens` is empty", "list what is to enter"),
        ("tokens = ['C']", 8, "the crate does not fall", "`falls = true`"),
        ("tokens = ['Q']", 8, "\"Q\" in `tokens` is unknown", "A (acorn)"),
        ("tokens = ['_']", 8, "is not a piece or a block", "write a token"),
        ("tokens = '@'/at = ['a2']", 9, "no drop can enter at a2", "at the top of a column"),
        ("tokens = '@'/at = ['e1']", 9, "off the board", "a1 to d3"),
        ("tokens = '@'/every = 2/after_moves = 1", 9, "both `every` and", "keep one"),
        ("tokens = '@'/[rules]/refill = false", 8, "no drop can enter, as no piece", "spawners"),
    ] {
        assert_level_refused(OPEN, &format!("[[drops]]/{keys}"), line, cause, fix);
    }
}

#[test]
fn a_mix_that_cannot_work() {
    let keys = format!("goal.stone = 'all'/{STONE}/breaks = false");
    assert_level_refused("S . ./. . ./. . .", &keys, 7, "never breaks", "a number of hits");
    let keys = format!("conveyors = 'a1-c1'/{STONE}/falls = true/leaves = 'C'");
    assert_level_refused(OPEN, &keys, 7, "`crate` cannot stand there", "remove the conveyors");
}

#[test]
fn too_many_elements() {
    let floors =
        |count| (0..count).map(|n| format!("elements.f{n}.kind = 'floor'\n")).collect::<String>();
    assert!(Level::parse(&level_text(OPEN, &format!("moves = 9\n{}", floors(26)))).is_ok());
    assert_level_refused(OPEN, &floors(27), 1, "uses 27 elements", "it can use 26");
    assert!(Library::parse(&floors(500)).is_ok());
    let refusal = Library::parse(&floors(501)).unwrap_err().to_string();
    assert!(refusal.ends_with("`elements` has more than 500 entries"), "{refusal}");
}
