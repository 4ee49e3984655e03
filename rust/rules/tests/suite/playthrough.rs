//! Boosters, undo, snapshots and replays.

use matchthree_rules::Chance;
use matchthree_rules::replay::Replay;
use matchthree_rules::swap::{
    Area, Booster, Input, Level, Loss, Playthrough, Refusal, Status, Token,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::random_levels::any_levels;
use crate::support::{level, manual_example, open_board, random_input, seeded};

/// Plays up to `count` random inputs.
fn play_on(playthrough: &mut Playthrough, count: u32, chance: &mut Chance) {
    for _ in 0..count {
        let Some(input) = random_input(playthrough.game(), chance) else { return };
        // A refusal is as good as a move here.
        let _ = playthrough.apply(input, &mut ());
    }
}

/// All that can be seen of it.
fn looks(playthrough: &Playthrough) -> String {
    let game = playthrough.game();
    let board = (game.position(), Vec::from_iter(game.legal_swaps()));
    let counts = (game.tally(), game.totals(), game.bonus(), game.moves_left());
    format!("{board:?} {counts:?} {:?} {:?}", game.status(), game.milliseconds_left())
}

fn after(level: &Level, inputs: &str) -> Result<Playthrough, Refusal> {
    let mut playthrough = Playthrough::new(level, 0, true);
    for input in inputs.split_whitespace() {
        playthrough.apply(input.parse().unwrap(), &mut ())?;
    }
    Ok(playthrough)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn resuming_and_replaying_equal_playing_on(
        sample in any_levels(3..=11), seed: u64, is_real_time: bool,
    ) {
        let mut played = Playthrough::new(&sample.0, seed, is_real_time);
        let (mut resumed, mut chance) = (played.clone(), Chance::new(!seed));
        loop {
            resumed = Playthrough::resume(&resumed.snapshot().unwrap()).unwrap();
            assert_eq!(looks(&resumed), looks(&played));
            for booster in Booster::ALL {
                assert_eq!(resumed.allows(booster), played.allows(booster), "{booster:?}");
            }
            let Some(input) = random_input(played.game(), &mut chance) else { break };
            let (mut told, mut retold) = (Vec::new(), Vec::new());
            assert_eq!(played.apply(input, &mut told), resumed.apply(input, &mut retold));
            assert_eq!(told, retold, "{input}");
        }
        let mut replayed = Playthrough::new(&sample.0, resumed.seed(), resumed.is_real_time());
        for input in resumed.inputs_text().split_whitespace() {
            replayed.apply(input.parse().unwrap(), &mut ()).unwrap();
        }
        assert_eq!(looks(&replayed), looks(&played));
        assert_eq!(replayed.snapshot(), played.snapshot());
        let replay = Replay::Swap(played.replay().into());
        assert_eq!(Replay::from_bytes(replay.to_string().as_bytes()), Ok(replay));
    }

    #[test]
    fn holes_can_be_dug_anywhere_and_are_kept(sample in any_levels(3..=11), seed: u64) {
        let (mut played, mut chance) = (Playthrough::new(&sample.0, seed, true), Chance::new(seed));
        let cells = Vec::from_iter(sample.0.pieces().cells());
        for _ in 0..12 {
            let cell = cells[chance.below(cells.len() as u32) as usize];
            let before = played.game().board();
            if played.apply(Input::Set(Area::at(cell), Token::Hole), &mut ()).is_ok() {
                assert_eq!(played.game().board()[cell], Token::Hole);
                let mut undone = Playthrough::resume(&played.snapshot().unwrap()).unwrap();
                assert_eq!(looks(&undone), looks(&played));
                if undone.apply(Input::Undo, &mut ()).is_ok() {
                    assert_eq!(undone.game().board(), before);
                }
            }
            play_on(&mut played, 1, &mut chance);
        }
        assert_eq!(looks(&played.replay().play()), looks(&played));
    }

    #[test]
    fn undo_takes_back_one_input_and_a_refusal_changes_nothing(
        sample in any_levels(3..=9), seed: u64,
    ) {
        let (mut played, mut chance) = (Playthrough::new(&sample.0, seed, false), Chance::new(1));
        while let Some(input) = random_input(played.game(), &mut chance) {
            let (before, mut told) = (played.clone(), Vec::new());
            if played.apply(input, &mut told).is_err() {
                assert_eq!((played.snapshot(), told), (before.snapshot(), Vec::new()));
            } else if !matches!(input, Input::Undo | Input::MoreMoves | Input::Wait(_))
                && played.game().status() != Status::Won
            {
                let mut undone = played.clone();
                undone.apply(Input::Undo, &mut ()).unwrap();
                assert_eq!(looks(&undone), looks(&before));
                assert_eq!(undone.apply(Input::Undo, &mut ()), Err(Refusal::NothingToUndo));
                undone.apply(input, &mut ()).unwrap();
                assert_eq!(looks(&undone), looks(&played), "undo gives no second roll");
            }
        }
    }
}

const ROWS: &str = "R R G R/O C2 Y A/B Y O P/G G P G";

#[test]
fn boosters_cost_no_move_and_nothing_follows_them() {
    let keys = "moves = 3\ncountdowns.a3 = 1\nconveyors = 'a4-b4-b3'\nrules.refill = false";
    let level = level(ROWS, keys);
    for (inputs, board, score) in [
        ("hammer:b2", "R R G R/O C1 Y A/B Y O P/G G P G", 20),
        ("hammer:c2", "R R _ R/O C2 G A/B Y O P/G G P G", 20),
        ("hit:b2+c2+d2", "R R _ R/O C1 G A/B Y O P/G G P G", 40),
        ("set:a2+b2+d2=p*", "R R G R/P* C2 Y A/B Y O P/G G P G", 0),
        ("set:c1=R", "_ _ R| _/O C1 Y A/B Y O P/G G P G", 170),
        ("free:c2-c3", "R R G R/O C2 O A/B Y Y P/G G P G", 0),
        ("free:d1-c1", "_ _ _ G/O C1 Y A/B Y O P/G G P G", 70),
    ] {
        let played = after(&level, inputs).unwrap();
        let game = played.game();
        assert_eq!((game.board().to_string(), game.score()), (board.replace('/', "\n"), score));
        assert_eq!((game.status(), game.moves_left()), (Status::Playing, Some(3)), "{inputs}");
    }
    let shuffled = after(&level, "shuffle").unwrap();
    assert_ne!(&shuffled.game().board(), level.pieces());
    assert_eq!((shuffled.game().score(), shuffled.game().moves_left()), (0, Some(3)));

    let cell = |name: &str| name.parse().unwrap();
    for (inputs, cause) in [
        ("hammer:d2", Refusal::NothingToHit(cell("d2"))),
        ("hammer:z99", Refusal::OffBoard(cell("z99"))),
        ("hit:d2", Refusal::NoEffect),
        ("hit:a1+k1", Refusal::OffBoard(cell("k1"))),
        ("set:b2+d2=R", Refusal::NoEffect),
        ("set:a1=Q", Refusal::UnknownToken(Token::parse("Q").unwrap())),
        ("free:a2-b2", Refusal::NoPiece(cell("b2"))),
        ("free:a1-c1", Refusal::NotNeighbors(cell("a1"), cell("c1"))),
        ("undo", Refusal::NothingToUndo),
        ("d1-c1 more", Refusal::GameOver),
        ("d1-c1 hammer:a2", Refusal::GameOver),
    ] {
        assert_eq!(after(&level, inputs).err(), Some(cause), "{inputs}");
    }
}

#[test]
fn a_replay_file_holds_a_hit_on_the_whole_board() {
    let level = level(&open_board(11, 11), "moves = 3");
    let mut played = Playthrough::new(&level, 0, false);
    played.apply(Input::Hit(Area::ALL), &mut ()).unwrap();
    played.apply("set:a1+k11=@".parse().unwrap(), &mut ()).unwrap();
    let file = played.replay().to_string();
    let Ok(Replay::Swap(replay)) = Replay::from_bytes(file.as_bytes()) else { panic!("{file}") };
    assert_eq!(looks(&replay.play()), looks(&played));

    for (text, cause) in [("hit:", "not a cell"), ("hit:l1", "no board"), ("set:a1=R@", "a piece")]
    {
        let error = text.parse::<Input>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn more_moves_revive_a_game_and_undo_gives_back_no_time() {
    let keys = |limit| format!("{limit}\ngoal.score = 9999\nrules.refill = false");
    let (counted, timed) = (level(ROWS, &keys("moves = 1")), level(ROWS, &keys("seconds = 9")));
    for (level, inputs, status, left) in [
        (&counted, "d1-c1", Status::Lost(Loss::OutOfMoves), 0),
        (&counted, "d1-c1 more", Status::Playing, 5),
        (&counted, "d1-c1 undo", Status::Playing, 1),
        (&counted, "wait:5000", Status::Playing, 1),
        (&timed, "wait:1000 d1-c1 wait:500 undo", Status::Playing, 7500),
        (&timed, "wait:4294967295 wait:1", Status::Lost(Loss::OutOfTime), 0),
        (&timed, "wait:9000 more", Status::Playing, 10_000),
    ] {
        let played = after(level, inputs).unwrap();
        let game = played.game();
        let found = (game.status(), game.moves_left().or(game.milliseconds_left()));
        assert_eq!(found, (status, Some(left)), "{inputs}");
    }
}

/// `text` with some of its words and numbers replaced.
fn damaged(text: String) -> impl Strategy<Value = String> {
    let scraps = "|0|1|3|4|99|255|-1|4294967295|9223372036854775807|a1|k11|z99|A|M|C3|R|R+|@|_|#|\
        won|playing|undo|wait|true|\"|[|\n|\x1b|果";
    let edit = (any::<Index>(), select(scraps.split('|').collect::<Vec<_>>()));
    let is_word = |c: char| c.is_alphanumeric();
    let characters: Vec<char> = text.chars().collect();
    let parts = characters.chunk_by(|&a, &b| is_word(a) && is_word(b));
    let parts: Vec<String> = parts.map(String::from_iter).collect();
    let words: Vec<usize> = (0..parts.len()).filter(|&at| parts[at].starts_with(is_word)).collect();
    proptest::collection::vec(edit, 1..3).prop_map(move |edits| {
        let mut parts = parts.clone();
        edits.into_iter().for_each(|(at, scrap)| parts[*at.get(&words)] = scrap.into());
        parts.concat()
    })
}

fn snapshots() -> impl Strategy<Value = String> {
    let plain = level(&open_board(9, 4), "seconds = 60\ngoal.score = 99999");
    proptest::strategy::Union::new([manual_example(), plain].map(|level| {
        let mut played = Playthrough::new(&level, 1, false);
        play_on(&mut played, 3, &mut Chance::new(2));
        assert_eq!(played.game().status(), Status::Playing);
        damaged(played.snapshot().unwrap())
    }))
}

const INPUTS: &str = "c2-c3 hammer:b4 free:c1-d1 shuffle undo wait:1500 more hammer:a2 e1-e2 \
    hit:a1+b2+c3 set:b3+c3=R";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_snapshot_plays_on_or_is_refused_in_printable_words(text in snapshots()) {
        match Playthrough::resume(&text) {
            Ok(mut resumed) => {
                let mut undone = resumed.clone();
                let _ = undone.apply(Input::Undo, &mut Vec::new());
                for playthrough in [&mut resumed, &mut undone] {
                    play_on(playthrough, 10, &mut Chance::new(3));
                    assert!(playthrough.game().stars() <= 3);
                }
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_replay_leaves_a_game_that_can_be_saved(inputs in damaged(INPUTS.into())) {
        let mut played = Playthrough::new(&manual_example(), 1, true);
        for input in inputs.split_whitespace().filter_map(|input| input.parse().ok()) {
            let _ = played.apply(input, &mut Vec::new());
        }
        let resumed = Playthrough::resume(&played.snapshot().unwrap()).unwrap();
        assert_eq!(looks(&resumed), looks(&played));
    }
}

#[test]
fn a_score_at_the_largest_that_a_file_can_hold_does_not_wrap() {
    let level = level(&open_board(8, 8), "moves = 9\ngoal.collect.red = 3");
    let snapshot = Playthrough::new(&level, 1, false).snapshot().unwrap();
    let nearly =
        snapshot.replace("[state.counts]", &format!("[state.counts]\nscore = {}", i64::MAX - 1));
    let mut game = Playthrough::resume(&nearly).unwrap();
    while let Some(swap) = game.game().legal_swap(0) {
        game.apply(Input::Swap(swap), &mut ()).unwrap();
    }
    let game = Playthrough::resume(&game.snapshot().unwrap()).unwrap();
    assert_eq!(game.game().status(), Status::Won);
    assert!(game.game().final_score() >= i64::MAX as u64);
}

#[test]
fn a_flood_of_syntax_is_refused_before_it_is_parsed() {
    let escapes = format!("a = \"{}\"", "\\q".repeat(150_000));
    for flood in ["=\n".repeat(80_000), "a.a.a.a=1\n".repeat(20_000), escapes] {
        let as_replay = Replay::from_bytes(flood.as_bytes()).unwrap_err().to_string();
        let as_snapshot = Playthrough::resume(&flood).unwrap_err().to_string();
        for refusal in [as_replay, as_snapshot] {
            assert!(refusal.ends_with("more than 140000 characters of TOML syntax"), "{refusal}");
        }
    }
}

#[test]
fn a_hole_takes_what_its_cell_held_out_of_the_goals() {
    let text = "moves = 9\npieces = '''\nC2 . . . .\n. . . . .\n. . . . .\n. . . . .\n'''\n\
                portals = 'e4-d1'\n[elements.jam]\nkind = 'carpet'\n\
                [layout]\njam = ['b1:e4', 'a2:a3']\n[goal]\ncrates = 'all'\njam = 'all'";
    let level = Level::parse(text).unwrap();
    let status = |inputs| after(&level, inputs).map(|it| it.game().status());
    assert_eq!(status("set:e4=#"), Err(Refusal::NoEffect));
    assert_eq!(status("set:a1+b1=#"), Ok(Status::Playing));
    assert_eq!(status("set:a1+b1+a4=#"), Ok(Status::Won));
}
