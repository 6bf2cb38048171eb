//! Damaged scenes. Whatever is accepted must stay finite and be saved in a form that opens again.

use crate::fuzz::step_soundly;
use crate::random::Random;
use crate::random_defs::number;
use crate::seeds::for_seeds;
use crate::{EVERY_FIELD, FORCES, FORMULAS, SHAPES, reopen};
use korokoro::World;

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "{", "}", "[", "]", ",", ":", "\"", "\\", "\\u", "\\ud83d", "//", "/*", "*/", "\n", "\r", "\0", "-", ".",
    "e9", "e-9", "e38", "e-38", "0", "999", "null", "true", "NaN", "“", "”", "０", "　", "\u{FEFF}", "é", "<",
];

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(bytes.len() + 1);
    let end = (at + random.below(40)).min(bytes.len());
    match random.below(12) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(at..end)),
        2 => bytes.insert(at, random.below(256) as u8),
        3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        4..7 => drop(bytes.splice(at..at, random.pick(SCRAPS).bytes())),
        // Changing only a number keeps the text readable, so the fault goes deeper.
        _ => {
            let Some(start) = (at..bytes.len()).find(|&i| bytes[i].is_ascii_digit()) else {
                return;
            };
            let length =
                bytes[start..].iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
            bytes.splice(start..start + length, format!("{:e}", number(random, 9.0).abs()).bytes());
        }
    }
}

#[test]
fn a_damaged_scene_opens_soundly_or_is_refused_with_a_line() {
    let samples = [
        EVERY_FIELD,
        FORCES,
        FORMULAS,
        SHAPES,
        include_str!("saved/v1-tiny2d.json"),
        include_str!("saved/v1-minimal.json"),
    ];
    let mut opened = 0;
    for_seeds(20_000, |seed| {
        let random = &mut Random::new(seed);
        let mut bytes = random.pick(&samples).as_bytes().to_vec();
        (0..=random.below(3)).for_each(|_| damage(&mut bytes, random));
        match World::from_bytes(&bytes) {
            Err(error) => assert!(error.line().is_some(), "{error}"),
            Ok(mut world) => {
                opened += 1;
                assert_eq!(reopen(&world).hash(), world.hash());
                let dt = world.time_step();
                (0..3).for_each(|_| step_soundly(&mut world, dt).unwrap());
                reopen(&world);
            }
        }
    });
    assert!(opened > 1000, "only {opened} scenes were sound enough to run");
}
