use super::codes::Codes;
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Color, Kind, Piece, Token};

/// The kind of a cell that holds a falling block.
const BLOCK: u32 = Kind::ALL.len() as u32 + 1;

/// The pieces on a board. Colors and kinds are stored as their index plus one, 0 being none.
///
/// A piece that lacks its color is *blank*: it has entered the board and is still to be dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pieces<W: Word> {
    colors: Codes<W>,
    kinds: Codes<W>,
}

impl<W: Word> Pieces<W> {
    #[inline]
    pub fn occupied(&self) -> Cells<W> {
        self.kinds.nonzero()
    }

    #[inline]
    pub fn colored(&self) -> Cells<W> {
        self.colors.nonzero()
    }

    #[inline]
    pub fn of_color(&self, color: Color) -> Cells<W> {
        self.colors.equal_to(color as u32 + 1)
    }

    #[inline]
    pub fn of_kind(&self, kind: Kind) -> Cells<W> {
        self.kinds.equal_to(kind as u32 + 1)
    }

    #[inline]
    pub fn specials(&self) -> Cells<W> {
        self.kinds.above_one() - self.blocks()
    }

    /// The blocks that fall. They are no pieces, but move as those do.
    #[inline]
    pub fn blocks(&self) -> Cells<W> {
        self.kinds.equal_to(BLOCK)
    }

    #[inline]
    pub fn blanks(&self) -> Cells<W> {
        self.occupied() - self.colored() - self.of_kind(Kind::Rainbow) - self.blocks()
    }

    /// Whether two pieces go off together when swapped.
    #[inline]
    pub fn is_pair(&self, both: Cells<W>) -> bool {
        (both.any() && (both - self.specials()).is_empty())
            || both.overlaps(self.of_kind(Kind::Rainbow))
    }

    /// The cells whose piece has the color of the one `right` and `down` from it.
    #[inline]
    pub fn alike(&self, right: i32, down: i32) -> Cells<W> {
        self.colored() - self.colors.differing(right, down)
    }

    /// The color with the most pieces; of equals, the first.
    pub fn commonest(&self) -> Color {
        let counts = Color::ALL.map(|color| self.of_color(color).len());
        Color::ALL.into_iter().fold(Color::Red, |best, color| {
            if counts[color as usize] > counts[best as usize] { color } else { best }
        })
    }

    #[inline]
    pub fn color(&self, at: Cells<W>) -> Option<Color> {
        Color::ALL.get(self.colors.get(at).wrapping_sub(1)).copied()
    }

    #[inline]
    pub fn kind(&self, at: Cells<W>) -> Option<Kind> {
        Kind::ALL.get(self.kinds.get(at).wrapping_sub(1)).copied()
    }

    pub fn get(&self, at: Cells<W>) -> Option<Piece> {
        Some(Piece::new(self.color(at).unwrap_or(Color::Red), self.kind(at)?))
    }

    pub fn list(&self, cells: Cells<W>) -> Vec<(Cell, Piece)> {
        cells.singles().filter_map(|at| Some((at.cell(), self.get(at)?))).collect()
    }

    /// The cells must be empty.
    #[inline]
    pub fn put(&mut self, cells: Cells<W>, piece: Piece) {
        self.colors.fill(cells, piece.color().map_or(0, |color| color as u32 + 1));
        self.kinds.fill(cells, piece.kind() as u32 + 1);
    }

    /// The cells must be empty. A token that is no piece is passed over.
    pub fn put_token(&mut self, cells: Cells<W>, token: Token) {
        match (token.piece(), token.kind()) {
            (Some(piece), _) => self.put(cells, piece),
            (None, Some(kind)) => self.kinds.fill(cells, kind as u32 + 1),
            (None, None) => {}
        }
    }

    /// The cells must be empty.
    pub fn put_blocks(&mut self, cells: Cells<W>) {
        self.kinds.fill(cells, BLOCK);
    }

    /// Adds pieces whose cells are empty here.
    #[inline]
    pub fn add(&mut self, other: &Self) {
        self.colors.merge(&other.colors);
        self.kinds.merge(&other.kinds);
    }

    /// The cells must be empty.
    #[inline]
    pub fn put_blanks(&mut self, cells: Cells<W>) {
        self.kinds.fill(cells, Kind::Plain as u32 + 1);
    }

    /// Gives blanks the color at `index` of [`Color::ALL`].
    #[inline]
    pub fn paint(&mut self, blanks: Cells<W>, index: u32) {
        self.colors.fill(blanks, index + 1);
    }

    /// Makes pieces blank.
    #[inline]
    pub fn unpaint(&mut self, cells: Cells<W>) {
        self.colors.change(|set| set - cells);
    }

    pub fn transform(&mut self, cells: Cells<W>, kind: Kind) {
        self.kinds.change(|set| set - cells);
        self.kinds.fill(cells, kind as u32 + 1);
    }

    #[inline]
    pub fn remove(&mut self, cells: Cells<W>) {
        self.rearrange(|set| set - cells);
    }

    /// Exchanges what is in two single cells.
    #[inline]
    pub fn exchange(&mut self, a: Cells<W>, b: Cells<W>) {
        self.colors.change(|set| set.exchanged(a, b));
        if ((a | b) - self.of_kind(Kind::Plain)).any() {
            self.kinds.change(|set| set.exchanged(a, b));
        }
    }

    /// Moves pieces by doing the same to each of the sets that describe them.
    #[inline]
    pub fn rearrange(&mut self, change: impl Fn(Cells<W>) -> Cells<W> + Copy) {
        self.colors.change(change);
        self.kinds.change(change);
    }
}
