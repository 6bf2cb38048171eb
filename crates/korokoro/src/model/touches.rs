//! Turns the contacts that a classic model resolves into `hit` and `part` events.

use crate::body::{Body, BodyId};
use crate::event::{Contact, Event, Hit};
use glam::{DVec2, Vec2};

/// A heap has about three touches for each body. Only bodies born on top of each other have more.
const TOUCHES_PER_BODY: usize = 8;

/// The pairs that touched in this step and in the last, each in order of their ids.
#[derive(Debug, Clone, Default)]
pub(crate) struct Touches {
    now: Vec<Hit>,
    before: Vec<Hit>,
    /// This step's new touches, in the order in which they happened.
    hits: Vec<Hit>,
    /// The world's time, for the touches that follow.
    pub time: f64,
}

impl Touches {
    pub fn begin(&mut self, time: f64) {
        std::mem::swap(&mut self.now, &mut self.before);
        self.now.clear();
        self.hits.clear();
        self.time = time;
    }

    /// Whether an overlapping pair should push each other. A sensor's touch is only noted.
    pub fn is_solid(
        &mut self,
        bodies: &[Body],
        pair: [usize; 2],
        point: DVec2,
        normal: DVec2,
    ) -> bool {
        let (a, b) = (&bodies[pair[0]], &bodies[pair[1]]);
        let (meet, sensing) = (a.collides_with(b), a.sensor || b.sensor);
        if meet && sensing {
            self.add(bodies, pair, point, normal, 0.0);
        }
        meet && !sensing
    }

    /// Notes that the body at index `b` got `impulse` along `normal` from the one at `a`.
    pub fn add(
        &mut self,
        bodies: &[Body],
        [a, b]: [usize; 2],
        point: DVec2,
        normal: DVec2,
        impulse: f64,
    ) {
        if self.now.len() >= TOUCHES_PER_BODY * bodies.len() {
            return;
        }
        let (a, b, normal) = if a < b { (a, b, normal) } else { (b, a, -normal) };
        let (a, b, point, impulse) = (bodies[a].id, bodies[b].id, point.as_vec2(), impulse as f32);
        if !(point.is_finite() && impulse.is_finite()) {
            return;
        }
        // Bodies that share a centre have no normal, but an event must.
        let normal = normal.as_vec2().normalize_or(Vec2::Y);
        let hit = Hit { a, b, point, normal, impulse, time: self.time, part_a: None, part_b: None };
        match find(&self.now, a, b) {
            Ok(index) => self.now[index].impulse += impulse,
            Err(index) => {
                self.now.insert(index, hit);
                if find(&self.before, a, b).is_err() {
                    self.hits.push(hit);
                }
            }
        }
    }

    /// Tells of the touches that began in this step, then of those that ended.
    pub fn report(&self, bodies: &[Body], events: Option<&mut Vec<Event>>) {
        let Some(events) = events else { return };
        events.extend(self.hits.iter().map(|&hit| Event::Hit(hit)));
        let exists = |id| bodies.binary_search_by_key(&id, |body| body.id).is_ok();
        for &Hit { a, b, .. } in &self.before {
            if find(&self.now, a, b).is_err() && exists(a) && exists(b) {
                events.push(Event::Part { a, b });
            }
        }
    }

    /// Visits the points where bodies pressed on each other in the last step.
    pub fn contacts(&self, visit: &mut dyn FnMut(Contact)) {
        for &Hit { a, b, point, normal, impulse, .. } in &self.now {
            if impulse != 0.0 {
                visit(Contact { a, b, point, normal, impulse, friction_impulse: 0.0 });
            }
        }
    }

    /// The pairs that touched in the last step.
    pub fn pairs(&self) -> impl Iterator<Item = [BodyId; 2]> {
        self.now.iter().map(|touch| [touch.a, touch.b])
    }
}

fn find(touches: &[Hit], a: BodyId, b: BodyId) -> Result<usize, usize> {
    touches.binary_search_by_key(&(a, b), |touch| (touch.a, touch.b))
}
