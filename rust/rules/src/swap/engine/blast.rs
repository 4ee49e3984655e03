//! Clear: what specials, pairs and elements hit, and the chain that they set off.

use super::Turn;
use super::legal::Swapped;
use super::round::Spark;
use super::rule::{Group, Rule};
use super::strike::Strike;
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Action, Blast, Color, ElementKind, Event, Kind, Sink, Target, Trigger};

const TAKEOFF: Blast = Blast::Diamond { reach: 1 };

/// A chain reaction under way.
struct Chain<W: Word> {
    strike: Strike<W>,
    /// The things of each kind that have gone off.
    spent: [Cells<W>; ElementKind::ALL.len()],
    /// The specials that have not fired.
    live: Cells<W>,
    /// Where the propellers that are in the air took off.
    flying: Cells<W>,
    /// The propellers of a pair, which come down before those.
    squadron: Option<Squadron<W>>,
    /// The color that was commonest as the round began, if a pair has since taken it off the board.
    commonest: Option<Color>,
}

struct Squadron<W: Word> {
    from: Cells<W>,
    propellers: u32,
    cargo: Option<Kind>,
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Sets off the pair that `swap` has exchanged, if it is one, and each special and element
    /// that is hit, until nothing new is. Returns all that was blasted, and opened.
    #[inline(always)]
    pub(super) fn chain(&mut self, strike: Strike<W>, swapped: Swapped<W>) -> (Cells<W>, Group) {
        let board = &self.state.board;
        let live = board.pieces.specials() - board.covered;
        let is_explosive = board.present & self.setup.rules.explosive != 0;
        let spent = Default::default();
        let mut chain =
            Chain { strike, spent, live, flying: Cells::NONE, squadron: None, commonest: None };
        if self.setup.rules.has_power_ups() {
            chain.strike.blasted |= live & swapped.both();
        }
        if board.pieces.is_pair(swapped.both()) && swapped.from != swapped.to {
            self.fire_pair(swapped, &mut chain);
        }
        let mut fired = (live - chain.live).len();
        for wave in 0.. {
            let firing = chain.live.take(chain.strike.hit());
            if firing.any() {
                fired += firing.len();
                for at in firing.singles() {
                    self.fire(at, wave, &mut chain);
                }
            } else if is_explosive && self.set_off_elements(wave, &mut chain) {
                continue;
            } else if chain.flying.any() || chain.squadron.is_some() {
                self.land_propellers(wave, &mut chain);
            } else {
                break;
            }
        }
        self.state.tally.add(Target::Specials, fired.into());
        (chain.strike.blasted, chain.strike.opened)
    }

    /// Returns whether any was newly hit.
    fn set_off_elements(&mut self, wave: u32, chain: &mut Chain<W>) -> bool {
        let (rules, mut spark, mut is_new) = (&self.setup.rules, Spark::default(), false);
        for rule in rules.each(self.state.board.present & rules.explosive) {
            let (board, spent) = (&self.state.board, &mut chain.spent[rule.element.kind as usize]);
            let hit = chain.strike.on(rule, board.cells(rule), &board.pieces) - *spent;
            let broken = board.breaking(rule, hit);
            *spent |= hit;
            is_new |= hit.any();
            for (trigger, cells) in [(Trigger::Hit, hit), (Trigger::Break, broken)] {
                for action in rule.element.actions_on(trigger) {
                    rule.things(cells)
                        .for_each(|at| self.burst(rule, action, at, wave, &mut spark));
                }
            }
        }
        chain.strike.blasted |= spark.blasted;
        chain.strike.opened |= spark.opened;
        is_new
    }

    /// Adds to `spark` what the thing `at` hits by `action`, if that is one that hits.
    pub(super) fn burst(
        &mut self,
        rule: &Rule<W>,
        action: Action,
        at: Cells<W>,
        wave: u32,
        spark: &mut Spark<W>,
    ) {
        match action {
            Action::Open(name) => {
                spark.opened |= self.setup.rules.named(&name).map_or(0, |it| it.bit)
            }
            Action::Blast(shape) => {
                let (blast, area) = (shape.blast(), self.area(shape.blast(), at));
                spark.blasted |= area;
                let thing = || rule.thing(at, self.state.board[rule].layers(rule, at));
                self.sink.report(|| Event::Burst {
                    thing: thing(),
                    blast,
                    cells: area.to_vec(),
                    wave,
                });
            }
            _ => {}
        }
    }

    /// Turns plain pieces into specials like `model`. Line clearers alternate like a checkerboard.
    pub(super) fn arm(&mut self, cells: Cells<W>, model: Kind) {
        let pieces = &mut self.state.board.pieces;
        if matches!(model, Kind::RowClearer | Kind::ColumnClearer) {
            let even: Cells<W> =
                cells.cells().filter(|cell| (cell.row + cell.column) % 2 == 0).collect();
            pieces.transform(even, Kind::RowClearer);
            pieces.transform(cells - even, Kind::ColumnClearer);
        } else {
            pieces.transform(cells, model);
        }
        pieces.unpaint(cells.only_if(self.setup.rules.has_power_ups()));
        self.sink.report(|| Event::Transformed(pieces.list(cells)));
    }

    fn fire_pair(&mut self, swapped: Swapped<W>, chain: &mut Chain<W>) {
        use Kind::{Bomb, Own, Plain, Propeller, Rainbow};

        let pieces = &self.state.board.pieces;
        let Swapped { from, to: center } = swapped;
        let (Some(a), Some(b)) = (pieces.get(from), pieces.get(center)) else { return };
        let rainbows = pieces.of_kind(Rainbow) & swapped.both();
        let defined = W::HAS_EXTRAS.then(|| self.defined_pair(b.kind(), a.kind())).flatten();
        let mut partner = Plain;
        let blast = match (a.kind(), b.kind()) {
            _ if defined.is_some() => Blast::Pattern,
            (Rainbow, Rainbow) => Blast::Board,
            (Rainbow, other) | (other, Rainbow) => {
                partner = other;
                let own = a.color().or(b.color());
                Blast::Color(own.unwrap_or_else(|| *chain.commonest.insert(pieces.commonest())))
            }
            (Propeller, other) | (other, Propeller) => {
                let (propellers, cargo) =
                    if other == Propeller { (3, None) } else { (1, Some(other)) };
                chain.squadron = Some(Squadron { from: center, propellers, cargo });
                TAKEOFF
            }
            (Own(_), _) | (_, Own(_)) => Blast::Pattern,
            (Bomb, Bomb) => Blast::Diamond { reach: 4 },
            (Bomb, _) | (_, Bomb) => Blast::Cross { reach: 1 },
            _ => Blast::Cross { reach: 0 },
        };
        let area = match (blast, defined) {
            (_, Some((kind, pattern))) => self.trace(kind, pattern, center),
            (Blast::Pattern, _) => {
                self.reach(a.kind(), center, chain).1 | self.reach(b.kind(), center, chain).1
            }
            _ => self.area(blast, center),
        };
        self.sink.report(|| Event::PairFired {
            swap: swapped.named(),
            blast,
            cells: area.to_vec(),
        });
        chain.strike.blasted |= area | from | center;
        if partner == Plain {
            chain.live -= from | center;
        } else {
            let armed = area & self.state.board.loose_plain();
            chain.live = (chain.live - rainbows) | armed;
            self.arm(armed, partner);
        }
    }

    #[inline]
    fn fire(&mut self, at: Cells<W>, wave: u32, chain: &mut Chain<W>) {
        if let Some(kind) = self.state.board.pieces.kind(at) {
            chain.flying |= at.only_if(kind == Kind::Propeller);
            self.set_off(kind, at, wave, chain);
        }
    }

    /// The blast of a special that fires by itself, and its cells.
    #[inline]
    fn reach(&mut self, kind: Kind, at: Cells<W>, chain: &Chain<W>) -> (Blast, Cells<W>) {
        let blast = match kind {
            Kind::RowClearer => Blast::Row,
            Kind::ColumnClearer => Blast::Column,
            Kind::Bomb => Blast::BOMB,
            Kind::Rainbow => {
                Blast::Color(chain.commonest.unwrap_or_else(|| self.state.board.pieces.commonest()))
            }
            Kind::Propeller => TAKEOFF,
            Kind::Plain | Kind::Own(_) => {
                let own = self.setup.level.elements.special(kind).filter(|_| W::HAS_EXTRAS);
                return (Blast::Pattern, own.map_or(at, |it| self.trace(kind, &it.pattern, at)));
            }
        };
        (blast, self.area(blast, at))
    }

    #[inline]
    fn set_off(&mut self, kind: Kind, at: Cells<W>, wave: u32, chain: &mut Chain<W>) {
        let (blast, area) = self.reach(kind, at, chain);
        self.sink.report(|| Event::Fired {
            cell: at.cell(),
            kind,
            blast,
            cells: area.to_vec(),
            wave,
        });
        chain.strike.blasted |= area;
    }

    fn land_propellers(&mut self, wave: u32, chain: &mut Chain<W>) {
        let singles = std::mem::take(&mut chain.flying).singles().map(|from| Squadron {
            from,
            propellers: 1,
            cargo: None,
        });
        for Squadron { from, propellers, cargo } in chain.squadron.take().into_iter().chain(singles)
        {
            for _ in 0..propellers {
                let target = self.propeller_target(&chain.strike);
                if target.any() {
                    chain.strike.blasted |= target;
                    self.sink.report(|| Event::Flew { from: from.cell(), to: target.cell(), wave });
                    cargo.into_iter().for_each(|kind| self.set_off(kind, target, wave, chain));
                }
            }
        }
    }

    /// `center` is one cell, or those of a large block.
    #[inline]
    fn area(&self, blast: Blast, center: Cells<W>) -> Cells<W> {
        let widened = |reach: u8, right: i32, down: i32| {
            let step = |cells: Cells<W>, _| {
                cells | cells.shifted(right, down) | cells.shifted(-right, -down)
            };
            (0..reach).fold(center, step)
        };
        self.setup.cells
            & match blast {
                Blast::Row => self.lines::<1, 0>(center),
                Blast::Column => self.lines::<0, 1>(center),
                Blast::Cross { reach } => {
                    self.lines::<1, 0>(widened(reach, 0, 1))
                        | self.lines::<0, 1>(widened(reach, 1, 0))
                }
                Blast::Diamond { reach } => (0..reach).fold(center, |cells, _| cells.grown()),
                Blast::Color(color) => self.state.board.pieces.of_color(color),
                Blast::Board => Cells::ALL,
                Blast::Pattern => center,
            }
    }

    /// The rows or the columns through `from`, each way up to the first block that stops lines.
    #[inline]
    fn lines<const RIGHT: i32, const DOWN: i32>(&self, from: Cells<W>) -> Cells<W> {
        let stops =
            self.state.board.cells_of(&self.setup.rules, self.setup.rules.stopping_lines) - from;
        if stops.is_empty() {
            let line =
                |it: Cell| if DOWN == 0 { Cells::row(it.row) } else { Cells::column(it.column) };
            return from.cells().fold(Cells::NONE, |lines, cell| lines | line(cell));
        }
        from.spread(|hit| {
            hit | (hit - stops).shifted(RIGHT, DOWN) | (hit - stops).shifted(-RIGHT, -DOWN)
        })
    }
}
