//! The board's own sounds.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use godot::classes::{AudioServer, AudioStream, AudioStreamPlayer, Engine};
use godot::prelude::*;

use super::GameBoard;
use crate::glue::nodes::add_internal;

const MAX_VOICES: usize = 8;
/// In semitones: the pentatonic scale that a cascade climbs.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
const LONGEST_MIX: Duration = Duration::from_secs(1);

static HAS_PLAYED: AtomicBool = AtomicBool::new(false);

#[derive(Default)]
pub struct Speaker {
    /// The one started longest ago comes first.
    voices: VecDeque<Gd<AudioStreamPlayer>>,
    frame: u64,
    /// What has been cued in that frame.
    cued: Vec<String>,
}

impl Speaker {
    /// Twenty blasts in one frame sound once.
    fn is_new(&mut self, name: &str) -> bool {
        let frame = Engine::singleton().get_process_frames();
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.cued.clear();
        }
        let is_new = !self.cued.iter().any(|cued| cued == name);
        self.cued.extend(is_new.then(|| name.into()));
        is_new
    }

    /// A silent voice, or the oldest if there can be no more.
    fn take_voice(&mut self) -> Option<Gd<AudioStreamPlayer>> {
        self.voices.retain(|voice| voice.is_instance_valid());
        let silent = self.voices.iter().position(|voice| !voice.is_playing());
        self.voices.remove(silent.or((self.voices.len() >= MAX_VOICES).then_some(0))?)
    }
}

impl GameBoard {
    /// Plays a sound, `step` notes up the scale, and tells of it.
    pub(super) fn sound(this: &mut Gd<Self>, name: &str, step: u32) {
        if !this.bind_mut().speaker.is_new(name) {
            return;
        }
        let stream = this.bind_mut().stream(name);
        if let Some(stream) = stream.filter(|_| this.is_inside_tree()) {
            let voice = this.bind_mut().speaker.take_voice();
            let mut voice = voice.unwrap_or_else(|| {
                let voice = AudioStreamPlayer::new_alloc();
                add_internal(&mut this.clone().upcast(), &voice);
                voice
            });
            voice.set_stream(&stream);
            voice.set_bus(&this.bind().sound_bus);
            voice.set_pitch_scale((SCALE[(step as usize).min(SCALE.len() - 1)] / 12.0).exp2());
            voice.play();
            this.bind_mut().speaker.voices.push_back(voice);
            HAS_PLAYED.store(true, Ordering::Relaxed);
        }
        this.signals().sound_cued().emit(&StringName::from(name), i64::from(step));
    }

    fn stream(&mut self, name: &str) -> Option<Gd<AudioStream>> {
        let is_enabled = self.sound_enabled;
        self.session.as_mut().filter(|_| is_enabled)?.art.look.sounds.get(name)
    }
}

/// The mixer lets go of a stopped sound only in its next round. If the game quit before that,
/// Godot would report the sound as leaked.
pub fn wait_for_mixer() {
    if cfg!(target_family = "wasm") || !HAS_PLAYED.swap(false, Ordering::Relaxed) {
        return;
    }
    let (mut server, stopped) = (AudioServer::singleton(), Instant::now());
    while stopped.elapsed() < LONGEST_MIX
        && stopped.elapsed().as_secs_f64() <= server.get_time_since_last_mix()
    {
        std::thread::sleep(Duration::from_millis(2));
    }
    server.lock();
    server.unlock();
}
