//! Asking what is where. A query sees every change at once, with no step between.

use super::World;
use crate::body::Solid;
use crate::error::Result;
use crate::fields::range::{FINITE, LENGTH, NON_NEGATIVE};
use crate::math::Aabb;
use crate::{Body, BodyId};
use glam::{DVec2, Vec2};

/// Where a ray first meets a body.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The body that was met.
    pub body: BodyId,
    /// The index of the part that was met, if the body is a compound.
    pub part: Option<usize>,
    /// Where, on the body's surface.
    pub point: Vec2,
    /// The unit normal of the surface there, facing the ray.
    pub normal: Vec2,
    /// How far along the ray, from 0 to 1.
    pub fraction: f32,
}

/// Which bodies a query finds, and how thick a ray is. By default it finds all, with a thin ray.
#[derive(Debug, Clone, Copy, Default)]
#[must_use]
pub struct QueryOptions<'a> {
    layers: Option<&'a [&'a str]>,
    ignore: &'a [BodyId],
    skips_sensors: bool,
    radius: f32,
}

/// A region of the world.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Area {
    /// A box whose sides are parallel to the axes.
    Rect {
        /// Its lowest corner.
        corner: Vec2,
        /// Its width and height.
        size: Vec2,
    },
    /// A disc.
    Circle {
        /// Its centre.
        center: Vec2,
        /// Its radius.
        radius: f32,
    },
}

impl<'a> QueryOptions<'a> {
    /// Finds every body, with a thin ray.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds only the bodies on these layers.
    pub fn layers(self, layers: &'a [&'a str]) -> Self {
        Self { layers: Some(layers), ..self }
    }

    /// Passes over these bodies.
    pub fn ignore(self, ignore: &'a [BodyId]) -> Self {
        Self { ignore, ..self }
    }

    /// Whether to find sensors, and the parts that are sensors.
    pub fn sensors(self, sensors: bool) -> Self {
        Self { skips_sensors: !sensors, ..self }
    }

    /// Makes a ray the path of a disc of this radius. An area ignores it.
    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    fn solids(self, body: &Body) -> impl Iterator<Item = Solid<'_>> + Clone + use<'_> {
        let skips_sensors = self.skips_sensors;
        body.solids().filter(move |solid| !(solid.is_sensor && skips_sensors))
    }
}

impl World {
    /// The bodies that cover a point, edges and sensors included, in order of insertion.
    pub fn bodies_at(&self, point: Vec2) -> Result<Vec<BodyId>> {
        self.bodies_in(Area::Circle { center: point, radius: 0.0 }, QueryOptions::new())
    }

    /// The bodies that overlap an area or touch it, in order of insertion.
    pub fn bodies_in(&self, area: Area, options: QueryOptions) -> Result<Vec<BodyId>> {
        let (low, size, radius) = match area {
            Area::Rect { corner, size } => (corner, size, 0.0),
            Area::Circle { center, radius } => (center, Vec2::ZERO, radius),
        };
        FINITE.check_vector("", low)?;
        for (name, value) in [("width", size.x), ("height", size.y), ("radius", radius)] {
            NON_NEGATIVE.check_named(name, value)?;
        }
        // A point that was computed to be on an edge or a line misses it by this much.
        let rounding = low.abs().max_element() * f32::EPSILON;
        let bounds = Aabb::new(low, low + size).padded(radius + 8.0 * rounding);
        let corners = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y]
            .map(|at| low.as_dvec2() + at * size.as_dvec2());
        let overlaps = |solid: Solid| {
            if size == Vec2::ZERO {
                solid.signed_distance(corners[0]) as f32 <= radius + rounding
            } else {
                solid.shape.overlaps(corners.map(|corner| solid.to_local(corner)))
            }
        };
        let mut found = Vec::new();
        self.visit_bodies(&|aabb| aabb.is_within(bounds.limits()), options, &mut |body| {
            found.extend(options.solids(body).any(overlaps).then_some(body.id));
        });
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
        self.raycast_with(from, to, QueryOptions::new())
    }

    /// The same as [`Self::raycast`], among some of the bodies or with a thick ray.
    pub fn raycast_with(
        &self,
        from: Vec2,
        to: Vec2,
        options: QueryOptions,
    ) -> Result<Option<RayHit>> {
        Ok(self.raycast_all(from, to, options)?.first().copied())
    }

    /// Where the segment first enters each body on its way, from the nearest on.
    pub fn raycast_all(&self, from: Vec2, to: Vec2, options: QueryOptions) -> Result<Vec<RayHit>> {
        for (name, value) in [("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)] {
            FINITE.check_named(name, value)?;
        }
        LENGTH.check_named("radius", options.radius)?;
        let (origin, ray, mut hits) =
            (from.as_dvec2(), to.as_dvec2() - from.as_dvec2(), Vec::new());
        let is_near = |aabb: Aabb| aabb.padded(options.radius).may_meet_segment(origin, ray);
        self.visit_bodies(&is_near, options, &mut |body| {
            if let Some((t, hit)) = cast(body, origin, ray, options) {
                hits.insert(hits.partition_point(|&(earlier, _)| earlier <= t), (t, hit));
            }
        });
        Ok(hits.into_iter().map(|(_, hit)| hit).collect())
    }

    /// Visits, in order, each body that the options allow and whose box may pass `test`.
    fn visit_bodies(
        &self,
        test: &dyn Fn(Aabb) -> bool,
        options: QueryOptions,
        visit: &mut dyn FnMut(&Body),
    ) {
        let (bodies, mut found) = (&self.state.store.bodies, Vec::new());
        self.state.model_state.query(bodies.len(), test, &mut |index| {
            if test(
                Aabb::of_point(bodies[index].position).padded(1.001 * bodies[index].shape.reach()),
            ) {
                found.push(index as u32);
            }
        });
        found.sort_unstable();
        found.dedup();
        for body in found.into_iter().map(|index| &bodies[index as usize]) {
            let is_on_layer = options.layers.is_none_or(|layers| layers.contains(&body.layer()));
            if is_on_layer && !body.removed && !options.ignore.contains(&body.id) {
                visit(body);
            }
        }
    }
}

/// Where a ray first enters a body, with its exact fraction.
fn cast(body: &Body, origin: DVec2, ray: DVec2, options: QueryOptions) -> Option<(f64, RayHit)> {
    let (radius, mut solids) = (f64::from(options.radius), options.solids(body));
    let enters = |solid: Solid| {
        let (t, normal) = solid.shape.raycast(solid.to_local(origin), solid.unturn(ray), radius)?;
        Some((t, solid.turn(normal), solid.part))
    };
    let (t, normal, part) = solids.clone().filter_map(enters).min_by(|a, b| a.0.total_cmp(&b.0))?;
    let starts_inside =
        part.is_some() && solids.any(|solid| solid.signed_distance(origin) < radius);
    let (point, normal) = ((origin + ray * t - normal * radius).as_vec2(), normal.as_vec2() + 0.0);
    (!starts_inside)
        .then_some((t, RayHit { body: body.id, part, point, normal, fraction: t as f32 + 0.0 }))
}
