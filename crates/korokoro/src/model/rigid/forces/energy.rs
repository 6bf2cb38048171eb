//! The potential energy that lies between two bodies.

use super::super::sim::{Sim, Source};
use super::{immersion, strengths};
use crate::body::Body;
use crate::collide::{Clipper, Piece};
use crate::scene::Environment;
use glam::Vec2;

/// That of gravitation, charges and buoyancy. Two fixed bodies have none.
pub fn pair_energy(sim: &Sim, bodies: &[Body], gravity: Vec2, environment: Environment) -> f64 {
    let present = || (0..).zip(bodies).filter(|(_, body)| !body.removed);
    let mut energy = 0.0;
    if environment.has_pair_forces() {
        let source =
            |(index, body): (u32, &Body)| Source::new(index, body, body.center(), environment);
        let sources: Vec<_> = present().filter_map(source).collect();
        let moves = |source: &Source| sim.is_dynamic(source.body);
        for (index, a) in sources.iter().enumerate() {
            let others = sources[..index].iter().filter(|b| moves(a) || moves(b));
            energy += others.map(|b| attraction_energy(a, b, environment)).sum::<f64>();
        }
    }
    for (fluid, _) in present().filter(|(_, body)| sim.has_extras && body.fluid().is_some()) {
        let top = top_of(fluid, sim, gravity);
        energy += present()
            .map(|(body, _)| buoyant_energy([fluid, body], top, sim, bodies, gravity))
            .sum::<f64>();
    }
    energy
}

/// `−strength / r`, and within the cores the parabola that joins it smoothly.
fn attraction_energy(a: &Source, b: &Source, environment: Environment) -> f64 {
    let (distance, core) =
        (a.center.as_dvec2().distance(b.center.as_dvec2()), f64::from(a.core + b.core));
    let ([by_mass, by_charge], depth) = (strengths(a, b, environment), distance / core);
    -(by_mass + by_charge)
        * if depth < 1.0 { (3.0 - depth * depth) / (2.0 * core) } else { 1.0 / distance }
}

/// `g · r` at a body's highest point, with `r` from its centre.
fn top_of(body: u32, sim: &Sim, gravity: Vec2) -> f32 {
    let top = |at: u32| match sim.colliders.piece(&sim.colliders.all[at as usize]) {
        Piece::Circle(radius) => -radius * gravity.length(),
        Piece::Hull(corners, radius) => {
            corners.iter().map(|at| at.point.dot(gravity)).fold(f32::MAX, f32::min)
                - radius * gravity.length()
        }
        Piece::Rail(..) => 0.0,
    };
    sim.colliders.of(body).map(top).fold(f32::MAX, f32::min)
}

/// The work of lifting the displaced fluid to its surface: `ρ · ∫ g · depth dA`.
fn buoyant_energy(ends: [u32; 2], top: f32, sim: &Sim, bodies: &[Body], gravity: Vec2) -> f64 {
    let [a, b] = ends.map(|body| body as usize);
    let Some((_, fluid)) = immersion(ends, bodies).filter(|_| bodies[a].collides_with(&bodies[b]))
    else {
        return 0.0;
    };
    let offset = sim.bodies[a].center - sim.bodies[b].center;
    let shared =
        sim.shared_area(ends, offset, [0.0; 2], &mut Clipper::default()).moved(-offset.as_dvec2());
    f64::from(fluid.density) * (gravity.as_dvec2().dot(shared.first) - f64::from(top) * shared.area)
}
