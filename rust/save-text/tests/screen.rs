//! The screen that a save passes before Godot parses it.

use matchthree_save_text::{MAX_BYTES, screen};

const PLAIN: &str = include_str!("../../../godot-project/tests/kit/saves/unversioned.cfg");
const TYPED: &str = include_str!("../../../godot-project/tests/kit/saves/unversioned_typed.cfg");

fn refusal(text: &str) -> String {
    screen(text.as_bytes()).expect_err(text).to_string()
}

#[test]
fn saves_pass_however_notepad_saved_them() {
    for save in [PLAIN, TYPED] {
        let save = save.replace("\r\n", "\n");
        let windows = format!("\u{FEFF}{}", save.replace('\n', "\r\n"));
        let wide =
            |bytes_of: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes_of).collect();
        for bytes in [
            save.clone().into(),
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
            Vec::from(&*windows),
        ] {
            assert_eq!(screen(&bytes), Ok(save.clone()));
        }
    }
}

#[test]
fn plain_values_pass() {
    for line in [
        "a = [null, true, -inf, nan, -1, 2.5e-07, 1e+20, &\"name\", ]",
        "a={Vector2i(1, 2): Color(1, 0.5, 0, 1), \"b\": PackedStringArray(\"c\")}",
        "a=Array[Dictionary]([{}, Dictionary[String, Variant]({\"b\": Array[int]([])})])",
        "a=\"Object(Node) \\\" \\\\\" ; Resource(\"x\") \"",
        "a=\"two\nlines 果园 \\u00e9\"",
        "\"a \\\"quoted\\\" key=\"=1",
        "Object=1\n[Resource(\"x\")]\nb/c=[ ; ]\n]",
    ] {
        assert_eq!(screen(format!("[s]\n{line}").as_bytes()).err(), None, "{line}");
    }
}

#[test]
fn objects_and_resources_are_refused_wherever_they_hide() {
    for object in [
        "Object(Node)",
        "Object ; gap\n (Node)",
        "Resource(\"res://a.gd\")",
        "ExtResource(\"1\")",
        "SubResource(\"1\")",
        "Array[Resource(\"res://a.gd\")]([])",
        "Array[Node]([])",
        "Dictionary[int, ExtResource(\"1\")]({})",
        "Dictionary[Object, int]({})",
    ] {
        for place in [
            "a=$",
            "a=[1, {$: 2}]",
            "a=Array[int]([$])",
            "a=Vector2($)",
            "a=\"\\\\\"\nb=$",
            "; \"\na=$ ; \"",
            "; comment\ra=$",
            "[\"]\na=$\n[\"]",
            "[;]a=$",
            "[\\\\]\"]\na=$\n[\"]",
            "\"a\"=$",
        ] {
            let refusal = refusal(&place.replace('$', object));
            assert!(refusal.contains("is not a plain value"), "{place} {object}: {refusal}");
        }
    }
}

#[test]
fn what_godot_would_misread_is_refused_with_its_line() {
    for (text, expected) in [
        ("", "line 1: the file is empty"),
        ("\u{FEFF} \n", "line 2: the file is empty"),
        ("[a]\nb=1\n\0\0", "line 3: this is not a text file"),
        ("[a]\n[b\nc=1]", "line 2: the section's name has no closing `]`"),
        ("[a]\nmax_unl", "line 2: expected `=` after the key, but the file ends"),
        ("[a]\n# note\nb=1", "line 2: expected `=` after the key, but the line ends"),
        ("[a]\nb\"=\"=1", "line 2: expected `=` after the key, found `\"=\"=1`"),
        ("[a]\nb=", "line 2: expected a value, but the file ends"),
        ("[a]\nb=0,8\nc=1", "line 2: expected the end of the line, found `,8`"),
        ("[a]\nb=\"c\nd=1", "line 2: a string has no closing quote"),
        ("[a]\nb=\"\\u12\"\"", "line 2: a string has a broken \\u escape"),
        ("[a]\nb={\n1: 3", "line 3: expected `,` or `}`, but the file ends"),
        ("[a]\nb=[1}\u{9B}", "line 2: expected `,` or `]`, found `}\u{FFFD}`"),
    ] {
        assert!(refusal(text).starts_with(expected), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn a_save_cut_inside_a_value_is_refused() {
    for save in [PLAIN, TYPED] {
        for end in save.find('{').unwrap()..=save.find('}').unwrap() {
            assert!(screen(&save.as_bytes()[..end]).is_err(), "{}", &save[..end]);
        }
    }
}

#[test]
fn size_and_nesting_are_limited() {
    let padded = |size: usize| format!("a=1{}", " ".repeat(size - 3));
    assert!(screen(padded(MAX_BYTES).as_bytes()).is_ok());
    assert_eq!(refusal(&padded(MAX_BYTES + 1)), "line 1: the file is larger than 1 MiB");
    for (open, close) in [("[", "]"), ("{1:", "}"), ("Array[Array]([", "])")] {
        let nested = |depth| format!("a={}1{}", open.repeat(depth), close.repeat(depth));
        assert!(screen(nested(32).as_bytes()).is_ok());
        for depth in [33, 50_000] {
            assert_eq!(refusal(&nested(depth)), "line 1: values nest more than 32 deep");
        }
    }
}

#[test]
fn what_godot_would_refuse_or_misread_is_respelled_and_nothing_else() {
    let typed = r#"[False\a]
True={False: [TRUE, Null, "False"], &"果\a\\a\v": Vector2(INF, 1)} ; False \a"#;
    let meant = "[False\\a]
True={false: [true, null, \"False\"], &\"果\x07\\\\a\x0B\": Vector2(inf, 1)} ; False \\a";
    assert_eq!(screen(typed.as_bytes()).unwrap(), meant);
}
