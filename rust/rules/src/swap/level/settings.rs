//! The one list of a level's plain values. Reading, writing and the editor's form follow from it.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::DeValue;

use super::Level;
use super::element_values::{MAX_AMOUNT, by_color, weights};
use crate::swap::{Color, Elements, Palette};
use crate::text::ascii_twin;
use crate::toml_file::source::Source;
use crate::toml_file::table::{Field, Findings, Table, Value};
use crate::toml_file::values::{
    Converted, choice, line, list, number, one_or_more, switch, text, word,
};
use crate::toml_file::{self, syntax};
use crate::{Problem, printable};

const MAX_WORDS: usize = Elements::MAX;
/// A round then scores under 10⁹, which leaves room for 10⁹ rounds in a game.
const MAX_RUN_SCORE: i64 = 1_000_000;
const MAX_COLOR_POINTS: u32 = 10_000;

macro_rules! settings {
    ($($group:ident, $key:ident: $type:ty = $default:expr, $form:expr, $title:literal, $help:literal;)*) => {
        /// What a level says beside its board and its goals.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $(#[doc = $help] pub $key: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($key: $default,)* }
            }
        }

        impl Setting {
            /// In the order of a file.
            pub const ALL: &[Self] = &[$(Self {
                key: stringify!($key),
                group: Group::$group,
                form: $form,
                title: $title,
                help: $help,
                #[cfg(feature = "editing")]
                get: |settings| toml::Value::try_from(&settings.$key).ok(),
                set: |settings, value| {
                    settings.$key = value.map_or(Some($default), |it| it.try_into().ok())?;
                    Some(())
                },
            },)*];
        }
    };
}

settings! {
    About, name: String = String::new(), Form::Line, "Name", "What players see it called.";
    About, tip: String = String::new(), Form::Sentence,
        "Tip", "One line of advice, shown before the level.";
    Limit, moves: Option<u32> = None, Form::Number(1, Level::MAX_MOVES as i64),
        "Moves", "The moves that a player may spend.";
    Limit, seconds: Option<u32> = None, Form::Number(1, Level::MAX_SECONDS as i64),
        "Seconds", "The time that a player may spend.";
    Limit, unlimited: bool = false, Form::Switch,
        "No limit", "The game goes on until its goals are met, or a script ends it.";
    Board, colors: Palette = Palette::default(), Form::Colors,
        "Colors", "How many colors are dealt, or their names, each with a weight if you like.";
    Stars, stars: Option<Vec<u64>> = None, Form::Numbers(MAX_AMOUNT as i64),
        "Stars", "The scores for one, two and three stars. With none, a win earns three.";
    Plan, status: String = Settings::READY.into(), Form::Choice(&[Settings::DRAFT, Settings::READY]),
        "Status", "Players do not get a draft.";
    Plan, target: Option<u8> = None, Form::Percent,
        "Target", "The share of its games that the greedy bot is to win. Tuning follows it.";
    Plan, tags: Vec<String> = Vec::new(), Form::Words,
        "Tags", "Words to find the level by in the campaign view.";
    Plan, notes: String = String::new(), Form::Text, "Notes", "For designers. The game does not show them.";
    Plan, seed: Option<i64> = None, Form::Seed,
        "Seed", "With one, every game starts from the same deal. Bots still rate many deals.";
    Plan, uses: Vec<String> = Vec::new(), Form::Words,
        "Also uses", "The folder's elements that only a script puts on the board.";
    Rules, refill: bool = true, Form::Switch,
        "Refill", "Off: no new pieces and no shuffle, so a board without a move loses.";
    Rules, specials: bool = true, Form::Switch,
        "Runs make specials", "Off: runs leave no line clearers, bombs or rainbows.";
    Rules, propellers: bool = false, Form::Switch,
        "Squares make propellers", "A 2×2 square matches, and leaves a propeller.";
    Rules, power_ups: bool = false, Form::Switch,
        "Power-ups", "Specials have no color. One fires when it is tapped, or swapped with any neighbor.";
    Rules, run_scores: Vec<u32> = vec![50, 150, 300, 500, 750], Form::Numbers(MAX_RUN_SCORE),
        "Points", "For runs of 3, 4, 5 and so on. The last serves all longer runs.";
    Rules, color_points: BTreeMap<String, u32> = BTreeMap::new(), Form::ByColor,
        "By color", "Further points for each cleared piece of these colors.";
}

/// One of the [`Settings`].
pub struct Setting {
    pub key: &'static str,
    pub group: Group,
    pub form: Form,
    pub title: &'static str,
    pub help: &'static str,
    #[cfg(feature = "editing")]
    get: fn(&Settings) -> Option<toml::Value>,
    set: fn(&mut Settings, Option<toml::Value>) -> Option<()>,
}

/// Where a setting stands in the editor's form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    About,
    Board,
    Limit,
    Stars,
    Plan,
    /// In a file these are under `[rules]`.
    Rules,
}

/// What a setting's value may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Line,
    /// A longer line.
    Sentence,
    /// From the one to the other.
    Number(i64, i64),
    /// Each from 0 to this.
    Numbers(i64),
    Switch,
    /// Any number of lines.
    Text,
    /// From 1 to 100.
    Percent,
    Words,
    Choice(&'static [&'static str]),
    /// Any whole number.
    Seed,
    /// A count, a list of names, or a table of weights.
    Colors,
    /// A table with a number for some colors.
    ByColor,
}

impl Settings {
    pub const DRAFT: &str = "draft";
    pub const READY: &str = "ready";

    pub fn is_draft(&self) -> bool {
        self.status == Self::DRAFT
    }

    /// The `target`, from 0 to 1.
    pub fn target_rate(&self) -> Option<f64> {
        self.target.map(|percent| f64::from(percent) / 100.0)
    }
}

impl Level {
    /// Whether `file` is that of a draft, however faulty it is otherwise.
    pub fn is_draft_file(file: &[u8]) -> bool {
        settings_with(Settings::DRAFT, file).is_some_and(|settings| settings.is_draft())
    }

    /// The `tags` of `file`, likewise.
    pub fn tags_of_file(file: &[u8]) -> Vec<String> {
        settings_with("tags", file).map(|settings| settings.tags).unwrap_or_default()
    }
}

/// `None` unless `word` stands in the file. A game asks this of many levels, and most need no parsing.
fn settings_with(word: &str, file: &[u8]) -> Option<Settings> {
    let text = toml_file::decode(file, Level::MAX_BYTES).ok()?;
    let plain: String = text.chars().map(|it| ascii_twin(it).to_ascii_lowercase()).collect();
    let source = plain.contains(word).then(|| Source::new(&text).ok())??;
    let (table, findings) = (syntax::parse(&source.toml).0, Findings::default());
    Some(Table::read(&table, &findings, TypedSettings::read).values)
}

impl Setting {
    pub fn named(key: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|setting| setting.key == key)
    }

    /// `None` if it is not set, and has no default.
    #[cfg(feature = "editing")]
    pub fn get(&self, settings: &Settings) -> Option<toml::Value> {
        (self.get)(settings)
    }

    /// With no `value`, to its default. Returns whether the value is of its type.
    pub fn set(&self, settings: &mut Settings, value: Option<toml::Value>) -> bool {
        (self.set)(settings, value).is_some()
    }

    fn convert(&self, key: &str, value: &Value) -> Converted<toml::Value> {
        Ok(match self.form {
            Form::Line | Form::Sentence => line(key, value)?.into(),
            Form::Number(low, high) => number(low..=high)(key, value)?.into(),
            Form::Numbers(high) => list(number(0..=high))(key, value)?.into(),
            Form::Switch => switch(key, value)?.into(),
            Form::Text => lines(&text(key, value)?).into(),
            Form::Percent => percent(key, value)?.into(),
            Form::Words => one_or_more(MAX_WORDS, line)(key, value)?.into(),
            Form::Choice(names) => choice(names, |name| name)(key, value)?.into(),
            Form::Seed => number(i64::MIN..=i64::MAX)(key, value)?.into(),
            Form::Colors => colors(key, value)?.into(),
            Form::ByColor => {
                let points = Color::ALL.into_iter().zip(by_color(key, value, MAX_COLOR_POINTS)?);
                let entries = points
                    .filter(|it| it.1 > 0)
                    .map(|(color, it)| (color.name().into(), it.into()));
                entries.collect::<toml::Table>().into()
            }
        })
    }
}

fn colors(key: &str, value: &Value) -> Converted<Palette> {
    let named: Vec<(Color, u32)> = match value.get_ref() {
        DeValue::Array(_) => {
            let colors = one_or_more(MAX_WORDS, choice(&Color::ALL, Color::name))(key, value)?;
            colors.into_iter().map(|color| (color, 1)).collect()
        }
        DeValue::Table(_) => Color::ALL.into_iter().zip(weights(key, value)?).collect(),
        _ => {
            return number(Palette::FEWEST..=Color::ALL.len() as u8)(key, value)
                .map(Palette::first);
        }
    };
    let palette = Palette::named(named.into_iter().map(|(color, it)| (color.name(), it.into())));
    palette.ok().filter(|it| it.count() >= Palette::FEWEST).ok_or_else(|| {
        let message = format!("`{key}` must deal {} different colors at least", Palette::FEWEST);
        vec![Problem::new(value.span(), message).with_help("add a color")]
    })
}

/// `text` with each of its lines safe to print.
pub(super) fn lines(text: &str) -> String {
    text.trim().lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// Written as 60, "60%" or, as the command line takes it, 0.6.
fn percent(key: &str, value: &Value) -> Converted<i64> {
    let typed = match value.get_ref() {
        DeValue::Integer(_) => return number(1..=100)(key, value),
        DeValue::Float(share) => share.as_str().parse().ok().map(|share: f64| share * 100.0),
        _ => word(key, value).ok().and_then(|it| it.strip_suffix('%')?.trim().parse().ok()),
    };
    let whole = typed.map(f64::round).filter(|percent| (1.0..=100.0).contains(percent));
    whole.map(|percent| percent as i64).ok_or_else(|| {
        let problem = Problem::new(value.span(), format!("`{key}` must be from 1% to 100%"));
        vec![problem.with_help(format!("write it as {key} = 60"))]
    })
}

/// The settings of a file. One that is absent or bad has its default.
#[derive(Default)]
pub(super) struct TypedSettings {
    pub(super) values: Settings,
    places: Vec<(&'static str, Field<()>)>,
}

impl TypedSettings {
    pub(super) fn read(top: &mut Table) -> Self {
        let mut typed = Self::default();
        let (rules, others): (Vec<_>, Vec<_>) =
            Setting::ALL.iter().partition(|setting| setting.group == Group::Rules);
        others.into_iter().for_each(|setting| typed.take(setting, top));
        top.section("rules", |table| rules.into_iter().for_each(|rule| typed.take(rule, table)));
        typed
    }

    /// Whether and where the file has `key`.
    pub(super) fn place(&self, key: &str) -> &Field<()> {
        self.places.iter().find(|it| it.0 == key).map_or(&Field::Absent, |it| &it.1)
    }

    fn take(&mut self, setting: &Setting, table: &mut Table) {
        let place = match table.field(setting.key, |key, value| setting.convert(key, value)) {
            Field::Given(value) => {
                let place = Spanned::new(value.span(), ());
                setting.set(&mut self.values, Some(value.into_inner()));
                Field::Given(place)
            }
            Field::Absent => Field::Absent,
            Field::Bad => Field::Bad,
        };
        self.places.push((setting.key, place));
    }
}
