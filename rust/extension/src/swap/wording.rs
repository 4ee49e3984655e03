//! What players are told of an element, in their language.

use godot::classes::TranslationServer;
use godot::prelude::*;
use matchthree_rules::swap::{
    Action, Element, ElementKind, Elements, Gift, Kind, Shape, Spawn, Special, Token, Trigger, Way,
};

/// As words: `candy_cane` is "candy cane".
pub fn name(name: &str) -> String {
    tr(&name.replace('_', " "))
}

/// Empty for a plain piece.
pub fn kind(kind: Kind, elements: &Elements) -> String {
    match kind {
        Kind::Plain => String::new(),
        Kind::RowClearer => tr("row clearer"),
        Kind::ColumnClearer => tr("column clearer"),
        Kind::Bomb => tr("bomb"),
        Kind::Rainbow => tr("rainbow"),
        Kind::Propeller => tr("propeller"),
        Kind::Own(_) => elements.special(kind).map(|it| name(&it.name)).unwrap_or_default(),
    }
}

/// Its own `help`, or else sentences that follow from its traits.
pub fn help(element: &Element, elements: &Elements) -> String {
    if !element.help.is_empty() {
        return tr(&element.help);
    }
    let is_opened = |other: &&Element| other.actions().any(|it| it == Action::Open(element.name));
    let openers = elements.iter().map(|(_, other)| other).filter(is_opened);
    let mut all = Vec::from_iter(nature(element));
    all.extend(hits(element));
    all.extend(openers.map(|it| fill(tr("The %s opens it."), &name(&it.name))));
    all.extend(element.telling_color().map(|it| fill(tr("Only %s pieces count."), &tr(it.name()))));
    if !element.breaks {
        all.push(tr("It never breaks."));
    } else if element.layers > 1 && element.kind != ElementKind::Mark {
        all.push(fill(tr("It has up to %s layers."), &element.layers.to_string()));
    }
    all.extend(element.stops_lines.then(|| tr("It stops line blasts.")));
    all.extend(element.leaves.map(|it| fill(tr("Inside is: %s."), &token(it, elements))));
    for trigger in [Trigger::Hit, Trigger::Break, Trigger::Idle, Trigger::Move, Trigger::Zero] {
        let mut deeds: Vec<_> =
            element.actions_on(trigger).map(|it| deed(it, element, elements)).collect();
        deeds.dedup();
        all.extend(joined(deeds, || tr("%s and %s")).map(|it| fill(occasion(trigger), &it)));
    }
    joined(all, || tr("%s %s")).unwrap_or_default()
}

/// What an own special hits.
pub fn special_help(special: &Special) -> String {
    let pattern = &special.pattern;
    let mut all = vec![if pattern.to_edge {
        tr("It clears lines to the edge of the board.")
    } else {
        tr("It clears a pattern of cells around it.")
    }];
    all.extend(
        (pattern.times > 1).then(|| fill(tr("It goes off %s times."), &pattern.times.to_string())),
    );
    joined(all, || tr("%s %s")).unwrap_or_default()
}

fn nature(element: &Element) -> Option<String> {
    Some(match element.kind {
        ElementKind::Buried => tr("Clear the floor above it to dig it up."),
        ElementKind::Carpet => tr("Match on it to spread it."),
        ElementKind::Mark => tr("Clear its piece to remove it."),
        ElementKind::Cover => tr("It holds its piece in place."),
        ElementKind::Block if element.hit_by.has(Way::Exit) => tr("Bring it down to an exit."),
        ElementKind::Block if element.falls => tr("It falls, and can be swapped."),
        ElementKind::Block | ElementKind::Floor => return None,
    })
}

fn hits(element: &Element) -> Option<String> {
    let way = |way| match way {
        Way::Run => Some(tr("a match of its piece")),
        Way::Beside => Some(tr("a match beside it")),
        Way::Blast => Some(tr("a blast")),
        Way::Clear => Some(tr("a match on top of it")),
        Way::Anywhere => Some(tr("a match anywhere")),
        Way::Exit => None,
    };
    if !element.kind.is_hit() {
        return None;
    }
    match joined(element.hit_by.iter().filter_map(way).collect(), || tr("%s or %s")) {
        Some(ways) => Some(fill(tr("Hit it with %s."), &ways)),
        None if element.hit_by.has(Way::Exit) => None,
        None => Some(tr("Matches and blasts do nothing to it.")),
    }
}

fn occasion(trigger: Trigger) -> String {
    match trigger {
        Trigger::Hit => tr("When it is hit, it %s."),
        Trigger::Break => tr("When it goes, it %s."),
        Trigger::Idle => tr("After a move that misses it, it %s."),
        Trigger::Move => tr("After each move, it %s."),
        Trigger::Zero => tr("At 0, it %s."),
    }
}

fn deed(action: Action, element: &Element, elements: &Elements) -> String {
    match action {
        Action::Spread(other) if other == element.name => tr("spreads"),
        Action::Spread(other) => fill(tr("spreads %s"), &name(&other)),
        Action::Spawn(Spawn::Element(other), _) => fill(tr("scatters %s"), &name(&other)),
        Action::Spawn(Spawn::Piece(it), _) => fill(tr("makes a %s"), &token(it, elements)),
        Action::Blast(Shape::Row) => tr("blasts its row"),
        Action::Blast(Shape::Column) => tr("blasts its column"),
        Action::Blast(Shape::Cross) => tr("blasts its row and its column"),
        Action::Blast(Shape::Bomb) => tr("blasts all around it"),
        Action::Blast(Shape::Board) => tr("blasts the whole board"),
        Action::Open(other) => fill(tr("opens every %s"), &name(&other)),
        Action::Give(Gift::Color(color), _) => fill(tr("gives you %s"), &tr(color.name())),
        Action::Give(Gift::Element(other), _) => fill(tr("gives you %s"), &name(&other)),
        Action::Become(other) => fill(tr("turns into %s"), &name(&other)),
        Action::Grow => tr("grows a layer"),
        Action::Move => tr("moves"),
        Action::Count => tr("counts down"),
        Action::Recolor => tr("changes its piece's color"),
        Action::Lose => tr("makes you lose the level"),
    }
}

fn token(token: Token, elements: &Elements) -> String {
    match (elements.block(token), token.kind()) {
        (Some((id, _)), _) => name(&elements[id].name),
        (_, Some(special)) if special != Kind::Plain => kind(special, elements),
        _ => tr("piece"),
    }
}

/// `pair` has a place for each of two.
fn joined(parts: Vec<String>, pair: impl Fn() -> String) -> Option<String> {
    parts.into_iter().reduce(|first, second| fill(fill(pair(), &first), &second))
}

fn fill(pattern: String, words: &str) -> String {
    pattern.replacen("%s", words, 1)
}

fn tr(text: &str) -> String {
    TranslationServer::singleton().translate(text).to_string()
}
