//! The ways that pieces take at one time. The rules move them in ticks of one cell.

use std::collections::BTreeMap;

use godot::builtin::Vector2;
use matchthree_rules::Cell;
use matchthree_rules::swap::{Area, Token};

use super::layout::center;

/// In the order of their ticks.
#[derive(Default)]
pub struct Paths(Vec<Step>);

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub tick: u32,
    /// `None` for entering the board.
    pub from: Option<Cell>,
    to: Cell,
    /// What enters, unless it is yet to be dealt.
    pub token: Option<Token>,
    /// Whether it fades out and in again, in place of crossing the board.
    is_jump: bool,
}

/// The steps of one piece.
#[derive(Default)]
pub(super) struct Path(pub Vec<Step>);

impl Paths {
    pub fn add_tick(
        &mut self,
        steps: Vec<(Cell, Cell)>,
        entered: Vec<(Cell, Option<Token>)>,
        is_jump: impl Fn(Cell, Cell) -> bool,
    ) {
        let tick = self.ticks();
        let step = |from, to, token, is_jump| Step { tick, from, to, token, is_jump };
        self.0.extend(steps.into_iter().map(|(at, to)| step(Some(at), to, None, is_jump(at, to))));
        self.0.extend(entered.into_iter().map(|(to, token)| step(None, to, token, false)));
    }

    pub fn ticks(&self) -> u32 {
        self.0.last().map_or(0, |step| step.tick + 1)
    }

    /// How long they take as a fall, in which the first tick takes `seconds` and the rest speed up.
    pub fn fall_seconds(&self, seconds: f64) -> f64 {
        seconds * f64::from(self.ticks()).sqrt()
    }

    pub fn has_jump(&self) -> bool {
        self.0.iter().any(|step| step.is_jump)
    }

    pub fn cells(&self) -> Area {
        self.0.iter().flat_map(|step| [step.from.unwrap_or(step.to), step.to]).collect()
    }

    /// Those of each column, or of columns together that a piece passes between.
    pub fn by_columns(self) -> Vec<Self> {
        let mut groups: [u8; 16] = std::array::from_fn(|column| column as u8);
        for step in &self.0 {
            let ends = [step.from.unwrap_or(step.to), step.to];
            let [left, joined] = ends.map(|cell| groups[usize::from(cell.column)]);
            if left != joined {
                groups = groups.map(|group| if group == left { joined } else { group });
            }
        }
        let mut parts: [Self; 16] = Default::default();
        for step in self.0 {
            parts[usize::from(groups[usize::from(step.to.column)])].0.push(step);
        }
        parts.into()
    }

    /// Each piece's path, under the cell where it ends.
    pub(super) fn trace(&self) -> BTreeMap<Cell, Path> {
        let mut paths: BTreeMap<Cell, Path> = BTreeMap::new();
        for tick in self.0.chunk_by(|a, b| a.tick == b.tick) {
            let go_on = |step: &Step| {
                let mut path = step.from.and_then(|it| paths.remove(&it)).unwrap_or_default();
                path.0.push(*step);
                (step.to, path)
            };
            let moved: Vec<_> = tick.iter().map(go_on).collect();
            paths.extend(moved);
        }
        paths
    }
}

impl Path {
    /// The place in cells and the opacity after `ticks`. Fading needs no mask, whatever the shape
    /// of the board; a piece drifts along `drift` as it fades.
    pub fn pose(&self, ticks: f32, drift: Vector2) -> (Vector2, f32) {
        let index = self.0.partition_point(|step| step.tick as f32 <= ticks);
        let step = &self.0[index.saturating_sub(1)];
        let done = (ticks - step.tick as f32).clamp(0.0, 1.0);
        let to = center(step.to);
        match step.from.map(center) {
            None => (to - drift * (1.0 - done), done * done),
            Some(from) if !step.is_jump => (from.lerp(to, done), 1.0),
            Some(from) if done < 0.5 => (from + drift * done, 1.0 - 2.0 * done),
            Some(_) => (to - drift * (1.0 - done), 2.0 * done - 1.0),
        }
    }

    pub fn is_over(&self, ticks: f32) -> bool {
        self.0.last().is_none_or(|step| ticks >= (step.tick + 1) as f32)
    }
}
