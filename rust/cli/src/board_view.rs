//! A board for people: colored, with its columns and rows named, and its elements told below it.

use anstyle::{Ansi256Color, Style};
use matchthree_rules::blocks::{Block, Row, Well};
use matchthree_rules::orbs::{Board, OrbSet};
use matchthree_rules::swap::{Color, Ground, Kind, Overlays, Position, Spawner, Token};
use matchthree_rules::{Cell, Grid};

use crate::output::{FAINT, STRONG};

/// In the order of `Color::ALL`. The 16 basic colors have no orange.
const PALETTE: [u8; 6] = [196, 208, 220, 40, 33, 135];
/// In the order of `Orb::ALL`.
const ORB_PALETTE: [u8; 6] = [196, 213, 220, 40, 33, 135];
const WOOD: u8 = 137;
const MOSS: u8 = 64;

/// The pieces, and beside them the ice and the vines while there are any.
pub fn draw(Position { board, overlays }: &Position) -> String {
    let panel = |text: &dyn Fn(Cell) -> (String, Style)| {
        Grid::from_fn(board.columns(), board.rows(), |cell| match board[cell] {
            Token::Hole => (Token::Hole.to_string(), FAINT),
            _ => text(cell),
        })
    };
    let mark = |text: Option<String>| text.map_or((".".into(), FAINT), |text| (text, STRONG));
    let layers = |cell| overlays.ice.iter().find(|(at, _)| *at == cell).map(|&(_, layers)| layers);
    let mut panels = vec![("", panel(&|cell| (board[cell].to_string(), style(board[cell]))))];
    if !overlays.ice.is_empty() {
        panels.push(("Ice", panel(&|cell| mark(layers(cell).map(|layers| layers.to_string())))));
    }
    if !overlays.vines.is_empty() {
        panels.push((
            "Vines",
            panel(&|cell| mark(overlays.vines.contains(&cell).then(|| "x".into()))),
        ));
    }
    lay_out(&panels)
}

/// The `marked` orbs get a star.
pub fn draw_orbs(board: &Board, marked: OrbSet) -> String {
    let panel = Grid::from_fn(board.columns(), board.rows(), |at| {
        let Some(orb) = board.get(at) else { return ("_".into(), FAINT) };
        let style = STRONG.fg_color(Some(Ansi256Color(ORB_PALETTE[orb as usize]).into()));
        (format!("{orb}{}", if marked.overlaps(OrbSet::at(at)) { "*" } else { "" }), style)
    });
    lay_out(&[("", panel)])
}

/// The rows from the highest block down, and at least the lowest.
pub fn draw_well(well: &Well) -> String {
    let cell = |block: Option<Block>| {
        padded(block.map_or((".".into(), FAINT), |block| (block.letter().into(), STRONG)))
    };
    let line = |row: &Row| format!("    {}", row.map(cell).concat().trim_end());
    well.rows()[..well.height().max(1)].iter().rev().map(line).collect::<Vec<_>>().join("\n")
}

/// Puts one or more titled grids of one size side by side.
fn lay_out(panels: &[(&str, Panel)]) -> String {
    let (columns, rows) = (panels[0].1.columns(), panels[0].1.rows());
    let line = |label: String, text: &dyn Fn(&Panel, u8) -> (String, Style)| {
        let part = |(_, panel): &(_, Panel)| {
            (0..columns).map(|column| padded(text(panel, column))).collect()
        };
        let cells = panels.iter().map(part).collect::<Vec<String>>().join("   ");
        format!("{FAINT}{label:>2}{FAINT:#}  {}", cells.trim_end())
    };
    let mut lines = Vec::new();
    if panels.len() > 1 {
        let width = 3 * usize::from(columns) + 3;
        let titles: String = panels.iter().map(|(title, _)| format!("{title:width$}")).collect();
        lines.push(format!("    {FAINT}{}{FAINT:#}", titles.trim_end()));
    }
    lines.push(line(String::new(), &|_, column| (char::from(b'a' + column).into(), FAINT)));
    for row in 0..rows {
        lines.push(line((row + 1).to_string(), &|panel, column| {
            panel[Cell::new(column, row)].clone()
        }));
    }
    lines.join("\n")
}

type Panel = Grid<(String, Style)>;

fn padded((text, style): (String, Style)) -> String {
    format!("{style}{text}{style:#}{:gap$}", "", gap = 3_usize.saturating_sub(text.len()))
}

fn style(token: Token) -> Style {
    let colored = |code: Option<u8>| STRONG.fg_color(code.map(|code| Ansi256Color(code).into()));
    match token {
        Token::Hole | Token::Empty | Token::Random => FAINT,
        Token::Moss => colored(Some(MOSS)),
        Token::Crate(_) => colored(Some(WOOD)),
        Token::Piece(piece) => {
            let style = colored(piece.color().map(|color| PALETTE[color as usize]));
            if matches!(piece.kind(), Kind::Plain | Kind::Acorn) { style } else { style.invert() }
        }
    }
}

/// A label and a list for each element that the grids do not show, if the board has it.
pub fn legend(overlays: &Overlays, ground: &Ground) -> [(&'static str, Option<String>); 5] {
    let belt = |cells: &Vec<Cell>| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join("-");
    [
        ("Countdowns", list(&overlays.countdowns, |(cell, left)| format!("{cell} at {left}"))),
        ("Portals", list(&ground.portals, |(from, to)| format!("{from}-{to}"))),
        ("Conveyors", list(&ground.conveyors, belt)),
        ("Spawners", list(&ground.spawners, spawner)),
        ("Exits", list(&ground.exits, Cell::to_string)),
    ]
}

fn spawner(Spawner { cell, weights }: &Spawner) -> String {
    let dealt = Color::ALL.into_iter().zip(weights).filter(|&(_, &weight)| weight > 0);
    let dealt: Vec<_> = dealt.map(|(color, weight)| format!("{} {weight}", color.name())).collect();
    format!("{cell} ({})", dealt.join(", "))
}

fn list<T>(items: &[T], text: impl Fn(&T) -> String) -> Option<String> {
    (!items.is_empty()).then(|| items.iter().map(text).collect::<Vec<_>>().join(", "))
}
