use godot::classes::{Control, IControl, Texture2D};
use godot::prelude::*;
use matchthree_rules::blocks::{Block, Piece, Shape};

use super::atlas::Atlas;

/// The room for one piece, in cells.
const SLOT: Vector2 = Vector2::new(4.0, 2.6);

/// Shows pieces of blocks mode one below the other, as large as they fit: a BlockWell's next
/// pieces, or its held one.
#[derive(GodotClass)]
#[class(init, tool, base = Control)]
pub struct BlockTray {
    /// A letter for each piece, of I O T S Z J L. Any other character leaves its place empty.
    #[export]
    #[var(set = set_shapes)]
    shapes: GString,

    /// The blocks, as for a BlockWell. If empty, the default ones.
    #[export]
    atlas: Option<Gd<Texture2D>>,

    /// Kept, as a texture that nothing holds is freed before it is shown.
    drawn_from: Option<Atlas>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for BlockTray {
    fn draw(&mut self) {
        self.drawn_from = Atlas::of(&self.atlas);
        let Some(atlas) = &self.drawn_from else { return };
        let mut control = self.base().clone();
        let slot = control.get_size() / Vector2::new(1.0, self.shapes.len() as f32);
        let cell = (slot.x / SLOT.x).min(slot.y / SLOT.y).floor();
        for (index, &letter) in self.shapes.chars().iter().enumerate() {
            let Some(shape) = Shape::from_letter(letter) else { continue };
            let cells = Piece::entering(shape).cells().map(|(x, y)| {
                Rect2::new(Vector2::new(x.into(), (-y).into()) * cell, Vector2::splat(cell))
            });
            let whole = cells.into_iter().fold(cells[0], Rect2::merge);
            let offset = (slot * Vector2::new(0.5, index as f32 + 0.5) - whole.center()).round();
            for Rect2 { position, size } in cells {
                let place = Rect2::new(position + offset, size);
                atlas.draw(&mut control, Block::Of(shape).into(), place, Color::WHITE);
            }
        }
    }
}

#[godot_api]
impl BlockTray {
    /// See `shapes`.
    #[func]
    fn set_shapes(&mut self, shapes: GString) {
        if shapes != self.shapes {
            self.shapes = shapes;
            self.base_mut().queue_redraw();
        }
    }
}
