//! What a board shows in the editor. Neither a text file nor a skin's property tells of a change,
//! so it compares them with what it saw last.

use godot::classes::FileAccess;
use matchthree_rules::swap::{Game, Level, Library};

use crate::art::Art;
use crate::files;
use crate::glue::tweens::TweenSlot;
use crate::skin::Look;
use crate::view::Layout;

#[derive(Default)]
pub struct Preview {
    pub game: Option<(Game, Art)>,
    pub watch: TweenSlot,
    seen: Option<Seen>,
}

#[derive(PartialEq)]
struct Seen {
    /// Of the level, and of its folder's elements.
    texts: [Option<Vec<u8>>; 2],
    /// When each picture was last changed.
    pictures: Vec<u64>,
    settings: Settings,
}

/// The board's `level_file`, its skin's look and problems, and `autostart`.
pub type Settings = (String, Look, Vec<String>, bool);

impl Preview {
    pub fn layout(&self) -> Option<Layout> {
        let (game, art) = self.game.as_ref()?;
        Some(Layout::new(game.level().pieces(), &art.look))
    }

    /// Returns whether anything has changed, and then shows the `level`.
    pub fn look_again(
        &mut self,
        settings: Settings,
        level: impl FnOnce() -> Option<Level>,
    ) -> bool {
        let (path, look) = (&settings.0, settings.1.clone());
        let library = files::beside(&files::folder_of(path), Library::FILE);
        let texts = [path, &library].map(|it| (!path.is_empty()).then(|| files::read(it).ok())?);
        let pictures = self.game.iter().flat_map(|(_, art)| art.files());
        let pictures = pictures.filter(|it| FileAccess::file_exists(it));
        let pictures = pictures.map(|it| FileAccess::get_modified_time(&it)).collect();
        let seen = Some(Seen { texts, pictures, settings });
        let has_changed = seen != self.seen;
        if has_changed {
            self.seen = seen;
            self.game = level().map(|level| {
                let art = Art::of_game(look, &level);
                (Game::new(&level, 1), art)
            });
        }
        has_changed
    }
}
