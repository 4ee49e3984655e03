use super::{RuleSet, Stage, TICKS_PER_SECOND};

/// Microseconds a row at each level: (0.8 − 0.007 n)ⁿ seconds, n levels after the first.
const ROW_TIMES: [u32; 15] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059,
];
const ROWS_PER_LEVEL: u32 = 10;
const SPRINT_ROWS: u32 = 40;

/// A way to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Way {
    /// Fifteen levels of ten rows, each faster than the last.
    Marathon(RuleSet),
    /// Forty rows against the clock.
    Sprint(RuleSet),
    Stage(Box<Stage>),
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Rows(u32),
    Score(u64),
}

impl Way {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Marathon(_) => "marathon",
            Self::Sprint(_) => "sprint",
            Self::Stage(_) => "stage",
        }
    }

    pub fn rules(&self) -> RuleSet {
        match self {
            Self::Marathon(rules) | Self::Sprint(rules) => *rules,
            Self::Stage(stage) => stage.rules,
        }
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Marathon(_) => Goal::Rows(ROWS_PER_LEVEL * ROW_TIMES.len() as u32),
            Self::Sprint(_) => Goal::Rows(SPRINT_ROWS),
            Self::Stage(stage) => Goal::Score(stage.score),
        }
    }

    pub fn stage(&self) -> Option<&Stage> {
        match self {
            Self::Stage(stage) => Some(stage),
            _ => None,
        }
    }

    /// In ticks.
    pub fn time_limit(&self) -> Option<u32> {
        self.stage().map(|stage| stage.seconds() * TICKS_PER_SECOND)
    }

    pub(super) fn level(&self, rows: u32) -> u32 {
        match self {
            Self::Marathon(_) => (rows / ROWS_PER_LEVEL + 1).min(ROW_TIMES.len() as u32),
            _ => 1,
        }
    }

    /// The microseconds that a piece takes to fall a row, once `rows` are cleared.
    pub(super) fn row_time(&self, rows: u32) -> u32 {
        match self {
            Self::Stage(stage) => stage.milliseconds_per_row * 1000,
            _ => ROW_TIMES[self.level(rows) as usize - 1],
        }
    }
}
