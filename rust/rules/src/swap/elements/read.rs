//! Reads the `[elements]` of a level or a library, each definition by itself.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;

use super::check::{self, Fault};
use super::read_actions::actions;
use super::{Element, ElementKind, Elements, Name, Special, Trigger, Way, read_specials};
use crate::Problem;
use crate::swap::{Color, Letters, Level, Token};
use crate::text::{ascii_twin, excerpt};
use crate::toml_file::table::{Field, Table, Value};
use crate::toml_file::values::{Converted, choice, line, list, number, one_or_more, switch, word};

/// In one file.
const MAX_DEFINITIONS: usize = 500;
const MAX_POINTS: u32 = 10_000;
const MAX_TEXT_BYTES: usize = 400;
pub(super) const MAX_PATH_BYTES: usize = 200;
/// They are other goals' keys.
const RESERVED: &str = "score collect specials red orange yellow green blue purple teal white";

/// A file's own definitions, with the place of each of their keys.
pub(in crate::swap) struct Definitions(Vec<Definition>, Vec<Spanned<Special>>);

struct Definition {
    element: Arc<Element>,
    span: Range<usize>,
    places: Vec<(&'static str, Range<usize>)>,
    /// Whether all of it could be read. If not, what seems wrong with it may be an echo.
    is_whole: bool,
}

impl Definitions {
    /// One that has the name of one of `built_in` starts from that one's traits.
    pub(super) fn read(top: &mut Table, built_in: &Elements) -> Self {
        let read = top.named_sections("elements", MAX_DEFINITIONS, element_name, |name, table| {
            let mut reader = Reader { table, places: Vec::new(), is_whole: true };
            let element = Arc::new(reader.element(*name.get_ref(), built_in)?);
            let Reader { places, is_whole, .. } = reader;
            Some(Definition { element, span: name.span(), places, is_whole })
        });
        Self(read.into_iter().flatten().collect(), read_specials::all(top))
    }

    pub(in crate::swap) fn of_level(top: &mut Table) -> Self {
        Self::read(top, &super::BUILT_IN)
    }

    pub(in crate::swap) fn names(&self) -> impl Iterator<Item = Name> {
        self.0.iter().map(|definition| definition.element.name)
    }

    pub(super) fn in_file_order(mut self) -> Vec<Arc<Element>> {
        self.0.sort_by_key(|definition| definition.span.start);
        self.0.into_iter().map(|definition| definition.element).collect()
    }

    /// All definitions: these, and those of `shared` that have other names.
    pub(in crate::swap) fn over(&self, shared: &Elements, problems: &mut Vec<Problem>) -> Elements {
        let mut all = shared.with(self.0.iter().map(|it| Arc::clone(&it.element)));
        all.1 = read_specials::over(&self.1, &shared.1, problems).into();
        let Some(first) = self.0.first() else { return all };
        let own = |name: Name| self.0.iter().find(|it| it.element.name == name);
        let faults = check::faults(&all, |name| own(name).map_or(0, |it| it.span.start + 1));
        let is_whole = self.0.iter().all(|definition| definition.is_whole);
        for Fault { element, key, message, help } in faults {
            let span = own(element).map_or(&first.span, |definition| {
                let place = definition.places.iter().find(|(known, _)| *known == key);
                place.map_or(&definition.span, |(_, span)| span)
            });
            problems.extend(is_whole.then(|| Problem::new(span.clone(), message).with_help(help)));
            // The rest of the file is still read, and must not follow a loop.
            if let (Some(id), "leaves") = (all.find(&element), key) {
                Arc::make_mut(&mut all.0[id.index()]).leaves = None;
            }
        }
        all
    }
}

struct Reader<'t, 'a> {
    table: &'t mut Table<'a>,
    places: Vec<(&'static str, Range<usize>)>,
    is_whole: bool,
}

impl<'a> Reader<'_, 'a> {
    fn element(&mut self, name: Name, built_in: &Elements) -> Option<Element> {
        let usual = built_in.named(&name);
        let kinds = usual.map_or(&ElementKind::ALL[..], |it| std::slice::from_ref(&it.kind));
        let kind = match usual {
            Some(_) => self.table.field("kind", choice(kinds, ElementKind::name)),
            None => self.table.required("kind", "\"block\"", choice(kinds, ElementKind::name)),
        };
        let Some(kind) = kind.into_value().or(usual.map(|it| it.kind)) else {
            self.table.skip_rest();
            return None;
        };
        let mut it = usual.cloned().unwrap_or_else(|| Element::new(name, kind));

        self.take("token", kind, &mut it.token, letters);
        self.take("size", kind, &mut it.size, size);
        self.take("layers", kind, &mut it.layers, number(1..=kind.max_layers()));
        self.take("hit_by", kind, &mut it.hit_by, |key, value| {
            let ways = one_or_more(Way::ALL.len(), choice(&Way::ALL, Way::name))(key, value)?;
            Ok(ways.into_iter().collect())
        });
        self.take("color", kind, &mut it.color, |key, value| {
            choice(&Color::ALL, Color::name)(key, value).map(Some)
        });
        self.take("falls", kind, &mut it.falls, switch);
        self.take("breaks", kind, &mut it.breaks, switch);
        self.take("stops_lines", kind, &mut it.stops_lines, switch);
        self.take("leaves", kind, &mut it.leaves, |key, it| token(key, it).map(Some));
        self.take("points", kind, &mut it.points, number(0..=MAX_POINTS));
        self.take("goal", kind, &mut it.goal, name_in);
        self.take("counts_layers", kind, &mut it.counts_layers, switch);
        for trigger in Trigger::ALL {
            let mut own: Vec<_> = it.actions_on(trigger).collect();
            self.take(trigger.key(), kind, &mut own, actions(name));
            it.reactions.retain(|&(other, _)| other != trigger);
            it.reactions.extend(own.into_iter().map(|action| (trigger, action)));
        }
        self.take("picture", kind, &mut it.picture, one_or_more(9, text(MAX_PATH_BYTES)));
        self.take("sound", kind, &mut it.sound, text(MAX_PATH_BYTES));
        self.take("help", kind, &mut it.help, text(MAX_TEXT_BYTES));
        Some(it)
    }

    /// Sets `value` if the file has `key`. A trait that `kind` lacks may only be given as it is.
    fn take<T: PartialEq>(
        &mut self,
        key: &'static str,
        kind: ElementKind,
        value: &mut T,
        convert: impl FnOnce(&str, &'a Value<'a>) -> Converted<T>,
    ) {
        let field = self.table.field(key, |key, typed| match convert(key, typed)? {
            given if given != *value && !kind.has_trait(key) => {
                let message = format!("an element of kind \"{}\" has no `{key}`", kind.name());
                let help = "remove the line, or change `kind`";
                Err(vec![Problem::new(typed.span(), message).with_help(help)])
            }
            given => Ok(given),
        });
        match field {
            Field::Absent => {}
            Field::Bad => self.is_whole = false,
            Field::Given(given) => {
                self.places.push((key, given.span()));
                *value = given.into_inner();
            }
        }
    }
}

fn element_name(typed: &str, span: Range<usize>) -> Converted<Name> {
    name_of("an element", typed, span)
}

pub(super) fn name_of(owner: &str, typed: &str, span: Range<usize>) -> Converted<Name> {
    let name = typed.chars().map(ascii_twin).collect::<String>().trim().to_ascii_lowercase();
    let is_word = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let help = match Name::from(&name) {
        Ok(_) if RESERVED.split(' ').any(|word| word == name) => {
            "that is the name of another goal; choose one such as red_stone"
        }
        Ok(name) if is_word => return Ok(name),
        _ => "write a letter and up to 31 more letters, digits or _, as in red_stone",
    };
    let message = format!("`{}` cannot be {owner}'s name", excerpt(typed));
    Err(vec![Problem::new(span, message).with_help(help)])
}

pub(super) fn name_in(key: &str, value: &Value) -> Converted<Name> {
    element_name(&word(key, value)?, value.span())
}

fn letters(key: &str, value: &Value) -> Converted<Letters> {
    let typed = word(key, value)?.to_ascii_uppercase();
    let (cause, help) = match Letters::from(&typed) {
        Ok(letters)
            if Token::parse(&letters).is_some_and(|it| it.is_piece())
                && typed.bytes().all(|c| c.is_ascii_uppercase()) =>
        {
            ("clashes with a color", "R O Y G B P T W are colors; take another letter, or two")
        }
        Ok(letters) if !typed.is_empty() && typed.bytes().all(|c| c.is_ascii_uppercase()) => {
            return Ok(letters);
        }
        _ => ("is not 1 to 3 letters", "write it as token = \"S\"; S2 then has two layers"),
    };
    let message = format!("the token \"{}\" {cause}", excerpt(&typed));
    Err(vec![Problem::new(value.span(), message).with_help(help)])
}

/// A piece or a block, which may yet prove to be unknown.
pub(in crate::swap) fn token(key: &str, value: &Value) -> Converted<Token> {
    let typed = word(key, value)?;
    let token = Token::parse(&typed.to_ascii_uppercase());
    token.filter(|token| !matches!(token, Token::Hole | Token::Empty)).ok_or_else(|| {
        let message = format!("\"{}\" in `{key}` is not a piece or a block", excerpt(&typed));
        let help = "write a token as in `pieces`, such as \"R\", \".-\", \"@\" or \"C2\"";
        vec![Problem::new(value.span(), message).with_help(help)]
    })
}

fn size(key: &str, value: &Value) -> Converted<(u8, u8)> {
    let help = "write its columns and rows, as in size = [2, 2]";
    let advised =
        |found: Vec<Problem>| Vec::from_iter(found.into_iter().map(|it| it.with_help(help)));
    match list(number(1..=Level::MAX_SIDE))(key, value).map_err(advised)?[..] {
        [columns, rows] => Ok((columns, rows)),
        _ => Err(advised(vec![Problem::new(value.span(), "`size` must list 2 numbers")])),
    }
}

pub(super) fn text(most: usize) -> impl Fn(&str, &Value) -> Converted<String> {
    move |key, value| {
        let message = || format!("`{key}` is longer than {most} bytes");
        let text = Some(line(key, value)?).filter(|text| text.len() <= most);
        text.ok_or_else(|| vec![Problem::new(value.span(), message()).with_help("shorten it")])
    }
}
