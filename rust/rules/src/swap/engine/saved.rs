//! A game's state as plain data, and the checks on the way back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::legal::LegalSwaps;
use super::runs::Runs;
use super::setup::Setup;
use super::{Engine, State, Totals};
use crate::bits::{Cells, Word};
use crate::swap::{ElementKind, Ground, Kind, Palette, Status, Tally, Target, Thing, Token};
use crate::{Cell, Chance, Grid};

/// No game comes near it, and counting on from it cannot overflow.
const MAX_TOTAL: u64 = 1 << 48;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::swap) struct SavedState {
    pub board: String,
    /// In hexadecimal, as TOML's integers are signed.
    pub chance: String,
    pub status: Status,
    pub limit_left: u32,
    pub bonus: u64,
    pub layers_removed: u32,
    /// How far each of the level's drops has counted.
    pub dropped: Vec<u16>,
    /// By name, the layers in each cell of all elements but blocks.
    pub layout: BTreeMap<String, Vec<(Cell, u8)>>,
    /// By a goal's label. What is 0 may be left out, of these and of `grown`.
    pub counts: BTreeMap<String, u64>,
    pub grown: BTreeMap<String, i32>,
    pub totals: Totals,
    /// What is dealt, if a script has changed that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colors: Option<Palette>,
}

impl<W: Word> Engine<W> {
    pub fn save(&self) -> SavedState {
        let State { tally, totals, status, bonus, dropped, limit_left, .. } = self.state;
        let (level, position) = (&self.setup.level, self.position());
        let laid = level.elements.iter().filter(|(_, it)| it.kind != ElementKind::Block);
        let layout = laid.map(|(id, element)| (element.name.to_string(), position.layers_of(id)));
        let targets = || Target::all(&level.elements);
        let counts = targets().map(|(target, label)| (label.into(), tally.count(target)));
        let grown = targets().filter_map(|(target, label)| match target {
            Target::Element(id) => Some((label.into(), tally.grown[id.index()])),
            _ => None,
        });
        SavedState {
            board: position.board.to_string(),
            chance: self.state.chance.to_text(),
            status,
            limit_left,
            bonus,
            layers_removed: tally.layers,
            dropped: dropped[..level.ground.drops.len()].into(),
            layout: layout.filter(|(_, layers)| !layers.is_empty()).collect(),
            counts: counts.filter(|&(_, count)| count > 0).collect(),
            grown: grown.filter(|&(_, grown)| grown != 0).collect(),
            totals,
            colors: Some(self.state.palette).filter(|&palette| palette != level.colors),
        }
    }

    /// The error says why this level could never be in that state.
    pub fn load(&mut self, saved: SavedState) -> Result<(), &'static str> {
        let SavedState { status, limit_left, bonus, totals, .. } = saved;
        let tokens =
            self.read_tokens(&saved.board).ok_or("its board does not have the level's shape")?;
        let cells = tokens.cells().filter(|&cell| tokens[cell] != Token::Hole).collect();
        if cells != self.setup.cells {
            self.setup = Setup::on(&self.setup.level, cells).into();
        }
        let board = self.read_board(&tokens, &saved.layout).filter(|board| self.could_hold(board));
        let board = board.ok_or("its board could not come from the level")?;
        if [totals.moves, totals.rounds, totals.cleared, totals.shuffles]
            .iter()
            .any(|&total| total > MAX_TOTAL)
        {
            return Err("its totals are too large");
        }
        let tally = self.read_tally(&saved).ok_or("it counts something that the level does not")?;
        let chance =
            Chance::from_text(&saved.chance).ok_or("its `chance` is not 32 hexadecimal digits")?;
        let legal = LegalSwaps::find(&board, &self.setup);
        if status == Status::Playing && legal.is_empty() {
            return Err("its board allows no swap");
        }
        let legal = if status == Status::Playing { legal } else { LegalSwaps::default() };
        let mut dropped = [0; Ground::MAX_DROPS];
        dropped.iter_mut().zip(saved.dropped).for_each(|(own, saved)| *own = saved);
        let move_cost = self.state.move_cost;
        self.state = State {
            board,
            chance,
            legal,
            tally,
            totals,
            status,
            bonus,
            dropped,
            limit_left,
            move_cost,
            palette: saved.colors.unwrap_or(self.setup.level.colors),
            echoes: Vec::new(),
        };
        Ok(())
    }

    fn read_tokens(&self, text: &str) -> Option<Grid<Token>> {
        let (shape, elements) = (&self.setup.level.pieces, &self.setup.level.elements);
        let (mut words, spare) = (text.split_whitespace(), self.setup.spare_cells());
        let mut tokens = shape.clone();
        for cell in shape.cells() {
            tokens[cell] = Token::parse(words.next()?).filter(|&token| {
                let is_dug = token == Token::Hole && spare.overlaps(Cells::at(cell));
                let fits = is_dug || (token == Token::Hole) == (shape[cell] == Token::Hole);
                let is_of_level =
                    elements.knows(token) && token.fitted(self.setup.level.power_ups) == token;
                fits && !token.is_random() && is_of_level
            })?;
        }
        words.next().is_none().then_some(tokens)
    }

    fn read_board(
        &self,
        tokens: &Grid<Token>,
        layout: &BTreeMap<String, Vec<(Cell, u8)>>,
    ) -> Option<Board<W>> {
        let (rules, (blocks, misfits)) =
            (&self.setup.rules, Thing::blocks_on(tokens, &self.setup.level.elements));
        let mut board = Board::new(rules, tokens, &blocks);
        for (name, cells) in layout {
            let rule = rules.named(name).filter(|rule| !rule.is(ElementKind::Block))?;
            let allowed = u8::from(!rule.is(ElementKind::Mark))..=rule.element.layers;
            for &(cell, layers) in cells {
                let free = self.setup.cells - board.cells_of_kind(rules, rule.element.kind);
                let at = Some(Cells::at(cell) & free).filter(|at| at.any())?;
                board.put(rule, at, Some(layers).filter(|layers| allowed.contains(layers))?);
            }
        }
        misfits.is_empty().then_some(board)
    }

    fn read_tally(&self, saved: &SavedState) -> Option<Tally> {
        let target = |label: &str| Target::labeled(label, &self.setup.level.elements);
        let mut tally = Tally::default();
        tally.layers = saved.layers_removed;
        for (label, &count) in &saved.counts {
            tally.add(target(label)?, count);
        }
        for (label, &grown) in &saved.grown {
            let Target::Element(id) = target(label)? else { return None };
            tally.grown[id.index()] = grown;
        }
        Some(tally)
    }

    fn could_hold(&self, board: &Board<W>) -> bool {
        let (setup, rules) = (&self.setup, &self.setup.rules);
        let within = |cells: Cells<W>, allowed: Cells<W>| (cells - allowed).is_empty();
        // A script may have put any other thing anywhere.
        let mut buried = rules.each(board.present & rules.of_kind(ElementKind::Buried));
        let is_where_it_can_be = buried.all(|rule| {
            board.cells(rule) == rule.touched(setup.start.cells(rule), board.cells(rule))
        });
        is_where_it_can_be
            && !(board.walls | board.covered).overlaps(setup.conveyors.cells)
            && within(board.covered, board.pieces.occupied() - board.pieces.blocks())
            && within(
                board.cells_of_kind(rules, ElementKind::Mark),
                board.pieces.of_kind(Kind::Plain),
            )
            && Runs::find(&board.matching(rules), setup.level.propellers).is_empty()
    }
}
