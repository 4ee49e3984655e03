//! Pictures that are drawn here: for elements that have none, and for numbers. A cell is 128 wide.

use godot::classes::Image;
use godot::prelude::*;
use matchthree_rules::swap::{Element, ElementKind};

use super::lettering::{INK, text};
use super::{PIXELS, pixels};
use crate::skin::images;

const CELL: f32 = 128.0;
const MIDDLE: Vector2 = Vector2::splat(CELL / 2.0);
/// Of a name, on a picture.
const MOST_LETTERS: usize = 7;
/// Small shapes around 0,0, which tell apart elements of like colors.
const MOTIFS: [&str; 6] = [
    "M-7 0A7 7 0 1 0 7 0A7 7 0 1 0-7 0Z",
    "M0-9L9 0 0 9-9 0Z",
    "M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z",
    "M0-8L9 7H-9Z",
    "M-10 1Q-5-9 0-2T10-5V1Q5 9 0 3T-10 6Z",
    "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
];

/// What one element's stand-in is made from.
struct Style {
    size: Vector2,
    light: String,
    main: String,
    dark: String,
    motif: &'static str,
    label: String,
    token: String,
    /// From 0 with one layer to 1 with many.
    thickness: f32,
}

/// Its shape tells the kind. Its hue is `tint`, or else follows from the name, as its motif does.
pub fn element(
    element: &Element,
    layers: u8,
    size: (u8, u8),
    tint: Option<Color>,
) -> Option<Gd<Image>> {
    let hash = GString::from(element.name.as_str()).md5_buffer();
    // Paler than any piece, so that it is not taken for one of a color.
    let hue = Color::from_hsv(f64::from(hash[0]) / 256.0, 0.42, 0.86);
    let (color, hex) =
        (tint.unwrap_or(hue), |it: Color| format!("#{}", it.to_html_without_alpha()));
    let style = Style {
        size: Vector2::new(size.0.into(), size.1.into()) * CELL,
        light: hex(color.lightened(0.5)),
        main: hex(color),
        dark: hex(color.darkened(0.45)),
        motif: MOTIFS[usize::from(hash[1]) % MOTIFS.len()],
        label: label(&element.name),
        token: element.token.to_string(),
        thickness: 1.0 - 0.6_f32.powi(i32::from(layers) - 1),
    };
    let Style { light, main, .. } = &style;
    let shine = format!(
        r#"<defs><linearGradient id="shine" x1="0" y1="0" x2="0.3" y2="1"><stop stop-color="{light}"/>
        <stop offset="0.7" stop-color="{main}"/></linearGradient></defs>"#
    );
    let shapes = match element.kind {
        ElementKind::Block if element.falls => style.boulder(),
        ElementKind::Block => style.slab(element.breaks),
        ElementKind::Floor => style.floor(),
        ElementKind::Carpet => style.carpet(),
        ElementKind::Cover => style.cage(),
        ElementKind::Mark => style.seal(),
        ElementKind::Buried => style.treasure(),
    };
    render(&(shine + &shapes), style.size, pixels(size).x)
}

pub fn chip() -> Option<Gd<Image>> {
    small(&format!(
        r##"<circle cx="64" cy="64" r="57" fill="{INK}" stroke="#fff1cf" stroke-width="9"/>"##
    ))
}

pub fn alarm() -> Option<Gd<Image>> {
    let point = |index: u8| {
        let reach = if index.is_multiple_of(2) { 60.0 } else { 45.0 };
        let place = MIDDLE + Vector2::UP.rotated((f32::from(index) * 15.0).to_radians()) * reach;
        format!("{},{} ", place.x, place.y)
    };
    let points: String = (0..24).map(point).collect();
    small(&format!(
        r##"<polygon points="{points}" fill="#f01d35" stroke="#ffe45c" stroke-width="6"/>"##
    ))
}

pub fn clock() -> Option<Gd<Image>> {
    small(&format!(
        r##"<circle cx="64" cy="64" r="58" fill="#ffd23a" stroke="#6e0620" stroke-width="5"/>
        <circle cx="64" cy="64" r="47" fill="{INK}" stroke="#e8283c" stroke-width="7"/>
        <path d="M64 33V64L85 76" fill="none" stroke="#fff" stroke-width="10"/>"##
    ))
}

pub fn digit(digit: u8) -> Option<Gd<Image>> {
    small(&text(&digit.to_string(), MIDDLE, Vector2::new(CELL, 78.0)))
}

/// A long name keeps its end, where names like `jelly_2` differ.
fn label(name: &str) -> String {
    let letters: Vec<char> = name.chars().filter(|&letter| letter != '_').collect();
    let start = letters.iter().take(MOST_LETTERS - 1);
    start
        .chain(letters.iter().skip(MOST_LETTERS - 1).next_back())
        .collect::<String>()
        .to_uppercase()
}

fn small(shapes: &str) -> Option<Gd<Image>> {
    render(shapes, Vector2::splat(CELL), PIXELS * 2 / 3)
}

fn render(shapes: &str, Vector2 { x, y }: Vector2, width: i32) -> Option<Gd<Image>> {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{x}" height="{y}">
        <g stroke-linejoin="round" stroke-linecap="round">{shapes}</g></svg>"#
    );
    images::drawn(&svg.as_bytes().into(), width as f32 / x)
}

impl Style {
    /// One that never breaks is bolted down in steel.
    fn slab(&self, breaks: bool) -> String {
        let Self { light, dark, size, .. } = self;
        let rim = if breaks { dark } else { "#8a93ad" };
        [
            self.plate(5.0, 16.0, &format!(r#"fill="{rim}" stroke="{INK}" stroke-width="4""#)),
            self.plate(
                13.0,
                11.0,
                &format!(r#"fill="url(#shine)" stroke="{light}" stroke-width="3""#),
            ),
            self.corners(24.0, 0.7, &format!(r#"fill="{dark}" opacity="0.7""#)),
            self.token_and_name(*size / 2.0, size.x.min(size.y) / CELL),
        ]
        .concat()
    }

    fn boulder(&self) -> String {
        let Self { dark, motif, .. } = self;
        format!(
            r##"<path d="M44 11H84L117 44V84L84 117H44L11 84V44Z" fill="{dark}" stroke="{INK}" stroke-width="5"/>
            <path d="M47 17H81L110 46V77L81 105H47L18 77V46Z" fill="url(#shine)"/>
            <path d="M28 48L50 26H62" fill="none" stroke="#fff" stroke-width="6" opacity="0.75"/>
            <path d="{motif}" transform="translate(64 98) scale(0.6)" fill="{dark}"/>"##
        ) + &self.token_and_name(Vector2::new(64.0, 60.0), 0.95)
    }

    /// What is buried shows through it.
    fn floor(&self) -> String {
        let Self { light, dark, thickness, .. } = self;
        let (opacity, rim) = (0.5 + 0.4 * thickness, 4.0 + 7.0 * thickness);
        let paint = format!(
            r#"fill="url(#shine)" fill-opacity="{opacity}" stroke="{light}" stroke-width="{rim}""#
        );
        self.plate(3.0 + rim / 2.0, 13.0, &paint)
            + &self.corners(20.0, 0.9, &format!(r#"fill="{dark}" opacity="0.8""#))
            + &self.name_under_piece()
    }

    fn carpet(&self) -> String {
        let Self { light, main, dark, .. } = self;
        let seam = format!(r#"fill="{main}" stroke="{dark}" stroke-width="3.5""#);
        self.plate(0.0, 0.0, &format!(r#"fill="{light}""#))
            + &self.plate(8.0, 6.0, &(seam + r#" stroke-dasharray="9 9""#))
            + &self.corners(22.0, 0.8, &format!(r#"fill="{dark}""#))
            + &self.name_under_piece()
    }

    /// It leaves the middle of its piece free.
    fn cage(&self) -> String {
        let Self { light, main, dark, thickness, .. } = self;
        let bars = |color: &str, width: f32| {
            let paint = format!(r#"fill="none" stroke="{color}" stroke-width="{width}""#);
            let braces = r#"<path d="M10 42L42 10M86 10L118 42M10 86L42 118M86 118L118 86""#;
            format!("{braces} {paint}/>") + &self.plate(10.0, 18.0, &paint)
        };
        let width = 6.0 + 5.0 * thickness;
        [
            self.plate(10.0, 18.0, &format!(r#"fill="{light}" opacity="0.18""#)),
            bars(INK, width + 6.0),
            bars(main, width),
            self.corners(19.0, 1.1, &format!(r#"fill="{light}" stroke="{INK}" stroke-width="2.5""#)),
            format!(
                r#"<rect x="24" y="100" width="80" height="25" rx="11" fill="{dark}" stroke="{INK}" stroke-width="3"/>"#
            ),
            text(&self.label, Vector2::new(64.0, 112.5), Vector2::new(68.0, 15.0)),
        ]
        .concat()
    }

    /// It is drawn small, so it has room for two letters.
    fn seal(&self) -> String {
        let Self { dark, motif, .. } = self;
        let letters: String = self.label.chars().take(2).collect();
        format!(
            r##"<path d="M64 6L116 22V66Q116 104 64 122Q12 104 12 66V22Z" fill="url(#shine)" stroke="{INK}" stroke-width="8"/>
            <path d="{motif}" transform="translate(64 99) scale(1.2)" fill="{dark}"/>"##
        ) + &text(&letters, Vector2::new(64.0, 55.0), Vector2::new(80.0, 44.0))
    }

    fn treasure(&self) -> String {
        let dark = &self.dark;
        [
            self.plate(5.0, 40.0, &format!(r##"fill="#ffc933" stroke="{INK}" stroke-width="5""##)),
            self.plate(
                20.0,
                28.0,
                &format!(r#"fill="url(#shine)" stroke="{dark}" stroke-width="4""#),
            ),
            self.corners(38.0, 1.0, r##"fill="#fff""##),
            self.name_under_piece(),
        ]
        .concat()
    }

    fn token_and_name(&self, center: Vector2, scale: f32) -> String {
        let line = |words, down: f32, room: Vector2| {
            text(words, center + Vector2::DOWN * down * scale, room * scale)
        };
        line(&self.token, -11.0, Vector2::new(62.0, 35.0))
            + &line(&self.label, 22.0, Vector2::new(80.0, 14.0))
    }

    /// For the goals and the help: on the board, a piece hides it.
    fn name_under_piece(&self) -> String {
        text(&self.label, Vector2::new(64.0, 68.0), Vector2::new(62.0, 20.0))
    }

    fn plate(&self, inset: f32, radius: f32, paint: &str) -> String {
        let Vector2 { x, y } = self.size - Vector2::splat(2.0 * inset);
        format!(r#"<rect x="{inset}" y="{inset}" width="{x}" height="{y}" rx="{radius}" {paint}/>"#)
    }

    /// The motif, in each corner.
    fn corners(&self, inset: f32, scale: f32, paint: &str) -> String {
        let (far, motif) = (self.size - Vector2::splat(inset), self.motif);
        let shape = |(x, y)| {
            format!(r#"<path d="{motif}" transform="translate({x} {y}) scale({scale})" {paint}/>"#)
        };
        [(inset, inset), (far.x, inset), (inset, far.y), (far.x, far.y)].map(shape).concat()
    }
}
