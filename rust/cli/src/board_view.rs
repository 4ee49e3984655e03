//! A board for people: colored, with its columns and rows named, and its elements told below it.

use anstyle::{Ansi256Color, Style};
use matchthree_rules::Cell;
use matchthree_rules::swap::{Color, Ground, Kind, Overlays, Position, Spawner, Token};

use crate::output::{FAINT, STRONG};

/// In the order of `Color::ALL`. The 16 basic colors have no orange.
const PALETTE: [u8; 6] = [196, 208, 220, 40, 33, 135];
const WOOD: u8 = 137;
const MOSS: u8 = 64;

/// The pieces, and beside them the ice and the vines while there are any.
pub fn draw(Position { board, overlays }: &Position) -> String {
    let mark = |text: Option<String>| text.map_or((".".into(), FAINT), |text| (text, STRONG));
    let piece = |cell| (board[cell].to_string(), style(board[cell]));
    let layers = |cell| overlays.ice.iter().find(|(at, _)| *at == cell).map(|&(_, layers)| layers);
    let ice = |cell| mark(layers(cell).map(|layers| layers.to_string()));
    let vine = |cell| mark(overlays.vines.contains(&cell).then(|| "x".into()));
    let mut panels: Vec<(&str, Panel)> = vec![("", &piece)];
    if !overlays.ice.is_empty() {
        panels.push(("Ice", &ice));
    }
    if !overlays.vines.is_empty() {
        panels.push(("Vines", &vine));
    }

    let mut lines = Vec::new();
    let mut line = |label: String, text: &dyn Fn(usize, u8) -> (String, Style)| {
        let panel =
            |index| (0..board.columns()).map(|column| padded(text(index, column))).collect();
        let cells = (0..panels.len()).map(panel).collect::<Vec<String>>().join("   ");
        lines.push(format!("{FAINT}{label:>2}{FAINT:#}  {}", cells.trim_end()));
    };
    line(String::new(), &|_, column| (char::from(b'a' + column).into(), FAINT));
    for row in 0..board.rows() {
        line((row + 1).to_string(), &|index, column| match Cell::new(column, row) {
            cell if board[cell] == Token::Hole => piece(cell),
            cell => panels[index].1(cell),
        });
    }
    if panels.len() > 1 {
        let width = 3 * usize::from(board.columns()) + 3;
        let titles: String = panels.iter().map(|(title, _)| format!("{title:width$}")).collect();
        lines.insert(0, format!("    {FAINT}{}{FAINT:#}", titles.trim_end()));
    }
    lines.join("\n")
}

type Panel<'a> = &'a dyn Fn(Cell) -> (String, Style);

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
