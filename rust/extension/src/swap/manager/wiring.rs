//! The manager's ties to its board and its save.

use godot::classes::control::LayoutPreset;
use godot::classes::node::ProcessMode;
use godot::prelude::*;
use godot::signal::ConnectHandle;
use matchthree_rules::swap::Input;

use super::GameManager;
use crate::glue::convert::int;
use crate::glue::nodes::{alive, living};
use crate::save::SaveManager;
use crate::swap::board::GameBoard;

/// The most time that being killed can give back in a timed level.
const CHECKPOINT_SECONDS: i64 = 3;
/// The board's own process mode while it is paused. As metadata, a duplicate has it too.
const MODE_BEFORE_PAUSE: &str = "_mode_before_pause";

/// The board whose signals the manager hears.
pub struct Wiring {
    board: Gd<GameBoard>,
    connections: Vec<ConnectHandle>,
}

impl GameManager {
    /// The board to play on, made if there is none, with its signals connected.
    pub(super) fn wired_board(this: &mut Gd<Self>) -> Gd<GameBoard> {
        let known = alive(&this.bind().board);
        let board = known.unwrap_or_else(|| {
            let mut board = GameBoard::new_alloc();
            board.set_anchors_preset(LayoutPreset::FULL_RECT);
            this.bind_mut().board = Some(board.clone());
            adopt(this, board.clone().upcast());
            board
        });
        this.bind_mut().wire(&board);
        board
    }

    /// Hears `board` in place of any other.
    pub(super) fn wire(&mut self, board: &Gd<GameBoard>) {
        if self.wired().as_ref() != Some(board) {
            self.hold_board(false);
            let connections = connect(board, &self.to_gd());
            let old = self.wiring.replace(Wiring { board: board.clone(), connections });
            let old = old.into_iter().flat_map(|wiring| wiring.connections);
            old.filter(ConnectHandle::is_connected).for_each(ConnectHandle::disconnect);
        }
    }

    pub(super) fn wired(&self) -> Option<Gd<GameBoard>> {
        living(&self.wiring.as_ref()?.board)
    }

    pub(super) fn saves(this: &mut Gd<Self>) -> Gd<SaveManager> {
        let known = alive(&this.bind().save_manager);
        known.unwrap_or_else(|| {
            let saves = SaveManager::new_alloc();
            this.bind_mut().save_manager = Some(saves.clone());
            adopt(this, saves.clone().upcast());
            saves
        })
    }

    /// Stops or resumes the board's input, tweens and clock, and nothing else in the tree.
    pub(super) fn hold_board(&mut self, is_held: bool) {
        let Some(mut board) = self.wired() else { return };
        let mode = match (is_held, board.has_meta(MODE_BEFORE_PAUSE)) {
            (true, false) => {
                let own = board.get_process_mode();
                board.set_meta(MODE_BEFORE_PAUSE, &own.to_variant());
                ProcessMode::DISABLED
            }
            (false, true) => {
                let own = board.get_meta(MODE_BEFORE_PAUSE).try_to();
                board.remove_meta(MODE_BEFORE_PAUSE);
                own.unwrap_or(ProcessMode::INHERIT)
            }
            _ => return,
        };
        // Scripts below the board are notified, and may ask the manager things.
        let _reentrant = self.base_mut();
        board.set_process_mode(mode);
    }

    /// An attempt's time passes while it is being played, and is not paused.
    pub(super) fn run_clock(&mut self) {
        let runs = !self.paused && self.own_board().is_none_or(|board| board.bind().is_live());
        self.attempt.iter_mut().for_each(|attempt| attempt.effort.run_clock(runs));
    }

    fn show_combo(mut this: Gd<Self>, combo: i64) {
        if std::mem::replace(&mut this.bind_mut().combo, combo) != combo {
            this.signals().combo_changed().emit(combo);
        }
    }

    fn tell_outcome(mut this: Gd<Self>, won: bool) {
        this.bind_mut().run_clock();
        Self::checkpoint(this.clone());
        Self::conclude(&mut this, false);
        let Some(board) = this.bind().own_board() else { return };
        if won {
            let (stars, score) =
                board.bind().game().map_or((0, 0), |game| (game.stars(), game.final_score()));
            this.signals().level_won().emit(i64::from(stars), int(score));
        } else {
            let reason = board.bind().get_loss_reason();
            this.signals().level_lost().emit(&reason);
        }
    }
}

/// Under a generated name, a duplicate of the manager would not find its copy of `child`.
fn adopt(manager: &mut Gd<GameManager>, child: Gd<Node>) {
    manager.add_child_ex(&child).force_readable_name(true).done();
}

fn connect(board: &Gd<GameBoard>, manager: &Gd<GameManager>) -> Vec<ConnectHandle> {
    type Manager = Gd<GameManager>;
    macro_rules! on {
        ($signal:ident, $handler:expr) => {
            board.signals().$signal().builder().connect_other_gd(manager, $handler)
        };
    }
    vec![
        // A move is saved as it begins to show, so that quitting in the cascade keeps it.
        on!(input_played, |mut this: Manager, input: GString| {
            this.bind_mut().run_clock();
            let owes = this.bind().attempt.as_ref().is_some_and(|it| !it.effort.owed.is_empty());
            GameManager::checkpoint(this.clone());
            if owes || input.to_string().parse().is_ok_and(|it: Input| it.booster().is_some()) {
                this.signals().boosters_changed().emit();
            }
        }),
        on!(game_ended, GameManager::tell_outcome),
        on!(round_scored, |this: Manager, _, _| {
            let combo = this.bind().wired().map_or(0, |board| board.bind().scoreboard.combo());
            GameManager::show_combo(this, combo.into())
        }),
        on!(started, GameManager::follow_restored_game),
        on!(started, |this: Manager| GameManager::show_combo(this, 0)),
        on!(settled, |this: Manager| GameManager::show_combo(this, 0)),
        on!(score_changed, |mut this: Manager, score| {
            this.bind_mut().score = score;
            this.signals().score_changed().emit(score);
        }),
        on!(moves_changed, |this: Manager, moves| this.signals().moves_changed().emit(moves)),
        on!(time_changed, |this: Manager, seconds| {
            if seconds % CHECKPOINT_SECONDS == 0 {
                GameManager::checkpoint(this.clone());
            }
            this.signals().time_changed().emit(seconds)
        }),
        on!(goals_changed, |this: Manager, goals| this.signals().goals_changed().emit(&goals)),
    ]
}
