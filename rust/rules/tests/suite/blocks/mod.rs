mod controls;
mod dealing;
mod locking;
mod records;
mod replays;
mod rotation;
mod scoring;
mod stages;

use matchthree_rules::Chance;
use matchthree_rules::blocks::{Button, Clear, Event, Game, Input, Spot, Stage, Way};

/// A game, and all that it has told.
struct Player {
    game: Game,
    events: Vec<Event>,
}

impl Player {
    fn new(way: Way, seed: u64) -> Self {
        Self { game: Game::new(way, seed), events: Vec::new() }
    }

    /// A modern game at a row a second, out of reach of its goal.
    fn with(pieces: &str, well: &str) -> Self {
        Self::new(stage("milliseconds_per_row = 1000", pieces, well), 1)
    }

    fn classic(pieces: &str, well: &str) -> Self {
        Self::new(stage("milliseconds_per_row = 1000\nrule_set = 'classic'", pieces, well), 1)
    }

    fn input(&mut self, input: Input) -> &mut Self {
        self.game.input(input, &mut |event| self.events.push(event));
        self
    }

    fn press(&mut self, button: Button) -> &mut Self {
        self.input(Input::Press(button))
    }

    fn release(&mut self, button: Button) -> &mut Self {
        self.input(Input::Release(button))
    }

    /// Taps buttons by their letters in a replay. `_` soft-drops to the ground. No time passes.
    fn tap(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars().filter(|&letter| letter != ' ') {
            match "LRSDCAH".find(letter).map(|index| Button::ALL[index]) {
                Some(button) => self.press(button).release(button),
                None => self.tap(&"S".repeat(23)),
            };
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.game.tick(&mut |event| self.events.push(event)));
        self
    }

    fn cells(&self) -> [Spot; 4] {
        let mut cells = self.game.piece().unwrap().cells();
        cells.sort();
        cells
    }

    fn left_edge(&self) -> i8 {
        self.cells()[0].0
    }

    fn bottom(&self) -> i8 {
        self.game.piece().unwrap().bottom()
    }

    fn clears(&self) -> Vec<Clear> {
        let clear =
            |event: &Event| if let Event::Scored(clear) = event { Some(*clear) } else { None };
        self.events.iter().filter_map(clear).collect()
    }

    fn points(&self) -> Vec<u64> {
        self.clears().iter().map(|clear| clear.points).collect()
    }

    fn well(&self) -> String {
        self.game.well().to_string().replace('\n', "/")
    }
}

/// `well` has `/` between its rows.
fn stage(keys: &str, pieces: &str, well: &str) -> Way {
    let well = well.replace('/', "\n");
    let rest = format!("first_pieces = '{pieces}'\nwell = '''\n{well}'''");
    let text = format!("{keys}\nseconds = 3600\nscore = 1000000\n{rest}");
    Way::Stage(Stage::parse(&text).unwrap().into())
}

fn random_input(chance: &mut Chance, buttons: &[Button]) -> Input {
    let button = buttons[chance.below(buttons.len() as u32) as usize];
    if chance.below(2) == 0 { Input::Press(button) } else { Input::Release(button) }
}
