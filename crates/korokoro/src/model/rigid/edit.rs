//! Updates the model's records as the world's bodies are added, changed and removed.

use super::broad_phase::BroadPhase;
use super::context::StepContext;
use super::sim::{
    BodyHistory, BodySim, Colliders, Contact, NONE, Path, Sim, pair_key, pair_of, size_of,
};
use super::sleep;
use crate::body::Body;
use glam::{Vec2, Vec3A};
use std::f64::consts::TAU;

/// Reads all of a body anew. It may be the next one, which the model has not seen yet.
pub(super) fn update_body(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    bodies: &mut [Body],
    index: u32,
) {
    let at = index as usize;
    if at == sim.bodies.len() {
        sim.bodies.push(BodySim { still: true, fixed: true, ..BodySim::default() });
        sim.histories.push(BodyHistory { weld_group: index, assembly: NONE, ..Default::default() });
        sim.paths.push(Path::default());
        sim.last_moves.push(Vec3A::ZERO);
        sim.colliders.push(&bodies[at]);
    } else if sim.colliders.fit(index, &bodies[at]) {
        sim.colliders.update(index, &bodies[at]);
    } else {
        reshape(sim, broad_phase, bodies, index);
    }
    // A sleeper that becomes fixed must leave its island first.
    sleep::wake(sim, broad_phase, bodies, index);
    let (body, has_joints) = (&bodies[at], sim.joints_at.of(index).next().is_some());
    sim.joints_are_stale |= has_joints;
    let has_traction = |part| {
        body.material(part).static_friction.is_some() || body.material(part).rolling_friction > 0.0
    };
    sim.has_extras |= body.extras.is_some() || (0..body.shape.parts().len()).any(has_traction);
    sim.bodies[at] = BodySim {
        inverse_mass: body.inverse_mass(),
        inverse_inertia: body.inverse_inertia(),
        size: if body.fixed { f32::MAX } else { size_of(body) },
        max_extent: sim.colliders.max_extent(index),
        island_contacts: if body.fixed { f32::MAX } else { 0.0 },
        centripetal_acceleration: 0.0,
        is_loose_in_heap: false,
        fixed: body.fixed,
        filtered: body.filter.is_some() || has_joints || sim.bodies[at].is_paired,
        ..sim.bodies[at]
    };
    move_body(sim, broad_phase, bodies, index);
}

/// Reads a body's place anew.
pub(super) fn move_body(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    bodies: &mut [Body],
    index: u32,
) {
    let at = index as usize;
    let (center, angle) = (sim.bodies[at].center, sim.histories[at].angle);
    sim.read_pose(index, &bodies[at], true);
    let (body, history) = (&mut sim.bodies[at], &mut sim.histories[at]);
    (body.is_edited, body.travel) = (true, Vec2::ZERO);
    if index < sim.stepped_bodies {
        let turn = libm::remainder((bodies[at].angle - angle).into(), TAU).abs() as f32;
        history.jump += body.center.distance(center) + turn * body.max_extent;
    }
    // A new wall waits for the next step, so that queries need not look at every one.
    if index < sim.stepped_bodies || !body.fixed {
        sleep::disturb(sim, broad_phase, bodies, index);
    }
    broad_phase.update_body(sim, index, StepContext::default());
}

/// Makes room for a body whose shape has another number of parts or corners.
fn reshape(sim: &mut Sim, broad_phase: &mut BroadPhase, bodies: &mut [Body], index: u32) {
    let (mut reshaped, mut moved_to) = (Colliders::default(), Vec::new());
    for body in 0..sim.bodies.len() as u32 {
        if body == index {
            reshaped.push(&bodies[index as usize]);
        } else {
            reshaped.push_from(&sim.colliders, body);
        }
        let new = reshaped.of(body).chain(std::iter::repeat(NONE));
        moved_to.extend(new.take(sim.colliders.of(body).len()));
    }
    wake_beside_lost(sim, broad_phase, bodies, &moved_to);
    sim.colliders = reshaped;
    renumber_colliders(sim, broad_phase, &moved_to);
}

/// Drops each body whose entry in `moved_to` is [`NONE`], and moves the others there.
pub(super) fn remove_bodies(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    bodies: &mut [Body],
    moved_to: &[u32],
) {
    let (mut kept, mut colliders_to) = (Colliders::default(), Vec::new());
    for (body, &to) in (0..).zip(moved_to) {
        if to == NONE {
            sleep::wake(sim, broad_phase, bodies, body);
            colliders_to.extend(sim.colliders.of(body).map(|_| NONE));
        } else {
            kept.push_from(&sim.colliders, body);
            colliders_to.extend(kept.of(to));
        }
    }
    wake_beside_lost(sim, broad_phase, bodies, &colliders_to);
    sim.colliders = kept;
    renumber_colliders(sim, broad_phase, &colliders_to);

    let new_index = |body: u32| moved_to.get(body as usize).copied().unwrap_or(NONE);
    sim.active.retain_mut(|body| {
        *body = new_index(*body);
        *body != NONE
    });
    // Gives a pair its new indices, and tells whether it has lost no body.
    let stays = |ends: &mut [u32; 2]| {
        let old = std::mem::replace(ends, ends.map(new_index));
        (0..2).all(|side| (old[side] == NONE) == (ends[side] == NONE))
    };
    sim.impacts.retain_mut(|impact| stays(&mut impact.bodies));
    sim.ledger.retain_mut(|impulse| stays(&mut impulse.bodies));
    sim.laws.retain_mut(|law| stays(&mut law.bodies));
    sim.tractions.retain_mut(|traction| stays(&mut traction.bodies));
    sim.sources.clear();
    for node in sim.pulley_ropes.iter_mut().flat_map(|rope| &mut rope.nodes) {
        node.body = new_index(node.body);
    }
    sim.joints.iter_mut().for_each(|joint| joint.bodies = joint.bodies.map(new_index));
    sim.joints_are_stale = true;
    sim.index_joints();
    for history in &mut sim.histories {
        history.next_asleep = new_index(history.next_asleep);
    }
    sim.stepped_bodies =
        moved_to[..sim.stepped_bodies as usize].iter().filter(|&&to| to != NONE).count() as u32;
    retain_moved(&mut sim.bodies, moved_to);
    retain_moved(&mut sim.histories, moved_to);
    retain_moved(&mut sim.paths, moved_to);
    retain_moved(&mut sim.last_moves, moved_to);
    retain_moved(&mut sim.loads, moved_to);
}

fn retain_moved<T>(list: &mut Vec<T>, moved_to: &[u32]) {
    let mut places = moved_to.iter();
    list.retain(|_| places.next() != Some(&NONE));
}

/// Wakes the bodies that rest on a collider which is being removed, so that they fall.
fn wake_beside_lost(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    bodies: &mut [Body],
    moved_to: &[u32],
) {
    for index in 0..sim.sleeping_contacts.len() {
        let Contact { colliders, bodies: pair, .. } = sim.sleeping_contacts[index];
        if colliders.iter().any(|&collider| moved_to[collider as usize] == NONE) {
            pair.into_iter().for_each(|body| sleep::wake(sim, broad_phase, bodies, body));
        }
    }
}

/// Gives the colliders their new indices. Their order is kept, and so is that of the contacts.
fn renumber_colliders(sim: &mut Sim, broad_phase: &mut BroadPhase, moved_to: &[u32]) {
    broad_phase.renumber(moved_to, sim.colliders.all.len());
    sim.tractions.retain_mut(|traction| {
        let colliders = pair_of(traction.key).map(|collider| moved_to[collider as usize]);
        traction.key = pair_key(colliders);
        !colliders.contains(&NONE)
    });
    for contacts in [&mut sim.contacts, &mut sim.sleeping_contacts] {
        contacts.retain_mut(|contact| {
            contact.colliders = contact.colliders.map(|collider| moved_to[collider as usize]);
            let stays = !contact.colliders.contains(&NONE);
            if stays {
                contact.bodies = contact.colliders.map(|at| sim.colliders.all[at as usize].body);
            }
            stays
        });
    }
}
