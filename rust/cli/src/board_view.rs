//! A board for people: colored, with its columns and rows named.

use anstyle::{Ansi256Color, Style};
use matchthree_rules::orbs::{Board, OrbSet};
use matchthree_rules::swap::{Kind, Token};
use matchthree_rules::{Cell, Grid};

use crate::output::{FAINT, STRONG};

/// In the order of `Color::ALL`. The 16 basic colors have no orange.
const PALETTE: [u8; 6] = [196, 208, 220, 40, 33, 135];
/// In the order of `Orb::ALL`.
const ORB_PALETTE: [u8; 6] = [196, 213, 220, 40, 33, 135];

pub fn draw(board: &Grid<Token>) -> String {
    lay_out(&Grid::from_fn(board.columns(), board.rows(), |at| {
        (board[at].to_string(), style(board[at]))
    }))
}

/// The `marked` orbs get a star.
pub fn draw_orbs(board: &Board, marked: OrbSet) -> String {
    lay_out(&Grid::from_fn(board.columns(), board.rows(), |at| {
        let Some(orb) = board.get(at) else { return ("_".into(), FAINT) };
        let style = STRONG.fg_color(Some(Ansi256Color(ORB_PALETTE[orb as usize]).into()));
        (format!("{orb}{}", if marked.overlaps(OrbSet::at(at)) { "*" } else { "" }), style)
    }))
}

fn lay_out(board: &Grid<(String, Style)>) -> String {
    let letters: String =
        ('a'..).take(board.columns().into()).map(|letter| format!("  {letter}")).collect();
    let mut lines = vec![format!("  {FAINT}{letters}{FAINT:#}")];
    for row in 0..board.rows() {
        let cells: String =
            (0..board.columns()).map(|column| cell(&board[Cell::new(column, row)])).collect();
        lines.push(format!("{FAINT}{:>2}{FAINT:#}  {}", row + 1, cells.trim_end()));
    }
    lines.join("\n")
}

fn cell((text, style): &(String, Style)) -> String {
    format!("{style}{text}{style:#}{:gap$}", "", gap = 3_usize.saturating_sub(text.len()))
}

fn style(token: Token) -> Style {
    let Some(piece) = token.piece() else { return FAINT };
    let color = piece.color().map(|color| Ansi256Color(PALETTE[color as usize]).into());
    let style = STRONG.fg_color(color);
    if piece.kind() == Kind::Plain { style } else { style.invert() }
}
