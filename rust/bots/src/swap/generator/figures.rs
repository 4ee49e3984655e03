//! The shapes that boards and their elements come in. Each is the same left and right.

use matchthree_rules::{Cell, Grid};

/// A cell, by how many cells lie between it and each edge or middle line.
#[derive(Clone, Copy)]
pub struct Spot {
    pub side: i32,
    pub top: i32,
    pub bottom: i32,
    pub across: i32,
    pub along: i32,
}

impl Spot {
    pub fn grid(columns: u8, rows: u8) -> Grid<Self> {
        Grid::from_fn(columns, rows, |Cell { column, row }| {
            let [left, right, top, bottom] =
                [column, columns - 1 - column, row, rows - 1 - row].map(i32::from);
            let (across, along) = ((left - right).abs() / 2, (top - bottom).abs() / 2);
            Self { side: left.min(right), top, bottom, across, along }
        })
    }

    fn end(self) -> i32 {
        self.top.min(self.bottom)
    }

    fn radius(self) -> i32 {
        self.across.max(self.along)
    }
}

/// Where a board has holes.
pub const OUTLINES: &[fn(Spot) -> bool] = &[
    |_| false,
    |at| at.side + at.end() == 0,
    |at| at.side + at.end() <= 1,
    |at| at.side + at.end() <= 2,
    |at| at.side.max(at.end()) <= 1,
    |at| at.side + at.bottom <= 1,
    |at| at.side + at.bottom <= 2 || at.side + at.top == 0,
    |at| at.side + at.top <= 1,
    |at| at.side + at.top <= 2,
    |at| at.side + at.along <= 1,
    |at| at.side == 0 && at.along <= 1,
    |at| at.radius() == 0 || at.side + at.end() == 0,
    |at| at.side + at.bottom <= 2 || at.across + at.top == 0 || at.side + at.top == 0,
    |at| at.across + at.bottom <= 1 || at.side + at.top <= 1,
    |at| at.across + at.top <= 1 || at.side + at.bottom == 0,
    |at| at.across + at.end() == 0 || at.side + at.end() == 0 || at.side + at.along == 0,
    |at| at.across == 0 && at.bottom <= 2 || at.side + at.top == 0,
    |at| at.side <= 1 && at.top <= 1,
    |at| at.side <= 1 && at.bottom <= 1 || at.side + at.top == 0,
    |at| at.top == 0 && at.side % 2 == 1,
];

/// A structure that grows outward from its core, band by band.
#[derive(Clone, Copy)]
pub struct Figure {
    pub name: &'static str,
    /// The band that a cell is in, from 0, if it is in any.
    pub band: fn(Spot) -> Option<i32>,
}

const fn figure(name: &'static str, band: fn(Spot) -> Option<i32>) -> Figure {
    Figure { name, band }
}

pub const FIGURES: &[Figure] = &[
    figure("Bank", |at| Some(at.bottom)),
    figure("Hill", |at| Some(at.across + at.bottom)),
    figure("Slopes", |at| Some(at.side + at.bottom)),
    figure("Diamond", |at| Some(at.across + at.along)),
    figure("Keep", |at| Some(at.radius())),
    figure("Ring", |at| (at.radius() >= 2).then(|| at.radius() - 2)),
    figure("Halo", |at| (at.across + at.along >= 2).then(|| at.across + at.along - 2)),
    figure("Cross", |at| (at.side > 0 && at.end() > 0).then(|| at.across.min(at.along))),
    figure("Star", |at| (at.side > 0 && at.end() > 0).then(|| (at.across - at.along).abs())),
    figure("Valley", |at| (at.bottom >= at.across).then_some(at.bottom - at.across)),
    figure("Roof", |at| (at.side >= at.bottom).then_some(at.side - at.bottom)),
    figure("Eyes", |at| Some((at.side - 2).abs() + at.along)),
    figure("Gardens", |at| (at.across > 0).then(|| (at.side - 1).abs().max((at.bottom - 2).abs()))),
    figure("Towers", |at| (at.side <= 1).then_some(at.bottom)),
    figure("Pillars", |at| (at.across % 2 == 1 && at.side > 0).then_some(at.bottom)),
    figure("Tower", |at| (at.across <= 1).then_some(at.bottom)),
    figure("Cup", |at| (at.top >= at.bottom).then(|| at.side.min(at.bottom))),
    figure("Frame", |at| Some(at.side.min(at.end()))),
    figure("Corners", |at| Some(at.side + at.end())),
    figure("Belt", |at| Some(at.along)),
    figure("Checkers", |at| ((at.across + at.bottom) % 2 == 0).then_some(at.bottom)),
    figure("Shelves", |at| (at.bottom % 2 == 1 && at.side > 0).then_some(at.bottom / 2)),
    figure("Wings", |at| Some(at.side + at.along)),
    figure("Hourglass", |at| (at.along >= at.across).then_some(at.along)),
    figure("Gate", |at| ((at.across + 1).max(at.bottom) == 3).then_some(0)),
    figure("Steps", |at| Some(at.across.max(at.bottom))),
];
