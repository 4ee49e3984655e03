//! Whether traits fit each other, and definitions do. What passes cannot keep a move from ending.

use super::{Action, Element, ElementId, ElementKind, Elements, Name, Spawn, Trigger, Way};
use crate::swap::Token;
use crate::text::closest;

pub(super) struct Fault {
    pub element: Name,
    pub key: &'static str,
    pub message: String,
    pub help: String,
}

/// A cause and its fix.
type Complaint = Option<(String, String)>;

fn complain(cause: impl Into<String>, help: impl Into<String>) -> Complaint {
    Some((cause.into(), help.into()))
}

/// Of two that clash, the one with the higher `rank` is blamed.
pub(super) fn faults(all: &Elements, rank: impl Fn(Name) -> usize) -> Vec<Fault> {
    let heirs: Vec<_> = all.iter().map(|(id, _)| heirs(all, id)).collect();
    let mut faults = Vec::new();
    for (id, element) in all.iter() {
        let traits = [
            ("token", token(all, element, &rank)),
            ("size", size(element)),
            ("hit_by", exit(element)),
            ("leaves", leaves(all, element)),
            ("picture", picture(element)),
        ];
        let reactions = element.reactions.iter().map(|&(trigger, action)| {
            (
                trigger.key(),
                timing(element, trigger, action).or_else(|| object(all, element, action)),
            )
        });
        let loops = heirs[id.index()].iter().filter(|heir| heir.0 != Trigger::Hit.key()).map(
            |&(key, heir)| {
                let later = all.closure([heir], |id| heirs[id.index()].iter().map(|heir| heir.1));
                (key, later.contains(&id).then(|| endless(element, &all[heir])).flatten())
            },
        );
        for (key, complaint) in traits.into_iter().chain(reactions).chain(loops) {
            let name = element.name;
            faults.extend(complaint.map(|(message, help)| Fault {
                element: name,
                key,
                message,
                help,
            }));
        }
    }
    faults
}

/// What takes the place of `id` as it is worn down, and the key that says so.
fn heirs(all: &Elements, id: ElementId) -> Vec<(&'static str, ElementId)> {
    let left = all.hidden_in(id).take(1).map(|(heir, _)| ("leaves", heir));
    let made = all[id].reactions.iter().filter_map(|&(trigger, action)| {
        let is_heir =
            matches!((trigger, action), (Trigger::Break, _) | (Trigger::Hit, Action::Become(_)));
        Some((trigger.key(), all.find(&action.made().filter(|_| is_heir)?)?))
    });
    left.chain(made).collect()
}

fn endless(element: &Element, heir: &Element) -> Complaint {
    let (name, heir) = (element.name, heir.name);
    let way = if name == heir { String::new() } else { format!(" by way of `{heir}`") };
    complain(
        format!("`{name}` would loop: breaking it brings it back{way}"),
        "let it end in something else; for a block that is never used up, write `breaks = false`",
    )
}

fn token(all: &Elements, element: &Element, rank: impl Fn(Name) -> usize) -> Complaint {
    let (name, token) = (element.name, element.token);
    if token.is_empty() {
        let help = "add a line such as `token = \"S\"`, and write S in `pieces`";
        return complain(format!("the block `{name}` has no `token`"), help)
            .filter(|_| element.kind == ElementKind::Block);
    }
    let (_, other) = all.iter().find(|(_, it)| it.token == token && rank(it.name) < rank(name))?;
    complain(
        format!("the token \"{token}\" of `{name}` clashes with that of `{}`", other.name),
        "take other letters; a token may have up to 3",
    )
}

fn size(element: &Element) -> Complaint {
    let cause = format!("`{}` is larger than a cell, so it cannot fall", element.name);
    complain(cause, "remove `size` or `falls`").filter(|_| element.falls && element.size != (1, 1))
}

fn exit(element: &Element) -> Complaint {
    let name = element.name;
    match (element.hit_by.has(Way::Exit), element.falls, element.breaks) {
        (true, false, _) => complain(
            format!("`{name}` does not fall, so it never comes to an exit"),
            "make it a block with `falls = true`, or remove \"exit\"",
        ),
        (true, _, false) => complain(
            format!("`{name}` would loop: an exit would hit it forever"),
            "remove `breaks = false` or \"exit\"",
        ),
        _ => None,
    }
}

fn leaves(all: &Elements, element: &Element) -> Complaint {
    let token @ Token::Block(_) = element.leaves? else { return None };
    let name = element.name;
    let Some((left, _)) = all.block(token) else {
        return complain(
            format!("`{name}` leaves \"{token}\", which is unknown"),
            all.advice(token),
        );
    };
    let (left, (columns, rows)) = (&all[left], element.size);
    complain(
        format!("`{}` does not fit where `{name}` leaves it", left.name),
        format!("what is left can be at most {columns}x{rows}, as `{name}` is"),
    )
    .filter(|_| left.size.0 > columns || left.size.1 > rows)
}

fn picture(element: &Element) -> Complaint {
    let (name, layers, pictures) = (element.name, element.layers, element.picture.len());
    complain(
        format!("`{name}` has {pictures} pictures, but `layers = {layers}`"),
        "give one picture, or one for each layer from the last one left up",
    )
    .filter(|_| pictures > 1 && pictures != usize::from(layers))
}

/// Whether such an element can do `action` at that time.
fn timing(element: &Element, trigger: Trigger, action: Action) -> Complaint {
    let is_mark = element.kind == ElementKind::Mark;
    let is_after_move = matches!(trigger, Trigger::Idle | Trigger::Move);
    let is_left = is_after_move || (trigger == Trigger::Hit && !is_mark);
    let (fits, help) = match action {
        Action::Grow => {
            (is_after_move && !is_mark, "a block, floor or cover grows `on_idle` or `on_move`")
        }
        Action::Count | Action::Recolor => {
            (is_after_move && is_mark, "only a mark does that, `on_move`")
        }
        Action::Lose => (trigger == Trigger::Zero, "only a mark loses the level, `on_zero`"),
        Action::Move => (
            is_left && element.kind == ElementKind::Block && element.size == (1, 1),
            "a block of one cell moves `on_hit`, `on_idle` or `on_move`",
        ),
        Action::Become(_) => (is_left, "it is gone by then; a broken block `leaves` another"),
        _ => (true, ""),
    };
    let cause = format!("`{}` cannot {} `{}`", element.name, action.verb(), trigger.key());
    complain(cause, help).filter(|_| !fits)
}

/// Whether the element that `action` names is one that it can be done to.
fn object(all: &Elements, element: &Element, action: Action) -> Complaint {
    let (name, wanted) = (element.name, action.named()?);
    let Some(other) = all.named(&wanted) else {
        let names = all.iter().map(|(_, it)| it.name.as_str());
        let help = closest(&wanted, names).map_or_else(
            || format!("define it under [elements.{wanted}]"),
            |near| format!("did you mean `{near}`?"),
        );
        return complain(format!("`{name}` names `{wanted}`, but there is no such element"), help);
    };
    let shape = |it: &Element| (it.kind, it.size, it.falls);
    let help = match action {
        Action::Spread(_) | Action::Spawn(Spawn::Element(_), _)
            if other.size != (1, 1) || other.kind == ElementKind::Buried =>
        {
            "it does not fit in one cell"
        }
        Action::Open(_) if !other.kind.is_hit() => "only a block, a floor or a cover can be opened",
        Action::Become(_) if wanted == name => "that would loop and change nothing",
        Action::Become(_) if shape(other) != shape(element) => {
            "give both the same `kind`, `size` and `falls`"
        }
        _ => return None,
    };
    complain(format!("`{name}` cannot {} `{wanted}`", action.verb()), help)
}

impl Element {
    /// Whether such an element can do `action` at that time, whatever that is done to.
    pub fn can(&self, trigger: Trigger, action: Action) -> bool {
        self.kind.has_trait(trigger.key()) && timing(self, trigger, action).is_none()
    }
}

impl Elements {
    /// What to write in place of a block's token that stands for nothing.
    pub(in crate::swap) fn advice(&self, token: Token) -> String {
        const MOST: usize = 12;
        let blocks = self.iter().map(|(_, it)| it).filter(|it| it.kind == ElementKind::Block);
        let known: Vec<_> =
            blocks.take(MOST).map(|it| format!("{} ({})", it.token, it.name)).collect();
        let usual = || {
            format!(
                "a block is {}, or any `token` under [elements], here or in the folder's elements.toml",
                known.join(", ")
            )
        };
        self.too_many_layers(token).unwrap_or_else(usual)
    }

    /// That advice, if the token's letters are known.
    pub(in crate::swap) fn too_many_layers(&self, token: Token) -> Option<String> {
        let Token::Block(block) = token else { return None };
        let (_, meant) = self.iter().find(|(_, it)| it.token == block.letters)?;
        Some(format!("`{}` has `layers = {}`", meant.name, meant.layers))
    }
}
