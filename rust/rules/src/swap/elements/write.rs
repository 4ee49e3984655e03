//! Writes a definition as people type it.

use std::fmt::{self, Display};

use super::{Action, BUILT_IN, Element, Trigger};

impl Element {
    /// Each trait's key and its value as TOML; `None` for a trait that it does not have.
    pub fn traits(&self) -> impl Iterator<Item = (&'static str, Option<String>)> {
        let text = |text: &str| toml::Value::from(text).to_string();
        let ways = self.hit_by.iter().map(|way| text(way.name()));
        let plain = [
            ("token", Some(text(&self.token))),
            ("size", Some(list([self.size.0, self.size.1]))),
            ("layers", Some(self.layers.to_string())),
            ("hit_by", Some(list(ways))),
            ("color", self.color.map(|color| text(color.name()))),
            ("falls", Some(self.falls.to_string())),
            ("breaks", Some(self.breaks.to_string())),
            ("stops_lines", Some(self.stops_lines.to_string())),
            ("leaves", self.leaves.map(|token| text(&token.to_string()))),
            ("points", Some(self.points.to_string())),
            ("goal", Some(text(&self.goal))),
            ("counts_layers", Some(self.counts_layers.to_string())),
        ];
        let reactions = Trigger::ALL.map(|trigger| {
            let actions = self.actions_on(trigger).map(|action| match action {
                Action::Spread(name) if name == self.name => text(action.verb()),
                _ => action.to_string(),
            });
            (trigger.key(), Some(one_or_list(actions.collect())))
        });
        let looks = [
            ("picture", Some(one_or_list(self.picture.iter().map(|it| text(it)).collect()))),
            ("sound", Some(text(&self.sound))),
            ("help", Some(text(&self.help))),
        ];
        plain.into_iter().chain(reactions).chain(looks)
    }

    /// Every key that a definition can have, with its value as TOML unless that goes without saying.
    pub fn entries(&self) -> Vec<(&'static str, Option<String>)> {
        let plain = Self::new(self.name, self.kind);
        let pairs = self.traits().zip(BUILT_IN.named(&self.name).unwrap_or(&plain).traits());
        let traits = pairs.map(|(own, usual)| (own.0, own.1.clone().filter(|_| own != usual)));
        [("kind", Some(format!("\"{}\"", self.kind.name())))].into_iter().chain(traits).collect()
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "[elements.{}]", self.name)?;
        let mut given = self.entries().into_iter().filter_map(|(key, value)| Some((key, value?)));
        given.try_for_each(|(key, value)| writeln!(f, "{key} = {value}"))
    }
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

fn one_or_list(mut items: Vec<String>) -> String {
    if items.len() == 1 { items.remove(0) } else { list(items) }
}
