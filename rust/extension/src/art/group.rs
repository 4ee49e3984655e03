//! The picture of a goal that several elements share.

use godot::classes::Image;
use godot::classes::image::{Format, Interpolation};
use godot::prelude::*;
use matchthree_rules::swap::{ElementId, Level, Target};

use super::{Art, PIXELS, Picture};

/// The side of each member, and the corners of two and of three, in fractions of the whole.
const SIDE: f32 = 0.64;
const TWO: [(f32, f32); 2] = [(0.0, 0.06), (0.36, 0.3)];
const THREE: [(f32, f32); 3] = [(0.18, 0.0), (0.0, 0.36), (0.36, 0.36)];

impl Art {
    /// Of the elements that count toward a goal, it shows up to three that `level` has. One that
    /// nothing hits is left out, as it counts only once it has become another.
    pub fn goal_picture_in(&self, level: &Level, target: Target) -> Picture {
        let Target::Element(counter) = target else { return self.goal_picture(target) };
        let elements = self.elements();
        let mut members = level.elements_in_play();
        members.retain(|&id| elements[id].goal == elements[counter].goal);
        if members.len() > 1 {
            members.retain(|&id| elements[id].can_be_hit());
        }
        let group = Picture::Group(std::array::from_fn(|index| members.get(index).copied()));
        if members.len() > 1 && self.image(group).is_some() {
            return group;
        }
        self.emblem(members.first().copied().unwrap_or(counter))
    }

    /// `None` if one of them is a tile of the skin.
    pub(super) fn group(&self, members: [Option<ElementId>; 3]) -> Option<Gd<Image>> {
        let corners: &[_] = if members[2].is_some() { &THREE } else { &TWO };
        let in_pixels = |x: f32, y: f32| (Vector2::new(x, y) * PIXELS as f32).to_vector2i();
        let size = in_pixels(SIDE, SIDE);
        let mut group = Image::create_empty(PIXELS, PIXELS, false, Format::RGBA8)?;
        for (id, &(x, y)) in members.into_iter().flatten().zip(corners) {
            let mut image = self.image(self.emblem(id))?.duplicate_resource();
            image.resize_ex(size.x, size.y).interpolation(Interpolation::CUBIC).done();
            group.blend_rect(&image, Rect2i::new(Vector2i::ZERO, size), in_pixels(x, y));
        }
        Some(group)
    }
}
