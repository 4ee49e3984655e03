//! Specials as data: the shape that makes one, what it hits, and what it does in a pair.

use std::fmt;

use super::Name;
use crate::swap::{Kind, Sign};

/// Columns to the right, and rows down.
pub(super) type Offset = (i8, i8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Special {
    pub name: Name,
    pub sign: Sign,
    /// The cells that a group must have to leave it, turned or mirrored in any way. Empty if none
    /// does.
    pub made_by: Vec<Offset>,
    pub pattern: Pattern,
    /// What it hits when it is swapped with one of these, in place of the usual.
    pub pairs: Vec<(Partner, Pattern)>,
    pub picture: String,
}

/// What a special hits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// From its own cell, which is hit too.
    pub steps: Vec<Offset>,
    /// Whether each step is repeated as far as a line clearer would go.
    pub to_edge: bool,
    /// How many rounds in a row it hits those cells.
    pub times: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partner {
    /// Either clearer.
    Line,
    Bomb,
    Propeller,
    Rainbow,
    Own(Name),
}

impl Partner {
    pub(super) const BUILT_IN: [Self; 4] = [Self::Line, Self::Bomb, Self::Propeller, Self::Rainbow];

    pub fn name(&self) -> &str {
        match self {
            Self::Line => "line",
            Self::Bomb => "bomb",
            Self::Propeller => "propeller",
            Self::Rainbow => "rainbow",
            Self::Own(name) => name,
        }
    }
}

impl fmt::Display for Partner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Special {
    pub fn kind(&self) -> Kind {
        Kind::Own(self.sign)
    }

    /// `made_by` in each of its eight turns and mirrorings, from its first cell.
    pub fn shapes(&self) -> impl Iterator<Item = impl Iterator<Item = Offset>> {
        self.made_by.first().into_iter().flat_map(move |&(left, top)| {
            (0..8).map(move |way| {
                self.made_by.iter().map(move |&(x, y)| {
                    let (x, y) =
                        if way & 1 == 0 { (x - left, y - top) } else { (y - top, x - left) };
                    (if way & 2 == 0 { x } else { -x }, if way & 4 == 0 { y } else { -y })
                })
            })
        })
    }

    /// Whether its shape has a cell that is in no run.
    pub fn needs_squares(&self) -> bool {
        self.made_by.iter().any(|&cell| longest_line(&self.made_by, cell) < 3)
    }

    /// Whether a group that would leave `usual` leaves this in its place, if it has the shape.
    pub fn outranks(&self, usual: Kind) -> bool {
        match usual {
            Kind::Rainbow => {
                self.made_by.iter().any(|&cell| longest_line(&self.made_by, cell) >= 5)
            }
            Kind::Bomb => self.made_by.len() >= 5,
            _ => true,
        }
    }
}

/// Of those through `cell`, across or down.
pub(super) fn longest_line(cells: &[Offset], (x, y): Offset) -> usize {
    let reach = |right: i8, down: i8| {
        (1..).take_while(|far| cells.contains(&(x + right * far, y + down * far))).count()
    };
    1 + (reach(1, 0) + reach(-1, 0)).max(reach(0, 1) + reach(0, -1))
}

/// As its section in a file.
impl fmt::Display for Special {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "[specials.{}]\nsign = \"{}\"", self.name, self.sign.text())?;
        if !self.made_by.is_empty() {
            writeln!(f, "made_by = \"{}\"", drawn(&self.made_by, None))?;
        }
        if !self.picture.is_empty() {
            writeln!(f, "picture = {}", toml::Value::from(self.picture.as_str()))?;
        }
        write!(f, "{}", self.pattern)?;
        self.pairs.iter().try_for_each(|(partner, pattern)| {
            write!(f, "[specials.{}.pairs.{partner}]\n{pattern}", self.name)
        })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { steps, to_edge, times } = self;
        writeln!(
            f,
            "hits = \"{}\"\nto_edge = {to_edge}\ntimes = {times}",
            drawn(steps, Some((0, 0)))
        )
    }
}

fn drawn(cells: &[Offset], own: Option<Offset>) -> String {
    let span = |part: fn(&Offset) -> i8| {
        let all = cells.iter().chain(&own).map(part);
        all.clone().min().unwrap_or(0)..=all.max().unwrap_or(0)
    };
    let letter = |cell| match cell {
        _ if own == Some(cell) => 'o',
        _ if cells.contains(&cell) => 'x',
        _ => '.',
    };
    let row = |y| span(|it| it.0).map(|x| letter((x, y))).collect::<String>();
    span(|it| it.1).map(row).collect::<Vec<_>>().join("/")
}
