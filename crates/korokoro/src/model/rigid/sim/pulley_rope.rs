//! A rope that runs over pulleys.
//!
//! Its *nodes* are its ends and its pulleys, and a *segment* runs from each to the next. The rope
//! grips its ends and the wheels that can turn. Between two grips lies a *span*, which has one
//! tension and is one row: the sum of its segments' stretching, with what its wheels pay out.

use super::super::constraint::{Motions, Row};
use super::{Account, NONE, Sim};
use crate::joint::{JointId, Tangent, wrapped_length};
use crate::math::rotation;
use glam::{Vec2, Vec3A, Vec3Swizzles};

#[derive(Debug, Clone)]
pub struct PulleyRope {
    pub id: JointId,
    pub length: f32,
    pub nodes: Vec<Node>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Node {
    /// [`NONE`] for a point of the world.
    pub body: u32,
    /// From the body's centre, in its frame.
    pub anchor: Vec2,
    /// Signed as for a [`Tangent`].
    pub radius: f32,
    pub grips: bool,
    /// What the segment that starts here has given the next node.
    pub account: Account,
    /// For a span that starts here: its tension, and its slack before and after the last solve.
    pub tension: f32,
    pub slack: [f32; 2],
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Segment {
    pub line: Tangent,
    /// From each body's centre to its anchor.
    pub arms: [Vec2; 2],
    levers: [f32; 2],
}

impl PulleyRope {
    /// The segment that starts at a node, once the bodies have made these moves since the start of the
    /// step.
    #[inline(never)]
    pub fn segment(&self, at: usize, moves: [Vec3A; 2], sim: &Sim) -> Segment {
        let nodes = [&self.nodes[at], &self.nodes[at + 1]];
        let [(start, arm_a), (end, arm_b)] = [0, 1].map(|side| {
            let Node { body, anchor, .. } = *nodes[side];
            if body == NONE {
                return (anchor, Vec2::ZERO);
            }
            let arm = sim.histories[body as usize].rotation.rotate(anchor);
            let turned = if arm == Vec2::ZERO { arm } else { rotation(moves[side].z).rotate(arm) };
            (sim.bodies[body as usize].center, turned)
        });
        let offset = (end - start) + (moves[1] - moves[0]).xy() + (arm_b - arm_a);
        let (line, arms) = (Tangent::new(offset, nodes.map(|node| node.radius)), [arm_a, arm_b]);
        let lever = |side: usize| arms[side].perp_dot(line.direction) + nodes[side].radius;
        Segment {
            line,
            arms,
            levers: [0, 1].map(|side| if nodes[side].grips { lever(side) } else { 0.0 }),
        }
    }

    /// How much longer it is than its way along these segments.
    pub fn slack(&self, segments: &[Segment]) -> f32 {
        let bends = segments.windows(2).zip(&self.nodes[1..]).map(|(pair, node)| {
            wrapped_length(node.radius, pair[0].line.direction, pair[1].line.direction)
        });
        self.length - segments.iter().map(|segment| segment.line.length).chain(bends).sum::<f32>()
    }

    /// The segments of each span.
    pub fn spans(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let ends = (1..self.nodes.len()).filter(|&at| self.nodes[at].grips);
        ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
    }

    /// See [`Account::close`].
    pub fn close(&mut self, kept: bool) {
        for node in &mut self.nodes {
            node.account.close(kept);
            node.slack = [node.slack[usize::from(kept)]; 2];
        }
    }
}

impl Segment {
    /// How much some small moves lengthen its span: in proportion to them, and by their squares.
    pub fn stretch(&self, [a, b]: [Vec3A; 2]) -> [f32; 2] {
        let (Tangent { direction, length, .. }, [arm_a, arm_b]) = (self.line, self.arms);
        let along = direction.dot((b - a).xy()) + self.levers[1] * b.z - self.levers[0] * a.z;
        let aside = self.aside([a, b]).abs();
        let arcs = direction.dot(arm_a * (a.z * a.z) - arm_b * (b.z * b.z));
        [along, (arcs + aside * aside / length.max(aside + f32::MIN_POSITIVE)) / 2.0]
    }

    /// How far such moves swing its end past its start.
    pub fn aside(&self, [a, b]: [Vec3A; 2]) -> f32 {
        let swung = self.arms[1].perp() * b.z - self.arms[0].perp() * a.z;
        self.line.direction.perp_dot((b - a).xy() + swung)
    }
}

/// The row of a span, whose nodes have these `slots`. It can only pull, with a negative impulse.
pub fn span_row(segments: &[Segment], slots: &[u32], motions: &mut Motions) -> Row {
    let piece = |at: usize| {
        Row::new([slots[at], slots[at + 1]], segments[at].line.direction, segments[at].levers)
    };
    let first = motions.pieces.len() as u32;
    motions.pieces.extend((1..segments.len()).map(piece));
    Row { high: 0.0, pieces: [first, motions.pieces.len() as u32], ..piece(0) }
}
