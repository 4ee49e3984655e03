//! The work behind the form of an element's traits. They pass as a dictionary of what a file has.
//! A `level` is the file of the level that has the element for its own, or is empty.

use godot::global::randi;
use godot::prelude::*;
use matchthree_rules::Problems;
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::swap::{Action, Color, Element, ElementKind, Gift, Library, Name};
use matchthree_rules::swap::{Shape, Spawn, Trigger};

use super::library::{self, Held};
use super::tools::MatchThreeLevelTools;
use super::{palette, values};
use crate::art::Art;
use crate::glue::convert;
use crate::skin::Look;
use crate::swap::board::GameBoard;

#[godot_api(secondary)]
impl MatchThreeLevelTools {
    /// Those of `element` that its kind can have.
    #[func]
    fn traits_of(level: PackedByteArray, library: Held, element: String) -> VarDictionary {
        let (known, _) = library::known_to(level.as_slice(), &library);
        known.elements().named(&element).map(traits).unwrap_or_default()
    }

    /// Checks a `name` with its `traits`, and whether it `is_new`. Gives an `error`; or its `name`,
    /// its `text`, its `pictures`, the `files` that it names, and a `library` that has it.
    #[func]
    fn draft(level: PackedByteArray, library: Held, wish: VarDictionary) -> VarDictionary {
        let (known, _) = library::known_to(level.as_slice(), &library);
        draft(&known, &wish).unwrap_or_else(|error| vdict! { "error" => error })
    }

    /// The `file` of a library or a level with that element of the `drafted` library, or an `error`.
    #[func]
    fn define(
        file: PackedByteArray,
        drafted: Held,
        element: String,
        in_level: bool,
    ) -> VarDictionary {
        let (file, drafted) = (file.as_slice(), library::of(&drafted));
        let defined = named(&drafted, &element).and_then(|element| match in_level {
            true => Design::define(file, &drafted, element).map_err(worded),
            false => Library::define(file, element).map_err(worded),
        });
        values::outcome(defined)
    }

    /// Has `board` take input, which in the editor it otherwise does not.
    #[func]
    fn wake(board: Gd<GameBoard>) {
        crate::boards::input::connect::<GameBoard>(&board.upcast());
    }

    /// Starts a small level with `element` on `board`. Returns why that failed, or nothing.
    #[func]
    fn deal_sampler(mut board: Gd<GameBoard>, library: Held, element: String) -> String {
        let library = library::of(&library);
        let sampler = |element| Design::sampler(element, &library).map_err(worded);
        let level = named(&library, &element).and_then(sampler);
        level.map(|level| board.bind_mut().start(Ok(level), randi())).err().unwrap_or_default()
    }
}

/// For each kind: the usual `traits`, its `most_layers`, and the `verbs` of each trigger.
pub fn kinds() -> VarDictionary {
    let (name, one) = (Name::new(), 1);
    let actions = [
        Action::Spread(name),
        Action::Spawn(Spawn::Element(name), one),
        Action::Blast(Shape::Row),
        Action::Open(name),
        Action::Give(Gift::Color(Color::Red), one),
        Action::Become(name),
        Action::Grow,
        Action::Move,
        Action::Count,
        Action::Recolor,
        Action::Lose,
    ];
    let entry = |kind: ElementKind| {
        let plain = Element::new(name, kind);
        let verbs = |trigger: Trigger| {
            let fitting = actions.iter().filter(|&&action| plain.can(trigger, action));
            let verbs: VarArray = fitting.map(|action| action.verb().to_variant()).collect();
            (!verbs.is_empty()).then(|| (trigger.key(), verbs))
        };
        let entry = vdict! {
            "traits" => &traits(&plain),
            "most_layers" => kind.max_layers(),
            "verbs" => &convert::dictionary(Trigger::ALL.into_iter().filter_map(verbs)),
        };
        (kind.name(), entry)
    };
    convert::dictionary(ElementKind::ALL.map(entry))
}

fn named<'a>(library: &'a Library, name: &str) -> Result<&'a Element, String> {
    library.elements().named(name).ok_or_else(|| format!("there is no element `{name}`"))
}

/// One that it does not have is an empty text.
fn traits(element: &Element) -> VarDictionary {
    let own =
        element.traits().filter(|(key, _)| element.kind.has_trait(key)).map(|(key, value)| {
            (key.to_owned(), value.and_then(|text| text.parse().ok()).unwrap_or_else(|| "".into()))
        });
    convert::table(&own.chain([("kind".into(), element.kind.name().into())]).collect())
}

fn draft(known: &Library, wish: &VarDictionary) -> Result<VarDictionary, String> {
    let name = wish.get_or_nil("name").to_string();
    if wish.get_or_nil("is_new").booleanize() && known.elements().named(&name).is_some() {
        return Err(format!("there is an element `{name}` already; choose another name"));
    }
    let table = |key: &str, value| toml::Table::from_iter([(key.to_owned(), value)]);
    let traits = values::toml_of(&wish.get_or_nil("traits")).ok_or("these are no traits")?;
    let text = table("elements", table(&name, traits).into()).to_string();
    let drafted = known.with(&text).map_err(worded)?;
    let (element, art) = (named(&drafted, &name)?, Art::new(Look::of(None), drafted.clone()));
    let pictures = drafted.elements().find(&name).map(|id| palette::layers(id, &art));
    Ok(vdict! {
        "name" => name.as_str(),
        "text" => element.to_string(),
        "pictures" => &pictures.unwrap_or_default(),
        "files" => &values::pictures_named(&art),
        "library" => &library::hold(drafted.clone()),
    })
}

/// With no lines and columns, as these would be of a text that nobody sees.
fn worded(problems: Problems) -> String {
    let lines = problems.iter().map(|problem| match &problem.help {
        Some(help) => format!("{}; {help}", problem.message),
        None => problem.message.clone(),
    });
    lines.collect::<Vec<_>>().join("\n")
}
