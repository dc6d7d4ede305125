//! Random contracts and arguments, near the edges of 32 and 64 bits. Rust, C and C++ must say the
//! same of each launch, and that must be what a reference in big integers says.
//!
//! The inputs are the same on every run, unless `PROPTEST_RNG_SEED` asks for others.

mod contract;
mod programs;
mod random;
mod reference;

use std::env;

use clu_testing::device;

use contract::{Contract, Launch};
use programs::Programs;

const CONTRACTS: usize = 60;
const LAUNCHES: usize = 20_000;

/// A part of each thing that a launch can say. Every one must come up.
const OUTCOMES: &[&str] = &[
    "launched",
    "nothing",
    "overflows 64 bits",
    "divides by zero",
    "reads past an array",
    "negative size",
    "dimension",
    "it needs the global size",
    "has no work-items",
    "not a multiple",
    "no global offset",
    "reaches past",
    "does not hold",
    "but has",
    "which is past",
    "bytes of local memory",
];

#[test]
fn all_languages_agree_with_the_reference_on_any_driver() {
    device();
    let seed = env::var("PROPTEST_RNG_SEED").map_or(16, |seed| seed.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(seed);
    let contracts: Vec<Contract> = (0..CONTRACTS).map(|_| random::contract(&mut rng)).collect();
    let launches = (0..LAUNCHES).map(|_| random::launch(&mut rng, &contracts));
    let launches: Vec<Launch> = launches.collect();
    let [rust, c, cpp] = Programs::new(&contracts, &launches).run();

    for (index, launch) in launches.iter().enumerate() {
        let contract = &contracts[launch.kernel];
        let (said, expected) = (&rust[index], reference::outcome(contract, launch));
        let is_expected = match expected.split_once(": ") {
            Some((code, words)) => said.starts_with(&format!("{code}: ")) && said.contains(words),
            None => *said == expected,
        };
        assert!(
            is_expected && *said == c[index] && *said == cpp[index],
            "seed {seed}: {contract}\n{launch:?}\nreference: {expected}\nRust: {said}\nC:    {}\nC++:  {}",
            c[index],
            cpp[index]
        );
    }
    for outcome in OUTCOMES {
        let count = rust.iter().filter(|said| said.contains(outcome)).count();
        println!("{count:6} {outcome}");
        assert!(count > 0, "seed {seed} never came to `{outcome}`");
    }
}
