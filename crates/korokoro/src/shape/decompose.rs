//! Cuts a concave outline into a few convex parts.
//!
//! Every reflex corner, one that points inward, must be the end of a cut. So take one, make the
//! best cut from it to another corner, and do the same in both halves.

use super::polygon::{corner, meeting, turn};
use glam::DVec2;

/// Splits a simple ring that winds from +x toward +y. A convex ring stays whole.
pub(super) fn convex_parts(ring: Vec<DVec2>) -> Vec<Vec<DVec2>> {
    let (mut waiting, mut parts) = (vec![ring], Vec::new());
    while let Some(mut ring) = waiting.pop() {
        let Some(reflex) = (0..ring.len()).find(|&index| is_reflex(corner(&ring, index))) else {
            parts.push(ring);
            continue;
        };
        // A reflex corner always sees another. Only a piece that is flat to within rounding
        // can fail to show it, and such a piece is dropped.
        if let Some(other) = best_cut(&ring, reflex) {
            let (low, high) = (reflex.min(other), reflex.max(other));
            waiting.push(ring[low..=high].to_vec());
            ring.drain(low + 1..high);
            waiting.push(ring);
        }
    }
    parts
}

fn is_reflex([before, point, after]: [DVec2; 3]) -> bool {
    turn(before, point, after) < 0.0
}

/// The corner to cut to from the corner `from`: a near one, that leaves no reflex or sharp corner.
fn best_cut(ring: &[DVec2], from: usize) -> Option<usize> {
    let mut best = (f64::INFINITY, None);
    for (to, &end) in ring.iter().enumerate() {
        let Some(near) = cost(corner(ring, from), end) else { continue };
        let Some(far) = cost(corner(ring, to), ring[from]) else { continue };
        let total = near * far * end.distance(ring[from]);
        if total < best.0 && is_clear(ring, from, to) {
            best = (total, Some(to));
        }
    }
    best.1
}

/// How poor a cut from this corner toward `end` is, or `None` if it does not head inside.
fn cost(corner: [DVec2; 3], end: DVec2) -> Option<f64> {
    let [before, point, after] = corner;
    let (back, cut, ahead) = (before - point, end - point, after - point);
    // The cut divides the corner in two: from the edge ahead to it, and from it to the edge behind.
    let halves = [(ahead, cut), (cut, back)];
    let [first, second] = halves.map(|(from, to)| from.perp_dot(to));
    let reflex = is_reflex(corner);
    let inside = if reflex { first > 0.0 || second > 0.0 } else { first > 0.0 && second > 0.0 };
    if !inside {
        return None;
    }
    // Curing a reflex corner saves a later cut.
    let mut cost = if reflex && first >= 0.0 && second >= 0.0 { 0.1 } else { 1.0 };
    for (from, to) in halves {
        // An acute angle θ costs 1 / sin θ, which keeps slivers away.
        if from.dot(to) > 0.0 {
            cost *= from.length() * to.length() / from.perp_dot(to).abs();
        }
    }
    Some(cost)
}

/// Whether the cut between two corners meets none of the edges that end elsewhere.
fn is_clear(ring: &[DVec2], from: usize, to: usize) -> bool {
    (0..ring.len()).all(|start| {
        let end = (start + 1) % ring.len();
        let shares_corner = [start, end].iter().any(|&index| index == from || index == to);
        shares_corner || meeting([ring[from], ring[to]], [ring[start], ring[end]]).is_none()
    })
}
