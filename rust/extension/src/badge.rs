use godot::classes::control::MouseFilter;
use godot::classes::{Label, LabelSettings, Sprite2D};
use godot::global::{HorizontalAlignment, VerticalAlignment};
use godot::prelude::*;

use crate::skin::{Look, Tile};

/// From this number down, a countdown is shown in a warning color.
pub const URGENT: u8 = 3;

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
        // Larger than it is drawn in the atlas, so that two digits can be read on a phone.
        dial.set_scale(Vector2::splat(1.25));
        dial.set_position(Vector2::splat(-0.04 * look.tile_size));
        settings.set_font_size((look.tile_size * 0.29) as i32);
        number.set_label_settings(&settings);
        number.set_mouse_filter(MouseFilter::IGNORE);
        number.set_horizontal_alignment(HorizontalAlignment::CENTER);
        number.set_vertical_alignment(VerticalAlignment::CENTER);
        number.set_size(Vector2::splat(look.tile_size));
        number.set_position(Vector2::splat(look.tile_size * (92.0 / 128.0 - 1.0)));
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
