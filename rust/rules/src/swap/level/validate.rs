//! From a draft to a level: the defaults, and the checks that concern more than one value.

use super::draft::Draft;
use super::element_values::Amount;
use super::site::Site;
use super::typed_grid::TypedGrid;
use super::{Level, Limit, ground, overlays};
use crate::swap::{Color, Goal, Target, Token};
use crate::text::listed;
use crate::toml_file::table::Field;
use crate::{Cell, Grid, Problem};

pub(super) const DEFAULT_RUN_SCORES: [u32; 5] = [50, 150, 300, 500, 750];

/// The level is sound only if `problems` is empty afterwards.
pub(super) fn validate(draft: &Draft, text: &str, problems: &mut Vec<Problem>) -> Option<Level> {
    let limit = limit(draft, problems);
    let stars = stars(&draft.stars, problems);
    let run_scores = run_scores(&draft.rules.run_scores, problems);
    let propellers = draft.rules.has_propellers();
    let pieces = pieces(&draft.pieces, propellers, problems)?;
    let mut site = Site { pieces: &pieces, problems };
    let overlays = overlays::read(draft, &mut site);
    let ground = ground::read(draft, &overlays.vines, &mut site);
    let mut level = Level {
        name: draft.name.value().cloned().unwrap_or_default(),
        tip: draft.tip.value().cloned().unwrap_or_default(),
        limit: limit?,
        colors: draft.color_count(),
        stars,
        pieces,
        goals: Vec::new(),
        refill: draft.rules.refills(),
        specials: draft.rules.has_specials(),
        propellers,
        overlays,
        ground,
        run_scores,
        custom: draft.custom.value().cloned().unwrap_or_default(),
        text: text.to_owned(),
    };
    level.goals = goals(draft, &level, problems);
    Some(level)
}

fn goals(draft: &Draft, level: &Level, problems: &mut Vec<Problem>) -> Vec<Goal> {
    // What seems to be lacking may just have been refused.
    let is_whole = problems.is_empty();
    let goal = |&(target, ref field): &(Target, Field<Amount>)| {
        let (amount, grows) = match *field.value()? {
            Amount::Count(count) => (count, false),
            Amount::All => (level.all_of(target), target == Target::Moss),
        };
        if amount == 0 && is_whole {
            let message = format!("the goal is all {}, but the level has none", target.name());
            problems.push(
                Problem::new(field.span(), message).with_help("add some, or remove the goal"),
            );
        }
        Some(Goal { target, amount, grows })
    };
    draft.goals.iter().filter_map(goal).collect()
}

fn limit(draft: &Draft, problems: &mut Vec<Problem>) -> Option<Limit> {
    match (&draft.moves, &draft.seconds) {
        (Field::Given(moves), Field::Absent) => return Some(Limit::Moves(*moves.get_ref())),
        (Field::Absent, Field::Given(time)) => return Some(Limit::Seconds(*time.get_ref())),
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

fn stars(field: &Field<Vec<u64>>, problems: &mut Vec<Problem>) -> Option<[u64; 3]> {
    let scores = field.value()?;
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

fn run_scores(field: &Field<Vec<u32>>, problems: &mut Vec<Problem>) -> Vec<u32> {
    if field.value().is_some_and(Vec::is_empty) {
        let help = "give the scores for runs of 3, 4, 5 and so on, such as [50, 150, 300]";
        problems.push(Problem::new(field.span(), "`run_scores` is empty").with_help(help));
    }
    field.value().cloned().unwrap_or_else(|| DEFAULT_RUN_SCORES.into())
}

fn pieces(
    field: &Field<TypedGrid<Token>>,
    propellers: bool,
    problems: &mut Vec<Problem>,
) -> Option<Grid<Token>> {
    if matches!(field, Field::Absent) {
        let help = "add `pieces = '''`, a row of cells on each line, and `'''`";
        problems.push(Problem::new(0..0, "the level has no `pieces`").with_help(help));
    }
    let typed = field.value()?;
    let token = |cell| typed[cell].get_ref().unwrap_or(Token::Random);
    let pieces = Grid::from_fn(typed.columns(), typed.rows(), token);
    if pieces.iter().all(|(_, &token)| token == Token::Hole) {
        let help = "write . where a piece is to be dealt";
        problems.push(Problem::new(field.span(), "the board is all holes").with_help(help));
    }
    let runs = fixed_runs(&pieces).into_iter().map(|run| ("run", run));
    let squares = fixed_squares(&pieces).filter(|_| propellers).map(|square| ("square", square));
    for (shape, (color, run)) in runs.chain(squares) {
        let (first, last) = (run[0], run[run.len() - 1]);
        let end = if first.row == last.row { last } else { first };
        let span = typed[first].span().start..typed[end].span().end;
        let message = format!("{} already form a {shape} of {}", listed(&run), color.name());
        let help = "change one of them, or write . to have it dealt";
        problems.push(Problem::new(span, message).with_help(help).with_cells(run));
    }
    Some(pieces)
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
