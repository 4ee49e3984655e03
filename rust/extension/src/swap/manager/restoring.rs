//! Taking on a game that a script has put on the board with `restore_snapshot`.

use godot::prelude::*;
use matchthree_rules::swap::Level;

use super::GameManager;
use super::source::Source;
use crate::files;

impl GameManager {
    /// A snapshot of the level being played goes on as that game, and one of another level of the
    /// campaign as a game of that.
    pub(super) fn follow_restored_game(mut this: Gd<Self>) {
        let board = this.bind().wired().filter(|_| this.bind().own_board().is_none());
        let Some(board) = board else { return };
        let is_restored = board.bind().session.as_ref().is_some_and(|it| it.is_restored);
        let level = board.bind().game().filter(|_| is_restored).map(|game| game.level().clone());
        let Some(level) = level else { return };
        if this.bind_mut().attempt.as_mut().is_some_and(|it| it.go_on_with(&board, &level)) {
            return Self::checkpoint(this);
        }
        let number = this.bind_mut().number_of(&level);
        match number {
            Some(number) => {
                Self::take_on(this, Source::Campaign(number), &board, Default::default())
            }
            None if this.bind().attempt.is_some() => godot_warn!(
                "GameManager: the restored snapshot is of no level in {}, so its game is not saved \
                 and earns no stars",
                this.bind().levels_dir
            ),
            None => {}
        }
    }

    fn number_of(&mut self, level: &Level) -> Option<u32> {
        let is_it = |path: &str| files::read_level(path).is_ok_and(|it| it.text() == level.text());
        self.levels().paths.iter().find(|(_, path)| is_it(path)).map(|(&number, _)| number)
    }
}
