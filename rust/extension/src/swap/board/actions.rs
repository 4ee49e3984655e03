//! What is done to a game. Each action changes the rules' state at once and queues the cues that
//! show it.

use std::collections::VecDeque;

use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::swap::{Booster, Input, Level, Playthrough, Refusal, Replay, Swap};

use super::cues::{Cue, CueWriter};
use super::gesture::Gesture;
use super::{GameBoard, Phase, Session};
use crate::art::Art;
use crate::files::Failure;
use crate::skin::Look;
use crate::view::Layout;

/// Between the moves of a replay.
const REPLAY_PAUSE_SECONDS: f64 = 0.35;

/// What was asked for while a move was playing, and waits for `settled`.
#[derive(Default)]
pub struct Postponed {
    /// `None` for one that would do nothing, and so only settles.
    pub edits: VecDeque<Option<Input>>,
    /// The game as it will be after those.
    pub foreseen: Option<Playthrough>,
    pub swap: Option<Swap>,
}

impl GameBoard {
    pub(crate) fn start(&mut self, level: Result<Level, Failure>, seed: i64) -> Error {
        let is_real_time = self.real_time;
        self.open(level.map(|level| Playthrough::new(&level, seed.cast_unsigned(), is_real_time)))
    }

    /// Shows a game, new or resumed. One that could not be read changes nothing but the error on
    /// record.
    pub(crate) fn open(&mut self, playthrough: Result<Playthrough, Failure>) -> Error {
        let playthrough = match playthrough {
            Ok(playthrough) => playthrough,
            Err(failure) => {
                self.level_error.clone_from(&failure.message);
                return failure.report();
            }
        };
        let level = playthrough.game().level();
        let mut art = Art::new(self.look(), level.library());
        art.pack_level(level);
        if self.sound_enabled {
            art.look.sounds.load_all();
            for id in level.elements_in_play() {
                let name = art.look.sounds.of_element(&level.elements()[id], art.folder());
                art.look.sounds.get(&name);
            }
        }
        let cues = CueWriter::new(playthrough.game(), &art).intro();
        self.cursor.keep_within(super::cursor::cells(playthrough.game().level().pieces()));
        let layout = Layout::new(playthrough.game().level().pieces(), &art.look);
        self.replace_session(
            Some(Session {
                playthrough,
                art,
                layout,
                replay: None,
                used: Vec::new(),
                is_restored: false,
            }),
            cues,
        );
        Error::OK
    }

    /// Opens a game that plays by itself.
    pub(crate) fn watch(&mut self, replay: Result<Replay, Failure>) -> Error {
        let inputs = replay.as_ref().map(|replay| VecDeque::from(replay.inputs().to_vec())).ok();
        let code = self.open(replay.map(|replay| replay.start()));
        if let (Some(session), Some(inputs)) = (&mut self.session, inputs) {
            session.replay = Some(inputs);
        }
        code
    }

    /// Leaves the game and empties the board.
    pub(crate) fn stop(&mut self) {
        self.replace_session(None, vec![Cue::Rebuild]);
        self.shown_phase = Phase::Over;
    }

    pub(crate) fn look(&self) -> Look {
        Look::of(self.skin.clone())
    }

    fn replace_session(&mut self, session: Option<Session>, cues: Vec<Cue>) {
        self.session = session;
        self.sessions += 1;
        self.level_error.clear();
        self.gesture = Gesture::default();
        self.postponed = Postponed::default();
        self.aimed = None;
        self.clock.stop();
        self.play(cues);
    }

    /// Whether a swap or a booster would be taken now.
    pub(super) fn is_open(&self) -> bool {
        let is_paused = self.base().is_inside_tree() && !self.base().can_process();
        self.playback.takes_swaps()
            && self.is_live()
            && !is_paused
            && self.postponed.edits.is_empty()
    }

    /// Whether there is a game, and it is no replay.
    pub(super) fn is_live(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.replay.is_none())
    }

    /// Plays `input`, or slides an illegal swap back. Returns whether it was played.
    pub(super) fn act(&mut self, input: Input) -> bool {
        let is_open = self.is_open();
        let Some(session) = self.session.as_mut().filter(|_| is_open) else { return false };
        match (session.apply(input), input) {
            (Ok(cues), _) => {
                self.play_deselected(cues);
                return true;
            }
            (Err(Refusal::NoRun), Input::Swap(swap)) => {
                let cues = CueWriter::new(session.playthrough.game(), &session.art).refusal(swap);
                self.play_deselected(cues);
                self.playback.is_refusal = true;
            }
            _ => {}
        }
        false
    }

    /// Like [`Self::act`], telling that the booster is spent.
    pub(super) fn boost(&mut self, booster: Booster, input: Input) -> bool {
        let is_played = self.act(input);
        if let Some(session) = self.session.as_mut().filter(|_| is_played) {
            session.used.extend(self.is_booster_from_stock.then_some(booster));
            let tell = move |board: &Gd<Self>| board.signals().booster_used().emit(booster.name());
            self.playback.play_next(Cue::Emit(Box::new(tell)));
            let has_own_sound = matches!(booster, Booster::Hammer | Booster::Undo);
            let sound = if has_own_sound { booster.name() } else { "booster" };
            self.playback.play_next(Cue::Sound(sound.into(), 0));
        }
        is_played
    }

    pub(super) fn do_postponed(&mut self) {
        let swap = self.postponed.swap.take().filter(|_| self.input_enabled);
        if let Some((edit, session)) = self.postponed.edits.pop_front().zip(self.session.as_mut()) {
            // With no cues it still settles, for a script that waits for that.
            let cues = edit.and_then(|edit| session.apply(edit).ok()).unwrap_or_default();
            self.play_deselected(cues);
        } else if let Some(swap) = swap {
            self.act(Input::Swap(swap));
        }
    }

    /// The cues of a replay's next input.
    pub(super) fn replay_next(&mut self) -> Option<Vec<Cue>> {
        let session = self.session.as_mut()?;
        let input = session.replay.as_mut()?.pop_front()?;
        let refuse = |cause| godot_error!("the replay ends at `{input}`: {cause}");
        let mut cues = session.apply(input).map_err(refuse).ok()?;
        if !matches!(input, Input::Wait(_)) {
            cues.splice(..0, [Cue::Pace(1.0), Cue::Wait(REPLAY_PAUSE_SECONDS)]);
        }
        Some(cues)
    }

    fn play_deselected(&mut self, mut cues: Vec<Cue>) {
        self.gesture = Gesture::default();
        self.postponed.swap = None;
        self.aimed = None;
        cues.insert(0, Cue::Show(Box::new(|view| view.select(None))));
        self.play(cues);
    }
}

impl Session {
    fn apply(&mut self, input: Input) -> Result<Vec<Cue>, Refusal> {
        let (mut events, before) = (Vec::new(), *self.playthrough.game().tally());
        self.playthrough.apply(input, &mut events)?;
        Ok(CueWriter::new(self.playthrough.game(), &self.art).outcome(before, input, events))
    }
}
