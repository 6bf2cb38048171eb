//! A world as JavaScript holds it: opening, stepping and saving.

use super::Result;
use super::readout::part_number;
use korokoro::{Event, EventKind, Scene, Snapshot, Vec2, World};
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// A world that its views share.
#[wasm_bindgen]
pub struct WorldCell {
    world: Rc<RefCell<World>>,
    /// Where the body that was last read is stored. The next one wanted is usually beside it.
    pub(super) last_slot: Cell<usize>,
}

/// A world at one moment, until it is abandoned.
#[wasm_bindgen]
pub struct SnapshotCell(pub(super) RefCell<Option<Snapshot>>);

impl WorldCell {
    #[inline(never)]
    fn of(world: std::result::Result<World, korokoro::Error>) -> Result<Self> {
        Ok(Self { world: Rc::new(RefCell::new(world?)), last_slot: Cell::new(0) })
    }

    pub(crate) fn share(&self) -> Rc<RefCell<World>> {
        self.world.clone()
    }

    pub(super) fn world(&self) -> Ref<'_, World> {
        self.world.borrow()
    }

    pub(super) fn world_mut(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }
}

#[wasm_bindgen]
impl WorldCell {
    pub fn from_text(text: &str) -> Result<Self> {
        Self::of(World::from_json(text))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::of(World::from_bytes(bytes))
    }

    /// `json` was made from an object, so a refusal has no line to give.
    pub fn from_object(json: &str) -> Result<Self> {
        Self::of(World::new(&Scene::from_generated_json(json)?))
    }

    pub fn to_json(&self) -> String {
        self.world().to_json()
    }

    /// The scene without its bodies and joints, as JSON.
    pub fn settings(&self) -> String {
        self.world().settings_json()
    }

    pub fn set_gravity(&self, x: f32, y: f32) -> Result {
        Ok(self.world_mut().set_gravity(Vec2::new(x, y))?)
    }

    /// Changes those of the scene's fields of force that `json` holds.
    pub fn set_environment(&self, json: &str) -> Result {
        Ok(self.world_mut().set_environment(json)?)
    }

    pub fn rotate_gravity(&self, radians: f32) -> Result {
        Ok(self.world_mut().rotate_gravity(radians)?)
    }

    pub fn listen(&self, hits: bool, parts: bool) {
        let mut world = self.world_mut();
        world.listen(EventKind::Hit, hits);
        world.listen(EventKind::Part, parts);
    }

    /// Returns whether the step has events.
    pub fn step(&self, dt: f64) -> Result<bool> {
        let mut world = self.world_mut();
        world.step_by(dt)?;
        Ok(!world.events().is_empty())
    }

    /// Eleven numbers an event: 0 for a hit, 1 for a parting, 2 for a leaver, 3 for a broken joint,
    /// 4 for a new weld or 5 for a warning, whose index is in place of an id; the ids of a and b, or
    /// the one id twice; then a hit's x, y, nx, ny, impulse, time and the parts of a and b.
    pub fn events(&self) -> Vec<f64> {
        let mut numbers = Vec::new();
        for event in self.world().events() {
            let (kind, [a, b], details) = match *event {
                Event::Hit(hit) => {
                    let (point, normal) = (hit.point.as_dvec2(), hit.normal.as_dvec2() + 0.0);
                    let impulse = hit.impulse.into();
                    let [a, b] = [hit.part_a, hit.part_b].map(part_number);
                    let details = [point.x, point.y, normal.x, normal.y, impulse, hit.time, a, b];
                    (0, [hit.a.to_bits(), hit.b.to_bits()], details)
                }
                Event::Part { a, b } => (1, [a.to_bits(), b.to_bits()], [0.0; 8]),
                Event::Leave(body) => (2, [body.to_bits(); 2], [0.0; 8]),
                Event::Break(joint) => (3, [joint.to_bits(); 2], [0.0; 8]),
                Event::Stick(weld) => (4, [weld.to_bits(); 2], [0.0; 8]),
                Event::Warning(index) => (5, [index as u32; 2], [0.0; 8]),
                _ => continue,
            };
            numbers.extend_from_slice(&[kind, a, b].map(f64::from));
            numbers.extend_from_slice(&details);
        }
        numbers
    }

    pub fn snapshot(&self) -> SnapshotCell {
        SnapshotCell(RefCell::new(Some(self.world().snapshot())))
    }

    pub fn restore(&self, snapshot: &SnapshotCell) {
        if let Some(snapshot) = &*snapshot.0.borrow() {
            self.world_mut().adopt(snapshot);
        }
    }
}
