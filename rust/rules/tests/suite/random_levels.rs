//! Levels of every shape and setting, for property tests.

use std::ops::RangeInclusive;

use matchthree_rules::swap::{Color, Kind, Level, Library, Palette, Piece, Token};
use matchthree_rules::{Cell, Grid};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::{collection, option};

use crate::random_elements::{with_definitions, with_elements};
use crate::support::level_text;

#[derive(Clone)]
pub struct Sample(pub Level);

impl std::fmt::Debug for Sample {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "\n{}\n# Its library:\n{}", self.0.text(), self.0.library())
    }
}

/// Three in four have elements.
pub fn any_levels(sides: RangeInclusive<u8>) -> impl Strategy<Value = Sample> {
    prop_oneof![1 => levels(sides.clone()), 2 => element_levels(sides.clone()), 1 => defined_levels(sides)]
}

/// With elements of random definitions.
pub fn defined_levels(sides: RangeInclusive<u8>) -> impl Strategy<Value = Sample> {
    (levels(sides), any::<u64>()).prop_map(|(plain, seed)| Sample(with_definitions(&plain.0, seed)))
}

/// With built-in elements.
pub fn element_levels(sides: RangeInclusive<u8>) -> impl Strategy<Value = Sample> {
    (levels(sides), any::<u64>()).prop_map(|(plain, seed)| Sample(with_elements(&plain.0, seed)))
}

const SPECIALS: [&str; 4] = [
    "[specials.x]\nsign = '^'\nmade_by = 'xxxx'\nhits = 'x.x/.o./x.x'\nto_edge = true",
    "[specials.mine]\nsign = '%'\nmade_by = 'xxx/x../x..'\nhits = 'xxx/xox/xxx'\ntimes = 2",
    "[specials.hook]\nsign = '?'\nmade_by = 'xx/xx'\nhits = 'o../..x'\nto_edge = true\n\
     pairs.line = { hits = 'xox', times = 3 }\npairs.rainbow.hits = 'o'\npairs.hook.hits = 'ox'",
    "[specials.long]\nsign = '!'\nmade_by = 'xxxxx'\nhits = 'x/o/x'\ntimes = 5\npairs.bomb.hits = 'xo'",
];

/// With any colors and points for them, and often power-ups or own specials.
pub fn with_new_rules(levels: impl Strategy<Value = Sample>) -> impl Strategy<Value = Sample> {
    let colors = proptest::sample::subsequence(&Color::ALL[..], 3..=5);
    let specials = proptest::sample::subsequence(&SPECIALS[..], 0..=4);
    (levels, colors, 1..4_i64, specials, any::<bool>()).prop_filter_map(
        "a level that the rules do not fit",
        |(Sample(level), colors, weight, specials, power_ups)| {
            let library = Library::parse(&specials.join("\n")).unwrap();
            let edited = Level::parse_with(level.text(), &library).ok()?.edited(|design| {
                design.colors =
                    Palette::named(colors.iter().map(|it| it.name()).zip([weight, 1, 1, 2, 1]))
                        .unwrap();
                design.color_points.insert(colors[0].name().into(), 7);
                design.power_ups = power_ups;
            });
            edited.ok().map(Sample)
        },
    )
}

/// With no elements.
pub fn levels(sides: RangeInclusive<u8>) -> impl Strategy<Value = Sample> {
    let limit = prop_oneof![
        3 => (1..=20).prop_map(|moves| format!("moves = {moves}")),
        1 => (1..=30).prop_map(|seconds| format!("seconds = {seconds}")),
    ];
    (grids(sides), limit, 3..=6, goals(), rules()).prop_filter_map(
        "a board of holes",
        |(mut grid, limit, colors, goals, rules)| {
            let keys = format!("{limit}\ncolors = {colors}\n[goal]\n{goals}\n[rules]\n{rules}");
            let parse = |grid: &Grid<Token>| Level::parse(&level_text(&grid.to_string(), &keys));
            for fixed_run in parse(&grid).err().iter().flatten() {
                fixed_run.cells.iter().skip(1).for_each(|&cell| grid[cell] = Token::Random);
            }
            parse(&grid).ok().map(Sample)
        },
    )
}

fn grids(sides: RangeInclusive<u8>) -> impl Strategy<Value = Grid<Token>> {
    // The weights of dealt pieces, holes, empty cells, plain pieces and specials.
    let mixes = select(vec![
        [1, 0, 0, 0, 0],
        [20, 3, 0, 0, 1],
        [10, 2, 2, 3, 3],
        [5, 5, 1, 1, 1],
        [1, 0, 0, 8, 0],
        [0, 1, 1, 9, 1],
        [2, 1, 0, 0, 6],
    ]);
    (sides.clone(), sides, mixes).prop_flat_map(|(columns, rows, mix)| {
        let sort = select((0..5).flat_map(|sort| vec![sort; mix[sort]]).collect::<Vec<usize>>());
        let token = (sort, select(&Color::ALL[..Color::USUAL]), select(&Kind::ALL[1..5]));
        collection::vec(token, usize::from(columns * rows)).prop_map(move |tokens| {
            Grid::from_fn(columns, rows, |Cell { column, row }| {
                let (sort, color, kind) = tokens[usize::from(row * columns + column)];
                let [plain, special] =
                    [Kind::Plain, kind].map(|k| Token::Piece(Piece::new(color, k)));
                [Token::Random, Token::Hole, Token::Empty, plain, special][sort]
            })
        })
    })
}

fn goals() -> impl Strategy<Value = String> {
    let collect = collection::btree_map(select(&Color::ALL[..Color::USUAL]), 1..30, 0..3);
    (option::of(1..20_000), collect).prop_map(|(score, collect)| {
        let collect = collect.iter().map(|(color, n)| format!("collect.{} = {n}\n", color.name()));
        score.map(|score| format!("score = {score}\n")).into_iter().chain(collect).collect()
    })
}

fn rules() -> impl Strategy<Value = String> {
    let mostly = || proptest::bool::weighted(0.75);
    (mostly(), mostly(), collection::vec(0..1000_u64, 1..10)).prop_map(
        |(refill, specials, run_scores)| {
            format!("refill = {refill}\nspecials = {specials}\nrun_scores = {run_scores:?}")
        },
    )
}
