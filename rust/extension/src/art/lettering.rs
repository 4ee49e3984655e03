//! Text as SVG shapes, as Godot draws no `<text>`.

use godot::classes::{TextServerManager, ThemeDb};
use godot::prelude::*;

pub const INK: &str = "#2b1745";
const SIZE: i32 = 64;
/// Of a capital or a digit, at that size.
const HEIGHT: f32 = 46.0;
/// What the letters are made bolder by, and their dark edge.
const BOLDNESS: f32 = 4.0;
const EDGE: f32 = 16.0;
/// The tags of an outline's points, beside those that control a cubic curve.
const ON_CURVE: f32 = 1.0;
const CONIC: f32 = 0.0;

/// White `text` with a dark edge, as large as fits in `room` around `center`.
pub fn text(text: &str, center: Vector2, room: Vector2) -> String {
    let (path, width) = outlines(text).unwrap_or_default();
    let scale = (room.y / HEIGHT).min(room.x / width.max(1.0));
    let Vector2 { x, y } = center + Vector2::new(-width, HEIGHT) * scale / 2.0;
    format!(
        r##"<g transform="translate({x} {y}) scale({scale})" stroke-linejoin="round">
        <path d="{path}" fill="{INK}" stroke="{INK}" stroke-width="{EDGE}"/>
        <path d="{path}" fill="#fff" stroke="#fff" stroke-width="{BOLDNESS}"/></g>"##
    )
}

/// A path from the start of the baseline, and its width.
fn outlines(text: &str) -> Option<(String, f32)> {
    let server = TextServerManager::singleton().get_primary_interface()?;
    let font = ThemeDb::singleton().get_fallback_font()?;
    let (rid, mut path, mut width) = (font.get_rids().front()?, String::new(), 0.0);
    for letter in text.chars() {
        let glyph = server.font_get_glyph_index(rid, SIZE.into(), u32::from(letter).into(), 0);
        let outline = server.font_get_glyph_contours(rid, SIZE.into(), glyph);
        let points: PackedVector3Array = outline.get("points")?.try_to().ok()?;
        let ends: PackedInt32Array = outline.get("contours")?.try_to().ok()?;
        let mut start = 0;
        for end in ends.as_slice().iter().map(|&last| last as usize + 1) {
            path += &contour(points.as_slice().get(start..end)?, width + BOLDNESS / 2.0);
            start = end;
        }
        width += server.font_get_glyph_advance(rid, SIZE.into(), glyph).x + BOLDNESS;
    }
    Some((path, width))
}

/// A point's `z` is its tag.
fn contour(points: &[Vector3], left: f32) -> String {
    let mut all = Vec::new();
    for (&point, &next) in points.iter().zip(points.iter().cycle().skip(1)) {
        all.push(point);
        // Between two conic controls, the curve passes through their middle.
        if point.z == CONIC && next.z == CONIC {
            all.push(Vector3 { z: ON_CURVE, ..(point + next) / 2.0 });
        }
    }
    let Some(first) = all.iter().position(|point| point.z == ON_CURVE) else {
        return String::new();
    };
    all.rotate_left(first);
    all.push(all[0]);
    let segments = all.split_inclusive(|point| point.z == ON_CURVE).enumerate();
    let segment = |(index, points): (usize, &[Vector3])| {
        let command = if index == 0 { "M" } else { ["L", "Q", "C"][points.len().min(3) - 1] };
        let places = points.iter().map(|point| format!("{} {} ", point.x + left, point.y));
        command.to_owned() + &places.collect::<String>()
    };
    segments.map(segment).collect::<String>() + "Z"
}
