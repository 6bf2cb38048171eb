//! Takes a body apart into the pieces that it touches with.

use crate::body::Body;
use crate::collide::{Feature, Rail};
use crate::math::{min, rotation};
use crate::shape::{Corner, Shape, Track};
use std::sync::Arc;

/// What a [collider](super::collider::Collider) is made from.
#[derive(Default)]
pub struct ColliderDef<'a> {
    /// In the body's frame. A plain circle has none. Those of a rail only hold it.
    pub corners: &'a [Corner],
    pub radius: f32,
    pub part: usize,
    pub rail: Option<Rail>,
}

/// Whether its surface runs, or is solid from one side only.
pub fn has_special_surface(body: &Body) -> bool {
    body.one_way().is_some() || body.surface_speed() != 0.0
}

pub fn for_each_piece(body: &Body, visit: &mut dyn FnMut(ColliderDef)) {
    match &body.shape {
        &Shape::Circle { radius } if !has_special_surface(body) => {
            visit(ColliderDef { radius, ..ColliderDef::default() })
        }
        Shape::Track(track) => (0..track.runs.len()).for_each(|run| visit_run(track, run, visit)),
        Shape::Compound(compound) => {
            for (index, part) in compound.parts().iter().enumerate() {
                let turn = rotation(part.angle());
                part.shape().for_each_hull(&mut |hull, radius| {
                    let place =
                        |corner: Corner| Corner { point: corner.point + part.position(), ..corner };
                    let corners: Vec<_> =
                        hull.iter().map(|corner| place(corner.turned(turn))).collect();
                    visit(ColliderDef { corners: &corners, radius, part: index, rail: None });
                });
            }
        }
        shape => shape.for_each_hull(&mut |corners, radius| {
            visit(ColliderDef { corners, radius, ..ColliderDef::default() })
        }),
    }
}

/// A run that is one segment between two sharp corners is a plain line.
fn visit_run(track: &Arc<Track>, index: usize, visit: &mut dyn FnMut(ColliderDef)) {
    let (run, hull) = (&track.runs[index], track.hull(&track.runs[index]));
    if hull.len() == 2 {
        return visit(ColliderDef { corners: &hull, ..ColliderDef::default() });
    }
    let mut visit_rail = |feature, corners: &[Corner]| {
        visit(ColliderDef {
            corners,
            rail: Some(Rail { track: track.clone(), run: index, feature }),
            ..ColliderDef::default()
        })
    };
    Feature::ALONG.into_iter().for_each(|feature| visit_rail(feature, &hull));
    for side in (0..2).filter(|&side| run.neighbours[side].is_none()) {
        visit_rail(
            Feature::End(side as u8),
            &[Corner::alone(track.ends(run)[side].point.as_vec2())],
        );
    }
}

/// See [`BodySim::size`](super::BodySim::size). A compound has that of its thinnest solid part.
pub fn size_of(body: &Body) -> f32 {
    let thinnest = |sensors: bool| {
        let solids = body.solids().filter(|solid| solid.is_sensor == sensors);
        solids.map(|solid| inner_radius(solid.shape)).reduce(min)
    };
    thinnest(false).or_else(|| thinnest(true)).unwrap_or_default()
}

fn inner_radius(shape: &Shape) -> f32 {
    match shape {
        Shape::Circle { radius } => *radius,
        Shape::Rect { size } => min(size.x, size.y) / 2.0,
        Shape::Rounded(rounded) => inner_radius(rounded.outline()),
        Shape::Line { .. } | Shape::Track(_) | Shape::Compound(_) => 0.0,
        Shape::Polygon(polygon) => {
            // 2 · area / perimeter is the inner radius of a triangle or a regular polygon.
            let (mut twice_area, mut perimeter) = (0.0, 0.0);
            for part in &polygon.parts {
                for (start, end) in part.iter().zip(part.iter().cycle().skip(1)) {
                    let edge = end.point - start.point;
                    twice_area += (start.point - part[0].point).perp_dot(edge);
                    perimeter += start.normal.perp_dot(edge);
                }
            }
            twice_area / perimeter
        }
    }
}
