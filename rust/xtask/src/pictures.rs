//! Icons and banners, drawn from the game's art by `scripts/draw_pictures.gd`.

use std::path::Path;

use anyhow::Result;

use crate::files;
use crate::godot::Godot;

/// A kind that the script knows, a width and a height, and the file to write.
pub type Picture<'a> = (&'a str, [u32; 2], &'a str);

pub fn draw(godot: &Godot, folder: &Path, pictures: &[Picture]) -> Result<()> {
    let mut arguments = Vec::new();
    for (kind, [width, height], file) in pictures {
        let path = folder.join(file);
        files::create_folder(path.parent().unwrap_or(folder))?;
        arguments.push(format!("{kind} {width} {height} {}", path.display()));
    }
    godot.run_script("draw_pictures.gd", arguments)
}
