//! The editor's work on files. A level is passed as the bytes of its file, which the scripts keep,
//! so that no work is lost when this library is reloaded.

use godot::prelude::*;
use matchthree_rules::swap::level::design::{Amount, Axis, Design, Ink, Stroke, Tool};
use matchthree_rules::swap::{Elements, Level, Limit};

use super::library::{self, Held};
use super::values::{first, list, outcome};
use super::{disk, palette, trial, view};
use crate::files;
use crate::glue::convert;
use crate::swap::board::GameBoard;

/// Internal to the level editor: reads, changes and writes level files. A method that gives a
/// file gives a dictionary with either `file` or `error`.
#[derive(GodotClass)]
#[class(no_init, tool, internal, base = RefCounted)]
struct MatchThreeLevelTools;

#[godot_api]
impl MatchThreeLevelTools {
    /// The bots, colors, kinds of element and ranges that the editor offers.
    #[func]
    fn catalog() -> VarDictionary {
        view::catalog()
    }

    /// What a level file holds, and its problems.
    #[func]
    fn describe(file: PackedByteArray, library: Held) -> VarDictionary {
        view::describe(file.as_slice(), &library)
    }

    /// The `brushes` and `goals` that a level can use, and the `files` that its elements name.
    #[func]
    fn supplies(file: PackedByteArray, library: Held) -> VarDictionary {
        view::supplies(file.as_slice(), &library)
    }

    /// The level's `name` and its first `problem`. Either may be empty.
    #[func]
    fn glance(file: PackedByteArray, library: Held) -> VarDictionary {
        let (file, library) = (file.as_slice(), library::of(&library));
        let (name, problem) = match Level::from_bytes(file, &library) {
            Ok(level) => (level.name().to_owned(), String::new()),
            Err(problems) => (
                Design::read(file, &library).map(|it| it.name).unwrap_or_default(),
                first(problems),
            ),
        };
        vdict! { "name" => name, "problem" => problem }
    }

    /// Starts the level on `board`. Returns why that failed, or nothing.
    #[func]
    fn start(board: Gd<GameBoard>, file: PackedByteArray, library: Held) -> String {
        let level = Level::from_bytes(file.as_slice(), &library::of(&library));
        trial::start(board, level.map_err(|problems| problems.to_string()))
    }

    /// The file after a stroke: `ink` (paint, erase or clear), `brush`, `tool` (pencil, rectangle
    /// or fill), `cells` and `mirrors` (left_right, top_bottom).
    #[func]
    fn paint(file: PackedByteArray, library: Held, stroke: VarDictionary) -> VarDictionary {
        let mut painted = None;
        let changed = Design::edit(file.as_slice(), &library::of(&library), |design| {
            painted = read_stroke(&stroke, &design.elements).map(|stroke| design.paint(&stroke));
        });
        let refusal = || format!("{stroke} is not a stroke");
        outcome(changed.map_err(first).and_then(|file| painted.map(|()| file).ok_or_else(refusal)))
    }

    /// The file with some of the `values` of `describe` changed, or after a `flip` or a `mirror`.
    #[func]
    fn change(file: PackedByteArray, library: Held, values: VarDictionary) -> VarDictionary {
        let mut refused = None;
        let changed = Design::edit(file.as_slice(), &library::of(&library), |design| {
            let mut values = values.iter_shared();
            refused = values.find(|(key, value)| set(design, &key.to_string(), value).is_none());
        });
        outcome(match refused {
            Some((key, value)) => Err(format!("`{key}` cannot be {value}")),
            None => changed.map_err(first),
        })
    }

    /// The file with another text, in its own encoding and with its own line ends.
    #[func]
    fn with_text(file: PackedByteArray, text: String) -> VarDictionary {
        outcome(Design::with_text(file.as_slice(), &text).map_err(first))
    }

    /// The file at `path`.
    #[func]
    fn read(path: String) -> VarDictionary {
        outcome(files::read(&path).map_err(|failure| failure.message))
    }

    /// Writes a file in one step. Returns why that failed, or nothing.
    #[func]
    fn write(path: String, file: PackedByteArray) -> String {
        disk::write(&path, file.as_slice()).err().unwrap_or_default()
    }

    /// The `name` by which the elements of `folder` reach the file at `path`, or an `error`. One
    /// from outside the project is first copied into the folder: the name then `is_copy`.
    #[func]
    fn adopt(path: GString, folder: GString) -> VarDictionary {
        match disk::adopt(&path, &folder) {
            Ok((name, is_copy)) => vdict! { "name" => &name, "is_copy" => is_copy },
            Err(error) => vdict! { "error" => error },
        }
    }

    /// Whether the file at `path` is meant as a level, however faulty.
    #[func]
    fn is_level(path: String) -> bool {
        disk::is_level(&path)
    }

    /// A folder's `levels` (`number` and `path`), the `faults` of its order, and the `next_path`.
    #[func]
    fn list_levels(folder: GString) -> VarDictionary {
        disk::list(&folder)
    }

    /// Moves a level to a place, from 0, in `order.txt`. Returns why that failed, or nothing.
    #[func]
    fn reorder(folder: GString, level: u32, place: u32) -> String {
        disk::reorder(&folder, level, place as usize).err().unwrap_or_default()
    }

    /// Notes in `order.txt` that a file is deleted. Returns why that failed, or nothing.
    #[func]
    fn note_deletion(path: GString) -> String {
        disk::note_deletion(&path).err().unwrap_or_default()
    }
}

fn axis(name: &str) -> Option<Axis> {
    match name {
        "left_right" => Some(Axis::LeftRight),
        "top_bottom" => Some(Axis::TopBottom),
        _ => None,
    }
}

fn read_stroke(stroke: &VarDictionary, elements: &Elements) -> Option<Stroke> {
    let brush = || palette::brush(&stroke.get("brush")?.try_to().ok()?, elements);
    let ink = match stroke.get("ink")?.to_string().as_str() {
        "paint" => Ink::Paint(brush()?),
        "erase" => Ink::Erase(brush()?),
        "clear" => Ink::Clear,
        _ => return None,
    };
    let tool = match stroke.get("tool")?.to_string().as_str() {
        "pencil" => Tool::Pencil,
        "rectangle" => Tool::Rectangle,
        "fill" => Tool::Fill,
        _ => return None,
    };
    let cells = list(&stroke.get("cells")?)?.into_iter().filter_map(convert::cell).collect();
    let mirrors: Vec<String> = list(&stroke.get("mirrors")?)?;
    let mirrors = mirrors.iter().map(|name| axis(name)).collect::<Option<_>>()?;
    Some(Stroke { ink, tool, cells, mirrors })
}

fn set(design: &mut Design, key: &str, value: &Variant) -> Option<()> {
    fn one<T: FromGodot>(value: &Variant) -> Option<T> {
        value.try_to().ok()
    }
    fn some<T: TryFrom<i64>>(value: &Variant) -> Option<Option<Vec<T>>> {
        let numbers = list::<i64>(value)?.into_iter().map(|number| number.try_into().ok());
        numbers.collect::<Option<Vec<T>>>().map(|all| (!all.is_empty()).then_some(all))
    }
    match key {
        "name" => design.name = one(value)?,
        "tip" => design.tip = one(value)?,
        "moves" => design.set_limit(Limit::Moves(one(value)?)),
        "seconds" => design.set_limit(Limit::Seconds(one(value)?)),
        "colors" => design.colors = one(value)?,
        "stars" => design.stars = some(value)?,
        "columns" => design.resize(one(value)?, design.squares.rows()),
        "rows" => design.resize(design.squares.columns(), one(value)?),
        "goals" => set_goals(design, &one(value)?)?,
        "acorns_due" => design.acorns_due = some(value)?.unwrap_or_default(),
        "refill" => design.refill = one(value)?,
        "specials" => design.specials = one(value)?,
        "propellers" => design.propellers = one(value)?,
        "run_scores" => design.run_scores = some(value)?,
        "flip" => design.flip(axis(&value.to_string())?),
        "mirror" => design.mirror(axis(&value.to_string())?),
        _ => return None,
    }
    Some(())
}

/// An amount of 0 removes a goal.
fn set_goals(design: &mut Design, goals: &VarDictionary) -> Option<()> {
    for (label, amount) in goals.iter_shared() {
        let &(label, _) = design.goals.iter().find(|goal| *goal.0 == label.to_string())?;
        let amount = match amount.try_to().ok()? {
            0 => None,
            view::ALL => Some(Amount::All),
            count => Some(Amount::Count(count.try_into().ok()?)),
        };
        design.set_goal(&label, amount);
    }
    Some(())
}
