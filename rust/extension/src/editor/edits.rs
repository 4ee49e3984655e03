//! The edits of a level, each a function from the bytes of its file to an `Outcome` of records.gd.

use godot::prelude::*;
use matchthree_rules::swap::level::design::{Amount, Axis, Corners, Design, Ink, Stroke, Tool};
use matchthree_rules::swap::{Step, Swap};

use super::library::{self, Held};
use super::tools::MatchThreeLevelTools;
use super::values::{File, first, list, outcome};
use super::{palette, settings, view};
use crate::glue::convert::{self, listed};

// In the order of the enums in records.gd.
const AXES: [Axis; 2] = [Axis::LeftRight, Axis::TopBottom];
const TOOLS: [Tool; 3] = [Tool::Pencil, Tool::Rectangle, Tool::Fill];

#[godot_api(secondary)]
impl MatchThreeLevelTools {
    /// Sets some of the level's settings, by their keys.
    #[func]
    fn change(file: File, library: Held, values: VarDictionary) -> VarDictionary {
        edit(&file, &library, |design| settings::set(design, &values))
    }

    /// An `amount` of 0 removes the goal, and -1 asks for all.
    #[func]
    fn set_goal(file: File, library: Held, label: String, amount: i64) -> VarDictionary {
        edit(&file, &library, |design| {
            let amount = match amount {
                0 => Some(None),
                view::ALL => Some(Some(Amount::All)),
                count => count.try_into().ok().map(Amount::Count).map(Some),
            };
            let amount = amount.filter(|_| design.goals.iter().any(|goal| *goal.0 == label));
            design.set_goal(&label, amount.ok_or(format!("the goal `{label}` cannot be set so"))?);
            Ok(())
        })
    }

    /// Sets the moves after which an acorn is due.
    #[func]
    fn set_acorns_due(file: File, library: Held, moves: PackedInt64Array) -> VarDictionary {
        edit(&file, &library, |design| {
            let due = moves.as_slice().iter().map(|&after| after.try_into().ok());
            let due = due.collect::<Option<_>>();
            design.acorns_due = due.ok_or(format!("acorns cannot be due after {moves} moves"))?;
            Ok(())
        })
    }

    /// Adds or cuts cells at the right and the bottom.
    #[func]
    fn resize(file: File, library: Held, size: Vector2i) -> VarDictionary {
        edit(&file, &library, |design| {
            let end = convert::cell(size).ok_or(format!("the size cannot be {size}"))?;
            design.resize(end.column, end.row);
            Ok(())
        })
    }

    /// Exchanges the board's sides.
    #[func]
    fn flip(file: File, library: Held, axis: i64) -> VarDictionary {
        edit(&file, &library, |design| axis_at(axis).map(|axis| design.flip(axis)))
    }

    /// Makes one half a reflection of the other.
    #[func]
    fn mirror(file: File, library: Held, axis: i64) -> VarDictionary {
        edit(&file, &library, |design| axis_at(axis).map(|axis| design.mirror(axis)))
    }

    /// Paints a `Stroke` of records.gd, which is passed in its parts.
    #[func]
    fn paint(
        file: File,
        library: Held,
        ink: i64,
        brush: VarDictionary,
        tool: i64,
        cells: Array<Vector2i>,
        mirrors: PackedInt64Array,
    ) -> VarDictionary {
        edit(&file, &library, |design| {
            let brush = palette::brush(&brush, &design.elements);
            let inks = [brush.map(Ink::Paint), brush.map(Ink::Erase), Some(Ink::Clear)];
            let both = listed(&inks, ink).flatten().zip(listed(&TOOLS, tool));
            let (ink, tool) = both.ok_or("this is not a stroke")?;
            let cells = cells.iter_shared().filter_map(convert::cell).collect();
            let mirrors = mirrors.as_slice().iter().map(|&axis| axis_at(axis));
            design.paint(&Stroke { ink, tool, cells, mirrors: mirrors.collect::<Result<_, _>>()? });
            Ok(())
        })
    }

    /// Leaves nothing in these cells but pieces to be dealt.
    #[func]
    fn clear_cells(file: File, library: Held, cells: Rect2i) -> VarDictionary {
        edit(&file, &library, |design| corners(cells).map(|it| design.clear_region(it)))
    }

    /// Moves all that is in these cells.
    #[func]
    fn move_cells(file: File, library: Held, by: Vector2i, cells: Rect2i) -> VarDictionary {
        edit(&file, &library, |design| {
            corners(cells).map(|it| design.move_region(it, by.to_tuple()))
        })
    }

    /// Copies cells of the level `source`, moved `by` so much from where they are there.
    #[func]
    fn paste(
        file: File,
        library: Held,
        by: Vector2i,
        cells: Rect2i,
        source: File,
        source_library: Held,
    ) -> VarDictionary {
        edit(&file, &library, |design| {
            let source = Design::read(source.as_slice(), &library::of(&source_library));
            design.paste(&source.map_err(first)?, corners(cells)?, by.to_tuple())
        })
    }

    /// Adds `count` columns or rows at `index`, or if that is below 0, removes so many.
    #[func]
    fn splice_lines(file: File, library: Held, axis: i64, index: u8, count: i8) -> VarDictionary {
        edit(&file, &library, |design| {
            let splice = if count > 0 { Design::insert_line } else { Design::remove_line };
            axis_at(axis)
                .map(|axis| (0..count.unsigned_abs()).for_each(|_| splice(design, axis, index)))
        })
    }

    /// Each of the `steps` is as GameBoard's `get_tutorial_step` gives one.
    #[func]
    fn set_tutorial(file: File, library: Held, steps: Array<VarDictionary>) -> VarDictionary {
        edit(&file, &library, |design| {
            let steps =
                steps.iter_shared().map(|it| step(&it).ok_or(format!("{it} is not a step")));
            design.tutorial = steps.collect::<Result<_, _>>()?;
            Ok(())
        })
    }

    /// Gives the file another text, in its own encoding and with its own line ends.
    #[func]
    fn with_text(file: File, text: String) -> VarDictionary {
        outcome(Design::with_text(file.as_slice(), &text).map_err(first))
    }
}

fn edit(
    file: &File,
    library: &Held,
    change: impl FnOnce(&mut Design) -> Result<(), String>,
) -> VarDictionary {
    let mut verdict = Ok(());
    let edited = Design::edit(file.as_slice(), &library::of(library), |it| verdict = change(it));
    outcome(verdict.and(edited.map_err(first)))
}

fn axis_at(index: i64) -> Result<Axis, String> {
    listed(&AXES, index).ok_or(format!("{index} is not an axis"))
}

fn corners(cells: Rect2i) -> Result<Corners, String> {
    let last = convert::cell(cells.end() - Vector2i::ONE).filter(|_| cells.has_area());
    convert::cell(cells.position).zip(last).ok_or(format!("{cells} is no rectangle of cells"))
}

fn step(step: &VarDictionary) -> Option<Step> {
    let cells =
        |key| list(&step.get(key)?)?.into_iter().map(convert::cell).collect::<Option<Vec<_>>>();
    Some(Step {
        text: step.get("text")?.try_to().ok()?,
        keys_text: step.get("keys_text")?.try_to().ok()?,
        swap: cells("swap")?.first_chunk().map(|&[from, to]| Swap::new(from, to)),
        cells: cells("cells")?,
    })
}
