//! Elements as data: their definitions, and the lists of them that levels and libraries hold.

mod action;
mod check;
mod element;
mod library;
mod read;
mod read_actions;
mod read_specials;
mod special;
mod write;

use std::ops::Index;
use std::sync::{Arc, LazyLock};

pub use self::action::{Action, Gift, Shape, Spawn, Trigger};
pub use self::element::{Element, ElementKind, Name, Way, Ways};
pub use self::library::Library;
pub(super) use self::read::{Definitions, token};
pub use self::special::{Partner, Pattern, Special};
use super::{Block, Kind, Token};
use crate::toml_file;

static BUILT_IN: LazyLock<Elements> = LazyLock::new(|| {
    let read = toml_file::read(include_str!("built_in.toml"), Library::MAX_BYTES, |top, _| {
        let none = Elements(Vec::new(), Arc::default());
        Some(Elements(Definitions::read(top, &none).in_file_order(), none.1))
    });
    read.expect("the built-in definitions are sound")
});

/// An element's place in its level's [`Elements`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ElementId(u16);

impl ElementId {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The built-in definitions, and then others in the order of their names; and the own specials.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elements(Vec<Arc<Element>>, Arc<[Special]>);

impl Default for Elements {
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl Index<ElementId> for Elements {
    type Output = Element;

    fn index(&self, id: ElementId) -> &Element {
        &self.0[id.index()]
    }
}

impl Elements {
    /// In one level, the built-in ones included.
    pub const MAX: usize = 32;

    pub fn iter(&self) -> impl Iterator<Item = (ElementId, &Element)> + Clone {
        self.0.iter().enumerate().map(|(index, element)| (ElementId(index as u16), &**element))
    }

    pub fn find(&self, name: &str) -> Option<ElementId> {
        self.iter().find(|(_, element)| &element.name == name).map(|(id, _)| id)
    }

    pub fn named(&self, name: &str) -> Option<&Element> {
        self.find(name).map(|id| &self[id])
    }

    /// Those with the largest shapes come first.
    pub fn specials(&self) -> &[Special] {
        &self.1
    }

    pub fn special(&self, kind: Kind) -> Option<&Special> {
        self.1.iter().find(|special| special.kind() == kind)
    }

    /// Whether the block or the own special that `token` stands for, if any, is defined.
    pub fn knows(&self, token: Token) -> bool {
        match (token, token.kind()) {
            (Token::Block(_), _) => self.block(token).is_some(),
            (_, Some(own @ Kind::Own(_))) => self.special(own).is_some(),
            _ => true,
        }
    }

    /// The path of every picture that is named, from the folder of the levels.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        let of_specials = self.1.iter().map(|it| &it.picture).filter(|it| !it.is_empty());
        self.0.iter().flat_map(|element| &element.picture).chain(of_specials)
    }

    /// The block that `token` stands for, and its layers.
    pub fn block(&self, token: Token) -> Option<(ElementId, u8)> {
        let Token::Block(Block { letters, digit }) = token else { return None };
        let (id, element) = self.iter().find(|(_, element)| element.token == letters)?;
        Some((id, digit.unwrap_or(element.layers))).filter(|&(_, layers)| layers <= element.layers)
    }

    /// Whether `token` falls and can be swapped.
    pub fn is_loose(&self, token: Token) -> bool {
        token.is_piece() || self.block(token).is_some_and(|(id, _)| self[id].falls)
    }

    /// The first element that counts toward the goal `key`, which stands for all that do.
    pub fn counter(&self, key: &str) -> Option<ElementId> {
        self.iter().find(|(_, element)| &element.goal == key).map(|(id, _)| id)
    }

    /// The blocks that breaking `id` lays bare, one after the other, with their layers.
    pub fn hidden_in(&self, id: ElementId) -> impl Iterator<Item = (ElementId, u8)> {
        let left_by = |id: ElementId| self.block(self[id].leaves?);
        std::iter::successors(left_by(id), move |&(id, _)| left_by(id))
    }

    /// The elements that `id` may put on the board by itself.
    pub fn made_by(&self, id: ElementId) -> impl Iterator<Item = ElementId> {
        let made = self[id].actions().filter_map(|action| self.find(&action.made()?));
        made.chain(self.hidden_in(id).take(1).map(|(id, _)| id))
    }

    /// `from`, and all that `next` leads to from them, in order.
    pub(super) fn closure<I: Iterator<Item = ElementId>>(
        &self,
        from: impl IntoIterator<Item = ElementId>,
        next: impl Fn(ElementId) -> I,
    ) -> Vec<ElementId> {
        let (mut open, mut is_seen) = (Vec::from_iter(from), vec![false; self.0.len()]);
        while let Some(id) = open.pop() {
            if !std::mem::replace(&mut is_seen[id.index()], true) {
                open.extend(next(id));
            }
        }
        self.iter().map(|(id, _)| id).filter(|id| is_seen[id.index()]).collect()
    }

    /// The built-in ones, those `wanted`, and all that any of them names.
    pub(super) fn select(&self, wanted: impl IntoIterator<Item = ElementId>) -> Self {
        let built_in = BUILT_IN.iter().map(|(id, _)| id);
        let kept = self.closure(built_in.chain(wanted), |id| {
            let named = self[id].actions().filter_map(|action| self.find(&action.named()?));
            named.chain(self.made_by(id))
        });
        Self(kept.into_iter().map(|id| Arc::clone(&self.0[id.index()])).collect(), self.1.clone())
    }

    /// With `more` added, or in place of those of the same name.
    fn with(&self, more: impl IntoIterator<Item = Arc<Element>>) -> Self {
        let mut all = self.clone();
        for element in more {
            match all.find(&element.name) {
                Some(id) => all.0[id.index()] = element,
                None => all.0.push(element),
            }
        }
        all.0[BUILT_IN.0.len()..].sort_by_key(|element| element.name);
        all
    }
}
