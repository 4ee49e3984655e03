//! A board that is placed in a scene: how it starts by itself, and how it shows in the editor.

use godot::builtin::Side;
use godot::classes::control::FocusMode;
use godot::classes::{Container, FileAccess};
use godot::global::{Error, randi};
use godot::prelude::*;
use matchthree_rules::swap::{Challenge, Game, Level, Library};

use super::GameBoard;
use crate::art::Art;
use crate::files::{self, Failure};
use crate::glue::tweens::TweenSlot;
use crate::skin::Look;
use crate::view::{self, Layout};

/// What the editor gives a new control.
const UNSET_SIZE: f32 = 40.0;
const DEFAULT_SIZE: f32 = 512.0;
/// Neither a text file nor a skin's property tells of a change, so the editor looks this often.
const WATCH_SECONDS: f64 = 0.3;
const NO_LEVEL: &str = "There is no level_file, so a built-in level is played. Choose one, or \
    turn autostart off if a script or a GameManager starts the games.";

/// What the editor shows.
#[derive(Default)]
pub struct Preview {
    seen: Option<Seen>,
    game: Option<(Game, Art)>,
    watch: TweenSlot,
}

#[derive(PartialEq)]
struct Seen {
    path: GString,
    /// Of the level, and of its folder's elements.
    texts: [Option<Vec<u8>>; 2],
    /// When each picture was last changed.
    pictures: Vec<u64>,
    look: Look,
    skin_problems: Vec<String>,
    autostart: bool,
}

#[godot_api(secondary)]
impl GameBoard {
    /// The editor's timer calls it by name: a closure would not survive reloading the library.
    #[func(gd_self)]
    fn _watch(mut this: Gd<Self>) {
        if this.bind_mut().look_again() {
            this.queue_redraw();
            this.update_minimum_size();
            this.update_configuration_warnings();
        }
    }
}

impl GameBoard {
    pub(super) fn start_by_itself(mut this: Gd<Self>) {
        let is_in_scene = this.get_owner().is_some() || !this.get_scene_file_path().is_empty();
        let is_due = {
            let board = this.bind();
            board.autostart && board.sessions == 0 && (is_in_scene || !board.level_file.is_empty())
        };
        if !is_due {
            return;
        }
        let level = this.bind().chosen_level();
        let seed = level.as_ref().ok().and_then(|level| level.seed);
        this.bind_mut().start(level, seed.unwrap_or_else(randi));
        if is_in_scene {
            Self::take_default_size(&mut this);
            if this.get_viewport().is_some_and(|it| it.gui_get_focus_owner().is_none())
                && this.get_focus_mode_with_override() == FocusMode::ALL
            {
                this.grab_focus_ex().hide_focus(true).done();
            }
        }
    }

    fn chosen_level(&self) -> Result<Level, Failure> {
        if !self.level_file.is_empty() {
            return files::read_level(&self.level_file.to_string());
        }
        let built_in = Challenge::Endless.level(|_| None);
        built_in.map_err(|problems| Failure::new(Error::ERR_BUG, problems.report("built-in level")))
    }

    /// Only for a board that nothing has given a size.
    fn take_default_size(this: &mut Gd<Self>) {
        let is_contained = this.get_parent().is_some_and(|it| it.try_cast::<Container>().is_ok());
        let sides = [(Side::LEFT, Side::RIGHT), (Side::TOP, Side::BOTTOM)];
        let is_unset = |&(from, to): &(Side, Side)| {
            this.get_anchor(from) == this.get_anchor(to)
                && this.get_offset(to) - this.get_offset(from) <= UNSET_SIZE
        };
        if !is_contained && sides.iter().all(is_unset) {
            this.set_size(Vector2::splat(DEFAULT_SIZE));
        }
    }

    /// Draws the level on the control itself, so that there is no node to be saved.
    pub(super) fn draw_preview(mut this: Gd<Self>) {
        if !this.bind().preview.watch.is_held() {
            let mut watch = this.create_tween().set_loops();
            watch.tween_callback(&this.callable("_watch")).set_delay(WATCH_SECONDS);
            this.bind_mut().preview.watch.hold(watch);
            Self::take_default_size(&mut this);
            Self::_watch(this.clone());
        }
        let (mut control, room) = (this.clone().upcast(), this.get_size());
        let board = this.bind();
        match (&board.session, &board.preview) {
            // A tool script has started a game.
            (Some(_), _) => board.touch_view(|view| view.fit(room)),
            (None, Preview { game: Some((game, art)), .. }) => {
                view::draw_still(&mut control, game, art)
            }
            _ => {}
        }
    }

    pub(super) fn preview_layout(&self) -> Option<Layout> {
        let (game, art) = self.preview.game.as_ref()?;
        Some(Layout::new(game.level().pieces(), &art.look))
    }

    pub(super) fn problems(&self) -> Vec<String> {
        let mut problems: Vec<String> = match self.chosen_level() {
            Err(failure) => failure.message.lines().map(String::from).collect(),
            Ok(_) if self.level_file.is_empty() && self.autostart => vec![NO_LEVEL.into()],
            Ok(_) => Vec::new(),
        };
        problems.extend(self.skin_problems().iter().map(|problem| format!("skin: {problem}")));
        problems
    }

    fn skin_problems(&self) -> Vec<String> {
        self.skin.as_ref().map(|skin| skin.bind().problems()).unwrap_or_default()
    }

    /// Returns whether anything has changed.
    fn look_again(&mut self) -> bool {
        let path = self.level_file.clone();
        let library = files::beside(&files::folder_of(&path.to_string()), Library::FILE);
        let texts = [path.to_string(), library]
            .map(|it| (!path.is_empty()).then(|| files::read(&it).ok())?);
        let pictures = self.preview.game.iter().flat_map(|(_, art)| art.files());
        let pictures = pictures.filter(|it| FileAccess::file_exists(it));
        let pictures = pictures.map(|it| FileAccess::get_modified_time(&it)).collect();
        let (look, skin_problems, autostart) = (self.look(), self.skin_problems(), self.autostart);
        let seen = Some(Seen { path, texts, pictures, look, skin_problems, autostart });
        let has_changed = seen != self.preview.seen;
        if has_changed {
            self.preview.seen = seen;
            self.preview.game = self.chosen_level().ok().map(|level| {
                let art = Art::new(self.look(), level.library());
                art.pack_level(&level);
                (Game::new(&level, 1), art)
            });
        }
        has_changed
    }
}
