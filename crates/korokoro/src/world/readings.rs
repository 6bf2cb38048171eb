//! What the last step did to the bodies and the joints.

use super::{Item, World};
use crate::error::Result;
use crate::math::{rotation, unwind};
use crate::{BodyId, Contact, ForceKind, Joint, JointId, JointType, Stretch};
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// One force on a body, as the mean over the last step.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Force {
    /// What it comes from.
    pub kind: ForceKind,
    /// The body or the joint that exerts it, if there is one.
    pub by: Option<Item>,
    /// Where in the world it acts.
    pub point: Vec2,
    /// The force itself.
    pub force: Vec2,
    /// A couple that acts besides.
    pub torque: f32,
}

/// What a joint bears, as the mean over the last step, and how it lies now.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct JointReading {
    /// The tension of a rod, a rope or a spring at its end `a`, negative if it is compressed. For a
    /// gear it is the force at the rim of `b`, and otherwise the size of the force.
    pub force: f32,
    /// The couple on `b`, or on `a` if there is no `b`.
    pub torque: f32,
    /// A hinge's angle from its reference, counting whole turns.
    pub angle: Option<f32>,
    /// How far a slider has gone along its axis.
    pub travel: Option<f32>,
    /// The distance between its anchors, by way of any pulleys.
    pub span: f32,
}

impl World {
    /// The forces on a body. On one that is awake and not fixed, they sum to its mass times its
    /// [acceleration](Self::acceleration). A sleeping body keeps its last ones.
    ///
    /// ```
    /// use korokoro::{BodyDef, ForceKind, Scene, World};
    ///
    /// let mut world = World::new(&Scene::new().walls(true))?;
    /// let block = world.add(&BodyDef::rect(40.0, 40.0).at(400.0, 580.0).mass(2.0))?;
    /// (0..10).for_each(|_| world.step());
    /// let forces = world.forces(block)?;
    /// let normal = forces.iter().find(|force| force.kind == ForceKind::Normal).unwrap();
    /// assert!((normal.force.y + 2.0 * 980.0).abs() < 1.0);
    /// # Ok::<(), korokoro::Error>(())
    /// ```
    pub fn forces(&self, id: BodyId) -> Result<Vec<Force>> {
        let (store, model_state) = (&self.state.store, &self.state.model_state);
        let index = store.body_index(id)? as u32;
        let mut forces =
            model_state.rigid().map_or(Vec::new(), |at| at.forces(&store.bodies, index));
        for force in &mut forces {
            force.by = force.by.filter(|&by| match by {
                Item::Body(id) => self.body(id).is_ok(),
                Item::Joint(id) => self.joint(id).is_ok(),
            });
        }
        Ok(forces)
    }

    /// A body's mean acceleration over the last step. Impulses and writes between steps do not count.
    pub fn acceleration(&self, id: BodyId) -> Result<Vec2> {
        Ok(self.mean_acceleration(id)?.xy())
    }

    /// The same for its spin, in radians per second squared.
    pub fn angular_acceleration(&self, id: BodyId) -> Result<f32> {
        Ok(self.mean_acceleration(id)?.z)
    }

    fn mean_acceleration(&self, id: BodyId) -> Result<Vec3A> {
        let index = self.state.store.body_index(id)? as u32;
        Ok(self.state.model_state.rigid().map_or(Vec3A::ZERO, |rigid| rigid.acceleration(index)))
    }

    /// The bodies that touch a body now, sensors included, in order of insertion.
    pub fn touching(&self, id: BodyId) -> Result<Vec<BodyId>> {
        let (store, mut found) = (&self.state.store, Vec::new());
        self.state.model_state.touching(&store.bodies, store.body_index(id)?, &mut |other| {
            found.extend(store.body(other).is_ok().then_some(other.0));
        });
        found.sort_unstable();
        found.dedup();
        Ok(found.into_iter().map(BodyId).collect())
    }

    /// Visits the points where bodies pressed on each other in the last step.
    pub fn contacts(&self, mut visit: impl FnMut(Contact)) {
        let exists = |id| self.body(id).is_ok();
        self.state.model_state.contacts(&self.state.store.bodies, &mut |contact| {
            if exists(contact.a) && exists(contact.b) {
                visit(contact);
            }
        });
    }

    /// The points that [`Self::contacts`] visits, in the same order. They are copied first, so the
    /// world may be changed along the way.
    pub fn iter_contacts(&self) -> impl ExactSizeIterator<Item = Contact> + use<> {
        let mut contacts = Vec::new();
        self.contacts(|contact| contacts.push(contact));
        contacts.into_iter()
    }

    /// What a joint bears, and how it lies.
    pub fn joint_reading(&self, id: JointId) -> Result<JointReading> {
        let joint = self.joint(id)?;
        let [force, torque] = self.joint_load(id);
        let span = self.route(joint).iter().map(Stretch::length).sum();
        Ok(JointReading {
            force,
            torque,
            angle: self.hinge_angle(joint),
            travel: self.travel(joint),
            span,
        })
    }

    /// Its force and its torque.
    pub(super) fn joint_load(&self, id: JointId) -> [f32; 2] {
        self.state.model_state.rigid().map_or([0.0; 2], |rigid| rigid.joint_load(id))
    }

    pub(super) fn hinge_angle(&self, joint: &Joint) -> Option<f32> {
        let reference =
            joint.reference_angle().filter(|_| joint.joint_type() == JointType::Hinge)?;
        let (a, b) = self.state.store.ends(joint).ok()?;
        let angle = b.map_or(a.angle, |b| b.angle - a.angle) - reference;
        // Bodies' angles are unwound, so only the model has counted the whole turns.
        let last = self.state.model_state.rigid()?.joint_angle(joint.id);
        let ahead = angle - last;
        Some(if unwind(ahead) == ahead { angle } else { last + unwind(ahead) })
    }

    pub(super) fn travel(&self, joint: &Joint) -> Option<f32> {
        let (axis, [on_a, on_b]) = (joint.axis()?.normalize(), self.anchors(joint)?);
        let (a, b) = self.state.store.ends(joint).ok()?;
        Some(b.map_or(axis.dot(on_a - on_b), |_| rotation(a.angle).rotate(axis).dot(on_b - on_a)))
    }
}
