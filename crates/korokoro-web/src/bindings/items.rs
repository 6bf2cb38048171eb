//! Bodies and joints, by id. The two share one run of ids, so an id alone says which is meant.

use super::{Result, WorldCell};
use korokoro::{Body, BodyDef, BodyId, Item, JointDef, JointId, Scalar, Vec2, World};
use wasm_bindgen::prelude::*;

pub(super) fn bits_of(item: Item) -> Option<u32> {
    match item {
        Item::Body(id) => Some(id.to_bits()),
        Item::Joint(id) => Some(id.to_bits()),
        _ => None,
    }
}

#[wasm_bindgen]
impl WorldCell {
    pub fn add(&self, json: &str) -> Result<u32> {
        Ok(self.world_mut().add(&BodyDef::from_json(json)?)?.to_bits())
    }

    /// `handles` are the ids of the bodies that were given as handles: see `JointDef::from_script`.
    pub fn join(&self, json: &str, handles: &[u32]) -> Result<u32> {
        Ok(self.world_mut().join(&JointDef::from_script(json, handles)?)?.to_bits())
    }

    pub fn set_pair(&self, json: &str, handles: &[u32], keep: bool) -> Result {
        Ok(self.world_mut().set_pair(json, handles, keep)?)
    }

    pub fn pairs(&self) -> String {
        self.world().pairs_json()
    }

    pub fn remove(&self, id: u32) {
        let mut world = self.world_mut();
        if !world.remove(BodyId::from_bits(id)) {
            world.remove_joint(JointId::from_bits(id));
        }
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        bits_of(self.world().get(name)?)
    }

    pub fn body_ids(&self) -> Vec<u32> {
        self.world().bodies().map(|body| body.id().to_bits()).collect()
    }

    pub fn joint_ids(&self) -> Vec<u32> {
        self.world().joints().map(|joint| joint.id().to_bits()).collect()
    }

    /// The joints on a body and the ropes over it, even for one that has just been removed.
    pub fn joints_on(&self, id: u32) -> Vec<u32> {
        let joints = self.world().last_known_joints(BodyId::from_bits(id));
        joints.into_iter().map(JointId::to_bits).collect()
    }

    /// Every field but `points` and `parts`, as JSON, even of what has just been removed.
    pub fn read(&self, id: u32) -> String {
        let world = self.world();
        let body = world.body_json(BodyId::from_bits(id));
        body.or_else(|| world.joint_json(JointId::from_bits(id))).unwrap_or_default()
    }

    /// Those two, likewise.
    pub fn read_outline(&self, id: u32) -> String {
        self.world().outline_json(BodyId::from_bits(id)).unwrap_or_default()
    }

    /// Changes the fields that `json` holds.
    pub fn edit(&self, id: u32, json: &str, handles: &[u32]) -> Result {
        let (mut world, body) = (self.world_mut(), BodyId::from_bits(id));
        if world.last_known_body(body).is_some() {
            Ok(world.edit(body, &BodyDef::from_json(json)?)?)
        } else {
            Ok(world.edit_joint(JointId::from_bits(id), &JointDef::from_script(json, handles)?)?)
        }
    }

    /// One of x, y, angle, vx, vy and spin: the short way to what is read on every frame.
    pub fn motion(&self, id: u32, index: usize) -> f32 {
        let (world, mut slot) = (self.world(), self.last_slot.get());
        let Some(body) = world.last_known_body_near(BodyId::from_bits(id), &mut slot) else {
            return 0.0;
        };
        self.last_slot.set(slot);
        match index {
            0 => body.position().x,
            1 => body.position().y,
            2 => body.angle(),
            3 => body.velocity().x,
            4 => body.velocity().y,
            _ => body.spin(),
        }
    }

    /// Writes the field at an index of its list in `js/field-names.js`. Returns false, and does
    /// nothing, if that field holds no number.
    pub fn set_number(&self, id: u32, field: usize, value: f64) -> Result<bool> {
        Ok(self.world_mut().set_scalar(id, field, Scalar::Number(value))?)
    }

    /// The same, for a flag.
    pub fn set_flag(&self, id: u32, field: usize, value: bool) -> Result<bool> {
        Ok(self.world_mut().set_scalar(id, field, Scalar::Flag(value))?)
    }

    /// The same, for text.
    pub fn set_text(&self, id: u32, field: usize, value: &str) -> Result<bool> {
        Ok(self.world_mut().set_scalar(id, field, Scalar::Text(value))?)
    }

    /// The same, for a vector.
    pub fn set_vector(&self, id: u32, field: usize, x: f32, y: f32) -> Result<bool> {
        Ok(self.world_mut().set_scalar(id, field, Scalar::Vector(Vec2::new(x, y)))?)
    }

    pub fn asleep(&self, id: u32) -> bool {
        self.world().last_known_body(BodyId::from_bits(id)).is_some_and(Body::is_asleep)
    }

    pub fn move_to(&self, id: u32, x: f32, y: f32, angle: Option<f32>) -> Result {
        Ok(self.world_mut().move_to(BodyId::from_bits(id), Vec2::new(x, y), angle)?)
    }

    /// Applies a force or an impulse, at a world point or else at the centre of mass.
    pub fn push(
        &self,
        id: u32,
        is_force: bool,
        x: f32,
        y: f32,
        at_x: Option<f32>,
        at_y: Option<f32>,
    ) -> Result {
        let (mut world, id) = (self.world_mut(), BodyId::from_bits(id));
        let apply = if is_force { World::apply_force } else { World::apply_impulse };
        Ok(apply(&mut world, id, Vec2::new(x, y), at_x.zip(at_y).map(Vec2::from))?)
    }
}
