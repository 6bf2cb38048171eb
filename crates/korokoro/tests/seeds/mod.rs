//! Runs a property test over its seeds.
//!
//! With `KOROKORO_SOAK=1` a test goes on past its usual seeds for twenty seconds, or until it has had
//! a hundred times as many. `KOROKORO_SOAK=n` gives it `n` times as much of both. `KOROKORO_SEED=n`
//! runs that one seed alone.

use std::io::{Write, stderr};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

const SOAK_FACTOR: u64 = 100;
const SOAK_SECONDS: u64 = 20;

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
    let (soak, mut soak_start) = (setting("KOROKORO_SOAK").unwrap_or(0), None);
    let further = (usual..usual * SOAK_FACTOR * soak).take_while(|_| {
        soak_start.get_or_insert_with(Instant::now).elapsed().as_secs() < SOAK_SECONDS * soak
    });
    let (mut count, mut slowest) = (0, (Duration::ZERO, 0));
    let fails = |&seed: &u64| {
        let start = Instant::now();
        let outcome = catch_unwind(AssertUnwindSafe(|| case(seed)));
        (count, slowest) = (count + 1, slowest.max((start.elapsed(), seed)));
        outcome.is_err()
    };
    let seeds = faults.iter().copied().chain(0..usual).chain(further);
    let failed: Vec<u64> = seeds.filter(fails).take(MAX_FAILURES).collect();
    if soak > 0 {
        let (thread, (time, seed)) = (std::thread::current(), slowest);
        let test = thread.name().unwrap_or_default();
        // `eprintln!` would be hidden when the test passes.
        writeln!(stderr(), "{test}: {count} seeds; the slowest, {seed}, took {time:.0?}").ok();
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}; run one with KOROKORO_SEED");
}
