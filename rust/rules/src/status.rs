/// Of a battle or a game of blocks. Swap mode's own also tells why a level was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

impl Status {
    pub const ALL: [Self; 3] = [Self::Playing, Self::Won, Self::Lost];

    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}
