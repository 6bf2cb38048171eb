//! Cuts a step into shorter slices when it is too long for what is going on in it.

use super::contact::{Contact, Kind};
use super::memory::Memory;
use super::solids::Solids;
use super::tuning::{LONGEST_SLICE, SUBSTEPS, Tick};
use crate::math::{clamp, max, min};
use glam::Vec2;

/// Into how many slices a step must be cut. Only its length forces that; the other reasons give
/// way as the world grows, so that they add little to the work of a step.
pub(super) fn count(solids: &Solids, memory: &mut Memory, dt: f32, gravity: Vec2) -> u32 {
    let affordable =
        |bodies: f32, most: f32| clamp(bodies / solids.active.len() as f32, 1.0, most).floor();
    let mut slices = max(dt / LONGEST_SLICE, 1.0);
    let (most, most_for_few) = (affordable(8000.0, 32.0), affordable(96.0, 6.0));
    if most > 1.0 {
        let size = |body: &u32| solids.all[*body as usize].size;
        let smallest = solids.active.iter().map(size).fold(f32::MAX, min);
        // A body must not fall far, for its size, within a slice: `g·dt² ≤ share · size`. One that
        // is set down on a slope slips by about a fortieth of that before friction has taken hold.
        let for_fall = |share: f32| (gravity.length() / (share * smallest)).sqrt() * dt;
        slices = max(slices, max(min(for_fall(0.3), most), min(for_fall(0.03), most_for_few)));
    }
    if most_for_few > 1.0 {
        let needs = memory.contacts.iter().map(|contact| needed_by(contact, solids, dt));
        // After an impact, jointed bodies go straight on until the slice ends.
        let jointed = solids
            .active
            .iter()
            .map(|&body| &solids.all[body as usize])
            .filter(|solid| solid.jointed);
        let turns =
            jointed.map(|solid| if solid.swing > 0.0 { solid.spin.abs() * dt / 0.15 } else { 0.0 });
        // The rate falls slowly, or a bouncing load would make the contacts stiff and soft by
        // turns.
        let rate = min(needs.chain(turns).fold(0.0, max) / dt, most_for_few / LONGEST_SLICE);
        memory.slice_rate = max(rate, memory.slice_rate * (1.0 - 0.5 * dt));
        slices = max(slices, min(memory.slice_rate * dt, most_for_few));
    }
    // When most bodies are struck in every step, shorter sweeps save more than another slice costs.
    let Tick { bustle, usual_dt, .. } = memory.tick;
    let cost = 500.0 + 0.5 * solids.active.len() as f32;
    for (count, cost) in [(2.0, cost), (3.0, 2.0 * (cost + 4.0 * memory.contacts.len() as f32))] {
        if bustle as f32 * dt > cost * usual_dt {
            slices = max(slices, count);
        }
    }
    slices.ceil() as u32
}

/// A contact sinks by about `force · h² / mass`, which should be under 1% of a size. And its
/// normal is held through a slice, so a body should not slide far, least of all round a circle.
fn needed_by(contact: &Contact, solids: &Solids, dt: f32) -> f32 {
    let [a, b] = contact.key.bodies().map(|body| &solids.all[body as usize]);
    let (force, manifold) = (contact.normal_force[0] + contact.normal_force[1], &contact.manifold);
    let size = min(a.size, b.size);
    let substep = dt / SUBSTEPS as f32;
    let for_load = (force * (a.inverse_mass + b.inverse_mass) / (0.01 * size)).sqrt() * substep;
    let slide = manifold.normal.perp_dot(b.velocity - a.velocity).abs() * dt;
    let longest_slide = if a.swing + b.swing == 0.0 {
        0.004 * (manifold.depth_a - manifold.depth_b)
    } else {
        0.25 * size
    };
    let slides = contact.touching && contact.kind != Kind::Sensor;
    max(for_load, if slides { slide / longest_slide } else { 0.0 })
}

/// How often a step may be cut short at an impact on a jointed body.
///
/// Joints act before impacts do, so for the rest of a slice a struck body feels the forces of the
/// path that it has left. Ending the slice just after the impact leaves no time for that.
pub(super) fn most_cuts(solids: &Solids) -> usize {
    (400 / (solids.active.len() + 1)).min(8)
}
