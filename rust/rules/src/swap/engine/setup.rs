use super::aim::Aim;
use super::board::Board;
use super::conveyors::Conveyors;
use super::lanes::Lanes;
use super::rule::Rules;
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Color, Drops, ElementKind, Level, Target, Token};

/// A level in the engine's terms: all that stays the same during a game.
#[derive(Debug)]
pub(in crate::swap) struct Setup<W: Word> {
    pub level: Level,
    /// The cells that are part of the board.
    pub(super) cells: Cells<W>,
    pub(super) rules: Rules<W>,
    /// One for each goal.
    pub(super) aims: Vec<Aim>,
    /// Their places, in the order in which propellers serve them.
    pub(super) by_urgency: Vec<usize>,
    /// The colors that are goals.
    pub(super) collected: Vec<Color>,
    /// The colors whose pieces earn further points, and how many.
    pub(super) color_points: Vec<(Color, u64)>,
    pub(super) start: Board<W>,
    pub(super) lanes: Lanes<W>,
    pub(super) conveyors: Conveyors<W>,
    /// Where new pieces enter.
    pub(super) entries: Cells<W>,
    /// Where each of the level's drops does.
    pub(super) drop_entries: Vec<Cells<W>>,
    /// The entries where more may happen than a piece entering blank.
    pub(super) gates: Cells<W>,
    pub(super) exits: Cells<W>,
    /// Where pieces do not simply fall in from above and out below: gates, both ends of portals, and
    /// below the exits that hold up what leaves by them.
    pub(super) detours: Cells<W>,
}

impl<W: Word> Setup<W> {
    pub(super) fn new(level: &Level) -> Self {
        let is_cell = |&cell: &Cell| level.pieces[cell] != Token::Hole;
        Self::on(level, level.pieces.cells().filter(is_cell).collect())
    }

    /// The cells that a script may turn into holes: those on which the ground does not depend.
    pub(super) fn spare_cells(&self) -> Cells<W> {
        let named = self.level.ground.drops.iter().flat_map(|drops| &drops.at);
        let spawners = self.level.ground.spawners.iter().map(|spawner| &spawner.cell);
        let portals = self.level.ground.portals.iter().flat_map(|(from, to)| [from, to]);
        let buried = self.start.cells_of_kind(&self.rules, ElementKind::Buried);
        let fixed: Cells<W> = named.chain(spawners).chain(portals).copied().collect();
        self.cells - fixed - buried - self.exits - self.conveyors.cells
    }

    /// With only these of the level's cells.
    pub(super) fn on(level: &Level, cells: Cells<W>) -> Self {
        let ground = &level.ground;
        let rules = Rules::new(level);
        let aims: Vec<_> = level.goals.iter().map(|&goal| Aim::new(level, &rules, goal)).collect();
        let mut by_urgency: Vec<_> = (0..aims.len()).collect();
        by_urgency.sort_by_key(|&index| aims[index].rank(&rules));
        let is_goal =
            |&color: &Color| level.goals.iter().any(|it| it.target == Target::Collect(color));
        let lanes = Lanes::new(cells, ground);
        let spawners: Cells<W> = ground.spawners.iter().map(|spawner| spawner.cell).collect();
        let entries = lanes.tops.only_if(level.refill) | spawners;
        let entries_of =
            |it: &Drops| if it.at.is_empty() { entries } else { it.at.iter().copied().collect() };
        let drop_entries: Vec<_> = ground.drops.iter().map(entries_of).collect();
        let gates = drop_entries.iter().fold(spawners, |gates, &entries| gates | entries);
        let exits: Cells<W> = ground.exits.iter().copied().collect();
        let portals = ground.portals.iter().flat_map(|&ends| <[_; 2]>::from(ends)).collect();
        Self {
            level: level.clone(),
            cells,
            start: Board::new(&rules, &level.pieces, &level.things),
            rules,
            aims,
            by_urgency,
            collected: Color::ALL.into_iter().filter(is_goal).collect(),
            color_points: (level.color_points.iter())
                .filter_map(|(name, &points)| Some((Color::named(name)?, points.into())))
                .collect(),
            lanes,
            conveyors: Conveyors::new(&ground.conveyors),
            entries,
            gates,
            drop_entries,
            exits,
            detours: gates | portals | exits.shifted(0, 1),
        }
    }
}
