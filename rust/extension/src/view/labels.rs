//! Floating points, praise and notices.

use godot::classes::control::MouseFilter;
use godot::classes::tween::TransitionType;
use godot::classes::{Control, Label, RenderingServer};
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap;

use super::{View, layout};

const POINTS_SIZE: i32 = 24;
const PRAISE_SIZE: i32 = 52;
const NOTICE_SIZE: i32 = 36;
const FLOAT_PIXELS: f32 = 60.0;
/// Over smaller cells than this, points are smaller too.
const FULL_SIZE_CELL: f32 = 40.0;
const FLOAT_SECONDS: f64 = 0.8;
pub const OUTLINE: Color = Color::from_rgb(0.17, 0.09, 0.27);

impl View {
    /// Godot rasterizes a letter when it first draws it, and a word of praise takes half a frame.
    /// So they are drawn, and wiped, as the board appears and when its theme or scale changes.
    pub fn prepare_letters(&self) {
        let praise = self.look.praise.iter().map(|text| (text.clone(), PRAISE_SIZE));
        let texts: Vec<_> = praise.chain([("+0123456789".into(), POINTS_SIZE)]).collect();
        let rehearse = move |layer: Gd<Control>| {
            let font = layer.get_theme_font_ex("font").theme_type("Label").done();
            let (Some(font), at) = (font, Vector2::ZERO) else { return };
            for (text, size) in &texts {
                let (text, outline) = (layer.atr(text), outline_size(*size));
                layer
                    .draw_string_outline_ex(&font, at, &text)
                    .font_size(*size)
                    .size(outline)
                    .done();
                layer.draw_string_ex(&font, at, &text).font_size(*size).done();
            }
            RenderingServer::singleton().canvas_item_clear(layer.get_canvas_item());
        };
        self.labels.layer.signals().draw().builder().connect_self_gd(rehearse);
    }

    /// Floats points up from the middle of `cells`.
    pub fn float_points(&mut self, points: u64, cells: &[Cell], color: Option<swap::Color>) {
        if points == 0 || cells.is_empty() {
            return;
        }
        let middle = self.layout.origin() + layout::middle(cells) * self.layout.cell_size();
        let tint = self.look.tint(color).lightened(0.6);
        let scale = (self.layout.cell_size() / FULL_SIZE_CELL).min(1.0);
        let rise = if self.tempo.is_motion_reduced { 0.0 } else { FLOAT_PIXELS * scale };
        self.labels.play(self.tempo.speed, |label, motion| {
            write(label, &GString::from(&format!("+{points}")), POINTS_SIZE, tint, middle);
            label.set_scale(Vector2::splat(scale));
            let above = label.get_position().y - rise;
            motion.ease_out("position:y", above, FLOAT_SECONDS, TransitionType::QUAD);
            motion.ease_in("modulate:a", 0.0, FLOAT_SECONDS, TransitionType::CUBIC);
        });
    }

    /// Leaves a combo's `number` among its `cells` for `seconds`.
    pub fn number(&mut self, number: usize, cells: &[Cell], tint: Color, seconds: f64) {
        // The middle of a bent combo may lie in another, so the number goes on the nearest cell.
        let middle = self.layout.origin() + layout::middle(cells) * self.layout.cell_size();
        let centers = cells.iter().map(|&cell| self.layout.cell_center(cell));
        let center = centers.min_by_key(|it| it.distance_to(middle) as i32).unwrap_or(middle);
        let (tint, size) = (tint.lightened(0.45), self.layout.cell_size() * 0.68);
        self.labels.play(self.tempo.speed, |label, motion| {
            write(label, &GString::from(&number.to_string()), size as i32, tint, center);
            label.set_scale(Vector2::splat(0.3));
            motion.ease_out("scale", Vector2::ONE, 0.22, self.tempo.spring());
            motion.to("modulate:a", 0.0, 0.15).set_delay(seconds);
        });
    }

    pub fn praise(&mut self, round: u32) {
        if let Some((text, color)) = self.look.praise(round) {
            // Short enough to be gone before the next round's.
            self.banner(&text, PRAISE_SIZE, color, 0.15);
        }
    }

    pub fn announce(&mut self, text: &str, seconds: f64) {
        self.banner(&text.into(), NOTICE_SIZE, Color::WHITE, seconds);
    }

    fn banner(&mut self, text: &GString, font_size: i32, color: Color, hold: f64) {
        let (room, is_motion_reduced) = (self.layout.room, self.tempo.is_motion_reduced);
        let tween = self.labels.play(self.tempo.speed, |label, motion| {
            write(label, text, font_size, color, room / 2.0);
            if color.luminance() < 0.5 {
                label.add_theme_color_override("font_outline_color", Color::WHITE);
            }
            let fitting = Vector2::splat((0.85 * room.x / label.get_size().x).min(1.0));
            label.set_scale(if is_motion_reduced { fitting } else { fitting * 0.4 });
            label.move_to_front();
            motion.ease_out("scale", fitting, 0.2, TransitionType::BACK);
            motion.then().to("modulate:a", 0.0, 0.2).set_delay(hold);
            let above = label.get_position().y - if is_motion_reduced { 0.0 } else { 30.0 };
            motion.ease_in("position:y", above, 0.2, TransitionType::QUAD).set_delay(hold);
        });
        // Two moves may earn praise at once.
        self.banner.replace(tween).iter_mut().for_each(|old| _ = old.set_speed_scale(f32::MAX));
    }
}

fn write(label: &mut Label, text: &GString, font_size: i32, color: Color, center: Vector2) {
    label.set_mouse_filter(MouseFilter::IGNORE);
    label.begin_bulk_theme_override();
    label.add_theme_font_size_override("font_size", font_size);
    label.add_theme_constant_override("outline_size", outline_size(font_size));
    label.add_theme_color_override("font_color", color);
    label.add_theme_color_override("font_outline_color", OUTLINE);
    label.end_bulk_theme_override();
    label.set_text(text);
    label.reset_size();
    let half = label.get_size() / 2.0;
    label.set_pivot_offset(half);
    label.set_position(center - half);
}

fn outline_size(font_size: i32) -> i32 {
    font_size / 3
}
