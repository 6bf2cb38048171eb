//! Makes the model's records of the world's joints.

use super::super::sim::{Account, JOINT_ROWS, JointRole, JointSim, NONE, Node, PulleyRope, Sim};
use crate::body::{Body, BodyId};
use crate::joint::{Joint, Pulley};
use crate::model::Grip;
use glam::Vec2;

/// [`NONE`] for a body that has gone.
pub(super) fn index_of(id: BodyId, bodies: &[Body]) -> u32 {
    bodies.binary_search_by_key(&id, |body| body.id).map_or(NONE, |index| index as u32)
}

/// A rope over pulleys is a link between its ends, and one from each of its bodies to the first
/// that can move.
pub(super) fn add_joint(joint: &Joint, sim: &mut Sim, bodies: &[Body]) {
    let whole = read_joint(joint, bodies);
    let Some(length) = joint.length().filter(|_| !joint.over().is_empty()) else {
        return sim.joints.push(whole);
    };
    let end = |side: usize| Node {
        body: whole.bodies[side],
        anchor: whole.anchors[side],
        grips: true,
        ..Node::default()
    };
    let pulley = |pulley: &Pulley| match *pulley {
        Pulley::Point(anchor) => Node { body: NONE, anchor, ..Node::default() },
        Pulley::Wheel { body, wrap } => {
            let body = index_of(body, bodies);
            let wheel = &bodies[body as usize];
            Node {
                body,
                radius: wrap * wheel.shape.reach(),
                grips: wheel.inverse_inertia() > 0.0,
                ..Node::default()
            }
        }
    };
    let first = usize::from(joint.b.is_none());
    let mut nodes = vec![end(first)];
    nodes.extend(joint.over().iter().map(pulley).chain([end(1 - first)]));

    let (id, rope) = (joint.id, sim.pulley_ropes.len() as u32);
    let link = |ends, is_owner| {
        new_joint(JointRole::OverPulleys { id, rope, is_owner }, ends, [Vec2::ZERO; 2], bodies)
    };
    sim.joints.push(JointSim { collide: joint.collide, ..link(whole.bodies, false) });
    let members = nodes.iter().map(|node| node.body).filter(|&body| body != NONE);
    if let Some(hub) = members.clone().find(|&body| sim.is_dynamic(body)) {
        sim.joints.extend(members.filter(|&body| body != hub).map(|body| link([body, hub], false)));
        sim.joints.push(link([NONE, hub], true));
    }
    sim.pulley_ropes.push(PulleyRope { id, length, nodes });
}

fn read_joint(joint: &Joint, bodies: &[Body]) -> JointSim {
    let index = |id: BodyId| index_of(id, bodies);
    let (ends, anchors) = match joint.b {
        Some(b) => ([index(joint.a), index(b)], [joint.anchor_a, joint.anchor_b]),
        None => ([NONE, index(joint.a)], [joint.anchor_b, joint.anchor_a]),
    };
    JointSim {
        collide: joint.collide,
        ..new_joint(JointRole::Joint(joint.id, joint.kind), ends, anchors, bodies)
    }
}

pub(super) fn read_grip(grip: Grip, bodies: &[Body]) -> JointSim {
    new_joint(JointRole::Grip, [NONE, grip.body as u32], [grip.target, grip.anchor], bodies)
}

fn new_joint(role: JointRole, ends: [u32; 2], anchors: [Vec2; 2], bodies: &[Body]) -> JointSim {
    let pivot = |end: usize| bodies.get(ends[end] as usize).map_or(Vec2::ZERO, Body::pivot);
    JointSim {
        role,
        bodies: ends,
        anchors: [anchors[0] - pivot(0), anchors[1] - pivot(1)],
        collide: true,
        angle: 0.0,
        forces: [0.0; JOINT_ROWS],
        account: Account::default(),
        seconds: 0.0,
        step: 0,
        size: f32::MAX,
        reach: 0.0,
        mass: 0.0,
        degree: 0.0,
        assembly: NONE,
    }
}
