//! Random definitions of elements, with every trait, way, trigger and action that is allowed.

use matchthree_rules::Chance;
use matchthree_rules::swap::{Color, ElementKind, Shape, Trigger};

pub trait Pick {
    fn pick<T: Clone>(&mut self, options: &[T]) -> T;
    fn one_in(&mut self, count: u32) -> bool;
}

impl Pick for Chance {
    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize].clone()
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }
}

/// What two elements must share for one to become the other: kind, size, and whether they fall.
type Form = (ElementKind, [u8; 2], bool);

const ONE: [u8; 2] = [1, 1];
const PIECES: [&str; 7] = [".", "R", "P", ".-", ".*", "G+", "@"];
const BUILT_IN: [(&str, &str, Form); 4] = [
    ("ice", "", (ElementKind::Floor, ONE, false)),
    ("crate", "C", (ElementKind::Block, ONE, false)),
    ("vine", "", (ElementKind::Cover, ONE, false)),
    ("acorn", "A", (ElementKind::Block, ONE, true)),
];

#[derive(Clone)]
struct Sort {
    name: String,
    token: String,
    form: Form,
}

/// The text of an `elements.toml`.
pub fn definitions(chance: &mut Chance) -> String {
    use ElementKind::{Block, Buried, Carpet, Cover, Floor, Mark};
    let count = chance.pick(&[1, 2, 3, 4, 6, 8, 16, 26]);
    let sort = |index: u8| {
        let kinds =
            [Block, Block, Block, Block, Floor, Floor, Cover, Cover, Mark, Mark, Carpet, Buried];
        let kind = chance.pick(&kinds);
        let shapes = [
            (ONE, false),
            (ONE, false),
            (ONE, true),
            (ONE, true),
            ([2, 2], false),
            ([1, 2], false),
        ];
        let (size, falls) = if kind == Block { chance.pick(&shapes) } else { (ONE, false) };
        // So that the order of their names is not that of the list.
        let name = format!("{}{index}", chance.pick(&["a", "m", "z"]));
        Sort { name, token: format!("X{}", char::from(b'A' + index)), form: (kind, size, falls) }
    };
    let built_in =
        BUILT_IN.map(|(name, token, form)| Sort { name: name.into(), token: token.into(), form });
    let sorts: Vec<Sort> = (0..count).map(sort).chain(built_in).collect();
    let mut text = String::new();
    for index in 0..count.into() {
        text += &Definer { sorts: &sorts, index, chance }.definition();
    }
    let changes = [
        "ice]\nlayers = 5",
        "crate]\nleaves = '.|'",
        "vine]\ncolor = 'red'",
        "moss]\non_idle = []",
    ];
    if chance.one_in(3) {
        text += &format!("[elements.{}\n", chance.pick(&changes));
    }
    text
}

struct Definer<'a> {
    sorts: &'a [Sort],
    /// Breaking this one brings only later ones, so that none loops.
    index: usize,
    chance: &'a mut Chance,
}

impl Definer<'_> {
    fn definition(&mut self) -> String {
        let Sort { name, token, form: (kind, size, falls) } = self.sorts[self.index].clone();
        let layers = self.chance.pick(&[1, 1, 2, 3, 4, 9]).min(kind.max_layers());
        let mut lines =
            vec![format!("[elements.{name}]\nkind = '{}'\nlayers = {layers}", kind.name())];
        let mut ways = vec!["run", "beside", "blast", "clear"];
        ways.retain(|_| self.chance.one_in(2));
        ways.extend(self.chance.one_in(6).then_some("anywhere"));
        let leaves_by_exit = falls && self.chance.one_in(3);
        ways.extend(leaves_by_exit.then_some("exit"));

        let is_block = kind == ElementKind::Block;
        let (color, other) = (self.chance.pick(&Color::ALL[..4]), self.chance.pick(self.sorts));
        let traits = [
            (is_block, 1, format!("token = '{token}'\nsize = {size:?}\nfalls = {falls}")),
            (is_block && !leaves_by_exit, 8, "breaks = false".into()),
            (is_block, 3, "stops_lines = true".into()),
            (is_block, 2, format!("leaves = '{}'", self.left())),
            (kind.is_hit(), if leaves_by_exit { 1 } else { 2 }, format!("hit_by = {ways:?}")),
            (kind.is_hit(), 4, format!("color = '{}'", color.name())),
            (kind.is_hit(), 3, "counts_layers = true".into()),
            (true, 3, format!("points = {}", self.chance.below(100))),
            (true, 6, format!("goal = '{}'", self.chance.pick(&["loot", "crates", &other.name]))),
            (true, 6, "picture = 'a b.png'\nhelp = \"It's \\\"果\\\".\"".into()),
        ];
        let traits =
            traits.into_iter().filter(|&(fits, rarity, _)| fits && self.chance.one_in(rarity));
        lines.extend(traits.map(|(.., line)| line));
        for trigger in Trigger::ALL {
            let rarity = match (kind, trigger) {
                (ElementKind::Mark, Trigger::Move | Trigger::Zero) => 1,
                (ElementKind::Carpet | ElementKind::Buried, _) | (_, Trigger::Zero) => continue,
                _ => 3,
            };
            if self.chance.one_in(rarity) {
                let count = self.chance.pick(&[1, 1, 2, 3]);
                let actions: Vec<_> = (0..count).map(|_| self.action(trigger)).collect();
                lines.push(format!("{} = [{}]", trigger.key(), actions.join(", ")));
            }
        }
        lines.join("\n") + "\n"
    }

    fn left(&mut self) -> String {
        let (_, [columns, rows], falls) = self.sorts[self.index].form;
        // A level with conveyors refuses a falling block that leaves one which does not fall.
        let must_fall = falls && !self.chance.one_in(8);
        let block = self.other(true, |(kind, size, falls)| {
            kind == ElementKind::Block
                && size[0] <= columns
                && size[1] <= rows
                && (falls || !must_fall)
        });
        let piece = self.chance.pick(&PIECES);
        block.filter(|_| self.chance.one_in(2)).map_or(piece.into(), |block| block.token)
    }

    /// Any that has a `wanted` form.
    fn other(&mut self, is_later: bool, wanted: impl Fn(Form) -> bool) -> Option<Sort> {
        let first = if is_later { self.index + 1 } else { 0 };
        let sorts: Vec<_> = self.sorts[first..].iter().filter(|it| wanted(it.form)).collect();
        (!sorts.is_empty()).then(|| self.chance.pick(&sorts).clone())
    }

    fn action(&mut self, trigger: Trigger) -> String {
        let Sort { name: own, form, .. } = self.sorts[self.index].clone();
        let (is_mark, is_break) = (form.0 == ElementKind::Mark, trigger == Trigger::Break);
        let is_after_move = matches!(trigger, Trigger::Idle | Trigger::Move);
        let stands = is_after_move || (trigger == Trigger::Hit && !is_mark);
        let made =
            self.other(is_break, |(kind, size, _)| size == ONE && kind != ElementKind::Buried);
        let (made, amount) = (made.unwrap().name, 1 + self.chance.below(3));
        let lock = self.other(false, |(kind, ..)| kind.is_hit()).unwrap().name;
        let twin = self.other(!is_after_move, |it| it == form).map_or(own.clone(), |it| it.name);
        let (gift, shape) = (self.chance.pick(self.sorts).name, self.chance.pick(&Shape::ALL));
        let gift = self.chance.pick(&["red", &gift]);
        let options = [
            (1, format!("{{ blast = '{}' }}", shape.name())),
            (1, format!("{{ open = '{lock}' }}")),
            (1, format!("{{ spawn = '{made}', amount = {amount} }}")),
            (1, format!("{{ spawn = '{}' }}", self.chance.pick(&PIECES))),
            (1, format!("{{ spread = '{made}' }}")),
            (1, format!("{{ give = '{gift}', amount = {amount} }}")),
            (usize::from(!is_break && form.1 == ONE), "'spread'".into()),
            (3 * usize::from(stands && twin != own), format!("{{ become = '{twin}' }}")),
            (
                3 * usize::from(stands && form.0 == ElementKind::Block && form.1 == ONE),
                "'move'".into(),
            ),
            (2 * usize::from(is_after_move && !is_mark), "'grow'".into()),
            (9 * usize::from(is_after_move && is_mark), "'count'".into()),
            (3 * usize::from(is_after_move && is_mark), "'recolor'".into()),
            (usize::from(trigger == Trigger::Zero), "'lose'".into()),
        ];
        let weighted = options.into_iter().flat_map(|(weight, action)| vec![action; weight]);
        self.chance.pick(&weighted.collect::<Vec<_>>())
    }
}
