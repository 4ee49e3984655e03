//! Draws a board with its elements and goals. Whether it plays well is found out afterward.

use matchthree_rules::swap::level::design::{Amount, Brush, Design, Ink, Square, Stroke, Tool};
use matchthree_rules::swap::{Action, Color, Element, ElementKind, Gift, Palette, Token, Way};
use matchthree_rules::{Cell, Chance, Grid};

use super::cast::{Actor, Part, is_hit};
use super::figures::{FIGURES, Figure, OUTLINES, Spot};

pub const MOST_PRESSURE: u32 = 7;
/// No wall stands in so many rows at the top, where it would starve the board.
const OPEN_ROWS: i32 = 2;
const TRIES: usize = 40;
const MOST_GOALS: usize = 3;

pub struct Sketch<'a> {
    pub design: Design,
    /// Named after its first structure.
    pub name: String,
    spots: Grid<Spot>,
    locked: &'a [Cell],
    chance: &'a mut Chance,
    /// How hard to make it, from 0 to [`MOST_PRESSURE`].
    pressure: u32,
    /// The first structure's. Others often grow around that.
    theme: Option<Figure>,
}

impl<'a> Sketch<'a> {
    pub fn new(design: Design, locked: &'a [Cell], pressure: u32, chance: &'a mut Chance) -> Self {
        let spots = Spot::grid(design.squares.columns(), design.squares.rows());
        Self { design, name: String::new(), spots, locked, chance, pressure, theme: None }
    }

    pub fn cut_outline(&mut self) {
        let all = self.spots.cells().count();
        for _ in 0..TRIES {
            let is_hole = self.pick(OUTLINES);
            let holes = self.cells(|_, spot| is_hole(spot));
            // A spire of one or two cells is dead room.
            let width = |row| self.cells(|cell, spot| cell.row == row && !is_hole(spot)).len();
            let is_broad = (0..self.spots.rows()).all(|row| width(row) >= 3);
            if is_broad && holes.len() * 100 <= all * all.min(120) / 3 {
                return self.paint(Brush::Token(Token::Hole), &holes);
            }
        }
    }

    /// `None` if an element has found no room.
    pub fn draw(&mut self, cast: &[Actor]) -> Option<()> {
        let crowd = cast
            .iter()
            .filter(|it| matches!(it.part, Part::Wall | Part::Large | Part::Cover))
            .count();
        for Actor { element, part, .. } in cast {
            let is_tough = !element.feels(Way::Beside)
                || element.color.is_some()
                || !element.reactions.is_empty();
            let thinning = (crowd as u32 + 1) * if is_tough { 3 } else { 2 };
            let mut place = || match part {
                Part::Large => self.place_large(element),
                Part::Wall => self.build(element, 90 / thinning),
                Part::Post => self.dot(element, |spot| spot.top >= OPEN_ROWS && spot.bottom > 0),
                Part::Traveler => self.dot(element, |spot| spot.top <= 1),
                Part::Floor => self.build(element, 36),
                Part::Buried => self.bury(element),
                Part::Carpet => self.build(element, 12),
                Part::Cover => self.build(element, 26 / (crowd as u32 + 1)),
                Part::Mark => self.dot(element, |spot| spot.along <= 1),
            };
            (0..TRIES).find_map(|_| place())?;
        }
        self.set_goals(cast);
        self.set_colors(cast);
        Some(())
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.chance.below(choices.len() as u32) as usize]
    }

    fn cells(&self, is_wanted: impl Fn(Cell, Spot) -> bool) -> Vec<Cell> {
        let is_open = |cell: Cell| self.design.squares[cell].token != Token::Hole;
        let wanted =
            self.spots.iter().filter(|&(cell, &spot)| is_open(cell) && is_wanted(cell, spot));
        wanted.map(|(cell, _)| cell).collect()
    }

    fn is_free(&self, element: &Element, cell: Cell) -> bool {
        let Some(square) = self.design.squares.get(cell) else { return false };
        let is_bare = |kind| square.laid(kind).is_none();
        let has_room = match element.kind {
            kind if kind < ElementKind::Block => square.token != Token::Hole && is_bare(kind),
            _ => {
                square.token == Token::Random
                    && is_bare(ElementKind::Cover)
                    && is_bare(ElementKind::Mark)
            }
        };
        // Else the structures around locked cells would be lopsided.
        let twin = Cell::new(self.spots.columns() - 1 - cell.column, cell.row);
        let is_twin_bare = self.locked.contains(&twin) && self.design.squares[twin] == Square::OPEN;
        has_room && !self.locked.contains(&cell) && !is_twin_bare
    }

    fn paint(&mut self, brush: Brush, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.paint_rectangle(brush, cell, cell));
    }

    fn paint_rectangle(&mut self, brush: Brush, first: Cell, last: Cell) {
        let (ink, cells) = (Ink::Paint(brush), vec![first, last]);
        self.design.paint(&Stroke { ink, tool: Tool::Rectangle, cells, mirrors: Vec::new() });
    }

    fn name_after(&mut self, element: &Element, noun: &str) {
        if self.name.is_empty() {
            let words = element.name.split('_').map(|word| {
                let (first, rest) = word.split_at(word.len().min(1));
                format!("{}{rest} ", first.to_uppercase())
            });
            self.name = words.chain([noun.to_owned()]).collect();
        }
    }

    /// A structure over about `percent` of the board, thickest at its core.
    fn build(&mut self, element: &Element, percent: u32) -> Option<()> {
        let other = self.pick(FIGURES);
        let figure = self.theme.filter(|_| self.chance.below(2) == 0).unwrap_or(other);
        let wanted = (self.cells(|_, _| true).len() as u32 * percent * (6 + self.pressure) / 900)
            .max(2) as usize;
        // A floor shows best beside the blocks, and is harder under them.
        let is_aside = self.chance.below(4) > 0;
        let (mut bands, mut count) = (Vec::new(), 0);
        for band in 0..self.spots.rows().into() {
            let whole = self.cells(|_, spot| (figure.band)(spot) == Some(band));
            let is_clear =
                |cell: &Cell| !is_aside || self.design.squares[*cell].token == Token::Random;
            let free: Vec<Cell> = whole
                .iter()
                .copied()
                .filter(|&it| self.is_free(element, it))
                .filter(is_clear)
                .collect();
            let is_high = free.iter().any(|&cell| self.spots[cell].top < OPEN_ROWS);
            // A band with bites out of it looks like noise.
            let is_ragged = !free.is_empty() && free.len() < whole.len() && self.locked.is_empty();
            if (is_high && element.stops_falls()) || is_ragged || count * 5 >= wanted * 4 {
                break;
            }
            count += free.len();
            bands.extend((!free.is_empty()).then_some(free));
        }
        (count * 5 >= wanted * 4 && count * 2 <= wanted * 3).then_some(())?;
        // Whole rows fit any board, so they would be a fifth of all levels.
        let is_rows = |band: &Vec<Cell>| *band == self.cells(|cell, _| cell.row == band[0].row);
        let is_flat = self.theme.is_none() && bands.iter().all(is_rows);
        (!is_flat || self.chance.below(8) == 0).then_some(())?;
        let peak = self.layers(element);
        for (index, band) in bands.iter().enumerate() {
            let thinner = (index * usize::from(peak) / bands.len()) as u8;
            let layers = if element.hit_by.has(Way::Anywhere) { peak } else { peak - thinner };
            self.paint(Brush::of(element, layers), band);
        }
        self.theme.get_or_insert(figure);
        self.name_after(element, figure.name);
        Some(())
    }

    fn layers(&mut self, element: &Element) -> u8 {
        let layers = match element.kind {
            ElementKind::Mark => 17 + self.chance.below(4) - self.pressure,
            _ if element.size != (1, 1) || element.hit_by.has(Way::Anywhere) => 4 + self.pressure,
            _ => (1 + (self.pressure + self.chance.below(3)) / 3).min(3),
        };
        element.layers.min(layers as u8)
    }

    /// A few in a row, evenly spaced.
    fn dot(&mut self, element: &Element, is_fit: fn(Spot) -> bool) -> Option<()> {
        let row = self.chance.below(self.spots.rows().into()) as i32;
        let (step, first) = (self.pick(&[2, 3, 4]), self.chance.below(3) as i32);
        let is_on_beat = |spot: Spot| spot.across >= first && (spot.across - first) % step == 0;
        let dots = self
            .cells(|_, spot| spot.top == row && is_fit(spot) && is_on_beat(spot) && spot.side > 0);
        let most = 2 + self.pressure as usize / 2;
        let is_sound = (most.div_ceil(2)..=most).contains(&dots.len()) || self.spots.columns() < 6;
        (is_sound && !dots.is_empty() && dots.iter().all(|&it| self.is_free(element, it)))
            .then_some(())?;
        let layers = self.layers(element);
        self.paint(Brush::of(element, layers), &dots);
        self.name_after(element, "Row");
        Some(())
    }

    /// A rectangle in the middle, or two that mirror each other.
    fn twins(&mut self, (columns, rows): (u8, u8)) -> Option<Vec<Vec<Cell>>> {
        let (room, height) =
            (self.spots.columns().checked_sub(columns)?, self.spots.rows().checked_sub(rows)?);
        let left = self.chance.below(u32::from(room) / 2 + 1) as u8;
        let top = self.chance.below(u32::from(height) + 1) as u8;
        let rectangle = |left: u8| {
            let cells = Grid::from_fn(columns, rows, |_| ()).cells();
            cells.map(|cell| Cell::new(left + cell.column, top + cell.row)).collect()
        };
        match room - 2 * left {
            0 => Some(vec![rectangle(left)]),
            apart => (apart >= columns).then(|| vec![rectangle(left), rectangle(room - left)]),
        }
    }

    fn place_large(&mut self, element: &Element) -> Option<()> {
        let twins = self.twins(element.size)?;
        let fits = |&cell: &Cell| {
            let spot = self.spots[cell];
            let is_inland = spot.side > 0 || self.spots.columns() < 7;
            self.is_free(element, cell) && spot.top >= OPEN_ROWS && is_inland
        };
        twins.iter().flatten().all(fits).then_some(())?;
        let brush = Brush::of(element, self.layers(element));
        twins
            .iter()
            .for_each(|cells| self.paint_rectangle(brush, cells[0], cells[cells.len() - 1]));
        self.name_after(element, "Yard");
        Some(())
    }

    fn bury(&mut self, element: &Element) -> Option<()> {
        let mut taken = Vec::new();
        for _ in 0..TRIES {
            let size = self.pick(&[(1, 2), (2, 1), (2, 2), (1, 3), (3, 1)]);
            let Some(twins) =
                self.twins(size).filter(|_| taken.len() < 6 + 2 * self.pressure as usize)
            else {
                continue;
            };
            let fits = |cell: &Cell| {
                let brushes = self.design.brushes_at(*cell);
                self.is_free(element, *cell)
                    && self.design.squares[*cell].laid(ElementKind::Floor).is_some()
                    && !brushes.iter().any(|brush| matches!(brush, Brush::Buried(_)))
            };
            if twins.iter().flatten().all(fits) {
                for cells in twins {
                    self.paint_rectangle(Brush::of(element, 1), cells[0], cells[cells.len() - 1]);
                    taken.extend(cells);
                }
            }
        }
        (!taken.is_empty()).then_some(())
    }

    fn set_goals(&mut self, cast: &[Actor]) {
        let mut goals = Vec::new();
        let some = Amount::Count(u64::from(8 + 3 * self.pressure));
        for Actor { element, part, is_wished } in cast {
            let makes_it = |it: &Actor| {
                it.element.name != element.name
                    && it.element.actions().any(|action| action.made() == Some(element.name))
            };
            let becomes = element.actions().any(|action| matches!(action, Action::Become(_)));
            let amount = match part {
                Part::Traveler | Part::Buried => Amount::All,
                Part::Mark => continue,
                Part::Floor if !is_wished => continue,
                Part::Cover | Part::Post | Part::Wall if goals.len() >= MOST_GOALS => continue,
                Part::Carpet => Amount::Count(
                    self.cells(|_, _| true).len() as u64 * u64::from(9 + self.pressure) / 100 * 5
                        + 5,
                ),
                Part::Post | Part::Large if !is_hit(element) && !becomes => continue,
                _ if !element.breaks || cast.iter().any(makes_it) => some,
                _ => Amount::All,
            };
            goals.push((element.goal.to_string(), amount));
        }
        let colors = match goals.len() {
            0 => 2 + self.chance.below(2),
            1 => u32::from(self.chance.below(MOST_PRESSURE + 4) < self.pressure),
            _ => 0,
        };
        let (first, amount) =
            (self.chance.below(4), Amount::Count(u64::from(20 + 5 * self.pressure)));
        let color = |index: u32| Color::ALL[index as usize % 4].name().to_owned();
        goals.extend((first..first + colors).map(|index| (color(index), amount)));
        self.design.goals.iter_mut().for_each(|goal| goal.1 = None);
        goals.iter().for_each(|(label, amount)| self.design.set_goal(label, Some(*amount)));
    }

    fn set_colors(&mut self, cast: &[Actor]) {
        let open = self.cells(|cell, _| self.design.squares[cell].token == Token::Random).len();
        let usual = match (open, self.pressure) {
            (..32, _) | (_, 0) => 4,
            (60.., MOST_PRESSURE) => 6,
            _ => 5,
        };
        let given = |action| {
            if let Action::Give(Gift::Color(color), _) = action { Some(color) } else { None }
        };
        let needed = cast
            .iter()
            .flat_map(|it| it.element.actions().filter_map(given).chain(it.element.color));
        self.design.colors =
            Palette::first(needed.map(|color| color as u8 + 1).fold(usual, u8::max));
    }
}
