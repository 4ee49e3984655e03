//! What all modes keep of a game: how it began, its seed and its inputs, which give it again.
//!
//! ```toml
//! replay = 1       # the version of this format
//! mode = "blocks"
//! rules = 1        # the version of the mode's rules
//! seed = 7
//! way = "sprint"   # and the mode's other keys
//! inputs = "20L 4l 9D"
//! ```

use std::fmt::{self, Display};
use std::ops::Range;
use std::str::FromStr;

use crate::Problem;
use crate::text::excerpt;
use crate::toml_file::table::{Table, Value};
use crate::toml_file::values::{self, Converted, choice, number, within};

const FORMAT_VERSION: u32 = 1;

/// How a mode's game begins, with all else that is particular to that mode's files.
pub(crate) trait Start: Sized {
    const MODE: &str;
    /// Raise it with any change that makes the same inputs give another game, and keep the old
    /// rules for the files that name them.
    const RULES_VERSION: u32;
    const MAX_INPUTS: usize;
    const INPUTS_PER_LINE: usize;
    /// For the message about a file that has no `inputs`.
    const EXAMPLE: &str;

    /// Its text is one word.
    type Input: Display + FromStr<Err: Display>;

    fn read(top: &mut Table) -> Option<Self>;
    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History<S: Start> {
    pub start: S,
    pub seed: u64,
    pub inputs: Vec<S::Input>,
}

/// Where each input stands in its file.
pub(crate) type Places = Vec<Range<usize>>;

impl<S: Start> History<S> {
    pub fn new(start: S, seed: u64) -> Self {
        Self { start, seed, inputs: Vec::new() }
    }

    /// Reads the keys after those of [`mode`]. No input is played yet.
    pub fn read(top: &mut Table) -> Option<(Self, Places)> {
        let seed = top.required("seed", "1", number(i64::MIN..=i64::MAX)).into_value();
        let start = S::read(top);
        let inputs = top.required("inputs", S::EXAMPLE, Self::inputs).into_value();
        let (inputs, places) = inputs?.into_iter().unzip();
        Some((Self { start: start?, seed: seed?.cast_unsigned(), inputs }, places))
    }

    /// Gives the inputs to `apply` in turn, and names the first that it refuses at its place.
    pub fn first_refused<E: Display>(
        &self,
        places: impl IntoIterator<Item = Range<usize>>,
        mut apply: impl FnMut(&S::Input) -> Result<(), E>,
    ) -> Option<Problem> {
        (1..).zip(&self.inputs).zip(places).find_map(|((number, input), place)| {
            Some(refusal(place, number, &input.to_string(), apply(input).err()?))
        })
    }

    fn inputs(key: &str, value: &Value) -> Converted<Vec<(S::Input, Range<usize>)>> {
        let text = values::text(key, value)?;
        if text.split_whitespace().count() > S::MAX_INPUTS {
            let message = format!("there are more than {} inputs", S::MAX_INPUTS);
            return Err(vec![Problem::new(value.span(), message)]);
        }
        let read = |(number, word): (usize, &str)| {
            let place = within(value, &text, word);
            match word.parse() {
                Ok(input) => Ok((input, place)),
                Err(cause) => Err(vec![refusal(place, number, word, cause)]),
            }
        };
        (1..).zip(text.split_whitespace()).map(read).collect()
    }
}

impl<S: Start> Display for History<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "replay = {FORMAT_VERSION}\nmode = \"{}\"", S::MODE)?;
        // TOML's integers are signed.
        writeln!(f, "rules = {}\nseed = {}", S::RULES_VERSION, self.seed.cast_signed())?;
        self.start.write(f)?;
        writeln!(f, "inputs = '''")?;
        for line in self.inputs.chunks(S::INPUTS_PER_LINE) {
            writeln!(f, "{}", line.iter().map(S::Input::to_string).collect::<Vec<_>>().join(" "))?;
        }
        writeln!(f, "'''")
    }
}

/// Which of `modes` the file is of, if this release can play its format and its rules.
pub(crate) fn mode<M: Copy>(
    top: &mut Table,
    modes: &[M],
    name: fn(M) -> &'static str,
    rules_version: fn(M) -> u32,
) -> Option<M> {
    let mut known = || {
        top.required("replay", "1", version("the replay format", FORMAT_VERSION)).into_value()?;
        let mode = top.required("mode", "\"blocks\"", choice(modes, name)).into_value()?;
        top.required("rules", "1", version("the rules", rules_version(mode))).into_value()?;
        Some(mode)
    };
    known().or_else(|| {
        top.skip_rest();
        None
    })
}

fn refusal(place: Range<usize>, number: usize, word: &str, cause: impl Display) -> Problem {
    Problem::new(place, format!("input {number}, `{}`: {cause}", excerpt(word)))
}

/// What an earlier release wrote is never refused.
fn version(of: &str, known: u32) -> impl Fn(&str, &Value) -> Converted<()> {
    move |key, value| {
        let given = number(1..=u32::MAX)(key, value)?;
        if given <= known {
            return Ok(());
        }
        let message = format!("this needs version {given} of {of}, and this release has {known}");
        Err(vec![Problem::new(value.span(), message).with_help("use a newer release")])
    }
}
