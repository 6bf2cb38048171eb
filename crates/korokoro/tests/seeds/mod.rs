//! Runs a property test over its seeds.
//!
//! With `KOROKORO_SOAK=1` a test goes on past its usual seeds, until it has had a hundred times as
//! many or its time is up. `KOROKORO_SOAK=n` gives it `n` times as much of both. `KOROKORO_SEED=n`
//! runs that one seed alone.

use std::io::{Write, stderr};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

const SOAK_FACTOR: u64 = 100;
const SOAK_SECONDS: u64 = 30;

/// A test stops when this many seeds have failed.
const MAX_FAILURES: usize = 20;

fn setting(name: &str) -> Option<u64> {
    let text = std::env::var(name).ok()?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name} is {text:?}; use a whole number")))
}

/// Runs a case for each seed from 0 to just under `usual`, and says which seeds failed.
pub fn for_seeds(usual: u64, case: impl FnMut(u64)) {
    for_seeds_and(&[], usual, case);
}

/// The same, after some later seeds that have found `faults` before.
pub fn for_seeds_and(faults: &[u64], usual: u64, mut case: impl FnMut(u64)) {
    if let Some(seed) = setting("KOROKORO_SEED") {
        return case(seed);
    }
    let (soak, start) = (setting("KOROKORO_SOAK").unwrap_or(0), Instant::now());
    let further = (usual..usual * SOAK_FACTOR * soak)
        .take_while(|_| start.elapsed().as_secs() < SOAK_SECONDS * soak);
    let mut count = 0;
    let failed: Vec<u64> = (faults.iter().copied().chain(0..usual).chain(further))
        .inspect(|_| count += 1)
        .filter(|&seed| catch_unwind(AssertUnwindSafe(|| case(seed))).is_err())
        .take(MAX_FAILURES)
        .collect();
    if soak > 0 {
        // `eprintln!` would be hidden when the test passes.
        let (test, time) = (std::thread::current(), start.elapsed());
        writeln!(stderr(), "{count} seeds in {time:.0?}: {}", test.name().unwrap_or("")).unwrap();
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}; run one with KOROKORO_SEED");
}
