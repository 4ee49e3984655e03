//! Measures whether the coach's advice helps a player that it knows nothing of, and what it costs.
//!
//!     cargo run -p matchthree-bots --example coach_trial -- godot-project/levels

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use matchthree_bots::swap::{Bot, Coach};
use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Input, Level, Library, Playthrough, Status, Swap};

const PLAYER: Bot = Bot::Skilled(50);
/// For each of the two moves.
const SAMPLES: u64 = 300;
const DEALS: u64 = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("name a folder of levels")?;
    let read = |name: &str| std::fs::read(Path::new(&folder).join(name));
    let library = Library::from_bytes(&read(Library::FILE)?).map_err(|it| it.report(&folder))?;
    let (mut trials, mut searches, mut steps) = (Vec::new(), Vec::new(), Vec::new());
    for file in (1..).map_while(|number| read(&format!("{number:03}.toml")).ok()) {
        let level = Level::from_bytes(&file, &library).map_err(|it| it.report(&folder))?;
        let Some(lost) = (0..DEALS).find_map(|seed| lost_game(&level, seed)) else { continue };
        let (coach, times) = search(&lost);
        searches.push(times.iter().sum::<Duration>());
        steps.extend(times.into_iter().max());
        trials.extend(coach.advice().map(|it| {
            let [played, better] = [it.played, it.better].map(|to| win_rate(it.before.game(), to));
            [it.played_chance, it.better_chance, played, better]
        }));
    }
    let mean = |column: usize| {
        100.0 * trials.iter().map(|trial| trial[column]).sum::<f32>() / trials.len() as f32
    };
    println!("{} lost games, {} with advice", searches.len(), trials.len());
    println!("the coach says: {:.1}% -> {:.1}%", mean(0), mean(1));
    println!("{PLAYER} wins: {:.1}% -> {:.1}%", mean(2), mean(3));
    println!("it wins more often in {}", trials.iter().filter(|it| it[3] > it[2]).count());
    for (name, mut times) in [("a search", searches), ("its longest step", steps)] {
        times.sort();
        let (median, most) = times.get(times.len() / 2).zip(times.last()).ok_or("no loss")?;
        println!("{name}: {median:.1?} in the median, {most:.1?} at most");
    }
    Ok(())
}

/// Each step's time is the least of three runs, which leaves out what other programs took.
fn search(lost: &Playthrough) -> (Coach, Vec<Duration>) {
    let mut coaches = [(); 3].map(|()| Coach::new(&lost.replay()));
    let (mut times, mut is_over) = (Vec::new(), false);
    while !is_over {
        let timed = coaches.iter_mut().map(|coach| {
            let start = Instant::now();
            is_over = coach.step();
            start.elapsed()
        });
        times.extend(timed.min());
    }
    let [coach, ..] = coaches;
    (coach, times)
}

fn lost_game(level: &Level, seed: u64) -> Option<Playthrough> {
    let mut game = Playthrough::new(&level.limited(), seed, false);
    let (mut whim, mut last) = (Chance::new(!seed), None);
    while let Some(swap) = PLAYER.choose_after(last, game.game(), &mut whim) {
        game.apply(Input::Swap(swap), &mut ()).ok()?;
        last = Some(swap);
    }
    (game.game().status() != Status::Won).then_some(game)
}

fn win_rate(from: &Game, first: Swap) -> f32 {
    let is_won = |&seed: &u64| {
        let (mut game, mut whim, mut next) = (from.clone(), Chance::new(!seed), Some(first));
        game.reseed(seed + DEALS);
        while next.is_some_and(|swap| game.play(swap, &mut ()).is_ok()) {
            next = PLAYER.choose_after(next, &game, &mut whim);
        }
        game.status() == Status::Won
    };
    (0..SAMPLES).filter(is_won).count() as f32 / SAMPLES as f32
}
