//! Match, Clear and Create.

use std::collections::BTreeSet;

use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementKind, Event, Swap, Target, Thing, Token, Way};

use super::board::{Run, Shape};
use super::chain::{Chain, Spark, layers_after_hit};
use super::{Model, groups};

impl Model {
    /// Plays rounds until none begins. Pieces fall even if there is none.
    pub(super) fn resolve(&mut self, swap: Option<Swap>, spark: Spark) {
        if swap.is_some() || spark != Spark::default() || self.is_unsettled() {
            self.round(swap, spark);
        }
        self.fall();
        while self.is_unsettled() || !self.echoes.is_empty() {
            let blasted = self.echoes.pop_front().unwrap_or_default();
            self.round(None, Spark { blasted, ..Spark::default() });
            self.fall();
        }
    }

    fn is_unsettled(&self) -> bool {
        let exits = self.level.ground().exits.iter();
        let mut blocks = exits.filter_map(|&at| self.board.element_at(ElementKind::Block, at));
        blocks.any(|block| block.hit_by.has(Way::Exit)) || !self.board.runs().is_empty()
    }

    fn round(&mut self, swap: Option<Swap>, spark: Spark) {
        self.round += 1;
        self.totals.rounds += 1;
        let matches = self.board.runs();
        let creations = groups::creations(&matches, swap, &self.board);
        let unmet = self.level.goals().iter().copied().filter(|&goal| self.missing(goal) > 0);
        let unmet = unmet.collect();

        let mut chain = Chain::new(&mut self.board, &self.level.ground().exits, unmet, spark);
        swap.into_iter().for_each(|swap| chain.pair(swap));
        chain.run();
        let (cleared, hits, fired) = (chain.cleared(), chain.hits(), chain.fired.len());
        for (area, times) in chain.repeated {
            let more = usize::from(times - 1);
            self.echoes.resize(self.echoes.len().max(more), BTreeSet::new());
            self.echoes.iter_mut().take(more).for_each(|echo| echo.extend(&area));
        }
        self.add(Target::Specials, fired as u64);

        let runs: Vec<Run> = matches.into_iter().filter(|run| run.shape != Shape::Square).collect();
        let in_runs: BTreeSet<Cell> = runs.iter().flat_map(|run| run.cells.clone()).collect();
        let scores = &self.rules.run_scores;
        let mut points: u64 =
            runs.iter().map(|run| scores[(run.cells.len() - 3).min(scores.len() - 1)]).sum();
        for &cell in &cleared {
            let color = self.board.color(cell);
            color.into_iter().for_each(|color| self.add(Target::Collect(color), 1));
            self.board.grid[cell] = Token::Empty;
            self.totals.cleared += 1;
            points += color
                .and_then(|it| self.level.color_points.get(it.name()))
                .map_or(0, |&it| u64::from(it));
            points += if in_runs.contains(&cell) { 0 } else { 20 };
        }
        let worn: Vec<Thing> = hits.iter().map(|&(thing, cause)| self.wear(thing, cause)).collect();
        let found = [self.dig_up(), self.spread_carpets(&cleared)].concat();
        points += worn
            .iter()
            .chain(&found)
            .map(|&it| u64::from(self.board.element(it).points))
            .sum::<u64>();
        self.add(Target::Score, points * self.round.min(4));

        for (cell, piece) in creations.into_iter().filter(|_| self.rules.specials) {
            self.board.grid[cell] = Token::Piece(piece).fitted(self.rules.power_ups);
        }
        self.react(&worn);
    }

    /// Returns it with the layers that are left.
    fn wear(&mut self, thing: Thing, cause: &'static str) -> Thing {
        let worn = Thing { layers: layers_after_hit(&self.board, thing), ..thing };
        let element = self.board.element(thing);
        let is_counted = worn.layers == 0 || element.counts_layers || !element.breaks;
        if matches!(element.kind, ElementKind::Block | ElementKind::Cover) {
            self.layers_removed += u32::from(thing.layers - worn.layers);
        }
        self.seen.insert((element.kind.name(), cause));
        self.seen.extend((element.size != (1, 1)).then_some(("large block", "hit")));
        self.seen.extend((!element.breaks).then_some(("unbreakable block", "hit")));
        self.credit(thing.element, is_counted.into());
        self.board.take(thing);
        if worn.layers > 0 {
            self.board.put(worn);
            self.board.set_hit(worn, true);
        }
        self.hit_elements.insert(thing.element);
        worn
    }

    fn dig_up(&mut self) -> Vec<Thing> {
        let mut found = self.board.things();
        found.retain(|&thing| {
            self.board.element(thing).kind == ElementKind::Buried
                && !thing.cells().any(|cell| self.board.has(ElementKind::Floor, cell))
        });
        found.into_iter().map(|thing| self.wear(thing, "found")).collect()
    }

    /// Returns the new carpet. Where two could spread, the earlier element does.
    fn spread_carpets(&mut self, cleared: &[Cell]) -> Vec<Thing> {
        let carpets = cleared.iter().filter_map(|&at| self.board.thing_at(ElementKind::Carpet, at));
        let mut laid = Vec::new();
        for seed in carpets.collect::<BTreeSet<_>>() {
            let (mut open, mut apart) = (vec![seed.cell], cleared.to_vec());
            while let Some(cell) = open.pop() {
                open.extend(apart.extract_if(.., |other| other.distance(cell) == 1));
                if !self.board.has(ElementKind::Carpet, cell) {
                    laid.push(Thing { cell, ..seed });
                    self.board.put(Thing { cell, ..seed });
                    self.count_carpet(seed.element);
                    self.seen.insert(("carpet", "spread"));
                }
            }
        }
        for _ in &laid {
            let told = self.next_told();
            assert!(matches!(told, Event::Appeared { thing, .. } if laid.contains(&thing)));
        }
        laid
    }
}
