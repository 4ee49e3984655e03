//! From a draft to a level: the defaults, and the checks that concern more than one value.

use super::draft::Draft;
use super::element_values::Amount;
use super::settings::TypedSettings;
use super::site::Site;
use super::{Level, Limit, ground, things};
use crate::swap::{Color, ElementKind, Elements, Goal, Name, Target, Thing, Token};
use crate::text::{excerpt, listed};
use crate::toml_file::table::Field;
use crate::{Cell, Grid, Problem};

/// The level is sound only if `problems` is empty afterwards.
pub(super) fn validate(draft: &Draft, text: &str, problems: &mut Vec<Problem>) -> Option<Level> {
    let limit = limit(&draft.settings, problems);
    let stars = stars(&draft.settings, problems);
    check_run_scores(&draft.settings, problems);
    let elements = elements(draft, problems)?;
    let pieces = pieces(draft, &elements, problems)?;
    let mut site = Site { pieces: &pieces, elements: &elements, problems };
    let things = things::read(draft, &mut site);
    refuse_matches(draft, &things, &mut site);
    let ground = ground::read(draft, &things, &mut site);
    let tutorial = draft.tutorial.iter().map(|step| step.checked(&mut site)).collect();
    let names_files =
        elements.pictures().next().is_some() || elements.iter().any(|(_, it)| !it.sound.is_empty());
    let mut level = Level {
        settings: draft.settings.values.clone(),
        limit: limit?,
        stars,
        pieces,
        goals: Vec::new(),
        elements,
        folder: if names_files { draft.folder.clone() } else { String::new() },
        things,
        ground,
        tutorial,
        custom: draft.custom.value().cloned().unwrap_or_default(),
        text: text.to_owned(),
    };
    if let Some(token) = level.added_pieces().find(|&it| !level.elements.knows(it)) {
        let cause = format!("a drop or an element brings {token}, but no special has that sign");
        problems.push(
            Problem::new(draft.pieces.span(), cause).with_help("define one under [specials]"),
        );
    }
    level.goals = goals(draft, &level, problems);
    Some(level)
}

/// Those that the level defines or names.
fn elements(draft: &Draft, problems: &mut Vec<Problem>) -> Option<Elements> {
    let all = &draft.elements;
    let names = draft.own_elements.iter().chain(draft.layout.iter().map(|laid| &laid.name));
    let placed = draft.pieces.value().into_iter().flat_map(|grid| grid.iter());
    let dropped = draft.drops.iter().filter_map(|drops| drops.tokens.value()).flatten();
    let tokens =
        placed.filter_map(|(_, word)| *word.get_ref()).chain(dropped.map(|it| *it.get_ref()));
    let named = |block| {
        all.iter().find(|(_, it)| matches!(block, Token::Block(own) if own.letters == it.token))
    };
    let mut wanted: Vec<_> = names
        .filter_map(|name| all.find(name))
        .chain(tokens.filter_map(|it| Some(named(it)?.0)))
        .collect();
    for name in &draft.settings.values.uses {
        let found = all.find(&name.to_lowercase());
        let cause = || format!("`uses` names `{}`, which is no element", excerpt(name));
        let problem = || Problem::new(draft.settings.place("uses").span(), cause());
        problems.extend(found.is_none().then(|| problem().with_help("define it in elements.toml")));
        wanted.extend(found);
    }
    let used = all.select(wanted.clone());
    let goals =
        draft.goals.iter().filter(|(key, it)| it.value().is_some() && used.counter(key).is_none());
    wanted.extend(goals.filter_map(|(key, _)| all.counter(key)));

    let elements = all.select(wanted);
    let (count, built_in) = (elements.iter().count(), Elements::default().iter().count());
    if count > Elements::MAX {
        let message =
            format!("the level uses {} elements beside the built-in ones", count - built_in);
        let help = format!(
            "it can use {}; an elements.toml can hold the others",
            Elements::MAX - built_in
        );
        problems.push(Problem::new(draft.pieces.span(), message).with_help(help));
    }
    Some(elements).filter(|_| count <= Elements::MAX)
}

fn goals(draft: &Draft, level: &Level, problems: &mut Vec<Problem>) -> Vec<Goal> {
    // What seems to be lacking may just have been refused.
    let is_whole = problems.is_empty();
    let goal = |&(label, ref field): &(Name, Field<Amount>)| {
        let is_all = *field.value()? == Amount::All;
        let amount =
            if let Amount::Count(count) = *field.value()? { count } else { level.all_of(&label) };
        let fault = match level.in_play().find(|it| it.goal == label && !it.breaks) {
            Some(it) if is_all => {
                Some((format!("`{}` never breaks", it.name), "give a number of hits"))
            }
            _ => {
                (amount == 0).then(|| ("the level has none".into(), "add some, or remove the goal"))
            }
        };
        if let Some((why, help)) = fault.filter(|_| is_whole) {
            let message = format!("the goal is all {label}, but {why}");
            problems.push(Problem::new(field.span(), message).with_help(help));
        }
        Some(Goal { target: Target::labeled(&label, &level.elements)?, label, amount, is_all })
    };
    let mut goals: Vec<_> = draft.goals.iter().filter_map(goal).collect();
    goals.sort_by_key(|goal| goal.target);
    goals
}

fn limit(settings: &TypedSettings, problems: &mut Vec<Problem>) -> Option<Limit> {
    match (settings.place("moves"), settings.place("seconds")) {
        (Field::Absent, Field::Absent) if settings.values.unlimited => return Some(Limit::None),
        (Field::Given(limit), _) | (_, Field::Given(limit)) if settings.values.unlimited => {
            problems.push(
                Problem::new(limit.span(), "the level has a limit, and `unlimited = true`")
                    .with_help("keep one of them"),
            )
        }
        (Field::Given(_), Field::Absent) => return settings.values.moves.map(Limit::Moves),
        (Field::Absent, Field::Given(_)) => return settings.values.seconds.map(Limit::Seconds),
        (Field::Given(_), Field::Given(seconds)) => problems.push(
            Problem::new(seconds.span(), "the level has both `moves` and `seconds`")
                .with_help("keep one of them"),
        ),
        (Field::Absent, Field::Absent) => problems.push(
            Problem::new(0..0, "the level has neither `moves` nor `seconds`")
                .with_help("add a line such as `moves = 25` above the first [section]"),
        ),
        (Field::Bad, _) | (_, Field::Bad) => {}
    }
    None
}

fn stars(settings: &TypedSettings, problems: &mut Vec<Problem>) -> Option<[u64; 3]> {
    let (scores, field) = (settings.values.stars.as_ref()?, settings.place("stars"));
    let stars = scores.as_slice().try_into().ok();
    let fault = match stars {
        None => format!("`stars` must list 3 scores, not {}", scores.len()),
        Some(_) if !scores.is_sorted() => "`stars` must go from low to high".into(),
        Some(_) => return stars,
    };
    let help = "give the scores for 1, 2 and 3 stars, such as [1000, 2500, 4000]";
    problems.push(Problem::new(field.span(), fault).with_help(help));
    None
}

fn check_run_scores(settings: &TypedSettings, problems: &mut Vec<Problem>) {
    if settings.values.run_scores.is_empty() {
        let problem = Problem::new(settings.place("run_scores").span(), "`run_scores` is empty");
        let help = "give the scores for runs of 3, 4, 5 and so on, such as [50, 150, 300]";
        problems.push(problem.with_help(help));
    }
}

fn pieces(draft: &Draft, elements: &Elements, problems: &mut Vec<Problem>) -> Option<Grid<Token>> {
    let (field, power_ups) = (&draft.pieces, draft.settings.values.power_ups);
    if matches!(field, Field::Absent) {
        let help = "add `pieces = '''`, a row of cells on each line, and `'''`";
        problems.push(Problem::new(0..0, "the level has no `pieces`").with_help(help));
    }
    let typed = field.value()?;
    let token = |cell| {
        let token = typed[cell].get_ref().unwrap_or(Token::Random).fitted(power_ups);
        elements.block(token).map_or(token, |(id, layers)| elements[id].token_with(layers))
    };
    let pieces = Grid::from_fn(typed.columns(), typed.rows(), token);
    if pieces.iter().all(|(_, &token)| token == Token::Hole) {
        let help = "write . where a piece is to be dealt";
        problems.push(Problem::new(field.span(), "the board is all holes").with_help(help));
    }
    Some(pieces)
}

fn refuse_matches(draft: &Draft, things: &[Thing], site: &mut Site) {
    let Some(typed) = draft.pieces.value() else { return };
    let mut pieces = site.pieces.clone();
    for thing in things {
        let (cover, color) =
            (&site.elements[thing.element], pieces[thing.cell].piece().and_then(|it| it.color()));
        if cover.kind == ElementKind::Cover && color.is_some_and(|color| !cover.lets_match(color)) {
            pieces[thing.cell] = Token::Random;
        }
    }
    let propellers = draft.settings.values.propellers;
    let runs = fixed_runs(&pieces).into_iter().map(|run| ("run", run));
    let squares = fixed_squares(&pieces).filter(|_| propellers).map(|square| ("square", square));
    for (shape, (color, run)) in runs.chain(squares) {
        let (first, last) = (run[0], run[run.len() - 1]);
        let end = if first.row == last.row { last } else { first };
        let span = typed[first].span().start..typed[end].span().end;
        let message = format!("{} already form a {shape} of {}", listed(&run), color.name());
        let help = "change one of them, or write . to have it dealt";
        site.refuse(span, &run, &message, help);
    }
}

fn fixed_squares(pieces: &Grid<Token>) -> impl Iterator<Item = (Color, Vec<Cell>)> {
    let color = |cell: Cell| pieces.get(cell)?.piece()?.color();
    pieces.cells().filter_map(move |corner| {
        let square = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(across, down)| Cell::new(corner.column + across, corner.row + down));
        let first = color(corner)?;
        square.iter().all(|&cell| color(cell) == Some(first)).then(|| (first, square.into()))
    })
}

fn fixed_runs(pieces: &Grid<Token>) -> Vec<(Color, Vec<Cell>)> {
    let color = |cell: Cell| pieces[cell].piece()?.color();
    let row = |row| (0..pieces.columns()).map(|column| Cell::new(column, row)).collect();
    let column = |column| (0..pieces.rows()).map(|row| Cell::new(column, row)).collect();
    let lines: Vec<Vec<Cell>> =
        (0..pieces.rows()).map(row).chain((0..pieces.columns()).map(column)).collect();
    lines
        .iter()
        .flat_map(|line| line.chunk_by(|&a, &b| color(a) == color(b)))
        .filter(|run| run.len() >= 3)
        .filter_map(|run| Some((color(run[0])?, run.to_vec())))
        .collect()
}
