use matchthree_rules::blocks::records::{Figure, Ranking, name};
use matchthree_rules::blocks::{Outcome, Status};

fn won(score: u64, ticks: u32) -> Outcome {
    Outcome { status: Status::Won, score, rows: 40, ticks }
}

fn lost(score: u64, rows: u32) -> Outcome {
    Outcome { status: Status::Lost, score, rows, ticks: 5 }
}

#[test]
fn each_way_ranks_by_what_it_is_played_for() {
    let tables = [
        (Ranking::Score, [lost(900, 3), won(800, 50), won(800, 60), lost(10, 9)]),
        (Ranking::Sprint, [won(1, 50), won(800, 60), lost(10, 9), lost(900, 3)]),
        (Ranking::Stage, [won(1, 50), won(800, 60), lost(900, 3), lost(10, 9)]),
    ];
    for (ranking, table) in tables {
        for place in 0..table.len() {
            let mut others = table.to_vec();
            let new = others.remove(place);
            assert_eq!(ranking.place(others, new), Some(place), "{ranking:?}");
        }
    }
}

#[test]
fn a_game_is_told_by_what_ranks_it_and_only_a_marathon_earns_a_medal_in_a_loss() {
    for (way, if_won, if_lost) in [
        ("marathon", Figure::Score, Figure::Score),
        ("sprint", Figure::Time, Figure::Rows),
        ("stage", Figure::Time, Figure::Score),
    ] {
        let (ranking, ends) = (Ranking::of(way), [Status::Won, Status::Lost]);
        assert_eq!(ends.map(|status| ranking.figure(status)), [if_won, if_lost]);
        assert_eq!(ends.map(|status| ranking.gives_medal(status)), [true, way == "marathon"]);
    }
}

#[test]
fn a_table_holds_ten_and_a_tie_goes_to_the_earlier_game() {
    let table = || (1..=10).rev().map(|tens| lost(10 * tens, 1));
    assert_eq!(Ranking::Score.place(table(), lost(100, 1)), Some(1));
    assert_eq!(Ranking::Score.place(table(), lost(11, 1)), Some(9));
    assert_eq!(Ranking::Score.place(table(), lost(10, 1)), None);
    assert_eq!(Ranking::Score.place([], lost(0, 0)), None);
    assert_eq!(Ranking::Sprint.place([], lost(240, 0)), None);
}

#[test]
fn a_name_is_one_short_line_of_whatever_was_typed() {
    assert_eq!(name(" [b]\"%s\\ "), "[b]\"%s\\");
    assert_eq!(name("果\n园\x1b"), "果 园\u{FFFD}");
    assert_eq!(name(&"果".repeat(99)), "果".repeat(12));
}
