//! Makes levels: it sketches one after another, until a bot finds one that plays as wished.

mod cast;
mod figures;
mod sketch;

use std::sync::atomic::{AtomicBool, Ordering};

use matchthree_rules::swap::level::design::{Brush, Design, Ink, Stroke, Tool};
use matchthree_rules::swap::{Level, Library, Limit, Name};
use matchthree_rules::{Cell, Chance, Problems, printable};

use self::sketch::{MOST_PRESSURE, Sketch};
use super::{Bot, Playtest, Report, Tuning, diagnosis};

/// What a search may spend, in [`cost`]. It is no time, so that a seed always gives the same level.
const BUDGET: u64 = 3_000_000;
/// What drawing and checking a sketch costs, likewise.
const SKETCH_COST: u64 = 4_000;
/// The limits of a level that is good in every way, and of one that will do.
const MOVES: (u32, u32) = (15, 35);
const ANY_MOVES: (u32, u32) = (4, 70);
const GLANCE_GAMES: u64 = 32;
const BATCH_GAMES: u64 = 200;
const RATING_BATCHES: u64 = 6;
/// With the chance in so many games, this keeps the true rate within 8 points.
const MOST_MISS: f64 = 0.03;
/// Likewise, for the first batch to be worth the others.
const MOST_FIRST_MISS: f64 = 0.06;

/// What kind of level to make.
#[derive(Clone, Debug)]
pub struct Wish {
    file: Vec<u8>,
    library: Library,
    /// The level of `file`, without what is to be drawn.
    blank: Design,
    elements: Vec<Name>,
    /// Of a variation.
    locked: Option<Vec<Cell>>,
    win_rate: f64,
}

/// Why a sketch is not taken.
enum Flaw {
    TooEasy,
    TooHard,
    Other,
}

impl Wish {
    /// A new draft of this `size`, in columns and rows. An element goes by its name or its goal's.
    /// `win_rate` is that of the greedy bot, from 0 to 1.
    pub fn new(
        size: (u8, u8),
        elements: &[String],
        win_rate: f64,
        library: &Library,
    ) -> Result<Self, String> {
        let (least, most) = Design::SIDES;
        if ![size.0, size.1].iter().all(|side| (least..=most).contains(side)) {
            return Err(format!("a board has {least} to {most} cells a side"));
        }
        let file = Design::edit(Design::STARTER.as_bytes(), library, |design| {
            design.resize(size.0, size.1)
        });
        let mut wish = Self::on(&file.map_err(first)?, win_rate, library)?;
        let known = library.elements();
        let find = |name: &String| {
            cast::find(known, name).map(|element| element.name).ok_or_else(|| {
                let names: Vec<_> =
                    known.iter().map(|(_, element)| element.name.as_str()).collect();
                format!("there is no element `{}`; there are {}", printable(name), names.join(", "))
            })
        };
        wish.elements = elements.iter().map(find).collect::<Result<_, _>>()?;
        Ok(wish)
    }

    /// The level in `file` with its elements placed anew. Its outline and its ground stay, and all
    /// that is in the `locked` cells.
    pub fn variation(
        file: &[u8],
        locked: &[Cell],
        win_rate: f64,
        library: &Library,
    ) -> Result<Self, String> {
        let mut wish = Self::on(file, win_rate, library)?;
        let (design, mut locked) = (&mut wish.blank, locked.to_vec());
        let things = design.position().things;
        let held = things.iter().filter(|thing| thing.cells().any(|cell| locked.contains(&cell)));
        locked.extend(held.flat_map(|thing| thing.cells()).collect::<Vec<_>>());
        wish.elements = things.iter().map(|thing| design.elements[thing.element].name).collect();
        for thing in things.iter().filter(|thing| !locked.contains(&thing.cell)) {
            let element = &design.elements[thing.element];
            let ink = Ink::Erase(Brush::of(element, 1));
            design.paint(&Stroke {
                ink,
                tool: Tool::Pencil,
                cells: vec![thing.cell],
                mirrors: Vec::new(),
            });
        }
        Ok(Self { locked: Some(locked), ..wish })
    }

    fn on(file: &[u8], win_rate: f64, library: &Library) -> Result<Self, String> {
        if !(win_rate > 0.0 && win_rate <= 1.0) {
            return Err("the win rate must be above 0% and at most 100%".into());
        }
        let blank = Design::read(file, library).map_err(first)?;
        let (file, library) = (file.to_vec(), library.clone());
        Ok(Self { file, library, blank, elements: Vec::new(), locked: None, win_rate })
    }

    /// The file of a level that has no problem and no warning. It gives up soon after `stop` is set.
    pub fn generate(&self, seed: u64, stop: &AtomicBool) -> Result<Vec<u8>, String> {
        let mut search = Search { wish: self, chance: Chance::new(seed), spent: 0, stop };
        let mut pressure = 2 + search.chance.below(3);
        let mut has_played = false;
        while search.spent < BUDGET && !stop.load(Ordering::Relaxed) {
            search.spent += SKETCH_COST;
            let Some((file, level)) = search.sketch(pressure) else {
                // It may be that there was no room.
                pressure = pressure.saturating_sub(u32::from(search.chance.below(4) == 0));
                continue;
            };
            has_played = true;
            match search.fit(&file, level) {
                Ok(file) => return Ok(file),
                Err(Flaw::TooEasy) => pressure = MOST_PRESSURE.min(pressure + 1),
                Err(Flaw::TooHard) => pressure = pressure.saturating_sub(1),
                Err(Flaw::Other) => {}
            }
        }
        let percent = (self.win_rate * 100.0).round();
        Err(match has_played {
            true => format!("no level was found that is won {percent}% of the time; try another rate or size, or fewer elements"),
            false => "these elements make no sound level of this size; try a larger one, or fewer elements".into(),
        })
    }
}

struct Search<'a> {
    wish: &'a Wish,
    chance: Chance,
    spent: u64,
    stop: &'a AtomicBool,
}

impl Search<'_> {
    /// Once a third of the budget is gone, any level will do that `check` passes.
    fn is_choosy(&self) -> bool {
        self.spent < BUDGET / 3
    }

    fn moves(&self) -> (u32, u32) {
        if self.is_choosy() { MOVES } else { ANY_MOVES }
    }

    /// A level that is sound, with the most moves that it may have.
    fn sketch(&mut self, pressure: u32) -> Option<(Vec<u8>, Level)> {
        let (wish, (_, most)) = (self.wish, self.moves());
        let locked = wish.locked.as_deref();
        let mut sketch =
            Sketch::new(wish.blank.clone(), locked.unwrap_or_default(), pressure, &mut self.chance);
        if locked.is_none() {
            sketch.cut_outline();
        }
        sketch.draw(&cast::cast(&wish.blank.elements, &wish.elements))?;
        let Sketch { mut design, name, .. } = sketch;
        if locked.is_none() {
            design.name = if name.is_empty() { "Open Field".into() } else { name };
            design.propellers = true;
        }
        let limit = design.seconds.map_or(Limit::Moves(0), Limit::Seconds);
        design.set_limit(limit.with_moves(most));
        design.stars = None;
        design.target = Some((wish.win_rate * 100.0).round().max(1.0) as u8);
        let file = Design::edit(&wish.file, &wish.library, |it| *it = design).ok()?;
        let level = Level::from_bytes(&file, &wish.library).ok().filter(is_sound)?;
        Some((file, level))
    }

    /// `file` with the limit that gives the wished rate, and stars.
    fn fit(&mut self, file: &[u8], level: Level) -> Result<Vec<u8>, Flaw> {
        let (least, most) = self.moves();
        let glance = self.play(&level, GLANCE_GAMES);
        let reach = self.wish.win_rate.clamp(0.1, 0.9);
        let guess = match (1..).zip(glance.curve(&level)).find(|&(_, rate)| rate >= reach) {
            Some((moves, _)) if moves < least => return Err(Flaw::TooEasy),
            Some((moves, _)) if moves <= most => moves,
            _ => return Err(Flaw::TooHard),
        };
        if self.is_choosy() && glance.shuffled_games * 4 > GLANCE_GAMES {
            return Err(Flaw::Other);
        }
        let (level, mut report) = self.try_limit(&level, guess)?;
        self.nearest(&report.curve(&level), (least, most), MOST_FIRST_MISS)?;
        if self.spent + cost(&report) * RATING_BATCHES > BUDGET {
            return Err(Flaw::TooHard);
        }
        // The greedy bot plays the same under any limit, so one run rates them all.
        report.merge(&self.play(&level, BATCH_GAMES * (RATING_BATCHES - 1)));
        let moves = self.nearest(&report.curve(&level), (least, most), MOST_MISS)?;
        let (level, report) =
            if moves == guess { (level, report) } else { self.try_limit(&level, moves)? };
        Tuning { is_reached: true, level, report }
            .written(file, &self.wish.library)
            .map_err(|_| Flaw::Other)
    }

    /// `level` with so many moves, and a batch of its games.
    fn try_limit(&mut self, level: &Level, moves: u32) -> Result<(Level, Report), Flaw> {
        let limit = level.limit().with_moves(moves);
        let level = level.edited(|design| design.set_limit(limit));
        let level = level.ok().filter(is_sound).ok_or(Flaw::Other)?;
        let report = self.play(&level, BATCH_GAMES);
        let is_flawed = self.is_choosy() && !diagnosis::warnings(&level, &report).is_empty();
        if is_flawed { Err(Flaw::Other) } else { Ok((level, report)) }
    }

    /// The moves whose rate is nearest to the wished one.
    fn nearest(
        &self,
        curve: &[f64],
        (least, most): (u32, u32),
        most_miss: f64,
    ) -> Result<u32, Flaw> {
        let misses =
            (1..).zip(curve).map(|(moves, rate)| ((rate - self.wish.win_rate).abs(), moves));
        let fitting =
            misses.filter(|&(miss, moves)| miss <= most_miss && (least..=most).contains(&moves));
        fitting.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, moves)| moves).ok_or(Flaw::Other)
    }

    fn play(&mut self, level: &Level, games: u64) -> Report {
        let seed = self.chance.below(u32::MAX).into();
        let playtest = Playtest { level: level.clone(), bot: Bot::Greedy, seed };
        let report = playtest.play_until(0..games, self.stop);
        self.spent += cost(&report);
        report
    }
}

/// The work that games took: the bot tries each legal move, and a round takes about twice as long.
fn cost(report: &Report) -> u64 {
    report.legal_moves + 2 * report.totals.rounds
}

fn is_sound(level: &Level) -> bool {
    level.warnings().is_none() && level.why_unwinnable().is_none()
}

fn first(problems: Problems) -> String {
    problems.iter().take(1).map(|first| first.message.as_str()).collect()
}
