//! A board that is placed in a scene: how it starts by itself, and how it shows in the editor.

use godot::builtin::Side;
use godot::classes::Container;
use godot::classes::control::FocusMode;
use godot::global::{Error, randi};
use godot::prelude::*;
use matchthree_rules::swap::{Challenge, Level};

use super::GameBoard;
use crate::boards::rig::Board;
use crate::files::{self, Failure};
use crate::view;

/// What the editor gives a new control.
const UNSET_SIZE: f32 = 40.0;
const DEFAULT_SIZE: f32 = 512.0;
const WATCH_SECONDS: f64 = 0.3;
const NO_LEVEL: &str = "There is no level_file, so a built-in level is played. Choose one, or \
    turn autostart off if a script or a GameManager starts the games.";

#[godot_api(secondary)]
impl GameBoard {
    /// The editor's timer calls it by name: a closure would not survive reloading the library.
    #[func(gd_self)]
    fn _watch(mut this: Gd<Self>) {
        let mut board = this.bind_mut();
        let file = board.level_file.clone();
        let settings = (file.to_string(), board.look(), skin_problems(&board), board.autostart);
        let has_changed = board.preview.look_again(settings, || chosen_level(&file).ok());
        drop(board);
        if has_changed {
            this.queue_redraw();
            this.update_minimum_size();
            this.update_configuration_warnings();
        }
    }
}

pub fn start_by_itself(mut this: Gd<GameBoard>) {
    let is_in_scene = this.get_owner().is_some() || !this.get_scene_file_path().is_empty();
    let is_due = {
        let board = this.bind();
        board.autostart && board.sessions == 0 && (is_in_scene || !board.level_file.is_empty())
    };
    if !is_due {
        return;
    }
    let level = chosen_level(&this.bind().level_file);
    let seed = level.as_ref().ok().and_then(|level| level.seed);
    this.bind_mut().start(level, seed.unwrap_or_else(randi));
    if is_in_scene {
        take_default_size(&mut this);
        if this.get_viewport().is_some_and(|it| it.gui_get_focus_owner().is_none())
            && this.get_focus_mode_with_override() == FocusMode::ALL
        {
            this.grab_focus_ex().hide_focus(true).done();
        }
    }
}

fn chosen_level(file: &GString) -> Result<Level, Failure> {
    if !file.is_empty() {
        return files::read_level(&file.to_string());
    }
    let built_in = Challenge::Endless.level(|_| None);
    built_in.map_err(|problems| Failure::new(Error::ERR_BUG, problems.report("built-in level")))
}

/// Only for a board that nothing has given a size.
fn take_default_size(this: &mut Gd<GameBoard>) {
    let is_contained = this.get_parent().is_some_and(|it| it.try_cast::<Container>().is_ok());
    let sides = [(Side::LEFT, Side::RIGHT), (Side::TOP, Side::BOTTOM)];
    let is_unset = |&(from, to): &(Side, Side)| {
        this.get_anchor(from) == this.get_anchor(to)
            && this.get_offset(to) - this.get_offset(from) <= UNSET_SIZE
    };
    if !is_contained && sides.iter().all(is_unset) {
        this.set_size(Vector2::splat(DEFAULT_SIZE));
    }
}

/// Draws the level on the control itself, so that there is no node to be saved.
pub fn draw_preview(mut this: Gd<GameBoard>) {
    if !this.bind().preview.watch.is_held() {
        let mut watch = this.create_tween().set_loops();
        watch.tween_callback(&this.callable("_watch")).set_delay(WATCH_SECONDS);
        this.bind_mut().preview.watch.hold(watch);
        take_default_size(&mut this);
        GameBoard::_watch(this.clone());
    }
    let (mut control, room) = (this.clone().upcast(), this.get_size());
    let board = this.bind();
    match (&board.session, &board.preview.game) {
        // A tool script has started a game.
        (Some(_), _) => _ = board.touch_view(|view| view.fit(room)),
        (None, Some((game, art))) => view::draw_still(&mut control, game, art),
        _ => {}
    }
}

pub fn problems(board: &GameBoard) -> Vec<String> {
    let mut problems: Vec<String> = match chosen_level(&board.level_file) {
        Err(failure) => failure.message.lines().map(String::from).collect(),
        Ok(_) if board.level_file.is_empty() && board.autostart => vec![NO_LEVEL.into()],
        Ok(_) => Vec::new(),
    };
    problems.extend(skin_problems(board).iter().map(|problem| format!("skin: {problem}")));
    problems
}

fn skin_problems(board: &GameBoard) -> Vec<String> {
    board.skin.as_ref().map(|skin| skin.bind().problems()).unwrap_or_default()
}
