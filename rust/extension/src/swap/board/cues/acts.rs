//! What cues do to the board itself, and the cues that need no game to be written.

use godot::prelude::*;
use matchthree_rules::swap::{Area, Booster, Input, Status, Tally, Target};

use crate::boards::queue::{self, Step};
use crate::boards::rig::{Act, Board};
use crate::glue::convert::int;
use crate::swap::board::{GameBoard, Phase};
use crate::swap::describe;
use crate::view::View;

/// Between the moves of a replay.
const REPLAY_PAUSE_SECONDS: f64 = 0.35;

pub type Cue = queue::Cue<Act<GameBoard>>;

pub fn act(act: impl FnOnce(&mut Gd<GameBoard>) + 'static) -> Step<Act<GameBoard>> {
    Step::Act(Box::new(act))
}

pub fn emptying() -> Cue {
    Cue::new(Area::ALL, [act(rebuild)])
}

/// It gives way to a game or a move that one of its handlers begins.
pub fn ending(status: Option<Status>) -> Cue {
    let phase = if status == Some(Status::Playing) { Phase::Play } else { Phase::Over };
    let mut cue = Cue::new(Area::ALL, [act(move |board| enter(board, phase))]).giving_way();
    if let Some(is_won) = status.filter(|_| phase == Phase::Over).map(|it| it == Status::Won) {
        cue.steps.push_back(act(move |board| board.signals().game_ended().emit(is_won)));
    }
    cue.steps.extend(status.map(|_| act(|board| board.signals().settled().emit())));
    cue
}

pub fn replay_pause(before: Input) -> Option<Cue> {
    let pause = || Cue::new(Area::ALL, [Step::Wait(REPLAY_PAUSE_SECONDS)]);
    (!matches!(before, Input::Wait(_))).then(pause)
}

pub fn booster_used(booster: Booster) -> Cue {
    let has_own_sound = matches!(booster, Booster::Hammer | Booster::Undo);
    let name = if has_own_sound { booster.name() } else { "booster" };
    let tell = act(move |board| board.signals().booster_used().emit(booster.name()));
    Cue::new(Area::ALL, [act(move |board| sound(board, name, 0)), tell])
}

pub fn booster_missed(booster: Booster) -> Cue {
    let tell = act(move |board| board.signals().booster_missed().emit(booster.name()));
    Cue::new(Area::NONE, [act(|board| sound(board, "rejected", 0)), tell]).giving_way()
}

/// Takes down the view, and builds one for the game if there is any.
pub fn rebuild(this: &mut Gd<GameBoard>) {
    let board = this.bind();
    let next = board.game().cloned().zip(board.art.clone());
    let pool = board.get_pool();
    drop(board);
    let build = next.map(|(game, art)| move |at, pool| View::new(at, &game, art, pool));
    GameBoard::rebuild(this, pool, build);
}

pub fn enter(this: &mut Gd<GameBoard>, phase: Phase) {
    let mut board = this.bind_mut();
    board.shown_phase = phase;
    if matches!(phase, Phase::Animate | Phase::Play | Phase::Over) {
        mark_selection(&mut board);
        board.touch_view(|view| {
            view.animate_specials(phase == Phase::Animate);
            view.sharpen();
        });
    }
    let announced = board.announced_phase.replace(phase);
    drop(board);
    if announced != Some(phase) {
        this.signals().phase_changed().emit(phase as i64);
    }
}

pub fn mark_selection(board: &mut GameBoard) {
    board.touch_view(|view| view.select(board.gestures.selected.map(|piece| piece.cell)));
    board.show_cursor();
}

/// Plays a sound, `step` notes up the scale, and tells of it.
pub fn sound(this: &mut Gd<GameBoard>, name: &str, step: u32) {
    let is_heard = this.is_inside_tree() && this.bind().sound_enabled;
    let mut board = this.bind_mut();
    if !board.speaker.is_new(name) {
        return;
    }
    let stream = board.art.as_mut().filter(|_| is_heard).and_then(|art| art.look.sounds.get(name));
    let (mut speaker, bus) = (std::mem::take(&mut board.speaker), board.sound_bus.clone());
    drop(board);
    stream.into_iter().for_each(|it| speaker.play(&mut this.clone().upcast(), it, &bus, step));
    this.bind_mut().speaker = speaker;
    this.signals().sound_cued().emit(&StringName::from(name), i64::from(step));
}

/// Adds what was gained `before` to `after` to the counts on show, and tells of them. A handler
/// that starts another game ends the telling.
pub fn count(this: &mut Gd<GameBoard>, before: &Tally, after: &Tally) {
    let mut board = this.bind_mut();
    let old = board.scoreboard.tally;
    board.scoreboard.tally.add_gain(before, after);
    let (new, session) = (board.scoreboard.tally, board.sessions);
    let Some((game, art)) = board.game().zip(board.art.as_ref()) else { return };
    let goals = describe::goals(game.level(), &new, art);
    let met = game.level().goals().iter().filter(|&&goal| new.meets(goal) && !old.meets(goal));
    let met: Vec<_> = met.map(|&goal| describe::goal(goal, &new, art)).collect();
    drop(board);
    let goes_on = || this.is_instance_valid() && this.bind().sessions == session;
    this.signals().score_changed().emit(int(new.count(Target::Score)));
    if goes_on() {
        this.signals().goals_changed().emit(&goals);
    }
    met.iter().take_while(|_| goes_on()).for_each(|goal| this.signals().goal_met().emit(goal));
}
