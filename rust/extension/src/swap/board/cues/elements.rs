//! The cues of elements: how they are hit, and what they do.

use godot::builtin::Color;
use matchthree_rules::Cell;
use matchthree_rules::swap::{Blast, ElementId, ElementKind, Swap, Target, Thing};

use super::{CueWriter, NOTICE_SECONDS};
use crate::art::is_urgent;
use crate::glue::convert::vector;
use crate::swap::board::built_in;
use crate::view::{ACT_SECONDS, FLIGHT_SECONDS, View, blast_seconds};

impl CueWriter<'_> {
    /// Shows the hits of a round that have been told. What another element opens is hit once that
    /// one has flown to it.
    pub(super) fn end_hits(&mut self) {
        let hits = std::mem::take(&mut self.round.hits);
        let elements = self.game.level().elements();
        let opener_of = |id: ElementId| {
            let mut things = hits.iter().flat_map(|(_, things)| things).copied();
            things.find(|it| elements[it.element].opens(&elements[id], it.layers))
        };
        let (opened, others): (Vec<_>, Vec<_>) =
            hits.iter().cloned().partition(|it| opener_of(it.0).is_some());
        others.into_iter().for_each(|(id, things)| self.worn(id, things));
        for (opener, things) in
            opened.iter().filter_map(|it| Some((opener_of(it.0)?, it.1.clone())))
        {
            self.show(move |view| view.unlock(opener, &things));
        }
        if !opened.is_empty() {
            self.wait(FLIGHT_SECONDS);
        }
        opened.into_iter().for_each(|(id, things)| self.worn(id, things));
    }

    fn worn(&mut self, id: ElementId, things: Vec<Thing>) {
        let element = &self.game.level().elements()[id];
        let cells: Vec<Cell> = things.iter().map(|thing| thing.cell).collect();
        let (name, shown) = (element.name, things.clone());
        self.round.touched.extend(cells.iter().filter(|_| element.points > 0));
        self.show(move |view| view.wear(&shown));
        // A mark leaves with its piece, which has a sound of its own.
        if element.kind != ElementKind::Mark || !element.sound.is_empty() {
            self.sound_of(id);
        }
        self.call(move |board| built_in::tell_hits(board, &name, cells));
        for Thing { cell, layers, .. } in things {
            let (place, left) = (vector(cell), i64::from(layers));
            emit!(self.element_hit(name.as_str(), place, left));
            if layers == 0 {
                emit!(self.element_broken(name.as_str(), place));
            }
            if layers == 0 || element.counts_hits() {
                self.counted(self.target_of(id), cell, 1);
            }
        }
    }

    pub(super) fn burst(&mut self, thing: Thing, blast: Blast, cells: Vec<Cell>, wave: u32) {
        self.begin_wave(Some((wave, false)), blast_seconds(blast, self.look.timing));
        self.show(move |view| view.detonate(thing, blast, &cells));
        self.sound(if matches!(blast, Blast::Diamond { .. } | Blast::Board) {
            "bomb"
        } else {
            "line"
        });
    }

    pub(super) fn appeared(&mut self, from: Cell, thing: Thing) {
        let element = &self.game.level().elements()[thing.element];
        let name = element.name;
        self.act(ACT_SECONDS, move |view| view.bring(from, thing));
        self.sound_of(thing.element);
        self.call(move |board| built_in::tell_appearance(board, &name, vector(thing.cell)));
        if element.kind == ElementKind::Carpet {
            self.counted(self.target_of(thing.element), thing.cell, 1);
        }
    }

    pub(super) fn changed(&mut self, old: Thing, new: Thing) {
        self.act(ACT_SECONDS, move |view| view.change(old, new));
        self.sound_of(new.element);
    }

    pub(super) fn moved(&mut self, swap: Swap) {
        self.act(ACT_SECONDS.max(self.look.timing.swap), move |view| view.wander(swap));
        self.sound("swap");
    }

    pub(super) fn gave(&mut self, thing: Thing, target: Target, amount: u8) {
        self.act(ACT_SECONDS, move |view| view.give(thing, target));
        self.counted(Some(target), thing.cell, amount);
    }

    pub(super) fn ticked(&mut self, marks: Vec<Thing>) {
        let Some(&lowest) = marks.iter().min_by_key(|mark| mark.layers) else { return };
        let element = &self.game.level().elements()[lowest.element];
        let urgent = marks.iter().filter(|mark| is_urgent(element, mark.layers));
        let (name, urgent) = (element.name, Vec::from_iter(urgent.map(|mark| mark.cell)));
        self.end_cascade();
        self.show(move |view| {
            marks.into_iter().for_each(|mark| _ = view.place(mark));
            urgent.into_iter().for_each(|cell| view.halo(cell, Color::RED));
        });
        if is_urgent(element, lowest.layers) {
            self.sound_of(lowest.element);
        }
        self.call(move |board| built_in::tell_tick(board, &name, lowest.layers));
        if lowest.layers == 0 {
            self.wait(if element.can_lose() { NOTICE_SECONDS } else { ACT_SECONDS });
        }
        self.end_cue();
    }

    pub(super) fn expired(&mut self, marks: Vec<Thing>) {
        self.act(ACT_SECONDS, move |view| view.wear(&marks));
    }

    /// What elements do in a row shows at once, and stays for `seconds`.
    pub(super) fn act(&mut self, seconds: f64, show: impl FnOnce(&mut View) + 'static) {
        // In a round's Clear, it takes no time of its own.
        if !self.round.is_clearing {
            if !std::mem::replace(&mut self.is_acting, true) && self.round.is_over {
                self.end_cascade();
            }
            self.round.pause = self.round.pause.max(seconds);
        }
        self.show(show);
    }

    pub(super) fn end_acts(&mut self) {
        if std::mem::take(&mut self.is_acting) {
            self.pause();
            let held = self.cue.cells;
            self.show(move |view| view.set_aside(held));
            self.show(View::sweep);
            self.end_cue();
        }
    }

    fn target_of(&self, id: ElementId) -> Option<Target> {
        let elements = self.game.level().elements();
        elements.counter(&elements[id].goal).map(Target::Element)
    }

    fn counted(&mut self, target: Option<Target>, cell: Cell, amount: u8) {
        let mut goals = self.game.level().goals().iter();
        if let Some(index) = goals.position(|goal| Some(goal.target) == target) {
            emit!(self.element_counted(index as i64, vector(cell), i64::from(amount)));
        }
    }

    fn sound_of(&mut self, id: ElementId) {
        self.sound(&self.look.sounds.of_element(&self.art.elements()[id], self.art.folder()));
    }
}
