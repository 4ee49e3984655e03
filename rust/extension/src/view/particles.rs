//! Short effects, as tiles that one node draws. A node and a tween for each would not fit into a
//! frame when a whole board bursts.

use std::cell::RefCell;
use std::f32::consts::PI;
use std::rc::Rc;

use godot::classes::Tween;
use godot::prelude::*;

use crate::art::{Art, Patch, Picture};
use crate::glue::tweens::{self, TweenSlot};

/// The clock is a tween that counts this far. It ends when the last particle does.
const CLOCK_SECONDS: f32 = 3600.0;

/// Each pair is a value at the start and at the end. Places and sizes are in cells.
#[derive(Clone, Copy)]
pub struct Particle {
    pub picture: Picture,
    /// In fractions of the picture.
    pub part: Rect2,
    /// A triangle that is drawn in place of `part`, likewise.
    pub shard: Option<[Vector2; 3]>,
    pub tint: Color,
    pub place: [Vector2; 2],
    /// How high it is thrown on its way.
    pub arc: f32,
    pub scale: [Vector2; 2],
    pub turn: [f32; 2],
    pub delay: f32,
    pub seconds: f32,
    /// From the share of its time to the share of its change, and to its opacity.
    pub ease: fn(f32) -> f32,
    pub fade: fn(f32) -> f32,
}

impl Particle {
    /// One that stays where it is and fades.
    pub fn new(picture: impl Into<Picture>, place: Vector2, tint: Color, seconds: f32) -> Self {
        Self {
            picture: picture.into(),
            part: Patch::WHOLE,
            shard: None,
            tint,
            place: [place; 2],
            arc: 0.0,
            scale: [Vector2::ONE; 2],
            turn: [0.0; 2],
            delay: 0.0,
            seconds,
            ease: |time| 1.0 - (1.0 - time).powi(3),
            fade: |time| 1.0 - time * time,
        }
    }

    pub fn growing(self, from: f32, to: f32) -> Self {
        Self { scale: [from, to].map(Vector2::splat), ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    fn draw(&self, canvas: &mut Node2D, art: &Art) {
        let time = -self.delay / self.seconds;
        if time < 0.0 {
            return;
        }
        let done = (self.ease)(time);
        let lift = Vector2::UP * self.arc * (done * PI).sin();
        canvas.draw_set_transform_matrix(Transform2D::from_angle_scale_skew_origin(
            self.turn[0] + (self.turn[1] - self.turn[0]) * done,
            self.scale[0].lerp(self.scale[1], done),
            0.0,
            (self.place[0].lerp(self.place[1], done) + lift) * art.look.tile_size,
        ));
        let tint = self.tint.with_alpha(self.tint.a * (self.fade)(time).clamp(0.0, 1.0));
        match self.shard {
            Some(corners) => art.draw_shard(canvas, self.picture, corners, tint),
            None => art.draw(canvas, self.picture, self.part, tint),
        }
    }
}

pub struct Particles {
    pub canvas: Gd<Node2D>,
    swarm: Rc<RefCell<Swarm>>,
}

#[derive(Default)]
struct Swarm {
    /// Their `delay` counts down, and on below 0 as they live.
    particles: Vec<Particle>,
    clock: TweenSlot,
}

impl Particles {
    pub fn new(art: &Art) -> Self {
        let (canvas, swarm) = (Node2D::new_alloc(), Rc::<RefCell<Swarm>>::default());
        let (seen, art) = (swarm.clone(), art.clone());
        canvas.signals().draw().builder().connect_self_gd(move |mut canvas: Gd<Node2D>| {
            // Each change of texture or of shape costs a draw call.
            let mut swarm = seen.borrow_mut();
            swarm
                .particles
                .sort_by_key(|it| (!matches!(it.picture, Picture::Tile(_)), it.shard.is_some()));
            swarm.particles.iter().for_each(|particle| particle.draw(&mut canvas, &art));
        });
        Self { canvas, swarm }
    }

    pub fn add(&mut self, particle: Particle, speed: f32) {
        let (delay, seconds) = (particle.delay / speed, particle.seconds / speed);
        let mut swarm = self.swarm.borrow_mut();
        swarm.particles.push(Particle { delay, seconds, ..particle });
        if !swarm.clock.is_held() {
            swarm.clock.hold(self.start_clock());
            self.canvas.queue_redraw();
        }
    }

    /// Ends the `chosen` ones, and returns them.
    pub fn take(&mut self, chosen: impl Fn(&Particle) -> bool) -> Vec<Particle> {
        self.swarm.borrow_mut().particles.extract_if(.., |it| chosen(it)).collect()
    }

    fn start_clock(&self) -> Gd<Tween> {
        let (swarm, mut canvas, mut then) = (Rc::downgrade(&self.swarm), self.canvas.clone(), 0.0);
        tweens::count(&self.canvas, CLOCK_SECONDS, CLOCK_SECONDS.into(), move |now| {
            let Some(swarm) = swarm.upgrade() else { return };
            let mut swarm = swarm.borrow_mut();
            let passed = now - std::mem::replace(&mut then, now);
            swarm.particles.retain_mut(|particle| {
                particle.delay -= passed;
                -particle.delay < particle.seconds && now < CLOCK_SECONDS
            });
            if swarm.particles.is_empty() {
                swarm.clock.stop();
            }
            canvas.queue_redraw();
        })
    }
}
