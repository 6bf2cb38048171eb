//! The world as a scene again.

use super::World;
use crate::fields::{Fields, Key, Value};
use crate::{Body, Joint, Scene};

impl World {
    /// The scene as it is now. A world built from it starts with the same positions and
    /// velocities, bit for bit.
    pub fn to_scene(&self) -> Scene {
        let mut scene = self.settings_fields();
        let defaults = self.settings.defaults();
        let bodies = self.bodies().map(|body| body.saved_fields(defaults));
        scene.set(Key::Bodies, Value::Records(bodies.collect()));
        let (ranks, mut joints) = (self.state.store.ranks(), Vec::new());
        for joint in self.joints() {
            joints.extend(self.saved_joint(joint, &ranks));
        }
        scene.set(Key::Joints, Value::Records(joints));
        Scene(scene)
    }

    /// The scene as it is now, as JSON text that [`Self::from_json`] can always open.
    pub fn to_json(&self) -> String {
        self.to_scene().into_json()
    }

    pub(super) fn settings_fields(&self) -> Fields {
        let mut fields = self.settings.given.clone();
        fields.set(Key::Gravity, Value::Vector(self.state.gravity));
        fields
    }

    /// A joint refers to a body by its name if it has one, and otherwise by its index.
    fn saved_joint(&self, joint: &Joint, ranks: &[u32]) -> Option<Fields> {
        let store = &self.state.store;
        let reference = |body: &Body| match body.name() {
            Some(name) => Some(Value::Text(name.into())),
            None => Some(Value::Number(ranks[store.body_slot(body.id)?].into())),
        };
        let (a, b) = store.ends(joint).ok()?;
        let mut fields = joint.saved_fields(a, b);
        fields.set(Key::A, reference(a)?);
        if let Some(b) = b {
            fields.set(Key::B, reference(b)?);
        }
        Some(fields)
    }
}
