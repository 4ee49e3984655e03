//! Reads the value of a trigger: a word such as `"grow"`, a table such as `{ spawn = "ice" }`, or a
//! list of them.

use toml::de::DeTable;

use super::read::name_in;
use super::{Action, Gift, Name, Shape, Spawn};
use crate::Problem;
use crate::swap::{Color, Token};
use crate::text::excerpt;
use crate::toml_file::table::Value;
use crate::toml_file::values::{Converted, choice, number, one_or_more, word};

const MAX_ACTIONS: usize = 8;
const MAX_AMOUNT: u8 = 99;
const HELP: &str = "write \"spread\", \"grow\", \"move\", \"count\", \"recolor\" or \"lose\", or a \
    table such as { blast = \"row\" } with one of spread, spawn, blast, open, give and become";
/// The actions that are no word by themselves, each with an example of what it is done to.
const OBJECTS: [(&str, &str); 5] =
    [("spawn", "ice"), ("blast", "row"), ("open", "lock"), ("give", "red"), ("become", "shut")];

pub(super) fn actions(own: Name) -> impl Fn(&str, &Value) -> Converted<Vec<Action>> {
    one_or_more(MAX_ACTIONS, move |key, value| match value.get_ref().as_table() {
        Some(table) => with_object(key, value, table),
        None => {
            let typed = word(key, value).map_err(|_| refusal(value, &format!("this `{key}`")))?;
            if let Some((verb, object)) =
                OBJECTS.iter().find(|it| it.0.eq_ignore_ascii_case(&typed))
            {
                let problem = Problem::new(value.span(), format!("\"{verb}\" must say what"));
                return Err(vec![
                    problem.with_help(format!("write {key} = {{ {verb} = \"{object}\" }}")),
                ]);
            }
            let (spread, grow) = (Action::Spread(own), Action::Grow);
            [spread, grow, Action::Move, Action::Count, Action::Recolor, Action::Lose]
                .into_iter()
                .find(|action| action.verb().eq_ignore_ascii_case(&typed))
                .ok_or_else(|| refusal(value, &format!("\"{}\"", excerpt(&typed))))
        }
    })
}

fn with_object(key: &str, whole: &Value, table: &DeTable) -> Converted<Action> {
    let (amounts, verbs): (Vec<_>, Vec<_>) =
        table.iter().partition(|(key, _)| key.get_ref().eq_ignore_ascii_case("amount"));
    let [(verb, object)] = verbs[..] else {
        let message = format!("each table in `{key}` must hold one action, not {}", verbs.len());
        let help =
            "put several in a list, as in [{ blast = \"row\" }, { spawn = \"ice\", amount = 3 }]";
        return Err(vec![Problem::new(whole.span(), message).with_help(help)]);
    };
    let amount = amounts.first().map_or(Ok(1), |(_, it)| number(1..=MAX_AMOUNT)("amount", it))?;
    let verb = verb.get_ref().to_ascii_lowercase();
    let action = match verb.as_str() {
        "spread" => Action::Spread(name_in(&verb, object)?),
        "spawn" => match piece(&word(&verb, object)?) {
            Some(token) => Action::Spawn(Spawn::Piece(token), amount),
            None => Action::Spawn(Spawn::Element(name_in(&verb, object)?), amount),
        },
        "blast" => Action::Blast(choice(&Shape::ALL, Shape::name)(&verb, object)?),
        "open" => Action::Open(name_in(&verb, object)?),
        "give" => match choice(&Color::ALL, Color::name)(&verb, object) {
            Ok(color) => Action::Give(Gift::Color(color), amount),
            Err(_) => Action::Give(Gift::Element(name_in(&verb, object)?), amount),
        },
        "become" => Action::Become(name_in(&verb, object)?),
        _ => return Err(refusal(whole, &format!("`{}`", excerpt(&verb)))),
    };
    if action.amount() == amount {
        return Ok(action);
    }
    let problem = Problem::new(whole.span(), format!("`{verb}` takes no `amount`"));
    Err(vec![problem.with_help("only `spawn` and `give` do")])
}

/// In any case, but that a small letter alone is an element's name.
fn piece(typed: &str) -> Option<Token> {
    let is_name = typed.bytes().all(|c| c.is_ascii_lowercase());
    Token::parse(&typed.to_ascii_uppercase()).filter(|token| token.is_piece() && !is_name)
}

fn refusal(value: &Value, what: &str) -> Vec<Problem> {
    vec![Problem::new(value.span(), format!("{what} is not an action")).with_help(HELP)]
}
