//! What the JavaScript bindings need beyond the Rust API. None of it is promised to last.
//!
//! A removed body or joint can still be read here until the next `step`, `add`, `join` or
//! `restore`.

use super::ropes::over_field;
use super::{Owner, World};
use crate::error::Result;
use crate::fields::{BODY, Effect, Fields, JOINT, Key, PAIR, Rule, SCENE, Value, read, to_json};
use crate::{Body, BodyDef, BodyId, JointDef, JointId, PairDef, Scene, Shape, Stretch};
use glam::Vec2;

/// The fields that can be too long to write out with the others.
const OUTLINE: [Key; 2] = [Key::Points, Key::Parts];

/// A value that crosses from JavaScript as itself, and not as JSON text.
#[derive(Debug, Clone, Copy)]
pub enum Scalar<'a> {
    /// An f64, so that a refusal can quote it as it was given.
    Number(f64),
    /// True or false.
    Flag(bool),
    /// A colour, a name or the like.
    Text(&'a str),
    /// A force or the like.
    Vector(Vec2),
}

#[doc(hidden)]
impl World {
    /// Writes one field of the body or the joint whose id has these `bits`. `field` counts the
    /// rows of a body's or a joint's part of the table.
    ///
    /// Returns false, and does nothing, if the field does not hold a value of that type.
    pub fn set_scalar(&mut self, bits: u32, field: usize, value: Scalar) -> Result<bool> {
        let is_body = self.state.store.body_slot(BodyId(bits)).is_some();
        let Some(&key) = if is_body { BODY } else { JOINT }.get(field) else { return Ok(false) };
        let value = match (value, key.rule()) {
            (Scalar::Number(number), Rule::Number(_) | Rule::NumberOrWord(..)) => {
                Value::Number(number)
            }
            (Scalar::Flag(flag), Rule::Flag) => Value::Flag(flag),
            (Scalar::Text(text), Rule::Text) => Value::Text(text.into()),
            (Scalar::Vector(vector), Rule::Vector(_)) => Value::Vector(vector),
            _ => return Ok(false),
        };
        let change = [(key, value)];
        if !is_body {
            self.write_joint(JointId(bits), &Fields(change.into()))?;
        } else if key.field().effect == Effect::Rebuild {
            self.edit(BodyId(bits), &BodyDef(Fields(change.into())))?;
        } else {
            self.write_body(BodyId(bits), &change)?;
        }
        Ok(true)
    }

    /// A body, even one that has just been removed.
    pub fn last_known_body(&self, id: BodyId) -> Option<&Body> {
        self.state.store.bodies.get(self.state.store.body_slot(id)?)
    }

    /// The same, for reading in order: it looks at `slot` and just after it, and leaves there
    /// where it found the body.
    pub fn last_known_body_near(&self, id: BodyId, slot: &mut usize) -> Option<&Body> {
        let store = &self.state.store;
        let holds = |slot: &usize| store.bodies.get(*slot).is_some_and(|body| body.id == id);
        *slot = [*slot, *slot + 1].into_iter().find(holds).or_else(|| store.body_slot(id))?;
        store.bodies.get(*slot)
    }

    /// The joints on a body and the ropes over it, with any that have just been removed.
    pub fn last_known_joints(&self, id: BodyId) -> Vec<JointId> {
        let store = &self.state.store;
        let ids = |body| {
            let ropes = store.ropes_over(body).map(|rope| &store.joints[rope]);
            store.joints_on(body).chain(ropes).map(|joint| joint.id).collect()
        };
        store.body_slot(id).map_or(Vec::new(), ids)
    }

    /// Every field of a body as a JSON object, with both `mass` and `density`. What the body lacks,
    /// such as a colour, is left out, and so is what [`Self::outline_json`] gives.
    pub fn body_json(&self, id: BodyId) -> Option<String> {
        let body = self.last_known_body(id)?;
        let mut fields = body.fields();
        fields.set_number(Key::Mass, body.mass());
        fields.set_number(Key::Density, body.density());
        fields.set_number(Key::Inertia, body.inertia());
        fields.set_number(Key::StaticFriction, body.static_friction());
        fields.set_number(Key::SpinDamping, body.spin_damping());
        fields.set(Key::Layer, Value::Text(body.layer().into()));
        fields.0.retain(|field| !OUTLINE.contains(&field.0));
        Some(self.item_json(Owner::Body(id), fields, BODY))
    }

    /// A JSON object with any `points` or `parts` of a body, a regular polygon's corners included.
    pub fn outline_json(&self, id: BodyId) -> Option<String> {
        let body = self.last_known_body(id)?;
        let mut fields = body.fields();
        if let Shape::Polygon(polygon) =
            if let Shape::Rounded(rounded) = &body.shape { rounded.outline() } else { &body.shape }
        {
            fields.set(Key::Points, Value::Points(polygon.points.clone(), None));
        }
        Some(to_json(&fields, &OUTLINE))
    }

    /// Every field of a joint as a JSON object, with the bits of its bodies' ids as `a`, `b` and the
    /// wheels in `over`.
    pub fn joint_json(&self, id: JointId) -> Option<String> {
        let joint = &self.state.store.joints[self.state.store.joint_slot(id)?];
        let mut fields = joint.fields();
        fields.set(Key::A, Value::Number(joint.a.0.into()));
        if let Some(b) = joint.b {
            fields.set(Key::B, Value::Number(b.0.into()));
        }
        fields.0.extend(over_field(joint, &|wheel| Value::Number(wheel.0.into())));
        Some(self.item_json(Owner::Joint(id), fields, JOINT))
    }

    /// If some of the fields have formulas, those are one more member, `formulas`.
    fn item_json(&self, owner: Owner, mut fields: Fields, keys: &[Key]) -> String {
        self.read_live(owner, &mut fields);
        let mut json = to_json(&fields, keys);
        if let Some(formulas) = self.formulas_json(owner) {
            json.pop();
            json.push_str(&crate::error::join(&[", \"formulas\": ", &formulas, "}"]));
        }
        json
    }

    /// One of a body's ax, ay and angular acceleration, or of a joint's force, torque, angle, travel
    /// and span.
    pub fn last_known_reading(&self, bits: u32, index: usize) -> Option<f32> {
        let store = &self.state.store;
        if let Some(slot) = store.body_slot(BodyId(bits)) {
            let Some(rigid) = self.state.model_state.rigid() else { return Some(0.0) };
            return rigid.acceleration(slot as u32).to_array().get(index).copied();
        }
        let joint = &store.joints[store.joint_slot(JointId(bits))?];
        match index {
            0 | 1 => Some(self.joint_load(joint.id)[index]),
            2 => self.hinge_angle(joint),
            3 => self.travel(joint),
            _ if joint.over().is_empty() => {
                self.anchors(joint).map_or(Some(0.0), |[a, b]| Some(a.distance(b)))
            }
            _ => Some(self.route(joint).iter().map(Stretch::length).sum()),
        }
    }

    /// Sets the pair that `json` holds, or removes it. `handles` are as for [`JointDef::from_script`].
    pub fn set_pair(&mut self, json: &str, handles: &[u32], keep: bool) -> Result {
        let def = PairDef(with_handles(read(json, "the pair", PAIR)?, handles));
        let [a, b] = self.paired_bodies(&def.0)?;
        self.pair(a, b, keep.then_some(&def))
    }

    /// A JSON object that holds `pairs`, with the bits of their bodies' ids as `a` and `b`.
    pub fn pairs_json(&self) -> String {
        let pairs = self.saved_pairs(&|body| Value::Number(body.0.into()));
        to_json(&Fields(vec![(Key::Pairs, Value::Records(pairs))]), SCENE)
    }

    /// Changes gravity or another field of force, from a JSON object.
    pub fn set_environment(&mut self, json: &str) -> Result {
        self.edit_environment(&Scene(read(json, "the environment", SCENE)?))
    }

    /// The saved scene without its bodies and joints: what was given, and the present gravity.
    pub fn settings_json(&self) -> String {
        self.item_json(Owner::Scene, self.settings_fields(), SCENE)
    }

    /// How many bodies and how many joints a [reset](Self::reset) gives. Their ids count from zero.
    pub fn opening_counts(&self) -> [usize; 2] {
        let scene = &self.origin.0;
        let walls = crate::scene::walls(scene.given(Key::Walls), self.view()).len();
        [scene.given(Key::Bodies).records().len() + walls, scene.given(Key::Joints).records().len()]
    }
}

#[doc(hidden)]
impl JointDef {
    /// Reads a joint in which some bodies were given as handles. `handles` has the bits of an id for
    /// `a`, for `b` and for each of `over`, or `u32::MAX` where the JSON is to stand.
    pub fn from_script(json: &str, handles: &[u32]) -> Result<Self> {
        Ok(Self(with_handles(Self::from_json(json)?.0, handles)))
    }
}

fn with_handles(mut fields: Fields, handles: &[u32]) -> Fields {
    for (key, value) in &mut fields.0 {
        let (first, values) = match (*key, value) {
            (Key::A | Key::PairA, value) => (0, std::slice::from_mut(value)),
            (Key::B | Key::PairB, value) => (1, std::slice::from_mut(value)),
            (Key::Over, Value::List(pulleys)) => (2, &mut pulleys[..]),
            _ => continue,
        };
        for (value, &bits) in values.iter_mut().zip(handles.iter().skip(first)) {
            if bits != u32::MAX {
                *value = Value::Body(BodyId(bits));
            }
        }
    }
    fields
}
