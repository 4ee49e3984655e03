//! The rules on a plain array of letters, which the bit sets must agree with.

use matchthree_rules::orbs::{Grouping, Matching};

use super::{all_matchings, random_board};

type Rows = Vec<Vec<char>>;
type Place = (i32, i32);

fn at(rows: &Rows, (x, y): Place) -> Option<char> {
    let row = rows.get(usize::try_from(y).ok()?)?;
    row.get(usize::try_from(x).ok()?).copied().filter(|&letter| letter != '_')
}

fn is_marked(rows: &Rows, (x, y): Place, min_run: u8) -> bool {
    let Some(letter) = at(rows, (x, y)) else { return false };
    let reach = |right, down| {
        (1..).take_while(|n| at(rows, (x + n * right, y + n * down)) == Some(letter)).count()
    };
    1 + (reach(1, 0) + reach(-1, 0)).max(reach(0, 1) + reach(0, -1)) >= min_run.into()
}

/// Clears and drops once, and returns each combo's letter and count.
fn round(rows: &mut Rows, matching: Matching) -> Vec<(char, u32)> {
    let places = (0..8).flat_map(|x| (0..8).map(move |y| (x, y)));
    let marked: Vec<Place> = places.filter(|&it| is_marked(rows, it, matching.min_run())).collect();
    let (mut combos, mut seen) = (Vec::new(), Vec::new());
    for &start in &marked {
        let (letter, mut count, mut open) = (at(rows, start), 0, vec![start]);
        while let Some(place @ (x, y)) = open.pop() {
            let joins = matching.grouping() == Grouping::Connected || marked.contains(&place);
            if joins && at(rows, place) == letter && !seen.contains(&place) {
                seen.push(place);
                count += u32::from(marked.contains(&place));
                open.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
        combos.extend(letter.filter(|_| count > 0).map(|letter| (letter, count)));
    }
    for x in 0..rows[0].len() {
        let stays = |&y: &usize| !marked.contains(&(x as i32, y as i32));
        let mut column: Vec<char> = (0..rows.len()).filter(stays).map(|y| rows[y][x]).collect();
        rows.iter_mut().rev().for_each(|row| row[x] = column.pop().unwrap_or('_'));
    }
    combos.sort_unstable();
    combos
}

#[test]
fn every_round_agrees_with_the_model() {
    for (seed, matching) in (0..2400).zip(all_matchings().collect::<Vec<_>>().iter().cycle()) {
        let start = random_board(seed);
        let (mut board, mut total) = (start, 0);
        let mut rows: Rows = board.to_string().split('/').map(|it| it.chars().collect()).collect();
        loop {
            let combos = matching.combos(&board);
            let mut found: Vec<_> =
                combos.iter().map(|c| (c.orb.letter(), c.cells.len())).collect();
            found.sort_unstable();
            assert_eq!(found, round(&mut rows, *matching), "{board} {matching:?}");
            let Some((count, _)) = matching.play_round(&mut board) else { break };
            assert_eq!(count as usize, found.len(), "{start} {matching:?}");
            let text: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();
            assert_eq!(board.to_string(), text.join("/"));
            total += count;
        }
        assert_eq!(matching.total(start), total);
        assert!(total <= matching.bound(&start));
    }
}
