//! The world as a scene again.

use super::ropes::over_field;
use super::{Owner, World};
use crate::fields::{Fields, Key, Value};
use crate::{BodyId, Joint, Scene};

impl World {
    /// The scene as it is now. A world built from it starts with the same positions and
    /// velocities, bit for bit.
    ///
    /// It keeps its formulas. Those of starting values last until the first step, and give the start
    /// that the present parameters ask for.
    pub fn to_scene(&self) -> Scene {
        let mut scene = self.settings_fields();
        let defaults = self.settings.defaults();
        self.save_formulas(Owner::Scene, &mut scene);
        let bodies = self.bodies().map(|body| {
            let mut fields = body.saved_fields(defaults);
            self.save_formulas(Owner::Body(body.id), &mut fields);
            fields
        });
        scene.set(Key::Bodies, Value::Records(bodies.collect()));
        let (ranks, mut joints) = (self.state.store.ranks(), Vec::new());
        for joint in self.joints() {
            joints.extend(self.saved_joint(joint, &ranks));
        }
        scene.set(Key::Joints, Value::Records(joints));
        if !self.pairs().is_empty() {
            let mut saved = self.saved_pairs(&|body| self.reference(body, &ranks));
            for (fields, pair) in saved.iter_mut().zip(self.pairs()) {
                self.save_formulas(Owner::Pair(pair.bodies), fields);
            }
            scene.set(Key::Pairs, Value::Records(saved));
        }
        Scene(scene)
    }

    /// The scene as it is now, as JSON text that [`Self::from_json`] can always open.
    pub fn to_json(&self) -> String {
        self.to_scene().into_json()
    }

    pub(super) fn settings_fields(&self) -> Fields {
        let mut fields = self.settings.given.clone();
        fields.set(Key::Gravity, Value::Vector(self.state.gravity));
        fields.0.extend(self.state.environment.fields().0);
        fields
    }

    fn saved_joint(&self, joint: &Joint, ranks: &[u32]) -> Option<Fields> {
        let (a, b) = self.state.store.ends(joint).ok()?;
        let mut fields = joint.saved_fields(a, b);
        fields.set(Key::A, self.reference(a.id, ranks));
        fields.0.extend(b.map(|b| (Key::B, self.reference(b.id, ranks))));
        fields.0.extend(over_field(joint, &|wheel| self.reference(wheel, ranks)));
        if !self.state.bindings.is_empty() {
            self.save_joint_formulas(joint, &mut fields);
        }
        Some(fields)
    }

    /// A scene refers to a body by its name if it has one, and otherwise by its index.
    fn reference(&self, id: BodyId, ranks: &[u32]) -> Value {
        let store = &self.state.store;
        store.body_slot(id).map_or(Value::Null, |slot| match store.bodies[slot].name() {
            Some(name) => Value::Text(name.into()),
            None => Value::Number(ranks[slot].into()),
        })
    }
}
