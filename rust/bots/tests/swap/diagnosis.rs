use matchthree_bots::swap::diagnosis::{skill_over_luck, warnings};
use matchthree_bots::swap::{Bot, Playtest, Report};
use matchthree_rules::swap::{Game, Status};

use crate::{OPEN, playtest};

const GAMES: u64 = 300;

fn reds(bot: Bot, limit: &str) -> Playtest {
    playtest(bot, OPEN, &format!("{limit}\ncolors = 5\ngoal.collect.red = 24"))
}

fn played(playtest: &Playtest, seed: u64) -> Game {
    let mut game = Game::new(&playtest.level, seed);
    playtest.moves(seed).into_iter().for_each(|swap| game.play(swap, &mut ()).unwrap());
    game
}

#[test]
fn the_curve_of_one_run_is_what_a_run_at_each_limit_gives() {
    for (bot, limit) in [(Bot::Greedy, "moves = 12"), (Bot::Random, "seconds = 23")] {
        let once = reds(bot, limit);
        let report = once.play(0..GAMES);
        let curve = report.curve(&once.level);
        assert_eq!(curve.len(), 12 + Report::OVERTIME);
        for (moves, rate) in (1..).zip(&curve) {
            let real = reds(bot, &format!("moves = {moves}")).play(0..GAMES).win_rate();
            assert!((rate - real).abs() < 1e-9, "{bot}, {moves} moves: {rate} and {real}");
        }
        let saved = (curve[14] - curve[11]) / (1.0 - curve[11]);
        assert!(saved > 0.0 && (report.saved_by(3).unwrap() - saved).abs() < 1e-9);
    }
}

#[test]
fn the_typical_loss_and_the_best_win_can_be_played_again() {
    let playtest = reds(Bot::Skilled(40), "moves = 14");
    let report = playtest.play(0..GAMES);
    let won = played(&playtest, report.best_win().unwrap());
    assert!(
        won.status() == Status::Won
            && won.final_score() >= report.winning_scores.quantile(1.0).unwrap()
    );
    let (goal, shortfall) = &report.shortfalls[0];
    let missing = played(&playtest, report.typical_loss().unwrap()).tally().missing(*goal);
    assert!(missing > 0 && missing.abs_diff(shortfall.quantile(0.5).unwrap()) <= 1);
}

#[test]
fn more_skill_wins_more_from_above_chance_to_under_the_expert() {
    let bots = [Bot::Random, Bot::Skilled(0), Bot::Skilled(50), Bot::Skilled(100), Bot::Expert];
    let reports = bots.map(|bot| reds(bot, "moves = 17").play(0..GAMES));
    let wins = reports.each_ref().map(Report::wins);
    assert!(wins.windows(2).all(|pair| pair[0] < pair[1]), "{wins:?}");
    assert!(skill_over_luck(&reports[0], &reports[4]).starts_with("skill decides"));
    assert!(skill_over_luck(&reports[2], &reports[2]).starts_with("luck decides"));
}

#[test]
fn what_the_games_show_to_be_amiss_is_warned_of() {
    let narrow = ". . . . / . . . . / . . . . / . . . .";
    for (rows, keys, cause) in [
        (narrow, "moves = 30\ngoal.collect.red = 15", "is shuffled in"),
        (
            OPEN,
            "moves = 12\ncolors = 5\ngoal = { score = 50, collect.red = 24 }",
            "score is never the one",
        ),
        (
            OPEN,
            "moves = 9\ncolors = 4\ngoal.score = 50\nstars = [1, 2, 9000000]",
            "9000000 points for 3 stars",
        ),
        (OPEN, "moves = 272\ncolors = 4\ngoal.score = 50", "272 moves is far above"),
    ] {
        let playtest = playtest(Bot::Greedy, rows, keys);
        let found = warnings(&playtest.level, &playtest.play(0..GAMES));
        assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
    }
    let sound = reds(Bot::Greedy, "moves = 12");
    assert_eq!(warnings(&sound.level, &sound.play(0..GAMES)), [""; 0]);
}
