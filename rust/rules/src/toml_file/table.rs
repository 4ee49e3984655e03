//! Takes the keys of a TOML table one by one, and objects to any that nobody took.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::values::Converted;
use crate::Problem;
use crate::text::{closest, excerpt, listed};

pub(crate) type Value<'a> = Spanned<DeValue<'a>>;

/// A key of the file. `Bad` has been reported, so nothing more need be said about it.
#[derive(Clone, Debug, Default)]
pub(crate) enum Field<T> {
    #[default]
    Absent,
    Bad,
    Given(Spanned<T>),
}

impl<T> Field<T> {
    pub(crate) fn given(&self) -> Option<&Spanned<T>> {
        match self {
            Self::Given(value) => Some(value),
            _ => None,
        }
    }

    pub(crate) fn value(&self) -> Option<&T> {
        self.given().map(Spanned::get_ref)
    }

    pub(crate) fn into_value(self) -> Option<T> {
        match self {
            Self::Given(value) => Some(value.into_inner()),
            _ => None,
        }
    }

    /// Where the value stands; the start of the file if there is none.
    pub(crate) fn span(&self) -> Range<usize> {
        self.given().map_or(0..0, Spanned::span)
    }
}

/// What reading a file has turned up so far.
#[derive(Default)]
pub(crate) struct Findings {
    problems: RefCell<Vec<Problem>>,
    /// Every key that was asked for, with the path of its table.
    known: RefCell<Vec<(String, String)>>,
    /// Every key that was not, likewise.
    unknown: RefCell<Vec<(String, Spanned<String>)>>,
}

impl Findings {
    /// Call it last: a suggestion may name a key of any table.
    pub(crate) fn into_problems(self) -> Vec<Problem> {
        let known = self.known.into_inner();
        let unknown = self.unknown.into_inner().into_iter().map(|(path, key)| {
            let place = if path.is_empty() { String::new() } else { format!(" in [{path}]") };
            Problem::new(key.span(), format!("unknown key `{}`{place}", excerpt(key.get_ref())))
                .with_help(suggest(&excerpt(key.get_ref()).to_lowercase(), &path, &known))
        });
        self.problems.into_inner().into_iter().chain(unknown).collect()
    }
}

fn suggest(typed: &str, path: &str, known: &[(String, String)]) -> String {
    let here = || known.iter().filter(|(table, _)| table == path).map(|(_, key)| key.as_str());
    let near = closest(typed, here());
    // A plural too many or too few is likelier than the wrong section.
    let is_slip = near.is_some_and(|key| key.trim_end_matches('s') == typed.trim_end_matches('s'));
    let elsewhere = known.iter().find(|(_, key)| key == typed && !is_slip);
    match (elsewhere, near) {
        (Some((table, _)), _) if table.is_empty() => "move it above the first [section]".into(),
        (Some((table, _)), _) => format!("it belongs in [{table}]"),
        (None, Some(key)) => format!("did you mean `{key}`?"),
        (None, None) if here().any(|key| key == "custom") => {
            "keys of your own go in [custom]".into()
        }
        (None, None) => format!("the keys here are {}", listed(here())),
    }
}

pub(crate) struct Table<'a> {
    path: String,
    /// Where to say that a key is missing.
    span: Range<usize>,
    entries: Vec<(&'a Spanned<std::borrow::Cow<'a, str>>, &'a Value<'a>)>,
    findings: &'a Findings,
}

impl<'a> Table<'a> {
    /// Lets `read` take the keys of a file's top table.
    pub(crate) fn read<T>(
        table: &'a DeTable<'a>,
        findings: &'a Findings,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        Self { path: String::new(), span: 0..0, entries: table.iter().collect(), findings }
            .finish(read)
    }

    /// Lets `read` take the keys of an inner table, which is empty if the file has none.
    pub(crate) fn section<T>(&mut self, key: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let inner = self.field(key, super::values::table);
        let entries = inner.value().map_or_else(Vec::new, |table| table.iter().collect());
        Self { path: self.path_of(key), span: 0..0, entries, findings: self.findings }.finish(read)
    }

    /// Lets `read` take the keys of each table of a list, which must have 1 to `most`.
    pub(crate) fn sections<T>(
        &mut self,
        key: &str,
        most: usize,
        mut read: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let tables = |key: &str, value| super::values::tables(key, value, most);
        let tables = self.required(key, "[{ ... }]", tables).into_value()?;
        let read_one = |(span, table): (_, &'a DeTable<'a>)| {
            let entries = table.iter().collect();
            Self { path: self.path_of(key), span, entries, findings: self.findings }
                .finish(&mut read)
        };
        // All are read before any failure counts, so that all their problems are found.
        tables.into_iter().map(read_one).collect::<Vec<_>>().into_iter().collect()
    }

    /// Like [`Self::sections`], for a list that the file need not have.
    pub(crate) fn optional_sections<T>(
        &mut self,
        key: &str,
        most: usize,
        read: impl FnMut(&mut Self) -> Option<T>,
    ) -> Vec<T> {
        if self.has(key) {
            return self.sections(key, most, read).unwrap_or_default();
        }
        // So that a slip of the key is told what was meant.
        self.field(key, |_, _| Ok(()));
        Vec::new()
    }

    /// Lets `read` take the keys of each of up to `most` tables within the table `key`. The file
    /// chooses their names, which must pass `name`.
    pub(crate) fn named_sections<N: ToString, T>(
        &mut self,
        key: &str,
        most: usize,
        name: impl Fn(&str, Range<usize>) -> Converted<N>,
        mut read: impl FnMut(Spanned<N>, &mut Self) -> T,
    ) -> Vec<T> {
        let outer = self.field(key, |key, value| {
            let message = format!("`{key}` has more than {most} entries");
            let tables = Some(super::values::table(key, value)?).filter(|all| all.len() <= most);
            tables.ok_or_else(|| vec![Problem::new(value.span(), message)])
        });
        let mut entries = outer.value().map_or_else(Vec::new, |table| table.iter().collect());
        entries.sort_by_key(|(typed, _)| typed.span().start);
        let mut paths = BTreeSet::new();
        let read_one = |(typed, value): (&Spanned<std::borrow::Cow<str>>, &'a Value<'a>)| {
            let (span, name) = (typed.span(), name(typed.get_ref(), typed.span())?);
            let path = format!("{}.{}", self.path_of(key), name.to_string());
            let entries = super::values::table(&path, value)?.iter().collect();
            if !paths.insert(path.clone()) {
                let problem = Problem::new(span, format!("[{path}] is given twice"));
                return Err(vec![problem.with_help("remove one")]);
            }
            let table = Self { path, span: span.clone(), entries, findings: self.findings };
            Ok(table.finish(|table| read(Spanned::new(span, name), table)))
        };
        let note = |found| self.findings.problems.borrow_mut().extend(found);
        entries.into_iter().map(read_one).filter_map(|read| read.map_err(note).ok()).collect()
    }

    /// Whether `key` is there, and not yet taken.
    pub(crate) fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|(typed, _)| typed.get_ref().eq_ignore_ascii_case(key))
    }

    pub(crate) fn has_table(&self, key: &str) -> bool {
        let mut tables = self.entries.iter().filter(|(_, value)| value.get_ref().is_table());
        tables.any(|(typed, _)| typed.get_ref().eq_ignore_ascii_case(key))
    }

    /// Takes `key`, typed in any case, and converts its value.
    pub(crate) fn field<T>(
        &mut self,
        key: &str,
        convert: impl FnOnce(&str, &'a Value<'a>) -> Result<T, Vec<Problem>>,
    ) -> Field<T> {
        self.findings.known.borrow_mut().push((self.path.clone(), key.into()));
        let mut found: Vec<_> = self
            .entries
            .extract_if(.., |(typed, _)| typed.get_ref().eq_ignore_ascii_case(key))
            .collect();
        found.sort_by_key(|(typed, _)| typed.span().start);
        let Some((&(_, value), repeats)) = found.split_first() else { return Field::Absent };

        let mut problems = self.findings.problems.borrow_mut();
        problems.extend(repeats.iter().map(|(typed, _)| {
            Problem::new(typed.span(), format!("`{key}` is given twice")).with_help("remove one")
        }));
        match convert(key, value) {
            Ok(converted) => Field::Given(Spanned::new(value.span(), converted)),
            Err(found) => {
                problems.extend(found);
                Field::Bad
            }
        }
    }

    /// Like [`Self::field`], for a key that the file must have. `example` is a value for it.
    pub(crate) fn required<T>(
        &mut self,
        key: &str,
        example: &str,
        convert: impl FnOnce(&str, &'a Value<'a>) -> Result<T, Vec<Problem>>,
    ) -> Field<T> {
        let field = self.field(key, convert);
        if matches!(field, Field::Absent) {
            let place = match self.path.as_str() {
                "" => String::new(),
                path => format!(" to [{path}]"),
            };
            let problem = Problem::new(self.span.clone(), format!("`{key}` is missing"))
                .with_help(format!("add a line such as `{key} = {example}`{place}"));
            self.findings.problems.borrow_mut().push(problem);
        }
        field
    }

    /// Gives up on the keys not yet taken, when there is no telling which of them belong.
    pub(crate) fn skip_rest(&mut self) {
        self.entries.clear();
    }

    fn path_of(&self, key: &str) -> String {
        if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) }
    }

    fn finish<T>(mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let result = read(&mut self);
        self.findings.unknown.borrow_mut().extend(self.entries.iter().map(|(key, _)| {
            (self.path.clone(), Spanned::new(key.span(), key.get_ref().to_string()))
        }));
        result
    }
}
