//! Each example level shows its behavior, and the bots play them all with nothing written for any.

use std::fs;

use matchthree_bots::swap::{Bot, Playtest};
use matchthree_rules::swap::{
    Blast, Color, Event, Game, Kind, Level, Library, Loss, Position, Status, Target, Thing, Token,
};
use matchthree_rules::{Cell, Chance};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot-project/examples/elements");
const GAMES: u64 = 60;

fn examples() -> Vec<(String, Level)> {
    let library =
        Library::from_bytes(&fs::read(format!("{FOLDER}/{}", Library::FILE)).unwrap()).unwrap();
    let names =
        fs::read_dir(FOLDER).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> =
        names.filter(|it| it.ends_with(".toml") && !Library::is_at(it)).collect();
    names.sort();
    let read = |name| Level::from_bytes(&fs::read(format!("{FOLDER}/{name}")).unwrap(), &library);
    names.into_iter().map(|name| (name.clone(), read(name).unwrap())).collect()
}

/// One move of a game.
struct Move {
    before: Game,
    events: Vec<Event>,
    after: Game,
}

/// Those of some games of the example `number`, by the greedy and the random bot in turn.
fn moves(number: u8) -> Vec<Move> {
    let is_it = |(name, _): &(String, _)| name.starts_with(&format!("{number:02}_"));
    let (_, level) = examples().into_iter().find(is_it).unwrap();
    let mut moves = Vec::new();
    for (seed, bot) in (0..GAMES).zip([Bot::Greedy, Bot::Random].into_iter().cycle()) {
        let (mut game, mut whim) = (Game::new(&level, seed), Chance::new(!seed));
        while let Some(swap) = bot.choose(&game, &mut whim) {
            let (before, mut events) = (game.clone(), Vec::new());
            game.play(swap, &mut events).unwrap();
            events.truncate(
                events.iter().take_while(|it| !matches!(it, Event::FinaleBegan(_))).count(),
            );
            moves.push(Move { before, events, after: game.clone() });
        }
    }
    moves
}

/// Holds `is_right` of every case, of which there must be several.
#[track_caller]
fn always<T>(cases: impl IntoIterator<Item = T>, is_right: impl Fn(T) -> bool) {
    let verdicts: Vec<bool> = cases.into_iter().map(is_right).collect();
    let right = verdicts.iter().filter(|&&it| it).count();
    assert!(right == verdicts.len() && right >= 5, "{right} of {} cases", verdicts.len());
}

fn things(game: &Game, name: &str) -> Vec<Thing> {
    let (id, Position { things, .. }) =
        (game.level().elements().find(name).unwrap(), game.position());
    things.into_iter().filter(|thing| thing.element == id).collect()
}

fn layers(game: &Game, name: &str) -> usize {
    things(game, name).iter().map(|thing| usize::from(thing.layers)).sum()
}

/// The events of one round, or of a whole move.
#[derive(Clone, Copy)]
struct Told<'a>(&'a Move, &'a [Event]);

impl Move {
    fn told(&self) -> Told<'_> {
        Told(self, &self.events)
    }

    fn goes_on(&self) -> bool {
        self.after.status() != Status::Won
    }
}

fn rounds(moves: &[Move]) -> impl Iterator<Item = Told<'_>> {
    moves.iter().flat_map(|it| {
        it.events
            .split(|event| matches!(event, Event::RoundBegan(_)))
            .skip(1)
            .map(|round| Told(it, round))
    })
}

/// Each thing of `name` that a round hit, as it was left, with that round.
fn hits<'a>(moves: &'a [Move], name: &'a str) -> impl Iterator<Item = (Thing, Told<'a>)> {
    rounds(moves)
        .flat_map(move |round| round.hit(name).into_iter().map(move |thing| (thing, round)))
}

fn breaks<'a>(moves: &'a [Move], name: &'a str) -> impl Iterator<Item = (Thing, Told<'a>)> {
    hits(moves, name).filter(|(thing, _)| thing.layers == 0)
}

impl Told<'_> {
    fn is(&self, thing: &Thing, name: &str) -> bool {
        &self.0.before.level().elements()[thing.element].name == name
    }

    fn all<T>(&self, pick: impl Fn(&Event) -> Vec<T>) -> Vec<T> {
        self.1.iter().flat_map(pick).collect()
    }

    fn hit(&self, name: &str) -> Vec<Thing> {
        let all =
            self.all(|it| if let Event::Worn(_, things) = it { things.clone() } else { vec![] });
        all.into_iter().filter(|thing| self.is(thing, name)).collect()
    }

    fn appeared(&self, name: &str) -> Vec<Thing> {
        let all = self
            .all(|it| if let Event::Appeared { thing, .. } = it { vec![*thing] } else { vec![] });
        all.into_iter().filter(|thing| self.is(thing, name)).collect()
    }

    fn cleared(&self) -> Vec<(Cell, Option<Color>)> {
        self.all(|event| match event {
            Event::Cleared(pieces) => pieces.iter().map(|(cell, it)| (*cell, it.color())).collect(),
            _ => vec![],
        })
    }

    fn clears(&self, cell: Cell) -> bool {
        self.cleared().iter().any(|it| it.0 == cell)
    }

    /// Whether a run of `color`, or of any, has a cell this far from `cell`.
    fn has_run(&self, cell: Cell, distance: u32, wanted: Option<Color>) -> bool {
        self.1.iter().any(|event| {
            matches!(event, Event::Matched { cells, color, .. }
                if wanted.is_none_or(|it| it == *color) && cells.iter().any(|at| at.distance(cell) == distance))
        })
    }

    fn blasts(&self, cell: Cell) -> bool {
        self.1.iter().any(|event| {
            matches!(event, Event::Fired { cells, .. } | Event::PairFired { cells, .. } | Event::Burst { cells, .. }
                if cells.contains(&cell))
        })
    }

    fn bursts(&self, cell: Cell, wanted: Blast) -> bool {
        (self.1.iter()).any(|it| matches!(it, Event::Burst { thing, blast, .. } if (thing.cell, *blast) == (cell, wanted)))
    }

    fn entered(&self) -> Vec<(Cell, Option<Token>)> {
        self.all(|it| if let Event::Fell { entered, .. } = it { entered.clone() } else { vec![] })
    }
}

#[test]
fn a_floor_loses_a_layer_for_each_piece_cleared_on_it() {
    let moves = moves(1);
    always(hits(&moves, "sand"), |(sand, round)| round.clears(sand.cell));
    always(&moves, |it| {
        layers(&it.before, "sand") - layers(&it.after, "sand") == it.told().hit("sand").len()
    });
    assert!(hits(&moves, "sand").any(|(sand, _)| sand.layers == 3));
}

#[test]
fn a_thick_block_counts_only_when_its_last_layer_goes() {
    always(moves(2), |it| {
        let gone = 4 - things(&it.after, "boulder").len() as u64;
        layers(&it.before, "boulder") - layers(&it.after, "boulder")
            == it.told().hit("boulder").len()
            && it.after.progress(it.after.level().goals()[0]) == gone
    });
}

#[test]
fn only_blasts_hit_a_stone() {
    always(hits(&moves(3), "stone"), |(stone, round)| round.blasts(stone.cell));
}

#[test]
fn only_red_breaks_a_jar() {
    always(hits(&moves(4), "jar"), |(jar, round)| round.has_run(jar.cell, 1, Some(Color::Red)));
}

#[test]
fn a_wall_outlasts_blasts() {
    let moves = moves(5);
    let blasted = rounds(&moves)
        .filter(|round| things(&round.0.before, "wall").iter().any(|wall| round.blasts(wall.cell)));
    always(blasted, |round| things(&round.0.after, "wall").len() == 4);
}

#[test]
fn a_cookie_falls_and_swaps() {
    let (moves, cookie) = (moves(6), Token::parse("K").unwrap());
    let unhit = || moves.iter().filter(|it| it.told().hit("cookie").is_empty());
    let depth = |game| things(game, "cookie").iter().map(|it| it.cell.row).sum::<u8>();
    assert!(unhit().any(|it| depth(&it.after) > depth(&it.before) + 1));
    assert!(moves.iter().any(
        |it| matches!(it.events[0], Event::Swapped(swap) if it.before.board()[swap.to] == cookie)
    ));
}

#[test]
fn an_anvil_stops_a_line() {
    let moves = moves(7);
    let lines = rounds(&moves).flat_map(|round| {
        round.1.iter().filter_map(move |event| match event {
            Event::Fired { cells, blast: Blast::Row | Blast::Column, .. } => Some((cells, round)),
            _ => None,
        })
    });
    let is_anvil = |round: Told, cell| round.hit("anvil").iter().any(|anvil| anvil.cell == cell);
    always(lines.filter(|(cells, _)| cells.len() < 8), |(cells, round)| {
        is_anvil(round, cells[0]) || is_anvil(round, cells[cells.len() - 1])
    });
}

#[test]
fn a_chest_of_four_cells_loses_one_layer_in_a_round() {
    let moves = moves(8);
    always(hits(&moves, "chest"), |(chest, round)| {
        chest.size == (2, 2) && round.hit("chest").len() <= 2
    });
    always(&moves, |it| {
        layers(&it.before, "chest") - layers(&it.after, "chest") == it.told().hit("chest").len()
    });
}

#[test]
fn a_present_leaves_a_bomb() {
    always(breaks(&moves(9), "present"), |(present, round)| {
        round.1.iter().any(|event| {
            matches!(event, Event::Replaced(new) if new[0].0 == present.cell && new[0].1.kind() == Some(Kind::Bomb))
        })
    });
}

#[test]
fn a_chained_piece_matches_and_stays() {
    let moves = moves(10);
    let matched = hits(&moves, "chain").filter(|(chain, round)| round.has_run(chain.cell, 0, None));
    always(matched, |(chain, round)| !round.clears(chain.cell));
}

#[test]
fn a_piece_in_a_web_does_not_match() {
    always(hits(&moves(11), "web"), |(web, round)| !round.has_run(web.cell, 0, None));
}

#[test]
fn honey_spreads_to_what_is_cleared_with_it() {
    let moves = moves(12);
    let new = rounds(&moves)
        .flat_map(|round| round.appeared("honey").into_iter().map(move |it| (it, round)));
    always(new, |(honey, round)| round.clears(honey.cell));
    always(&moves, |it| {
        it.after.tally().count(it.after.level().goals()[0].target)
            == layers(&it.after, "honey") as u64 - 4
    });
}

#[test]
fn a_shell_lies_until_its_last_sand_goes() {
    let moves = moves(13);
    let has_sand = |game, shell: Thing| {
        things(game, "sand").iter().any(|sand| shell.cells().any(|at| at == sand.cell))
    };
    always(breaks(&moves, "shell"), |(shell, round)| !has_sand(&round.0.after, shell));
    always(&moves, |it| {
        things(&it.after, "shell").into_iter().all(|shell| has_sand(&it.after, shell))
    });
}

#[test]
fn a_source_drops_specials() {
    let moves = moves(14);
    let is_special = |event: &Event| matches!(event, Event::Dealt(new) if new.iter().any(|it| it.1.kind() != Kind::Plain));
    let dropping = rounds(&moves).filter(|round| round.1.iter().any(is_special));
    always(dropping, |round| round.entered().iter().any(|(cell, _)| [1, 6].contains(&cell.column)));
}

#[test]
fn a_source_drops_a_cookie_for_each_fourth_piece() {
    let moves = moves(15);
    always(moves.chunk_by(|_, next| next.before.totals().moves > 0), |game| {
        let entered = game
            .iter()
            .flat_map(|it| it.told().entered())
            .filter(|(cell, _)| (2..6).contains(&cell.column));
        (1..)
            .zip(entered)
            .all(|(count, (_, token))| (token == Token::parse("K")) == (count % 4 == 0))
    });
}

#[test]
fn slime_spreads_only_after_a_move_that_hit_none() {
    always(moves(16).iter().filter(|it| it.goes_on()), |it| {
        it.told().appeared("slime").len() == usize::from(it.told().hit("slime").is_empty())
    });
}

#[test]
fn a_fountain_makes_slime_when_none_is_left() {
    let moves = moves(17);
    let dry = moves.iter().filter(|it| {
        it.goes_on() && things(&it.before, "slime").len() == it.told().hit("slime").len()
    });
    always(dry, |it| {
        things(&it.after, "slime").len() == 1 && things(&it.after, "fountain").len() == 2
    });
}

#[test]
fn each_hedge_that_is_left_alone_regrows() {
    always(moves(18), |it| {
        things(&it.before, "hedge").into_iter().all(|hedge| {
            let hits =
                it.told().hit("hedge").iter().filter(|hit| hit.cell == hedge.cell).count() as u8;
            let left = it.after.position().things_at(hedge.cell).next().map_or(0, |it| it.layers);
            left == if hits > 0 { hedge.layers - hits } else { (hedge.layers + 1).min(3) }
        })
    });
}

#[test]
fn a_volcano_blasts_the_board() {
    always(breaks(&moves(19), "volcano"), |(volcano, round)| {
        round.bursts(volcano.cell, Blast::Board) && things(&round.0.after, "stone").is_empty()
    });
}

#[test]
fn a_keg_fires_a_bomb_and_a_firework_a_line() {
    let moves = moves(20);
    always(hits(&moves, "keg"), |(keg, round)| {
        round.bursts(keg.cell, Blast::BOMB) == (keg.layers == 0)
    });
    always(breaks(&moves, "firework"), |(firework, round)| round.bursts(firework.cell, Blast::Row));
}

#[test]
fn a_honeypot_scatters_honey() {
    always(breaks(&moves(21), "honeypot"), |(pot, round)| {
        let is_splash = |it: &&Event| matches!(it, Event::Appeared { from, thing } if *from == pot.cell && thing.cell != *from);
        (4..=5).contains(&round.1.iter().filter(is_splash).count())
    });
}

#[test]
fn a_bush_gives_fruit_with_each_hit_and_never_breaks() {
    always(moves(22), |it| {
        let purple = |game: &Game| game.tally().count(Target::Collect(Color::Purple)) as usize;
        purple(&it.after) - purple(&it.before) == it.told().hit("bush").len()
            && layers(&it.after, "bush") == 3
    });
    always(hits(&moves(22), "bush"), |(bush, _)| bush.layers == 1);
}

#[test]
fn a_clam_is_hit_only_on_every_other_move() {
    always(hits(&moves(23), "open_clam"), |(clam, round)| {
        let opens_first = ["b4", "g6"].contains(&&*clam.cell.to_string());
        opens_first == (round.0.before.totals().moves % 2 == 0)
    });
}

#[test]
fn a_parcel_leaves_a_cookie_that_all_counts_from_the_start() {
    let moves = moves(24);
    always(breaks(&moves, "parcel"), |(parcel, round)| {
        round.appeared("cookie").iter().any(|it| it.cell == parcel.cell)
    });
    always(&moves, |it| it.after.tally().wanted(it.after.level().goals()[0]) == 6);
}

#[test]
fn only_a_breaking_key_hits_the_locks() {
    always(rounds(&moves(25)), |round| {
        let is_turned = round.hit("key").iter().any(|key| key.layers == 0);
        round.hit("lock").len() == if is_turned { 8 } else { 0 }
    });
}

#[test]
fn blue_lifts_the_whole_curtain() {
    let moves = moves(26);
    always(rounds(&moves).filter(|round| layers(&round.0.after, "curtain") > 0), |round| {
        let has_blue = round.cleared().iter().any(|it| it.1 == Some(Color::Blue));
        round.hit("curtain").len() == if has_blue { 16 } else { 0 }
    });
}

#[test]
fn a_coconut_leaves_only_by_an_exit() {
    always(hits(&moves(28), "coconut"), |(coconut, _)| {
        (coconut.cell.row, coconut.layers) == (7, 0)
    });
}

#[test]
fn a_fuse_at_zero_loses_the_level() {
    let moves = moves(29);
    let has_run_out = |it: &Move| things(&it.after, "fuse").iter().any(|fuse| fuse.layers == 0);
    always(&moves, |it| has_run_out(it) == (it.after.status() == Status::Lost(Loss::Countdown)));
    always(moves.iter().filter(|it| has_run_out(it)), |it| {
        [5, 7, 9, 12].contains(&it.after.totals().moves)
    });
}

#[test]
fn a_chameleon_changes_its_color_after_each_move() {
    always(moves(30).iter().filter(|it| it.goes_on()), |it| {
        let changed = it
            .events
            .iter()
            .rev()
            .filter(|it| !matches!(it, Event::Counted(_) | Event::Shuffled(_)));
        let changed = changed.take_while(|it| matches!(it, Event::Transformed(_))).count();
        changed == things(&it.after, "chameleon").len()
    });
}

#[test]
fn a_frog_hops_to_the_next_cell() {
    let moves = moves(31);
    let hops = moves.iter().flat_map(|it| {
        it.told().all(|it| if let Event::Moved(hop) = it { vec![*hop] } else { vec![] })
    });
    always(hops, |hop| hop.from.distance(hop.to) == 1);
}

#[test]
fn every_example_passes_check_and_each_bot_beats_the_one_before_on_it() {
    assert_eq!(examples().len(), 30);
    for (name, level) in examples() {
        assert_eq!((level.why_unwinnable(), level.warnings()), (None, None), "{name}");
        let rate =
            |bot, games| Playtest { level: level.clone(), bot, seed: 0 }.play(0..games).win_rate();
        let rates = [rate(Bot::Random, 200), rate(Bot::Greedy, 200), rate(Bot::Expert, 20)];
        assert!(rates[0] < rates[1] && rates[1] < rates[2], "{name}: {rates:?}");
    }
}
