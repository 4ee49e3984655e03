//! A board for people: colored, with its columns and rows named, and its elements told below it.

use anstyle::{Ansi256Color, Style};
use matchthree_rules::blocks::{Block, Row, Well};
use matchthree_rules::orbs::{Board, OrbSet};
use matchthree_rules::swap::{
    Color, Drops, Element, ElementId, ElementKind, Elements, Level, Pace, Position, Spawner, Token,
};
use matchthree_rules::{Cell, Grid};

use crate::output::{FAINT, STRONG};

/// In the order of `Color::ALL`. The 16 basic colors have no orange.
const PALETTE: [u8; Color::ALL.len()] = [196, 208, 220, 40, 33, 135, 44, 252];
/// In the order of `Orb::ALL`.
const ORB_PALETTE: [u8; 6] = [196, 213, 220, 40, 33, 135];
/// For the blocks of a level, in turn.
const BLOCK_PALETTE: [u8; 7] = [110, 137, 64, 146, 173, 73, 181];
const PANELS_PER_ROW: usize = 3;

/// The pieces and blocks, and beside them each floor, cover, carpet and buried element that is left.
pub fn draw(position: &Position, elements: &Elements) -> String {
    let board = &position.board;
    let panel = |text: &dyn Fn(Cell) -> (String, Style)| {
        Grid::from_fn(board.columns(), board.rows(), |cell| match board[cell] {
            Token::Hole => (Token::Hole.to_string(), FAINT),
            _ => text(cell),
        })
    };
    let pieces = panel(&|cell| (board[cell].to_string(), style(board[cell], elements)));
    let mut panels = vec![(String::new(), pieces)];
    for (id, element) in
        elements.iter().filter(|(_, it)| !matches!(it.kind, ElementKind::Block | ElementKind::Mark))
    {
        let layers = position.layers_of(id);
        let mark = |cell| match layers.iter().find(|(at, _)| *at == cell) {
            None => (".".into(), FAINT),
            Some((_, layers)) if element.layers > 1 => (layers.to_string(), STRONG),
            Some(_) => ("x".into(), STRONG),
        };
        panels.extend((!layers.is_empty()).then(|| (title(element), panel(&mark))));
    }
    panels.chunks(PANELS_PER_ROW).map(lay_out).collect::<Vec<_>>().join("\n\n")
}

/// Its goal's key where that is its plural, as with vines.
fn title(element: &Element) -> String {
    let name =
        if element.goal.starts_with(element.name.as_str()) { element.goal } else { element.name };
    name[..1].to_uppercase() + &name[1..]
}

/// The `marked` orbs get a star.
pub fn draw_orbs(board: &Board, marked: OrbSet) -> String {
    let panel = Grid::from_fn(board.columns(), board.rows(), |at| {
        let Some(orb) = board.get(at) else { return ("_".into(), FAINT) };
        let style = STRONG.fg_color(Some(Ansi256Color(ORB_PALETTE[orb as usize]).into()));
        (format!("{orb}{}", if marked.overlaps(OrbSet::at(at)) { "*" } else { "" }), style)
    });
    lay_out(&[(String::new(), panel)])
}

/// The rows from the highest block down, and at least the lowest.
pub fn draw_well(well: &Well) -> String {
    let cell = |block: Option<Block>| {
        padded(block.map_or((".".into(), FAINT), |block| (block.letter().into(), STRONG)), 3)
    };
    let line = |row: &Row| format!("    {}", row.map(cell).concat().trim_end());
    well.rows()[..well.height().max(1)].iter().rev().map(line).collect::<Vec<_>>().join("\n")
}

/// Puts one or more titled grids of one size side by side.
fn lay_out(panels: &[(String, Panel)]) -> String {
    let (columns, rows) = (panels[0].1.columns(), panels[0].1.rows());
    let longest =
        panels.iter().flat_map(|(_, panel)| panel.iter()).map(|(_, (text, _))| text.len());
    let cell_width = longest.fold(2, usize::max) + 1;
    let line = |label: String, text: &dyn Fn(&Panel, u8) -> (String, Style)| {
        let part = |(_, panel): &(_, Panel)| {
            (0..columns).map(|column| padded(text(panel, column), cell_width)).collect()
        };
        let cells = panels.iter().map(part).collect::<Vec<String>>().join("   ");
        format!("{FAINT}{label:>2}{FAINT:#}  {}", cells.trim_end())
    };
    let mut lines = Vec::new();
    if panels.iter().any(|(title, _)| !title.is_empty()) {
        let width = cell_width * usize::from(columns) + 2;
        let titles: String = panels.iter().map(|(title, _)| format!("{title:width$} ")).collect();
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

fn padded((text, style): (String, Style), width: usize) -> String {
    format!("{style}{text}{style:#}{:gap$}", "", gap = width.saturating_sub(text.len()))
}

fn style(token: Token, elements: &Elements) -> Style {
    let colored = |code: Option<u8>| STRONG.fg_color(code.map(|code| Ansi256Color(code).into()));
    if let Some(piece) = token.piece() {
        let style = colored(piece.color().map(|color| PALETTE[color as usize]));
        return if token.is_special() { style.invert() } else { style };
    }
    let tint =
        |(id, _): (ElementId, _)| colored(Some(BLOCK_PALETTE[id.index() % BLOCK_PALETTE.len()]));
    elements.block(token).map_or(FAINT, tint)
}

/// A label, and a list if the board has any, for all that the grids do not show or name.
pub fn legend(position: &Position, level: &Level) -> Vec<(String, Option<String>)> {
    let (elements, ground) = (level.elements(), level.ground());
    let of_kind =
        |kind| level.elements_in_play().into_iter().filter(move |&id| elements[id].kind == kind);
    let marks = of_kind(ElementKind::Mark).map(|id| {
        (
            title(&elements[id]),
            list(&position.layers_of(id), |(cell, left)| format!("{cell} at {left}")),
        )
    });
    let blocks: Vec<_> = of_kind(ElementKind::Block).map(|id| &elements[id]).collect();
    let belt = |cells: &Vec<Cell>| joined(cells, "-");
    let others = [
        ("Portals", list(&ground.portals, |(from, to)| format!("{from}-{to}"))),
        ("Conveyors", list(&ground.conveyors, belt)),
        ("Spawners", list(&ground.spawners, spawner)),
        ("Drops", list(&ground.drops, drops)),
        ("Exits", list(&ground.exits, Cell::to_string)),
    ];
    let blocks = ("Blocks".into(), list(&blocks, |it| format!("{} {}", it.token, it.name)));
    [blocks]
        .into_iter()
        .chain(marks)
        .chain(others.map(|(label, text)| (label.into(), text)))
        .collect()
}

fn drops(Drops { at, tokens, pace }: &Drops) -> String {
    let place = if at.is_empty() { String::new() } else { format!(" at {}", joined(at, " ")) };
    let pace = match pace {
        Pace::Every(period) => format!("1 in {period}"),
        Pace::AfterMoves(due) => format!("after move {}", joined(due, " ")),
    };
    format!("{}{place} ({pace})", joined(tokens, " or "))
}

fn joined(items: &[impl ToString], between: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(between)
}

fn spawner(Spawner { cell, weights }: &Spawner) -> String {
    let dealt = Color::ALL.into_iter().zip(weights).filter(|&(_, &weight)| weight > 0);
    let dealt: Vec<_> = dealt.map(|(color, weight)| format!("{} {weight}", color.name())).collect();
    format!("{cell} ({})", dealt.join(", "))
}

fn list<T>(items: &[T], text: impl Fn(&T) -> String) -> Option<String> {
    (!items.is_empty()).then(|| items.iter().map(text).collect::<Vec<_>>().join(", "))
}
