use super::{Clear, Piece, Row};

/// What a tick or an input has done, for those who show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Turned,
    Held,
    /// `piece` is where a hard drop of `rows` ended.
    Dropped {
        piece: Piece,
        rows: u32,
    },
    Locked(Piece),
    /// Comes for each full row, the lowest first. `row` is where it was when the piece locked.
    RowCleared {
        row: i8,
        blocks: Row,
    },
    /// A piece has cleared rows, or spun without clearing any.
    Scored(Clear),
    LevelReached(u32),
    Ended,
}
