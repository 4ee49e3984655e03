use matchthree_rules::blocks::{Block, Event, Spin, Well};

use super::Player;

const OPEN: &str = ".#########";
const BASE: &str = "#.########";
/// An upright I down the left wall.
const SLOT_I: &str = "C LLLLL D";

fn shaft(rows: usize) -> String {
    format!("{}/{BASE}", vec![OPEN; rows].join("/"))
}

#[test]
fn one_to_four_rows_score_by_the_rule_set() {
    for (rows, classic, modern) in [(1, 10, 100), (2, 30, 300), (3, 60, 500), (4, 100, 800)] {
        assert_eq!(Player::classic("I", &shaft(rows)).tap(SLOT_I).game.outcome().score, classic);
        assert_eq!(Player::with("I", &shaft(rows)).tap(SLOT_I).points(), [modern]);
    }
}

#[test]
fn rows_with_gaps_between_them_clear_together() {
    let mut player = Player::classic("I", ".#########/.JJ.JJJJJJ/.SSSS.SSSS/.#########");
    assert_eq!(player.tap(SLOT_I).well(), "IJJ.JJJJJJ/ISSSS.SSSS");
    assert_eq!(player.points(), [30]);
    let row =
        |event: &Event| if let Event::RowCleared { row, .. } = event { Some(*row) } else { None };
    assert_eq!(player.events.iter().filter_map(row).collect::<Vec<_>>(), [0, 3]);
}

#[test]
fn any_set_of_full_rows_leaves_the_others_in_order() {
    for full in 0..1_u32 << 8 {
        let is_block = |(x, y): (i8, i8)| y < 8 && (full >> y & 1 == 1 || x == y);
        let mut well = Well::from_fn(|cell| is_block(cell).then_some(Block::Crate));
        assert_eq!(well.clear_full_rows(), full);
        let marks = well.rows().iter().filter_map(|row| row.iter().position(Option::is_some));
        assert!(marks.eq((0..8).filter(|y| full >> y & 1 == 0)));
        assert_eq!(well.height() as u32, 8 - full.count_ones());
    }
}

#[test]
fn drops_score_by_the_row_in_modern_rules_only() {
    assert_eq!(Player::with("O", "").tap("SSS D").game.outcome().score, 3 + 2 * 16);
    assert_eq!(Player::classic("O", "").tap("SSS D").game.outcome().score, 0);
}

#[test]
fn back_to_back_outlasts_a_plain_piece_and_a_combo_does_not() {
    let mut player = Player::with("IIOIII", &shaft(13));
    player.tap(SLOT_I).tap(SLOT_I).tap("RRRR D").tap(SLOT_I).tap(SLOT_I);
    assert_eq!(player.points(), [800, 1200 + 50, 1200, 100 + 50]);
    let flags: Vec<_> = player.clears().iter().map(|c| (c.back_to_back, c.combo)).collect();
    assert_eq!(flags, [(false, 0), (true, 1), (true, 0), (false, 1)]);
}

#[test]
fn a_plain_clear_ends_back_to_back() {
    let well = format!("{}/{}", ["..########"; 2].join("/"), shaft(8));
    let mut player = Player::with("IOI", &well);
    player.tap(SLOT_I).tap("LLLL D").tap(SLOT_I);
    assert_eq!(player.points(), [800, 300 + 50, 800 + 100]);
    assert!(player.clears().iter().all(|clear| !clear.back_to_back));
}

#[test]
fn an_empty_well_earns_a_bonus() {
    assert_eq!(Player::with("I", &[OPEN; 4].join("/")).tap(SLOT_I).points(), [800 + 2000]);
}

#[test]
fn spins_score_by_their_corners_and_rows() {
    let cases = [
        ("####....../###...###./####.####.", "C_C", Some(Spin::Full), 0, 400),
        ("####....../###...###./####.#####", "C_C", Some(Spin::Full), 1, 800),
        ("####....../###...####/####.#####", "C_C", Some(Spin::Full), 2, 1200),
        (
            "##......../#........./#.########/#..#######/#.########",
            "_LLC",
            Some(Spin::Full),
            3,
            1600,
        ),
        (".########.", "_LLLC", Some(Spin::Mini), 0, 100),
        (".#########", "_LLLC", Some(Spin::Mini), 1, 200),
        // Dropped into the same place, it is no spin.
        (".#########", "CLLLL", None, 1, 100),
    ];
    for (well, taps, spin, rows, points) in cases {
        let clears = Player::with("T", well).tap(taps).tap("D").clears();
        let found: Vec<_> = clears.iter().map(|c| (c.spin, c.rows, c.points)).collect();
        assert_eq!(found, [(spin, rows, points)], "{well}");
    }
}

#[test]
fn only_a_t_spins_and_only_in_modern_rules() {
    let slot = "####....../###...####/####.#####";
    assert_eq!(Player::classic("T", slot).tap("C_CD").points(), [30]);
    let clears = Player::with("S", "####..####/###..#####").tap("CL_CD").clears();
    assert_eq!((clears[0].spin, clears[0].rows), (None, 2));
}
