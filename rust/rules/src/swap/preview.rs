use super::Tally;

/// How a game would stand after a swap's first Clear and Create: all that can be known without
/// seeing new pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preview {
    pub tally: Tally,
    pub specials: Specials,
    /// How many acorns are on the board.
    pub acorns: u32,
    /// The pieces and blockers between the acorns and their exits. An acorn with no exit below it
    /// counts a whole column more.
    pub acorn_obstacles: u32,
    /// The sum over the countdowns of 1 / the moves left.
    pub urgency: f32,
}

/// The specials on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Specials {
    /// Of any kind.
    pub all: u32,
    pub bombs: u32,
    pub rainbows: u32,
    /// How many are beside another.
    pub paired: u32,
}
