//! The board's own sounds.

use std::collections::{BTreeSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use godot::classes::{AudioServer, AudioStream, AudioStreamPlayer, Control, Engine};
use godot::prelude::*;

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
    cued: BTreeSet<String>,
}

impl Speaker {
    /// Twenty blasts in one frame sound once.
    pub fn is_new(&mut self, name: &str) -> bool {
        let frame = Engine::singleton().get_process_frames();
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.cued.clear();
        }
        self.cued.insert(name.into())
    }

    /// Plays `stream`, `step` notes up the scale, with a silent voice or else the oldest.
    pub fn play(
        &mut self,
        board: &mut Gd<Control>,
        stream: Gd<AudioStream>,
        bus: &StringName,
        step: u32,
    ) {
        self.voices.retain(|voice| voice.is_instance_valid());
        let silent = self.voices.iter().position(|voice| !voice.is_playing());
        let taken = silent.or((self.voices.len() >= MAX_VOICES).then_some(0));
        let mut voice = taken.and_then(|index| self.voices.remove(index)).unwrap_or_else(|| {
            let voice = AudioStreamPlayer::new_alloc();
            add_internal(board, &voice);
            voice
        });
        voice.set_stream(&stream);
        voice.set_bus(bus);
        voice.set_pitch_scale((SCALE[(step as usize).min(SCALE.len() - 1)] / 12.0).exp2());
        voice.play();
        self.voices.push_back(voice);
        HAS_PLAYED.store(true, Ordering::Relaxed);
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
