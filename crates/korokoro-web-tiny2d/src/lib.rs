//! The wasm inside `Tiny2D.js`: the book's rules, over the records that
//! `korokoro-web/js/tiny2d-records.js` packs from a game's entities.

use js_sys::{Float64Array, Function};
use korokoro::geometry::{DVec2, Rect, Segment, Side};
use korokoro::tiny2d_rules::{self, Entity, Referee, Shape, Touch};
use wasm_bindgen::prelude::*;

/// The numbers in a record. `pack` in `tiny2d-records.js` lists them.
const RECORD: usize = 18;
/// Where a record says whether its entity has an `onhit`.
const LISTENS: usize = 5;

/// Takes one step if `world` holds the gravity and the two corners of the world's box. If it is
/// empty, only collides the first record with the second.
///
/// `onhit(circle, other)` is called with `records` up to date, and may change them. If it throws,
/// the remaining contacts are left alone and its exception is passed on.
#[wasm_bindgen]
pub fn run_tiny2d(records: &Float64Array, world: &[f64], onhit: &Function) -> Result<(), JsValue> {
    let mut game = Game { records, numbers: records.to_vec(), onhit, outcome: Ok(()) };
    let mut entities: Vec<Entity> = game.numbers.as_chunks().0.iter().map(read).collect();
    if let &[x, y, left, top, right, bottom] = world {
        let bounds = Rect { min: DVec2::new(left, top), max: DVec2::new(right, bottom) };
        tiny2d_rules::step(&mut entities, DVec2::new(x, y), bounds, &mut game);
    } else {
        tiny2d_rules::collide(&mut entities, 0, 1, &mut game);
    }
    game.publish(&entities);
    game.outcome
}

#[inline(never)]
fn read(record: &[f64; RECORD]) -> Entity {
    let [x, y, vx, vy, inside, _, moves, push_x, push_y, deceleration, restitution, outline @ ..] =
        *record;
    let shape = match outline {
        [3.0, radius, ..] => Shape::Circle { radius },
        [4.0, width, height, ..] => Shape::Rect { size: DVec2::new(width, height) },
        [_, x0, y0, x1, y1, normal_x, normal_y] => Shape::Line {
            segment: Segment { start: DVec2::new(x0, y0), vector: DVec2::new(x1 - x0, y1 - y0) },
            normal: DVec2::new(normal_x, normal_y),
        },
    };
    Entity {
        shape,
        fixed: moves == 0.0,
        position: DVec2::new(x, y),
        velocity: DVec2::new(vx, vy),
        push: DVec2::new(push_x, push_y),
        deceleration,
        restitution,
        inside: inside != 0.0,
    }
}

/// Referees as the original does.
struct Game<'a> {
    records: &'a Float64Array,
    numbers: Vec<f64>,
    onhit: &'a Function,
    outcome: Result<(), JsValue>,
}

impl Game<'_> {
    fn publish(&mut self, entities: &[Entity]) {
        for (record, entity) in self.numbers.chunks_exact_mut(RECORD).zip(entities) {
            let Entity { position, velocity, inside, .. } = *entity;
            let state = [position.x, position.y, velocity.x, velocity.y, inside.into()];
            record[..state.len()].copy_from_slice(&state);
        }
        self.records.copy_from(&self.numbers);
    }
}

impl Referee for Game<'_> {
    fn allow(&mut self, entities: &mut [Entity], Touch { circle, other, .. }: Touch) -> bool {
        let listens = |index: usize| self.numbers[index * RECORD + LISTENS] != 0.0;
        // A line calls nobody, and a rectangle only the circle.
        let heard = match entities[other].shape {
            Shape::Circle { .. } => listens(circle) || listens(other),
            Shape::Rect { .. } => listens(circle),
            Shape::Line { .. } => false,
        };
        if heard && self.outcome.is_ok() {
            self.publish(entities);
            let (circle, other) = (JsValue::from(circle as f64), JsValue::from(other as f64));
            self.outcome = self.onhit.call2(&JsValue::NULL, &circle, &other).map(drop);
            self.records.copy_to(&mut self.numbers);
            for (entity, record) in entities.iter_mut().zip(self.numbers.as_chunks().0) {
                *entity = read(record);
            }
        }
        self.outcome.is_ok()
    }

    fn restitution(&self, circle: &Entity, other: &Entity, side: Option<Side>) -> f64 {
        let unset = circle.restitution == 0.0 || circle.restitution.is_nan();
        match other.shape {
            Shape::Line { .. } => circle.restitution * other.restitution,
            // The original bounces with `mul(1, −e)`, which takes a falsy second factor to be 1.
            _ if side == Some(Side::Top) && unset => -1.0,
            _ => circle.restitution,
        }
    }
}
