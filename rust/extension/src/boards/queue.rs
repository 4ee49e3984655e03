//! The order in which things are shown. A cue waits only for earlier cues on its own cells, so
//! each cell sees its cues in order, and the rest of the board does not wait for it.

use std::collections::VecDeque;

use matchthree_rules::swap::Area;

/// Fast enough that every wait ends within a frame.
pub const SKIP_SPEED: f32 = 1000.0;

pub enum Step<A> {
    Act(A),
    Wait(f64),
    /// How much faster than usual the rest of the cue plays.
    Pace(f32),
    /// The rest of the cue is only a show, which a tap may skip.
    Skippable,
}

/// Steps that play one after another.
pub struct Cue<A> {
    pub steps: VecDeque<Step<A>>,
    /// The cells that it changes. It holds them until it ends.
    pub cells: Area,
    /// It waits for earlier cues on these cells too.
    pub after: Area,
    /// Whether it holds nothing up, and is dropped for a later cue on its cells.
    pub gives_way: bool,
    pace: f32,
    is_skippable: bool,
    is_skipped: bool,
    /// The seconds until its next step.
    wait: Option<f64>,
}

impl<A> Cue<A> {
    /// It begins no sooner than the next [`Queue::pass`], so that a handler that answers each cue
    /// with another cannot hang a frame.
    pub fn new(cells: Area, steps: impl IntoIterator<Item = Step<A>>) -> Self {
        Self {
            steps: steps.into_iter().collect(),
            cells,
            after: Area::NONE,
            gives_way: false,
            pace: 1.0,
            is_skippable: false,
            is_skipped: false,
            wait: Some(0.0),
        }
    }

    pub fn giving_way(self) -> Self {
        Self { gives_way: true, ..self }
    }

    fn next(&mut self, speed: f32) -> Option<(A, f32)> {
        while self.wait.is_none() {
            let speed = if self.is_skipped { SKIP_SPEED } else { speed * self.pace };
            match self.steps.pop_front()? {
                Step::Act(act) => return Some((act, speed)),
                Step::Wait(seconds) => self.wait = Some(seconds / f64::from(speed)),
                Step::Pace(pace) => self.pace = pace,
                Step::Skippable => self.is_skippable = true,
            }
        }
        None
    }
}

pub struct Queue<A>(VecDeque<Cue<A>>);

impl<A> Default for Queue<A> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<A> Queue<A> {
    pub fn push(&mut self, cues: Vec<Cue<A>>) {
        let cells = cues.iter().fold(Area::NONE, |cells, cue| cells | cue.cells);
        self.0.retain(|cue| !(cue.gives_way && cue.cells.overlaps(cells)));
        self.0.extend(cues);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a new cue would wait for nothing, whatever its cells.
    pub fn is_clear(&self) -> bool {
        self.0.iter().all(|cue| cue.gives_way)
    }

    /// Whether a new cue on `cells` would have to wait.
    pub fn holds(&self, cells: Area) -> bool {
        self.0.iter().any(|cue| !cue.gives_way && cue.cells.overlaps(cells))
    }

    pub fn pass(&mut self, seconds: f64) {
        for cue in &mut self.0 {
            cue.wait = cue.wait.map(|wait| wait - seconds).filter(|&left| left > 0.0);
        }
    }

    /// The next act that is due, and how fast it plays on a board of `speed`.
    pub fn next(&mut self, speed: f32) -> Option<(A, f32)> {
        let (mut held, mut index) = (Area::NONE, 0);
        while let Some(cue) = self.0.get_mut(index) {
            if !held.overlaps(cue.cells | cue.after) {
                if let Some(act) = cue.next(speed) {
                    return Some(act);
                } else if cue.wait.is_none() {
                    self.0.remove(index);
                    continue;
                }
            }
            (held, index) = (held | cue.cells, index + 1);
        }
        None
    }

    /// The seconds until a wait ends.
    pub fn soonest(&self) -> Option<f64> {
        self.0.iter().filter_map(|cue| cue.wait).reduce(f64::min)
    }

    /// Returns whether there was a show to skip.
    pub fn skip(&mut self) -> bool {
        let show = self.0.iter_mut().find(|cue| cue.is_skippable);
        show.map(|cue| (cue.is_skipped, cue.wait) = (true, Some(0.0))).is_some()
    }
}
