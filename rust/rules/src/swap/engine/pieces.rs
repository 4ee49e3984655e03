use super::codes::Codes;
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Color, Kind, Piece, Sign, Token};

/// The kind of a cell that holds a falling block.
const BLOCK: u32 = Kind::ALL.len() as u32 + 1;

/// The pieces on a board. Colors and kinds are stored as their index plus one, 0 being none.
///
/// A piece that lacks its color is *blank*: it has entered the board and is still to be dealt.
/// White is stored as teal, and an own special as a bomb, with what tells them apart in `extras`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pieces<W: Word> {
    colors: Codes<W>,
    kinds: Codes<W>,
    /// The white pieces, and then the bits of each own special's sign plus one.
    extras: W::Extras,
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
        match color {
            Color::White => self.white(),
            _ => self.colors.equal_to(color as u32 + 1) - self.white(),
        }
    }

    #[inline]
    fn white(&self) -> Cells<W> {
        self.extras.as_ref().first().copied().unwrap_or(Cells::NONE)
    }

    #[inline]
    pub fn of_kind(&self, kind: Kind) -> Cells<W> {
        self.kinds.equal_to(kind.index() as u32 + 1)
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

    /// Power-ups too, which never get a color.
    #[inline]
    pub fn uncolored(&self) -> Cells<W> {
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
        let white = self.white();
        self.colored() - self.colors.differing(right, down) - (white ^ white.wrapped(-right, -down))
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
        let code = self.colors.get(at) + usize::from(self.white().overlaps(at));
        Color::ALL.get(code.wrapping_sub(1)).copied()
    }

    #[inline]
    pub fn kind(&self, at: Cells<W>) -> Option<Kind> {
        let bits = self.extras.as_ref().iter().skip(1).enumerate();
        let sign: usize = bits.map(|(bit, set)| usize::from(set.overlaps(at)) << bit).sum();
        let own = Sign::ALL.get(sign.wrapping_sub(1)).copied().map(Kind::Own);
        own.or_else(|| Kind::ALL.get(self.kinds.get(at).wrapping_sub(1)).copied())
    }

    pub fn get(&self, at: Cells<W>) -> Option<Piece> {
        let kind = self.kind(at)?;
        Some(self.color(at).map_or(Piece::colorless(kind), |color| Piece::new(color, kind)))
    }

    pub fn list(&self, cells: Cells<W>) -> Vec<(Cell, Piece)> {
        cells.singles().filter_map(|at| Some((at.cell(), self.get(at)?))).collect()
    }

    /// The cells must be empty.
    #[inline]
    pub fn put(&mut self, cells: Cells<W>, piece: Piece) {
        piece.color().into_iter().for_each(|color| self.paint(cells, color));
        self.put_kind(cells, piece.kind());
    }

    #[inline]
    fn put_kind(&mut self, cells: Cells<W>, kind: Kind) {
        self.kinds.fill(cells, kind.index() as u32 + 1);
        let code = if let Kind::Own(sign) = kind { sign.index() + 1 } else { 0 };
        for (bit, set) in self.extras.as_mut().iter_mut().skip(1).enumerate() {
            *set = (*set - cells) | cells.only_if(code >> bit & 1 == 1);
        }
    }

    /// The cells must be empty. A token that is no piece is passed over.
    pub fn put_token(&mut self, cells: Cells<W>, token: Token) {
        match (token.piece(), token.kind()) {
            (Some(piece), _) => self.put(cells, piece),
            (None, Some(kind)) => self.put_kind(cells, kind),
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
        self.extras
            .as_mut()
            .iter_mut()
            .zip(other.extras.as_ref())
            .for_each(|(own, &it)| *own |= it);
    }

    /// The cells must be empty.
    #[inline]
    pub fn put_blanks(&mut self, cells: Cells<W>) {
        self.kinds.fill(cells, Kind::Plain.index() as u32 + 1);
    }

    #[inline]
    pub fn paint(&mut self, blanks: Cells<W>, color: Color) {
        self.colors.fill(blanks, color.min(Color::Teal) as u32 + 1);
        if let Some(white) = self.extras.as_mut().first_mut() {
            *white |= blanks.only_if(color == Color::White);
        }
    }

    /// With the color at `index`, which is one of the [usual](Color::USUAL) ones.
    #[inline]
    pub fn paint_usual(&mut self, blanks: Cells<W>, index: u32) {
        self.colors.fill(blanks, index + 1);
    }

    /// Makes pieces blank.
    #[inline]
    pub fn unpaint(&mut self, cells: Cells<W>) {
        self.colors.change(|set| set - cells);
        self.extras.as_mut().iter_mut().take(1).for_each(|white| *white -= cells);
    }

    pub fn transform(&mut self, cells: Cells<W>, kind: Kind) {
        self.kinds.change(|set| set - cells);
        self.put_kind(cells, kind);
    }

    #[inline]
    pub fn remove(&mut self, cells: Cells<W>) {
        self.rearrange(|set| set - cells);
    }

    /// Exchanges what is in two single cells.
    #[inline]
    pub fn exchange(&mut self, a: Cells<W>, b: Cells<W>) {
        self.colors.change(|set| set.exchanged(a, b));
        self.extras.as_mut().iter_mut().for_each(|set| *set = set.exchanged(a, b));
        if ((a | b) - self.of_kind(Kind::Plain)).any() {
            self.kinds.change(|set| set.exchanged(a, b));
        }
    }

    /// Whether all pieces are plain and of a [usual](Color::USUAL) color.
    #[inline]
    pub fn are_ordinary(&self) -> bool {
        (self.kinds.above_one() | self.white() | (self.occupied() - self.colored())).is_empty()
    }

    /// [`Self::rearrange`] with each of `changes`, for [ordinary](Self::are_ordinary) pieces. Only
    /// their colors need to move, which is half the work.
    #[inline(always)]
    pub fn rearrange_ordinary(
        &mut self,
        changes: impl Iterator<Item = impl Fn(Cells<W>) -> Cells<W>>,
    ) {
        for change in changes {
            self.colors.change(change);
        }
        self.kinds = Codes::default();
        self.put_blanks(self.colored());
    }

    /// Moves pieces by doing the same to each of the sets that describe them.
    #[inline(always)]
    pub fn rearrange(&mut self, change: impl Fn(Cells<W>) -> Cells<W> + Copy) {
        self.colors.change(change);
        self.kinds.change(change);
        self.extras.as_mut().iter_mut().for_each(|set| *set = change(*set));
    }
}
