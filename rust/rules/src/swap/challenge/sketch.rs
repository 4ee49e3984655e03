//! Random levels that lack only their limit and stars. Left mirrors right, so they look designed.

use crate::swap::Color;
use crate::{Cell, Chance, Grid};

/// What a level is mainly about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Ice,
    Colors,
    Crates,
    Acorns,
    IceAndCrates,
    Moss,
    Specials,
}

impl Theme {
    pub const ALL: [Self; 7] = [
        Self::Ice,
        Self::Colors,
        Self::Crates,
        Self::Acorns,
        Self::IceAndCrates,
        Self::Moss,
        Self::Specials,
    ];
}

/// A cell, by how many cells lie between it and each edge or middle line.
#[derive(Clone, Copy)]
struct Spot {
    side: u8,
    top: u8,
    bottom: u8,
    across: u8,
    along: u8,
}

type Region = fn(Spot) -> bool;

const HOLES: [Region; 8] = [
    |_| false,
    |spot| spot.side + spot.top.min(spot.bottom) == 0,
    |spot| spot.side + spot.top.min(spot.bottom) <= 1,
    |spot| spot.side + spot.bottom <= 1,
    |spot| spot.side + spot.top <= 1,
    |spot| spot.side == 0 && spot.along <= 1,
    |spot| spot.across + spot.along == 0,
    |spot| spot.side + spot.bottom <= 1 || spot.across + spot.top == 0,
];

const ICE: [Region; 6] = [
    |spot| spot.across <= 2 && spot.along <= 1,
    |spot| spot.across + spot.along <= 2,
    |spot| spot.across.max(spot.along) == 2,
    |spot| spot.across == spot.along && spot.side > 0,
    |spot| (1..=3).contains(&spot.bottom) && spot.side > 0,
    |spot| spot.across.min(spot.along) == 0,
];

/// None closes a whole row near the top, which would starve the board.
const BLOCKERS: [Region; 6] = [
    |spot| spot.bottom <= 1,
    |spot| spot.across + spot.bottom <= 2,
    |spot| spot.side + spot.bottom <= 2,
    |spot| spot.bottom == 2 && spot.side > 0,
    |spot| spot.side == 1 && spot.bottom <= 3,
    |spot| spot.bottom <= 2 && (spot.side + spot.bottom) % 2 == 0,
];

const VINES: [Region; 3] = [
    |spot| spot.along == 0 && spot.side % 2 == 1,
    |spot| spot.along == 1 && spot.across == 1,
    |spot| spot.top == 2 && spot.side <= 1,
];

pub fn sketch(theme: Theme, chance: &mut Chance) -> String {
    let (columns, rows) = (pick(chance, &[7, 8, 9]), pick(chance, &[7, 8, 9]));
    let spots = Grid::from_fn(columns, rows, |Cell { column, row }| {
        let (right, bottom) = (columns - 1 - column, rows - 1 - row);
        let (across, along) = (column.abs_diff(right) / 2, row.abs_diff(bottom) / 2);
        Spot { side: column.min(right), top: row, bottom, across, along }
    });
    let is_hole = pick(chance, &HOLES);
    let is_blocked = pick(chance, &BLOCKERS);
    let blocker = match theme {
        Theme::Crates => pick(chance, &["C1", "C2", "C3"]),
        Theme::IceAndCrates => "C1",
        Theme::Moss => "M",
        Theme::Ice => ".",
        Theme::Colors | Theme::Acorns | Theme::Specials => pick(chance, &[".", "C1", "C2"]),
    };
    let acorn_column = pick(chance, &[2, 3]);
    let token = |spot: Spot| match theme {
        _ if is_hole(spot) => "#",
        _ if is_blocked(spot) => blocker,
        Theme::Acorns if spot.top == 1 && spot.side == acorn_column => "A",
        _ => ".",
    };

    let mut text = format!("colors = 5\n{}", grid("pieces", &spots, token));
    if matches!(theme, Theme::Ice | Theme::IceAndCrates) {
        let (is_icy, layers) = (pick(chance, &ICE), pick(chance, &["1", "1", "2"]));
        let ice = |spot| if is_icy(spot) && !is_hole(spot) { layers } else { "." };
        text += &grid("ice", &spots, ice);
    }
    if chance.below(3) == 0 {
        let is_held = pick(chance, &VINES);
        let vine = |spot| if is_held(spot) && token(spot) == "." { "x" } else { "." };
        text += &grid("vines", &spots, vine);
    }
    let propellers = chance.below(3) > 0;
    text + &format!("\n[goal]\n{}\n[rules]\npropellers = {propellers}\n", goals(theme, chance))
}

fn goals(theme: Theme, chance: &mut Chance) -> String {
    let (main, colors) = match theme {
        Theme::Ice => ("ice = \"all\"\n".into(), chance.below(2)),
        Theme::Colors => (String::new(), 2 + chance.below(2)),
        Theme::Crates => ("crates = \"all\"\n".into(), chance.below(2)),
        Theme::Acorns => ("acorns = \"all\"\n".into(), chance.below(2)),
        Theme::IceAndCrates => ("ice = \"all\"\ncrates = \"all\"\n".into(), 0),
        Theme::Moss => ("moss = \"all\"\n".into(), chance.below(2)),
        Theme::Specials => (format!("specials = {}\n", 6 + 2 * chance.below(6)), chance.below(2)),
    };
    let (first, amount) = (chance.below(5), 25 + 5 * chance.below(6));
    let collect = (first..first + colors)
        .map(|index| format!("collect.{} = {amount}\n", Color::ALL[index as usize % 5].name()));
    main + &collect.collect::<String>()
}

fn grid(key: &str, spots: &Grid<Spot>, word: impl Fn(Spot) -> &'static str) -> String {
    let words = Grid::from_fn(spots.columns(), spots.rows(), |cell| word(spots[cell]));
    format!("{key} = '''\n{words}\n'''\n")
}

fn pick<T: Copy>(chance: &mut Chance, choices: &[T]) -> T {
    choices[chance.below(choices.len() as u32) as usize]
}
