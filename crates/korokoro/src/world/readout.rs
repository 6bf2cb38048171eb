//! Energy, momentum and poses. The sums are in f64, and leave out fixed bodies.

use super::World;
use crate::joint::Sense;
use crate::{Body, Joint};
use glam::{DVec2, Vec2};

/// The energy of a world.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Energy {
    /// `Σ m v² / 2`, without rotation.
    pub kinetic: f64,
    /// `Σ I ω² / 2`.
    pub rotational: f64,
    /// `Σ m g h`, with h measured from the view's lowest point under the present gravity. With it go
    /// the energies of gravitation and charges (zero far apart), the electric field (zero at the
    /// origin) and buoyancy (zero out of the fluid).
    pub potential: f64,
    /// `Σ k x² / 2`, with x the stretch of a spring, a hinge's angle or a slider's travel.
    pub spring: f64,
    /// The sum of the others.
    pub total: f64,
}

/// The momentum of a world.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Momentum {
    /// `Σ m vx`.
    pub x: f64,
    /// `Σ m vy`.
    pub y: f64,
    /// `Σ (r × m v + I ω)`, about the origin.
    pub angular: f64,
}

/// The centre of mass of the bodies that are not fixed. With none, all of it is zero.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct CenterOfMass {
    /// `Σ m x / Σ m`.
    pub x: f64,
    /// `Σ m y / Σ m`.
    pub y: f64,
    /// `Σ m vx / Σ m`.
    pub vx: f64,
    /// `Σ m vy / Σ m`.
    pub vy: f64,
    /// `Σ m`.
    pub mass: f64,
}

impl World {
    /// The energy of the moving bodies and the springs.
    pub fn energy(&self) -> Energy {
        let (gravity, view) = (self.state.gravity, self.view());
        let lowest =
            view.corner() + Vec2::select(gravity.cmpgt(Vec2::ZERO), view.size(), Vec2::ZERO);
        let mut energy = Energy::default();
        for body in self.moving_bodies() {
            let (mass, spin) = (f64::from(body.mass), f64::from(body.spin));
            let drop = lowest.as_dvec2() - body.center().as_dvec2();
            energy.kinetic += mass * body.velocity.as_dvec2().length_squared() / 2.0;
            energy.rotational += f64::from(body.inertia) * spin * spin / 2.0;
            energy.potential +=
                mass * f64::from(body.gravity_scale()) * gravity.as_dvec2().dot(drop);
            if let Some(field) = self.electric() {
                energy.potential -=
                    f64::from(body.charge()) * field.as_dvec2().dot(body.center().as_dvec2());
            }
        }
        if let Some(rigid) = self.state.model_state.rigid() {
            energy.potential +=
                rigid.pair_energy(&self.state.store.bodies, gravity, self.state.environment);
        }
        for joint in self.joints() {
            energy.spring += self.spring_energy(joint).unwrap_or(0.0);
        }
        energy.total = energy.kinetic + energy.rotational + energy.potential + energy.spring;
        energy
    }

    /// The momentum of the moving bodies.
    pub fn momentum(&self) -> Momentum {
        let (mut linear, mut angular) = (DVec2::ZERO, 0.0);
        for body in self.moving_bodies() {
            let own = body.velocity.as_dvec2() * f64::from(body.mass);
            linear += own;
            angular += body.center().as_dvec2().perp_dot(own)
                + f64::from(body.inertia) * f64::from(body.spin);
        }
        Momentum { x: linear.x, y: linear.y, angular }
    }

    /// Where the mass of the moving bodies is, and how fast it goes.
    pub fn center_of_mass(&self) -> CenterOfMass {
        let (mut moment, mut mass) = (DVec2::ZERO, 0.0);
        for body in self.moving_bodies() {
            moment += body.center().as_dvec2() * f64::from(body.mass);
            mass += f64::from(body.mass);
        }
        let (momentum, total) = (self.momentum(), if mass > 0.0 { mass } else { 1.0 });
        let DVec2 { x, y } = moment / total;
        CenterOfMass { x, y, vx: momentum.x / total, vy: momentum.y / total, mass }
    }

    /// x, y and angle for each body, in order of insertion.
    pub fn poses(&self) -> impl Iterator<Item = [f32; 3]> {
        self.bodies().map(|body| [body.position().x, body.position().y, body.angle()])
    }

    /// Where the two anchors of one of this world's joints are now.
    pub fn anchors(&self, joint: &Joint) -> Option<[Vec2; 2]> {
        let (a, b) = self.state.store.ends(joint).ok()?;
        Some([a.to_world(joint.anchor_a), b.map_or(joint.anchor_b, |b| b.to_world(joint.anchor_b))])
    }

    fn moving_bodies(&self) -> impl Iterator<Item = &Body> {
        self.bodies().filter(|body| !body.fixed)
    }

    fn spring_energy(&self, joint: &Joint) -> Option<f64> {
        let stiffness = f64::from(joint.stiffness().filter(|&stiffness| stiffness > 0.0)?);
        let stretch = if let Some(length) = joint.length() {
            let [a, b] = self.anchors(joint)?;
            Sense::engaged(
                joint.kind.sense(),
                a.as_dvec2().distance(b.as_dvec2()) - f64::from(length),
            )
        } else {
            self.hinge_angle(joint).or_else(|| self.travel(joint))?.into()
        };
        Some(stiffness * stretch * stretch / 2.0)
    }
}
