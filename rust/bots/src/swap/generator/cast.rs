//! The elements of a level to be made, and the part that each plays by its traits.

use matchthree_rules::swap::{Action, Element, ElementKind, Elements, Name, Way};

/// In the order in which they are placed: what needs the most room comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// A block of several cells.
    Large,
    /// Blocks that form a structure.
    Wall,
    /// A few blocks that stand apart, as they never break or do much.
    Post,
    /// What falls to an exit.
    Traveler,
    Floor,
    Buried,
    Carpet,
    Cover,
    Mark,
}

#[derive(Clone)]
pub struct Actor {
    pub element: Element,
    pub part: Part,
    /// If not, it is there only because another needs it.
    pub is_wished: bool,
}

/// The element that has this name, or else counts toward the goal of this name.
pub fn find<'a>(elements: &'a Elements, name: &str) -> Option<&'a Element> {
    let name = name.trim().to_lowercase();
    elements.named(&name).or_else(|| Some(&elements[elements.counter(&name)?]))
}

/// The `wished` ones, with the keys to their locks, the locks to their keys, and a floor over what
/// is buried.
pub fn cast(elements: &Elements, wished: &[Name]) -> Vec<Actor> {
    let opens =
        |key: &Element, lock: &Element| key.actions().any(|it| it == Action::Open(lock.name));
    let own: Vec<&Element> = wished.iter().filter_map(|name| elements.named(name)).collect();
    let has = |kind| own.iter().any(|element| element.kind == kind);
    let needs_floor = has(ElementKind::Buried) && !has(ElementKind::Floor);
    let floor = elements.iter().find(|it| it.1.kind == ElementKind::Floor).map(|it| it.1.name);
    let is_needed = |other: &Element| {
        own.iter().any(|it| opens(it, other) || (opens(other, it) && !is_hit(it)))
            || (needs_floor && floor == Some(other.name))
    };
    let actor = |(_, element): (_, &Element)| {
        let is_wished = wished.contains(&element.name);
        let is_opened = elements.iter().any(|(_, key)| opens(key, element));
        let part = part(element, is_opened);
        (is_wished || is_needed(element)).then(|| Actor {
            element: element.clone(),
            part,
            is_wished,
        })
    };
    let mut cast: Vec<Actor> = elements.iter().filter_map(actor).collect();
    cast.sort_by_key(|actor| actor.part);
    cast
}

pub fn is_hit(element: &Element) -> bool {
    element.hit_by.iter().any(|way| element.feels(way))
}

fn part(element: &Element, is_opened: bool) -> Part {
    let does_much = |action| !matches!(action, Action::Spread(_) | Action::Grow);
    match element.kind {
        ElementKind::Block if element.size != (1, 1) => Part::Large,
        ElementKind::Block if element.hit_by.has(Way::Exit) => Part::Traveler,
        ElementKind::Block if !element.breaks || !(is_hit(element) || is_opened) => Part::Post,
        ElementKind::Block if element.actions().any(does_much) => Part::Post,
        ElementKind::Block => Part::Wall,
        ElementKind::Floor => Part::Floor,
        ElementKind::Buried => Part::Buried,
        ElementKind::Carpet => Part::Carpet,
        ElementKind::Cover => Part::Cover,
        ElementKind::Mark => Part::Mark,
    }
}
