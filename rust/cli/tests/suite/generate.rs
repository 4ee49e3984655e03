use crate::support::{Folder, OPEN};

#[test]
fn drafts_get_free_numbers_and_the_folders_elements_and_pass_the_check() {
    let folder = Folder::with(&[
        ("l/002.toml", OPEN),
        ("l/order.txt", "2\n# deleted: 4\n"),
        ("l/elements.toml", "[elements.sand]\nkind = 'floor'"),
    ]);
    let flags =
        ["generate", "l", "--count=2", "--size=7x8", "--elements=Sand,crates", "--win-rate=70%"];
    assert_eq!(folder.run(&flags).code, 0);
    assert_eq!(folder.read("l/002.toml"), OPEN);
    for text in ["l/005.toml", "l/006.toml"].map(|name| folder.read(name)) {
        for part in ["status = \"draft\"", "target = 70", "sand = \"all\"", "crates = \"all\""] {
            assert!(text.contains(part), "{part} in {text}");
        }
    }
    let check = folder.run(&["check", "l"]);
    assert!(check.code == 0 && check.stderr.is_empty() && check.stdout.contains("(7x8, "));
    assert_eq!(folder.run(&[&flags[..], &["--json"]].concat()).json_lines().len(), 2);
    assert_eq!(folder.read("l/007.toml"), folder.read("l/005.toml"));
    assert_ne!(folder.read("l/006.toml"), folder.read("l/005.toml"));
}

#[test]
fn the_rate_that_is_told_is_that_of_playtest() {
    let folder = Folder::with(&[]);
    let made = folder.run(&["generate", "a", "--size=6x6", "--json"]).json();
    let wins = folder.run(&["playtest", "a", "--json"]).json()["wins"].as_f64().unwrap();
    assert_eq!((made["games"].as_u64(), made["wins"].as_f64()), (Some(1000), Some(wins)));
    let told = folder.run(&["generate", "b", "--size=6x6"]).stdout;
    assert!(told.contains(&format!("greedy wins {:.1}%", wins / 10.0)), "{told}");
}

#[test]
fn a_bad_wish_is_named() {
    let folder = Folder::with(&[("file", "")]);
    folder.run(&["generate", "new", "--elements=lava"]).assert_fails_with("no element `lava`");
    folder.run(&["generate", "file"]).assert_fails_with("file: cannot be read");
    for flag in ["--size=9", "--size=2x9", "--count=0", "--win-rate=60"] {
        assert_eq!(folder.run(&["generate", "new", flag]).code, 2, "{flag}");
    }
}
