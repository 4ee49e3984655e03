//! What the rules promise of deals, refills and shuffles, whose outcome is up to chance.

use matchthree_rules::Cell;
use matchthree_rules::swap::{Color, Kind, Level, Piece, Token};

use super::board::Board;

fn dealt_colors(level: &Level) -> Vec<Color> {
    level.colors.iter().collect()
}

fn is_dealt(level: &Level, piece: Piece) -> bool {
    dealt_colors(level).iter().any(|&color| piece == Piece::plain(color))
}

/// Whether `piece` may be dealt for a `random` token.
fn is_dealt_for(level: &Level, random: Token, piece: Piece) -> bool {
    random.is_random()
        && random.kind() == Some(piece.kind())
        && dealt_colors(level).contains(&piece.color().unwrap())
}

fn painted(board: &Board, cells: &[Cell], color: Color) -> Board {
    let mut board = board.clone();
    for &cell in cells {
        let kind = board.grid[cell].kind().filter(|kind| kind.has_color());
        board.grid[cell] = Token::Piece(Piece::new(color, kind.unwrap_or(Kind::Plain)));
    }
    board
}

/// Whether each color that the level deals would put `cell` in a run.
fn fits_no_color(level: &Level, board: &Board, cell: Cell) -> bool {
    let makes_run = |&color| painted(board, &[cell], color).cells_in_runs().contains(&cell);
    dealt_colors(level).iter().all(makes_run)
}

fn shape(board: &Board) -> Vec<Token> {
    board.grid.iter().map(|(_, &token)| token.kind().map_or(token, |_| Token::Random)).collect()
}

fn specials(board: &Board) -> Vec<Piece> {
    board.pieces().into_iter().filter(|piece| piece.kind() != Kind::Plain).collect()
}

fn kinds(board: &Board) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = board.grid.iter().filter_map(|(_, token)| token.kind()).collect();
    kinds.sort();
    kinds
}

pub fn check_deal(level: &Level, refill: bool, board: &Board) {
    let typed = Board::new(level, level.start());
    assert_eq!(board.things(), typed.things());
    assert_eq!(shape(board), shape(&typed), "a deal fills the cells that are to be filled");
    assert_eq!(kinds(board), kinds(&typed), "a deal makes no special");
    let mut dealt = specials(board).into_iter();
    assert!(specials(&typed).iter().all(|&it| dealt.any(|own| own == it)), "a deal keeps specials");
    assert!(board.runs().is_empty(), "a deal has no run:\n{}", board.grid);

    let is_as_typed = board.grid.cells().all(|cell| match typed.grid[cell] {
        random if random.is_random() => {
            let piece = board.piece(cell).unwrap();
            is_dealt_for(level, random, piece)
                || (random.kind() == Some(piece.kind()) && fits_no_color(level, board, cell))
        }
        token => token == board.grid[cell],
    });
    assert!(is_as_typed || refill, "without refills there is no shuffle:\n{}", board.grid);
    if !is_as_typed || board.legal_swaps().is_empty() {
        let opening = first_move(level, &typed, board);
        assert_eq!(opening, None, "the fixed pieces allow a move, but the deal is\n{}", board.grid);
    }
}

/// Three cells that a deal could give one color, for a legal swap and no run.
fn first_move(level: &Level, typed: &Board, dealt: &Board) -> Option<[Cell; 3]> {
    dealt.openings().into_iter().find(|cells| {
        Color::ALL.into_iter().any(|color| {
            let may_be = |&cell: &Cell| match typed.grid[cell] {
                random if random.is_random() => dealt_colors(level).contains(&color),
                _ => typed.color(cell) == Some(color),
            };
            cells.iter().all(may_be) && {
                let lined_up = painted(typed, cells, color);
                cells.iter().all(|&cell| lined_up.run_color(cell).is_some())
                    && can_be_completed(level, lined_up)
            }
        })
    })
}

/// Whether giving each open cell the first color that makes no run gets through.
fn can_be_completed(level: &Level, mut board: Board) -> bool {
    let open: Vec<Cell> = board.grid.cells().filter(|&cell| board.grid[cell].is_random()).collect();
    board.runs().is_empty()
        && open.into_iter().all(|cell| {
            let mut tries =
                dealt_colors(level).into_iter().map(|color| painted(&board, &[cell], color));
            tries.find(|next| next.runs().is_empty()).map(|next| board = next).is_some()
        })
}

/// `board` has fallen, and gets the `dealt` pieces.
pub fn refill(level: &Level, round: u64, board: &mut Board, dealt: &[(Cell, Piece)]) {
    for &(cell, piece) in dealt {
        let waiting = board.grid[cell];
        assert!(is_dealt_for(level, waiting, piece), "{piece} was dealt for {waiting} at {cell}");
        board.grid[cell] = Token::Piece(piece);
    }
    assert!(board.grid.iter().all(|(_, token)| !token.is_random()), "a piece was not dealt");
    if round < 30 {
        return;
    }
    let is_new = |cell: &&Cell| dealt.iter().any(|(new, _)| new == *cell);
    for run in board.runs().iter().filter(|run| run.cells.iter().any(|cell| is_new(&cell))) {
        let was_forced = run.cells.iter().filter(is_new).any(|&c| fits_no_color(level, board, c));
        assert!(was_forced, "new pieces complete {run:?} in round {round}:\n{}", board.grid);
    }
}

pub fn check_shuffle(level: &Level, before: &Board, after: &Board) {
    let both = format!("before:\n{}\nafter:\n{}", before.grid, after.grid);
    assert_eq!(shape(after), shape(before), "{both}");
    assert_eq!(specials(after), specials(before), "{both}");
    assert!(after.runs().is_empty(), "a shuffle leaves no run; {both}");
    assert!(!after.legal_swaps().is_empty(), "a shuffle leaves a legal swap; {both}");
    for cell in before.filled(|cell| !before.is_shuffled(cell)) {
        assert_eq!(after.grid[cell], before.grid[cell], "{cell} stays; {both}");
    }
    let is_dealt_anew = (after.filled(|cell| after.is_shuffled(cell) && !after.is_special(cell)))
        .into_iter()
        .all(|cell| is_dealt(level, after.piece(cell).unwrap()));
    assert!(after.pieces() == before.pieces() || is_dealt_anew, "{both}");
}

/// The engine gave `board` up, so neither moving its specials nor a new deal may be able to help.
pub fn check_hopeless(level: &Level, board: &Board) {
    let specials = board.filled(|cell| board.is_special(cell) && board.is_shuffled(cell));
    let specials: Vec<Piece> = specials.into_iter().filter_map(|cell| board.piece(cell)).collect();
    let has_neighbors =
        board.neighbors().iter().any(|s| board.is_shuffled(s.from) && board.is_shuffled(s.to));
    let has_pair = specials.len() >= 2 || specials.contains(&Piece::RAINBOW);
    assert!(!(has_neighbors && has_pair), "its specials could be swapped:\n{}", board.grid);

    let mut open = board.clone();
    for cell in board.filled(|cell| board.is_shuffled(cell) && !board.is_special(cell)) {
        open.grid[cell] = Token::Random;
    }
    assert_eq!(first_move(level, &open, board), None, "a new deal would help:\n{}", board.grid);
}
