//! Asking what is where. A query sees every change at once, with no step between.

use super::World;
use crate::error::Result;
use crate::fields::range::FINITE;
use crate::math::Aabb;
use crate::{Body, BodyId, Contact};
use glam::Vec2;

/// Where a ray first meets a body.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The body that was met.
    pub body: BodyId,
    /// Where.
    pub point: Vec2,
    /// The unit normal of the surface there, facing the ray.
    pub normal: Vec2,
    /// How far along the ray, from 0 to 1.
    pub fraction: f32,
}

impl World {
    /// The bodies that cover a point, edges and sensors included, in order of insertion.
    pub fn bodies_at(&self, point: Vec2) -> Result<Vec<BodyId>> {
        FINITE.check_vector("", point)?;
        // A point that was computed to be on an edge or a line misses it by this much.
        let rounding = point.abs().max_element() * f32::EPSILON;
        let covers = |body: &&Body| {
            (point - body.position).abs().max_element() <= body.shape.reach() + rounding
                && body.distance_to(point) <= rounding
        };
        let mut found = Vec::new();
        let is_near = |aabb: Aabb| aabb.padded(8.0 * rounding).contains(point);
        self.visit_bodies(&is_near, &mut |body| {
            found.extend(Some(body).filter(covers).map(Body::id))
        });
        found.sort_unstable();
        found.dedup();
        Ok(found)
    }

    /// The first body that the segment enters on its way, sensors included. A body that the
    /// segment starts inside is passed over.
    ///
    /// ```
    /// use korokoro::{BodyDef, Vec2, World};
    ///
    /// let mut world = World::default();
    /// world.add(&BodyDef::circle(20.0).at(300.0, 100.0))?;
    /// let hit = world.raycast(Vec2::new(0.0, 100.0), Vec2::new(1000.0, 100.0))?.unwrap();
    /// assert_eq!((hit.point, hit.normal), (Vec2::new(280.0, 100.0), Vec2::NEG_X));
    /// # Ok::<(), korokoro::Error>(())
    /// ```
    pub fn raycast(&self, from: Vec2, to: Vec2) -> Result<Option<RayHit>> {
        for (name, value) in [("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)] {
            FINITE.check_named(name, value)?;
        }
        let (origin, ray) = (from.as_dvec2(), to.as_dvec2() - from.as_dvec2());
        let (length, mut first, mut hit) = (ray.length(), (f64::INFINITY, BodyId(0)), None);
        self.visit_bodies(&|aabb| aabb.may_meet_segment(origin, ray), &mut |body| {
            let offset = origin - body.position.as_dvec2();
            if ray.perp_dot(offset).abs() <= f64::from(body.shape.reach()) * length
                && let Some((t, normal)) = body.shape.raycast(body.unturn(offset), body.unturn(ray))
                && (t, body.id) < first
            {
                first = (t, body.id);
                let (point, normal) =
                    ((origin + ray * t).as_vec2(), body.turn(normal).as_vec2() + 0.0);
                hit = Some(RayHit { body: body.id, point, normal, fraction: t as f32 + 0.0 });
            }
        });
        Ok(hit)
    }

    /// Visits, in any order and perhaps more than once, each body whose box may pass `test`.
    fn visit_bodies(&self, test: &dyn Fn(Aabb) -> bool, visit: &mut dyn FnMut(&Body)) {
        let bodies = &self.state.store.bodies;
        self.state.solver.query(bodies.len(), test, &mut |index| {
            if !bodies[index].removed {
                visit(&bodies[index]);
            }
        });
    }

    /// Visits the points where bodies pressed on each other in the last step.
    pub fn contacts(&self, mut visit: impl FnMut(Contact)) {
        let exists = |id| self.body(id).is_ok();
        self.state.solver.contacts(&self.state.store.bodies, &mut |contact| {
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
}
