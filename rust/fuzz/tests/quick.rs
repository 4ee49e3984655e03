//! A few seconds of the fuzzer's work, seeded.

use std::panic;

use matchthree_fuzz::{PARSERS, Parser};
use matchthree_rules::Chance;

const MUTANTS: usize = 400;

fn mutant(samples: &[Vec<u8>], chance: &mut Chance) -> Vec<u8> {
    let mut below = |bound: usize| chance.below(bound as u32) as usize;
    let (mut bytes, donor) =
        (samples[below(samples.len())].clone(), &samples[below(samples.len())]);
    let (at, from) = (below(bytes.len()), below(donor.len()));
    let (end, graft) =
        ((at + below(9)).min(bytes.len()), &donor[from..(from + 9).min(donor.len())]);
    match below(5) {
        0 => bytes[at] = below(256) as u8,
        1 => bytes[at] = graft[0],
        2 => bytes[at..end].make_ascii_uppercase(),
        3 => drop(bytes.drain(at..end)),
        _ => drop(bytes.splice(at..end, graft.iter().copied())),
    }
    bytes
}

fn assert_holds(parser: &Parser, bytes: &[u8]) {
    let outcome = panic::catch_unwind(|| (parser.check)(bytes));
    assert!(outcome.is_ok(), "{}: b\"{}\"", parser.name, bytes.escape_ascii());
}

#[test]
fn samples_and_their_mutants_keep_every_promise() {
    for parser in &PARSERS {
        let (samples, mut chance) = ((parser.samples)(), Chance::new(1));
        samples.iter().for_each(|sample| assert_holds(parser, sample));
        (0..MUTANTS).for_each(|_| assert_holds(parser, &mutant(&samples, &mut chance)));
    }
}
