use serde_json::Value;

use crate::support::{Folder, OPEN};

const PLAIN: &str = include_str!("../../../bench/levels/plain.toml");
const CELLAR: &str = include_str!("../../../bench/levels/blockers/cellar.toml");

/// The expected means are those of any correct engine over 10⁹ moves. Each tolerance is about
/// four standard errors of a sample of this size.
#[test]
fn the_long_run_means_come_out() {
    let folder = Folder::with(&[("a.toml", &PLAIN.replace("moves = 100", "moves = 10000"))]);
    let line = folder.run(&["playtest", "a.toml", "--bot=random", "--games=200", "--json"]).json();
    assert_eq!(line["level"], "a.toml");
    assert_eq!([&line["games"], &line["wins"], &line["moves"]], [200, 200, 2_000_000]);
    for (key, expected, tolerance) in [
        ("legal_moves", 8.820, 0.04),
        ("rounds", 1.4356, 0.003),
        ("cleared", 4.744, 0.012),
        ("shuffles", 0.00147, 0.00012),
    ] {
        let mean = line[key].as_f64().unwrap() / 2e6;
        assert!((mean - expected).abs() < tolerance, "{mean} {key} a move, not {expected}");
    }
}

#[test]
fn the_output_depends_on_the_seed_and_not_on_the_jobs() {
    let folder = Folder::with(&[("a.toml", &CELLAR.replace("moves = 30", "moves = 14"))]);
    for (bot, games) in [("random", "1001"), ("greedy", "333"), ("expert", "9")] {
        let run = |seed, jobs| {
            let flags = ["--bot", bot, "--games", games, "--seed", seed, "--jobs", jobs];
            let outcome = folder.run(&[&["playtest", ".", "--report=a.html"], &flags[..]].concat());
            assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
            (outcome.stdout, folder.read("a.html"))
        };
        let alone = run("-5", "1");
        assert!(alone == run("-5", "2") && alone == run("-5", "7"), "{bot}");
        assert_ne!(alone.0, run("6", "1").0);
    }
}

#[test]
fn people_are_told_the_rate_the_spreads_and_what_was_missing() {
    let level = "moves = 1\nrules.refill = false\ngoal.collect = { red = 3, blue = 1 }\n\
        pieces = '''\nR R G\nO P R\nY B O\n'''";
    let folder = Folder::with(&[("lost.toml", level), ("won.toml", OPEN)]);
    let text = folder.run(&["playtest", "lost.toml", "won.toml", "--games", "20"]).stdout;
    for line in [
        "Win rate      0% (95% interval 0% to 16.1%)",
        "Score         median 50, middle 80% from 50 to 50",
        "Lost          20 out of moves",
        "red 3         met in every lost game",
        "blue 1        missed in 100% of the lost games, by 1.0 on average",
        "Shuffles      none",
        "Win rate      100% (95% interval 83.9% to 100%)",
        "Moves left    median 0",
    ] {
        assert!(text.contains(line), "no {line:?} in\n{text}");
    }
}

#[test]
fn a_bad_level_fails_the_run_and_the_others_are_still_rated() {
    let folder = Folder::with(&[("l/1.toml", OPEN), ("l/2.toml", "mvoes = 1"), ("l/3.toml", OPEN)]);
    let outcome = folder.run(&["playtest", "l", "gone.toml", "--games=3", "--json"]);
    outcome.assert_fails_with("2.toml:1:1");
    outcome.assert_fails_with("gone.toml: cannot be read");
    let games: Vec<Value> = outcome.json_lines().iter().map(|line| line["games"].clone()).collect();
    assert_eq!(games, [3, 3]);
    folder
        .run(&["playtest", "l/1.toml", "--report=no/a.html"])
        .assert_fails_with("cannot be written");
}

#[test]
fn bad_usage_exits_with_2_and_harms_no_level() {
    let folder = Folder::with(&[("a.toml", OPEN)]);
    for flag in
        ["--games=0", "--games=-1", "--jobs=0", "--bot=clever", "--seed=x", "--report=a.toml"]
    {
        assert_eq!(folder.run(&["playtest", "a.toml", flag]).code, 2, "{flag}");
    }
    assert_eq!(folder.read("a.toml"), OPEN);
}

#[test]
fn the_page_stands_alone_and_names_stay_text() {
    let name = "name = '</title><script>alert(\"&\")</script>'";
    let level = CELLAR.replace("name = \"Ice, crates and vines\"", name);
    let level = level.replace("moves = 30", "moves = 3");
    let folder = Folder::with(&[("a&b.toml", &level), ("c.toml", OPEN)]);
    assert_eq!(folder.run(&["playtest", ".", "--games=50", "--report=a.html"]).code, 0);
    let page = folder.read("a.html");
    assert!(
        page.contains("&lt;/title&gt;&lt;script&gt;alert(&quot;&amp;&quot;)")
            && page.contains("a&amp;b")
    );
    for unwanted in ["<script", "src=", "url(", "<link", "http", "NaN"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
    assert_eq!(page.matches("<section id=").count(), 2);
    assert!(page.contains("% of the lost games</title>"));
}

#[test]
fn the_page_names_the_levels_that_failed() {
    let folder = Folder::with(&[("1.toml", OPEN), ("2.toml", "'<b>' = 1")]);
    for level in [".", "2.toml"] {
        let outcome = folder.run(&["playtest", level, "gone.toml", "--games=3", "--report=a.html"]);
        assert_eq!(outcome.code, 1);
        let page = folder.read("a.html");
        assert!(page.contains("2.toml:1:1: unknown key `&lt;b&gt;`"), "{page}");
        assert!(page.contains("gone.toml: cannot be read") && !page.contains("NaN"));
        assert_eq!(page.matches("<section id=").count(), usize::from(level == "."));
    }
}

#[test]
fn a_long_campaign_has_a_row_for_each_level_and_cards_for_the_hardest() {
    let names: Vec<String> = (1..=600).map(|number| format!("{number}.toml")).collect();
    let hard = CELLAR.replace("moves = 30", "moves = 1");
    let mut files: Vec<(&str, &str)> = names.iter().map(|name| (&**name, OPEN)).collect();
    files[500].1 = &hard;
    let folder = Folder::with(&files);
    let size = |levels: &[String]| {
        let levels = levels.iter().map(String::as_str);
        let flags = ["playtest", "--games=2", "--report=a.html"];
        assert_eq!(folder.run(&flags.into_iter().chain(levels).collect::<Vec<_>>()).code, 0);
        folder.read("a.html").len()
    };
    let half = size(&names[300..]);
    assert!(size(&names) - half < 300 * 600, "a further level takes under 600 bytes");
    let page = folder.read("a.html");
    assert_eq!(page.matches("<section id=").count(), 100);
    assert_eq!(page.matches(" id=\"level-").count(), 600);
    assert!(page.contains("<section id=\"level-501\""));
}

#[test]
fn a_diagnosis_has_the_curve_near_misses_players_and_games_to_look_at() {
    let level = format!("target = 50\n{}goal.collect.red = 6", crate::support::OPEN);
    let folder = Folder::with(&[("a.toml", &level)]);
    let flags = ["playtest", "a.toml", "--games=100", "--skill=50", "--players"];
    let line = folder.run(&[&flags[..], &["--json"]].concat()).json();
    assert_eq!((&line["skill"], &line["players"]["middling"]), (&50.into(), &line["wins"]));
    assert_eq!(line["curve"][4].as_f64(), line["wins"].as_f64().map(|wins| wins / 100.0));
    assert!(line["near_misses"]["1"].as_f64() < line["near_misses"]["5"].as_f64());
    let text = folder.run(&[&flags[..], &["--report=r.html"]].concat()).stdout;
    let seed = line["typical_loss"].as_str().unwrap();
    for part in
        ["skill 50", "Near misses", "with 7 moves", "not fitted to people", "is shuffled in", seed]
    {
        assert!(text.contains(part) && folder.read("r.html").contains(part), "{part} in {text}");
    }
    for bad in [&["--skill=101"][..], &["--skill=5", "--bot=expert"]] {
        assert_eq!(folder.run(&[&["playtest", "a.toml"], bad].concat()).code, 2);
    }
}
