use godot::classes::control::MouseFilter;
use godot::classes::{Label, LabelSettings, Sprite2D};
use godot::global::{HorizontalAlignment, VerticalAlignment};
use godot::prelude::*;

use crate::skin::{Look, Tile};

/// From this number down, a countdown is shown in a warning color.
pub const URGENT: u8 = 3;

/// From the middle of the dial's tile, in tiles.
pub const NUMBER_CENTER: Vector2 = Vector2::splat(28.0 / 128.0);

/// On its piece. It is larger than in the atlas, so that two digits can be read on a phone.
pub fn placement(look: &Look) -> Transform2D {
    let shift = Vector2::splat(-0.04 * look.tile_size);
    Transform2D::IDENTITY.scaled(Vector2::splat(1.25)).translated(shift)
}

pub fn font_size(look: &Look) -> i32 {
    (look.tile_size * 0.29) as i32
}

/// The dial on a countdown piece.
pub struct Badge {
    pub dial: Gd<Sprite2D>,
    number: Gd<Label>,
}

impl Badge {
    pub fn new(look: &Look) -> Self {
        let (mut dial, mut number, mut settings) =
            (Sprite2D::new_alloc(), Label::new_alloc(), LabelSettings::new_gd());
        look.paint(&mut dial, Tile::COUNTDOWN);
        dial.set_transform(placement(look));
        settings.set_font_size(font_size(look));
        number.set_label_settings(&settings);
        number.set_mouse_filter(MouseFilter::IGNORE);
        number.set_horizontal_alignment(HorizontalAlignment::CENTER);
        number.set_vertical_alignment(VerticalAlignment::CENTER);
        number.set_size(Vector2::splat(look.tile_size));
        number.set_position((NUMBER_CENTER - Vector2::splat(0.5)) * look.tile_size);
        dial.add_child(&number);
        Self { dial, number }
    }

    pub fn show(&mut self, left: u8) {
        if self.number.is_instance_valid() {
            self.number.set_text(&left.to_string());
            self.number.set_modulate(if left <= URGENT {
                Color::from_rgb(1.0, 0.85, 0.2)
            } else {
                Color::WHITE
            });
        }
    }

    pub fn free(self) {
        if self.dial.is_instance_valid() {
            self.dial.free();
        }
    }
}
