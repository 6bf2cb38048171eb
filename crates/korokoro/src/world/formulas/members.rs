//! The numbers that formulas read by name, such as `bob.speed`, `string.force` and `energy.total`.

use super::World;
use crate::error::{Result, join};
use crate::fields::{BODY, JOINT, Key, Value};
use crate::formula::{Input, Name, Program, Quantity, Term, Usage};
use crate::formula::{advice, formula_error, own_input, own_names};
use crate::json::quote;
use crate::world::names::names_to_suggest;
use crate::{Item, Joint};

const JOINT_READINGS: &[&str] = &["force", "torque", "angle", "travel", "span"];
const TOTALS: [(&str, &[&str]); 6] = [
    ("energy", &["kinetic", "rotational", "potential", "spring", "total"]),
    ("momentum", &["x", "y", "angular"]),
    ("centerOfMass", &["x", "y", "vx", "vy", "mass"]),
    ("gravity", &["x", "y"]),
    ("wind", &["x", "y"]),
    ("electric", &["x", "y"]),
];

/// The number at a `path` such as `force.x`, among the fields that `value` gives.
fn field_number(path: &str, keys: &[Key], value: &dyn Fn(Key) -> Option<Value>) -> Option<f64> {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let key = *keys.iter().find(|key| key.name() == name)?;
    key.number_in(&value(key)?, rest)
}

impl World {
    fn item_named(&self, name: &Name) -> Option<Item> {
        self.get(&name.typed).or_else(|| self.get(&name.plain))
    }

    /// The index of the body with this name.
    pub(super) fn body_slot_named(&self, name: &Name) -> Option<usize> {
        let Item::Body(id) = self.item_named(name)? else { return None };
        self.state.store.body_slot(id)
    }

    /// The body and the part of its motion that a live formula's term stands for.
    pub(super) fn live_member(&self, term: &Term) -> Option<(usize, Quantity)> {
        let Term::Member { name, path } = term else { return None };
        let Input::Own(quantity) = own_input(path, Usage::Live)? else { return None };
        Some((self.body_slot_named(name)?, quantity))
    }

    /// One of the own values of the body at `index`.
    pub(super) fn own_value(&self, index: usize, input: Input) -> f64 {
        let body = &self.state.store.bodies[index];
        let (velocity, spin) = (body.velocity().as_dvec2(), f64::from(body.spin()));
        let quantity = match input {
            Input::Own(quantity) => quantity,
            Input::OwnField(key) => return key.number_in(&body.value(key), "").unwrap_or(f64::NAN),
            _ => return f64::NAN,
        };
        match quantity {
            Quantity::X => body.position().x.into(),
            Quantity::Y => body.position().y.into(),
            Quantity::Angle => body.angle().into(),
            Quantity::Vx => velocity.x,
            Quantity::Vy => velocity.y,
            Quantity::Spin => spin,
            Quantity::Speed => velocity.length(),
            Quantity::Mass => body.mass.into(),
            Quantity::Charge => body.charge().into(),
            Quantity::Kinetic => f64::from(body.mass) * velocity.length_squared() / 2.0,
            Quantity::Rotational => f64::from(body.inertia) * spin * spin / 2.0,
            Quantity::Ax | Quantity::Ay | Quantity::AngularAcceleration => {
                let axis = quantity as usize - Quantity::Ax as usize;
                self.last_known_reading(body.id.0, axis).map_or(f64::NAN, f64::from)
            }
        }
    }

    /// The value of `name.path`, and whether it is a mean over the last step. `None` if there is no
    /// such number.
    pub(super) fn member(&self, name: &Name, path: &str) -> Option<(f64, bool)> {
        match self.item_named(name).filter(|_| !path.is_empty()) {
            Some(Item::Body(id)) => {
                let index = self.state.store.body_slot(id)?;
                if let Some(input @ Input::Own(quantity)) = own_input(path, Usage::Readout) {
                    return Some((self.own_value(index, input), quantity >= Quantity::Ax));
                }
                let body = &self.state.store.bodies[index];
                let has = |key: Key| key.belongs_to(body.shape.shape_type() as usize);
                Some((field_number(path, BODY, &|key| has(key).then(|| body.value(key)))?, false))
            }
            Some(Item::Joint(id)) => self.joint_member(self.joint(id).ok()?, path),
            None => Some((self.total(&name.plain, path)?, false)),
        }
    }

    fn joint_member(&self, joint: &Joint, path: &str) -> Option<(f64, bool)> {
        if let Some(index) = JOINT_READINGS.iter().position(|&reading| reading == path) {
            return Some((self.last_known_reading(joint.id.0, index)?.into(), index < 2));
        }
        let has = |key: Key| key.belongs_to(joint.joint_type() as usize);
        Some((field_number(path, JOINT, &|key| has(key).then(|| joint.value(key)))?, false))
    }

    /// A number of the whole world.
    fn total(&self, name: &str, path: &str) -> Option<f64> {
        let of = |parts: &[f64]| {
            let (_, names) = TOTALS.iter().find(|total| total.0 == name)?;
            Some(parts[names.iter().position(|&part| part == path)?])
        };
        let vector = |vector: glam::Vec2| of(&vector.as_dvec2().to_array());
        let alone = |number: f64| path.is_empty().then_some(number);
        match name {
            "energy" => {
                let at = self.energy();
                of(&[at.kinetic, at.rotational, at.potential, at.spring, at.total])
            }
            "momentum" => {
                let at = self.momentum();
                of(&[at.x, at.y, at.angular])
            }
            "centerOfMass" => {
                let at = self.center_of_mass();
                of(&[at.x, at.y, at.vx, at.vy, at.mass])
            }
            "gravity" => vector(self.gravity()),
            "wind" => vector(self.wind()),
            "electric" => vector(self.electric().unwrap_or_default()),
            "gravitation" => alone(self.gravitation().into()),
            "coulomb" => alone(self.coulomb().into()),
            "magnetic" => alone(self.magnetic().unwrap_or_default().into()),
            "timeStep" => alone(self.time_step()),
            _ => None,
        }
    }

    /// Whether the world has what a term names.
    pub(super) fn finds(&self, term: &Term, usage: Usage) -> bool {
        match term {
            _ if usage == Usage::Live => self.live_member(term).is_some(),
            Term::Member { name, path } => self.member(name, path).is_some(),
            Term::Contact { bodies, .. } => {
                bodies.iter().all(|at| self.body_slot_named(at).is_some())
            }
            Term::Sum(_) | Term::Recall(..) => true,
        }
    }

    /// Refuses a formula that names what the world does not have. A body that is about to have
    /// `own_name` counts as there.
    pub(super) fn check_members(
        &self,
        program: &Program,
        usage: Usage,
        own_name: Option<&str>,
    ) -> Result {
        for (term, span) in program.terms.iter().filter(|term| !self.finds(&term.0, usage)) {
            let refuse = |problem: &str| Err(formula_error(&program.text, span.start, &[problem]));
            match term {
                Term::Member { name, path } if Some(&*name.typed) == own_name => {
                    if own_input(path, usage).is_none() {
                        return refuse(&no_such_number(name, path, &own_names(usage)));
                    }
                }
                Term::Member { name, path } => {
                    return refuse(&self.member_problem(name, path, usage));
                }
                Term::Contact { bodies, .. } => {
                    let missing = bodies.iter().find(|name| self.body_slot_named(name).is_none());
                    return refuse(&self.no_such_item(missing.unwrap_or(&bodies[0]), true));
                }
                Term::Sum(_) | Term::Recall(..) => {}
            }
        }
        Ok(())
    }

    fn member_problem(&self, name: &Name, path: &str, usage: Usage) -> String {
        let total = TOTALS.iter().find(|total| total.0 == name.plain);
        let mut known = match (self.item_named(name), total) {
            (Some(Item::Body(_)), _) => own_names(usage),
            (Some(_), _) | (_, Some(_)) if usage == Usage::Live => {
                let advice = " is not a body; a live formula can use only the motion of bodies";
                return join(&[&quote(&name.typed), advice]);
            }
            (Some(_), _) => {
                JOINT_READINGS.iter().copied().chain(JOINT.iter().map(|key| key.name())).collect()
            }
            (None, Some(total)) => total.1.to_vec(),
            (None, None) => return self.no_such_item(name, usage == Usage::Live),
        };
        let along_x = join(&[path, ".x"]);
        if usage != Usage::Live && self.member(name, &along_x).is_some() {
            return join(&[&quote(path), " is a vector; write ", &along_x, " or ", path, ".y"]);
        }
        known.retain(|path| self.member(name, path).is_some());
        no_such_number(name, path, &known)
    }

    fn no_such_item(&self, name: &Name, must_be_body: bool) -> String {
        let bodies = self.bodies().filter_map(|body| body.name());
        let others = self.joints().filter_map(Joint::name).chain(TOTALS.map(|total| total.0));
        let known = names_to_suggest(bodies.chain(others.filter(|_| !must_be_body)));
        let advice = if known.is_empty() {
            "give one that name".into()
        } else {
            advice(&name.typed, &known)
        };
        let kind = if must_be_body { "body" } else { "body or joint" };
        join(&["unknown name ", &quote(&name.typed), ": no ", kind, " has it; ", &advice])
    }
}

fn no_such_number(name: &Name, path: &str, known: &[&str]) -> String {
    join(&[
        "unknown name ",
        &quote(path),
        " after ",
        &quote(&name.typed),
        "; ",
        &advice(path, known),
    ])
}
