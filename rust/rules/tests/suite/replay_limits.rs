//! A swap replay is played only once all else about it is right, and only while there is time.

use matchthree_rules::replay::Replay;
use matchthree_rules::swap::Playthrough;

use crate::support::{level, level_text, open_board};

const RESULT: &str = "[result]\nstatus = 'playing'\nscore = 0\nbonus = 0\n";

fn file(inputs: &str, rest: &str) -> String {
    let level = level_text(&open_board(5, 5), "moves = 9");
    let keys = "replay = 1\nmode = 'swap'\nrules = 1\nseed = 1";
    format!("{keys}\nlevel = {level:?}\ninputs = '{inputs}'\n{rest}")
}

/// The refusal, and how many inputs were played with time for `most`.
fn read(file: &str, most: usize) -> (Option<String>, usize) {
    let mut asked = 0;
    let has_time = || {
        asked += 1;
        asked <= most
    };
    let refusal = Replay::from_bytes_while(file.as_bytes(), has_time).err();
    (refusal.map(|problems| problems.report("f")), asked.min(most))
}

#[test]
fn no_input_is_played_for_a_file_that_is_refused_anyway() {
    let most = "more ".repeat(40_000);
    for (file, cause) in [
        (file(&format!("{most}more"), RESULT), "there are more than 40000 inputs"),
        (file(&format!("{}mor", &most[5..]), RESULT), "input 40000, `mor`"),
        (file(&most, ""), "`status` is missing"),
        (file(&most, &format!("{RESULT}stars = 3")), "unknown key `stars`"),
        (file(&most, &format!("{RESULT}= 3")), "f:11:1"),
    ] {
        let (refusal, played) = read(&file, usize::MAX);
        assert!(refusal.as_ref().is_some_and(|it| it.contains(cause)), "{cause}: {refusal:?}");
        assert_eq!(played, 0, "{cause}");
    }
    assert_eq!(read(&file(&most, RESULT), usize::MAX), (None, 40_000));
}

#[test]
fn an_illegal_input_is_refused_at_its_place_if_there_is_time_to_reach_it() {
    // A full-width sign is longer in the file than in what is parsed.
    let file = file("shuffle more a1-c3 more", RESULT).replace("seed =", "seed ＝");
    let refusal = "f:6:24: input 3, `a1-c3`: a1 and c3 are not neighbors";
    assert_eq!(read(&file, 3), (Some(refusal.into()), 3));
    assert_eq!(Replay::from_bytes(file.as_bytes()).unwrap_err().report("f"), refusal);
    assert_eq!(read(&file, 2), (None, 2));
}

#[test]
fn a_replay_or_a_snapshot_over_its_size_is_refused() {
    let padded =
        |text: String, size: usize| format!("{text}#{}", "x".repeat(size - text.len() - 1));
    let replay = |size| read(&padded(file("", RESULT), size), 0).0;
    assert_eq!(replay(1 << 20), None);
    assert!(replay((1 << 20) + 1).unwrap().contains("larger than 1024 KiB"));

    let game = Playthrough::new(&level(&open_board(5, 5), "moves = 9"), 1, false);
    let resume = |size| Playthrough::resume(&padded(game.snapshot().unwrap(), size)).err();
    assert_eq!(resume(1 << 19), None);
    assert!(resume((1 << 19) + 1).unwrap().to_string().contains("larger than 512 KiB"));
}
