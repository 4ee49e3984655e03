use std::sync::atomic::AtomicBool;

use matchthree_bots::swap::generator::Wish;
use matchthree_bots::swap::{Bot, Playtest};
use matchthree_rules::Cell;
use matchthree_rules::swap::{Level, Library};

const EXAMPLES: &str = include_str!("../../../../godot-project/examples/elements/elements.toml");

fn made(wish: &Wish, seed: u64, library: &Library) -> Result<Level, String> {
    Ok(Level::from_bytes(&wish.generate(seed, &AtomicBool::new(false))?, library).unwrap())
}

fn assert_is_as_wished(level: &Level, names: &[String], rate: f64) {
    let text = level.text();
    assert_eq!((level.warnings(), level.why_unwinnable()), (None, None), "{text}");
    let start = level.start();
    for name in names {
        let layers = start.layers_of(level.elements().find(name).unwrap());
        let twin = |&(at, layers): &(Cell, u8)| {
            (Cell::new(start.board.columns() - 1 - at.column, at.row), layers)
        };
        assert!(
            !layers.is_empty() && layers.iter().all(|it| layers.contains(&twin(it))),
            "{name} in {text}"
        );
    }
    let found =
        Playtest { level: level.clone(), bot: Bot::Greedy, seed: 77 }.play(0..1000).win_rate();
    assert!((found - rate).abs() <= 0.08, "{found} for {rate} in {text}");
}

#[test]
fn every_element_of_the_examples_gets_a_sound_symmetric_level_of_its_rate() {
    let library = Library::parse(EXAMPLES).unwrap();
    for (seed, (_, element)) in (0..).zip(library.elements().iter()) {
        let (names, rate) = ([element.name.to_string()], [0.35, 0.6, 0.85][seed as usize % 3]);
        let wish = Wish::new((8 + seed as u8 % 2, 8), &names, rate, &library).unwrap();
        let level = made(&wish, seed, &library).unwrap_or_else(|why| panic!("{names:?}: {why}"));
        assert_is_as_wished(&level, &names, rate);
        assert!(level.is_draft() && level.stars().is_some() && level.target_rate() == Some(rate));
    }
}

#[test]
fn a_seed_decides_the_level_and_all_built_in_elements_fit_into_one() {
    let library = Library::default();
    let names: Vec<String> = library.elements().iter().map(|it| it.1.name.to_string()).collect();
    let wish = Wish::new((9, 9), &names, 0.5, &library).unwrap();
    let [first, again, other] = [1, 1, 2].map(|seed| made(&wish, seed, &library).unwrap());
    assert_is_as_wished(&first, &names, 0.5);
    assert!(first == again && first.start() != other.start());
}

#[test]
fn a_variation_keeps_the_outline_the_ground_and_the_locked_cells() {
    let rows = format!(
        "# . . . . . . #/{}C3 R . . . . . ./. . . C1 C1 . . .",
        ". . . . . . . ./".repeat(5)
    );
    let old = crate::level(&rows, "# Mine\nseconds = 9\nlayout.ice = 'b7:d7'\nconveyors = 'a2-h2'");
    let locked = [Cell::new(0, 6), Cell::new(1, 6)];
    let wish = Wish::variation(old.text().as_bytes(), &locked, 0.6, &old.library()).unwrap();
    let new = made(&wish, 3, &old.library()).unwrap();
    assert_is_as_wished(&new, &[], 0.6);
    for cell in locked.into_iter().chain([Cell::new(0, 0)]) {
        let at =
            |level: &Level| (level.pieces()[cell], Vec::from_iter(level.start().things_at(cell)));
        assert_eq!(at(&new), at(&old), "{}", new.text());
    }
    assert!(new.start() != old.start() && new.ground() == old.ground());
    assert!(new.text().contains("# Mine") && new.seconds.is_some());
}

#[test]
fn a_wish_that_cannot_be_met_is_refused_in_words() {
    let library = Library::parse(EXAMPLES).unwrap();
    let refusal = |size, name: &str, rate| {
        Wish::new(size, &[name.into()], rate, &library)
            .and_then(|wish| made(&wish, 0, &library))
            .unwrap_err()
    };
    assert!(
        refusal((9, 9), "lava", 0.5).starts_with("there is no element `lava`; there are ice, ")
    );
    assert!(refusal((12, 9), "ice", 0.5).contains("3 to 11"));
    assert!(refusal((9, 9), "ice", f64::NAN).contains("win rate"));
    assert!(refusal((3, 3), "chest", 0.5).contains("no sound level of this size"));
}
